#include "views/pdf/pages.h"

#include "views/pdf/strips.h"

#include <QBuffer>
#include <QFontDatabase>
#include <QImageReader>

namespace rr {

namespace {

constexpr double firstPageTop = 46;
constexpr double laterPagesTop = 72;
constexpr double footRoom = 58;
constexpr QSizeF largestLogo(150, 46);
constexpr int leastSectionsForContents = 5;

/// The bytes may come from anyone: only PNG is decoded, and only at a sane size.
QImage decodedLogo(const QByteArray& png) {
    constexpr int longestSide = 4000;
    QBuffer buffer;
    buffer.setData(png);
    QImageReader reader(&buffer, "png");
    reader.setAutoDetectImageFormat(false);
    const QSize size = png.isEmpty() ? QSize() : reader.size();
    return size.isValid() && std::max(size.width(), size.height()) <= longestSide ? reader.read() : QImage();
}

Strip mastheadOf(const Dossier& dossier, double width, bool hasLogo) {
    const Theme& colours = Theme::light();
    const QRectF box(0, 0, width - (hasLogo ? largestLogo.width() * width / printedWidth + 16 : 0), 0);
    const Text frozen = dossier.frozenAs.isEmpty() ? Text() : Text::tr("frozen as “%1”").arg(dossier.frozenAs);
    const Text byline = Text::joined({Text::plain(dossier.subject), Text::plain(dossier.letterhead.author),
                                      Text::plain(dayInWords(dossier.date)), frozen},
                                     "  ·  ");
    Drawing drawing;
    double top = Typeface(11, true, colours.accent).set(drawing, nameOf(dossier.kind).label.toString(), box, 1);
    const bool isLong = Typeface(23, true, {}).widthOf(dossier.title()) > box.width();
    top += Typeface(isLong ? 18 : 23, true, colours.text).set(drawing, dossier.title(), box.translated(0, top), 4);
    top += 8 + Typeface(11, false, colours.muted).set(drawing, byline.toString(), box.translated(0, top), 4);
    fill(drawing, {0, top, width, 1.2}, colours.text);
    drawing.size = {width, top + 2};
    return {drawing};
}

Strip sectionHeading(int number, const QString& title) {
    const Theme& colours = Theme::light();
    const Typeface face(17, true, colours.text);
    const QString digits = number > 0 ? QString::number(number) : QString();
    const double indent = number > 0 ? face.widthOf(digits) + 11 : 0;
    Drawing drawing;
    face.in(colours.accent).set(drawing, digits, {0, 0, indent, 0}, 1);
    const double height = 5 + face.set(drawing, title, {indent, 0, printedWidth - indent, 0}, 3);
    fill(drawing, {0, height, printedWidth, 0.9}, colours.accent);
    drawing.size = {printedWidth, height + 1};
    return {drawing, 34, true};
}

/// Pours strips down the pages.
class PageFlow {
public:
    struct Spot {
        qsizetype page = 0;
        double top = 0;
    };

    explicit PageFlow(QSizeF paper) : m_paper(paper), m_pages{{paper}}, m_sections{{}} {}

    double left() const { return (m_paper.width() - printedWidth) / 2; }
    double room() const { return m_paper.height() - footRoom - m_top; }
    void endPage() { m_top = m_isFresh ? m_top : m_paper.height(); }
    /// Names the section in the head of each page that starts from now on.
    void enter(const QString& section) { m_section = section; }
    void put(const Drawing& drawing, Spot spot) { place(m_pages[spot.page], drawing, {left(), spot.top}); }

