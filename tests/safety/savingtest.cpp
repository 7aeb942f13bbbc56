#include "model/core/files.h"
#include "model/store/projectondisk.h"
#include "tests/safety/projectfiles.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <sched.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <random>

using namespace rr;
using namespace rr::test;

/// Whatever happens to a save, the file is the old version or the new one.
class SafeSavingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_path;
    const QStringList m_alone{"plan.rackplan"};

    static Project version(int number) {
        Project project = smallProject();
        project.name = QString::number(number);
        // So that the versions differ from the first page to the last.
        project.frozen.first().project = QByteArray(50000 + number % 7 * 9000, static_cast<char>(number));
        return project;
    }

    /// -1 if the file is no version, whole.
    int versionOnDisk() const {
        const Result<Project> project = loadProject(m_path);
        return project && *project == version(project->name.toInt()) ? project->name.toInt() : -1;
    }

    static pid_t startChild(const std::function<void()>& work) {
        const pid_t child = fork();
        if (child < 0) qFatal("No child process");
        if (child > 0) return child;
        work();
        _exit(0);
    }

    static int statusOf(pid_t child) {
        int status = 0;
        waitpid(child, &status, 0);
        return status;
    }

    /// What `work` returns in a process of its own.
    static QString answerOfChild(const std::function<QString()>& work) {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) qFatal("No pipe");
        const pid_t child = startChild([&] {
            const QByteArray answer = work().toUtf8();
            if (write(ends[1], answer.constData(), answer.size()) < 0) _exit(1);
        });
        close(ends[1]);
        QFile from;
        const bool isOpen = from.open(ends[0], QIODevice::ReadOnly, QFile::AutoCloseHandle);
        const QString answer = QString::fromUtf8(from.readAll());
        return statusOf(child) == 0 && isOpen ? answer : "The child died";
    }

    QString refusalToAnOrdinaryUser() const {
        return answerOfChild([&] {
            constexpr uid_t nobody = 65534;
            if (geteuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0)) return QString("Still root");
            return refusal(saveProject(version(1), m_path));
        });
    }

    /// Changes the project's name in place, and keeps the file's size and time.
    void changeStealthily() const {
        QFile file(m_path);
        const QDateTime time = QFileInfo(m_path).lastModified();
        const QByteArray changed = afterSql(bytesOf(m_path), "UPDATE project SET name = '7'");
        QCOMPARE(changed.size(), file.size());
        QVERIFY(file.open(QIODevice::ReadWrite) && file.write(changed) == changed.size() && file.flush());
        QVERIFY(file.setFileTime(time, QFile::FileModificationTime));
    }

