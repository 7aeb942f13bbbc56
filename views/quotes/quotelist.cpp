#include "views/quotes/quotelist.h"

#include "model/plan/offer.h"
#include "views/widgets/basics.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace rr {

namespace {

enum QuoteItemData { ScenarioData = Qt::UserRole, DraftData, DetailData, StatusData };
constexpr int quoteItemHeight = 54;
constexpr int quoteItemGap = 8;

class QuoteItemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRect box = option.rect.adjusted(0, 0, -quoteItemGap, 0);
        paintBox(*painter, box, isSelected ? theme().tint(theme().accent, 0.08) : theme().canvas,
                 isSelected ? theme().accent : theme().hairline, 8);
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintBox(*painter, box.adjusted(1, 1, -1, -1), {}, theme().accent, 7);
        const auto status = static_cast<Answer::Status>(index.data(StatusData).toInt());
        paintLine(*painter, QRect(box.left() + 12, box.top() + 7, box.width() - 20, 20), index.data().toString(),
                  fontOf(TypeSize::Body, true), theme().text);
        paintStatusMark(*painter, QRectF(box.left() + 12, box.top() + 32, 11, 11), status, theme().of(status));
        paintLine(*painter, QRect(box.left() + 29, box.top() + 27, box.width() - 35, 20),
                  index.data(DetailData).toString(), fontOf(TypeSize::Body),
                  status == Answer::Status::Warning ? theme().warning : theme().muted);
        painter->restore();
    }
};

} // namespace

QString wordedTotal(Money total, Recurrence recurrence) {
    const QString amount = formatAmount(total, Precision::Exact);
    if (recurrence == Recurrence::Once) return amount;
    return (recurrence == Recurrence::Monthly ? QuoteList::tr("%1 a month") : QuoteList::tr("%1 a year")).arg(amount);
}

QuoteList::QuoteList(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Quotes"));
    setItemDelegate(new QuoteItemDelegate(this));
    setFlow(LeftToRight);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(DraftData).isValid())
            emit draftChosen(item->data(DraftData).toLongLong());
        else if (item)
            emit scenarioChosen({item->data(ScenarioData).toLongLong()});
    });
}

void QuoteList::display(const Project& project, ScenarioId scenario, const QList<QuoteImporter::Draft>& drafts,
                        qsizetype draft) {
    const QSignalBlocker blocker(this);
    int shown = 0;
    int current = -1;
    // Items are reused, since this may run while one of them is being clicked.
    const auto next = [&](const QString& name, const QString& detail, Answer::Status status, bool isCurrent) {
        if (isCurrent) current = shown;
        QListWidgetItem* entry = shown < count() ? item(shown) : new QListWidgetItem(this);
        ++shown;
        entry->setText(name);
        entry->setToolTip(plainTip(name + u'\n' + detail));
        entry->setData(DetailData, detail);
        entry->setData(Qt::AccessibleDescriptionRole, detail);
        entry->setData(StatusData, static_cast<int>(status));
        entry->setData(DraftData, {});
        return entry;
    };
    for (const Scenario& each : project.scenarios) {
        if (!each.offer) continue;
        const Quote& quote = each.offer->quote;
        const Answer::Status status = !quote.statedTotal                    ? Answer::Status::Plain
                                      : quote.statedTotal == quote.netTotal ? Answer::Status::Good
                                                                            : Answer::Status::Warning;
        next(each.name, wordedTotal(quote.netTotal, quote.recurrence), status, draft < 0 && each.id == scenario)
            ->setData(ScenarioData, each.id.value);
    }
    for (qsizetype index = 0; index < drafts.size(); ++index) {
        const int open = static_cast<int>(drafts[index].reading.questions.size());
        next(drafts[index].reading.quote.fileName, Text::tr("%n question(s) to answer", nullptr, open).toString(),
             Answer::Status::Warning, index == draft)
            ->setData(DraftData, index);
    }
    while (count() > shown) delete takeItem(shown);
    setCurrentRow(current);
    fitItems();
}

void QuoteList::fitItems() {
    const int each = std::clamp(width() / std::max(1, count()), 160, 270);
    for (int index = 0; index < count(); ++index) item(index)->setSizeHint({each, quoteItemHeight});
    setFixedHeight(quoteItemHeight + (each * count() > width() ? horizontalScrollBar()->sizeHint().height() : 0));
}

void QuoteList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitItems();
}

} // namespace rr
