#include "model/core/language.h"
#include "model/decide/examples.h"
#include "tests/access/checks.h"
#include "tests/access/surroundings.h"
#include "tests/driver/driver.h"
#include "views/compare/comparepage.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QTextStream>

namespace rr::test {

namespace {

constexpr char tabMark[] = " (tab)";

/// Finds its own way through the window, by pressing what it sees, so that a new page or dialog is audited unasked.
class Tour {
public:
    Tour() {
        // Painting takes most of the time, and no check looks at it.
        m_driver.window.setUpdatesEnabled(qEnvironmentVariableIsSet("RACKRECKON_PICTURES"));
        look(m_driver.window);
    }

    /// Every page and tab. Buttons and lists that an earlier project had too are tried again only if `afresh`.
    void visit(const Project& project, bool afresh = true) {
        m_driver.document.reset(project);
        m_tried.removeIf([afresh](const auto& tried) { return afresh || tried.key().endsWith(tabMark); });
        for (Page* page : m_driver.window.findChildren<Page*>()) {
            m_page = page;
            emit page->wanted();
            explore(m_driver.window, *page);
        }
    }

    /// The inspector's forms, and the pages of the other scenarios.
    void visitSelections() {
        Document& document = m_driver.document;
        const QList<Page*> pages = m_driver.window.findChildren<Page*>();
        for (const ScenarioId scenario : document.project().scenarios.keys().mid(1) + QList{document.scenarioId()}) {
            document.switchTo(scenario);
            for (Page* page : pages) {
                emit page->wanted();
                look(m_driver.window);
            }
        }
        const auto holdsCanvas = [this](const Page* page) { return page->isAncestorOf(&m_driver.canvas); };
        emit(*std::ranges::find_if(pages, holdsCanvas))->wanted();
        QSet<QString> parts;
        for (const Rack& rack : Racks(document.scenario().racks)) {
            QMap<QString, Selection> kinds{{rack.part.value, {.racks = {rack.id}}}};
            for (const Device& device : rack.devices) kinds.insert(device.part.value, {.devices = {device.id}});
            for (auto kind = kinds.cbegin(); kind != kinds.cend(); ++kind) {
                if (parts.contains(kind.key())) continue;
                parts.insert(kind.key());
                document.select(*kind);
                QTest::qWait(40);
                look(m_driver.window);
            }
        }
    }

    void tryCommands() {
        const Project project = m_driver.document.project();
        const Selection selection = m_driver.document.selection();
        for (const QPointer<QAction>& command : commandsToTry(m_driver.window)) {
            m_driver.document.select(selection);
            emit m_page->wanted();
            if (!command || !command->isEnabled()) continue;
            command->trigger();
            catchUp();
            if (!m_page->isVisible()) look(m_driver.window);
            if (m_driver.document.project() != project) m_driver.document.reset(project);
        }
    }

    QStringList faults;
    /// The classes of all that was in view.
    QSet<QByteArray> seen;

private:
    void look(QWidget& window) {
        m_driver.settle();
        catchUp();
        auto* compare = m_driver.window.findChild<ComparePage*>();
        const auto isReady = [&] {
            return shownIn<QProgressBar>(window).isEmpty() &&
                   (!compare->isVisible() || compare->comparisons().isCurrent());
        };
        // Under the sanitizers, sizing takes minutes.
        constexpr int patience = 900000;
        if (!QTest::qWaitFor(isReady, patience)) faults.append("never ready: " + window.windowTitle());
        catchUp();
        for (const QWidget* widget : shownIn<QWidget>(window) + QList{&window})
            seen.insert(widget->metaObject()->className());
        const qsizetype known = faults.size();
        faults += allFaults(window);
        faults.removeDuplicates();
        // Where to put a picture of each window with clipped text.
        const QString folder = qEnvironmentVariable("RACKRECKON_PICTURES");
        if (folder.isEmpty()) return;
        const auto isClipped = [](const QString& fault) { return fault.startsWith("clipped"); };
        if (std::ranges::any_of(faults.mid(known), isClipped))
            window.grab().save(QDir(folder).filePath(QLocale().name() + QString::number(known) + ".png"));
    }

