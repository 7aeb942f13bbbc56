#include "app/cli/command.h"
#include "model/core/language.h"
#include "model/plan/edits.h"
#include "model/report/freeze.h"
#include "views/pdf/export.h"

namespace rr::cli {

namespace {

template <class Enum> Result<Enum> reportChoice(const QString& flag, const QString& word) {
    const Parameter parameter{
        .label = Text::plain("--" + flag), .type = Parameter::Type::Choice, .choices = namesOf<Enum>()};
    if (word.trimmed().isEmpty()) return fail(Text::tr("%1 needs a value.").arg(parameter.label));
    return parameter.parse(word.trimmed()).map([](const Setting& id) {
        return *enumWithId<Enum>(std::get<QString>(id));
    });
}

Result<PrintChoices> askedPrinting(const QCommandLineParser& parser) {
    const Result<Paper> paper =
        parser.isSet("paper") ? reportChoice<Paper>("paper", parser.value("paper").toLower()) : Paper::A4;
    if (!paper) return fail(paper.error());
    if (!parser.isSet("sections")) return PrintChoices{*paper};
    PrintChoices choices{*paper, allValues<ReportTopic>()};
    for (const QString& word : parser.values("sections").join(u',').split(u',')) {
        const Result<ReportTopic> topic = reportChoice<ReportTopic>("sections", word);
        if (!topic) return fail(topic.error());
        choices.omitted.removeAll(*topic);
    }
    return choices;
}

Result<Letterhead> askedLetterhead(const QCommandLineParser& parser, Letterhead head) {
    if (parser.isSet("title")) head.title = parser.value("title");
    if (parser.isSet("author")) head.author = parser.value("author");
    if (parser.isSet("notes")) head.notes = parser.value("notes");
    if (!parser.isSet("logo")) return head;
    return logoFrom(parser.value("logo")).map([&](const QByteArray& logo) {
        head.logo = logo;
        return head;
    });
}

Result<ReportSource> askedFrozen(const QCommandLineParser& parser, const Project& project) {
    for (const QString flag : {"kind", "scenario", "recommend", "set", "title", "author", "notes", "logo"}) {
        if (parser.isSet(flag))
            return fail(Text::tr("A frozen decision cannot be changed, so --frozen takes no --%1.").arg(flag));
    }
    return findFrozenDecision(project, parser.value("frozen")).and_then(reportFrozenIn);
}

Result<ReportSource> askedOrder(const QCommandLineParser& parser, Project project) {
    const bool decides = parser.isSet("recommend") || (!parser.isSet("scenario") && project.scenarios.size() > 1 &&
                                                       parser.value("o").endsWith(u".pdf", Qt::CaseInsensitive));
    const Result<ReportKind> kind = parser.isSet("kind") ? reportChoice<ReportKind>("kind", parser.value("kind"))
                                    : decides            ? ReportKind::Decision
                                                         : ReportKind::Plan;
    if (!kind) return fail(kind.error());
    const bool isDecision = *kind == ReportKind::Decision;
    if (parser.isSet(isDecision ? "scenario" : "recommend"))
        return fail(Text::tr("A decision report takes --recommend, and the other kinds take --scenario."));
    const QString flag = isDecision ? "recommend" : "scenario";
    const Result<ScenarioId> scenario = parser.isSet(flag) ? findScenario(project, parser.value(flag)) : ScenarioId();
    if (!scenario) return fail(scenario.error());
    const Result<Settings> whatIf = setValues(parser);
    if (!whatIf) return fail(whatIf.error());
    const Result<Letterhead> letterhead = askedLetterhead(parser, project.letterhead);
    if (!letterhead) return fail(letterhead.error());
    project.letterhead = *letterhead;
    // As `compare` and `evaluate` do, so that each agrees with its report.
    return (isDecision ? fullCatalog() : Catalog::builtIn()).map([&](const Catalog& catalog) {
        return ReportSource(ReportOrder{project, *kind, *scenario, {*whatIf}, catalog, QDate::currentDate()});
    });
}

Result<Outcome> runReport(const QCommandLineParser& parser) {
    if (!parser.isSet("o")) return fail(Text::tr("Name the file to write with -o FILE."));
    const QString path = parser.value("o");
    const Result<PrintChoices> choices = askedPrinting(parser);
    if (!choices) return fail(choices.error());
    const Result<ReportSource> source = namedProject(parser).and_then([&](const Project& project) {
        return parser.isSet("frozen") ? askedFrozen(parser, project) : askedOrder(parser, project);
    });
    if (!source) return fail(source.error());
    return exportReport(*source, *choices, path).map([&] {
        Outcome outcome{.text = Text::tr("Wrote %1").arg(path).toString() + u'\n'};
        const auto* order = std::get_if<ReportOrder>(&*source);
        const ForMachines guard;
        if (parser.isSet("format")) outcome.report = order ? tablesOf(*order) : std::get<FrozenReport>(*source).tables;
        return outcome;
    });
}

} // namespace

Command reportCommand() {
    QStringList topics;
    for (const Name& topic : namesOf<ReportTopic>()) topics.append(topic.id);
    return {
        "report",
        "PROJECT -o FILE [options]",
        Text::tr("Writes a report as PDF, CSV, XLSX or JSON."),
        1,
        1,
        {option({"o", "output"}, Text::tr("The file; it ends in .pdf, .csv, .xlsx or .json."), "FILE"),
         option(
             {"kind"},
             Text::tr(
                 "decision, plan, racks or request. By default a PDF of several scenarios is a decision, and anything else a plan."),
             "KIND"),
         scenarioOption(),
         option({"recommend"}, Text::tr("The scenario that a decision report recommends; the best-ranked by default."),
                "NAME"),
         option({"frozen"}, Text::tr("Prints this frozen decision as it was."), "NAME"),
         option({"sections"}, Text::tr("Only these sections of a PDF, with commas between: %1.").arg(topics.join(", ")),
                "LIST"),
         option({"paper"}, Text::tr("a4 or letter; a4 by default."), "PAPER"),
         option({"title"}, Text::tr("In place of the project’s name."), "TEXT"),
         option({"author"}, Text::tr("Named under the title."), "TEXT"),
         option({"logo"}, Text::tr("A picture for the first page."), "FILE"),
         option({"notes"}, Text::tr("Printed after the contents of a decision or plan report."), "TEXT"), setOption()},
        runReport};
}

} // namespace rr::cli
