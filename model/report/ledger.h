#pragma once

#include "model/report/report.h"
#include "model/report/tablesheet.h"

namespace rr {

/// One scenario's money in a workbook. Its formulas run from each price in the bill, through the cash flow, to the TCO.
/// A cell gets one only where that gives the evaluated amount to the cent; any other keeps its value.
class Ledger {
public:
    /// None for a report without a cash flow; one for each scenario of a finance report.
    static QList<Ledger> allIn(const Report& report);

    const QString& name() const { return m_name; }
    Currency currency() const { return m_currency; }
    /// Adds the sheets of the bill and the cash flow.
    void writeSheets(BookWriter& book, bool named);
    /// After writeSheets(), on a sheet that comes before those.
    static void writeSummary(const BookWriter::Tab& tab, const Report& report, const QList<Ledger>& ledgers);

private:
    Ledger(QString name, Text feasible, Table figures, Table bill, Table cashFlow);

    QString amountFormula(int row) const;
    QString cashFormula(CellAt at) const;
    /// Unknown if there is none.
    Cell figure(const QString& key) const;
    /// Over the whole horizon.
    Cell totalOf(Category category) const;
    void writeSummaryColumn(const BookWriter::Tab& tab, CellAt top, const QList<Category>& categories) const;

    QString m_name;
    Text m_feasible;
    Table m_figures;
    Table m_bill;
    Table m_cashFlow;
    Currency m_currency;
    QString m_billSheet;
    QString m_cashSheet;
};

} // namespace rr
