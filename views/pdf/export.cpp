#include "views/pdf/export.h"

#include "model/core/files.h"
#include "model/report/writers.h"
#include "views/pdf/pdf.h"

#include <QFileInfo>

namespace rr {

Result<void> exportReport(const Results& results, const QString& path) {
    const auto write = [&](const QByteArray& contents) { return writeFile(path, contents); };
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"pdf") return toPdf(results).and_then(write);
    if (ending == u"xlsx") return toXlsx(reportOf(results)).and_then(write);
    // Without the byte order mark, Excel reads UTF-8 as the system's code page.
    if (ending == u"csv") return write("\xEF\xBB\xBF" + toCsv(reportOf(results)));
    return fail(Text::tr("“%1” must end in .pdf, .csv or .xlsx.").arg(path));
}

} // namespace rr
