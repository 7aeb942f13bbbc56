#pragma once

#include "app/gui/mainwindow.h"
#include "tests/support/suite.h"
#include "views/plan/catalogpanel.h"
#include "views/widgets/tiles.h"

namespace rr::test {

/// Works the real window with mouse and key events, sent through its native handle as the window system would.
class Driver {
public:
    /// With no example, it stays on the start page.
    explicit Driver(QSize size = {1366, 768}, const QString& example = QStringLiteral("superpod-h100"));

    MainWindow window;
    Document& document = window.document();
    Canvas& canvas = *window.findChild<Canvas*>();
    CatalogPanel& catalog = *window.findChild<CatalogPanel*>();
    AnswerStrip& answers = *window.findChild<AnswerStrip*>();

    /// Waits for the figures of the current project.
    void settle();
    Rack rack(const QString& name) const;
    Device device(const QString& name) const;

    // Points are in the window.
    QPoint atPart(const QString& id);
    /// The middle of a rack, `units` above its floor.
    QPoint atRack(const QString& name, double units) const;
    QPoint atDevice(const QString& name) const;
    QPoint inWindow(const QWidget* widget, QPoint point) const { return widget->mapTo(&window, point); }

    void click(QPoint at, Qt::KeyboardModifiers keys = {});
    /// Clicks the visible button with this text.
    void press(const QWidget& within, const QString& text);
    /// Presses at `from` and moves to `to`, leaving the button down.
    void carry(QPoint from, QPoint to);
    void moveTo(QPoint at);
    void release(QPoint at);
    void drag(QPoint from, QPoint to);
    void key(QKeyCombination combination);
    void type(const QString& text);

    /// Works the next dialog that opens.
    static void whenAsked(std::function<void(QDialog&)> work);
    /// Types into the next dialog's focused line and presses Enter.
    static void answer(const QString& text);
};

} // namespace rr::test
