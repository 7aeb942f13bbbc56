#include "model/decide/comparisonchecks.h"
#include "model/decide/tape.h"
#include "model/report/comparisontables.h"
#include "tests/money/paperplans.h"

using namespace rr;
using namespace rr::test;

class ComparisonTest : public QObject {
    Q_OBJECT

    static QString order(const Ranking& ranking) {
        QStringList names;
        for (const Contender& entry : ranking.entries) names.append(entry.name());
        return names.join(u' ');
    }

    static QString saying(const Ranking& ranking) {
        const Verdict verdict = verdictOf(ranking);
        return verdict.headline.toString() + u' ' + Text::joined(verdict.remarks, " ").toString();
    }

    /// An H100 plan and a copy of it named "Copy".
    static Project twins() {
        const Plan plan = Plan::of("dgx-h100", 8);
        return must(addScenario(plan.project, "Copy", plan.id()));
    }

private slots:
    void matchesTheMeetingsTable() {
        const Meeting meeting;
        const Ranking ranking = compare(meeting.project);
        QCOMPARE(order(ranking), "B Cloud A C");
        QCOMPARE(ranking.criterion, Criterion::Tco);
        QStringList cash;
        QStringList hourly;
        for (const Contender& entry : ranking.entries) {
            cash.append(QString::number(valueOf(entry.cost().cash) / 1e6, 'f', 2));
            hourly.append(QString::number(valueOf(entry.cost().perAcceleratorHour), 'f', 2));
        }
        QCOMPARE(cash.join(u' '), "11.92 13.08 13.87 19.19");
        QCOMPARE(hourly.join(u' '), "3.32 3.65 3.87 5.35");
        QVERIFY2(saying(ranking).startsWith("B wins: its TCO is $1.16 M below that of Cloud."),
                 qPrintable(saying(ranking)));
        const Ranking resold = compare(meeting.project, {{{assume::resaleShare, 0.25}}});
        QCOMPARE(order(resold), "B A Cloud C");
        QCOMPARE(QString::number(valueOf(resold.find(meeting.a)->cost().tco) / 1e6, 'f', 2), "10.94");
    }

    void breaksEvenInTheMeetingsMonths() {
        const Meeting meeting;
        Comparer comparer;
        const Ranking ranking = comparer.compare(meeting.project);
        const BreakEvens breakEvens = breakEvensOf(ranking);
        QCOMPARE(breakEvens.of(meeting.a).month, 26);
        QCOMPARE(breakEvens.of(meeting.b).month, 22);
        QCOMPARE(breakEvens.of(meeting.c).month, 38);
        VERIFY_CLOSE(valueOf(breakEvens.of(meeting.a).rentWhileWaiting), 545060.0 * 10 * 168 / 730, 1e-8);
        // Its power is a stated share of the peak, so all of B's $11.917 M is fixed.
        const QMap<ScenarioId, double> use = breakEvenUtilizations(comparer, ranking, breakEvens.rental);
        VERIFY_CLOSE(use[meeting.b], 11.917 / 13.08144, 1e-4);
        QVERIFY(use[meeting.c] > 1);
    }

    void neverRanksAnIncompleteOrInfeasibleOfferFirstUnremarked() {
        Meeting meeting;
        meeting.project.assumptions.remove("fx.EUR");
        meeting.project.scenarios[meeting.b].waivers.clear();
        const Ranking ranking = compare(meeting.project);
        QCOMPARE(order(ranking), "Cloud A C B");
        QVERIFY(saying(ranking).contains("The cost of C is incomplete: it lacks the exchange rate of EUR."));
        QVERIFY(saying(ranking).contains("B is not feasible"));
        QCOMPARE(checkOf(*ranking.find(meeting.b)->results, Aspect::Power).grade, Grade::Fail);
        QCOMPARE(checkOf(*ranking.find(meeting.a)->results, Aspect::Power).grade, Grade::Caution);
        QCOMPARE(checkOf(*ranking.leader().results, Aspect::Power).grade, Grade::Provider);
        QCOMPARE(checkOf(*ranking.leader().results, Aspect::Memory).grade, Grade::Unknown);
        QVERIFY(!breakEvensOf(ranking).of(meeting.c).month);

        for (const ScenarioId id : {meeting.a, meeting.cloud}) meeting.project.scenarios.remove(id);
        const Verdict verdict = verdictOf(compare(must(addScenario(meeting.project, "Blank"))));
        QVERIFY(verdict.headline.toString().startsWith("No scenario is both feasible and fully priced. C leads"));
        QCOMPARE(std::ranges::count(verdict.findings, QString("compare.leader-unsound"), &Finding::code), 1);
    }

