#include "model/import/reader.h"

namespace rr {

Result<QuoteReading> readRevision(const QByteArray& source, const QString& fileName, const Quote& previous,
                                  const ReadingChoices& choices, const Progress& progress) {
    Result<QuoteReading> reading = readQuote(source, fileName, choices, progress);
    if (reading && !reading->questions.isEmpty()) {
        ReadingChoices earlier = previous.choices;
        earlier.rows.clear();
        earlier.otherColumns.clear();
        earlier.facts.clear();
        const Result<QuoteReading> answered =
            withEntries(earlier, entriesOf(choices)).and_then([&](const ReadingChoices& both) {
                return readQuote(source, fileName, both, progress);
            });
        if (answered && answered->questions.size() < reading->questions.size()) reading = answered;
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
