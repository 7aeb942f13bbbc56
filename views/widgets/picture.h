#pragma once

#include "model/evaluate/results.h"
#include "model/plan/selection.h"

#include <QImage>

#include <functional>

class QPainter;
class QWidget;

namespace rr {

/// Something to be drawn under its title, into a file or for the clipboard.
struct Picture {
    QString title{};
    QSize size{};
    /// From the origin.
    std::function<void(QPainter&)> paint{};

    /// At twice the screen's resolution, so that it stays sharp on a slide.
    QImage image() const;
    QByteArray png() const;
    QByteArray svg() const;
};

/// As the widget looks now. It must outlive the picture.
Picture pictureOf(QWidget& chart, const QString& title);
/// The front and rear of the racks that are selected or hold a selected device, or else of all. `results` must
/// outlive the picture.
Result<Picture> pictureOfRacks(const Results& results, const Selection& selection);

} // namespace rr
