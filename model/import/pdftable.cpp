#include "model/import/columns.h"
#include "model/import/pdflines.h"

namespace rr::reading {

namespace {

double overlapOf(const Phrase& phrase, double left, double right) {
    return std::min(phrase.right, right) - std::max(phrase.left, left);
}

/// Headings, which may be spread over several lines.
struct HeadingBand {
    qsizetype first = 0;
    qsizetype end = 0;
    QList<Phrase> headings;
};

/// Whether a line holds the upper or lower words of these headings.
bool extendsHeadings(const PageLine& line, const QList<Phrase>& headings) {
    qsizetype known = 0;
    for (const Phrase& phrase : line.phrases) {
        const Heading heading = headingOf(phrase.text);
        const bool isFragment = Folded(phrase.text).saysOnly({Word::BeforeTax, Word::Tax, Word::Months, Word::Unit}) ||
                                phrase.text.compare(u"number", Qt::CaseInsensitive) == 0;
        const auto under = std::ranges::count_if(
            headings, [&](const Phrase& each) { return overlapOf(phrase, each.left, each.right) > 0; });
        if (numeralOf(phrase.text) || under > 1) return false;
        const bool couldBeTitle = line.phrases.size() == 1 &&
                                  (heading.kind == Heading::Kind::Item || heading.kind == Heading::Kind::Aside ||
                                   phrase.words.size() > 3 || (under == 1 && phrase.left < headings.first().right));
        known += isFragment || (heading.kind != Heading::Kind::Unknown && !couldBeTitle) ? 1 : 0;
    }
    return 3 * known >= 2 * line.phrases.size();
}

void mergeHeadings(QList<Phrase>& headings, const PageLine& line, bool above) {
    for (const Phrase& phrase : line.phrases) {
        const auto same = std::ranges::find_if(
            headings, [&](const Phrase& each) { return overlapOf(phrase, each.left, each.right) > 0; });
        if (same == headings.end())
            headings.append(phrase);
        else
            *same = {{},
                     above ? phrase.text + u' ' + same->text : same->text + u' ' + phrase.text,
                     std::min(same->left, phrase.left),
                     std::max(same->right, phrase.right)};
    }
    std::ranges::sort(headings, {}, &Phrase::left);
}

std::optional<HeadingBand> headingsAt(const QList<PageLine>& lines, qsizetype index, qsizetype earliest) {
    const PageLine& line = lines[index];
    const auto isNamed = [](const Phrase& phrase) { return headingOf(phrase.text).kind != Heading::Kind::Unknown; };
    if (line.page < 0 || std::ranges::count_if(line.phrases, isNamed) < 2 || line.row().hasNumber())
        return std::nullopt;
    HeadingBand band{index, index + 1, line.phrases};
    const auto isClose = [&](qsizetype upper) {
        return lines[upper].page == lines[upper + 1].page && lines[upper + 1].y - lines[upper].y < 1.5 * line.height;
    };
    constexpr qsizetype mostFurtherLines = 5;
    while (band.first > std::max(earliest, index - mostFurtherLines) && isClose(band.first - 1) &&
           extendsHeadings(lines[band.first - 1], band.headings))
        mergeHeadings(band.headings, lines[--band.first], true);
    while (band.end < std::min(lines.size(), index + 1 + mostFurtherLines) && isClose(band.end - 1) &&
           extendsHeadings(lines[band.end], band.headings))
        mergeHeadings(band.headings, lines[band.end++], false);
    return headingStrength(PageLine{.phrases = band.headings}.row()) > 0 ? std::optional(band) : std::nullopt;
}

struct PdfColumn {
    QString heading;
    double left = 0;
    double right = 0;
    bool isNumeric = false;
    bool isPrice = false;
    bool isPartNumber = false;
    bool isPosition = false;
};

/// A line of the page, sorted into the table's columns.
struct PlacedLine {
    const PageLine* source = nullptr;
    QMap<qsizetype, Phrase> cells;
    /// It has the numbers of a row.
    bool isAnchor = false;
    /// It could be the wrapped text of a row.
    bool isWrap = false;
};

/// Turns the lines under one set of headings into rows.
class PdfTable {
public:
    PdfTable(const QList<Phrase>& headings, const QList<const PageLine*>& lines) {
        for (const Phrase& phrase : headings) {
            const Heading heading = headingOf(phrase.text);
            const bool isPrice = heading.kind == Heading::Kind::Price;
            m_columns.append({phrase.text, phrase.left, phrase.right,
                              isPrice || heading.role == ColumnRole::Quantity || heading.role == ColumnRole::Discount,
                              isPrice, heading.role == ColumnRole::PartNumber, heading.role == ColumnRole::Position});
        }
        if (std::ranges::all_of(m_columns, &PdfColumn::isNumeric))
            m_columns.prepend({{}, 0, m_columns.first().left * 0.6});
        widenColumns(lines);
        m_description = std::ranges::max_element(
                            m_columns, {},
                            [](const PdfColumn& column) { return column.isNumeric ? 0 : column.right - column.left; }) -
                        m_columns.begin();
        for (const PageLine* line : lines) m_lines.append(place(*line));
    }

