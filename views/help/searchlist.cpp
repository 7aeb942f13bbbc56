#include "views/help/searchlist.h"

#include "views/widgets/basics.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

#include <map>

namespace rr {

namespace {

constexpr int mostResults = 200;

/// Each word follows a space, so that the start of one can be looked for.
QString foldedForSearch(const QString& text) {
    QString folded(u' ');
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (!letter.isMark()) folded += letter.isLetterOrNumber() ? letter : u' ';
    }
    return folded.replace(u'ß', "ss");
}

/// Lower is better. Empty if a word is missing.
std::optional<int> distanceOf(const SearchEntry& entry, const QStringList& words) {
    const QString title = foldedForSearch(entry.title);
    const QString place = foldedForSearch(entry.place);
    std::optional<QString> text;
    int distance = title.simplified() == words.join(u' ') ? 0 : 1;
    for (const QString& word : words) {
        if (title.contains(u' ' + word)) continue;
        if (title.contains(word)) {
            distance += 2;
        } else if (place.contains(u' ' + word)) {
            distance += 3;
        } else {
            if (!text) text = foldedForSearch(entry.text);
            if (!text->contains(u' ' + word)) return std::nullopt;
            distance += 6;
        }
    }
    return distance;
}

class SearchDelegate : public QStyledItemDelegate {
public:
    explicit SearchDelegate(SearchList& list) : QStyledItemDelegate(&list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const SearchEntry& entry = m_list.entries()[index.row()];
        painter->save();
        if (option.state & QStyle::State_Selected)
            paintBox(*painter, option.rect, theme().tint(theme().accent, 0.14), theme().accent, 6);
        const QRect inner = option.rect.adjusted(10, 4, -10, -4);
        const QFont font = fontOf(TypeSize::Body);
        const int aside = std::min(QFontMetrics(font).horizontalAdvance(entry.aside) + 12, inner.width() / 3);
        paintLine(*painter, inner.adjusted(inner.width() - aside, 0, 0, 0), entry.aside, font, theme().muted,
                  Qt::AlignRight);
        paintLine(*painter, inner.adjusted(0, 0, -aside, -16), entry.title, font,
                  entry.run ? theme().text : theme().muted);
        paintLine(*painter, inner.adjusted(0, 18, -aside, 0), entry.place, fontOf(TypeSize::Small), theme().muted);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, 43};
    }

private:
    SearchList& m_list;
};

} // namespace

QList<SearchEntry> entriesMatching(const QList<SearchEntry>& entries, const QString& query) {
    const QStringList words = foldedForSearch(query).split(u' ', Qt::SkipEmptyParts);
    std::multimap<std::tuple<int, bool, int>, const SearchEntry*> ordered;
    for (const SearchEntry& entry : entries) {
        if (const std::optional<int> distance = distanceOf(entry, words))
            ordered.insert({{*distance, !entry.run, entry.rank}, &entry});
    }
    QList<SearchEntry> found;
    for (const auto& [order, entry] : ordered) found.append(*entry);
    return found;
}

SearchList::SearchList(QLineEdit& query, QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Search results"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    setItemDelegate(new SearchDelegate(*this));
    viewport()->setAutoFillBackground(false);
    query.installEventFilter(this);
    connect(this, &QListWidget::itemClicked, this, &SearchList::choose);
}

void SearchList::setEntries(const QList<SearchEntry>& entries) {
    clear();
    m_entries = entries.mid(0, mostResults);
    for (const SearchEntry& entry : std::as_const(m_entries)) {
        const QString words = QStringList{entry.title, entry.place, entry.aside}.join(u'\n').trimmed();
        (new QListWidgetItem(words, this))->setToolTip(plainTip(words));
    }
    setCurrentRow(0);
}

void SearchList::choose() {
    // A copy, as whoever takes it may search again.
    const SearchEntry entry = m_entries.value(currentRow());
    if (entry.run) emit chosen(entry);
}

bool SearchList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !qobject_cast<QLineEdit*>(watched) || !isVisible())
        return QListWidget::eventFilter(watched, event);
    auto* key = static_cast<QKeyEvent*>(event);
    const QList<int> taken{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Enter};
    if (!taken.contains(key->key())) return false;
    keyPressEvent(key);
    key->accept();
    return true;
}

void SearchList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return choose();
    QListWidget::keyPressEvent(event);
}

void SearchList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0) return;
    QPainter painter(viewport());
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect().adjusted(10, 10, -10, 0), Qt::TextWordWrap,
                     tr("Nothing matches. Try fewer or shorter words."));
}

} // namespace rr
