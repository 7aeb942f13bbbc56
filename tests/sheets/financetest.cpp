#include "model/report/finance.h"

#include "model/decide/examples.h"
#include "model/plan/edits.h"
#include "model/report/writers.h"
#include "tests/sheets/workbooks.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <random>

using namespace rr;
using namespace rr::test;

class FinanceTest : public QObject {
    Q_OBJECT

    static void addLine(Project& project, CostLine line) {
        line.id = project.newId<LineId>();
        project.scenarios.first().lines.insert(line.id, line);
    }

    /// The first scenario's cell in a row of the summary.
    static OpenedBook::Entry summed(const OpenedBook& book, const QString& label, QChar column = u'B') {
        const OpenedBook::Entries summary = book.sheet("Summary");
        return summary.value(column + QString::number(rowStarting(summary, u'A', label)));
    }

private slots:
    void formulasRunFromEachPriceToTheTco() {
        Project project = emptyProject("Paper");
        for (const char* key : {"staff_cost", "support_share", "spares_share", "installation_share", "freight_share"})
            project.assumptions[key] = 0.0;
        addLine(project, {.description = "Servers", .quantity = 3, .unitPrice = {100050}});
        addLine(project,
                {.description = "Trade-in", .quantity = 1, .unitPrice = {-20150}, .purpose = Purpose::Discount});
        addLine(project, {.description = "Line",
                          .quantity = 1,
                          .unitPrice = {1000},
                          .recurrence = Recurrence::Monthly,
                          .purpose = Purpose::Other});
        const OpenedBook book(must(toXlsx(reportOf(evaluate(project, project.scenarios.firstKey())))));
        QCOMPARE(book.sheetNames().mid(0, 3), QStringList({"Summary", "Bill of materials", "Cash flow"}));
        const OpenedBook::Entries bill = book.sheet("Bill of materials");
        QCOMPARE(bill["F2"].formula + " = " + bill["F2"].value, "ROUND(C2*D2,2) = 3001.5");
        QVERIFY(bill["F3"].value == u"-201.5" && !bill["F3"].isText);
        VERIFY_CONTAINS(book.sheet("Cash flow")["B2"].formula, "SUMIF('Bill of materials'!");
        // 3 × 1,000.50 − 201.50 = 2,800; 24 × 10 = 240; half of the hardware is left after 24 of 48 months.
        for (const auto& [label, value] : {std::pair("Capital cost", 2800),
                                           {"Operating costs", 240},
                                           {"Cash", 3040},
                                           {"Hardware value left", 1400},
                                           {"TCO", 1640}}) {
            QCOMPARE(summed(book, label).value.toDouble(), value);
            QVERIFY2(!summed(book, label).formula.isEmpty(), label);
        }
    }

    void everyScenarioIsThereWithItsOwnFigures() {
        const Ranking ranking = compare(must(exampleProject("meeting")));
        const Report report = financeReportOf(ranking);
        const OpenedBook book(must(toXlsx(report)));
        const QJsonDocument json = QJsonDocument::fromJson(toJson(report));
        const QString csv = toCsv(report);
        for (char16_t column = u'B'; const Contender& entry : ranking.entries) {
            for (const Table& table : reportOf(*entry.results).tables) {
                const QJsonArray rows = json["tables"][table.key].toArray();
                QCOMPARE(
                    std::ranges::count_if(rows, [&](const QJsonValue& row) { return row["scenario"] == entry.name(); }),
                    table.rows.size());
                QVERIFY(table.rows.isEmpty() || csv.contains(u'\n' + table.key + u','));
            }
            QCOMPARE(summed(book, "Amounts in", column).value, entry.name());
            for (const auto& [label, figure] : {std::pair("Cash", entry.cost().cash),
                                                {"Operating costs", entry.cost().operating},
                                                {"TCO", entry.cost().tco}}) {
                QCOMPARE(summed(book, label, column).value.toDouble(), figure.number());
                QVERIFY2(!summed(book, label, column).formula.isEmpty(), label);
            }
            ++column;
        }
    }

    void totalsStayLiveWhateverTheLines() {
        for (unsigned seed = 1; seed <= 12; ++seed) {
            std::mt19937 random(seed);
            const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
            Project project = emptyProject("Random");
            project.assumptions = {
                {"deferred_share", below(3) / 4.0}, {"horizon_months", 6.0 + below(50)}, {"tax_share", 0.07}};
            for (int line = 0; line < 8; ++line) {
                addLine(project, {.description = "Line",
                                  .quantity = (1 + below(40)) / 4.0,
                                  .unitPrice = {below(10000000) - 1000000},
                                  .recurrence = static_cast<Recurrence>(below(3)),
                                  .period = {1 + below(5)},
                                  .purpose = static_cast<Purpose>(below(12))});
            }
            const Results results = evaluate(project, project.scenarios.firstKey());
            const OpenedBook book(must(toXlsx(reportOf(results))));
            for (const auto& [label, figure] : {std::pair("Capital cost", results.cost.capital),
                                                {"Operating costs", results.cost.operating},
                                                {"TCO", results.cost.tco}}) {
                QCOMPARE(summed(book, label).value.toDouble(), figure.number());
                QVERIFY2(figure.number() == 0.0 || !summed(book, label).formula.isEmpty(),
                         qPrintable(label + QString::number(seed)));
            }
        }
    }

