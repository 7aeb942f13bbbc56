#include "model/report/tablesheet.h"

namespace rr {

namespace {

constexpr double widestColumn = 64;
constexpr int rowsSampledForWidth = 2000;

QString digitsFormat(const Amount& amount) {
    const double size = std::abs(amount.number().value_or(0));
    if (amount.unit.measure == Measure::Share) return "0.0%";
    if (size > 0 && size < 1 && !std::holds_alternative<Money>(amount.value))
        return size < 1e-3 ? "0.00E+00" : "0.0000";
    if (amount.unit.isMoney()) return moneyFormat(amount.unit.currency);
    return size >= 1000 || size == std::floor(size) ? "#,##0" : "#,##0.00";
}

QString numberFormatOf(const Cell& cell, bool withUnit) {
    const QString symbol = cell.amount.unit.symbol();
    const QString digits =
        digitsFormat(cell.amount) + (withUnit && !symbol.isEmpty() ? "\" " + symbol + u'"' : QString());
    const QString mark = cell.marks.incomplete() ? "\"≥ \"" : cell.marks.estimated ? "\"≈ \"" : "";
    return mark.isEmpty() ? digits : mark + digits + u';' + mark + u'-' + digits;
}

/// In characters, with room for a mark, separators and decimals.
double widthOfCell(const Cell& cell, bool withUnit) {
    const std::optional<double> number = cell.amount.number();
    if (!number) return static_cast<double>(formatAmount(cell.amount).size());
    return 1.34 * std::log10(std::max(10.0, std::abs(*number))) + 7 +
           static_cast<double>(withUnit ? cell.amount.unit.symbol().size() + 1 : 0);
}

Table withMarkColumns(Table table) {
    QList<Marks> marks;
    Marks all;
    for (const QList<Cell>& row : std::as_const(table.rows)) {
        Marks& own = marks.emplace_back();
        for (const Cell& cell : row) own.add(cell.marks);
        all.add(own);
    }
    if (all.estimated) table.columns.append({"estimated", Text::tr("Estimated")});
    if (all.incomplete()) table.columns.append({"incomplete", Text::tr("Lacks a value for")});
    for (qsizetype row = 0; row < marks.size(); ++row) {
        if (all.estimated) table.rows[row].append(Amount{marks[row].estimated});
        if (all.incomplete()) table.rows[row].append(marks[row].blame.join(", "));
    }
    if (!table.totals.isEmpty()) table.totals.resize(table.columns.size());
    return table;
}

} // namespace

int columnOf(const Table& table, const QString& key) {
    const auto found = std::ranges::find(table.columns, key, &Column::key);
    return found == table.columns.end() ? -1 : static_cast<int>(found - table.columns.begin());
}

std::optional<Unit> sharedUnitOf(const Table& table, int column) {
    std::optional<Unit> shared;
    for (const QList<Cell>& row : table.rows) {
        const Amount& amount = row[column].amount;
        if (!amount.number()) continue;
        if (shared && shared != amount.unit && shared->symbol() != amount.unit.symbol()) return std::nullopt;
        shared = amount.unit;
    }
    return shared;
}

QString headingWithUnit(const Table& table, int column) {
    QString heading = table.columns[column].label.toString();
    if (heading.isEmpty()) {
        heading = QString(table.columns[column].key).replace(u'_', u' ');
        heading = heading.left(1).toUpper() + heading.mid(1);
    }
    const QString symbol = sharedUnitOf(table, column).value_or(Unit()).symbol();
    return symbol.isEmpty() ? heading
                            : Text::tr("%1 (%2)", "a heading and its unit").arg(heading).arg(symbol).toString();
}

QString unknownWord() {
    return Text::tr("unknown").toString();
}

void writeTypedCell(const BookWriter::Tab& tab, CellAt at, const Cell& cell, CellLook look, const QString& formula,
                    bool withUnit) {
    const std::optional<double> number = cell.amount.number();
    const bool isUnknown = !cell.amount.isKnown() && cell.marks.incomplete();
    if (number || isUnknown) look = {look.role, numberFormatOf(cell, withUnit), false, true};
    if (!formula.isEmpty() && number) return tab.formula(at, formula, *number, look);
    if (!formula.isEmpty()) return tab.formula(at, formula, unknownWord(), look);
    if (number && std::isfinite(*number)) return tab.number(at, *number, look);
    if (const auto* yes = std::get_if<bool>(&cell.amount.value)) return tab.flag(at, *yes, look);
    tab.text(at,
             isUnknown || number     ? unknownWord()
             : cell.amount.isKnown() ? formatAmount(cell.amount)
                                     : QString(),
             look);
}

void writeTableSheet(const BookWriter::Tab& tab, const Table& plain, const Formulas& formulas) {
    using Role = CellLook::Role;
    const Table table = withMarkColumns(plain);
    const int rows = static_cast<int>(table.rows.size());
    const bool hasUnitColumn = columnOf(table, "unit") >= 0;
    QList<double> widths;
    QList<int> lines(rows + 1, 1);
    for (int column = 0; column < table.columns.size(); ++column) {
        const bool isNumeric = sharedUnitOf(table, column).has_value();
        const bool withUnit = !isNumeric && !hasUnitColumn;
        const QString heading = headingWithUnit(table, column);
        // A heading may take two lines, and shares the last with its filter's button.
        double width = static_cast<double>(heading.size()) * 0.6 + 3;
        for (const QString& word : heading.split(u' ')) width = std::max(width, static_cast<double>(word.size()) + 3);
        for (const QList<Cell>& row : table.rows.mid(0, rowsSampledForWidth))
            width = std::max(width, widthOfCell(row[column], withUnit));
        if (!table.totals.isEmpty()) width = std::max(width, widthOfCell(table.totals[column], withUnit) + 1);
        const bool wraps = width > widestColumn;
        widths.append(std::min(width, widestColumn) + 2);

        tab.text({0, column}, heading, {Role::Heading, {}, true, isNumeric});
        for (int row = 1; row <= rows + (table.totals.isEmpty() ? 0 : 1); ++row) {
            const Cell& cell = (row > rows ? table.totals : table.rows[row - 1])[column];
            writeTypedCell(tab, {row, column}, cell, {.role = row > rows ? Role::Total : Role::Plain, .wraps = wraps},
                           formulas ? formulas({row, column}) : QString(), withUnit);
            if (wraps && row <= rows)
                lines[row] = std::max(lines[row], 1 + static_cast<int>(widthOfCell(cell, false) / widestColumn));
        }
    }
    lines[0] = 2;
    for (int row = 0; row <= rows; ++row) {
        if (lines[row] > 1) tab.setLines(row, std::min(lines[row], 12));
    }
    tab.setWidths(widths);
    tab.freeze(0, widths.value(0) < 30 ? 1 : 0);
    // Sorting would tear rows from the formulas that refer to them.
    if (!formulas && rows > 0) tab.filter({rows, static_cast<int>(widths.size()) - 1});
}

Cell moneySumOf(const QList<Cell>& cells, Currency currency) {
    Money sum{0, currency};
    Marks marks;
    for (const Cell& cell : cells) {
        if (const auto* money = std::get_if<Money>(&cell.amount.value)) sum.minorUnits += money->minorUnits;
        marks.add(cell.marks);
    }
    return {sum.minorUnits == 0 && marks.incomplete() ? Amount(Unknown(), {Measure::Money, currency}) : Amount(sum),
            marks};
}

QList<Cell> cellsOfColumn(const Table& table, int column) {
    QList<Cell> cells;
    for (const QList<Cell>& row : table.rows) cells.append(row[column]);
    return cells;
}

QString unlessUnknown(const QString& formula, const Cell& sum) {
    return sum.amount.isKnown() ? formula : QStringLiteral(R"(IF(%1=0,"%2",%1))").arg(formula, unknownWord());
}

} // namespace rr
