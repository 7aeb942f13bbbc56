#pragma once

#include <QPainter>
#include <QWidget>

#include <functional>

namespace rr {

/// A widget that a function paints.
class Painted : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;

    explicit Painted(Paint paint) : m_paint(std::move(paint)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_paint(painter, rect());
    }

private:
    Paint m_paint;
};

} // namespace rr
