#pragma once

#include "model/evaluate/results.h"

namespace rr {

/// One of the four headline answers, worded once for the window's tile, the PDF and the command line.
struct Answer {
    enum class Status { Plain, Good, Warning, Error };

    /// A piece of the tile's bar.
    struct Segment {
        Text label{};
        Amount amount{};
        double share = 0;
        /// As Chart::Series::colour.
        int colour = 0;
    };

    Text title{};
    Status status = Status::Plain;
    Text headline{};
    Text detail{};
    QList<Segment> segments{};
    /// What a click opens.
    QList<Figure> derivations{};
    /// What an edit's preview compares.
    Figure compared{};
};

/// The known, positive parts as shares of `whole`.
QList<Answer::Segment> segmentsOf(const QList<Figure>& parts, double whole);

/// Memory fit, bottleneck, power and cooling, and TCO.
QList<Answer> answersOf(const Results& results);

/// The same for one month of a phased scenario; with none, as answersOf().
QList<Answer> answersIn(const Results& results, std::optional<int> month);

struct Change {
    /// "+10.2 kW" or "Does not fit"; empty if nothing that shows would change.
    QString text{};
    /// Good, unless the edit would bring a warning or an error.
    Answer::Status status = Answer::Status::Good;

    bool operator==(const Change&) const = default;
};

Change changeBetween(const Answer& before, const Answer& after);

} // namespace rr
