#include "tests/fuzz/capped.h"

#include <QFile>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace rr::test {

namespace {

[[noreturn]] void runCapped(const std::function<QString()>& work, int pipe) noexcept {
    const rlimit memory{1 << 30, 1 << 30};
    const rlimit time{isSanitized ? 300 : 20, isSanitized ? 300 : 20};
    const rlimit noCoreFile{0, 0};
    if ((!isSanitized && setrlimit(RLIMIT_AS, &memory) != 0) || setrlimit(RLIMIT_CPU, &time) != 0 ||
        setrlimit(RLIMIT_CORE, &noCoreFile) != 0)
        _exit(1);
    // Qt Test's handlers would report the child's end as the suite's.
    for (const int fatal : {SIGABRT, SIGSEGV}) std::signal(fatal, SIG_DFL);
    const QByteArray said = work().toUtf8();
    _exit(write(pipe, said.constData(), said.size()) == said.size() ? 0 : 1);
}

} // namespace

QString underCaps(const std::function<QString()>& work) {
    std::array<int, 2> ends{};
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0) qFatal("No child process could be started.");
    if (child == 0) runCapped(work, ends[1]);
    close(ends[1]);
    QFile output;
    const QByteArray said =
        output.open(ends[0], QIODevice::ReadOnly, QFile::AutoCloseHandle) ? output.readAll() : QByteArray();
    int status = 0;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status))
        return WTERMSIG(status) == SIGKILL ? "It ran out of time." : "It ran out of memory or crashed.";
    return WEXITSTATUS(status) == 0 ? QString::fromUtf8(said) : "It failed.";
}

} // namespace rr::test
