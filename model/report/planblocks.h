#pragma once

#include "model/decide/comparisonchecks.h"
#include "model/report/dossier.h"

namespace rr {

// What a report says of one scenario in words and tables. `report` is reportOf() its results.

Text marksExplained();
/// The grade in a word, with its reason and the worst rack's number beneath.
Dossier::Entry checkEntry(const Results& results, Aspect aspect);
Dossier::Block signaturesBlock();

/// Page one of a plan report.
Dossier::Section planSummary(const Results& results);
/// An offer's terms, gaps and changes. Empty without an offer.
QList<Dossier::Block> offerBlocks(const Results& results);
/// Every job of every scenario, with its speed's range.
Dossier::Block speedsBlock(const QList<const Results*>& scenarios);
Dossier::Block jobBlock(const JobResult& job);
Dossier::Block billBlock(const Report& report);
Dossier::Block assumptionsBlock(const Report& report, const Results& results);
/// The quotes' files with their checksums, and where the data of `subject`'s parts come from.
QList<Dossier::Block> sourceBlocks(const QList<const Results*>& scenarios, const Results& subject);

} // namespace rr
