#pragma once

#include "model/report/sizingtables.h"

#include <QWidget>

namespace rr {

/// Cost against speed on logarithmic axes. The mouse or the arrow keys point at a design; a click or Enter chooses it.
class FrontView : public QWidget {
    Q_OBJECT

public:
    explicit FrontView(QWidget* parent = nullptr);

    void setChart(const FrontChart& chart);
    /// Otherwise the view ends a little past the need, where the choice is made.
    void showWholeFront(bool whole);
    /// Rings a design.
    void mark(const TrialPtr& trial);
    /// Empty if the design is not in view.
    std::optional<QPointF> positionOf(const TrialPtr& trial) const;

signals:
    void chosen(const rr::TrialPtr& trial);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void fitAxes();
    QRectF plot() const;
    QPointF at(double pace, double cost) const;
    QPointF at(const FrontChart::Point& point) const { return at(point.trial->pace, point.trial->footprint.tco); }
    bool isInView(const FrontChart::Point& point) const;
    void pointAt(int index);
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    /// Beside each point that has room for it, the front first.
    void paintNames(QPainter& painter) const;
    void paintCard(QPainter& painter, const FrontChart::Point& point) const;

    FrontChart m_chart;
    bool m_whole = false;
    Range m_paces{1, 10};
    Range m_costs{1, 10};
    TrialPtr m_marked;
    /// Into the chart's points; negative for none.
    int m_pointed = -1;
};

} // namespace rr
