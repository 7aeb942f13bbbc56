#include "model/report/ledger.h"

#include "model/report/finance.h"

namespace rr {

namespace {

using SummaryRole = CellLook::Role;

/// The rows of one scenario, without the column that names it.
Table rowsOfScenario(const Table* joined, const QString& scenario) {
    if (!joined) return {};
    Table table{joined->key, joined->title, joined->columns.mid(1)};
    for (const QList<Cell>& row : joined->rows) {
        if (formatForMachines(row[0].amount) == scenario) table.rows.append(row.mid(1));
    }
    return table;
}

void dropColumn(Table& table, const QString& key) {
    const int column = columnOf(table, key);
    if (column < 0) return;
    table.columns.removeAt(column);
    for (QList<Cell>& row : table.rows) row.removeAt(column);
}

bool isSameMoney(const Cell& first, const Cell& second) {
    return first.amount.value == second.amount.value;
}

} // namespace

QList<Ledger> Ledger::allIn(const Report& report) {
    const Table* cashFlow = report.table("cash_flow");
    const Table* bill = report.table("bill_of_materials");
    if (!cashFlow || !bill || cashFlow->rows.isEmpty()) return {};
    const Table* figures = report.table("scenario_figures");
    const auto feasible = [&](const QString& name) {
        for (qsizetype index = 0; index < report.findings.size(); ++index) {
            if (report.findings[index].isOpenError() && report.findingScenarios.value(index, name) == name)
                return Text::tr("No: see Findings");
        }
        return Text::tr("Yes");
    };
    if (!figures)
        return {
            Ledger(report.subtitle, feasible(report.subtitle), scenarioFiguresTable(report.figures), *bill, *cashFlow)};
    QList<Ledger> ledgers;
    for (const QList<Cell>& row : cashFlow->rows) {
        const QString name = formatForMachines(row[0].amount);
        if (ledgers.isEmpty() || ledgers.last().name() != name)
            ledgers.append(Ledger(name, feasible(name), rowsOfScenario(figures, name), rowsOfScenario(bill, name),
                                  rowsOfScenario(cashFlow, name)));
    }
    return ledgers;
}

Ledger::Ledger(QString name, Text feasible, Table figures, Table bill, Table cashFlow)
    : m_name(std::move(name)), m_feasible(std::move(feasible)), m_figures(std::move(figures)), m_bill(std::move(bill)),
      m_cashFlow(std::move(cashFlow)),
      m_currency(m_cashFlow.rows.first()[columnOf(m_cashFlow, "total")].amount.unit.currency) {
    // The headings give the currency, and a category in which nothing is paid needs no column.
    for (Table* table : {&m_bill, &m_cashFlow}) dropColumn(*table, "currency");
    dropColumn(m_bill, "part");
    // It repeats the hardware's categories, which all have columns here.
    dropColumn(m_cashFlow, "bought_net");
    for (const Name& category : namesOf<Category>()) {
        const int column = columnOf(m_cashFlow, category.id);
        m_cashFlow.columns[column].label = category.label;
        const auto isNothing = [](const Cell& cell) { return cell.amount.number() == 0.0 && !cell.marks.incomplete(); };
        if (std::ranges::all_of(cellsOfColumn(m_cashFlow, column), isNothing)) dropColumn(m_cashFlow, category.id);
    }
    const auto addTotals = [&](Table& table, int first, int last) {
        table.totals = QList<Cell>(table.columns.size());
        table.totals[0] = Text::tr("Total");
        for (int column = first; column <= last; ++column)
            table.totals[column] = moneySumOf(cellsOfColumn(table, column), m_currency);
    };
    addTotals(m_bill, columnOf(m_bill, "amount"), columnOf(m_bill, "amount"));
    // A month of which nothing is known has not cost nothing.
    for (QList<Cell>& row : m_cashFlow.rows) {
        for (Cell& cell : row) {
            if (cell.amount.number() == 0.0 && cell.marks.incomplete()) cell.amount.value = Unknown();
        }
    }
    addTotals(m_cashFlow, 1, columnOf(m_cashFlow, "total"));
}

QString Ledger::amountFormula(int row) const {
    const int quantity = columnOf(m_bill, "quantity");
    const int price = columnOf(m_bill, "unit_price");
    const int amount = columnOf(m_bill, "amount");
    if (row > m_bill.rows.size())
        return row == 1 ? QString()
                        : unlessUnknown("SUM(" + CellAt{1, amount}.to({row - 1, amount}) + u')', m_bill.totals[amount]);
    const QList<Cell>& line = m_bill.rows[row - 1];
    const QString priceCell = CellAt{row, price}.name();
    const QString product =
        QStringLiteral("ROUND(%1*%2,%3)").arg(CellAt{row, quantity}.name(), priceCell).arg(m_currency.decimals());
    const std::optional<double> count = line[quantity].amount.number();
    const std::optional<double> each = line[price].amount.number();
    if (!count || line[price].amount.unit.currency != m_currency) return {};
    if (!each) return QStringLiteral(R"(IF(ISNUMBER(%1),%2,"%3"))").arg(priceCell, product, unknownWord());
    const std::optional<Money> worked = Money::rounded(*count * *each, m_currency);
    return worked && isSameMoney(Amount(*worked), line[amount]) ? product : QString();
}

QString Ledger::cashFormula(CellAt at) const {
    const int total = columnOf(m_cashFlow, "total");
    const int months = static_cast<int>(m_cashFlow.rows.size());
    const Cell& cell = (at.row > months ? m_cashFlow.totals : m_cashFlow.rows[at.row - 1]).value(at.column);
    const auto sum = [&](CellAt first, CellAt last) { return unlessUnknown("SUM(" + first.to(last) + u')', cell); };
    if (at.column == 0 || at.column > total + 1 || total == 1) return {};
    if (at.column > total) return at.row > months ? QString() : sum({1, total}, {at.row, total});
    if (at.row > months) return sum({1, at.column}, {months, at.column});
    if (at.column == total) return sum({at.row, 1}, {at.row, total - 1});

    // What is paid before going live is the bill.
    const int category = columnOf(m_bill, "category");
    const int amount = columnOf(m_bill, "amount");
    const Column& column = m_cashFlow.columns[at.column];
    QList<Cell> amounts;
    for (const QList<Cell>& line : at.row == 1 ? m_bill.rows : QList<QList<Cell>>()) {
        if (formatForMachines(line[category].amount) == column.key) amounts.append(line[amount]);
    }
    if (amounts.isEmpty() || !isSameMoney(moneySumOf(amounts, m_currency), cell)) return {};
    const int lines = static_cast<int>(m_bill.rows.size());
    return unlessUnknown(QStringLiteral(R"(SUMIF(%1%2,"%3",%1%4))")
                             .arg(m_billSheet, CellAt{1, category}.to({lines, category}),
                                  column.label.toString().replace(u'"', "\"\""), CellAt{1, amount}.to({lines, amount})),
                         cell);
}

void Ledger::writeSheets(BookWriter& book, bool named) {
    const auto addSheet = [&](const Table& table, const Text& suffix) {
        return named ? book.addSheet(m_name, suffix.toString()) : book.addSheet(table.title.toString());
    };
    if (!m_bill.rows.isEmpty()) {
        const BookWriter::Tab bill = addSheet(m_bill, Text::tr("bill", "ends a sheet’s name"));
        m_billSheet = bill.prefix();
        const int amount = columnOf(m_bill, "amount");
        writeTableSheet(bill, m_bill,
                        [&](CellAt at) { return at.column == amount ? amountFormula(at.row) : QString(); });
    }
    const BookWriter::Tab cashFlow = addSheet(m_cashFlow, Text::tr("cash flow", "ends a sheet’s name"));
    m_cashSheet = cashFlow.prefix();
    writeTableSheet(cashFlow, m_cashFlow, [&](CellAt at) { return cashFormula(at); });
}

Cell Ledger::figure(const QString& key) const {
    for (const QList<Cell>& row : m_figures.rows) {
        if (formatForMachines(row[0].amount) == key) return row[columnOf(m_figures, "value")];
    }
    return {};
}

Cell Ledger::totalOf(Category category) const {
    return m_cashFlow.totals.value(columnOf(m_cashFlow, nameOf(category).id), Amount(Money{0, m_currency}));
}

void Ledger::writeSummaryColumn(const BookWriter::Tab& tab, CellAt top, const QList<Category>& categories) const {
    CellAt at = top;
    tab.text(at, m_name, {SummaryRole::Heading, {}, true, true});
    // The first scenario's column also labels the rows.
    const auto put = [&](const Text& label, const Cell& cell, const QString& formula = {},
                         SummaryRole role = SummaryRole::Plain) {
        ++at.row;
        if (at.column == 1) tab.text({at.row, 0}, label.toString(), {role});
        writeTypedCell(tab, at, cell, {role, {}, true, true}, formula);
        return at.name();
    };
    const auto putSum = [&](const Text& label, const char* key, const QString& terms, const QList<Cell>& cells) {
        Cell evaluated = figure(key);
        if (evaluated.amount.number() == 0.0 && evaluated.marks.incomplete()) evaluated.amount.value = Unknown();
        const bool isLive = !cells.isEmpty() && isSameMoney(moneySumOf(cells, m_currency), evaluated);
        return put(label, evaluated, isLive ? unlessUnknown("SUM(" + terms + u')', evaluated) : QString(),
                   SummaryRole::Total);
    };

    QStringList parts;
    QList<Cell> hardware;
    for (const bool capital : {true, false}) {
        put(capital ? Text::tr("Capital") : Text::tr("Operating"), {}, {}, SummaryRole::Section);
        const CellAt first{at.row + 1, at.column};
        QList<Cell> cells;
        for (const Category category : categories) {
            if (isCapital(category) != capital) continue;
            const int column = columnOf(m_cashFlow, nameOf(category).id);
            cells.append(totalOf(category));
            if (isHardware(category)) hardware.append(cells.last());
            put(nameOf(category).label, cells.last(),
                column < 0 ? QString()
                           : m_cashSheet + CellAt{static_cast<int>(m_cashFlow.rows.size()) + 1, column}.name());
        }
        parts.append(capital ? putSum(Text::tr("Capital cost"), "cost.capital", first.to(at), cells)
                             : putSum(Text::tr("Operating costs"), "cost.operating", first.to(at), cells));
    }
    put(Text::tr("Over the horizon"), {}, {}, SummaryRole::Section);
    const QString cash = putSum(Text::tr("Cash: capital + operating"), "cost.cash", parts.join(u','),
                                {figure("cost.capital"), figure("cost.operating")});
    const Cell shareLeft = figure("cost.share_left");
    const QString share = put(Text::tr("Share of the hardware’s price that is left"), shareLeft);
    const Cell residual = figure("cost.residual");
    const std::optional<double> price = moneySumOf(hardware, m_currency).amount.number();
    const std::optional<Money> worked = price > 0.0 && shareLeft.amount.number()
                                            ? Money::rounded(*price * *shareLeft.amount.number(), m_currency)
                                            : std::nullopt;
    const QString bought =
        CellAt{top.row + 2, at.column}.to({top.row + 1 + static_cast<int>(hardware.size()), at.column});
    const QString left = put(Text::tr("Hardware value left"), residual,
                             worked && isSameMoney(Amount(*worked), residual)
                                 ? QStringLiteral("ROUND(SUM(%1)*%2,%3)").arg(bought, share).arg(m_currency.decimals())
                                 : QString());
    const Cell tco = figure("cost.tco");
    const bool isTcoLive = tco.amount.isKnown() && tco.amount.number() != 0.0 && residual.amount.isKnown();
    put(Text::tr("TCO: cash − value left"), tco, isTcoLive ? cash + u'-' + left : QString(), SummaryRole::Total);

    put(Text::tr("As evaluated; these do not follow an edit"), {}, {}, SummaryRole::Section);
    put(Text::tr("Feasible"), m_feasible);
    put(Text::tr("Horizon in months"), m_cashFlow.rows.last().first());
    put(Text::tr("Accelerators"), figure("accelerators"));
    put(Text::tr("Quoted or listed"), figure("cost.quoted"));
    put(Text::tr("Missing from the quote"), figure("cost.missing"));
    put(Text::tr("Present value of the TCO"), figure("cost.npv"));
    put(Text::tr("TCO of a used accelerator-hour"), figure("cost.per_accelerator_hour"));
    put(Text::tr("Share of the cash that is estimated"), figure("cost.estimated_share"));
    put(Text::tr("Lacks a value for"),
        tco.marks.incomplete() ? Cell(tco.marks.blame.join(", ")) : Cell(Text::tr("nothing")));
}

void Ledger::writeSummary(const BookWriter::Tab& tab, const Report& report, const QList<Ledger>& ledgers) {
    constexpr double labelWidth = 42;
    constexpr double figureWidth = 24;
    const int columns = std::max(3, static_cast<int>(ledgers.size())) + 1;
    tab.setWidths(QList{labelWidth} + QList<double>(columns - 1, figureWidth));
    int row = 0;
    const auto say = [&](const QString& words, SummaryRole role) {
        const double width = labelWidth + figureWidth * (columns - 1);
        tab.paragraph({row++, 0}, columns, words, 1 + static_cast<int>(static_cast<double>(words.size()) / width),
                      role);
    };
    tab.text({row++, 0}, report.title, {SummaryRole::Title});
    const Table* ranking = report.table("scenarios");
    if (ranking) say(report.subtitle, SummaryRole::Note);
    say(Text::tr(
            "≈ rests on an estimate; ≥ lacks a value. Change a price or quantity in a bill, or a payment in a cash flow, and "
            "the totals follow. Costs that were worked out from it, such as support as a share of the price, do not.")
            .toString(),
        SummaryRole::Note);
    const int top = row + 1;
    tab.text({top, 0}, Text::tr("Amounts in %1").arg(ledgers.first().currency().code()).toString(),
             {SummaryRole::Heading});
    tab.setLines(top, 2);
    tab.freeze(top, 1);

    QList<Category> categories;
    for (const Category category : allValues<Category>()) {
        const auto pays = [&](const Ledger& ledger) { return columnOf(ledger.m_cashFlow, nameOf(category).id) >= 0; };
        if (std::ranges::any_of(ledgers, pays)) categories.append(category);
    }
    for (int column = 1; const Ledger& ledger : ledgers) ledger.writeSummaryColumn(tab, {top, column++}, categories);
}

} // namespace rr
