#include "views/start/startchoice.h"

#include "views/widgets/basics.h"

#include <QKeyEvent>
#include <QPainter>

namespace rr {

StartChoice::StartChoice(const QString& title, const QString& sentence, Look look, QWidget* parent)
    : QAbstractButton(parent), m_look(look) {
    setText(QString(title).replace(u'&', "&&"));
    setAccessibleName(title);
    setAccessibleDescription(sentence);
    setToolTip(plainTip(title + u'\n' + sentence));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    // A file's name and folder may be of any length, so they are painted, cut to fit.
    if (look == Look::Path) {
        setFixedHeight(48);
        return;
    }
    const bool isCard = look != Look::Row;
    QLabel* heading = makeLabel(title, isCard ? TypeSize::Title : TypeSize::Body, true, QPalette::Link);
    QLabel* words = makeLabel(sentence, TypeSize::Body, false, QPalette::PlaceholderText);
    QVBoxLayout* layout = column(this, isCard ? 4 : 1);
    layout->setContentsMargins(isCard ? QMargins(16, 13, 16, 13) : QMargins(10, 6, 10, 6));
    for (QLabel* label : {heading, words}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addStretch();
    if (look == Look::Primary) {
        heading->setForegroundRole(QPalette::HighlightedText);
        words->setForegroundRole(QPalette::HighlightedText);
    }
}

void StartChoice::dim() {
    m_dimmed = true;
    update();
}

void StartChoice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& colours = theme();
    const bool lit = underMouse() || hasFocus();
    if (m_look == Look::Primary) {
        paintBox(painter, rect(), colours.tint(colours.accent, underMouse() ? 0.9 : 1), {}, 8);
        if (hasFocus()) paintBox(painter, rect().adjusted(3, 3, -3, -3), {}, colours.canvas, 6);
    } else if (lit || m_look == Look::Card) {
        paintBox(painter, rect(), colours.tint(colours.accent, lit ? 0.08 : 0),
                 hasFocus()             ? colours.accent
                 : m_look == Look::Card ? colours.hairline
                                        : QColor(),
                 8);
    }
    if (m_look != Look::Path) return;
    const QRect line(10, 6, width() - 20, 18);
    const QFont font = fontOf(TypeSize::Body);
    paintLine(painter, line, accessibleName(), fontOf(TypeSize::Body, true), m_dimmed ? colours.muted : colours.accent);
    paintLine(painter, line.translated(0, 18),
              QFontMetrics(font).elidedText(accessibleDescription(), Qt::ElideMiddle, line.width() - 2), font,
              m_dimmed ? colours.warning : colours.muted);
}

void StartChoice::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return click();
    QAbstractButton::keyPressEvent(event);
}

} // namespace rr
