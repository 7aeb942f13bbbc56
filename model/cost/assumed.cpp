#include "model/cost/assumed.h"

#include "model/cost/linepayments.h"
#include "model/plan/costassumptions.h"

namespace rr {

namespace {

BillLine assumedLine(const CostInputs& inputs, Category category, LineOrigin origin, const Figure& amount,
                     const Text& label) {
    const Figure money = inputs.rounded(amount, label);
    return {.description = label,
            .category = category,
            .origin = origin,
            .quantity = Figure::counted(Text::tr("Quantity"), 1),
            .unitPrice = money,
            .amount = money,
            .assumed = true};
}

/// Gathers monthly costs, each in yearly steps where its price escalates.
class MonthlyCosts {
public:
    explicit MonthlyCosts(const CostInputs& inputs) : m_inputs(inputs) {}

    void add(Category category, const Figure& amount, const Text& label, int first = 1) {
        const bool electric = category == Category::Energy || category == Category::Demand;
        const char* rise = electric ? assume::electricityEscalation : assume::priceEscalation;
        if (!m_inputs.states(rise)) {
            m_payments.append({category, m_inputs.rounded(amount, label), first, m_inputs.horizon});
            return;
        }
        for (int year = 0; year * monthsPerYear < m_inputs.horizon; ++year) {
            const Figure factor = powOf(1 + m_inputs.given(rise), Figure::counted(Text::tr("Years gone"), year));
            m_payments.append({category, m_inputs.rounded(amount * factor, label),
                               std::max(first, year * monthsPerYear + 1),
                               std::min(m_inputs.horizon, (year + 1) * monthsPerYear)});
        }
    }

    /// `units` at the price that an extra assumption states, if it does.
    void addStated(Category category, const char* key, const Figure& units, const Text& label) {
        if (!m_inputs.states(key)) return;
        const Figure price = m_inputs.given(key);
        const bool yearly = price->amount.unit.measure == Measure::MoneyPerYear;
        add(category, yearly ? units * price / monthsPerYear : units * price, label);
    }

