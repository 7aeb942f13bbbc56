#include "model/decide/comparisonchecks.h"

#include "model/plan/offer.h"
#include "model/plan/siteassumptions.h"
#include "model/workload/audit.h"

namespace rr {

namespace {

bool concerns(const QString& code, Aspect aspect) {
    static const QList<QStringList> fragments{
        {"memory.does-not-fit", "memory.tight"},
        {"fabric.", "missing.optics", "missing.cables", "missing.switches", "missing.adapters"},
        {".power.", "power-unknown", "missing.pdus"},
        {"cooling.", "missing.cdus", "missing.water"},
        {".space.", ".weight.", "missing.racks", "quote.unplaced"},
        {"stack.", "workload.software"}};
    return std::ranges::any_of(fragments[static_cast<int>(aspect)],
                               [&](const QString& fragment) { return code.contains(fragment); });
}

/// A few patch cables that a quote lacks are no mark against its fabric.
bool isTrifle(const Results& results, const Finding& finding) {
    constexpr double shareOfQuote = 0.001;
    const Scenario& scenario = results.scenario();
    if (!scenario.offer || finding.code != findingCodeOf(GapKind::Cables)) return false;
    return std::ranges::any_of(scenario.offer->gaps, [&](const Gap& gap) {
        if (gap.kind != GapKind::Cables) return false;
        const Figure amount = amountOf(gap, scenario, results.assumptions());
        return !amount->marks.incomplete() && valueOf(amount) < shareOfQuote * valueOf(results.cost.quoted);
    });
}

Text outOf(const Figure& used, const Figure& limit) {
    return limit.isKnown() ? Text::tr("%1 of %2").arg(used->amount).arg(limit->amount)
                           : Text::tr("%1").arg(used->amount);
}

Check memoryCheck(const Results& results) {
    const JobResult* job = results.headline();
    if (!job) return {Grade::Unknown, Text::tr("No workload runs")};
    const JobAnswer& answer = job->answer;
    const std::optional<bool> fits = answer.fits.truth();
    if (!fits) return {Grade::Unknown, Text::tr("Unknown"), {}, {answer.fits}};
    return {*fits ? Grade::Pass : Grade::Fail,
            outOf(answer.required, answer.available),
            {},
            {answer.required, answer.available}};
}

Check fabricCheck(const Results& results) {
    const Figure& ratio = results.oversubscription;
    if (ratio.isKnown()) {
        const Text summary =
            valueOf(ratio) > 1 ? Text::tr("%1 oversubscribed").arg(ratio->amount) : Text::tr("Non-blocking");
        return {Grade::Pass, summary, {}, {ratio}};
    }
    if (results.wiring.of(Network::Compute).endpoints.size() <= 1) return {Grade::Pass, Text::tr("None needed")};
    return {Grade::Unknown, Text::tr("Not wired"), {}, {ratio}};
}

Check powerCheck(const Results& results) {
    const Figure peak = results.figure("power.it_peak");
    const Figure limit = results.assumptions().figure(assume::sitePower);
    if (peak->marks.incomplete()) return {Grade::Unknown, Text::tr("Power unknown"), {}, {peak}};
    return {Grade::Pass, outOf(peak, limit), {}, {peak}};
}

Check coolingCheck(const Results& results) {
    const PowerFigures& power = results.facility.power;
    if (power.peak->marks.incomplete()) return {Grade::Unknown, Text::tr("Heat unknown"), {}, {power.toAir}};
    const Text summary = power.toLiquid.number() > 0.0 ? Text::tr("%1 to water").arg(power.toLiquid->amount)
                                                       : Text::tr("%1 to air").arg(power.toAir->amount);
    return {Grade::Pass, summary, {}, {power.toAir, power.toLiquid}};
}

Check spaceCheck(const Results& results) {
    const auto racks = static_cast<int>(valueOf(results.figure("racks")));
    const Figure limit = results.assumptions().figure(assume::siteRacks);
    const Text summary = limit.isKnown()
                             ? Text::tr("%1 of %n rack(s)", nullptr, static_cast<int>(valueOf(limit))).arg(racks)
                             : Text::tr("%n rack(s)", nullptr, racks);
    return {Grade::Pass, summary, {}, {results.figure("racks")}};
}

Check softwareCheck(const Results& results) {
    if (results.jobs.isEmpty()) return {Grade::Unknown, Text::tr("No workload runs")};
    for (const JobResult& job : results.jobs) {
        const Part& accelerator = job.cluster.accelerator;
        if (const std::optional<Figure> weeks = auditStack(job.workload, accelerator).portingWeeks) {
            return {Grade::Caution,
                    Text::tr("Port to %1").arg(stackOf(accelerator)),
                    Text::tr("“%1” is written for another software stack.").arg(job.workload.name),
                    {*weeks}};
        }
    }
    return {Grade::Pass, Text::tr("Runs on %1").arg(stackOf(results.jobs.first().cluster.accelerator))};
}

Check checkFromFigures(const Results& results, Aspect aspect) {
    if (aspect == Aspect::Memory) return memoryCheck(results);
    if (aspect == Aspect::Software) return softwareCheck(results);
    if (results.scenario().racks.isEmpty()) {
        return results.scenario().rentals.isEmpty() ? Check{Grade::Unknown, Text::tr("No racks")}
                                                    : Check{Grade::Provider, Text::tr("the provider’s")};
    }
    if (aspect == Aspect::Fabric) return fabricCheck(results);
    if (aspect == Aspect::Power) return powerCheck(results);
    return aspect == Aspect::Cooling ? coolingCheck(results) : spaceCheck(results);
}

} // namespace

template <> const QList<Name>& namesOf<Aspect>() {
    static const QList<Name> names{{"memory", Text::tr("Memory")}, {"fabric", Text::tr("Fabric")},
                                   {"power", Text::tr("Power")},   {"cooling", Text::tr("Cooling")},
                                   {"space", Text::tr("Space")},   {"software", Text::tr("Software")}};
    return names;
}

template <> const QList<Name>& namesOf<Grade>() {
    static const QList<Name> names{{"pass", Text::tr("Pass")},
                                   {"warning", Text::tr("Warning")},
                                   {"fail", Text::tr("Fail")},
                                   {"unknown", Text::tr("Unknown")},
                                   {"provider", Text::tr("The provider’s")}};
    return names;
}

Text inShort(const Finding& finding) {
    static const QHash<QString, Text> phrases{{"memory.does-not-fit", Text::tr("Does not fit")},
                                              {"memory.tight", Text::tr("Tight fit")},
                                              {"fabric.needs-cores", Text::tr("Needs core switches")},
                                              {"fabric.no-spines", Text::tr("No spine switches")},
                                              {"fabric.oversubscribed", Text::tr("Oversubscribed")},
                                              {"fabric.protocol-mismatch", Text::tr("Protocols differ")},
                                              {"fabric.slow-links", Text::tr("Slow links")},
                                              {"fabric.stranded", Text::tr("Nodes not wired")},
                                              {"rack.power.no-feed", Text::tr("A rack has no PDU")},
                                              {"rack.power.outlets", Text::tr("Too few outlets")},
                                              {"rack.power.over-budget", Text::tr("Racks overloaded")},
                                              {"rack.power.over-site-limit", Text::tr("Racks over the limit")},
                                              {"rack.power.supplies", Text::tr("Slows if a feed fails")},
                                              {"rack.power.throttles", Text::tr("Slows if a feed fails")},
                                              {"site.power.over-budget", Text::tr("Over the site’s power")},
                                              {"site.power.too-many-feeds", Text::tr("Too many feeds")},
                                              {"site.power.row-over-budget", Text::tr("A row is overloaded")},
                                              {"part.power-unknown", Text::tr("Power unknown")},
                                              {"site.cooling.no-water", Text::tr("Site has no water")},
                                              {"cooling.cdu.short", Text::tr("Too few CDUs")},
                                              {"cooling.cdu.no-spare", Text::tr("No spare CDU")},
                                              {"cooling.coolant.too-warm", Text::tr("Water too warm")},
                                              {"cooling.inlet.too-warm", Text::tr("Air too warm")},
                                              {"cooling.hot-spot", Text::tr("Hot spot")},
                                              {"rack.cooling.over-air-limit", Text::tr("Too hot for air")},
                                              {"site.space.over-budget", Text::tr("Too many racks")},
                                              {"rack.space.too-deep", Text::tr("Too deep for a rack")},
                                              {"rack.weight.over-limit", Text::tr("Racks too heavy")},
                                              {"rack.weight.over-floor-limit", Text::tr("Too heavy for the floor")},
                                              {"quote.missing.optics", Text::tr("Optics not quoted")},
                                              {"quote.missing.cables", Text::tr("Cables not quoted")},
                                              {"quote.missing.switches", Text::tr("Switches not quoted")},
                                              {"quote.missing.adapters", Text::tr("Adapters not quoted")},
                                              {"quote.missing.pdus", Text::tr("PDUs not quoted")},
                                              {"quote.missing.cdus", Text::tr("CDUs not quoted")},
                                              {"quote.missing.water", Text::tr("Needs a water supply")},
                                              {"quote.missing.racks", Text::tr("Racks not quoted")},
                                              {"stack.precision.emulated", Text::tr("Precision emulated")},
                                              {"stack.precision.unsupported", Text::tr("Precision unsupported")},
                                              {"stack.software.unsupported", Text::tr("Not supported")}};
    return phrases.value(finding.code, finding.message);
}

Check checkOf(const Results& results, Aspect aspect) {
    Check check = checkFromFigures(results, aspect);
    constexpr size_t mostListed = 6;
    std::vector<Text> messages;
    const Finding* worst = nullptr;
    for (const Finding& finding : results.findings) {
        const bool counts =
            finding.severity == Severity::Error || (finding.severity == Severity::Warning && !finding.waiver);
        if (!counts || !concerns(finding.code, aspect) || isTrifle(results, finding)) continue;
        if (!worst) worst = &finding;
        if (messages.size() < mostListed) messages.push_back(finding.message);
    }
    if (!worst) return check;
    check.detail = Text::joined(messages, "\n");
    if (worst->isOpenError()) {
        check.grade = Grade::Fail;
    } else if (check.grade == Grade::Pass) {
        check.grade = Grade::Caution;
    } else {
        return check;
    }
    if (aspect != Aspect::Memory)
        check.summary = worst->waiver ? Text::tr("%1, waived").arg(inShort(*worst)) : inShort(*worst);
    return check;
}

} // namespace rr
