#include "model/decide/examples.h"
#include "model/decide/offer.h"
#include "model/decide/tape.h"
#include "model/evaluate/costing.h"
#include "model/plan/rentaledits.h"
#include "model/report/costbreakdown.h"
#include "tests/growth/growthplans.h"
#include "tests/support/audit.h"

using namespace rr;
using namespace rr::test;

class PhaseCostTest : public QObject {
    Q_OBJECT

    /// Each pair is a last month, and what is paid in every month up to it.
    static void verifyFlow(const Cost& cost, const QList<std::pair<int, const char*>>& expected) {
        int month = 0;
        for (const auto& [last, paid] : expected) {
            for (; month <= last; ++month)
                QCOMPARE(QString("%1: %2").arg(month).arg(cost.cashFlow[month].total.toDecimal()),
                         QString("%1: %2").arg(month).arg(paid));
        }
        QCOMPARE(month, cost.cashFlow.size());
    }

    static qint64 minorUnitsOf(const Figure& figure) { return std::get<Money>(figure->amount.value).minorUnits; }

private slots:
    // A month of the first rack:  energy 20.4 kW × 0.8 × 1.25 × 730 h × $0.10 = 1,489.20; space 2,040; spares 1,212;
    //                             support 4,848 from its seventh month. Installation is 9,696.
    // A month of the second rack: energy 2,233.80; space 3,060; spares 1,812; support 7,248. Installation is 14,496.
    // Staff are 10,000 a month.
    void twoPhasesMatchThePaper() {
        const Results results = TwoRacks().results();
        verifyFlow(results.cost, {{0, "494496.00"},   // 484,800 + 9,696
                                  {6, "14741.20"},    // 1,489.20 + 2,040 + 1,212 + 10,000
                                  {12, "19589.20"},   // + 4,848
                                  {13, "765991.00"},  // 26,695 + 724,800 + 14,496
                                  {18, "26695.00"},   // 19,589.20 + 2,233.80 + 3,060 + 1,812
                                  {24, "33943.00"}}); // + 7,248
        QCOMPARE(minorUnitsOf(results.cost.cash), 180360240);
        QCOMPARE(minorUnitsOf(results.cost.residual), 78600000); // 484,800 × 24/48 + 724,800 × 36/48
        QCOMPARE(minorUnitsOf(results.cost.tco), 101760240);
        VERIFY_CLOSE(valueOf(results.cost.perAcceleratorHour), 1017602.40 / ((16 * 12 + 40 * 12) * 730 * 0.5), 1e-12);
        VERIFY_CLOSE(valueOf(results.figure("energy.total")), (20.4 * 12 + 51 * 12) * 730, 1e-12);
        QCOMPARE(results.cost.cashFlow[12].depreciation.toDecimal(), "10100.00"); // 484,800 ÷ 48
        QCOMPARE(results.cost.cashFlow[13].depreciation.toDecimal(), "25200.00"); // + 724,800 ÷ 48
        QCOMPARE(results.cost.cashFlow[13].bookValue.toDecimal(), "1063200.00");  // 353,500 + 709,700
    }

    void aRefreshMatchesThePaper() {
        TwoRacks plan;
        setMonths(plan, plan.first, {1, 12});
        const Results results = plan.results();
        verifyFlow(results.cost, {{0, "494496.00"},
                                  {6, "14741.20"},
                                  {12, "19589.20"},
                                  {13, "392801.80"}, // 17,105.80 + 739,296 − 484,800 × 36/48
                                  {18, "17105.80"},  // 2,233.80 + 3,060 + 1,812 + 10,000
                                  {24, "24353.80"}});
        QCOMPARE(minorUnitsOf(results.cost.tco), 132493200 - 54360000);
        // Worth 20% after 24 months is 60% after 12, for both racks.
        const Cost resold = plan.results({{assume::resaleShare, 0.2}}).cost;
        QCOMPARE(minorUnitsOf(resold.of(Category::Resale)), -29088000);
        QCOMPARE(minorUnitsOf(resold.residual), 43488000);
    }

    void aQuoteAndItsDiscountBelongToTheFirstPurchase() {
        TwoRacks plan;
        plan.project = must(setUnitPrice(plan.project, plan.id(), {"dgx-h100"}, std::nullopt));
        setMonths(plan, plan.first, {1, 12});
        addLine(plan,
                {.part = {"dgx-h100"}, .quantity = 3, .unitPrice = dollars(200000), .origin = LineOrigin::QuoteRow});
        addLine(plan, {.description = "Rebate",
                       .unitPrice = dollars(-4800),
                       .origin = LineOrigin::QuoteRow,
                       .purpose = Purpose::Discount});
        const Cost cost = plan.results().cost;
        const auto compute = static_cast<int>(Category::Compute);
        QCOMPARE(cost.cashFlow[0].byCategory[compute].toDecimal(), "400000.00");
        QCOMPARE(cost.cashFlow[13].byCategory[compute].toDecimal(), "740000.00"); // The third, and two at 270,000.
        QCOMPARE(minorUnitsOf(cost.of(Category::Resale)), -30000000);             // 400,000 net × 36/48
    }

