#include "app/gui/statusline.h"

#include "views/compare/whatifstatus.h"
#include "views/widgets/basics.h"

#include <QFileInfo>
#include <QStatusBar>

namespace rr {

namespace {

Text summaryLineOf(const Results& results) {
    const auto counted = [&](const QString& key, const auto& worded) {
        const std::optional<double> count = results.figure(key).number();
        return count ? worded(static_cast<int>(*count)) : Text();
    };
    const int errors = results.open(Severity::Error);
    const int warnings = results.open(Severity::Warning);
    return Text::joined({counted("accelerators", [](int n) { return Text::tr("%Ln GPU(s)", nullptr, n); }),
                         counted("racks", [](int n) { return Text::tr("%Ln rack(s)", nullptr, n); }),
                         errors > 0 ? Text::tr("%n error(s)", nullptr, errors) : Text(),
                         warnings > 0 ? Text::tr("%n warning(s)", nullptr, warnings) : Text()},
                        " · ");
}

Text saveStateOf(const Document& document) {
    if (document.isModified()) return Text::tr("Unsaved changes");
    return document.path().isEmpty() ? Text::tr("Not saved to a file")
                                     : Text::tr("Saved as %1").arg(QFileInfo(document.path()).fileName());
}

} // namespace

QStatusBar* makeStatusLine(Document& document) {
    QLabel* summary = makeLabel({}, TypeSize::Body, false, QPalette::PlaceholderText);
    QLabel* saveState = makeLabel({}, TypeSize::Body, false, QPalette::PlaceholderText);
    auto* bar = new QStatusBar;
    bar->setSizeGripEnabled(false);
    bar->setContentsMargins(12, 0, 14, 0);
    // A long file name must not make the window wider than the screen.
    bar->setMinimumWidth(1);
    bar->addWidget(summary, 1);
    bar->addPermanentWidget(makeWhatIfStatus(document));
    bar->addPermanentWidget(saveState);
    const auto follow = [&document, summary, saveState] {
        summary->setText(summaryLineOf(document.results()).toString());
        saveState->setText(saveStateOf(document).toString());
    };
    QObject::connect(&document, &Document::resultsChanged, bar, follow);
    QObject::connect(&document, &Document::fileStateChanged, bar, follow);
    follow();
    return bar;
}

} // namespace rr
