#include "model/facility/facility.h"

#include "model/facility/checks.h"
#include "model/facility/heat.h"
#include "model/facility/rackfigures.h"
#include "model/plan/costassumptions.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

/// The way in which most of the power is cooled.
Cooling prevailingCooling(const Room& room) {
    std::map<Cooling, Watts> cooled{{Cooling::Air, {}}};
    for (const auto& [rack, load] : room.racks) cooled[load->cooling] += load->peak;
    return std::ranges::max_element(cooled, {}, [](const auto& each) { return each.second; })->first;
}

Figure pueOf(const Assumptions& assumptions, Cooling cooling) {
    if (assumptions.has(assume::pue)) return assumptions.figure(assume::pue);
    const auto usual = [](double value, Range range, const Text& source) {
        return Figure::leaf(Text::tr("PUE"), {value}, {Source::Kind::Assumption, source}, true)
            .ranged(range)
            .keyed(assume::pue);
    };
    switch (cooling) {
    case Cooling::RearDoor: return usual(1.3, {1.2, 1.45}, Text::tr("usual with rear doors"));
    case Cooling::ColdPlates: return usual(1.2, {1.1, 1.35}, Text::tr("usual with direct-to-chip cooling"));
    case Cooling::Immersion: return usual(1.1, {1.03, 1.25}, Text::tr("usual with immersion"));
    case Cooling::Air: break;
    }
    return usual(1.5, {1.3, 1.6}, Text::tr("air-cooled rooms; the 2025 Uptime survey averages 1.54"));
}

CoolantLoop coolantLoopOf(const Room& room) {
    CoolantLoop loop;
    for (const auto& [rack, load] : room.racks) {
        loop.heat += std::max(load->toCoolant - load->ownCoolantUnits, Watts());
        if (const LoadModel::Draw& cabinet = room.model.drawOf(rack->part); cabinet.part.kind == PartKind::Cdu) {
            loop.capacity += cabinet.cooling;
            loop.largest = std::max(loop.largest, cabinet.cooling);
        }
    }
    return loop;
}

QList<SiteWork> worksFor(const Assumptions& assumptions, const Figure& toWater) {
    if (!(toWater.number() > 0.0) || assumptions.figure(assume::siteWater).truth() == true) return {};
    Figure rate = assumptions.figure(assume::retrofitPrice);
    // Only the default is an estimate, and it is in dollars whatever the project's currency.
    if (rate->marks.estimated) {
        const Currency dollars = *Currency::fromCode(u"USD");
        const Figure inDollars =
            Figure::leaf(rate->label, {valueOf(rate), {Measure::MoneyPerKilowatt, dollars}}, rate->source, true);
        rate = assumptions.converted(inDollars.ranged(*rate->range).keyed(rate->key), dollars);
    }
    const Text description = Text::tr("Water retrofit: heat rejection and pipework for %1").arg(toWater->amount);
    return {{description, roundedToMoney(toWater / kilo * rate, description, assumptions.currency()).estimated()}};
}

QList<Figure> energyFigures(const Room& room, const Facility& facility) {
    constexpr double gramsPerTonne = 1e6;
    const Figure hours = Figure::leaf(Text::tr("Hours in a year"), {hoursPerMonth * monthsPerYear, Measure::Hours},
                                      {Source::Kind::Equation});
    const Figure energy = (facility.power.average / kilo * facility.pue * hours)
                              .named(Text::tr("Energy a year"), Measure::KilowattHours)
                              .keyed("power.energy_per_year");
    return {facility.pue.named(Text::tr("PUE in force"), Measure::Number).keyed("power.pue"), energy,
            (energy * room.assumptions.figure(assume::carbonIntensity).estimated() / gramsPerTonne)
                .named(Text::tr("Carbon a year (CO₂e)"), Measure::Tonnes)
                .keyed("power.carbon_per_year")};
}

QList<Figure> heatFigures(const Room& room, const Facility& facility) {
    const Figure& air = facility.power.toAir;
    const Figure& water = facility.power.toLiquid;
    QList<Figure> figures{
        inBtuPerHour(air).named(Text::tr("Heat to air in BTU/h"), Measure::BtuPerHour).keyed("cooling.to_air_btu_h"),
        inCoolingTons(air).named(Text::tr("Heat to air in tons"), Measure::CoolingTons).keyed("cooling.to_air_tons"),
        airflowOf(air, room.assumptions).keyed("cooling.airflow"),
        inBtuPerHour(water)
            .named(Text::tr("Heat to water in BTU/h"), Measure::BtuPerHour)
            .keyed("cooling.to_liquid_btu_h"),
        inCoolingTons(water)
            .named(Text::tr("Heat to water in tons"), Measure::CoolingTons)
            .keyed("cooling.to_liquid_tons"),
        waterFlowOf(water, room.assumptions).keyed("cooling.water_flow")};
    std::vector<Figure> units;
    Figure largest;
    for (auto entry = room.placed.cbegin(); entry != room.placed.cend(); ++entry) {
        const Part& part = partOf(room.parts, entry.key());
        if (part.kind != PartKind::Cdu || !part.standsOnFloor()) continue;
        const Figure each = part.figure(Field::Capacity);
        units.push_back(
            (Figure::counted(Text::tr("In the plan"), *entry) * each).named(Text::plain(part.name), Measure::Watts));
        if (each.number() > largest.number()) largest = each;
    }
    if (units.empty()) return figures;
    const Figure capacity = total(units, Text::tr("The floor’s CDUs"), Measure::Watts).keyed("cooling.cdu_capacity");
    return figures + QList{capacity, (capacity - largest)
                                         .named(Text::tr("CDUs with one lost"), Measure::Watts)
                                         .keyed("cooling.cdu_capacity_one_lost")};
}

