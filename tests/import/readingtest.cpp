#include "model/import/sheet.h"
#include "tests/import/samples.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace rr;
using namespace rr::test;

class QuoteReadingTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const QByteArray& source) { return refusal(readQuote(source, "offer")); }
    static QString table(const QString& rows) { return "Description,Qty,Unit price,Amount (USD)\n" + rows; }

private slots:
    void readsNumbersAsTheyArePrinted_data() {
        QTest::addColumn<double>("value");
        QTest::newRow("($31,000.00)") << -31000.0;
        QTest::newRow("1.234.567,89 €") << 1234567.89;
        QTest::newRow("CHF 1’511.54") << 1511.54;
        QTest::newRow("12,34,567.00") << 1234567.0;
        QTest::newRow("1.250,-") << 1250.0;
        QTest::newRow("900.00-") << -900.0;
        QTest::newRow("−US$ 5.50") << -5.5;
        QTest::newRow("$2,170.63/Month") << 2170.63;
        QTest::newRow("1.2E+5") << 120000.0;
        QTest::newRow("$340K") << 340000.0;
        QTest::newRow("1,25 M€") << 1250000.0;
        QTest::newRow("($12.5k)") << -12500.0;
        QTest::newRow("340 kr") << 340.0;
        for (const char* text :
             {"3M", "24K", "H100", "8x", "12/16/2026", "2026-12-14", "1,2,3", "48U", "210-1234", "12E4"})
            QTest::newRow(text) << 0.0;
    }

    void readsNumbersAsTheyArePrinted() {
        QTEST(reading::numeralOf(QTest::currentDataTag()).under(DecimalMark::Unknown).value_or(0), "value");
    }

    void readsSmallTables_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& text, const QString& outcome,
                            const QString& message = {}) { QTest::newRow(name) << text << outcome << message; };
        row("a line left out", table("A,2,10.00,20.00\nB,1,7.00,7.00\nTotal,,,20.00"), "USD 2 27.00 20.00 warning",
            "exactly row 3");
        row("a wrong product", table("A,2,10.00,200.00\nB,1,7.00,7.00\nTotal,,,27.00"), "USD 2 207.00 27.00 warning",
            "off its quantity");
        row("one cent", table("A,2,10.00,20.00\nB,1,7.00,7.00\nTotal,,,27.01"), "USD 2 27.00 27.01 warning",
            "Rounding");
        row("still to be priced", table("A,2,10.00,20.00\nOptics,8,TBD,TBD"), "USD 1 20.00 - warning", "incomplete");
        row("sections", table("A,2,10.00,20.00\nSubtotal,,,20.00\nB,1,7.00,7.00\nSubtotal,,,7.00\nTotal,,,27.00"),
            "USD 2 27.00 27.00 ok");
        row("sections called total",
            table("A,2,10.00,20.00\nTotal,,,20.00\nB,1,7.00,7.00\nTotal,,,7.00\nGrand total,,,27.00"),
            "USD 2 27.00 27.00 ok");
        row("sections without a total", table("A,2,10.00,20.00\nSubtotal,,,20.00\nB,1,7.00,7.00\nSubtotal,,,7.00"),
            "USD 2 27.00 - ok");
        row("sums above their lines",
            table("Compute,,,27.00\nA,2,10.00,20.00\nB,1,7.00,7.00\nNetwork,,,5.00\nC,1,5.00,5.00\nTotal,,,32.00"),
            "USD 3 32.00 32.00 ok");
        row("two totals", table("A,2,10.00,20.00\nTotal,,,20.00\nB,1,7.00,7.00\nTotal,,,7.00"), "refuse", "--row");
        row("extras after the total", table("A,2,10.00,20.00\nTotal,,,20.00\nB,1,7.00,7.00"), "USD 1 20.00 20.00 ok",
            "optional");
        row("tax as a line", table("A,2,10.00,20.00\nSales tax,1,2.00,2.00\nTotal,,,22.00"), "USD 1 20.00 20.00 ok");
        row("prices with tax", table("A,2,12.00,24.00\nTotal incl. VAT,,,24.00"), "USD 1 24.00 24.00 warning",
            "include tax");
        row("a total in one cell", table("A,2,10.00,20.00\nTotal: $20.00"), "USD 1 20.00 20.00 ok");
        row("a spilled comma", table("A,2,1,000.00,2,000.00"), "refuse", "more cells");
        row("a monthly line", "Item,Qty,Amount (USD),Billing\nServer,2,9000.00,One-time\nSupport,2,50.00,Monthly",
            "USD 2 9000.00 - ok", "$50.00 is paid every month");
        row("a month and a term", "Item,Qty,Monthly price,Months,Total USD\nNode,2,100.00,12,2400.00\nTotal,,,,2400.00",
            "USD 1 200.00 200.00 ok", "whole term");
        row("a term that is off", "Item,Qty,Monthly price,Months,Total USD\nNode,2,100.00,12,2400.00\nTotal,,,,3600.00",
            "USD 1 200.00 300.00 warning", "total-mismatch");
        row("a larger total", table("A,2,10.00,20.00\nSubtotal,,,20.00\nGrand total,,,160.00"),
            "USD 1 20.00 160.00 warning", "8 times");
        row("a larger total after tax", table("A,2,10.00,20.00\nSubtotal,,,20.00\nVAT,,,10.00\nTotal,,,60.00"),
            "USD 1 20.00 50.00 warning", "total-mismatch");
        row("a count in the total", table("A,2,10.00,20.00\nTotal per pod,,,20.00\nTotal for 3 pods,,,60.00"),
            "USD 1 60.00 60.00 ok", "multiplied by 3");
        row("racks and a shared line",
            table("A,2,10.00,20.00\nSubtotal per rack,,,20.00\nRacks,3,20.00,60.00\nB,1,7.00,7.00\nTotal,,,67.00"),
            "USD 2 67.00 67.00 ok");
        row("counts above their sections",
            table(
                "Compute,4,,\nA,2,10.00,20.00\nSubtotal,,,20.00\nNetwork,2,,\nB,1,5.00,5.00\nSubtotal,,,5.00\nTotal,,,90.00"),
            "USD 2 90.00 90.00 ok");
        row("a year after the month",
            "Item,Qty,Unit price,Monthly\nNode,2,$20.00,$40\nMonthly total,,,$40\nTotal,,,$480",
            "USD 1 40.00 40.00 ok");
        row("a letter after the currency", "Prices in USD, T&C apply\n" + table("A,2,1.5,3.0"), "USD 1 3.00 - ok");
        row("racks without a total", table("A,2,10.00,20.00\nSubtotal per rack,,,20.00\nNumber of racks,3,,"),
            "USD 1 60.00 - warning", "multiplied by 3");
        row("a count that the total denies", table("A,2,10.00,20.00\nNumber of racks,3,,\nTotal,,,20.00"),
            "USD 1 20.00 20.00 ok");
        row("thousands in a remark", "All amounts in thousands of USD\n" + table("A,2,1.5,3.0"), "USD 1 3000.00 - ok");
        row("millions in one heading", "Item,Qty,Unit price ($M),Total\nA,2,1.5,3.0", "USD 1 3000000.00 - ok");
        row("only the amount in thousands", "Item,Qty,Unit price ($),Total ($K)\nA,2,1500,3.0", "USD 1 3000.00 - ok");
        row("thousands of other things", "Used in thousands of labs, insured for 5 M$\n" + table("A,2,1.5,3.0"),
            "USD 1 3.00 - ok");
        row("tax within the total", table("A,2,12.00,24.00\nTotal,,,24.00\nof which VAT,,,4.00"),
            "USD 1 20.00 20.00 ok", "taken out");
        row("an unstated tax within", "Item,Qty,Unit price inc VAT\nA,2,£12.00", "GBP 1 24.00 - warning",
            "includes tax");
        row("an hour in the price", "Item,Qty,Unit price\nH100 node,2,$10.00/hr", "USD 1 14600.00 - warning");
        row("labour by the hour", "Item,Qty,Unit price,Unit\nServer installation,40,$200.00,per hour",
            "USD 1 8000.00 - ok");
        row("hours or machines", "Item,Qty,Unit,Unit price,Amount\nH100,64,GPU-hour,$2.00,$128.00", "refuse",
            "--period");
        row("what the rate is for", "Item,GPUs,Rate per GPU-hour\nH100,16,$2.00", "USD 1 23360.00 - warning");
        row("GPUs of one machine", "Instance,GPUs,Price per hour\nNode,8,$10.00", "USD 1 7300.00 - warning");
        row("a rate and a term", "Item,Qty,Rate,Term,Total USD\nNode,2,100.00,12,2400.00", "USD 1 200.00 - ok");
        row("a yearly licence", table("A,2,10.00,20.00\nAnnual subscription,3,1.00,3.00"), "USD 2 23.00 - ok");
        row("a savings plan", "Service,Monthly cost (USD)\nSavings plan,500.00\nStorage lease,10.00",
            "USD 2 510.00 - ok");
        row("tax in each amount", "Item,Qty,Unit price,Tax,Total\nA,2,$100.00,$16.00,$216.00\nSubtotal,,,,$200.00",
            "USD 1 200.00 200.00 ok");
        row("by the hour", "Instance,Qty,Price per hour (USD)\nNode,2,10.00", "USD 1 14600.00 - warning", "730 hours");
        row("no headings", "Server;2;10,50 €;21,00 €\nSwitch;3;4,00 €;12,00 €", "EUR 2 33.00 - ok");
        row("unknown headings",
            "Towar;Ilość;Cena;Wartość\nSerwer;2;10,50 zł;21,00 zł\nKabel;3;4,00 zł;12,00 zł\nRazem;;;33,00 zł",
            "PLN 2 33.00 33.00 ok");
        row("price of one or all", "Item,Qty,Price (USD)\nServer,2,10.00", "refuse", "--column");
        row("no currency", "Item,Qty,Unit price\nServer,2,10.00", "refuse", "--currency");
        row("which crowns", "Item;Qty;Unit price\nServer;2;10,00 kr", "refuse", "SEK, NOK");
        row("two currencies", "Item,Qty,Unit price\nServer,2,$10.00\nRack,1,€5.00", "refuse", "EUR, USD");
        row("which mark", "Item;Qty;Unit price (USD)\nServer;2;168.000", "refuse", "--decimal");
    }

    void readsSmallTables() {
        QFETCH(QString, text);
        QFETCH(QString, outcome);
        QFETCH(QString, message);
        const QuoteReading reading = readText(text);
        QVERIFY2(outcomeOf(reading) == outcome, qUtf8Printable(outcomeOf(reading) + u'\n' + messagesOf(reading)));
        VERIFY_CONTAINS(messagesOf(reading), message);
    }

    void quantitiesAndPeriodsAreThoseOfTheWholeOffer() {
        const auto firstLine = [](const QString& file) {
            const Quote quote = readSample("further/" + file).quote;
            const QuoteLine line = *std::ranges::find(quote.lines, RowRole::Counted, &QuoteLine::role);
            return QString::number(line.quantity.value_or(0)) + u' ' + nameOf(line.recurrence).id;
        };
        QCOMPARE(firstLine("ashgrendle_per_rack.csv"), "32 once");
        QCOMPARE(firstLine("bexmarrow_monthly_footnote.csv"), "303680 monthly");
        QCOMPARE(firstLine("cindervault_hourly_unit.csv"), "64 monthly");
        QCOMPARE(firstLine("dravenmoor_gpu_hours.csv"), "128 monthly");
        QCOMPARE(firstLine("fallowmere_three_quantities.csv"), "32 monthly");
        // 128 × 2 × 730 × 12.
        const Quote both =
            readText("Item,Nodes,GPUs,Rate per GPU-hour,Months,Total\nH100,16,128,$2.00,12,$2242560").quote;
        QCOMPARE(both.lines.last().quantity, 128.0);
        QCOMPARE(readText(table("A,2,10.00,20.00\nSupport fees are monthly.")).quote.recurrence, Recurrence::Once);
    }

    void aSectionIsNoVendor() {
        for (const QString title : {"Option A: H200", "Compute"})
            QCOMPARE(readText(table(title + ",,,\nA,2,10.00,20.00")).quote.vendor, "");
    }

    void answersSettleAnAmbiguousFile() {
        const QString file = "tindervale_budgetary.csv";
        for (const char* flag : {"--decimal", "--column NUMBER", "--column 2=quantity", "--currency"})
            VERIFY_CONTAINS(messagesOf(readSample(file)), flag);
        // 2 × 168,000 + 27,500 + 2 × 1.15 + 3 × 12,500.
        const QuoteReading answered = readSample(file, {{"decimal", "comma"},
                                                        {"currency", "eur"},
                                                        {"column.2", "quantity"},
                                                        {"column.3", "unit-price"},
                                                        {"column.4", "ignored"}});
        QCOMPARE(outcomeOf(answered), "EUR 4 401002.30 - ok");
        VERIFY_CONTAINS(refusal(withEntries({}, {{"row.3", "free"}})), "counted, included");
    }

    void doubtsAboutASmallerTableAreAskedToo_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("flag");
        QTest::addColumn<QStringList>("totals");
        // The main table comes to 30. Then 4 × 5 + 2 × 3 = 26, or 5 + 3 = 8.
        QTest::newRow("of one or of all") << "Service,Qty,Price\nInstallation,4,5.00\nTraining,2,3.00"
                                          << "--column 6:3=unit-price|amount" << QStringList{"56.00", "38.00"};
        QTest::newRow("counts or numbers") << "No.,Description,Unit price\n4,Installation,5.00\n2,Training,3.00"
                                           << "--column 6:1=quantity|ignored" << QStringList{"56.00", "38.00"};
        QTest::newRow("the same count twice") << "No.,Description,Unit price\n8,Installation,5.00\n8,Training,3.00"
                                              << "--column 6:1=quantity|ignored" << QStringList{"94.00", "38.00"};
        QTest::newRow("counts that rise") << "No.,Description,Unit price\n2,Installation,5.00\n4,Training,3.00"
                                          << "--column 6:1=quantity|ignored" << QStringList{"52.00", "38.00"};
        QTest::newRow("days") << "Service,Days,Price\nInstallation,4,5.00\nTraining,2,3.00"
                              << "--column 6:3=unit-price|amount" << QStringList{"56.00", "38.00"};
    }

    void doubtsAboutASmallerTableAreAskedToo() {
        QFETCH(QString, rows);
        QFETCH(QStringList, totals);
        const QString text = table("A,2,10.00,20.00\nB,1,7.00,7.00\nC,3,1.00,3.00\n\n" + rows);
        const QuoteReading asked = readText(text);
        QCOMPARE(asked.questions.size(), 1);
        QTEST(asked.questions.first().flag, "flag");
        VERIFY_CONTAINS(messagesOf(asked), "the table with “Installation” in row 7");
        QCOMPARE(asked.table.rows.last().headings.join(u','), rows.section(u'\n', 0, 0));
        QCOMPARE(asked.table.rows[1].headings, QStringList());
        QStringList outcomes;
        for (const ReadingAnswer& answer : asked.questions.first().answers) {
            const QuoteReading answered = readText(text, answer.entries);
            QVERIFY(answered.questions.isEmpty());
            QCOMPARE(entriesOf(answered.quote.choices), answer.entries);
            outcomes.append(answered.quote.netTotal.toDecimal());
        }
        QCOMPARE(outcomes, totals);
    }

    void aSmallerTableIsNotAskedAboutWhereThatChangesNothing() {
        const QString main = "A,2,10.00,20.00\nB,1,7.00,7.00\nC,3,1.00,3.00\nD,1,2.00,2.00\n\nService,Qty,Price\n";
        const QString services = "Installation,4,5.00\nTraining,2,3.00\n";
        QCOMPARE(outcomeOf(readText(table(main + services + "Total,,58.00"))), "USD 6 58.00 58.00 ok");
        QCOMPARE(outcomeOf(readText(table(main + services + "Total,,40.00"))), "USD 6 40.00 40.00 ok");
        QCOMPARE(outcomeOf(readText(table(main + "Optional: training,2,3.00"))), "USD 4 32.00 - ok");
    }

    void totalsSettleTheDoubtsAboutSmallerTables() {
        const auto netTotal = [](const QString& rest) {
            const QuoteReading reading =
                readText(table("A,2,10.00,20.00\nB,1,7.00,7.00\nC,3,1.00,3.00\nD,1,2.00,2.00\n" + rest));
            return reading.questions.isEmpty() ? reading.quote.netTotal.toDecimal() : messagesOf(reading);
        };
        // The main table comes to 32, and the services to 26 or 8.
        const QString services = "\nService,Qty,Price\nInstallation,4,5.00\nTraining,2,3.00\n";
        QCOMPARE(netTotal("Total hardware,,,32.00\n" + services + "Total services,,26.00"), "58.00");
        QCOMPARE(netTotal("Total hardware,,,32.00\n" + services + "Total services,,8.00"), "40.00");
        QCOMPARE(netTotal(services + "\nProduct,Qty,Price\nScheduler,5,9.00\nGrand total,,49.00"), "49.00");
        const QString spares = "\nNo.,Description,Unit price\n%1,Fan,5.00\n%2,Drive,3.00\n";
        QCOMPARE(netTotal(spares.arg(4).arg(2) + "Grand total,,58.00"), "58.00");
        for (const auto& [first, second] : {std::pair{1, 2}, {5, 6}, {10, 20}, {1, 3}})
            QCOMPARE(netTotal(spares.arg(first).arg(second)), "40.00");
        QCOMPARE(netTotal("\nService,Days,Day rate\nInstallation,4,5.00\nTraining,2,3.00"), "58.00");
    }

    void aDoubtFurtherDownTheMainTableIsAsked() {
        const QString headings = "Description,Qty,Price (USD)\n";
        const QString text = headings +
                             "A,1,10.00\nB,1,7.00\nC,1,1.00\nService,Qty,Unit price,Amount\nD,1,2.00,2.00\n" +
                             headings + "E,4,5.00";
        QCOMPARE(outcomeOf(readText(text)), "refuse");
        QCOMPARE(outcomeOf(readText(text, {{"column.3", "unit-price"}})), "USD 5 40.00 - ok");
    }

    void aRevisionKeepsAnAnswerOnlyForTheSameTable() {
        const QString headings = "Description,Qty,Price (USD)\n";
        const Quote first = readText(headings + "Support,2,10.00\nTraining,3,4.00", {{"column.3", "amount"}}).quote;
        const auto revised = [&](const QString& rows) {
            return outcomeOf(must(readRevision((headings + rows).toUtf8(), "next.csv", first)));
        };
        QCOMPARE(revised("Support,2,9.00\nInstallation,3,4.00"), "USD 2 13.00 - ok");
        QCOMPARE(revised("Server,2,9.00\nSwitch,3,4.00"), "refuse");
    }

    void answersAboutColumnsBelongToOneSheet() {
        const ChoiceEntries chosen{{"sheet", "A"}, {"column.3", "amount"}, {"row.2", "ignored"}, {"currency", "EUR"}};
        QCOMPARE(amended(chosen, {{"sheet", "A"}}), chosen);
        QCOMPARE(amended(chosen, {{"sheet", "B"}}), (ChoiceEntries{{"sheet", "B"}, {"currency", "EUR"}}));
    }

    void aSummarySheetIsNeverCountedWithItsDetails() {
        // Hardware takes rows 1 to 3. 540,000 + 10,000 + 4,000.
        for (const char* sheet : {"auto", "*"}) {
            QCOMPARE(outcomeOf(readSample("further/yarrowfen_summary_and_doubt.xlsx",
                                          {{"sheet", sheet}, {"column.4:3", "amount"}})),
                     "USD 4 554000.00 554000.00 ok");
        }
    }

    void anAnswerReachesALaterSheet() {
        const QString file = "further/wrenhallow_doubt_on_second_sheet.xlsx";
        // The first sheet has three rows, and comes to 540,000.
        VERIFY_CONTAINS(messagesOf(readSample(file, {{"sheet", "*"}})), "--column 4:3=unit-price|amount");
        // 2 × 10,000 + 3 × 4,000, or 10,000 + 4,000.
        const QuoteReading ofOne = readSample(file, {{"sheet", "*"}, {"column.4:3", "unit-price"}});
        QCOMPARE(outcomeOf(ofOne), "USD 4 572000.00 - ok");
        QCOMPARE(outcomeOf(readSample(file, {{"sheet", "*"}, {"column.4:3", "amount"}})), "USD 4 554000.00 - ok");
        QCOMPARE(ofOne.quote.lines.last().row, 6);
        QCOMPARE(ofOne.table.rows.last().row, 6);
        QCOMPARE(ofOne.table.rows.last().rowInSheet, 3);
    }

    void theBuyersRolesOutrankTheReaderAndOutliveARevision() {
        const QuoteReading first = readText(table("A,2,10.00,20.00\nB,1,7.00,7.00\nOptional: C,1,5.00,5.00"),
                                            {{"row.3", "optional"}, {"row.4", "counted"}});
        QCOMPARE(first.quote.netTotal.toDecimal(), "25.00");
        const QuoteReading next =
            must(readRevision(table("New,1,1.00,1.00\nA,2,9.00,18.00\nB,1,7.00,7.00\nOptional: C,1,4.00,4.00").toUtf8(),
                              "next.csv", first.quote));
        QCOMPARE(next.quote.netTotal.toDecimal(), "23.00");
    }

    void aTotalThatIsOffIsNeverCalledRight() {
        QRandomGenerator random(11);
        const auto money = [](qint64 cents) { return Money{cents}.toDecimal(); };
        for (int round = 0; round < 150; ++round) {
            QString rows;
            qint64 sum = 0;
            const int lines = random.bounded(1, 12);
            for (int line = 0; line < lines; ++line) {
                const qint64 quantity = random.bounded(1, 40);
                const qint64 price = random.bounded(1, 30000000);
                rows += QStringLiteral("Part %1,%2,%3,%4\n")
                            .arg(line)
                            .arg(quantity)
                            .arg(money(price), money(quantity * price));
                sum += quantity * price;
            }
            const qint64 printed = sum + (round % 2 == 0 ? 0 : random.bounded(1, 100000));
            QCOMPARE(outcomeOf(readText(table(rows + "Total,,," + money(printed)))),
                     QStringLiteral("USD %1 %2 %3 %4")
                         .arg(lines)
                         .arg(money(sum), money(printed), printed == sum ? "ok" : "warning"));
        }
    }

    void refusalsSayWhatToDo() {
        const QByteArray workbook = sampleBytes("quorvane_h200_infiniband.xlsx");
        const QByteArray oldOffice = QByteArray("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1") + QByteArray(600, '\0');
        VERIFY_CONTAINS(refusalOf(workbook.left(6000)), "Download it again");
        VERIFY_CONTAINS(refusalOf(sampleBytes("thessomar_b200_quotation.pdf").left(20000)), "Download it again");
        VERIFY_CONTAINS(refusalOf(sampleBytes("further/locked.pdf")), "password");
        VERIFY_CONTAINS(refusalOf(sampleBytes("further/scanned.pdf")), "it is a scan");
        VERIFY_CONTAINS(refusalOf(oldOffice), "save it as XLSX");
        VERIFY_CONTAINS(
            refusalOf(oldOffice + QByteArray(QStringEncoder(QStringEncoder::Utf16LE).encode(u"EncryptedPackage"))),
            "remove the password");
        VERIFY_CONTAINS(refusalOf(QByteArray(largestQuoteFile + 1, 'a')), "larger than 32 MiB");
        VERIFY_CONTAINS(refusalOf(table(QString("A,1,2,2\n").repeated(2 * mostQuoteRows + 1)).toUtf8()), "rows");
        VERIFY_CONTAINS(refusalOf(table("\"A,1,2,2\n").toUtf8()), "never closed");
        VERIFY_CONTAINS(refusalOf("\n\n"), "empty");

        // The directory at the end of the archive says how large each file unpacks.
        QByteArray inflated = workbook;
        const qsizetype entry = inflated.lastIndexOf("PK\x01\x02", inflated.lastIndexOf("xl/worksheets/sheet2.xml"));
        inflated[entry + 27] = 0x20;
        VERIFY_CONTAINS(refusalOf(inflated), "unpacks to more than 128 MiB");
    }

    void damagedFilesNeverCrash() {
        QRandomGenerator random(3);
        for (const char* name : {"quorvane_h200_infiniband.xlsx", "tarnwick_l40s_configured.pdf",
                                 "brindlemesa_mi300x_roce.csv", "further/wexcombe_pasted.txt"}) {
            for (int round = 0; round < 25; ++round) {
                QByteArray bytes = sampleBytes(name);
                for (int each = 0; each < 6; ++each)
                    bytes[random.bounded(bytes.size())] = ",\n\"9-. "[random.bounded(7)];
                const Result<QuoteReading> reading = readQuote(bytes, name);
                QVERIFY(reading ? reading->quote.netTotal == countedTotal(reading->quote, reading->quote.recurrence)
                                : !refusal(reading).isEmpty());
            }
        }
    }

    void aLongFileReportsProgressAndCanBeCancelled() {
        const QByteArray source = table(QString("Cable,2,1.50,3.00\n").repeated(3000)).toUtf8();
        QList<double> shares;
        const auto record = [&](double share) {
            shares.append(share);
            return true;
        };
        QCOMPARE(must(readQuote(source, "long.csv", {}, record)).quote.netTotal.toDecimal(), "9000.00");
        QVERIFY(shares.size() > 6 && std::ranges::is_sorted(shares) && shares.last() == 1);
        for (const double stop : {0.1, 0.6})
            VERIFY_CONTAINS(refusal(readQuote(source, "long.csv", {}, [stop](double share) { return share < stop; })),
                            "cancelled");
    }
};

RACKRECKON_SUITE(QuoteReadingTest)
#include "readingtest.moc"
