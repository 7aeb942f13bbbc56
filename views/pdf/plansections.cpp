#include "model/core/derivation.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/phases.h"
#include "model/report/fabrictables.h"
#include "model/report/facilitysummary.h"
#include "model/report/growthtables.h"
#include "model/report/planblocks.h"
#include "views/pdf/pictures.h"
#include "views/pdf/sections.h"

namespace rr {

namespace {

/// A site of thousands of racks is summed up, not listed.
constexpr int mostRackRows = 60;
constexpr int mostRacksDrawn = 30;

Dossier::Block perRackBlock(const ReportSubject& subject, const char* key, const Text& note = {}) {
    return tableBlock(byLikeRacks(*subject.report.table(key), subject.results, subject.groups), note, mostRackRows);
}

Dossier::Section costSection(const ReportSubject& subject) {
    const Cost& cost = subject.results.cost;
    Dossier::Section section = sectionOn(ReportTopic::Cost);
    if (cost.bill.isEmpty() && cost.later.isEmpty()) return section;
    const Chart chart = cashChart(cost);
    section
        << leadBlock(
               Text::tr(
                   "%1 takes %2 of capital and %3 of operating costs. With hardware worth %4 at the end, its TCO is %5.")
                   .arg(subject.results.scenario().name)
                   .arg(formatFigure(cost.capital))
                   .arg(formatFigure(cost.operating))
                   .arg(formatFigure(cost.residual))
                   .arg(formatFigure(cost.tco)))
        << pictureBlock(chart.title, stacksPicture(chart));
    for (const char* key : {"categories", "payments", "unit_costs", "cash_flow"}) {
        if (const Table* table = subject.report.table(key)) section << tableBlock(*table);
    }
    return section;
}

Dossier::Section workloadsSection(const Results& results) {
    Dossier::Section section = sectionOn(ReportTopic::Workloads);
    if (results.jobs.isEmpty()) return section;
    section << paragraphBlock(Text::tr(
        "Speeds are predictions, not measurements of this cluster. A likely range holds 80% of the model’s errors on published runs, and is widened where those runs say little."));
    for (const JobResult& job : results.jobs) section << jobBlock(job);
    return section;
}

Dossier::Section growthSection(const ReportSubject& subject) {
    const Results& results = subject.results;
    Dossier::Section section = sectionOn(ReportTopic::Growth);
    if (results.phases.isEmpty() && results.assumptions().number(assume::demandGrowth).value_or(0) == 0) return section;
    if (const Result<Timeline> timeline = timelineOf(results, subject.catalog)) {
        const Answer answer = timelineAnswer(*timeline);
        section << leadBlock(Text::tr("%1. %2.").arg(answer.headline).arg(answer.detail))
                << pictureBlock(answer.title, timelinePicture(*timeline)) << tableBlock(milestonesTable(*timeline));
    } else {
        section << paragraphBlock(timeline.error().message);
    }
    if (const Table* phases = subject.report.table("phases")) section << tableBlock(*phases);
    return section;
}

/// Which months the wiring, the jobs and the floor are of. Empty if they are of all.
Dossier::Block phaseNote(const Results& results) {
    if (results.phases.isEmpty()) return {};
    return paragraphBlock(Text::tr("The plan changes over time. This shows it in service for: %1.")
                              .arg(describeMonths(results.phases[results.headlinePhase].period)));
}

Dossier::Section networkSection(const ReportSubject& subject) {
    const Results& results = subject.results;
    Dossier::Section section = sectionOn(ReportTopic::Network);
    for (const auto& [network, title] :
         {std::pair(Network::Compute, Text::tr("Compute fabric")), {Network::Storage, Text::tr("Storage network")}}) {
        if (!results.wiring.of(network).hasSwitches()) continue;
        section << pictureBlock(title, topologyPicture(results, network),
                                network == Network::Compute ? results.oversubscription->note : Text())
                << pairsBlock({}, headlinesOf(results, network));
    }
    section << bandedBlock(*subject.report.table("switches"), "network")
            << bandedBlock(*subject.report.table("links"), "network") << tableBlock(*subject.report.table("storage"));
    if (!section.blocks.isEmpty() && !results.phases.isEmpty()) section.blocks.prepend(phaseNote(results));
    return section;
}

Dossier::Section powerSection(const ReportSubject& subject) {
    const Results& results = subject.results;
    Dossier::Section section = sectionOn(ReportTopic::Power);
    if (results.scenario().racks.isEmpty()) return section;
    const PowerFigures& power = results.facility.power;
    const Text heat = power.toLiquid.number() > 0.0 ? Text::tr("Of its heat, %1 goes to air and %2 to water.")
                                                          .arg(formatFigure(power.toAir))
                                                          .arg(formatFigure(power.toLiquid))
                                                    : Text::tr("All of its heat goes to air.");
    const Text draw = Text::tr("The equipment draws %1 at peak and %2 on average.")
                          .arg(formatFigure(power.peak))
                          .arg(formatFigure(power.average));
    section
        << leadBlock(Text::joined({draw, heat}, " ")) << phaseNote(results)
        << pictureBlock(Text::tr("Floor plan"), floorPicture(results),
                        Text::tr("From above. A darker rack draws more at peak, and its thick edge is its front."))
        << pairsBlock(Text::tr("What the room must provide"), facilityFigures(results, std::nullopt))
        << perRackBlock(subject, "racks",
                        subject.groups.size() < results.scenario().racks.size()
                            ? Text::tr("A row gives the figures of one rack.")
                            : Text())
        << perRackBlock(
               subject, "rack_services",
               Text::tr(
                   "Amps are those of one phase of the busiest feed at peak, before and after the planned loss of a feed."));
    if (const Table& rows = *subject.report.table("rows"); rows.rows.size() > 1)
        section << tableBlock(rows, {}, mostRackRows);
    return section;
}

Dossier::Section elevationsSection(const ReportSubject& subject) {
    Dossier::Section section = sectionOn(ReportTopic::Racks);
    const auto hasRear = [](const LikeRacks& group) {
        return std::ranges::any_of(group.racks.first()->devices, [](const Device& each) {
            return each.position && each.position->face == Face::Rear;
        });
    };
    for (const Face face : {Face::Front, Face::Rear}) {
        QList<LikeRacks> groups = subject.groups;
        // The rear is worth a drawing only where something is mounted on it.
        if (face == Face::Rear) groups.removeIf(std::not_fn(hasRear));
        const auto omitted = static_cast<int>(groups.size()) - mostRacksDrawn;
        const QList<Drawing> rows = elevationPictures(subject.results, groups.mid(0, mostRacksDrawn), face);
        const Text note = Text::joined(
            {subject.groups.size() < subject.results.scenario().racks.size()
                 ? Text::tr("Racks that are alike are drawn once, with the names in the first of them.")
                 : Text(),
             omitted > 0 ? Text::tr("Not drawn: %Ln more layout(s), which the rack sheets show.", nullptr, omitted)
                         : Text()},
            " ");
        for (const Drawing& row : rows)
            section << pictureBlock(&row == &rows.first() ? nameOf(face).label : Text(), row,
                                    &row == &rows.last() ? note : Text());
    }
    return section;
}

Dossier::Section findingsSection(const Results& results) {
    Dossier::Section section = sectionOn(ReportTopic::Findings);
    const QList<Finding>& findings = results.findings;
    section << findingsBlock({}, findings);
    if (findings.isEmpty())
        section << paragraphBlock(
            Text::tr("None: the plan passes every check of memory, fabric, power, cooling and space."));
    return section;
}

Dossier::Section figuresSection(const Report& report) {
    static const QStringList printedElsewhere{
        "racks",      "rack_services", "rows",      "bill_of_materials", "cash_flow", "payments", "categories",
        "unit_costs", "assumptions",   "workloads", "switches",          "links",     "storage",  "phases"};
    Dossier::Section section = sectionOn(ReportTopic::Figures);
    Dossier::Block figures = pairsBlock({}, report.figures);
    figures.text = marksExplained().toString();
    section << figures;
    for (const Table& table : report.tables) {
        if (!printedElsewhere.contains(table.key)) section << tableBlock(table);
    }
    return section;
}

/// That of the rack's row in the overview: the headline phase if the rack serves then, else its last. Null with no
/// phases.
const Phase* phaseOfSheet(const Results& results, const Rack& rack) {
    const Phase* shown = nullptr;
    for (const Phase& phase : results.phases) {
        if (!covers(rack.period, phase.period.first)) continue;
        shown = &phase;
        if (shown == &results.phases[results.headlinePhase]) break;
    }
    return shown;
}

Dossier::Section rackSheet(const ReportSubject& subject, const LikeRacks& group, const Drawing& picture) {
    const Results& results = subject.results;
    const Rack& rack = *group.racks.first();
    const auto count = static_cast<int>(group.racks.size());
    Dossier::Section section{ReportTopic::Racks,
                             (count > 1 ? Text::tr("Racks %1") : Text::tr("Rack %1")).arg(group.names).toString(),
                             {},
                             true};
    const Part& cabinet = partOf(results.project.parts, rack.part);
    const RackLoad& load = *results.facility.racks.constFind(rack.id);
    const Text where =
        count > 1
            ? Text::tr("%Ln rack(s) alike; the figures are those of one, and the names those in %1.", nullptr, count)
                  .arg(rack.name)
            : Text::tr("Row %1, position %2.").arg(rack.slot.row + 1).arg(rack.slot.column + 1);
    const Phase* phase = phaseOfSheet(results, rack);
    Dossier::Block facts = pairsBlock({}, facilityFigures(phase ? *phase->results : results, std::nullopt, rack.id));
    const auto lead = [&](const Text& label, const Text& value) {
        facts.rows.prepend({{{label.toString()}, {value.toString()}}});
    };
    if (phase) {
        lead(Text::tr("Figures for"), describeMonths(phase->period));
        lead(Text::tr("In service"), describeMonths(rack.period));
    }
    lead(Text::tr("Cooling"), nameOf(load.cooling).label);
    if (load.feeds > 0) {
        lead(Text::tr("Redundancy"), nameOf(rack.redundancy).label);
        lead(Text::tr("Feeds"), Text::tr("%1").arg(load.feeds));
    }
    facts.drawing = picture;
    QList<Finding> findings = results.findings;
    findings.removeIf([&](const Finding& each) {
        const bool isPhysical = each.code.startsWith(u"rack.") || each.code.startsWith(u"cooling.");
        return !isPhysical || !each.racks.contains(rack.id);
    });
    section << paragraphBlock(Text::joined({Text::tr("%1.").arg(cabinet.name), where}, " ")) << facts
            << tableBlock(rackContentsTable(results, rack)) << findingsBlock({}, findings);
    return section;
}

} // namespace

ReportSubject::ReportSubject(const Results& evaluated, const Catalog& parts)
    : results(evaluated), catalog(parts), report(reportOf(evaluated)), groups(likeRacksOf(evaluated)) {}

QList<Dossier::Section> planSections(const ReportSubject& subject) {
    const Results& results = subject.results;
    Dossier::Section offers = sectionOn(ReportTopic::Offers);
    for (const Dossier::Block& block : offerBlocks(results)) offers << block;
    Dossier::Section summary = planSummary(results);
    summary << pictureBlock(Text::tr("The largest costs over the horizon"), largestCostsPicture(results.cost));
    Dossier::Section bill = sectionOn(ReportTopic::Bill);
    bill << billBlock(subject.report);
    Dossier::Section assumptions = sectionOn(ReportTopic::Assumptions);
    assumptions << assumptionsBlock(subject.report, results);
    for (const Dossier::Block& block : sourceBlocks({&results}, results)) assumptions << block;
    return {summary,
            costSection(subject),
            offers,
            workloadsSection(results),
            growthSection(subject),
            networkSection(subject),
            powerSection(subject),
            elevationsSection(subject),
            bill,
            findingsSection(results),
            assumptions,
            figuresSection(subject.report)};
}

QList<Dossier::Section> rackSheetSections(const ReportSubject& subject) {
    QList<Dossier::Section> sections{powerSection(subject)};
    const QList<Drawing> pictures = rackSheetPictures(subject.results, subject.groups);
    for (int index = 0; index < pictures.size(); ++index)
        sections.append(rackSheet(subject, subject.groups[index], pictures[index]));
    return sections;
}

QList<Dossier::Section> requestSections(const Report& request) {
    QList<Dossier::Section> sections;
    for (Table table : request.tables) {
        Dossier::Section& section =
            sections.emplace_back(Dossier::Section{ReportTopic::Needs, std::exchange(table.title, {}).toString()});
        if (sections.size() == 1)
            section << paragraphBlock(
                Text::tr("Please quote each line, or an equivalent that you name, and state the terms at the end."));
        section << bandedBlock(table, "section");
    }
    return sections;
}

} // namespace rr
