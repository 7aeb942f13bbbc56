#include "model/report/scorecard.h"

#include "model/core/derivation.h"
#include "model/core/language.h"
#include "model/decide/comparisonchecks.h"
#include "model/plan/offer.h"
#include "model/report/costtables.h"
#include "model/report/laterphases.h"

namespace rr {

namespace {

using Weight = Scorecard::Row::Weight;

Scorecard::Heading headingOf(const Ranking& comparison, const Contender& entry, QDate today) {
    const Results& results = *entry.results;
    Scorecard::Heading heading{entry.id(), entry.name()};
    // Costs over different horizons name no winner.
    const auto hasItsHorizon = [&](const Contender& other) { return other.cost().horizon == entry.cost().horizon; };
    heading.leads = &entry == &comparison.leader() && comparison.entries.size() > 1 &&
                    entry.standing == Standing::Sound && std::ranges::all_of(comparison.entries, hasItsHorizon);
    const JobResult* job = results.headline();
    const Text count =
        job ? Text::tr("%1 × %2").arg(results.accelerators->amount).arg(shortNameOf(job->cluster.accelerator))
            : Text::tr("%1 accelerators").arg(results.accelerators->amount);
    const HeldOffer& offer = results.scenario().offer;
    const QDate expiry = offer ? offer->quote.expiry : QDate();
    heading.expired = expiry.isValid() && today.isValid() && expiry < today;
    const QString day = shortDayInWords(expiry, heading.expired).replace(u' ', QChar::Nbsp);
    const Text terms = heading.expired    ? Text::tr("expired %1").arg(day)
                       : expiry.isValid() ? Text::tr("valid to %1").arg(day)
                       : offer            ? Text::tr("no expiry stated")
                                          : Text::tr("no quote");
    const auto phases = static_cast<int>(results.phases.size());
    // The count is the most of any phase, whose accelerators may be of another kind than the headline job's.
    heading.detail = phases == 0
                         ? Text::joined({count, terms})
                         : Text::joined({Text::tr("%n phase(s)", nullptr, phases),
                                         Text::tr("up to %1 accelerators").arg(results.figure("accelerators")->amount),
                                         offer ? terms : Text()});
    return heading;
}

Scorecard::Box figureBox(const Figure& figure, Precision precision = Precision::Short) {
    const Text exact = Text::plain(formatFigure(figure, Precision::Exact));
    return {Text::plain(formatFigure(figure, precision)),
            figure->marks.incomplete() ? Answer::Status::Warning : Answer::Status::Plain,
            false,
            Text::joined({exact, Text::plain(remarksOn(figure))}, "\n"),
            {figure}};
}

Scorecard::Box boxOrWord(const Figure& figure, const Text& whenZero) {
    Scorecard::Box box = figureBox(figure);
    if (figure.number() == 0.0 && !figure->marks.incomplete()) box.text = whenZero;
    return box;
}

Scorecard::Box missingBox(const Contender& entry) {
    const bool quoted = static_cast<bool>(entry.results->scenario().offer);
    Scorecard::Box box = boxOrWord(entry.cost().missing, quoted ? Text::tr("none") : Text::tr("no quote"));
    if (entry.cost().missing.number() != 0.0) box.status = Answer::Status::Warning;
    std::vector<Text> gaps{box.tip};
    for (const Finding& finding : entry.results->findings) {
        if (finding.code.startsWith("quote.missing.") && !finding.waiver) gaps.push_back(finding.message);
    }
    box.tip = Text::joined(gaps, "\n");
    return box;
}

Scorecard::Box cashBox(const Contender& entry) {
    const Cost& cost = entry.cost();
    Scorecard::Box box = figureBox(cost.cash);
    // Their own rows are the first to go in a small window.
    for (const Figure& aside : {cost.prepaidBeyondHorizon, cost.estimatedShare}) {
        if (!(aside.number() > 0.0)) continue;
        box.tip = Text::joined({box.tip, Text::tr("%1: %2").arg(aside->label).arg(aside->amount)}, "\n");
        box.figures.append(aside);
    }
    for (const Finding& finding : entry.results->findings) {
        if (finding.code != u"rent.term-beyond-horizon") continue;
        box.text = Text::tr("%1, more owed").arg(Text::plain(formatFigure(cost.cash)));
        box.status = Answer::Status::Warning;
        box.tip = Text::joined({box.tip, finding.message}, "\n");
    }
    return box;
}

Scorecard::Box residualBox(const Contender& entry) {
    const Figure& residual = entry.cost().residual;
    Scorecard::Box box = boxOrWord(residual, Text::tr("none"));
    if (residual->marks.incomplete())
        box.text = Text::plain("—");
    else if (residual.number() > 0.0)
        box.text = Text::plain(formatMarked({-valueOf(residual), residual->amount.unit}, {residual->marks.estimated}));
    return box;
}

Scorecard::Box workBox(const Contender& entry) {
    Scorecard::Box box = figureBox(entry.work);
    const std::optional<Range>& range = entry.work->range;
    if (!range || !(entry.work.number() > 0.0) || entry.work->marks.incomplete()) return box;
    const double error = std::round((range->high - range->low) / 2 / valueOf(entry.work) * 100) / 100;
    box.text = Text::tr("%1 ± %2").arg(entry.work->amount).arg(Amount{error, Measure::Share});
    return box;
}

Scorecard::Box checkBox(const Contender& entry, Aspect aspect) {
    const Check check = checkOf(*entry.results, aspect);
    const Answer::Status status = statusOf(check.grade);
    return {check.summary, status, status != Answer::Status::Plain, check.detail, check.figures};
}

Scorecard::Box leadTimeBox(const Contender& entry, const Payback& payback) {
    const HeldOffer& offer = entry.results->scenario().offer;
    const std::optional<double> weeks = offer ? offer->quote.leadTimeWeeks : std::nullopt;
    if (!weeks) return {offer ? Text::tr("not stated") : Text::plain("—")};
    const Text wait = *weeks == std::floor(*weeks) ? Text::tr("%n week(s)", nullptr, static_cast<int>(*weeks))
                                                   : Text::tr("%1 weeks").arg(Amount{*weeks});
    const Figure& rent = payback.rentWhileWaiting;
    if (!rent.isKnown()) return {wait};
    return {
        .text = Text::tr("%1, %2 of rent").arg(wait).arg(rent->amount),
        .tip =
            Text::tr(
                "Renting as many accelerators through the wait would cost %1. It is in the totals only if you add it under Own or rent.")
                .arg(rent->amount),
        .figures = {rent},
        .brief = wait};
}

/// What each side has paid in the month of the crossing, or in the last that was looked at.
QList<Figure> paidAtCrossing(const Contender& entry, const Contender& rental, const BreakEvens& breakEvens) {
    const Payback& payback = breakEvens.of(entry.id());
    const int month = payback.month.value_or(static_cast<int>(payback.cumulative.size()) - 1);
    const Unit money = entry.cost().cash->amount.unit;
    const auto paidBy = [&](const Contender& side) {
        return Figure::leaf(Text::tr("%1, paid by month %2").arg(side.name()).arg(month),
                            {breakEvens.of(side.id()).cumulative.value(month), money}, {Source::Kind::Equation},
                            side.cost().cash->marks.estimated)
            .noted(Text::tr("Its monthly cash flow, added up, and continued past the horizon if need be."));
    };
    return {paidBy(entry), (paidBy(rental) * entry.cost().meanAccelerators / rental.cost().meanAccelerators)
                               .named(Text::tr("Renting as many accelerators, by month %1").arg(month), money)};
}

Scorecard::Box breakEvenBox(const Contender& entry, const Contender& rental, const BreakEvens& breakEvens,
                            const QMap<ScenarioId, double>& utilizations) {
    if (entry.isRented() || entry.cost().cash->marks.incomplete() || entry.standing == Standing::Empty)
        return {Text::plain("—")};
    const Payback& payback = breakEvens.of(entry.id());
    const Text month = payback.month
                           ? Text::tr("month %1").arg(*payback.month)
                           : Text::tr("not in %1 months").arg(static_cast<int>(payback.cumulative.size()) - 1);
    const Text tip = Text::tr(
        "From that month it has paid less cash than renting as many accelerators. Above that utilization its TCO is below that of renting only the hours used.");
    const auto use = utilizations.constFind(entry.id());
    Scorecard::Box box{.text = month, .tip = tip, .figures = paidAtCrossing(entry, rental, breakEvens), .brief = month};
    if (use != utilizations.cend() && *use <= 1)
        box.text = Text::tr("%1; hourly: %2 use").arg(month).arg(Amount{std::round(*use * 100) / 100, Measure::Share});
    return box;
}

} // namespace

Answer::Status statusOf(Grade grade) {
    switch (grade) {
    case Grade::Pass: return Answer::Status::Good;
    case Grade::Caution: return Answer::Status::Warning;
    case Grade::Fail: return Answer::Status::Error;
    default: return Answer::Status::Plain;
    }
}

Scorecard scorecardOf(const Ranking& comparison, const BreakEvens& breakEvens,
                      const QMap<ScenarioId, double>& utilizations, QDate today) {
    Scorecard scorecard;
    const QList<const Contender*> entries = comparison.inProjectOrder();
    for (const Contender* entry : entries) scorecard.headings.append(headingOf(comparison, *entry, today));
    const auto add = [&](const QString& key, const Text& label, Weight weight, const auto& boxOf) {
        Scorecard::Row& row = scorecard.rows.emplace_back(Scorecard::Row{key, label, weight});
        for (const Contender* entry : entries) row.boxes.append(boxOf(*entry));
    };
    const auto any = [&](const auto& test) { return std::ranges::any_of(comparison.entries, test); };
    const Cost& first = comparison.leader().cost();
    const bool oneHorizon = !any([&](const Contender& entry) { return entry.cost().horizon != first.horizon; });
    const bool allQuoted = !any([](const Contender& entry) { return !entry.results->scenario().offer; });
    const bool anyQuoted =
        any([](const Contender& entry) { return static_cast<bool>(entry.results->scenario().offer); });
    const bool anyChanged =
        any([](const Contender& entry) { return std::ranges::any_of(entry.cost().bill, isQuotedButChanged); });

    add("quoted",
        anyChanged  ? Text::tr("Quoted, with your prices")
        : allQuoted ? Text::tr("Quoted")
                    : Text::tr("Quoted or listed"),
        Weight::Usual, [](const Contender& entry) {
            return figureBox(entry.cost().quoted,
                             entry.cost().quoted->marks.estimated ? Precision::Short : Precision::Exact);
        });
    if (anyQuoted) add("missing", Text::tr("Missing from the quote"), Weight::Usual, missingBox);
    add("running", Text::tr("Running costs"), Weight::Usual, [](const Contender& entry) {
        return boxOrWord(laterSpendingOf(*entry.results).running,
                         entry.isRented() ? Text::tr("included") : Text::tr("none"));
    });
    if (any([](const Contender& entry) { return laterSpendingOf(*entry.results).hasPhases(); })) {
        add("later_phases", Text::tr("Later phases, less resale"), Weight::Usual, [](const Contender& entry) {
            const LaterSpending later = laterSpendingOf(*entry.results);
            return later.hasPhases() ? figureBox(later.phases) : Scorecard::Box{Text::tr("none")};
        });
    }
    add("cash", oneHorizon ? first.cash->label : Text::tr("Cash over each horizon"), Weight::Total, cashBox);
    if (any([](const Contender& entry) { return entry.cost().prepaidBeyondHorizon.number() > 0.0; })) {
        add("prepaid", Text::tr("Of it, prepaid for later months"), Weight::Spare,
            [](const Contender& entry) { return boxOrWord(entry.cost().prepaidBeyondHorizon, Text::tr("none")); });
    }
    add("residual", first.residual->label, Weight::Usual, residualBox);
    add("tco", oneHorizon ? first.tco->label : Text::tr("TCO"), Weight::Total,
        [](const Contender& entry) { return figureBox(entry.cost().tco); });
    if (any([](const Contender& entry) { return entry.cost().presentValue.number() != entry.cost().tco.number(); })) {
        add("npv", first.presentValue->label, Weight::Usual,
            [](const Contender& entry) { return figureBox(entry.cost().presentValue); });
    }
    const bool byHour = comparison.criterion == Criterion::AcceleratorHour;
    add("hour", Text::tr("TCO of a used accelerator"),
        byHour                ? Weight::Total
        : comparison.workload ? Weight::Spare
                              : Weight::Usual,
        [](const Contender& entry) { return figureBox(entry.cost().perAcceleratorHour); });
    if (comparison.workload) add("work", comparison.workLabel(), Weight::Total, workBox);
    add("estimated", Text::tr("Share of cash that is estimated"), Weight::Spare,
        [](const Contender& entry) { return boxOrWord(entry.cost().estimatedShare, Text::tr("none")); });
    for (const Aspect aspect : allValues<Aspect>())
        add(nameOf(aspect).id, nameOf(aspect).label, Weight::Usual,
            [&](const Contender& entry) { return checkBox(entry, aspect); });
    if (anyQuoted) {
        add("lead_time", Text::tr("Lead time"), Weight::Usual,
            [&](const Contender& entry) { return leadTimeBox(entry, breakEvens.of(entry.id())); });
    }
    if (breakEvens.rental) {
        add("break_even", Text::tr("Beats renting from"), Weight::Usual, [&](const Contender& entry) {
            return breakEvenBox(entry, *comparison.find(breakEvens.rental), breakEvens, utilizations);
        });
    }
    return scorecard;
}

} // namespace rr
