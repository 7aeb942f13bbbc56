#include "model/core/files.h"
#include "tests/safety/projectfiles.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

/// A slip on the command line loses nothing.
class OutputsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_project;

    QString pathOf(const QString& name) const { return m_folder.value().filePath(name); }

    QString copyOf(const QString& inSources) const {
        QString copy = pathOf("input.csv");
        must(writeFile(copy, bytesOf(RACKRECKON_SOURCE_DIR "/" + inSources)));
        return copy;
    }

    /// The command ends with `target`, which it must refuse and leave alone.
    static QString refusalToWrite(const QStringList& command, const QString& target) {
        const QByteArray before = bytesOf(target);
        const Run run = runCli(command + QStringList{target});
        return run.status == 2 && bytesOf(target) == before ? run.errors : "It was written";
    }

private slots:
    void init() {
        m_project = m_folder.emplace().filePath("plan.rackplan");
        must(saveProject(smallProject(), m_project));
    }

    void questionsReplaceNoInputAndNoProject() {
        const QString quote = copyOf("tests/samples/ostravix_l40s_clean.csv");
        const QStringList command{"quote", quote, "--into", m_project, "--questions"};
        VERIFY_CONTAINS(refusalToWrite(command, quote), "is an input");
        VERIFY_CONTAINS(refusalToWrite(command, m_project), "is an input");
        must(saveProject(smallProject(), pathOf("other.rackplan")));
        VERIFY_CONTAINS(refusalToWrite(command, pathOf("other.rackplan")), "is a project");
    }

    void constantsReplaceNoInputAndNoProject() {
        const QString runs = copyOf("tests/workload/data/training_runs.csv");
        VERIFY_CONTAINS(refusalToWrite({"calibrate", runs, "-o"}, runs), "is an input");
        VERIFY_CONTAINS(refusalToWrite({"calibrate", runs, "-o"}, m_project), "is a project");
    }

    void aProjectReplacesNoOtherKindOfFile() {
        const QString quote = copyOf("tests/samples/ostravix_l40s_clean.csv");
        VERIFY_CONTAINS(refusalToWrite({"size", m_project, "-o"}, quote), "is not a project");
        VERIFY_CONTAINS(refusalToWrite({"new", "--system", "dgx-h100", "--nodes", "1"}, quote), "is not a project");
    }

    void aReplacedProjectWithRecordsIsKept() {
        const QStringList command{"new", m_project, "--system", "dgx-h100", "--nodes"};
        const QByteArray before = bytesOf(m_project);
        VERIFY_CONTAINS(QString(runCli(command + QStringList{"1"}).output), "plan.replaced-1.rackplan");
        QCOMPARE(bytesOf(pathOf("plan.replaced-1.rackplan")), before);
        // A bare plan, as a script makes one after another, leaves no copy.
        QCOMPARE(runCli(command + QStringList{"2"}).status, 0);
        QCOMPARE(filesIn(pathOf({})).size(), 2);
        must(saveProject(smallProject(), m_project));
        VERIFY_CONTAINS(QString(runCli(command + QStringList{"1"}).output), "plan.replaced-2.rackplan");
    }
};

RACKRECKON_SUITE(OutputsTest)
#include "outputstest.moc"
