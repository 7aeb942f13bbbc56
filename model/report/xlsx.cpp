#include "model/report/ledger.h"
#include "model/report/writers.h"

namespace rr {

namespace {

/// A total is a formula where it is the sum of the amounts above it.
Formulas totalFormulas(const Table& table) {
    if (table.totals.isEmpty()) return {};
    return [&table](CellAt at) -> QString {
        const Cell total = at.row > table.rows.size() ? table.totals.value(at.column) : Cell();
        const auto* money = std::get_if<Money>(&total.amount.value);
        if (!money || moneySumOf(cellsOfColumn(table, at.column), money->currency).amount.value != total.amount.value)
            return {};
        return "SUM(" + CellAt{1, at.column}.to({at.row - 1, at.column}) + u')';
    };
}

} // namespace

Result<QByteArray> toXlsx(const Report& report) {
    BookWriter book;
    QList<Table> tables = allTablesOf(report);
    if (QList<Ledger> ledgers = Ledger::allIn(report); !ledgers.isEmpty()) {
        const BookWriter::Tab summary = book.addSheet(Text::tr("Summary").toString());
        for (Ledger& ledger : ledgers) ledger.writeSheets(book, ledgers.size() > 1);
        Ledger::writeSummary(summary, report, ledgers);
        tables.removeIf(
            [](const Table& table) { return table.key == u"bill_of_materials" || table.key == u"cash_flow"; });
    }
    for (const Table& table : std::as_const(tables))
        writeTableSheet(book.addSheet(table.title.isEmpty() ? table.key : table.title.toString()), table,
                        totalFormulas(table));
    return book.finish();
}

} // namespace rr
