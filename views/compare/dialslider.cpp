#include "views/compare/dialslider.h"

#include "views/widgets/basics.h"

#include <QMouseEvent>
#include <QPainter>

namespace rr {

namespace {
constexpr int captionLine = 19;
constexpr int secondCaptionLine = 16;
constexpr double handleRadius = 7;
} // namespace

DialSlider::DialSlider(Comparisons& comparisons, QWidget* parent)
    : QSlider(Qt::Horizontal, parent), m_comparisons(comparisons), m_captionHeight(captionLine) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QSlider::actionTriggered, this, [this] {
        if (!isSliderDown()) m_comparisons.choose(Dial(m_dial), valueAt(sliderPosition()));
    });
}

void DialSlider::setDial(Dial dial, Currency currency) {
    const Setting tried = m_comparisons.whatIf().at(dial.lever);
    if (const auto* value = std::get_if<double>(&tried)) dial.inForce = Range{*value, *value};
    m_shownValue = describeValue(dial, currency).toString();
    m_tried = isSet(tried);
    update();
    if (isSliderDown()) return;
    m_dial = dial;
    setAccessibleName(dial.label.toString());
    setAccessibleDescription(m_shownValue);
    fitCaption();
    const auto stepsTo = [&](double value) {
        return static_cast<int>(std::clamp(std::round(value / dial.step), -1e9, 1e9));
    };
    setRange(stepsTo(dial.range.low), stepsTo(dial.range.high));
    setPageStep(std::max(1, (maximum() - minimum()) / 10));
    setValue(dial.inForce ? stepsTo((dial.inForce->low + dial.inForce->high) / 2) : maximum());
}

void DialSlider::showSwitchOvers(const QList<SwitchOver>& switchOvers, const Project& project, bool stale) {
    Dial dial = m_dial;
    const double now = dial.inForce ? dial.inForce->low : dial.range.high;
    m_marks.clear();
    for (const SwitchOver& change : switchOvers) {
        if (change.lever != dial.lever) continue;
        dial.inForce = Range{change.value, change.value};
        const bool ahead = change.value > now;
        const QString name = project.scenarios.value(ahead ? change.above : change.below).name;
        const QString value = describeValue(dial, project.currency).toString();
        m_marks.append({change.value, (ahead ? tr("from %1: %2 wins") : tr("under %1: %2 wins")).arg(value, name)});
    }
    QStringList words{m_shownValue};
    for (const Mark& mark : std::as_const(m_marks)) words.append(mark.label);
    setAccessibleDescription(words.join(u'\n'));
    m_stale = stale;
    update();
}

void DialSlider::setScale(double scale) {
    m_scale = scale;
    updateGeometry();
}

QSize DialSlider::sizeHint() const {
    return {160, qRound((37 + m_captionHeight) * m_scale)};
}

int DialSlider::room() const {
    return static_cast<int>(width() / m_scale);
}

int DialSlider::roomBesideValue() const {
    return room() - QFontMetrics(fontOf(TypeSize::Body, true)).horizontalAdvance(m_shownValue) - 9;
}

void DialSlider::fitCaption() {
    // It does not shrink again, or the sliders below would jump as the value is reworded.
    if (QFontMetrics(fontOf(TypeSize::Body)).horizontalAdvance(m_dial.label.toString()) <= roomBesideValue()) return;
    m_captionHeight = captionLine + secondCaptionLine;
    updateGeometry();
}

void DialSlider::resizeEvent(QResizeEvent* /*event*/) {
    const int before = std::exchange(m_captionHeight, captionLine);
    fitCaption();
    if (m_captionHeight != before) updateGeometry();
}

QRectF DialSlider::track() const {
    return {handleRadius + 1, m_captionHeight + 9.0, width() / m_scale - 2 * handleRadius - 2, 4};
}

QPointF DialSlider::placeOf(double value) const {
    const double share = (value - m_dial.range.low) / (m_dial.range.high - m_dial.range.low);
    return {std::round(track().left() + track().width() * std::clamp(share, 0.0, 1.0)), track().center().y()};
}

QPoint DialSlider::pointOf(double value) const {
    return (placeOf(value) * m_scale).toPoint();
}

double DialSlider::valueAt(int position) const {
    // Twelve digits make 115 steps of 0.01 the 1.15 that a typed value would be.
    const double value = QString::number(position * m_dial.step, 'g', 12).toDouble();
    return std::clamp(value, m_dial.range.low, m_dial.range.high);
}

void DialSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.scale(m_scale, m_scale);
    if (!isEnabled()) painter.setOpacity(0.4);
    const Theme& colours = theme();
    const QFont body = fontOf(TypeSize::Body);
    const QRectF valueLine(0, m_captionHeight - captionLine, room(), captionLine);
    paintLine(painter, valueLine, m_shownValue, fontOf(TypeSize::Body, true), m_tried ? colours.accent : colours.text,
              Qt::AlignRight);
    QStringList words = m_dial.label.toString().split(u' ');
    if (m_captionHeight > captionLine) {
        QString first = words.takeFirst();
        while (!words.isEmpty() && QFontMetrics(body).horizontalAdvance(first + u' ' + words.first()) <= room())
            first += u' ' + words.takeFirst();
        paintLine(painter, QRectF(0, 0, room(), captionLine), first, body, colours.muted);
    }
    paintLine(painter, QRectF(0, valueLine.top(), roomBesideValue(), captionLine), words.join(u' '), body,
              colours.muted);

    const QPointF handle = placeOf(valueAt(sliderPosition()));
    paintBox(painter, track().adjusted(-handleRadius, 0, handleRadius, 0), colours.tint(colours.outline, 0.7), {}, 2);
    if (m_dial.inForce || m_tried)
        paintBox(painter, QRectF(QPointF(1, track().top()), QPointF(handle.x(), track().bottom())), colours.accent, {},
                 2);
    painter.setPen(QPen(colours.accent, hasFocus() ? 3 : 1.6));
    painter.setBrush(colours.canvas);
    painter.drawEllipse(handle, handleRadius - 0.5, handleRadius - 0.5);

    painter.setOpacity(m_stale ? 0.4 : 1);
    for (const Mark& mark : std::as_const(m_marks))
        painter.fillRect(QRectF(placeOf(mark.value).x() - 1, track().top() - 5, 2, 14), colours.error);
    const auto nearest = std::ranges::min_element(
        m_marks, {}, [&](const Mark& mark) { return std::abs(placeOf(mark.value).x() - handle.x()); });
    if (nearest == m_marks.end()) return;
    const QFont small = fontOf(TypeSize::Small);
    const int labelWidth = std::min(room(), QFontMetrics(small).horizontalAdvance(nearest->label) + 2);
    const int left = std::clamp(qRound(placeOf(nearest->value).x()) - labelWidth / 2, 0, room() - labelWidth);
    paintLine(painter, QRectF(left, track().bottom() + 7, labelWidth, 14), nearest->label, small, colours.error);
}

void DialSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return event->ignore();
    if (event->position().y() / m_scale < m_captionHeight) return;
    m_positionAtPress = sliderPosition();
    setSliderDown(true);
    // A press on the handle itself must not nudge it.
    if (std::abs(event->position().x() / m_scale - placeOf(valueAt(sliderPosition())).x()) > handleRadius)
        mouseMoveEvent(event);
}

void DialSlider::mouseMoveEvent(QMouseEvent* event) {
    if (!isSliderDown()) return;
    const double share = std::clamp((event->position().x() / m_scale - track().left()) / track().width(), 0.0, 1.0);
    const int position = minimum() + static_cast<int>(std::lround(share * (maximum() - minimum())));
    if (position == sliderPosition()) return;
    setSliderPosition(position);
    m_comparisons.drag(m_comparisons.whatIf().with(m_dial.lever, valueAt(position)));
}

void DialSlider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    if (!isSliderDown()) {
        if (event->position().y() / m_scale < m_captionHeight) emit typingWanted();
        return;
    }
    setSliderDown(false);
    if (sliderPosition() == m_positionAtPress) {
        m_comparisons.drag({});
    } else {
        m_comparisons.choose(Dial(m_dial), valueAt(sliderPosition()));
    }
}

void DialSlider::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isSliderDown()) {
        setSliderPosition(m_positionAtPress);
        setSliderDown(false);
        m_comparisons.drag({});
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit typingWanted();
    } else {
        QSlider::keyPressEvent(event);
    }
}

void DialSlider::wheelEvent(QWheelEvent* event) {
    // The wheel scrolls the panel; it would otherwise change whatever passed under the pointer.
    event->ignore();
}

} // namespace rr
