#include "model/decide/examples.h"
#include "tests/driver/driver.h"
#include "views/paint/rackstamps.h"

#include <QPainter>
#include <QScreen>
#include <QScrollBar>

#include <random>

using namespace rr;
using namespace rr::test;

/// The canvas saves work by copying racks that look alike and by repainting only what changed. Neither may show.
class RepaintTest : public QObject {
    Q_OBJECT

    /// Blending through a stamp may round a colour differently.
    static int differingPixels(const QImage& a, const QImage& b) {
        int count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                const QRgb one = a.pixel(x, y);
                const QRgb other = b.pixel(x, y);
                count += std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                                   std::abs(qBlue(one) - qBlue(other))}) > 4;
            }
        }
        return count;
    }

private slots:
    void stampedRacksLookLikePaintedOnes() {
        const Project project = must(campusPlan("Campus", 64));
        const Results results = evaluate(project, project.scenarios.firstKey());
        std::mt19937 random(3);
        Trouble trouble;
        Selection selection;
        for (const Rack& rack : results.scenario().racks) {
            if (random() % 4 == 0) selection.racks.insert(rack.id);
            if (random() % 4 == 0) trouble.racks.insert(rack.id, Severity::Error);
            if (random() % 4 == 0) selection.devices.insert(rack.devices.lastKey());
            if (random() % 4 == 0) trouble.devices.insert(rack.devices.lastKey(), Severity::Warning);
        }
        for (const double pitch : {5.3, 12.0, 30.0}) {
            for (const ColourBy colourBy : {ColourBy::Kind, ColourBy::Load}) {
                const auto picture = [&](bool stamped) {
                    QImage image(420, 420, QImage::Format_RGB32);
                    image.fill(theme().canvas);
                    QPainter painter(&image);
                    const RackPainter racks{painter,  theme(), project.parts, {pitch, pitch / 14},
                                            colourBy, trouble, selection};
                    RackStamps stamps(racks);
                    for (const Rack& rack : results.scenario().racks) {
                        const RackLoad load = results.facility.racks[rack.id];
                        stamped ? stamps.paintRack(rack, &load) : racks.paintRack(rack, &load);
                    }
                    painter.end();
                    return image;
                };
                QCOMPARE(differingPixels(picture(true), picture(false)), 0);
            }
        }
    }

    void theScreenKeepsUpWithEditsAndScrolling() {
        Driver driver;
        QWidget* viewport = driver.canvas.viewport();
        const auto stalePixels = [&] {
            driver.settle();
            QCoreApplication::processEvents();
            const QRect area(driver.inWindow(viewport, {}), viewport->size());
            const QImage shown = driver.window.screen()->grabWindow(driver.window.winId()).toImage().copy(area);
            return differingPixels(shown, viewport->grab().toImage());
        };
        driver.canvas.zoomBy(1.4);
        QCOMPARE(stalePixels(), 0);
        driver.canvas.horizontalScrollBar()->setValue(0);
        driver.canvas.verticalScrollBar()->setValue(0);
        driver.carry(driver.atPart("dgx-h100"), driver.atRack("A2", 30));
        QVERIFY(!driver.canvas.pendingDrop()->edit);
        QCOMPARE(stalePixels(), 0);
        driver.moveTo(driver.atRack("A3", 40));
        QCOMPARE(stalePixels(), 0);
        driver.release(driver.atRack("A3", 40));
        driver.canvas.horizontalScrollBar()->setValue(35);
        QCOMPARE(stalePixels(), 0);
        driver.document.select({.racks = {driver.rack("A3").id}});
        driver.key(Qt::Key_Right);
        QCOMPARE(driver.document.undoStack().count(), 2);
        QCOMPARE(stalePixels(), 0);
    }

    void anEmptyPlanOffersItsFirstServers() {
        Driver driver;
        driver.document.reset(emptyProject("Empty"));
        Driver::answer("3");
        driver.press(driver.canvas, "Add DGX H100 servers…");
        driver.settle();
        QCOMPARE(valueOf(driver.document.results().accelerators), 3 * 8);
        QVERIFY(!driver.canvas.viewport()->childAt(driver.canvas.viewport()->rect().center()));
    }
};

RACKRECKON_SUITE(RepaintTest)
#include "repainttest.moc"
