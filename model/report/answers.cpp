#include "model/report/answers.h"

#include "model/core/blame.h"
#include "model/core/derivation.h"
#include "model/plan/phases.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

using Status = Answer::Status;

Text markedText(const Figure& figure) {
    return Text::plain(formatFigure(figure));
}

Text dotted(const std::vector<Text>& items) {
    return Text::joined(items, " · ");
}

/// The worst open finding whose code starts with one of the prefixes.
const Finding* worstFinding(const Results& results, const QStringList& prefixes) {
    for (const Finding& finding : results.findings) {
        const auto starts = [&](const QString& prefix) { return finding.code.startsWith(prefix); };
        if (!finding.waiver && finding.severity != Severity::Note && std::ranges::any_of(prefixes, starts))
            return &finding;
    }
    return nullptr;
}

Status statusOf(const Finding* finding, Status otherwise) {
    if (!finding) return otherwise;
    return finding->severity == Severity::Error ? Status::Error : Status::Warning;
}

Answer memoryAnswer(const Results& results) {
    const Figure fits = results.figure("memory.fits");
    Answer answer{
        .title = Text::tr("Memory fit"), .headline = Text::plain("—"), .detail = fits->note, .derivations = {fits}};
    const JobResult* job = results.headline();
    if (!job) return answer;
    const JobAnswer& memory = job->answer;
    answer.derivations = {memory.fits, memory.required, memory.available};
    answer.compared = memory.required;
    if (!fits.truth()) {
        answer.status = Status::Warning;
        answer.headline = Text::tr("Unknown");
        answer.detail = memory.findings.isEmpty() ? Text::plain(remarksOn(fits)) : memory.findings.first().message;
        return answer;
    }
    answer.status = *fits.truth() ? Status::Good : Status::Error;
    answer.headline = *fits.truth() ? Text::tr("Fits") : Text::tr("Does not fit");
    answer.detail = dotted(
        {Text::tr("%1 of %2 a GPU").arg(markedText(memory.required)).arg(markedText(memory.available)),
         Text::plain(job->workload.kind == WorkloadKind::General ? job->workload.name : job->workload.model.name)});
    answer.segments = segmentsOf(memory.memoryParts, maxOf(valueOf(memory.required), valueOf(memory.available)));
    return answer;
}

Answer bottleneckAnswer(const Results& results) {
    const Figure bottleneck = results.figure("bottleneck");
    Answer answer{.title = Text::tr("Bottleneck"),
                  .status = statusOf(worstFinding(results, {"fabric."}), Status::Plain),
                  .headline = markedText(bottleneck),
                  .detail = bottleneck->note,
                  .derivations = {bottleneck, results.oversubscription}};
    const JobResult* job = results.headline();
    if (!job || !bottleneck.isKnown()) return answer;
    answer.derivations = {bottleneck, results.oversubscription, job->tightestLink, job->tightestLinkShare,
                          job->answer.stepTime};
    const Text link =
        job->tightestLink.isKnown()
            ? Text::tr("%1: busy %2 of a step").arg(job->tightestLink->amount).arg(job->tightestLinkShare->amount)
            : job->tightestLink->note;
    const Text ratio = results.oversubscription.number() > 1.0
                           ? Text::tr("%1 oversubscribed").arg(results.oversubscription->amount)
                           : Text();
    const Finding* trouble = worstFinding(results, {"fabric."});
    answer.detail = trouble && trouble->code != u"fabric.oversubscribed" ? trouble->message : dotted({ratio, link});
    answer.segments = segmentsOf(job->answer.timeParts, valueOf(job->answer.stepTime));
    return answer;
}

Text powerTrouble(const Results& results, const Finding& finding) {
    // It may be of other months than the tile's, which its message says.
    if (!results.phases.isEmpty()) return finding.message;
    const QString rack = finding.racks.isEmpty() ? QString() : results.scenario().racks[finding.racks.first()].name;
    if (finding.code == u"rack.power.over-budget") return Text::tr("Rack %1 is over its feeds").arg(rack);
    if (finding.code == u"rack.power.no-feed") return Text::tr("Rack %1 has no PDU").arg(rack);
    if (finding.code == u"rack.power.over-site-limit") return Text::tr("Rack %1 is over the site’s limit").arg(rack);
    if (finding.code == u"rack.cooling.over-air-limit") return Text::tr("Rack %1 is too hot for air").arg(rack);
    if (finding.code == u"rack.power.supplies") return Text::tr("Slows if a feed fails");
    if (finding.code == u"site.power.over-budget") return Text::tr("Over the site’s power");
    if (finding.code == u"site.cooling.no-water") return Text::tr("The site has no water");
    return finding.message;
}

