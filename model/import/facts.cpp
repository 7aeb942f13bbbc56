#include "model/import/entries.h"

namespace rr::reading {

namespace {

/// A date under each order of day and month; the two are the same where it is not in doubt.
struct WrittenDate {
    QDate dayFirst;
    QDate monthFirst;

    bool isAmbiguous() const { return dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst; }
    QDate under(DateOrder order) const {
        return !dayFirst.isValid() || (order == DateOrder::MonthFirst && monthFirst.isValid()) ? monthFirst : dayFirst;
    }
};

std::optional<WrittenDate> dateIn(const QString& text) {
    static const QRegularExpression pattern(
        R"((?<![\w-])(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d\d?) ?([-/.]) ?(\d\d?) ?\5 ?(\d{4}|\d\d))"
        R"(|(\d\d?)(?:st|nd|rd|th|er)?[-. ]+(?:de |of )?(\p{L}{3,10})[-., ]+(?:de )?(\d{4}|\d\d))"
        R"(|(\p{L}{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4}))(?!\d))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype nearTheLabel = 24;
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch() || match.capturedStart() > nearTheLabel) return std::nullopt;
    const auto part = [&](int group) { return match.captured(group).toInt(); };
    const auto year = [&](int group) { return part(group) < 100 ? 2000 + part(group) : part(group); };
    WrittenDate date;
    if (part(1) > 0)
        date.dayFirst = date.monthFirst = QDate(part(1), part(2), part(3));
    else if (part(4) > 0)
        date = {QDate(year(7), part(6), part(4)),
                match.captured(5) == u"." ? QDate() : QDate(year(7), part(4), part(6))};
    else if (part(8) > 0)
        date.dayFirst = date.monthFirst = QDate(year(10), monthNamed(match.captured(9)), part(8));
    else
        date.dayFirst = date.monthFirst = QDate(part(13), monthNamed(match.captured(11)), part(12));
    return date.dayFirst.isValid() || date.monthFirst.isValid() ? std::optional(date) : std::nullopt;
}

constexpr double daysInAMonth = 365.0 / 12;

/// The first span of time in the text, in days; of "6 to 8 weeks", the longer.
std::optional<double> daysIn(const QString& text, double atLeast = 0) {
    static const QRegularExpression span(R"((?<![\w.,])(\d{1,3})\)?[ \x{a0}-]?(?=(\p{L}+(?: \p{L}+)?)))");
    constexpr std::array<std::pair<Word, double>, 5> units{{{Word::WorkingDays, 1.4},
                                                            {Word::Days, 1},
                                                            {Word::Weeks, 7},
                                                            {Word::Months, daysInAMonth},
                                                            {Word::Years, 365}}};
    for (const QRegularExpressionMatch& match : span.globalMatch(text)) {
        const Folded unit(match.captured(2));
        for (const auto& [word, days] : units) {
            const double length = match.captured(1).toInt() * days;
            if (unit.find(word).capturedStart() == 0 && length >= atLeast && length < 20 * 365) return length;
        }
    }
    return std::nullopt;
}

/// Of a name, a date or the terms of delivery.
constexpr qsizetype longestValue = 400;

class FactFinder {
public:
    explicit FactFinder(const QList<GridRow>& rows) : m_rows(rows) {
        for (qsizetype row = 0; row < rows.size(); ++row) {
            for (qsizetype column = 0; column < rows[row].cells.size(); ++column) {
                const GridCell& cell = rows[row].at(column);
                if (!cell.text.isEmpty() && !cell.numeral) m_places.append({row, column, cell.text, Folded(cell.text)});
            }
        }
    }

    /// What `read` makes of the text after a label: in its cell, or else beside or under it.
    template <class Read>
    auto after(Word label, Read read, std::optional<Word> unless = {}) const -> decltype(read(QString())) {
        constexpr int mostInACell = 20;
        // A label with a cell to itself is surer than the same words in a sentence.
        for (const bool alone : {true, false}) {
            for (const Place& place : m_places) {
                if (unless && place.words.says(*unless)) continue;
                int tries = 0;
                for (auto match = place.words.find(label); match.hasMatch() && ++tries <= mostInACell;
                     match = place.words.find(label, match.capturedEnd())) {
                    const bool isLast = QStringView(place.words.text()).mid(match.capturedEnd()).trimmed().isEmpty();
                    if (alone != (isLast && place.words.wordCount() <= 5)) continue;
                    for (const QString& text :
                         alone ? neighbours(place) : QStringList{place.text.mid(match.capturedEnd(), 90)}) {
                        if (const auto value = read(text)) return value;
                    }
                }
            }
        }
        return std::nullopt;
    }

