#include "views/facility/headroomchart.h"

#include "model/report/facilitysummary.h"
#include "views/widgets/basics.h"
#include "views/widgets/saveable.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace rr {

namespace {
constexpr double narrowestBar = 4;
constexpr double widestBar = 90;
constexpr double barWithText = 34;
// A rack far over its limit must not flatten the rest.
constexpr double highestShareDrawn = 2;
} // namespace

HeadroomChart::HeadroomChart(Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setAccessibleName(tr("Headroom of each rack"));
    offerAsPicture(this, accessibleName());
    setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::selectionChanged, this, [this] { update(); });
}

void HeadroomChart::setLimit(std::optional<RackLimit> limit) {
    m_limit = limit;
    showResults();
}

void HeadroomChart::showResults() {
    m_results = {m_document.sharedResults(), &m_document.shownResults()};
    m_gauges.clear();
    for (const Rack* rack : inFloorOrder(m_results->scenario().racks)) {
        const RackLoad& load = *m_results->facility.racks.constFind(rack->id);
        const std::optional<RackLimit> limit = m_limit ? m_limit : load.tightest();
        if (limit && load.use(*limit).most) m_gauges.append({rack->id, rack->name, *limit, load.use(*limit)});
    }
    setAccessibleDescription(caption());
    update();
}

QRectF HeadroomChart::plot() const {
    return QRectF(rect()).adjusted(38, 32, -2, -17);
}

qsizetype HeadroomChart::racksInBar() const {
    return std::max<qsizetype>(
        1, std::lround(std::ceil(static_cast<double>(m_gauges.size()) * narrowestBar / std::max(1.0, plot().width()))));
}

qsizetype HeadroomChart::barCount() const {
    return (m_gauges.size() + racksInBar() - 1) / racksInBar();
}

QRectF HeadroomChart::columnOf(qsizetype bar) const {
    const QRectF area = plot();
    const double width = std::min(widestBar, area.width() / static_cast<double>(barCount()));
    return {area.left() + width * static_cast<double>(bar), area.top(), width, area.height()};
}

const HeadroomChart::Gauge& HeadroomChart::worstOf(qsizetype bar) const {
    const qsizetype first = bar * racksInBar();
    return *std::ranges::max_element(m_gauges.begin() + first,
                                     m_gauges.begin() + std::min(m_gauges.size(), first + racksInBar()), {},
                                     [](const Gauge& each) { return each.use.share(); });
}

const HeadroomChart::Gauge* HeadroomChart::gaugeAt(QPointF point) const {
    if (m_gauges.isEmpty() || point.x() < plot().left()) return nullptr;
    const auto bar = static_cast<qsizetype>((point.x() - plot().left()) / columnOf(0).width());
    return bar >= 0 && bar < barCount() ? &worstOf(bar) : nullptr;
}

QRect HeadroomChart::rectOf(RackId rack) const {
    const auto found = std::ranges::find(m_gauges, rack, &Gauge::rack);
    return found == m_gauges.end() ? QRect() : columnOf((found - m_gauges.begin()) / racksInBar()).toRect();
}

const HeadroomChart::Gauge* HeadroomChart::selectedGauge() const {
    const auto found = std::ranges::find_if(
        m_gauges, [this](const Gauge& each) { return m_document.selection().racks.contains(each.rack); });
    return found == m_gauges.end() ? nullptr : &*found;
}

QString HeadroomChart::describe(const Gauge& gauge) const {
    return gauge.name + " · " + describeUse(m_results->facility.racks[gauge.rack], gauge.limit).toString();
}

QString HeadroomChart::caption() const {
    if (m_gauges.isEmpty())
        return m_limit ? tr("No rack has this limit. The site’s limits are entered on the right.")
                       : tr("No rack has a limit to meet yet.");
    if (const Gauge* selected = selectedGauge()) return describe(*selected);
    return tr("Share of its limit that each rack uses. Least headroom: %1")
        .arg(describe(*std::ranges::max_element(m_gauges, {}, [](const Gauge& each) { return each.use.share(); })));
}

