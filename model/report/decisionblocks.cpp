#include "model/report/decisionblocks.h"

#include "model/core/derivation.h"
#include "model/plan/offer.h"
#include "model/report/laterphases.h"
#include "model/report/planblocks.h"
#include "model/report/scorecard.h"
#include "model/report/shownassumption.h"

#include <QRegularExpression>

namespace rr {

namespace {

constexpr int mostScenariosAcross = 5;

/// Rows with an entry for every scenario, in the project's order, from which some columns are printed.
struct ScenarioMatrix {
    ScenarioMatrix(const Ranking& ranking, ScenarioId chosen) : entries(ranking.inProjectOrder()), chosen(chosen) {
        add({}, [](const Contender& entry) { return Dossier::Entry{entry.name()}; }, Dossier::Row::Style::Heading);
    }

    void add(const Text& label, const std::function<Dossier::Entry(const Contender&)>& entryOf,
             Dossier::Row::Style style = Dossier::Row::Style::Usual) {
        Dossier::Row& row = rows.emplace_back(Dossier::Row{{{label.toString()}}, style});
        for (const Contender* entry : std::as_const(entries)) row.entries.append(entryOf(*entry));
    }

    void add(const Scorecard::Row& scores, const Text& label) {
        const bool isTotal = scores.weight == Scorecard::Row::Weight::Total;
        Dossier::Row& row = rows.emplace_back(
            Dossier::Row{{{label.toString()}}, isTotal ? Dossier::Row::Style::Total : Dossier::Row::Style::Usual});
        for (const Scorecard::Box& box : scores.boxes) {
            QString words = box.text.toString();
            // On one line, the wait and its rent fill the column and run up to the next.
            if (scores.key == u"lead_time") words.replace(", ", ",\n");
            if (scores.key == u"break_even") words.replace("; ", ";\n");
            row.entries.append({words, {}, box.status, box.marked});
        }
    }

    void headWith(const Scorecard& scorecard) {
        for (int index = 0; index < scorecard.headings.size(); ++index) {
            QString& detail = rows.first().entries[index + 1].detail;
            detail = scorecard.headings[index].detail.toString();
            if (const qsizetype comma = detail.lastIndexOf(u", "); comma >= 0) detail.replace(comma, 2, u'\n');
        }
    }

    Dossier::Block of(const Text& title, const QList<const Contender*>& shown) const {
        Dossier::Block block{.kind = Dossier::Block::Kind::Matrix, .title = title.toString(), .numeric = {false}};
        for (const Dossier::Row& row : rows) block.rows.append({{row.entries.first()}, row.style});
        for (int index = 0; index < entries.size(); ++index) {
            if (!shown.contains(entries[index])) continue;
            if (entries[index]->id() == chosen) block.chosen = static_cast<int>(block.numeric.size());
            block.numeric.append(true);
            for (int row = 0; row < rows.size(); ++row) block.rows[row].entries.append(rows[row].entries[index + 1]);
        }
        return block;
    }

    QList<Dossier::Block> inParts(const Text& title) const {
        QList<Dossier::Block> parts;
        const qsizetype count = (entries.size() + mostScenariosAcross - 1) / mostScenariosAcross;
        const qsizetype across = (entries.size() + count - 1) / count;
        for (qsizetype first = 0; first < entries.size() && rows.size() > 1; first += across)
            parts.append(of(first == 0 ? title : Text::tr("%1, continued").arg(title), entries.mid(first, across)));
        return parts;
    }

