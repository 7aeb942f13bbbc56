#include "model/report/shownassumption.h"

#include "model/core/derivation.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/offer.h"

namespace rr {

ShownAssumption shownAssumption(const Scenario& scenario, const Assumptions& assumptions, const QString& key) {
    const Parameter parameter = assumptionWithKey(key)->parameter;
    Figure figure = assumptions.figure(key);
    // As on the timeline, a quote's lead time replaces the default, which alone is an estimate.
    if (key == assume::leadTime && figure->marks.estimated && scenario.offer && scenario.offer->quote.leadTimeWeeks) {
        figure = Figure::leaf(figure->label, {*scenario.offer->quote.leadTimeWeeks},
                              {Source::Kind::Quote, Text::tr("as quoted")});
    }
    if (!figure.isKnown()) return {figure, parameter.whenUnset};
    const bool isBare = parameter.measure == Measure::Number || parameter.measure == Measure::Count;
    return {
        figure,
        Text::joined({Text::plain(formatFigure(figure, Precision::Exact)), isBare ? parameter.suffix : Text()}, " ")};
}

} // namespace rr
