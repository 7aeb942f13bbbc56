#include "tests/driver/driver.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace rr::test {

Driver::Driver(QSize size, const QString& example) {
    window.setWindowState(Qt::WindowNoState);
    window.resize(size);
    window.show();
    window.start({}, example);
    window.activateWindow();
    if (!QTest::qWaitForWindowExposed(&window)) qFatal("The window did not open");
    QCoreApplication::processEvents();
}

void Driver::settle() {
    if (!QTest::qWaitFor([this] { return !document.isStale(); }, 60000)) qFatal("No figures came");
}

Rack Driver::rack(const QString& name) const {
    const auto found = std::ranges::find(document.scenario().racks, name, &Rack::name);
    return found == document.scenario().racks.end() ? Rack() : *found;
}

Device Driver::device(const QString& name) const {
    for (const Rack& holder : document.scenario().racks) {
        if (const auto found = std::ranges::find(holder.devices, name, &Device::name); found != holder.devices.end())
            return *found;
    }
    return {};
}

QPoint Driver::atPart(const QString& id) {
    return inWindow(catalog.list()->viewport(), catalog.showPart({id}).center());
}

QPoint Driver::atRack(const QString& name, double units) const {
    const QRectF cabinet = canvas.rackGeometry().cabinet(document.project().parts, rack(name));
    return inWindow(
        canvas.viewport(),
        canvas.toViewport({cabinet.center().x(), cabinet.bottom() - units * canvas.rackGeometry().unitHeight})
            .toPoint());
}

QPoint Driver::atDevice(const QString& name) const {
    const Device found = device(name);
    const QRectF box =
        canvas.rackGeometry().device(document.project().parts, *rackHolding(document.scenario(), found.id), found);
    return inWindow(canvas.viewport(), canvas.toViewport(box.center()).toPoint());
}

void Driver::click(QPoint at, Qt::KeyboardModifiers keys) {
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, keys, at);
}

void Driver::press(const QWidget& within, const QString& text) {
    QCoreApplication::processEvents();
    for (const QPushButton* button : within.findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text() == text) return click(inWindow(button, button->rect().center()));
    }
    qFatal("No button %s", qPrintable(text));
}

void Driver::carry(QPoint from, QPoint to) {
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
    for (int step = 1; step <= 4; ++step) moveTo(from + (to - from) * step / 4);
}

void Driver::moveTo(QPoint at) {
    QTest::mouseMove(window.windowHandle(), at);
}

void Driver::release(QPoint at) {
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, at);
}

void Driver::drag(QPoint from, QPoint to) {
    carry(from, to);
    release(to);
    settle();
}

void Driver::key(QKeyCombination combination) {
    if (QApplication::activeWindow() != &window) {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window)) qFatal("The window takes no keys");
    }
    QTest::keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers());
    settle();
}

void Driver::type(const QString& text) {
    QTest::keyClicks(window.focusWidget(), text);
}

void Driver::whenAsked(std::function<void(QDialog&)> work) {
    QTimer::singleShot(10, qApp, [work = std::move(work)] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog) return whenAsked(work);
        work(*dialog);
    });
}

void Driver::answer(const QString& text) {
    whenAsked([text](QDialog& dialog) {
        auto* line = qobject_cast<QLineEdit*>(dialog.focusWidget());
        if (!line) line = dialog.findChild<QLineEdit*>();
        line->setText(text);
        QTest::keyClick(line, Qt::Key_Return);
        if (dialog.isVisible()) qFatal("The dialog refused %s", qUtf8Printable(text));
    });
}

} // namespace rr::test