    void aPhasedPlansMonthIsTheSumOfItsCategories() {
        const Project project = must(exampleProject("size-serving"));
        const OpenedBook book(must(toXlsx(reportOf(evaluate(project, project.scenarios.firstKey())))));
        const OpenedBook::Entries cashFlow = book.sheet("Cash flow");
        for (const QString row : {"2", "15"}) { // Months 0 and 13, in which hardware is bought.
            double sum = 0;
            char16_t column = u'B';
            for (; column < u'Z' && !cashFlow[QChar(column) + row].formula.startsWith("SUM(B"); ++column)
                sum += cashFlow[QChar(column) + row].value.toDouble();
            QVERIFY(sum > 1e6);
            VERIFY_NEAR(cashFlow[QChar(column) + row].value.toDouble(), sum, 0.005);
        }
    }

    void unknownIsNeverZero() {
        Project project = must(exampleProject("superpod-h100"));
        project.parts[{"dgx-h100"}].specs.remove(Field::Price);
        const OpenedBook book(must(toXlsx(financeReportOf(compare(project)))));
        const OpenedBook::Entries bill = book.sheet("Bill of materials");
        const QString row = QString::number(rowStarting(bill, u'A', "DGX H100"));
        QCOMPARE(bill["D" + row].value + bill["F" + row].value, "unknownunknown");
        VERIFY_CONTAINS(summed(book, "Lacks a value").value, "DGX H100");
        VERIFY_CONTAINS(book.wholeText(), "≥ ");

        project = must(exampleProject("l40s-serving"));
        project.currency = *Currency::fromCode(u"EUR");
        QCOMPARE(summed(OpenedBook(must(toXlsx(financeReportOf(compare(project))))), "Compute").value, "unknown");
    }

    void namesStayText() {
        const QStringList names{"=1+1",
                                "<b>",
                                "a\"b,c",
                                "two\nlines",
                                "it's [a/b]: *?",
                                "<r>x</r>",
                                QString(40, u'n') + "1",
                                QString(40, u'n') + "2"};
        Project project = emptyProject("=2+2");
        addLine(project, {.description = "@SUM(A1)", .quantity = 1, .unitPrice = {-500}, .purpose = Purpose::Other});
        for (const QString& name : names) {
            Scenario scenario = project.scenarios.first();
            std::tie(scenario.id, scenario.name) = std::pair(project.newId<ScenarioId>(), name);
            project.scenarios.insert(scenario.id, scenario);
        }
        const Report report = financeReportOf(compare(project));
        const OpenedBook book(must(toXlsx(report)));
        QStringList sheets = book.sheetNames();
        QCOMPARE(sheets.removeDuplicates(), 0);
        QCOMPARE(sheets.filter(" cash flow").size(), names.size() + 1);
        for (const QString& sheet : std::as_const(sheets))
            QVERIFY2(sheet.size() <= 31 && !sheet.contains(QRegularExpression(R"([][\\/:*?'\n])")), qPrintable(sheet));
        QStringList texts;
        for (const OpenedBook::Entry& entry : book.sheet("Summary")) {
            if (entry.isText && entry.formula.isEmpty()) texts.append(entry.value);
        }
        for (const QString& name : names + QStringList{"=2+2"}) QVERIFY2(texts.contains(name), qPrintable(name));
        const QString csv = toCsv(report);
        for (const char* field : {",'=1+1,", R"(,"a""b,c",)", ",\"two\nlines\",", ",'@SUM(A1),", ",-5.00,"})
            VERIFY_CONTAINS(csv, field);
        QVERIFY(!csv.contains(",=") && !csv.contains(",@"));
    }

    void aTablePastesAsNumbers() {
        const Table table{.columns = {{"key"}, {"name", Text::plain("=Name")}, {"amount", Text::plain("Amount")}},
                          .rows = {{QString("a"), QString("=1+1"), Amount(Money{-123456})},
                                   {QString("b"), QString("a\"b\tc\nd"), Cell(Amount(), {false, {"DGX"}})}},
                          .totals = {QString(), QString("Total"), Cell(Money{-123456}, {false, {"DGX"}})}};
        QCOMPARE(
            tableToPaste(table, QLocale(QLocale::German)),
            "'=Name\tAmount (USD)\tLacks a value for\n'=1+1\t-1234,56\t\n\"a\"\"b\tc\nd\"\tunknown\tDGX\nTotal\t-1234,56\tDGX\n");
        QCOMPARE(tableToCsv(table).mid(3),
                 "'=Name,Amount (USD),Lacks a value for\r\n'=1+1,-1234.56,\r\n\"a\"\"b\tc\nd\",unknown,DGX\r\n");
    }
};

RACKRECKON_SUITE(FinanceTest)
#include "financetest.moc"
