#include "views/compare/remarksview.h"

#include "views/compare/wording.h"
#include "views/widgets/basics.h"

#include <QLabel>
#include <QPushButton>

namespace rr {

namespace {
constexpr int foldedLines = 2;
constexpr int gapToButton = 8;
} // namespace

RemarksView::RemarksView(QWidget* parent)
    : QWidget(parent), m_words(makeLabel({}, TypeSize::Body, false, QPalette::PlaceholderText)),
      m_more(makeButton(QString(), this, [this] {
          m_showsAll = !m_showsAll;
          refit();
          emit unfolded(m_showsAll);
      })) {
    m_words->setWordWrap(true);
    m_words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_words->setAlignment(Qt::AlignTop);
    m_words->setMinimumHeight(foldedLines * m_words->fontMetrics().lineSpacing());
    m_more->setObjectName("moreRemarks");
    m_more->setToolTip(plainTip(tr("Shows or hides the other remarks on this verdict. The report has them all.")));
    QHBoxLayout* layout = row(this, gapToButton);
    layout->addWidget(m_words, 1);
    layout->addWidget(m_more, 0, Qt::AlignTop);
    refit();
}

void RemarksView::setRemarks(const std::vector<Text>& remarks) {
    m_remarks.clear();
    for (const Text& remark : remarks) {
        if (!remark.isEmpty()) m_remarks.append(withUnbrokenAmounts(remark.toString()));
    }
    m_words->setToolTip(plainTip(m_remarks.join(u'\n')));
    refit();
}

void RemarksView::resizeEvent(QResizeEvent* /*event*/) {
    refit();
}

qsizetype RemarksView::fittingIn(int room) const {
    const QFontMetrics metrics = m_words->fontMetrics();
    qsizetype count = m_remarks.size();
    const auto heightOf = [&](qsizetype first) {
        return metrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, m_remarks.first(first).join(u' ')).height();
    };
    while (count > 1 && heightOf(count) > (foldedLines + 0.5) * metrics.lineSpacing()) --count;
    return count;
}

void RemarksView::refit() {
    const bool fits = fittingIn(width()) == m_remarks.size();
    const auto moreWords = [](qsizetype count) { return tr("%n more", "remarks", static_cast<int>(count)); };
    m_more->setText(moreWords(m_remarks.size()));
    const qsizetype folded = fits ? m_remarks.size() : fittingIn(width() - m_more->sizeHint().width() - gapToButton);
    m_more->setText(m_showsAll ? tr("Fewer", "remarks") : moreWords(m_remarks.size() - folded));
    m_more->setVisible(!fits);
    m_words->setText((m_showsAll ? m_remarks : m_remarks.first(folded)).join(u' '));
}

} // namespace rr