    void ranksByWorkWhereThereIsAWorkload() {
        const Project project = twins();
        const ScenarioId copy = project.scenarios.lastKey();
        const Ranking faster = compare(project, WhatIf().with({assume::throughputFactor, copy}, 1.25));
        QCOMPARE(faster.criterion, Criterion::Work);
        QCOMPARE(faster.leader().id(), copy);
        VERIFY_CLOSE(verdictOf(faster).lead.value_or(Lead()).share, 0.2, 1e-9);
        // The two share their accelerator and their prices, so the model's error is the same for both.
        QVERIFY(!verdictOf(faster).tie);
        QVERIFY(verdictOf(compare(project)).tie);
        QCOMPARE(compare(project, {{{assume::rankBy, QString("cash")}}}).criterion, Criterion::Cash);
    }

    void aLeadInsideTheErrorOfTheGapsIsATie() {
        // B's gaps of $961 k may be 25% off, which is $240 k.
        Meeting meeting;
        const auto ties = [&](double discount) {
            return verdictOf(
                       compare(meeting.project, WhatIf().with({assume::furtherDiscount, meeting.cloud}, discount)))
                .tie;
        };
        QVERIFY(!ties(0.065)); // B leads by $314 k.
        QVERIFY(ties(0.075));  // B leads by $183 k.
    }

    void scenariosTieAtASwitchOver() {
        std::mt19937 random(5);
        int found = 0;
        for (int round = 0; round < 6; ++round) {
            Meeting meeting;
            meeting.project.assumptions[assume::staffCost] = static_cast<double>(random() % 700000);
            meeting.project.assumptions[assume::rankBy] = QString(round % 2 == 0 ? "tco" : "hour");
            Comparer comparer;
            const Ranking base = comparer.compare(meeting.project);
            for (const Lever& lever :
                 QList<Lever>{{assume::electricityPrice}, {assume::spacePrice}, {assume::furtherDiscount, meeting.a}}) {
                for (const SwitchOver& change : switchOversOf(comparer, base, dialOf(base, lever).value_or(Dial()))) {
                    const Ranking at = compare(meeting.project, WhatIf().with(lever, change.value));
                    VERIFY_CLOSE(valueOf(at.find(change.below)->score), valueOf(at.find(change.above)->score), 1e-6);
                    QCOMPARE(compare(meeting.project, WhatIf().with(lever, change.value * 0.99)).leader().id(),
                             change.below);
                    QCOMPARE(compare(meeting.project, WhatIf().with(lever, change.value * 1.01)).leader().id(),
                             change.above);
                    ++found;
                }
            }
        }
        QVERIFY(found >= 12);
    }