    void instalmentsRunFromEachPurchase() {
        const Cost cost = TwoRacks().results({{assume::deferredShare, 1.0}, {assume::instalments, 2.0}}).cost;
        QCOMPARE(cost.cashFlow[13].total.toDecimal(), "26695.00");
        QCOMPARE(cost.cashFlow[15].total.toDecimal(), "396343.00"); // 26,695 + 739,296 ÷ 2
    }

    void aRentalBridgesTheWaitIfItIsGivenBack() {
        TwoRacks plan;
        const Rental bridge{.part = {"dgx-h100"}, .count = 1, .monthlyPrice = dollars(15000), .period = {7, 12}};
        plan.project = must(putRental(plan.project, plan.id(), bridge, plan.catalog));
        QCOMPARE(plan.number("cost.rent"), 18 * 15000);
        const Results results = plan.results({{assume::rentalsEnd, 1.0}});
        QCOMPARE(valueOf(results.figure("cost.rent")), 6 * 15000);
        QCOMPARE(results.phases.size(), 3);
        QCOMPARE(valueOf(results.cost.meanAccelerators), (16 * 6 + 24 * 6 + 40 * 12) / 24.0);
    }

    void aPhaseBeyondTheHorizonIsCheckedButNotPaid() {
        const Results results = TwoRacks().results({{assume::horizon, 12.0}});
        QCOMPARE(minorUnitsOf(results.cost.cash), 49449600 + 6 * 1474120 + 6 * 1958920);
        QVERIFY(findingOf(results, "phase.beyond-horizon"));
        QCOMPARE(minorUnitsOf(costUnder(results, {{assume::horizon, 24.0}}).cash), 180360240);
    }

    void theCostOfWorkIsTheTcoOverAllTheWorkDone() {
        Plan plan = servingPlan(2, 0.5);
        const PhaseRequest request{
            .month = 13, .count = 2, .system = {"dgx-b200"}, .retired = racksToRetire(plan.scenario(), 13, true)};
        plan.project = must(addPhase(plan.project, plan.id(), request, plan.catalog)).edited.project;
        const Results results = plan.results();
        const double before = valueOf(results.inMonth(1).figure("serve.tokens_per_s"));
        const double after = valueOf(results.inMonth(13).figure("serve.tokens_per_s"));
        QVERIFY(after > before);
        const double millions = (before + after) * 12 * 730 * 3600 * 0.8 / 1e6;
        VERIFY_CLOSE(valueOf(results.figure("serve.cost_per_million_tokens")), valueOf(results.cost.tco) / millions,
                     1e-9);
    }

    /// A free rental makes phases of a scenario and changes none of its payments.
    void cuttingAQuotedScenarioIntoPhasesKeepsItsCash() {
        const Project meeting = must(exampleProject("meeting"));
        const Settings longer{{assume::horizon, 60.0}, {assume::taxShare, 0.1}, {assume::priceEscalation, 0.03}};
        for (const ScenarioId id : meeting.scenarios.keys()) {
            const Rental free{.part = {"h100-sxm"}, .count = 1, .monthlyPrice = {0, meeting.currency}, .period = {8}};
            const Results cut = evaluate(must(putRental(meeting, id, free, Catalog::builtIn())), id, longer);
            const Cost whole = evaluate(meeting, id, longer).cost;
            QCOMPARE(cut.phases.size(), 2);
            QCOMPARE(minorUnitsOf(cut.cost.cash), minorUnitsOf(whole.cash));
            QCOMPARE(minorUnitsOf(cut.cost.residual), minorUnitsOf(whole.residual));
        }
    }

    void aLaterPhaseIsNoGapInTheQuote() {
        const Project meeting = must(exampleProject("meeting"));
        const Scenario offer =
            *std::ranges::find_if(meeting.scenarios, [](const Scenario& each) { return !each.racks.isEmpty(); });
        const Project grown =
            must(addPhase(meeting, offer.id, {.month = 13, .count = 4}, Catalog::builtIn())).edited.project;
        QVERIFY(withGapsPriced(grown, Catalog::builtIn()).scenario(offer.id).lines == offer.lines);
        QCOMPARE(evaluate(grown, offer.id).cost.cashFlow[0].total, evaluate(meeting, offer.id).cost.cashFlow[0].total);
    }

