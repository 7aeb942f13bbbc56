#pragma once

#include "model/report/charts.h"
#include "views/paint/theme.h"

#include <QWidget>

class QChartView;

namespace rr {

// The only code that knows Qt Charts, which Qt has deprecated.

class ChartView : public QWidget {
public:
    explicit ChartView(QWidget* parent = nullptr);

    void setChart(const Chart& chart);

protected:
    void changeEvent(QEvent* event) override;

private:
    Chart m_chart;
    QChartView* m_view;
};

} // namespace rr
