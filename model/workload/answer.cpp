#include "model/workload/answer.h"

namespace rr {

namespace {

QList<Figure> keyedUnlessZero(const QString& prefix, const QList<std::pair<const char*, Figure>>& parts) {
    QList<Figure> kept;
    for (const auto& [key, part] : parts) {
        if (part.number() != 0.0) kept.append(part.keyed(prefix + key));
    }
    return kept;
}

} // namespace

Finding findingAbout(const Workload& workload, const char* code, Severity severity, Text message) {
    Finding finding;
    finding.code = code;
    finding.severity = severity;
    finding.message = workload.name.isEmpty() ? std::move(message) : Text::tr("%1: %2").arg(workload.name).arg(message);
    finding.subject = "workload:" + QString::number(workload.id.value);
    return finding;
}

JobAnswer JobQuestion::refused(const char* code, const Text& why) const {
    const auto unknown = [&](const Text& label, Measure measure) {
        return Figure::leaf(label, {Unknown(), measure}, {Source::Kind::Workload}).noted(why);
    };
    JobAnswer answer;
    answerMemory(answer, {}, unknown(Text::tr("Memory needed"), Measure::Bytes), memoryOf(cluster.accelerator));
    answer.stepTime = unknown(Text::tr("Step time"), Measure::Seconds).keyed("step.time");
    answer.bottleneck = unknown(Text::tr("Bottleneck"), Measure::Number).keyed("bottleneck");
    answer.findings.append(finding(code, Severity::Error, why));
    if (QLatin1String(code) == "layout.invalid" && std::ranges::any_of(pinned, isSet)) {
        answer.findings.last().fixes.append(UnpinLayout{workload.id});
    }
    return answer;
}

int joinedNodes(const Cluster& cluster) {
    if (cluster.adapterRate.value > 0 || cluster.acceleratorsPerNode < 1) return cluster.nodes;
    return std::min(cluster.nodes, std::max(1, cluster.acceleratorsPerEnclosure / cluster.acceleratorsPerNode));
}

std::optional<int> fewestNodes(Cluster cluster, int growth, const std::function<bool(const Cluster&)>& fitsOn) {
    const int start = joinedNodes(cluster);
    if (cluster.adapterRate.value <= 0) cluster.adapterRate = {giga}; // Its rate has no bearing on the fit.
    const auto fitsWith = [&](int nodes) {
        cluster.nodes = nodes;
        return fitsOn(cluster);
    };
    int tooFew = start;
    int enough = 2 * start;
    for (; !fitsWith(enough); enough *= 2) {
        if (enough / start >= growth || enough > 100'000) return std::nullopt;
        tooFew = enough;
    }
    // An eighth is near enough, and each try is a whole search.
    while (enough - tooFew > std::max(1, enough / 8)) {
        const int middle = (tooFew + enough) / 2;
        (fitsWith(middle) ? enough : tooFew) = middle;
    }
    return enough;
}

Text moreNodes(const Cluster& cluster, int nodes) {
    if (cluster.adapterRate.value <= 0) return Text::tr("%n node(s) joined by a fabric", nullptr, nodes);
    return Text::tr("%n more node(s)", nullptr, nodes - cluster.nodes);
}

void answerMemory(JobAnswer& answer, const QList<std::pair<const char*, Figure>>& parts, const Figure& required,
                  const Figure& available) {
    answer.memoryParts = keyedUnlessZero("memory.", parts);
    answer.required = required.keyed("memory.required");
    answer.available = available.keyed("memory.available");
    answer.fits = atMost(answer.required, answer.available).named(Text::tr("Fits in memory"), {}).keyed("memory.fits");
}

Finding doesNotFit(const JobQuestion& question, const JobAnswer& answer, const std::vector<Text>& remedies) {
    const Text shortfall = Text::tr("It needs %1 on each accelerator, %2 more than the %3 there is (%4).")
                               .arg(answer.required->amount)
                               .arg(Bytes{valueOf(answer.required) - valueOf(answer.available)})
                               .arg(answer.available->amount)
                               .arg(answer.layout);
    const bool isClose =
        question.workload.kind == WorkloadKind::Training && valueOf(answer.required) < 1.1 * valueOf(answer.available);
    const Text help = remedies.empty()
                          ? Text::tr("It needs accelerators with more memory, or a smaller job.")
                          : Text::tr("It would fit with any of these: %1.").arg(Text::joined(remedies, "; "));
    return question.finding(
        "memory.does-not-fit", Severity::Error,
        Text::joined(
            {shortfall,
             isClose ? Text::tr("That is within the error of the estimate, so a pilot may settle it.") : Text(), help},
            " "));
}

void answerTime(JobAnswer& answer, const QList<std::pair<const char*, Figure>>& parts, const Figure& step) {
    answer.timeParts = keyedUnlessZero("step.", parts);
    answer.stepTime = step.keyed("step.time");
}

void answerBottleneck(JobAnswer& answer, const Machine<double>& machine,
                      const std::function<double(const Machine<double>&)>& stepSecondsOn) {
    const double now = stepSecondsOn(machine);
    std::vector<std::pair<Name, Figure>> savings;
    for (const Resource resource : allValues<Resource>()) {
        const Name& name = nameOf(resource);
        const double ratio = std::min(1.0, stepSecondsOn(withTwice(machine, resource)) / now);
        const Figure left =
            Figure::leaf(Text::tr("Share of the step that is left"), {ratio, Measure::Share},
                         {Source::Kind::Equation, Text::tr("the same formulas, with this rate doubled")});
        savings.emplace_back(
            name,
            (answer.stepTime * (1 - left)).named(Text::tr("Saved by doubling: %1").arg(name.label), Measure::Seconds));
    }
    answer.bottleneck = largestOf(savings)
                            .named(Text::tr("Bottleneck"), {})
                            .keyed("bottleneck")
                            .noted(Text::tr("The resource whose doubling would shorten the step most."));
}

} // namespace rr
