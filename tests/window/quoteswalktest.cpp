#include "model/plan/costassumptions.h"
#include "model/plan/offer.h"
#include "model/report/freeze.h"
#include "tests/driver/driver.h"
#include "views/compare/comparepage.h"
#include "views/compare/dialslider.h"
#include "views/compare/whatifpanel.h"
#include "views/quotes/quotespage.h"
#include "views/report/previewdialog.h"
#include "views/start/startpage.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

using namespace rr;
using namespace rr::test;

/// The steps of docs/walkthrough.md. With RACKRECKON_PICTURES set to a folder, it also takes the manual's pictures.
class QuotesWalkTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 180000;

    static bool takesPictures() { return qEnvironmentVariableIsSet("RACKRECKON_PICTURES"); }

    static void picture(QWidget& widget, const QString& name) {
        if (!takesPictures()) return;
        QTest::qWait(500);
        QVERIFY(widget.grab().save(qEnvironmentVariable("RACKRECKON_PICTURES") + u'/' + name + ".png"));
    }

    static QString exampleFile(const QString& name) { return RACKRECKON_SOURCE_DIR "/resources/examples/" + name; }

    static void awaitQuotes(Driver& driver) {
        for (int pass = 0; pass < 2; ++pass) {
            QTRY_VERIFY_WITH_TIMEOUT(!driver.window.findChild<QuotesPage*>()->isBusy(), patience);
            driver.settle();
        }
    }

    static void awaitComparison(ComparePage& page) {
        QTRY_VERIFY_WITH_TIMEOUT(page.comparisons().isCurrent(), patience);
        if (takesPictures()) QTRY_VERIFY_WITH_TIMEOUT(page.comparisons().areSwitchOversCurrent(), patience);
        // Nested layouts settle one level for each round of events.
        for (int level = 0; level < 10; ++level) QCoreApplication::processEvents();
    }

    static void fillNextDialog(const QMap<QString, QString>& fields) {
        Driver::whenAsked([fields](QDialog& dialog) {
            for (const auto& [key, text] : fields.asKeyValueRange())
                QTest::keyClicks(dialog.findChild<QLineEdit*>(key), text);
            emit dialog.findChild<QDialogButtonBox*>()->accepted();
            if (dialog.isVisible()) qFatal("%s", qUtf8Printable(dialog.findChild<QLabel*>("error")->text()));
        });
    }

    static void trigger(Driver& driver, const QString& text) {
        const QList<QAction*> actions = driver.window.findChildren<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        QVERIFY(action != actions.end());
        (*action)->trigger();
    }