private slots:
    void init() {
        m_path = m_folder.emplace().filePath("plan.rackplan");
        must(saveProject(version(0), m_path));
    }

    void isRefusedWhileAnotherToolHasAJournal() {
        for (const char* ending : {"-wal", "-journal"}) {
            must(writeFile(m_path + ending, "pages"));
            ProjectOnDisk file(m_path);
            must(file.load());
            VERIFY_CONTAINS(refusal(file.save(version(1))), "unfinished changes");
            VERIFY_CONTAINS(refusal(saveProject(version(1), m_path)), "unfinished changes");
            QCOMPARE(versionOnDisk(), 0);
            // Some tools empty their journal and leave it there.
            must(writeFile(m_path + ending, {}));
            QVERIFY(file.save(version(0)));
        }
    }

    void survivesAKillAtRandomPointsOf200Saves() {
        struct Progress {
            std::atomic<int> begun;
            std::atomic<int> finished;
        };
        void* shared = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        auto& progress = *new (shared) Progress{};
        QElapsedTimer clock;
        clock.start();
        must(saveProject(version(0), m_path));
        const qint64 microsecondsOfASave = clock.nsecsElapsed() / 1000;

        std::mt19937 random(9);
        int onDisk = 0;
        int inside = 0;
        for (int round = 0; round < 200; ++round) {
            progress.begun = progress.finished = onDisk;
            const pid_t child = startChild([&] {
                for (int number = onDisk + 1;; ++number) {
                    const Project next = version(number);
                    progress.begun = number;
                    must(saveProject(next, m_path));
                    progress.finished = number;
                }
            });
            while (progress.begun == onDisk) usleep(100);
            usleep(random() % 1500 * microsecondsOfASave / 1000);
            kill(child, SIGKILL);
            const int status = statusOf(child);
            QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
            inside += progress.begun != progress.finished ? 1 : 0;
            onDisk = versionOnDisk();
            QVERIFY(onDisk == progress.finished || onDisk == progress.begun);
            QVERIFY(filesIn(m_folder->path()).size() <= 2);
        }
        munmap(shared, sizeof(Progress));
        qInfo("%d of 200 kills were inside a save, and %d saves were completed", inside, onDisk);
        QVERIFY(inside >= 180);
    }

    /// The disk is touched for a moment only, which random kills may miss.
    void survivesAKillAtEverySystemCall() {
        const QByteArray older = bytesOf(m_path);
        const QByteArray newer = must(projectFileOf(version(1), "new"));
        QSet<QByteArray> seen;
        int littered = 0;
        for (int stops = 0;; ++stops) {
            const pid_t child = startChild([&] {
                if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0 || raise(SIGSTOP) != 0) _exit(1);
                must(writeFile(m_path, newer));
            });
            int status = statusOf(child);
            if (!WIFSTOPPED(status)) QSKIP("This system does not let a process be traced.");
            for (int stop = 0; stop < stops && WIFSTOPPED(status); ++stop) {
                ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
                status = statusOf(child);
            }
            if (!WIFSTOPPED(status)) break;
            kill(child, SIGKILL);
            statusOf(child);
            seen.insert(bytesOf(m_path));
            littered += filesIn(m_folder->path()) != m_alone ? 1 : 0;
            must(writeFile(m_path, older));
            QCOMPARE(filesIn(m_folder->path()), m_alone);
        }
        QVERIFY(seen == QSet<QByteArray>({older, newer}));
        QVERIFY(littered > 0);
    }

    void leavesTheUsersOwnFilesAlone() {
        for (const char* ending : {".backup", ".AbCdEf"}) QVERIFY(QFile::copy(m_path, m_path + ending));
        must(saveProject(version(1), m_path));
        QCOMPARE(filesIn(m_folder->path()).size(), 3);
    }

    void survivesALimitOnItsSize() {
        const rlim_t whole = must(projectFileOf(version(1), "new")).size();
        for (const rlim_t limit : {rlim_t{0}, rlim_t{1}, rlim_t{4096}, whole / 2, whole - 1, whole}) {
            const QString message = answerOfChild([&] {
                const rlimit small{limit, limit};
                if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &small) != 0) _exit(1);
                return refusal(saveProject(version(1), m_path));
            });
            QCOMPARE(message.contains("The earlier file is unchanged"), limit < whole);
            QCOMPARE(versionOnDisk(), limit < whole ? 0 : 1);
            QCOMPARE(filesIn(m_folder->path()), m_alone);
        }
    }

    void survivesAFullDisk() {
        const QByteArray room = "size=" + QByteArray::number(QFileInfo(m_path).size() * 3 / 2);
        const QString outcome = answerOfChild([&] {
            if (unshare(CLONE_NEWNS) != 0 || mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
                mount("tmpfs", qPrintable(m_folder->path()), "tmpfs", 0, room.constData()) != 0)
                return QString();
            must(saveProject(version(0), m_path));
            const QString message = refusal(saveProject(version(1), m_path));
            return QString::number(versionOnDisk()) + u'|' + filesIn(m_folder->path()).join(u',') + u'|' + message;
        });
        if (outcome.isEmpty()) QSKIP("Mounting a small file system in a private namespace is not permitted here.");
        QVERIFY2(outcome.startsWith("0|plan.rackplan|Cannot write"), qPrintable(outcome));
        QVERIFY2(outcome.contains("disk may be full") || outcome.contains("No space left"), qPrintable(outcome));
    }

    void survivesAReadOnlyFolder() {
        QCOMPARE(chmod(qPrintable(m_path), 0666), 0);
        QCOMPARE(chmod(qPrintable(m_folder->path()), 0555), 0);
        const QString message = refusalToAnOrdinaryUser();
        QCOMPARE(chmod(qPrintable(m_folder->path()), 0777), 0);
        VERIFY_CONTAINS(message, "Permission denied. The earlier file is unchanged");
        QCOMPARE(versionOnDisk(), 0);

        QCOMPARE(chmod(qPrintable(m_path), 0444), 0);
        VERIFY_CONTAINS(refusalToAnOrdinaryUser(), "it is read-only");
        QCOMPARE(versionOnDisk(), 0);
        QCOMPARE(filesIn(m_folder->path()), m_alone);
    }

    void keepsLinksAndPermissions() {
        const QTemporaryDir elsewhere;
        const QString link = elsewhere.filePath("link.rackplan");
        QVERIFY(QFile::link(m_path, link));
        for (int number = 0; const mode_t mode : {0600, 0640, 0666}) {
            QCOMPARE(chmod(qPrintable(m_path), mode), 0);
            must(saveProject(version(++number), link));
            struct stat after{};
            QCOMPARE(stat(qPrintable(m_path), &after), 0);
            QCOMPARE(after.st_mode & 0777, mode);
            QCOMPARE(versionOnDisk(), number);
        }
        QVERIFY(QFile::remove(m_path));
        must(saveProject(version(4), link));
        QCOMPARE(versionOnDisk(), 4);
        QVERIFY(QFileInfo(link).isSymLink());
    }

    void replacesOnlyPlainFiles() {
        const QString pipe = m_folder->filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        VERIFY_CONTAINS(refusal(writeFile(pipe, "x")), "not a plain file");
        VERIFY_CONTAINS(refusal(writeFile(m_folder->path(), "x")), "it is a folder");
        VERIFY_CONTAINS(refusal(writeFile(m_folder->filePath("missing/p"), "x")), "folder does not exist");
        QCOMPARE(refusal(writeFile(m_folder->filePath(QString(255, u'x')), "x")), "");
    }

    void neverWritesWhatWouldNotOpen() {
        Project project = version(1);
        project.assumptions["horizon_months"] = 1e9;
        VERIFY_CONTAINS(refusal(saveProject(project, m_path)), "would not open again");
        QCOMPARE(versionOnDisk(), 0);
    }

    void noticesWhatOthersDid() {
        ProjectOnDisk file(m_path);
        VERIFY_CONTAINS(refusal(file.save(version(1))), "has changed"); // It expected no file.
        must(file.load());
        must(file.save(version(1)));
        must(file.save(version(2)));
        changeStealthily();
        VERIFY_CONTAINS(refusal(file.save(version(3))), "has changed");
        QCOMPARE(must(file.load()).name, "7");
        QVERIFY(QFile::remove(m_path));
        VERIFY_CONTAINS(refusal(file.save(version(3))), "deleted or moved");
        file.acceptChange();
        must(file.save(version(3)));
        QCOMPARE(versionOnDisk(), 3);
    }

    void quotesAddedAtOnceAreKeptOrRefused() {
        const QString offer = RACKRECKON_SOURCE_DIR "/resources/examples/offer-c.csv";
        std::array<QProcess, 4> programs;
        for (int number = 0; QProcess & program : programs) {
            program.start(QCoreApplication::applicationDirPath() + "/rackreckon-cli",
                          {"quote", offer, "--into", m_path, "--name", "Vendor " + QString::number(++number)});
        }
        int added = 0;
        for (QProcess& program : programs) {
            QVERIFY(program.waitForFinished(120000));
            if (program.exitCode() == 0) {
                ++added;
            } else {
                VERIFY_CONTAINS(program.readAllStandardError(), "Another program has changed");
            }
        }
        QVERIFY(added > 0);
        QCOMPARE(must(loadProject(m_path)).scenarios.size(), smallProject().scenarios.size() + added);
    }
};

RACKRECKON_SUITE(SafeSavingTest)
#include "savingtest.moc"
