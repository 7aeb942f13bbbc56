#include "model/core/language.h"
#include "model/import/match.h"
#include "model/import/matchingwatch.h"
#include "model/import/reader.h"
#include "model/import/requested.h"
#include "tests/import/samples.h"

#include <QDirIterator>

using namespace rr;
using namespace rr::test;

class QuoteSurroundingsTest : public QObject {
    Q_OBJECT

    struct Outcome {
        Quote quote{};
        QStringList remarks{};
        QList<LineMatch> lines{};
    };

    static Outcome outcomeOf(const QByteArray& source) {
        const Result<QuoteReading> reading = readQuote(source, "quote");
        if (!reading) return {};
        Outcome outcome{reading->quote, {}, matchQuote(reading->quote, Catalog::builtIn()).lines};
        for (const Finding& finding : reading->findings) outcome.remarks.append(finding.code + finding.subject);
        for (const ReadingQuestion& question : reading->questions) outcome.remarks.append(question.flag);
        return outcome;
    }

    /// Every part of the catalog, as a request for quotation words it.
    static QByteArray answeredRequest() {
        QString text = "Description\tQty\tUnit price (USD)\n";
        for (const Part& part : Catalog::builtIn().parts()) {
            const RequestedPart words =
                requestedPart(part, Catalog::builtIn().find(part.accelerator()), fullNameOf(part));
            text += words.description + "; " + words.specification + "\t2\t300000\n";
        }
        return text.toUtf8();
    }

private slots:
    void cleanup() {
        installTranslations("en");
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    }

    void aQuoteReadsTheSameInEveryLanguage() {
        QByteArrayList sources{answeredRequest()};
        for (const QString& folder : {samplePath({}), QString(":/examples")}) {
            for (QDirIterator file(folder, {"*_*", "offer-*"}, QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();)
                sources.append(must(readQuoteFile(file.next())));
        }
        QVERIFY(sources.size() > 30);
        QList<Outcome> inEnglish;
        for (const QByteArray& source : sources) inEnglish.append(outcomeOf(source));
        installTranslations("de");
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        QVERIFY(openPriceWords() != u"To be quoted");
        for (qsizetype index = 0; index < sources.size(); ++index) {
            const Outcome inGerman = outcomeOf(sources[index]);
            QVERIFY(inGerman.quote == inEnglish[index].quote);
            QCOMPARE(inGerman.remarks, inEnglish[index].remarks);
            QVERIFY(inGerman.lines == inEnglish[index].lines);
        }
    }

    void matchingStopsWhenItIsCancelled() {
        const QByteArray rows = QByteArray("DGX H100,1,300000,300000\n").repeated(100);
        const Quote quote = must(readQuote("Description,Qty,Unit price (USD),Amount\n" + rows, "quote")).quote;
        for (const int patience : {10, 150, 250}) {
            int asked = 0;
            const MatchingWatch watch([&] { return ++asked <= patience; });
            const Matched matched = matchQuote(quote, Catalog::builtIn());
            QVERIFY(asked <= patience + 2);
            QCOMPARE(matched.lines.size(), quote.lines.size());
            QCOMPARE(matched.accelerators, 0);
        }
        QCOMPARE(matchQuote(quote, Catalog::builtIn()).accelerators, 100 * 8);
    }
};

RACKRECKON_SUITE(QuoteSurroundingsTest)
#include "surroundingstest.moc"
