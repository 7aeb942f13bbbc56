#pragma once

#include "tests/driver/driver.h"
#include "views/widgets/page.h"

#include <QAbstractButton>
#include <QAction>

namespace rr::test {

template <class Kind> bool isShown(const Driver& driver) {
    return driver.window.findChild<Kind*>()->isVisible();
}

inline QAbstractButton* visibleButton(const QWidget& within, const QString& text) {
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text() == text) return button;
    }
    return nullptr;
}

inline void clickButton(Driver& driver, const QString& text) {
    QCoreApplication::processEvents();
    const QAbstractButton* button = visibleButton(driver.window, text);
    if (!button) qFatal("No button %s", qPrintable(text));
    driver.click(driver.inWindow(button, button->rect().center()));
}

inline void runCommand(const Driver& driver, const QString& text) {
    for (QAction* action : driver.window.findChildren<QAction*>()) {
        if (action->text().remove(u'&') == text) return action->trigger();
    }
    qFatal("No command %s", qPrintable(text));
}

} // namespace rr::test
