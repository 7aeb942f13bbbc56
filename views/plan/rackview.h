#pragma once

#include "views/document/document.h"
#include "views/paint/rackpainter.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace rr {

/// Shows the current scenario's racks, row by row, with zoom and scrolling. It paints only those in view, straight
/// from the document, and keeps no item for any of them.
class RackView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit RackView(Document& document, QWidget* parent = nullptr);

    const RackGeometry& rackGeometry() const { return m_geometry; }
    void setFace(Face face);
    void setColourBy(ColourBy colourBy);
    /// Shows every rack, and goes on doing so as the plan and the window change, until the user zooms.
    void fit();
    void zoomBy(double factor, std::optional<QPointF> about = {});
    /// Scrolls the selection into view.
    void reveal();

    QPointF toScene(QPointF inViewport) const;
    QPointF toViewport(QPointF inScene) const;

protected:
    Document& document() const { return m_document; }
    /// For whatever is drawn over the racks, in scene coordinates.
    virtual void paintOverlay(const RackPainter& /*racks*/) {}

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// All that the racks are drawn from.
    struct Scene {
        Project project{};
        ScenarioId scenario{};
        RackGeometry geometry{};
        QMap<RackId, RackLoad> loads{};
        Trouble trouble{};
        Selection selection{};
    };

    /// Where two scenes look different, in the viewport. An edit to one rack of hundreds repaints only that one.
    QRegion differenceBetween(const Scene& before, const Scene& after) const;
    /// All that a rack in this position draws on, in the scene.
    QRect areaOf(FloorSlot slot) const;
    void layOut();
    /// An edit and its figures usually arrive within one frame, so they share one repaint.
    void repaintWithFigures();
    void fitGeometry();
    QSizeF sceneSize() const;
    QString tipAt(QPointF inViewport) const;

    Document& m_document;
    RackGeometry m_geometry;
    ColourBy m_colourBy = ColourBy::Kind;
    Trouble m_trouble;
    /// Rows and columns in use.
    FloorSlot m_extent;
    bool m_fitted = true;
    QTimer m_impatience;
    Scene m_scene;
    QRegion m_changed;
};

} // namespace rr
