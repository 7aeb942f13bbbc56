#include "views/widgets/monthbar.h"

#include "model/plan/phases.h"
#include "views/widgets/basics.h"

#include <QPainter>
#include <QSlider>
#include <QStyle>

namespace rr {

namespace {

/// A slider whose track is cut into the phases.
class PhaseSlider : public QSlider {
public:
    explicit PhaseSlider(const Document& document) : QSlider(Qt::Horizontal), m_document(document) {
        setFixedHeight(24);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const double knob = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        const auto xOf = [&](double month) {
            return knob / 2 + (width() - knob) * std::clamp((month - 1) / std::max(1, maximum() - 1), 0.0, 1.0);
        };
        const double middle = height() / 2.0;
        for (const Period& phase : m_document.phases()) {
            const QRectF piece(QPointF(xOf(phase.first - 0.5) + 1, middle - 3),
                               QPointF(xOf(*phase.last + 0.5) - 1, middle + 3));
            paintBox(painter, piece, theme().tint(theme().accent, covers(phase, value()) ? 0.6 : 0.2), {}, 3);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(hasFocus() ? theme().text : theme().accent, 2));
        painter.setBrush(m_document.month() ? theme().accent : theme().canvas);
        painter.drawEllipse(QPointF(xOf(value()), middle), 6, 6);
    }

private:
    const Document& m_document;
};

} // namespace

MonthBar::MonthBar(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_whole(new QPushButton(tr("Whole plan"))),
      m_slider(new PhaseSlider(document)), m_caption(makeLabel()) {
    m_whole->setCheckable(true);
    m_whole->setToolTip(plainTip(tr("Lists the findings of every phase, and shows the phase that draws most power.")));
    m_slider->setAccessibleName(tr("Month"));
    m_slider->setToolTip(
        plainTip(tr("Shows what is in service in one month. New racks start with that month’s phase.")));
    m_slider->setPageStep(3);
    m_caption->setMinimumWidth(
        m_caption->fontMetrics().horizontalAdvance(tr("Month %1: phase %2 of %3").arg(888).arg(8).arg(88)));
    QHBoxLayout* layout = row(this, 10);
    layout->addWidget(m_whole);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_caption);
    connect(m_whole, &QPushButton::clicked, this,
            [this](bool whole) { m_document.setMonth(whole ? std::nullopt : std::optional(m_slider->value())); });
    connect(m_slider, &QSlider::valueChanged, &document, &Document::setMonth);
    for (const auto signal : {&Document::monthChanged, &Document::projectChanged})
        connect(&document, signal, this, &MonthBar::follow);
    // Showing a widget that has no parent yet would open it as a window.
    if (document.scope()) {
        QMetaObject::invokeMethod(this, &MonthBar::follow, Qt::QueuedConnection);
    } else {
        hide();
    }
}

void MonthBar::stepPhase(int by) {
    if (!m_document.scope())
        return emit m_document.remarked(tr("The scenario has no phases. Add one on the Growth page."));
    const QList<Period>& phases = m_document.phases();
    m_document.setMonth(
        phases[std::clamp<qsizetype>(phases.indexOf(m_document.scope()->period) + by, 0, phases.size() - 1)].first);
}

void MonthBar::follow() {
    const std::optional<Scope>& scope = m_document.scope();
    setVisible(scope.has_value());
    if (!scope) return;
    const QList<Period>& phases = m_document.phases();
    const std::optional<int> month = m_document.month();
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(1, *phases.last().last);
    m_slider->setValue(month.value_or(scope->period.first));
    m_slider->update();
    m_whole->setChecked(!month);
    m_caption->setText(
        month ? tr("Month %1: phase %2 of %3").arg(*month).arg(phases.indexOf(scope->period) + 1).arg(phases.size())
              : tr("Showing %1").arg(describeMonths(scope->period).toString()));
}

Explanation inShownPhase(const Document& document, const Explanation& explanation) {
    return {[&document, explanation](const Results&) { return explanation.title(document.shownResults()); },
            [&document, explanation](const Results&) { return explanation.figures(document.shownResults()); }};
}

} // namespace rr
