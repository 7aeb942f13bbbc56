#include "model/store/quotetables.h"

namespace rr {

namespace {

StoredQuote& quoteOfRow(RowReader& row, StoredQuotes& quotes) {
    const auto found = quotes.find({row.id<ScenarioId>(), row.count()});
    if (found == quotes.end()) row.rejectAsDangling();
    return *found;
}

QuoteLine quoteLineInRow(RowReader& row) {
    constexpr qint64 lastRow = 1 << 30;
    QuoteLine line{row.count(1, lastRow), row.choice<RowRole>(), row.text(), row.text(),
                   row.optionalReal(-largestQuantity, largestQuantity)};
    if (row.atNull())
        row.skip(2);
    else
        line.amount = row.money();
    line.recurrence = row.choice<Recurrence>();
    line.parentRow = row.count(0, lastRow);
    line.purpose = row.orNull([&] { return row.choice<Purpose>(); });
    line.unit = row.text();
    line.section = row.text();
    line.months = row.optionalCount();
    return line;
}

} // namespace

int StoredPositions::next(RowReader& row, ProjectFile& file) const {
    const int expected = m_positions.isEmpty() ? 0 : m_positions.last() + 1;
    const int position = row.count(expected);
    if (position > expected) {
        file.mend(Text::tr("The table “%1” lacks the position %2.").arg(QString(file.table())).arg(expected),
                  Text::tr("The rest is kept."));
    }
    return position;
}

int StoredPositions::indexIn(RowReader& row) const {
    const int position = row.count();
    const auto found = std::ranges::lower_bound(m_positions, position);
    if (found == m_positions.end() || *found != position) row.rejectAsDangling();
    return static_cast<int>(found - m_positions.begin());
}

void writeQuote(Database& database, ScenarioId scenario, int revision, const Quote& quote) {
    const QVariant id = cell(scenario);
    database.run("INSERT INTO quote VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                 {id, revision, quote.fileName, quote.source.isEmpty() ? QVariant() : quote.source, quote.vendor,
                  quote.number, quote.date.toString(Qt::ISODate), quote.expiry.toString(Qt::ISODate),
                  cell(quote.leadTimeWeeks), quote.deliveryTerms, cell(quote.supportMonths), cell(quote.termMonths),
                  cell(quote.recurrence), quote.netTotal.minorUnits, quote.currency.code(),
                  quote.statedTotal ? quote.statedTotal->minorUnits : QVariant()});
    for (int position = 0; const QuoteLine& line : quote.lines) {
        database.run("INSERT INTO quote_line VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                     {id, revision, position++, line.row, cell(line.role), line.partNumber, line.description,
                      cell(line.quantity), line.amount ? line.amount->minorUnits : QVariant(),
                      line.amount ? line.amount->currency.code() : QVariant(), cell(line.recurrence), line.parentRow,
                      cell(line.purpose), line.unit, line.section, cell(line.months)});
    }
    for (int position = 0; const QString& remark : quote.remarks)
        database.run("INSERT INTO quote_remark VALUES (?,?,?,?)", {id, revision, position++, remark});
    const ChoiceEntries choices = entriesOf(quote.choices);
    for (auto choice = choices.cbegin(); choice != choices.cend(); ++choice)
        database.run("INSERT INTO quote_choice VALUES (?,?,?,?)", {id, revision, choice.key(), *choice});
}

StoredQuotes readQuotes(ProjectFile& file) {
    StoredQuotes quotes;
    file.each(
        "quote",
        "scenario_id, revision, file_name, source, vendor, number, date, expiry, lead_time_weeks, delivery_terms, "
        "support_months, term_months, recurrence, net_total, currency, stated_total",
        [&](RowReader& row) {
            const auto key = row.unusedIn(quotes, std::pair{row.idIn(file.project.scenarios), row.count(0, 1)});
            Quote quote{row.text(),
                        row.orNull([&] { return row.bytes(); }).value_or(QByteArray()),
                        row.text(),
                        row.text(),
                        row.date(),
                        row.date(),
                        row.optionalReal(0, largestCount),
                        row.text(),
                        row.optionalCount()};
            quote.termMonths = row.optionalCount();
            quote.recurrence = row.choice<Recurrence>();
            quote.netTotal = row.money();
            quote.currency = quote.netTotal.currency;
            quote.statedTotal = row.orNull([&] { return Money{row.integer(-largestId, largestId), quote.currency}; });
            quotes.insert(key, {quote});
        });
    qint64 moneyInLines = 0;
    file.each(
        "quote_line",
        "scenario_id, revision, position, source_row, role, part_number, description, quantity, amount, currency, recurrence, "
        "parent_row, purpose, unit, section, months",
        [&](RowReader& row) {
            StoredQuote& stored = quoteOfRow(row, quotes);
            const int position = stored.lines.next(row, file);
            const QuoteLine line = quoteLineInRow(row);
            // Totals are added up in 64 bits.
            const qint64 size = std::abs(line.amount.value_or(Money()).minorUnits);
            if (size > std::numeric_limits<qint64>::max() / 2 - moneyInLines)
                throw Damage{Text::tr("The amounts of its quotes are too large to add up.")};
            moneyInLines += size;
            stored.quote.lines.append(line);
            stored.lines.add(position);
        },
        "scenario_id, revision, position");
    file.each(
        "quote_remark", "scenario_id, revision, text",
        [&](RowReader& row) {
            Quote& quote = quoteOfRow(row, quotes).quote;
            quote.remarks.append(row.text());
        },
        "scenario_id, revision, position");
    file.each("quote_choice", "scenario_id, revision, key, value", [&](RowReader& row) {
        Quote& quote = quoteOfRow(row, quotes).quote;
        const QString key = row.key();
        // Checked alone first, since a refusal would leave the choices moved from.
        const ChoiceEntries entry{{key, row.key()}};
        required(withEntries({}, entry));
        quote.choices = required(withEntries(std::move(quote.choices), entry));
    });
    return quotes;
}

} // namespace rr