    void theHorizonSwitchesAtTheBreakEvenMonth() {
        const Meeting meeting;
        Comparer comparer;
        const Ranking base = comparer.compare(meeting.project);
        const QList<SwitchOver> changes =
            switchOversOf(comparer, base, dialOf(base, {assume::horizon}).value_or(Dial()));
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes.first().value, 22);
        QCOMPARE(changes.first().above, meeting.b);
    }

    void theTornadoPutsTheWidestFirst() {
        const Meeting meeting;
        Comparer comparer;
        const QList<Swing> swings = tornadoOf(comparer, comparer.compare(meeting.project));
        QCOMPARE(swings.first().label.toString(), "Horizon, 12 to 36 months");
        VERIFY_CLOSE(swings.first().lead.low, 1 - (9680351 + 12 * 93199.0) / (12 * 545060), 1e-4);
        const auto prices = std::ranges::find(swings, QString("Estimated prices"),
                                              [](const Swing& swing) { return swing.label.toString(); });
        QVERIFY(prices != swings.end());
        VERIFY_CLOSE(prices->lead.high - prices->lead.low, 0.5 * 961421 / 13081440, 1e-3);
    }

    void theTapeAgreesWithEvaluation() {
        const Plan plan = Plan::of("dgx-h100", 8);
        const Tape tape({plan.results().cost.perAcceleratorHour}, 0.25);
        const Settings moved{{assume::electricityPrice, 0.13},
                             {assume::utilization, 0.55},
                             {assume::hardwareLife, 60.0},
                             {assume::pue, 1.33}};
        const QList<QList<float>> values = tape.run(300, [&](qsizetype input, float* into, qsizetype count) {
            const Figure& figure = tape.inputs()[input].figure;
            std::fill_n(into, count,
                        moved.contains(figure->key) ? std::get<double>(moved[figure->key]) : valueOf(figure));
        });
        VERIFY_CLOSE(values[0][299], plan.number("cost.per_accelerator_hour", moved), 1e-5);
    }

    void samplesTheEstimatesRanges() {
        const Meeting meeting;
        const Ranking ranking = compare(meeting.project);
        const QList<Odds> odds = oddsOf(ranking);
        const Odds b = *std::ranges::find(odds, meeting.b, &Odds::scenario);
        // A triangle of half-width w has its tenth percentile w × (1 − √0.2) below its peak.
        VERIFY_CLOSE(b.p90 - b.p10, 2 * 0.25 * 961421 * (1 - std::sqrt(0.2)), 0.01);
        VERIFY_CLOSE(b.p50, valueOf(ranking.leader().score), 2e-4);
        QCOMPARE(b.chanceOfCheapest, 1.0);
        QCOMPARE(odds.first().p10, odds.first().p90); // The cloud's price is no estimate.
        QCOMPARE(oddsOf(ranking, 1000, 7)[2].p10, oddsOf(ranking, 1000, 7)[2].p10);
        QVERIFY(oddsOf(ranking, 1000, 7)[2].p10 != oddsOf(ranking, 1000, 8)[2].p10);
        QVERIFY(oddsOf(ranking, 1000, 7, [](double) { return false; }).isEmpty());

        // With the cloud half a half-width above B, B wins 1 − ½ × (½)² of the time.
        const double discount = 1 - (valueOf(ranking.leader().score) + 0.125 * 961421) / 13081440;
        const Ranking close =
            compare(meeting.project, WhatIf().with({assume::furtherDiscount, meeting.cloud}, discount));
        VERIFY_CLOSE(oddsOf(close)[2].chanceOfCheapest.value_or(0), 0.875, 0.01);
    }

    void drawsWhatScenariosShareOnce() {
        const Project project = twins();
        QCOMPARE(oddsOf(compare(project), 2000).first().chanceOfCheapest, 0.5);
        const Ranking ranking =
            compare(project, WhatIf().with({assume::throughputFactor, project.scenarios.lastKey()}, 1.001));
        const QList<Odds> odds = oddsOf(ranking, 2000);
        QVERIFY(odds.last().p90 > 1.2 * odds.last().p10);
        QCOMPARE(odds.last().chanceOfCheapest, 1.0);
    }

    void keepsAWhatIfAsAScenarioAndShowsItsDifference() {
        const Meeting meeting;
        const WhatIf whatIf =
            WhatIf().with({assume::staffCost}, 370000.0).with({assume::furtherDiscount, meeting.a}, 0.1);
        const Project kept = must(keepAsScenario(meeting.project, meeting.b, "B, more staff", whatIf));
        const QList<Table> tables =
            differenceTables(evaluate(kept, meeting.b), evaluate(kept, kept.scenarios.lastKey()));
        QVERIFY(tables[0].rows.isEmpty());
        QCOMPARE(tables[1].rows.size(), 1);
        const auto cash = std::ranges::find(tables[2].rows, QString("cost.cash"),
                                            [](const QList<Cell>& row) { return formatForMachines(row[0].amount); });
        VERIFY_CLOSE((*cash)[4].amount.number().value_or(0), 240000, 1e-6);
        QCOMPARE(differenceTables(evaluate(kept, meeting.a), evaluate(kept, meeting.b))[0].rows.size(), 2);

        const Ranking adopted = compare(must(adoptWhatIf(meeting.project, whatIf)));
        QCOMPARE(valueOf(adopted.find(meeting.a)->score),
                 valueOf(compare(meeting.project, whatIf).find(meeting.a)->score));
    }

    void readsASweep() {
        QCOMPARE(must(parseSweep("utilization=0.1:0.4:0.1")).values, (QList{0.1, 0.2, 0.3, 0.4}));
        QCOMPARE(must(parseSweep("resale_share=0.3:0:-0.1")).values, (QList{0.3, 0.2, 0.1, 0.0}));
        for (const char* bad : {"pue=0.9:2:0.1", "utilization=0:1.1:0.1", "horizon_months=12:24:0.5",
                                "horizon_months=-1:24:1", "pue=1:2:0", "pue=1:2:-1", "pue=1:2:1e-9", "pue=1:2",
                                "pue=1::1", "pue=1:2:nan", "nothing=1:2:1", "rank_by=tco:cash:1"})
            QVERIFY2(!parseSweep(bad), bad);
    }
};

RACKRECKON_SUITE(ComparisonTest)
#include "comparisontest.moc"
