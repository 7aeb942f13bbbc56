#pragma once

#include <QEvent>
#include <QPointer>
#include <QWidget>

namespace rr {

/// Hands the focus on to `first` whenever `container` is given it. With a focus proxy instead, Tab would jump there
/// too, and never reach the controls before it.
inline void setFirstFocus(QWidget* container, QWidget* first) {
    struct Forwarder : QObject {
        using QObject::QObject;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::FocusIn && target && target->isVisible()) target->setFocus();
            return false;
        }
        QPointer<QWidget> target;
    };
    const QString name = QStringLiteral("firstFocus");
    delete container->findChild<QObject*>(name, Qt::FindDirectChildrenOnly);
    auto* forwarder = new Forwarder(container);
    forwarder->setObjectName(name);
    forwarder->target = first;
    container->installEventFilter(forwarder);
}

} // namespace rr
