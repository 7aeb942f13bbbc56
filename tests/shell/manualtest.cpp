#include "tests/shell/shelldriver.h"
#include "views/help/helpwindow.h"
#include "views/help/manualview.h"
#include "views/help/searchlist.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>

using namespace rr;
using namespace rr::test;

class ManualTest : public QObject {
    Q_OBJECT

    /// The links and images of a page that lead nowhere.
    static QStringList deadEndsIn(const QTextDocument& document, const QString& page, const QStringList& targets) {
        QStringList dead;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& run : block.textFormats()) {
                const QString link = run.format.anchorHref();
                if (!link.isEmpty() && !link.startsWith("https://") &&
                    !targets.contains(link.startsWith(u'#') ? page + link : link))
                    dead.append(page + ": " + link);
                const QString image = run.format.toImageFormat().name();
                if (run.format.isImageFormat() && manualImagePath(image).isEmpty()) dead.append(page + ": " + image);
            }
        }
        return dead;
    }

    static QStringList allTargets() {
        QStringList targets = manualPages();
        for (const ManualSection& section : manualSections()) targets.append(section.link);
        return targets;
    }

    static QString topLineOf(const ManualView& view) { return view.cursorForPosition({60, 18}).block().text(); }

private slots:
    void holdsEveryPageOfTheDocs() {
        QStringList files = QDir(RACKRECKON_SOURCE_DIR "/docs").entryList({"*.md"}) << glossaryPage;
        QStringList pages = manualPages();
        QCOMPARE(pages.first(), "walkthrough.md");
        files.sort();
        pages.sort();
        QCOMPARE(pages, files);
    }

    void everyLinkAndImageResolves() {
        const QStringList targets = allTargets();
        QTextDocument document;
        document.setMarkdown("[a](cost.md#no-such) [b](none.md) [c](#none) ![d](images/none.png) [fine](cost.md)");
        QCOMPARE(deadEndsIn(document, "cost.md", targets).size(), 4);
        QStringList dead;
        for (const QString& page : manualPages()) {
            QVERIFY(readManualPage(page, document));
            dead += deadEndsIn(document, page, targets);
        }
        QVERIFY2(dead.isEmpty(), qPrintable(dead.join(", ")));
    }

    void anchorsAreThoseOfGitHub() {
        QTextDocument document;
        document.setMarkdown("# Method, and `how` exact?\n\n## What-if\n\n## What-if\n");
        QStringList anchors;
        for (const auto& [anchor, block] : headingsIn(document)) anchors.append(anchor);
        QCOMPARE(anchors, (QStringList{"method-and-how-exact", "what-if", "what-if-1"}));
    }

    void f1OpensTheSectionOfEachPage() {
        Driver driver;
        const QStringList targets = allTargets();
        QSet<QString> opened;
        for (Page* page : driver.window.findChildren<Page*>()) {
            emit page->wanted();
            driver.key(Qt::Key_F1);
            auto* help = driver.window.findChild<HelpWindow*>();
            QVERIFY(help && help->isVisible());
            QVERIFY2(targets.contains(help->link()), qPrintable(page->title() + ": " + help->link()));
            opened.insert(help->link());
            help->close();
        }
        QCOMPARE(opened.size(), driver.window.findChildren<Page*>().size());
    }

    void followsLinksAndGoesBack() {
        HelpWindow help(manualSections(), nullptr);
        help.resize(900, 400);
        help.show();
        QVERIFY(QTest::qWaitForWindowExposed(&help));
        auto& view = *help.findChild<ManualView*>();
        help.open("model.md");
        view.verticalScrollBar()->setValue(40);
        emit view.anchorClicked(QUrl("cost.md#comparing"));
        QCOMPARE(topLineOf(view), "Comparing");
        visibleButton(help, "Back")->click();
        QCOMPARE(view.page(), "model.md");
        QCOMPARE(view.verticalScrollBar()->value(), 40);
        QVERIFY(!visibleButton(help, "Back")->isEnabled());

        emit view.anchorClicked(QUrl("https://example.invalid/guide"));
        QCOMPARE(QGuiApplication::clipboard()->text(), "https://example.invalid/guide");
        emit view.anchorClicked(QUrl("../README.md"));
        QCOMPARE(view.page(), "model.md");
    }

    void searchesTheText() {
        HelpWindow help(manualSections(), nullptr);
        help.show();
        help.open("window.md");
        auto* query = help.findChild<QLineEdit*>();
        QTest::keyClicks(query, "erlang");
        QTest::keyClick(query, Qt::Key_Return);
        const auto& view = *help.findChild<ManualView*>();
        QCOMPARE(view.page(), "workloads.md");
        QCOMPARE(view.extraSelections().value(0).cursor.selectedText(), "Erlang");
    }

    void imagesFitTheWindow() {
        HelpWindow help(manualSections(), nullptr);
        help.resize(800, 500);
        help.show();
        help.open("walkthrough.md");
        const auto& view = *help.findChild<ManualView*>();
        int images = 0;
        for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& run : block.textFormats()) {
                if (!run.format.isImageFormat()) continue;
                ++images;
                QVERIFY(run.format.toImageFormat().width() > 100);
                QVERIFY(run.format.toImageFormat().width() < view.viewport()->width());
            }
        }
        QVERIFY(images > 0);
    }
};

RACKRECKON_SUITE(ManualTest)
#include "manualtest.moc"
