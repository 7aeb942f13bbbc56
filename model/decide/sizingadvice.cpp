#include "model/decide/sizingadvice.h"

#include "model/plan/siteassumptions.h"
#include "model/plan/sizingassumptions.h"

namespace rr {

namespace {

/// Advice has three significant digits, like every estimate.
double roundedAway(double value, bool up) {
    const double unit = std::pow(10, std::floor(std::log10(value)) - 2);
    const double steps = up ? std::ceil(value / unit - 1e-9) : std::floor(value / unit + 1e-9);
    // Dividing keeps 61.3 from becoming 61.300000000000004.
    return unit < 1 ? steps / std::round(1 / unit) : steps * unit;
}

class Adviser {
public:
    Adviser(DesignSearch& search, const Catalog& catalog, const QList<Companions>& companions, SizingProgress& progress)
        : m_search(search), m_catalog(catalog), m_companions(companions), m_progress(progress) {}

    QList<Relaxation> run() && {
        for (const FootprintLimit& limit : footprintLimits()) trySize(limit);
        tryBisecting(assume::siteRackPower, 1000);
        if (!limits().water) {
            if (const TrialPtr trial = bestWith({{assume::siteAddsWater, 1.0}}, {}))
                offer({{assume::siteAddsWater, 1.0}}, trial);
        }
        trySlower();
        if (workload().kind == WorkloadKind::Serving) {
            for (const char* key : {"tpot_target_ms", "ttft_target_ms"}) tryBisecting(key, 1e5);
        }
        if (m_found.isEmpty()) tryTogether();
        return std::move(m_found);
    }

private:
    const SizingLimits& limits() const { return m_search.limits(); }
    const Workload& workload() const { return m_search.workload(); }

    Parameter parameterOf(const QString& key) const {
        const Parameter* own = findParameter(workloadParameters(workload().kind), key);
        return own ? *own : assumptionWithKey(key)->parameter;
    }

    Setting current(const QString& key) const {
        return assumptionWithKey(key) ? limits().assumptions.setting(key) : workload().settings.value(key);
    }

    TrialPtr bestWith(const Settings& changes, DesignQuery query) const {
        const Result<Project> eased = relaxed(m_search.project(), workload().id, {changes});
        if (!eased || m_progress.cancelled) return nullptr;
        DesignSearch search(*eased, workload().id, m_catalog, m_companions, m_progress);
        query.pace = search.limits().pace;
        query.ownedOnly = true;
        return search.best(query);
    }

    void offer(const Settings& changes, const TrialPtr& trial) {
        std::vector<Text> steps;
        for (auto change = changes.cbegin(); change != changes.cend(); ++change) {
            const Parameter parameter = parameterOf(change.key());
            const auto shown = [&](const Setting& value) {
                return isSet(value) ? Text::tr("%1").arg(parameter.amountOf(value, m_search.project().currency))
                                    : parameter.whenUnset;
            };
            steps.push_back(change.key() == assume::siteAddsWater ? Text::tr("Bring water to the site")
                                                                  : Text::tr("%1: %2 instead of %3")
                                                                        .arg(parameter.label)
                                                                        .arg(shown(*change))
                                                                        .arg(shown(current(change.key()))));
        }
        m_found.append({changes, Text::joined(steps, "; "), trial->hardware});
    }

    /// What lifts a limit as far as it goes.
    Setting lifted(const FootprintLimit& limit) const {
        return limit.limit == SizingLimit::Accelerators ? Setting(parameterOf(limit.key).allowed.high) : Setting();
    }

    double settingFor(const FootprintLimit& limit, const Trial& trial) const {
        const double needed = trial.footprint.*limit.part / parameterOf(limit.key).scale;
        return parameterOf(limit.key).type == Parameter::Type::Integer ? needed : roundedAway(needed, true);
    }

    void trySize(const FootprintLimit& limit) {
        if (!isSet(current(limit.key))) return;
        // Lifting the cap on accelerators is slow to search, and helps only if some hardware has reached it.
        bool isCapped = false;
        for (int index = 0; limit.limit == SizingLimit::Accelerators && index < m_search.hardwareCount(); ++index)
            isCapped =
                isCapped || (!m_search.hardware(index).ruledOutBy && !m_search.fewestUnits(index, limits().pace));
        if (limit.limit == SizingLimit::Accelerators && !isCapped) return;
        const TrialPtr trial = bestWith({{limit.key, lifted(limit)}}, {.least = limit.part});
        if (trial && trial->footprint.*limit.part > 0) offer({{limit.key, settingFor(limit, *trial)}}, trial);
    }

    /// The least whole value up to `most` that will do.
    void tryBisecting(const char* key, double most) {
        const Setting now = current(key);
        TrialPtr trial = isSet(now) ? bestWith({{key, most}}, {.anyWillDo = true}) : nullptr;
        if (!trial) return;
        double fails = std::floor(std::get<double>(now));
        while (most - fails > std::max(1.0, 0.01 * fails)) {
            const double middle = std::clamp(std::round(std::sqrt(std::max(1.0, fails) * most)), fails + 1, most - 1);
            const TrialPtr found = bestWith({{key, middle}}, {.anyWillDo = true});
            (found ? most : fails) = middle;
            if (found) trial = found;
        }
        offer({{key, most}}, trial);
    }

    /// A later deadline or fewer requests: the fastest design within the limits.
    void trySlower() {
        const auto reaching = [&](double pace) {
            return m_search.best({.pace = pace, .anyWillDo = true, .ownedOnly = true});
        };
        TrialPtr fastest = reaching(0);
        if (!fastest) return;
        for (double beyond = limits().pace; beyond > fastest->pace * 1.005;) {
            const double middle = std::sqrt(beyond * fastest->pace);
            if (const TrialPtr faster = reaching(middle)) {
                fastest = faster;
            } else {
                beyond = middle;
            }
        }
        const double stated = fastest->pace * limits().statedPace / limits().pace;
        const bool serves = workload().kind == WorkloadKind::Serving;
        const char* key = serves ? "request_rate" : "deadline_days";
        const double value =
            serves ? roundedAway(stated, false) : roundedAway(1 / stated / parameterOf(key).scale, true);
        if (parameterOf(key).checked(value)) offer({{key, value}}, fastest);
    }

    void tryTogether() {
        Settings changes{{assume::siteRackPower, Setting()}};
        for (const FootprintLimit& limit : footprintLimits()) changes.insert(limit.key, lifted(limit));
        TrialPtr trial = bestWith(changes, {});
        if (!trial && !limits().water) {
            changes.insert(assume::siteAddsWater, 1.0);
            trial = bestWith(changes, {});
        }
        if (!trial) return;
        changes.removeIf([](Settings::iterator each) { return each.key() != assume::siteAddsWater; });
        for (const FootprintLimit& limit : footprintLimits()) {
            if (limits().brokenBy(trial->footprint).contains(limit.limit))
                changes.insert(limit.key, settingFor(limit, *trial));
        }
        if (trial->design.packing.rackPower > limits().rackPower)
            changes.insert(assume::siteRackPower, roundedAway(trial->design.packing.rackPower.value / kilo, true));
        if (!changes.isEmpty()) offer(changes, trial);
    }

    DesignSearch& m_search;
    const Catalog& m_catalog;
    const QList<Companions>& m_companions;
    SizingProgress& m_progress;
    QList<Relaxation> m_found;
};

} // namespace

QList<Relaxation> relaxationsFor(DesignSearch& search, const Catalog& catalog, const QList<Companions>& companions,
                                 SizingProgress& progress) {
    return Adviser(search, catalog, companions, progress).run();
}

} // namespace rr
