#pragma once

#include "views/document/document.h"
#include "views/widgets/banner.h"

class QAction;

namespace rr {

/// The Report menu, with null for a separator. The first is the header's button.
QList<QAction*> reportActions(Document& document, Banner& banner, QWidget* window);

} // namespace rr
