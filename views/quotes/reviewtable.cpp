#include "views/quotes/reviewtable.h"

#include "views/widgets/basics.h"

#include <QAction>
#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rr {

namespace {

constexpr int reviewRowHeight = 26;
constexpr int reviewPadding = 6;
constexpr int chosenRoleData = Qt::UserRole;

void paintDropArrow(QPainter& painter, QPointF middle, const QColor& colour) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{middle + QPointF(-3.5, -1.5), middle + QPointF(3.5, -1.5), middle + QPointF(0, 2.5)});
}

QString meaningOfRole(RowRole role) {
    switch (role) {
    case RowRole::Counted: return ReviewTable::tr("Counted: its amount is part of the total.");
    case RowRole::Included: return ReviewTable::tr("Included: it is delivered, and paid for in another row.");
    case RowRole::Optional: return ReviewTable::tr("Optional: it is on offer, but not part of the total.");
    case RowRole::Total:
        return ReviewTable::tr("Total: the vendor’s own sum, against which the counted rows are checked.");
    default: return ReviewTable::tr("Ignored: a title, a remark, or something else that is not bought.");
    }
}

/// The file's own heading, and under it what the column is taken for.
class ReviewHeader : public QHeaderView {
public:
    explicit ReviewHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
        setSectionsClickable(true);
        setFixedHeight(42);
        setMinimumSectionSize(24);
    }

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        const auto text = [&](int role) { return model()->headerData(section, Qt::Horizontal, role).toString(); };
        const auto alignment =
            Qt::Alignment::fromInt(model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt());
        painter->fillRect(box, theme().canvas);
        painter->fillRect(QRect(box.left(), box.bottom(), box.width(), 1), theme().outline);
        const QRect inner = box.adjusted(reviewPadding, 3, -reviewPadding, -3);
        const QRect lower = inner.adjusted(0, inner.height() / 2, 0, 0);
        const QString role = text(chosenRoleData);
        paintLine(*painter, role.isEmpty() ? lower : inner.adjusted(0, 0, 0, -inner.height() / 2),
                  text(Qt::DisplayRole), fontOf(TypeSize::Small, true), theme().muted, alignment);
        if (role.isEmpty()) return;
        const auto colour = model()->headerData(section, Qt::Horizontal, Qt::ForegroundRole).value<QColor>();
        paintLine(*painter, lower.adjusted(0, 0, -11, 0), role, fontOf(TypeSize::Small), colour, alignment);
        const int end = lower.left() + QFontMetrics(fontOf(TypeSize::Small)).horizontalAdvance(role) + 8;
        paintDropArrow(*painter,
                       QPointF(alignment & Qt::AlignRight ? lower.right() - 3 : std::min(end, lower.right() - 3),
                               lower.center().y() + 1),
                       colour);
    }
};

class ReviewDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->fillRect(option.rect, isSelected ? theme().tint(theme().accent, 0.14) : theme().canvas);
        painter->fillRect(QRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1),
                          theme().tint(theme().hairline, 0.6));
        if (option.state.testFlag(QStyle::State_HasFocus)) paintBox(*painter, option.rect, {}, theme().accent, 3);
        const auto colour = index.data(Qt::ForegroundRole).value<QColor>();
        QRect box = option.rect.adjusted(reviewPadding, 0, -reviewPadding, 0);
        if (index.data(chosenRoleData).isValid()) {
            // A role that the buyer chose has an outline.
            box.adjust(-2, 3, 2, -4);
            paintBox(*painter, box, theme().tint(colour, colour == theme().muted ? 0.08 : 0.13),
                     index.data(chosenRoleData).toBool() ? colour : QColor(), 9);
            paintDropArrow(*painter, QPointF(box.right() - 9, box.center().y() + 1), colour);
            box.adjust(8, 0, -14, 0);
        }
        paintLine(*painter, box, index.data().toString(), index.data(Qt::FontRole).value<QFont>(), colour,
                  Qt::Alignment::fromInt(index.data(Qt::TextAlignmentRole).toInt()));
        painter->restore();
    }
};

} // namespace

class ReviewTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void set(const Quote& shown, const SourceTable& source, bool isProvisional) {
        beginResetModel();
        std::tie(quote, table, m_isProvisional) = std::tie(shown, source, isProvisional);
        m_lines.clear();
        for (qsizetype index = quote.lines.size() - 1; index >= 0; --index)
            m_lines.insert(shown.lines[index].row, index);
        m_anyCounted = countedRows(quote) > 0;
        m_width = table.columns.size();
        for (const SourceRow& row : source.rows)
            m_width = std::max(m_width, table.columns.isEmpty() ? row.cells.size() : 0);
        // The headings are shown above the table.
        table.rows.removeIf([this](const SourceRow& row) { return !m_lines.contains(row.row); });
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(table.rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(FirstSourceColumn + m_width);
    }
    const QuoteLine& lineAt(int row) const { return quote.lines[m_lines[table.rows[row].row]]; }

    /// Titles, totals and remarks do not keep to the columns, and are shown as one text.
    bool isSpanned(int row) const {
        const QuoteLine& line = lineAt(row);
        return m_anyCounted && (line.role == RowRole::Total || (line.role == RowRole::Ignored && !line.amount) ||
                                !table.rows[row].sheet.isEmpty() || !table.rows[row].headings.isEmpty());
    }

    bool isNumeric(int column) const {
        const ColumnRole role = table.columns.value(column - FirstSourceColumn, ColumnRole::Ignored);
        return column == RowColumn || column == AmountColumn || role == ColumnRole::Quantity ||
               role >= ColumnRole::Discount;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const int source = section - FirstSourceColumn;
        if (orientation != Qt::Horizontal) return {};
        if (role == Qt::TextAlignmentRole)
            return Qt::Alignment(isNumeric(section) ? Qt::AlignRight : Qt::AlignLeft).toInt();
        if (role == chosenRoleData && source >= 0)
            return nameOf(table.columns.value(source, ColumnRole::Ignored)).label.toString();
        if (role == Qt::ForegroundRole)
            return table.columns.value(source, ColumnRole::Ignored) == ColumnRole::Ignored ? theme().muted
                                                                                           : theme().accent;
        if (role == Qt::ToolTipRole && source < 0)
            return plainTip(
                QStringList{ReviewTable::tr("The row’s number in the file."),
                            ReviewTable::tr("Whether the row counts towards the total. Click a role to change it."),
                            ReviewTable::tr("The amount that was read from the row, before tax.")}[section]);
        if (role == Qt::ToolTipRole)
            return plainTip(
                ReviewTable::tr("“%1”: click to say what this column holds.").arg(table.headings.value(source)));
        if (role != Qt::DisplayRole) return {};
        return source >= 0
                   ? table.headings.value(source).simplified()
                   : QStringList{ReviewTable::tr("Row"), ReviewTable::tr("Role"), ReviewTable::tr("Read as")}[section];
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const QuoteLine& line = lineAt(index.row());
        const int column = index.column();
        const bool isText = column >= FirstSourceColumn && isSpanned(index.row());
        switch (role) {
        case Qt::DisplayRole: return textAt(index.row(), column).simplified();
        case Qt::ToolTipRole:
            return plainTip(column < AmountColumn ? meaningOfRole(line.role) : textAt(index.row(), column));
        case Qt::TextAlignmentRole:
            return Qt::Alignment(isNumeric(column) && !isText ? Qt::AlignRight : Qt::AlignLeft).toInt();
        case Qt::FontRole:
            return column <= RoleColumn ? fontOf(TypeSize::Small) : fontOf(TypeSize::Body, line.role == RowRole::Total);
        case Qt::ForegroundRole: return colourOf(line, column);
        case chosenRoleData: return column == RoleColumn ? QVariant(quote.choices.rows.contains(line.row)) : QVariant();
        default: return {};
        }
    }

    bool isProvisional() const { return m_isProvisional; }

    Quote quote;
    SourceTable table;

private:
    static QColor colourOf(const QuoteLine& line, int column) {
        if (column == RoleColumn && line.role == RowRole::Counted) return theme().accent;
        if (column == RoleColumn && line.role == RowRole::Optional) return theme().warning;
        return column != RowColumn && (line.role == RowRole::Counted || line.role == RowRole::Total) ? theme().text
                                                                                                     : theme().muted;
    }

    QString amountText(int row) const {
        QStringList amounts;
        const int number = table.rows[row].row;
        for (qsizetype index = m_lines[number]; index < quote.lines.size() && quote.lines[index].row == number;
             ++index) {
            const QuoteLine& line = quote.lines[index];
            if (line.role == RowRole::Counted && (!line.amount || m_isProvisional)) return QStringLiteral("—");
            if (!line.amount || m_isProvisional || line.amount->minorUnits == 0) continue;
            const QString period = line.recurrence == Recurrence::Monthly  ? ReviewTable::tr("%1/mo")
                                   : line.recurrence == Recurrence::Yearly ? ReviewTable::tr("%1/yr")
                                                                           : QStringLiteral("%1");
            amounts.append(period.arg(formatAmount(*line.amount, Precision::Exact)));
        }
        return amounts.join(" + ");
    }

