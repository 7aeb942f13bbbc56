#include "views/help/helpwindow.h"

#include "views/help/manualview.h"
#include "views/help/searchlist.h"
#include "views/widgets/basics.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QScrollBar>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace rr {

namespace {

class ContentsDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool current = option.state & QStyle::State_Selected;
        painter->save();
        if (current)
            paintBox(*painter, option.rect, theme().tint(theme().accent, 0.14),
                     option.state & QStyle::State_HasFocus ? theme().accent : QColor(), 5);
        paintLine(*painter, option.rect.adjusted(6, 0, -4, 0), index.data().toString(),
                  fontOf(TypeSize::Body, !index.parent().isValid()), current ? theme().accent : theme().text);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, 26};
    }
};

} // namespace

HelpWindow::HelpWindow(QList<ManualSection> sections, QWidget* parent)
    : QWidget(parent, Qt::Window), m_sections(std::move(sections)), m_view(new ManualView), m_query(new QLineEdit),
      m_contents(new QTreeWidget), m_results(new SearchList(*m_query)), m_note(makeNote()),
      m_back(makeAction(this, tr("Back"), {QKeySequence::Back}, [this] { step(-1); })),
      m_forward(makeAction(this, tr("Forward"), {QKeySequence::Forward}, [this] { step(1); })) {
    setWindowTitle(tr("Manual"));
    addActions({m_back, m_forward,
                makeAction(this, tr("Close"), {Qt::Key_Escape, QKeySequence::Close}, [this] { close(); }),
                makeAction(this, tr("Search the manual"), {QKeySequence::Find}, [this] {
                    m_query->setFocus();
                    m_query->selectAll();
                })});
    QHBoxLayout* tools = row();
    tools->addWidget(makeButton(m_back));
    tools->addWidget(makeButton(m_forward));
    tools->addWidget(m_note, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(makeSide());
    splitter->addWidget(makeCard(tools, m_view));
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(12);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({270, 800});
    column(this, 0, 12)->addWidget(splitter);
    resize(QSize(1180, 800).boundedTo(screen()->availableSize() - QSize(40, 60)));
    connect(m_view, &ManualView::anchorClicked, this, [this](const QUrl& url) { open(url.toString()); });
    m_view->setFocus();
}

QWidget* HelpWindow::makeSide() {
    m_query->setPlaceholderText(tr("Search the manual"));
    m_query->setAccessibleName(m_query->placeholderText());
    m_query->setToolTip(plainTip(tr("Finds the sections that hold every word that you type.")));
    m_query->setClearButtonEnabled(true);
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setHeaderHidden(true);
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setIndentation(14);
    m_contents->setItemDelegate(new ContentsDelegate(m_contents));
    m_contents->viewport()->setAutoFillBackground(false);
    QTreeWidgetItem* page = nullptr;
    for (const ManualSection& section : std::as_const(m_sections)) {
        if (section.level > 2) continue;
        auto* item = section.level == 1 || !page ? page = new QTreeWidgetItem(m_contents) : new QTreeWidgetItem(page);
        item->setText(0, section.title);
        item->setToolTip(0, plainTip(section.title));
        item->setData(0, Qt::UserRole, section.link);
    }
    m_results->setFocusPolicy(Qt::NoFocus);
    m_results->setFocusProxy(m_query);
    m_results->hide();
    const auto openItem = [this](const QTreeWidgetItem* item) {
        if (item) open(item->data(0, Qt::UserRole).toString());
    };
    connect(m_contents, &QTreeWidget::currentItemChanged, this, openItem);
    connect(m_contents, &QTreeWidget::itemClicked, this, openItem);
    connect(m_query, &QLineEdit::textChanged, this, &HelpWindow::search);
    connect(m_results, &SearchList::chosen, this, [](const SearchEntry& entry) { entry.run(); });

    auto* side = new QWidget;
    QVBoxLayout* layout = column(side);
    layout->addWidget(m_query);
    layout->addWidget(m_contents, 1);
    layout->addWidget(m_results, 1);
    return side;
}

void HelpWindow::search(const QString& query) {
    const QStringList words = query.split(u' ', Qt::SkipEmptyParts);
    m_contents->setVisible(words.isEmpty());
    m_results->setVisible(!words.isEmpty());
    m_view->mark(words);
    QList<SearchEntry> entries;
    for (const ManualSection& section : std::as_const(m_sections))
        entries.append(
            {section.title, section.pageTitle, {}, section.text, [this, link = section.link] { open(link); }});
    m_results->setEntries(entriesMatching(entries, query));
}

void HelpWindow::open(const QString& link) {
    if (!QUrl(link).isRelative()) {
        QGuiApplication::clipboard()->setText(link);
        return m_note->setText(tr("Rackreckon never goes online. The address is on the clipboard: %1").arg(link));
    }
    if (m_visit >= 0) m_visits[m_visit].scrolled = m_view->verticalScrollBar()->value();
    if (!m_view->open(link)) return m_note->setText(tr("%1 is not part of the manual.").arg(link));
    const QString whole = link.startsWith(u'#') ? m_view->page() + link : link;
    if (this->link() != whole) {
        m_visits.resize(++m_visit);
        m_visits.append({whole});
    }
    follow();
}

void HelpWindow::step(int by) {
    m_visits[m_visit].scrolled = m_view->verticalScrollBar()->value();
    m_visit += by;
    m_view->open(m_visits[m_visit].link);
    m_view->verticalScrollBar()->setValue(m_visits[m_visit].scrolled);
    follow();
}

void HelpWindow::follow() {
    m_back->setEnabled(m_visit > 0);
    m_forward->setEnabled(m_visit + 1 < m_visits.size());
    m_view->mark(m_query->text().split(u' ', Qt::SkipEmptyParts));
    const Text remark = Text::tr("The manual is in English only; the glossary is translated.");
    m_note->setText(remark.toString() == remark.toString(QLocale::c()) ? QString() : remark.toString());

    // A heading that the contents leave out counts as the one that it stands under.
    QString listed;
    for (const ManualSection& section : std::as_const(m_sections)) {
        if (!section.link.startsWith(m_view->page() + u'#')) continue;
        if (section.level <= 2) listed = section.link;
        if (section.link == link() || !link().contains(u'#')) break;
    }
    const QSignalBlocker quiet(m_contents);
    for (QTreeWidgetItemIterator item(m_contents); *item; ++item) {
        if ((*item)->data(0, Qt::UserRole) != listed) continue;
        ((*item)->parent() ? (*item)->parent() : *item)->setExpanded(true);
        m_contents->setCurrentItem(*item);
    }
}

} // namespace rr