    /// Offer B asks $58,900 for a switch that the catalog has no price for.
    void aLaterPhaseTakesTheOffersPriceWhereTheCatalogHasNone() {
        const Project meeting = must(exampleProject("meeting"));
        const ScenarioId b = meeting.scenarios.keys()[1];
        const Project grown = must(addPhase(meeting, b, {.month = 13, .count = 3}, Catalog::builtIn())).edited.project;
        const Cost cost = evaluate(grown, b).cost;
        QCOMPARE(cost.tco->marks.blame, QStringList());
        QVERIFY(std::ranges::any_of(cost.bill, [](const BillLine& line) {
            return !line.line && line.unitPrice.number() == 58900.0 && line.amount->marks.estimated;
        }));
    }

    void anyPhasesAddUp() {
        std::mt19937 random(7);
        const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
        const Plan base = Plan::of("dgx-h100", 6);
        for (int round = 0; round < 25; ++round) {
            Plan plan = base;
            for (const RackId rack : base.scenario().racks.keys()) {
                Period period{1 + upTo(1) * upTo(30)};
                if (upTo(1) == 0) period.last = period.first + upTo(20);
                setMonths(plan, rack, period);
            }
            plan.project.assumptions[assume::horizon] = 2.0 + upTo(40);
            for (const ExtraAssumption& extra : extraCostAssumptions()) {
                const Parameter& parameter = extra.assumption.parameter;
                const double value = std::lerp(extra.usual.low, extra.usual.high, upTo(97) / 97.0);
                if (upTo(1) == 0)
                    plan.project.assumptions[parameter.key] =
                        parameter.type == Parameter::Type::Integer ? std::round(value) : value;
            }
            if (upTo(2) == 0) plan.project.assumptions[assume::resaleShare] = upTo(10) / 10.0;
            addLine(plan, {.description = "Line",
                           .part = {upTo(1) == 0 ? "dgx-h100" : ""},
                           .unitPrice = dollars(1000 + upTo(9999)),
                           .recurrence = static_cast<Recurrence>(upTo(2)),
                           .period = {1, 1 + upTo(30)},
                           .purpose = upTo(1) == 0 ? Purpose::Support : Purpose::Hardware});
            const Results results = plan.results();
            const Cost& cost = results.cost;
            QCOMPARE(cost.cashFlow.last().cumulative.minorUnits, minorUnitsOf(cost.cash));
            QCOMPARE(minorUnitsOf(cost.tco), minorUnitsOf(cost.cash) - minorUnitsOf(cost.residual));
            QCOMPARE(minorUnitsOf(cost.quoted + cost.missing + cost.running), minorUnitsOf(cost.cash));
            QCOMPARE(cost.cashFlow.last().bookValue.minorUnits, minorUnitsOf(cost.residual));
            // What was bought has been used up, sold or kept.
            qint64 left = minorUnitsOf(cost.of(Category::Resale));
            for (const BillLine& line : cost.bill) left += isHardware(line.category) ? minorUnitsOf(line.amount) : 0;
            const CostBreakdown months = monthsBreakdown(results);
            for (int month = 0; const MonthlyCash& cash : cost.cashFlow) {
                left -= cash.depreciation.minorUnits;
                QCOMPARE(minorUnitsOf(months.figures[month++].first()), cash.total.minorUnits);
            }
            QCOMPARE(left, minorUnitsOf(cost.residual));
            for (const Figure& figure : results.figures) QCOMPARE(auditDerivation(figure), "");

            const Settings changes{{assume::horizon, 1.0 + upTo(60)}, {assume::electricityPrice, 0.3}};
            QCOMPARE(minorUnitsOf(costUnder(results, changes).tco), minorUnitsOf(plan.results(changes).cost.tco));
            // The tape, run with another life for the hardware, gives what an evaluation with that life gives.
            const Tape tape({cost.tco}, 0.25);
            const float taped = tape.run(1, [&](qsizetype input, float* values, qsizetype) {
                const Figure& figure = tape.inputs()[input].figure;
                values[0] = static_cast<float>(figure->key == assume::hardwareLife ? 36 : valueOf(figure));
            })[0][0];
            VERIFY_NEAR(taped, plan.number("cost.tco", {{assume::hardwareLife, 36.0}}), 50);
        }
    }
};

RACKRECKON_SUITE(PhaseCostTest)
#include "phasecosttest.moc"
