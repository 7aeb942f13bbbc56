#include "model/decide/examples.h"
#include "model/plan/placement.h"
#include "model/store/store.h"
#include "tests/access/surroundings.h"
#include "tests/driver/driver.h"
#include "views/widgets/page.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QFile>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSlider>
#include <QTemporaryDir>

namespace rr::test {

namespace {

QString faultOfScenario(const Project& project, const Scenario& scenario) {
    QSet<qint64> ids;
    const auto isFresh = [&](qint64 id) { return id <= project.lastId && !ids.contains(id) && *ids.insert(id) > 0; };
    for (const Rack& rack : scenario.racks) {
        if (!isFresh(rack.id.value) || !project.parts.contains(rack.part)) return "a bad id in " + rack.name;
        for (const Device& device : rack.devices) {
            if (!isFresh(device.id.value) || !project.parts.contains(device.part) ||
                (device.pool && !scenario.pools.contains(device.pool)))
                return "a bad id in " + device.name;
            const QString misplaced = refusal(checkPlacement(project.parts, rack, device));
            if (device.tray == Tray::None && !misplaced.isEmpty()) return device.name + ": " + misplaced;
        }
    }
    for (auto each = scenario.assignments.cbegin(); each != scenario.assignments.cend(); ++each) {
        if (!project.workloads.contains(each.key()) || (each->pool && !scenario.pools.contains(each->pool)))
            return "a bad id in an assignment";
    }
    for (const CostLine& line : scenario.lines) {
        if (line.part && !project.parts.contains(line.part)) return "a bad id in " + line.description;
    }
    return {};
}

/// Empty if the project is valid.
QString faultOfProject(const Project& project) {
    for (const Scenario& scenario : project.scenarios) {
        if (QString fault = faultOfScenario(project, scenario); !fault.isEmpty()) return fault;
    }
    const Result<Project> loaded =
        projectFileOf(project, "walk").and_then([](const QByteArray& file) { return projectInFile(file, "walk"); });
    return !loaded ? refusal(loaded) : *loaded != project ? "it loads as another project" : QString();
}

/// Empty if these are the figures that the project has when it is evaluated afresh, and all are numbers.
QString faultOfFigures(const Results& shown, const Project& project, ScenarioId scenario) {
    for (const Figure& figure : evaluate(project, scenario).figures) {
        if (!std::isfinite(figure.number().value_or(0))) return figure->key + " is not a number";
        if (shown.figure(figure->key)->amount.value != figure->amount.value) return figure->key + " is out of date";
    }
    return {};
}

/// Works the window as someone would who has not read the manual.
class Walker {
public:
    Walker(const Project& project, quint32 seed) : m_random(seed) {
        QDir::setCurrent(m_folder.path());
        QObject::connect(&m_document, &Document::opened, &m_doorkeeper, [this] { m_first = m_document.project(); });
        QObject::connect(&m_document, &Document::projectChanged, &m_doorkeeper, [this] { ++changes; });
        m_document.reset(project);
    }
    ~Walker() { QDir::setCurrent(QDir::homePath()); }
    Q_DISABLE_COPY_MOVE(Walker)

    /// Returns the first fault, with the steps that led to it.
    QString walk(int steps) {
        for (int step = 0; step < steps; ++step) {
            const int before = changes;
            act();
            catchUp();
            m_driver.settle();
            if (!m_driver.window.isVisible()) return "the window has gone, after " + m_steps.last();
            if (changes == before) continue;
            const QString fault = faultOfProject(m_document.project()) +
                                  faultOfFigures(m_document.results(), m_document.project(), m_document.scenarioId());
            if (!fault.isEmpty()) return fault + ", after:\n" + m_steps.mid(m_steps.size() - 12).join(u'\n');
        }
        m_document.undoStack().setIndex(0);
        return m_document.project() == m_first ? QString() : "undoing everything gives another project";
    }

    int changes = 0;

private:
    int below(qsizetype bound) { return m_random.bounded(static_cast<int>(bound)); }
    template <class Item> Item oneOf(const QList<Item>& items) {
        return items.isEmpty() ? Item() : items[below(items.size())];
    }
    template <class Kind> Kind* any(const QWidget& within) {
        QList<Kind*> found = shownIn<Kind>(within);
        found.removeIf([](const Kind* each) { return !each->isEnabled() || each->inherits("QHeaderView"); });
        return oneOf(found);
    }
    void note(const QString& step) {
        m_steps.append(step);
        if (qEnvironmentVariableIsSet("RACKRECKON_WALKS")) qInfo().noquote() << step;
    }

