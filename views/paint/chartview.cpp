#include "views/paint/chartview.h"

#include "views/paint/chartparts.h"

#include <QBarLegendMarker>
#include <QBarSet>
#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QStackedBarSeries>

namespace rr {

namespace {

void addAxes(QChart& drawn, const Chart& chart, const Theme& colours) {
    qsizetype points = 0;
    for (const Chart::Series& series : chart.stacked + chart.lines) points = std::max(points, series.values.size());
    double highest = 0;
    double lowest = 0;
    for (qsizetype point = 0; point < points; ++point) {
        double above = 0;
        double below = 0;
        for (const Chart::Series& series : chart.stacked)
            (series.values.value(point) > 0 ? above : below) += series.values.value(point);
        for (const Chart::Series& series : chart.lines) above = std::max(above, series.values.value(point));
        highest = std::max(highest, above);
        lowest = std::min(lowest, below);
    }
    if (highest == lowest) return;

    const double step = roundStep(highest - lowest, 5);
    const int first = static_cast<int>(std::floor(lowest / step));
    const int last = static_cast<int>(std::ceil(highest / step));
    QCategoryAxis* y = labelledAxis(colours, first * step, last * step);
    for (int tick = first; tick <= last; ++tick)
        y->append(formatAmount({tick * step, chart.unit}).toHtmlEscaped(), tick * step);

    QCategoryAxis* x = labelledAxis(colours, -0.6, static_cast<double>(points) - 0.4);
    const int every = points <= 13 ? 1 : points <= 37 ? 3 : points <= 121 ? 12 : 24;
    for (int point = 0; point < points; point += every) x->append(QString::number(point), point);
    x->setGridLineVisible(false);
    x->setTitleText(chart.xTitle.toString().toHtmlEscaped());

    drawn.addAxis(x, Qt::AlignBottom);
    drawn.addAxis(y, Qt::AlignLeft);
    for (QAbstractSeries* series : drawn.series()) {
        series->attachAxis(x);
        series->attachAxis(y);
    }
    // Attaching a series resets the range to that of its own values.
    x->setRange(-0.6, static_cast<double>(points) - 0.4);
    y->setRange(first * step, last * step);
}

QChart* drawnChart(const Chart& chart, const Theme& colours) {
    QChart* drawn = emptyChart(colours, Qt::AlignRight);
    drawn->legend()->setReverseMarkers();

    auto* bars = new QStackedBarSeries;
    bars->setBarWidth(0.78);
    for (const Chart::Series& series : chart.stacked) {
        auto* set = new QBarSet(series.name.toString().toHtmlEscaped());
        set->append(series.values);
        set->setColor(colours.seriesColour(series.colour));
        set->setPen(QPen(Qt::transparent, 0));
        bars->append(set);
    }
    drawn->addSeries(bars);
    for (const Chart::Series& series : chart.lines) {
        auto* line = new QLineSeries;
        line->setName(series.name.toString().toHtmlEscaped());
        for (int point = 0; point < series.values.size(); ++point) line->append(point, series.values[point]);
        drawn->addSeries(line);
        line->setPen(&series == &chart.lines.first() ? QPen(colours.text, 2.5) : QPen(colours.text, 1.5, Qt::DashLine));
    }
    for (QLegendMarker* marker : drawn->legend()->markers()) {
        if (marker->type() != QLegendMarker::LegendMarkerTypeBar) continue;
        marker->setShape(QLegend::MarkerShapeRectangle);
        marker->setBrush(static_cast<QBarLegendMarker*>(marker)->barset()->color());
        marker->setPen(QPen(Qt::transparent, 0));
    }
    addAxes(*drawn, chart, colours);
    return drawn;
}

} // namespace

ChartView::ChartView(QWidget* parent) : QWidget(parent), m_view(chartViewIn(this)) {}

void ChartView::setChart(const Chart& chart) {
    m_chart = chart;
    setAccessibleName(chart.title.toString());
    const std::unique_ptr<QChart> replaced(m_view->chart());
    m_view->setChart(drawnChart(chart, theme()));
}

void ChartView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) setChart(m_chart);
    QWidget::changeEvent(event);
}

} // namespace rr
