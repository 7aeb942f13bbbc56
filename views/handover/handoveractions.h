#pragma once

#include "views/document/document.h"
#include "views/widgets/banner.h"

class QAction;

namespace rr {

/// Files for those who build the cluster, and parts from NetBox.
QList<QAction*> handoverActions(Document& document, Banner& banner, QWidget* window);

} // namespace rr
