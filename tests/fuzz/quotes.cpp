#include "tests/fuzz/quotecheck.h"
#include "tests/fuzz/target.h"

namespace rr::fuzz {

namespace {

QByteArrayList quoteSeeds() {
    const QStringList text{"*_*.csv", "*.tsv", "*.txt"};
    return filesIn("tests/samples", text) + filesIn("tests/samples/further", text) + filesIn(":/examples", {"*.csv"});
}

} // namespace

const bool hasQuotes = addTarget("quotes", {checkQuote, quoteSeeds});

} // namespace rr::fuzz