    /// Returns where each strip went.
    QList<Spot> pour(const QList<Strip>& strips, double scale = 1) {
        QList<Spot> spots;
        for (qsizetype index = 0; index < strips.size(); ++index) {
            const Strip& strip = strips[index];
            double needed = strip.height();
            const bool startsRun = index == 0 || !strips[index - 1].keepsNext;
            for (qsizetype next = index; startsRun && strips[next].keepsNext && next + 1 < strips.size(); ++next)
                needed += strips[next + 1].gap + strips[next + 1].height();
            if (needed * scale > m_paper.height() - footRoom - laterPagesTop) needed = strip.height();
            if (!m_isFresh && (strip.gap + needed) * scale > room()) {
                m_pages.append({m_paper});
                m_sections.append(m_section);
                m_top = laterPagesTop;
                if (strip.heading) advance(*strip.heading, scale);
            } else if (!m_isFresh) {
                m_top += strip.gap * scale;
            }
            spots.append({m_pages.size() - 1, m_top});
            advance(strip.drawing, scale);
        }
        return spots;
    }

    QList<Drawing> finish(const QString& head, const QString& foot) {
        const Theme& colours = Theme::light();
        const Typeface face(9, false, colours.muted);
        for (qsizetype index = 0; index < m_pages.size(); ++index) {
            Drawing& page = m_pages[index];
            if (index > 0) {
                face.set(page, head, {left(), 36, printedWidth * 0.6, 0}, 1);
                face.set(page, m_sections[index], {left() + printedWidth * 0.63, 36, printedWidth * 0.37, 0}, 1,
                         Qt::AlignRight);
            }
            const QRectF line(left(), m_paper.height() - 42, printedWidth, 0);
            fill(page, line.adjusted(0, -5, 0, -4.4), colours.hairline);
            face.set(page, foot, line.adjusted(0, 0, -110, 0), 1);
            face.set(page, Text::tr("Page %1 of %2").arg(index + 1).arg(m_pages.size()).toString(), line, 1,
                     Qt::AlignRight);
        }
        return m_pages;
    }

private:
    void advance(const Drawing& drawing, double scale) {
        place(m_pages.last(), drawing, {left(), m_top}, scale);
        m_top += drawing.size.height() * scale;
        m_isFresh = false;
    }

