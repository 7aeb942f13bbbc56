#include "model/decide/comparison.h"

#include "model/decide/offer.h"
#include "model/plan/costassumptions.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

/// What a quote lacks depends on the room and the wiring, and its price on the rates and on a few assumed costs.
bool movesGaps(const QString& key) {
    static const QStringList pricing{assume::retrofitPrice,     assume::installationShare, assume::freightShare,
                                     assume::supportShare,      assume::warranty,          assume::nodeLicence,
                                     assume::acceleratorLicence};
    const Result<Assumption> assumption = assumptionWithKey(key);
    if (!assumption || key.startsWith("fx.") || pricing.contains(key)) return true;
    return assumption->group != Assumption::Group::Cost && assumption->group != Assumption::Group::Rent &&
           key != assume::utilization && key != assume::pue && key != assume::averagePowerShare;
}

QString rankingWord(const Ranking& comparison, const char* key) {
    const Setting setting = comparison.whatIf.shared.value(key, comparison.project.assumptions.value(key));
    const auto* word = std::get_if<QString>(&setting);
    return word ? *word : QString();
}

WorkloadId comparedWorkload(const Ranking& comparison) {
    const QMap<WorkloadId, Workload>& workloads = comparison.project.workloads;
    const auto named = std::ranges::find(workloads, rankingWord(comparison, assume::rankedWorkload), &Workload::name);
    if (named != workloads.cend()) return named.key();
    return workloads.isEmpty() ? WorkloadId() : workloads.firstKey();
}

const char* workKey(WorkloadKind kind) {
    if (kind == WorkloadKind::Training) return "train.cost";
    return kind == WorkloadKind::Serving ? "serve.cost_per_million_tokens" : "general.cost_per_thousand_steps";
}

Figure workCostIn(const Results& results, const Ranking& comparison) {
    const Unit money{Measure::Money, results.project.currency};
    const JobResult* job = results.jobOf(comparison.workload);
    if (!job || job->answer.fits.truth() == false) {
        return Figure()
            .named(comparison.workLabel(), money)
            .noted(Text::tr("The workload does not run in this scenario."));
    }
    const Figure predicted = job->answer.figure(workKey(job->workload.kind));
    const Figure factor = results.assumptions().figure(assume::throughputFactor);
    const double speed = valueOf(factor);
    const Figure work = (speed == 1 ? predicted : predicted / factor).named(comparison.workLabel(), money);
    const std::optional<Range>& range = predicted->range;
    return range ? work.ranged({range->low / speed, range->high / speed}) : work;
}

Figure scoreOf(const Contender& entry, Criterion criterion) {
    switch (criterion) {
    case Criterion::Work: return entry.work;
    case Criterion::Cash: return entry.cost().cash;
    case Criterion::AcceleratorHour: return entry.cost().perAcceleratorHour;
    case Criterion::Tco: break;
    }
    return entry.cost().tco;
}

/// A plan that only lacks a price is still behind one that has them all, however cheap it looks.
Standing standingOf(const Contender& entry, bool anyComputes) {
    if (anyComputes && entry.results->accelerators.number() == 0.0 && entry.results->jobs.isEmpty())
        return Standing::Empty;
    if (!entry.results->isFeasible()) return Standing::Infeasible;
    return !entry.score.isKnown() || entry.cost().tco->marks.incomplete() ? Standing::Incomplete : Standing::Sound;
}

void rankEntries(Ranking& comparison) {
    const bool anyComputes = std::ranges::any_of(
        comparison.entries, [](const Contender& entry) { return entry.results->accelerators.number() != 0.0; });
    for (Contender& entry : comparison.entries) {
        entry.score = scoreOf(entry, comparison.criterion);
        entry.standing = standingOf(entry, anyComputes);
    }
    std::ranges::stable_sort(comparison.entries, {}, [](const Contender& entry) {
        constexpr double last = std::numeric_limits<double>::infinity();
        return std::tuple(entry.standing, entry.cost().tco->marks.incomplete(), entry.score.number().value_or(last),
                          entry.cost().tco.number().value_or(last));
    });
}

} // namespace

