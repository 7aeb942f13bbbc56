#include "views/meeting/slide.h"

#include "model/core/derivation.h"
#include "model/decide/comparisonchecks.h"
#include "model/plan/siteassumptions.h"
#include "views/compare/wording.h"

namespace rr {

namespace {

constexpr int mostScenariosOnASlide = 6;

BarList barsOf(const Text& title, const QList<Figure>& figures) {
    BarList list{title};
    for (int colour = 0; const Figure& figure : figures) {
        if (figure.number() > 0.0 || figure->marks.incomplete())
            list.bars.append({figure->label, formatFigure(figure), figure.number().value_or(0), colour});
        ++colour;
    }
    return list;
}

Text inFigures(const Figure& figure) {
    return Text::plain(formatFigure(figure));
}

/// Each scenario's worst check, or that it passes them all.
Scorecard::Row worstChecks(const Scorecard& scorecard) {
    Scorecard::Row worst{"checks", Text::tr("Checks")};
    worst.boxes = QList<Scorecard::Box>(scorecard.headings.size(), {Text::tr("All pass"), Answer::Status::Good, true});
    for (const Scorecard::Row& row : scorecard.rows) {
        if (!enumWithId<Aspect>(row.key)) continue;
        for (qsizetype column = 0; column < row.boxes.size(); ++column) {
            const Scorecard::Box& box = row.boxes[column];
            Scorecard::Box& shown = worst.boxes[column];
            if (box.status > shown.status) shown = box;
            // A check that could not be made has not passed.
            if (box.status == Answer::Status::Plain && shown.status == Answer::Status::Good)
                shown.text = Text::tr("None fails");
        }
    }
    return worst;
}

Answer speedAnswer(const JobResult* job) {
    Answer answer{.title = Text::tr("Speed"), .headline = Text::plain("—")};
    if (!job || job->answer.fits.truth() == false) return answer;
    const Figure& speed = job->answer.throughput;
    answer.headline = inFigures(speed);
    if (const std::optional<Range>& range = speed->range) {
        answer.detail = Text::tr("Predicted: %1 to %2")
                            .arg(Amount{range->low, speed->amount.unit})
                            .arg(Amount{range->high, speed->amount.unit});
    }
    return answer;
}

} // namespace

QString Slide::inWords() const {
    std::vector<Text> words{headline, remark};
    for (const Answer& answer : answers) words.push_back(Text::joined({answer.title, answer.headline, answer.detail}));
    for (qsizetype column = 0; column < scorecard.headings.size(); ++column) {
        words.push_back(Text::plain(scorecard.headings[column].name));
        for (const Scorecard::Row& row : scorecard.rows)
            words.push_back(Text::joined({row.label, row.boxes[column].text}));
    }
    for (const BarList& list : barLists) {
        for (const BarList::Bar& bar : list.bars) words.push_back(Text::joined({bar.label, Text::plain(bar.value)}));
    }
    return Text::joined(words, "\n").toString();
}

Slide overviewSlide(const Standings& standings, const Outlook* outlook, bool isOutlookCurrent) {
    Ranking best = standings.comparison;
    const int leftOut = std::max(0, static_cast<int>(best.entries.size()) - mostScenariosOnASlide);
    best.entries.resize(best.entries.size() - leftOut);
    const std::vector<Text>& remarks = standings.verdict.remarks;
    Slide slide{headlineOf(standings),
                Text::joined({leftOut > 0 ? Text::tr("Not shown: %n more scenario(s).", nullptr, leftOut) : Text(),
                              remarks.empty() ? Text() : remarks.front()},
                             " ")};
    slide.scorecard = scorecardOf(best, standings.breakEvens, {});
    Scorecard::Row checks = worstChecks(slide.scorecard);
    for (qsizetype column = 0; column < checks.boxes.size(); ++column) {
        // An error that none of the checks is about still keeps a scenario from passing.
        const Contender& entry = *best.find(slide.scorecard.headings[column].scenario);
        if (entry.standing == Standing::Empty) checks.boxes[column] = {Text::tr("Empty")};
        if (entry.standing == Standing::Infeasible && checks.boxes[column].status != Answer::Status::Error)
            checks.boxes[column] = {Text::tr("Not feasible"), Answer::Status::Error, true};
    }
    const QStringList kept{"cash", "tco",
                           best.criterion == Criterion::AcceleratorHour || !best.workload ? "hour" : "work"};
    slide.scorecard.rows.removeIf([&](const Scorecard::Row& row) { return !kept.contains(row.key); });
    slide.scorecard.rows.append(checks);
    slide.race = raceChart(best, standings.breakEvens);
    slide.drivers = outlook ? tornadoChart(outlook->comparison, outlook->swings)
                            : SpanChart{.title = Text::tr("What moves the lead"), .note = Text::tr("Working it out…")};
    slide.driversAreStale = !isOutlookCurrent;
    return slide;
}

Slide scenarioSlide(const Ranking& alone, const BreakEvens& breakEvens) {
    const Contender& entry = alone.leader();
    Slide slide{.headline = Text::plain(entry.name()), .answers = answersOf(*entry.results)};
    if (entry.work.isKnown()) slide.remark = Text::tr("%1: %2").arg(alone.workLabel()).arg(inFigures(entry.work));
    if (!alone.whatIf.of(entry.id()).isEmpty()) slide.headline = Text::tr("What-if: %1").arg(slide.headline);
    slide.barLists = {barsOf(Text::tr("Where the money goes"), entry.cost().groups)};
    slide.race = raceChart(alone, breakEvens);
    return slide;
}

Slide slideWithoutPrices(const Results& results) {
    const JobResult* job = results.headline();
    const PowerFigures& power = results.facility.power;
    Slide slide{Text::tr("%Ln GPU(s)", nullptr, static_cast<int>(results.accelerators.number().value_or(0)))};
    if (const int racks = static_cast<int>(results.scenario().racks.size()); racks > 0)
        slide.headline = Text::joined({slide.headline, Text::tr("%Ln rack(s)", nullptr, racks)}, " · ");

    const QList<Text> details{
        job && job->answer.fits.truth()
            ? Text::tr("%1 of %2 a GPU").arg(inFigures(job->answer.required)).arg(inFigures(job->answer.available))
            : Text(),
        results.oversubscription.isKnown() ? Text::tr("Oversubscription: %1").arg(inFigures(results.oversubscription))
                                           : Text(),
        Text::tr("Peak; %1 on average").arg(inFigures(power.average))};
    const QList<Answer> answers = answersOf(results);
    for (qsizetype index = 0; index < details.size(); ++index) {
        const Answer& whole = answers[index];
        const Text trouble = whole.status == Answer::Status::Error     ? Text::tr("Fails a check")
                             : whole.status == Answer::Status::Warning ? Text::tr("Has a warning")
                                                                       : Text();
        slide.answers.append({whole.title, whole.status, whole.headline, Text::joined({details[index], trouble}, " · "),
                              whole.segments});
    }
    slide.answers.append(speedAnswer(job));

    if (job && job->answer.fits.truth() != false)
        slide.barLists.append(barsOf(Text::tr("Where the time goes"), job->answer.timeParts));
    else if (job)
        slide.barLists.append(barsOf(Text::tr("What a GPU must hold"), job->answer.memoryParts));
    const Figure limit = results.assumptions().figure(assume::sitePower);
    QList<Figure> draws{power.peak, power.average, power.toAir, power.toLiquid, results.facility.sitePeak};
    if (limit.isKnown()) draws.append(limit.named(Text::tr("The site’s limit for IT"), Measure::Watts));
    if (!results.scenario().racks.isEmpty()) slide.barLists.append(barsOf(Text::tr("Power and heat"), draws));
    return slide;
}

} // namespace rr
