#include "views/help/manualview.h"

#include "views/help/manual.h"
#include "views/paint/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextTable>

namespace rr {

namespace {

constexpr int readingSize = 14;
constexpr int textMargin = 24;
constexpr int widestText = 920;

/// Calls `change` on each run of one format, and stores what it leaves.
void changeRuns(const QTextBlock& block, const std::function<void(QTextCharFormat&)>& change) {
    for (QTextLayout::FormatRange& run : block.textFormats()) {
        const QTextCharFormat before = run.format;
        change(run.format);
        if (run.format == before) continue;
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(run.format);
    }
}

void styleBlock(const QTextBlock& block) {
    static const QStringList codeFamilies{"DejaVu Sans Mono", "Consolas", "Menlo",
                                          QFontDatabase::systemFont(QFontDatabase::FixedFont).family()};
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const auto isListing = [](const QTextBlock& each) {
        return each.isValid() && each.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    const int level = format.headingLevel();
    const QTextTable* table = cursor.currentTable();
    const bool inHeader = table && table->cellAt(cursor).row() == 0;
    const bool holdsImage = block.text().contains(QChar::ObjectReplacementCharacter);
    format.setTopMargin(level == 2 ? 22 : level > 2 ? 14 : 0);
    format.setBottomMargin(table ? 0 : level > 2 ? 2 : block.textList() ? 5 : 10);
    if (!holdsImage) format.setLineHeight(table ? 108 : 122, QTextBlockFormat::ProportionalHeight);
    if (isListing(block)) {
        format.setBackground(theme().window);
        format.setNonBreakableLines(false);
        format.setLineHeight(100, QTextBlockFormat::ProportionalHeight);
        format.setBottomMargin(isListing(block.next()) ? 0 : 12);
    }
    cursor.setBlockFormat(format);
    changeRuns(block, [&](QTextCharFormat& run) {
        const bool isCode = run.fontFixedPitch() || run.hasProperty(QTextFormat::FontFamilies) || isListing(block);
        const int size = level == 1 ? 24 : level == 2 ? 18 : level > 2 ? 15 : table ? readingSize - 1 : readingSize;
        run.clearProperty(QTextFormat::FontSizeAdjustment);
        run.clearProperty(QTextFormat::FontPointSize);
        run.setProperty(QTextFormat::FontPixelSize, isCode ? size - 1 : size);
        if (level > 0 || inHeader || run.fontWeight() > QFont::Normal) run.setFontWeight(QFont::DemiBold);
        if (isCode) run.setFontFamilies(codeFamilies);
        if (isCode && !isListing(block)) run.setBackground(theme().window);
        run.setForeground(run.isAnchor() ? theme().accent : inHeader ? theme().muted : theme().text);
    });
}

void styleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(2);
    format.setBottomMargin(14);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat lined = cell.format().toTableCellFormat();
            lined.setBottomBorder(1);
            lined.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            lined.setBottomBorderBrush(row == 0 ? theme().outline : theme().hairline);
            cell.setFormat(lined);
        }
    }
}

/// No wider than `width`, nor than its own size.
QImage manualImage(const QString& path, int width, double pixelRatio) {
    QImage image;
    if (path.endsWith(u".svg")) {
        QSvgRenderer drawing(path);
        const QSize size = drawing.defaultSize();
        image = QImage(size.scaled(std::min(width, size.width()), size.height(), Qt::KeepAspectRatio) * pixelRatio,
                       QImage::Format_RGB32);
        // Drawings are made for paper.
        image.fill(Qt::white);
        QPainter painter(&image);
        drawing.render(&painter);
    } else if (!path.isEmpty() && image.load(path)) {
        image = image.scaledToWidth(qRound(std::min(width, image.width()) * pixelRatio), Qt::SmoothTransformation);
    }
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent) {
    setAccessibleName(tr("Page of the manual"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    // A scroll bar that came and went would rescale the images, which could make it go and come.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setUndoRedoEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_anchor.clear(); });
}

bool ManualView::open(const QString& link) {
    const QString page = link.section(u'#', 0, 0);
    if (!page.isEmpty() && page != m_page) {
        if (!readManualPage(page, *document())) return false;
        m_page = page;
        m_imagesFitted = {};
        setExtraSelections({});
        applyStyle();
        fitImages();
        moveCursor(QTextCursor::Start);
    }
    m_anchor = link.section(u'#', 1);
    verticalScrollBar()->setValue(0);
    scrollToHeading();
    return true;
}

void ManualView::scrollToHeading() {
    for (const auto& [anchor, heading] : headingsIn(*document())) {
        if (anchor != m_anchor || heading == document()->begin()) continue;
        // A long page is laid out piece by piece, and the scroll bar would not yet reach.
        const QAbstractTextDocumentLayout* layout = document()->documentLayout();
        verticalScrollBar()->setMaximum(qRound(layout->documentSize().height()) - viewport()->height());
        verticalScrollBar()->setValue(qRound(layout->blockBoundingRect(heading).top()) - 12);
    }
}

void ManualView::mark(const QStringList& words) {
    QList<ExtraSelection> marks;
    for (const QString& word : words) {
        if (word.size() < 2) continue;
        for (QTextCursor found = document()->find(word); !found.isNull(); found = document()->find(word, found)) {
            marks.append({found, {}});
            marks.last().format.setBackground(theme().tint(theme().warning, 0.3));
        }
    }
    setExtraSelections(marks);
}

void ManualView::applyStyle() {
    QTextCursor edit(document());
    edit.beginEditBlock();
    document()->setDocumentMargin(textMargin);
    document()->setIndentWidth(22);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) styleBlock(block);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) styleTable(*table);
    }
    edit.endEditBlock();
}

void ManualView::fitImages() {
    const int width = std::max(100, viewport()->width() - 2 * textMargin - 2);
    const QSize wanted(width, qRound(width * devicePixelRatioF()));
    if (std::exchange(m_imagesFitted, wanted) == wanted) return;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        changeRuns(block, [&](QTextCharFormat& run) {
            if (!run.isImageFormat()) return;
            const QString source = run.toImageFormat().name();
            const QImage image = manualImage(manualImagePath(source), width, devicePixelRatioF());
            document()->addResource(QTextDocument::ImageResource, QUrl(source), image);
            run.setProperty(QTextFormat::ImageWidth, image.deviceIndependentSize().width());
            run.setProperty(QTextFormat::ImageHeight, image.deviceIndependentSize().height());
        });
    }
}

QVariant ManualView::loadResource(int /*type*/, const QUrl& /*name*/) {
    // Anything but a null value, which would send the document to the file system. fitImages() brings the real ones.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

void ManualView::resizeEvent(QResizeEvent* event) {
    const int spare = std::max(0, width() - widestText - 2 * textMargin) / 2;
    if (viewportMargins().left() != spare) setViewportMargins(spare, 0, spare, 0);
    QTextBrowser::resizeEvent(event);
    fitImages();
    scrollToHeading();
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) applyStyle();
}

} // namespace rr