    const QList<Payment>& payments() const { return m_payments; }

private:
    const CostInputs& m_inputs;
    QList<Payment> m_payments;
};

} // namespace

QList<Payment> roomCosts(const CostInputs& inputs) {
    MonthlyCosts costs(inputs);
    const Figure kilowatts = (inputs.usage.peakPower / kilo).named(Text::tr("Kilowatts at peak"), Measure::Number);
    costs.add(Category::Energy, monthlyEnergy(inputs.usage) * inputs.given(assume::electricityPrice),
              Text::tr("Energy"));
    costs.addStated(Category::Demand, assume::demandCharge, kilowatts * inputs.usage.pue, Text::tr("Demand charge"));
    costs.add(Category::Space, kilowatts * inputs.given(assume::spacePrice), Text::tr("Space by the kW"));
    costs.addStated(Category::Space, assume::rackPrice,
                    Figure::counted(Text::tr("Racks"), static_cast<double>(inputs.scenario.racks.size())),
                    Text::tr("Space by the rack"));
    costs.add(Category::Staff, inputs.given(assume::staffCost) / monthsPerYear, Text::tr("Staff"));
    return costs.payments();
}

QList<Payment> upkeepCosts(const CostInputs& inputs, const Figure& hardware, const Figure& lastSupported, bool spares) {
    MonthlyCosts costs(inputs);
    if (spares)
        costs.add(Category::Support, hardware * inputs.given(assume::sparesShare) / monthsPerYear, Text::tr("Spares"));
    costs.add(Category::Support,
              (hardware * inputs.given(assume::supportShare) / monthsPerYear).explainedBy({lastSupported}),
              Text::tr("Support after the warranty"), static_cast<int>(valueOf(lastSupported)) + 1);
    return costs.payments();
}

QList<Payment> licenceCosts(const CostInputs& inputs) {
    if (hasLineFor(inputs.scenario, Purpose::Licence)) return {};
    MonthlyCosts costs(inputs);
    int nodes = 0;
    int accelerators = 0;
    for (const auto& [id, count] : inputs.usage.parts.asKeyValueRange()) {
        const Part& part = partOf(inputs.parts, id);
        if (!part.isNode()) continue;
        nodes += count * part.nodes();
        accelerators += count * part.accelerators();
    }
    costs.addStated(Category::Licences, assume::acceleratorLicence,
                    Figure::counted(Text::tr("Owned accelerators"), accelerators),
                    Text::tr("Licences by the accelerator"));
    costs.addStated(Category::Licences, assume::nodeLicence, Figure::counted(Text::tr("Owned nodes"), nodes),
                    Text::tr("Licences by the node"));
    return costs.payments();
}

Figure monthlyEnergy(const Usage& usage) {
    const Figure hours = Figure::leaf(Text::tr("Hours in a month"), {hoursPerMonth, Measure::Hours},
                                      {Source::Kind::Equation, Text::tr("a twelfth of a year")});
    return (usage.averagePower * usage.pue * hours / kilo)
        .named(Text::tr("Energy used in a month"), Measure::KilowattHours);
}

QList<BillLine> furtherDiscount(const CostInputs& inputs, const QList<BillLine>& bill) {
    if (!inputs.states(assume::furtherDiscount)) return {};
    std::vector<Figure> quoted;
    for (const BillLine& line : bill) {
        if (isHardware(line.category) && inputs.portionOfPurchase(line.origin) == Portion::Quoted)
            quoted.push_back(line.amount);
    }
    if (quoted.empty()) return {};
    const Figure base = maxOf(total(quoted, Text::tr("Quoted hardware"), inputs.money()), 0);
    return {assumedLine(inputs, Category::Discounts, inputs.scenario.offer ? LineOrigin::QuoteRow : LineOrigin::TypedIn,
                        -1 * base * inputs.given(assume::furtherDiscount), Text::tr("Further discount"))};
}

QList<BillLine> landingCosts(const CostInputs& inputs, const QList<BillLine>& bill, const Figure& hardware) {
    QList<BillLine> lines;
    const auto add = [&](Purpose purpose, const char* key, const auto& base) {
        if (bill.isEmpty() || !inputs.states(key) || hasLineFor(inputs.scenario, purpose)) return;
        lines.append(assumedLine(inputs, Category::Services, LineOrigin::TypedIn, base() * inputs.given(key),
                                 nameOf(purpose).label));
    };
    add(Purpose::Installation, assume::installationShare, [&] { return hardware; });
    add(Purpose::Freight, assume::freightShare, [&] { return hardware; });
    add(Purpose::Duty, assume::dutyShare, [&] { return hardware; });
    add(Purpose::Tax, assume::taxShare, [&] {
        std::vector<Figure> taxed;
        for (const BillLine& line : bill + lines) taxed.push_back(line.amount);
        return total(taxed, Text::tr("Purchases before tax"), inputs.money());
    });
    return lines;
}

QList<Payment> adjustments(const CostInputs& inputs, const QList<Payment>& billed) {
    QList<Payment> added;
    const bool taxed = inputs.states(assume::taxShare) && !hasLineFor(inputs.scenario, Purpose::Tax);
    for (Payment payment : billed) {
        Figure net = payment.amount;
        const Text name = net->label;
        payment.line = {};
        if (payment.category == Category::Rent && inputs.states(assume::furtherDiscount)) {
            payment.amount = inputs.rounded(-1 * net * inputs.given(assume::furtherDiscount),
                                            Text::tr("Further discount on %1").arg(name));
            net = net + payment.amount;
            added.append(payment);
        }
        if (!taxed) continue;
        payment.amount = inputs.rounded(net * inputs.given(assume::taxShare), Text::tr("Tax on %1").arg(name));
        payment.category = Category::Recurring;
        if (inputs.scenario.offer && payment.portion == Portion::Quoted) payment.portion = Portion::Missing;
        added.append(payment);
    }
    return added;
}

QList<Payment> runningCosts(const CostInputs& inputs, const Figure& hardware) {
    QList<Payment> payments;
    if (!inputs.scenario.racks.isEmpty()) payments = roomCosts(inputs);
    if (!inputs.scenario.racks.isEmpty() || hardware.number() != 0.0) {
        payments +=
            upkeepCosts(inputs, hardware, lastSupportedMonth(inputs), !hasLineFor(inputs.scenario, Purpose::Spares)) +
            licenceCosts(inputs);
    }
    return payments + overheadCosts(inputs);
}

QList<Payment> overheadCosts(const CostInputs& inputs) {
    MonthlyCosts costs(inputs);
    costs.addStated(Category::Recurring, assume::securityCost, 1, Text::tr("Security and compliance"));
    costs.addStated(Category::Recurring, assume::cloudStorage, inputs.given(assume::cloudStoragePrice),
                    Text::tr("Cloud storage"));
    costs.addStated(Category::Recurring, assume::egress, inputs.given(assume::egressPrice), Text::tr("Egress"));
    return costs.payments();
}

QList<Payment> instalments(const CostInputs& inputs, const Figure& capital, int bought) {
    if (!inputs.states(assume::deferredShare) || !(capital.number() > 0.0) || bought == inputs.horizon) return {};
    const Figure months = inputs.given(assume::instalments);
    const int last = std::min(inputs.horizon, bought + static_cast<int>(valueOf(months)));
    const Figure deferred =
        inputs.rounded(capital * inputs.given(assume::deferredShare), Text::tr("Paid in instalments"));
    const Figure each = inputs.rounded(deferred / months, Text::tr("Instalment"));
    const auto owedIn = [&](int month) {
        return deferred - each * Figure::counted(Text::tr("Instalments paid"), month - bought - 1);
    };
    QList<Payment> payments{
        {Category::Deferred, inputs.rounded(-1 * deferred, Text::tr("Not paid up front")), bought, bought},
        {Category::Deferred, each, bought + 1, last - 1},
        {Category::Deferred, inputs.rounded(owedIn(last), Text::tr("Last instalment")), last, last}};
    for (int month = bought + 1; month <= last && inputs.states(assume::interestRate); ++month) {
        const Figure interest = owedIn(month) * inputs.given(assume::interestRate) / monthsPerYear;
        payments.append(
            {Category::Recurring, inputs.rounded(interest, Text::tr("Interest in month %1").arg(month)), month, month});
    }
    return payments;
}

} // namespace rr
