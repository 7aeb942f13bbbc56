#include "model/decide/growing.h"

#include "model/decide/completion.h"
#include "model/decide/cooling.h"
#include "model/decide/filling.h"
#include "model/decide/newplan.h"
#include "model/decide/rerack.h"
#include "model/evaluate/capacity.h"
#include "model/evaluate/evaluate.h"
#include "model/fabric/checks.h"
#include "model/plan/edits.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/phases.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

/// Builds one request with any number of nodes.
class PhaseBuilder {
public:
    PhaseBuilder(const Project& project, ScenarioId scenario, const PhaseRequest& request, const Device& node,
                 const Catalog& catalog)
        : m_project(project), m_id(scenario), m_month(request.month), m_node(node), m_catalog(catalog) {
        Scenario before = project.scenario(scenario);
        before.racks = racksIn(before.racks, std::max(1, m_month - 1));
        m_wiredBefore = wire(project.parts, before);
        m_ownAssumptions = before.assumptions;
        // As in sizing: on a site that states no limit, racks are not filled past what air can cool.
        if (const Assumptions site(project, scenario); !site.has(assume::siteAir) && !site.has(assume::siteRackPower))
            m_project.scenarios[m_id].assumptions.insert(assume::siteAir, QString("contained"));
        for (const Rack& rack : std::as_const(before.racks)) {
            if (!request.retired.contains(rack.id)) continue;
            m_project.scenarios[m_id].racks[rack.id].period.last = m_month - 1;
            for (const Device& device : rack.devices) {
                const Part& part = partOf(project.parts, device.part);
                if (part.kind == PartKind::Storage || (part.isNode() && !device.pool && device.tray == Tray::None))
                    m_replaced.append({.part = device.part});
            }
        }
    }

    Result<AddedPhase> build(int count) const {
        AddedPhase phase{.system = m_node.part, .count = count};
        // A device has the months of its rack, so what is new goes only into new racks.
        const Scope fresh{{m_month}, true};
        const Scope serving{{m_month}};
        return edit(
                   m_project, m_id, m_catalog, [&](PlanEditor& editor) { return addNodes(editor, count); }, fresh)
            .and_then([&](const Edited& racked) {
                return switchesLacking({racked.project, m_id, m_catalog, serving})
                    .and_then([&](const QList<Device>& switches) {
                        for (const Device& each : switches) ++phase.switches.at(static_cast<size_t>(each.network));
                        return edit(
                            racked.project, m_id, m_catalog,
                            [&](PlanEditor& editor) { return addSwitches(editor, switches); }, fresh);
                    });
            })
            .and_then([&](const Edited& wired) {
                const auto cool = [&](PlanEditor& editor) {
                    return addCoolantUnits(editor, Redundancy::OneSpare).and_then([&](int added) {
                        phase.coolantUnits = added;
                        return spreadRows(editor);
                    });
                };
                return edit(wired.project, m_id, m_catalog, cool, serving);
            })
            .map([&](const Edited& done) {
                phase.edited.project = done.project;
                phase.edited.project.scenarios[m_id].assumptions = m_ownAssumptions;
                for (const Rack& rack : done.project.scenario(m_id).racks) {
                    if (!m_project.scenario(m_id).racks.contains(rack.id)) phase.edited.added.racks.insert(rack.id);
                }
                return phase;
            });
    }

private:
    Result<void> addNodes(PlanEditor& editor, int count) const {
        const Result<Part> system = editor.adopt(m_node.part);
        if (!system) return fail(system.error());
        RackFiller filler(editor);
        Result<void> added = system->standsOnFloor() ? addMany(editor, m_node.part, count) : filler.add(m_node, count);
        for (const Device& device : m_replaced) {
            if (added) added = filler.add(device);
        }
        return added;
    }

    Result<QList<Device>> switchesLacking(PlanEditor trial) const {
        const DeviceId newest{trial.project().lastId};
        const Wiring wiring = wire(trial.project().parts, trial.scenario());
        for (const NetworkWiring& network : wiring.networks) {
            // The planner has accepted that these nodes are not joined.
            const bool doneWithout =
                network.network == Network::Compute &&
                std::ranges::count(trial.scenario().waivers.keys(), "fabric.stranded", &WaiverKey::first) > 0;
            const bool needed =
                network.network != Network::Management && !doneWithout && isNeeded(trial.project().parts, network);
            if (!needed && !m_wiredBefore.of(network.network).hasSwitches()) continue;
            if (const auto done = completeNetwork(trial, network.network); !done) return fail(done.error());
        }
        QMap<DeviceId, Device> added;
        for (const Rack& rack : trial.scenario().racks) {
            for (const Device& device : rack.devices) {
                if (device.id > newest && partOf(trial.project().parts, device.part).kind == PartKind::Switch)
                    added.insert(device.id, {.part = device.part, .network = device.network, .role = device.role});
            }
        }
        return added.values();
    }

    /// The last new rack takes what it can, so that one switch does not cost a rack of its own.
    static Result<void> addSwitches(PlanEditor& editor, const QList<Device>& switches) {
        const Racks& racks = editor.scenario().racks;
        RackFiller filler(editor, racks.isEmpty() ? RackId() : racks.lastKey());
        for (const Device& device : switches) {
            if (auto added = filler.add(device); !added) return added;
        }
        return {};
    }

    Project m_project;
    ScenarioId m_id;
    int m_month;
    Device m_node;
    const Catalog& m_catalog;
    Wiring m_wiredBefore;
    Settings m_ownAssumptions;
    QList<Device> m_replaced;
};

