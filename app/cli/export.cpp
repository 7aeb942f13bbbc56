#include "app/cli/command.h"
#include "model/core/language.h"
#include "model/handover/handover.h"

#include <QDir>

namespace rr::cli {

namespace {

Outcome describeExport(const Handover& handover, const QString& folder) {
    Table files{"files", Text::tr("Files"), {{"path", Text::tr("File")}, {"bytes"}}};
    Table blanks{"placeholders", Text::tr("To fill in"), {{"file"}, {"setting"}, {"help"}}};
    Table notes{"notes", Text::tr("Notes"), {{"note"}}};
    QString text;
    for (const HandoverFile& file : handover.files) {
        const QString path = QDir::toNativeSeparators(QDir(folder).filePath(file.name));
        files.rows.append({path, Amount(Bytes{static_cast<double>(file.contents.size())})});
        text += Text::tr("Wrote %1").arg(path).toString() + u'\n';
    }
    if (!handover.placeholders.isEmpty())
        text += u'\n' + Text::tr("To fill in, marked %1:").arg(QString(placeholderMark)).toString() + u'\n';
    for (const Placeholder& each : handover.placeholders) {
        blanks.rows.append({each.file, each.setting, each.whereToFind});
        text +=
            "- " + Text::tr("%1 in %2: %3").arg(each.setting).arg(each.file).arg(each.whereToFind).toString() + u'\n';
    }
    for (const Text& note : leftoversIn(folder, handover) + handover.notes) {
        if (notes.rows.isEmpty()) text += u'\n' + Text::tr("Notes:").toString() + u'\n';
        notes.rows.append({note});
        text += "- " + note.toString() + u'\n';
    }
    return {{.tables = {files, blanks, notes}}, 0, text};
}

Result<Outcome> runExport(const QCommandLineParser& parser) {
    const Result<Setting> format =
        flagValue(parser, {.key = "as", .type = Parameter::Type::Choice, .choices = namesOf<HandoverFormat>()});
    if (!format) return fail(format.error());
    if (!isSet(*format))
        return fail(Text::tr("Name the format with --as slurm, nccl, kubernetes, monitoring, netbox or cables."));
    if (!parser.isSet("o")) return fail(Text::tr("Name the folder to write into with -o DIR."));
    const Result<Setting> month =
        flagValue(parser, {.key = "month", .type = Parameter::Type::Integer, .allowed = {1, 1200}});
    if (!month) return fail(month.error());
    const Result<Results> results = forMachines([&] { return evaluatedProject(parser); });
    if (!results) return fail(results.error());

    const Result<Handover> handover =
        handOver(*results, *enumWithId<HandoverFormat>(std::get<QString>(*format)),
                 isSet(*month) ? std::optional(static_cast<int>(std::get<double>(*month))) : std::nullopt);
    if (!handover) return fail(handover.error());
    const QString folder = parser.value("o");
    return writeFolder(folder, handover->files).map([&] { return describeExport(*handover, folder); });
}

} // namespace

Command exportCommand() {
    return {
        "export",
        "PROJECT --as FORMAT -o DIR [options]",
        Text::tr("Writes files for those who build the cluster."),
        1,
        1,
        {option({"as"}, Text::tr("slurm, nccl, kubernetes, monitoring, netbox or cables."), "FORMAT"),
         option({"o", "output"}, Text::tr("The folder; it is made if need be."), "DIR"),
         option({"month"},
                Text::tr("Where the plan has phases, the one with this month; by default the first with racks."), "N"),
         scenarioOption(), setOption()},
        runExport};
}

} // namespace rr::cli
