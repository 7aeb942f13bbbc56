#include "model/import/sheetreading.h"

#include "model/import/linetables.h"
#include "model/import/notation.h"

namespace rr::reading {

namespace {

/// Totals under headings of their own, or a quote's number, date and total side by side.
bool isSummaryBlock(const Block& block, const Sheet& sheet) {
    const bool namesLines = std::ranges::any_of(block.headings, [](const QString& text) {
        const Heading heading = headingOf(text);
        return heading.kind == Heading::Kind::Item || heading.role == ColumnRole::Description ||
               heading.role == ColumnRole::Quantity;
    });
    const bool isLetterhead = std::ranges::any_of(
        block.headings, [](const QString& text) { return Folded(text).saysAny({Word::QuoteNumber, Word::Date}); });
    const auto rows = std::count_if(sheet.rows.begin() + block.first, sheet.rows.begin() + block.end,
                                    [](const GridRow& row) { return row.hasNumber(); });
    return !namesLines && (rows <= 1 || isLetterhead);
}

QList<Block> tablesOf(const Sheet& sheet, bool guess, Pace& pace) {
    QList<Block> blocks = sheet.roles.isEmpty() ? blocksOf(sheet, pace) : QList<Block>();
    for (Block& block : blocks) block.isSummary = isSummaryBlock(block, sheet);
    if (!guess || !std::ranges::all_of(blocks, &Block::isSummary)) return blocks;
    // The table starts at the first row with two numbers, under whatever row seems to name its columns.
    const auto numbers = [](const GridRow& row) {
        return std::ranges::count_if(row.cells, [](const GridCell& cell) { return static_cast<bool>(cell.numeral); });
    };
    auto first = std::ranges::find_if(sheet.rows, [&](const GridRow& row) { return numbers(row) > 1; });
    if (first == sheet.rows.end()) first = std::ranges::find_if(sheet.rows, &GridRow::hasNumber);
    Block block{first - sheet.rows.begin(), first - sheet.rows.begin(), sheet.rows.size()};
    if (first == sheet.rows.end()) return {};
    if (block.first > 0 && sheet.roles.isEmpty() && !(first - 1)->hasNumber() &&
        (first - 1)->cells.size() == first->cells.size()) {
        block.headings = (first - 1)->headings();
        --block.top;
    }
    return {block};
}

/// Tables under the same headings are one table that runs over several pages or sections.
void giveRoles(QList<Block>& blocks, const Sheet& sheet, DecimalMark mark, Pace& pace) {
    for (qsizetype first = 0, last = 0; first < blocks.size() && pace.goesOn(); first = ++last) {
        while (last + 1 < blocks.size() && blocks[last + 1].headings == blocks[first].headings) ++last;
        Block whole = blocks[first];
        whole.end = blocks[last].end;
        if (sheet.roles.isEmpty())
            assignRoles(whole, sheet, mark);
        else
            std::tie(whole.roles, whole.headings) = std::pair(sheet.roles, QStringList(sheet.roles.size()));
        for (qsizetype index = first; index <= last; ++index) {
            std::tie(whole.top, whole.first, whole.end) =
                std::tuple(blocks[index].top, blocks[index].first, blocks[index].end);
            blocks[index] = whole;
        }
    }
}

/// "The estimated fees are monthly", but not "Support fees are monthly", which is of some lines only.
bool saysAllIsMonthly(const QString& remark) {
    static const QRegularExpression sentence(
        R"((?:^|[.;:*(] ?)(?:(?:all|the|these|estimated|quoted|listed|above) )*)"
        R"((?:price|pricing|fee|cost|charge|amount|rate|figure|estimate|total)s? )"
        R"((?:(?:shown|quoted|listed|above|are|is|billed|charged|invoiced|payable|in \w+|and|on a) )+(?:monthly|per month)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return Folded(remark).says(Word::PricedMonthly) || remark.contains(sentence);
}

void readEntries(SheetReading& reading, const ReadingChoices& choices, Pace& pace) {
    reading.entries = entriesOfSheet(*reading.sheet, reading.blocks, reading.mark, pace);
    if (const double size = reading.size(); std::isnan(size) || size > largestQuoteSize) {
        reading.entries.clear();
        reading.remarks = {{},
                           {{Text::tr("The amounts are too large to be prices. Which column holds the amounts?"),
                             "--column NUMBER=amount"}}};
        return;
    }
    const bool saidToBeMonthly = std::ranges::any_of(reading.entries, [](const Entry& entry) {
        return entry.kind == Entry::Kind::Note && saysAllIsMonthly(entry.line.description);
    });
    settleStructure(reading.entries, choices.recurrence, saidToBeMonthly);
    reading.remarks = reconcile(reading.entries, choices);
}

/// Reads with each way to take the columns, and keeps the one that the printed total bears out.
SheetReading readUnderMark(SheetReading reading, DecimalMark mark, const ReadingChoices& choices, Pace& pace) {
    reading.mark = mark;
    giveRoles(reading.blocks, *reading.sheet, mark, pace);
    if (pace.isCancelled()) return {reading.sheet};
    if (!reading.mainBlock()) {
        readEntries(reading, choices, pace);
        return reading;
    }
    for (const LineTable& table : lineTablesOf(reading, choices)) table.takeRoles(reading, table.block.roles);
    readEntries(reading, choices, pace);
    if (reading.reconciles()) return reading;

    constexpr qsizetype mostTried = 8;
    qsizetype triesLeft = mostTried;
    QList<Doubt> open;
    for (const Doubt& doubt : doubtsAbout(reading, choices)) {
        const bool isSettled = std::ranges::any_of(doubt.otherWays, [&](const QList<ColumnRole>& roles) {
            if (triesLeft-- <= 0) return false;
            SheetReading other = reading;
            doubt.table.takeRoles(other, roles);
            readEntries(other, choices, pace);
            if (!other.reconciles() && !meetsOwnTotal(doubt.table, other)) return false;
            reading = other;
            return true;
        });
        if (isSettled && reading.reconciles()) return reading;
        if (!isSettled && open.size() < mostTried) open.append(doubt);
    }
    // A vendor tends to write every table the same way.
    if (open.size() > 1) {
        SheetReading other = reading;
        for (const Doubt& doubt : std::as_const(open)) {
            if (!doubt.otherWays.isEmpty()) doubt.table.takeRoles(other, doubt.otherWays.first());
        }
        readEntries(other, choices, pace);
        if (other.reconciles()) return other;
    }
    for (qsizetype index = 0; index < open.size(); ++index)
        reading.remarks.questions.insert(index, open[index].question);
    return reading;
}

/// An amount such as 1,200.00 that is not in quotation marks spills into the next cell.
void askAboutSpilledRow(SheetReading& reading, const QList<Block>& unwidened, const ReadingChoices& choices) {
    for (const Block& block : unwidened) {
        if (reading.sheet->separator != u',' || block.headings.isEmpty() || block.isSummary || reading.reconciles())
            return;
        for (qsizetype index = block.first; index < block.end; ++index) {
            const GridRow& row = reading.sheet->rows[index];
            if (row.cells.size() <= block.headings.size() || !row.cells.last().numeral ||
                choices.rows.contains(row.number))
                continue;
            reading.remarks.questions.append(
                {Text::tr(
                     "Row %1 has more cells than there are headings, so a comma may have split one. Put quotation marks around that cell in the file, or say that the row is right.")
                     .arg(row.number),
                 QStringLiteral("--row %1=counted|ignored").arg(row.number),
                 {{Text::tr("Count it as it is read"), {{"row." + QString::number(row.number), "counted"}}},
                  {Text::tr("Ignore it"), {{"row." + QString::number(row.number), "ignored"}}}}});
            return;
        }
    }
}

/// Machine time with an amount but no period may be an hour's, a month's, or a block that is bought once.
void askAboutHours(SheetReading& reading, const ReadingChoices& choices) {
    const Block* block = reading.mainBlock();
    if (!block || choices.recurrence || mainRecurrence(reading.entries) != Recurrence::Once) return;
    qint64 open = 0;
    int row = 0;
    for (const Entry& entry : std::as_const(reading.entries)) {
        if (!entry.counts() || !entry.isRentedByTheHour || entry.periodStated) continue;
        open += millionths(*entry.value);
        if (row == 0) row = entry.line.row;
    }
    if (open <= 0 || open < reading.sum() / 2) return;
    ReadingQuestion question{
        Text::tr("Row %1 is priced by the hour, but the file does not say what time its amount covers. Which is it?")
            .arg(row),
        "--period monthly|once",
        {{Text::tr("The hours of each month"), {{"period", "monthly"}}},
         {Text::tr("Hours that are bought once"), {{"period", "once"}}}}};
    const qsizetype price = std::max(block->column(ColumnRole::UnitPrice), block->column(ColumnRole::HourlyPrice));
    if (price >= 0 && open == reading.sum()) {
        const LineTable table = lineTablesOf(reading, choices).first();
        ChoiceEntries entries{{"column." + table.columnId(price), "hourly-price"}};
        question.flag += QStringLiteral(", or --column %1=hourly-price").arg(table.columnId(price));
        if (const qsizetype amount = block->column(ColumnRole::Amount); amount >= 0) {
            entries["column." + table.columnId(amount)] = "ignored";
            question.flag += QStringLiteral(" --column %1=ignored").arg(table.columnId(amount));
        }
        question.answers.append({Text::tr("One hour, of machines that run all month"), entries});
    }
    reading.remarks.questions.append(question);
}

} // namespace

const Block* SheetReading::mainBlock() const {
    const Block* main = nullptr;
    for (const Block& block : blocks) {
        if (!block.isSummary && (!main || block.end - block.first > main->end - main->first)) main = &block;
    }
    return main;
}

qsizetype SheetReading::pricedLines() const {
    return std::ranges::count_if(
        entries, [](const Entry& entry) { return entry.kind == Entry::Kind::Item && entry.value.value_or(0) != 0; });
}

double SheetReading::size() const {
    double size = 0;
    for (const Entry& entry : entries) size += std::abs(entry.value.value_or(0));
    return size;
}

bool SheetReading::reconciles() const {
    const std::optional<Closing> closing = closingTotal(entries, mainRecurrence(entries));
    return closing && closing->value != 0 &&
           std::abs(closing->value - sum()) <= 5000 * (1 + std::min<qsizetype>(pricedLines(), 10));
}

SheetReading readSheet(const Sheet& sheet, const ReadingChoices& choices, bool guess, Pace& pace) {
    const SheetReading unread{&sheet, tablesOf(sheet, guess, pace)};
    const MarkEvidence evidence = markEvidence(sheet, unread.blocks);
    const DecimalMark mark = choices.decimalMark != DecimalMark::Unknown ? choices.decimalMark : evidence.mark;
    SheetReading reading = readUnderMark(unread, mark, choices, pace);
    if (mark == DecimalMark::Unknown && evidence.row != 0) {
        const SheetReading underComma = readUnderMark(unread, DecimalMark::Comma, choices, pace);
        const QStringList currencies = choices.currency ? QStringList{choices.currency->code()}
                                                        : currenciesOfFile({&sheet}, reading.blocks, reading.entries);
        reading.mark = reading.reconciles() == underComma.reconciles()
                           ? customaryMark(evidence, currencies.value(0), sheet.separator)
                       : reading.reconciles() ? DecimalMark::Point
                                              : DecimalMark::Comma;
        if (reading.mark == DecimalMark::Comma) reading = underComma;
        if (reading.mark == DecimalMark::Unknown) reading.remarks.questions.prepend(markQuestion(evidence));
    }
    if (pace.isCancelled()) return reading;
    askAboutHours(reading, choices);
    askAboutSpilledRow(reading, unread.blocks, choices);
    return reading;
}

} // namespace rr::reading
