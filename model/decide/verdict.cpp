#include "model/decide/verdict.h"

#include "model/core/blame.h"
#include "model/decide/comparisonchecks.h"

namespace rr {

namespace {

Amount percent(double share) {
    constexpr double small = 0.095;
    const double steps = std::abs(share) < small ? 1000 : 100;
    return {std::round(share * steps) / steps, Measure::Share};
}

Text whyInfeasible(const Contender& entry) {
    QList<Finding> errors = entry.results->findings;
    errors.removeIf([](const Finding& finding) { return !finding.isOpenError(); });
    // What the site lacks is harder to mend than a rack.
    const auto ofSite =
        std::ranges::find_if(errors, [](const Finding& error) { return error.code.startsWith("site."); });
    const Text reason = inShort(ofSite == errors.end() ? errors.first() : *ofSite);
    const bool isSentence = reason.toString(QLocale::c()).endsWith(u'.');
    return (isSentence ? Text::tr("%1 is not feasible: %2") : Text::tr("%1 is not feasible (%2)."))
        .arg(entry.name())
        .arg(reason);
}

Text whyPassedOver(const Contender& entry) {
    if (entry.standing == Standing::Infeasible) return whyInfeasible(entry);
    if (entry.standing == Standing::Empty) return Text::tr("%1 has no accelerators.").arg(entry.name());
    const Marks& marks = entry.cost().tco->marks;
    if (!marks.incomplete()) return Text::tr("The cost of the work on %1 is unknown.").arg(entry.name());
    return Text::tr("The cost of %1 is incomplete: it lacks %2.").arg(entry.name()).arg(whatIsLacking(marks));
}

Text winning(const Ranking& comparison, const Contender& second, double share) {
    const Contender& first = comparison.leader();
    const Amount saved = (second.score - first.score)->amount;
    switch (comparison.criterion) {
    case Criterion::Work:
        return Text::tr("%1 wins: the same work costs %2 less than with %3.")
            .arg(first.name())
            .arg(percent(share))
            .arg(second.name());
    case Criterion::Cash:
        return Text::tr("%1 wins: it needs %2 less cash than %3.").arg(first.name()).arg(saved).arg(second.name());
    case Criterion::AcceleratorHour:
        return Text::tr("%1 wins: a used accelerator-hour costs %2 less than with %3.")
            .arg(first.name())
            .arg(percent(share))
            .arg(second.name());
    case Criterion::Tco: break;
    }
    return Text::tr("%1 wins: its TCO is %2 below that of %3.").arg(first.name()).arg(saved).arg(second.name());
}

Text tying(const Contender& first, const Contender& second) {
    const Text tie = Text::tr("%1 and %2 tie within the model’s error.").arg(first.name()).arg(second.name());
    const bool firstNeedsLess = valueOf(first.cost().cash) < valueOf(second.cost().cash);
    const Contender& less = firstNeedsLess ? first : second;
    const Figure saved = (firstNeedsLess ? second : first).cost().cash - less.cost().cash;
    if (valueOf(saved) == 0) return tie;
    return Text::joined({tie, Text::tr("%1 needs %2 less cash.").arg(less.name()).arg(saved->amount)}, " ");
}

QList<std::pair<ScenarioId, Lead>> tiesIn(const Ranking& comparison, const std::optional<Lead>& overSecond) {
    QList<std::pair<ScenarioId, Lead>> ties;
    for (qsizetype index = 1; overSecond && index < comparison.entries.size(); ++index) {
        const Contender& entry = comparison.entries[index];
        if (entry.standing != comparison.leader().standing || !(valueOf(entry.score) > 0)) continue;
        const Lead lead = index == 1 ? *overSecond : leadOver(comparison, entry);
        if (lead.isTie()) ties.append({entry.id(), lead});
    }
    return ties;
}

/// The best that ties with the leader, or else the runner-up.
const Contender* closestRival(const Ranking& comparison, const Verdict& verdict) {
    return verdict.tie ? comparison.find(verdict.ties.first().first) : comparison.runnerUp();
}

Text headlineOf(const Ranking& comparison, const Verdict& verdict) {
    const Contender& first = comparison.leader();
    if (comparison.entries.size() == 1)
        return Text::tr("There is one scenario. Import a quote or copy the scenario to compare.");
    if (first.standing != Standing::Sound)
        return Text::tr("No scenario is both feasible and fully priced. %1 leads, but cannot be chosen yet.")
            .arg(first.name());
    const Contender* second = closestRival(comparison, verdict);
    if (!second || second->standing != Standing::Sound)
        return Text::tr("%1 wins as the only scenario that is feasible and fully priced.").arg(first.name());
    return verdict.tie ? tying(first, *second) : winning(comparison, *second, verdict.lead.value_or(Lead()).share);
}

Text whatWouldTurnIt(const Ranking& comparison, const Verdict& verdict) {
    const Contender* second = closestRival(comparison, verdict);
    const double share = (verdict.tie ? verdict.ties.first().second : verdict.lead.value_or(Lead())).share;
    if (comparison.criterion != Criterion::Work || share <= 0 || second->standing != comparison.leader().standing)
        return {};
    const auto acceleratorOf = [&](const Contender& entry) {
        return entry.results->jobOf(comparison.workload)->cluster.accelerator.id;
    };
    if (acceleratorOf(*second) == acceleratorOf(comparison.leader())) return {};
    if (second != comparison.runnerUp()) {
        return Text::tr(
                   "%1 ranks second. %2 passes %3 if that runs more than %4 slower than assumed: ask for benchmarks.")
            .arg(comparison.runnerUp()->name())
            .arg(second->name())
            .arg(comparison.leader().name())
            .arg(percent(share));
    }
    const Text pattern =
        verdict.tie ? Text::tr("%1 wins if %2 runs more than %3 slower than assumed: ask both for a benchmark.")
                    : Text::tr("%1 wins if %2 runs more than %3 slower than assumed.");
    return pattern.arg(second->name()).arg(comparison.leader().name()).arg(percent(share));
}

/// Cash and TCO can pick other winners than the criterion does.
Text otherWinners(const Ranking& comparison, const Verdict& verdict) {
    std::vector<Text> sentences;
    const auto mention = [&](Figure Cost::* total, const Text& pattern) {
        const Contender* least = &comparison.leader();
        for (const Contender& entry : comparison.entries) {
            if (entry.standing == Standing::Sound && valueOf(entry.cost().*total) < valueOf(least->cost().*total))
                least = &entry;
        }
        const bool alreadySaid = verdict.tie && total == &Cost::cash && least == closestRival(comparison, verdict);
        if (least != &comparison.leader() && !alreadySaid) sentences.push_back(pattern.arg(least->name()));
    };
    mention(&Cost::cash, Text::tr("%1 needs the least cash."));
    mention(&Cost::tco, Text::tr("%1 has the lowest TCO."));
    return Text::joined(sentences, " ");
}

/// The limits of the site in place of which a scenario has its own.
Text ownSiteLimits(const Ranking& comparison, const Contender& entry) {
    std::vector<Text> limits;
    for (const auto& [key, own] : entry.results->scenario().assumptions.asKeyValueRange()) {
        const Setting shared = comparison.project.assumptions.value(key);
        if (!key.startsWith(u"site.") || !isSet(shared) || shared == own || comparison.whatIf.shared.contains(key))
            continue;
        const Parameter parameter = assumptionWithKey(key)->parameter;
        limits.push_back(Text::tr("“%1” is %2 for %3, but %4 for the site.")
                             .arg(parameter.label)
                             .arg(parameter.amountOf(own, comparison.project.currency))
                             .arg(entry.name())
                             .arg(parameter.amountOf(shared, comparison.project.currency)));
    }
    return Text::joined(limits, " ");
}

Text whatIsUnlike(const Ranking& comparison) {
    const Contender& first = comparison.leader();
    const bool byTotal = comparison.criterion == Criterion::Tco || comparison.criterion == Criterion::Cash;
    for (const Contender& entry : comparison.entries) {
        if (entry.cost().horizon != first.cost().horizon) {
            return Text::tr("%1 is counted over %2 months and %3 over %4, so their totals do not compare.")
                .arg(first.name())
                .arg(first.cost().horizon)
                .arg(entry.name())
                .arg(entry.cost().horizon);
        }
        if (byTotal && entry.standing != Standing::Empty &&
            entry.cost().meanAccelerators.number() != first.cost().meanAccelerators.number()) {
            return Text::tr("%1 has %2 accelerators and %3 has %4, which a total does not weigh.")
                .arg(first.name())
                .arg(first.cost().meanAccelerators->amount)
                .arg(entry.name())
                .arg(entry.cost().meanAccelerators->amount);
        }
    }
    return {};
}

} // namespace

bool onlyNeedsReracking(const Contender& entry) {
    const auto isRerack = [](const Fix& fix) { return std::holds_alternative<Rerack>(fix); };
    return entry.standing == Standing::Infeasible &&
           std::ranges::all_of(entry.results->findings, [&](const Finding& finding) {
               return !finding.isOpenError() || std::ranges::any_of(finding.fixes, isRerack);
           });
}

Verdict verdictOf(const Ranking& comparison) {
    Verdict verdict{.lead = leadOf(comparison)};
    const Contender& first = comparison.leader();
    verdict.ties = tiesIn(comparison, verdict.lead);
    verdict.tie = !verdict.ties.isEmpty();
    verdict.headline = headlineOf(comparison, verdict);
    if (verdict.tie)
        verdict.findings.append({"compare.tie", Severity::Note, tying(first, *closestRival(comparison, verdict))});

    const auto remark = [&](const Text& text, const char* code = nullptr) {
        if (text.isEmpty()) return;
        verdict.remarks.push_back(text);
        if (code) verdict.findings.append({code, Severity::Warning, text});
    };
    if (first.standing != Standing::Sound) remark(whyPassedOver(first), "compare.leader-unsound");
    // What undoes the headline belongs in it, not in the small print.
    const auto qualify = [&](const Text& text) { verdict.headline = Text::joined({verdict.headline, text}, " "); };
    if (const Text unlike = whatIsUnlike(comparison); !unlike.isEmpty()) {
        const auto differs = [&](const Contender& entry) { return entry.cost().horizon != first.cost().horizon; };
        if (std::ranges::any_of(comparison.entries, differs)) verdict.headline = Text::tr("No winner can be named.");
        qualify(unlike);
        verdict.findings.append({"compare.unlike", Severity::Warning, unlike});
    }
    if (const Text own = ownSiteLimits(comparison, first); !own.isEmpty() && comparison.entries.size() > 1) {
        qualify(own);
        verdict.findings.append({"compare.own-site", Severity::Warning, own});
    }
    for (const Contender& entry : comparison.entries) {
        for (const Finding& finding : entry.results->findings) {
            if (finding.code == u"rent.term-beyond-horizon" && &entry == &first && comparison.entries.size() > 1)
                qualify(finding.message);
            if (finding.code == u"cost.no-exchange-rate" && entry.standing == Standing::Infeasible)
                remark(Text::tr("The figures of %1 lack an exchange rate.").arg(entry.name()));
        }
    }
    remark(whatWouldTurnIt(comparison, verdict));
    const auto afterTheFirst = std::ssize(verdict.remarks);
    for (const Contender* entry : {&first, verdict.tie ? closestRival(comparison, verdict) : nullptr}) {
        if (entry && comparison.entries.size() > 1 && entry->cost().missing.number() > 0.0)
            remark(Text::tr("This counts %1 missing from the quote of %2.")
                       .arg(entry->cost().missing->amount)
                       .arg(entry->name()));
    }
    // Against renting, the whole lead may be resale value, which no quote states.
    if (comparison.criterion != Criterion::Cash && first.cost().residual.number() > 0.0 &&
        std::ranges::any_of(comparison.entries, &Contender::isRented))
        remark(Text::tr("The TCO of %1 counts on %2 of resale value.")
                   .arg(first.name())
                   .arg(first.cost().residual->amount));
    remark(otherWinners(comparison, verdict));
    for (const Contender& entry : comparison.entries.mid(1)) {
        if (entry.standing == Standing::Sound) continue;
        const bool cheaper = entry.standing == Standing::Infeasible && !entry.score->marks.incomplete() &&
                             valueOf(entry.score) < valueOf(first.score);
        const Amount less = cheaper ? percent(1 - valueOf(entry.score / first.score)) : Amount();
        const Text saving = comparison.criterion == Criterion::Work
                                ? Text::tr("The same work would cost %1 less there.").arg(less)
                                : Text::tr("By this criterion it would cost %1 less.").arg(less);
        remark(Text::joined(
            {whyPassedOver(entry),
             onlyNeedsReracking(entry) ? Text::tr("A re-rack would mend that, if the site has room.") : Text(),
             cheaper ? saving : Text()},
            " "));
        // One click could make it the winner.
        if (cheaper && onlyNeedsReracking(entry))
            std::rotate(verdict.remarks.begin() + afterTheFirst, verdict.remarks.end() - 1, verdict.remarks.end());
    }
    return verdict;
}

} // namespace rr
