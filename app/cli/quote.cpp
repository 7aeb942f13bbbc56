#include "app/cli/command.h"
#include "app/cli/outputs.h"
#include "model/core/files.h"
#include "model/core/language.h"
#include "model/decide/offer.h"
#include "model/decide/plannedlayout.h"
#include "model/evaluate/evaluate.h"
#include "model/import/reader.h"
#include "model/plan/edits.h"
#include "model/report/offertables.h"
#include "model/report/writers.h"
#include "model/store/projectondisk.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rr::cli {

namespace {

Result<ReadingChoices> readingChoices(const QCommandLineParser& parser) {
    static const QRegularExpression numbered(R"(^(\d{1,6})(?:-(\d{1,6}))?=(.+)$)");
    static const QRegularExpression inOtherTable(R"(^(\d{1,8}:\d{1,6})=(.+)$)");
    ChoiceEntries entries;
    for (const char* flag : {"sheet", "separator", "decimal", "currency", "dates", "period"}) {
        if (parser.isSet(flag)) entries[flag] = parser.value(flag);
    }
    for (const QString flag : {"column", "row"}) {
        for (const QString& value : parser.values(flag)) {
            if (const QRegularExpressionMatch other = inOtherTable.match(value);
                other.hasMatch() && flag == u"column") {
                entries["column." + other.captured(1)] = other.captured(2);
                continue;
            }
            const QRegularExpressionMatch match = numbered.match(value);
            const int first = match.captured(1).toInt();
            const int last = match.captured(2).isEmpty() ? first : match.captured(2).toInt();
            if (!match.hasMatch() || last < first)
                return fail(Text::tr("--%1 takes NUMBER=ROLE or FIRST-LAST=ROLE, not “%2”.").arg(flag).arg(value));
            for (int number = first; number <= last; ++number)
                entries[flag + u'.' + QString::number(number)] = match.captured(3);
        }
    }
    for (const QString& value : parser.values("fact")) {
        if (!value.contains(u'=') || !factKeys().contains(value.section(u'=', 0, 0)))
            return fail(
                Text::tr("--fact takes KEY=VALUE, not “%1”. The keys: %2.").arg(value).arg(factKeys().join(", ")));
        entries[value.section(u'=', 0, 0)] = value.section(u'=', 1);
    }
    return withEntries({}, entries);
}

/// A column or row that the file lacks is more likely a slip than a choice.
Result<void> checkAnswered(const QuoteReading& reading) {
    const ReadingChoices& choices = reading.quote.choices;
    if (!choices.columns.isEmpty() && choices.columns.lastKey() > reading.table.columns.size())
        return fail(Text::tr("The table has no column %1.").arg(choices.columns.lastKey()));
    for (auto table = choices.otherColumns.cbegin(); table != choices.otherColumns.cend(); ++table) {
        if (table->lastKey() > reading.table.otherWidths.value(table.key())) {
            return fail(
                Text::tr("No other table with a column %1 starts in row %2.").arg(table->lastKey()).arg(table.key()));
        }
    }
    if (!choices.rows.isEmpty() && choices.rows.lastKey() > reading.table.rows.last().row)
        return fail(Text::tr("The file has no row %1.").arg(choices.rows.lastKey()));
    if (reading.questions.isEmpty()) return {};
    std::vector<Text> lines{
        Text::tr("“%1” cannot be read without asking. Nothing was imported.").arg(reading.quote.fileName)};
    for (const ReadingQuestion& question : reading.questions)
        lines.push_back(Text::tr("- %1\n  Answer with %2").arg(question.text).arg(question.flag));
    return fail(Text::joined(lines, "\n"));
}

QList<Figure> quoteFigures(const Quote& quote, int accelerators) {
    const Source source{Source::Kind::Quote, Text::plain(quote.fileName)};
    const auto figure = [&](const char* key, const Text& label, const Amount& amount) {
        return Figure::leaf(label, amount, source).keyed(key);
    };
    const auto count = [](int number) { return Amount(static_cast<double>(number), Measure::Count); };
    const Text netLabel = quote.recurrence == Recurrence::Once ? Text::tr("Sum of the lines, before tax")
                          : quote.recurrence == Recurrence::Monthly
                              ? Text::tr("Sum of the lines for a month, before tax")
                              : Text::tr("Sum of the lines for a year, before tax");
    Step net = *figure("quote.net_total", netLabel, quote.netTotal).operator->();
    for (const QuoteLine& line : quote.lines) {
        if (line.role == RowRole::Counted && (!line.amount || line.amount->currency != quote.currency))
            net.marks.blame.append(line.description);
    }
    return {figure("quote.lines", Text::tr("Counted lines"), count(countedRows(quote))),
            Figure(net),
            figure("quote.stated_total", Text::tr("Printed total, before tax"),
                   quote.statedTotal ? Amount(*quote.statedTotal)
                                     : Amount(Unknown(), Unit(Measure::Money, quote.currency))),
            figure("quote.accelerators", Text::tr("Accelerators"), count(accelerators)),
            figure("quote.one_off_total", Text::tr("Paid once"), countedTotal(quote, Recurrence::Once)),
            figure("quote.monthly_total", Text::tr("Paid every month"), countedTotal(quote, Recurrence::Monthly)),
            figure("quote.yearly_total", Text::tr("Paid every year"), countedTotal(quote, Recurrence::Yearly))};
}

Cell countCell(std::optional<double> count) {
    return count ? Amount(*count) : Amount();
}

Table quoteFactsTable(const Quote& quote) {
    Table table{"facts", Text::tr("Facts"), {{"key"}, {"fact", Text::tr("Fact")}, {"value", Text::tr("Value")}}};
    const auto add = [&](const QString& key, const Text& label, const QString& value) {
        table.rows.append({key, label, value.isEmpty() ? Cell() : Cell(value)});
    };
    const auto written = [](std::optional<double> number) { return number ? QString::number(*number) : QString(); };
    add("vendor", Text::tr("Vendor"), quote.vendor);
    add("number", Text::tr("Number"), quote.number);
    add("date", Text::tr("Date"), quote.date.toString(Qt::ISODate));
    add("expiry", Text::tr("Valid until"), quote.expiry.toString(Qt::ISODate));
    add("lead_time_weeks", Text::tr("Lead time in weeks"), written(quote.leadTimeWeeks));
    add("delivery_terms", Text::tr("Delivery"), quote.deliveryTerms);
    add("support_months", Text::tr("Support in months"), written(quote.supportMonths));
    add("term_months", Text::tr("Commitment in months"), written(quote.termMonths));
    return table;
}

Table quoteRowsTable(const Quote& quote) {
    constexpr qsizetype longestShown = 70;
    Table table{"rows",
                Text::tr("Rows as read"),
                {{"row", Text::tr("Row"), Precision::Exact},
                 {"role", Text::tr("Role")},
                 {"part_number", Text::tr("Part number")},
                 {"description"},
                 {"summary", Text::tr("Description")},
                 {"quantity", Text::tr("Quantity"), Precision::Exact},
                 {"amount", Text::tr("Amount"), Precision::Exact},
                 {"recurrence"},
                 {"parent_row"}}};
    for (const QuoteLine& line : quote.lines) {
        const QString words = line.description.simplified();
        table.rows.append({countCell(line.row), nameOf(line.role), line.partNumber, line.description,
                           words.size() > longestShown ? words.left(longestShown - 1) + u'…' : words,
                           countCell(line.quantity), line.amount ? Cell(*line.amount) : Cell(), nameOf(line.recurrence),
                           line.parentRow == 0 ? Cell() : countCell(line.parentRow)});
    }
    return table;
}

/// The project that --into names, or a new one, under the --set values.
Result<Project> targetProject(const QCommandLineParser& parser, ProjectOnDisk& target) {
    const ForMachines guard;
    const QFileInfo file(target.path());
    const Result<Project> project =
        file.exists() && (!file.isFile() || file.size() > 0) ? target.load() : emptyProject(file.completeBaseName());
    if (!project) return project;
    return setValues(parser).and_then([&](const Settings& values) { return setAssumptions(*project, values); });
}

/// The scenario whose quote this one revises, if --name names one.
ScenarioId revisedScenario(const Project& project, const QCommandLineParser& parser) {
    const Result<ScenarioId> named = findScenario(project, parser.value("name"));
    return parser.isSet("name") && named && project.scenario(*named).offer ? *named : ScenarioId();
}

/// Saves the project with the quote in it, and adds what that shows to the report.
Result<void> importInto(const Project& project, const Quote& quote, const Catalog& catalog,
                        const Corrections& remembered, const QCommandLineParser& parser, ProjectOnDisk& file,
                        Report& report) {
    const ScenarioId revised = revisedScenario(project, parser);
    const Result<AddedOffer> added = forMachines([&] {
        return revised ? reviseOffer(project, revised, quote, catalog).map([&](const Project& next) {
            return AddedOffer{next, revised};
        })
                       : addOffer(project, quote, catalog, parser.value("name"), remembered)
                             .map([&](const AddedOffer& read) { return laidOutAsPlanned(read, catalog); });
    });
    if (!added) return fail(added.error());
    const Results results = evaluate(added->project, added->scenario);
    if (parser.isSet("questions")) {
        if (Result<void> written = writeFile(parser.value("questions"), vendorQuestions(results).toUtf8()); !written)
            return written;
    }
    if (Result<void> saved = file.save(added->project); !saved) return saved;
    report.subtitle = (revised ? Text::tr("Revised “%1” in %2") : Text::tr("Added “%1” to %2"))
                          .arg(results.scenario().name)
                          .arg(parser.value("into"))
                          .toString();
    const QList<Finding> ofReading = report.findings;
    for (const Finding& finding : results.findings) {
        if (std::ranges::count(ofReading, finding.code, &Finding::code) == 0) report.findings.append(finding);
    }
    report.tables.append(gapsTable(results));
    if (revised) report.tables.append(changedLinesTable(*results.scenario().offer));
    return {};
}

Result<Outcome> runQuote(const QCommandLineParser& parser) {
    for (const QString flag : {"name", "questions", "set"}) {
        if (parser.isSet(flag) && !parser.isSet("into")) return fail(Text::tr("--%1 goes with --into.").arg(flag));
    }
    if (parser.isSet("questions")) {
        const Result<void> allowed =
            checkOutput(parser.value("questions"), {parser.positionalArguments().first(), parser.value("into")});
        if (!allowed) return fail(allowed.error());
    }
    const Result<ReadingChoices> choices = readingChoices(parser);
    if (!choices) return fail(choices.error());
    const QFileInfo file(parser.positionalArguments().first());
    const Result<QByteArray> source = readQuoteFile(file.filePath());
    if (!source) return fail(source.error());
    ProjectOnDisk into(parser.value("into"));
    const Result<Project> project = parser.isSet("into") ? targetProject(parser, into) : emptyProject({});
    if (!project) return fail(project.error());
    const ScenarioId revised = revisedScenario(*project, parser);
    const Result<QuoteReading> reading =
        revised ? readRevision(*source, file.fileName(), project->scenario(revised).offer->quote, *choices)
                : readQuote(*source, file.fileName(), *choices);
    if (const Result<void> answered = reading.and_then(checkAnswered); !answered) return fail(answered.error());
    const Result<Catalog> catalog = fullCatalog();
    if (!catalog) return fail(catalog.error());
    const Result<Corrections> remembered = rememberedCorrections(PersonalLibrary());
    if (!remembered) return fail(remembered.error());

    const Quote& quote = reading->quote;
    const Matched matched = matchQuote(quote, *catalog, *remembered);
    Report report{quote.vendor.isEmpty() ? quote.fileName : quote.vendor,
                  quote.number,
                  quoteFigures(quote, matched.accelerators),
                  reading->findings,
                  {quoteFactsTable(quote), quoteRowsTable(quote), matchesTable(quote, matched.lines, matched.parts)}};
    if (parser.isSet("into")) {
        Project target = *project;
        if (QFileInfo(parser.value("into")).size() == 0) target.currency = quote.currency;
        if (const Result<void> imported = importInto(target, quote, *catalog, *remembered, parser, into, report);
            !imported)
            return fail(imported.error());
    }
    // People are shown the totals to the cent, which a figure is not.
    Report shown = report;
    Table totals{"totals", {}, {{"figure", Text::tr("Figure")}, {"value", Text::tr("Value"), Precision::Exact}}};
    for (const Figure& figure : std::exchange(shown.figures, {}).mid(0, 4)) totals.rows.append({figure->label, figure});
    shown.tables.append(totals);
    return Outcome{report, 0, toText(shown)};
}

template <class Enum> QString idsOf() {
    QStringList ids;
    for (const Name& name : namesOf<Enum>()) ids.append(name.id);
    return ids.join(", ");
}

} // namespace

