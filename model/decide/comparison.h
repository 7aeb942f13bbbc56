#pragma once

#include "model/catalog/catalog.h"
#include "model/decide/whatif.h"
#include "model/evaluate/evaluate.h"

#include <map>

namespace rr {

/// What scenarios are ranked by. Least is best.
enum class Criterion { Work, Tco, Cash, AcceleratorHour };
template <> const QList<Name>& namesOf<Criterion>();

/// Scenarios are ranked by this first, and only then by cost.
enum class Standing { Sound, Incomplete, Infeasible, Empty };

/// One scenario in a comparison.
struct Contender {
    std::shared_ptr<const Results> results{};
    /// The TCO of one unit of the compared workload. Unknown where it does not run.
    Figure work{};
    /// The criterion's figure.
    Figure score{};
    Standing standing = Standing::Sound;

    ScenarioId id() const { return results->scenarioId; }
    const QString& name() const { return results->scenario().name; }
    const Cost& cost() const { return results->cost; }
    bool isRented() const { return results->scenario().racks.isEmpty() && !results->scenario().rentals.isEmpty(); }
};

struct Ranking {
    Project project{};
    WhatIf whatIf{};
    Criterion criterion = Criterion::Tco;
    /// Whose work is priced. None if the project has no workload.
    WorkloadId workload{};
    /// Best first; never empty.
    QList<Contender> entries{};

    const Contender& leader() const { return entries.first(); }
    /// The second, if it has a cost to set against the leader's.
    const Contender* runnerUp() const;
    const Contender* find(ScenarioId id) const;
    /// In the project's order, which does not change as a slider moves.
    QList<const Contender*> inProjectOrder() const;
    /// "Cost of one training run".
    Text criterionLabel() const;
    Text workLabel() const;
};

/// Evaluates and ranks a project's scenarios. It remembers what it can, so that the next what-if is quick. One thread
/// uses it at a time.
class Comparer {
public:
    explicit Comparer(Catalog catalog = Catalog::builtIn()) : m_catalog(std::move(catalog)) {}

    Ranking compare(const Project& project, const WhatIf& whatIf = {});
    /// Some scenarios of `base` again, by the same criterion, under another what-if.
    Ranking vary(const Ranking& base, const WhatIf& whatIf, const QList<ScenarioId>& scenarios);

private:
    struct Memory {
        StageCache stages;
        std::shared_ptr<const Results> latest;
    };

    struct Repricing {
        Project before{};
        WhatIf whatIf{};
        Project after{};
    };

    const Project& repriced(const Project& project, const WhatIf& whatIf);
    void evaluateInto(Ranking& comparison, const QList<ScenarioId>& scenarios);

    Catalog m_catalog;
    Repricing m_gaps;
    std::map<ScenarioId, Memory> m_memory;
};

Ranking compare(const Project& project, const WhatIf& whatIf = {});

} // namespace rr