private slots:
    void fromTheStartPageToARevision() {
        Driver driver({1366, 768}, {});
        Document& document = driver.document;
        auto& quotes = *driver.window.findChild<QuotesPage*>();
        auto& compare = *driver.window.findChild<ComparePage*>();
        auto& tabs = *quotes.findChild<QTabBar*>("quoteTabs");
        picture(driver.window, "walk-start");

        Driver::whenAsked([](QDialog& dialog) {
            QStringList quoted;
            for (const char* name : {"offer-a.xlsx", "offer-b.csv", "offer-c.csv", "offer-cloud.csv"})
                quoted.append(u'"' + exampleFile(name) + u'"');
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(quoted.join(u' '));
            dialog.accept();
        });
        emit driver.window.findChild<StartPage*>()->comparisonWanted();
        awaitQuotes(driver);
        QVERIFY(compare.isVisible());
        QStringList names;
        for (const Scenario& scenario : document.project().scenarios) names.append(scenario.name);
        QCOMPARE(names, QStringList({"Quorvane", "Brindlemesa", "Kaltquell", "Nimbrel Cloud"}));
        const QList<ScenarioId> offers = document.project().scenarios.keys();

        // The page asks for what it lacks.
        awaitComparison(compare);
        picture(driver.window, "walk-steps");
        fillNextDialog({{"fx.EUR", "1.15"}});
        driver.press(compare, "Set the rate of EUR…");
        awaitComparison(compare);
        fillNextDialog({{"site.kw", "450"}, {"site.rack_kw", "34.5"}, {"site.rack_feeds", "2"}, {"site.racks", "16"}});
        driver.press(compare, "Describe the site…");
        awaitComparison(compare);
        fillNextDialog({});
        driver.press(compare, "Add a workload…");
        awaitComparison(compare);
        const auto entry = [&](int offer) {
            return *compare.comparisons().standings()->comparison.find(offers[offer]);
        };
        VERIFY_NEAR(valueOf(entry(2).cost().quoted), 14273498.40 * 1.15, 0.01);
        QCOMPARE(entry(0).standing, Standing::Infeasible); // Four servers of 10.2 kW in a rack of 34.5 kW.
        driver.press(compare, "Re-rack Quorvane");
        awaitComparison(compare);
        QCOMPARE(entry(0).standing, Standing::Sound);

        emit quotes.wanted();
        document.switchTo(offers[1]);
        awaitQuotes(driver);
        picture(driver.window, "walk-rows");
        QVERIFY2(tabs.tabText(1).startsWith("Missing ("), qUtf8Printable(tabs.tabText(1)));
        tabs.setCurrentIndex(1);
        picture(driver.window, "walk-gaps");
        driver.press(quotes, "Compare the offers");
        awaitComparison(compare);

        // A what-if says so wherever it shows, and on the pages where it does not.
        const auto& status = *driver.window.findChild<QWidget*>("whatIfStatus");
        QVERIFY(!status.isVisible());
        const DialSlider& horizon = *driver.window.findChild<WhatIfPanel*>()->sliderOf({assume::horizon});
        driver.click(driver.inWindow(&horizon, horizon.pointOf(36)));
        awaitComparison(compare);
        QVERIFY2(compare.headline().startsWith("What-if: "), qUtf8Printable(compare.headline()));
        QVERIFY(status.isVisible());
        VERIFY_CONTAINS(status.findChild<QLabel*>()->text(), "Horizon 36 months");
        picture(driver.window, "walk-whatif");

        Driver::whenAsked([](QDialog& dialog) {
            auto& preview = static_cast<PreviewDialog&>(dialog);
            preview.findChild<QCheckBox*>()->click();
            if (takesPictures() && QTest::qWaitFor([&] { return !preview.isBusy(); }, patience))
                picture(preview, "walk-freeze");
            Driver::answer("December meeting");
            QTest::keyClick(&preview, Qt::Key_Return);
        });
        trigger(driver, "&Freeze the decision…");
        QCOMPARE(document.project().frozen.size(), 1);
        QVERIFY(!must(projectFrozenIn(document.project().frozen.first())).assumptions.contains(assume::horizon));
        emit quotes.wanted();
        driver.press(status, "Apply");
        driver.settle();
        QCOMPARE(document.results().cost.horizon, 36);
        QVERIFY(!status.isVisible());

        // A revision comes in as any quote does.
        quotes.importFiles({exampleFile("offer-b-revised.csv")});
        awaitQuotes(driver);
        driver.press(quotes, "A revision");
        awaitQuotes(driver);
        QCOMPARE(document.project().scenarios.keys(), offers);
        // 8,718,930 - 32 × (226,480 - 222,000) + 32 × (9,900 - 5,200)
        QCOMPARE(document.project().scenario(offers[1]).offer->quote.netTotal.toDecimal(), "8725970.00");
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "Changes (4)"); // Two lines, the expiry and the months of support.
        picture(driver.window, "walk-revision");
    }

    void theReadmesPictures() {
        if (!takesPictures()) QSKIP("Only for the manual");
        {
            Driver driver({1600, 920});
            driver.carry(driver.atPart("dgx-h100"), driver.atRack("A3", 36));
            QTRY_COMPARE(driver.answers.tiles()[2]->change(), "+10.2 kW");
            picture(driver.window, "plan");
            driver.release(driver.atRack("A3", 36));
        }
        Driver driver({1600, 920}, "meeting");
        auto& compare = *driver.window.findChild<ComparePage*>();
        emit compare.wanted();
        awaitComparison(compare);
        picture(driver.window, "compare");
    }
};

RACKRECKON_SUITE(QuotesWalkTest)
#include "quoteswalktest.moc"
