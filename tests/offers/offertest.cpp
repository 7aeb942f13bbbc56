#include "model/decide/examples.h"
#include "model/decide/rerack.h"
#include "model/import/reader.h"
#include "model/report/offertables.h"
#include "model/store/store.h"
#include "tests/offers/quotes.h"

#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

class OfferTest : public QObject {
    Q_OBJECT

    const Catalog& m_catalog = Catalog::builtIn();
    Project m_meeting = must(exampleProject("meeting"));

    ScenarioId offer(int index) const { return m_meeting.scenarios.keys().at(index); }
    static QString idsOf(const QList<GapKind>& kinds) {
        QStringList ids;
        for (const GapKind kind : kinds) ids.append(nameOf(kind).id);
        return ids.join(u' ');
    }

private slots:
    void theMeetingFindsTheBuyersGaps_data() {
        QTest::addColumn<int>("index");
        QTest::addColumn<GapFigures>("gaps");
        QTest::addColumn<double>("quoted");
        QTest::addColumn<double>("cash");
        using enum GapKind;
        QTest::newRow("A") << 0 << GapFigures{{Racks, {3, 3 * 3368.75}}, {Pdus, {6, 6 * 2865.63}}} << 11695575.90
                           << 13.87e6;
        QTest::newRow("B") << 1 << GapFigures{{Optics, {512, 707661}}, {Support, {32, 161600}}, {Licences, {32, 92160}}}
                           << 8718930.0 << 11.92e6;
        // 85% of 32 × 12.4 kW goes to water.
        QTest::newRow("C") << 2 << GapFigures{{Water, {338, 246100}}, {Freight, {32, 101775}}, {Licences, {32, 92160}}}
                           << 16414523.16 << 19.19e6;
        QTest::newRow("cloud") << 3 << GapFigures() << 13081440.0 << 13.08e6;
    }
    void theMeetingFindsTheBuyersGaps() {
        QFETCH(int, index);
        QFETCH(GapFigures, gaps);
        QFETCH(double, quoted);
        QFETCH(double, cash);
        GapFigures found = gapFiguresOf(m_meeting, offer(index));
        for (const GapKind kind : found.keys()) {
            if (m_meeting.scenario(offer(index)).waivers.contains({findingCodeOf(kind), {}}))
                QCOMPARE(found.take(kind).second, 0.0);
        }
        QCOMPARE(idsOf(found.keys()), idsOf(gaps.keys()));
        double missing = 0;
        for (const GapKind kind : gaps.keys()) {
            QCOMPARE(found[kind].first, gaps[kind].first);
            VERIFY_NEAR(found[kind].second, gaps[kind].second, 0.1 * gaps[kind].second);
            missing += found[kind].second;
        }
        const Results results = evaluate(m_meeting, offer(index));
        VERIFY_NEAR(valueOf(results.cost.quoted), quoted, 0.1);
        VERIFY_NEAR(valueOf(results.cost.missing), missing, 0.1);
        VERIFY_NEAR(valueOf(results.cost.cash), cash, 0.01 * cash);
        QVERIFY(!results.cost.cash->marks.incomplete());
        QCOMPARE(results.accelerators.number(), 256.0);
    }

