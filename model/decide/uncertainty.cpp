#include "model/decide/uncertainty.h"

#include "model/decide/tape.h"
#include "model/plan/costassumptions.h"

#include <Eigen/Core>

namespace rr {

namespace {

using Samples = Eigen::Map<Eigen::ArrayXf>;

/// The entry's score as a derivation to sample. The speed enters as one input with its measured error, which
/// scenarios on the same accelerator share.
Figure sampledScore(const Ranking& comparison, const Contender& entry) {
    if (comparison.criterion != Criterion::Work) return entry.score;
    const Figure& hourly =
        entry.cost().perAcceleratorHour.isKnown() ? entry.cost().perAcceleratorHour : entry.cost().tco;
    const Figure work = valueOf(hourly) == 0 ? Figure(0) : hourly * (valueOf(entry.score) / valueOf(hourly));
    const std::optional<Range> error = speedErrorOf(comparison, entry);
    if (!error) return work;
    const QString key =
        QStringLiteral("%1%2 %3")
            .arg(Tape::measuredPrefix, entry.results->jobOf(comparison.workload)->cluster.accelerator.id.value)
            .arg(error->low, 0, 'f', 3);
    return work / Figure(1).keyed(key).ranged(*error);
}

Tape tapeOf(const Ranking& comparison, const QList<const Contender*>& entries) {
    QList<Figure> scores;
    for (const Contender* entry : entries) scores.append(sampledScore(comparison, *entry));
    return {scores, valueOf(comparison.leader().results->assumptions().figure(assume::estimateSpread))};
}

/// SplitMix64: the same numbers on every platform, unlike the standard library's distributions.
class Uniforms {
public:
    explicit Uniforms(quint64 seed) : m_state(seed) {}

