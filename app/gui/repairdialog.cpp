#include "app/gui/repairdialog.h"

#include "views/widgets/basics.h"

#include <QDialog>
#include <QPlainTextEdit>

namespace rr {

bool confirmRepair(const Repaired& repaired, const QString& fileName, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Repair a copy").toString());
    const Text summary =
        repaired.losses.empty()
            ? Text::tr("Nothing had to be dropped. “%1” itself stays as it is.")
            : Text::tr(
                  "The copy differs as listed below, so check its figures before you rely on them. “%1” itself stays as it is.");
    QLabel* label = makeLabel(summary.arg(fileName).toString());
    label->setWordWrap(true);
    QVBoxLayout* layout = column(&dialog, 12, 16);
    layout->addWidget(label);
    if (!repaired.losses.empty()) {
        auto* list = new QPlainTextEdit(Text::joined(repaired.losses, "\n\n").toString());
        list->setAccessibleName(Text::tr("What the repair has changed").toString());
        list->setReadOnly(true);
        list->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        list->setTabChangesFocus(true);
        layout->addWidget(list, 1);
        dialog.resize(720, 440);
    }
    finishDialog(dialog, Text::tr("Open the copy").toString(), [] { return Result<void>(); });
    return dialog.exec() == QDialog::Accepted;
}

} // namespace rr
