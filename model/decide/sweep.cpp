#include "model/decide/sweep.h"

#include "model/plan/costassumptions.h"
#include "model/plan/siteassumptions.h"

#include <numeric>

namespace rr {

namespace {

/// A price cannot make a scenario feasible or complete, so only the leader's equals can overtake it.
QList<ScenarioId> contendersUnder(const Ranking& base, const QString& key) {
    const Result<Assumption> assumption = assumptionWithKey(key);
    const bool onlyMoney =
        assumption && !key.startsWith("fx.") &&
        (assumption->group == Assumption::Group::Cost || assumption->group == Assumption::Group::Rent ||
         key == assume::utilization || key == assume::pue);
    QList<ScenarioId> ids;
    for (const Contender& entry : base.entries) {
        if (!onlyMoney || entry.standing == base.leader().standing) ids.append(entry.id());
    }
    return ids;
}

struct Probe {
    double value;
    Ranking comparison;

    ScenarioId winner() const { return comparison.leader().id(); }
};

/// Where between two probes their winners' costs meet, if both differ only in cost; else the middle.
double guessBetween(const Probe& low, const Probe& high) {
    const auto gap = [&](const Probe& at) {
        const Contender* first = at.comparison.find(low.winner());
        const Contender* second = at.comparison.find(high.winner());
        return first->standing == second->standing ? valueOf(second->score) / valueOf(first->score) - 1 : std::nan("");
    };
    const double share = gap(low) / (gap(low) - gap(high));
    // Staying off the ends keeps a curved gap from pinning one of them.
    return std::lerp(low.value, high.value, std::isfinite(share) ? std::clamp(share, 0.02, 0.98) : 0.5);
}

bool isDeadHeat(const Ranking& comparison) {
    const Contender* second = comparison.runnerUp();
    constexpr double closeEnough = 1e-7;
    return second && second->standing == comparison.leader().standing &&
           std::abs(valueOf(second->score) / valueOf(comparison.leader().score) - 1) < closeEnough;
}

/// Narrows down the first change of winner above `low`, and returns the probe just past it.
template <class ProbeAt> Probe narrowDown(Probe low, Probe high, bool whole, const ProbeAt& probeAt) {
    constexpr int mostSteps = 40;
    const double finest = whole ? 1 : (high.value - low.value) * 1e-6;
    for (int step = 0; step < mostSteps && high.value - low.value > finest && (whole || !isDeadHeat(high.comparison));
         ++step) {
        double guess = step % 4 == 3 ? std::midpoint(low.value, high.value) : guessBetween(low, high);
        if (whole) guess = std::clamp(std::round(guess), low.value + 1, high.value - 1);
        Probe middle = probeAt(guess);
        if (!whole && middle.winner() == low.winner() && isDeadHeat(middle.comparison) &&
            middle.comparison.runnerUp()->id() == high.winner()) {
            high.value = guess;
            return high;
        }
        (middle.winner() == low.winner() ? low : high) = std::move(middle);
    }
    return high;
}

struct SwingTrial {
    Lever lever;
    Range range;
};

std::optional<Range> plausibleRange(const Ranking& base, const QString& key) {
    const Assumption assumption = *assumptionWithKey(key);
    std::optional<double> value = valueInForce(*base.leader().results, key);
    if (!value) value = valueInForce(*base.runnerUp()->results, key);
    if (!value) return std::nullopt;
    const auto around = [&](double share) { return Range{*value * (1 - share), *value * (1 + share)}; };
    Range range = around(key.startsWith("fx.") ? 0.1 : 0.3);
    if (key == assume::resaleShare || key == assume::pue) {
        range = {*value - 0.2, *value + 0.2};
    } else if (key == assume::horizon) {
        range = around(0.5);
    } else if (assumption.uncertainty && assumption.uncertainty->low <= *value &&
               *value <= assumption.uncertainty->high) {
        range = *assumption.uncertainty;
    }
    const Parameter& parameter = assumption.parameter;
    if (parameter.type == Parameter::Type::Integer) range = {std::floor(range.low), std::ceil(range.high)};
    range = {std::max(range.low, parameter.allowed.low), std::min(range.high, parameter.allowed.high)};
    return range.low < range.high ? std::optional(range) : std::nullopt;
}

QList<SwingTrial> trialsFor(const Ranking& base) {
    QList<SwingTrial> trials;
    for (const Contender* entry : {&base.leader(), base.runnerUp()}) {
        const std::optional<Range> error = speedErrorOf(base, *entry);
        if (!error || base.criterion != Criterion::Work) continue;
        const double factor = valueInForce(*entry->results, assume::throughputFactor).value_or(1);
        trials.append({{assume::throughputFactor, entry->id()}, {factor * error->low, factor * error->high}});
    }
    // Resale stands for the hardware's life, and the rest change no score.
    const QStringList skipped{assume::throughputFactor, assume::hardwareLife, assume::estimateSpread,
                              assume::discountRate, assume::carbonIntensity};
    for (const QString& key : leverKeys(base.project)) {
        const Assumption::Group group = assumptionWithKey(key)->group;
        const bool priced = group == Assumption::Group::Cost || group == Assumption::Group::Rent ||
                            key == assume::utilization || key == assume::pue;
        if (!priced || skipped.contains(key)) continue;
        if (const std::optional<Range> range = plausibleRange(base, key)) trials.append({{key}, *range});
    }
    return trials;
}

} // namespace

QList<SwitchOver> switchOversOf(Comparer& comparer, const Ranking& base, const Lever& lever,
                                const QList<double>& values, const Proceed& proceed) {
    const QList<ScenarioId> contenders = contendersUnder(base, lever.key);
    if (contenders.size() < 2 || values.isEmpty()) return {};
    const bool whole = assumptionWithKey(lever.key)->parameter.type != Parameter::Type::Number;
    const auto probeAt = [&](double value) {
        return Probe{value, comparer.vary(base, base.whatIf.with(lever, value), contenders)};
    };
    QList<SwitchOver> found;
    Probe low = probeAt(values.first());
    for (qsizetype index = 1; index < values.size(); ++index) {
        if (proceed && !proceed(static_cast<double>(index) / static_cast<double>(values.size()))) return {};
        const Probe high = probeAt(values[index]);
        for (qsizetype turn = 0; turn < contenders.size() && low.winner() != high.winner(); ++turn) {
            Probe past = narrowDown(low, high, whole, probeAt);
            // With no cost at all, as at no use, the order means nothing.
            if (low.comparison.leader().score.isKnown()) found.append({lever, past.value, low.winner(), past.winner()});
            low = std::move(past);
        }
        low = high;
    }
    return found;
}

QList<SwitchOver> switchOversOf(Comparer& comparer, const Ranking& base, const Dial& dial, const Proceed& proceed) {
    constexpr int intervals = 6;
    QList<double> values;
    for (int index = 0; index <= intervals; ++index) {
        const double value = std::lerp(dial.range.low, dial.range.high, static_cast<double>(index) / intervals);
        values.append(dial.parameter.type == Parameter::Type::Integer ? std::round(value) : value);
    }
    return switchOversOf(comparer, base, dial.lever, values, proceed);
}

Result<Sweep> parseSweep(const QString& text) {
    const QStringList bounds = text.section(u'=', 1).split(u':');
    if (bounds.size() != 3 || std::ranges::any_of(bounds, [](const QString& each) { return each.trimmed().isEmpty(); }))
        return fail(Text::tr("A sweep is KEY=FROM:TO:STEP, not “%1”.").arg(text));
    Sweep sweep{text.section(u'=', 0, 0).trimmed()};
    const Result<Assumption> assumption = assumptionWithKey(sweep.key);
    if (!assumption) return fail(assumption.error());
    Parameter parameter = assumption->parameter;
    parameter.label = Text::plain(sweep.key);
    if (parameter.type == Parameter::Type::Choice || parameter.type == Parameter::Type::Words)
        return fail(Text::tr("%1 is not a number, so it cannot be swept.").arg(sweep.key));
    const Result<Setting> from = parameter.parse(bounds[0]);
    const Result<Setting> to = parameter.parse(bounds[1]);
    if (!from || !to) return fail((from ? to : from).error());

    const double first = std::get<double>(*from);
    const double span = std::get<double>(*to) - first;
    const double step = bounds[2].toDouble();
    if (!std::isfinite(step) || step == 0 || span * step < 0)
        return fail(Text::tr("The step must be a number that leads from %1 to %2, not “%3”.")
                        .arg(bounds[0])
                        .arg(bounds[1])
                        .arg(bounds[2]));
    const double steps = std::floor(span / step + 1e-9);
    if (steps >= mostSweepValues)
        return fail(Text::tr("A sweep has at most %1 values. Take a larger step.").arg(mostSweepValues));
    for (int index = 0; index <= steps; ++index) {
        // Twelve digits make 0.1 + 2 × 0.1 the 0.3 that was meant, and 0.3 − 3 × 0.1 nothing.
        const double exact = first + index * step;
        const double value =
            std::abs(exact) < std::abs(step) * 1e-9 && index > 0 ? 0 : QString::number(exact, 'g', 12).toDouble();
        if (const Result<Setting> valid = parameter.checked(value); !valid) return fail(valid.error());
        sweep.values.append(value);
    }
    return sweep;
}

QList<Swing> tornadoOf(Comparer& comparer, const Ranking& base, const Proceed& proceed) {
    const std::optional<Lead> lead = leadOf(base);
    if (!lead) return {};
    const QList<ScenarioId> pair{base.leader().id(), base.runnerUp()->id()};
    QList<Swing> swings{{Text::tr("Estimated prices"), lead->byPrices}};
    const QList<SwingTrial> trials = trialsFor(base);
    for (qsizetype index = 0; index < trials.size(); ++index) {
        if (proceed && !proceed(static_cast<double>(index) / static_cast<double>(trials.size()))) return {};
        const SwingTrial& trial = trials[index];
        const auto leadAt = [&](double value) {
            const Ranking varied = comparer.vary(base, base.whatIf.with(trial.lever, value), pair);
            const double share = 1 - valueOf(varied.find(pair[0])->score) / valueOf(varied.find(pair[1])->score);
            return std::isfinite(share) ? share : lead->share;
        };
        const auto [least, most] = std::minmax({leadAt(trial.range.low), leadAt(trial.range.high), lead->share});
        std::optional<Dial> dial = dialOf(base, trial.lever);
        if (!dial) continue;
        dial->inForce = trial.range;
        swings.append({Text::joined({dial->label, describeValue(*dial, base.project.currency)}), {least, most}});
    }
    const auto width = [](const Swing& swing) { return swing.lead.high - swing.lead.low; };
    constexpr double negligible = 1e-5;
    swings.removeIf([&](const Swing& swing) { return width(swing) < negligible; });
    std::ranges::stable_sort(swings, std::greater(), width);
    return swings;
}

} // namespace rr
