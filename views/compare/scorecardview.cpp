#include "views/compare/scorecardview.h"

#include "model/decide/comparisonchecks.h"
#include "views/widgets/basics.h"
#include "views/widgets/glossary.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace rr {

namespace {

constexpr int headingHeight = 42;
constexpr int leastRowHeight = 20;
constexpr int easyRowHeight = 25;
constexpr int mostRowHeight = 31;
constexpr int leastColumnWidth = 176;
constexpr int mostColumnWidth = 340;
constexpr int sidePadding = 12;

QColor groundOf(const Scorecard::Heading& heading) {
    return heading.leads ? theme().tint(theme().accent, 0.08) : theme().canvas;
}

void paintGround(QPainter& painter, const QRect& box, const QColor& ground, bool ruled) {
    painter.fillRect(box, ground);
    if (ruled) painter.fillRect(QRect(box.topLeft(), QSize(box.width(), 1)), theme().hairline);
}

} // namespace

class ScorecardView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Scorecard& scorecard() const { return m_scorecard; }
    void setScorecard(const Scorecard& scorecard) {
        const bool reshaped = scorecard.rows.size() != m_scorecard.rows.size() ||
                              scorecard.headings.size() != m_scorecard.headings.size();
        if (reshaped) beginResetModel();
        m_scorecard = scorecard;
        if (reshaped) return endResetModel();
        if (rowCount() == 0) return;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_scorecard.rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_scorecard.headings.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const Scorecard::Box& box = m_scorecard.rows[index.row()].boxes[index.column()];
        if (role == Qt::ToolTipRole) return plainTip((box.tip.isEmpty() ? box.text : box.tip).toString());
        return role == Qt::DisplayRole ? box.text.toString() : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical) {
            const Scorecard::Row row = m_scorecard.rows.value(section);
            if (role == Qt::ToolTipRole) return termTip(row.key, {}, "scorecard");
            return role == Qt::DisplayRole ? row.label.toString() : QVariant();
        }
        const Scorecard::Heading heading = m_scorecard.headings.value(section);
        if (role == Qt::ToolTipRole)
            return plainTip(ScorecardView::tr("%1\n%2\nClick to make it the scenario that the other pages show.")
                                .arg(heading.name, heading.detail.toString()));
        return role == Qt::DisplayRole ? heading.name : QVariant();
    }

private:
    Scorecard m_scorecard;
};

class ScorecardView::Header : public QHeaderView {
public:
    Header(Qt::Orientation orientation, const Model& model) : QHeaderView(orientation), m_source(model) {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(leastRowHeight);
    }

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        const Scorecard& scorecard = m_source.scorecard();
        if (orientation() == Qt::Vertical) {
            const Scorecard::Row& row = scorecard.rows[section];
            paintGround(*painter, box, theme().canvas, true);
            return paintLine(*painter, box.adjusted(2, 0, 0, 0), row.label.toString(),
                             fontOf(TypeSize::Body, row.weight == Scorecard::Row::Weight::Total), theme().text);
        }
        const Scorecard::Heading& heading = scorecard.headings[section];
        paintGround(*painter, box, groundOf(heading), false);
        const QRect line(box.left() + 4, box.top() + 4, box.width() - sidePadding - 4, 19);
        paintLine(*painter, line, heading.name, fontOf(TypeSize::Body, true), theme().text, Qt::AlignRight);
        paintLine(*painter, line.translated(0, 16), heading.detail.toString(), fontOf(TypeSize::Small),
                  heading.expired ? theme().error : theme().muted, Qt::AlignRight);
    }
    QSize sectionSizeFromContents(int section) const override {
        if (orientation() == Qt::Horizontal) return {leastColumnWidth, headingHeight};
        const Scorecard::Row row = m_source.scorecard().rows.value(section);
        const QFontMetrics metrics(fontOf(TypeSize::Body, row.weight == Scorecard::Row::Weight::Total));
        return {metrics.horizontalAdvance(row.label.toString()) + sidePadding, leastRowHeight};
    }

private:
    const Model& m_source;
};