    QList<const Contender*> entries;
    ScenarioId chosen;
    QList<Dossier::Row> rows;
};

Dossier::Entry quoteRevisionOf(const Contender& entry) {
    const HeldOffer& offer = entry.results->scenario().offer;
    if (!offer) return {Text::tr("no quote").toString()};
    const auto nameOfQuote = [](const Quote& quote) { return quote.number.isEmpty() ? quote.fileName : quote.number; };
    const QDate date = offer->quote.date;
    const Text dated = date.isValid() ? Text::plain(dayInWords(date)) : Text::tr("undated");
    const Text replaces = offer->previous ? Text::tr("replaces %1").arg(nameOfQuote(*offer->previous)) : Text();
    return {nameOfQuote(offer->quote), Text::joined({dated, replaces}).toString()};
}

Dossier::Block offersAtAGlance(const Deliberation& deliberation, const Contender& chosen, QDate today) {
    const Ranking& ranking = deliberation.ranking;
    const Scorecard scorecard = scorecardOf(ranking, deliberation.breakEvens, deliberation.utilizations, today);
    ScenarioMatrix matrix(ranking, chosen.id());
    matrix.headWith(scorecard);
    const auto take = [&](const char* key, const Text& pattern = Text::tr("%1")) {
        const auto row = std::ranges::find(scorecard.rows, QString(key), &Scorecard::Row::key);
        if (row != scorecard.rows.end()) matrix.add(*row, pattern.arg(row->label));
    };
    take("quoted");
    for (const char* key : {"missing", "running", "later_phases"}) take(key, Text::tr("+ %1"));
    take("cash", Text::tr("= %1"));
    take("estimated");
    matrix.add(Text::tr("Cash for a used GPU-hour"), [](const Contender& entry) {
        const Figure& hourly = entry.cost().cashPerAcceleratorHour;
        return Dossier::Entry{formatMarked({hourly->amount.value, entry.cost().cash->amount.unit}, hourly->marks)};
    });
    take("tco", Text::tr("%1, after resale"));
    if (ranking.criterion == Criterion::AcceleratorHour) take("hour");
    for (const char* key : {"work", "break_even", "lead_time"}) take(key);
    for (const Aspect aspect : {Aspect::Memory, Aspect::Fabric, Aspect::Power, Aspect::Cooling, Aspect::Space})
        matrix.add(nameOf(aspect).label, [&](const Contender& entry) { return checkEntry(*entry.results, aspect); });
    if (std::ranges::any_of(ranking.project.scenarios,
                            [](const Scenario& each) { return each.offer.value != nullptr; }))
        matrix.add(Text::tr("Quote and revision"), quoteRevisionOf);

    QList<const Contender*> shown{ranking.find(chosen.id())};
    for (const Contender& entry : ranking.entries) {
        if (shown.size() < mostScenariosAcross && entry.id() != chosen.id()) shown.append(&entry);
    }
    Dossier::Block block = matrix.of({}, shown);
    if (const auto left = static_cast<int>(ranking.entries.size() - shown.size()); left > 0)
        block.text =
            Text::tr("Not shown here, but under Comparison: %n lower-ranked scenario(s).", nullptr, left).toString();
    return block;
}

Text whatComesOnTop(const Results& results) {
    const LaterSpending later = laterSpendingOf(results);
    if (later.hasPhases()) {
        return Text::tr("With %1 of running costs, and %2 for later phases less resale")
            .arg(formatFigure(later.running))
            .arg(formatFigure(later.phases));
    }
    return later.running.number() == 0.0 && !later.running->marks.incomplete()
               ? Text::tr("No running costs come on top")
               : Text::tr("With %1 of running costs").arg(formatFigure(later.running));
}

QString amountToApproveInWords(const Recommendation& recommendation) {
    const Figure& amount = recommendation.amount;
    if (!recommendation.isRounded)
        return formatFigure(amount, amount->marks.estimated ? Precision::Short : Precision::Exact);
    // Rounded up to the thousand, it has nothing but zeros after its decimal mark.
    const QString cents(amount->amount.unit.currency.decimals(), u'0');
    const QRegularExpression noCents(QStringLiteral(R"(\D%1(?=\D*$))").arg(cents));
    const QString exact = formatFigure(amount, Precision::Exact);
    return cents.isEmpty() ? exact : QString(exact).remove(noCents);
}

Dossier::Block termsToApprove(const Recommendation& recommendation, const Contender& chosen, QDate today) {
    const Cost& cost = chosen.cost();
    const HeldOffer& offer = chosen.results->scenario().offer;
    const bool lacks = cost.missing.number() != 0.0 || cost.missing->marks.incomplete();
    const Text parts = !offer  ? Text::tr("At indicative or typed prices")
                       : lacks ? Text::tr("The quote, plus %1 that it lacks").arg(formatFigure(cost.missing))
                       : chosen.isRented() ? Text::tr("As quoted, over %n month(s)", nullptr, cost.horizon)
                                           : Text::tr("As quoted");
    const Text basis = recommendation.isRounded ? Text::tr("%1; rounded up to the thousand").arg(parts) : parts;
    const QDate expiry = offer ? offer->quote.expiry : QDate();
    const bool expired = expiry.isValid() && expiry < today;
    const Text until = expiry.isValid() ? Text::plain(dayInWords(expiry))
                       : offer          ? Text::tr("Not stated")
                                        : Text::tr("No quote yet");
    return {
        .kind = Dossier::Block::Kind::Facts,
        .rows = {
            {{{recommendation.amount->label.toString()}, {amountToApproveInWords(recommendation), basis.toString()}}},
            {{{cost.cash->label.toString()}, {formatFigure(cost.cash), whatComesOnTop(*chosen.results).toString()}}},
            {{{(expired ? Text::tr("The price expired") : Text::tr("The price expires")).toString()},
              {until.toString(), offer ? offer->quote.vendor : QString(),
               expired ? Answer::Status::Error : Answer::Status::Plain, expired}}}}};
}

} // namespace

Dossier::Section decisionSummary(const Deliberation& deliberation, const Contender& chosen, QDate today) {
    constexpr size_t mostConditions = 4;
    constexpr size_t mostTurningPoints = 3;
    const Recommendation recommendation = recommend(deliberation, chosen, today);
    std::vector<Text> conditions = recommendation.conditions;
    conditions.resize(std::min(conditions.size(), mostConditions));
    Dossier::Block provided = numberedBlock(Text::tr("Conditions"), conditions);
    if (const auto more = static_cast<int>(recommendation.conditions.size() - conditions.size()); more > 0)
        provided.text = Text::tr("And %Ln more, listed above the signatures.", nullptr, more).toString();
    const Text mendable = cheaperIfMended(deliberation.ranking);
    std::vector<Text> points = turningPointsOf(deliberation).decisive;
    points.resize(std::min(points.size(), mostTurningPoints));
    if (points.empty()) points.push_back(Text::tr("No assumption that was tried changes the order."));
    const bool trails = deliberation.isAgainstTheLeader;
    if (!mendable.isEmpty()) points.insert(trails ? points.end() : points.begin(), mendable);
    Dossier::Block turning = numberedBlock(
        trails ? Text::tr("What could put %1 ahead of %2").arg(chosen.name()).arg(deliberation.ranking.leader().name())
               : Text::tr("What could change the winner"),
        points);
    turning.text =
        Text::joined({Text::tr("As of %1.").arg(dayInWords(today)), basisOfComparison(deliberation.ranking),
                      Text::tr("Ranked by: %1.").arg(deliberation.ranking.criterionLabel()), marksExplained()},
                     " ")
            .toString();

    Dossier::Section section = sectionOn(ReportTopic::Summary);
    const Text heading = deliberation.ranking.whatIf.isEmpty()
                             ? Text::tr("Recommendation")
                             : Text::tr("Recommendation under a what-if, not the project’s own values");
    section << Dossier::Block{Dossier::Block::Kind::Callout, heading.toString(), recommendation.sentence.toString()}
            << termsToApprove(recommendation, chosen, today) << provided << offersAtAGlance(deliberation, chosen, today)
            << turning;
    return section;
}

Dossier::Section decisionSignOff(const Deliberation& deliberation, const Contender& chosen, QDate today) {
    const Recommendation recommendation = recommend(deliberation, chosen, today);
    Dossier::Section section = sectionOn(ReportTopic::SignOff);
    section << leadBlock(recommendation.sentence) << termsToApprove(recommendation, chosen, today)
            << numberedBlock(Text::tr("Conditions"), recommendation.conditions) << signaturesBlock();
    return section;
}

QList<Dossier::Block> scorecardBlocks(const Deliberation& deliberation, ScenarioId chosen, QDate today) {
    const Scorecard scorecard =
        scorecardOf(deliberation.ranking, deliberation.breakEvens, deliberation.utilizations, today);
    ScenarioMatrix matrix(deliberation.ranking, chosen);
    matrix.headWith(scorecard);
    for (const Scorecard::Row& row : scorecard.rows) matrix.add(row, row.label);
    QList<Dossier::Block> parts = matrix.inParts(Text::tr("The scenarios side by side"));
    if (deliberation.breakEvens.rental) {
        parts.last().text =
            Text::tr(
                "Owning beats renting from the month in which it has paid less cash, and it beats paying only for the hours used above the use given as “hourly”. Rent during a lead time is shown but not counted.")
                .toString();
    }
    return parts;
}

QList<Dossier::Block> sideBySide(const Text& title, const Ranking& ranking, ScenarioId chosen,
                                 const QStringList& keys) {
    ScenarioMatrix matrix(ranking, chosen);
    for (const QString& key : keys) {
        const auto knows = [&](const Contender& entry) {
            return !entry.isRented() && entry.results->figure(key).isKnown();
        };
        const auto knower = std::ranges::find_if(ranking.entries, knows);
        if (knower == ranking.entries.end()) continue;
        matrix.add(knower->results->figure(key)->label, [&](const Contender& entry) {
            return Dossier::Entry{entry.isRented() ? Text::tr("the provider’s").toString()
                                                   : formatFigure(entry.results->figure(key))};
        });
    }
    return matrix.inParts(title);
}

QList<Dossier::Block> differingAssumptions(const Ranking& ranking, ScenarioId chosen) {
    ScenarioMatrix matrix(ranking, chosen);
    QStringList keys;
    for (const Contender& entry : ranking.entries)
        keys += entry.results->scenario().assumptions.keys() + ranking.whatIf.own.value(entry.id()).keys();
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys)) {
        matrix.add(assumptionWithKey(key)->parameter.label, [&](const Contender& entry) {
            const Results& results = *entry.results;
            return Dossier::Entry{shownAssumption(results.scenario(), results.assumptions(), key).words.toString()};
        });
    }
    return matrix.inParts(Text::tr("Set for single scenarios"));
}

} // namespace rr
