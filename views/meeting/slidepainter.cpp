#include "views/compare/wording.h"
#include "views/meeting/slide.h"
#include "views/paint/chartcomparison.h"
#include "views/paint/tile.h"

#include <QPainter>

namespace rr {

namespace {

constexpr double slideGap = 8;

/// Takes a band off the top of `rest`.
QRectF takeBand(QRectF& rest, double height, double gap = slideGap) {
    const QRectF band(rest.topLeft(), QSizeF(rest.width(), height));
    rest.setTop(band.bottom() + gap);
    return band;
}

QRectF shareOf(const QRectF& band, qsizetype index, qsizetype count) {
    const double pitch = (band.width() + slideGap) / static_cast<double>(count);
    return {band.left() + static_cast<double>(index) * pitch, band.top(), pitch - slideGap, band.height()};
}

/// In as many lines as the box holds, the last cut short if need be.
void paintWrapped(QPainter& painter, QRectF box, const QString& text, const QFont& font, const QColor& colour) {
    const QFontMetricsF metrics(font);
    const double pitch = font.pixelSize() * 1.25;
    QStringList words = withUnbrokenAmounts(text.simplified()).split(u' ');
    while (!words.isEmpty()) {
        QString line = words.takeFirst();
        const bool isLast = box.height() < 2 * pitch;
        while (!words.isEmpty() && (isLast || metrics.horizontalAdvance(line + u' ' + words.first()) <= box.width()))
            line += u' ' + words.takeFirst();
        paintLine(painter, takeBand(box, pitch, 0), line, font, colour);
    }
}

/// Returns the room under its title.
QRectF paintChartCard(QPainter& painter, const QRectF& card, const Text& title) {
    paintBox(painter, card, theme().canvas, theme().hairline, 8);
    QRectF inner = card.adjusted(12, 7, -12, -7);
    paintLine(painter, takeBand(inner, 18, 3), title.toString(), fontOf(TypeSize::Body, true), theme().text);
    return inner;
}

void paintBarList(QPainter& painter, QRectF box, const BarList& list) {
    if (list.bars.isEmpty())
        return paintLine(painter, box, Text::tr("Nothing to show yet.").toString(), fontOf(TypeSize::Body),
                         theme().muted, Qt::AlignHCenter);
    const QFont bold = fontOf(TypeSize::Body, true);
    double labels = 0;
    double values = 0;
    for (const BarList::Bar& bar : list.bars) {
        labels =
            std::max(labels, QFontMetricsF(fontOf(TypeSize::Body)).horizontalAdvance(bar.label.toString()) + slideGap);
        values = std::max(values, QFontMetricsF(bold).horizontalAdvance(bar.value) + slideGap);
    }
    labels = std::min(labels, box.width() * 0.6);
    const double longest = std::max(1e-12, std::ranges::max(list.bars, {}, &BarList::Bar::size).size);
    const double pitch = std::min(32.0, box.height() / static_cast<double>(list.bars.size()));
    for (const BarList::Bar& bar : list.bars) {
        const QRectF line = takeBand(box, pitch, 0);
        paintLine(painter, {line.topLeft(), QSizeF(labels - 2, pitch)}, bar.label.toString(), fontOf(TypeSize::Body),
                  theme().text);
        const double length = std::max(1.0, (line.width() - labels - values) * bar.size / longest);
        paintBox(painter, {line.left() + labels, line.center().y() - pitch * 0.28, length, pitch * 0.56},
                 theme().seriesColour(bar.colour), {}, 2);
        paintLine(painter, line, bar.value, bold, theme().text, Qt::AlignRight);
    }
}

/// Turned on its side: a scenario a line.
void paintStandings(QPainter& painter, QRectF& rest, const Scorecard& scorecard) {
    constexpr double headingsHeight = 24;
    const double pitch = scorecard.headings.size() > 4 ? 23 : 28;
    const QRectF card = takeBand(rest, headingsHeight + pitch * static_cast<double>(scorecard.headings.size()) + 8);
    paintBox(painter, card, theme().canvas, theme().hairline, 8);
    QRectF inner = card.adjusted(6, 3, -6, 0);
    // Names and checks take the room that they need, and the figures share the rest.
    double names = 0;
    double checks = 0;
    for (qsizetype index = 0; index < scorecard.headings.size(); ++index) {
        names = std::max(
            names, QFontMetricsF(fontOf(TypeSize::Title, true)).horizontalAdvance(scorecard.headings[index].name));
        checks = std::max(checks, QFontMetricsF(fontOf(TypeSize::Body))
                                      .horizontalAdvance(scorecard.rows.last().boxes[index].text.toString()));
    }
    names = std::clamp(names, 100.0, inner.width() * 0.27);
    checks = std::clamp(checks + 22, 140.0, inner.width() * 0.27);
    const qsizetype figures = scorecard.rows.size() - 1;
    const auto cell = [&](const QRectF& line, qsizetype column) {
        const QRectF middle = line.adjusted(6 + names, 0, -6 - checks - slideGap, 0);
        if (column < 0) return QRectF(line.left() + 6, line.top(), names, line.height());
        return column < figures ? shareOf(middle, column, figures)
                                : QRectF(middle.right() + slideGap, line.top(), checks, line.height());
    };
    const QRectF headings = takeBand(inner, headingsHeight, 0);
    for (qsizetype column = 0; column < scorecard.rows.size(); ++column) {
        const Scorecard::Row& row = scorecard.rows[column];
        const bool isLast = &row == &scorecard.rows.last();
        paintLine(painter, cell(headings, column).adjusted(isLast ? 10 : -20, 0, 0, 0), row.label.toString(),
                  fontOf(TypeSize::Small), theme().muted, isLast ? Qt::AlignLeft : Qt::AlignRight);
    }
    for (qsizetype index = 0; index < scorecard.headings.size(); ++index) {
        const Scorecard::Heading& heading = scorecard.headings[index];
        const QRectF line = takeBand(inner, pitch, 0);
        if (heading.leads) paintBox(painter, line, theme().tint(theme().accent, 0.12), {}, 4);
        paintLine(painter, cell(line, -1).adjusted(0, 0, 20, 0), heading.name, fontOf(TypeSize::Title, true),
                  theme().text);
        for (qsizetype column = 0; column < scorecard.rows.size(); ++column) {
            const Scorecard::Box& box = scorecard.rows[column].boxes[index];
            const QRectF place = cell(line, column);
            const QColor colour = theme().of(box.status);
            if (column + 1 < scorecard.rows.size()) {
                paintLine(painter, place, box.text.toString(), fontOf(TypeSize::Title, heading.leads), colour,
                          Qt::AlignRight);
                continue;
            }
            paintStatusMark(painter, {place.left() + 10, place.center().y() - 5, 10, 10}, box.status, colour);
            paintLine(painter, place.adjusted(25, 0, 8, 0), box.text.toString(), fontOf(TypeSize::Body), colour);
        }
    }
}

} // namespace

void paintSlide(QPainter& painter, const QRectF& box, const Slide& slide) {
    QRectF rest = box;
    const bool isOverview = !slide.scorecard.headings.isEmpty();
    // The bands keep their height as a slider rewords them, so that nothing below jumps.
    QFont font = fontOf(TypeSize::Headline, true);
    if (isOverview) font.setPixelSize(18);
    paintWrapped(painter, takeBand(rest, isOverview ? 46 : 28, 0), slide.headline.toString(), font, theme().text);
    if (!slide.remark.isEmpty() || isOverview)
        paintWrapped(painter, takeBand(rest, isOverview ? 34 : 18, 0), slide.remark.toString(), fontOf(TypeSize::Body),
                     theme().muted);
    takeBand(rest, 0, 4);
    if (isOverview) paintStandings(painter, rest, slide.scorecard);
    for (qsizetype first = 0; first < slide.answers.size(); first += 2) {
        const QRectF band = takeBand(rest, tileHeight);
        for (qsizetype side = 0; side < 2; ++side)
            paintAnswer(painter, shareOf(band, side, 2), slide.answers[first + side], theme());
    }

    const qsizetype charts = slide.barLists.size() + (slide.race ? 1 : 0) + (slide.drivers ? 1 : 0);
    qsizetype next = 0;
    const auto card = [&](const Text& title) { return paintChartCard(painter, shareOf(rest, next++, charts), title); };
    for (const BarList& list : slide.barLists) paintBarList(painter, card(list.title), list);
    if (slide.race) paintRace(painter, card(slide.race->title), *slide.race, theme());
    if (!slide.drivers) return;
    const bool fits = QFontMetricsF(fontOf(TypeSize::Body, true)).horizontalAdvance(slide.drivers->title.toString()) <=
                      shareOf(rest, 0, charts).width() - 24;
    const QRectF room = card(fits ? slide.drivers->title : Text::tr("What moves the lead"));
    painter.setOpacity(slide.driversAreStale ? 0.4 : 1);
    paintSpans(painter, room, *slide.drivers, theme());
}

} // namespace rr
