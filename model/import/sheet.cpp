#include "model/import/sheet.h"

#include "model/core/bounds.h"

namespace rr::reading {

namespace {

bool isPlainDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

/// Digits in groups of three (or two, as in India), then perhaps decimals and an exponent.
std::optional<double> valueOfDigits(QStringView written, QChar decimalMark) {
    const QChar groupMark = decimalMark == u'.' ? u',' : u'.';
    QString plain;
    qsizetype at = 0;
    int run = 0;
    int groups = 0;
    for (; at < written.size(); ++at) {
        const QChar character = written[at];
        if (isPlainDigit(character)) {
            plain += character;
            ++run;
            continue;
        }
        if (character != groupMark && !character.isSpace() && character != u'\'' && character != u'’') break;
        const bool fits =
            groups == 0 ? run >= 1 && run <= 3 && plain[0] != u'0' : run == 3 || (run == 2 && character == u',');
        if (!fits) return std::nullopt;
        ++groups;
        run = 0;
    }
    if (groups > 0 && run != 3) return std::nullopt;
    QStringView rest = written.sliced(at);
    if (rest.startsWith(decimalMark)) {
        plain += u'.';
        rest = rest.sliced(1);
    }
    if (rest.contains(u'.') || rest.contains(u',')) return std::nullopt;
    // Without a sign, an exponent is more likely a part number.
    if (rest.contains(u'e', Qt::CaseInsensitive) && !rest.contains(u'-') && !rest.contains(u'+')) return std::nullopt;
    bool isNumber = false;
    const double value = plain.append(rest).toDouble(&isNumber);
    return isNumber && value < largestNumeral ? std::optional(value) : std::nullopt;
}

/// Takes in what stands before or after the digits; false if it makes the cell a text.
bool readAffix(QStringView affix, Numeral& numeral, bool& negative) {
    QString sign;
    for (const QChar character : affix) {
        if (QStringView(u"-−–‑(").contains(character))
            negative = true;
        else if (character == u'%')
            numeral.percent = true;
        else if (!character.isSpace() && !QStringView(u"+)*.\u200e\u200f").contains(character))
            sign += character;
    }
    if (sign.isEmpty()) return true;
    if (sign.compare(u"CR", Qt::CaseInsensitive) == 0) {
        negative = true;
        return true;
    }
    if (currenciesOfSign(sign).isEmpty()) sign.remove(u'$'); // "USD $"
    if (currenciesOfSign(sign).isEmpty()) return false;
    if (numeral.sign.size() < sign.size()) numeral.sign = sign;
    return true;
}

/// Takes "/month" or "each" off the end of a price.
QStringView withoutPeriod(QStringView suffix, Numeral& numeral) {
    static const QRegularExpression tail(R"((?:/|\b(?:per|pro|par|por|pr)\b)(.*)$|\b(?:ea|each)\.?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = tail.match(suffix.toString());
    if (!match.hasMatch()) return suffix;
    const Folded period(match.captured(1));
    if (period.says(Word::Months))
        numeral.per = Recurrence::Monthly;
    else if (period.says(Word::Years))
        numeral.per = Recurrence::Yearly;
    else if (period.wordCount() > 0 && !period.saysAny({Word::Hourly, Word::Each}))
        return suffix;
    return suffix.first(match.capturedStart());
}

/// Takes the K or M of "$340K" or "1,2 M€" off the start of a suffix, and returns what it stands for.
double takeScale(QStringView& suffix) {
    const QStringView rest = suffix.trimmed();
    if (rest.isEmpty() || !QStringView(u"kKM").contains(rest[0]) || (rest.size() > 1 && rest[1].isLetter())) return 1;
    suffix = rest.sliced(1);
    return rest[0] == u'M' ? 1e6 : 1e3;
}

} // namespace

std::optional<double> Numeral::under(DecimalMark mark) const {
    if (mark == DecimalMark::Comma) return underComma ? underComma : underPoint;
    return underPoint ? underPoint : underComma;
}

Numeral numeralOf(const QString& text) {
    constexpr qsizetype longestNumeral = 44;
    constexpr qsizetype longestPrefix = 8;
    if (text.size() > longestNumeral) return {};
    qsizetype first = 0;
    qsizetype end = text.size();
    while (first < end && !isPlainDigit(text[first])) ++first;
    while (end > first && !isPlainDigit(text[end - 1])) --end;
    if (first == end || first > longestPrefix) return {};
    if (first > 0 && text[first - 1] == u'.' && (first == 1 || !text[first - 2].isLetter())) --first;

    Numeral numeral;
    const QStringView digits = QStringView(text).sliced(first, end - first);
    numeral.underPoint = valueOfDigits(digits, u'.');
    numeral.underComma = valueOfDigits(digits, u',');
    if (!numeral) return {};

    QStringView suffix = QStringView(text).sliced(end);
    // "1.250,-" is a round amount, not a negative one.
    if (suffix.size() > 1 && QStringView(u",.:").contains(suffix[0]) && QStringView(u"-–").contains(suffix[1])) {
        if (numeral.isAmbiguous()) (suffix[0] == u'.' ? numeral.underComma : numeral.underPoint).reset();
        suffix = suffix.sliced(suffix.sliced(1).startsWith(u"--") ? 3 : 2);
    }
    const double scale = takeScale(suffix);
    numeral.isScaled = scale != 1;
    if (suffix.size() > 2) suffix = withoutPeriod(suffix, numeral);
    bool negative = false;
    if (!readAffix(QStringView(text).first(first), numeral, negative) || !readAffix(suffix, numeral, negative) ||
        text.contains(u'(') != text.contains(u')'))
        return {};
    // Without a currency, "24K" or "3M" is more likely a name.
    if (numeral.isScaled && numeral.sign.isEmpty()) return {};
    for (std::optional<double>* value : {&numeral.underPoint, &numeral.underComma}) {
        if (*value) **value *= negative ? -scale : scale;
    }
    return numeral;
}

const GridCell& GridRow::at(qsizetype column) const {
    static const GridCell empty;
    return column >= 0 && column < cells.size() ? cells[column] : empty;
}

bool GridRow::hasNumber() const {
    return std::ranges::any_of(cells, [](const GridCell& cell) { return static_cast<bool>(cell.numeral); });
}

QStringList GridRow::texts() const {
    QStringList texts;
    texts.reserve(cells.size());
    for (const GridCell& cell : cells) texts.append(cell.text);
    return texts;
}

QStringList GridRow::headings() const {
    constexpr qsizetype longest = 200;
    QStringList headings;
    for (const GridCell& cell : cells) headings.append(cell.text.left(longest));
    return headings;
}

void Pace::beginStage(double from, double to) {
    m_from = from;
    m_to = to;
}

bool Pace::at(double share) {
    m_reached = std::max(m_reached, m_from + (m_to - m_from) * share);
    m_cancelled = m_cancelled || (m_progress && !m_progress(m_reached));
    return !m_cancelled;
}

bool Pace::atRow(qsizetype row, qsizetype rows) {
    constexpr qsizetype rowsBetweenReports = 512;
    return row % rowsBetweenReports == 0 ? at(static_cast<double>(row) / static_cast<double>(std::max(rows, row + 1)))
                                         : !m_cancelled;
}

tl::unexpected<Error> cancellation() {
    return fail(Text::tr("Reading was cancelled."));
}

tl::unexpected<Error> tooManyCells(const QString& fileName) {
    return fail(
        Text::tr("“%1” has more than %2 rows, %3 columns or %4 cells. Copy the quoted lines into a file of their own.")
            .arg(fileName)
            .arg(mostQuoteRows)
            .arg(mostQuoteColumns)
            .arg(mostQuoteCells));
}

Result<void> GridTally::addCell(int row, qsizetype column, qsizetype characters, qsizetype skipped) {
    m_rows += column == skipped ? 1 : 0;
    m_cells += 1 + skipped;
    m_characters += characters;
    if (characters > longestCell) return cellTooLong(m_fileName, row);
    if (m_rows > mostQuoteRows || column >= mostQuoteColumns || m_cells > mostQuoteCells)
        return tooManyCells(m_fileName);
    if (m_characters <= mostQuoteCharacters) return {};
    return fail(Text::tr("“%1” holds more than %2 characters. Copy the quoted lines into a file of their own.")
                    .arg(m_fileName)
                    .arg(mostQuoteCharacters));
}

Result<void> GridTally::addRow(const GridRow& row) {
    Result<void> added;
    for (qsizetype column = 0; added && column < row.cells.size(); ++column)
        added = addCell(row.number, column, row.cells[column].text.size());
    return added;
}

bool isProduct(double amount, double quantity, double price) {
    const double slack = std::min(0.0051 * std::abs(quantity), 0.02 * std::abs(amount)) + 0.0101;
    return std::abs(std::abs(amount) - std::abs(quantity * price)) <= slack;
}

} // namespace rr::reading