    QString textAt(int row, int column) const {
        const SourceRow& source = table.rows[row];
        if (column == RowColumn) return QString::number(source.row);
        if (column == RoleColumn) return nameOf(lineAt(row).role).label.toString();
        if (column == AmountColumn) return amountText(row);
        if (!isSpanned(row)) return source.cells.value(column - FirstSourceColumn);
        if (column > FirstSourceColumn) return {};
        QStringList cells = source.cells;
        if (lineAt(row).role != RowRole::Total && lineAt(row).amount) {
            for (qsizetype index = 0; index < std::min(cells.size(), source.headings.size()); ++index) {
                if (!cells[index].isEmpty() && !source.headings[index].isEmpty())
                    cells[index].prepend(source.headings[index].simplified() + ": ");
            }
        }
        cells.removeAll(QString());
        return source.sheet.isEmpty() ? cells.join(" · ")
                                      : ReviewTable::tr("%1, row %2: %3")
                                            .arg(source.sheet, QString::number(source.rowInSheet), cells.join(" · "));
    }

    QHash<int, qsizetype> m_lines;
    qsizetype m_width = 0;
    bool m_anyCounted = false;
    bool m_isProvisional = false;
};

ReviewTable::ReviewTable(QWidget* parent) : QTableView(parent), m_model(new Model(this)) {
    setHorizontalHeader(new ReviewHeader(this));
    setModel(m_model);
    setItemDelegate(new ReviewDelegate(this));
    setAccessibleName(tr("Rows of the quote"));
    setAccessibleDescription(tr("Enter changes the role of a row, and Shift+Enter that of a column."));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(reviewRowHeight);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &ReviewTable::offerColumnRoles);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == RoleColumn && !QApplication::keyboardModifiers())
            offerRowRoles(visualRect(index).bottomLeft());
    });
}

void ReviewTable::display(const Quote& quote, const SourceTable& table, bool isProvisional) {
    constexpr int mostSpans = 2000;
    // A stored quote is shown without its rows until its file has been read again.
    const bool isSameFile = quote.source == m_model->quote.source && m_model->rowCount() > 0;
    const QModelIndex current = currentIndex();
    const int top = rowAt(0);
    m_model->set(quote, table, isProvisional);
    clearSpans();
    const int sourceColumns = m_model->columnCount() - FirstSourceColumn;
    int firstLine = -1;
    for (int row = 0, spans = 0; row < m_model->rowCount() && spans < mostSpans; ++row) {
        if (firstLine < 0 && m_model->lineAt(row).role == RowRole::Counted) firstLine = row;
        if (sourceColumns < 2 || !m_model->isSpanned(row)) continue;
        setSpan(row, FirstSourceColumn, 1, sourceColumns);
        ++spans;
    }
    fitColumns();
    if (isSameFile && current.isValid()) setCurrentIndex(m_model->index(current.row(), current.column()));
    // A long letterhead is not what the buyer came to see.
    scrollTo(m_model->index(isSameFile ? top : firstLine > 4 ? firstLine - 1 : 0, 0), PositionAtTop);
}

Table ReviewTable::typedTable() const {
    Table table{.columns = {{"row", Text::tr("Row")},
                            {"role", Text::tr("Role")},
                            {"part_number", Text::tr("Part number")},
                            {"description", Text::tr("Description")},
                            {"quantity", Text::tr("Quantity")},
                            {"amount", Text::tr("Amount")},
                            {"recurrence", Text::tr("Paid", "how often")}}};
    for (const QuoteLine& line : std::as_const(m_model->quote.lines)) {
        const bool isRead = line.amount && !m_model->isProvisional();
        const Marks open{false, line.role == RowRole::Counted ? QStringList{tr("its price")} : QStringList()};
        table.rows.append({Amount(static_cast<double>(line.row)), nameOf(line.role), line.partNumber, line.description,
                           line.quantity ? Amount(*line.quantity) : Amount(),
                           isRead ? Cell(*line.amount) : Cell(Amount(), open),
                           isRead ? Cell(nameOf(line.recurrence)) : Cell()});
    }
    return table;
}

