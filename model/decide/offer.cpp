#include "model/decide/offer.h"

#include "model/decide/offerracks.h"
#include "model/decide/quotedlines.h"
#include "model/plan/edits.h"

#include <QFileInfo>

namespace rr {

namespace {

/// Matches `offer`'s quote, and makes the scenario follow it.
Project withOffer(Project project, ScenarioId id, Offer offer, const Catalog& catalog) {
    const HeldOffer before = project.scenario(id).offer;
    const QList<Delivery> racked = before ? equipmentOf(before->matches, project.parts) : QList<Delivery>();
    const Matched matched = matchQuote(offer.quote, catalog, offer.corrections);
    offer.matches = matched.lines;
    offer.missingAdapters = matched.missingAdapters;
    offer.oddities.clear();
    for (const Part& part : matched.parts) {
        if (!project.parts.contains(part.id)) project.parts.insert(part.id, part);
    }
    // Wiring picks its own optics and cables, and may read nothing but the project.
    for (const Part& part : catalog.parts()) {
        if (part.isCabling() && !project.parts.contains(part.id)) project.parts.insert(part.id, part);
    }
    const QList<Delivery> equipment = equipmentOf(offer.matches, project.parts);
    holdOffer(project, id, std::move(offer));
    if (!before || equipment != racked) {
        // An offer that cannot be racked keeps its money, and says what is left out.
        const Result<Project> laid = withEquipmentRacked(project, id, equipment, catalog);
        project = laid ? *laid : withEquipmentRacked(project, id, {}, catalog).value_or(project);
    }
    return withoutUnusedParts(withGapsPriced(std::move(project), catalog));
}

Result<Offer> offerOf(const Project& project, ScenarioId scenario) {
    const HeldOffer offer = project.scenarios.value(scenario).offer;
    if (!offer) return fail(Text::tr("That scenario was not made from a quote."));
    return *offer;
}

/// What a gap of the scenario consists of, whatever it costs.
QList<std::pair<PartId, double>> contentsOfGap(const Scenario& scenario, GapKind kind) {
    QList<std::pair<PartId, double>> contents;
    for (const Gap& gap : scenario.offer->gaps) {
        if (gap.kind != kind) continue;
        contents.emplace_back(PartId(), gap.quantity);
        contents.emplace_back(PartId(), gap.fromMonth.value_or(0));
        for (const LineId id : gap.lines)
            contents.emplace_back(scenario.lines[id].part, scenario.lines[id].quantity.value_or(0));
    }
    return contents;
}

/// Such an assumption would change its meaning with the project's currency.
bool isInMoney(const QString& key) {
    const Result<Assumption> assumption = assumptionWithKey(key);
    return key.startsWith(u"fx.") || (assumption && Unit(assumption->parameter.measure).isMoney());
}

bool isBlank(const Scenario& scenario) {
    return scenario.racks.isEmpty() && scenario.lines.isEmpty() && scenario.rentals.isEmpty() && !scenario.offer &&
           scenario.assumptions.isEmpty();
}

} // namespace

Result<AddedOffer> addOffer(const Project& project, const Quote& quote, const Catalog& catalog, const QString& name,
                            const Corrections& remembered) {
    Project start = project;
    if (start.scenarios.size() == 1 && isBlank(start.scenarios.first())) {
        start.scenarios.clear();
        if (std::ranges::none_of(start.assumptions.keys(), isInMoney)) start.currency = quote.currency;
    }
    const QString usual =
        !quote.vendor.trimmed().isEmpty() ? quote.vendor.simplified() : QFileInfo(quote.fileName).completeBaseName();
    const QString wanted =
        name.isEmpty() ? freeScenarioName(start, usual.trimmed().isEmpty() ? Text::tr("Offer").toString() : usual)
                       : name;
    Corrections known = remembered;
    for (const Scenario& other : project.scenarios) {
        if (other.offer) known.insert(other.offer->corrections);
    }
    Offer offer{.quote = quote};
    for (const QuoteLine& line : known.isEmpty() ? QList<QuoteLine>() : quote.lines) {
        if (const QString key = lineKey(line); known.contains(key)) offer.corrections.insert(key, known[key]);
    }
    return addScenario(start, wanted).map([&](const Project& added) {
        const ScenarioId id = added.scenarios.lastKey();
        return AddedOffer{withOffer(added, id, offer, catalog), id};
    });
}

Result<Project> reviseOffer(const Project& project, ScenarioId scenario, const Quote& quote, const Catalog& catalog) {
    return offerOf(project, scenario).map([&](Offer offer) {
        if (!offer.overrides.isEmpty()) {
            // A price that was given for a gap would count twice once the revision fills part of it.
            const auto estimatedWith = [&](const Quote& each) {
                Offer bare = offer;
                bare.quote = each;
                bare.overrides.clear();
                return withOffer(project, scenario, bare, catalog).scenario(scenario);
            };
            const Scenario before = estimatedWith(offer.quote);
            const Scenario after = estimatedWith(quote);
            for (const GapKind kind : offer.overrides.keys()) {
                if (contentsOfGap(before, kind) != contentsOfGap(after, kind)) offer.overrides.remove(kind);
            }
        }
        offer.previous = std::exchange(offer.quote, quote);
        return withOffer(project, scenario, offer, catalog);
    });
}

Result<Project> rereadOffer(const Project& project, ScenarioId scenario, const Quote& quote, const Catalog& catalog) {
    return offerOf(project, scenario).map([&](Offer offer) {
        if (offer.quote == quote) return project;
        offer.quote = quote;
        return withOffer(project, scenario, offer, catalog);
    });
}

Result<Project> correctMatch(const Project& project, ScenarioId scenario, qsizetype line,
                             const std::optional<Correction>& correction, const Catalog& catalog) {
    return offerOf(project, scenario).and_then([&](Offer offer) -> Result<Project> {
        if (line < 0 || line >= offer.quote.lines.size()) return fail(Text::tr("The quote has no such line."));
        if (correction && correction->part) {
            const Result<Part> part = catalog.require(correction->part.value, partKindsOf(correction->kind));
            if (!part) return fail(part.error());
        }
        const QString key = lineKey(offer.quote.lines[line]);
        offer.corrections.remove(key);
        if (correction) offer.corrections.insert(key, *correction);
        if (offer.corrections == project.scenario(scenario).offer->corrections) return project;
        const Project corrected = withOffer(project, scenario, offer, catalog);
        const LineMatch& match = corrected.scenario(scenario).offer->matches[line];
        if (correction && !match.part && partKindsOf(match.kind).contains(PartKind::Server))
            return fail(Text::tr("The line names no accelerator. Choose the part that it is."));
        return corrected;
    });
}

Result<Project> overrideGap(const Project& project, ScenarioId scenario, GapKind gap, std::optional<Money> price,
                            const Catalog& catalog) {
    if (price && price->minorUnits < 0) return fail(Text::tr("A price cannot be negative."));
    return offerOf(project, scenario).map([&](Offer offer) {
        offer.overrides.remove(gap);
        if (price) offer.overrides.insert(gap, *price);
        Project edited = project;
        edited.scenarios[scenario].offer = {std::make_shared<const Offer>(std::move(offer))};
        return withGapsPriced(edited, catalog);
    });
}

Result<Project> waiveGap(const Project& project, ScenarioId scenario, GapKind gap, const std::optional<QString>& reason,
                         const Catalog& catalog) {
    return offerOf(project, scenario)
        .and_then([&](const Offer&) { return setWaiver(project, scenario, {.code = findingCodeOf(gap)}, reason); })
        .map([&](const Project& waived) { return withGapsPriced(waived, catalog); });
}

} // namespace rr
