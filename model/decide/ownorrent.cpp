#include "model/decide/ownorrent.h"

#include "model/core/blame.h"
#include "model/cost/rentalcost.h"
#include "model/decide/breakeven.h"
#include "model/decide/renting.h"
#include "model/plan/costassumptions.h"
#include "model/plan/demandprofile.h"
#include "model/plan/phases.h"
#include "model/plan/rentalassumptions.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

constexpr double anyNumber = std::numeric_limits<double>::infinity();

/// A scenario's cost, taken apart so that it can be put together at another size.
struct OwningCosts {
    /// Paid whether anything is owned or not.
    Figure common{};
    Figure staff{};
    Figure perAccelerator{};
    Figure perBusyHour{};
    Figure perRentedHour{};
};

template <class N> N costOfOwning(const OwningCosts& costs, const N& owned, const N& busyHours) {
    if (valueOf(owned) == 0) return as<N>(costs.common);
    return as<N>(costs.common) + as<N>(costs.staff) + owned * as<N>(costs.perAccelerator) +
           busyHours * as<N>(costs.perBusyHour);
}

class OwnOrRentStudy {
public:
    OwnOrRentStudy(const Results& results, Comparer& comparer) : m_results(results), m_comparer(comparer) {
        if (m_project.demand.hasProfile()) m_curve.emplace(m_project.demand.hours, m_assumptions);
    }

    OwnOrRent run() {
        m_study = {.horizon = m_results.cost.horizon,
                   .owned = ownedAccelerators(m_project.parts, m_scenario),
                   .accelerator = mainAccelerator(m_project.parts, m_scenario),
                   .rate = rentToCompare(m_results)};
        describeDemand();
        const Text obstacle = m_study.owned == 0 ? Text::tr("The scenario owns no accelerators.")
                              : !m_results.phases.isEmpty() && hasPhasedRacks(m_scenario)
                                  ? Text::tr("The racks come in phases. Add a rented scenario, and compare the two.")
                              : !m_study.rate.isKnown() ? m_study.rate->note
                                                        : setAgainstRenting();
        nameResults(obstacle);
        m_study.autoscalingSaving = autoscalingSaving().named(
            canAutoscale() ? Text::tr("Autoscaling saves") : Text::tr("On demand, autoscaling would save"), m_money);
        m_study.rightSizingSaving = rightSizingSaving().named(Text::tr("Right-sizing saves"), m_money);
        m_study.idle = idleCapacityOf(m_project, m_scenario, m_assumptions, m_results.cost);
        m_study.measuredPowerShare = measuredPowerShareOf(m_results);
        listWays();
        return m_study;
    }

private:
    double horizonHours() const { return m_study.horizon * hoursPerMonth; }
    double peak() const { return m_curve ? m_curve->peak() : m_capacity; }
    int nodeSize() const {
        return acceleratorsInOne(partOf(m_project.parts, mainComputePart(m_project.parts, m_scenario)));
    }
    int nodesForPeak() const {
        return static_cast<int>(std::min(std::ceil(peak() / nodeSize() - 1e-9), 1e9 / nodeSize()));
    }
    Figure money(const Figure& amount, const Text& label) const {
        return roundedToMoney(amount, label, m_money.currency);
    }

    // With no profile, all of the scenario's accelerators are busy in the share `utilization` of the hours.
    double busyHours(double owned) const {
        return horizonHours() *
               (m_curve ? m_curve->busy(0, owned) : std::min<double>(owned, m_capacity) * valueOf(m_utilization));
    }
    double rentedHours(double owned) const {
        if (!m_curve) return horizonHours() * std::max(0.0, m_capacity - owned) * valueOf(m_utilization);
        double held = 0;
        for (int month = 1; month <= m_study.horizon; ++month)
            held += m_curve->heldIn(month, owned, anyNumber, valueOf(m_headroom), 1);
        return held * hoursPerMonth;
    }
    Figure hoursFigure(const Text& label, double hours, std::vector<Figure> context) const {
        if (!m_curve) context = {m_utilization};
        const bool estimated =
            hours > 0 && std::ranges::any_of(context, [](const Figure& each) { return each->marks.estimated; });
        return Figure::leaf(Text::tr("Added up over the horizon"), {hours, Measure::Hours}, {Source::Kind::Plan},
                            estimated)
            .explainedBy(context)
            .named(label, Measure::Hours);
    }
    Figure rentedHoursFigure(double owned) const {
        return hoursFigure(Text::tr("Rented accelerator-hours"), rentedHours(owned),
                           {m_study.averageDemand, m_study.peakDemand, m_headroom});
    }

