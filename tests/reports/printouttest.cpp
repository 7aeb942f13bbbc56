#include "model/core/files.h"
#include "model/decide/examples.h"
#include "model/decide/newplan.h"
#include "model/plan/offer.h"
#include "model/report/likeracks.h"
#include "model/store/store.h"
#include "model/workload/models.h"
#include "tests/growth/growthplans.h"
#include "tests/reports/printed.h"
#include "tests/support/programs.h"
#include "views/pdf/ink.h"

#include <QTemporaryDir>

#include <sys/resource.h>

#include <csignal>
#include <random>

using namespace rr;
using namespace rr::test;

class PrintoutTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// The first text that leaves the margins or runs into other text, or the first page with nothing on it.
    static QString flawIn(const Printout& printout) {
        for (int number = 1; const Drawing& page : printout.pages) {
            const QRectF inside((page.size.width() - printedWidth) / 2 - 2, 30, printedWidth + 4,
                                page.size.height() - 55);
            QList<std::pair<QRectF, QString>> lines;
            for (const Drawing::Shape& shape : page.shapes) {
                if (shape.text.trimmed().isEmpty()) continue;
                const double width = Typeface(20, shape.bold, {}).widthOf(shape.text) * shape.size / 20;
                const QRectF box(shape.points[0] - QPointF(-0.5, shape.size * 0.7),
                                 QSizeF(width - 1, shape.size * 0.7));
                if (!inside.contains(box)) return QString("Page %1 clips “%2”").arg(number).arg(shape.text);
                for (const auto& [other, text] : std::as_const(lines)) {
                    if (other.intersects(box))
                        return QString("Page %1 has “%2” over “%3”").arg(number).arg(shape.text, text);
                }
                lines.append({box, shape.text});
            }
            // The head and the foot are four.
            if (lines.size() < 7) return QString("Page %1 is blank").arg(number);
            ++number;
        }
        return {};
    }

    static QString pageOne(const Project& project, const QString& recommended, QDate date = meetingDay) {
        const ScenarioId chosen = recommended.isEmpty() ? ScenarioId() : scenarioStarting(project, recommended);
        return wordsOn(
            must(layOut(must(dossierOf(
                            {.project = project, .kind = ReportKind::Decision, .scenario = chosen, .date = date})),
                        {}))
                .pages[0]);
    }

    static QString wordsIn(const Dossier& dossier) {
        QString words;
        for (const Drawing& page : must(layOut(dossier, {})).pages) words += wordsOn(page) + u' ';
        return words;
    }

    /// Two small scenarios, so that a decision is quick.
    static Project pair() {
        Project project = must(newPlan({.system = {"dgx-h100"}, .count = 4, .model = must(loadModel("llama-3.1-8b"))},
                                       Catalog::builtIn()));
        project.scenarios.first().name = "Cheap";
        return must(keepAsScenario(project, project.scenarios.firstKey(), "Dear", {{{"staff_cost", 900000.0}}}));
    }

