#include "model/report/shownassumption.h"

#include "model/core/derivation.h"
#include "model/decide/timeline.h"
#include "model/plan/growthassumptions.h"

namespace rr {

ShownAssumption shownAssumption(const Scenario& scenario, const Assumptions& assumptions, const QString& key) {
    const Parameter parameter = assumptionWithKey(key)->parameter;
    const Figure figure = key == assume::leadTime ? leadTimeOf(scenario, assumptions) : assumptions.figure(key);
    if (!figure.isKnown()) return {figure, parameter.whenUnset};
    const bool isBare = parameter.measure == Measure::Number || parameter.measure == Measure::Count;
    return {
        figure,
        Text::joined({Text::plain(formatFigure(figure, Precision::Exact)), isBare ? parameter.suffix : Text()}, " ")};
}

} // namespace rr
