#pragma once

#include <QList>
#include <QString>

class QTextBlock;
class QTextDocument;

namespace rr {

/// A heading of the manual, with the text up to the next one.
struct ManualSection {
    /// "cost.md#comparing".
    QString link{};
    QString pageTitle{};
    QString title{};
    /// 1 for a page's title.
    int level = 1;
    QString text{};
};

/// The one page that is not a file: it is made from the glossary, in the user's language.
inline constexpr char glossaryPage[] = "glossary.md";

/// The file names of the pages of docs/, which are built into the program, in reading order.
QStringList manualPages();
/// Fills `document` with a page. False, leaving it as it was, if there is no such page.
bool readManualPage(const QString& page, QTextDocument& document);
/// The resource that an image of a page refers to. Empty unless the manual holds it.
QString manualImagePath(const QString& source);

/// The headings of a page, each with the anchor that GitHub gives it.
QList<std::pair<QString, QTextBlock>> headingsIn(const QTextDocument& document);
/// Every section of every page, in reading order.
QList<ManualSection> manualSections();

} // namespace rr
