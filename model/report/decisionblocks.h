#pragma once

#include "model/report/dossier.h"
#include "model/report/recommendation.h"

namespace rr {

// The sections of a decision report that hold no picture, and the tables of those that do.

/// Page one.
Dossier::Section decisionSummary(const Deliberation& deliberation, const Contender& chosen, QDate today);
Dossier::Section decisionSignOff(const Deliberation& deliberation, const Contender& chosen, QDate today);

/// The Compare page's table, in as many parts as its columns need.
QList<Dossier::Block> scorecardBlocks(const Deliberation& deliberation, ScenarioId chosen, QDate today);
/// A row for each key that some scenario knows, in parts likewise.
QList<Dossier::Block> sideBySide(const Text& title, const Ranking& ranking, ScenarioId chosen, const QStringList& keys);
/// The assumptions that are not the same in every scenario.
QList<Dossier::Block> differingAssumptions(const Ranking& ranking, ScenarioId chosen);

} // namespace rr