    QSizeF m_paper;
    QList<Drawing> m_pages;
    QStringList m_sections;
    QString m_section;
    double m_top = firstPageTop;
    bool m_isFresh = true;
};

void pourPageOne(PageFlow& flow, const Dossier& dossier, const Dossier::Section& summary, bool hasLogo) {
    constexpr int mostShrinks = 16;
    for (int shrinks = -1;; ++shrinks) {
        const double scale = 1 - 0.025 * std::max(0, shrinks);
        QList<Strip> strips{mastheadOf(dossier, printedWidth / scale, hasLogo)};
        for (const Dossier::Block& block : summary.blocks)
            strips += stripsOf(block, printedWidth / scale, shrinks >= 0);
        double height = 0;
        for (const Strip& strip : std::as_const(strips)) height += strip.gap + strip.height();
        if (height * scale > flow.room() && shrinks < mostShrinks) continue;
        flow.pour(strips, scale);
        return flow.endPage();
    }
}

Drawing contentsLine(int number, const QString& title, qsizetype page, double width) {
    const Theme& colours = Theme::light();
    const Typeface face(11, false, colours.text);
    Drawing line;
    Typeface(11, true, colours.accent).set(line, QString::number(number), {0, 3, 26, 0}, 1);
    face.set(line, title, {26, 3, width - 60, 0}, 1);
    face.set(line, QLocale().toString(page + 1), {0, 3, width, 0}, 1, Qt::AlignRight);
    fill(line, {0, 21, width, 0.6}, colours.hairline);
    return line;
}

} // namespace

template <> const QList<Name>& namesOf<Paper>() {
    static const QList<Name> names{{"a4", Text::tr("A4")}, {"letter", Text::tr("Letter", "paper")}};
    return names;
}

tl::unexpected<Error> reportCancelled() {
    return fail(Text::tr("The report was cancelled; nothing was written."));
}

Proceed stageOf(const Proceed& whole, double from, double to) {
    return [=](double share) { return !whole || whole(std::lerp(from, to, share)); };
}

void Printout::paint(QPainter& painter, qsizetype page) const {
    play(painter, pages[page]);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (page == 0 && !logo.isNull()) painter.drawImage(logoBox, logo);
}

Result<Printout> layOut(const Dossier& dossier, const PrintChoices& choices, const Proceed& proceed) {
    // Without a font, Qt prints black squares and reports nothing.
    if (QFontDatabase::families().isEmpty())
        return fail(Text::tr("No font is installed, so a PDF cannot be written. Install fonts-dejavu-core."));
    QList<Dossier::Section> sections = dossier.sections;
    sections.removeIf([&](const Dossier::Section& each) { return choices.omitted.contains(each.topic); });
    if (sections.isEmpty()) return fail(Text::tr("The report has none of the chosen sections."));

    Printout printout{choices.paper, dossier.title(), {}, decodedLogo(dossier.letterhead.logo)};
    PageFlow flow(choices.paper == Paper::A4 ? QSizeF(793.7, 1122.5) : QSizeF(816, 1056));
    printout.logoBox = {QPointF(), QSizeF(printout.logo.size()).scaled(largestLogo, Qt::KeepAspectRatio)};
    printout.logoBox.moveTopRight({flow.left() + printedWidth, firstPageTop});
    if (sections.first().topic == ReportTopic::Summary) {
        pourPageOne(flow, dossier, sections.takeFirst(), !printout.logo.isNull());
    } else {
        flow.pour({mastheadOf(dossier, printedWidth, !printout.logo.isNull())});
    }

    // The contents are set in two columns, once the pages are known.
    const qsizetype contentsRows = sections.size() < leastSectionsForContents ? 0 : (sections.size() + 1) / 2;
    QList<PageFlow::Spot> contents;
    if (contentsRows > 0) {
        QList<Strip> lines(contentsRows, Strip{{{printedWidth, 22}}});
        lines.first().gap = 6;
        contents = flow.pour(QList{sectionHeading(0, Text::tr("Contents").toString())} + lines).mid(1);
    }
    if (dossier.takesNotes() && !dossier.letterhead.notes.trimmed().isEmpty()) {
        flow.pour(QList{sectionHeading(0, Text::tr("Notes").toString())} +
                  stripsOf(paragraphBlock(Text::plain(dossier.letterhead.notes.trimmed())), printedWidth));
    }
    for (int index = 0; index < sections.size(); ++index) {
        const Dossier::Section& section = sections[index];
        QList<Strip> strips{sectionHeading(sections.size() > 1 ? index + 1 : 0, section.title)};
        for (const Dossier::Block& block : section.blocks) {
            if (proceed && !proceed(index / static_cast<double>(sections.size()))) return reportCancelled();
            // An opening paragraph belongs to what follows, and a table without a title to what is above it.
            using enum Dossier::Block::Kind;
            const bool followsOpening =
                &block - section.blocks.constData() == 1 && section.blocks.first().kind == Paragraph;
            strips.last().keepsNext |=
                followsOpening || (block.title.isEmpty() && (block.kind == Table || block.kind == Pairs));
            strips += stripsOf(block, printedWidth);
        }
        // Nobody signs a page that does not say what for.
        for (Strip& strip : strips) strip.keepsNext |= section.topic == ReportTopic::SignOff;
        if (section.startsPage && index > 0) flow.endPage();
        flow.enter(section.title);
        const qsizetype page = flow.pour(strips).first().page;
        if (contentsRows == 0) continue;
        constexpr double half = (printedWidth - 28) / 2;
        Drawing line;
        place(line, contentsLine(index + 1, section.title, page, half),
              {index < contentsRows ? 0 : printedWidth - half, 0});
        flow.put(line, contents[index % contentsRows]);
    }
    const Text frozen = dossier.frozenAs.isEmpty() ? Text() : Text::tr("frozen as “%1”").arg(dossier.frozenAs);
    const Text foot = Text::joined(
        {nameOf(dossier.kind).label, Text::plain(dayInWords(dossier.date)), frozen, Text::plain("Rackreckon")},
        "  ·  ");
    printout.pages = flow.finish(dossier.title(), foot.toString());
    return printout;
}

} // namespace rr
