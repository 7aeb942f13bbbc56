#include "views/pdf/export.h"

#include "model/core/files.h"
#include "model/core/language.h"
#include "model/report/finance.h"
#include "model/report/freeze.h"
#include "model/report/request.h"
#include "model/report/writers.h"
#include "views/pdf/sections.h"

#include <QFileInfo>

namespace rr {

namespace {

Results evaluatedFor(const ReportOrder& order) {
    const ScenarioId scenario = order.scenario ? order.scenario : order.project.scenarios.firstKey();
    return *Comparer(order.catalog).vary({order.project}, order.whatIf, {scenario}).leader().results;
}

Result<void> addDecision(Dossier& dossier, const ReportOrder& order, const Proceed& proceed) {
    if (order.project.scenarios.size() < 2)
        return fail(Text::tr(
            "A decision report compares scenarios, and the project has one. Import a quote or copy the scenario."));
    const std::optional<Deliberation> deliberation =
        deliberate(order.project, order.whatIf, order.catalog, stageOf(proceed, 0, 0.85), order.scenario);
    if (!deliberation) return reportCancelled();
    const Contender* chosen = deliberation->ranking.find(order.scenario);
    dossier.subject =
        Text::tr("%n scenario(s) compared", nullptr, static_cast<int>(order.project.scenarios.size())).toString();
    dossier.sections =
        decisionSections(*deliberation, chosen ? *chosen : deliberation->ranking.leader(), order.catalog, order.date);
    return {};
}

Result<void> addScenario(Dossier& dossier, const ReportOrder& order, const Proceed& proceed) {
    const Results results = evaluatedFor(order);
    if (!stageOf(proceed, 0, 0.3)(1)) return reportCancelled();
    if (order.kind == ReportKind::Request) {
        const Report request = requestForQuotation(results);
        if (request.tables.first().rows.isEmpty())
            return fail(
                Text::tr("“%1” is empty, so there is nothing to ask a vendor for.").arg(results.scenario().name));
        // The project's name may say more than a vendor should know.
        dossier.name = request.subtitle.isEmpty() ? request.title : request.subtitle;
        dossier.sections = requestSections(request);
        return {};
    }
    if (order.kind == ReportKind::Racks && results.scenario().racks.isEmpty())
        return fail(Text::tr("“%1” has no racks, so it has no rack sheets.").arg(results.scenario().name));
    const ReportSubject subject(results, order.catalog);
    if (!stageOf(proceed, 0, 0.6)(1)) return reportCancelled();
    dossier.subject = Text::tr("Scenario: %1").arg(results.scenario().name).toString();
    dossier.sections = order.kind == ReportKind::Racks ? rackSheetSections(subject) : planSections(subject);
    return {};
}

Result<QByteArray> contentsOf(const ReportSource& source, const PrintChoices& choices, const QString& path,
                              const Proceed& proceed) {
    const auto* order = std::get_if<ReportOrder>(&source);
    const auto tables = [&] { return order ? tablesOf(*order) : std::get<FrozenReport>(source).tables; };
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"pdf") {
        return (order ? dossierOf(*order, stageOf(proceed, 0, 0.6)) : std::get<FrozenReport>(source).dossier)
            .and_then([&](const Dossier& dossier) { return layOut(dossier, choices, stageOf(proceed, 0.6, 0.8)); })
            .and_then([&](const Printout& printout) { return toPdf(printout, stageOf(proceed, 0.8, 1)); });
    }
    const bool isRequest = order && order->kind == ReportKind::Request;
    if (ending == u"xlsx" && order && !isRequest) return toXlsx(tables());

    // Programs read the rest: a request comes back as a quote, and a frozen workbook's formulas match English words.
    const ForMachines guard;
    if (ending == u"xlsx") return (isRequest ? toRequestSheet : toXlsx)(tables());
    // Without the byte order mark, Excel reads UTF-8 as the system's code page.
    if (ending == u"csv") return QByteArray("\xEF\xBB\xBF" + toCsv(tables()));
    if (ending == u"json") return toJson(tables());
    return fail(Text::tr("“%1” must end in .pdf, .csv, .xlsx or .json.").arg(path));
}

} // namespace

ReportKind usualReportOf(const Project& project) {
    return project.scenarios.size() > 1 ? ReportKind::Decision : ReportKind::Plan;
}

Result<Dossier> dossierOf(const ReportOrder& order, const Proceed& proceed) {
    Dossier dossier{order.kind, order.project.name, {}, order.date, order.project.letterhead};
    const Result<void> added =
        (order.kind == ReportKind::Decision ? addDecision : addScenario)(dossier, order, proceed);
    if (!added) return fail(added.error());
    if (proceed && !proceed(1)) return reportCancelled();
    dossier.sections.removeIf([](const Dossier::Section& each) { return each.blocks.isEmpty(); });
    return dossier;
}

Report tablesOf(const ReportOrder& order) {
    if (order.kind == ReportKind::Decision)
        return financeReportOf(Comparer(order.catalog).compare(order.project, order.whatIf));
    const Results results = evaluatedFor(order);
    if (order.kind == ReportKind::Request) return requestForQuotation(results);
    const Report report = reportOf(results);
    if (order.kind == ReportKind::Plan) return report;
    return {.title = report.title,
            .subtitle = report.subtitle,
            .tables = {*report.table("racks"), *report.table("rack_services"), *report.table("rows")}};
}

Result<Project> freeze(const ReportOrder& order, const QString& name, const Proceed& proceed) {
    return checkFrozenName(order.project, name)
        .and_then([&] { return dossierOf(order, stageOf(proceed, 0, 0.8)); })
        .and_then([&](const Dossier& dossier) {
            return withFrozenDecision(order.project, order.whatIf, name,
                                      {dossier, forMachines([&] { return tablesOf(order); })});
        })
        .and_then([&](const Project& frozen) -> Result<Project> {
            if (proceed && !proceed(1)) return reportCancelled();
            return frozen;
        });
}

Result<void> exportReport(const ReportSource& source, const PrintChoices& choices, const QString& path,
                          const Proceed& proceed) {
    return contentsOf(source, choices, path, proceed).and_then([&](const QByteArray& contents) -> Result<void> {
        if (proceed && !proceed(1)) return reportCancelled();
        return writeFile(path, contents);
    });
}

} // namespace rr
