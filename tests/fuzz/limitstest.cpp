// Each limit of docs/limits.md, passed by a file that would otherwise cost minutes or gigabytes.

#include "model/core/bounds.h"
#include "model/core/files.h"
#include "model/handover/devicetypes.h"
#include "model/import/match.h"
#include "model/import/reader.h"
#include "model/import/telemetry.h"
#include "model/workload/models.h"
#include "model/workload/runs.h"
#include "tests/fuzz/archive.h"
#include "tests/fuzz/capped.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <sys/stat.h>

using namespace rr;
using namespace rr::test;

namespace {

/// `text` so many times, each with its number in place of "@".
QByteArray times(int count, const QByteArray& text) {
    if (!text.contains('@')) return text.repeated(count);
    QByteArray all;
    for (int number = 1; number <= count; ++number) all += QByteArray(text).replace('@', QByteArray::number(number));
    return all;
}

QByteArray quoteTable(const QByteArray& rows) {
    return "Description,Qty,Unit price (USD),Amount (USD)\n" + rows;
}

QString quoteOutcome(const QByteArray& source) {
    const Result<QuoteReading> reading = readQuote(source, "quote");
    if (!reading) return refusal(reading);
    const int accelerators = matchQuote(reading->quote, Catalog::builtIn()).accelerators;
    return QStringLiteral("Read %1 with %2 accelerators.").arg(reading->quote.netTotal.toDecimal()).arg(accelerators);
}

/// A workbook of one sheet, with `changed` put over its parts.
QByteArray workbookWith(const QByteArray& sheet, const fuzz::ArchiveParts& changed = {}) {
    fuzz::ArchiveParts parts{{"xl/workbook.xml", "<workbook><sheet name='Quote' id='a'/></workbook>"},
                             {"xl/_rels/workbook.xml.rels",
                              "<all><r Id='a' Type='/worksheet' Target='a.xml'/><r Type='/styles' "
                              "Target='f.xml'/><r Type='/sharedStrings' Target='s.xml'/></all>"},
                             {"xl/a.xml", "<worksheet>" + sheet + "</worksheet>"},
                             {"xl/f.xml", "<styles/>"},
                             {"xl/s.xml", "<sst/>"}};
    parts.insert(changed);
    return fuzz::zipped(parts, true);
}

QByteArray pdfOf(int pages, const QByteArray& drawing) {
    // qCompress() puts the length before a zlib stream.
    const QByteArray packed = qCompress(drawing, 1).mid(4);
    QByteArray kids;
    QByteArray objects;
    for (int page = 10; page < 10 + pages; ++page) {
        kids += QByteArray::number(page) + " 0 R ";
        objects += QByteArray::number(page) + " 0 obj <</Type/Page/Parent 2 0 R/Contents 3 0 R>> endobj\n";
    }
    return "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[" + kids + "]/Count " +
           QByteArray::number(pages) +
           "/MediaBox[0 0 9000 9000]/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> "
           "endobj\n3 0 obj <</Filter/FlateDecode/Length " +
           QByteArray::number(packed.size()) + ">> stream\n" + packed + "\nendstream endobj\n" + objects +
           "trailer <</Root 1 0 R/Size 9999>>\n%%EOF\n";
}

/// A page of so many lines, each of so many words.
QByteArray wordsDrawn(int lines, int words) {
    return "BT /F 8 Tf 9 TL 10 8990 Td " + times(lines, '(' + times(words, "ab ") + ")' ") + "ET";
}

} // namespace

class InputLimitsTest : public QObject {
    Q_OBJECT

    using Reader = std::function<QString(const QString& path)>;
    using Contents = std::function<QByteArray()>;

    QTemporaryDir m_folder;
    const QMap<QString, Reader> m_readers{
        {"quote",
         [](const QString& path) {
             const Result<QByteArray> source = readQuoteFile(path);
             return source ? quoteOutcome(*source) : refusal(source);
         }},
        {"telemetry",
         [](const QString& path) {
             const auto read = readTelemetry({path});
             return read ? QStringLiteral("Read %1.").arg(read->readings) : read.error().message.toString();
         }},
        {"config", [](const QString& path) { return refusal(loadModel(path)); }},
        {"runs", [](const QString& path) { return refusal(readRuns(path, {}, Catalog::builtIn())); }},
        {"types", [](const QString& path) { return refusal(readDeviceTypeFile(path)); }},
        {"library", [](const QString& path) { return refusal(PersonalLibrary(path).parts()); }}};

