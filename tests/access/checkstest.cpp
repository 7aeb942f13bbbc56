#include "tests/access/checks.h"

#include "tests/access/surroundings.h"
#include "tests/support/suite.h"
#include "views/widgets/basics.h"
#include "views/widgets/headline.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QTabBar>
#include <QTableWidget>

namespace rr::test {

namespace {

/// A window with nothing wrong, until a test spoils it.
struct SoundWindow : QWidget {
    SoundWindow() {
        file->addAction("&Open")->setShortcut(Qt::CTRL | Qt::Key_O);
        choices->addItem("Air");
        tabs->addTab("Workloads");
        tabs->setUsesScrollButtons(false);
        table->setTabKeyNavigation(false);
        table->setHorizontalHeaderLabels({"Peak power"});
        table->horizontalHeaderItem(0)->setToolTip("The most that it draws");
        table->setItem(0, 0, new QTableWidgetItem("From config.json, 50% of 3.2 kW"));
        QVBoxLayout* layout = column(this);
        layout->setMenuBar(menus);
        for (QWidget* each : QList<QWidget*>{label, note, line, choices, button, tile, tabs, table}) {
            each->setAccessibleName("Name");
            if (each != table) each->setToolTip("What it means");
            layout->addWidget(each);
        }
    }

    QMenuBar* menus = new QMenuBar;
    QMenu* file = menus->addMenu("&File");
    QLabel* label = makeLabel("Total cost of ownership");
    QLabel* note = makeNote("Paid up to the end of the horizon");
    QLineEdit* line = new QLineEdit;
    QComboBox* choices = new QComboBox;
    QPushButton* button = new QPushButton("&Add a workload");
    QAbstractButton* tile = new Headline;
    QTabBar* tabs = new QTabBar;
    QTableWidget* table = new QTableWidget(2, 1);
};

QStringList faultsAfter(const std::function<void(SoundWindow&)>& spoil) {
    SoundWindow window;
    spoil(window);
    window.show();
    catchUp();
    return allFaults(window);
}

} // namespace

#define VERIFY_FOUND(words, spoil) VERIFY_CONTAINS(faultsAfter([](SoundWindow& window) { spoil; }).join(u'\n'), words)

/// Each of the audit's checks can fail.
class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundWindowPasses() {
        QCOMPARE(faultsAfter([](SoundWindow&) {}).join(u'\n'), QString());
    }

    void names() {
        VERIFY_FOUND("no accessible name: QLineEdit", window.line->setAccessibleName({}));
        VERIFY_FOUND("no accessible name: QComboBox", window.choices->setAccessibleName({}));
        VERIFY_FOUND("no accessible name: QPushButton", window.button->setAccessibleName("+"));
    }

    void keyboard() {
        VERIFY_FOUND("Tab never reaches: QPushButton", window.button->setFocusPolicy(Qt::NoFocus));
        VERIFY_FOUND("Tab never reaches: QLineEdit", window.line->setFocusPolicy(Qt::ClickFocus));
        VERIFY_FOUND("Tab never reaches: QLineEdit", window.label->setFocusProxy(window.button));
        VERIFY_FOUND("Tab never leaves: QTableWidget", window.table->setTabKeyNavigation(true));
    }

    void tooltips() {
        VERIFY_FOUND("no tooltip: QLineEdit", window.line->setToolTip({}));
        VERIFY_FOUND("no tooltip: QComboBox", window.choices->setToolTip("<qt>Name</qt>"));
        VERIFY_FOUND("no tooltip: QTableWidget", window.table->horizontalHeaderItem(0)->setToolTip({}));
        VERIFY_FOUND("no tooltip: Headline", window.tile->setToolTip({}));
    }

    void clipping() {
        VERIFY_FOUND("clipped: QLabel “Total", window.label->setFixedWidth(60));
        VERIFY_FOUND("clipped: QLabel “Paid", window.note->setFixedSize(60, 14));
        VERIFY_FOUND("clipped: QLabel “Paid", window.note->setFixedSize(20, 200));
        VERIFY_FOUND("clipped: QPushButton", window.button->setFixedWidth(60));
        VERIFY_FOUND("clipped: QTabBar", window.tabs->setFixedWidth(30));
        VERIFY_FOUND("clipped: QTableWidget", window.table->setColumnWidth(0, 40));
        VERIFY_FOUND("clipped: QLabel “Wide",
                     window.layout()->addWidget(scrolling(makeLabel(QString("Wide ").repeated(99)))));
    }

    void size() {
        VERIFY_FOUND("at least 1400x", window.label->setMinimumWidth(1400));
        VERIFY_FOUND("at least", window.table->setMinimumHeight(700));
    }

    void rawText() {
        VERIFY_FOUND("raw text: QLabel", window.label->setText("Saved as %1"));
        VERIFY_FOUND("raw text: QLabel", window.label->setText("3 rack(s)"));
        VERIFY_FOUND("raw text: QComboBox", window.choices->addItem("horizon_months"));
        VERIFY_FOUND("raw text: QTableWidget", window.table->item(0, 0)->setText("Set cost.tco."));
        VERIFY_FOUND("raw text: QMenuBar", window.file->addAction("Add %n"));
    }

    void keys() {
        VERIFY_FOUND("Alt+O twice", window.file->addAction("Cl&ose"));
        VERIFY_FOUND("Alt+F twice", window.button->setText("&Find"));
        VERIFY_FOUND("Ctrl+O twice", window.file->addAction("Close")->setShortcut(Qt::CTRL | Qt::Key_O));
    }
};

RACKRECKON_SUITE(ChecksTest)

} // namespace rr::test

#include "checkstest.moc"
