#include "model/facility/loads.h"

#include "model/plan/placement.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

Figure airLimitOf(const Assumptions& assumptions) {
    const Text label = Text::tr("Heat that air can take from a rack");
    if (!assumptions.has(assume::siteAir)) return Figure().named(label, Measure::Watts);
    const bool contained = assumptions.setting(assume::siteAir) == Setting(QString("contained"));
    const Text source = contained ? Text::tr("contained aisles, as in NVIDIA’s DGX SuperPOD")
                                  : Text::tr("open aisles take 25 to 30 kW");
    return Figure::leaf(label, contained ? containedAisleLimit : openAisleLimit, {Source::Kind::Site, source});
}

Figure shelvesAfterLoss(const Part& system) {
    return (system.figure(Field::SuppliesNeeded) * system.figure(Field::SupplyPower))
        .named(Text::tr("Its power shelves, with one side lost"), Measure::Watts);
}

} // namespace

LoadModel::LoadModel(const Parts& parts, const Assumptions& assumptions)
    : m_parts(parts), m_assumptions(assumptions), m_airLimit(airLimitOf(assumptions)),
      m_siteRackLimit(assumptions.number(assume::siteRackPower)),
      m_floorLimit(assumptions.number(assume::siteFloorLoad)) {}

Figure LoadModel::averageOf(const Part& part, const Figure& peak) const {
    if (m_assumptions.has(assume::averagePowerShare)) return peak * m_assumptions.figure(assume::averagePowerShare);
    // With no typical draw to go by, the rating is a safe estimate.
    if (!part.number(Field::TypicalPower)) return part.figure(Field::MaxPower).explainedBy({}).estimated();
    Figure busy = part.figure(Field::TypicalPower);
    if (!part.number(Field::IdlePower)) return busy;
    const Figure idle = part.figure(Field::IdlePower);
    return idle + (busy - idle) * m_assumptions.figure(assume::utilization);
}

const LoadModel::Draw& LoadModel::drawOf(const PartId& id) const {
    if (m_latest && m_latest->first == id) return m_latest->second;
    if (const auto known = m_draws.find(id); known != m_draws.end()) {
        m_latest = &*known;
        return known->second;
    }
    const Part& part = partOf(m_parts, id);
    // An optic has no peak of its own: its switch's maximum includes it.
    Draw draw{.peak = 0, .average = 0, .toLiquid = 0, .part = part};
    if (part.drawsPower()) draw.peak = part.figure(Field::MaxPower);
    if (part.drawsPower() || part.isCabling()) {
        draw.average = averageOf(part, draw.peak).named(Text::tr("Average of one"), Measure::Watts);
    }
    if (part.number(Field::LiquidShare) > 0.0) draw.toLiquid = draw.peak * part.figure(Field::LiquidShare);
    if (part.isFeed() || part.kind == PartKind::RackSystem) {
        const Figure powerFactor = m_assumptions.figure(assume::powerFactor);
        draw.feed =
            part.isFeed()
                ? feedCapacity(part, powerFactor)
                : (part.figure(Field::SupplyCount) * part.figure(Field::SupplyPower) / part.figure(Field::PowerShelves))
                      .named(Text::tr("One power shelf"), Measure::Watts);
        draw.wattsPerAmp = (voltAmperesPerAmp(part, m_assumptions.figure(assume::siteVolts)) * powerFactor)
                               .named(Text::tr("Power at 1 A a phase"), Measure::Watts);
    } else {
        draw.cooling = {part.number(part.isTank() ? Field::BathCapacity : Field::Capacity).value_or(0)};
    }
    draw.peakWatts = {draw.peak.number().value_or(0)};
    draw.averageWatts = {draw.average.number().value_or(0)};
    draw.liquidWatts = {draw.toLiquid.number().value_or(0)};
    draw.weight = part.number(Field::Weight);
    draw.depth = part.number(Field::Depth);
    if (draw.depth && part.number(Field::Width)) draw.footprint = *draw.depth * *part.number(Field::Width);
    draw.loadLimit = part.number(Field::LoadLimit);
    draw.outlets = part.number(Field::Outlets);
    draw.largeOutlets = part.number(Field::LargeOutlets);
    draw.outletsAreEstimated = part.specs.value(Field::Outlets).provenance.estimate ||
                               part.specs.value(Field::LargeOutlets).provenance.estimate;
    draw.halfUnits = part.halfUnits();
    draw.supplies = suppliesOf(part);
    return m_draws.emplace(id, std::move(draw)).first->second;
}

