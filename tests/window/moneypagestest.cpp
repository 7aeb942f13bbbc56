#include "model/decide/examples.h"
#include "model/decide/reportingcurrency.h"
#include "model/decide/rerack.h"
#include "model/plan/costassumptions.h"
#include "model/plan/siteassumptions.h"
#include "tests/driver/driver.h"
#include "views/compare/comparepage.h"
#include "views/compare/dialslider.h"
#include "views/compare/remarksview.h"
#include "views/compare/scorecardview.h"
#include "views/compare/whatifpanel.h"
#include "views/compare/wording.h"
#include "views/cost/costpage.h"
#include "views/widgets/derivationview.h"
#include "views/widgets/tableview.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace rr;
using namespace rr::test;

/// The example of four offers, on one of the two pages about money.
template <class Shown> struct MoneyDriver : Driver {
    Shown& page = *window.findChild<Shown*>();

    MoneyDriver() {
        document.reset(must(exampleProject("meeting")));
        emit page.wanted();
        QCoreApplication::processEvents();
    }

    template <class Widget> Widget& visible() const {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible()) return *widget;
        }
        qFatal("None is in view");
    }
    void press(const QString& text) {
        for (const QPushButton* button : window.findChildren<QPushButton*>()) {
            if (button->text() == text && button->isVisible()) return click(inWindow(button, button->rect().center()));
        }
        qFatal("No button %s", qPrintable(text));
    }
    void clickCell(const QTableView& table, int row, int column) {
        // Nested layouts settle one level for each round of events.
        for (int level = 0; level < 10; ++level) QCoreApplication::processEvents();
        click(inWindow(table.viewport(), table.visualRect(table.model()->index(row, column)).center()));
        QCoreApplication::processEvents();
    }
};

struct CompareDriver : MoneyDriver<ComparePage> {
    Comparisons& comparisons = page.comparisons();
    WhatIfPanel& panel = *window.findChild<WhatIfPanel*>();

    CompareDriver() { ranking(); }

    const Ranking& ranking() {
        if (!QTest::qWaitFor([this] { return comparisons.isCurrent(); }, 60000)) qFatal("No comparison came");
        QCoreApplication::processEvents();
        return comparisons.standings()->comparison;
    }
    QPoint at(const DialSlider& slider, double value) const { return inWindow(&slider, slider.pointOf(value)); }
    QString label(const QString& row) const {
        return std::ranges::find(page.scorecard().rows, row, &Scorecard::Row::key)->label.toString();
    }
};

void fillIn(QDialog& dialog, const QString& key, const QString& text) {
    auto* line = dialog.findChild<QLineEdit*>(key);
    line->setFocus();
    line->selectAll();
    QTest::keyClicks(line, text);
}

class MoneyPagesTest : public QObject {
    Q_OBJECT

private slots:
    void aPreviewPricesTheGapsAsTheEditWill() {
        CompareDriver driver;
        Document& document = driver.document;
        const Project denser =
            must(rerackAt(document.project(), document.scenarioId(), document.catalog(), Watts{25000})).first.project;
        document.preview(denser);
        QTRY_VERIFY_WITH_TIMEOUT(document.previewResults(), 60000);
        const Figure previewed = document.previewResults()->cost.capital;
        QVERIFY(!previewed->marks.incomplete());
        must(document.apply("Re-rack", Result<Project>(denser)));
        driver.settle();
        QCOMPARE(previewed.number(), document.results().cost.capital.number());
    }

    void remarksBeyondTwoLinesUnfold() {
        CompareDriver driver;
        const QLabel& words = *driver.page.findChild<RemarksView*>()->findChild<QLabel*>();
        QVERIFY(!words.text().contains("C · B200 is not feasible"));
        driver.page.findChild<QPushButton*>("moreRemarks")->click();
        VERIFY_CONTAINS(words.text(), "C · B200 is not feasible");
    }

