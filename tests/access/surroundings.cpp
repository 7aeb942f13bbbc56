#include "tests/access/surroundings.h"

#include "model/decide/examples.h"

#include <QAction>
#include <QApplication>
#include <QDesktopServices>
#include <QMenu>
#include <QMenuBar>
#include <QTimer>
#include <QUrl>

namespace rr::test {

namespace {
constexpr const char* urlSchemes[] = {"file", "http", "https", "mailto"};
} // namespace

QList<QAction*> commandsOf(const QWidget& widget) {
    QList<QAction*> commands;
    for (QAction* action : widget.actions()) {
        if (action->menu())
            commands += commandsOf(*action->menu());
        else if (!action->isSeparator())
            commands += action;
    }
    return commands;
}

QList<QPointer<QAction>> commandsToTry(const QWidget& window) {
    QList<QPointer<QAction>> commands;
    for (QAction* action : commandsOf(*window.findChild<QMenuBar*>())) {
        const auto opens = [action](const Name& example) { return action->text() == example.label.toString(); };
        const auto isLanguageMenu = [](const QObject* menu) { return menu->objectName() == u"languages"; };
        if (action->shortcut() != QKeySequence(Qt::CTRL | Qt::Key_Q) && std::ranges::none_of(examples(), opens) &&
            std::ranges::none_of(action->associatedObjects(), isLanguageMenu))
            commands.append(action);
    }
    return commands;
}

void catchUp() {
    // A layout that changes asks the one around it to follow.
    for (int round = 0; round < 4; ++round) QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

Doorkeeper::Doorkeeper(std::function<void(QWidget&)> work) : m_work(std::move(work)) {
    qApp->installEventFilter(this);
    for (const char* scheme : urlSchemes) QDesktopServices::setUrlHandler(scheme, this, "ignoreUrl");
}

Doorkeeper::~Doorkeeper() {
    for (const char* scheme : urlSchemes) QDesktopServices::unsetUrlHandler(scheme);
}

bool Doorkeeper::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Show || event->spontaneous()) return false;
    const QPointer<QWidget> opened = qobject_cast<QWidget*>(watched);
    // Work in progress closes its own dialog, and the main window comes back after meeting mode.
    if (!opened || !opened->isWindow() || opened->windowType() == Qt::ToolTip || opened->objectName() == u"progress" ||
        opened->inherits("rr::MainWindow"))
        return false;
    QTimer::singleShot(0, this, [this, opened] {
        if (opened && opened->isVisible()) m_work(*opened);
        if (!opened || !opened->isVisible() || opened->close() || !opened->focusWidget()) return;
        // It asks first, with the focus on staying.
        const QWidget* stay = opened->focusWidget();
        QList<QPushButton*> answers = shownIn<QPushButton>(*stay->parentWidget());
        answers.removeOne(stay);
        if (!answers.isEmpty()) answers.first()->click();
    });
    return false;
}

} // namespace rr::test
