#pragma once

#include "model/decide/comparison.h"

namespace rr {

/// Is told the share of some long work that is done, and ends the work by returning false.
using Proceed = std::function<bool(double)>;

/// The runner-up's cost less the leader's, as a share of the runner-up's, and how far the model may be off in it.
struct Lead {
    double share = 0;
    /// The speeds' measured error and the ranges of estimated prices, added in quadrature. What both scenarios share
    /// cancels.
    double error = 0;
    /// The lead with the estimated prices that favour the leader, and with those that do not.
    Range byPrices{};

    bool isTie() const { return std::abs(share) <= error; }
};

/// The leader's, over any scenario with a known cost above nothing.
Lead leadOver(const Ranking& comparison, const Contender& rival);
/// Empty if there is no runner-up.
std::optional<Lead> leadOf(const Ranking& comparison);

/// Where the real speed lies in four cases of five, as a share of the predicted. Empty where no speed is compared.
std::optional<Range> speedErrorOf(const Ranking& comparison, const Contender& entry);

/// How one scenario's cost, by the comparison's criterion, is spread.
struct Odds {
    ScenarioId scenario{};
    double p10 = 0;
    double p50 = 0;
    double p90 = 0;
    /// Empty for a scenario that stands behind the leader for a reason other than cost.
    std::optional<double> chanceOfCheapest{};
};

inline constexpr int usualSamples = 100000;

/// Monte Carlo over every estimate's range and the speeds' measured error, for each scenario with a known cost, in
/// the project's order. What scenarios share is drawn once for all. Empty if `proceed` ends it.
QList<Odds> oddsOf(const Ranking& comparison, int samples = usualSamples, quint64 seed = 1,
                   const Proceed& proceed = {});

} // namespace rr