    void deletingALineGivesExactlyItsGap_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<double>("quantity");
        const auto row = [](const char* words, const char* kind, double quantity) {
            QTest::newRow(words) << QString(words) << QString(kind) << quantity;
        };
        row("ConnectX-7", "adapters", 256);
        row("InfiniBand switch", "switches", 12);
        row("(leaf)", "switches", 8);
        row("(spine)", "switches", 4);
        // One of 64 ports at 800 Gb/s takes all 86 links, and one of 48 all 36 managed devices.
        row("Ethernet switch", "switches", 1);
        row("transceiver", "optics", 512);
        row("single-port OSFP transceiver", "optics", 256);
        row("fibre cable", "optics", 512);
        row("(node to leaf)", "optics", 256);
        row("file system", "storage", 1);
        row("management switch", "management", 1);
        row("Rack, 48U", "racks", 13);
        row("PDU", "pdus", 13 * 2); // The site has A and B feeds.
        row("management licence", "licences", 32);
        row("support", "support", 32);
        row("Hardware support", "support", 32);
        row("Installation", "installation", 32);
        row("Freight", "freight", 32);
        // 32 nodes and 3 servers of two links, 16 of the storage, and a management link from each of those 36.
        row("breakout cable", "cables", 86 + 36);
    }
    void deletingALineGivesExactlyItsGap() {
        QFETCH(QString, words);
        Quote quote = m_meeting.scenario(offer(0)).offer->quote;
        const auto gapsOf = [&] {
            const AddedOffer added = must(addOffer(meetingSite(), quote, m_catalog));
            return gapFiguresOf(added.project, added.scenario);
        };
        const GapFigures whole = gapsOf();
        ReadingChoices without;
        for (const QuoteLine& line : std::as_const(quote.lines)) {
            if (line.role == RowRole::Counted && line.description.contains(words))
                without.rows.insert(line.row, RowRole::Ignored);
        }
        QVERIFY(!without.rows.isEmpty());
        quote = must(readQuote(quote.source, quote.fileName, without)).quote;
        GapFigures changed = gapsOf();
        changed.removeIf([&](GapFigures::iterator gap) { return gap->first <= whole.value(gap.key()).first; });
        QTEST(idsOf(changed.keys()), "kind");
        QTEST(changed.first().first, "quantity");
        QVERIFY(changed.first().second > 0);
    }

    void findingsDoNotDependOnTheOrderOfImport() {
        std::array order{0, 1, 2};
        do {
            Project project = emptyProject("Test");
            QMap<int, ScenarioId> ids;
            for (const int index : order) {
                const AddedOffer added =
                    must(addOffer(project, m_meeting.scenario(offer(index)).offer->quote, m_catalog));
                project = added.project;
                ids[index] = added.scenario;
            }
            QCOMPARE(project.currency.code(), order[0] == 2 ? "EUR" : "USD");
            QCOMPARE(project.scenarios.size(), 3);
            const auto has = [&](int index, const char* code) {
                return findingOf(evaluate(project, ids[index]), code) != nullptr;
            };
            QVERIFY(has(0, "rack.power.over-budget") && !has(0, "quote.missing.optics") &&
                    !has(0, "quote.missing.support"));
            QVERIFY(has(1, "quote.missing.optics") && has(1, "quote.missing.support"));
            QVERIFY(has(2, "site.cooling.no-water") && !has(2, "quote.missing.optics"));
            if (order[0] != 2) VERIFY_NEAR(gapFiguresOf(project, ids[1])[GapKind::Optics].second, 707661, 70766);
        } while (std::ranges::next_permutation(order).found);
    }

    void aReRackMendsOfferAForItsGap() {
        const AddedOffer added = must(addOffer(meetingSite(), m_meeting.scenario(offer(0)).offer->quote, m_catalog));
        const Results before = evaluate(added.project, added.scenario);
        QCOMPARE(before.scenario().racks.size(), 10);
        VERIFY_CONTAINS(findingOf(before, "rack.power.over-budget")->message.toString(), "40.8 kW");
        const Project mended =
            withGapsPriced(must(edit(added.project, added.scenario, m_catalog, rerack)).project, m_catalog);
        const Results after = evaluate(mended, added.scenario);
        QCOMPARE(codesOf(after, Severity::Error), QStringList());
        QCOMPARE(after.scenario().racks.size(), 13);
        QCOMPARE(gapFiguresOf(mended, added.scenario).keys(), gapFiguresOf(added.project, added.scenario).keys());
        QCOMPARE(gapFiguresOf(mended, added.scenario)[GapKind::Racks].first, 3.0);
    }

    void anOfferThatCannotFitStaysAsQuoted() {
        const Results results = evaluate(m_meeting, offer(2));
        QCOMPARE(results.scenario().racks.size(), 6);
        QVERIFY(!results.isFeasible());
    }

    void aGapCountsUntilItIsOverriddenOrWaived() {
        const auto cash = [&](const Project& project) { return valueOf(evaluate(project, offer(1)).cost.cash); };
        const double optics = gapFiguresOf(m_meeting, offer(1))[GapKind::Optics].second;
        const Project priced = must(overrideGap(m_meeting, offer(1), GapKind::Optics, Money{50000001}, m_catalog));
        VERIFY_NEAR(cash(priced), cash(m_meeting) - optics + 500000.01, 0.001);
        const Project waived = must(waiveGap(priced, offer(1), GapKind::Optics, "We own them", m_catalog));
        VERIFY_NEAR(cash(waived), cash(m_meeting) - optics, 0.001);
        const Project again = must(overrideGap(must(waiveGap(waived, offer(1), GapKind::Optics, {}, m_catalog)),
                                               offer(1), GapKind::Optics, {}, m_catalog));
        QVERIFY(again == m_meeting);
        VERIFY_CONTAINS(refusal(waiveGap(m_meeting, offer(1), GapKind::Optics, " ", m_catalog)), "reason");
    }

    void gapsFollowEdits() {
        QVERIFY(withGapsPriced(m_meeting, m_catalog) == m_meeting);
        const Project wet = withGapsPriced(must(setAssumption(m_meeting, {}, "site.water", 1.0)), m_catalog);
        QVERIFY(!gapFiguresOf(wet, offer(2)).contains(GapKind::Water));
        // Three years of A's rate for B, and one for A itself, with no pricing in between.
        const Project longer = must(setAssumption(m_meeting, {}, "horizon_months", 48.0));
        VERIFY_NEAR(gapFiguresOf(longer, offer(1))[GapKind::Support].second, 3 * 161600, 1);
        QVERIFY(gapFiguresOf(longer, offer(0)).contains(GapKind::Support));
    }

    void aRivalsLicenceIsRenewedAfterItsTerm() {
        const Project longer = must(setAssumption(m_meeting, {}, "horizon_months", 60.0));
        const auto missing = [&](const Project& project) { return valueOf(evaluate(project, offer(1)).cost.missing); };
        for (const int index : {1, 2}) {
            VERIFY_NEAR(gapFiguresOf(m_meeting, offer(index))[GapKind::Licences].second, 92160, 0.01);
            VERIFY_NEAR(gapFiguresOf(longer, offer(index))[GapKind::Licences].second, 92160.0 * 60 / 36, 0.01);
        }
        const Project priced = must(overrideGap(longer, offer(1), GapKind::Licences, Money{10000000}, m_catalog));
        VERIFY_NEAR(missing(longer) - missing(priced), 153600 - 100000, 0.01);
    }

    void rentPaidUpFrontIsStillRent() {
        const Quote quote =
            quoteOfRows({"16|2240000|Reserved cloud instance 8x H100 SXM - 12 month commitment paid upfront"});
        const AddedOffer added = must(addOffer(emptyProject("Test"), quote, m_catalog));
        const Results results = evaluate(added.project, added.scenario);
        QVERIFY(results.scenario().racks.isEmpty() && results.scenario().offer->gaps.isEmpty());
        QCOMPARE(results.accelerators.number(), 128.0);
        VERIFY_NEAR(valueOf(results.cost.quoted), 2240000, 0.001);
        VERIFY_NEAR(valueOf(results.cost.cash), 2 * 2240000, 1);
    }

    void aServerCalledARackKeepsItsSupport() {
        Quote quote = quoteOfRows({"4|1120000|VX885 M8 Rack - H200 GPU; 8x CX-7; 3TB Mem",
                                   "4|84000|LEVEL 1 8X7XNCDOS VX885", "4|0|8x NVIDIA H200 SXM GPU"});
        quote.lines[1].months = 36;
        quote.lines[1].parentRow = quote.lines[2].parentRow = 1;
        const AddedOffer added = must(addOffer(emptyProject("Test"), quote, m_catalog));
        const LineMatch server = added.project.scenario(added.scenario).offer->matches.first();
        QCOMPARE(server.kind, ItemKind::GpuServer);
        QCOMPARE(server.accelerators, 32);
        QVERIFY(!gapFiguresOf(added.project, added.scenario).contains(GapKind::Support));
    }

    void aSmallClustersGapsArePlausible() {
        const Quote quote = quoteOfRows({"4|1020000|PowerEdge XE9680, 8x H100 SXM"});
        const AddedOffer alone = must(addOffer(emptyProject("Test"), quote, m_catalog));
        // Two racks of 23 kW take three PDUs of 21.8 kW each, and the switches' rack two.
        QCOMPARE(gapFiguresOf(alone.project, alone.scenario)[GapKind::Pdus].first, 8.0);
        QCOMPARE(codesOf(evaluate(alone.project, alone.scenario), Severity::Error), QStringList());
        // An eighth of a rival's storage is less than the catalog's smallest system.
        const AddedOffer beside = must(addOffer(m_meeting, quote, m_catalog));
        for (const AddedOffer& each : {alone, beside})
            QCOMPARE(gapFiguresOf(each.project, each.scenario)[GapKind::Storage].second, 160000.0);
    }

    void someOpticsLowerTheGap() {
        const Quote bare = m_meeting.scenario(offer(1)).offer->quote;
        Quote revised = bare;
        revised.lines.append(quoteOfRows({"100|100000|800G OSFP 2xVR4 transceiver"}).lines.first());
        revised.lines.last().row = 99;
        revised.netTotal = countedTotal(revised, Recurrence::Once);
        const AddedOffer alone = must(addOffer(emptyProject("Test"), bare, m_catalog));
        for (const AddedOffer& before : {alone, AddedOffer{m_meeting, offer(1)}}) {
            const Project after = must(reviseOffer(before.project, before.scenario, revised, m_catalog));
            const GapFigures gaps = gapFiguresOf(after, before.scenario);
            QVERIFY(gaps[GapKind::Optics].second <
                    gapFiguresOf(before.project, before.scenario)[GapKind::Optics].second);
            double missing = 0;
            for (const auto& gap : gaps) missing += gap.second;
            VERIFY_NEAR(valueOf(evaluate(after, before.scenario).cost.missing), missing, 0.1);
        }
        // All 512 links are optical, as the rival's are: 384 twin-port optics less 100, and 256 for the adapters.
        const Results results = evaluate(must(reviseOffer(m_meeting, offer(1), revised, m_catalog)), offer(1));
        VERIFY_CONTAINS(vendorQuestions(results), "we count 540 optic");
        VERIFY_CONTAINS(formatForMachines(gapsTable(results).rows.first()[1].amount), "540 optic");
    }

    void ownPriceOfAGapGoesWhenARevisionChangesTheGap() {
        const Project priced = must(overrideGap(m_meeting, offer(1), GapKind::Optics, Money{70766100}, m_catalog));
        const auto keepsItWith = [&](const QString& row) {
            Quote revised = m_meeting.scenario(offer(1)).offer->quote;
            revised.lines.append(quoteOfRows({row}).lines.first());
            revised.lines.last().row = 99;
            revised.netTotal = countedTotal(revised, Recurrence::Once);
            return must(reviseOffer(priced, offer(1), revised, m_catalog))
                .scenario(offer(1))
                .offer->overrides.contains(GapKind::Optics);
        };
        QVERIFY(keepsItWith("1|5000|Freight"));
        QVERIFY(!keepsItWith("100|100000|800G OSFP 2xVR4 transceiver"));
    }

    void aQuoteOfSmallServersDoesNotPriceTheSupportOfLargeOnes() {
        const Quote small = quoteOfRows({"8|320000|Server, 4x L40S", "8|3000|Support for GPU servers, 3 years"});
        const Project with = must(addOffer(m_meeting, small, m_catalog)).project;
        // A third of A's 422,400 + 62,400, as without it.
        VERIFY_NEAR(gapFiguresOf(with, offer(1))[GapKind::Support].second, 161600, 1);
    }

    void reportsSurplusPrepaidSupportAndOddPrices() {
        // With a third of the licences' 92,160.
        VERIFY_CONTAINS(findingOf(evaluate(m_meeting, offer(0)), "quote.support.prepaid")->message.toString(), "192");
        // A third of 422,400 + 62,400.
        VERIFY_CONTAINS(findingOf(evaluate(m_meeting, offer(0)), "quote.support.prepaid")->message.toString(), "162");
        Quote quote = m_meeting.scenario(offer(0)).offer->quote;
        for (QuoteLine& line : quote.lines) {
            if (line.description.contains(u"twin-port")) line.quantity = 400;
            if (line.description.contains(u"(spine)")) line.amount->minorUnits *= 3;
        }
        const Results results = evaluate(must(reviseOffer(m_meeting, offer(0), quote, m_catalog)), offer(0));
        QString remarks;
        for (const Finding& finding : offerRemarks(results))
            remarks += finding.code + u' ' + finding.message.toString() + u'\n';
        VERIFY_CONTAINS(remarks, "quote.surplus The plan has no use for 16 of");
        VERIFY_CONTAINS(remarks, "quote.price-outlier");
    }

    void questionsHoldNothingOfARival() {
        const QString letter = vendorQuestions(evaluate(m_meeting, offer(1)));
        VERIFY_CONTAINS(letter, "512 compute link");
        VERIFY_CONTAINS(letter, "months 13 to 24");
        for (const char* secret : {"$", "707", "161", "92,160", "H200", "MMA4Z"})
            QVERIFY2(!letter.contains(secret), secret);
        QVERIFY(!letter.contains(m_meeting.scenario(offer(0)).offer->quote.vendor));
    }

    void aRevisionKeepsCorrectionsAndShowsChanges() {
        const QStringList rows{"4|1000000|Server, 8x H100 SXM|S-1", "1|30000|Box|ZX-9000", "1|5000|Freight"};
        const AddedOffer added = must(addOffer(emptyProject("Test"), quoteOfRows(rows), m_catalog));
        QVERIFY(gapFiguresOf(added.project, added.scenario).contains(GapKind::Switches));
        Project project =
            must(correctMatch(added.project, added.scenario, 1, Correction{ItemKind::Switch, {"qm9700"}}, m_catalog));
        const Racks racks = project.scenario(added.scenario).racks;
        project = must(reviseOffer(project, added.scenario,
                                   quoteOfRows({"1|9000|Installation", rows[0], "1|28000|Box|ZX-9000"}), m_catalog));
        const Offer& revised = *project.scenario(added.scenario).offer;
        QCOMPARE(revised.matches[2].part.value, "qm9700");
        QVERIFY(!gapFiguresOf(project, added.scenario).contains(GapKind::Switches));
        QVERIFY(project.scenario(added.scenario).racks == racks);
        QStringList changes;
        for (const QList<Cell>& row : changedLinesTable(revised).rows)
            changes.append(formatForMachines(row[0].amount) + u' ' + formatForMachines(row[1].amount));
        QCOMPARE(changes, QStringList({"added Installation", "changed Box", "removed Freight"}));
        Offer delayed = revised;
        delayed.quote.leadTimeWeeks = 8;
        QCOMPARE(formatForMachines(changedLinesTable(delayed).rows.constLast()[1].amount),
                 "Lead time: from not stated to 8 weeks");

        const QTemporaryDir folder;
        project = must(overrideGap(project, added.scenario, GapKind::Racks, Money{100}, m_catalog));
        for (const Project& each : {project, m_meeting}) {
            must(saveProject(each, folder.filePath("offer.rackplan")));
            QVERIFY(must(loadProject(folder.filePath("offer.rackplan"))) == each);
        }
    }

    /// Three servers of 10.2 kW are too much for one of the usual PDUs, but not for one of 60 A.
    void aQuoteWithoutPdusGetsThoseThatTheSiteCanFeed() {
        Project site = emptyProject("Test");
        site.assumptions = {{"site.rack_feeds", 2.0}, {"site.rack_kw", 34.5}};
        const AddedOffer added = must(addOffer(site, quoteOfRows({"8|300000|NVIDIA DGX H100"}), m_catalog));
        const Results results = evaluate(added.project, added.scenario);
        QCOMPARE(results.facility.racks.first().peak.value, 30600);
        for (const RackLoad& load : results.facility.racks) QVERIFY(load.feeds == 2 && load.breaches().isEmpty());
    }

    void theBuyersMonthsOfSupportOutrankTheLines() {
        const Quote read = m_meeting.scenario(offer(1)).offer->quote;
        for (const int months : {12, 24}) {
            ReadingChoices choices = read.choices;
            choices.facts.insert("support_months", QString::number(months));
            const Quote quote = must(readQuote(read.source, read.fileName, choices)).quote;
            const AddedOffer added = must(addOffer(meetingSite(), quote, m_catalog));
            QCOMPARE(gapFiguresOf(added.project, added.scenario).contains(GapKind::Support), months < 24);
        }
    }

    void everySampleKeepsItsMoneyAndAccelerators() {
        for (const char* name : {"calculiere", "cirravane", "ostravix", "tarnwick", "thessomar", "vexmoor"}) {
            const Quote quote = sampleQuote(name);
            const AddedOffer added = must(addOffer(emptyProject("Test"), quote, m_catalog));
            const Results results = evaluate(added.project, added.scenario);
            if (quote.recurrence == Recurrence::Monthly) {
                VERIFY_NEAR(valueOf(results.cost.cash), 24 * quote.netTotal.majorUnits(), 0.001);
            } else {
                VERIFY_NEAR(valueOf(results.cost.quoted), quote.netTotal.majorUnits(), 0.001);
            }
            // The quoted cables of each reach.
            QVERIFY2(!findingOf(results, "quote.missing.optics"), name);
            QCOMPARE(results.accelerators.number(), 1.0 * matchQuote(quote, m_catalog).accelerators);
            QVERIFY2(withGapsPriced(added.project, m_catalog) == added.project, name);
        }
    }

    void plannedExamplesHaveNoError() {
        for (const auto& [id, accelerators] : {std::pair("nvl72-row", 576.0), {"l40s-serving", 32.0}}) {
            const Project project = must(exampleProject(id));
            const Results results = evaluate(project, project.scenarios.firstKey());
            QCOMPARE(codesOf(results, Severity::Error), QStringList());
            QCOMPARE(results.accelerators.number(), accelerators);
        }
    }
};

RACKRECKON_SUITE(OfferTest)
#include "offertest.moc"
