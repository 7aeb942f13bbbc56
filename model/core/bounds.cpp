#include "model/core/bounds.h"

#include "model/core/files.h"

namespace rr {

tl::unexpected<Error> cellTooLong(const QString& fileName, qsizetype row) {
    return fail(Text::tr("“%1”, row %2: a cell has more than %3 characters. Shorten it.")
                    .arg(fileName)
                    .arg(qint64{row})
                    .arg(qint64{longestCell}));
}

QString normalizedText(const QString& text, QString::NormalizationForm form) {
    constexpr qsizetype stretch = 48;
    constexpr qsizetype mostSwelling = 3;
    constexpr char16_t firstAccent = 0x300;
    if (std::ranges::all_of(text, [](QChar each) { return each.unicode() < 0x80; })) return text;
    QString normal;
    normal.reserve(text.size());
    for (qsizetype first = 0, end = 0; first < text.size(); first = end) {
        // No stretch ends between a letter and its accents, unless there are more than any script has.
        end = std::min(text.size(), first + stretch);
        while (end < text.size() &&
               (text[end].isLowSurrogate() ? text[end - 1].isHighSurrogate()
                                           : text[end].unicode() >= firstAccent && end - first < 2 * stretch))
            ++end;
        const QString written = text.mid(first, end - first);
        const QString changed = written.normalized(form);
        normal += changed.size() > mostSwelling * std::max(stretch, written.size()) ? written : changed;
    }
    return normal;
}

Result<QJsonObject> parseJsonWithin(const QByteArray& contents, const QString& fileName, qsizetype mostValues) {
    // One of these stands before every value. Those within texts are too few to matter.
    if (std::ranges::count_if(contents, [](char each) { return each == ',' || each == '[' || each == '{'; }) >
        mostValues)
        return fail(Text::tr("“%1” holds more than %2 values.").arg(fileName).arg(qint64{mostValues}));
    return parseJsonObject(contents, fileName);
}

} // namespace rr
