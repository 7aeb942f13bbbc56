#include "model/decide/verdict.h"

#include "model/decide/examples.h"
#include "model/decide/newplan.h"
#include "model/decide/ownorrent.h"
#include "model/decide/remedy.h"
#include "model/decide/rerack.h"
#include "model/plan/costassumptions.h"
#include "model/plan/rentaledits.h"
#include "model/plan/siteassumptions.h"
#include "model/report/comparisoncharts.h"
#include "model/report/recommendation.h"
#include "model/report/renttables.h"
#include "model/report/scorecard.h"
#include "model/workload/models.h"
#include "tests/plans/plans.h"

using namespace rr;
using namespace rr::test;

namespace {

const Project& meetingProject() {
    static const Project project = must(exampleProject("meeting"));
    return project;
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void rentOwedBeyondTheHorizonQualifiesTheWinner() {
        const Ranking ranking =
            compare(meetingProject(), {{{assume::horizon, 12.0}, {assume::rankBy, QString("cash")}}});
        QVERIFY(ranking.leader().isRented());
        VERIFY_CONTAINS(verdictOf(ranking).headline.toString(), "12 months beyond the horizon");
    }

    void unlikeHorizonsNameNoWinner() {
        const Project& project = meetingProject();
        const Project kept =
            must(keepAsScenario(project, project.scenarios.firstKey(), "Longer", {{{assume::horizon, 34.0}}}));
        const Ranking ranking = compare(kept);
        VERIFY_CONTAINS(verdictOf(ranking).headline.toString(), "No winner");
        const Scorecard scorecard = scorecardOf(ranking, breakEvensOf(ranking), {});
        QVERIFY(std::ranges::none_of(scorecard.headings, &Scorecard::Heading::leads));
    }

    /// A runs on the cloud's accelerator, so their errors cancel; B's do not.
    void aTieOutlivesAThirdOfferComingBetween() {
        const Project& project = meetingProject();
        const ScenarioId a = project.scenarios.firstKey();
        const ScenarioId b = project.scenarios.keys()[1];
        const Project reracked = must(rerackAt(project, a, Catalog::builtIn(), Watts{34500})).first.project;
        const WhatIf noResale{{{assume::resaleShare, 0.0}}};
        const Deliberation made = deliberate(reracked, noResale, Catalog::builtIn(), {}).value();
        QVERIFY(made.ranking.leader().isRented() && made.ranking.runnerUp()->id() == a);
        QVERIFY(!made.verdict.lead.value().isTie());
        VERIFY_CONTAINS(made.verdict.headline.toString(), "Cloud · H200 and B · MI300X tie");
        VERIFY_CONTAINS(made.verdict.remarks.front().toString(), "A · H200 ranks second");
        const Recommendation advice = recommend(made, *made.ranking.find(b), QDate(2026, 12, 20));
        VERIFY_CONTAINS(advice.sentence.toString(), "ties with Cloud");
        VERIFY_CONTAINS(advice.sentence.toString(), "A · H200 ranks between");
        VERIFY_CONTAINS(Text::joined(advice.conditions).toString(), "Benchmark the workload on B");
    }

    void aMissingRateIsNamedInWords() {
        Project project = meetingProject();
        project.assumptions.remove("fx.EUR");
        project.assumptions[assume::siteWater] = 1.0;
        const std::optional<Deliberation> made = deliberate(project, {}, Catalog::builtIn(), {});
        const Contender& c = *made.value().ranking.find(project.scenarios.keys()[2]);
        VERIFY_CONTAINS(Text::joined(recommend(*made, c, QDate(2026, 12, 20)).conditions).toString(),
                        "it lacks the exchange rate of EUR");
    }

    void onlyOfferANeedsJustARerack() {
        for (const Ranking ranking = compare(meetingProject()); const Contender& entry : ranking.entries)
            QCOMPARE(onlyNeedsReracking(entry), entry.name().startsWith("A "));
    }

    void owningIsSetAgainstTheProjectsOwnCloudOffer() {
        Comparer comparer;
        const OwnOrRent study = ownOrRent(evaluate(meetingProject(), meetingProject().scenarios.firstKey()), comparer);
        QCOMPARE(study.breakEvenMonth.number(), 26.0); // The buyer's own figure for offer A.
    }

    /// On paper, with no resale: A needs $13.87 M and the cloud $13.08 M. At list prices renting costs more than
    /// either.
    void ownOrRentNamesTheProjectsCheaperOffer() {
        Comparer comparer;
        const auto headline = [&](double resale, int offer = 0) {
            const Results results =
                evaluate(meetingProject(), meetingProject().scenarios.keys()[offer], {{assume::resaleShare, resale}});
            return adviceOf(results, ownOrRent(results, comparer)).headline.toString();
        };
        QCOMPARE(headline(0), "Cloud · H200 costs less: about $13.1 M over 24 months.");
        VERIFY_CONTAINS(headline(0.5), "Owning 256");
        QVERIFY(!headline(0, 2).contains("Cloud")); // C's accelerators are faster than the cloud's.
    }

    void aRecommendedTrailerIsSetAgainstTheLeader() {
        const Project& project = meetingProject();
        const ScenarioId a = project.scenarios.firstKey();
        const ScenarioId cloud = project.scenarios.lastKey();
        const Project reracked = must(rerackAt(project, a, Catalog::builtIn(), Watts{34500})).first.project;
        const Deliberation made = deliberate(reracked, {}, Catalog::builtIn(), {}, cloud).value();
        QVERIFY(made.ranking.leader().id() == a && made.ranking.runnerUp()->id() != cloud);
        VERIFY_CONTAINS(tornadoChart(made.contest, made.swings).title.toString(), "A · H200 over Cloud · H200");
        const QString points = Text::joined(turningPointsOf(made).decisive).toString();
        VERIFY_CONTAINS(points, "Cloud · H200 is ahead");
        QVERIFY(!points.contains("MI300X"));
        // A must get back $13.87 M − $13.08 M on hardware of about $11 M: some 7%.
        const auto resale = std::ranges::find(made.switchOvers, Lever{assume::resaleShare}, &SwitchOver::lever);
        QVERIFY(resale != made.switchOvers.end() && resale->below == cloud);
        VERIFY_NEAR(resale->value, 0.07, 0.01);
    }

    /// Six supplies keep the four that they need only on three feeds.
    void noFixAddsFeedsThatTheSiteLacks() {
        Project project = meetingProject();
        const auto remedy = [&] {
            const Results results = evaluate(project, project.scenarios.keys()[1]);
            return remedyFor(results, *findingOf(results, "rack.power.supplies"), Catalog::builtIn());
        };
        QVERIFY(!remedy());
        project.assumptions.remove(assume::siteRackFeeds);
        project = remedy().value().edited.project;
        const Results results = evaluate(project, project.scenarios.keys()[1], {{assume::siteRackFeeds, 2.0}});
        VERIFY_CONTAINS(findingOf(results, "site.power.too-many-feeds")->message.toString(), "the site brings 2");
        QVERIFY(!results.isFeasible());
    }

    void aRerackKeepsToTheSitesFeedsAndFollowsItsLimit() {
        const Project& project = meetingProject();
        const ScenarioId c = project.scenarios.keys()[2];
        const Project reracked = must(rerackAt(project, c, Catalog::builtIn(), Watts{34500})).first.project;
        QVERIFY(!reracked.scenario(c).assumptions.contains(assume::siteRackPower));
        for (const Results results = evaluate(reracked, c); const RackLoad& load : results.facility.racks)
            QVERIFY(load.feeds <= 2 && load.peak.value <= 34500);
    }

    void aWinnerWithASiteLimitOfItsOwnSaysSo() {
        Project project = meetingProject();
        project = must(rerackAt(project, project.scenarios.firstKey(), Catalog::builtIn(), Watts{33000})).first.project;
        project.assumptions[assume::siteRackPower] = 25.0;
        VERIFY_CONTAINS(verdictOf(compare(project)).headline.toString(),
                        "“Power a rack” is 33 kW for A · H200, but 25 kW for the site.");
    }

    void newRacksKeepToTheSitesFeeds() {
        for (const char* system : {"dgx-h100", "dgx-a100", "dell-r760xa-4xl40s", "dell-xe7745-8xh200nvl"}) {
            const PlanRequest request{.system = {system},
                                      .count = 12,
                                      .model = must(loadModel(usualModel)),
                                      .assumptions = {{assume::siteRackFeeds, 2.0}}};
            const Project project = must(newPlan(request, Catalog::builtIn()));
            for (const Results results = evaluate(project, project.scenarios.firstKey());
                 const RackLoad& load : results.facility.racks)
                QVERIFY2(load.feeds == 2 && load.breaches().isEmpty(), system);
        }
    }

    void aFewPatchCablesAreNoMarkAgainstAnOffer() {
        Project project = meetingProject();
        for (Scenario& scenario : project.scenarios) scenario.waivers.clear();
        const Results a = evaluate(project, project.scenarios.firstKey());
        QVERIFY(findingOf(a, "quote.missing.cables"));
        QCOMPARE(checkOf(a, Aspect::Fabric).grade, Grade::Pass);
        QCOMPARE(checkOf(a, Aspect::Space).grade, Grade::Caution); // Its three missing racks cost little too.
        QCOMPARE(checkOf(evaluate(project, project.scenarios.keys()[1]), Aspect::Fabric).grade, Grade::Caution);
    }

    /// The buyer finds B cheaper from month 22, when the cloud has cost 22 × $545,060.
    void aBreakEvenShowsWhatBothHavePaid() {
        const Ranking ranking = compare(meetingProject());
        const QList<Figure> paid = scorecardOf(ranking, breakEvensOf(ranking), {}).rows.constLast().boxes[1].figures;
        VERIFY_NEAR(valueOf(paid.value(1)), 22 * 545060, 1);
        QVERIFY(valueOf(paid[0]) < valueOf(paid[1]) && valueOf(paid[0]) > 21 * 545060);
    }

    void aLowUtilizationAloneIsPricedInTraining() {
        const Plan plan = Plan::example();
        QVERIFY(!findingOf(plan.results({{assume::utilization, 0.7}}), "demand.idle-capacity"));
        VERIFY_CONTAINS(
            findingOf(plan.results({{assume::utilization, 0.5}}), "demand.idle-capacity")->message.toString(),
            "50% used");
    }

    void rentedGpusHaveTheUsualAdapters() {
        Project project = must(addScenario(meetingProject(), "Listed"));
        const ScenarioId id = project.scenarios.lastKey();
        project = must(putRental(project, id, {.name = "Listed", .part = {"h200-sxm"}, .count = 256, .hourlyRate = 3.0},
                                 Catalog::builtIn()));
        const Cluster cluster = evaluate(project, id).headline()->cluster;
        QCOMPARE(cluster.nodes, 32);
        QCOMPARE(cluster.adapterRate.value, 50e9);
    }
};

RACKRECKON_SUITE(VerdictTest)
#include "verdicttest.moc"
