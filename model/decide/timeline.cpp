#include "model/decide/timeline.h"

#include "model/decide/growing.h"
#include "model/decide/newplan.h"
#include "model/evaluate/capacity.h"
#include "model/evaluate/powercaps.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/offer.h"
#include "model/plan/phases.h"
#include "model/plan/siteassumptions.h"

#include <list>

namespace rr {

namespace {

using MilestoneState = Milestone::State;

/// One phase's room with some more nodes in it.
struct GrownRoom {
    Facility facility{};
    int racks = 0;
    int added = 0;
    int coolantUnits = 0;
    /// In networks that have switches already.
    int switches = 0;
};

/// A phase, grown to meet the demand of each of its months.
class PhaseGrower {
public:
    PhaseGrower(const Results& phase, const Timeline& timeline, WorkloadId workload, const Catalog& catalog)
        : m_phase(phase), m_timeline(timeline), m_workload(workload), m_catalog(catalog) {
        const JobResult* job = phase.jobOf(workload);
        m_node = !workload ? phase.facility.growth.node : job && !job->isRented ? job->pool.part : PartId();
        if (job && job->cluster.nodes > 0) m_shareInUse = 1.0 * job->plan.nodesUsed / job->cluster.nodes;
    }

    const Results& phase() const { return m_phase; }

    const Result<GrownRoom>& in(int month) {
        const int count = nodesLackingIn(month);
        auto known = m_rooms.find(count);
        if (known == m_rooms.end()) known = m_rooms.emplace(count, grownBy(count)).first;
        return known->second;
    }

private:
    /// Capacity is taken to grow in step with the nodes. Rented capacity takes no room.
    int nodesLackingIn(int month) const {
        const Figure& capacity = m_timeline.capacity[month - 1];
        const double demand = valueOf(m_timeline.demand[month - 1]);
        if (!m_node || !fallsShort(capacity, demand) || valueOf(capacity) <= 0) return 0;
        const double placed = countParts(m_phase.scenario().racks).value(m_node);
        const double lacking = std::ceil(placed * (demand / valueOf(capacity) * m_shareInUse - 1) - 1e-9);
        const int most = mostNodesInNewPlan / partOf(m_phase.project.parts, m_node).nodes();
        return static_cast<int>(std::clamp<double>(lacking, 1, most));
    }

    Result<GrownRoom> grownBy(int count) const {
        if (count == 0) return GrownRoom{m_phase.facility, static_cast<int>(m_phase.scenario().racks.size())};
        const ScenarioId id = m_phase.scenarioId;
        Project project = m_phase.project;
        project.scenarios[id] = aloneIn(m_phase.scenario(), m_phase.assumptions(), 1);
        project.scenarios[id].assumptions.insert(m_phase.whatIf);
        const PhaseRequest request{.count = count, .system = m_node, .workload = m_workload};
        return addPhase(project, id, request, m_catalog).map([&](const AddedPhase& added) {
            const Project& grown = added.edited.project;
            QList<Finding> ignored;
            const Parts parts = partsUnderPowerCaps(grown, grown.scenario(id), ignored);
            const Assumptions assumptions(grown, id);
            const Cabling cabling =
                cable(parts, wire(parts, grown.scenario(id)), cablingRulesOf(parts, grown.scenario(id), assumptions));
            GrownRoom room{assessFacility(parts, grown.scenario(id), assumptions, cabling.inSwitches),
                           static_cast<int>(grown.scenario(id).racks.size()), count, added.coolantUnits};
            for (const NetworkWiring& network : m_phase.wiring.networks) {
                if (network.hasSwitches()) room.switches += added.switches.at(static_cast<size_t>(network.network));
            }
            return room;
        });
    }