    QList<GridRow> rows() {
        GridRow headings;
        for (const PdfColumn& column : m_columns) {
            headings.cells.append(GridCell(column.heading));
            headings.cells.last().middle = static_cast<float>((column.left + column.right) / 2);
        }
        const double pitch = linePitch();
        for (qsizetype first = 0, end = 0; first < m_lines.size(); first = end) {
            for (++end; end < m_lines.size() && followsClosely(m_lines[end - 1], m_lines[end], pitch);) ++end;
            addRun(first, end);
        }
        QList<GridRow> rows{headings};
        for (const QList<const PlacedLine*>& lines : m_rows) rows.append(joined(lines));
        return rows;
    }

private:
    QList<qsizetype> columnsUnder(const Phrase& phrase) const {
        QList<qsizetype> under;
        for (qsizetype index = 0; index < m_columns.size(); ++index) {
            if (overlapOf(phrase, m_columns[index].left, m_columns[index].right) > 0) under.append(index);
        }
        return under;
    }

    /// Headings are often centred over wider cells; the rows with numbers show how wide.
    void widenColumns(const QList<const PageLine*>& lines) {
        QList<PdfColumn> widened = m_columns;
        for (const PageLine* line : lines) {
            if (line->phrases.size() < std::min<qsizetype>(3, m_columns.size()) || !line->row().hasNumber()) continue;
            for (const Phrase& phrase : line->phrases) {
                const QList<qsizetype> under = columnsUnder(phrase);
                if (under.size() != 1 || (m_columns[under[0]].isNumeric && !numeralOf(phrase.text))) continue;
                widened[under[0]].left = std::min(widened[under[0]].left, phrase.left);
                widened[under[0]].right = std::max(widened[under[0]].right, phrase.right);
            }
        }
        m_columns = widened;
    }

    qsizetype columnOf(const Phrase& phrase) const {
        const auto overlap = [&](qsizetype index) {
            return overlapOf(phrase, m_columns[index].left, m_columns[index].right);
        };
        const QList<qsizetype> under = columnsUnder(phrase);
        const bool isNumber = static_cast<bool>(numeralOf(phrase.text));
        if (!isNumber && under.contains(m_description) && phrase.left > m_columns[m_description].left - 3)
            return m_description;
        if (!under.isEmpty()) return isNumber ? std::ranges::max(under, {}, overlap) : under.first();
        qsizetype nearest = 0;
        for (qsizetype index = 1; index < m_columns.size(); ++index)
            nearest = overlap(index) > overlap(nearest) ? index : nearest;
        const bool besideDescription = std::abs(nearest - m_description) == 1 && m_columns[nearest].isNumeric &&
                                       (nearest < m_description) == (phrase.left > m_columns[nearest].right);
        return !isNumber && besideDescription && phrase.text.size() > 3 ? m_description : nearest;
    }

