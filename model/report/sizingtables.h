#pragma once

#include "model/decide/sizing.h"
#include "model/report/answers.h"
#include "model/report/report.h"

namespace rr {

/// The answer in words.
struct SizingSummary {
    Answer::Status status = Answer::Status::Plain;
    Text headline{};
    /// What the reader must know before believing it, most pressing first.
    std::vector<Text> remarks{};
};

SizingSummary summaryOf(const Sizing& sizing);

/// `designs`: one row for each of Sizing::proposals().
Table designsTable(const Sizing& sizing);
/// `systems`: one row for each of Sizing::systems, with what rules it out.
Table systemsTable(const Sizing& sizing);
/// The best design's figures, the findings, both tables, and `relaxations` if there are any.
Report reportOf(const Sizing& sizing);

/// What a click on a design explains.
QList<Figure> figuresOf(const Trial& trial);

/// Cost against speed, as data.
struct FrontChart {
    enum class Kind { Front, Beaten, InDoubt, RuledOut };
    struct Point {
        TrialPtr trial{};
        Kind kind = Kind::Front;
        bool isRented = false;
        Text remark{};
    };

    /// The front comes first, in its order.
    QList<Point> points{};
    /// The axis of pace then reads as the time of a run.
    bool isTimed = false;
    Text speedTitle{};
    Text costTitle{};
    Unit money{};
    /// Zero where the workload has no target.
    double neededPace = 0;
    Text needLabel{};
};

FrontChart frontChartOf(const Sizing& sizing);

} // namespace rr
