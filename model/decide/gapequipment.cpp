#include "model/decide/gapneeds.h"
#include "model/decide/rerack.h"
#include "model/fabric/cabling.h"
#include "model/plan/edits.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

/// The racks once none is overloaded. An offer that no re-rack can fit on the site keeps its own.
Racks racksThatWork(Project& project, ScenarioId id, const Catalog& catalog, const Settings& whatIf) {
    Project trial = project;
    trial.scenarios[id].assumptions.insert(whatIf);
    PlanEditor editor(trial, id, catalog);
    const std::optional<double> positions = Assumptions(trial, id).number(assume::siteRacks);
    if (!rerack(editor) || (positions && static_cast<double>(editor.scenario().racks.size()) > *positions))
        return project.scenario(id).racks;
    project.parts = editor.project().parts;
    return editor.scenario().racks;
}

/// With a rival's optics and cables wherever the quote's own do not serve.
Cabling cablingLike(const QList<PartId>& media, const Project& project, ScenarioId id, const Assumptions& assumptions) {
    CablingRules rules = cablingRulesOf(project.parts, project.scenario(id), assumptions);
    for (const PartId& part : media) rules.preferences.priced.insert(part);
    return cable(project.parts, wire(project.parts, project.scenario(id)), rules);
}

GapKind gapKindOf(const Part& part, const Racks& racks) {
    switch (part.kind) {
    case PartKind::Rack: return GapKind::Racks;
    case PartKind::Pdu:
    case PartKind::PowerShelf: return GapKind::Pdus;
    case PartKind::Cdu:
    case PartKind::RearDoor: return GapKind::Cdus;
    case PartKind::Storage: return GapKind::Storage;
    case PartKind::Adapter: return GapKind::Adapters;
    case PartKind::Switch: break;
    default: return GapKind::Servers;
    }
    for (const Rack& rack : racks) {
        for (const Device& device : rack.devices) {
            if (device.part == part.id)
                return device.network == Network::Management ? GapKind::Management : GapKind::Switches;
        }
    }
    return GapKind::Switches;
}

/// The links that cannot be made for want of some of the parts in `lacking`.
double linksLacking(const Cabling& cabling, bool compute, const PartCounts& lacking) {
    double links = 0;
    for (const LinkRun& run : cabling.links) {
        if ((run.network == Network::Compute) != compute) continue;
        double share = run.cable ? 0 : 1;
        for (const PartId& part : {run.cable, run.upperOptic, run.lowerOptic}) {
            if (lacking.contains(part)) share = std::max(share, 1.0 * lacking[part] / cabling.counts[part]);
        }
        links += share * run.links;
    }
    return std::ceil(links - 1e-6);
}

/// What the quote asks for "cables and optics" without saying which.
double cablingLumpOf(const OfferDigest& digest) {
    const Offer& offer = *digest.offer;
    double lump = 0;
    for (qsizetype index = 0; index < offer.matches.size(); ++index) {
        const LineMatch& match = offer.matches[index];
        const QuoteLine& line = offer.quote.lines[index];
        const bool isLump = !match.part && (match.kind == ItemKind::Optic || match.kind == ItemKind::Cable);
        if (isLump && line.role == RowRole::Counted) lump += digest.amounts[index];
    }
    return lump;
}

/// A lump sum of at least half the estimate is taken to cover the links; the gap stays listed, at no further cost.
void coverByLump(DraftGap& draft, double& lump, const GapPricer& pricer) {
    double estimate = 0;
    for (const CostLine& line : std::as_const(draft.lines))
        estimate += pricer.inQuotesCurrency(*line.amount).value_or(std::numeric_limits<double>::infinity());
    if (lump <= 0 || lump < estimate / 2) return;
    lump -= estimate;
    draft.unpriced.clear();
    for (CostLine& line : draft.lines) {
        line.unitPrice.minorUnits = 0;
        line.amount = line.unitPrice;
        line.source = Text::tr("Taken to be within the quote’s lump sum for cabling").toString();
    }
}