class ScorecardView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(Model* model) : QStyledItemDelegate(model), m_source(*model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Scorecard& scorecard = m_source.scorecard();
        const Scorecard::Row& row = scorecard.rows[index.row()];
        const Scorecard::Box& box = row.boxes[index.column()];
        painter->save();
        paintGround(*painter, option.rect, groundOf(scorecard.headings[index.column()]), true);
        if (option.state & QStyle::State_HasFocus) paintBox(*painter, option.rect, {}, theme().accent, 3);
        constexpr int markSize = 10;
        constexpr int markRoom = markSize + 5;
        const QRect line = option.rect.adjusted(box.marked ? markRoom + 2 : 2, 0, -sidePadding, 0);
        const QFont font = fontOf(TypeSize::Body, row.weight == Scorecard::Row::Weight::Total);
        QString text = box.text.toString();
        if (!box.brief.isEmpty() && QFontMetrics(font).horizontalAdvance(text) > line.width())
            text = box.brief.toString();
        paintLine(*painter, line, text, font, theme().of(box.status), Qt::AlignRight);
        if (box.marked) {
            const int left =
                std::max(line.left(), line.right() - QFontMetrics(font).horizontalAdvance(text)) - markRoom;
            paintStatusMark(*painter, QRectF(left, line.center().y() + 1 - markSize / 2.0, markSize, markSize),
                            box.status, theme().of(box.status));
        }
        painter->restore();
    }

private:
    const Model& m_source;
};

ScorecardView::ScorecardView(QWidget* parent) : QTableView(parent), m_model(new Model(this)) {
    setHorizontalHeader(new Header(Qt::Horizontal, *m_model));
    setVerticalHeader(new Header(Qt::Vertical, *m_model));
    setModel(m_model);
    setItemDelegate(new Delegate(m_model));
    setAccessibleName(tr("Scenarios side by side"));
    setAccessibleDescription(tr("Enter shows where a figure comes from."));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    // The corner button would be drawn as a grey header.
    for (QAbstractButton* corner : findChildren<QAbstractButton*>()) corner->setMask(QRegion(-1, -1, 1, 1));
    setCornerButtonEnabled(false);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setBackgroundRole(QPalette::Base);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this,
            [this](int column) { emit scenarioChosen(scorecard().headings[column].scenario); });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        emit boxChosen(scorecard().rows[index.row()].key, scorecard().headings[index.column()].scenario);
    });
}

const Scorecard& ScorecardView::scorecard() const {
    return m_model->scorecard();
}

void ScorecardView::setScorecard(const Scorecard& scorecard, int room) {
    m_whole = scorecard;
    Scorecard shown = scorecard;
    room -= headingHeight;
    for (qsizetype row = shown.rows.size() - 1; row >= 0; --row) {
        if (shown.rows.size() * easyRowHeight > room && shown.rows[row].weight == Scorecard::Row::Weight::Spare)
            shown.rows.removeAt(row);
    }
    m_model->setScorecard(shown);
    const int rows = std::max(1, m_model->rowCount());
    verticalHeader()->setDefaultSectionSize(std::clamp(room / rows, leastRowHeight, mostRowHeight));
    fitColumns();
}

Table ScorecardView::typedTable() const {
    Table table{.columns = {{"label", Text::tr("Figure")}}};
    for (const Scorecard::Heading& heading : m_whole.headings) table.columns.append({{}, Text::plain(heading.name)});
    for (const Scorecard::Row& row : m_whole.rows) {
        // The other rows are verdicts in words, whatever figures explain them.
        const bool isOfFigures = !enumWithId<Aspect>(row.key) && row.key != u"lead_time" && row.key != u"break_even";
        QList<Cell> cells{row.label};
        for (const Scorecard::Box& box : row.boxes) {
            if (!isOfFigures || box.figures.isEmpty()) {
                cells.append(box.text);
                continue;
            }
            // Units go by row here, so the label names them.
            Cell& cell = cells.emplace_back(box.figures.first());
            if (const QString unit = std::exchange(cell.amount.unit, {}).symbol(); !unit.isEmpty())
                cells.first() = Text::tr("%1 (%2)", "a heading and its unit").arg(row.label).arg(unit);
        }
        table.rows.append(cells);
    }
    return table;
}

void ScorecardView::fitColumns() {
    const int columns = std::max(1, m_model->columnCount());
    int labels = 0;
    for (int row = 0; row < m_model->rowCount(); ++row)
        labels = std::max(
            labels,
            QFontMetrics(fontOf(TypeSize::Body, true)).horizontalAdvance(scorecard().rows[row].label.toString()) + 4);
    const int each = std::clamp((width() - labels) / columns, leastColumnWidth, mostColumnWidth);
    const bool scrolls = labels + each * columns > width();
    horizontalHeader()->setDefaultSectionSize(each);
    verticalHeader()->setFixedWidth(scrolls ? labels : width() - each * columns);
    setHorizontalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(headingHeight + verticalHeader()->length() +
                   (scrolls ? horizontalScrollBar()->sizeHint().height() : 0));
    updateGeometries();
}

void ScorecardView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void ScorecardView::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enter || !currentIndex().isValid()) return QTableView::keyPressEvent(event);
    emit clicked(currentIndex());
}

} // namespace rr
