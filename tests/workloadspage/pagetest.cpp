#include "tests/workloadspage/plans.h"
#include "views/widgets/headline.h"
#include "views/widgets/tableview.h"
#include "views/workloads/jobview.h"
#include "views/workloads/shapedialog.h"
#include "views/workloads/workloadform.h"
#include "views/workloads/workloadspage.h"

#include <QComboBox>
#include <QGraphicsView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>

using namespace rr;
using namespace rr::test;

class WorkloadsPageTest : public QObject {
    Q_OBJECT

    /// Waits until the page shows the figures and the study of the latest edit.
    bool settled() {
        QSignalSpy shown(m_page->findChild<JobView*>(), &JobView::studyShown);
        while (shown.wait(30000)) {
            if (!m_document->isStale()) break;
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return !m_document->isStale();
    }
    static void type(QWidget& parent, const char* key, const QString& text) {
        auto* field = parent.findChild<QLineEdit*>(key);
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }
    void choose(const char* key, const QString& id) {
        auto* box = m_page->findChild<QComboBox*>(key);
        box->setCurrentIndex(box->findData(id));
        emit box->activated(box->currentIndex());
    }
    static void press(QWidget& parent, const QString& text) {
        const QList<QPushButton*> buttons = parent.findChildren<QPushButton*>();
        (*std::ranges::find(buttons, text, &QPushButton::text))->click();
    }
    Figure headline(int index) const { return m_page->findChildren<Headline*>()[index]->figure(); }
    qsizetype plotsShown() const {
        return std::ranges::count_if(m_page->findChildren<QGraphicsView*>(), &QWidget::isVisible);
    }
    Workload workload() const { return m_document->project().workloads.first(); }

    std::unique_ptr<Document> m_document;
    std::unique_ptr<WorkloadsPage> m_page;

private slots:
    void init() {
        m_document = std::make_unique<Document>();
        m_document->reset(planOf("dgx-h100", 4));
        m_page = std::make_unique<WorkloadsPage>(*m_document);
        m_page->resize(1340, 560);
        m_page->show();
        QVERIFY(settled());
    }
    void cleanup() { m_page.reset(); }

    void anEditReachesTheHeadlinesAndIsUndone() {
        const double before = valueOf(headline(1));
        QCOMPARE(before, valueOf(m_document->results().figure("train.time")));
        type(*m_page, "epochs", "3");
        QVERIFY(settled());
        QCOMPARE(valueOf(headline(1)), 3 * before);
        m_document->undoStack().undo();
        QVERIFY(settled());
        QCOMPARE(valueOf(headline(1)), before);
    }

    void eachKindHasItsCharts() {
        QCOMPARE(plotsShown(), 2);
        choose("kind", "serving");
        QVERIFY(settled());
        QCOMPARE(plotsShown(), 3);
        QCOMPARE(headline(0)->key, "serve.tokens_per_s");
        QCOMPARE(workload().name, "Serve Llama 3.1 8B");
        choose("kind", "general");
        QVERIFY(settled());
        QCOMPARE(plotsShown(), 2);
        QCOMPARE(headline(0)->key, "general.steps_per_s");
    }

    void aJobThatDoesNotFitShowsNoSpeed() {
        choose("model", "llama-3.1-405b");
        QVERIFY(settled());
        QVERIFY(std::ranges::none_of(m_page->findChildren<Headline*>(), &QWidget::isVisible));
        QVERIFY(std::ranges::any_of(m_page->findChildren<QLabel*>(),
                                    [](QLabel* label) { return label->text().contains("It would fit with"); }));
    }

    void aRunnerUpIsPinnedAndUnpinned() {
        auto* layouts = m_page->findChild<TableView*>("layouts");
        const QString runnerUp = layouts->model()->index(2, 0).data().toString();
        const double best = valueOf(headline(0));
        layouts->setCurrentIndex(layouts->model()->index(2, 0));
        press(*m_page, "Pin this layout");
        QVERIFY(settled());
        QCOMPARE(m_document->results().jobs.first().answer.layout.toString(), runnerUp);
        press(*m_page, "Back to automatic");
        QVERIFY(settled());
        QCOMPARE(valueOf(headline(0)), best);
    }

    void aShapeIsTypedIn() {
        Model typed;
        ShapeDialog dialog(workload().model, [&](const Model& model) -> Result<void> {
            typed = model;
            return {};
        });
        type(dialog, "layers", "33");
        press(dialog, "Use this shape");
        // One more layer: 2h(q + k) + 3hf + 2h.
        QCOMPARE(valueOf(must(describeModel(typed)).first()),
                 8030261248.0 + 2 * 4096 * (4096 + 1024) + 3 * 4096 * 14336 + 2 * 4096);
    }

    void aTableOfRunsRefitsAsOneUndoStep() {
        auto* form = m_page->findChild<WorkloadForm*>();
        form->refitTo(QFINDTESTDATA("../workload/data/serving_runs.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(form->findChild<QLabel*>("refitNote")->text().contains("another kind"), 30000);
        form->refitTo(QFINDTESTDATA("../workload/data/training_held_out.csv"));
        QVERIFY(settled());
        QCOMPARE(formatForMachines(m_document->results().figure("speed.basis")->amount), "calibrated");
        m_document->undoStack().undo();
        QVERIFY(workload().settings.isEmpty());
    }

    void tabLeadsFromTheChooserToTheName() {
        m_page->findChild<QComboBox*>()->setFocus();
        // Past Add and Remove.
        for (int step = 0; step < 3; ++step) QTest::keyClick(m_page->focusWidget(), Qt::Key_Tab);
        QCOMPARE(m_page->focusWidget()->objectName(), "name");
    }
};

RACKRECKON_SUITE(WorkloadsPageTest)
#include "pagetest.moc"