    void act() {
        const int choice = below(100);
        // The start page would lead to the largest example, which is too slow to check after each step.
        if (choice < 12 || shownIn<Page>(m_driver.window).isEmpty()) {
            Page* page = oneOf(m_driver.window.findChildren<Page*>());
            note("page " + page->title());
            emit page->wanted();
        } else if (choice < 26) {
            const QPointer<QAction> command = oneOf(commandsToTry(m_driver.window));
            note("command " + command->text());
            command->trigger();
        } else if (choice < 32) {
            const bool back = choice < 30;
            note(back ? "undo" : "redo");
            m_driver.key(Qt::CTRL | (back ? Qt::Key_Z : Qt::Key_Y));
        } else if (choice < 35) {
            note("next scenario");
            m_driver.key(Qt::CTRL | Qt::Key_PageDown);
        } else if (choice < 45 || (choice < 70 && m_driver.canvas.isVisible())) {
            workCanvas();
        } else {
            workControl(m_driver.window);
        }
    }

    void workCanvas() {
        for (Page* page : m_driver.window.findChildren<Page*>()) {
            if (page->isAncestorOf(&m_driver.canvas)) emit page->wanted();
        }
        catchUp();
        const auto somewhere = [this] {
            const Rack rack = oneOf(m_document.shownScenario().racks.values());
            const QWidget* view = m_driver.canvas.viewport();
            const QRect box(m_driver.inWindow(view, {}), view->size());
            const QPoint inRack = rack.id ? m_driver.atRack(rack.name, below(42) + 0.5) : QPoint();
            const int x = below(box.width());
            return box.contains(inRack) && below(5) > 0 ? inRack : box.topLeft() + QPoint(x, below(box.height()));
        };
        const QPoint from = somewhere();
        const QPoint to = somewhere();
        const int choice = below(4);
        if (choice == 0) {
            const auto part = oneOf<QString>({"dgx-h100", "qm9700", "dell-r760xa-4xl40s", "gb200-nvl72"});
            note("drag in " + part);
            return m_driver.drag(m_driver.atPart(part), to);
        }
        note(choice == 1 ? "drag on the canvas" : "click the canvas");
        if (choice == 1) return m_driver.drag(from, to);
        m_driver.click(from, choice == 2 ? Qt::ControlModifier : Qt::NoModifier);
        pressKeys(&m_driver.canvas);
    }

    void pressKeys(const QPointer<QWidget>& widget) {
        for (int count = 0; count < 3 && widget && widget->isVisible(); ++count) {
            const auto key = oneOf<Qt::Key>({Qt::Key_Up, Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right,
                                             Qt::Key_End, Qt::Key_Return, Qt::Key_Space, Qt::Key_Delete});
            note(QStringLiteral("%1 in %2").arg(QKeySequence(key).toString(), widget->metaObject()->className()));
            sendKey(widget, key);
        }
    }

    /// A press alone, as what it does may delete the widget.
    static void sendKey(QWidget* widget, Qt::Key key) {
        QKeyEvent press(QEvent::KeyPress, key, {});
        QApplication::sendEvent(widget, &press);
    }

    void workControl(QWidget& window) {
        const int choice = below(10);
        if (auto* line = choice < 4 ? any<QLineEdit>(window) : nullptr) {
            // None of these leads out of the current folder, should the field hold a path.
            const auto text = below(3) > 0
                                  ? oneOf<QString>({"1", "2", "3", "8", "12", "40", "0.5", "100", "2027-03-01"})
                                  : oneOf<QString>({"", " ", "0", "-1", "1e308", "1e-300", "nan", "inf", "1,5",
                                                    "99999999999", "<b>&%1\"'", "Größe 机架", "=1+1"});
            note(QStringLiteral("type “%1” into %2").arg(text, line->accessibleName()));
            if (line->isReadOnly()) return;
            line->setFocus();
            line->selectAll();
            line->insert(text);
            if (&window == &m_driver.window) sendKey(line, Qt::Key_Return);
        } else if (auto* choices = choice < 6 ? any<QComboBox>(window) : nullptr; choices && choices->count() > 0) {
            const int index = below(choices->count());
            if (!(choices->model()->index(index, 0).flags() & Qt::ItemIsEnabled)) return;
            note(QStringLiteral("choose “%1” in %2").arg(choices->itemText(index), choices->accessibleName()));
            const QPointer<QComboBox> alive = choices;
            choices->setCurrentIndex(index);
            if (alive) emit choices->activated(index);
        } else if (auto* slider = choice < 7 ? any<QSlider>(window) : nullptr) {
            note("slide " + slider->accessibleName());
            slider->setSliderDown(true);
            slider->setSliderPosition(slider->minimum() + below(slider->maximum() - slider->minimum() + 1));
            slider->setSliderDown(false);
        } else if (auto* button = choice < 9 ? any<QAbstractButton>(window) : nullptr) {
            note("press " + button->text() + button->accessibleName());
            button->click();
        } else {
            // Lists, and charts that take keys.
            QList<QWidget*> views = shownIn<QWidget>(window);
            views.removeIf([](const QWidget* each) {
                return !each->isEnabled() || each->focusPolicy() != Qt::StrongFocus || each->height() < 60;
            });
            pressKeys(oneOf(views));
        }
    }

