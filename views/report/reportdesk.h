#pragma once

#include "views/document/document.h"
#include "views/pdf/export.h"
#include "views/widgets/banner.h"

namespace rr {

/// What the Report menu and its dialogs share.
struct ReportDesk {
    Document& document;
    Banner& banner;

    /// A decision is reported as the Compare page shows it, what-if included. With no scenario, a decision recommends
    /// what the document does, and the other kinds describe the one in view.
    ReportOrder order(ReportKind kind, ScenarioId scenario = {}) const;
    /// Empty if the user cancels. `ending` is the format that is offered first.
    QString askForFile(QWidget* parent, ReportKind kind, const QString& ending, const QString& subject = {}) const;
    /// Says on the banner what was written. Empty if the user cancels.
    std::optional<Result<void>> write(QWidget* parent, const ReportSource& source, const PrintChoices& choices,
                                      const QString& path) const;
    /// Asks for a name, and freezes the order's report as one undo step. Returns whether it did.
    bool askToFreeze(QWidget* parent, const ReportOrder& order) const;
};

/// The one last chosen, or else the usual one of the user's country.
Paper preferredPaper();
void setPreferredPaper(Paper paper);

} // namespace rr