    /// Cells that are set tightly run together: a code into its description, a description or a number into a number.
    QList<Phrase> parted(const Phrase& phrase, bool lineHasNumber) const {
        QList<PdfWord> words = phrase.words;
        QList<Phrase> parts;
        if (words.size() < 2 || columnsUnder(phrase).size() < 2) return {phrase};
        while (words.size() > 1) {
            const Phrase last = Phrase::of({words.last()});
            const Phrase before = Phrase::of({words[words.size() - 2]});
            const QList<qsizetype> under = columnsUnder(last);
            if (!numeralOf(last.text) || under.isEmpty() || !m_columns[under.last()].isNumeric ||
                columnsUnder(before).contains(under.last()))
                break;
            if (!lineHasNumber && parts.isEmpty() && !numeralOf(before.text)) break;
            parts.prepend(Phrase::of({words.takeLast()}));
        }
        const Phrase first = Phrase::of({words.first()});
        if (words.size() > 1 && (numeralOf(first.text) || looksLikePartNumber(first.text)) &&
            columnOf(first) < m_description &&
            std::abs(words[1].box.left() - m_columns[columnOf(first) + 1].left) < 1.5)
            return QList{first, Phrase::of(words.mid(1))} + parts;
        return QList{Phrase::of(words)} + parts;
    }

    PlacedLine place(const PageLine& line) const {
        PlacedLine placed{&line, {}, false, true};
        const bool hasNumber = line.row().hasNumber();
        for (const Phrase& whole : line.phrases) {
            for (const Phrase& phrase : parted(whole, hasNumber)) {
                qsizetype column = columnOf(phrase);
                // A total's label may reach into the column of its amount.
                if (placed.cells.contains(column) && numeralOf(phrase.text) && !numeralOf(placed.cells[column].text) &&
                    m_columns[column].isNumeric && column > 0 && !placed.cells.contains(column - 1))
                    placed.cells.insert(column - 1, placed.cells.take(column));
                while (placed.cells.contains(column) && numeralOf(phrase.text) && m_columns[column].isNumeric &&
                       column + 1 < m_columns.size())
                    ++column;
                placed.cells[column] =
                    placed.cells.contains(column) ? Phrase::of(placed.cells[column].words + phrase.words) : phrase;
            }
        }
        for (auto cell = placed.cells.cbegin(); cell != placed.cells.cend(); ++cell) {
            const PdfColumn& column = m_columns[cell.key()];
            const bool isNumber = static_cast<bool>(numeralOf(cell->text));
            const bool isCode = !cell->text.contains(u' ') && cell->text == cell->text.toUpper();
            if (column.isNumeric && (isNumber ? column.isPrice || placed.cells.size() > 1
                                              : column.isPrice && placed.cells.size() > 1 && cell->words.size() <= 3 &&
                                                    placed.cells.firstKey() <= m_description))
                placed.isAnchor = true;
            if (column.isNumeric || (column.isPosition && !isNumber) ||
                (cell.key() < m_description && placed.cells.size() == 1 && !isCode))
                placed.isWrap = false;
        }
        return placed;
    }

    /// The distance between the lines of one cell.
    double linePitch() const {
        double pitch = std::numeric_limits<double>::max();
        const PageLine* above = nullptr;
        for (const PlacedLine& line : m_lines) {
            if (!line.cells.contains(m_description)) continue;
            if (above && above->page == line.source->page && line.source->y - above->y > 0.75 * line.source->height)
                pitch = std::min(pitch, line.source->y - above->y);
            above = line.source;
        }
        return pitch;
    }

