#include "views/report/reportactions.h"

#include "views/report/frozendialog.h"
#include "views/report/previewdialog.h"
#include "views/widgets/basics.h"
#include "views/widgets/filedialogs.h"

#include <QAction>

namespace rr {

QList<QAction*> reportActions(Document& document, Banner& banner, QWidget* window) {
    const ReportDesk desk{document, banner};
    const auto action = [&](const Text& text, const QList<QKeySequence>& keys, std::optional<ReportKind> kind,
                            const std::function<void(ReportKind)>& run) {
        return makeAction(window, text.toString(), keys, [desk, kind, run] {
            commitTyping();
            run(kind.value_or(usualReportOf(desk.document.project())));
        });
    };
    const auto preview = [desk, window](ReportKind kind) { PreviewDialog(desk, kind, {}, window).exec(); };
    const auto straightTo = [desk, window](const QString& ending) {
        return [desk, window, ending](ReportKind kind) {
            const QString path = desk.askForFile(window, kind, ending);
            if (path.isEmpty()) return;
            if (const auto outcome = desk.write(window, desk.order(kind), {preferredPaper()}, path))
                desk.document.report(*outcome);
        };
    };
    // A decision is frozen from its preview, where the recommendation is chosen and can be read first.
    const auto freezeNow = [desk, window](ReportKind kind) { PreviewDialog(desk, kind, {}, window).execToFreeze(); };
    return {action(Text::tr("&Export report…"), {Qt::CTRL | Qt::Key_E}, {}, preview),
            action(Text::tr("&Plan report…"), {}, ReportKind::Plan, preview),
            action(Text::tr("&Rack sheets…"), {}, ReportKind::Racks, preview),
            nullptr,
            action(Text::tr("Export as &CSV…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, {}, straightTo("csv")),
            action(Text::tr("Export as a &workbook for finance…"), {}, {}, straightTo("xlsx")),
            nullptr,
            action(Text::tr("Request for &quotation as PDF…"), {}, ReportKind::Request, preview),
            action(Text::tr("Request for quotation as a &sheet…"), {}, ReportKind::Request, straightTo("xlsx")),
            nullptr,
            action(Text::tr("&Freeze the decision…"), {}, {}, freezeNow),
            action(Text::tr("Frozen &decisions…"), {}, {},
                   [desk, window](ReportKind) { showFrozenDecisions(desk, window); })};
}

} // namespace rr
