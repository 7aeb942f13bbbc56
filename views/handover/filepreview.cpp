#include "views/handover/filepreview.h"

#include "model/core/csvtable.h"
#include "model/handover/configtext.h"
#include "views/paint/theme.h"

#include <QFontDatabase>
#include <QSyntaxHighlighter>

namespace rr {

namespace {

constexpr qsizetype mostPreviewLines = 500;
constexpr qsizetype longestPreviewLine = 2000;

class PlaceholderHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        if (text.startsWith(u'#')) setFormat(0, static_cast<int>(text.size()), theme().muted);
        QTextCharFormat marked;
        marked.setForeground(theme().text);
        marked.setBackground(theme().tint(theme().warning, 0.3));
        const QLatin1String mark(placeholderMark);
        for (qsizetype at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1))
            setFormat(static_cast<int>(at), static_cast<int>(mark.size()), marked);
    }
};

QStringList inColumns(const QString& csv) {
    QList<QStringList> records = splitCsv(csv.toUtf8(), ',').records;
    QList<qsizetype> widths;
    for (QStringList& record : records) {
        if (record.size() > widths.size()) widths.resize(record.size());
        for (qsizetype index = 0; index < record.size(); ++index) {
            record[index] = onOneLine(record[index]);
            widths[index] = std::max(widths[index], record[index].size());
        }
    }
    QStringList lines;
    for (const QStringList& record : std::as_const(records)) {
        QString line;
        for (qsizetype index = 0; index < record.size(); ++index)
            line += record[index].leftJustified(widths[index] + 2);
        if (!line.trimmed().isEmpty()) lines.append(line);
    }
    return lines;
}

} // namespace

FilePreview::FilePreview() {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(12);
    setFont(font);
    new PlaceholderHighlighter(document());
}

std::pair<qsizetype, qsizetype> FilePreview::display(const QString& name, const QByteArray& contents) {
    const qsizetype all = contents.count('\n');
    const qsizetype shown = std::min(all, mostPreviewLines);
    qsizetype end = 0;
    for (qsizetype line = 0; line < shown; ++line) end = contents.indexOf('\n', end) + 1;
    const QString start = decodeCsv(contents.first(end));
    QStringList lines = name.endsWith(".csv") ? inColumns(start) : start.split(u'\n');
    for (QString& line : lines) {
        if (line.size() > longestPreviewLine) line = line.first(longestPreviewLine) + u'…';
    }
    setPlainText(lines.join(u'\n'));
    return {shown, all};
}

} // namespace rr
