#pragma once

#include "model/plan/assumptions.h"
#include "views/help/searchlist.h"
#include "views/widgets/page.h"

class QMenuBar;

namespace rr {

/// A command's name without its mnemonic, and without the key of the canvas that may follow it after a tab.
QString nameOfCommand(const QAction& action);
QString keysOfCommand(const QAction& action);

/// Every command of the menus. `whyMenuIsOff` explains those of a menu that is disabled as a whole.
QList<SearchEntry> commandEntries(const QMenuBar& bar, const QString& whyMenuIsOff);
/// The tabs within a page.
QList<SearchEntry> tabEntries(Page& page);
/// The figures of the scenario, which open their derivation, and the assumptions, which open their field.
QList<SearchEntry> projectEntries(Document& document, QWidget& window);
/// The assumptions of a group that only `page` sets.
QList<SearchEntry> fieldEntries(Page& page, Assumption::Group group);

} // namespace rr
