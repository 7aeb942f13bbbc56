#pragma once

#include "model/import/sheet.h"
#include "tests/driver/driver.h"
#include "views/report/previewdialog.h"

namespace rr::test {

/// While every quote of the meeting holds.
inline const QDate meetingDay(2027, 1, 4);

const Project& meetingProject();
/// It prefers offer A, whose gaps are known on paper. Worked out once for all tests.
const Dossier& meetingDossier();
ScenarioId scenarioStarting(const Project& project, const QString& prefix);

/// In the order in which they were drawn, with spaces between.
QString wordsOn(const Drawing& page);
/// What Poppler reads, in that order, with no white space: it closes up some gaps and opens others.
QString squeezedPdf(const QString& path, const QStringList& options = {});
QString squeezed(const QString& text);
QList<reading::Sheet> sheetsIn(const QString& path);

/// Works the next preview once its pages are there.
void whenPreviewed(const std::function<void(PreviewDialog&)>& work);
void pressIn(const QDialog& dialog, const QString& text);
/// Waits for the dialog with this title, which may follow others.
void whenTitled(const QString& title, const std::function<void(QDialog&)>& work);
/// Ctrl+E, Export, and the path.
void exportByKeys(Driver& driver, const QString& path);

} // namespace rr::test