Command quoteCommand() {
    return {
        "quote",
        "FILE [--into PROJECT [--name NAME]] [options]",
        Text::tr("Reads a vendor’s quote, and adds it to a project as a racked scenario."),
        1,
        1,
        {option({"into"}, Text::tr("The project to add it to, which is created if need be."), "PROJECT"),
         option(
             {"name"},
             Text::tr(
                 "The scenario’s name; the vendor’s by default. A scenario of that name that holds a quote is revised."),
             "NAME"),
         option({"questions"}, Text::tr("Writes the questions for the vendor, as text."), "FILE"),
         option({"sheet"}, Text::tr("The sheet that holds the lines, or * for all."), "NAME"),
         option({"separator"}, Text::tr("comma, semicolon, tab, bar or spaces."), "SEPARATOR"),
         option({"decimal"}, Text::tr("The decimal mark: point or comma."), "MARK"),
         option({"currency"}, Text::tr("The quote’s currency, such as EUR."), "CODE"),
         option({"dates"}, Text::tr("day-first or month-first."), "ORDER"),
         option({"period"},
                Text::tr("How often amounts are paid where the file does not say: %1.").arg(idsOf<Recurrence>()),
                "PERIOD"),
         option(
             {"column"},
             Text::tr(
                 "What a column holds, counted from 1; may be repeated. ROW:NUMBER is a column of another table, which starts in that row. The roles: %1.")
                 .arg(idsOf<ColumnRole>()),
             "NUMBER=ROLE"),
         option({"row"},
                Text::tr("What a row or a range of rows does; may be repeated. The roles: %1.").arg(idsOf<RowRole>()),
                "NUMBER=ROLE"),
         option({"fact"}, Text::tr("Corrects a fact; may be repeated. The keys: %1.").arg(factKeys().join(", ")),
                "KEY=VALUE"),
         setOption()},
        runQuote};
}

} // namespace rr::cli
