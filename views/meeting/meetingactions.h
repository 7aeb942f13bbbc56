#pragma once

#include "views/document/document.h"
#include "views/widgets/banner.h"

class QAction;

namespace rr {

/// For the View menu.
QList<QAction*> meetingActions(Document& document, Banner& banner, QWidget* window);

} // namespace rr
