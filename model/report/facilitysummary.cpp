#include "model/report/facilitysummary.h"

#include "model/facility/heat.h"
#include "model/facility/rackfigures.h"

namespace rr {

namespace {

QList<Figure> siteFiguresOf(const Results& results, FacilityTopic topic) {
    QStringList keys;
    switch (topic) {
    case FacilityTopic::Power:
        keys = {"power.it_peak",       "power.it_average",      "power.pue",
                "power.facility_peak", "power.rack_amps",       "power.rack_amps_after_loss",
                "power.stranded",      "power.energy_per_year", "power.carbon_per_year"};
        break;
    case FacilityTopic::Cooling:
        keys = {"cooling.type",        "cooling.to_air",  "cooling.to_air_btu_h",
                "cooling.to_air_tons", "cooling.airflow", "cooling.to_liquid"};
        if (results.facility.power.toLiquid.number() > 0.0)
            keys += {"cooling.to_liquid_btu_h", "cooling.to_liquid_tons", "cooling.water_flow"};
        keys += {"cooling.cdu_capacity", "cooling.cdu_capacity_one_lost", "cooling.water_retrofit"};
        break;
    case FacilityTopic::Space:
        keys = {"racks",
                "space.weight",
                "space.floor_load",
                "facility.rack_limit",
                "facility.more_nodes_in_racks",
                "facility.first_limit",
                "facility.more_nodes"};
        break;
    }
    QList<Figure> figures;
    for (const QString& key : std::as_const(keys)) figures.append(results.figure(key));
    if (topic == FacilityTopic::Space) figures.append(cableLengthOf(results));
    return figures;
}

QList<Figure> rackFiguresOf(const Results& results, FacilityTopic topic, const Rack& rack) {
    const Assumptions assumptions = results.assumptions();
    const LoadModel model(results.poweredParts, assumptions);
    const RackFigures of = rackFigures(model, assumptions, rack, results.cabling.inSwitches.value(rack.id));
    const Part& cabinet = partOf(results.project.parts, rack.part);
    const auto rating = [&](Field field, const Text& label) {
        return cabinet.figure(field).named(label, cabinet.figure(field)->amount.unit);
    };
    switch (topic) {
    case FacilityTopic::Power:
        return {of.power.peak,   of.feeds,          of.power.average, of.amps,   of.ampsAfterLoss,
                of.suppliesLeft, of.suppliesNeeded, of.cords,         of.outlets};
    case FacilityTopic::Cooling:
        return {of.power.toAir,
                inBtuPerHour(of.power.toAir).named(Text::tr("Heat to air in BTU/h"), Measure::BtuPerHour),
                inCoolingTons(of.power.toAir).named(Text::tr("Heat to air in tons"), Measure::CoolingTons),
                of.airflow,
                of.power.toLiquid,
                of.waterFlow,
                rating(Field::Capacity, Text::tr("Rated capacity")),
                rating(Field::BathCapacity, Text::tr("Its bath removes"))};
    case FacilityTopic::Space: break;
    }
    return {of.weight, of.floorLoad, rating(Field::LoadLimit, Text::tr("Rated load")),
            rating(Field::Width, Text::tr("Width")), rating(Field::Depth, Text::tr("Depth"))};
}

} // namespace

QList<Figure> facilityFigures(const Results& results, std::optional<FacilityTopic> topic, RackId rack) {
    const auto found = results.scenario().racks.constFind(rack);
    QList<Figure> figures;
    for (const FacilityTopic each : {FacilityTopic::Power, FacilityTopic::Cooling, FacilityTopic::Space}) {
        if (topic.value_or(each) != each) continue;
        figures += found == results.scenario().racks.cend() ? siteFiguresOf(results, each)
                                                            : rackFiguresOf(results, each, *found);
    }
    figures.removeIf([](const Figure& each) { return !each.isKnown(); });
    return figures;
}

Figure cableLengthOf(const Results& results) {
    QMap<double, int> links;
    for (const LinkRun& run : results.cabling.links) links[run.metres] += run.links;
    std::vector<Figure> terms;
    for (auto entry = links.cbegin(); entry != links.cend(); ++entry) {
        const Figure each = Figure::counted(Text::tr("Stock length"), entry.key(), Measure::Metres);
        terms.push_back((Figure::counted(Text::tr("Links"), *entry) * each)
                            .named(Text::tr("Links of %1").arg(each->amount), Measure::Metres));
    }
    return total(terms, Text::tr("Cable and fibre laid"), Measure::Metres);
}

Answer growthAnswer(const Results& results) {
    if (!results.phases.isEmpty()) return growthAnswer(*results.phases[results.headlinePhase].results);
    const Growth& growth = results.facility.growth;
    Answer answer{.title = Text::tr("Room to grow"),
                  .derivations = {growth.onSite, growth.firstLimit, growth.inRacks, growth.rackLimit, growth.stranded}};
    if (!growth.inRacks.isKnown()) {
        answer.headline = Text::plain("—");
        answer.detail = growth.node ? Text::tr("The nodes’ power is unknown") : Text::tr("The plan has no nodes yet");
        return answer;
    }
    const Part& node = partOf(results.project.parts, growth.node);
    answer.compared = growth.onSite.isKnown() ? growth.onSite : growth.inRacks;
    const int more = static_cast<int>(valueOf(answer.compared));
    const int inRacks = static_cast<int>(valueOf(growth.inRacks));
    answer.title = Text::tr("Room to grow: %1").arg(node.name);
    const auto overloaded = static_cast<int>(
        std::ranges::count_if(results.facility.racks, [](const RackLoad& load) { return !load.breaches().isEmpty(); }));
    if (overloaded > 0 && more > 0) {
        // Spreading what is there takes up some of the room that seems free.
        answer.headline = Text::tr("At most %1 more").arg(more);
        answer.detail = Text::tr("First mend %n overloaded rack(s)", nullptr, overloaded);
    } else if (growth.onSite.isKnown()) {
        answer.headline = more == 0 ? Text::tr("No more fit") : Text::tr("%1 more fit").arg(more);
        answer.detail = node.standsOnFloor() ? Text::tr("First limit: %1").arg(growth.firstLimit->amount)
                                             : Text::tr("First limit: %1 · %2 in these racks")
                                                   .arg(growth.firstLimit->amount)
                                                   .arg(std::min(more, inRacks));
    } else {
        answer.headline =
            node.standsOnFloor() ? Text::tr("No limit stated") : Text::tr("%1 more in these racks").arg(more);
        answer.detail = node.standsOnFloor()
                            ? Text::tr("Enter the site’s power and positions")
                            : Text::tr("First limit: %1 · the site states none").arg(growth.firstLimit->amount);
    }
    const Figure placed = Figure::counted(Text::tr("In the plan"), countParts(results.scenario().racks).value(node.id));
    answer.segments = segmentsOf({placed}, valueOf(placed) + more);
    return answer;
}

FloorReading floorReadingOf(const RackLoad& load, FacilityTopic topic) {
    const auto over = [&](RackLimit first, RackLimit second) {
        return load.use(first).isOver() || load.use(second).isOver();
    };
    const Marks marks{false, load.marks.blame};
    switch (topic) {
    case FacilityTopic::Power: return {load.peak, marks, over(RackLimit::Feeds, RackLimit::Site)};
    case FacilityTopic::Cooling: return {load.toAir, marks, over(RackLimit::Air, RackLimit::Bath)};
    case FacilityTopic::Space: break;
    }
    return {load.grossWeight,
            {false, load.weightIsComplete ? QStringList() : QStringList{"weight"}},
            over(RackLimit::Weight, RackLimit::Floor)};
}

Text describeUse(const RackLoad& load, RackLimit limit) {
    const Use& use = load.use(limit);
    const auto amount = [&](double value) { return Amount{value, measureOf(limit)}; };
    if (!use.most) return Text::tr("%1: no limit").arg(nameOf(limit).label);
    return (use.isOver() ? Text::tr("%1: %2 of %3, %4 over") : Text::tr("%1: %2 of %3, %4 left"))
        .arg(nameOf(limit).label)
        .arg(amount(use.used))
        .arg(amount(*use.most))
        .arg(amount(std::abs(*use.most - use.used)));
}

} // namespace rr
