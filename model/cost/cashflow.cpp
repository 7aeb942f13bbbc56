#include "model/cost/cashflow.h"

#include <Eigen/Core>

namespace rr {

Figure Payment::whole() const {
    if (times() == 1) return amount;
    const Figure count = Figure::counted(interval == 1 ? Text::tr("Months") : Text::tr("Payments"), times());
    return roundedToMoney(count * amount, Text::tr("%1, months %2 to %3").arg(amount->label).arg(first).arg(last),
                          amount->amount.unit.currency);
}

Money moneyOrZero(const Figure& figure) {
    const auto* money = std::get_if<Money>(&figure->amount.value);
    return money ? *money : Money{0, figure->amount.unit.currency};
}

QList<MonthlyCash> cashFlowOf(const QList<Payment>& payments, int horizon, Money hardware, Money residual,
                              int depreciationMonths) {
    // Whole minor units, so that the months add up to the totals exactly.
    using Matrix = Eigen::Matrix<qint64, Eigen::Dynamic, Eigen::Dynamic>;
    Matrix byCategoryAndMonth = Matrix::Zero(namesOf<Category>().size(), horizon + 1);
    for (const Payment& payment : payments) {
        const auto* money = std::get_if<Money>(&payment.amount->amount.value);
        if (!money || payment.times() == 0) continue;
        const auto months = Eigen::seqN(payment.first, payment.times(), payment.interval);
        byCategoryAndMonth(static_cast<int>(payment.category), months).array() += money->minorUnits;
    }
    const Matrix totals = byCategoryAndMonth.colwise().sum();

    const auto money = [&](qint64 minorUnits) { return Money{minorUnits, hardware.currency}; };
    QList<MonthlyCash> flow;
    qint64 paid = 0;
    qint64 worth = hardware.minorUnits;
    for (int month = 0; month <= horizon; ++month) {
        MonthlyCash& cash = flow.emplace_back();
        for (const qint64 amount : byCategoryAndMonth.col(month)) cash.byCategory.append(money(amount));
        paid += totals(0, month);
        const double elapsed = std::min(1.0, static_cast<double>(month) / depreciationMonths);
        const qint64 left = hardware.minorUnits -
                            std::llround(static_cast<double>(hardware.minorUnits - residual.minorUnits) * elapsed);
        cash.total = money(totals(0, month));
        cash.cumulative = money(paid);
        cash.depreciation = money(worth - left);
        cash.bookValue = money(left);
        worth = left;
    }
    return flow;
}

} // namespace rr
