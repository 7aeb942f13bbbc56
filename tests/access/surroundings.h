#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

class QAction;
class QUrl;

namespace rr::test {

/// The visible widgets of one kind, without those of other windows.
template <class Kind> QList<Kind*> shownIn(const QWidget& within) {
    QList<Kind*> found = within.findChildren<Kind*>();
    found.removeIf([&](const Kind* each) { return !each->isVisible() || each->window() != within.window(); });
    return found;
}

/// A widget's actions and those of its menus, without the menus and separators themselves.
QList<QAction*> commandsOf(const QWidget& widget);
/// The menu bar's commands, but for those that quit, change the language or open an example.
QList<QPointer<QAction>> commandsToTry(const QWidget& window);

/// Delivers what is waiting, such as layouts and deletions.
void catchUp();

/// Hands each dialog, menu or further window that opens to `work`, and closes it afterwards. While it lives, no other
/// program is started for a link or a file.
class Doorkeeper : public QObject {
    Q_OBJECT

public:
    explicit Doorkeeper(std::function<void(QWidget&)> work);
    ~Doorkeeper() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Q_INVOKABLE void ignoreUrl(const QUrl& /*url*/) {}

    std::function<void(QWidget&)> m_work;
};

} // namespace rr::test
