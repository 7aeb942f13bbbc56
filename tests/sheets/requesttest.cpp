#include "model/report/request.h"

#include "model/core/files.h"
#include "model/decide/examples.h"
#include "model/decide/plannedlayout.h"
#include "model/evaluate/evaluate.h"
#include "model/import/reader.h"
#include "model/import/requested.h"
#include "model/plan/edits.h"
#include "model/report/writers.h"
#include "tests/sheets/workbooks.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

class RequestTest : public QObject {
    Q_OBJECT

    /// A request, as a vendor works on it.
    struct Answered {
        explicit Answered(const QString& example, int scenario = 0)
            : project(must(exampleProject(example))), asked(evaluate(project, project.scenarios.keys()[scenario])),
              book(must(toRequestSheet(requestForQuotation(asked)))), entries(book.sheet("Quotation")) {
            for (int row = 1; row < 200; ++row) {
                if (!entries.contains(at(u'F', row)) || entries[at(u'F', row)].isText) continue;
                const QString words = entries[at(u'C', row)].value;
                const int price = words.startsWith("Rack-scale")   ? 3000000
                                  : words.startsWith("GPU server") ? 250000
                                  : words.startsWith("Cloud")      ? 15000
                                  : words.contains("cable")        ? 100
                                                                   : 9000;
                book.enter(at(u'G', row), QString::number(price));
                if (const int options = rowStarting(entries, u'A', "Options"); options == 0 || row < options)
                    total += price * entries[at(u'F', row)].value.toDouble();
            }
        }

        static QString at(QChar column, int row) { return column + QString::number(row); }
        QString cell(QChar column, const QString& description) const {
            return at(column, rowStarting(entries, u'C', description));
        }
        QuoteReading reading() const { return must(readQuote(book.saved(), "answer.xlsx")); }
        /// Beside the plan, or else on the same site, with no rival to take prices from.
        Results offered() const {
            Project site = emptyProject("Answers");
            site.assumptions = project.assumptions;
            const AddedOffer added = laidOutAsPlanned(
                must(addOffer(asked.scenario().offer ? site : project, reading().quote, Catalog::builtIn())),
                Catalog::builtIn());
            return evaluate(added.project, added.scenario);
        }

        Project project;
        Results asked;
        OpenedBook book;
        OpenedBook::Entries entries;
        double total = 0;
    };

    /// A part of the catalog by its id, and one from a quote by what it is.
    static QString likenessOf(const Part& part, bool byId) {
        QStringList words{nameOf(part.kind).id, part.accelerator().value, QString::number(part.accelerators())};
        for (const PortGroup& ports : part.ports)
            words.append(QStringLiteral("%1x%2").arg(ports.count).arg(ports.rate.value / giga));
        return byId ? part.id.value : words.join(u' ');
    }