private slots:
    void everyExampleIsClean_data() {
        QTest::addColumn<QString>("example");
        for (const Name& example : examples()) QTest::newRow(qPrintable(example.id)) << example.id;
    }

    void everyExampleIsClean() {
        QFETCH(QString, example);
        const Project project = must(exampleProject(example));
        QList<Dossier> dossiers;
        if (example == u"meeting") dossiers.append(meetingDossier());
        for (const ReportKind kind : {ReportKind::Plan, ReportKind::Racks, ReportKind::Request})
            dossiers.append(must(dossierOf({.project = project, .kind = kind, .date = meetingDay})));
        for (const Dossier& dossier : std::as_const(dossiers)) {
            for (const Paper paper : allValues<Paper>()) {
                const Printout printout = must(layOut(dossier, {paper}));
                QCOMPARE(flawIn(printout), "");
                if (dossier.sections[0].topic == ReportTopic::Summary)
                    QVERIFY(wordsOn(printout.pages[1]).startsWith("Contents"));
            }
        }
    }

    void pageOneHoldsWhatTheBuyerAskedFor() {
        const QString page = wordsOn(must(layOut(meetingDossier(), {Paper::Letter})).pages[0]);
        // A's quote of 11,695,575.90 lacks 3 racks at 3,368.75 and 6 PDUs at 2,865.63, or 27,300.03. On paper A, B and
        // C take 13.87, 11.92 and 19.19 M and beat renting from months 26, 22 and 38.
        for (const char* words : {"We prefer A · H200, but it cannot be approved yet",
                                  "A · H200 fails only on overloaded racks",
                                  "Amount to approve ≈ $11,723,000 The quote",
                                  "rounded up to the thousand",
                                  "The price expires January 29, 2027",
                                  "Conditions 1",
                                  "+ Missing from the quote ≈ $27.3 k",
                                  "= Cash over 24 months ≈ $13.9 M ≈ $11.9 M ≈ $19.2 M $13.1 M",
                                  "Cash for a used GPU-hour ≈ $3.87",
                                  "month 26",
                                  "month 22",
                                  "month 38",
                                  "10 weeks",
                                  "Share of cash that is estimated",
                                  "Memory Pass",
                                  "Fail Site has no water",
                                  "worst rack 40.8 of 34.5 kW",
                                  "Quote and revision",
                                  "What could change the winner 1",
                                  "1 EUR = 1.15 USD, undated",
                                  "As of January 4, 2027"})
            VERIFY_CONTAINS(page, words);
        QVERIFY(!page.contains("the order stays"));
    }

    void aRecommendationSaysWhatSpeaksAgainstIt() {
        VERIFY_CONTAINS(pageOne(pair(), {}), "We recommend Cheap");
        VERIFY_CONTAINS(pageOne(pair(), "Dear"), "We recommend Dear, although the comparison ranks Cheap first.");
        Project overloaded = pair();
        overloaded.assumptions["site.kw"] = 10.0;
        const QString none = pageOne(overloaded, {});
        VERIFY_CONTAINS(none, "Cheap ranks first, but cannot be approved yet: it is not feasible");
        VERIFY_CONTAINS(none, "1 Mend before ordering");

        Project late = meetingProject();
        late.scenarios.removeIf([](QMap<ScenarioId, Scenario>::iterator each) {
            return each->name.startsWith(u'A') || each->name.startsWith(u'B');
        });
        const QString wet = pageOne(late, "C ·", {2027, 1, 9});
        VERIFY_CONTAINS(wet, "We prefer C · B200, but it cannot be approved yet");
        VERIFY_CONTAINS(wet, "The price expired January 8, 2027");
    }

    void longAndHostileNamesStayTextOnOnePage() {
        const QStringList hostile{"=1+1", "<b>bold</b> &amp;", "a\"b,c", "two\nlines", "100% %1 %n (\\)"};
        const QString accented = "Überprüfung des Rechenzentrums Łódź–Besançon, Ærøskøbing și Čeština ";
        Project project = pair();
        for (const QString& name : hostile + QStringList{accented.repeated(2), QString(120, u'W')})
            project = must(keepAsScenario(project, project.scenarios.firstKey(), name.simplified(), {}));
        project.name = accented.repeated(3);
        project.letterhead = {{}, accented, hostile.join(u'\n') + accented.repeated(200)};
        project.scenarios.first().name = accented;
        for (Rack& rack : project.scenarios.first().racks) rack.name = accented + rack.name;
        const QString path = m_folder.filePath("names.pdf");
        for (const ReportKind kind : {ReportKind::Racks, ReportKind::Plan, ReportKind::Decision}) {
            const Printout printout =
                must(layOut(must(dossierOf({.project = project, .kind = kind, .date = meetingDay})), {Paper::Letter}));
            QCOMPARE(flawIn(printout), "");
            if (kind != ReportKind::Racks) QVERIFY(wordsOn(printout.pages[1]).startsWith("Contents"));
            must(writeFile(path, must(toPdf(printout))));
        }
        const QString pdf = squeezedPdf(path);
        for (const QString& name : hostile + QStringList{accented, "4 lower-ranked scenarios"})
            VERIFY_CONTAINS(pdf, squeezed(name));
    }

    void rowsStayWholeUnderTheirHeadings() {
        std::mt19937 random(8);
        Table table{"t", Text::plain("Table"), {{"a", Text::plain("Heading")}, {"b", Text::plain("Other")}}};
        for (int row = 0; row < 150; ++row)
            table.rows.append(
                {QString("from%1 %2to%1.").arg(row).arg(QString("word ").repeated(random() % 90)), Amount{1.0 * row}});
        Dossier dossier{.date = meetingDay};
        for (const ReportTopic topic : allValues<ReportTopic>().mid(1, 6))
            dossier.sections.append(sectionOn(topic) << tableBlock(table, {}, topic == ReportTopic::Cost ? 150 : 7));
        const Printout printout = must(layOut(dossier, {}));
        QCOMPARE(flawIn(printout), "");
        QVERIFY(printout.pages.size() > 5);
        int found = 0;
        for (int number = 1; const Drawing& page : printout.pages) {
            const QString words = wordsOn(page);
            if (words.contains("from")) VERIFY_CONTAINS(words.section("from", 0, 0), "Heading Other");
            for (int row = 0; row < 150; ++row) {
                QCOMPARE(words.count(QString("from%1 ").arg(row)), words.count(QString("to%1.").arg(row)));
                found += words.count(QString("from%1 ").arg(row));
            }
            // The contents give the page on which each section starts.
            for (int index = 1; const Dossier::Section& section : std::as_const(dossier.sections)) {
                const QString heading = QString("%1 %2 ").arg(index++).arg(section.title);
                QCOMPARE(words.contains(heading + "Table"),
                         wordsOn(printout.pages[0]).contains(heading + QString::number(number) + u' '));
            }
            VERIFY_CONTAINS(words, QString("Page %1 of %2").arg(number).arg(printout.pages.size()));
            ++number;
        }
        QCOMPARE(found, 150 + 5 * 7);
    }

    void aPhasedPlanShowsItsGrowth() {
        Project project = must(exampleProject("superpod-h100"));
        project.assumptions["demand_growth"] = 0.5;
        for (Rack& rack : project.scenarios.first().racks) {
            if (rack.name == u"A8") rack.period.first = 7;
        }
        for (const ReportKind kind : {ReportKind::Racks, ReportKind::Plan}) {
            const Printout printout = must(layOut(must(dossierOf({.project = project, .kind = kind})), {}));
            QCOMPARE(flawIn(printout), "");
            QString words;
            for (const Drawing& page : printout.pages) words += wordsOn(page);
            VERIFY_CONTAINS(words, kind == ReportKind::Plan ? "What runs out" : "In service from month 7");
        }
    }

    void aLaterPhaseIsNoRunningCost() {
        const TwoRacks plan;
        const Project project = must(keepAsScenario(plan.project, plan.id(), "Dear", {{{"staff_cost", 240000.0}}}));
        const QString words =
            wordsIn(must(dossierOf({.project = project, .kind = ReportKind::Decision, .scenario = plan.id()})))
                .remove("≈ ");
        // The second rack is 724,800 and 2% to install, or 739,296. Running it all is 6 × (14,741.20 + 19,589.20 +
        // 26,695 + 33,943) = 569,810.40, and 240,000 more with the dearer staff.
        QCOMPARE(words.count("With $570 k of running costs, and $739 k for later phases"), 2);
        VERIFY_CONTAINS(words, "+ Running costs $570 k $810 k + Later phases, less resale $739 k $739 k");
        VERIFY_CONTAINS(words, "Running costs $570 k $810 k Later phases, less resale $739 k $739 k");
        VERIFY_CONTAINS(words, "not in the amount to approve: $739 k in month 13.");
    }

    void aRackSheetAgreesWithTheOverview() {
        Project project = must(exampleProject("superpod-h100"));
        for (Rack& rack : project.scenarios.first().racks) {
            if (rack.name == u"A1") rack.period.last = 12;
            if (rack.name >= u"A5" && rack.name <= u"A8") rack.period.first = 7;
        }
        const Results results = evaluate(project, project.scenarios.firstKey());
        const QList<LikeRacks> groups = likeRacksOf(results);
        const Dossier dossier = must(dossierOf({.project = project, .kind = ReportKind::Racks}));
        int changing = 0;
        for (int index = 0; index < groups.size(); ++index) {
            const RackId rack = groups[index].racks.first()->id;
            const QString sheet = wordsIn({.sections = {dossier.sections[index + 1]}}).remove("≈ ");
            const QString average = formatAmount(results.facility.racks[rack].average);
            // All eight racks of servers run only in these months.
            VERIFY_CONTAINS(sheet, "Figures for months 7 to 12");
            VERIFY_CONTAINS(sheet.section("Average", 1).left(30), average);
            const QMap<RackId, RackLoad>& atFirst = results.inMonth(1).facility.racks;
            if (atFirst.contains(rack) && formatAmount(atFirst[rack].average) != average) ++changing;
        }
        // The switches hold more optics once the later racks are wired.
        QVERIFY(changing > 0);
    }

    void assumptionsHaveUnitsAndTheLeadTimeInForce() {
        Project project = meetingProject();
        const auto printed = [&] {
            return wordsIn(must(dossierOf(
                {.project = project, .kind = ReportKind::Plan, .scenario = scenarioStarting(project, "B ·")})));
        };
        const QString quoted = printed();
        for (const char* words :
             {"Lead time 6 weeks as quoted", "Retention ≈ 30 days", "Cloud storage 0 TB", "Site power 450 kW set"})
            VERIFY_CONTAINS(quoted, words);
        project.assumptions[assume::leadTime] = 20.0;
        VERIFY_CONTAINS(printed(), "Lead time 20 weeks set for this project");
    }

    void identicalRacksAreDrawnOnce() {
        const Project project = must(exampleProject("nvl72-row"));
        const Results results = evaluate(project, project.scenarios.firstKey());
        const QList<LikeRacks> groups = likeRacksOf(results);
        qsizetype racks = 0;
        for (const LikeRacks& group : groups) racks += group.racks.size();
        QCOMPARE(racks, results.scenario().racks.size());
        // The example is eight of one system.
        const auto system =
            std::ranges::find(groups, PartId{"gb200-nvl72"}, [](const LikeRacks& each) { return each.racks[0]->part; });
        QCOMPARE(system->racks.size(), 8);
        QCOMPARE(must(dossierOf({.project = project, .kind = ReportKind::Racks})).sections.size(), 1 + groups.size());
    }

    void vendorsAndFittersSeeNoPriceOrNote() {
        Project project = meetingProject();
        project.letterhead = {"Beat them down", "Ann Author", "Our ceiling is secret"};
        for (const ReportKind kind : {ReportKind::Racks, ReportKind::Request}) {
            QString words;
            for (const Drawing& page : must(layOut(must(dossierOf({.project = project, .kind = kind})), {})).pages)
                words += wordsOn(page);
            VERIFY_CONTAINS(words, "Ann Author");
            QStringList secrets{"$", "€", "ceiling"};
            if (kind == ReportKind::Request) {
                secrets += {"Beat them", project.name};
                for (const Scenario& scenario : project.scenarios)
                    secrets += {scenario.name, scenario.offer->quote.vendor};
            }
            for (const QString& secret : std::as_const(secrets))
                QVERIFY2(!words.contains(secret), qUtf8Printable(secret));
        }
    }

    void aFailedOrCancelledExportKeepsTheOldFile() {
        const ReportOrder order{.project = pair(), .date = meetingDay};
        for (const char* name : {"kept.pdf", "kept.csv", "kept.xlsx", "kept.json"}) {
            const QString path = m_folder.filePath(name);
            must(writeFile(path, "earlier"));
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit full{2048, usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            const QString message = refusal(exportReport(order, {}, path));
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
            VERIFY_CONTAINS(message, "Cannot ");
            VERIFY_CONTAINS(refusal(exportReport(order, {}, path, [](double share) { return share < 0.9; })),
                            "cancelled");
            QCOMPARE(must(readFile(path, 100)), "earlier");
        }
        VERIFY_CONTAINS(refusal(exportReport(order, {}, m_folder.filePath("missing/r.pdf"))), "folder does not exist");

        QList<double> shares;
        must(exportReport(ReportOrder{.project = pair(), .kind = ReportKind::Decision}, {},
                          m_folder.filePath("whole.pdf"), [&](double share) {
                              shares.append(std::round(share * 1e6) / 1e6);
                              return true;
                          }));
        QVERIFY(shares.size() > 10 && std::ranges::is_sorted(shares) && shares.last() == 1);
    }

    void theCommandTakesThePreviewsChoices() {
        const QString project = m_folder.filePath("pair.rackplan");
        const QString pdf = m_folder.filePath("flags.pdf");
        const QString logo = m_folder.filePath("logo.png");
        must(saveProject(pair(), project));
        QImage picture(60, 20, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(logo));
        QCOMPARE(runCli({"report",      project,         "-o",         pdf,
                         "--paper",     "letter",        "--sections", "summary,sign-off",
                         "--title",     "For the board", "--author",   "Zoë",
                         "--notes",     "Read twice",    "--logo",     logo,
                         "--recommend", "Dear",          "--set",      "utilization=0.5"})
                     .status,
                 0);
        const QString text = textOfPdf(pdf);
        for (const char* words : {"Decision report", "For the board", "Zoë", "Read twice", "We recommend Dear",
                                  "Utilization 50%", "Page 2 of 2"})
            VERIFY_CONTAINS(text, words);
        VERIFY_CONTAINS(runProgram("pdfinfo", {pdf}).output, "612 x 792");
        // The logo is the only bitmap: two lines of headings, and one picture.
        QCOMPARE(runProgram("pdfimages", {"-list", pdf}).output.count('\n'), 3);

        QCOMPARE(runCli({"report", project, "-o", pdf, "--scenario", "Dear", "--sections", "summary"}).status, 0);
        VERIFY_CONTAINS(textOfPdf(pdf), "Plan report");
        const QList<std::pair<QStringList, QString>> refused{
            {{"--sections", "sumary"}, "sign-off"},
            {{"--paper", "a5"}, "letter"},
            {{"--kind", "memo"}, "racks"},
            {{"--logo", project}, "picture"},
            {{"--kind", "plan", "--recommend", "Dear"}, "--scenario"},
            {{"--kind", "racks", "--sections", "bill"}, "none of the chosen"},
            {{"--frozen", "May"}, "no frozen decision"}};
        for (const auto& [flags, cause] : refused) {
            const Run run = runCli(QStringList{"report", project, "-o", pdf} + flags);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.errors, cause);
        }
    }
};

RACKRECKON_SUITE(PrintoutTest)
#include "printouttest.moc"
