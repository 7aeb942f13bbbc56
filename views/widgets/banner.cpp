#include "views/widgets/banner.h"

#include "views/widgets/basics.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>

namespace rr {

namespace {
constexpr int passingMessageMilliseconds = 6000;
} // namespace

Banner::Banner(QWidget* parent) : QWidget(parent), m_label(makeLabel()) {
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout* layout = row(this, 16);
    layout->setContentsMargins(38, 8, 8, 8);
    layout->addWidget(m_label, 1);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void Banner::say(Answer::Status status, const QString& message, const QList<Choice>& choices) {
    m_status = status;
    m_label->setText(message);
    if (m_buttons) {
        m_buttons->hide();
        m_buttons->deleteLater();
    }
    m_buttons = new QWidget;
    QHBoxLayout* buttons = row(m_buttons);
    for (const Choice& choice :
         choices + QList<Choice>{{status == Answer::Status::Warning ? tr("Not now") : tr("Dismiss"), [] {}}}) {
        buttons->addWidget(makeButton(choice.text, this, [this, run = choice.run] {
            hide();
            run();
        }));
    }
    layout()->addWidget(m_buttons);
    m_buttons->show();
    m_timer.stop();
    if (status == Answer::Status::Good) m_timer.start(passingMessageMilliseconds);
    place();
    show();
    raise();
    update();
    setAccessibleName(message);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::clearError() {
    if (m_status == Answer::Status::Error) hide();
}

QString Banner::message() const {
    return isVisible() ? m_label->text() : QString();
}

void Banner::place() {
    if (!m_buttons) return;
    const int natural = m_label->fontMetrics().horizontalAdvance(m_label->text()) + m_buttons->sizeHint().width() + 70;
    const int width = std::min({natural, 900, parentWidget()->width() - 32});
    const int height = layout()->totalHeightForWidth(width);
    setGeometry((parentWidget()->width() - width) / 2, parentWidget()->height() - height - 40, width, height);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor colour = theme().of(m_status);
    paintBox(painter, rect(), theme().tint(colour, 0.1), colour, 8);
    paintStatusMark(painter, QRectF(15, height() / 2.0 - 6, 12, 12), m_status, colour);
}

bool Banner::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) place();
    return QWidget::eventFilter(watched, event);
}

} // namespace rr