    void describeDemand() {
        const Figure growth = m_assumptions.figure(assume::demandGrowth);
        const auto ofProfile = [&](double value, const Text& label) {
            return Figure::counted(Text::tr("From the demand profile"), value, Measure::Number)
                .explainedBy({growth})
                .named(label, Measure::Number);
        };
        const Text average = Text::tr("Average demand, in accelerators");
        const Text highest = Text::tr("Peak demand, in accelerators");
        m_study.averageDemand = m_curve ? ofProfile(m_curve->busy(0, anyNumber), average)
                                        : (m_results.accelerators * m_utilization).named(average, Measure::Number);
        m_study.peakDemand =
            m_curve ? ofProfile(peak(), highest) : m_results.accelerators.named(highest, Measure::Number);
        const Figure use = m_study.owned == 0 ? Figure()
                           : m_curve          ? Figure::counted(Text::tr("From the demand profile"),
                                                                m_curve->useOf(m_study.owned), Measure::Share)
                                              : m_utilization;
        m_study.use = use.named(Text::tr("Use of the owned accelerators"), Measure::Share);
    }

    /// The scenario's racks alone, and a last scenario that rents the same accelerators only for the hours used.
    Project duel() const {
        Project project = m_project;
        Scenario owning = m_scenario;
        owning.rentals.clear();
        owning.assumptions.insert(m_results.whatIf);
        owning.assumptions.insert(assume::utilization, valueOf(m_study.use));
        Scenario renting{.id = project.newId<ScenarioId>(),
                         .name = Text::tr("Renting").toString(),
                         .assumptions = owning.assumptions};
        renting.assumptions.insert(assume::furtherDiscount, 0.0);
        const Rental rental{.id = project.newId<RentalId>(),
                            .name = renting.name,
                            .part = m_study.accelerator,
                            .count = m_study.owned,
                            .monthlyPrice = {0, project.currency},
                            .origin = m_study.rate->marks.estimated ? LineOrigin::Catalog : LineOrigin::TypedIn,
                            .pricing = Pricing::OnDemand,
                            .hourlyRate = valueOf(m_study.rate),
                            .autoscaled = true};
        renting.rentals.insert(rental.id, rental);
        project.scenarios = {{owning.id, owning}, {renting.id, renting}};
        return project;
    }

    /// Returns what stood in the way, if anything.
    Text setAgainstRenting() {
        const Ranking overTime = m_comparer.compare(duel());
        const ScenarioId owning = m_scenario.id;
        const ScenarioId renting = overTime.project.scenarios.lastKey();
        const Cost& owned = overTime.find(owning)->cost();
        if (owned.tco->marks.incomplete() || !owned.tco.isKnown())
            return Text::tr("The cost of owning is incomplete: it lacks %1.").arg(whatIsLacking(owned.tco->marks));

        Ranking flat = overTime;
        flat.project.demand = {};
        const auto tcoAt = [&](double utilization) {
            const Ranking varied =
                m_comparer.vary(flat, WhatIf().with({assume::utilization}, utilization), {owning, renting});
            const Amount use(utilization, Measure::Share);
            return std::pair(
                varied.find(owning)->cost().tco.named(Text::tr("TCO of owning at %1 use").arg(use), m_money),
                varied.find(renting)->cost().tco.named(Text::tr("TCO of renting at %1 use").arg(use), m_money));
        };
        const auto [ownedIdle, rentedIdle] = tcoAt(0);
        const auto [ownedBusy, rentedBusy] = tcoAt(1);
        const Figure count = Figure::counted(Text::tr("Owned accelerators"), m_study.owned);
        const Figure hours = (count * m_assumptions.figure(assume::horizon) * hoursPerMonth)
                                 .named(Text::tr("All their hours"), Measure::Hours);
        const Unit hourly{Measure::MoneyPerHour, m_money.currency};
        const Figure& staff = owned.of(Category::Staff);
        m_costs = {rentedIdle.named(Text::tr("Paid either way"), m_money), staff,
                   ((ownedIdle - rentedIdle - staff) / count).named(Text::tr("Owning one idle accelerator"), m_money),
                   ((ownedBusy - ownedIdle) / hours).named(Text::tr("Electricity for a busy hour"), hourly),
                   ((rentedBusy - rentedIdle) / hours).named(Text::tr("A rented hour, with any tax"), hourly)};

        const bool estimated = ownedIdle->marks.estimated || m_study.rate->marks.estimated;
        const double utilization = breakEvenUtilizations(m_comparer, flat, renting).value(owning, anyNumber);
        m_study.breakEvenUtilization = Figure::leaf(Text::tr("Where the two TCOs meet"), {utilization, Measure::Share},
                                                    {Source::Kind::Equation}, estimated)
                                           .explainedBy({ownedIdle, ownedBusy, rentedIdle, rentedBusy, m_study.rate});
        if (utilization > 1)
            m_study.breakEvenUtilization =
                m_study.breakEvenUtilization.noted(Text::tr("Renting is cheaper even at full use."));
        const std::optional<int> month = breakEvensOf(overTime).of(owning).month;
        m_study.breakEvenMonth =
            Figure::leaf(Text::tr("Where the cash paid so far meets"),
                         {month ? Value(static_cast<double>(*month)) : Value(), Measure::Count},
                         {Source::Kind::Equation}, estimated)
                .explainedBy(
                    {owned.cash.named(Text::tr("Cash for owning"), m_money),
                     overTime.find(renting)->cost().cash.named(Text::tr("Cash for renting the hours used"), m_money)});
        if (!month)
            m_study.breakEvenMonth = m_study.breakEvenMonth.noted(
                Text::tr("Not within %n month(s).", nullptr, std::max(breakEvenMonths, m_study.horizon)));
        findCheapestMix();
        breakEvenAgainstTheProjectsOffer(estimated);
        return {};
    }