    static QStringList gapsOf(const Results& results) {
        QStringList kinds;
        if (const HeldOffer& offer = results.scenario().offer) {
            for (const Gap& gap : gapsWithin(*offer, results.assumptions())) kinds.append(nameOf(gap.kind).id);
        }
        return kinds;
    }

private slots:
    void comesBackAsThePartsThatWereAskedFor_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<int>("scenario");
        for (const Name& example : examples()) {
            for (int index = 0; index < must(exampleProject(example.id)).scenarios.size(); ++index)
                QTest::addRow("%s %d", qPrintable(example.id), index) << example.id << index;
        }
    }

    void comesBackAsThePartsThatWereAskedFor() {
        QFETCH(QString, example);
        QFETCH(int, scenario);
        const Answered answer(example, scenario);
        const QuoteReading reading = answer.reading();
        QVERIFY(reading.questions.isEmpty());
        QCOMPARE(reading.quote.netTotal.majorUnits(), answer.total);
        QCOMPARE(reading.quote.vendor + reading.quote.number + reading.quote.deliveryTerms, QString());

        const Results offered = answer.offered();
        QCOMPARE(offered.accelerators.number(), answer.asked.accelerators.number());
        const bool byId = !answer.asked.scenario().offer;
        PartCounts needed = countParts(answer.asked.scenario().racks);
        needed.insert(answer.asked.cabling.counts);
        for (const Phase& phase : answer.asked.phases) {
            for (const auto& [id, count] : phase.results->cabling.counts.asKeyValueRange())
                needed[id] = std::max(needed[id], count);
        }
        QMap<QString, int> surplus;
        for (const auto& [id, count] : needed.asKeyValueRange())
            surplus[likenessOf(answer.project.parts[id], byId)] -= count;
        for (const LineMatch& match : offered.scenario().offer->matches) {
            for (const Delivery& delivery : match.kind == ItemKind::Instance ? QList<Delivery>() : match.deliveries)
                surplus[likenessOf(offered.project.parts[delivery.part], byId)] += delivery.count;
        }
        QStringList differences;
        for (const auto& [part, count] : surplus.asKeyValueRange()) {
            if (count != 0) differences.append(part + ": " + QString::number(count));
        }
        QCOMPARE(differences.join("; "), QString());

        // What the scenario itself has not placed is only an option in the request.
        const QStringList own = gapsOf(answer.asked);
        for (const Finding& finding : offered.findings) {
            const QString kind = finding.code.section(u'.', 2);
            const bool isOwn = own.contains(kind) && QStringList{"storage", "water", "racks", "pdus"}.contains(kind);
            if (finding.code.startsWith("quote.") && !isOwn) differences.append(finding.message.toString());
        }
        QVERIFY2(differences.isEmpty(), qUtf8Printable(differences.join(u'\n')));
    }

    void everyPartOfTheCatalogIsKnownAgain() {
        const Catalog& catalog = Catalog::builtIn();
        for (const Part& part : catalog.parts()) {
            if (part.kind == PartKind::Accelerator) continue;
            const RequestedPart words = requestedPart(part, catalog.find(part.accelerator()), fullNameOf(part));
            const QString text = words.description + (words.specification.isEmpty() ? "" : "; ") + words.specification;
            const Quote quote{.lines = {{.row = 1,
                                         .role = RowRole::Counted,
                                         .description = text,
                                         .quantity = 3,
                                         .amount = Money{100000000}}}};
            QVERIFY2(matchQuote(quote, catalog).lines.first().deliveries.value(0).part == part.id, qPrintable(text));
        }
    }

    void cablesAndSupportWaitForTheirPhase() {
        Project project = must(exampleProject("superpod-h100"));
        for (Rack& rack : project.scenarios.first().racks) {
            if (rack.name == u"A8") rack.period.first = 7;
        }
        const Report request = requestForQuotation(evaluate(project, project.scenarios.firstKey()));
        const auto notesOn = [&](const char* item) {
            for (const QStringList& row : wordTable(request.tables.first()).rows) {
                if (row[2].contains(item)) return row[4];
            }
            return QString();
        };
        // The rack holds four servers, each with one management link.
        QCOMPARE(notesOn("DGX H100"), "4 not before month 7");
        QCOMPARE(notesOn("Cat 6").section(". ", 0, 0), "4 not before month 7");
        QCOMPARE(notesOn("support for each GPU server"), "4 not before month 7");
    }

    void storageStatesItsCapacityEvenIfEstimated() {
        // 60 disks of 22 TB, of which 8 in 11 hold data.
        VERIFY_CONTAINS(requestedPart(*Catalog::builtIn().find({"object-4u60"}), nullptr, {}).specification,
                        "960 TB usable");
    }

    void holdsNoPriceAndNoRival() {
        const Project project = must(exampleProject("meeting"));
        for (const Scenario& asked : project.scenarios) {
            const Report request = requestForQuotation(evaluate(project, asked.id));
            const QString all =
                toText(request) + toJson(request) + OpenedBook(must(toRequestSheet(request))).wholeText();
            QVERIFY(!toText(request).contains(QRegularExpression("[$€]")));
            QVERIFY(!all.contains(project.name));
            for (const Scenario& rival : project.scenarios) {
                const Quote& quote = rival.offer->quote;
                QVERIFY2(!all.contains(quote.vendor.section(u' ', 0, 0)) && !all.contains(rival.name),
                         qPrintable(rival.name));
                for (const QuoteLine& line : quote.lines) {
                    const QString amount = QString::number(line.amount.value_or(Money()).minorUnits / 100);
                    QVERIFY2(amount.size() < 6 || !QString(all).remove(u',').contains(amount), qPrintable(amount));
                }
            }
        }
    }

    void anEmptyPriceIsUnknown() {
        Answered answer("superpod-h100");
        // 32 servers' support at 9,000, one installation at 9,000, and 4 spine switches at 9,000.
        const int spines = rowStarting(answer.entries, u'C', "InfiniBand switch") + 1;
        VERIFY_CONTAINS(answer.entries[Answered::at(u'D', spines)].value, "compute network, spine");
        for (const QString& cell : {answer.cell(u'G', "Hardware support for each"), answer.cell(u'G', "Installation"),
                                    Answered::at(u'G', spines)})
            answer.book.enter(cell, "");
        const QuoteReading reading = answer.reading();
        QCOMPARE(reading.quote.netTotal.majorUnits(), answer.total - (32 + 1 + 4) * 9000);
        QCOMPARE(std::ranges::count(reading.findings, "quote.unpriced-line", &Finding::code), 1);
        const Results offered = answer.offered();
        QCOMPARE(gapsOf(offered), QStringList({"switches", "installation", "support"}));
        QVERIFY(offered.cost.missing.number() > 0.0 && offered.cost.missing->marks.estimated);

        answer.book.enter(answer.cell(u'G', "Installation"), "0");
        QCOMPARE(gapsOf(answer.offered()), QStringList({"switches", "support"}));
    }

    void theVendorsOwnWordsOutrankTheRequest() {
        Answered answer("superpod-h100");
        answer.book.enter(answer.cell(u'D', "GPU server"), "8x H200 SXM 141 GB, 8U, 11 kW maximum");
        QCOMPARE(std::ranges::count(answer.offered().findings, "quote.match-doubtful", &Finding::code), 1);
        answer.book.enter(answer.cell(u'C', "GPU server"), "GPU server: NVIDIA DGX H200");
        answer.book.enter(answer.cell(u'B', "GPU server"), "DGX H200");
        const Results offered = answer.offered();
        const Part& server = offered.project.parts[offered.scenario().pools.first().part];
        QCOMPARE(server.accelerator().value, "h200-sxm");
        QCOMPARE(server.number(Field::MaxPower), 11000);
    }

    void theCommandReadsTheVendorsFacts() {
        Answered answer("l40s-serving");
        for (const auto& [label, typed] : {std::pair("Vendor", "Invented Systems"),
                                           {"Quote number", "Q-2027-14"},
                                           {"Quote date", "2027-01-11"},
                                           {"Valid until", "2027-02-10"},
                                           {"Lead time", "9"},
                                           {"Delivery terms", "DDP Leeds"}})
            answer.book.enter(Answered::at(u'C', rowStarting(answer.entries, u'B', label)), typed);
        const QTemporaryDir folder;
        must(writeFile(folder.filePath("answer.xlsx"), answer.book.saved()));
        const Run run = runCli({"quote", folder.filePath("answer.xlsx"), "--format", "json"});
        QCOMPARE(run.status, 0);
        const QJsonDocument json = QJsonDocument::fromJson(run.output);
        QCOMPARE(json["figures"]["quote.accelerators"]["value"].toInt(), 32);
        QStringList facts;
        for (int row = 0; row < 7; ++row) facts.append(json["tables"]["facts"][row]["value"].toString());
        QCOMPARE(facts.join(u'|'), "Invented Systems|Q-2027-14|2027-01-11|2027-02-10|9|DDP Leeds|24");
    }

    void anEmptyScenarioIsRefused() {
        const Project project = emptyProject("Nothing");
        VERIFY_CONTAINS(refusal(toRequestSheet(requestForQuotation(evaluate(project, project.scenarios.firstKey())))),
                        "no racks or rentals");
    }
};

RACKRECKON_SUITE(RequestTest)
#include "requesttest.moc"
