#include "model/decide/ownorrent.h"

#include "model/decide/renting.h"
#include "model/store/store.h"
#include "tests/rent/weeks.h"
#include "tests/support/programs.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

namespace {

// The two nodes have a TCO of 543,643 / 2 + 24 × 13,874.69 = $604,814.06. Of that 240,000 is staff, so one of the 16
// accelerators costs $22,800.87875. The horizon has 17,520 hours.
Plan ownedAgainst(double rate) {
    Plan plan = twoNodes();
    plan.project.assumptions.insert({{assume::rentPrice, rate}, {assume::autoscaleHeadroom, 0.0}});
    return plan;
}

OwnOrRent studied(const Plan& plan, const Settings& whatIf = {}) {
    Comparer comparer;
    return ownOrRent(plan.results(whatIf), comparer);
}

} // namespace

class OwnOrRentTest : public QObject {
    Q_OBJECT

private slots:
    void owningWinsAboveAUtilizationAndFromAMonth() {
        const OwnOrRent study = studied(ownedAgainst(5));
        VERIFY_NEAR(valueOf(study.breakEvenUtilization), 604814.06 / (16 * 17520 * 5), 1e-9);
        // At 80% renting takes 46,720 a month: 543,643 / (46,720 − 13,874.69) = 16.55.
        QCOMPARE(valueOf(study.breakEvenMonth), 17.0);
        QCOMPARE(study.cheapest.owned, 16);

        const OwnOrRent cheapRent = studied(ownedAgainst(1));
        QVERIFY(!cheapRent.breakEvenMonth.isKnown());
        QCOMPARE(cheapRent.cheapest.owned, 0);
    }

    void whatIsPaidEitherWayMovesNoBreakEven() {
        const OwnOrRent study = studied(ownedAgainst(5), {{assume::securityCost, 600000.0}});
        VERIFY_NEAR(valueOf(study.breakEvenUtilization), 604814.06 / (16 * 17520 * 5), 1e-9);
    }

    void aProfileSetsTheUseOfAllPhases() {
        Plan plan = twoNodes();
        const RackId later = plan.addRack("rack-48u", {"dgx-h100", "dgx-h100"});
        plan.project.scenarios[plan.id()].racks[later].period.first = 13;
        setWeek(plan, 12, 12);
        plan.project = must(planWithProfile(plan.project));
        // 12 are busy, of 16 for a year and of 32 for another.
        QCOMPARE(plan.results().assumptions().number(assume::utilization), 24.0 / 48);
        QVERIFY(!findingOf(plan.results(), "demand.utilization-differs"));
    }

    void aReservationIsOwedOnlyForItsOwnMonths() {
        Plan plan = twoNodes();
        addRental(plan, {.part = {"dgx-h100"}, .count = 1, .monthlyPrice = dollars(10000), .period = {31, 36}});
        const QString message = findingOf(plan.results(), "rent.term-beyond-horizon")->message.toString();
        QVERIFY2(message.contains("6 months") && message.contains("$60 k"), qPrintable(message));
    }

    void theCheapestMixOwnsTheBaseAndRentsThePeaks() {
        // At $3.50 an accelerator costs 61,320 in all hours, and 21,900 by day alone: less than owning it.
        Plan plan = ownedAgainst(3.5);
        setWeek(plan, 32, 8);
        const OwnOrRent study = studied(plan);
        QCOMPARE(valueOf(study.mixOwned), 8.0);
        QCOMPARE(valueOf(study.mixRented), 24.0);
        QCOMPARE(valueOf(study.mixTco), 948007.03);           // 240,000 + 8 × 22,800.87875 + 24 × 21,900
        QCOMPARE(valueOf(study.plannedTco), 955214.06);       // 604,814.06 + 16 × 21,900
        QCOMPARE(valueOf(study.allRentedTco), 1016160.0);     // 8 × 61,320 + 24 × 21,900
        QCOMPARE(valueOf(study.allOwnedTco), 969628.12);      // 240,000 + 32 × 22,800.87875
        QCOMPARE(valueOf(study.autoscalingSaving), 946080.0); // 24 × (61,320 − 21,900)
        QCOMPARE(valueOf(study.rightSizingSaving), 0.0);
    }

    void theMixAgreesWithTheScenarioThatRentsItsPeaks() {
        Plan plan = ownedAgainst(3.5);
        plan.project.assumptions.remove(assume::averagePowerShare);
        plan.project.assumptions.insert(
            {{assume::autoscaleHeadroom, 0.15}, {assume::demandGrowth, 0.3}, {assume::taxShare, 0.1}});
        setWeek(plan, 40, 12);
        const double predicted = valueOf(studied(plan).plannedTco);
        addRental(plan, must(rentalForPeaks(plan.results())));
        plan.project = must(planWithProfile(plan.project));
        VERIFY_NEAR(plan.number("cost.tco"), predicted, 5); // The power share is kept to four places.
    }

    void aLargeMixIsFoundToTheNode() {
        Plan plan = ownedAgainst(3.5);
        setWeek(plan, 50000, 12344);
        QCOMPARE(studied(plan).cheapest.owned, 12344);
    }

