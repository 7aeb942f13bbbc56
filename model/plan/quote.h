#pragma once

#include "model/core/csvtable.h"
#include "model/plan/lines.h"

#include <QDate>

namespace rr {

/// What a row of the source does in the total.
enum class RowRole { Counted, Included, Optional, Total, Ignored };

/// What a column of the source holds.
enum class ColumnRole {
    Ignored,
    Position,
    PartNumber,
    Description,
    Quantity,
    Unit,
    Months,
    Billing,
    Currency,
    Discount,
    ListPrice,
    UnitPrice,
    HourlyPrice,
    MonthlyPrice,
    YearlyPrice,
    Amount,
    UpfrontAmount,
    MonthlyAmount,
    YearlyAmount,
};

enum class DateOrder { DayFirst, MonthFirst };

/// What the buyer has said about how a file is to be read. What is unset is worked out from the file.
struct ReadingChoices {
    QString sheet{};
    /// A space stands for text whose columns are only spaced apart, as when it is copied from a PDF.
    QChar separator{};
    DecimalMark decimalMark = DecimalMark::Unknown;
    std::optional<Currency> currency{};
    std::optional<DateOrder> dateOrder{};
    /// Of the amounts for which the file does not say.
    std::optional<Recurrence> recurrence{};
    /// By column of the main table and by row, each from 1.
    QMap<int, ColumnRole> columns{};
    QMap<int, RowRole> rows{};
    /// The columns of other tables, by the row in which each table starts.
    QMap<int, QMap<int, ColumnRole>> otherColumns{};
    /// Corrections to the facts, by the keys of factKeys(). Empty text clears a fact.
    QMap<QString, QString> facts{};

    bool operator==(const ReadingChoices&) const = default;
};

/// Choices as the command's flags and the project file spell them: "currency" = "EUR", "column.4" = "quantity", and
/// "column.12:4" for that column of the table that starts in row 12.
using ChoiceEntries = QMap<QString, QString>;

const QStringList& factKeys();
ChoiceEntries entriesOf(const ReadingChoices& choices);
/// A refusal lists what the key accepts. "auto" takes a choice back.
Result<ReadingChoices> withEntries(ReadingChoices choices, const ChoiceEntries& entries);
/// The later entries over the earlier. Choosing another sheet drops those about the last one's rows and columns.
ChoiceEntries amended(ChoiceEntries earlier, const ChoiceEntries& later);

/// One row of a quote's source that says something, as it was read. A row with both a recurring and an upfront charge
/// gives a second line with the same `row`, whose `parentRow` is that row too: it is money only, and names no goods.
struct QuoteLine {
    /// From 1, as the buyer sees it in the source. The rows of further sheets are numbered on from the first's.
    int row = 0;
    RowRole role = RowRole::Ignored;
    QString partNumber{};
    QString description{};
    /// Empty where the quote gives none.
    std::optional<double> quantity{};
    /// Net of the line's discount; one month's or year's where it recurs. Empty where there is no price.
    std::optional<Money> amount{};
    Recurrence recurrence = Recurrence::Once;
    /// The row of the item that this one is a component of, or 0.
    int parentRow = 0;
    /// What the reader can tell from the row's place and words: a discount, freight or tax.
    std::optional<Purpose> purpose{};
    /// What the quantity counts, as printed: "node", "TB".
    QString unit{};
    /// The title that it stands under: "Compute fabric".
    QString section{};
    /// From a column for the term.
    std::optional<int> months{};

    bool operator==(const QuoteLine&) const = default;
};

/// A vendor's quote as it was read, with the file that it came from.
struct Quote {
    QString fileName{};
    QByteArray source{};
    QString vendor{};
    QString number{};
    QDate date{};
    QDate expiry{};
    std::optional<double> leadTimeWeeks{};
    QString deliveryTerms{};
    std::optional<int> supportMonths{};
    /// Titles, notes and terms: all the text outside the table.
    QStringList remarks{};
    Currency currency{};
    QList<QuoteLine> lines{};
    /// The counted lines, before tax; one month's for a monthly offer.
    Money netTotal{};
    std::optional<Money> statedTotal{};
    /// How often `netTotal` is paid. Counted lines that recur otherwise are outside it: see countedTotal().
    Recurrence recurrence = Recurrence::Once;
    /// The commitment of a rental.
    std::optional<int> termMonths{};
    ReadingChoices choices{};

    bool operator==(const Quote&) const = default;
};

/// The rows that count in the total.
int countedRows(const Quote& quote);
/// The counted lines that recur so, in the quote's currency.
Money countedTotal(const Quote& quote, Recurrence recurrence);

template <> const QList<Name>& namesOf<RowRole>();
template <> const QList<Name>& namesOf<ColumnRole>();
template <> const QList<Name>& namesOf<DateOrder>();

} // namespace rr