    /// A rented scenario is a firmer rival than a list price, and the Compare page sets owning against it too.
    void breakEvenAgainstTheProjectsOffer(bool estimated) {
        const auto onlyRents = [](const Scenario& each) { return each.racks.isEmpty() && !each.rentals.isEmpty(); };
        if (m_assumptions.has(assume::rentPrice) || !m_scenario.rentals.isEmpty() ||
            std::ranges::none_of(m_project.scenarios, onlyRents))
            return;
        const Ranking all = m_comparer.compare(m_project, {m_results.whatIf});
        const BreakEvens breakEvens = breakEvensOf(all);
        if (!breakEvens.rental) return;
        const Contender& rival = *all.find(breakEvens.rental);
        m_study.rival = rival.name();
        m_study.rivalHasOtherAccelerators =
            mainAccelerator(m_project.parts, rival.results->scenario()) != m_study.accelerator;
        if (rival.standing == Standing::Sound && !m_study.rivalHasOtherAccelerators &&
            rival.cost().horizon == m_study.horizon && valueOf(rival.cost().meanAccelerators) >= peak() - 1e-9)
            m_study.rivalTco = rival.cost().tco;
        const std::vector<Figure> sides{
            all.find(m_scenario.id)->cost().cash.named(Text::tr("Cash for owning"), m_money),
            rival.cost().cash.named(Text::tr("Cash for %1").arg(rival.name()), m_money)};
        const auto met = [&](const Text& label, const Amount& amount) {
            return Figure::leaf(label, amount, {Source::Kind::Equation}, estimated)
                .explainedBy(sides)
                .noted(Text::tr("Against %1, as on the Compare page.").arg(rival.name()));
        };
        const std::optional<int> month = breakEvens.of(m_scenario.id).month;
        m_study.breakEvenMonth = met(Text::tr("Where the cash paid so far meets"),
                                     {month ? Value(static_cast<double>(*month)) : Value(), Measure::Count});
        const double use = breakEvenUtilizations(m_comparer, all, rival.id()).value(m_scenario.id, anyNumber);
        m_study.breakEvenUtilization = met(Text::tr("Where the two TCOs meet"), {use, Measure::Share});
    }

    OwnedMix mixWith(int owned) const {
        return {owned, costOfOwning<double>(m_costs, owned, busyHours(owned)),
                rentedHours(owned) * valueOf(m_costs.perRentedHour)};
    }

    Figure explainMix(int owned) const {
        const Figure busy =
            hoursFigure(Text::tr("Busy hours of the owned accelerators"), busyHours(owned), {m_study.averageDemand});
        const Figure owning = costOfOwning(m_costs, Figure::counted(Text::tr("Owned accelerators"), owned), busy)
                                  .named(Text::tr("Owning"), m_money);
        return money(owning + (rentedHoursFigure(owned) * m_costs.perRentedHour).named(Text::tr("Renting"), m_money),
                     Text::tr("With %n owned", nullptr, owned));
    }

