#include "tests/reports/printed.h"

#include "model/core/files.h"
#include "model/decide/examples.h"
#include "tests/support/programs.h"

#include <QApplication>
#include <QPushButton>

namespace rr::test {

const Project& meetingProject() {
    static const Project project = must(exampleProject("meeting"));
    return project;
}

const Dossier& meetingDossier() {
    static const Dossier dossier = must(dossierOf({.project = meetingProject(),
                                                   .kind = ReportKind::Decision,
                                                   .scenario = scenarioStarting(meetingProject(), "A"),
                                                   .date = meetingDay}));
    return dossier;
}

ScenarioId scenarioStarting(const Project& project, const QString& prefix) {
    return std::ranges::find_if(project.scenarios, [&](const Scenario& each) { return each.name.startsWith(prefix); })
        ->id;
}

QString wordsOn(const Drawing& page) {
    QStringList words;
    for (const Drawing::Shape& shape : page.shapes) words.append(shape.text);
    return words.join(u' ').simplified();
}

QString squeezed(const QString& text) {
    return text.simplified().remove(u' ');
}

QString squeezedPdf(const QString& path, const QStringList& options) {
    return squeezed(QString::fromUtf8(runProgram("pdftotext", options + QStringList{"-raw", path, "-"}).output));
}

QList<reading::Sheet> sheetsIn(const QString& path) {
    reading::Pace pace({});
    return must(reading::sheetsOfWorkbook(must(readFile(path, 1 << 26)), path, pace));
}

void whenPreviewed(const std::function<void(PreviewDialog&)>& work) {
    QTimer::singleShot(20, qApp, [work] {
        auto* preview = qobject_cast<PreviewDialog*>(QApplication::activeModalWidget());
        if (!preview || preview->isBusy()) return whenPreviewed(work);
        work(*preview);
    });
}

void whenTitled(const QString& title, const std::function<void(QDialog&)>& work) {
    QTimer::singleShot(20, qApp, [title, work] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog->windowTitle() != title) return whenTitled(title, work);
        work(*dialog);
    });
}

void pressIn(const QDialog& dialog, const QString& text) {
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text().remove(u'&') == text)
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    qFatal("No button %s", qUtf8Printable(text));
}

void exportByKeys(Driver& driver, const QString& path) {
    whenPreviewed([path](PreviewDialog& preview) {
        Driver::answer(path);
        pressIn(preview, "Export…");
    });
    driver.key(Qt::CTRL | Qt::Key_E);
}

} // namespace rr::test
