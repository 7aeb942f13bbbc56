#include "model/core/derivation.h"
#include "model/core/files.h"
#include "tests/support/audit.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

// moc cannot read raw strings, so a quotation mark is written \x22.
constexpr char includePattern[] = "#include \\x22(\\w+/\\w+)/";
constexpr char pluralPattern[] = "tr\\(\\s*\\x22([^\\x22]*%L?n[^\\x22]*)\\x22";

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    void wordsAmounts() {
        QCOMPARE(formatAmount(Watts{40800}), "40.8 kW");
        QCOMPARE(formatAmount(Watts{999960}), "1 MW");
        QCOMPARE(formatAmount(Watts{0}), "0 W");
        QCOMPARE(formatAmount(Bytes{81559 * mebi}), "79.6 GiB");
        QCOMPARE(formatAmount(Money{802134410}), "$8.02 M");
        QCOMPARE(formatAmount(Money{-802134410}, Precision::Exact), "−$8,021,344.10");
        QCOMPARE(formatAmount({0.0862, Measure::MoneyPerKilowattHour}), "$0.0862 a kWh");
        QCOMPARE(formatChange(Money{18600000}), "+$186 k");
        QCOMPARE(formatAmount(Watts{40800}, Precision::Short, QLocale(QLocale::German)), "40,8 kW");
        QCOMPARE(formatAmount({Unknown(), Measure::Watts}), "—");
        QCOMPARE(formatForMachines({0.1 + 0.2}), "0.3");
        QCOMPARE(formatForMachines({4e15}), "4000000000000000");
    }

    void readsMoneyExactly() {
        QCOMPARE(must(Money::parse(u"1234567890.29", {})).minorUnits, 123456789029);
        QCOMPARE(must(Money::parse(u"-0.5", {})).toDecimal(), "-0.50");
        VERIFY_CONTAINS(refusal(Money::parse(u"1.005", {})), "decimals");
        QVERIFY(!Money::parse(u"1,5", {}));
    }

    void leavesUsersTextAlone() { QCOMPARE(Text::tr("%1 of %2").arg(QString("%2")).arg(7).toString(), "%2 of 7"); }

    void unknownIsNeverZero() {
        const Figure missing =
            Figure::missing(Text::plain("Watts"), Measure::Watts, "Mystery box", {Source::Kind::Plan});
        QVERIFY(!(missing * 2).isKnown());
        const Figure sum = total({Figure(5), missing}, Text::plain("Sum"), Measure::Watts);
        QCOMPARE(formatFigure(sum), "≥ 5 W");
        QCOMPARE(sum->marks.blame, QStringList{"Mystery box"});
        QVERIFY(!total({missing}, {}, Measure::Watts).isKnown());
        // At least 5 is certainly over 4, but not certainly within 6.
        QCOMPARE(atMost(sum, 4).truth(), false);
        QVERIFY(!atMost(sum, 6).isKnown());
    }

    void writesFormulas() {
        const Figure node = Figure::counted(Text::plain("Node"), 10200, Measure::Watts);
        QCOMPARE(formulaOf((4 * node).named(Text::plain("Rack"), Measure::Watts)), "4 × 10.2 kW");
        QCOMPARE(formulaOf(node / (Figure(2) * 3) - (Figure(1) + 2)), "10.2 kW ÷ (2 × 3) − (1 + 2)");
    }

    void theAuditCatchesFaults() {
        Step wrong = (Figure(2) * 3).step();
        wrong.amount.value = 7.0;
        VERIFY_CONTAINS(auditDerivation(Figure(wrong)), "does not follow");
        VERIFY_CONTAINS(auditDerivation(Figure::leaf({}, {1.0}, {})), "no source");
    }

    void readsJsonAsEditorsSaveIt() {
        QCOMPARE(must(parseJsonObject("\xEF\xBB\xBF{\"a\": 1}", "f"))["a"].toInt(), 1);
        QCOMPARE(must(parseJsonObject(QByteArray("\xFF\xFE{\0\"\0a\0\"\0:\0002\0}\0", 16), "f"))["a"].toInt(), 2);
        VERIFY_CONTAINS(refusal(parseJsonObject("{\n\"a\": ,\n}", "f")), "line 2");
    }

    void foldersUseOnlyThoseAboveThem() {
        const QList<QStringList> layers{{"model/core"},
                                        {"model/catalog"},
                                        {"model/workload"},
                                        {"model/plan"},
                                        {"model/store", "model/import", "model/fabric", "model/facility", "model/cost"},
                                        {"model/evaluate"},
                                        {"model/decide"},
                                        {"model/report"},
                                        {"model/handover"},
                                        {"views/paint"},
                                        {"views/pdf"},
                                        {"views/document"},
                                        {"views/widgets"},
                                        {"views/plan", "views/workloads", "views/fabric", "views/facility",
                                         "views/cost", "views/quotes", "views/compare", "views/size", "views/growth",
                                         "views/report", "views/handover"},
                                        {"views/meeting", "views/start", "views/help"},
                                        {"app/gui", "app/cli"}};
        const auto layerOf = [&](const QString& folder) {
            return std::ranges::find_if(layers, [&](const QStringList& each) { return each.contains(folder); }) -
                   layers.begin();
        };
        const QRegularExpression include(includePattern);
        const QDir root(RACKRECKON_SOURCE_DIR);
        int checked = 0;
        for (const char* top : {"model", "views", "app"}) {
            for (QDirIterator file(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();) {
                const QString path = root.relativeFilePath(file.next());
                const QString folder = path.section(u'/', 0, 1);
                QVERIFY2(layerOf(folder) < layers.size(), qPrintable(folder + " has no layer"));
                for (const QRegularExpressionMatch& match :
                     include.globalMatch(QString::fromUtf8(must(readFile(file.filePath(), 1 << 20))))) {
                    QVERIFY2(match.captured(1) == folder || layerOf(match.captured(1)) < layerOf(folder),
                             qPrintable(path + " includes " + match.captured(1)));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 100);
    }

    /// Two types of one name link without a word, and then share each other's inline functions.
    void noTwoHeadersDefineOneType() {
        const QRegularExpression definition("^(?:struct|class|enum class) (\\w+) (?:\\{|: )",
                                            QRegularExpression::MultilineOption);
        QMap<QString, QString> homes;
        for (const char* top : {"/model", "/views", "/app"}) {
            for (QDirIterator file(QString(RACKRECKON_SOURCE_DIR) + top, {"*.h"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 file.hasNext();) {
                for (const QRegularExpressionMatch& match :
                     definition.globalMatch(QString::fromUtf8(must(readFile(file.next(), 1 << 20))))) {
                    const QString name = match.captured(1);
                    QVERIFY2(!homes.contains(name),
                             qPrintable(name + " is in " + homes.value(name) + " and " + file.filePath()));
                    homes.insert(name, file.filePath());
                }
            }
        }
        QVERIFY(homes.contains("Project"));
    }

    void everyPluralHasItsEnglishForms() {
        const QString forms =
            QString::fromUtf8(must(readFile(RACKRECKON_SOURCE_DIR "/translations/rackreckon_en.ts", 1 << 22)));
        QVERIFY2(!forms.contains("unfinished"), "Fill in the plural forms in translations/rackreckon_en.ts");
        const QRegularExpression plural(pluralPattern);
        for (const char* top : {"/model", "/views", "/app"}) {
            for (QDirIterator file(QString(RACKRECKON_SOURCE_DIR) + top, {"*.cpp"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 file.hasNext();) {
                for (const QRegularExpressionMatch& match :
                     plural.globalMatch(QString::fromUtf8(must(readFile(file.next(), 1 << 20))))) {
                    QVERIFY2(forms.contains("<source>" + match.captured(1).toHtmlEscaped().replace(u'\'', "&apos;") +
                                            "</source>"),
                             qUtf8Printable("Run ./dev translations for: " + match.captured(1)));
                }
            }
        }
        QCOMPARE(Text::tr("%n rack(s)", nullptr, 1).toString(), "1 rack");
        QCOMPARE(Text::tr("%n rack(s)", nullptr, 2).toString(), "2 racks");
    }
};

RACKRECKON_SUITE(CoreTest)
#include "coretest.moc"
