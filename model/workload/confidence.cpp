#include "model/workload/confidence.h"

#include "model/workload/pilotrecord.h"
#include "model/workload/serving.h"
#include "model/workload/training.h"

#include <numeric>

namespace rr {

namespace {

/// A pilot further than this factor from its prediction probably ran with other settings.
constexpr double plausibleCorrection = 2;

/// The tokens a second of one accelerator that multiplies at its dense peak and does nothing else. NaN if unknown.
double tokensAtPeak(const Workload& workload, const Cluster& cluster) {
    const auto peakIn = [&](NumberFormat format) { return valueOf(cluster.accelerator.figure(rateFieldOf(format))); };
    if (workload.kind == WorkloadKind::Training) {
        const Result<TrainingJob> job = trainingJobOf(workload, cluster);
        return job ? peakIn(job->arithmetic) / TrainingTerms<double>(*job).flopsPerToken : std::nan("");
    }
    // Prompts are left out, since an engine may have them cached.
    const Result<ServingJob> job = servingJobOf(workload, cluster);
    return job ? peakIn(job->arithmetic) / (2 * sizesOf<double>(job->shape).active) : std::nan("");
}

} // namespace

std::optional<Cluster> pilotClusterOf(const Workload& workload, const Cluster& cluster) {
    const SettingsReader settings(workloadParameters(workload.kind), workload.settings);
    if (!settings.number("pilot_tokens_per_s") || settings.word("pilot_accelerator") != cluster.accelerator.id.value)
        return std::nullopt;
    if (!changedSincePilot(workload).empty() ||
        *settings.number("pilot_tokens_per_s") > tokensAtPeak(workload, cluster))
        return std::nullopt;
    const int count = settings.whole("pilot_accelerators");
    Cluster pilot = cluster;
    pilot.acceleratorsPerNode =
        count <= cluster.acceleratorsPerNode ? count : std::gcd(count, cluster.acceleratorsPerNode);
    pilot.nodes = count / pilot.acceleratorsPerNode;
    return pilot;
}

Text describeConfidence(const JobAnswer& answer) {
    const Figure basis = answer.figure("speed.basis");
    const Figure& speed = answer.throughput;
    if (!speed.isKnown()) return {};
    const Text range = speed->range ? Text::tr("%1: %2 to %3 in four cases of five.")
                                          .arg(basis->amount)
                                          .arg(Amount{speed->range->low, speed->amount.unit})
                                          .arg(Amount{speed->range->high, speed->amount.unit})
                                    : Text::tr("%1.").arg(basis->amount);
    return Text::joined({range, basis->note}, " ");
}

Confidence::Confidence(const JobQuestion& question, const Fit& fit, const QString& software,
                       const std::optional<Pilot>& pilot, std::vector<Text> untested)
    : m_question(question), m_refitted(fit.isOwn), m_pilot(pilot), m_untested(std::move(untested)) {
    // A pilot is compared with a fabric that blocks nothing, so what the spines take off is a prediction.
    const auto slows = [](const Figure& load) { return valueOf(load) > 1 + 1e-9; };
    if (m_pilot && std::ranges::any_of(question.conditions.spineLoad, slows)) m_pilot->isSameRun = false;
    const Part& accelerator = question.cluster.accelerator;
    if (!fitCovers(fit.kind, software)) m_untested.insert(m_untested.begin(), Text::tr("this software"));
    if (!fitCovers(fit.kind, accelerator.id.value))
        m_untested.insert(m_untested.begin(), Text::plain(accelerator.name));
}

Figure Confidence::basis() const {
    Name name{"predicted", Text::tr("Predicted")};
    Text why = Text::tr("formulas fitted to published runs");
    if (m_pilot && m_pilot->isSameRun) {
        name = {"measured", Text::tr("Measured")};
        why = Text::tr("your pilot");
    } else if (m_pilot || m_refitted) {
        name = {"calibrated", Text::tr("Calibrated")};
        why = m_pilot ? Text::tr("the prediction, scaled to agree with your pilot")
                      : Text::tr("formulas refitted to your own runs");
    }
    const Text wider = m_untested.empty() || m_pilot
                           ? Text()
                           : Text::tr("The runs behind the fit say little about %1, so the range is wider.")
                                 .arg(Text::joined(m_untested));
    return Figure::leaf(Text::tr("Speed is"), {name}, {Source::Kind::Equation, why}).noted(wider).keyed("speed.basis");
}

Figure Confidence::ranged(const Figure& speed, const char* quantity) const {
    // A pilot measures throughput, which says little about the first token.
    const bool piloted = m_pilot && QLatin1String(quantity) != "ttft_ms";
    if (!speed.isKnown() || (piloted && m_pilot->isSameRun)) return speed;
    const double width = piloted ? 0.5 : m_untested.empty() ? 1 : 2;
    const Range factors = validatedRange(m_question.workload.kind, quantity);
    return speed.ranged(
        {valueOf(speed) * std::pow(factors.low, width), valueOf(speed) * std::pow(factors.high, width)});
}

QList<Finding> Confidence::findings() const {
    const SettingsReader settings(workloadParameters(m_question.workload.kind), m_question.workload.settings);
    if (!settings.number("pilot_tokens_per_s")) return {};
    if (settings.word("pilot_accelerator").isEmpty()) {
        return {m_question.finding("pilot.unused", Severity::Warning,
                                   Text::tr("Say which accelerator the pilot ran on. Until then it is not used."))};
    }
    if (const std::vector<Text> changed = changedSincePilot(m_question.workload); !changed.empty()) {
        return {m_question.finding(
            "pilot.stale", Severity::Warning,
            Text::tr(
                "The pilot is not used, since these have changed since it was entered: %1. Change them back, or clear the pilot’s throughput and enter one measured with these settings.")
                .arg(Text::joined(changed)))};
    }
    const double measured = *settings.number("pilot_tokens_per_s");
    if (const double most = tokensAtPeak(m_question.workload, m_question.cluster);
        measured > most && settings.word("pilot_accelerator") == m_question.cluster.accelerator.id.value) {
        return {m_question.finding(
            "pilot.implausible", Severity::Error,
            Text::tr(
                "The pilot is not used: it claims %1 an accelerator, and the hardware’s peak allows %2. Check that it is the throughput of one accelerator, not of all.")
                .arg(Amount{measured, Measure::TokensPerSecond})
                .arg(Amount{most, Measure::TokensPerSecond}))};
    }
    if (!m_pilot) {
        if (!pilotClusterOf(m_question.workload, m_question.cluster)) return {};
        return {m_question.finding(
            "pilot.unused", Severity::Warning,
            Text::tr("The pilot is not used, since these settings have no layout that fits its accelerators."))};
    }
    if (std::abs(std::log(m_pilot->measured / m_pilot->predicted)) <= std::log(plausibleCorrection)) return {};
    return {m_question.finding(
        "pilot.implausible", Severity::Warning,
        Text::tr(
            "The pilot measured %1 an accelerator where %2 were predicted. Check that it ran with this model and these settings.")
            .arg(Amount{m_pilot->measured, Measure::TokensPerSecond})
            .arg(Amount{m_pilot->predicted, Measure::TokensPerSecond}))};
}

} // namespace rr
