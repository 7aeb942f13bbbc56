#include "model/report/recommendation.h"

#include "model/core/blame.h"
#include "model/core/derivation.h"
#include "model/decide/comparisonchecks.h"
#include "model/plan/costassumptions.h"
#include "model/plan/offer.h"
#include "model/report/dossier.h"
#include "model/report/laterphases.h"
#include "model/report/planblocks.h"

namespace rr {

namespace {

Amount leadInPercent(double share) {
    const double steps = std::abs(share) < 0.095 ? 1000 : 100;
    return {std::round(share * steps) / steps, Measure::Share};
}

const Finding* verdictFinding(const Verdict& verdict, const QString& code) {
    const auto found = std::ranges::find(verdict.findings, code, &Finding::code);
    return found == verdict.findings.end() ? nullptr : &*found;
}

struct Tie {
    const Contender* rival = nullptr;
    Lead lead{};
};

/// The scenario that ties with `chosen`, if any.
Tie tieOf(const Deliberation& deliberation, const Contender& chosen) {
    const Ranking& ranking = deliberation.ranking;
    for (const auto& [scenario, lead] : deliberation.verdict.ties) {
        if (chosen.id() == ranking.leader().id()) return {ranking.find(scenario), lead};
        if (chosen.id() == scenario) return {&ranking.leader(), lead};
    }
    return {};
}

Text sentenceOnTheLeader(const Deliberation& deliberation) {
    const Ranking& ranking = deliberation.ranking;
    const Contender& first = ranking.leader();
    const Contender* second = ranking.runnerUp();
    if (!second || second->standing != Standing::Sound || !deliberation.verdict.lead)
        return Text::tr("We recommend %1, the only scenario that is feasible and fully priced.").arg(first.name());
    const bool byTotal = ranking.criterion == Criterion::Tco || ranking.criterion == Criterion::Cash;
    const Text pattern =
        ranking.criterion == Criterion::Work  ? Text::tr("We recommend %1: it does the same work for %2 less than %3.")
        : ranking.criterion == Criterion::Tco ? Text::tr("We recommend %1: its TCO is %2 below that of %3.")
        : byTotal                             ? Text::tr("We recommend %1: it needs %2 less cash than %3.")
                  : Text::tr("We recommend %1: a used accelerator-hour costs %2 less than with %3.");
    return pattern.arg(first.name())
        .arg(byTotal ? (second->score - first.score)->amount : leadInPercent(deliberation.verdict.lead->share))
        .arg(second->name());
}

Text sentenceOn(const Deliberation& deliberation, const Contender& chosen) {
    const Contender& first = deliberation.ranking.leader();
    if (chosen.standing != Standing::Sound) {
        const Text why = chosen.standing == Standing::Infeasible ? Text::tr("it is not feasible as planned")
                         : chosen.standing == Standing::Empty    ? Text::tr("it has no accelerators")
                                                                 : Text::tr("its cost is not fully known");
        return (chosen.id() == first.id() ? Text::tr("%1 ranks first, but cannot be approved yet: %2.")
                                          : Text::tr("We prefer %1, but it cannot be approved yet: %2."))
            .arg(chosen.name())
            .arg(why);
    }
    if (verdictFinding(deliberation.verdict, "compare.unlike"))
        return Text::tr("We recommend %1, although the scenarios are not like for like.").arg(chosen.name());
    if (const Contender* rival = tieOf(deliberation, chosen).rival) {
        const Figure extra = chosen.cost().cash - rival->cost().cash;
        const Text pattern =
            valueOf(extra) > 0
                ? Text::tr("We recommend %1, which ties with %2 within the model’s error but needs %3 more cash.")
            : valueOf(extra) < 0
                ? Text::tr("We recommend %1, which ties with %2 within the model’s error and needs %3 less cash.")
                : Text::tr("We recommend %1, which ties with %2 within the model’s error.");
        const Contender* second = deliberation.ranking.runnerUp();
        const bool isBetween = second != rival && second->id() != chosen.id();
        return Text::joined(
            {pattern.arg(chosen.name()).arg(rival->name()).arg(Amount{std::abs(valueOf(extra)), extra->amount.unit}),
             isBetween ? Text::tr("%1 ranks between the two.").arg(second->name()) : Text()},
            " ");
    }
    if (chosen.id() == first.id()) return sentenceOnTheLeader(deliberation);
    const Figure saved = first.cost().cash - chosen.cost().cash;
    return Text::joined(
        {Text::tr("We recommend %1, although the comparison ranks %2 first.").arg(chosen.name()).arg(first.name()),
         valueOf(saved) > 0 ? Text::tr("%1 needs %2 less cash.").arg(chosen.name()).arg(saved->amount) : Text()},
        " ");
}

Text conditionOnGaps(const Results& results) {
    const Scenario& scenario = results.scenario();
    if (!scenario.offer) return Text::tr("Obtain a quote: these prices are indicative or typed in.");
    const Assumptions assumptions = results.assumptions();
    std::vector<Text> lacking;
    for (const Gap& gap : gapsWithin(*scenario.offer, assumptions)) {
        if (!scenario.waivers.contains({findingCodeOf(gap.kind), {}})) lacking.push_back(describe(gap, assumptions));
    }
    if (lacking.empty()) return {};
    return Text::tr("Have the vendor price what its quote lacks, counted here at %1: %2.")
        .arg(formatFigure(results.cost.missing))
        .arg(Text::joined(lacking, "; "));
}

Text conditionOnLaterPhases(const Results& results) {
    const LaterSpending later = laterSpendingOf(results);
    std::vector<Text> purchases;
    for (const auto& [month, amount] : later.purchases.asKeyValueRange())
        purchases.push_back(Text::tr("%1 in month %2").arg(formatFigure(amount)).arg(month));
    if (purchases.empty()) return {};
    return Text::tr("Budget for what is bought later, which is not in the amount to approve: %1.")
        .arg(Text::joined(purchases, "; "));
}

std::vector<Text> conditionsOn(const Deliberation& deliberation, const Contender& chosen, QDate today) {
    const Results& results = *chosen.results;
    std::vector<Text> conditions;
    QSet<QString> mentioned;
    const auto mention = [&](const Finding& finding, const Text& pattern) {
        if (!mentioned.contains(finding.code)) conditions.push_back(pattern.arg(finding.message));
        mentioned.insert(finding.code);
    };
    for (const Finding& finding : results.findings) {
        if (finding.isOpenError()) mention(finding, Text::tr("Mend before ordering: %1"));
    }
    if (const Marks& marks = results.cost.tco->marks; marks.incomplete())
        conditions.push_back(Text::tr("Complete the cost: it lacks %1.").arg(whatIsLacking(marks)));
    const HeldOffer& offer = results.scenario().offer;
    if (offer && offer->quote.expiry.isValid() && offer->quote.expiry < today)
        conditions.push_back(
            Text::tr("Have the quote renewed: it expired on %1.").arg(dayInWords(offer->quote.expiry)));
    if (const Finding* unlike = verdictFinding(deliberation.verdict, "compare.unlike"))
        conditions.push_back(unlike->message);
    if (const Finding* own = verdictFinding(deliberation.verdict, "compare.own-site"))
        conditions.push_back(own->message);
    if (const Text gaps = conditionOnGaps(results); !gaps.isEmpty()) conditions.push_back(gaps);
    if (const Text later = conditionOnLaterPhases(results); !later.isEmpty()) conditions.push_back(later);
    const auto [rival, lead] = tieOf(deliberation, chosen);
    if (rival && deliberation.ranking.criterion == Criterion::Work) {
        conditions.push_back(
            Text::tr("Benchmark the workload on %1 and %2: they are %3 apart on “%4”, and the model may be off by %5.")
                .arg(chosen.name())
                .arg(rival->name())
                .arg(leadInPercent(lead.share))
                .arg(deliberation.ranking.criterionLabel())
                .arg(leadInPercent(lead.error)));
    }
    for (const Finding& finding : results.findings) {
        if (finding.severity == Severity::Warning && !finding.waiver && !finding.code.startsWith(u"quote.missing."))
            mention(finding, Text::tr("Mend or accept: %1"));
    }
    return conditions;
}

} // namespace

std::optional<Deliberation> deliberate(const Project& project, const WhatIf& whatIf, const Catalog& catalog,
                                       const Proceed& proceed, ScenarioId recommended) {
    bool ended = false;
    const auto within = [&](double from, double to) -> Proceed {
        return [&, from, to](double share) {
            ended = ended || (proceed && !proceed(std::lerp(from, to, share)));
            return !ended;
        };
    };
    Comparer comparer(catalog);
    Deliberation made{comparer.compare(project, whatIf)};
    const Ranking& ranking = made.ranking;
    if (!within(0, 0.1)(1)) return std::nullopt;
    made.verdict = verdictOf(ranking);
    made.breakEvens = breakEvensOf(ranking);
    made.utilizations = breakEvenUtilizations(comparer, ranking, made.breakEvens.rental);
    made.contest = ranking;
    if (const Contender* chosen = ranking.find(recommended);
        chosen && chosen != &ranking.leader() && chosen->standing == ranking.leader().standing) {
        made.contest.entries = {ranking.leader(), *chosen};
        made.isAgainstTheLeader = made.contest.runnerUp() != nullptr;
        if (!made.isAgainstTheLeader) made.contest = ranking;
    }
    const Ranking& contest = made.contest;
    made.swings = tornadoOf(comparer, contest, within(0.15, 0.45));
    made.odds = oddsOf(ranking, usualSamples, 1, within(0.45, 0.5));

    const QList<Lever> levers = usualLevers(contest);
    const double each = 0.5 / static_cast<double>(levers.size());
    std::multimap<double, SwitchOver> byDistance;
    for (int index = 0; index < levers.size() && !ended; ++index) {
        const std::optional<Dial> dial = dialOf(contest, levers[index]);
        if (!dial || !dial->inForce) continue;
        const double from = 0.5 + each * index;
        for (const SwitchOver& change : switchOversOf(comparer, contest, *dial, within(from, from + each))) {
            const double distance = std::abs(change.value - dial->inForce->low) / (dial->range.high - dial->range.low);
            byDistance.emplace(distance, change);
        }
    }
    for (const auto& [distance, change] : byDistance) made.switchOvers.append(change);
    return ended ? std::nullopt : std::optional(made);
}

Recommendation recommend(const Deliberation& deliberation, const Contender& chosen, QDate today) {
    const Cost& cost = chosen.cost();
    const Unit money = cost.cash->amount.unit;
    const Figure sum = total({cost.quoted, cost.missing}, Text::tr("Amount to approve"), money);
    const bool rounds = sum->marks.estimated && !sum->marks.incomplete();
    return {sentenceOn(deliberation, chosen),
            rounds ? roundedToMoney(ceilOf(sum / kilo) * kilo, sum->label, money.currency) : sum, rounds,
            conditionsOn(deliberation, chosen, today)};
}

TurningPoints turningPointsOf(const Deliberation& deliberation) {
    const Ranking& ranking = deliberation.contest;
    // Of two scenarios among more, the one ahead need not be the winner.
    const auto firstIs = [&](ScenarioId id) {
        const Text pattern = deliberation.isAgainstTheLeader ? Text::tr("%1 is ahead", "ends a sentence")
                                                             : Text::tr("%1 wins", "ends a sentence");
        return pattern.arg(ranking.project.scenario(id).name);
    };
    const Currency currency = ranking.project.currency;
    std::vector<Text> points;
    QStringList covered;
    for (const SwitchOver& change : deliberation.switchOvers) {
        Dial dial = *dialOf(ranking, change.lever);
        const QString label = dial.parameter.label.toString();
        if (covered.contains(label)) continue;
        covered.append(label);
        const Text planned = describeValue(dial, currency);
        const bool ahead = change.below == ranking.leader().id();
        dial.inForce = Range{change.value, change.value};
        points.push_back((ahead ? Text::tr("%1 (now %2): from %3, %4.") : Text::tr("%1 (now %2): under %3, %4."))
                             .arg(dial.label)
                             .arg(planned)
                             .arg(describeValue(dial, currency))
                             .arg(firstIs(ahead ? change.above : change.below)));
    }
    const Contender* second = ranking.runnerUp();
    std::vector<Text> harmless;
    // What turns the result inside its plausible range goes before all but the nearest switch-over.
    auto next = std::min<qsizetype>(1, std::ssize(points));
    for (const Swing& swing : deliberation.swings) {
        const QString label = swing.label.toString();
        if (std::ranges::any_of(covered, [&](const QString& each) { return label.startsWith(each); })) continue;
        if (swing.lead.low < 0 && second->standing == ranking.leader().standing) {
            points.insert(points.begin() + next++,
                          Text::tr("%1: at one end of this range, %2.").arg(swing.label).arg(firstIs(second->id())));
        } else {
            harmless.push_back(Text::tr("%1: the lead moves between %2 and %3, and the order stays.")
                                   .arg(swing.label)
                                   .arg(leadInPercent(swing.lead.low))
                                   .arg(leadInPercent(swing.lead.high)));
        }
    }
    return {points, harmless};
}

Text cheaperIfMended(const Ranking& ranking) {
    const Contender& first = ranking.leader();
    for (const Contender& entry : ranking.entries) {
        const double saving = 1 - valueOf(entry.score / first.score);
        if (onlyNeedsReracking(entry) && !entry.score->marks.incomplete() && saving > 0) {
            return Text::
                tr("%1 fails only on overloaded racks. Before the cost of re-racking, it is %2 ahead of %3 on “%4”.")
                    .arg(entry.name())
                    .arg(leadInPercent(saving))
                    .arg(first.name())
                    .arg(ranking.criterionLabel());
        }
    }
    return {};
}

Text basisOfComparison(const Ranking& ranking) {
    const Currency currency = ranking.project.currency;
    std::vector<Text> rates;
    for (const QString& key : rateKeys(ranking.project)) {
        const std::optional<Dial> dial = dialOf(ranking, {key});
        const QString code = key.section(u'.', 1);
        if (!dial || !dial->inForce) {
            rates.push_back(Text::tr("no rate is set for %1").arg(code));
            continue;
        }
        const auto rate = [](double value) { return QLocale().toString(value, 'g', 8); };
        const auto [low, high] = *dial->inForce;
        const Text value = low == high ? Text::plain(rate(low)) : Text::tr("%1 to %2").arg(rate(low)).arg(rate(high));
        rates.push_back(Text::tr("1 %1 = %2 %3").arg(code).arg(value).arg(currency.code()));
    }
    const Setting ratesDate = ranking.leader().results->assumptions().setting(assume::ratesDate);
    const auto* day = std::get_if<QString>(&ratesDate);
    if (!rates.empty())
        rates.push_back(day ? Text::tr("as of %1").arg(dayInWords(QDate::fromString(*day, Qt::ISODate)))
                            : Text::tr("undated"));
    std::vector<Text> tried;
    for (const Lever& lever : ranking.whatIf.levers()) {
        if (const std::optional<Dial> dial = dialOf(ranking, lever))
            tried.push_back(Text::joined({dial->label, describeValue(*dial, currency)}, " "));
    }
    return Text::joined(
        {rates.empty() ? Text::tr("Amounts are in %1; no exchange rate is used.").arg(currency.code())
                       : Text::tr("Amounts are in %1; %2.").arg(currency.code()).arg(Text::joined(rates)),
         tried.empty() ? Text() : Text::tr("A what-if is in force: %1.").arg(Text::joined(tried, "; "))},
        " ");
}

} // namespace rr