    static bool followsClosely(const PlacedLine& above, const PlacedLine& line, double pitch) {
        return (above.isAnchor || above.isWrap) && (line.isAnchor || line.isWrap) &&
               above.source->page == line.source->page &&
               line.source->y - above.source->y <= std::min(1.12 * pitch, 1.6 * line.source->height) &&
               !isOptionsTitle(line) && !isOptionsTitle(above);
    }

    static bool isOptionsTitle(const PlacedLine& line) {
        const Folded words(line.source->text());
        return !line.isAnchor &&
               words.saysOnly({Word::Optional, Word::Filler, Word::Item, Word::Excluded, Word::Total}) &&
               words.says(Word::Optional);
    }

    /// Text that stands apart is more of the item above, across a page break too, unless it reads as a title.
    bool continuesItem(qsizetype first, qsizetype end) const {
        static const QRegularExpression title(R"(^\p{Lu}[^\d:,.]*$)");
        const PlacedLine& line = m_lines[first];
        if (m_rows.isEmpty() || m_rows.last().isEmpty() || !line.isWrap || isOptionsTitle(line) ||
            m_rows.last().last() != &m_lines[first - 1])
            return false;
        const auto anchor = std::ranges::find_if(m_rows.last(), &PlacedLine::isAnchor);
        if (anchor == m_rows.last().end() ||
            (*anchor)->cells.size() <
                std::min<qsizetype>(3, m_columns.size()) - ((*anchor)->cells.contains(m_description) ? 0 : 1))
            return false;
        const PageLine& above = *m_lines[first - 1].source;
        if (above.page == line.source->page && line.source->y - above.y > 2.3 * above.height) return false;
        return end - first > 1 || !line.source->text().contains(title) || Folded(line.source->text()).wordCount() > 5;
    }

    void addRun(qsizetype first, qsizetype end) {
        QList<qsizetype> anchors;
        bool isCentred = false;
        for (qsizetype index = first; index < end; ++index) {
            if (m_lines[index].isAnchor) anchors.append(index);
            isCentred = isCentred || (index > first && m_lines[index].source->y - m_lines[index - 1].source->y <
                                                           0.7 * m_lines[index].source->height);
        }
        // Text above the first numbers is their row's own only if the cell is centred or the row stands alone.
        const bool crossesPage = first > 0 && m_lines[first - 1].source->page != m_lines[first].source->page;
        const bool ownsLead =
            !anchors.isEmpty() &&
            (isCentred || (anchors.size() == 1 && (!crossesPage || 2 * anchors[0] == first + end - 1)));
        const qsizetype leadEnd = ownsLead ? first : anchors.value(0, end);
        if (leadEnd > first) {
            if (!continuesItem(first, leadEnd)) m_rows.emplace_back();
            for (qsizetype index = first; index < leadEnd; ++index) m_rows.last().append(&m_lines[index]);
        }
        qsizetype index = leadEnd;
        for (qsizetype at = 0; at < anchors.size(); ++at) {
            m_rows.emplace_back();
            // A centred row reaches as far below its numbers as above.
            const double bottom = 2 * m_lines[anchors[at]].source->y - m_lines[index].source->y + 1;
            const qsizetype limit = anchors.value(at + 1, end);
            for (; index < limit && (!isCentred || limit == end || m_lines[index].source->y <= bottom); ++index)
                m_rows.last().append(&m_lines[index]);
        }
    }

    GridRow joined(const QList<const PlacedLine*>& lines) const {
        static const QRegularExpression labelled(R"(^(?:[^:,]{2,32}: |[-•*] ))");
        GridRow row;
        for (qsizetype column = 0; column < m_columns.size(); ++column) {
            QString text;
            const Phrase* above = nullptr;
            for (const PlacedLine* line : lines) {
                const auto cell = line->cells.constFind(column);
                if (cell == line->cells.cend()) continue;
                // A line was wrapped if the next word would not have fitted on it.
                const bool wraps = above && !cell->text.contains(labelled) &&
                                   (above->right + cell->words.first().box.width() > m_columns[column].right - 6 ||
                                    (!cell->text.isEmpty() && cell->text.front().isLower()));
                if (above && (!text.endsWith(u'-') || text.endsWith(" -")) &&
                    !(m_columns[column].isPartNumber && wraps))
                    text += wraps ? u' ' : u'\n';
                text += cell->text;
                above = &*cell;
            }
            row.cells.append(GridCell(text));
            if (above) row.cells.last().middle = static_cast<float>((above->left + above->right) / 2);
        }
        return row;
    }

