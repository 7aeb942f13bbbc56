#pragma once

#include "model/decide/breakeven.h"
#include "model/decide/sweep.h"
#include "model/decide/verdict.h"

namespace rr {

/// All that the Compare page works out, at once.
struct Deliberation {
    Ranking ranking{};
    Verdict verdict{};
    BreakEvens breakEvens{};
    QMap<ScenarioId, double> utilizations{};
    /// What the swings and switch-overs are about: the ranking, or the leader and a scenario recommended in its place.
    Ranking contest{};
    bool isAgainstTheLeader = false;
    QList<Swing> swings{};
    QList<Odds> odds{};
    /// On the usual levers, nearest to the planned value first.
    QList<SwitchOver> switchOvers{};
};

/// Empty if `proceed` ends it. With none `recommended`, the leader is.
std::optional<Deliberation> deliberate(const Project& project, const WhatIf& whatIf, const Catalog& catalog,
                                       const Proceed& proceed, ScenarioId recommended = {});

/// The buyer's choice, with what the comparison says against it.
struct Recommendation {
    Text sentence{};
    /// What is quoted and what the quote lacks. Running costs and later phases come on top.
    Figure amount{};
    /// An estimate is rounded up to the thousand, unless it is only a lower bound.
    bool isRounded = false;
    /// The most pressing first.
    std::vector<Text> conditions{};
};

Recommendation recommend(const Deliberation& deliberation, const Contender& chosen, QDate today);

struct TurningPoints {
    /// Sentences on what could change the winner, likeliest first.
    std::vector<Text> decisive{};
    /// Those on what moves the lead without changing it.
    std::vector<Text> harmless{};
};

TurningPoints turningPointsOf(const Deliberation& deliberation);
/// A sentence on a scenario that would rank first but for overloaded racks. Empty if there is none.
Text cheaperIfMended(const Ranking& ranking);
/// The exchange rates in use and any what-if, as sentences.
Text basisOfComparison(const Ranking& ranking);

} // namespace rr
