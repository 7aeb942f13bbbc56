#include "model/import/reader.h"

namespace rr {

namespace {

/// Answers about columns hold only for the table that they were given for.
bool hasMainTableOf(const Quote& previous, const SourceTable& table) {
    const Result<QuoteReading> before = readQuote(previous.source, previous.fileName, previous.choices);
    return before && before->table.headings == table.headings && before->table.mainLines.intersects(table.mainLines);
}

} // namespace

Result<QuoteReading> readRevision(const QByteArray& source, const QString& fileName, const Quote& previous,
                                  const ReadingChoices& choices, const Progress& progress) {
    Result<QuoteReading> reading = readQuote(source, fileName, choices, progress);
    if (reading && !reading->questions.isEmpty()) {
        ReadingChoices earlier = previous.choices;
        earlier.rows.clear();
        earlier.otherColumns.clear();
        earlier.facts.clear();
        const auto readWith = [&](const ReadingChoices& answers) {
            return withEntries({}, amended(entriesOf(answers), entriesOf(choices)))
                .and_then([&](const ReadingChoices& both) { return readQuote(source, fileName, both, progress); });
        };
        Result<QuoteReading> answered = readWith(earlier);
        if (answered && !earlier.columns.isEmpty() && !hasMainTableOf(previous, answered->table)) {
            earlier.columns.clear();
            answered = readWith(earlier);
        }
        const QString firstAsked = reading->questions.first().flag;
        if (answered && (answered->questions.size() < reading->questions.size() ||
                         std::ranges::count(answered->questions, firstAsked, &ReadingQuestion::flag) == 0))
            reading = answered;
    }
    if (!reading) return reading;

    const auto wordsOf = [](const QuoteLine& line) { return line.partNumber + u'\n' + line.description; };
    QHash<QString, std::optional<RowRole>> roles;
    for (const QuoteLine& line : previous.lines) {
        const auto chosen = previous.choices.rows.constFind(line.row);
        // Rows with the same words cannot be told apart.
        const bool isTold = chosen != previous.choices.rows.cend() && !roles.contains(wordsOf(line));
        roles.insert(wordsOf(line), isTold ? std::optional(*chosen) : std::nullopt);
    }
    ReadingChoices carried = reading->quote.choices;
    for (const QuoteLine& line : reading->quote.lines) {
        const std::optional<RowRole> role = roles.value(wordsOf(line));
        if (role && !carried.rows.contains(line.row)) carried.rows.insert(line.row, *role);
    }
    if (previous.choices.facts.contains("vendor") && !carried.facts.contains("vendor"))
        carried.facts["vendor"] = previous.vendor;
    return carried == reading->quote.choices ? reading : readQuote(source, fileName, carried, progress);
}

} // namespace rr
