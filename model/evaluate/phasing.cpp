#include "model/evaluate/phasing.h"

#include "model/evaluate/jobs.h"
#include "model/evaluate/pools.h"
#include "model/plan/phases.h"
#include "model/plan/siteassumptions.h"
#include "model/workload/workcost.h"

namespace rr {

namespace {

bool doesWork(const JobResult* job) {
    return job && job->plan.nodesUsed > 0 && job->answer.fits.truth() != false;
}

/// What an accelerator-hour of a job's pool costs, against the average of all that serve with it.
std::optional<Figure> weightOfPool(const Results& alone, const JobResult& job) {
    const double weight = valueOf(hourlyCostOf(alone, job.pool)) / valueOf(alone.cost.perAcceleratorHour);
    if (!std::isfinite(weight) || weight <= 0 || weight == 1) return std::nullopt;
    return Figure::counted(Text::tr("Price of these accelerators against the average"), weight, Measure::Share);
}

void repriceWork(JobResult& job, const Figure& hourly, Currency currency, const Text& note) {
    for (const Figure& price : costOfWork(job.workload.kind, job.answer, hourly, currency)) {
        const auto old =
            std::ranges::find(job.answer.figures, price->key, [](const Figure& each) { return each->key; });
        if (old != job.answer.figures.end()) *old = price.noted(note);
    }
}

/// The accelerators of a job's pool, where the phase has other pools and none of them runs anything.
std::optional<Figure> ifOtherPoolsIdle(const Results& phase, const JobResult& job) {
    double accelerators = 0;
    for (const JobResult& each : phase.jobs) {
        if (each.pool.id != job.pool.id) return std::nullopt;
        accelerators += each.cluster.nodes * each.cluster.acceleratorsPerNode;
    }
    if (poolsOf(phase.scenario()).size() < 2) return std::nullopt;
    return Figure::counted(Text::tr("Accelerators of the pool that works"), accelerators);
}

} // namespace

qsizetype headlinePhaseOf(const QList<Phase>& phases, int horizon) {
    qsizetype best = 0;
    const auto rank = [&](qsizetype index) {
        const Results& results = *phases[index].results;
        return std::tuple(!results.jobs.isEmpty(), results.facility.power.peak.number(), results.accelerators.number());
    };
    for (qsizetype index = 0; index < phases.size() && phases[index].period.first <= horizon; ++index) {
        const JobResult* job = phases[index].results->headline();
        if (job && job->answer.fits.truth() == false) return index;
        if (rank(index) >= rank(best)) best = index;
    }
    return best;
}

QList<Finding> findingsOfPhases(const QList<Phase>& phases, int horizon) {
    QList<std::pair<Finding, Period>> runs;
    QHash<QString, qsizetype> latestRun;
    const bool computes =
        std::ranges::any_of(phases, [](const Phase& phase) { return !phase.results->jobs.isEmpty(); });
    for (const Phase& phase : phases) {
        QList<Finding> own = phase.results->findings;
        if (computes && phase.results->jobs.isEmpty() && phase.results->scenario().racks.isEmpty())
            own.append({.code = "phase.nothing-in-service", .message = Text::tr("Nothing runs the workloads.")});
        if (phase.period.first > horizon) {
            own.append(
                {.code = "phase.beyond-horizon",
                 .severity = Severity::Note,
                 .message = Text::tr("This is after the horizon of %n month(s), so it is checked but not costed.",
                                     nullptr, horizon)});
        }
        for (const Finding& finding : std::as_const(own)) {
            const QString identity =
                finding.code + u'\n' + finding.subject + u'\n' + finding.message.toString(QLocale::c());
            const qsizetype run = latestRun.value(identity, -1);
            if (run >= 0 && runs[run].second.last == phase.period.first - 1) {
                runs[run].second.last = phase.period.last;
            } else {
                latestRun.insert(identity, runs.size());
                runs.append({finding, phase.period});
            }
        }
    }
    QList<Finding> findings;
    for (const auto& [finding, months] : std::as_const(runs)) {
        findings.append(finding);
        if (months != Period{1, phases.last().period.last})
            findings.last().message = Text::tr("In %1: %2").arg(describeMonths(months)).arg(finding.message);
    }
    return findings;
}

void priceWorkInPhase(QList<JobResult>& jobs, const Results& alone, const Cost& whole) {
    for (JobResult& job : jobs) {
        const std::optional<Figure> weight = weightOfPool(alone, job);
        repriceWork(job, weight ? whole.perAcceleratorHour * *weight : whole.perAcceleratorHour, alone.project.currency,
                    Text::tr("At this phase’s speed, and the average cost of an hour over all phases."));
    }
}

void priceWorkOverPhases(Results& whole) {
    const Figure utilization = whole.assumptions().figure(assume::utilization);
    for (JobResult& job : whole.jobs) {
        if (!doesWork(&job)) continue;
        const Figure usual = hoursForAUnitOfWork(job.workload.kind, job.answer);
        std::vector<Figure> terms;
        for (const auto& [period, alone] : std::as_const(whole.phases)) {
            const JobResult* then = alone->jobOf(job.workload.id);
            const Period paid{period.first, std::min(*period.last, whole.cost.horizon)};
            if (!doesWork(then) || paid.last < paid.first) continue;
            const Figure speed = (usual / hoursForAUnitOfWork(job.workload.kind, then->answer))
                                     .named(Text::tr("Speed of an accelerator against the headline"), Measure::Share);
            const std::optional<Figure> busy = ifOtherPoolsIdle(*alone, *then);
            Figure hours = busy.value_or(alone->accelerators) *
                           Figure::counted(Text::tr("Months"), *paid.last - paid.first + 1) * hoursPerMonth *
                           utilization * speed;
            if (const std::optional<Figure> weight = weightOfPool(*alone, *then); weight && !busy)
                hours = hours / *weight;
            terms.push_back(hours.named(Text::tr("In %1").arg(describeMonths(paid)), Measure::Hours));
        }
        const Text label = Text::tr("Used accelerator-hours, at the headline speed");
        // A phase whose speed is unknown must not count as doing no work.
        const Figure hours = std::ranges::all_of(terms, &Figure::isKnown) ? total(terms, label, Measure::Hours)
                                                                          : Figure().named(label, Measure::Hours);
        repriceWork(
            job,
            (whole.cost.tco / hours).named(Text::tr("TCO of such an hour"), whole.cost.perAcceleratorHour->amount.unit),
            whole.project.currency, Text::tr("The average over the work of all phases."));
    }
}

void takeWorstFigures(Results& whole) {
    static const QStringList bounded{
        "accelerators",    "racks",       "fabric.oversubscription", "power.it_peak",      "power.facility_peak",
        "power.rack_amps", "cooling.to_", "cooling.airflow",         "cooling.water_flow", "space."};
    const Phase& headline = whole.phases[whole.headlinePhase];
    for (Figure& figure : whole.figures) {
        const QString key = figure->key;
        if (std::ranges::none_of(bounded, [&](const QString& start) { return key.startsWith(start); })) continue;
        const Phase* worst = &headline;
        figure = headline.results->figure(key);
        QStringList blame;
        for (const Phase& phase : std::as_const(whole.phases)) {
            const Figure then = phase.results->figure(key);
            blame += then->marks.blame;
            if (then.number() > figure.number()) std::tie(figure, worst) = std::pair(then, &phase);
        }
        // A phase that lacks a value might be the worst.
        Step step = figure.step();
        step.marks.add({false, blame});
        if (figure.isKnown())
            step.note = Text::joined(
                {Text::tr("The most of any phase: %1.").arg(describeMonths(worst->period)), step.note}, " ");
        figure = Figure(step);
    }
}

} // namespace rr
