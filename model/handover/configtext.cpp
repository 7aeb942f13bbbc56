#include "model/handover/configtext.h"

namespace rr {

QString onOneLine(const QString& text) {
    QString line;
    for (const char32_t code : text.toUcs4()) {
        if (QChar::isPrint(code) && code != QChar::LineSeparator && code != QChar::ParagraphSeparator) {
            line += QStringView(QChar::fromUcs4(code));
        } else {
            line += code == U'\n' ? QString("\\n") : "\\u" + QString::number(code, 16).rightJustified(4, u'0');
        }
    }
    return line;
}

QString wrapped(const Text& text, const QString& first, const QString& rest) {
    constexpr int width = 100;
    QString lines;
    QString line;
    const auto endLine = [&] {
        // A backslash at the end would join the next line to this one.
        lines += (lines.isEmpty() ? first : rest) + line + (line.endsWith(u'\\') ? ".\n" : "\n");
        line.clear();
    };
    for (const QString& word : onOneLine(text.toString()).split(u' ', Qt::SkipEmptyParts)) {
        if (!line.isEmpty() && line.size() + word.size() >= width) endLine();
        line += line.isEmpty() ? word : u' ' + word;
    }
    endLine();
    return lines;
}

QString yamlString(const QString& text) {
    return u'"' + onOneLine(text).replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
}

QString inertInSpreadsheets(const QString& text) {
    return !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()) ? u'\'' + text : text;
}

QByteArray csvLine(const QStringList& cells) {
    QByteArray line;
    for (const QString& cell : cells) {
        QByteArray bytes = inertInSpreadsheets(cell).toUtf8();
        if (std::string_view(bytes.constData(), bytes.size()).find_first_of("\",;\t\r\n") != std::string_view::npos)
            bytes = '"' + bytes.replace('"', "\"\"") + '"';
        line.append(bytes).append(',');
    }
    line.chop(1);
    return line.append("\r\n");
}

QString decimalText(double value, int mostDecimals) {
    const double scale = std::pow(10, mostDecimals);
    return QString::number(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

ConfigText::ConfigText(Handover& handover, QString name, const Text& heading, const QString& firstLine)
    : m_handover(handover), m_name(std::move(name)) {
    if (!firstLine.isEmpty()) line(firstLine);
    comment(heading);
}

void ConfigText::section(const Text& text) {
    line();
    comment(text);
}

void ConfigText::placeholder(const QString& pattern, const QString& setting, const Text& whereToFind) {
    line("# " + pattern.arg(placeholderMark));
    const auto isSame = [&](const Placeholder& each) { return each.file == m_name && each.setting == setting; };
    if (std::ranges::none_of(m_handover.placeholders, isSame))
        m_handover.placeholders.append({m_name, setting, whereToFind});
}

void ConfigText::finish() {
    m_handover.files.append({m_name, m_text.toUtf8()});
}

} // namespace rr
