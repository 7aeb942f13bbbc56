#include "app/gui/dialogfit.h"

#include "views/widgets/basics.h"

#include <QApplication>
#include <QDialog>
#include <QPointer>
#include <QScreen>
#include <QScrollArea>

namespace rr {

namespace {

void scrollContentsOf(QDialog& dialog) {
    const QPointer<QWidget> focused = dialog.focusWidget();
    auto* contents = new QWidget;
    contents->setLayout(dialog.layout());
    QScrollArea* area = scrolling(contents);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    column(&dialog)->addWidget(area);
    dialog.setMinimumSize(0, 0);
    area->show();
    if (focused) focused->setFocus();
}

void fitOnScreen(QDialog& dialog) {
    constexpr QMargins frame(4, 30, 4, 4);
    const QRect screen = dialog.screen()->availableGeometry();
    // A window that spans several screens has room for more.
    const QRect behind = dialog.parentWidget() ? dialog.parentWidget()->window()->geometry() : QRect();
    const bool spans = behind.width() > screen.width() || behind.height() > screen.height();
    const QRect room = spans ? screen | behind : screen - frame;
    const auto fits = [&](QSize size) { return size.boundedTo(room.size()) == size; };
    // Qt opens a dialog at no more than two thirds of the screen, which squeezes a tall form.
    if (const QLayout* layout = dialog.layout();
        layout && layout->hasHeightForWidth() && !dialog.testAttribute(Qt::WA_Resized))
        dialog.resize(dialog.width(), std::max(dialog.height(), layout->totalHeightForWidth(dialog.width())));
    if (fits(dialog.size())) return;
    if (!fits(dialog.minimumSize()) && dialog.layout()) scrollContentsOf(dialog);
    QRect place({}, dialog.size().boundedTo(room.size()));
    place.moveCenter(room.center());
    dialog.setGeometry(place);
}

class DialogFitter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Show || event->spontaneous()) return false;
        auto* dialog = qobject_cast<QDialog*>(watched);
        // Qt's own see to their size, and rely on their layout.
        if (dialog && !dialog->inherits("QFileDialog") && !dialog->inherits("QMessageBox")) fitOnScreen(*dialog);
        return false;
    }
};

} // namespace

void keepDialogsOnScreen() {
    qApp->installEventFilter(new DialogFitter(qApp));
}

} // namespace rr