void HeadroomChart::paintBar(QPainter& painter, qsizetype bar, double top) const {
    const Gauge& gauge = worstOf(bar);
    const QRectF column = columnOf(bar);
    const double gap = column.width() > 8 ? column.width() * 0.14 : 0.5;
    const auto upTo = [&](double share) {
        return QRectF(QPointF(column.left() + gap, column.bottom() - column.height() * std::min(share, top) / top),
                      column.bottomRight() - QPointF(gap, 0))
            .toRect();
    };
    const Gauge* chosen = racksInBar() > 1 ? selectedGauge() : nullptr;
    const bool selected = chosen ? (chosen - m_gauges.constData()) / racksInBar() == bar
                                 : m_document.selection().racks.contains(gauge.rack);
    if (selected) painter.fillRect(column.adjusted(0, -14, 0, 16), theme().tint(theme().accent, 0.16));
    const QColor colour = gauge.use.isOver() ? theme().error : theme().accent;
    painter.fillRect(upTo(1), theme().hairline);
    painter.fillRect(upTo(gauge.use.share()), selected || gauge.use.isOver() ? colour : theme().tint(colour, 0.72));

    const auto every = static_cast<qsizetype>(std::ceil(barWithText / column.width()));
    if (bar % (every == 1 ? 1 : every + 1) == 0) {
        const double width = every == 1 ? column.width() : column.width() * static_cast<double>(every + 1);
        paintLine(painter, QRectF(column.left(), column.bottom() + 2, width, 14), m_gauges[bar * racksInBar()].name,
                  fontOf(TypeSize::Small), theme().muted, every == 1 ? Qt::AlignHCenter : Qt::AlignLeft);
    }
    if (every > 1) return;
    const QRectF above(column.left(), upTo(std::max(1.0, gauge.use.share())).top() - 14, column.width(), 13);
    const QString share =
        gauge.use.most > 0.0 ? formatAmount({gauge.use.share(), Measure::Share}) : QStringLiteral("—");
    paintLine(painter, above, share, fontOf(column.width() > 44 ? TypeSize::Small : TypeSize::Tiny, gauge.use.isOver()),
              gauge.use.isOver() ? colour : theme().text, Qt::AlignHCenter);
}

void HeadroomChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_gauges.isEmpty())
        return paintLine(painter, rect(), caption(), fontOf(TypeSize::Body), theme().muted, Qt::AlignHCenter);
    const QString bundled = racksInBar() > 1 ? tr("Each bar is the worst of %1 racks").arg(racksInBar()) : QString();
    const QRectF heading(0, 0, width(), 16);
    paintLine(painter, heading.adjusted(0, 0, bundled.isEmpty() ? 0 : -190, 0), caption(), fontOf(TypeSize::Small),
              hasFocus() ? theme().accent : theme().text);
    paintLine(painter, heading, bundled, fontOf(TypeSize::Small), theme().muted, Qt::AlignRight);
    double top = 1;
    for (const Gauge& gauge : std::as_const(m_gauges))
        top = std::max(top, std::min(highestShareDrawn, gauge.use.share()));
    for (qsizetype bar = 0; bar < barCount(); ++bar) paintBar(painter, bar, top);
    const QRectF area = plot();
    for (const double share : {0.0, 1.0}) {
        const double y = std::round(area.bottom() - area.height() * share / top);
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), share > 0 ? theme().muted : theme().outline);
        paintLine(painter, QRectF(0, y - 7, area.left() - 5, 14), formatAmount({share, Measure::Share}),
                  fontOf(TypeSize::Small), theme().muted, Qt::AlignRight);
    }
}

void HeadroomChart::pick(const Gauge* gauge) {
    m_document.select(gauge ? Selection{.racks = {gauge->rack}} : Selection());
    setAccessibleDescription(caption());
    emit picked();
}

void HeadroomChart::mousePressEvent(QMouseEvent* event) {
    pick(gaugeAt(event->position()));
}

void HeadroomChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Gauge* gauge = gaugeAt(event->position())) emit opened(gauge->rack);
}

void HeadroomChart::keyPressEvent(QKeyEvent* event) {
    const Gauge* selected = selectedGauge();
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !m_gauges.isEmpty()) {
        const qsizetype next = selected ? selected - m_gauges.constData() + (key == Qt::Key_Left ? -1 : 1) : 0;
        pick(&m_gauges.at(std::clamp<qsizetype>(next, 0, m_gauges.size() - 1)));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && selected) {
        emit opened(selected->rack);
    } else if (key == Qt::Key_Escape) {
        pick(nullptr);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool HeadroomChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Gauge* gauge = gaugeAt(help->pos());
    QToolTip::showText(help->globalPos(), gauge ? plainTip(describe(*gauge)) : QString(), this);
    return true;
}

} // namespace rr
