#include "views/plan/catalogpanel.h"

#include "views/paint/style.h"
#include "views/plan/partdialog.h"
#include "views/widgets/basics.h"
#include "views/widgets/firstfocus.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace rr {

namespace {

enum PartRole { IdRole = Qt::UserRole, SummaryRole, KindRole, WordsRole, MoreRole };
// Each group starts with a few parts, those of the plan first, so that every group is in view.
constexpr int partsShownAtFirst = 2;

class PartDelegate : public QStyledItemDelegate {
public:
    explicit PartDelegate(QTreeWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRectF box = option.rect;
        painter->save();
        const bool selected = option.state & QStyle::State_Selected;
        if (selected || (option.state & QStyle::State_MouseOver)) {
            const bool focused = selected && m_list->hasFocus();
            paintBox(*painter, box.adjusted(0, 1, 0, -1), theme().tint(theme().accent, selected ? 0.14 : 0.06),
                     focused ? theme().accent : QColor(), 6);
        }
        if (index.data(MoreRole).isValid()) {
            paintLine(*painter, box.adjusted(38, 0, 0, 0), index.data().toString(), fontOf(TypeSize::Small),
                      theme().accent);
        } else if (index.parent().isValid()) {
            const QColor hue = theme().of(static_cast<PartKind>(index.data(KindRole).toInt()));
            paintBox(*painter, QRectF(box.left() + 8, box.center().y() - 9, 22, 18), theme().tint(hue, 0.24),
                     theme().tint(hue, 0.75), 3);
            const QRectF text = box.adjusted(38, 4, -4, -19);
            paintLine(*painter, text, index.data().toString(), fontOf(TypeSize::Body), theme().text);
            paintLine(*painter, text.translated(0, 16), index.data(SummaryRole).toString(), fontOf(TypeSize::Small),
                      theme().muted);
        } else {
            paintChevron(*painter, {box.left() + 7, box.center().y()}, m_list->isExpanded(index), theme().text);
            paintLine(*painter, box.adjusted(18, 0, -28, 0), index.data().toString(), fontOf(TypeSize::Body, true),
                      theme().text);
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return {100, index.data(MoreRole).isValid() ? 20 : index.parent().isValid() ? 42 : 26};
    }

private:
    QTreeWidget* m_list;
};

QTreeWidgetItem* itemFor(const Part& part, const Catalog& catalog) {
    auto* item = new QTreeWidgetItem({part.name});
    const QString summary = summaryOf(part, catalog).toString();
    const Figure price = part.figure(Field::Price);
    const Text priced = price.isKnown()
                            ? Text::tr("Indicative price %1 (%2)").arg(price->amount).arg(price->source.date)
                            : Text::tr("No price is known");
    item->setData(0, IdRole, part.id.value);
    item->setData(0, SummaryRole, summary);
    item->setData(0, Qt::AccessibleDescriptionRole, summary);
    item->setData(0, KindRole, static_cast<int>(part.kind));
    item->setData(0, WordsRole,
                  (QStringList{part.name, part.vendor, part.id.value, summary, nameOf(part.kind).label.toString(),
                               part.word(Field::FileProtocol)} +
                   part.aliases)
                      .join(u' '));
    item->setToolTip(
        0, plainTip(QStringList{(part.vendor + u' ' + part.name).trimmed(), summary, priced.toString()}.join(u'\n')));
    return item;
}

} // namespace

CatalogPanel::CatalogPanel(Document& document, Canvas& canvas, PlanCommands& commands, QWidget* parent)
    : QWidget(parent), m_document(document), m_canvas(canvas), m_commands(commands), m_search(new QLineEdit),
      m_list(new QTreeWidget), m_nothingFound(makeNote()) {
    m_search->setObjectName("catalogSearch");
    m_search->setPlaceholderText(tr("Search the catalog"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setToolTip(tr("Type part of a name, a vendor or a part number."));
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    m_list->setAccessibleName(tr("Catalog"));
    m_list->setHeaderHidden(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setIndentation(0);
    m_list->setExpandsOnDoubleClick(false);
    m_list->setVerticalScrollMode(QTreeWidget::ScrollPerPixel);
    m_list->setItemDelegate(new PartDelegate(m_list));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->viewport()->installEventFilter(this);
    setFirstFocus(this, m_search);

    QVBoxLayout* layout = column(this);
    layout->addWidget(m_search);
    layout->addWidget(m_nothingFound);
    layout->addWidget(m_list, 1);
    defineActions();
    QHBoxLayout* buttons = row(nullptr, 4);
    buttons->addWidget(makeButton(m_partActions[1], tr("Add…")));
    buttons->addWidget(makeButton(m_partActions[2], tr("Details")));
    buttons->addWidget(makeButton(m_newPart, tr("New part", "a narrow button")));
    layout->addLayout(buttons);

    connect(m_search, &QLineEdit::textChanged, this, &CatalogPanel::filter);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &CatalogPanel::followCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        if (item->data(0, MoreRole).isValid()) return showWhole(item->parent());
        item->setExpanded(!item->isExpanded());
    });
    connect(m_list, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (item->data(0, MoreRole).isValid()) showWhole(item->parent());
    });
    connect(&document, &Document::contextChanged, this, &CatalogPanel::filter);
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_partActions[0], &QAction::trigger);
    connect(&document, &Document::catalogChanged, this, &CatalogPanel::fill);
    fill();
}

