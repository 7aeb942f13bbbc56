#include "views/widgets/tiles.h"

#include "views/paint/tile.h"
#include "views/widgets/basics.h"
#include "views/widgets/glossary.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace rr {

namespace {
// Figures that arrive sooner than this replace the old ones without a flicker.
constexpr int dimAfterMilliseconds = 60;

QString termKeyOf(const Answer& answer) {
    return answer.derivations.isEmpty() ? QString() : answer.derivations.first()->key;
}
} // namespace

AnswerTile::AnswerTile(QWidget* parent) : QAbstractButton(parent) {
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void AnswerTile::setAnswer(const Answer& answer) {
    m_answer = answer;
    setAccessibleName(Text::joined({answer.title, answer.headline, answer.detail}).toString());
    setAccessibleDescription(meaningOf(termKeyOf(answer)));
    update();
}

void AnswerTile::setChange(const Change& change) {
    if (std::exchange(m_change, change) != change) update();
}

void AnswerTile::setDimmed(bool dimmed) {
    if (std::exchange(m_dimmed, dimmed) != dimmed) update();
}

QSize AnswerTile::sizeHint() const {
    return {240, tileHeight};
}

void AnswerTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setOpacity(m_dimmed ? 0.45 : 1);
    paintAnswer(painter, rect(), m_answer, theme(), m_change);
    if (hasFocus() || underMouse()) paintBox(painter, rect(), {}, theme().accent, 8);
    if (hasFocus()) paintBox(painter, rect().adjusted(1, 1, -1, -1), {}, theme().accent, 7);
}

bool AnswerTile::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QAbstractButton::event(event);
    QString tip = m_answer.detail.toString().toHtmlEscaped() + "<table>";
    for (const Answer::Segment& segment : std::as_const(m_answer.segments)) {
        tip += QStringLiteral("<tr><td style='color:%1'>■ </td><td>%2 </td><td align=right>%3</td></tr>")
                   .arg(theme().seriesColour(segment.colour).name(), segment.label.toString().toHtmlEscaped(),
                        formatAmount(segment.amount).toHtmlEscaped());
    }
    tip += "</table>" + termTip(termKeyOf(m_answer)).remove("<qt>").remove("</qt>") + "<p>" +
           tr("Click to see where this comes from.").toHtmlEscaped() + "</p>";
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), "<qt>" + tip + "</qt>", this);
    return true;
}

AnswerStrip::AnswerStrip(Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    QHBoxLayout* layout = row(this, 12);
    for (qsizetype index = 0; index < answersOf(document.results()).size(); ++index) {
        auto* tile = new AnswerTile;
        m_tiles.append(tile);
        layout->addWidget(tile, 1);
        connect(tile, &AnswerTile::clicked, this, [this, index] {
            emit m_document.explanationRequested(
                {[this, index](const Results& results) {
                     return answersIn(results, m_document.month())[index].title.toString();
                 },
                 [this, index](const Results& results) {
                     return answersIn(results, m_document.month())[index].derivations;
                 }});
        });
    }
    m_dimmer.setSingleShot(true);
    m_dimmer.setInterval(dimAfterMilliseconds);
    connect(&m_dimmer, &QTimer::timeout, this, [this] {
        for (AnswerTile* tile : std::as_const(m_tiles)) tile->setDimmed(m_document.isStale());
    });
    connect(&document, &Document::projectChanged, this, [this] {
        if (!m_dimmer.isActive()) m_dimmer.start();
    });
    connect(&document, &Document::resultsChanged, this, &AnswerStrip::showResults);
    connect(&document, &Document::previewChanged, this, &AnswerStrip::showPreview);
    showResults();
}

void AnswerStrip::showResults() {
    m_dimmer.stop();
    for (int index = 0; const Answer& answer : answersIn(m_document.results(), m_document.month())) {
        m_tiles[index]->setAnswer(answer);
        m_tiles[index++]->setDimmed(false);
    }
    showPreview();
}

void AnswerStrip::showPreview() {
    const Results* preview = m_document.previewResults();
    const QList<Answer> after = preview ? answersIn(*preview, m_document.month()) : QList<Answer>();
    for (int index = 0; AnswerTile * tile : std::as_const(m_tiles))
        tile->setChange(preview ? changeBetween(tile->answer(), after[index++]) : Change());
}

} // namespace rr
