#pragma once

#include "views/document/document.h"

class QAction;

namespace rr {

class Banner;

/// Lets every table, chart and rack of a window and its dialogs be copied and saved: by Ctrl+C, from its context menu,
/// and from the two submenus that this returns, which list those in view.
QList<QAction*> installCopyAndSave(Document& document, Banner& banner, QWidget* window);

} // namespace rr