void CatalogPanel::defineActions() {
    const auto reveal = [this](const PartId& made) {
        if (made) showPart(made);
    };
    m_find = makeAction(this, tr("&Find a part"), {QKeySequence::Find}, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    m_newPart = makeAction(this, tr("Ne&w part…"), {}, [this, reveal] { reveal(createPart(m_document, this)); });
    m_partActions = {
        makeAction(this, tr("Add to the plan"), {Qt::Key_Return, Qt::Key_Enter},
                   [this] { m_commands.add(currentPart()); }),
        makeAction(this, tr("Add several…"), {Qt::CTRL | Qt::Key_Return},
                   [this] { m_commands.addSeveral(currentPart()); }),
        makeAction(this, tr("Details and sources…"), {Qt::ALT | Qt::Key_Return},
                   [this, reveal] { reveal(showCatalogPart(m_document, currentPart(), this)); }),
        makeAction(this, tr("Copy and edit…"), {},
                   [this, reveal] { reveal(createPart(m_document, this, m_document.catalog().find(currentPart()))); }),
        makeAction(this, tr("Remove from my parts"), {},
                   [this] { removeFromLibrary(m_document, currentPart(), this); })};
    for (QAction* action : std::as_const(m_partActions)) action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_newPart->setToolTip(tr("Describe a part that the catalog lacks."));
    m_partActions[1]->setToolTip(tr("Add any number of the chosen part, with the racks that they need."));
    m_partActions[2]->setToolTip(tr("Show each value of the chosen part, and where it comes from."));
    m_list->addActions(m_partActions);
    addActions(m_partActions);
}

void CatalogPanel::fill() {
    using enum PartKind;
    const std::tuple<QString, QList<PartKind>, QString> groups[] = {
        {tr("GPU servers"), {Server}, tr("Nodes with accelerators, which mount in a rack.")},
        {tr("Rack-scale systems"), {RackSystem}, tr("Whole racks that are sold as one machine.")},
        {tr("Switches"), {Switch}, tr("They join the nodes. Cables follow by themselves.")},
        {tr("Storage"), {Storage}, tr("Shared units that hold data sets and checkpoints.")},
        {tr("Racks, power, cooling"),
         {Rack, Pdu, PowerShelf, RearDoor, Cdu},
         tr("Cabinets, power strips (PDUs), cooling doors and coolant units (CDUs).")},
        {tr("CPU nodes"), {CpuNode}, tr("Servers without accelerators, for management and general jobs.")},
        {tr("Accelerators"), {Accelerator}, tr("The GPUs themselves. They come with a server, and are not placed.")},
        {tr("Optics, cables, adapters"),
         {Transceiver, Cable, Fibre, Adapter},
         tr("The wiring chooses these, so they are not placed.")}};
    const Catalog& catalog = m_document.catalog();
    QSet<PartId> listed;
    for (QTreeWidgetItemIterator item(m_list); *item; ++item) listed.insert({(*item)->data(0, IdRole).toString()});
    m_list->clear();
    auto* own = new QTreeWidgetItem(m_list, {tr("My parts")});
    for (const auto& [title, kinds, tip] : groups) {
        auto* group = new QTreeWidgetItem(m_list, {title});
        group->setToolTip(0, plainTip(tip));
        for (const Part& part : catalog.parts()) {
            if (kinds.contains(part.kind))
                (Catalog::builtIn().find(part.id) ? group : own)->addChild(itemFor(part, catalog));
        }
    }
    for (int index = 0; index < m_list->topLevelItemCount(); ++index)
        (new QTreeWidgetItem(m_list->topLevelItem(index)))->setData(0, MoreRole, false);
    m_list->expandAll();
    filter();
    // A part that has just been made or imported is the last, and would be hidden behind “Show all”.
    if (const PartId& newest = catalog.parts().last().id; window()->isVisible() && !listed.contains(newest))
        showPart(newest);
}

void CatalogPanel::filter() {
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem* group = m_list->topLevelItem(index);
        QTreeWidgetItem* more = group->child(group->childCount() - 1);
        QList<QTreeWidgetItem*> matches;
        for (int child = 0; child < group->childCount() - 1; ++child) {
            QTreeWidgetItem* item = group->child(child);
            const QString text = item->data(0, WordsRole).toString() + u' ' + group->text(0);
            const bool found = std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
            item->setHidden(!found);
            if (found) matches.append(item);
        }
        if (!first) first = matches.value(0);
        const bool whole =
            !words.isEmpty() || more->data(0, MoreRole).toBool() || matches.size() <= partsShownAtFirst + 1;
        std::ranges::stable_partition(matches, [&](const QTreeWidgetItem* item) {
            return m_document.project().parts.contains({item->data(0, IdRole).toString()});
        });
        for (QTreeWidgetItem* item : matches.mid(whole ? matches.size() : partsShownAtFirst)) item->setHidden(true);
        more->setText(0, tr("Show all %1").arg(matches.size()));
        more->setHidden(whole);
        group->setHidden(matches.isEmpty());
        if (!words.isEmpty()) group->setExpanded(true);
    }
    m_nothingFound->setText(
        tr("No part matches “%1”. Try fewer words, or make one with “New part”.").arg(m_search->text().simplified()));
    m_nothingFound->setVisible(!first);
    if (!words.isEmpty()) m_list->setCurrentItem(first);
    followCurrent();
}