    QList<PdfColumn> m_columns;
    qsizetype m_description = 0;
    QList<PlacedLine> m_lines;
    QList<QList<const PlacedLine*>> m_rows;
};

bool sameHeadings(const QList<Phrase>& first, const QList<Phrase>& second) {
    return std::ranges::equal(first, second, [](const Phrase& a, const Phrase& b) {
        return a.text == b.text && std::abs(a.left - b.left) < 4;
    });
}

/// A quote's number, date and total side by side are no table of lines.
bool headsLines(const QList<Phrase>& headings) {
    return std::ranges::any_of(headings, [](const Phrase& phrase) {
        const Heading heading = headingOf(phrase.text);
        return heading.kind == Heading::Kind::Item || heading.role == ColumnRole::Description ||
               heading.role == ColumnRole::Quantity;
    });
}

} // namespace

Result<Sheet> sheetOfPdf(const QByteArray& contents, const QString& fileName, Pace& pace) {
    const Result<QList<PdfPage>> pages =
        wordsOfPdf(contents, fileName, mostQuotePages, [&](double share) { return pace.at(share); });
    if (!pages) return fail(pages.error());
    const QList<PageLine> lines = linesOfPages(*pages);
    if (lines.size() < 2) {
        return fail(
            Text::tr(
                "“%1” has no text to read: it is a scan or a picture. Ask the vendor for the spreadsheet or the original PDF, or run text recognition on it first.")
                .arg(fileName));
    }
    GridTally tally(fileName);
    for (int number = 0; const PageLine& line : lines) {
        GridRow row = line.row();
        row.number = ++number;
        if (const Result<void> added = tally.addRow(row); !added) return fail(added.error());
    }

    Sheet sheet;
    QList<Phrase> headings;
    QList<const PageLine*> body;
    bool anyTable = false;
    qint64 cells = 0;
    const auto closeTable = [&] {
        if (!headings.isEmpty()) sheet.rows += PdfTable(std::exchange(headings, {}), std::exchange(body, {})).rows();
    };
    for (qsizetype index = 0, earliest = 0; index < lines.size(); ++index) {
        if (cells += headings.size(); cells > mostQuoteCells || headings.size() > mostQuoteColumns)
            return tooManyCells(fileName);
        if (!pace.goesOn()) return cancellation();
        if (lines[index].page < 0) closeTable();
        const std::optional<HeadingBand> band = headingsAt(lines, index, earliest);
        if (!band || !headsLines(band->headings)) {
            if (headings.isEmpty())
                sheet.rows.append(lines[index].row());
            else
                body.append(&lines[index]);
            continue;
        }
        // The headings' upper lines have been taken for something else by now.
        if (headings.isEmpty())
            sheet.rows.resize(sheet.rows.size() - (index - band->first));
        else
            body.resize(body.size() - (index - band->first));
        if (!sameHeadings(headings, band->headings)) closeTable();
        headings = band->headings;
        anyTable = true;
        earliest = band->end;
        index = band->end - 1;
    }
    closeTable();
    if (!anyTable) {
        QStringList texts;
        for (const PageLine& line : lines) texts.append(line.text());
        Result<Sheet> spaced = sheetOfSpacedLines(texts, fileName, pace);
        if (!spaced) return spaced;
        sheet = std::move(*spaced);
        sheet.separator = {};
    }
    for (int number = 0; GridRow & row : sheet.rows) row.number = ++number;
    return sheet;
}

} // namespace rr::reading
