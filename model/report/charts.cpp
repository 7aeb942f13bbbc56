#include "model/report/charts.h"

#include <numeric>

namespace rr {

namespace {

/// For each group that has any, what is paid in each month from `first`; earlier months are zero.
QList<Chart::Series> paidByGroup(const Cost& cost, int first) {
    QList<Chart::Series> all;
    for (int group = 0; group < cost.groups.size(); ++group)
        all.append({cost.groups[group]->label, QList<double>(cost.cashFlow.size()), group});
    for (int month = first; month < cost.cashFlow.size(); ++month) {
        for (const Category category : allValues<Category>())
            all[static_cast<int>(groupOf(category))].values[month] +=
                cost.cashFlow[month].byCategory[static_cast<int>(category)].majorUnits();
    }
    all.removeIf(
        [](const Chart::Series& series) { return std::ranges::count(series.values, 0.0) == series.values.size(); });
    return all;
}

Text titled(const Text& title, const Figure& whole) {
    return whole->marks.incomplete() ? Text::tr("%1 (incomplete)").arg(title) : title;
}

} // namespace

Chart cashChart(const Cost& cost) {
    Chart chart{titled(Text::tr("Cash paid so far"), cost.cash), Text::tr("Month"), cost.cash->amount.unit,
                paidByGroup(cost, 0)};
    for (Chart::Series& series : chart.stacked)
        std::partial_sum(series.values.begin(), series.values.end(), series.values.begin());
    if (std::ranges::all_of(cost.cashFlow, [](const MonthlyCash& month) { return month.bookValue.minorUnits == 0; }))
        return chart;
    Chart::Series net{Text::tr("TCO so far")};
    Chart::Series book{Text::tr("Book value")};
    for (const MonthlyCash& month : cost.cashFlow) {
        net.values.append(month.cumulative.majorUnits() - month.bookValue.majorUnits());
        book.values.append(month.bookValue.majorUnits());
    }
    chart.lines = {net, book};
    return chart;
}

Chart monthlyChart(const Cost& cost) {
    const Text title = Text::tr("Paid each month, after %1 up front").arg(Amount(cost.cashFlow.first().total));
    return {titled(title, cost.cash), Text::tr("Month"), cost.cash->amount.unit, paidByGroup(cost, 1)};
}

} // namespace rr