    /// The bare number beside a label that names its unit: "Lead time in weeks".
    std::optional<double> numberBeside(Word label, Word unit, DecimalMark mark) const {
        for (const Place& place : m_places) {
            if (place.words.wordCount() > 5 || !place.words.says(label) || !place.words.says(unit)) continue;
            const std::optional<double> number = m_rows[place.row].at(place.column + 1).numeral.under(mark);
            if (number >= 0.0 && number < 1000.0) return number;
        }
        return std::nullopt;
    }

    /// The title of the first lines stands where a letterhead would, but is none.
    QString vendor(const QString& firstSection) const {
        static const QRegularExpression tail(R"(\s+[-–|·•]\s.*|\n.*|,\s+(?![\p{L}.]{2,5}$).*)",
                                             QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression name(R"(^[\s:]*(\p{Lu}[\w&.'’-]*(?: (?:&|\p{Lu}[\w&.'’-]*))*))",
                                             QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression calculator(
            R"(((?:\p{Lu}\w{0,40} ){1,2})Pricing Calculator|^((?:\p{Lu}\w* ){2})Estimate$)");
        QSet<QString> customers;
        for (const Place& place : m_places) {
            if (!place.words.says(Word::Customer) || place.words.wordCount() > 3) continue;
            for (const QString& customer : neighbours(place).mid(0, 2)) customers.insert(customer);
        }
        QString first;
        for (const Place& place : m_places.mid(0, 40)) {
            const QString text = place.text.left(longestValue).remove(tail).trimmed();
            const Folded words(text);
            if (customers.contains(place.text) || words.saysAny({Word::Customer, Word::Vendor}) ||
                words.wordCount() > 7)
                continue;
            if (words.says(Word::Company) && words.wordCount() > 1) return text;
            if (first.isEmpty() && place.row == 0 && place.text != firstSection && m_rows[0].number <= 3 &&
                !m_rows[0].hasNumber() && m_rows[0].cells.size() - m_rows[0].texts().count(QString()) <= 2 &&
                !words.saysAny({Word::Title, Word::Date, Word::Currency, Word::Total, Word::Subtotal, Word::Price,
                                Word::Optional}))
                first = text;
        }
        const std::optional<QString> labelled = after(Word::Vendor, [](const QString& text) {
            const QString found = name.match(text).captured(1);
            return found.isEmpty() ? std::nullopt : std::optional(found);
        });
        if (!first.isEmpty() || labelled) return first.isEmpty() ? *labelled : first;
        for (const Place& place : m_places) {
            const QRegularExpressionMatch match = calculator.match(place.text);
            if (match.hasMatch()) return (match.captured(1) + match.captured(2)).trimmed();
        }
        return {};
    }

private:
    struct Place {
        qsizetype row = 0;
        qsizetype column = 0;
        QString text;
        Folded words;
    };

    QStringList neighbours(const Place& place) const {
        constexpr float widestOffset = 45;
        const QStringList row = m_rows[place.row].texts();
        QStringList texts = row.mid(place.column + 1);
        texts.removeAll(QString());
        texts = texts.mid(0, 1);
        if (place.row + 1 < m_rows.size()) {
            const std::optional<float> middle = m_rows[place.row].at(place.column).middle;
            const GridRow& below = m_rows[place.row + 1];
            const auto offset = [&](const GridCell& cell) {
                return std::abs(cell.middle.value_or(-widestOffset) - *middle);
            };
            if (!middle || below.cells.isEmpty())
                texts.append(below.at(place.column).text);
            else if (const GridCell nearest = std::ranges::min(below.cells, {}, offset); offset(nearest) < widestOffset)
                texts.append(nearest.text);
        }
        if (row.size() - row.count(QString()) == 2) texts.append(row.mid(0, place.column).join(QString()));
        // In a form that is left empty, what follows a label is the next label.
        texts.removeIf([](const QString& text) { return text.isEmpty() || text.endsWith(u':'); });
        for (QString& text : texts) text.truncate(longestValue);
        return texts;
    }

    const QList<GridRow>& m_rows;
    QList<Place> m_places;
};

std::optional<QString> quoteNumberIn(const QString& text) {
    static const QRegularExpression number(
        R"(^[\s:.#°º]*((?=[\w./-]*\d)\w[\w./-]+\w(?: rev\.? ?\w+)?)(?![\w,]*-GPU|,\d))",
        QRegularExpression::CaseInsensitiveOption);
    const QString found = number.match(text).captured(1);
    return found.isEmpty() || dateIn(found) || found.endsWith("gpu", Qt::CaseInsensitive) ? std::nullopt
                                                                                          : std::optional(found);
}

QString deliveryTermsOf(const Quote& quote, const FactFinder& finder) {
    static const QRegularExpression incoterm(
        R"(\b(?:EXW|FCA|FOB|CFR|CIF|CPT|CIP|DAP|DPU|DDP|DDU|ex[- ]works|ab Werk|frei Haus)\b(?: [^.,;(\n]{2,30}(?=[.,;(\n]|$))?)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList texts = quote.remarks;
    for (const QuoteLine& line : quote.lines) {
        if (line.purpose == Purpose::Freight && line.role != RowRole::Optional) texts.append(line.description);
    }
    for (const QString& text : texts) {
        if (const QRegularExpressionMatch match = incoterm.match(text); match.hasMatch())
            return match.captured().trimmed();
    }
    const std::optional<QString> labelled = finder.after(
        Word::Delivery, [](const QString& text) { return std::optional(QString(text).remove(u':').trimmed()); });
    if (labelled) return *labelled;
    for (const QString& text : texts) {
        for (const QString& sentence : text.split(". ")) {
            const Folded words(sentence);
            if (words.says(Word::Freight) && words.says(Word::Included) && words.wordCount() <= 8) return sentence;
        }
    }
    return {};
}

/// That of the dearest line that speaks of support, or else what the terms say.
std::optional<int> supportMonthsOf(const Quote& quote) {
    static const QRegularExpression boundary(R"([\n;]|\. )");
    std::optional<int> months;
    qint64 dearest = -1;
    const auto consider = [&](const QString& text, qint64 price, std::optional<int> column) {
        if (price <= dearest || !Folded(text).says(Word::Support)) return;
        for (const QString& part : text.split(boundary)) {
            const std::optional<int> said = Folded(part).says(Word::Support) ? monthsIn(part) : std::nullopt;
            if (!said && !column) continue;
            std::tie(months, dearest) = std::pair(said ? said : column, price);
            return;
        }
    };
    for (const QuoteLine& line : quote.lines) {
        if ((line.role == RowRole::Counted && line.amount) || line.role == RowRole::Included)
            consider(line.description, line.amount.value_or(Money()).minorUnits, line.months);
    }
    for (const QString& remark : quote.remarks) consider(remark, 0, std::nullopt);
    return months;
}

QList<Finding> readDates(Quote& quote, const FactFinder& finder, DecimalMark mark) {
    const std::optional<WrittenDate> date = finder.after(Word::Date, dateIn, Word::Expiry);
    const std::optional<WrittenDate> expiry = finder.after(Word::Expiry, dateIn);
    std::optional<DateOrder> order = quote.choices.dateOrder;
    for (const std::optional<WrittenDate>& each : {date, expiry}) {
        if (!order && each && each->dayFirst.isValid() != each->monthFirst.isValid())
            order = each->dayFirst.isValid() ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    if (!order && date && expiry) {
        const auto isPlausible = [&](DateOrder each) {
            const qint64 days = date->under(each).daysTo(expiry->under(each));
            return days >= 5 && days <= 125;
        };
        if (isPlausible(DateOrder::DayFirst) != isPlausible(DateOrder::MonthFirst))
            order = isPlausible(DateOrder::DayFirst) ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    // Only quotes in dollars put the month first.
    if (!order && (mark == DecimalMark::Comma || !QStringList{"USD", "CAD"}.contains(quote.currency.code())))
        order = DateOrder::DayFirst;
    const auto settled = [&](const std::optional<WrittenDate>& each) {
        return each && (order || !each->isAmbiguous()) ? each->under(order.value_or(DateOrder::DayFirst)) : QDate();
    };
    quote.date = quote.choices.facts.contains("date") ? QDate::fromString(quote.choices.facts["date"], Qt::ISODate)
                                                      : settled(date);
    quote.expiry = settled(expiry);
    const std::optional<double> validity =
        finder.after(Word::Expiry, [](const QString& text) { return daysIn(text.left(30)); });
    if (!expiry && validity && quote.date.isValid()) quote.expiry = quote.date.addDays(std::lround(*validity));
    const bool isLeftEmpty = (date && !quote.date.isValid()) ||
                             (expiry && !quote.expiry.isValid() && !quote.choices.facts.contains("expiry"));
    if (order || !isLeftEmpty) return {};
    return {
        {"quote.date-order", Severity::Note,
         Text::tr(
             "The dates could have the day or the month first, so they are left empty. Enter them, or give --dates.")}};
}

void correctFacts(Quote& quote) {
    const QMap<QString, QString>& facts = quote.choices.facts;
    const auto months = [&](const char* key, std::optional<int>& fact) {
        if (facts.contains(key))
            fact = facts[key].isEmpty() ? std::nullopt : std::optional(static_cast<int>(facts[key].toDouble()));
    };
    quote.vendor = facts.value("vendor", quote.vendor);
    quote.number = facts.value("number", quote.number);
    quote.deliveryTerms = facts.value("delivery_terms", quote.deliveryTerms);
    if (facts.contains("expiry")) quote.expiry = QDate::fromString(facts["expiry"], Qt::ISODate);
    if (const QString weeks = facts.value("lead_time_weeks"); facts.contains("lead_time_weeks"))
        quote.leadTimeWeeks = weeks.isEmpty() ? std::nullopt : std::optional(weeks.toDouble());
    months("support_months", quote.supportMonths);
    months("term_months", quote.termMonths);
}

} // namespace

std::optional<int> monthsIn(const QString& text) {
    const std::optional<double> days = daysIn(text, daysInAMonth - 1);
    return days ? std::optional(static_cast<int>(std::lround(*days / daysInAMonth))) : std::nullopt;
}

QList<Finding> readFacts(Quote& quote, const QList<GridRow>& rows, DecimalMark mark) {
    const FactFinder finder(rows);
    const auto firstLine = std::ranges::find_if(
        quote.lines, [](const QuoteLine& line) { return line.amount && line.role != RowRole::Total; });
    quote.vendor = finder.vendor(firstLine == quote.lines.end() ? QString() : firstLine->section);
    quote.number = finder.after(Word::QuoteNumber, quoteNumberIn, Word::Total).value_or(QString());
    if (const std::optional<double> days = finder.after(
            Word::LeadTime, [](const QString& text) { return daysIn(text.section(". ", 0, 0)); }, Word::Price))
        quote.leadTimeWeeks = std::round(*days / 7 * 10) / 10;
    if (!quote.leadTimeWeeks) quote.leadTimeWeeks = finder.numberBeside(Word::LeadTime, Word::Weeks, mark);
    quote.deliveryTerms = deliveryTermsOf(quote, finder);
    quote.supportMonths = supportMonthsOf(quote);
    if (quote.recurrence != Recurrence::Once) {
        quote.termMonths = finder.after(Word::Commitment, monthsIn);
        for (const QuoteLine& line : quote.lines.mid(0, 200)) {
            if (quote.termMonths || line.role != RowRole::Counted) continue;
            quote.termMonths = line.months || !Folded(line.description).says(Word::Commitment)
                                   ? line.months
                                   : monthsIn(line.description);
        }
    }
    const QList<Finding> findings = readDates(quote, finder, mark);
    correctFacts(quote);
    return findings;
}

} // namespace rr::reading
