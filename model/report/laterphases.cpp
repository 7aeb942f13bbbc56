#include "model/report/laterphases.h"

namespace rr {

LaterSpending laterSpendingOf(const Results& results) {
    const Cost& cost = results.cost;
    LaterSpending spending{cost.running, results.figure("cost.later_phases")};
    if (!spending.hasPhases()) return spending;
    QSet<const Step*> ofPhases;
    for (const Figure& term : spending.phases->inputs) ofPhases.insert(&term.step());
    // Added up afresh, since a difference would take on the marks of the hardware.
    std::vector<Figure> rest = cost.running->inputs;
    std::erase_if(rest, [&](const Figure& term) { return ofPhases.contains(&term.step()); });
    const Unit money = cost.cash->amount.unit;
    spending.running = total(rest, Text::tr("Running costs"), money);
    QMap<int, std::vector<Figure>> bought;
    for (const BillLine& line : cost.bill) {
        if (line.category != Category::Resale && ofPhases.contains(&line.amount.step()))
            bought[line.month].push_back(line.amount);
    }
    for (const auto& [month, terms] : bought.asKeyValueRange())
        spending.purchases.insert(month, total(terms, Text::tr("Bought in month %1").arg(month), money));
    return spending;
}

} // namespace rr