    void aDragMovesTheFiguresLiveAndIsOneUndoStep() {
        CompareDriver driver;
        QVERIFY(!driver.answers.isVisible());
        QCOMPARE(driver.page.scorecard().headings.size(), 4);
        const DialSlider& horizon = *driver.panel.sliderOf({assume::horizon});
        driver.carry(driver.at(horizon, 24), driver.at(horizon, 30));
        QCOMPARE(driver.ranking().leader().cost().horizon, 30);
        QCOMPARE(driver.label("cash"), "Cash over 30 months");
        QCOMPARE(driver.document.undoStack().count(), 0);
        driver.moveTo(driver.at(horizon, 36));
        driver.release(driver.at(horizon, 36));
        QCOMPARE(driver.ranking().leader().cost().horizon, 36);
        QCOMPARE(driver.document.undoStack().count(), 1);
        QVERIFY(!driver.document.isModified());

        driver.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(driver.ranking().leader().cost().horizon, 24);
        QCOMPARE(horizon.value(), 24);
        driver.carry(driver.at(horizon, 24), driver.at(horizon, 48));
        driver.key(Qt::Key_Escape);
        driver.release(driver.at(horizon, 48));
        QCOMPARE(driver.ranking().leader().cost().horizon, 24);
    }

    void theWinnerChangesAtASlidersMark() {
        CompareDriver driver;
        const ScenarioId first = driver.ranking().leader().id();
        QVERIFY(QTest::qWaitFor([&] { return driver.comparisons.areSwitchOversCurrent(); }, 180000));
        QVERIFY(!driver.comparisons.outlook()->swings.isEmpty());
        const DialSlider& speed = *driver.panel.sliderOf({assume::throughputFactor, first});
        QCOMPARE(speed.marks().size(), 1);
        const double mark = speed.marks().first().value;
        driver.click(driver.at(speed, mark - 0.06));
        QVERIFY(driver.ranking().leader().id() != first);
        driver.click(driver.at(speed, mark + 0.02));
        QCOMPARE(driver.ranking().leader().id(), first);
        driver.press("Reset");
        QVERIFY(driver.ranking().whatIf.isEmpty());
    }

    void aTypedValueIsCheckedAndCanBeKept() {
        CompareDriver driver;
        DialSlider& pue = *driver.panel.sliderOf({assume::pue});
        QString refusal;
        Driver::whenAsked([&](QDialog& dialog) {
            fillIn(dialog, assume::pue, "0.9\r");
            refusal = dialog.findChild<QLabel*>("error")->text();
            fillIn(dialog, assume::pue, "1.75\r");
        });
        driver.click(driver.inWindow(&pue, {pue.width() - 5, 8}));
        QTRY_COMPARE(driver.document.whatIf().at({assume::pue}), Setting(1.75));
        QVERIFY2(refusal.contains("from 1 to 3"), qPrintable(refusal));

        driver.ranking();
        Driver::answer("Warm room");
        driver.press("Keep as a scenario…");
        QCOMPARE(driver.ranking().entries.size(), 5);
        QCOMPARE(driver.document.project().scenarios.last().assumptions[assume::pue], Setting(1.75));
        QVERIFY(driver.document.whatIf().isEmpty() && driver.document.isModified());
        QString copy;
        Driver::whenAsked([&](QDialog& dialog) {
            copy = dialog.findChildren<QComboBox*>().last()->currentText();
            dialog.reject();
        });
        driver.press("Difference…");
        QCOMPARE(copy, "Warm room");
        driver.document.undoStack().undo();
        QCOMPARE(driver.ranking().entries.size(), 4);
        QCOMPARE(driver.ranking().whatIf.at({assume::pue}), Setting(1.75));
    }