void LoadModel::addFeedsTo(RackLoad& load, const Rack& rack, const std::vector<const Draw*>& fitted) const {
    const Draw& cabinet = drawOf(rack.part);
    // Feeds share a load in proportion to their capacity, so the one with most amps at full load always has most.
    double fullAmps = 0;
    double whole = 0;
    if (cabinet.part.kind == PartKind::RackSystem) {
        const Part& system = cabinet.part;
        if (const auto rating = system.number(Field::SupplyPower)) {
            if (const auto needed = system.number(Field::SuppliesNeeded)) load.feedLimit = Watts{*needed * *rating};
            whole = system.number(Field::SupplyCount).value_or(0) * *rating;
        }
        fullAmps = cabinet.feed.number().value_or(0) / valueOf(cabinet.wattsPerAmp);
    } else if (cabinet.part.kind == PartKind::Rack) {
        std::vector<double> feeds;
        Use outlets{.most = 0};
        Use large{.most = 0};
        const auto add = [](std::optional<double>& sum, std::optional<double> more) {
            sum = sum && more ? std::optional(*sum + *more) : std::nullopt;
        };
        bool busbar = false;
        for (const Draw* draw : fitted) {
            outlets.used += draw->supplies.count;
            if (draw->supplies.large) large.used += draw->supplies.count;
            if (!draw->part.isFeed()) continue;
            feeds.push_back(valueOf(draw->feed));
            whole += feeds.back();
            fullAmps = std::max(fullAmps, feeds.back() / valueOf(draw->wattsPerAmp));
            add(outlets.most, draw->outlets);
            add(large.most, draw->largeOutlets);
            load.outletsAreEstimated = load.outletsAreEstimated || draw->outletsAreEstimated;
            busbar = busbar || draw->part.kind == PartKind::PowerShelf;
        }
        load.feeds = static_cast<int>(feeds.size());
        load.feedLimit = Watts{survivingCapacity(feeds, rack.redundancy)};
        if (!feeds.empty() && !busbar) {
            load.use(RackLimit::Outlets) = outlets;
            load.use(RackLimit::LargeOutlets) = large;
        }
        // With one feed the rack is dark after a loss, which its feeds already show.
        for (const Draw* draw : fitted) {
            if (load.feeds > 1 && !busbar && !draw->supplies.survive(load.feeds, rack.redundancy) &&
                !load.shortOfSupplies.contains(draw->part.id))
                load.shortOfSupplies.append(draw->part.id);
        }
    }
    if (!load.feedLimit) return;
    load.use(RackLimit::Feeds) = {load.peak.value, load.feedLimit->value};
    if (fullAmps > 0 && whole > 0) load.amps = fullAmps * load.peak.value / whole;
    if (fullAmps > 0 && load.feedLimit->value > 0 && rack.redundancy != Redundancy::None)
        load.ampsAfterLoss = fullAmps * (load.peak / *load.feedLimit);
}

RackLoad LoadModel::loadOf(const Rack& rack, const PartCounts& optics) const {
    RackLoad load;
    const auto count = [&](const Draw& draw, int units) {
        load.peak += draw.peakWatts * units;
        load.average += draw.averageWatts * units;
        load.toCoolant += draw.liquidWatts * units;
        load.marks.add(draw.peak->marks);
    };
    const Draw& cabinet = drawOf(rack.part);
    const bool immersed = cabinet.part.isTank();
    count(cabinet, 1);
    if (immersed) load.doorCapacity = cabinet.cooling;
    load.weightIsComplete = cabinet.weight.has_value();

    std::vector<const Draw*> fitted;
    fitted.reserve(rack.devices.size());
    bool shared = false;
    for (const Device& device : rack.devices) {
        if (device.tray != Tray::None) {
            load.usedHalfUnits += halfUnitsOf(device, cabinet.part);
            continue;
        }
        const Draw& draw =
            !fitted.empty() && fitted.back()->part.id == device.part ? *fitted.back() : drawOf(device.part);
        fitted.push_back(&draw);
        count(draw, 1);
        load.weight += Kilograms{draw.weight.value_or(0)};
        load.weightIsComplete = load.weightIsComplete && draw.weight;
        load.usedHalfUnits += draw.halfUnits;
        shared = shared ||
                 (device.position && (device.position->depth == Depth::Half || device.position->width != Width::Full));
        if (cabinet.depth && draw.depth > cabinet.depth) load.tooDeep.append(device.id);
        if (draw.part.kind == PartKind::RearDoor) load.doorCapacity += draw.cooling;
        if (draw.part.kind == PartKind::Cdu) {
            load.ownCoolantUnits += draw.cooling;
            load.largestOwnCoolantUnit = std::max(load.largestOwnCoolantUnit, draw.cooling);
        }
    }
    if (shared) load.usedHalfUnits = usedHalfUnits(m_parts, rack);
    for (auto optic = optics.cbegin(); optic != optics.cend(); ++optic) count(drawOf(optic.key()), *optic);

    load.toDoor = std::min(load.doorCapacity, load.peak - load.toCoolant);
    load.toAir = load.peak - load.toCoolant - load.toDoor;
    load.cooling = immersed                      ? Cooling::Immersion
                   : load.toCoolant.value > 0    ? Cooling::ColdPlates
                   : load.doorCapacity.value > 0 ? Cooling::RearDoor
                                                 : Cooling::Air;
    load.grossWeight = load.weight + Kilograms{cabinet.weight.value_or(0)};
    load.footprint = cabinet.footprint;
    if (load.footprint) load.use(RackLimit::Floor) = {load.grossWeight.value / *load.footprint, m_floorLimit};
    if (cabinet.part.kind == PartKind::Cdu) return load;

    addFeedsTo(load, rack, fitted);
    load.use(RackLimit::Site) = {load.peak.value, m_siteRackLimit};
    if (immersed) {
        load.use(RackLimit::Bath) = {(load.peak - load.toCoolant).value, load.doorCapacity.value};
    } else {
        load.use(RackLimit::Air) = {load.toAir.value, m_airLimit.number()};
    }
    if (cabinet.part.kind == PartKind::Rack) {
        load.use(RackLimit::Weight) = {load.weight.value, cabinet.loadLimit};
        load.use(RackLimit::Space) = {load.usedHalfUnits / 2.0, cabinet.halfUnits / 2.0};
    }
    return load;
}

