#include "app/gui/layoutmemory.h"

#include "views/widgets/page.h"

#include <QEvent>
#include <QGuiApplication>
#include <QHash>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace rr {

namespace {

constexpr char lastProjectKey[] = "layout/lastProject";
constexpr char lastPageKey[] = "layout/lastPage";

/// The class of the page that holds it, which unlike its title is the same in every language.
QString placeOfSplitter(const QSplitter& splitter) {
    for (const QWidget* holder = &splitter; holder; holder = holder->parentWidget()) {
        if (qobject_cast<const Page*>(holder)) return QString(holder->metaObject()->className()).section(u':', -1);
    }
    return QStringLiteral("Window");
}

/// Empty unless they suit the splitter. A pane that was dragged shut comes back, as it could be missed for good.
QList<int> storedPaneSizes(const QString& key, int panes) {
    constexpr int widestPane = 20000;
    QList<int> sizes;
    for (const QString& size : QSettings().value(key).toString().split(u' ')) sizes.append(size.toInt());
    const bool sound = std::ranges::all_of(sizes, [](int size) { return size > 0 && size <= widestPane; });
    return sound && sizes.size() == panes ? sizes : QList<int>();
}

bool canBeGrasped(const QWidget& window) {
    const QRect top(window.pos(), QSize(window.width(), 40));
    return std::ranges::any_of(QGuiApplication::screens(), [&](const QScreen* screen) {
        const QRect seen = screen->geometry() & top;
        return seen.width() >= 200 && seen.height() >= 20;
    });
}

} // namespace

LayoutMemory::LayoutMemory(QWidget& window, const QString& name, bool fillsScreen)
    : QObject(&window), m_window(window), m_group("layout/" + name + u'/'), m_fillsScreen(fillsScreen),
      m_firstSize(window.size()) {
    QHash<QString, int> counts;
    for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
        const QString place = placeOfSplitter(*splitter);
        watch(*splitter, m_group + place + QString::number(++counts[place]));
    }
    if (!window.restoreGeometry(QSettings().value(m_group + "geometry").toByteArray()) || !canBeGrasped(window))
        placeAfresh();
    window.installEventFilter(this);
}

void LayoutMemory::watch(QSplitter& splitter, const QString& key) {
    m_firstStates.insert(&splitter, splitter.saveState());
    if (const QList<int> sizes = storedPaneSizes(key, splitter.count()); !sizes.isEmpty()) splitter.setSizes(sizes);
    connect(&splitter, &QSplitter::splitterMoved, this, [&splitter, key] {
        QStringList sizes;
        for (const int size : splitter.sizes()) sizes.append(QString::number(size));
        QSettings().setValue(key, sizes.join(u' '));
    });
    connect(&splitter, &QObject::destroyed, this, [this, gone = &splitter] { m_firstStates.remove(gone); });
}

void LayoutMemory::placeAfresh() {
    const QRect room = m_window.screen()->availableGeometry();
    QRect place({}, m_firstSize.boundedTo(room.size()));
    place.moveCenter(room.center());
    if (!m_window.isMaximized()) m_window.setGeometry(place);
    m_window.setWindowState(m_fillsScreen ? Qt::WindowMaximized : Qt::WindowNoState);
}

void LayoutMemory::reset() {
    QSettings().remove("layout");
    for (const auto& [splitter, state] : m_firstStates.asKeyValueRange()) splitter->restoreState(state);
    placeAfresh();
}

bool LayoutMemory::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close) QSettings().setValue(m_group + "geometry", m_window.saveGeometry());
    return QObject::eventFilter(watched, event);
}

int lastPageOf(const QString& project) {
    const QSettings settings;
    return settings.value(lastProjectKey).toString() == project ? settings.value(lastPageKey).toInt() : 0;
}

void rememberLastPage(const QString& project, int page) {
    QSettings settings;
    settings.setValue(lastProjectKey, project);
    settings.setValue(lastPageKey, page);
}

} // namespace rr
