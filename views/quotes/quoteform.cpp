#include "views/quotes/quoteform.h"

#include <QRegularExpression>

namespace rr {

namespace {

Setting settingOfWords(const QString& words) {
    return words.isEmpty() ? Setting() : Setting(words);
}

Setting settingOfNumber(std::optional<double> number) {
    return number ? Setting(*number) : Setting();
}

/// The locale's own, but with the century.
QString quoteDateFormat() {
    const QString format = QLocale().dateFormat(QLocale::ShortFormat);
    return format.contains("yyyy") ? format : QString(format).replace("yy", "yyyy");
}

/// As the reader takes it, or as it is if it is no date in the user's locale.
QString asIsoDate(const QString& typed) {
    const QString unpadded = quoteDateFormat().replace("dd", "d").replace(QRegularExpression("(?<!M)MM(?!M)"), "M");
    for (const QString& format : {quoteDateFormat(), unpadded}) {
        if (const QDate date = QLocale().toDate(typed, format); date.isValid()) return date.toString(Qt::ISODate);
    }
    return typed;
}

} // namespace

QuoteForm::QuoteForm(const QuoteReading& reading, Choose choose, QWidget* parent)
    : Form({}, 88, parent), m_reading(reading), m_choose(std::move(choose)) {
    addFacts();
    addChoices();
    refresh();
}

QStringList QuoteForm::shapeOf(const QuoteReading& reading) {
    return QStringList{reading.table.separator.isNull() ? "cells" : "text",
                       reading.quote.recurrence == Recurrence::Once ? "bought" : "rented"} +
           reading.table.sheets;
}

void QuoteForm::addEntry(const Parameter& parameter, std::function<Setting()> read) {
    add(parameter, std::move(read), [this, key = parameter.key](const Setting& setting) -> Result<void> {
        const std::optional<double> number = numberOf(setting);
        QString text = number ? QString::number(*number) : wordsOf(setting).trimmed();
        if (key == u"date" || key == u"expiry") text = asIsoDate(text);
        const ChoiceEntries entries{{key, text.isEmpty() && !factKeys().contains(key) ? "auto" : text}};
        return withEntries({}, entries).map([&](const ReadingChoices&) { m_choose(entries); });
    });
}

void QuoteForm::addFacts() {
    using Type = Parameter::Type;
    const Quote& quote = m_reading.quote;
    const Text unstated = Text::tr("not stated");
    const auto words = [&](const char* key, const Text& label, const Text& help) {
        return Parameter{.key = key, .label = label, .help = help, .type = Type::Words, .whenUnset = unstated};
    };
    const auto span = [&](const char* key, const Text& label, Type type, const Text& unit, const Text& help) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .type = type,
                         .suffix = unit,
                         .allowed = {0, 600},
                         .whenUnset = unstated};
    };
    const auto day = [](QDate date) { return settingOfWords(QLocale().toString(date, quoteDateFormat())); };
    const Text dateHelp = Text::tr("A date such as %1 or 2027-01-31.").arg(wordsOf(day({2027, 1, 31})));
    addHeading(tr("The quote"));
    addEntry(
        words("vendor", Text::tr("Vendor"), Text::tr("Who made the offer. Reports and the questions name them so.")),
        [&quote] { return settingOfWords(quote.vendor); });
    addEntry(words("number", Text::tr("Number", "of a quote"),
                   Text::tr("The vendor’s reference for this quote and revision.")),
             [&quote] { return settingOfWords(quote.number); });
    addEntry(words("date", Text::tr("Date"), dateHelp), [day, &quote] { return day(quote.date); });
    addEntry(words("expiry", Text::tr("Valid until"), dateHelp), [day, &quote] { return day(quote.expiry); });
    addEntry(span("lead_time_weeks", Text::tr("Lead time"), Type::Number, Text::tr("weeks"), {}),
             [&quote] { return settingOfNumber(quote.leadTimeWeeks); });
    if (quote.recurrence != Recurrence::Once) {
        addEntry(span("term_months", Text::tr("Commitment"), Type::Integer, Text::tr("months"),
                      Text::tr("For how long the rent must be paid, used or not.")),
                 [&quote] { return settingOfNumber(quote.termMonths); });
        return;
    }
    addEntry(words("delivery_terms", Text::tr("Delivery"),
                   Text::tr("The terms of delivery. Unless they say that freight is included, it counts as missing.")),
             [&quote] { return settingOfWords(quote.deliveryTerms); });
    addEntry(span("support_months", Text::tr("Support"), Type::Integer, Text::tr("months"),
                  Text::tr("For how long support is included. The months from then to the horizon count as missing.")),
             [&quote] { return settingOfNumber(quote.supportMonths); });
}

void QuoteForm::addChoices() {
    const auto among = [](const char* key, const Text& label, const QList<Name>& choices, const Text& help) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .type = Parameter::Type::Choice,
                         .choices = choices,
                         .whenUnset = Text::tr("Automatic")};
    };
    const auto entry = [](const ReadingChoices& choices, const char* key) {
        return settingOfWords(entriesOf(choices).value(key));
    };
    const Quote& quote = m_reading.quote;
    const SourceTable& table = m_reading.table;
    addHeading(tr("How it is read"));
    addEntry({.key = "currency",
              .label = Text::tr("Currency"),
              .help = Text::tr("A code such as USD or EUR."),
              .type = Parameter::Type::Words,
              .whenUnset = Text::tr("not stated")},
             [this] {
                 const bool isOpen = std::ranges::any_of(m_reading.questions, [](const ReadingQuestion& question) {
                     return question.flag.startsWith("--currency");
                 });
                 return isOpen ? Setting() : Setting(m_reading.quote.currency.code());
             });
    if (table.sheets.size() > 1) {
        QList<Name> sheets;
        for (const QString& sheet : table.sheets) sheets.append({sheet, Text::plain(sheet)});
        sheets.append({"*", Text::tr("All with prices")});
        addEntry(among("sheet", Text::tr("Sheet"), sheets, Text::tr("The sheet of the workbook that holds the lines.")),
                 [&table] { return settingOfWords(table.sheet); });
    }
    if (!table.separator.isNull()) {
        addEntry(among("separator", Text::tr("Separator"),
                       {{"comma", Text::tr("Comma")},
                        {"semicolon", Text::tr("Semicolon")},
                        {"tab", Text::tr("Tab", "the character")},
                        {"bar", Text::tr("Vertical bar")},
                        {"spaces", Text::tr("Spaces")}},
                       Text::tr("What stands between the columns of the file.")),
                 [entry, &table] { return entry({.separator = table.separator}, "separator"); });
    }
    addEntry(among("decimal", Text::tr("Numbers"),
                   {{"point", Text::plain("1,234.56")}, {"comma", Text::plain("1.234,56")}},
                   Text::tr("Whether the file’s decimal mark is a point or a comma.")),
             [entry, &table] { return entry({.decimalMark = table.decimalMark}, "decimal"); });
    addEntry(among("dates", Text::tr("Dates"), namesOf<DateOrder>(),
                   Text::tr("Whether the file writes the day or the month first.")),
             [entry, &quote] { return entry({.dateOrder = quote.choices.dateOrder}, "dates"); });
    addEntry(among("period", Text::tr("Paid", "how often"), namesOf<Recurrence>(),
                   Text::tr("How often the amounts are paid where the file does not say.")),
             [entry, &quote] { return entry({.recurrence = quote.choices.recurrence}, "period"); });
}

} // namespace rr
