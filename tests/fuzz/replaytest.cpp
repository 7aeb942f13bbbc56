#include "tests/fuzz/target.h"
#include "tests/support/suite.h"

using namespace rr::fuzz;

class FuzzReplayTest : public QObject {
    Q_OBJECT

private slots:
    void noInputBreaksAPromise_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"quotes", "xlsx", "amounts", "config", "telemetry", "devicetypes", "projects"})
            QTest::newRow(name) << name;
    }

    /// A target aborts if one does. Seeds that were all refused would leave the fuzzer outside the reader.
    void noInputBreaksAPromise() {
        QFETCH(QString, name);
        const Target target = targets().value(name);
        QVERIFY(target.run);
        const QByteArrayList inputs = keptInputs(name) + (target.seeds ? target.seeds() : QByteArrayList());
        QVERIFY(std::ranges::count_if(inputs, target.run) > 1);
    }
};

RACKRECKON_SUITE(FuzzReplayTest)
#include "replaytest.moc"
