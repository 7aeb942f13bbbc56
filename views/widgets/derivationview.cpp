#include "views/widgets/derivationview.h"

#include "model/core/derivation.h"
#include "views/widgets/assumptionsform.h"
#include "views/widgets/basics.h"
#include "views/widgets/firstfocus.h"
#include "views/widgets/glossary.h"

#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace rr {

namespace {

/// Empty for any other figure.
QString helpOnAssumption(const Figure& figure) {
    for (const Assumption& assumption : allAssumptions()) {
        if (assumption.parameter.key == figure->key) return assumption.parameter.help.toString();
    }
    return {};
}

class FigureItem : public QTreeWidgetItem {
public:
    Figure figure;
    /// The labels from the root down, by which a row is known again after an edit.
    QString path;
};

class FigureDelegate : public QStyledItemDelegate {
public:
    explicit FigureDelegate(DerivationView* view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (option.state & QStyle::State_HasFocus)
            paintBox(*painter, option.rect, theme().tint(theme().accent, 0.12), {}, 4);
        layOut(index, option.rect, painter);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        int width = m_view->viewport()->width();
        for (QModelIndex level = index; level.isValid(); level = level.parent()) width -= m_view->indentation();
        return {width, layOut(index, QRect(0, 0, width, 0), nullptr)};
    }

private:
    /// Returns the row's height, and paints it if there is a painter.
    int layOut(const QModelIndex& index, const QRect& box, QPainter* painter) const {
        const Figure& figure = static_cast<const FigureItem*>(m_view->itemFromIndex(index))->figure;
        const bool isTop = !index.parent().isValid();
        const QFont font = fontOf(TypeSize::Body, isTop);
        const QRect inner = box.adjusted(3, 0, -4, 0);
        int top = box.top() + 5;
        const auto block = [&](const QString& text, const QFont& blockFont, const QColor& colour, int left, int width,
                               int flags) {
            if (text.isEmpty()) return 0;
            const QRect area(left, top, std::max(width, 20), 10000);
            if (painter) {
                painter->setFont(blockFont);
                painter->setPen(colour);
                painter->drawText(area, flags | Qt::TextWordWrap, text);
            }
            return QFontMetrics(blockFont).boundingRect(area, flags | Qt::TextWordWrap, text).height();
        };
        const bool typed = figure->operation == Operation::Leaf && figure->amount.unit.isMoney();
        const QString value = formatFigure(figure, typed ? Precision::Exact : Precision::Short);
        const int valueWidth = std::min(QFontMetrics(font).horizontalAdvance(value) + 6, inner.width() * 3 / 5);
        top += std::max(block(figure->label.toString(), font, theme().text, inner.left(),
                              inner.width() - valueWidth - 8, Qt::AlignLeft),
                        block(value, font, figure->marks.incomplete() ? theme().warning : theme().text,
                              inner.right() - valueWidth + 1, valueWidth, Qt::AlignRight));
        const QFont small = fontOf(TypeSize::Small);
        top += block(basisOf(figure), small, figure->operation == Operation::Leaf ? theme().accent : theme().muted,
                     inner.left(), inner.width(), Qt::AlignLeft);
        top += block(remarksOn(figure), small, figure->marks.incomplete() ? theme().warning : theme().muted,
                     inner.left(), inner.width(), Qt::AlignLeft);
        return top + 4 - box.top();
    }

    DerivationView* m_view;
};

} // namespace

DerivationView::DerivationView(QWidget* parent) : QTreeWidget(parent) {
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setIndentation(13);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A scroll bar that came and went would rewrap the rows, which could make it go and come.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setExpandsOnDoubleClick(false);
    setItemDelegate(new FigureDelegate(this));
    setAccessibleName(tr("Derivation"));
    viewport()->setAutoFillBackground(false);
    connect(this, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](QTreeWidgetItem* item) { m_open.remove(static_cast<FigureItem*>(item)->path); });
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        auto* opened = static_cast<FigureItem*>(item);
        m_open.insert(opened->path);
        if (item->childCount() == 0) addRows(item, rowsUnder(opened->figure));
    });
}

void DerivationView::addRows(QTreeWidgetItem* parent, const std::vector<Figure>& figures) {
    for (const Figure& figure : figures) {
        auto* item = new FigureItem;
        item->figure = figure;
        const bool isTop = parent == invisibleRootItem();
        item->path = isTop ? QString::number(parent->childCount())
                           : static_cast<FigureItem*>(parent)->path + u'/' + figure->label.toString();
        item->setText(
            0,
            QStringList{figure->label.toString(), formatFigure(figure), basisOf(figure), remarksOn(figure)}.join(u' '));
        item->setToolTip(0, termTip(figure->key, helpOnAssumption(figure)));
        parent->addChild(item);
        if (rowsUnder(figure).empty()) continue;
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        if (!m_open.contains(item->path)) continue;
        addRows(item, rowsUnder(figure));
        item->setExpanded(true);
    }
}

void DerivationView::setFigures(const QList<Figure>& figures, bool afresh, int opened) {
    const int scrolled = afresh ? 0 : verticalScrollBar()->value();
    if (afresh) {
        m_open.clear();
        for (int index = 0; index < opened; ++index) m_open.insert(QString::number(index));
    }
    clear();
    addRows(invisibleRootItem(), {figures.begin(), figures.end()});
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

Table DerivationView::typedTable() const {
    Table table{.columns = {{"depth", Text::tr("Level")},
                            {"label", Text::tr("Step")},
                            {"value", Text::tr("Value")},
                            {"basis", Text::tr("From", "what a figure is worked out from")},
                            {"remarks", Text::tr("Remarks")}}};
    for (const QTreeWidgetItem* item = topLevelItem(0); item; item = itemBelow(item)) {
        double level = 0;
        for (const QTreeWidgetItem* above = item; above; above = above->parent()) ++level;
        const Figure& figure = static_cast<const FigureItem*>(item)->figure;
        table.rows.append({Amount(level), figure->label, figure, basisOf(figure), remarksOn(figure)});
    }
    return table;
}

void DerivationView::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) scheduleDelayedItemsLayout();
}

DerivationPanel::DerivationPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_title(makeLabel({}, TypeSize::Title, true)), m_view(new DerivationView) {
    m_title->setWordWrap(true);
    QAction* close = makeAction(this, tr("Close"), {Qt::Key_Escape}, [this] { emit closed(); });
    close->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(close);
    QHBoxLayout* header = row();
    header->addWidget(m_title, 1);
    header->addWidget(makeButton(close));
    QVBoxLayout* layout = column(this);
    layout->addLayout(header);
    layout->addWidget(m_view, 1);
    layout->addWidget(
        makeNote(tr("Open a row to follow it down to its source. ≈ rests on an estimate; ≥ lacks a value.")));
    layout->addWidget(makeButton(tr("Site and assumptions…"), this, [this] { editAssumptions(m_document, this); }));
    setFirstFocus(this, m_view);
    connect(&document, &Document::resultsChanged, this, [this] {
        if (isVisible()) follow(false);
    });
}

void DerivationPanel::open(const Explanation& explanation) {
    m_explanation = explanation;
    follow(true);
}

void DerivationPanel::follow(bool afresh) {
    m_title->setText(m_explanation.title(m_document.results()));
    m_view->setFigures(m_explanation.figures(m_document.results()), afresh);
}

} // namespace rr