    void expect(const char* reader, const char* outcome, const Contents& contents) {
        const QString path = m_folder.filePath("input");
        const QString said = underCaps([&] {
            must(writeFile(path, contents()));
            return m_readers[reader](path);
        });
        VERIFY_CONTAINS(said, outcome);
    }

private slots:
    void theCapsStopWhatExceedsThem() {
        QCOMPARE(underCaps([] { return "Done."; }), "Done.");
        if (isSanitized) return;
        VERIFY_CONTAINS(underCaps([] { return QString(1 << 30, u'a').left(1); }), "ran out of memory");
    }

    void onlyPlainFilesOfAKnownSizeAreRead() {
        const QString pipe = m_folder.filePath("pipe");
        QVERIFY(mkfifo(qPrintable(pipe), 0600) == 0);
        QFile huge(m_folder.filePath("huge"));
        const QMap<QString, int> mebibytes{{"quote", 32}, {"telemetry", 64}, {"config", 16},
                                           {"runs", 64},  {"types", 2},      {"library", 32}};
        for (const QString& name : m_readers.keys()) {
            const auto saidOf = [&](const QString& path) { return underCaps([&] { return m_readers[name](path); }); };
            QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize((qint64{mebibytes[name]} << 20) + 1));
            huge.close();
            VERIFY_CONTAINS(saidOf(huge.fileName()), QStringLiteral("larger than %1 MiB").arg(mebibytes[name]));
            VERIFY_CONTAINS(saidOf(pipe), "not a plain file");
            VERIFY_CONTAINS(saidOf("/dev/zero"), "not a plain file");
            // A folder stands for the config.json in it.
            VERIFY_CONTAINS(saidOf(m_folder.path()), name == u"config" ? "no such file" : "it is a folder");
        }
    }

    void quotesAsText() {
        const char* tooMany = "more than 100,000 rows, 200 columns or 2,000,000 cells";
        expect("quote", tooMany, [] { return quoteTable(times(100'000, "A,1,2,2\n")); });
        expect("quote", tooMany, [] { return times(100'001, "Cable 2 1.50 3.00\n"); });
        expect("quote", tooMany, [] { return times(15'000'000, "\r\n"); });
        expect("quote", tooMany, [] { return quoteTable(times(200, "1,") + "1\n"); });
        expect("quote", tooMany, [] { return quoteTable(times(30'000'000, ",")); });
        expect("quote", tooMany, [] { return quoteTable(times(10'001, times(199, ",") + "1\n")); });
        expect("quote", "row 2: a cell has more than 32,767 characters",
               [] { return quoteTable(times(32'768, "a") + ",1,2,2"); });
        expect("quote", "a cell has more than", [] { return times(10'000'000, "1 1"); });
        expect("quote", "a cell has more than", [] { return "a" + times(500'000, "\u0301\u0323\ufeff"); });
        expect("quote", "more than 5,000 rows of headings", [] { return times(5001, quoteTable("A,1,2,2\n")); });
    }

    void quotesAsWorkbooks() {
        const char* tooMany = "more than 100,000 rows, 200 columns or 2,000,000 cells";
        const char* excessive = "more parts, texts, formats or nested elements";
        const QByteArray cell = "<c><v>1</v></c>";
        expect("quote", "unpacks to more than 128 MiB", [] { return workbookWith(times(128 << 20, " ")); });
        expect("quote", tooMany, [] { return workbookWith("<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>"); });
        expect("quote", tooMany, [&] { return workbookWith(times(100'001, "<row>" + cell + "</row>")); });
        expect("quote", tooMany, [] { return workbookWith(times(10'001, "<row><c r='GR'><v>1</v></c></row>")); });
        expect("quote", tooMany, [&] {
            return workbookWith("<row><c t='str'><v>a</v></c></row>" + times(200, "<row>" + cell + "</row>") +
                                times(20'000, "<mergeCell ref='A1:A2147483647'/>"));
        });
        expect("quote", "more than 32,000,000 characters", [] {
            return workbookWith(times(90'000, "<row><c t='s'><v>0</v></c></row>"),
                                {{"xl/s.xml", "<sst><si><t>" + times(30'000, "a") + "</t></si></sst>"}});
        });
        expect("quote", "a cell has more than",
               [] { return workbookWith("<row><c><is>" + times(99'000, "<r><t>a</t></r>") + "</is></c></row>"); });
        expect("quote", "more than 250 sheets", [] {
            return workbookWith({}, {{"xl/workbook.xml", "<w>" + times(251, "<sheet name='@' id='a'/>") + "</w>"}});
        });
        expect("quote", excessive, [] { return workbookWith(times(64, "<a>") + times(64, "</a>")); });
        expect("quote", excessive, [] { return workbookWith("<c><f>" + times(5'000'000, "<a>")); });
        expect("quote", excessive, [] { return workbookWith("<a" + times(201, " a@=''") + "/>"); });
        expect("quote", excessive, [] { return workbookWith("<a" + times(500'000, " a@=''") + "/>"); });
        expect("quote", excessive, [] { return workbookWith(times(3, "<a" + times(70, " xmlns:n@='x'") + '>')); });
        expect("quote", excessive, [] { return workbookWith("<!--" + times(300'000, "a") + "-->"); });
        expect("quote", excessive,
               [] { return workbookWith({}, {{"xl/s.xml", "<s>" + times(2'000'001, "<si/>") + "</s>"}}); });
        expect("quote", excessive,
               [] { return workbookWith({}, {{"xl/f.xml", "<cellXfs>" + times(65'537, "<xf/>") + "</cellXfs>"}}); });
        expect("quote", excessive, [] {
            fuzz::ArchiveParts parts;
            for (int part = 0; part < 10'000; ++part) parts.insert(QByteArray::number(part), {});
            return workbookWith({}, parts);
        });
        expect("quote", "damaged", [] {
            QByteArray entities = "<!ENTITY e0 'ha'>";
            for (char level = '1'; level <= '9'; ++level)
                entities += QByteArray("<!ENTITY e") + level + " '" +
                            times(10, QByteArray("&e") + char(level - 1) + ';') + "'>";
            return workbookWith({}, {{"xl/s.xml", "<!DOCTYPE s [" + entities + "]><s><si><t>&e9;</t></si></s>"}});
        });
        // The directory at the archive's end says that the sheet is smaller than it is.
        expect("quote", "damaged", [] {
            QByteArray archive = workbookWith(times(1 << 20, "<a/>"));
            archive[archive.lastIndexOf("PK\x01\x02", archive.lastIndexOf("xl/a.xml")) + 26] = 0;
            return archive;
        });
    }

    void quotesAsPdfs() {
        expect("quote", "more than 500 pages", [] { return pdfOf(501, {}); });
        expect("quote", "unpacks to more than 128 MiB", [] { return pdfOf(1, times(129 << 20, " ")); });
        expect("quote", "more than 20,000 words on a page", [] { return pdfOf(1, wordsDrawn(201, 100)); });
    }

    /// Each of these once took time that grew with the square of its size.
    void awkwardQuotesWithinTheLimitsAreRead() {
        for (const char* word : {"valid ", "111 ", "1x ", "a ", " ", "nic, ", "warranty", "u\u0308"}) {
            expect("quote", "Read 20.00", [&] {
                const QByteArray text = "\"Switch " + times(30'000 / static_cast<int>(qstrlen(word)), word) + '"';
                return quoteTable(times(10, text + ",1,2,2\n")) + times(10, text + '\n');
            });
        }
        // 10,000 chassis at 9,000, and 10,000 lines of 3 cards at 7,000 each.
        expect("quote", "Read 300000000.00 with 30000 accelerators", [] {
            return quoteTable(times(10'000, "Server chassis for GPUs,1,9000,9000\n") +
                              times(10'000, "NVIDIA L40S card,3,7000,21000\n"));
        });
        expect("quote", "Read ",
               [] { return times(199, "Price @ (USD),") + "Qty\n" + times(400, times(199, "@,") + "2\n"); });
    }

    void tablesOfTelemetryAndRuns() {
        const char* tooMany = "more than 2,000,000 rows, 20,000 columns or 8,000,000 cells";
        const QByteArray heading = "timestamp,index,utilization.gpu";
        const QByteArray smi = heading + '\n';
        expect("telemetry", tooMany, [&] { return smi + times(2'000'000, "1\n"); });
        expect("telemetry", tooMany, [&] { return smi + times(60'000'000, ","); });
        expect("telemetry", tooMany, [&] { return heading + times(20'000, ",c@"); });
        expect("telemetry", tooMany, [&] { return heading + times(9000, ",c@") + times(1'000'000, "\n1"); });
        expect("telemetry", "a cell has more than", [&] { return smi + times(1'000'000, "1\u00a0"); });
        const QByteArray runs = "id,model,measured_ttft_ms\n";
        expect("runs", tooMany, [&] { return runs + times(8'000'000, ","); });
        expect("runs", "more than 100,000 runs", [&] { return runs + times(100'001, "a,b,1\n"); });
        expect("telemetry", "more than 20,000 hours", [&] {
            QByteArray log = smi;
            for (qint64 hour = 0; hour <= 20'000; ++hour)
                log += QByteArray::number(1792972800 + 3600 * hour) + ",0,5\n";
            return log;
        });
        expect("telemetry", "4,000,000 accelerator-hours", [] {
            QByteArray series = "Time" + times(2001, ",DCGM_FI_DEV_GPU_UTIL @");
            for (qint64 hour = 0; hour < 2000; ++hour)
                series += '\n' + QByteArray::number(1792972800 + 3600 * hour) + times(2001, ",5");
            return series;
        });
    }

    void filesOfJson() {
        const auto values = [](int count) { return [count] { return "{\"a\":[" + times(count / 2, "[0],") + "0]}"; }; };
        expect("telemetry", "more than 9,000,000 values", values(9'000'000));
        expect("config", "more than 1,000,000 values", values(1'000'000));
        expect("library", "more than 4,000,000 values", values(4'000'000));
        for (const char* reader : {"telemetry", "config", "library"})
            expect(reader, "too deeply nested", [] { return times(100'000, "{\"a\":"); });
        expect("config", "from 1 to 10,000", [] { return R"({"model_type": "llama", "num_hidden_layers": 10001})"; });
        expect("library", "more than 10,000 parts",
               [] { return R"({"rackreckon_parts": 1, "parts": [)" + times(10'000, "{},") + "{}]}"; });

        const PersonalLibrary library(m_folder.filePath("parts.json"));
        must(writeFile(m_folder.filePath("parts-matches.json"), values(1'000'000)()));
        VERIFY_CONTAINS(underCaps([&] { return refusal(rememberedCorrections(library)); }),
                        "more than 1,000,000 values");
    }

    void deviceTypes() {
        expect("types", "nested too deeply", [] { return times(17, "[") + times(17, "]"); });
        expect("types", "nested too deeply", [] { return times(2'000'000, "["); });
        expect("types", "nested too deeply", [] { return times(1'000'000, "- "); });
        expect("types", "more than 500,000 values", [] {
            QByteArray laughs = "a0: &a0 ha\n";
            for (char level = '1'; level <= '9'; ++level)
                laughs += QByteArray("a") + level + ": &a" + level + " [" +
                          times(10, QByteArray("*a") + char(level - 1) + ',') + "]\n";
            return laughs;
        });
        expect("types", "more than 500,000 values", [] { return ","; });
        expect("types", "more than 2,000 device types",
               [] { return times(2001, "- {manufacturer: A, model: B@, u_height: 1}\n"); });
    }

    void amounts() {
        VERIFY_CONTAINS(
            underCaps([] { return refusal(Money::parse(QString("1." + times(1'000'000, "0") + '1'), {})); }),
            "is not an amount of money");
        VERIFY_CONTAINS(refusal(Money::parse(u"10000000000000", {})), "is not an amount of money");
        VERIFY_CONTAINS(refusal(Money::parse(u"1.50\n", {})), "is not an amount of money");
        VERIFY_CONTAINS(
            must(readQuote(quoteTable(times(9, "A,1e+43,1e+43,\n")), "quote")).questions.value(0).text.toString(),
            "too large to be prices");
    }

    void textIsNormalizedInStretchesAsItWouldBeWhole() {
        for (int offset = 0; offset < 7; ++offset) {
            const QString text = QString(offset, u'x') + QString("u\u0308\u0323 \U0001d400ﬁ").repeated(100);
            for (const auto form : {QString::NormalizationForm_C, QString::NormalizationForm_KD})
                QCOMPARE(normalizedText(text, form), text.normalized(form));
        }
    }
};

RACKRECKON_SUITE(InputLimitsTest)
#include "limitstest.moc"
