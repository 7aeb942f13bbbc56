// An input is an archive, or else its parts in the open, where no checksum guards them: each is a path, a line break
// and the XML, and a form feed stands between them.

#include "tests/fuzz/archive.h"
#include "tests/fuzz/quotecheck.h"
#include "tests/fuzz/target.h"

namespace rr::fuzz {

namespace {

bool checkWorkbook(const QByteArray& input) {
    if (input.startsWith("PK")) return checkQuote(input);
    ArchiveParts parts;
    for (const QByteArray& part : input.split('\f')) {
        const qsizetype end = part.indexOf('\n');
        if (end > 0) parts.insert(part.left(end), part.mid(end + 1));
    }
    return checkQuote(zipped(parts, false));
}

QByteArrayList workbookSeeds() {
    QByteArrayList seeds;
    for (const QByteArray& workbook :
         filesIn("tests/samples", {"*.xlsx"}) + filesIn("tests/samples/further", {"*.xlsx"})) {
        QByteArrayList open;
        const ArchiveParts parts = unzipped(workbook);
        for (auto part = parts.cbegin(); part != parts.cend(); ++part) {
            if (part.key().startsWith("xl/") && !part.key().contains("theme")) open.append(part.key() + '\n' + *part);
        }
        seeds << workbook << open.join('\f');
    }
    return seeds;
}

} // namespace

const bool hasXlsx = addTarget("xlsx", {checkWorkbook, workbookSeeds});

} // namespace rr::fuzz
