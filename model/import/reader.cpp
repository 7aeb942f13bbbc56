#include "model/import/reader.h"

#include "model/core/files.h"
#include "model/import/linetables.h"
#include "model/import/notation.h"
#include "model/import/sheetchoice.h"

#include <QFileInfo>
#include <QStringEncoder>

namespace rr {

namespace {

using namespace reading;

tl::unexpected<Error> tooLarge(const QString& fileName) {
    return fail(Text::tr("“%1” is larger than %2 MiB. Copy the quoted lines into a file of their own.")
                    .arg(fileName)
                    .arg(largestQuoteFile >> 20));
}

Result<QList<Sheet>> sheetsOfFile(const QByteArray& source, const QString& fileName, QChar separator, Pace& pace) {
    if (source.size() > largestQuoteFile) return tooLarge(fileName);
    if (source.startsWith("\xd0\xcf\x11\xe0")) {
        const QByteArray encrypted = QStringEncoder(QStringEncoder::Utf16LE).encode(u"EncryptedPackage");
        return fail(
            (source.contains(encrypted)
                 ? Text::tr("“%1” is protected by a password. Open it, remove the password and save a copy.")
                 : Text::tr(
                       "“%1” is in Excel’s old .xls format or another old Office format. Open it and save it as XLSX or CSV."))
                .arg(fileName));
    }
    if (source.startsWith("\x89PNG") || source.startsWith("\xff\xd8\xff"))
        return fail(
            Text::tr("“%1” is a picture. Ask the vendor for the spreadsheet or the original PDF.").arg(fileName));
    if (source.left(200).trimmed().startsWith('<'))
        return fail(
            Text::tr("“%1” is a web page or XML. Open it in a spreadsheet and save it as XLSX or CSV.").arg(fileName));
    if (source.startsWith("PK\x03\x04")) return sheetsOfWorkbook(source, fileName, pace);
    const Result<Sheet> sheet = source.left(1024).contains("%PDF-") ? sheetOfPdf(source, fileName, pace)
                                                                    : sheetOfText(source, fileName, separator, pace);
    if (!sheet) return fail(sheet.error());
    return QList{*sheet};
}

/// Adds a sheet's rows and entries to the whole, numbered on from those that are there.
void appendSheet(SourceTable& table, Entries& all, const SheetReading& reading, bool counted) {
    const Sheet& sheet = *reading.sheet;
    const QString name = table.rows.isEmpty() ? QString() : sheet.name;
    const int offset = (table.rows.isEmpty() ? 0 : table.rows.last().row) - sheet.rowsBefore;
    for (const GridRow& row : sheet.rows)
        table.rows.append({offset + row.number, row.texts(), name, row.number - sheet.rowsBefore});
    const bool isOptions = holdsOptions(reading);
    for (Entry entry : reading.entries) {
        entry.line.row += offset;
        if (entry.line.parentRow != 0) entry.line.parentRow += offset;
        if (!counted && entry.kind == Entry::Kind::Item)
            entry.line.role = isOptions ? RowRole::Optional : RowRole::Ignored;
        entry.isAside = entry.isAside || (!counted && reading.pricedLines() > 0);
        all.append(entry);
    }
}

/// Of the sheet that was appended last.
void describeTables(SourceTable& source, const SheetReading& reading, const SheetReading& main,
                    const ReadingChoices& choices) {
    const qsizetype rowsBefore = source.rows.size() - reading.sheet->rows.size();
    const Block* largest = main.mainBlock();
    for (const LineTable& table : lineTablesOf(reading, choices)) {
        if (table.row == 0) {
            source.mainLines = descriptionsIn(table, reading);
            continue;
        }
        source.otherWidths.insert(table.row, static_cast<int>(table.block.roles.size()));
        if (largest && table.block.roles == largest->roles) continue;
        for (const qsizetype part : table.parts) {
            for (qsizetype index = reading.blocks[part].first; index < reading.blocks[part].end; ++index)
                source.rows[rowsBefore + index].headings = table.block.headings;
        }
    }
}

void applyRowChoices(Entries& entries, const QMap<int, RowRole>& roles) {
    int totalsRow = 0;
    for (Entry& entry : entries) {
        const auto chosen = roles.constFind(entry.line.row);
        // A row's several totals are one amount in several forms.
        if (chosen == roles.cend() || (*chosen == RowRole::Counted && totalsRow == entry.line.row)) continue;
        if (entry.kind == Entry::Kind::Total) totalsRow = entry.line.row;
        entry.line.role = *chosen;
        if (*chosen == RowRole::Counted) entry.kind = Entry::Kind::Item;
        if (*chosen == RowRole::Total && entry.kind != Entry::Kind::Tax)
            std::tie(entry.kind, entry.isAside) = std::pair(Entry::Kind::Total, false);
    }
}

/// The rows that may state facts: all but the lines and their headings.
QList<GridRow> rowsOutsideLines(const SheetReading& reading, QStringList& remarks) {
    constexpr qsizetype mostRows = 1000;
    QSet<int> lines;
    for (const Entry& entry : reading.entries) {
        if (entry.kind == Entry::Kind::Item || entry.line.parentRow != 0) lines.insert(entry.line.row);
        if (entry.kind == Entry::Kind::Note && entry.line.parentRow == 0 && remarks.size() < mostRows)
            remarks.append(entry.line.description);
    }
    for (const Block& block : reading.blocks) {
        for (qsizetype index = block.top; index < block.first && !block.isSummary; ++index)
            lines.insert(reading.sheet->rows[index].number);
    }
    QList<GridRow> rows;
    for (const GridRow& row : reading.sheet->rows) {
        if (!lines.contains(row.number) && rows.size() < mostRows) rows.append(row);
    }
    return rows;
}

QList<SheetReading> readSheets(const QList<Sheet>& sheets, const ReadingChoices& choices, Pace& pace) {
    ReadingChoices general = choices;
    general.columns.clear();
    general.otherColumns.clear();
    QList<SheetReading> readings;
    for (const bool guess : {false, true}) {
        readings.clear();
        for (const Sheet& sheet : sheets) {
            const bool isChosen = sheets.size() == 1 || sheet.name.compare(choices.sheet, Qt::CaseInsensitive) == 0;
            if (!sheet.hidden || isChosen)
                readings.append(readSheet(sheet, isChosen ? choices : general, guess || isChosen, pace));
        }
        if (sheets.size() == 1 || std::ranges::any_of(readings, &SheetReading::pricedLines)) break;
    }
    return readings;
}

Result<void> checkSize(const QList<SheetReading>& readings, const QString& fileName) {
    double size = 0;
    for (const SheetReading& reading : readings) size += reading.size();
    if (size <= 2 * largestQuoteSize) return {};
    return fail(
        Text::tr("The amounts in “%1” are too large to be prices. Copy the quoted lines into a file of their own.")
            .arg(fileName));
}

/// The buyer's answers name rows as they are numbered across the counted sheets, which is known only once those are.
void rereadCountedSheets(QList<Sheet>& sheets, QList<SheetReading>& readings, const QList<qsizetype>& counted,
                         const ReadingChoices& choices, Pace& pace) {
    int rowsBefore = 0;
    for (const qsizetype index : counted) {
        Sheet& sheet = sheets[readings[index].sheet - sheets.constData()];
        sheet.rowsBefore = rowsBefore;
        for (GridRow& row : sheet.rows) row.number += rowsBefore;
        if (rowsBefore > 0 || !choices.columns.isEmpty() || !choices.otherColumns.isEmpty())
            readings[index] = readSheet(sheet, choices, true, pace);
        if (!sheet.rows.isEmpty()) rowsBefore = sheet.rows.last().number;
    }
}

QuoteReading joinSheets(const QList<SheetReading>& readings, const SheetChoice& choice, Quote quote) {
    QuoteReading result;
    const SheetReading& main = readings[choice.counted.first()];
    Entries entries;
    QList<const Sheet*> sheets;
    QList<GridRow> factRows;
    std::optional<Closing> closing = choice.closing;
    // The buyer's answers may have brought the sheets to a total that they missed before.
    if (choice.counted.size() > 1 && !closing) closing = totalOfSheets(readings, choice.counted);
    for (const qsizetype index : choice.counted) {
        appendSheet(result.table, entries, readings[index], true);
        describeTables(result.table, readings[index], main, quote.choices);
        result.questions += readings[index].remarks.questions;
        result.findings += readings[index].sheet->findings + readings[index].remarks.findings;
    }
    if (closing && sameCents(closing->value, sumOfSheets(readings, choice.counted)))
        result.questions.removeIf(isAboutColumns);
    // Answers about columns and rows would be taken for those of whichever sheet is then chosen.
    if (choice.question) result.questions = {*choice.question};
    const qsizetype countedEntries = entries.size();
    for (qsizetype index = 0; index < readings.size(); ++index) {
        if (!choice.counted.contains(index)) appendSheet(result.table, entries, readings[index], false);
        sheets.append(readings[index].sheet);
        factRows += rowsOutsideLines(readings[index], quote.remarks);
    }
    applyRowChoices(entries, quote.choices.rows);

    const QStringList currencies = quote.choices.currency ? QStringList{quote.choices.currency->code()}
                                                          : currenciesOfFile(sheets, main.blocks, entries);
    if (currencies.size() != 1) result.questions.append(currencyQuestion(currencies));
    quote.currency = Currency::fromCode(currencies.value(0)).value_or(Currency());

    if (choice.counted.size() == 1) closing = totalToCheck(entries.first(countedEntries), mainRecurrence(entries));
    if (choice.counted.size() == 1 && !closing) closing = closingTotal(entries, mainRecurrence(entries));
    result.findings = closeQuote(quote, entries, closing) + result.findings;
    result.findings += readFacts(quote, factRows, main.mark);
    if (result.questions.isEmpty() && countedRows(quote) == 0) {
        result.questions.append(
            {Text::tr("No priced line was found. Which column holds the amounts, and which rows count?"),
             "--column NUMBER=amount"});
    }

    result.table.sheet = choice.counted.size() > 1 ? everySheet.toString() : main.sheet->name;
    result.table.separator = main.sheet->separator;
    result.table.decimalMark = main.mark;
    if (const Block* block = main.mainBlock())
        std::tie(result.table.headings, result.table.columns) = std::pair(block->headings, block->roles);
    result.quote = std::move(quote);
    return result;
}

} // namespace

Result<QByteArray> readQuoteFile(const QString& path) {
    if (QFileInfo(path).size() > largestQuoteFile) return tooLarge(path);
    return readFile(path, largestQuoteFile);
}

Result<QuoteReading> readQuote(const QByteArray& source, const QString& fileName, const ReadingChoices& choices,
                               const Progress& progress) {
    Pace pace(progress);
    pace.beginStage(0, 0.5);
    Result<QList<Sheet>> sheets = sheetsOfFile(source, fileName, choices.separator, pace);
    if (!sheets) return fail(sheets.error());
    qsizetype tables = 0;
    for (Sheet& sheet : *sheets) {
        const QList<Block> blocks = blocksOf(sheet, pace);
        if (tables += blocks.size(); tables > mostQuoteTables) {
            return fail(
                Text::tr("“%1” has more than %2 rows of headings. Copy the quoted lines into a file of their own.")
                    .arg(fileName)
                    .arg(mostQuoteTables));
        }
        scaleAmounts(sheet, blocks);
    }
    QStringList names;
    for (const Sheet& sheet : *sheets) names.append(sheet.name);
    names.removeAll(QString());
    if (!choices.sheet.isEmpty() && choices.sheet != everySheet &&
        !names.contains(choices.sheet, Qt::CaseInsensitive)) {
        return fail((names.isEmpty()
                         ? Text::tr("“%1” has no sheet “%2”: it is not a workbook.").arg(fileName).arg(choices.sheet)
                         : Text::tr("“%1” has no sheet “%2”. Its sheets are: %3.")
                               .arg(fileName)
                               .arg(choices.sheet)
                               .arg(names.join(", "))));
    }

    pace.beginStage(0.5, 0.9);
    QList<SheetReading> readings = readSheets(*sheets, choices, pace);
    if (pace.isCancelled()) return cancellation();
    if (std::ranges::all_of(readings, [](const SheetReading& reading) { return reading.sheet->rows.isEmpty(); }))
        return fail(Text::tr("“%1” is empty.").arg(fileName));
    if (const Result<void> sized = checkSize(readings, fileName); !sized) return fail(sized.error());
    const SheetChoice choice = chooseSheets(readings, choices.sheet);
    if (sheets->size() > 1) rereadCountedSheets(*sheets, readings, choice.counted, choices, pace);
    if (pace.isCancelled()) return cancellation();
    if (const Result<void> sized = checkSize(readings, fileName); !sized) return fail(sized.error());

    QuoteReading result = joinSheets(readings, choice, {.fileName = fileName, .source = source, .choices = choices});
    result.table.sheets = names;
    pace.beginStage(1, 1);
    if (!pace.at(1)) return cancellation();
    return result;
}

} // namespace rr
