#include "views/report/reportactions.h"

#include <QAction>

namespace rr {

QList<QAction*> reportActions(Document&, Banner&, QWidget* window) {
    return {new QAction(window)};
}

} // namespace rr