template <> const QList<Name>& namesOf<Criterion>() {
    static const QList<Name> names = assumptionWithKey(assume::rankBy)->parameter.choices;
    return names;
}

const Contender* Ranking::runnerUp() const {
    const bool rival = entries.size() > 1 && entries[1].standing != Standing::Empty && entries[1].score.isKnown();
    return rival && leader().score.isKnown() ? &entries[1] : nullptr;
}

const Contender* Ranking::find(ScenarioId id) const {
    const auto found = std::ranges::find(entries, id, &Contender::id);
    return found == entries.end() ? nullptr : &*found;
}

QList<const Contender*> Ranking::inProjectOrder() const {
    QList<const Contender*> ordered;
    for (const Contender& entry : entries) ordered.append(&entry);
    std::ranges::sort(ordered, {}, &Contender::id);
    return ordered;
}

Text Ranking::workLabel() const {
    const auto found = project.workloads.constFind(workload);
    if (found == project.workloads.cend()) return Text::tr("Cost of a unit of work");
    if (found->kind == WorkloadKind::Training) return Text::tr("Cost of one training run");
    return found->kind == WorkloadKind::Serving ? Text::tr("Cost of a million tokens")
                                                : Text::tr("Cost of a thousand steps");
}

Text Ranking::criterionLabel() const {
    return criterion == Criterion::Work ? workLabel() : nameOf(criterion).label;
}

const Project& Comparer::repriced(const Project& project, const WhatIf& whatIf) {
    WhatIf moving;
    for (const Lever& lever : whatIf.levers()) {
        if (!movesGaps(lever.key)) continue;
        (lever.scenario ? moving.own[lever.scenario] : moving.shared).insert(lever.key, whatIf.at(lever));
    }
    if (m_gaps.whatIf != moving || m_gaps.before != project)
        m_gaps = {project, moving,
                  moving.isEmpty() ? project : withGapsPriced(project, m_catalog, moving.shared, moving.own)};
    return m_gaps.after;
}

void Comparer::evaluateInto(Ranking& comparison, const QList<ScenarioId>& scenarios) {
    const Project& project = repriced(comparison.project, comparison.whatIf);
    for (const ScenarioId id : scenarios) {
        Memory& memory = m_memory[id];
        const Settings settings = comparison.whatIf.of(id);
        if (!memory.latest || memory.latest->whatIf != settings || memory.latest->project != project)
            memory.latest = std::make_shared<const Results>(evaluate(project, id, settings, &memory.stages));
        comparison.entries.append({memory.latest, workCostIn(*memory.latest, comparison)});
    }
}

Ranking Comparer::compare(const Project& project, const WhatIf& whatIf) {
    std::erase_if(m_memory, [&](const auto& known) { return !project.scenarios.contains(known.first); });
    Ranking comparison{project, whatIf};
    comparison.workload = comparedWorkload(comparison);
    evaluateInto(comparison, project.scenarios.keys());
    const bool workIsPriced =
        std::ranges::any_of(comparison.entries, [](const Contender& entry) { return entry.work.isKnown(); });
    const Criterion wanted = enumWithId<Criterion>(rankingWord(comparison, assume::rankBy)).value_or(Criterion::Work);
    comparison.criterion = wanted == Criterion::Work && !workIsPriced ? Criterion::Tco : wanted;
    rankEntries(comparison);
    return comparison;
}

Ranking Comparer::vary(const Ranking& base, const WhatIf& whatIf, const QList<ScenarioId>& scenarios) {
    Ranking comparison{base.project, whatIf, base.criterion, base.workload};
    QList<ScenarioId> ordered = scenarios;
    std::ranges::sort(ordered);
    evaluateInto(comparison, ordered);
    rankEntries(comparison);
    return comparison;
}

Ranking compare(const Project& project, const WhatIf& whatIf) {
    return Comparer().compare(project, whatIf);
}

} // namespace rr
