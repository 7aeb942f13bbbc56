#include "model/core/derivation.h"
#include "model/core/files.h"
#include "tests/reports/printed.h"
#include "tests/support/programs.h"
#include "views/compare/comparepage.h"

#include <QJsonArray>
#include <QTabBar>
#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

/// What the window shows against what is read back from the files that it exports.
class AgreementTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString file(const char* ending) const { return m_folder.filePath(QString("report.") + ending); }

    void exportAll(Driver& driver) const {
        for (const char* ending : {"pdf", "csv", "xlsx", "json"}) {
            QFile::remove(file(ending));
            exportByKeys(driver, file(ending));
        }
    }

    QJsonObject json() const { return must(parseJsonObject(must(readFile(file("json"), 1 << 26)), "json")); }

    static double numberIn(const QJsonValue& value) {
        return value.isString() ? value.toString().toDouble() : value.toDouble();
    }

    QList<reading::GridRow> sheet(const QString& name) const {
        for (const reading::Sheet& each : sheetsIn(file("xlsx"))) {
            if (each.name == name) return each.rows;
        }
        return {};
    }

    /// The numbers in the first row that has a cell with these words.
    static QList<double> numbersBeside(const QList<reading::GridRow>& rows, const QString& words) {
        QList<double> numbers;
        const auto row =
            std::ranges::find_if(rows, [&](const reading::GridRow& each) { return each.texts().contains(words); });
        for (const reading::GridCell& cell : row == rows.end() ? QList<reading::GridCell>() : row->cells) {
            if (cell.numeral.underPoint) numbers.append(*cell.numeral.underPoint / (cell.numeral.percent ? 100 : 1));
        }
        return numbers;
    }

private slots:
    void aDecisionIsTheSameEverywhere() {
        Driver driver;
        driver.document.reset(meetingProject());
        driver.settle();
        auto* page = driver.window.findChild<ComparePage*>();
        for (QTabBar* tabs : driver.window.findChildren<QTabBar*>()) {
            for (int index = 0; index < tabs->count(); ++index) {
                if (tabs->tabText(index) == u"Compare") tabs->setCurrentIndex(index);
            }
        }
        // The page adds the break-even utilizations a moment after the rest.
        QTRY_VERIFY_WITH_TIMEOUT(!page->scorecard().rows.isEmpty() &&
                                     page->scorecard().rows.last().boxes[0].text.toString().contains("use"),
                                 120000);
        const Scorecard window = page->scorecard();
        exportAll(driver);

        const QString pdf = squeezedPdf(file("pdf"));
        VERIFY_CONTAINS(pdf, squeezed(page->headline()));
        for (const Scorecard::Row& row : window.rows) {
            QString line = row.label.toString();
            for (const Scorecard::Box& box : row.boxes) line += box.text.toString();
            VERIFY_CONTAINS(pdf, squeezed(line));
        }

        const auto csv = rowsOfCsv(file("csv"), "scenarios");
        const QJsonArray scripts = json().value("tables")["scenarios"].toArray();
        const QList<reading::GridRow> summary = sheet("Summary");
        QCOMPARE(csv.size(), 4);
        const QMap<QString, QString> labels{{"quoted", "Quoted or listed"},
                                            {"missing", "Missing from the quote"},
                                            {"cash", "Cash: capital + operating"},
                                            {"tco", "TCO: cash − value left"}};
        for (int rank = 0; rank < csv.size(); ++rank) {
            const auto column = std::ranges::find(window.headings, csv[rank]["name"], &Scorecard::Heading::name) -
                                window.headings.begin();
            for (const auto& [key, label] : labels.asKeyValueRange()) {
                const Figure shown =
                    std::ranges::find(window.rows, key, &Scorecard::Row::key)->boxes[column].figures.first();
                QCOMPARE(csv[rank][key], formatForMachines(shown->amount));
                QCOMPARE(scripts[rank][key].toString(), formatForMachines(shown->amount));
                VERIFY_NEAR(numbersBeside(summary, label).value(rank, -1), valueOf(shown), 0.004);
            }
        }
        // The buyer's call on paper, and the totals that offers A and B print.
        VERIFY_CONTAINS(pdf, squeezed("We recommend B · MI300X"));
        VERIFY_CONTAINS(pdf, "Quoted$11,695,575.90$8,718,930.00");
    }

    void aPlanIsTheSameEverywhere() {
        Driver driver;
        driver.settle();
        exportAll(driver);
        const QString pdf = squeezedPdf(file("pdf"));
        for (const AnswerTile* tile : driver.answers.tiles())
            VERIFY_CONTAINS(pdf, squeezed(tile->answer().title.toString() + tile->answer().headline.toString()));

        const auto csv = rowsOfCsv(file("csv"), "figures");
        const QJsonObject scripts = json().value("figures").toObject();
        const QList<reading::GridRow> workbook = sheet("Figures");
        const QList<Figure> figures = driver.document.results().figures;
        QCOMPARE(csv.size(), figures.size());
        QVERIFY(figures.size() > 50);
        for (int index = 0; index < figures.size(); ++index) {
            const Figure& figure = figures[index];
            VERIFY_CONTAINS(pdf, squeezed(figure->label.toString() + formatFigure(figure)));
            QCOMPARE(csv[index]["key"], figure->key);
            QCOMPARE(csv[index]["value"], formatForMachines(figure->amount));
            QCOMPARE(scripts[figure->key]["value"].isNull(), !figure.isKnown());
            if (!figure.number()) continue;
            const double tolerance = std::abs(valueOf(figure)) * 1e-9 + 1e-6;
            VERIFY_NEAR(numberIn(scripts[figure->key]["value"]), valueOf(figure), tolerance);
            VERIFY_NEAR(numbersBeside(workbook, figure->key).value(0, -1), valueOf(figure), tolerance);
        }
    }
};

RACKRECKON_SUITE(AgreementTest)
#include "agreementtest.moc"
