#include "views/meeting/meetingactions.h"

#include "views/meeting/meetingwindow.h"
#include "views/widgets/basics.h"
#include "views/widgets/filedialogs.h"
#include "views/widgets/saving.h"

#include <QAction>

namespace rr {

QList<QAction*> meetingActions(Document& document, Banner& banner, QWidget* window) {
    const auto open = std::make_shared<QPointer<MeetingWindow>>();
    const auto entering = [&](const QString& text, const QKeySequence& keys, bool hidesPrices) {
        QAction* action = makeAction(window, text, {keys}, [&document, window, open, hidesPrices] {
            commitTyping();
            if (!*open || !(*open)->isVisible()) *open = new MeetingWindow(document, *window, hidesPrices);
            if (hidesPrices && !(*open)->hidesPrices()) (*open)->hidePrices(document.scenarioId());
            (*open)->activateWindow();
        });
        action->setAutoRepeat(false);
        return action;
    };
    return installCopyAndSave(document, banner, window) +
           QList<QAction*>{nullptr, entering(MeetingWindow::tr("&Meeting mode"), Qt::Key_F11, false),
                           entering(MeetingWindow::tr("Meeting mode &without prices"), Qt::SHIFT | Qt::Key_F11, true)};
}

} // namespace rr
