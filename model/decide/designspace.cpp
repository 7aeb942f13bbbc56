#include "model/decide/designspace.h"

#include "model/decide/filling.h"
#include "model/decide/newplan.h"
#include "model/evaluate/evaluate.h"
#include "model/plan/costassumptions.h"
#include "model/plan/rentalprices.h"
#include "model/plan/siteassumptions.h"
#include "model/plan/sizingassumptions.h"
#include "model/workload/ranking.h"

namespace rr {

namespace {

constexpr int nodesInARack[] = {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24};
/// Between multiples of a node's power, these still let racks of switches and storage fill up.
constexpr double roundRackKilowatts[] = {10, 15, 20, 25, 30, 40};
/// A CPU node counts as this many accelerators against the largest size.
constexpr int acceleratorsOfAUsualNode = 8;

/// Every packing of a system, whatever the site allows, densest first.
QList<Packing> packingsOf(const Part& system, Watts airLimit, const Catalog& catalog) {
    const Watts peak{system.number(Field::MaxPower).value_or(0)};
    if (system.standsOnFloor() || peak.value == 0) return {{std::max(peak, std::min(airLimit, usualAirCooledRack))}};
    Watts fans;
    for (const Part& door : catalog.ofKind(PartKind::RearDoor))
        fans = std::max(fans, Watts{door.number(Field::MaxPower).value_or(0)});
    const double toAir = peak.value * (1 - system.number(Field::LiquidShare).value_or(0));
    const int bySpace = catalog.find({usualCabinet})->halfUnits() / std::max(1, system.halfUnits());

    QList<Packing> packings;
    for (const int nodes : nodesInARack) {
        if (nodes > 1 && (nodes > bySpace || peak * nodes > usualLiquidCooledRack)) break;
        const bool doors = toAir * nodes > airLimit.value;
        packings.append({peak * nodes + (doors ? fans : Watts()), doors});
    }
    for (const double kilowatts : roundRackKilowatts) {
        const Watts round{kilowatts * kilo};
        if (round > peak && round <= airLimit && !packings.contains(Packing{round})) packings.append({round});
    }
    std::ranges::sort(packings, std::greater(), &Packing::rackPower);
    return packings;
}

Hardware hardwareToBuy(const Part& system, const Part& processor, const SizingLimits& limits, const Catalog& catalog) {
    Hardware hardware{.part = system, .unit = clusterOfSystem(system, processor, system.nodes())};
    const int accelerators = system.accelerators() > 0 ? system.accelerators() : acceleratorsOfAUsualNode;
    hardware.mostUnits = static_cast<int>(
        std::min<double>(limits.most.accelerators / accelerators, 1.0 * mostNodesInNewPlan / system.nodes()));
    std::vector<Text> doubts;
    if (system.announced) doubts.push_back(Text::tr("announced, not shipping"));
    if (!system.number(Field::Price)) doubts.push_back(Text::tr("price unknown"));
    if (!system.number(Field::MaxPower)) doubts.push_back(Text::tr("power unknown"));
    if (!doubts.empty()) hardware.doubt = Text::joined(doubts);

    const bool openAisles = limits.assumptions.setting(assume::siteAir) == Setting("room");
    const QList<Packing> all = packingsOf(system, openAisles ? openAisleLimit : containedAisleLimit, catalog);
    for (Packing packing : all) {
        // A node of unknown power has one packing, which must do for any site.
        if (!system.number(Field::MaxPower)) packing.rackPower = std::min(packing.rackPower, limits.rackPower);
        if (packing.rackPower.value <= limits.rackPower.value * (1 + 1e-12) && (limits.water || !packing.rearDoors))
            hardware.packings.append(packing);
    }
    if (system.number(Field::LiquidShare) > 0.0 && !limits.water) {
        hardware.ruledOutBy = SizingLimit::Water;
        hardware.whyRuledOut = Text::tr("It is liquid-cooled, and the site has no water.");
    } else if (hardware.packings.isEmpty() && all.last().rackPower > limits.rackPower) {
        hardware.ruledOutBy = SizingLimit::RackPower;
        hardware.whyRuledOut =
            Text::tr("One takes %1 of a rack; the site allows %2.").arg(all.last().rackPower).arg(limits.rackPower);
    } else if (hardware.packings.isEmpty()) {
        hardware.ruledOutBy = SizingLimit::Water;
        hardware.whyRuledOut = Text::tr("Air cannot cool a rack with even one, and the site has no water.");
    }
    return hardware;
}

/// The median on-demand price or the median reservation that ends within the horizon, whichever bills less.
std::optional<CloudPrice> priceToSizeWith(const PartId& accelerator, const Project& project,
                                          const Assumptions& assumptions) {
    QList<CloudPrice> reserved = cloudPricesOf(accelerator);
    reserved.removeIf([&](const CloudPrice& price) {
        return price.pricing != Pricing::Reserved || price.months > assumptions.number(assume::horizon);
    });
    const std::optional<CloudPrice> onDemand = usualCloudPrice(accelerator);
    if (reserved.isEmpty()) return onDemand;
    const CloudPrice& median = reserved[(reserved.size() - 1) / 2];
    const double billed = project.demand.hasProfile() ? 1 : *assumptions.number(assume::utilization);
    return onDemand && onDemand->dollars * billed <= median.dollars ? onDemand : median;
}

/// So many units and nothing else.
Result<Results> bareUnits(const Hardware& hardware, int units, const Project& project, WorkloadId workload,
                          const Catalog& catalog) {
    if (hardware.isRented()) return evaluateDesign(project, {{hardware.allotment(workload, units)}}, catalog);
    const ScenarioId id = project.scenarios.firstKey();
    const auto place = [&](PlanEditor& editor) -> Result<void> {
        const bool ownRack = hardware.part.standsOnFloor();
        Result<RackId> rack = ownRack ? RackId() : editor.addRack({usualCabinet});
        for (int unit = 0; unit < units && rack; ++unit) {
            rack = ownRack ? editor.addRack(hardware.part.id)
                           : editor.newDevice(hardware.part.id)
                                 .and_then([&](const Device& node) { return editor.addNear(node, *rack); })
                                 .map([&](DeviceId) { return *rack; });
        }
        return rack.map([](RackId) {});
    };
    return edit(project, id, catalog, place).map([&](const Edited& edited) { return evaluate(edited.project, id); });
}

} // namespace

Allotment Hardware::allotment(WorkloadId workload, int units) const {
    return {workload, part.id, isRented() ? units * unit.acceleratorsPerNode : units, cloudPrice};
}

QList<Hardware> hardwareFor(const Project& project, const Workload& workload, const SizingLimits& limits,
                            const Catalog& catalog) {
    const bool rents = limits.assumptions.figure(assume::sizesRentals).truth() == true;

    QList<Hardware> all;
    for (const Part& part : catalog.parts()) {
        if (part.isNode() && part.accelerators() > 0 && catalog.find(part.accelerator())) {
            all.append(hardwareToBuy(part, *catalog.find(part.accelerator()), limits, catalog));
        } else if (workload.kind == WorkloadKind::General && part.computesOnCpus()) {
            all.append(hardwareToBuy(part, part, limits, catalog));
        } else if (rents && part.kind == PartKind::Accelerator) {
            const std::optional<CloudPrice> price = priceToSizeWith(part.id, project, limits.assumptions);
            if (!price) continue;
            Cluster node = clusterOfPod(part, acceleratorsOfAUsualNode);
            node.nodes = 1;
            all.append({.part = part,
                        .cloudPrice = price->id,
                        .unit = node,
                        .mostUnits = static_cast<int>(limits.most.accelerators / node.acceleratorsPerNode),
                        .packings = {Packing()},
                        .doubt = part.announced ? Text::tr("announced, not shipping") : Text()});
        }
    }
    return all;
}

void measure(Hardware& hardware, const Project& project, WorkloadId workload, const SizingLimits& limits,
             const Catalog& catalog) {
    // Laying a job out on one node would take most of the time here, and only a power cap moves the footprint.
    Project plain = project;
    plain.workloads.removeIf([&](QMap<WorkloadId, Workload>::iterator each) {
        return each.key() != workload || !each->settings.contains("power_cap_w");
    });
    const Result<Results> one = bareUnits(hardware, 1, plain, workload, catalog);
    const Result<Results> two = bareUnits(hardware, 2, plain, workload, catalog);
    if (one && two) {
        const Footprint first = footprintOf(*one, limits), second = footprintOf(*two, limits);
        for (const FootprintPart part : {&Footprint::tco, &Footprint::spend, &Footprint::watts}) {
            hardware.each.*part = std::max(0.0, second.*part - first.*part);
            hardware.fixed.*part = std::max(0.0, first.*part - hardware.each.*part);
        }
    }
    hardware.each.accelerators = hardware.isRented() ? hardware.unit.acceleratorsPerNode : hardware.part.accelerators();
    if (!hardware.isRented() && !hardware.packings.isEmpty())
        hardware.each.racks = hardware.part.standsOnFloor()
                                  ? 1
                                  : std::min(1.0, hardware.part.number(Field::MaxPower).value_or(0) /
                                                      hardware.packings.first().rackPower.value);
}

QList<FabricChoice> fabricsFor(const Project& project, const SizingLimits& limits) {
    QList<FabricChoice> fabrics;
    if (std::ranges::count(project.workloads, WorkloadKind::Serving, &Workload::kind) == project.workloads.size())
        fabrics.append(FabricChoice());
    const Setting wanted = limits.assumptions.setting(assume::sizedFabric);
    for (int ratio = static_cast<int>(*limits.assumptions.number(assume::mostOversubscription)); ratio >= 1; --ratio) {
        for (const Protocol protocol : {Protocol::InfiniBand, Protocol::Ethernet}) {
            if (!isSet(wanted) || wanted == Setting(nameOf(protocol).id)) fabrics.append({protocol, ratio});
        }
    }
    return fabrics;
}

Footprint footprintOf(const Results& results, const SizingLimits& limits) {
    const bool purchaseOnly = limits.assumptions.setting(assume::budgetCovers) == Setting("capital");
    const auto known = [](const Figure& figure) { return figure.number().value_or(0); };
    return {known(results.cost.tco), known(purchaseOnly ? results.cost.capital : results.cost.cash),
            known(results.facility.power.peak), static_cast<double>(results.scenario().racks.size()),
            known(results.accelerators)};
}

} // namespace rr
