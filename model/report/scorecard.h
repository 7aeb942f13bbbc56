#pragma once

#include "model/decide/breakeven.h"
#include "model/decide/comparisonchecks.h"
#include "model/decide/verdict.h"
#include "model/report/answers.h"

#include <QDate>

namespace rr {

/// A comparison worded for people: a column for each scenario, in the project's order.
struct Scorecard {
    struct Heading {
        ScenarioId scenario{};
        QString name{};
        /// The vendor and the quote's expiry, or what is bought.
        Text detail{};
        bool leads = false;
        bool expired = false;
    };
    struct Box {
        Text text{};
        /// Sets the colour; a check has its mark too.
        Answer::Status status = Answer::Status::Plain;
        bool marked = false;
        Text tip{};
        /// What a click opens.
        QList<Figure> figures{};
        /// Stands in where `text` does not fit.
        Text brief{};
    };
    struct Row {
        enum class Weight { Spare, Usual, Total };

        QString key{};
        Text label{};
        /// A spare row is left out where room is short.
        Weight weight = Weight::Usual;
        QList<Box> boxes{};
    };

    QList<Heading> headings{};
    QList<Row> rows{};
};

Answer::Status statusOf(Grade grade);

/// `utilizations` are those at which owning breaks even, where they have been worked out. A quote that ran out before
/// `today` is called expired.
Scorecard scorecardOf(const Ranking& comparison, const BreakEvens& breakEvens,
                      const QMap<ScenarioId, double>& utilizations, QDate today = {});

} // namespace rr
