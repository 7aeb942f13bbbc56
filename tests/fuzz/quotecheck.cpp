#include "tests/fuzz/quotecheck.h"

#include "model/catalog/fields.h"
#include "model/import/match.h"
#include "model/import/reader.h"
#include "tests/fuzz/target.h"

namespace rr::fuzz {

bool checkQuote(const QByteArray& source) {
    Result<QuoteReading> reading = readQuote(source, "quote");
    if (!accepted(reading)) return false;
    if (!reading->questions.isEmpty() && !reading->questions.first().answers.isEmpty()) {
        const ReadingQuestion asked = reading->questions.first();
        reading = withEntries({}, asked.answers.first().entries).and_then([&](const ReadingChoices& choices) {
            return readQuote(source, "quote", choices);
        });
        require(reading.has_value(), "an answer that is offered is taken");
        const auto isTheSame = [&](const ReadingQuestion& question) {
            return question.flag == asked.flag && question.text.toString() == asked.text.toString();
        };
        require(std::ranges::none_of(reading->questions, isTheSame), "an answer settles its question");
    }
    const Quote& quote = reading->quote;
    require(quote.netTotal == countedTotal(quote, quote.recurrence), "the total is the sum of the counted lines");
    require(!quote.statedTotal || quote.statedTotal == quote.netTotal ||
                std::ranges::count(reading->findings, QString("quote.total-mismatch"), &Finding::code) > 0,
            "a total that differs from the printed one is reported");
    for (const QuoteLine& line : quote.lines)
        require(std::isfinite(line.quantity.value_or(0)), "quantities are finite");

    const Matched matched = matchQuote(quote, Catalog::builtIn());
    require(matched.lines.size() == quote.lines.size(), "every line has a match");
    for (const LineMatch& match : matched.lines) {
        require(match.accelerators >= 0, "no count of accelerators is negative");
        for (const Delivery& delivery : match.deliveries)
            require(delivery.count >= 0 && matched.parts.contains(delivery.part), "what is delivered is a known part");
    }
    for (const Part& part : matched.parts) require(checkPart(part).has_value(), "a matched part is valid");
    return true;
}

} // namespace rr::fuzz
