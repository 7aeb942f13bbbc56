#pragma once

#include <QVariant>
#include <QWidget>

namespace rr {

inline constexpr char pictureProperty[] = "picture";

/// Lets a chart be copied, and saved as PNG or SVG, from its context menu and the View menu. It is drawn by its own
/// paintEvent(). Tables, a ChartView and a PlotView need no such call.
inline void offerAsPicture(QWidget* chart, const QString& title) {
    chart->setProperty(pictureProperty, title);
}

} // namespace rr
