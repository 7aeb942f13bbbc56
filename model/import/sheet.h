#pragma once

#include "model/import/reader.h"
#include "model/import/vocabulary.h"

namespace rr::reading {

/// Anything larger is taken for text, so that no product of a row's numbers overflows.
inline constexpr double largestNumeral = 1e44;

/// A cell that is a number, under one decimal mark or both.
struct Numeral {
    std::optional<double> underPoint{};
    std::optional<double> underComma{};
    /// The currency sign or code beside it.
    QString sign{};
    bool percent = false;
    /// It had a scale of its own, as in "$340K", so that of its column does not apply.
    bool isScaled = false;
    /// "1,200 / month".
    std::optional<Recurrence> per{};

    explicit operator bool() const { return underPoint || underComma; }
    bool isAmbiguous() const { return underPoint && underComma && *underPoint != *underComma; }
    std::optional<double> under(DecimalMark mark) const;
};

/// Reads "($1,234.50)", "1 234,50 €", "12,5 %" and the like.
Numeral numeralOf(const QString& text);

struct GridCell {
    GridCell() = default;
    explicit GridCell(const QString& written) : text(written), numeral(numeralOf(written)) {}

    QString text;
    Numeral numeral;
    /// Its value was cached by whatever wrote the workbook, which may have put 0 or nothing.
    bool isFormula = false;
    /// Across a PDF's page, for finding the value under a label. Elsewhere the column tells.
    std::optional<float> middle;
};

struct GridRow {
    int number = 0;
    QList<GridCell> cells{};

    /// An empty cell beyond the row's ends.
    const GridCell& at(qsizetype column) const;
    bool hasNumber() const;
    QStringList texts() const;
    /// The same, cut short: they are read again for the rows beneath.
    QStringList headings() const;
};

/// What every kind of file is turned into. Empty rows are left out.
struct Sheet {
    QString name{};
    QList<GridRow> rows{};
    bool hidden = false;
    QChar separator{};
    /// Set where the columns were made by taking lines of text apart.
    QList<ColumnRole> roles{};
    /// What was done to its numbers before they were read.
    QList<Finding> findings{};
    /// Added to its rows' numbers, where its lines count after those of other sheets.
    int rowsBefore = 0;
};

/// Reports a stage's progress within the whole, and remembers a cancellation.
class Pace {
public:
    explicit Pace(Progress progress) : m_progress(std::move(progress)) {}

    void beginStage(double from, double to);
    /// False once cancelled.
    bool at(double share);
    /// For every row of a long loop: reports only now and then.
    bool atRow(qsizetype row, qsizetype rows);
    /// The same for work that does not move the share on.
    bool goesOn() { return at(0); }
    bool isCancelled() const { return m_cancelled; }

private:
    Progress m_progress;
    double m_from = 0;
    double m_to = 1;
    double m_reached = 0;
    bool m_cancelled = false;
};

tl::unexpected<Error> cancellation();
tl::unexpected<Error> tooManyCells(const QString& fileName);

/// Empty ones before a row's last count too.
inline constexpr qint64 mostQuoteCells = 2'000'000;
inline constexpr qint64 mostQuoteCharacters = 32'000'000;
inline constexpr int mostQuoteSheets = 250;
inline constexpr int mostQuoteTables = 5000;

/// What a file has filled so far. A workbook can put one text into any number of cells, so its size does not tell.
class GridTally {
public:
    explicit GridTally(QString fileName) : m_fileName(std::move(fileName)) {}

    /// For a cell of the row with this number, and the empty ones that it leaves before it.
    Result<void> addCell(int row, qsizetype column, qsizetype characters, qsizetype skipped = 0);
    Result<void> addRow(const GridRow& row);

private:
    QString m_fileName;
    qint64 m_rows = 0;
    qint64 m_cells = 0;
    qint64 m_characters = 0;
};

/// Whether a printed amount is a product, allowing for a unit price that was rounded to the cent.
bool isProduct(double amount, double quantity, double price);

Result<QList<Sheet>> sheetsOfWorkbook(const QByteArray& contents, const QString& fileName, Pace& pace);
Result<Sheet> sheetOfPdf(const QByteArray& contents, const QString& fileName, Pace& pace);
/// A null separator is worked out.
Result<Sheet> sheetOfText(const QByteArray& contents, const QString& fileName, QChar separator, Pace& pace);
/// Takes apart lines whose columns are only spaced apart.
Result<Sheet> sheetOfSpacedLines(const QStringList& lines, const QString& fileName, Pace& pace);

} // namespace rr::reading
