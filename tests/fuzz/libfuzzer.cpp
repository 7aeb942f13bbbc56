// What libFuzzer calls, for the one target that is linked with it. Only the preset "fuzz" builds this file.

#include "model/core/files.h"
#include "tests/fuzz/target.h"

#include <QCoreApplication>
#include <QDir>

using namespace rr::fuzz;

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
    static int count = 1;
    static const QCoreApplication application(count, *argv);
    if (const QString corpus = qEnvironmentVariable("RACKRECKON_SEED_INTO"); !corpus.isEmpty()) {
        const Target target = targets().first();
        const QByteArrayList seeds =
            keptInputs(targets().firstKey()) + (target.seeds ? target.seeds() : QByteArrayList());
        for (int number = 0; const QByteArray& seed : seeds)
            require(rr::writeFile(QDir(corpus).filePath("seed-" + QString::number(++number)), seed).has_value(),
                    "the corpus can be written");
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
    targets().first().run(QByteArray(bytes, static_cast<qsizetype>(size)));
    return 0;
}