    /// Two independent values for each place, strictly between 0 and 1.
    void fill(float* first, float* second, qsizetype count) {
        constexpr float step = 1.0F / (1U << 23U);
        for (qsizetype index = 0; index < count; ++index) {
            quint64 bits = m_state += 0x9E3779B97F4A7C15ULL;
            bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
            bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
            bits ^= bits >> 31U;
            first[index] = (static_cast<float>(static_cast<int>(bits >> 41U)) + 0.5F) * step;
            second[index] = (static_cast<float>(static_cast<int>(bits & 0x7FFFFFU)) + 0.5F) * step;
        }
    }

private:
    quint64 m_state;
};

void shapeSamples(const Tape::Input& input, Samples u, Samples v) {
    const double value = valueOf(input.figure);
    const auto [low, high] = input.range;
    if (input.measured) {
        // Log-logistic on each side, with the range's ends as its 10th and 90th percentiles.
        v = (u / (1 - u)).log() / std::log(9.0F);
        u = static_cast<float>(value) * (v.max(0) * static_cast<float>(std::log(high / value)) +
                                         v.min(0) * static_cast<float>(std::log(value / low)))
                                            .exp();
        return;
    }
    // This mix of the smaller and the larger of two uniform values is triangular, with its peak at `value`.
    u = static_cast<float>(low) + static_cast<float>(high - value) * u.min(v) +
        static_cast<float>(value - low) * u.max(v);
}

Odds percentilesOf(ScenarioId scenario, QList<float> values) {
    const auto at = [&](double share) -> double {
        const auto nth = values.begin() + static_cast<qsizetype>(share * static_cast<double>(values.size() - 1));
        std::nth_element(values.begin(), nth, values.end());
        return *nth;
    };
    return {scenario, at(0.1), at(0.5), at(0.9)};
}

} // namespace

std::optional<Range> speedErrorOf(const Ranking& comparison, const Contender& entry) {
    const JobResult* job = entry.results->jobOf(comparison.workload);
    if (!job || !entry.work.isKnown()) return std::nullopt;
    const Figure& speed = job->answer.throughput;
    if (!speed->range || speed->range->low <= 0) return std::nullopt;
    return Range{speed->range->low / valueOf(speed), speed->range->high / valueOf(speed)};
}

std::optional<Lead> leadOf(const Ranking& comparison) {
    const Contender* second = comparison.runnerUp();
    if (!second || valueOf(second->score) <= 0) return std::nullopt;
    return leadOver(comparison, *second);
}

Lead leadOver(const Ranking& comparison, const Contender& rival) {
    Lead lead{1 - valueOf(comparison.leader().score) / valueOf(rival.score)};
    const Tape tape = tapeOf(comparison, {&comparison.leader(), &rival});
    const QList<Tape::Input>& inputs = tape.inputs();

    // Sample 0 has every input as planned; then each in turn goes to its low and its high end.
    QList<qsizetype> next(inputs.size(), 0);
    const QList<QList<float>> scores =
        tape.run(1 + 2 * inputs.size(), [&](qsizetype input, float* values, qsizetype count) {
            for (qsizetype index = 0; index < count; ++index) {
                const qsizetype place = next[input]++ - 2 * input;
                const Tape::Input& each = inputs[input];
                values[index] = static_cast<float>(place == 1   ? each.range.low
                                                   : place == 2 ? each.range.high
                                                                : valueOf(each.figure));
            }
        });
    const auto changeAt = [&](qsizetype sample) -> double {
        return scores[0][0] / scores[1][0] - scores[0][sample] / scores[1][sample];
    };
    lead.byPrices = {lead.share, lead.share};
    for (qsizetype input = 0; input < inputs.size(); ++input) {
        const Figure& figure = inputs[input].figure;
        // Assumptions are the buyer's to choose, and no error of the model's.
        const bool isPrice = figure->amount.unit.isMoney() && figure->key.isEmpty();
        if (!isPrice && !inputs[input].measured) continue;
        const auto [worst, best] = std::minmax({changeAt(2 * input + 1), changeAt(2 * input + 2), 0.0});
        lead.error = std::hypot(lead.error, lead.share >= 0 ? worst : best);
        if (isPrice) lead.byPrices = {lead.byPrices.low + worst, lead.byPrices.high + best};
    }
    return lead;
}

QList<Odds> oddsOf(const Ranking& comparison, int samples, quint64 seed, const Proceed& proceed) {
    QList<const Contender*> entries = comparison.inProjectOrder();
    entries.removeIf(
        [](const Contender* entry) { return !entry->score.isKnown() || entry->standing == Standing::Empty; });
    if (entries.isEmpty() || samples < 1) return {};
    const Tape tape = tapeOf(comparison, entries);
    Uniforms uniforms(seed);
    std::vector<float> spare;
    const auto draw = [&](qsizetype input, float* values, qsizetype count) {
        spare.resize(count);
        uniforms.fill(values, spare.data(), count);
        shapeSamples(tape.inputs()[input], {values, count}, {spare.data(), count});
    };
    const QList<QList<float>> costs = tape.run(samples, draw, proceed);
    if (costs.isEmpty()) return {};

    const auto column = [&](qsizetype index) {
        return Eigen::Map<const Eigen::ArrayXf>(costs[index].constData(), samples);
    };
    QList<Odds> odds;
    QList<qsizetype> rivals;
    Eigen::ArrayXf least = Eigen::ArrayXf::Constant(samples, std::numeric_limits<float>::infinity());
    for (qsizetype index = 0; index < entries.size(); ++index) {
        odds.append(percentilesOf(entries[index]->id(), costs[index]));
        if (entries[index]->standing != comparison.leader().standing) continue;
        rivals.append(index);
        least = least.min(column(index));
    }
    // Scenarios that cost the same share the win.
    Eigen::ArrayXf winners = Eigen::ArrayXf::Zero(samples);
    for (const qsizetype index : rivals) winners += (column(index) == least).cast<float>();
    for (const qsizetype index : rivals)
        odds[index].chanceOfCheapest = ((column(index) == least).cast<float>() / winners.max(1)).cast<double>().mean();
    return odds;
}

} // namespace rr
