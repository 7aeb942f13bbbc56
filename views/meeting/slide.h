#pragma once

#include "model/report/comparisoncharts.h"
#include "model/report/scorecard.h"
#include "views/compare/comparisons.h"

namespace rr {

/// A few amounts as bars, longest to full width.
struct BarList {
    struct Bar {
        Text label{};
        QString value{};
        double size = 0;
        int colour = 0;
    };

    Text title{};
    QList<Bar> bars{};
};

/// All that meeting mode paints. What is not in here cannot reach the screen.
struct Slide {
    Text headline{};
    Text remark{};
    QList<Answer> answers{};
    /// Of several scenarios, a few of its rows.
    Scorecard scorecard{};
    QList<BarList> barLists{};
    std::optional<RaceChart> race{};
    std::optional<SpanChart> drivers{};
    bool driversAreStale = false;

    /// For screen readers.
    QString inWords() const;
};

/// `outlook` may be null.
Slide overviewSlide(const Standings& standings, const Outlook* outlook, bool isOutlookCurrent);
/// `alone` ranks just that scenario.
Slide scenarioSlide(const Ranking& alone, const BreakEvens& breakEvens);
/// For a vendor's eyes. It is put together from figures that are not money, and from no name or finding, since those
/// may hold anything.
Slide slideWithoutPrices(const Results& results);

/// Type is of the window's usual sizes, so the caller scales the painter.
void paintSlide(QPainter& painter, const QRectF& box, const Slide& slide);

} // namespace rr
