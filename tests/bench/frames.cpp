#include "tests/bench/scale.h"
#include "tests/bench/timings.h"
#include "tests/bench/window.h"
#include "views/facility/facilitypage.h"
#include "views/facility/floorview.h"

#include <QScrollBar>

namespace rr::bench {

namespace {

void recordFrames(const QString& what, QAbstractScrollArea& view, const std::function<void(int)>& act) {
    constexpr int frames = 15;
    QList<double> times;
    times.reserve(frames);
    for (int frame = 0; frame < frames; ++frame)
        times.append(BenchWindow::untilPainted(view.viewport(), [&] { act(frame); }));
    record(what, medianOf(times), 16);
}

/// Zooms in just enough that there is somewhere to pan to.
template <class View> void recordPanning(const QString& what, View& view) {
    QScrollBar* bar = view.horizontalScrollBar();
    for (int tries = 0; tries < 20 && bar->maximum() < 40; ++tries) {
        view.zoomBy(1.05);
        QCoreApplication::processEvents();
    }
    if (bar->maximum() < 40) bar = view.verticalScrollBar();
    bar->setValue(0);
    recordFrames(what, view, [&](int frame) { bar->setValue(frame % 2 == 0 ? 40 : 0); });
}

void measureRackFrames(BenchWindow& bench) {
    Canvas& canvas = bench.canvas;
    const QList<Rack> racks = bench.nodeRacks();
    const auto dragging = [&](const QString& what, const char* partId) {
        const QPoint part = bench.atPart(partId);
        bench.carry(part, part + QPoint(40, 0));
        const std::array targets{bench.atRack(racks[0].name, 44), bench.atRack(racks[1].name, 44),
                                 bench.atRack(racks[2].name, 44)};
        recordFrames(what, canvas, [&](int frame) { bench.moveTo(targets.at(frame % targets.size())); });
        canvas.cancelDrag();
        bench.release(part);
    };
    recordFrames("Racks, whole site: repaint it all", canvas, [&](int) { canvas.viewport()->update(); });
    // The racks have room for a small node, but for no fifth large one.
    dragging("Racks, whole site: drag a node", "cpu-node-2u");
    dragging("Racks, whole site: drag one that is refused", "dgx-b300");
    recordPanning("Racks, whole site: pan", canvas);
    canvas.fit();
    canvas.zoomBy(140 / canvas.rackGeometry().pitch, QPointF());
    canvas.horizontalScrollBar()->setValue(0);
    canvas.verticalScrollBar()->setValue(0);
    dragging("Racks, zoomed in: drag a node", "cpu-node-2u");
    recordPanning("Racks, zoomed in: pan", canvas);
}

void measureFloorFrames(BenchWindow& bench) {
    emit bench.window.findChild<FacilityPage*>()->wanted();
    FloorView& floor = *bench.window.findChild<FloorView*>();
    QTest::qWait(100);
    const auto dragging = [&](const QString& what) {
        const auto at = [&](int column) {
            return bench.inWindow(floor.viewport(), floor.rectOf({0, column}).center());
        };
        bench.carry(at(0), at(3));
        recordFrames(what, floor, [&](int frame) { bench.moveTo(at(1 + frame % 3)); });
        QTest::keyClick(&floor, Qt::Key_Escape);
        bench.release(at(0));
    };
    dragging("Floor, whole site: drag a rack");
    recordPanning("Floor, whole site: pan", floor);
    floor.zoomBy(60.0 / floor.rectOf({}).width());
    floor.horizontalScrollBar()->setValue(0);
    floor.verticalScrollBar()->setValue(0);
    dragging("Floor, zoomed in: drag a rack");
    recordPanning("Floor, zoomed in: pan", floor);
}

} // namespace

void measureFrames(int accelerators) {
    BenchWindow bench(accelerators);
    measureRackFrames(bench);
    measureFloorFrames(bench);
}

} // namespace rr::bench
