#include "views/help/manual.h"

#include "views/widgets/glossary.h"

#include <QDir>
#include <QFile>
#include <QHash>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

namespace rr {

namespace {

constexpr char manualFolder[] = ":/manual/";

QString escapedForMarkdown(const Text& text) {
    static const QRegularExpression markup(QStringLiteral(R"([\\`*_\[\]<>#|~&])"));
    QString escaped;
    for (const QChar letter : text.toString()) {
        if (markup.match(QString(letter)).hasMatch()) escaped += u'\\';
        escaped += letter;
    }
    return escaped;
}

QString glossaryAsMarkdown() {
    QString page = "# " + escapedForMarkdown(Text::tr("Glossary")) + "\n\n" +
                   escapedForMarkdown(Text::tr("Point at a figure, a column or a field to see its term explained.")) +
                   "\n\n";
    for (const GlossaryTopic& topic : glossary()) {
        page += "## " + escapedForMarkdown(topic.title) + "\n\n";
        QList<GlossaryTerm> terms = topic.terms;
        std::ranges::sort(terms, [](const GlossaryTerm& a, const GlossaryTerm& b) {
            return a.name.toString().toLower().localeAwareCompare(b.name.toString().toLower()) < 0;
        });
        for (const GlossaryTerm& term : std::as_const(terms))
            page += "### " + escapedForMarkdown(term.name) + "\n\n" + escapedForMarkdown(term.meaning) + "\n\n";
    }
    return page;
}

} // namespace

QStringList manualPages() {
    // A page that is not listed comes between the user's and the developer's.
    const QStringList first{"walkthrough.md",  "window.md",       glossaryPage,   "quotes.md",       "offers.md",
                            "cost.md",         "renting.md",      "workloads.md", "accuracy.md",     "sizing.md",
                            "growth.md",       "fabric.md",       "facility.md",  "model.md",        "reports.md",
                            "spreadsheets.md", "meeting-mode.md", "hand-over.md", "command-line.md", "file-format.md"};
    const QStringList last{"architecture.md", "development.md"};
    QStringList pages = QDir(manualFolder).entryList({"*.md"}, QDir::Files, QDir::Name) << glossaryPage;
    std::ranges::stable_sort(pages, {}, [&](const QString& page) {
        return first.contains(page) ? first.indexOf(page) : first.size() + 1 + last.indexOf(page);
    });
    return pages;
}

bool readManualPage(const QString& page, QTextDocument& document) {
    if (!manualPages().contains(page)) return false;
    QFile file(manualFolder + page);
    const QString markdown = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : glossaryAsMarkdown();
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                       QTextDocument::MarkdownNoHTML);
    return true;
}

QString manualImagePath(const QString& source) {
    const QString path = QDir::cleanPath(manualFolder + source);
    return path.startsWith(manualFolder) && QFile::exists(path) ? path : QString();
}

QList<std::pair<QString, QTextBlock>> headingsIn(const QTextDocument& document) {
    static const QRegularExpression dropped(QStringLiteral(R"([^\p{L}\p{N}_ -])"));
    QList<std::pair<QString, QTextBlock>> headings;
    QHash<QString, int> uses;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0 || block.text().isEmpty()) continue;
        const QString anchor = block.text().toLower().remove(dropped).replace(u' ', u'-');
        const int earlier = uses[anchor]++;
        headings.append({earlier == 0 ? anchor : anchor + u'-' + QString::number(earlier), block});
    }
    return headings;
}

QList<ManualSection> manualSections() {
    QList<ManualSection> sections;
    for (const QString& page : manualPages()) {
        QTextDocument document;
        readManualPage(page, document);
        const QList<std::pair<QString, QTextBlock>> headings = headingsIn(document);
        for (qsizetype index = 0; index < headings.size(); ++index) {
            const auto& [anchor, heading] = headings[index];
            const QTextBlock end = index + 1 < headings.size() ? headings[index + 1].second : document.end();
            QString text;
            for (QTextBlock block = heading.next(); block.isValid() && block != end; block = block.next())
                text += block.text() + u' ';
            sections.append({page + u'#' + anchor, headings.first().second.text(), heading.text(),
                             heading.blockFormat().headingLevel(),
                             text.remove(QChar::ObjectReplacementCharacter).simplified()});
        }
    }
    return sections;
}

} // namespace rr