PowerFigures LoadModel::explain(const PartCounts& counts, const PartCounts& optics, Watts toDoors) const {
    std::vector<Figure> peaks;
    std::vector<Figure> averages;
    std::vector<Figure> liquid;
    const bool statedShare = m_assumptions.has(assume::averagePowerShare);
    for (const PartCounts* list : {&counts, &optics}) {
        for (auto entry = list->cbegin(); entry != list->cend(); ++entry) {
            const Part& part = partOf(m_parts, entry.key());
            if (!part.drawsPower() && list == &counts) continue;
            const Draw& draw = drawOf(part.id);
            const Figure units = Figure::counted(Text::tr("In the plan"), *entry);
            const auto times = [&](const Figure& one) {
                return (units * one).named(Text::plain(part.name), Measure::Watts);
            };
            if (list == &counts) peaks.push_back(times(draw.peak));
            averages.push_back(times(draw.average));
            if (part.number(Field::LiquidShare) > 0.0) liquid.push_back(times(draw.toLiquid));
        }
    }
    if (toDoors.value > 0) {
        liquid.push_back(
            Figure::counted(Text::tr("Caught by rear doors and immersion baths"), toDoors.value, Measure::Watts)
                .noted(Text::tr("For each rack, the lesser of its heat to air and the capacity of its door or bath.")));
    }
    for (std::vector<Figure>* terms : {&peaks, &averages})
        std::ranges::stable_sort(*terms, std::greater(), &Figure::number);

    PowerFigures figures;
    figures.peak = total(peaks, Text::tr("Peak IT power"), Measure::Watts);
    figures.average = statedShare ? (figures.peak * m_assumptions.figure(assume::averagePowerShare))
                                        .named(Text::tr("Average IT power"), Measure::Watts)
                                  : total(averages, Text::tr("Average IT power"), Measure::Watts);
    figures.toLiquid = total(liquid, Text::tr("Heat to water"), Measure::Watts);
    figures.toAir = (figures.peak - figures.toLiquid).named(Text::tr("Heat to air"), Measure::Watts);
    return figures;
}

Figure LoadModel::explainFeeds(const Rack& rack) const {
    const Part& cabinet = partOf(m_parts, rack.part);
    if (cabinet.kind != PartKind::Rack) return shelvesAfterLoss(cabinet);
    std::vector<Figure> feeds;
    for (const Device& device : rack.devices) {
        if (const Part& part = partOf(m_parts, device.part); part.isFeed()) feeds.push_back(drawOf(part.id).feed);
    }
    const int count = static_cast<int>(feeds.size());
    if (count == 0) return Figure::counted(Text::tr("No feeds"), 0, Measure::Watts);
    const Text label = rack.redundancy == Redundancy::None ? Text::tr("%n feed(s), none lost", nullptr, count)
                       : rack.redundancy == Redundancy::OneSpare
                           ? Text::tr("%n feed(s), with one lost", nullptr, count)
                           : Text::tr("%n feed(s), with one side lost", nullptr, count);
    return survivingCapacity(feeds, rack.redundancy).named(label, Measure::Watts);
}

} // namespace rr
