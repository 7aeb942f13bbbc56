#include "views/widgets/picture.h"

#include "views/paint/rackpainter.h"

#include <QAbstractScrollArea>
#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace rr {

namespace {

constexpr QMargins pictureMargins(16, 44, 16, 16);
constexpr int mostRacksInAPicture = 120;

void paintWithTitle(QPaintDevice& device, const Picture& picture) {
    QPainter painter(&device);
    painter.fillRect(QRect(QPoint(), picture.size.grownBy(pictureMargins)), theme().canvas);
    paintLine(painter, QRectF(pictureMargins.left(), 12, picture.size.width(), 22), picture.title,
              fontOf(TypeSize::Title, true), theme().text);
    painter.translate(pictureMargins.left(), pictureMargins.top());
    picture.paint(painter);
}

} // namespace

QImage Picture::image() const {
    constexpr int sharpness = 2;
    QImage drawn(size.grownBy(pictureMargins) * sharpness, QImage::Format_RGB32);
    drawn.setDevicePixelRatio(sharpness);
    paintWithTitle(drawn, *this);
    return drawn;
}

QByteArray Picture::png() const {
    QBuffer buffer;
    image().save(&buffer, "PNG");
    return buffer.data();
}

QByteArray Picture::svg() const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(size.grownBy(pictureMargins));
    generator.setViewBox(QRect(QPoint(), generator.size()));
    // Qt 6.4 writes a title into the file without escaping it, so a user's words stay out of it.
    generator.setTitle("Rackreckon");
    generator.setDescription({});
    paintWithTitle(generator, *this);
    return buffer.data();
}

Picture pictureOf(QWidget& chart, const QString& title) {
    const auto* scrolled = qobject_cast<QAbstractScrollArea*>(&chart);
    QWidget* drawn = scrolled ? scrolled->viewport() : &chart;
    return {title, drawn->size(),
            [drawn](QPainter& painter) { drawn->render(&painter, {}, {}, QWidget::DrawChildren); }};
}

Result<Picture> pictureOfRacks(const Results& results, const Selection& selection) {
    const Scenario& scenario = results.scenario();
    QSet<RackId> chosen = selection.racks;
    for (const RackedDevice& each : looseDevices(scenario, selection)) chosen.insert(each.rack->id);
    QList<const Rack*> racks = inFloorOrder(scenario.racks);
    racks.removeIf([&](const Rack* rack) { return !chosen.isEmpty() && !chosen.contains(rack->id); });
    if (racks.isEmpty()) return fail(Text::tr("This scenario has no racks yet."));
    if (racks.size() > mostRacksInAPicture)
        return fail(
            Text::tr("A picture holds up to %1 racks. Select those that it is to show.").arg(mostRacksInAPicture));

    constexpr int captionRoom = 22;
    constexpr int mostBesideTheirRear = 3;
    const RackGeometry geometry{190, 10, tallestOf(results.project.parts, scenario.racks)};
    const int count = static_cast<int>(racks.size());
    const int across = std::min(count, count > 24 ? 16 : 8);
    const int rows = (count + across - 1) / across;
    const QSize face(qRound(across * geometry.pitch) + 20, qRound(rows * geometry.rowHeight()) + captionRoom);
    const QPoint rear = count <= mostBesideTheirRear ? QPoint(face.width(), 0) : QPoint(0, face.height());
    const Text title =
        count == 1 ? Text::tr("Rack %1").arg(racks.first()->name) : Text::tr("%n rack(s)", nullptr, count);
    return Picture{title.toString(), face + QSize(rear.x(), rear.y()), [=, &results](QPainter& painter) {
                       RackPainter drawer{painter,  theme(),        results.project.parts,
                                          geometry, ColourBy::Kind, troubleIn(results)};
                       for (const Face side : allValues<Face>()) {
                           drawer.geometry.face = side;
                           paintLine(painter, QRectF(0, 0, face.width(), captionRoom), nameOf(side).label.toString(),
                                     fontOf(TypeSize::Body), theme().muted);
                           painter.translate(0, captionRoom);
                           for (int index = 0; index < count; ++index) {
                               Rack rack = *racks[index];
                               rack.slot = {index / across, index % across};
                               const auto load = results.facility.racks.constFind(rack.id);
                               drawer.paintRack(rack, load == results.facility.racks.cend() ? nullptr : &*load);
                           }
                           painter.translate(rear - QPoint(0, captionRoom));
                       }
                   }};
}

} // namespace rr