    void rightSizingGivesUpWholeNodesAboveThePeak() {
        Plan plan = ownedAgainst(3.5);
        setWeek(plan, 7, 2);
        QCOMPARE(valueOf(studied(plan).rightSizingSaving), 182407.03); // 8 × 22,800.87875
        // Growing by a fifth a year, the peak passes 8.
        QCOMPARE(valueOf(studied(plan, {{assume::demandGrowth, 0.2}}).rightSizingSaving), 0.0);

        Plan rented;
        addRental(rented, {.part = {"h100-sxm"}, .count = 10, .pricing = Pricing::OnDemand, .hourlyRate = 3.5});
        setWeek(rented, 7, 0);
        const OwnOrRent study = studied(rented, {{assume::autoscaleHeadroom, 0.0}});
        QCOMPARE(valueOf(study.rightSizingSaving), 183960.0); // 3 × 61,320
        QCOMPARE(valueOf(study.autoscalingSaving), 459900.0); // 10 × 61,320 − 7 × 21,900
    }

    void idleCapacityInTrainingIsPriced() {
        Plan plan = ownedAgainst(3.5);
        setWeek(plan, 7, 2);
        // Busy in 7 × 60 + 2 × 108 = 636 of 2,688 hours; 604,814.06 less 44,032.56 of electricity, × 2,052 / 2,688.
        QCOMPARE(valueOf(studied(plan).idle.cost), 428096.59);
        QVERIFY(!findingOf(plan.results(), "demand.idle-capacity"));

        Plan training = Plan::of("dgx-h100", 4);
        QVERIFY(!findingOf(training.results(), "demand.idle-capacity"));
        setWeek(training, 22, 22); // 68.75% of 32
        QVERIFY(findingOf(training.results(), "demand.idle-capacity"));
        setWeek(training, 22.4, 22.4); // 70%
        QVERIFY(!findingOf(training.results(), "demand.idle-capacity"));
    }

    void anUnknownPriceGivesNoAdvice() {
        Plan plan = ownedAgainst(3.5);
        addLine(plan, {.description = "Freight",
                       .quantity = 1,
                       .unitPrice = {100, Currency::fromCode(u"EUR").value_or(Currency())}});
        const OwnOrRent study = studied(plan);
        QVERIFY(study.mixes.isEmpty() && !study.breakEvenUtilization.isKnown());
        VERIFY_CONTAINS(study.mixTco->note.toString(), "the exchange rate of EUR");
    }

    void measuredPowerCarriesOverToTheSameAcceleratorOnly() {
        Plan plan = twoNodes();
        plan.project.assumptions.remove(assume::averagePowerShare);
        const double onCurve = plan.number("power.it_average", {{assume::utilization, 0.5}}) / 20400;
        Telemetry telemetry{{"a.csv", "NVIDIA H100 80GB HBM3", 8, 168, 0.5, Watts{300}}, QList<double>(168, 0.5)};
        Plan measured{must(adoptTelemetry(plan.project, plan.id(), telemetry, 16, true))};
        // 16 × 300 W measured; the other 20,400 − 16 × 700 W follow the curve.
        VERIFY_NEAR(measured.number("power.it_average"), 4800 + 9200 * onCurve, 1.1);
        QCOMPARE(measured.scenario().assumptions[assume::utilization], Setting(0.5));
        for (const char* other : {"NVIDIA A100-SXM4-80GB", "NVIDIA H100 PCIe"}) {
            telemetry.measured.model = other;
            measured.project = must(adoptTelemetry(plan.project, plan.id(), telemetry, 16, true));
            QVERIFY(!measured.scenario().assumptions.contains(assume::averagePowerShare));
        }
    }

    void theCommandSavesOnlyWhenAsked() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.rackplan");
        const Plan plan = ownedAgainst(1);
        QVERIFY(saveProject(plan.project, path));
        const QStringList week{"rent", path,    "--day",          "32",       "--night",
                               "8",    "--set", "rent_price=3.5", "--format", "json"};
        const Run tried = runCli(week);
        QCOMPARE(QJsonDocument::fromJson(tried.output)["figures"]["mix.tco"]["value"].toString(), "948007.03");
        QVERIFY(must(loadProject(path)) == plan.project);

        QCOMPARE(runCli(week + QStringList{"--add-scenario", "modal/h100-sxm/serverless", "--save"}).status, 0);
        const Project saved = must(loadProject(path));
        QCOMPARE(saved.scenarios.last().rentals.first().count, 32);
        QCOMPARE(saved.demand.hours[8], 32.0);
        QCOMPARE(saved.assumptions[assume::rentPrice], Setting(1.0));
        QCOMPARE(runCli({"rent", path, "--add-scenario", "nobody/h100"}).status, 2);
        QCOMPARE(runCli({"rent", path, "--day", "-1"}).status, 2);
    }
};

RACKRECKON_SUITE(OwnOrRentTest)
#include "ownorrenttest.moc"
