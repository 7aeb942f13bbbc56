#pragma once

#include "model/core/finding.h"
#include "model/plan/quote.h"

#include <QSet>

#include <functional>

namespace rr {

inline constexpr qint64 largestQuoteFile = 32LL << 20;
/// Of a workbook, once unpacked.
inline constexpr qint64 largestInflatedQuote = 128LL << 20;
inline constexpr int mostQuoteRows = 100000;
inline constexpr int mostQuoteColumns = 200;
inline constexpr int mostQuotePages = 500;

/// Told the share that is done, from 0 to 1, on the reading thread. Returning false cancels.
using Progress = std::function<bool(double)>;

struct ReadingAnswer {
    Text label{};
    /// For withEntries().
    ChoiceEntries entries{};
};

/// What the file leaves open, and no guess may settle.
struct ReadingQuestion {
    Text text{};
    /// What answers it on the command line: "--currency CODE".
    QString flag{};
    /// The likely ones; others may be given.
    QList<ReadingAnswer> answers{};
};

struct SourceRow {
    /// As QuoteLine::row.
    int row = 0;
    QStringList cells{};
    /// Set for a row of a further sheet, with its number there.
    QString sheet{};
    int rowInSheet = 0;
    /// Set for a row of a table whose columns are not those of the main one.
    QStringList headings{};
};

/// The file as a table, and how it was taken.
struct SourceTable {
    /// Those of a workbook, and the one that holds the lines.
    QStringList sheets{};
    QString sheet{};
    /// Null unless the file is text.
    QChar separator{};
    DecimalMark decimalMark = DecimalMark::Unknown;
    /// One for each column of the table that holds most lines.
    QStringList headings{};
    QList<ColumnRole> columns{};
    /// The descriptions of that table's lines, by which a revision's is known to be the same table.
    QSet<QString> mainLines{};
    /// How many columns each other table has, by the row in which it starts.
    QMap<int, int> otherWidths{};
    /// Every row that is not empty.
    QList<SourceRow> rows{};
};

struct QuoteReading {
    /// Provisional while a question is open: nothing may be imported until all are answered.
    Quote quote{};
    QList<ReadingQuestion> questions{};
    /// "quote.total-mismatch" and the like.
    QList<Finding> findings{};
    SourceTable table{};
};

/// The file's bytes, unless it is past the limit.
Result<QByteArray> readQuoteFile(const QString& path);

/// Reads a workbook, a PDF with a text layer, or delimited or pasted text; the contents tell which.
Result<QuoteReading> readQuote(const QByteArray& source, const QString& fileName, const ReadingChoices& choices = {},
                               const Progress& progress = {});

/// Reads a vendor's next revision. The roles that the buyer gave to rows of the last go to the rows with the same
/// words, and the buyer's answers are used again where the new file raises questions.
Result<QuoteReading> readRevision(const QByteArray& source, const QString& fileName, const Quote& previous,
                                  const ReadingChoices& choices = {}, const Progress& progress = {});

} // namespace rr