    const Results& m_phase;
    const Timeline& m_timeline;
    WorkloadId m_workload;
    const Catalog& m_catalog;
    PartId m_node;
    double m_shareInUse = 1;
    std::map<int, Result<GrownRoom>> m_rooms;
};

/// Says what a grown room lacks; empty if nothing.
using RoomCheck = std::function<Text(const Results& phase, const GrownRoom& room)>;
using Growers = std::list<std::pair<Period, PhaseGrower>>;

/// Demand only rises or only falls, so a phase's first month and then widening steps find the first that lacks
/// something.
Milestone firstLack(const Name& what, Growers& growers, const RoomCheck& check) {
    for (auto& entry : growers) {
        const Period& period = entry.first;
        PhaseGrower& grower = entry.second;
        const auto lacks = [&](int month) {
            const Result<GrownRoom>& room = grower.in(month);
            return !room || !check(grower.phase(), *room).isEmpty();
        };
        int fine = period.first - 1;
        int probe = period.first;
        for (int step = 1; fine < *period.last && !lacks(probe); step *= 2)
            fine = std::exchange(probe, std::min(*period.last, probe + step));
        if (fine == *period.last) continue;
        while (probe - fine > 1) {
            const int middle = (fine + probe) / 2;
            (lacks(middle) ? probe : fine) = middle;
        }
        const Result<GrownRoom>& room = grower.in(probe);
        if (!room) return {what, MilestoneState::Unknown, room.error().message};
        const Text lack = check(grower.phase(), *room);
        return {what, MilestoneState::RunsOut,
                room->added == 0 ? lack : Text::tr("With %n more node(s): %1", nullptr, room->added).arg(lack), probe};
    }
    return {what};
}

Text coolingLack(const Results& phase, const GrownRoom& room, std::optional<double> rowAir) {
    if (room.coolantUnits > 0) return Text::tr("%n more CDU(s)", nullptr, room.coolantUnits);
    if (room.facility.uncooled.value > 0) return Text::tr("%1 has no CDU").arg(Amount(room.facility.uncooled));
    const Figure& heat = room.facility.power.toAir;
    const Watts most{rowAir.value_or(0) * static_cast<double>(phase.facility.rows.size())};
    if (!rowAir || !Use{valueOf(heat), most.value}.isOver()) return {};
    return Text::tr("%1 to air, and the rows in use remove %2").arg(heat->amount).arg(Amount(most));
}

QList<Milestone> roomMilestones(const Results& results, Growers& growers, bool demandIsKnown) {
    const Assumptions assumptions = results.assumptions();
    const Figure power = assumptions.figure(assume::sitePower);
    const Figure racks = assumptions.figure(assume::siteRacks);
    const std::optional<double> rowAir = assumptions.number(assume::siteRowAir);
    const auto any = [&](const auto& holds) {
        return std::ranges::any_of(growers, [&](const auto& each) { return holds(each.second.phase()); });
    };
    const bool powerIsKnown = !any([](const Results& phase) { return phase.facility.power.peak->marks.incomplete(); });
    const auto milestone = [&](const Name& what, bool limited, const Text& unlimited, bool known,
                               const RoomCheck& check) {
        if (!limited) return Milestone{what, MilestoneState::NoLimit, unlimited};
        const Milestone found = firstLack(what, growers, check);
        if (known && demandIsKnown) return found;
        const Text why = known ? Text::tr("The capacity is not known.") : Text::tr("The power of a part is unknown.");
        if (found.state == MilestoneState::Lasts) return Milestone{what, MilestoneState::Unknown, why};
        return Milestone{what, found.state, Text::tr("%1. It may be sooner. %2").arg(found.detail).arg(why),
                         found.month};
    };
    return {
        milestone({"power", Text::tr("Power")}, power.isKnown(), Text::tr("The site states no power."), powerIsKnown,
                  [&](const Results&, const GrownRoom& room) {
                      const Figure& peak = room.facility.power.peak;
                      return Use{valueOf(peak), power.number()}.isOver()
                                 ? Text::tr("%1 of the site’s %2").arg(peak->amount).arg(power->amount)
                                 : Text();
                  }),
        milestone({"cooling", Text::tr("Cooling")},
                  rowAir || any([](const Results& phase) { return phase.facility.loop.heat.value > 0; }),
                  Text::tr("The site states no air cooling a row."), powerIsKnown,
                  [&](const Results& phase, const GrownRoom& room) { return coolingLack(phase, room, rowAir); }),
        milestone({"space", Text::tr("Space")}, racks.isKnown(), Text::tr("The site states no rack positions."), true,
                  [&](const Results&, const GrownRoom& room) {
                      return room.racks > valueOf(racks)
                                 ? Text::tr("%1 of the site’s %2 rack positions").arg(room.racks).arg(racks->amount)
                                 : Text();
                  }),
        milestone({"ports", Text::tr("Switch ports")}, any([](const Results& phase) {
                      return std::ranges::any_of(phase.wiring.networks, &NetworkWiring::hasSwitches);
                  }),
                  Text::tr("The plan has no switches."), true, [](const Results&, const GrownRoom& room) {
                      return room.switches > 0 ? Text::tr("%n more switch(es)", nullptr, room.switches) : Text();
                  })};
}

Milestone capacityMilestone(const Timeline& timeline) {
    const Name what{"capacity", Text::tr("Capacity")};
    for (int month = 1; month <= timeline.capacity.size(); ++month) {
        const Figure& capacity = timeline.capacity[month - 1];
        const Figure& demand = timeline.demand[month - 1];
        if (!capacity.isKnown() || !(demand.number() > 0.0))
            return {what, MilestoneState::Unknown, Text::tr("The workload does not run, or its speed is not known.")};
        if (!fallsShort(capacity, valueOf(demand))) continue;
        return {what, MilestoneState::RunsOut,
                Text::tr("Demand reaches %1, against %2").arg(demand->amount).arg(capacity->amount), month};
    }
    return {what};
}

QList<Milestone> plannedArrivals(const Scenario& scenario) {
    QMap<int, int> racks;
    for (const Rack& rack : scenario.racks) {
        if (rack.period.first > 1) ++racks[rack.period.first];
    }
    QList<Milestone> arrivals;
    for (const auto& [month, count] : racks.asKeyValueRange())
        arrivals.append({{"phase", Text::tr("Phase")},
                         MilestoneState::Planned,
                         Text::tr("%n rack(s) go live", nullptr, count),
                         month});
    return arrivals;
}

void schedule(Milestone& milestone, const Timeline& timeline) {
    if (!milestone.month) return;
    const double days = std::ceil(valueOf(timeline.leadTime) * hoursInWeek / hoursInDay);
    milestone.orderMonth = *milestone.month - static_cast<int>(std::ceil(days * hoursInDay / hoursPerMonth));
    if (!timeline.goLive.isValid()) return;
    milestone.date = timeline.goLive.addMonths(*milestone.month - 1);
    milestone.orderDate = milestone.date.addDays(-static_cast<qint64>(days));
    // Calendar months differ in length, and the month must be the date's own.
    for (milestone.orderMonth = milestone.month;
         timeline.goLive.addMonths(*milestone.orderMonth - 1) > milestone.orderDate;)
        --*milestone.orderMonth;
}

} // namespace

template <> const QList<Name>& namesOf<Milestone::State>() {
    static const QList<Name> names{{"runs-out", Text::tr("Runs out")},
                                   {"lasts", Text::tr("Lasts")},
                                   {"no-limit", Text::tr("No limit")},
                                   {"unknown", Text::tr("Unknown")},
                                   {"planned", Text::tr("Planned")}};
    return names;
}

Figure leadTimeOf(const Scenario& scenario, const Assumptions& assumptions) {
    const Figure assumed = assumptions.figure(assume::leadTime);
    const std::optional<double> quoted = scenario.offer ? scenario.offer->quote.leadTimeWeeks : std::nullopt;
    // Only the default is an estimate.
    if (!quoted || !assumed->marks.estimated) return assumed;
    return Figure::leaf(assumed->label, {*quoted}, {Source::Kind::Quote, Text::tr("as quoted")}).keyed(assumed->key);
}

Result<Timeline> timelineOf(const Results& results, const Catalog& catalog, WorkloadId workload) {
    const Assumptions assumptions = results.assumptions();
    const Result<QDate> goLive = goLiveDate(assumptions.setting(assume::goLive));
    if (!goLive) return fail(goLive.error());
    if (!results.project.workloads.contains(workload)) workload = growingWorkloadOf(results.project);
    Timeline timeline{.workload = results.project.workloads.value(workload).name,
                      .unit = capacityLabelOf(results.project, workload),
                      .leadTime = leadTimeOf(results.scenario(), assumptions)
                                      .named(Text::tr("Lead time in weeks"), Measure::Number)
                                      .keyed("growth.lead_time_weeks"),
                      .goLive = *goLive};
    const int horizon = results.cost.horizon;
    for (int month = 1; month <= horizon; ++month) {
        timeline.capacity.append(capacityOf(results.inMonth(month), workload));
        timeline.demand.append(demandIn(results, workload, month));
    }
    Growers growers;
    for (const Period& period : phasesOf(results.scenario(), assumptions)) {
        if (period.first > horizon) break;
        growers.emplace_back(Period{period.first, std::min(*period.last, horizon)},
                             PhaseGrower(results.inMonth(period.first), timeline, workload, catalog));
    }
    const Milestone capacity = capacityMilestone(timeline);
    timeline.milestones = QList{capacity} +
                          roomMilestones(results, growers, capacity.state != MilestoneState::Unknown) +
                          plannedArrivals(results.scenario());
    for (Milestone& milestone : timeline.milestones) schedule(milestone, timeline);
    return timeline;
}

} // namespace rr
