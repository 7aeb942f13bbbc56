#pragma once

#include "model/import/match.h"

namespace rr {

struct AddedOffer {
    Project project{};
    ScenarioId scenario{};
};

/// Adds a quote as a racked and wired scenario, or a rented one, and prices every offer's gaps again. It is named
/// after its vendor unless `name` is given. A blank project loses its empty scenario, and takes the quote's currency
/// unless it has prices or rates of its own.
Result<AddedOffer> addOffer(const Project& project, const Quote& quote, const Catalog& catalog,
                            const QString& name = {}, const Corrections& remembered = {});

// These keep corrections, overrides, waivers and typed lines, and the racks too unless the equipment changes. A quoted
// price that the buyer has changed stays so until the vendor changes it.

/// Takes the vendor's next revision, and keeps the last one to show what changed.
Result<Project> reviseOffer(const Project& project, ScenarioId scenario, const Quote& quote, const Catalog& catalog);
/// Takes another reading of the same file.
Result<Project> rereadOffer(const Project& project, ScenarioId scenario, const Quote& quote, const Catalog& catalog);
/// `line` is an index into the quote's lines. An empty correction takes the buyer's word back.
Result<Project> correctMatch(const Project& project, ScenarioId scenario, qsizetype line,
                             const std::optional<Correction>& correction, const Catalog& catalog);

/// The buyer's own price for a gap. Empty goes back to the estimate.
Result<Project> overrideGap(const Project& project, ScenarioId scenario, GapKind gap, std::optional<Money> price,
                            const Catalog& catalog);
/// Leaves a gap out of the costs, for a reason. Empty counts it again.
Result<Project> waiveGap(const Project& project, ScenarioId scenario, GapKind gap, const std::optional<QString>& reason,
                         const Catalog& catalog);

/// Finds and prices the gaps of every offer anew, under a passing what-if if there is one. It changes nothing in a
/// project whose gaps are up to date or that has no offer, so it can follow any edit.
Project withGapsPriced(Project project, const Catalog& catalog, const Settings& whatIf = {},
                       const QMap<ScenarioId, Settings>& ownWhatIfs = {});

} // namespace rr
