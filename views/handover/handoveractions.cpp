#include "views/handover/handoveractions.h"

#include <QAction>

namespace rr {

QList<QAction*> handoverActions(Document&, Banner&, QWidget* window) {
    return {new QAction(window)};
}

} // namespace rr
