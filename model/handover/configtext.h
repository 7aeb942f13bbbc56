#pragma once

#include "model/handover/handover.h"

namespace rr {

// Users' text reaches a file only through these, or as a name from UniqueNames.

/// Tells a spreadsheet that a CSV file is UTF-8.
inline constexpr char byteOrderMark[] = "\xEF\xBB\xBF";

/// With line breaks and other invisible characters spelled out: "\n", "\u202e".
QString onOneLine(const QString& text);
/// Lines of about 100 characters. The first starts with `first`, and the others with `rest`.
QString wrapped(const Text& text, const QString& first, const QString& rest);
QString yamlString(const QString& text);
/// With an apostrophe before what a spreadsheet would run as a formula.
QString inertInSpreadsheets(const QString& text);
QByteArray csvLine(const QStringList& cells);
/// In any locale, and never with an exponent.
QString decimalText(double value, int mostDecimals = 2);

/// A file whose comments start with "#".
class ConfigText {
public:
    ConfigText(Handover& handover, QString name, const Text& heading, const QString& firstLine = {});

    void line(const QString& text = {}) { m_text += text + u'\n'; }
    void comment(const Text& text) { m_text += wrapped(text, "# ", "# "); }
    /// A comment after an empty line.
    void section(const Text& text);
    /// A line that is commented out until its "%1" is filled in.
    void placeholder(const QString& pattern, const QString& setting, const Text& whereToFind);
    /// Adds the file to the hand-over.
    void finish();

private:
    Handover& m_handover;
    QString m_name;
    QString m_text;
};

} // namespace rr
