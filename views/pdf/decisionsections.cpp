#include "model/report/comparisontables.h"
#include "model/report/decisionblocks.h"
#include "model/report/planblocks.h"
#include "views/pdf/pictures.h"
#include "views/pdf/sections.h"

namespace rr {

namespace {

void addBlocks(Dossier::Section& section, const QList<Dossier::Block>& blocks) {
    for (const Dossier::Block& block : blocks) section << block;
}

Dossier::Section comparisonSection(const Deliberation& deliberation, ScenarioId chosen, QDate today) {
    Dossier::Section section = sectionOn(ReportTopic::Comparison);
    section << leadBlock(deliberation.verdict.headline)
            << paragraphBlock(Text::joined(deliberation.verdict.remarks, " "));
    addBlocks(section, scorecardBlocks(deliberation, chosen, today));
    // The chart marks the break-even of the first that has one.
    Ranking chosenFirst = deliberation.ranking;
    std::ranges::stable_partition(chosenFirst.entries, [&](const Contender& entry) { return entry.id() == chosen; });
    const RaceChart race = raceChart(chosenFirst, deliberation.breakEvens);
    section << pictureBlock(Text::tr("What the cash is made of, best-ranked first"),
                            cashPartsPicture(deliberation.ranking))
            << pictureBlock(race.title, racePicture(race),
                            Text::tr("The dotted line at month %1 is the horizon.").arg(race.horizon));
    return section;
}

Dossier::Section sensitivitySection(const Deliberation& deliberation) {
    constexpr size_t mostPoints = 8;
    const Ranking& ranking = deliberation.ranking;
    Dossier::Section section = sectionOn(ReportTopic::Sensitivity);
    const SpanChart tornado = tornadoChart(deliberation.contest, deliberation.swings);
    SpanChart odds = oddsChart(ranking, deliberation.odds);
    const Text spread = std::exchange(odds.note, {});
    auto [points, harmless] = turningPointsOf(deliberation);
    points.insert(points.end(), harmless.begin(), harmless.end());
    points.resize(std::min(points.size(), mostPoints));
    Dossier::Block sampled = tableBlock(oddsTable(ranking, deliberation.odds));
    sampled.title.clear();
    section << pictureBlock(
                   tornado.title, spansPicture(tornado),
                   Text::tr("Each bar moves one assumption over its plausible range and leaves the rest as planned."))
            << numberedBlock(Text::tr("Where the order changes, and where it holds"), points)
            << pictureBlock(odds.title, spansPicture(odds), Text::tr("%1.").arg(spread)) << sampled;
    return section;
}

Dossier::Block speedRangesPicture(const Ranking& ranking) {
    SpanChart chart;
    for (const Contender* entry : ranking.inProjectOrder()) {
        const JobResult* job = entry->results->jobOf(ranking.workload);
        if (!job || job->answer.fits.truth() == false || !job->answer.throughput->range) continue;
        const Figure& speed = job->answer.throughput;
        chart.unit = speed->amount.unit;
        chart.bars.append(
            {Text::plain(entry->name()), *speed->range, valueOf(speed), 2, 2, Text::tr("%1").arg(speed->amount)});
    }
    return pictureBlock(Text::tr("Predicted speed and its likely range: %1")
                            .arg(ranking.project.workloads.value(ranking.workload).name),
                        spansPicture(chart));
}

} // namespace

QList<Dossier::Section> decisionSections(const Deliberation& deliberation, const Contender& chosen,
                                         const Catalog& catalog, QDate today) {
    const Ranking& ranking = deliberation.ranking;
    const ReportSubject subject(*chosen.results, catalog);
    QList<const Results*> all;
    for (const Contender* entry : ranking.inProjectOrder()) all.append(entry->results.get());

    QMap<ReportTopic, Dossier::Section> sections;
    for (const Dossier::Section& section : planSections(subject)) sections.insert(section.topic, section);
    // These describe the recommended scenario alone, and say so.
    for (const ReportTopic topic : {ReportTopic::Cost, ReportTopic::Growth, ReportTopic::Network, ReportTopic::Power,
                                    ReportTopic::Racks, ReportTopic::Bill, ReportTopic::Figures})
        sections[topic].title = Text::tr("%1: %2").arg(nameOf(topic).label).arg(chosen.name()).toString();
    for (const Dossier::Section& section :
         {decisionSummary(deliberation, chosen, today), comparisonSection(deliberation, chosen.id(), today),
          sensitivitySection(deliberation), sectionOn(ReportTopic::Offers), sectionOn(ReportTopic::Findings),
          sectionOn(ReportTopic::Assumptions), decisionSignOff(deliberation, chosen, today)})
        sections.insert(section.topic, section);

    addBlocks(sections[ReportTopic::Comparison],
              sideBySide(Text::tr("What each asks of the room"), ranking, chosen.id(),
                         {"racks", "power.it_peak", "power.it_average", "power.pue", "power.rack_amps_after_loss",
                          "cooling.to_air", "cooling.to_liquid", "space.weight"}));
    if (std::ranges::any_of(all, [](const Results* each) { return !each->jobs.isEmpty(); })) {
        Dossier::Section& workloads = sections[ReportTopic::Workloads];
        const QList<Dossier::Block> own = std::exchange(workloads.blocks, {});
        workloads << own.value(0) << speedRangesPicture(ranking) << speedsBlock(all);
        for (Dossier::Block block : own.mid(1)) {
            block.title = Text::tr("%1, on %2").arg(block.title).arg(chosen.name()).toString();
            workloads << block;
        }
    }
    Dossier::Section& findings = sections[ReportTopic::Findings];
    findings << findingsBlock(Text::tr("On the comparison"), deliberation.verdict.findings);
    for (const Results* results : std::as_const(all)) {
        addBlocks(sections[ReportTopic::Offers], offerBlocks(*results));
        findings << findingsBlock(Text::plain(results->scenario().name), results->findings);
    }
    if (findings.blocks.isEmpty()) findings << paragraphBlock(Text::tr("No scenario has a finding."));
    Dossier::Section& assumptions = sections[ReportTopic::Assumptions];
    assumptions << paragraphBlock(Text::joined(
        {Text::tr("The values are those in force for %1.").arg(chosen.name()), basisOfComparison(ranking)}, " "));
    addBlocks(assumptions, differingAssumptions(ranking, chosen.id()) +
                               QList{assumptionsBlock(subject.report, *chosen.results)} +
                               sourceBlocks(all, *chosen.results));
    return sections.values();
}

} // namespace rr