/// The node that a phase adds: in the workload's pool, if it is of that kind.
Device nodeToAdd(const Results& results, const PhaseRequest& request, WorkloadId workload) {
    const Results& before = results.inMonth(request.month - 1);
    const JobResult* job = before.jobOf(workload);
    if (job && !job->isRented && (!request.system || request.system == job->pool.part))
        return {.part = job->pool.part, .pool = job->pool.id};
    return {.part = request.system ? request.system : before.facility.growth.node};
}

Result<AddedPhase> fewestForDemand(const PhaseBuilder& builder, const Results& results, const PhaseRequest& request,
                                   WorkloadId workload, int most) {
    const int until = request.until.value_or(std::max(request.month, results.cost.horizon));
    const Figure firstDemand = firstDemandOf(results, workload);
    const Assumptions assumptions = results.assumptions();
    // Of the month that is worst off, the share of the demand that is met.
    const auto shareMet = [&](const Results& with) {
        double least = std::numeric_limits<double>::infinity();
        for (int month = request.month; month <= until; ++month) {
            least = minOf(least, valueOf(capacityOf(with.inMonth(month), workload)) /
                                     (valueOf(firstDemand) * demandFactor(assumptions, month)));
        }
        return least;
    };
    constexpr double enough = 1 - 1e-9;
    if (!(firstDemand.number() > 0.0))
        return fail(Text::tr("The demand is not known, since the workload does not run. Give a number of nodes."));
    if (request.retired.isEmpty() && shareMet(results) >= enough)
        return fail(
            Text::tr("The capacity already meets the demand up to month %1. Give a number of nodes.").arg(until));

    StageCache cache;
    std::optional<AddedPhase> best;
    int tooFew = 0;
    double metBefore = 0;
    // Doubles until it is enough, then halves the gap.
    for (int count = 1; !best || best->count - tooFew > 1;
         count = best ? (tooFew + best->count) / 2 : std::min(2 * count, most)) {
        if (request.isWanted && !request.isWanted()) return fail(Text());
        Result<AddedPhase> phase = builder.build(count);
        if (!phase) return phase;
        const double met = shareMet(evaluate(phase->edited.project, results.scenarioId, {}, &cache));
        if (met >= enough) {
            best = *phase;
            continue;
        }
        // A pool's first nodes may add nothing, while the workload stays on a larger pool or has no layout for them.
        const bool stuck = count > std::max(64.0, valueOf(results.accelerators)) && !(met > metBefore);
        if (!best && (count == most || stuck)) {
            return fail(Text::tr("Even %n more node(s) would not meet the demand of month %1. Give a number of nodes.",
                                 nullptr, count)
                            .arg(until));
        }
        tooFew = count;
        metBefore = met;
    }
    return *best;
}

} // namespace

Result<AddedPhase> addPhase(const Project& project, ScenarioId scenario, const PhaseRequest& request,
                            const Catalog& catalog) {
    if (const auto valid = checkServiceMonths({request.month, request.until}); !valid) return fail(valid.error());
    const Scenario& plan = project.scenario(scenario);
    if (!racksToRetire(plan, request.month, false).contains(request.retired))
        return fail(Text::tr("Only racks that serve both before and in month %1 can retire then.").arg(request.month));
    const Results results = evaluate(project, scenario);
    const WorkloadId workload = request.workload ? request.workload : growingWorkloadOf(project);
    const Device node = nodeToAdd(results, request, workload);
    if (!node.part)
        return fail(Text::tr("The scenario owns no nodes before month %1. Choose a system.").arg(request.month));
    const Result<Part> system =
        project.parts.contains(node.part) && project.parts[node.part].isNode()
            ? project.parts[node.part]
            : catalog.require(node.part.value, {PartKind::Server, PartKind::RackSystem, PartKind::CpuNode});
    if (!system) return fail(Text::tr("Unknown system: %1").arg(system.error().message));

    const int most = mostNodesInNewPlan / system->nodes();
    const PhaseBuilder builder(project, scenario, request, node, catalog);
    if (!request.count) return fewestForDemand(builder, results, request, workload, most);
    if (*request.count < 1 || *request.count > most)
        return fail(Text::tr("The count must be from 1 to %1, not %2.").arg(most).arg(*request.count));
    return builder.build(*request.count);
}

Result<AddedPhase> addRefresh(const Project& project, ScenarioId scenario, const QString& name,
                              const PhaseRequest& request, const Catalog& catalog) {
    if (request.retired.isEmpty()) return fail(Text::tr("No rack would retire in month %1.").arg(request.month));
    // What the original would buy from then on, the refresh buys instead.
    Selection planned;
    for (const Rack& rack : project.scenario(scenario).racks) {
        if (rack.period.first >= request.month) planned.racks.insert(rack.id);
    }
    return addScenario(project, name, scenario).and_then([&](const Project& copied) {
        const ScenarioId copy = copied.scenarios.lastKey();
        return edit(copied, copy, catalog, [&](PlanEditor& editor) { return editor.remove(planned); })
            .and_then([&](const Edited& bare) { return addPhase(bare.project, copy, request, catalog); });
    });
}

QSet<RackId> racksToRetire(const Scenario& scenario, int month, bool onlyWithNodes) {
    QSet<RackId> racks;
    for (const Rack& rack : scenario.racks) {
        const bool holdsNodes =
            std::ranges::any_of(rack.devices, [](const Device& each) { return each.pool != PoolId(); });
        if (covers(rack.period, month - 1) && covers(rack.period, month) && (holdsNodes || !onlyWithNodes))
            racks.insert(rack.id);
    }
    return racks;
}

} // namespace rr
