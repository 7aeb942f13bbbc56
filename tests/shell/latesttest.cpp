#include "views/document/latest.h"

#include "tests/support/suite.h"

#include <QSemaphore>
#include <QTest>

using namespace rr;

/// Work off the UI thread.
class LatestTest : public QObject {
    Q_OBJECT

    /// Holds a piece of work until the test lets it go.
    struct Gate {
        QSemaphore entered;
        QSemaphore opened;
        std::atomic<int> wantedAtEnd = -1;
    };

    static void requestHeld(LatestOnly<int>& worker, const std::shared_ptr<Gate>& gate) {
        worker.requestStoppable([gate](const LatestOnly<int>::IsWanted& isWanted) {
            gate->entered.release();
            gate->opened.acquire();
            gate->wantedAtEnd = isWanted() ? 1 : 0;
            return 1;
        });
        gate->entered.acquire();
    }

private slots:
    void onlyTheLatestAnswerIsDelivered() {
        QList<int> answers;
        LatestOnly<int> worker([&](int answer) { answers.append(answer); });
        const auto gate = std::make_shared<Gate>();
        requestHeld(worker, gate);
        worker.request([] { return 2; });
        worker.request([] { return 3; });
        gate->opened.release();
        QTRY_COMPARE(answers, QList{3});
        QCOMPARE(gate->wantedAtEnd.load(), 0);
    }

    void abandonedWorkHoldsNobodyUpAndIsClearedAway() {
        const auto pools = [] { return QCoreApplication::instance()->findChildren<QThreadPool*>().size(); };
        const qsizetype before = pools();
        bool delivered = false;
        const auto gate = std::make_shared<Gate>();
        {
            LatestOnly<int> worker([&](int) { delivered = true; }, LastPiece::Abandoned);
            requestHeld(worker, gate);
        }
        QCOMPARE(pools(), before + 1);
        gate->opened.release();
        QTRY_COMPARE(pools(), before);
        QCOMPARE(gate->wantedAtEnd.load(), 0);
        QVERIFY(!delivered);
    }
};

RACKRECKON_SUITE(LatestTest)
#include "latesttest.moc"
