#include "model/report/costtables.h"

#include "model/report/costbreakdown.h"
#include "model/report/growthtables.h"

#include <QSet>

namespace rr {

namespace {

Name originOf(const BillLine& line) {
    if (line.assumed) return {"assumed", Text::tr("Assumed")};
    return isQuotedButChanged(line) ? Name{"changed", Text::tr("Quoted, changed")} : nameOf(line.origin);
}

} // namespace

bool isQuotedButChanged(const BillLine& line) {
    return line.origin == LineOrigin::QuoteRow && line.unitPrice->source.kind == Source::Kind::TypedIn;
}

Table billTable(const Results& results) {
    const bool staged = std::ranges::any_of(results.cost.bill, [](const BillLine& line) { return line.month > 0; });
    Table table{"bill_of_materials",
                Text::tr("Bill of materials"),
                {{"part"},
                 {"description", Text::tr("Item")},
                 {"category", Text::tr("Category")},
                 {"quantity", Text::tr("Quantity")},
                 {"unit_price", Text::tr("Unit price"), Precision::Exact},
                 {"price_currency"},
                 {"amount", Text::tr("Amount"), Precision::Exact},
                 {"currency"},
                 {"origin", Text::tr("Price")},
                 {"price_date", Text::tr("Dated")},
                 {"month", staged ? Text::tr("Month") : Text()}}};
    for (const BillLine& line : results.cost.bill) {
        table.rows.append({line.part.value, line.description, nameOf(line.category), line.quantity, line.unitPrice,
                           line.unitPrice->amount.unit.currency.code(), line.amount, results.project.currency.code(),
                           originOf(line), line.unitPrice->source.date,
                           Amount{static_cast<double>(line.month), Measure::Count}});
    }
    table.totals = QList<Cell>(table.columns.size(), QString());
    table.totals[1] = results.cost.capital->label;
    table.totals[6] = results.cost.capital;
    return table;
}

Table cashFlowTable(const Cost& cost) {
    Table table{"cash_flow", Text::tr("Cash flow"), {{"month", Text::tr("Month")}}};
    table.totals = {Text::tr("Total")};
    for (const Category category : allValues<Category>()) {
        // Scripts get every column; people get those that hold something.
        const bool shown = std::ranges::any_of(cost.later, [&](const Payment& payment) {
            return payment.category == category && payment.amount.number() != 0.0;
        });
        table.columns.append({nameOf(category).id, shown ? nameOf(category).label : Text()});
        table.totals.append(cost.of(category));
    }
    const bool staged = !cost.bill.isEmpty() && cost.bill.last().month > 0;
    if (staged) {
        table.columns.append({"bought_net", Text::tr("Bought, net")});
        table.totals.append(cost.capital);
    }
    table.columns += {{"total", Text::tr("Paid")},
                      {"cumulative", Text::tr("Paid so far")},
                      {"depreciation"},
                      {"book_value", Text::tr("Hardware value")},
                      {"currency"}};
    table.totals += {cost.cash, QString(), QString(), QString(), QString()};

    for (int month = 0; const MonthlyCash& cash : cost.cashFlow) {
        QSet<Category> bought;
        std::vector<Figure> billed;
        for (const BillLine& line : cost.bill) {
            if (line.month != month) continue;
            bought.insert(line.category);
            billed.push_back(line.amount);
        }
        QList<Cell> row{Amount{static_cast<double>(month), Measure::Count}};
        for (const Category category : allValues<Category>()) {
            const Figure& whole = cost.of(category);
            const bool due = isCapital(category) ? bought.contains(category) : month > 0;
            row.append(!due
                           ? Cell(cash.byCategory[static_cast<int>(category)])
                           : Cell(whole.isKnown() ? Amount(cash.byCategory[static_cast<int>(category)]) : whole->amount,
                                  whole->marks));
        }
        if (staged) row.append(total(billed, {}, cost.capital->amount.unit));
        row += {Cell(cash.total, (month == 0         ? cost.capital
                                  : bought.isEmpty() ? cost.operating
                                                     : cost.cash)
                                     ->marks),
                Cell(cash.cumulative, (month == 0 ? cost.capital : cost.cash)->marks),
                Cell(cash.depreciation, cost.residual->marks), Cell(cash.bookValue, cost.residual->marks),
                cash.total.currency.code()};
        table.rows.append(row);
        ++month;
    }
    return table;
}

QList<Table> costTables(const Results& results) {
    const QList<Table> tables{billTable(results), cashFlowTable(results.cost), paymentsBreakdown(results).table,
                              categoriesBreakdown(results).table, unitsBreakdown(results).table};
    return results.phases.isEmpty() ? tables : QList{phasesTable(results)} + tables;
}

} // namespace rr
