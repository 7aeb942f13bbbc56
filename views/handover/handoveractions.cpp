#include "views/handover/handoveractions.h"

#include "views/handover/devicetypedialog.h"
#include "views/handover/handoverdialog.h"
#include "views/widgets/basics.h"
#include "views/widgets/filedialogs.h"

#include <QAction>
#include <QFileDialog>

namespace rr {

QList<QAction*> handoverActions(Document& document, Banner& banner, QWidget* window) {
    QAction* write =
        makeAction(window, HandoverDialog::tr("Files for the &builders…"), {}, [&document, &banner, window] {
            commitTyping();
            HandoverDialog dialog(document, window);
            if (dialog.exec() == QDialog::Accepted)
                banner.say(dialog.foundLeftovers() ? Answer::Status::Warning : Answer::Status::Good, dialog.outcome());
        });
    write->setObjectName("handOver");
    QAction* read =
        makeAction(window, HandoverDialog::tr("Import parts from &NetBox…"), {}, [&document, &banner, window] {
            const QStringList paths =
                QFileDialog::getOpenFileNames(window, HandoverDialog::tr("Import parts from NetBox"), {},
                                              HandoverDialog::tr("NetBox device types (*.yaml *.yml);;All files (*)"));
            const Result<int> count = importDeviceTypes(document, paths, window);
            if (!count) {
                document.report(fail(count.error()));
            } else if (*count > 0) {
                banner.say(Answer::Status::Good,
                           HandoverDialog::tr("Imported %n part(s). See “My parts” in the Plan page’s catalog.",
                                              nullptr, *count));
            }
        });
    read->setObjectName("importDeviceTypes");
    return {write, read};
}

} // namespace rr
