#include "model/core/language.h"
#include "model/decide/examples.h"
#include "model/decide/uncertainty.h"
#include "model/plan/costassumptions.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/lineedits.h"
#include "model/plan/siteassumptions.h"
#include "tests/offers/quotes.h"

#include <QScopeGuard>

using namespace rr;
using namespace rr::test;

/// An offer's money as currencies, languages, sliders and the buyer's own prices change.
class RepricingTest : public QObject {
    Q_OBJECT

    const Catalog& m_catalog = Catalog::builtIn();
    const Currency m_yen = Currency::fromCode(u"JPY").value_or(Currency());

    /// With the same numbers, as yen.
    Quote inYen(Quote quote) const {
        for (QuoteLine& line : quote.lines) line.amount = Money{line.amount->minorUnits / 100, m_yen};
        quote.currency = m_yen;
        quote.netTotal = countedTotal(quote, quote.recurrence);
        return quote;
    }

    /// At 150 yen a dollar.
    AddedOffer addInYen(const Quote& quote) const {
        Project project = emptyProject("Test");
        project.currency = m_yen;
        project.assumptions = {{"fx.USD", 150.0}};
        return must(addOffer(project, quote, m_catalog));
    }

    static double gapOf(const AddedOffer& added, GapKind kind) {
        return gapFiguresOf(added.project, added.scenario).value(kind).second;
    }

private slots:
    void aLumpSumCoversCablingOnlyInOneCurrency() {
        const auto opticsBeside = [&](const QString& lump) {
            const Quote quote =
                quoteOfRows({"32|1400000000|NVIDIA DGX H100", "12|60000000|Quantum-2 QM9700 InfiniBand switch",
                             "1|" + lump + "|Cables and optics"});
            return gapOf(addInYen(inYen(quote)), GapKind::Optics);
        };
        // 512 links cost some hundreds of dollars each, so tens of millions of yen.
        QVERIFY(opticsBeside("1000000") > 1e7);
        QCOMPARE(opticsBeside("200000000"), 0.0);
    }

    void aLineInAnotherCurrencyIsConvertedBeforeItPricesAGap() {
        Quote quote = inYen(quoteOfRows({"2|90000000|NVIDIA DGX H100", "2|1|NVIDIA DGX H200"}));
        quote.lines[1].amount = Money{60000000, Currency()};
        quote.netTotal = countedTotal(quote, Recurrence::Once);
        // 1.5% of ¥90 M and $600,000.
        QCOMPARE(gapOf(addInYen(quote), GapKind::Installation), 0.015 * (90e6 + 600000 * 150));
    }

    void theDefaultRetrofitIsInDollars() {

        const Quote quote = sampleQuote("kaltquell");
        const auto water = [&](Currency currency, const Settings& rates) {
            Quote bare = quote;
            bare.lines.removeIf([](const QuoteLine& line) { return line.role == RowRole::Optional; });
            Project project = emptyProject("Test");
            project.currency = currency;
            project.assumptions = rates;
            project.assumptions.insert(assume::siteWater, 0.0);
            return gapOf(must(addOffer(project, bare, m_catalog)), GapKind::Water);
        };
        const double dollars = water(Currency(), {{"fx.EUR", 1.2}});
        QVERIFY(dollars > 0);
        VERIFY_NEAR(water(m_yen, {{"fx.EUR", 180.0}, {"fx.USD", 150.0}}), 150 * dollars, 150);
    }

    void aShareOfNoPriceIsUnknown() {
        Quote quote = quoteOfRows({"4|1|NVIDIA DGX H100"});
        quote.lines[0].amount.reset();
        quote.netTotal = {};
        const AddedOffer added = must(addOffer(emptyProject("Test"), quote, m_catalog));
        QVERIFY(evaluate(added.project, added.scenario).cost.cash->marks.incomplete());
    }

