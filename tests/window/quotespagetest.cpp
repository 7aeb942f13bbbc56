#include "views/quotes/quotespage.h"

#include "model/plan/edits.h"
#include "model/plan/offer.h"
#include "tests/driver/driver.h"
#include "views/quotes/quotelist.h"
#include "views/quotes/reviewtable.h"
#include "views/quotes/shortname.h"
#include "views/widgets/banner.h"
#include "views/widgets/currencybutton.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScopeGuard>

using namespace rr;
using namespace rr::test;

class QuotesPageTest : public QObject {
    Q_OBJECT

    static QuotesPage& pageOf(Driver& driver) { return *driver.window.findChild<QuotesPage*>(); }
    static QString verdict(Driver& driver) { return pageOf(driver).findChild<QLabel*>("verdict")->text(); }
    static const Quote& quoteOf(const Driver& driver) { return driver.document.scenario().offer->quote; }

    static void finishReading(Driver& driver) {
        QTRY_VERIFY_WITH_TIMEOUT(!pageOf(driver).isBusy(), 60000);
        driver.settle();
        QTRY_VERIFY_WITH_TIMEOUT(!pageOf(driver).isBusy(), 60000);
    }

    static void dropSamples(Driver& driver, const QStringList& names) {
        QList<QUrl> urls;
        for (const QString& name : names)
            urls.append(QUrl::fromLocalFile(RACKRECKON_SOURCE_DIR "/tests/samples/" + name));
        QMimeData files;
        files.setUrls(urls);
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(driver.window.windowHandle(), &enter);
        QDropEvent drop({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(driver.window.windowHandle(), &drop);
        finishReading(driver);
    }

    static void pickFromMenu(Driver& driver, const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        QVERIFY(action != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
        finishReading(driver);
    }

    static void pressButton(Driver& driver, const QString& text) {
        const QList<QPushButton*> buttons = pageOf(driver).findChildren<QPushButton*>();
        const auto button = std::ranges::find(buttons, text, &QPushButton::text);
        QVERIFY(button != buttons.end());
        (*button)->click();
        finishReading(driver);
    }

private slots:
    void quotesDroppedOnTheExampleCanLeaveItBehind() {
        Driver driver;
        const Project example = driver.document.project();
        QVERIFY(!example.assumptions.isEmpty());
        dropSamples(driver, {"ostravix_l40s_clean.csv"});
        driver.press(pageOf(driver), "Keep only my quotes");
        finishReading(driver);
        QCOMPARE(driver.document.project().scenarios.size(), 1);
        QVERIFY(driver.document.scenario().offer && driver.document.project().assumptions.isEmpty());
        driver.document.undoStack().undo();
        QCOMPARE(driver.document.project().assumptions, example.assumptions);
    }

    void droppedFilesAreReviewedCorrectedAndUndone() {
        Driver driver;
        driver.document.reset(emptyProject("Test"));
        dropSamples(driver, {"ostravix_l40s_clean.csv", "calculiere_h200nvl_devis.csv"});
        QVERIFY(pageOf(driver).isVisible());
        QCOMPARE(pageOf(driver).findChild<QuoteList*>()->count(), 2);
        VERIFY_CONTAINS(verdict(driver), "but the printed total is €980,949.20");

        // Row 11, the installation, is what the printed total leaves out.
        auto* table = pageOf(driver).findChild<ReviewTable*>();
        const QModelIndex row =
            table->model()->match(table->model()->index(0, 0), Qt::DisplayRole, "11", 1, Qt::MatchExactly).value(0);
        table->setFocus();
        table->setCurrentIndex(row);
        QTest::keyClick(table, Qt::Key_Return);
        pickFromMenu(driver, "Optional");
        VERIFY_CONTAINS(verdict(driver), "6 lines counted: €980,949.20 before tax, the printed total to the cent");

        driver.document.undoStack().undo();
        finishReading(driver);
        QCOMPARE(quoteOf(driver).netTotal.toDecimal(), "990749.20");
        VERIFY_CONTAINS(verdict(driver), "7 lines");
        driver.document.undoStack().setIndex(0);
        finishReading(driver);
        QVERIFY(driver.document.project() == emptyProject("Test"));
        QVERIFY(!table->isVisible());
    }

    void pastedRowsWaitForTheirAnswers() {
        Driver driver;
        driver.document.reset(emptyProject("Test"));
        QApplication::clipboard()->setText("Item\tQty\tPrice\nGPU server, 8x NVIDIA H100 SXM\t2\t250000.00\n");
        pageOf(driver).fileActions().last()->trigger();
        finishReading(driver);
        VERIFY_CONTAINS(verdict(driver), "Nothing is imported until you answer");
        pressButton(driver, "GBP");
        QCOMPARE(driver.document.undoStack().count(), 0);

        QHeaderView* header = pageOf(driver).findChild<ReviewTable*>()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(ReviewTable::FirstSourceColumn + 2) + 20, 30});
        pickFromMenu(driver, "Unit price");
        QCOMPARE(driver.document.undoStack().count(), 1);
        VERIFY_CONTAINS(verdict(driver), "£500,000.00");

        auto* vendor = pageOf(driver).findChild<QLineEdit*>("vendor");
        QVERIFY(vendor);
        QTest::keyClicks(vendor, "Invented Ltd");
        QTest::keyClick(vendor, Qt::Key_Return);
        finishReading(driver);
        QCOMPARE(quoteOf(driver).vendor, "Invented Ltd");
        pressButton(driver, "Remove");
        QVERIFY(!driver.document.scenario().offer);
    }

    void aVendorGoesByItsShortName() {
        for (const auto& [vendor, name] : {std::pair("Acme Systems, Inc.", "Acme"),
                                           {"Muster Datentechnik GmbH & Co. KG", "Muster"},
                                           {"Exemple  S.A.S.", "Exemple"},
                                           {"AB Systems Ltd", "AB Systems"},
                                           {"Computing", "Computing"},
                                           {"Blue Mesa", "Blue Mesa"}})
            QCOMPARE(shortNameOfVendor(vendor), name);
    }

    void aSecondQuoteOfAVendorMayBeASeparateOffer() {
        Driver driver;
        driver.document.reset(emptyProject("Test"));
        dropSamples(driver, {"brindlemesa_mi300x_roce.csv", "brindlemesa_mi300x_roce.csv"});
        QCOMPARE(driver.document.project().scenarios.size(), 2); // Given together, so neither revises the other.
        driver.document.undoStack().undo();
        dropSamples(driver, {"brindlemesa_mi300x_roce.csv"});
        QCOMPARE(driver.document.project().scenarios.size(), 1);
        pressButton(driver, "A separate offer");
        QCOMPARE(driver.document.project().scenarios.size(), 2);
        QVERIFY(!driver.document.scenario().offer->previous);

        // A question that is left open does not follow into another project.
        dropSamples(driver, {"tindervale_budgetary.csv"});
        driver.document.reset(emptyProject("Other"));
        QCOMPARE(pageOf(driver).findChild<QuoteList*>()->count(), 0);
    }

    void aQuoteThatDoesNotAddUpIsShownBeforeItIsRanked() {
        Driver driver;
        driver.document.reset(emptyProject("Test"));
        pageOf(driver).compareFiles({RACKRECKON_SOURCE_DIR "/tests/samples/calculiere_h200nvl_devis.csv",
                                     RACKRECKON_SOURCE_DIR "/tests/samples/ostravix_l40s_clean.csv"});
        finishReading(driver);
        QVERIFY(pageOf(driver).isVisible());
        VERIFY_CONTAINS(verdict(driver), "but the printed total is");
    }

    void datesAreShownAndTypedInTheUsersLocale() {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        Driver driver;
        driver.document.reset(emptyProject("Test"));
        dropSamples(driver, {"brindlemesa_mi300x_roce.csv"});
        auto* expiry = pageOf(driver).findChild<QLineEdit*>("expiry");
        QCOMPARE(expiry->text(), "15.01.2027");
        expiry->selectAll();
        QTest::keyClicks(expiry, "3.2.2027\r");
        finishReading(driver);
        QCOMPARE(quoteOf(driver).expiry, QDate(2027, 2, 3));
    }

    void theCurrencyOfTheFirstQuoteCanBeLeft() {
        Driver driver;
        Document& document = driver.document;
        document.reset(emptyProject("Test"));
        dropSamples(driver, {"kaltquell_b200_liquid.csv"});
        QCOMPARE(document.project().currency.code(), "EUR");
        must(document.apply(
            "Set", setAssumptions(document.project(), {{"fx.USD", 0.8}, {"staff_cost", 200000.0}, {"pue", 1.3}})));
        Driver::whenAsked([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("currency")->setCurrentText("USD");
            emit dialog.findChild<QDialogButtonBox*>()->accepted();
        });
        askAboutCurrency(document, &driver.window);
        driver.settle();
        // A euro is 1 / 0.8 = 1.25 dollars.
        QCOMPARE(document.project().assumptions, Settings({{"fx.EUR", 1.25}, {"staff_cost", 250000.0}, {"pue", 1.3}}));
        VERIFY_NEAR(valueOf(document.results().cost.quoted), 14273498.40 * 1.25, 0.01);
    }

    void aRefusedOrCancelledImportChangesNothing() {
        Driver driver;
        const Project before = driver.document.project();
        dropSamples(driver, {"further/scanned.pdf", "further/locked.pdf"});
        const QString message = driver.window.findChild<Banner*>()->message();
        QVERIFY2(message.contains("scan") && message.contains("password"), qUtf8Printable(message));
        pageOf(driver).importFiles({RACKRECKON_SOURCE_DIR "/tests/samples/ostravix_l40s_clean.csv"});
        pressButton(driver, "Cancel");
        QVERIFY(driver.document.project() == before);
        QCOMPARE(driver.document.undoStack().count(), 0);
    }
};

RACKRECKON_SUITE(QuotesPageTest)
#include "quotespagetest.moc"
