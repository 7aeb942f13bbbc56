#include "app/cli/command.h"

#include "model/catalog/library.h"
#include "model/decide/offer.h"
#include "model/evaluate/evaluate.h"
#include "model/plan/edits.h"
#include "model/store/repair.h"
#include "model/store/store.h"

namespace rr::cli {

QCommandLineOption option(const QStringList& names, const Text& help, const QString& valueName) {
    return {names, help.toString(), valueName};
}

QCommandLineOption setOption() {
    QStringList keys;
    for (const Assumption& assumption : allAssumptions()) keys.append(assumption.parameter.key);
    return option({"set"}, Text::tr("Sets an assumption; may be repeated. The keys: %1, fx.EUR.").arg(keys.join(", ")),
                  "KEY=VALUE");
}

QCommandLineOption scenarioOption() {
    return option({"scenario"}, Text::tr("The scenario; the first by default."), "NAME");
}

Result<Setting> flagValue(const QCommandLineParser& parser, const Parameter& parameter) {
    if (!parser.isSet(parameter.key)) return Setting();
    Parameter flag = parameter;
    flag.label = Text::plain("--" + parameter.key);
    if (parser.value(parameter.key).trimmed().isEmpty()) return fail(Text::tr("%1 needs a value.").arg(flag.label));
    return flag.parse(parser.value(parameter.key));
}

Result<Settings> setValues(const QCommandLineParser& parser) {
    Settings settings;
    for (const QString& assignment : parser.values("set")) {
        if (!assignment.contains(u'=')) return fail(Text::tr("--set takes KEY=VALUE, not “%1”.").arg(assignment));
        const QString key = assignment.section(u'=', 0, 0).trimmed();
        const QString text = assignment.section(u'=', 1).trimmed();
        const Result<Setting> value = assumptionWithKey(key).and_then([&](Assumption assumption) -> Result<Setting> {
            assumption.parameter.label = Text::plain(key);
            // An empty value is more often a script's unset variable than a wish for the default.
            if (text.isEmpty()) return fail(Text::tr("%1 needs a value; “default” takes back the project’s.").arg(key));
            return text == u"default" ? Setting() : assumption.parameter.parse(text);
        });
        if (!value) return fail(value.error());
        settings.insert(key, *value);
    }
    return settings;
}

Result<Project> namedProject(const QCommandLineParser& parser) {
    const QString path = parser.positionalArguments().first();
    return loadProject(path).map_error([&](const Error& error) {
        if (!mayBeRepaired(path)) return error;
        return Error{Text::tr("%1 “rackreckon-cli repair” saves what can be read as a copy.").arg(error.message)};
    });
}

Result<ScenarioId> flaggedScenario(const QCommandLineParser& parser, const Project& project) {
    return parser.isSet("scenario") ? findScenario(project, parser.value("scenario")) : project.scenarios.firstKey();
}

Result<WorkloadId> flaggedWorkload(const QCommandLineParser& parser, const Project& project) {
    if (!parser.isSet("workload")) return WorkloadId();
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Workload& workload : project.workloads) {
            if (workload.name.compare(parser.value("workload"), sensitivity) == 0) return workload.id;
        }
    }
    std::vector<Text> names;
    for (const Workload& workload : project.workloads) names.push_back(Text::tr("“%1”").arg(workload.name));
    return fail(Text::tr("There is no workload “%1”. The project has %2.")
                    .arg(parser.value("workload"))
                    .arg(names.empty() ? Text::tr("none") : Text::joined(names)));
}

Result<Project> projectUnder(const QCommandLineParser& parser, const Settings& whatIf) {
    return namedProject(parser).map([&](const Project& project) {
        return whatIf.isEmpty() ? project : withGapsPriced(project, Catalog::builtIn(), whatIf);
    });
}

Result<Results> evaluatedProject(const QCommandLineParser& parser) {
    const Result<Settings> whatIf = setValues(parser);
    if (!whatIf) return fail(whatIf.error());
    const Result<Project> project = projectUnder(parser, *whatIf);
    if (!project) return fail(project.error());
    return flaggedScenario(parser, *project).map([&](ScenarioId id) { return evaluate(*project, id, *whatIf); });
}

Result<Figure> figureWithKey(const QList<Figure>& figures, const QString& key) {
    QStringList keys;
    for (const Figure& figure : figures) {
        if (figure->key == key) return figure;
        keys.append(figure->key);
    }
    return fail(Text::tr("There is no figure “%1”. The keys are %2.").arg(key).arg(keys.join(", ")));
}

Result<Catalog> fullCatalog() {
    return PersonalLibrary().catalog();
}

} // namespace rr::cli