void findUnused(const Scenario& scenario, const Parts& parts, QMap<PartId, double> left, QList<Oddity>& oddities) {
    const Offer& offer = *scenario.offer;
    for (int index = static_cast<int>(offer.matches.size()) - 1; index >= 0; --index) {
        const LineMatch& match = offer.matches[index];
        const bool isRented = match.kind == ItemKind::Instance;
        if (match.accelerators > 0 && (match.deliveries.isEmpty() || (isRented && scenario.rentals.isEmpty())))
            oddities.prepend({Oddity::Kind::Unplaced, index, 1.0 * match.accelerators});
        double unused = 0;
        for (const Delivery& delivery :
             isRented || match.kind == ItemKind::Adapter ? QList<Delivery>() : match.deliveries) {
            const double own = std::clamp<double>(left.value(delivery.part), 0, delivery.count);
            left[delivery.part] -= own;
            unused += own;
        }
        const bool isLeftOut = unused > 0 && scenario.racks.isEmpty() && partOf(parts, match.part).isNode();
        if (unused > 0) oddities.prepend({isLeftOut ? Oddity::Kind::Unplaced : Oddity::Kind::Surplus, index, unused});
    }
}

} // namespace

void findEquipmentGaps(Project& project, ScenarioId id, const Catalog& catalog, const Settings& whatIf,
                       const GapPricer& pricer, DraftGaps& gaps, QList<Oddity>& oddities) {
    const Racks racks = racksThatWork(project, id, catalog, whatIf);
    const Scenario& scenario = project.scenario(id);
    const Parts& parts = project.parts;
    const Cabling cabling = cablingLike(pricer.rivalMedia(), project, id, Assumptions(project, id, whatIf));

    QMap<PartId, double> left;
    for (const CostLine& line : scenario.lines) {
        // A typed price for every unit of a part leaves none of it open.
        if (line.part && line.purpose == Purpose::Hardware && (line.quantity || line.recurrence == Recurrence::Once))
            left[line.part] += line.quantity.value_or(0);
    }
    const auto need = [&](GapKind kind, const PartId& partId, int count) {
        const int lacking = static_cast<int>(std::ceil(count - std::max(0.0, left.value(partId))));
        left[partId] -= count;
        if (lacking <= 0 || unitPriceIn(scenario, partId)) return 0;
        const Part& part = partOf(parts, partId);
        gaps[kind].add({.description = part.name, .part = partId, .quantity = lacking}, pricer.ofPart(part));
        gaps[kind].gap.quantity += lacking;
        return lacking;
    };
    const PartCounts placed = countParts(racks);
    for (const auto& [part, count] : placed.asKeyValueRange()) {
        if (count > left.value(part)) {
            need(gapKindOf(partOf(parts, part), racks), part, count);
        } else {
            left[part] -= count;
        }
    }
    if (const Delivery& adapters = scenario.offer->missingAdapters; adapters.count > 0 && !racks.isEmpty()) {
        left.remove(adapters.part);
        need(GapKind::Adapters, adapters.part, adapters.count);
    }

    double lump = cablingLumpOf(pricer.own());
    for (const GapKind kind : {GapKind::Optics, GapKind::Cables}) {
        PartCounts needed;
        for (const Network network : allValues<Network>()) {
            if ((network == Network::Compute) != (kind == GapKind::Optics)) continue;
            for (const auto& [part, count] : cabling.byNetwork.at(static_cast<size_t>(network)).asKeyValueRange())
                needed[part] += count;
        }
        PartCounts lacking;
        for (const auto& [part, count] : needed.asKeyValueRange()) {
            if (const int units = need(kind, part, count); units > 0) lacking.insert(part, units);
        }
        const double links = linksLacking(cabling, kind == GapKind::Optics, lacking);
        if (links == 0) continue;
        gaps[kind].gap.quantity = links;
        const auto isBare = [&](const LinkRun& run) {
            return !run.cable && (run.network == Network::Compute) == (kind == GapKind::Optics);
        };
        if (std::ranges::any_of(cabling.links, isBare))
            gaps[kind].gap.unpriced.append(Text::tr("Links that no optic or cable fits").toString());
        coverByLump(gaps[kind], lump, pricer);
    }
    findUnused(scenario, parts, left, oddities);
}

} // namespace rr