    void findCheapestMix() {
        constexpr int mostPoints = 128;
        const int node = nodeSize();
        const int nodes = std::max(nodesForPeak(), m_study.owned / node);
        int stride = std::max(1, (nodes + mostPoints - 1) / mostPoints);
        for (int count = 0; count < nodes; count += stride) m_study.mixes.append(mixWith(count * node));
        m_study.mixes.append(mixWith(nodes * node));

        // Staff make a step at the first node. Beyond it each node saves less than the last, so the search narrows.
        OwnedMix best = mixWith(node);
        for (const OwnedMix& mix : m_study.mixes.mid(1)) best = std::ranges::min(best, mix, {}, &OwnedMix::tco);
        while (stride > 1) {
            stride = (stride + 1) / 2;
            const int around = best.owned / node;
            for (const int count : {around - stride, around + stride})
                best = std::ranges::min(best, mixWith(std::clamp(count, 1, nodes) * node), {}, &OwnedMix::tco);
        }
        m_study.cheapest = std::ranges::min(m_study.mixes.first(), best, {}, &OwnedMix::tco);
        m_study.planned = mixWith(m_study.owned);
        m_study.mixTco = explainMix(m_study.cheapest.owned);
        m_study.plannedTco = explainMix(m_study.owned);
        m_study.allRentedTco = explainMix(0);
        m_study.ownedForPeak = nodesForPeak() * node;
        m_study.allOwnedTco = explainMix(m_study.ownedForPeak);
        m_study.mixOwned =
            Figure::counted(Text::tr("The number of whole nodes with the least TCO"), m_study.cheapest.owned)
                .explainedBy({m_study.mixTco, m_study.allRentedTco, m_study.allOwnedTco});
        m_study.mixRented =
            ceilOf(maxOf(m_study.peakDemand - m_study.mixOwned.named(Text::tr("Owned"), Measure::Count) - 1e-9, 0));
    }

    void nameResults(const Text& obstacle) {
        const auto name = [&](Figure& figure, const Text& label, Unit unit) {
            const Text note = obstacle.isEmpty() ? figure->note : obstacle;
            figure = figure.named(label, unit).noted(note);
        };
        const QString& rival = m_study.rival;
        name(m_study.breakEvenUtilization,
             rival.isEmpty() ? Text::tr("Owning wins at a use over") : Text::tr("Use to beat %1").arg(rival),
             Measure::Share);
        name(m_study.breakEvenMonth,
             rival.isEmpty() ? Text::tr("Pays back in month") : Text::tr("Month that beats %1").arg(rival),
             Measure::Count);
        name(m_study.mixOwned, Text::tr("Best number to own"), Measure::Count);
        name(m_study.mixRented, Text::tr("Rented at the peak"), Measure::Count);
        name(m_study.mixTco, Text::tr("Cheapest mix"), m_money);
        name(m_study.plannedTco, Text::tr("As owned, with peaks rented"), m_money);
        name(m_study.allRentedTco, Text::tr("All rented"), m_money);
        name(m_study.allOwnedTco, Text::tr("All owned"), m_money);
    }

    Figure rentOf(const Scenario& scenario, const Text& label) const {
        const QList<Figure> rents =
            rentOverHorizon(m_project.parts, scenario, m_assumptions, m_project.demand.hours).values();
        return total({rents.begin(), rents.end()}, label, m_money);
    }

    bool canAutoscale() const {
        return std::ranges::any_of(m_scenario.rentals, [](const Rental& each) {
            return each.pricing == Pricing::OnDemand || each.pricing == Pricing::Spot;
        });
    }

    /// Of the scenario's own rentals where any could be autoscaled, else of renting for all of the demand.
    Figure autoscalingSaving() const {
        Scenario held = m_scenario;
        Scenario scaled = m_scenario;
        for (Rental& rental : held.rentals) rental.autoscaled = false;
        for (Rental& rental : scaled.rentals) rental.autoscaled = true;
        if (canAutoscale())
            return rentOf(held, Text::tr("Its rentals, held in every hour")) -
                   rentOf(scaled, Text::tr("Its rentals, autoscaled"));
        const Figure allHours =
            (ceilOf(m_study.peakDemand - 1e-9) * m_assumptions.figure(assume::horizon) * hoursPerMonth)
                .named(Text::tr("Hours of holding the peak"), Measure::Hours);
        return money(maxOf(allHours - rentedHoursFigure(0), 0) * m_study.rate,
                     Text::tr("If all demand were rented on demand"));
    }