void CatalogPanel::showWhole(QTreeWidgetItem* group) {
    QTreeWidgetItem* more = group->child(group->childCount() - 1);
    more->setData(0, MoreRole, true);
    // The keys must not be left on a row that is hidden.
    if (m_list->currentItem() == more) m_list->setCurrentItem(group->child(0));
    filter();
}

void CatalogPanel::followCurrent() {
    const Part* part = m_document.catalog().find(currentPart());
    for (QAction* action : std::as_const(m_partActions)) action->setEnabled(part);
    for (QAction* adding : m_partActions.first(2)) adding->setEnabled(part && part->isPlaceable());
    m_partActions.last()->setVisible(part && !Catalog::builtIn().find(part->id));
}

PartId CatalogPanel::currentPart() const {
    return {m_list->currentItem() ? m_list->currentItem()->data(0, IdRole).toString() : QString()};
}

QRect CatalogPanel::showPart(const PartId& part) {
    for (QTreeWidgetItemIterator item(m_list); *item; ++item) {
        if ((*item)->data(0, IdRole) != part.value) continue;
        if ((*item)->isHidden()) {
            m_search->clear();
            showWhole((*item)->parent());
        }
        m_list->setCurrentItem(*item);
        m_list->scrollToItem(*item);
        return m_list->visualItemRect(*item);
    }
    return {};
}

bool CatalogPanel::trackDrag(QEvent* event) {
    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (event->type() == QEvent::MouseButtonPress) {
        const QTreeWidgetItem* item = m_list->itemAt(mouse->position().toPoint());
        m_pressed = {item && mouse->button() == Qt::LeftButton ? item->data(0, IdRole).toString() : QString()};
        m_pressedAt = mouse->position();
        if (std::exchange(m_dragging, false)) m_canvas.cancelDrag();
        return false;
    }
    if (!m_pressed) return false;
    if (event->type() == QEvent::MouseButtonRelease) {
        m_pressed = {};
        if (!std::exchange(m_dragging, false)) return false;
        m_canvas.dragTo(mouse->globalPosition());
        m_canvas.endDrag();
        return true;
    }
    if (!m_dragging && (mouse->position() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        m_dragging = true;
        m_canvas.beginDrag({.part = m_pressed});
    }
    if (m_dragging) m_canvas.dragTo(mouse->globalPosition());
    return true;
}

bool CatalogPanel::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == m_list->viewport() &&
        (type == QEvent::MouseButtonPress || type == QEvent::MouseMove || type == QEvent::MouseButtonRelease))
        return trackDrag(event);
    const int key = watched == m_search && type == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Down) m_list->setFocus();
    if (key == Qt::Key_Escape) m_search->clear();
    if (key == Qt::Key_Down || key == Qt::Key_Escape) return true;
    return QWidget::eventFilter(watched, event);
}

} // namespace rr