Answer powerAnswer(const Results& results) {
    const PowerFigures& power = results.facility.power;
    const Finding* trouble = worstFinding(
        results, {"rack.power.", "rack.cooling.", "site.power.", "site.cooling.", "cooling.", "part.power-"});
    const Figure limit = results.assumptions().figure(assume::sitePower);
    const Text heat = power.toLiquid.number() > 0.0 ? Text::tr("%1 to water").arg(power.toLiquid->amount)
                                                    : Text::tr("all heat to air");
    Answer answer{.title = Text::tr("Power and cooling"),
                  .status = statusOf(trouble, results.scenario().racks.isEmpty() ? Status::Plain : Status::Good),
                  .headline = markedText(power.peak),
                  .detail = dotted({trouble ? powerTrouble(results, *trouble)
                                            : Text::tr("Peak; %1 on average").arg(power.average->amount),
                                    heat}),
                  .segments = segmentsOf({power.toAir, power.toLiquid},
                                         std::max(power.peak.number().value_or(0), limit.number().value_or(0))),
                  .derivations = {power.peak, power.average, power.toAir, power.toLiquid, results.facility.sitePeak},
                  .compared = power.peak};
    if (limit.isKnown()) answer.derivations.append(limit);
    return answer;
}

Answer costAnswer(const Results& results) {
    const Cost& cost = results.cost;
    const Marks& marks = cost.tco->marks;
    const Text hourly =
        worstFinding(results, {"pool.idle-nodes"}) ? Text::tr("some nodes stand idle")
        : cost.perAcceleratorHour.isKnown()
            ? Text::tr("%1 a used GPU-hour").arg(Amount{valueOf(cost.perAcceleratorHour), cost.tco->amount.unit})
            : Text();
    return {.title = cost.tco->label,
            .status = marks.incomplete() ? Status::Warning : Status::Plain,
            .headline = markedText(cost.tco),
            .detail = marks.incomplete() ? Text::tr("Incomplete: a value is missing for %1").arg(whatIsLacking(marks))
                                         : dotted({Text::tr("%1 cash").arg(cost.cash->amount), hourly}),
            .segments = segmentsOf(cost.groups, cost.cash.number().value_or(0)),
            .derivations = {cost.tco, cost.perAcceleratorHour, cost.cashPerAcceleratorHour},
            .compared = cost.tco};
}

/// The cost is that of all months, whichever the other three describe.
QList<Answer> titledWith(QList<Answer> answers, const Period& months) {
    for (qsizetype index = 0; index + 1 < answers.size(); ++index)
        answers[index].title = Text::joined({answers[index].title, describeMonths(months)});
    return answers;
}

QString wordChange(const Answer& before, const Answer& after) {
    const QString headline = after.headline.toString();
    const bool headlineIsWords = headline != formatFigure(after.compared) || !after.compared.isKnown();
    if (headlineIsWords && headline != before.headline.toString()) return headline;
    const Figure change = after.compared - before.compared;
    if (after.compared->marks.blame.size() > before.compared->marks.blame.size())
        return Text::tr("+ unknown").toString();
    return change.number().value_or(0) == 0 ? QString() : formatChange(change->amount);
}

} // namespace

QList<Answer::Segment> segmentsOf(const QList<Figure>& parts, double whole) {
    QList<Answer::Segment> segments;
    for (int index = 0; const Figure& part : parts) {
        if (part.number() > 0.0 && whole > 0)
            segments.append({part->label, part->amount, valueOf(part) / whole, index});
        ++index;
    }
    return segments;
}

QList<Answer> answersOf(const Results& results) {
    QList<Answer> answers{memoryAnswer(results), bottleneckAnswer(results), powerAnswer(results), costAnswer(results)};
    return results.phases.isEmpty() ? answers : titledWith(answers, results.phases[results.headlinePhase].period);
}

QList<Answer> answersIn(const Results& results, std::optional<int> month) {
    if (!month || results.phases.isEmpty()) return answersOf(results);
    return titledWith(answersOf(results.inMonth(*month)), {*month, month});
}

Change changeBetween(const Answer& before, const Answer& after) {
    return {wordChange(before, after),
            after.status > before.status ? std::max(after.status, Status::Good) : Status::Good};
}

} // namespace rr
