#include "views/report/reportdesk.h"

#include "model/decide/whatifwords.h"
#include "model/report/freeze.h"
#include "views/widgets/basics.h"
#include "views/widgets/filedialogs.h"
#include "views/widgets/progress.h"
#include "views/widgets/projectsaver.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QSettings>
#include <QUrl>

namespace rr {

namespace {
constexpr char paperKey[] = "paper";
} // namespace

Paper preferredPaper() {
    const bool usesLetter =
        QList{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico}.contains(QLocale().territory());
    return enumWithId<Paper>(QSettings().value(paperKey).toString()).value_or(usesLetter ? Paper::Letter : Paper::A4);
}

void setPreferredPaper(Paper paper) {
    QSettings().setValue(paperKey, nameOf(paper).id);
}

ReportOrder ReportDesk::order(ReportKind kind, ScenarioId scenario) const {
    const bool decides = kind == ReportKind::Decision;
    return {document.project(),
            kind,
            scenario  ? scenario
            : decides ? document.recommended()
                      : document.scenarioId(),
            decides ? document.whatIf() : WhatIf(),
            document.catalog(),
            QDate::currentDate()};
}

QString ReportDesk::askForFile(QWidget* parent, ReportKind kind, const QString& ending, const QString& subject) const {
    const Text workbook = kind == ReportKind::Request ? Text::tr("Sheet for the vendor to fill in (*.xlsx)")
                                                      : Text::tr("Excel workbook (*.xlsx)");
    const QStringList filters{Text::tr("PDF report (*.pdf)").toString(), workbook.toString(),
                              Text::tr("CSV for a spreadsheet (*.csv)").toString(),
                              Text::tr("JSON for scripts (*.json)").toString()};
    return askWhereToWrite(parent, document, Text::tr("Export: %1").arg(nameOf(kind).label).toString(), filters, ending,
                           subject.isEmpty() ? nameOf(kind).label.toString() : subject);
}

std::optional<Result<void>> ReportDesk::write(QWidget* parent, const ReportSource& source, const PrintChoices& choices,
                                              const QString& path) const {
    const auto outcome =
        withProgress(parent, Text::tr("Writing %1").arg(QFileInfo(path).fileName()).toString(),
                     [&](const Proceed& proceed) { return exportReport(source, choices, path, proceed); });
    if (outcome && *outcome) {
        const auto* order = std::get_if<ReportOrder>(&source);
        const Text tried = order ? describeWhatIf(order->project, order->whatIf) : Text();
        const QString shown = QDir::toNativeSeparators(path);
        const Text message = tried.isEmpty() ? Text::tr("Wrote %1").arg(shown)
                                             : Text::tr("Wrote %1, with the what-if: %2").arg(shown).arg(tried);
        banner.say(
            tried.isEmpty() ? Answer::Status::Good : Answer::Status::Warning, message.toString(),
            {{Text::tr("Open it").toString(), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }}});
    }
    return outcome;
}

bool ReportDesk::askToFreeze(QWidget* parent, const ReportOrder& order) const {
    const auto freezeAs = [&](const QString& name) {
        Result<Project> frozen;
        const auto outcome = withProgress(
            QApplication::activeModalWidget(), Text::tr("Freezing the decision").toString(),
            [&](const Proceed& proceed) { return (frozen = freeze(order, name, proceed)).map([](const Project&) {}); });
        if (!outcome) return Result<void>(fail(Text::tr("Nothing was frozen.")));
        return document.apply(Text::tr("Freeze “%1”").arg(name.trimmed()).toString(), frozen);
    };
    const Text prompt = Text::tr(
        "The report, its figures and the quotes’ files are kept in the project as they are now.\nName this decision:");
    if (!askForText(parent, Text::tr("Freeze the decision").toString(), prompt.toString(),
                    Text::tr("Decision of %1").arg(dayInWords(order.date)).toString(), Text::tr("Freeze").toString(),
                    freezeAs))
        return false;
    banner.say(Answer::Status::Good,
               Text::tr("Froze “%1”. Save the project to keep it; it is under Report > Frozen decisions.")
                   .arg(document.project().frozen.last().name)
                   .toString(),
               {{Text::tr("Save now").toString(),
                 [desk = *this] { ProjectSaver::of(desk.document).save(desk.banner.window()); }}});
    return true;
}

} // namespace rr
