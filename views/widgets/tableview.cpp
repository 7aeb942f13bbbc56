#include "views/widgets/tableview.h"

#include "model/report/report.h"
#include "views/widgets/basics.h"
#include "views/widgets/glossary.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rr {

namespace {

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        const bool focused = option.widget && option.widget->hasFocus();
        if (option.state & QStyle::State_Selected) {
            painter->fillRect(option.rect, theme().tint(theme().accent, focused ? 0.18 : 0.1));
            if (focused && index.column() == 0)
                painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme().accent);
        }
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme().hairline);
        paintLine(*painter, option.rect.adjusted(6, 0, -6, 0), index.data().toString(),
                  index.data(Qt::FontRole).value<QFont>(), theme().text,
                  Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()));
        painter->restore();
    }
};

} // namespace

class TableView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(const Table& table) {
        beginResetModel();
        m_worded = wordTable(table);
        m_items = static_cast<int>(table.rows.size());
        m_tableKey = table.key;
        m_columnKeys.clear();
        m_rowKeys.clear();
        for (qsizetype index = 0; index < table.columns.size(); ++index) {
            const Column& column = table.columns[index];
            if (!column.label.isEmpty()) {
                m_columnKeys.append(column.key);
            } else if (column.key == u"key") {
                for (const QList<Cell>& row : table.rows) m_rowKeys.append(formatAmount(row[index].amount));
            }
        }
        endResetModel();
    }

    int items() const { return m_items; }
    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : std::max<int>(0, m_worded.rows.size() - 1);
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_worded.numeric.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        return cell(index.row() + 1, index.column(), role);
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && section < columnCount() && role != Qt::FontRole ? cell(0, section, role)
                                                                                                : QVariant();
    }

private:
    QVariant cell(int row, int column, int role) const {
        switch (role) {
        case Qt::DisplayRole: return m_worded.rows[row][column];
        case Qt::ToolTipRole:
            if (row == 0)
                return termTip(m_columnKeys[column],
                               termWithKey(m_columnKeys[column], m_tableKey) ? QString() : m_worded.rows[row][column],
                               m_tableKey);
            return termTip(m_rowKeys.value(row - 1), m_worded.numeric[column] ? QString() : m_worded.rows[row][column]);
        case Qt::FontRole: return fontOf(TypeSize::Body, row > m_items);
        case Qt::TextAlignmentRole:
            return (Qt::AlignVCenter | (m_worded.numeric[column] ? Qt::AlignRight : Qt::AlignLeft)).toInt();
        default: return {};
        }
    }

    WordedTable m_worded;
    QString m_tableKey;
    QStringList m_columnKeys;
    /// Empty unless each row is a figure or an assumption.
    QStringList m_rowKeys;
    int m_items = 0;
};

TableView::TableView(QWidget* parent) : QTableView(parent), m_model(new Model(this)) {
    setModel(m_model);
    setItemDelegate(new CellDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(27);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setResizeContentsPrecision(100);
    horizontalHeader()->setSectionsClickable(false);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.row() < m_model->items()) emit rowChosen(index.row());
    });
}

void TableView::setTable(const Table& table) {
    const int current = currentIndex().row();
    m_table = table;
    m_model->setTable(table);
    setAccessibleName(table.title.toString());
    if (current >= 0 && current < m_model->items()) selectRow(current);
    fitColumns();
}

void TableView::fitColumns() {
    const int columns = m_model->columnCount();
    if (columns == 0) return;
    QList<int> widths;
    int slack = viewport()->width();
    for (int index = 0; index < columns; ++index) {
        // Only the rows near the view are measured, and the totals, which have the most digits.
        const int last = sizeHintForIndex(m_model->index(m_model->rowCount() - 1, index)).width();
        widths.append(std::max({sizeHintForColumn(index), last, horizontalHeader()->sectionSizeHint(index) - 6}) + 10);
        slack -= widths.last();
    }
    // Spare width is shared out; a shortfall is taken from the widest column, whose text can be cut.
    int& widest = *std::ranges::max_element(widths);
    if (slack < 0) widest = std::max(std::min(widest, 160), widest + slack);
    for (int index = 0; index < columns; ++index) setColumnWidth(index, widths[index] + std::max(0, slack) / columns);
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void TableView::focusInEvent(QFocusEvent* event) {
    QTableView::focusInEvent(event);
    // Without a selected row, nothing would show where the focus is.
    const bool byKeyboard = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (byKeyboard && !selectionModel()->hasSelection()) selectRow(std::max(0, currentIndex().row()));
}

void TableView::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enter || !currentIndex().isValid()) return QTableView::keyPressEvent(event);
    emit clicked(currentIndex());
}

} // namespace rr
