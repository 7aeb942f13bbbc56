#include "model/core/files.h"
#include "model/decide/examples.h"
#include "model/plan/offer.h"
#include "tests/driver/driver.h"
#include "views/compare/scorecardview.h"
#include "views/plan/planpage.h"
#include "views/quotes/reviewtable.h"
#include "views/widgets/banner.h"
#include "views/widgets/findingspanel.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QCoreApplication>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace rr;
using namespace rr::test;

class SavingTest : public QObject {
    Q_OBJECT

    struct Saver : Driver {
        Saver() {
            document.reset(must(exampleProject("meeting")));
            settle();
        }

        void showPage(const QString& title) {
            for (QAction* action : window.findChildren<QAction*>()) {
                if (action->text() == title && !action->shortcut().isEmpty()) action->trigger();
            }
            QCoreApplication::processEvents();
        }

        QList<QAction*> saveable() {
            for (QMenu* menu : window.findChildren<QMenu*>()) {
                if (menu->title() != u"&Save a table or chart") continue;
                emit menu->aboutToShow();
                return menu->actions();
            }
            return {};
        }

        QByteArray saveBy(QAction& action, const QString& name) {
            const QString path = folder.filePath(name);
            QFile::remove(path);
            whenAsked([&](QDialog& dialog) {
                static_cast<QFileDialog&>(dialog).selectFile(path);
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
                dialog.accept();
            });
            action.trigger();
            QCoreApplication::processEvents();
            return readFile(path, 1 << 26).value_or(QByteArray());
        }

        QString copied(QWidget& view) {
            QApplication::clipboard()->clear();
            view.setFocus();
            key(Qt::CTRL | Qt::Key_C);
            return QApplication::clipboard()->text();
        }

        QTemporaryDir folder;
    };

    /// The words of the menu that a right click opens.
    static QString menuOn(QWidget* widget) {
        QStringList texts;
        QTimer::singleShot(0, widget, [&] {
            QWidget* menu = QApplication::activePopupWidget();
            for (const QAction* action : menu ? menu->actions() : QList<QAction*>()) texts.append(action->text());
            if (menu) menu->close();
        });
        QContextMenuEvent event(QContextMenuEvent::Mouse, {20, 20}, widget->mapToGlobal(QPoint(20, 20)));
        QApplication::sendEvent(widget, &event);
        QCoreApplication::processEvents();
        return texts.join(u'|');
    }

private slots:
    void tablesAreCopiedWithTheirExactNumbers() {
        Saver driver;
        // The Plan page's own Ctrl+C is then on offer too.
        driver.document.select({{driver.document.scenario().racks.firstKey()}});
        QListView& findings = *driver.window.findChild<PlanPage*>()->findChild<FindingsPanel*>()->list();
        const QString list = driver.copied(findings);
        QVERIFY(list.startsWith("Severity\tFinding"));
        QCOMPARE(list.count(u'\n'), driver.document.results().findings.size() + 1);
        QCOMPARE(driver.copied(driver.canvas), QString());

        const Quote quote = driver.document.scenario().offer->quote;
        driver.showPage("Quotes");
        auto& review = *driver.window.findChild<ReviewTable*>();
        QTRY_VERIFY(review.model()->rowCount() > 0);
        double counted = 0;
        for (const QString& line : driver.copied(review).split(u'\n').filter("\tOnce")) {
            if (!line.contains("\tTotal\t") && !line.contains("\tOptional\t"))
                counted += line.section(u'\t', -2, -2).toDouble();
        }
        QCOMPARE(counted, quote.statedTotal->majorUnits());

        driver.showPage("Compare");
        auto& scorecard = *driver.window.findChild<ScorecardView*>();
        QTRY_VERIFY_WITH_TIMEOUT(!scorecard.scorecard().rows.isEmpty(), 60000);
        VERIFY_CONTAINS(driver.copied(scorecard), "\nQuoted (USD)\t" + quote.statedTotal->toDecimal() + u'\t');
    }

    void aViewsOwnMenuKeepsItsCommands() {
        Saver driver;
        QVERIFY(menuOn(driver.canvas.viewport()).contains(QRegularExpression("&Paste.*Save as PNG or SVG…$")));
        QWidget* findings = driver.window.findChild<PlanPage*>()->findChild<FindingsPanel*>()->list()->viewport();
        QVERIFY(menuOn(findings).contains(QRegularExpression("Waive.*Copy the table\\|Save as CSV…$")));
        driver.showPage("Compare");
        QCOMPARE(menuOn(driver.window.findChild<ScorecardView*>()->viewport()), "Copy the table|Save as CSV…");
    }

    void everyPagesChartsAreSavedAsVectors() {
        Saver driver;
        const QList<std::pair<QString, QString>> charts{
            {"Plan", "All racks"}, {"Fabric", "Topology"},         {"Facility", "Floor plan"}, {"Facility", "Headroom"},
            {"Cost", "Cash"},      {"Compare", "Cumulative cash"}, {"Compare", "What moves"}};
        for (const auto& [page, title] : charts) {
            driver.showPage(page);
            if (page == u"Compare")
                QTRY_VERIFY_WITH_TIMEOUT(
                    std::ranges::any_of(driver.saveable(),
                                        [](QAction* each) { return each->text().contains(" over "); }),
                    120000);
            const QList<QAction*> actions = driver.saveable();
            const auto action = std::ranges::find_if(
                actions, [&](QAction* each) { return each->text().contains(title, Qt::CaseInsensitive); });
            QVERIFY2(action != actions.end(), qPrintable(title));
            const QByteArray svg = driver.saveBy(**action, "chart.svg");
            QVERIFY2(svg.count("<text") > 3 && !svg.contains("<image"), qPrintable(title));
            QVERIFY(QImage::fromData(driver.saveBy(**action, "chart.png"), "PNG").width() > 400);
        }
    }

    void aSelectedRackIsSavedAloneAndItsNameStaysText() {
        Saver driver;
        Project project = driver.document.project();
        Rack& rack = project.scenarios.first().racks.first();
        rack.name = "<b>&\"";
        driver.document.reset(project);
        driver.settle();
        driver.document.select({{rack.id}});
        const QList<QAction*> actions = driver.saveable();
        QAction& action = **std::ranges::find(actions, "Selected racks…", &QAction::text);
        QXmlStreamReader reader(driver.saveBy(action, "rack.svg"));
        QStringList words;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::Characters) words.append(reader.text().toString().trimmed());
        }
        QVERIFY(!reader.hasError());
        QCOMPARE(words.count(rack.name), 2);
        QVERIFY(words.contains("Rear") && !words.contains(project.scenarios.first().racks.last().name));

        QVERIFY(driver.saveBy(action, "rack.jpg").isEmpty());
        VERIFY_CONTAINS(driver.window.findChild<Banner*>()->message(), ".png or .svg");
        QVERIFY(driver.saveBy(**std::ranges::find(actions, "Findings…", &QAction::text), "findings.csv")
                    .contains("Severity,Finding"));
    }
};

RACKRECKON_SUITE(SavingTest)
#include "savingtest.moc"
