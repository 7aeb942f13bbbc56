#include "model/decide/gapneeds.h"
#include "model/decide/offer.h"
#include "model/decide/whatif.h"
#include "model/plan/phases.h"

namespace rr {

namespace {

// A price this many times its nearest rival's, or as many times less, is worth a question.
constexpr double outlyingPriceFactor = 1.5;

/// Gives all of a gap's lines together one price, shared out as their estimates were.
void repriceDraft(DraftGap& draft, Money price, const QString& source) {
    // One price for a gap that is paid once stands for its renewals too.
    if (!draft.gap.fromMonth)
        draft.lines.removeIf([](const CostLine& line) { return line.recurrence != Recurrence::Once; });
    if (draft.lines.isEmpty()) draft.add({.description = draft.gap.unpriced.join(", "), .quantity = 1}, {});
    double estimate = 0;
    for (const CostLine& line : std::as_const(draft.lines)) estimate += line.amount->majorUnits();
    qint64 left = price.minorUnits;
    for (CostLine& line : draft.lines) {
        const double share = estimate > 0 ? line.amount->majorUnits() / estimate : 0;
        const qint64 own =
            &line == &draft.lines.last() ? left : static_cast<qint64>(share * static_cast<double>(price.minorUnits));
        left -= own;
        line.amount = Money{own, price.currency};
        line.unitPrice = Money::rounded(line.amount->majorUnits() / *line.quantity, price.currency).value_or(price);
        line.source = source;
    }
    draft.unpriced.clear();
    draft.gap.unpriced.clear();
}

void findOutliers(const GapPricer& pricer, QList<Oddity>& oddities) {
    for (const auto& [part, price] : pricer.own().unitPrices.asKeyValueRange()) {
        if (pricer.own().offer->quote.lines[price.first].role != RowRole::Counted) continue;
        const std::optional<double> share = pricer.shareOfRivalPrice(part);
        if (share && (*share > outlyingPriceFactor || *share < 1 / outlyingPriceFactor))
            oddities.append(
                {*share > 1 ? Oddity::Kind::Dear : Oddity::Kind::Cheap, static_cast<int>(price.first), *share});
    }
}

void priceGapsOf(Project& project, ScenarioId id, const OfferDigest& own, const QList<OfferDigest>& all,
                 const Catalog& catalog, const Settings& whatIf) {
    const HeldOffer held = project.scenario(id).offer;
    // Lines keep their ids, so that pricing again changes nothing unless a gap has changed.
    QList<LineId> ids;
    for (const Gap& gap : held->gaps) ids += gap.lines;
    for (const LineId line : std::as_const(ids)) project.scenarios[id].lines.remove(line);

    // A quote is for the first purchase; later phases are no gap in it.
    const Racks racks = project.scenario(id).racks;
    const bool isPhased = hasPhasedRacks(project.scenario(id));
    if (isPhased) {
        const Rack first = std::ranges::min(racks, {}, [](const Rack& rack) { return rack.period.first; });
        project.scenarios[id].racks = racksIn(racks, first.period.first);
    }
    const Assumptions assumptions(project, id, whatIf);
    const GapPricer pricer(own, all, project.parts, assumptions);
    DraftGaps drafts;
    QList<Oddity> oddities;
    findEquipmentGaps(project, id, catalog, whatIf, pricer, drafts, oddities);
    findServiceGaps(project, id, assumptions, pricer, drafts);
    findOutliers(pricer, oddities);
    project.scenarios[id].racks = racks;
    if (isPhased) {
        // What a later phase uses up is no surplus.
        const auto isSurplus = [](const Oddity& oddity) { return oddity.kind == Oddity::Kind::Surplus; };
        DraftGaps later;
        QList<Oddity> ofAllPhases;
        findEquipmentGaps(project, id, catalog, whatIf, pricer, later, ofAllPhases);
        oddities.removeIf(isSurplus);
        std::ranges::copy_if(ofAllPhases, std::back_inserter(oddities), isSurplus);
    }

    QList<Gap> gaps;
    for (auto draft = drafts.begin(); draft != drafts.end(); ++draft) {
        Scenario& scenario = project.scenarios[id];
        if (const auto waiver = scenario.waivers.constFind({findingCodeOf(draft.key()), {}});
            waiver != scenario.waivers.cend()) {
            repriceDraft(*draft, {0, project.currency}, Text::tr("Waived: %1").arg(*waiver).toString());
        } else if (held->overrides.contains(draft.key())) {
            repriceDraft(*draft, held->overrides[draft.key()], Text::tr("Your price").toString());
        }
        Gap gap = draft->gap;
        gap.kind = draft.key();
        for (qsizetype index = 0; index < draft->lines.size(); ++index) {
            CostLine line = draft->lines[index];
            if (draft->unpriced.contains(index)) {
                gap.unpriced.append(line.description);
                continue;
            }
            line.id = ids.isEmpty() ? project.newId<LineId>() : ids.takeFirst();
            gap.lines.append(line.id);
            scenario.lines.insert(line.id, line);
        }
        gaps.append(gap);
    }
    if (gaps == held->gaps && oddities == held->oddities) return;
    Offer offer = *held;
    offer.gaps = gaps;
    offer.oddities = oddities;
    project.scenarios[id].offer = {std::make_shared<const Offer>(std::move(offer))};
}

} // namespace

void DraftGap::add(CostLine line, const std::optional<GapPrice>& price) {
    line.origin = LineOrigin::Gap;
    line.amount = price ? Money::rounded(price->amount * *line.quantity, price->currency) : std::nullopt;
    if (line.amount) {
        line.unitPrice = Money::rounded(price->amount, price->currency).value_or(*line.amount);
        line.source = price->source;
    } else {
        line.amount = Money();
        unpriced.append(lines.size());
    }
    lines.append(line);
}

Project withGapsPriced(Project project, const Catalog& catalog, const Settings& whatIf,
                       const QMap<ScenarioId, Settings>& ownWhatIfs) {
    const WhatIf tried{whatIf, ownWhatIfs};
    QList<ScenarioId> ids;
    QList<OfferDigest> digests;
    for (const Scenario& scenario : std::as_const(project.scenarios)) {
        if (!scenario.offer) continue;
        ids.append(scenario.id);
        digests.append({scenario, project.parts, {project, scenario.id, tried.of(scenario.id)}});
    }
    for (qsizetype index = 0; index < ids.size(); ++index)
        priceGapsOf(project, ids[index], digests[index], digests, catalog, tried.of(ids[index]));
    return project;
}

} // namespace rr
