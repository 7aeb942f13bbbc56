#include "views/meeting/meetingactions.h"

#include <QAction>

namespace rr {

QList<QAction*> meetingActions(Document&, Banner&, QWidget* window) {
    return {new QAction(window)};
}

} // namespace rr
