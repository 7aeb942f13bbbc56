#include "model/decide/newplan.h"

#include "model/decide/completion.h"
#include "model/decide/cooling.h"
#include "model/decide/filling.h"
#include "model/decide/rerack.h"
#include "model/facility/facility.h"
#include "model/plan/costassumptions.h"
#include "model/plan/edits.h"
#include "model/plan/siteassumptions.h"
#include "model/workload/models.h"

namespace rr {

namespace {

// The site leaves room to grow, so that trying one more rack does not at once break its limits.
constexpr double siteHeadroom = 1.25;
// The default staff cost is one engineer; published plans for 1,024 accelerators start at four.
constexpr int acceleratorsPerEngineer = 256;
constexpr char managementNode[] = "cpu-node-2u";
constexpr int acceleratorsThatNeedManagement = 64;

Settings siteFor(const PlanRequest& request, const Part& system) {
    const bool liquid = system.number(Field::LiquidShare) > 0.0;
    const Watts peak{system.number(Field::MaxPower).value_or(0)};
    const Watts usual = std::max(liquid ? usualLiquidCooledRack : usualAirCooledRack, peak);
    Settings site{{assume::siteRackPower, request.rackPower.value_or(usual).value / kilo},
                  {assume::siteAir, QString("contained")}};
    if (!request.rackPower && request.assumptions.contains(assume::siteRackPower))
        site[assume::siteRackPower] = request.assumptions[assume::siteRackPower];

    const auto* kilowatts = std::get_if<double>(&site[assume::siteRackPower]);
    const double inRack = std::min(kilowatts ? std::floor(*kilowatts * kilo / std::max(1.0, peak.value)) : 1,
                                   static_cast<double>(request.count));
    const int bySpace = Catalog::builtIn().find({usualCabinet})->halfUnits() / system.halfUnits();
    const bool needsDoors = !liquid && peak * std::min<double>(inRack, bySpace) > containedAisleLimit;
    if (const std::optional<double> staff = usualStaffCost(system.accelerators() * request.count))
        site[assume::staffCost] = *staff;
    site[assume::siteWater] = liquid || needsDoors ? 1.0 : 0.0;
    return site;
}

/// Rows of equal length, with the racks of switches, storage and CDUs in the middle of each to keep cables short.
QMap<RackId, FloorSlot> floorPlanOf(const Racks& racks, const QSet<RackId>& nodeRacks) {
    const int count = static_cast<int>(racks.size());
    const int longest = std::max(usualRowLength, static_cast<int>(std::sqrt(6.0 * count)));
    const int rows = (count + longest - 1) / longest;
    QList<RackId> nodes;
    QList<RackId> others;
    for (const Rack& rack : racks) (nodeRacks.contains(rack.id) ? nodes : others).append(rack.id);

    QMap<RackId, FloorSlot> floor;
    for (int row = 0; row < rows; ++row) {
        const auto part = [&](const QList<RackId>& all) {
            const qsizetype from = (all.size() * row + rows - 1) / rows;
            return all.mid(from, (all.size() * (row + 1) + rows - 1) / rows - from);
        };
        const QList<RackId> own = part(nodes);
        const qsizetype middle = (own.size() + 1) / 2;
        for (int column = 0; const RackId id : own.mid(0, middle) + part(others) + own.mid(middle))
            floor.insert(id, {row, column++});
    }
    return floor;
}

Result<void> layOut(PlanEditor& editor, const PlanRequest& request, const Part& system) {
    const std::optional<double> rackLimit =
        Assumptions(editor.project(), editor.scenario().id).number(assume::siteRackPower);
    if (rackLimit && system.number(Field::MaxPower) > rackLimit) {
        return fail(Text::tr("One %1 draws %2, more than the %3 allowed for a rack.")
                        .arg(system.name)
                        .arg(system.figure(Field::MaxPower)->amount)
                        .arg(Amount(Watts{*rackLimit})));
    }
    if (auto added = addMany(editor, system.id, request.count); !added) return added;
    return equipNodes(editor, system.accelerators() * request.count, request.count > 1, request.switchPart);
}

Result<Project> withRoomToGrow(const Project& project) {
    const Scenario& scenario = project.scenarios.first();
    const Facility facility = assessFacility(project.parts, scenario, Assumptions(project, scenario.id), {});
    const double kilowatts =
        std::ceil(std::max(1.0, facility.power.peak.number().value_or(0)) * siteHeadroom / (10 * kilo)) * 10;
    const auto racks = static_cast<double>(scenario.racks.size());
    return setAssumptions(project, {{assume::sitePower, kilowatts},
                                    {assume::siteRacks, std::max(racks + 2, std::ceil(racks * siteHeadroom))}});
}

} // namespace

std::optional<double> usualStaffCost(int accelerators) {
    const int engineers = accelerators / acceleratorsPerEngineer;
    if (engineers <= 1) return std::nullopt;
    return engineers * std::get<double>(assumptionWithKey(assume::staffCost)->parameter.fallback);
}

Result<void> equipNodes(PlanEditor& editor, int accelerators, bool withFabric, const PartId& switchPart) {
    const QList<RackId> nodeRacks = editor.scenario().racks.keys();

    const auto network = [&](Network which, const PartId& part = {}) {
        return completeNetwork(editor, which, part).map([](SwitchCounts) {});
    };
    const bool managed = accelerators >= acceleratorsThatNeedManagement;
    return (withFabric ? network(Network::Compute, switchPart) : Result<void>())
        .and_then([&] { return addStorage(editor); })
        .and_then([&] { return addMany(editor, {managementNode}, managed ? 2 : 0); })
        .and_then([&] { return network(Network::Storage); })
        .and_then([&] { return network(Network::Management); })
        .and_then([&] { return addCoolantUnits(editor, Redundancy::OneSpare); })
        .and_then([&](int) {
            editor.arrange(floorPlanOf(editor.scenario().racks, {nodeRacks.begin(), nodeRacks.end()}));
            return spreadRows(editor).map([](int) {});
        });
}

Result<Project> newPlan(const PlanRequest& request, const Catalog& catalog) {
    const Result<Part> system =
        catalog.require(request.system.value, {PartKind::Server, PartKind::RackSystem, PartKind::CpuNode});
    if (!system) return fail(Text::tr("Unknown system: %1").arg(system.error().message));
    if (request.switchPart) {
        const Result<Part> known = catalog.require(request.switchPart.value, {PartKind::Switch});
        if (!known) return fail(Text::tr("Unknown switch: %1").arg(known.error().message));
    }
    const int most = mostNodesInNewPlan / system->nodes();
    if (request.count < 1 || request.count > most)
        return fail(Text::tr("The count must be from 1 to %1, not %2.").arg(most).arg(request.count));

    const int accelerators = system->accelerators() * request.count;
    const Text title =
        accelerators > 0 ? Text::tr("%1-GPU training cluster").arg(accelerators) : Text::tr("CPU cluster");
    Project start = emptyProject(request.name.isEmpty() ? title.toString() : request.name);
    const ScenarioId scenario = start.scenarios.firstKey();
    Workload workload{.model = request.model};
    workload.name = usualNameOf(workload);
    Settings stated = request.assumptions;
    if (request.rackPower) stated.remove(assume::siteRackPower);

    const auto withStated = [&](const Project& project) { return setAssumptions(project, stated); };

    return setAssumptions(start, siteFor(request, *system))
        .and_then(withStated)
        .and_then([&](const Project& project) {
            return renameScenario(project, scenario,
                                  Text::tr("%1 × %2").arg(request.count).arg(system->name).toString());
        })
        .and_then([&](const Project& project) {
            return setPolicy(project, scenario, Network::Compute,
                             {true, request.oversubscription, request.planes, request.protocol});
        })
        .and_then([&](const Project& project) { return putWorkload(project, workload); })
        .and_then([&](const Project& project) {
            return edit(project, scenario, catalog,
                        [&](PlanEditor& editor) { return layOut(editor, request, *system); });
        })
        .and_then([&](const Edited& edited) { return withRoomToGrow(edited.project); })
        .and_then(withStated);
}

} // namespace rr