    void slidersMoveTheGapsThatRestOnThem_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<double>("value");
        QTest::addColumn<double>("more");
        // Of $1,000,000 of hardware in four nodes, over 24 months.
        QTest::newRow("installation") << assume::installationShare << 0.05 << 50000.0 - 15000;
        QTest::newRow("freight") << assume::freightShare << 0.02 << 20000.0 - 8000;
        QTest::newRow("support") << assume::supportShare << 0.16 << 2 * (160000.0 - 100000);
        QTest::newRow("licences") << assume::nodeLicence << 4000.0 << 2 * 4 * (4000.0 - 1000);
    }
    void slidersMoveTheGapsThatRestOnThem() {
        QFETCH(QString, key);
        QFETCH(double, value);
        QFETCH(double, more);
        const AddedOffer added =
            must(addOffer(emptyProject("Test"), quoteOfRows({"4|1000000|NVIDIA DGX H100"}), m_catalog));
        Comparer comparer;
        const auto missing = [&](const WhatIf& whatIf) {
            return valueOf(comparer.compare(added.project, whatIf).leader().cost().missing);
        };
        for (const ScenarioId scenario : {ScenarioId(), added.scenario})
            VERIFY_NEAR(missing(WhatIf().with({key, scenario}, value)) - missing({}), more, 0.5);
    }

    void theBuyersPriceLastsUntilTheVendorsChanges() {
        const Quote quote = quoteOfRows({"4|1000000|NVIDIA DGX H100", "1|9000|Zorblat"});
        const auto [project, id] = must(addOffer(emptyProject("Test"), quote, m_catalog));
        const Project agreed = must(repriceLine(project, id, project.scenario(id).lines.firstKey(), Money{24000000}));
        const Cost cost = evaluate(agreed, id).cost;
        QCOMPARE(valueOf(cost.quoted), 4 * 240000.0 + 9000);
        QCOMPARE(cost.bill.first().unitPrice->source.kind, Source::Kind::TypedIn);
        QCOMPARE(evaluate(project, id).cost.bill.first().unitPrice->source.kind, Source::Kind::Quote);

        const Project corrected = must(correctMatch(agreed, id, 1, Correction{ItemKind::Installation}, m_catalog));
        QCOMPARE(valueOf(evaluate(corrected, id).cost.quoted), 4 * 240000.0 + 9000);
        const auto revisedTo = [&](const QStringList& rows) {
            return valueOf(evaluate(must(reviseOffer(corrected, id, quoteOfRows(rows), m_catalog)), id).cost.quoted);
        };
        QCOMPARE(revisedTo({"4|1000000|NVIDIA DGX H100", "1|5000|Zorblat"}), 4 * 240000.0 + 5000);
        QCOMPARE(revisedTo({"4|980000|NVIDIA DGX H100", "1|9000|Zorblat"}), 989000.0);
    }

    void anUpfrontChargeRecursOnlyWhileTheRentalDoes() {
        // $240,000 up front and $20,350.01 a month, for twelve months.
        const auto [project, id] = must(addOffer(emptyProject("Test"), sampleQuote("further/aurelmist"), m_catalog));
        constexpr double term = 240000 + 12 * 20350.01;
        const Cost kept = evaluate(project, id).cost;
        VERIFY_NEAR(valueOf(kept.quoted), term, 0.5);
        VERIFY_NEAR(valueOf(kept.cash), 2 * term, 1);
        VERIFY_NEAR(valueOf(kept.estimatedShare), 0.5, 1e-5);
        VERIFY_NEAR(valueOf(evaluate(project, id, {{assume::rentalsEnd, 1.0}}).cost.cash), term, 0.5);
    }

    void whatIsOwedAfterTheHorizonIsTheRestOfTheContract() {
        const Project meeting = must(exampleProject("meeting"));
        const Results cloud =
            evaluate(meeting, meeting.scenarios.lastKey(), {{assume::horizon, 12.0}, {assume::taxShare, 0.1}});
        // Half of $13,081,440, and 10% on it.
        QVERIFY(findingOf(cloud, "rent.term-beyond-horizon")->message.toString().contains("$7.19 M"));
    }

    void aQuotedNumberOfAcceleratorsIsNoEstimate() {
        const Project meeting = must(exampleProject("meeting"));
        for (const ScenarioId id : meeting.scenarios.keys())
            QVERIFY(!evaluate(meeting, id).accelerators->marks.estimated);
    }

    void wordsInAProjectMoveNoFigure() {
        const auto figuresOf = [](const Project& project) {
            const Ranking ranking = compare(project);
            QStringList figures;
            for (const Contender& entry : ranking.entries) {
                for (const Figure& figure : entry.results->figures)
                    figures.append(figure->key + u'=' + formatForMachines(figure->amount));
                for (const Finding& finding : entry.results->findings) figures.append(finding.code);
            }
            for (const Odds& odds : oddsOf(ranking, 2000)) figures.append(QString::number(odds.p90));
            return figures;
        };
        const Project english = must(exampleProject("meeting"));
        const QStringList expected = figuresOf(english);
        const QLocale locale;
        Project german;
        {
            const auto restore = qScopeGuard([&] {
                installTranslations("en");
                QLocale::setDefault(locale);
            });
            installTranslations("de");
            german = must(exampleProject("meeting"));
            QVERIFY(german.scenarios.first().lines != english.scenarios.first().lines);
            QCOMPARE(figuresOf(german), expected);
            QCOMPARE(figuresOf(withGapsPriced(english, m_catalog)), expected);
        }
        QCOMPARE(figuresOf(german), expected);
        QCOMPARE(figuresOf(withGapsPriced(german, m_catalog)), expected);
    }
};

RACKRECKON_SUITE(RepricingTest)
#include "repricingtest.moc"
