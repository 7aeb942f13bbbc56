#include "model/import/requested.h"
#include "model/report/request.h"
#include "model/report/tablesheet.h"

namespace rr {

namespace {

using Look = CellLook::Role;

/// The columns of the sheet. All but the last three are those of `request_items`.
enum RequestColumn : int {
    NoColumn,
    PartColumn,
    DescriptionColumn,
    SpecificationColumn,
    NotesColumn,
    QuantityColumn,
    PriceColumn,
    AmountColumn
};
constexpr std::array<double, 8> requestWidths{6, 22, 44, 52, 32, 10, 17, 19};
constexpr int spareRequestRows = 5;

const Cell& requestCell(const Table& table, const QList<Cell>& row, const char* key) {
    return row[columnOf(table, key)];
}

int wrappedLines(const QString& words, double width) {
    return 1 + static_cast<int>(static_cast<double>(words.size()) / (0.85 * width));
}

/// Writes the lines under a heading, and their totals.
class RequestLines {
public:
    RequestLines(BookWriter::Tab tab, int row, const Table& items)
        : m_tab(std::move(tab)), m_row(row), m_items(items),
          m_currency(Currency::fromCode(formatForMachines(requestCell(items, items.rows.first(), "currency").amount))
                         .value_or(Currency())) {}

    /// Those lines that `wanted` takes, with rows to spare and a total. An option is outside every total.
    void write(const std::function<bool(const QString&)>& wanted, bool monthly, bool totalled) {
        const auto sectionOf = [&](const QList<Cell>& row) { return requestCell(m_items, row, "section").amount; };
        QList<QList<Cell>> rows = m_items.rows;
        rows.removeIf([&](const QList<Cell>& row) { return !wanted(formatForMachines(sectionOf(row))); });
        if (rows.isEmpty()) return;
        if (totalled) writeHeadings(monthly);
        const int first = m_row;
        QString section;
        for (const QList<Cell>& row : std::as_const(rows)) {
            if (const QString title = formatAmount(sectionOf(row)); std::exchange(section, title) != title)
                writeSection(title);
            writeLine(row);
        }
        if (!totalled) return;
        writeSection(Text::tr("Further lines").toString());
        for (int spare = 0; spare < spareRequestRows; ++spare, ++m_row) {
            for (int column = NoColumn; column <= PriceColumn; ++column)
                m_tab.text({m_row, column}, {},
                           {Look::Input, column == PriceColumn ? moneyFormat(m_currency) : QString(), true,
                            column >= QuantityColumn});
            m_tab.formula({m_row, AmountColumn},
                          QStringLiteral(R"(IF(%1="","",%2))").arg(at(DescriptionColumn), amountFormula()), QString(),
                          money(Look::Plain));
        }
        writeTotal(first, monthly);
    }

private:
    QString at(int column) const { return CellAt{m_row, column}.name(); }
    CellLook money(Look role) const { return {role, moneyFormat(m_currency), false, true}; }

    /// An empty price gives words, not 0, so that no copy of the sheet can pass it off as free.
    QString amountFormula() const {
        return QStringLiteral(R"(IF(ISNUMBER(%1),ROUND(%2*%1,%3),IF(%1="","%4",%1)))")
            .arg(at(PriceColumn), at(QuantityColumn), QString::number(m_currency.decimals()), openPriceWords());
    }

    void writeHeadings(bool monthly) {
        const QString code = m_currency.code();
        const QList<Text> headings{
            Text::tr("No."),
            Text::tr("Part number"),
            Text::tr("Description"),
            Text::tr("Specification"),
            Text::tr("Notes"),
            Text::tr("Quantity"),
            (monthly ? Text::tr("Monthly unit price (%1)") : Text::tr("Unit price (%1)")).arg(code),
            (monthly ? Text::tr("Monthly amount (%1)") : Text::tr("Amount (%1)")).arg(code)};
        for (int column = 0; column < headings.size(); ++column)
            m_tab.text({m_row, column}, headings[column].toString(),
                       {Look::Heading, {}, true, column >= QuantityColumn});
        m_tab.setLines(m_row++, monthly ? 2 : 1);
    }

    void writeSection(const QString& title) {
        for (int column = NoColumn; column <= AmountColumn; ++column)
            m_tab.text({m_row, column}, column == NoColumn ? title : QString(), {Look::Section});
        ++m_row;
    }