    void anEmptyProjectIsToldWhatToDo() {
        CompareDriver driver;
        driver.document.reset(emptyProject("Test"));
        for (Page* page : QList<Page*>{&driver.page, driver.window.findChild<CostPage*>()}) {
            emit page->wanted();
            QString asked;
            Driver::whenAsked([&](QDialog& dialog) {
                asked = dialog.windowTitle();
                dialog.reject();
            });
            QCoreApplication::processEvents();
            driver.Driver::press(*page, "Import quotes…");
            QCOMPARE(asked, "Import quotes");
        }
    }

    void enteredMoneyIsNotReadAsAnotherCurrency() {
        Project project = emptyProject("Test");
        project.scenarios.first().assumptions = {{"electricity_price", 0.1}};
        const Currency yen = *Currency::fromCode(u"JPY");
        QCOMPARE(rateKeysIn(project, yen), QStringList{"fx.USD"});
        QVERIFY(!reportedIn(project, yen, {}));
        const Project changed = must(reportedIn(project, yen, {{"fx.USD", 150.0}}));
        QCOMPARE(changed.scenarios.first().assumptions["electricity_price"], Setting(15.0));
    }

    void amountsAreNotBrokenAcrossLines() {
        QCOMPARE(withUnbrokenAmounts("It is ≈ $27.8 k or 13,9 Mio. $ below B 2 by 7 %.").replace(QChar::Nbsp, u'_'),
                 "It is ≈_$27.8_k or 13,9_Mio._$ below B 2 by 7_%.");
    }

    void anAmountOpensItsDerivation() {
        CompareDriver driver;
        driver.clickCell(driver.visible<ScorecardView>(), 0, 1);
        const QString top = driver.visible<DerivationView>().topLevelItem(0)->text(0);
        QVERIFY2(top.startsWith("Quoted $8.72 M"), qPrintable(top));
    }

    void everyTableOfTheCostPageIsInView() {
        MoneyDriver<CostPage> driver;
        for (const char* tab : {"By category and month", "Overview"}) {
            driver.press(tab);
            QCoreApplication::processEvents();
            int shown = 0;
            for (const TableView* table : driver.page.findChildren<TableView*>()) {
                if (!table->isVisible()) continue;
                QVERIFY(driver.page.rect().contains(QRect(table->mapTo(&driver.page, QPoint()), table->size())));
                QVERIFY(table->model()->rowCount() > 3);
                ++shown;
            }
            QCOMPARE(shown, 2);
        }
    }

    void aLineOfTheBuyersOwnIsAddedAndUndone() {
        MoneyDriver<CostPage> driver;
        const double before = valueOf(driver.document.results().cost.cash);
        driver.press("Later payments");
        Driver::whenAsked([](QDialog& dialog) {
            fillIn(dialog, "description", "Insurance");
            fillIn(dialog, "price", "1,500");
            fillIn(dialog, "first", "13\r");
        });
        driver.press("Add a line…");
        driver.settle();
        VERIFY_NEAR(valueOf(driver.document.results().cost.cash) - before, 12 * 1500, 0.001);
        driver.document.undoStack().undo();
        driver.settle();
        QCOMPARE(valueOf(driver.document.results().cost.cash), before);
    }

    void aQuotedPriceIsChangedInTheBill() {
        MoneyDriver<CostPage> driver;
        const Cost before = driver.document.results().cost;
        const BillLine& servers = before.bill.first();
        driver.press("Bill of materials");
        Driver::whenAsked([](QDialog& dialog) { fillIn(dialog, "price", "250000\r"); });
        driver.clickCell(driver.visible<TableView>(), 0, 3);
        driver.settle();
        VERIFY_NEAR(valueOf(driver.document.results().cost.quoted),
                    valueOf(before.quoted) - valueOf(servers.amount) + 32 * 250000, 0.001);
        driver.clickCell(driver.visible<TableView>(), 0, 4);
        QVERIFY(driver.visible<DerivationView>().topLevelItem(0)->text(0).contains("$8 M"));
    }
};

RACKRECKON_SUITE(MoneyPagesTest)
#include "moneypagestest.moc"
