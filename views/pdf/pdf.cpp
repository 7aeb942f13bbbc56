#include "views/pdf/pdf.h"

#include "model/core/derivation.h"
#include "model/report/report.h"
#include "views/paint/chartview.h"
#include "views/paint/rackpainter.h"
#include "views/paint/tile.h"
#include "views/paint/topologypainter.h"
#include "views/pdf/pages.h"

#include <QBuffer>
#include <QDate>
#include <QFontDatabase>

namespace rr {

namespace {

constexpr int racksAcross = 5;
// Past this many, racks with the same contents are drawn once.
constexpr int mostRacksDrawnSingly = 20;

void printNote(Pages& pages, const Text& note) {
    pages.paragraph(note.toString(), fontOf(TypeSize::Small), Theme::light().muted);
}

void printSummary(Pages& pages, const Results& results, const Report& report) {
    const Theme& colours = Theme::light();
    pages.paragraph(report.title, fontOf(TypeSize::Headline, true), colours.text);
    const Text scenario = Text::tr("Scenario: %1").arg(report.subtitle);
    const Text verdict = results.isFeasible() ? Text::tr("no open error")
                                              : Text::tr("%n open error(s)", nullptr, results.open(Severity::Error));
    pages.paragraph(
        Text::joined({scenario, verdict, Text::plain(QDate::currentDate().toString(Qt::ISODate))}, " · ").toString(),
        fontOf(TypeSize::Body), colours.muted);
    pages.skip(10);

    const QList<Answer> answers = answersOf(results);
    for (int first = 0; first < answers.size(); first += 2) {
        const QRectF row = pages.take(tileHeight + 10);
        const QSizeF size((row.width() - 10) / 2, tileHeight);
        paintAnswer(pages.painter(), QRectF(row.topLeft(), size), answers[first], colours);
        paintAnswer(pages.painter(), QRectF(row.topLeft() + QPointF(size.width() + 10, 0), size), answers[first + 1],
                    colours);
    }

    pages.heading(Text::tr("Summary").toString());
    const qsizetype half = (report.figures.size() + 1) / 2;
    for (qsizetype index = 0; index < half; ++index) {
        const double columnWidth = (pages.width() - 24) / 2;
        const QFont font = fontOf(TypeSize::Small);
        const QList<Figure> pair = report.figures.mid(index, 1) + report.figures.mid(index + half, 1);
        const auto labelWidth = [&](const Figure& figure) {
            return columnWidth -
                   std::min(columnWidth / 2,
                            QFontMetricsF(fontOf(TypeSize::Small, true)).horizontalAdvance(formatFigure(figure))) -
                   10;
        };
        double height = 0;
        for (const Figure& figure : pair) {
            height =
                std::max({height, pages.heightOf(figure->label.toString(), font, labelWidth(figure)),
                          pages.heightOf(formatFigure(figure), fontOf(TypeSize::Small, true), columnWidth / 2 + 6)});
        }
        QRectF box = pages.take(height + 7).adjusted(0, 3.5, columnWidth - pages.width(), 0);
        for (const Figure& figure : pair) {
            QPainter& painter = pages.painter();
            painter.setPen(colours.text);
            painter.setFont(font);
            painter.drawText(QRectF(box.topLeft(), QSizeF(labelWidth(figure), box.height())), Qt::TextWordWrap,
                             figure->label.toString());
            painter.setFont(fontOf(TypeSize::Small, true));
            painter.drawText(box.adjusted(columnWidth / 2 - 6, 0, 0, 0), Qt::AlignRight | Qt::TextWordWrap,
                             formatFigure(figure));
            painter.fillRect(QRectF(box.bottomLeft(), QSizeF(box.width(), 0.6)), colours.hairline);
            box.translate(columnWidth + 24, 0);
        }
    }
    pages.skip(8);
    printNote(
        pages,
        Text::joined(
            {Text::tr(
                 "≈ rests on an estimate, an indicative price or a default assumption. ≥ lacks a value that the findings name. — is unknown."),
             results.oversubscription->note},
            " "));
}

void printFindings(Pages& pages, const QList<Finding>& findings) {
    const Theme& colours = Theme::light();
    pages.heading(Text::tr("Findings").toString(), 24);
    if (findings.isEmpty())
        printNote(pages, Text::tr("None: the plan passes every check of memory, fabric, power, cooling and space."));
    for (const Finding& finding : findings) {
        const Text waiver = finding.waiver ? Text::tr("Waived: %1").arg(*finding.waiver) : Text();
        const QString words =
            Text::joined({Text::tr("%1: %2").arg(nameOf(finding.severity).label).arg(finding.message), waiver}, " ")
                .toString();
        const double height = pages.heightOf(words, fontOf(TypeSize::Small), pages.width() - 18) + 4;
        const QRectF box = pages.take(height);
        pages.skip(-height);
        const Answer::Status status = statusOf(finding.severity);
        paintStatusMark(pages.painter(), QRectF(box.left(), box.top() + 2.5, 9, 9), status,
                        finding.waiver ? colours.muted : colours.of(status));
        pages.paragraph(words, fontOf(TypeSize::Small), finding.waiver ? colours.muted : colours.text, 18);
    }
}

/// Racks to draw, each with the number of others that look the same and are left out.
QList<std::pair<const Rack*, int>> racksToDraw(const Results& results, const Trouble& trouble) {
    QList<std::pair<const Rack*, int>> drawn;
    QHash<QString, qsizetype> seen;
    for (const Rack* rack : inFloorOrder(results.scenario().racks)) {
        QStringList contents{rack->part.value, QString::number(trouble.racks.contains(rack->id)),
                             QString::number(rack->numberedFromTop)};
        for (const Device& device : rack->devices) {
            contents.append(device.part.value + nameOf(device.role).id + nameOf(device.network).id +
                            QString::number(device.position ? device.position->bottom : -1));
        }
        contents.sort();
        const QString likeness = contents.join(u' ');
        if (results.scenario().racks.size() > mostRacksDrawnSingly && seen.contains(likeness)) {
            ++drawn[seen[likeness]].second;
        } else {
            seen.insert(likeness, drawn.size());
            drawn.append({rack, 0});
        }
    }
    return drawn;
}

void printElevations(Pages& pages, const Results& results, Face face) {
    const Parts& parts = results.project.parts;
    const double tallest = tallestOf(parts, results.scenario().racks);
    const RackGeometry geometry{pages.width() / racksAcross, 396 / tallest, tallest, face};
    const RackPainter racks{pages.painter(), Theme::light(), parts, geometry, ColourBy::Kind, troubleIn(results)};
    auto drawn = racksToDraw(results, racks.trouble);
    // The rear is worth a drawing only where something is mounted on it.
    const auto onRear = [](const Device& device) { return device.position && device.position->face == Face::Rear; };
    if (face == Face::Rear)
        drawn.removeIf([&](const auto& each) { return std::ranges::none_of(each.first->devices, onRear); });
    if (drawn.isEmpty()) return;

    pages.heading(
        (face == Face::Front ? Text::tr("Rack elevations, front") : Text::tr("Rack elevations, rear")).toString(),
        geometry.rowHeight());
    QRectF row;
    for (int index = 0; const auto& [original, alike] : drawn) {
        if (index % racksAcross == 0) row = pages.take(geometry.rowHeight());
        Rack rack = *original;
        rack.slot = {0, index++ % racksAcross};
        if (alike > 0) rack.name = Text::tr("%1 and %n alike", nullptr, alike).arg(rack.name).toString();
        pages.painter().save();
        pages.painter().translate(row.topLeft());
        racks.paintRack(rack, &*results.facility.racks.constFind(rack.id));
        pages.painter().restore();
    }
}

void printTopology(Pages& pages, const Results& results) {
    constexpr double topologyHeight = 250;
    const NetworkWiring& compute = results.wiring.of(Network::Compute);
    if (!compute.hasSwitches()) return;
    const LinkUse& use = results.linkUse.at(static_cast<size_t>(Network::Compute));
    pages.heading(Text::tr("Compute fabric").toString(), topologyHeight);
    TopologyPainter(diagramOf(results.project.parts, results.scenario(), compute, use), pages.take(topologyHeight))
        .paint(pages.painter(), Theme::light());
}

void printTable(Pages& pages, const Table& table) {
    if (table.rows.isEmpty()) return;
    pages.heading(table.title.toString());
    pages.table(table);
}

} // namespace

Result<QByteArray> toPdf(const Results& results) {
    // Without a font, Qt prints black squares and reports nothing.
    if (QFontDatabase::families().isEmpty())
        return fail(Text::tr("No font is installed, so a PDF cannot be written. Install fonts-dejavu-core."));
    const Report report = reportOf(results);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setResolution(96);
        writer.setPageSize(QPageSize::A4);
        writer.setPageMargins({});
        writer.setTitle(report.title);
        writer.setCreator("Rackreckon");
        Pages pages(writer, QStringList{report.title, report.subtitle, "Rackreckon"}.join(" · "));
        printSummary(pages, results, report);
        printFindings(pages, report.findings);
        printTable(pages, *report.table("workloads"));
        printElevations(pages, results, Face::Front);
        printElevations(pages, results, Face::Rear);
        for (const char* key : {"racks", "rack_services", "rows"}) printTable(pages, *report.table(key));
        printTopology(pages, results);
        for (const char* key : {"switches", "links", "storage"}) printTable(pages, *report.table(key));
        if (!results.cost.bill.isEmpty()) {
            printTable(pages, *report.table("bill_of_materials"));
            pages.skip(8);
            printNote(
                pages,
                Text::tr(
                    "Indicative prices come from public listings, not from a quote. Optics and cables follow from the wiring."));
            constexpr double chartHeight = 290;
            const Chart chart = cashChart(results.cost);
            pages.heading(chart.title.toString(), chartHeight);
            const QRectF box = pages.take(chartHeight);
            paintChart(pages.painter(), box, chart, Theme::light());
            printTable(pages, *report.table("cash_flow"));
        }
        printTable(pages, *report.table("assumptions"));
    }
    return buffer.data();
}

} // namespace rr