    void writeLine(const QList<Cell>& row) {
        int lines = 1;
        for (int column = PartColumn; const char* key : {"part_number", "description", "specification", "notes"}) {
            const QString words = formatAmount(requestCell(m_items, row, key).amount);
            lines = std::max(lines, wrappedLines(words, requestWidths.at(column)));
            m_tab.text({m_row, column++}, words, {.wraps = true});
        }
        m_tab.number({m_row, NoColumn}, *requestCell(m_items, row, "position").amount.number(), {.format = "0"});
        m_tab.number({m_row, QuantityColumn}, *requestCell(m_items, row, "quantity").amount.number(),
                     {.format = "#,##0", .right = true});
        m_tab.text({m_row, PriceColumn}, {}, money(Look::Input));
        m_tab.formula({m_row, AmountColumn}, amountFormula(), openPriceWords(), money(Look::Plain));
        m_tab.setLines(m_row++, lines);
    }

    void writeTotal(int first, bool monthly) {
        const QString amounts = CellAt{first, AmountColumn}.to({m_row - 1, AmountColumn});
        const Text label = monthly ? Text::tr("Monthly total before tax") : Text::tr("Total before tax");
        for (int column = NoColumn; column < AmountColumn; ++column)
            m_tab.text({m_row, column}, column == DescriptionColumn ? label.toString() : QString(), {Look::Total});
        m_tab.formula({m_row++, AmountColumn}, "SUM(" + amounts + u')', 0.0, money(Look::Total));
        const QString open = Text::tr("Some lines are still to be quoted.").toString();
        m_tab.formula({m_row, DescriptionColumn},
                      QStringLiteral(R"(IF(COUNTIF(%1,"%2")>0,"%3",""))").arg(amounts, openPriceWords(), open), open,
                      {Look::Note});
        m_row += 2;
    }

    BookWriter::Tab m_tab;
    int m_row;
    const Table& m_items;
    Currency m_currency;
};

/// Returns the first row after them.
int writeRequestFacts(const BookWriter::Tab& tab, const Report& request) {
    tab.text({0, NoColumn}, request.title, {Look::Title});
    tab.paragraph(
        {1, NoColumn}, AmountColumn + 1,
        Text::joined(
            {Text::plain(request.subtitle),
             Text::tr(
                 "Please fill in the shaded cells here and on the next sheet, and send this file back. "
                 "Enter 0 for a line that costs nothing. Where you offer an equivalent, change the line’s words and number.")},
            ". ")
            .toString(),
        2, Look::Note);
    int row = 2;
    for (const auto& [label, format] : {std::pair(Text::tr("Vendor:"), "@"),
                                        {Text::tr("Quote number:"), "@"},
                                        {Text::tr("Quote date:"), "yyyy-mm-dd"},
                                        {Text::tr("Valid until:"), "yyyy-mm-dd"},
                                        {Text::tr("Lead time in weeks:"), "General"},
                                        {Text::tr("Delivery terms:"), "@"}}) {
        tab.text({row, PartColumn}, label.toString());
        tab.text({row++, DescriptionColumn}, {}, {Look::Input, format});
    }
    return row + 1;
}

void writeRequestConditions(const BookWriter::Tab& tab, const Report& request) {
    const QList<double> widths{30, 64, 56};
    tab.setWidths(widths);
    int row = 0;
    for (const Table& table : request.tables.mid(1)) {
        if (table.rows.isEmpty()) continue;
        tab.text({row++, 0}, table.title.toString(), {Look::Title});
        const QList<QStringList> rows = wordTable(table).rows;
        for (const QStringList& words : rows) {
            const bool isHeading = &words == &rows.first();
            for (int column = 0; column < words.size(); ++column)
                tab.text({row, column}, words[column],
                         {isHeading     ? Look::Heading
                          : column == 2 ? Look::Input
                                        : Look::Plain,
                          {},
                          true});
            tab.setLines(row++, isHeading || words.size() < 3 ? 1 : 2);
        }
        ++row;
    }
}

} // namespace

Result<QByteArray> toRequestSheet(const Report& request) {
    const Table* items = request.table("request_items");
    if (!items || items->rows.isEmpty())
        return fail(Text::tr("The scenario has no racks or rentals to ask a price for."));
    BookWriter book;
    const BookWriter::Tab tab = book.addSheet(Text::tr("Quotation").toString());
    tab.setWidths({requestWidths.begin(), requestWidths.end()});
    const int headings = writeRequestFacts(tab, request);
    tab.freeze(headings);
    RequestLines lines(tab, headings, *items);
    lines.write([](const QString& section) { return section != u"rented" && section != u"options"; }, false, true);
    lines.write([](const QString& section) { return section == u"options"; }, false, false);
    lines.write([](const QString& section) { return section == u"rented"; }, true, true);
    writeRequestConditions(book.addSheet(Text::tr("Conditions").toString()), request);
    return book.finish();
}

} // namespace rr
