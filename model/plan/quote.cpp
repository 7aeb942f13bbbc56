#include "model/plan/quote.h"

#include <cmath>

namespace rr {

namespace {

const QMap<QString, QChar>& separatorsByName() {
    static const QMap<QString, QChar> names{
        {"comma", u','}, {"semicolon", u';'}, {"tab", u'\t'}, {"bar", u'|'}, {"spaces", u' '}};
    return names;
}

tl::unexpected<Error> refuseChoice(const QString& key, const QString& value, const Text& accepted) {
    return fail(Text::tr("“%1” is no value for %2. Give %3.").arg(value).arg(key).arg(accepted));
}

template <class Enum> Result<void> chooseAmong(std::optional<Enum>& choice, const QString& key, const QString& value) {
    choice = enumWithId<Enum>(value.toLower());
    if (choice || value == u"auto") return {};
    QStringList ids;
    for (const Name& name : namesOf<Enum>()) ids.append(name.id);
    return refuseChoice(key, value, Text::tr("one of: %1").arg(ids.join(", ")));
}

template <class Enum> Result<void> chooseNumbered(QMap<int, Enum>& choices, const QString& key, const QString& value) {
    const int number = key.section(u'.', 1).toInt();
    if (number < 1) return refuseChoice(key.section(u'.', 0, 0), key.section(u'.', 1), Text::tr("a number from 1"));
    std::optional<Enum> role;
    const Result<void> chosen = chooseAmong(role, key, value);
    choices.remove(number);
    if (role) choices.insert(number, *role);
    return chosen;
}

Result<void> chooseOtherColumn(ReadingChoices& choices, const QString& key, const QString& value) {
    const QString table = key.section(u'.', 1).section(u':', 0, 0);
    const int row = table.toInt();
    if (row < 1) return refuseChoice("row", table, Text::tr("a number from 1"));
    Result<void> chosen = chooseNumbered(choices.otherColumns[row], "column." + key.section(u':', 1), value);
    if (choices.otherColumns[row].isEmpty()) choices.otherColumns.remove(row);
    return chosen;
}

Result<void> chooseFact(ReadingChoices& choices, const QString& key, const QString& value) {
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (!value.isEmpty() && (key == u"date" || key == u"expiry") && !QDate::fromString(value, Qt::ISODate).isValid())
        return refuseChoice(key, value, Text::tr("a date such as 2027-01-31"));
    if (!value.isEmpty() && (key.endsWith("weeks") || key.endsWith("months")) &&
        (!isNumber || !std::isfinite(number) || number < 0 || number > 600))
        return refuseChoice(key, value, Text::tr("a number from 0 to 600"));
    choices.facts.insert(key, value);
    return {};
}

Result<void> chooseEntry(ReadingChoices& choices, const QString& key, const QString& value) {
    const bool automatic = value == u"auto";
    if (key.startsWith("column.") && key.contains(u':')) return chooseOtherColumn(choices, key, value);
    if (key.startsWith("column.")) return chooseNumbered(choices.columns, key, value);
    if (key.startsWith("row.")) return chooseNumbered(choices.rows, key, value);
    if (key == u"dates") return chooseAmong(choices.dateOrder, key, value);
    if (key == u"period") return chooseAmong(choices.recurrence, key, value);
    if (factKeys().contains(key)) return chooseFact(choices, key, value);
    if (key == u"sheet") {
        choices.sheet = automatic ? QString() : value;
    } else if (key == u"separator") {
        choices.separator = value.size() == 1 && value[0].unicode() < 0x80 ? value[0] : separatorsByName().value(value);
        if (choices.separator.isNull() && !automatic)
            return refuseChoice(key, value, Text::tr("one of: %1").arg(separatorsByName().keys().join(", ")));
    } else if (key == u"decimal") {
        choices.decimalMark = value == u"point"   ? DecimalMark::Point
                              : value == u"comma" ? DecimalMark::Comma
                                                  : DecimalMark::Unknown;
        if (choices.decimalMark == DecimalMark::Unknown && !automatic)
            return refuseChoice(key, value, Text::tr("one of: %1").arg(QStringLiteral("point, comma")));
    } else if (key == u"currency") {
        choices.currency = Currency::fromCode(value.toUpper());
        if (!choices.currency && !automatic) return refuseChoice(key, value, Text::tr("a code such as USD or EUR"));
    } else {
        return fail(Text::tr("“%1” is not a choice in reading a quote.").arg(key));
    }
    return {};
}

} // namespace

const QStringList& factKeys() {
    static const QStringList keys{"vendor",          "number",         "date",           "expiry",
                                  "lead_time_weeks", "delivery_terms", "support_months", "term_months"};
    return keys;
}

ChoiceEntries entriesOf(const ReadingChoices& choices) {
    ChoiceEntries entries = choices.facts;
    if (!choices.sheet.isEmpty()) entries["sheet"] = choices.sheet;
    if (!choices.separator.isNull())
        entries["separator"] = separatorsByName().key(choices.separator, choices.separator);
    if (choices.decimalMark != DecimalMark::Unknown)
        entries["decimal"] = choices.decimalMark == DecimalMark::Point ? "point" : "comma";
    if (choices.currency) entries["currency"] = choices.currency->code();
    if (choices.dateOrder) entries["dates"] = nameOf(*choices.dateOrder).id;
    if (choices.recurrence) entries["period"] = nameOf(*choices.recurrence).id;
    for (auto column = choices.columns.cbegin(); column != choices.columns.cend(); ++column)
        entries["column." + QString::number(column.key())] = nameOf(*column).id;
    for (auto table = choices.otherColumns.cbegin(); table != choices.otherColumns.cend(); ++table) {
        for (auto column = table->cbegin(); column != table->cend(); ++column)
            entries[QStringLiteral("column.%1:%2").arg(table.key()).arg(column.key())] = nameOf(*column).id;
    }
    for (auto row = choices.rows.cbegin(); row != choices.rows.cend(); ++row)
        entries["row." + QString::number(row.key())] = nameOf(*row).id;
    return entries;
}

Result<ReadingChoices> withEntries(ReadingChoices choices, const ChoiceEntries& entries) {
    for (auto entry = entries.cbegin(); entry != entries.cend(); ++entry) {
        if (const Result<void> chosen = chooseEntry(choices, entry.key(), *entry); !chosen) return fail(chosen.error());
    }
    return choices;
}

ChoiceEntries amended(ChoiceEntries earlier, const ChoiceEntries& later) {
    if (later.contains("sheet") && later["sheet"] != earlier.value("sheet", "auto")) {
        for (const QString& key : earlier.keys()) {
            if (key.startsWith("column.") || key.startsWith("row.")) earlier.remove(key);
        }
    }
    earlier.insert(later);
    return earlier;
}

int countedRows(const Quote& quote) {
    return static_cast<int>(std::ranges::count_if(quote.lines, [](const QuoteLine& line) {
        return line.role == RowRole::Counted && line.amount && line.parentRow != line.row;
    }));
}

Money countedTotal(const Quote& quote, Recurrence recurrence) {
    Money total{0, quote.currency};
    for (const QuoteLine& line : quote.lines) {
        if (line.role == RowRole::Counted && line.recurrence == recurrence && line.amount &&
            line.amount->currency == quote.currency)
            total.minorUnits += line.amount->minorUnits;
    }
    return total;
}

template <> const QList<Name>& namesOf<RowRole>() {
    static const QList<Name> names{{"counted", Text::tr("Counted")},
                                   {"included", Text::tr("Included")},
                                   {"optional", Text::tr("Optional")},
                                   {"total", Text::tr("Total")},
                                   {"ignored", Text::tr("Ignored")}};
    return names;
}

template <> const QList<Name>& namesOf<ColumnRole>() {
    static const QList<Name> names{{"ignored", Text::tr("Not used")},
                                   {"position", Text::tr("Item number")},
                                   {"part-number", Text::tr("Part number")},
                                   {"description", Text::tr("Description")},
                                   {"quantity", Text::tr("Quantity")},
                                   {"unit", Text::tr("Unit")},
                                   {"months", Text::tr("Term in months")},
                                   {"billing", Text::tr("Billing period")},
                                   {"currency", Text::tr("Currency")},
                                   {"discount", Text::tr("Discount")},
                                   {"list-price", Text::tr("List price")},
                                   {"unit-price", Text::tr("Unit price")},
                                   {"hourly-price", Text::tr("Hourly unit price")},
                                   {"monthly-price", Text::tr("Monthly unit price")},
                                   {"yearly-price", Text::tr("Yearly unit price")},
                                   {"amount", Text::tr("Amount")},
                                   {"upfront-amount", Text::tr("Upfront amount")},
                                   {"monthly-amount", Text::tr("Monthly amount")},
                                   {"yearly-amount", Text::tr("Yearly amount")}};
    return names;
}

template <> const QList<Name>& namesOf<DateOrder>() {
    static const QList<Name> names{{"day-first", Text::tr("Day first")}, {"month-first", Text::tr("Month first")}};
    return names;
}

} // namespace rr