    bool isNew(const QWidget& control, const QString& words) {
        // What all pages share is tried once.
        const bool isShared = control.window() == &m_driver.window && !m_page->isAncestorOf(&control);
        const QString name = (isShared ? QString() : m_page->title()) + control.window()->windowTitle() +
                             control.metaObject()->className() + words;
        return !std::exchange(m_tried[name], true);
    }

    /// Tries all that `area` offers; its tabs come last, as they hide the rest.
    void explore(QWidget& window, QWidget& area) {
        look(window);
        const bool isMain = &window == &m_driver.window;
        const auto attempt = [&](const std::function<void()>& act) {
            act();
            catchUp();
            if (!window.isVisible()) return;
            look(window);
            if (!isMain) return;
            m_driver.document.undoStack().setIndex(0);
            emit m_page->wanted();
            m_driver.settle();
        };
        const auto next = [&](bool tab) -> QAbstractButton* {
            for (QAbstractButton* button : shownIn<QAbstractButton>(tab ? area : window)) {
                const bool pushes = qobject_cast<QPushButton*>(button);
                // In a dialog, any other button would end it.
                const bool leadsOn = isMain || tab || button->text().endsWith(u'…');
                if (button->isEnabled() && tab == (pushes && button->isCheckable()) && leadsOn &&
                    isNew(*button, (pushes || button->inherits("QToolButton") ? button->text() : QString()) +
                                       (tab ? tabMark : "")) &&
                    !button->isChecked())
                    return button;
            }
            return nullptr;
        };
        for (const QPointer<QAbstractItemView>& view : guarded(shownIn<QAbstractItemView>(area))) {
            if (!view || qobject_cast<QHeaderView*>(view) || !isNew(*view, view->accessibleName())) continue;
            // A list in a dialog chooses what the rest of it shows.
            const int rows = !isMain && qobject_cast<QListWidget*>(view) ? 8 : 1;
            for (int row = 0; view && row < std::min(rows, view->model()->rowCount()); ++row) {
                attempt([&] {
                    view->setCurrentIndex(view->model()->index(row, 0));
                    if (isMain) QTest::keyClick(view, Qt::Key_Return);
                });
            }
        }
        while (QAbstractButton* button = next(false)) attempt([button] { button->click(); });
        while (QAbstractButton* tab = next(true)) {
            tab->click();
            explore(window, area);
        }
    }

    static QList<QPointer<QAbstractItemView>> guarded(const QList<QAbstractItemView*>& views) {
        return {views.begin(), views.end()};
    }

    void enter(QWidget& opened) {
        // Qt's own stands in for the system's.
        if (qobject_cast<QFileDialog*>(&opened)) return;

        explore(opened, opened);
    }

    Driver m_driver{QApplication::primaryScreen()->size() - QSize(0, 64), {}};
    Doorkeeper m_doorkeeper{[this](QWidget& opened) { enter(opened); }};
    Page* m_page = nullptr;
    QHash<QString, bool> m_tried;
};

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        installTranslations("en");
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    }

    void everyPageAndDialog_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
        QTest::newRow("de") << "de";
    }

    void everyPageAndDialog() {
        QFETCH(QString, language);
        installTranslations(language);
        Tour tour;
        tour.visit(emptyProject("Empty"));
        tour.tryCommands();
        tour.visit(must(exampleProject("meeting")));
        tour.visitSelections();
        tour.tryCommands();
        tour.visit(must(exampleProject("superpod-h100")), false);
        tour.visit(must(exampleProject("size-serving")), false);
        // A tour that lost its way would find no fault.
        for (const char* kind : {"StartPage", "DerivationPanel", "ShapeDialog", "FrontView", "TopologyView",
                                 "RerackDialog", "PhaseDialog", "MonthBar", "ReviewTable", "ScorecardView",
                                 "PreviewDialog", "HandoverDialog", "MeetingWindow", "HelpWindow"}) {
            if (!tour.seen.contains(QByteArray("rr::") + kind)) tour.faults.append(QString("never seen: ") + kind);
        }
        tour.faults.sort();
        // Not through Qt Test, which stops printing after the offscreen platform's many warnings.
        QTextStream(stdout) << tour.faults.join(u'\n') << Qt::endl;
        QCOMPARE(tour.faults.size(), 0);
    }
};

RACKRECKON_SUITE(AuditTest)

} // namespace rr::test

#include "audittest.moc"