    void chooseFile(QFileDialog& dialog) {
        QString path = m_folder.path();
        if (dialog.acceptMode() == QFileDialog::AcceptSave) {
            path = m_folder.filePath(QString::number(m_steps.size()) + u'.' + dialog.defaultSuffix());
        } else if (dialog.fileMode() != QFileDialog::Directory) {
            const QFileInfo sample =
                oneOf(QDir(RACKRECKON_SOURCE_DIR "/tests/samples").entryInfoList(QDir::Files, QDir::Name));
            path = m_folder.filePath(sample.fileName());
            QFile::copy(sample.filePath(), path);
        }
        note("choose the file " + QFileInfo(path).fileName());
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    }

    void answer(QWidget& opened) {
        note("opened " + opened.windowTitle());
        const QPointer<QWidget> alive = &opened;
        if (below(5) == 0) return;
        if (auto* files = qobject_cast<QFileDialog*>(&opened)) return chooseFile(*files);
        if (const auto* menu = qobject_cast<QMenu*>(&opened)) {
            if (QAction* command = oneOf(commandsOf(*menu))) command->trigger();
            return;
        }
        for (int count = below(4); count > 0 && alive && opened.isVisible(); --count) workControl(opened);
        if (!alive) return;
        const QList<QPushButton*> buttons = shownIn<QPushButton>(opened);
        if (const auto usual = std::ranges::find_if(buttons, &QPushButton::isDefault); usual != buttons.end()) {
            note("press " + (*usual)->text());
            (*usual)->click();
        }
    }

    QTemporaryDir m_folder;
    QRandomGenerator m_random;
    Driver m_driver;
    Document& m_document = m_driver.document;
    Project m_first;
    QStringList m_steps;
    Doorkeeper m_doorkeeper{[this](QWidget& opened) { answer(opened); }};
};

} // namespace

class WalkTest : public QObject {
    Q_OBJECT

private slots:
    void theChecksCanFail() {
        const Project sound = must(exampleProject("l40s-serving"));
        const ScenarioId id = sound.scenarios.firstKey();
        QCOMPARE(faultOfProject(sound), QString());
        Project spoilt = sound;
        spoilt.scenarios[id].pools.clear();
        VERIFY_CONTAINS(faultOfProject(spoilt), "a bad id");
        spoilt = sound;
        for (Device& device : spoilt.scenarios[id].racks.first().devices) device.position = Position();
        QVERIFY(!faultOfProject(spoilt).isEmpty());
        spoilt = sound;
        spoilt.assumptions["pue"] = -1.0;
        QVERIFY(!faultOfProject(spoilt).isEmpty());
        spoilt.assumptions["pue"] = 1.9;
        VERIFY_CONTAINS(faultOfFigures(evaluate(sound, id), spoilt, id), "out of date");
    }

    /// RACKRECKON_WALKS=100 takes a hundred longer walks, and prints their steps.
    void keepsThePlanValid_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(4, qEnvironmentVariableIntValue("RACKRECKON_WALKS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void keepsThePlanValid() {
        QFETCH(int, seed);
        const QString example = QStringList{"", "l40s-serving", "meeting", "size-serving"}[seed % 4];
        Walker walker(example.isEmpty() ? emptyProject("Empty") : must(exampleProject(example)), seed);
        const QString fault = walker.walk(qEnvironmentVariableIsSet("RACKRECKON_WALKS") ? 300 : 80);
        QVERIFY2(fault.isEmpty(), qUtf8Printable(fault));
        QVERIFY(walker.changes > 5);
    }
};

RACKRECKON_SUITE(WalkTest)

} // namespace rr::test

#include "walktest.moc"
