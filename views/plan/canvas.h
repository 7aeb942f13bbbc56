#pragma once

#include "views/plan/drop.h"
#include "views/plan/rackview.h"

#include <QTimer>

namespace rr {

/// The racks, edited with the pointer: select, rubber-band, drag and drop. A drag previews, then applies one edit on
/// release. Drags are tracked here rather than through QDrag, which blocks in an event loop of its own and which the
/// offscreen platform never delivers.
class Canvas : public RackView {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);

    // A drag that starts elsewhere, such as in the catalog. Points are global.
    void beginDrag(const Cargo& cargo);
    void dragTo(QPointF global);
    void endDrag();
    void cancelDrag();

    /// What releasing the pointer now would do; null outside a drag or off the canvas.
    const Drop* pendingDrop() const { return m_drop ? &*m_drop : nullptr; }

signals:
    /// A click, with no drag.
    void picked();
    /// A double click on something that is now selected.
    void activated();

protected:
    void paintOverlay(const RackPainter& racks) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture { None, Pressed, Band, Pan, Drag };

    Selection hitAt(QPointF inScene) const;
    Selection within(const QRectF& band) const;
    void startFromPress();
    void scrollAtEdge();
    void paintRefusal(QPainter& painter) const;
    QRectF refusalBubble() const;
    /// Repaints where the ghosts and the refusal were, and where they now are.
    void updateOverlay();
    void describeSelection();

    Gesture m_gesture = Gesture::None;
    QPointF m_pressedAt; // In the scene.
    QPointF m_pointer;   // In the viewport.
    Selection m_hit;
    Selection m_kept;
    Cargo m_cargo;
    std::optional<Aim> m_aim;
    std::optional<Drop> m_drop;
    QRectF m_bubble;   // In the scene.
    QRegion m_overlay; // In the scene.
    QTimer m_edgeScroll;
};

} // namespace rr