/// The figures of the racks that are worst for amps and for the floor.
QList<Figure> worstRackFigures(const Room& room) {
    const auto worst = [&](const char* key, const Text& label, Measure measure, Figure RackFigures::* figure, auto rank,
                           auto isUntold) {
        const auto found =
            std::ranges::max_element(room.racks, {}, [&](const auto& each) { return rank(*each.second); });
        if (found == room.racks.end()) return Figure().named(label, measure).keyed(key);
        Figure most = rackFigures(room.model, room.assumptions, *found->first).*figure;
        // Any rack whose own figure cannot be told might be the worst.
        QMap<PartId, QString> untold;
        for (const auto& [rack, load] : room.racks) {
            if (isUntold(*rack, *load)) untold.insert(rack->part, rack->name);
        }
        std::vector<Figure> terms{most.named(Text::tr("Of the racks that can be told"), measure)};
        for (const QString& rack : std::as_const(untold))
            terms.push_back(Figure::missing(label, measure, rack,
                                            {Source::Kind::Catalog, Text::tr("a part of this rack lacks a value")}));
        if (!untold.isEmpty()) most = total(terms, label, measure);
        const int feeds = measure == Measure::Amperes ? found->second->feeds : 0;
        const Text whose = feeds > 0 ? Text::tr("Of %1, on %n feed(s).", nullptr, feeds) : Text::tr("Of %1.");
        return most.named(label, measure).keyed(key).noted(whose.arg(found->first->name));
    };
    const auto lacksAmps = [&](const Rack& rack, const RackLoad& load) {
        return load.marks.incomplete() ||
               (!load.amps && room.model.drawOf(rack.part).part.kind == PartKind::RackSystem);
    };
    return {worst(
                "power.rack_amps", Text::tr("Most amps a phase"), Measure::Amperes, &RackFigures::amps,
                [](const RackLoad& load) { return load.amps; }, lacksAmps),
            worst(
                "power.rack_amps_after_loss", Text::tr("Most amps after a loss"), Measure::Amperes,
                &RackFigures::ampsAfterLoss, [](const RackLoad& load) { return load.ampsAfterLoss; }, lacksAmps),
            worst(
                "space.floor_load", Text::tr("Greatest floor load"), Measure::KilogramsPerSquareMetre,
                &RackFigures::floorLoad, [](const RackLoad& load) { return load.use(RackLimit::Floor).used; },
                [](const Rack&, const RackLoad& load) { return !load.weightIsComplete || !load.footprint; })};
}

} // namespace

Facility assessFacility(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions,
                        const QMap<RackId, PartCounts>& optics) {
    const LoadModel model(parts, assumptions);
    Facility facility;
    std::vector<std::pair<const Rack*, const RackLoad*>> racks;
    racks.reserve(scenario.racks.size());
    for (const Rack& rack : scenario.racks)
        racks.emplace_back(
            &rack, &*facility.racks.insert(facility.racks.cend(), rack.id, model.loadOf(rack, optics.value(rack.id))));
    std::ranges::sort(racks, {}, [](const auto& each) { return each.first->slot; });
    Watts toDoors;
    for (const auto& [rack, load] : racks) {
        RowLoad& row = facility.rows[rack->slot.row];
        row.peak += load->peak;
        row.toAir += load->toAir;
        row.racks.append(rack->id);
        toDoors += load->toDoor;
    }
    PartCounts allOptics;
    for (const PartCounts& inRack : optics) {
        for (auto optic = inRack.cbegin(); optic != inRack.cend(); ++optic) allOptics[optic.key()] += *optic;
    }
    const PartCounts placed = countParts(scenario.racks);
    const Room room{parts, scenario, assumptions, model, placed, racks};

    const PowerFigures power = model.explain(placed, allOptics, toDoors);
    facility.power = {power.peak.keyed("power.it_peak"), power.average.keyed("power.it_average"),
                      power.toAir.keyed("cooling.to_air"), power.toLiquid.keyed("cooling.to_liquid")};
    const Cooling cooling = prevailingCooling(room);
    facility.pue = pueOf(assumptions, cooling);
    facility.sitePeak = (facility.power.peak * facility.pue)
                            .named(Text::tr("Peak power with cooling"), Measure::Watts)
                            .keyed("power.facility_peak");
    facility.loop = coolantLoopOf(room);
    if (Use{facility.loop.heat.value, facility.loop.capacity.value}.isOver())
        facility.uncooled = facility.loop.heat - facility.loop.capacity;
    facility.works = worksFor(assumptions, facility.power.toLiquid);
    facility.growth = growthOf(room, facility);
    facility.findings = checkEachRack(room) + checkSite(room, facility);

    const Growth& growth = facility.growth;
    const Figure type = Figure::leaf(Text::tr("Cooling type"), {nameOf(cooling)}, {Source::Kind::Plan})
                            .keyed("cooling.type")
                            .noted(Text::tr("That of the racks which draw most of the power."));
    facility.figures =
        QList{type} + heatFigures(room, facility) + energyFigures(room, facility) + worstRackFigures(room) +
        QList{weightOf(model, placed).named(Text::tr("Total weight"), Measure::Kilograms).keyed("space.weight"),
              growth.stranded,
              growth.rackLimit,
              growth.inRacks,
              growth.firstLimit,
              growth.onSite};
    for (const SiteWork& work : std::as_const(facility.works))
        facility.figures.append(
            work.price.named(Text::tr("Water retrofit"), work.price->amount.unit).keyed("cooling.water_retrofit"));
    return facility;
}

} // namespace rr