    /// Gives up whole nodes that even the peak does not need: rented ones first, since that is the easier step.
    Figure rightSizingSaving() const {
        if (!m_curve) return Figure().noted(Text::tr("It needs a demand profile."));
        double surplus = fixedAccelerators(m_project.parts, m_scenario, m_assumptions, m_study.horizon) - peak() + 1e-9;
        const QMap<RentalId, Figure> rents = rentOverHorizon(m_project.parts, m_scenario, m_assumptions, {});
        std::vector<Figure> savings;
        for (const Rental& rental : m_scenario.rentals) {
            const int size = rental.count > 0 ? rentedAccelerators(m_project.parts, rental) / rental.count : 0;
            if (rental.isBilledByUse() || size == 0 || surplus < size) continue;
            // What starts later cannot stand in for this one in the months before.
            const double spareFromStart =
                fixedAccelerators(m_project.parts, m_scenario, m_assumptions, rental.period.first) - peak() + 1e-9;
            const double spare = std::min<double>(rental.count, std::floor(std::min(surplus, spareFromStart) / size));
            if (spare < 1) continue;
            surplus -= spare * size;
            savings.push_back(money(rents[rental.id] * Figure::counted(Text::tr("Not needed"), spare) /
                                        Figure::counted(Text::tr("Rented"), rental.count),
                                    Text::plain(rental.name)));
        }
        const int spareOwned = m_study.owned == 0 ? 0 : m_study.owned - nodesForPeak() * nodeSize();
        if (spareOwned > 0) {
            if (m_study.mixes.isEmpty()) return Figure().noted(m_study.mixTco->note);
            savings.push_back(
                money(Figure::counted(Text::tr("Accelerators not needed"), spareOwned) * m_costs.perAccelerator,
                      Text::tr("Owned nodes")));
        }
        return total(savings, Text::tr("Capacity above the peak of demand"), m_money);
    }

    void listWays() {
        for (const CloudPrice& price : cloudPricesOf(m_study.accelerator)) {
            const Rental rental = rentalForDemand(m_results, price);
            m_study.ways.append({price, rental, rentOf({.rentals = {{rental.id, rental}}}, Text::plain(rental.name))});
        }
        std::ranges::stable_sort(m_study.ways, {},
                                 [](const RentalWay& way) { return way.rent.number().value_or(anyNumber); });
    }

    const Results& m_results;
    Comparer& m_comparer;
    const Project& m_project = m_results.project;
    const Scenario& m_scenario = m_results.scenario();
    Assumptions m_assumptions = m_results.assumptions();
    Unit m_money{Measure::Money, m_project.currency};
    Figure m_utilization = m_assumptions.figure(assume::utilization);
    Figure m_headroom = m_assumptions.figure(assume::autoscaleHeadroom);
    int m_capacity = allAccelerators(m_project.parts, m_scenario);
    std::optional<DemandCurve> m_curve;
    OwningCosts m_costs;
    OwnOrRent m_study;
};

} // namespace

QList<Figure> OwnOrRent::figures() const {
    return {rate.keyed("rent.price"),
            averageDemand.keyed("demand.average"),
            peakDemand.keyed("demand.peak"),
            use.keyed("demand.utilization"),
            breakEvenUtilization.keyed("rent.break_even_utilization"),
            breakEvenMonth.keyed("rent.break_even_month"),
            mixOwned.keyed("mix.owned"),
            mixRented.keyed("mix.rented"),
            mixTco.keyed("mix.tco"),
            plannedTco.keyed("mix.planned_tco"),
            allRentedTco.keyed("mix.all_rented_tco"),
            allOwnedTco.keyed("mix.all_owned_tco"),
            autoscalingSaving.keyed("saving.autoscaling"),
            rightSizingSaving.keyed("saving.right_sizing"),
            idle.cost.keyed("demand.idle_cost"),
            measuredPowerShare.keyed("telemetry.average_power_share")};
}

OwnOrRent ownOrRent(const Results& results, Comparer& comparer) {
    return OwnOrRentStudy(results, comparer).run();
}

} // namespace rr