void ReviewTable::fitColumns() {
    constexpr int sampledRows = 150;
    constexpr int narrowestText = 190;
    const QFontMetrics small(fontOf(TypeSize::Small));
    QList<int> widths;
    QList<int> flexible;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        int width =
            small.horizontalAdvance(
                m_model
                    ->headerData(column, Qt::Horizontal, column < FirstSourceColumn ? Qt::DisplayRole : chosenRoleData)
                    .toString()) +
            (column < FirstSourceColumn ? 2 : 12);
        const int heading =
            2 + QFontMetrics(fontOf(TypeSize::Small, true))
                    .horizontalAdvance(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (int row = 0; row < m_model->rowCount();
             row = row < sampledRows ? row + 1 : std::max(row + 1, m_model->rowCount() - 8)) {
            const QModelIndex index = m_model->index(row, column);
            if (column >= FirstSourceColumn && m_model->isSpanned(row)) continue;
            width = std::max(width, QFontMetrics(index.data(Qt::FontRole).value<QFont>())
                                            .horizontalAdvance(index.data().toString().left(200)) +
                                        (column == RoleColumn ? 20 : 1));
        }
        const ColumnRole role = m_model->table.columns.value(column - FirstSourceColumn, ColumnRole::Ignored);
        if (role == ColumnRole::Description) flexible.append(column);
        if (column >= FirstSourceColumn && !m_model->isNumeric(column))
            width = std::min(width, role == ColumnRole::Description ? narrowestText
                                    : role == ColumnRole::Ignored   ? 80
                                                                    : 120);
        widths.append(std::max(width, std::min(heading, narrowestText)) + 2 * reviewPadding);
    }
    const bool hasDescription = !flexible.isEmpty() && widths[flexible.first()] >= narrowestText;
    if (flexible.isEmpty()) flexible.append(static_cast<int>(widths.size()) - 1);
    // The descriptions give way a little, before the amounts are scrolled out of sight.
    const int spare =
        std::max(hasDescription ? -70 : 0, viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0));
    for (int column = 0; column < widths.size(); ++column)
        setColumnWidth(column,
                       widths[column] + (flexible.contains(column) ? spare / static_cast<int>(flexible.size()) : 0));
}

namespace {

/// A menu of an enum's values, and of leaving it to the reader, that gives each key the value chosen.
template <class Role> QMenu* roleMenu(ReviewTable* table, const QStringList& keys, Role current, bool isChosen) {
    auto* menu = new QMenu(table);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& label, const QString& id) {
        return menu->addAction(label, table, [table, keys, id] {
            ChoiceEntries entries;
            for (const QString& key : keys) entries[key] = id;
            emit table->chosen(entries);
        });
    };
    for (const Name& role : namesOf<Role>()) {
        QAction* action = add(role.label.toString(), role.id);
        action->setCheckable(true);
        action->setChecked(role == nameOf(current));
    }
    menu->addSeparator();
    add(ReviewTable::tr("As the file suggests"), "auto")->setEnabled(isChosen);
    return menu;
}

} // namespace

void ReviewTable::offerRowRoles(QPoint at) {
    if (!currentIndex().isValid()) return;
    QSet<int> rows{currentIndex().row()};
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) rows.insert(row);
    }
    QStringList keys;
    bool isChosen = false;
    for (const int row : rows) {
        keys.append("row." + QString::number(m_model->lineAt(row).row));
        isChosen = isChosen || m_model->quote.choices.rows.contains(m_model->lineAt(row).row);
    }
    roleMenu(this, keys, m_model->lineAt(currentIndex().row()).role, isChosen)->popup(viewport()->mapToGlobal(at));
}

void ReviewTable::offerColumnRoles(int section) {
    const int number = section - FirstSourceColumn + 1;
    clearSelection();
    if (number < 1) return;
    roleMenu(this, {"column." + QString::number(number)}, m_model->table.columns.value(number - 1, ColumnRole::Ignored),
             m_model->quote.choices.columns.contains(number))
        ->popup(viewport()->mapToGlobal(QPoint(columnViewportPosition(section), 0)));
}

void ReviewTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Space)
        return QTableView::keyPressEvent(event);
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        offerColumnRoles(currentIndex().column());
    else
        offerRowRoles(visualRect(currentIndex().siblingAtColumn(RoleColumn)).bottomLeft());
}

void ReviewTable::contextMenuEvent(QContextMenuEvent* event) {
    offerRowRoles(event->pos());
}

void ReviewTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

} // namespace rr
