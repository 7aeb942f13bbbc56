#include "tests/money/fixtures.h"

using namespace rr;
using namespace rr::test;

class CostTest : public QObject {
    Q_OBJECT

private slots:
    void matchesPaper() {
        const Plan plan = twoNodes();
        QCOMPARE(amount(plan, "cost.capital"), "543643.00");
        QCOMPARE(amount(plan, "cost.energy"), "44032.56");     // 16.32 kW × 1.4 × 730 h × $0.11 = $1,834.69, 24 times
        QCOMPARE(amount(plan, "cost.operating"), "332992.56"); // with 24 × $2,040 of space and 24 × $10,000 of staff
        QCOMPARE(amount(plan, "cost.cash"), "876635.56");
        QCOMPARE(amount(plan, "cost.residual"), "271821.50"); // 24 of 48 months left
        QCOMPARE(amount(plan, "cost.tco"), "604814.06");
        VERIFY_NEAR(plan.number("cost.per_accelerator_hour"), 604814.06 / (16 * 17520 * 0.8), 1e-9);
        QVERIFY(plan.results().cost.tco->marks.estimated);
    }

    void followsTheHorizon() {
        const Plan plan = twoNodes();
        QCOMPARE(amount(plan, "cost.residual", {{assume::horizon, 60.0}}), "0.00");
        QCOMPARE(amount(plan, "cost.residual", {{assume::resaleShare, 0.25}}), "135910.75");
        // 10% a year of $543,643 is $4,530.36 a month, in months 37 to 40.
        QCOMPARE(amount(plan, "cost.support", {{assume::horizon, 40.0}}), "18121.44");
        const Cost cost = plan.results({{assume::horizon, 40.0}}).cost;
        QCOMPARE(cost.cashFlow.size(), 41);
        QCOMPARE(cost.cashFlow[0].total.toDecimal(), "543643.00");
        QCOMPARE(cost.cashFlow[36].total.toDecimal(), "13874.69");
        QCOMPARE(cost.cashFlow[37].total.toDecimal(), "18405.05");
        QCOMPARE(cost.cashFlow[24].bookValue.toDecimal(), "271821.50");
    }

    void anIdleClusterHasNoUnitCost() {
        QVERIFY(!twoNodes().results({{assume::utilization, 0.0}}).cost.perAcceleratorHour.isKnown());
    }

    void aMissingPriceMarksEveryTotal() {
        Plan plan = twoNodes();
        plan.addRack("rack-48u", {"dell-r660"});
        for (const char* key :
             {"cost.capital", "cost.cash", "cost.residual", "cost.tco", "cost.per_accelerator_hour"}) {
            QCOMPARE(plan.results().figure(key)->marks.blame, QStringList{"PowerEdge R660 1U management node"});
        }
        plan.project = must(setUnitPrice(plan.project, plan.id(), {"dell-r660"}, Money{1234567}));
        QVERIFY(!plan.results().cost.tco->marks.incomplete());
        QCOMPARE(amount(plan, "cost.capital"), "559631.67");
    }

    void devicesUseUpQuotedQuantities() {
        Plan plan = twoNodes();
        addLine(plan, {.part = {"dgx-h100"}, .quantity = 1, .unitPrice = {25000000}, .origin = LineOrigin::QuoteRow});
        QCOMPARE(amount(plan, "cost.capital"), "523643.00"); // One quoted, one at the catalog's price.
        plan.remove({"gpu-01", "gpu-02"});
        QCOMPARE(amount(plan, "cost.capital"), "253643.00"); // The quoted one is a surplus, and still paid for.
    }

    void convertsOnlyAtAStatedRate() {
        Plan plan = twoNodes();
        addLine(plan, {.description = "Licence",
                       .unitPrice = {100000, *Currency::fromCode(u"EUR")},
                       .recurrence = Recurrence::Yearly});
        QCOMPARE(plan.results().cost.operating->marks.blame, QStringList{"fx.EUR"});
        QCOMPARE(amount(plan, "cost.operating", {{"fx.EUR", 1.15}}), "335292.56"); // Months 1 and 13.
    }

    void defaultPricesAreDollars() {
        Plan plan = twoNodes();
        plan.project.assumptions = {{assume::averagePowerShare, 0.8}, {assume::pue, 1.4}};
        const auto in = [&](const char16_t* code) {
            plan.project.currency = Currency::fromCode(code).value_or(Currency());
        };
        // 20.4 kW × 0.8 × 1.4 × 730 h at $0.11, and a twelfth of $250,000, for 24 months.
        in(u"JPY");
        VERIFY_NEAR(plan.number("cost.energy", {{"fx.USD", 150.0}}), 24 * 16679.04 * 0.11 * 150, 24);
        QCOMPARE(valueOf(plan.results({{"fx.USD", 150.0}}).cost.of(Category::Staff)), 2 * 250000.0 * 150);
        QCOMPARE(plan.results().figure("cost.energy")->marks.blame, QStringList{"fx.USD"});
        VERIFY_NEAR(plan.number("cost.energy", {{assume::electricityPrice, 20.0}}), 24 * 16679.04 * 20, 24);
        in(u"EUR");
        VERIFY_NEAR(plan.number("cost.energy"), 24 * 16679.04 * 0.11, 0.24);
    }

    void aScenarioOverridesTheProjectAndAWhatIfBoth() {
        Plan plan = twoNodes();
        plan.project = must(setAssumption(plan.project, plan.id(), assume::staffCost, 12000.0));
        QCOMPARE(amount(plan, "cost.staff"), "24000.00");
        QCOMPARE(amount(plan, "cost.staff", {{assume::staffCost, 0.0}}), "0.00");
    }
};

RACKRECKON_SUITE(CostTest)
#include "costtest.moc"
