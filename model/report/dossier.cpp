#include "model/report/dossier.h"

#include "model/core/derivation.h"
#include "model/report/tablesheet.h"

namespace rr {

namespace {

void hideEmptyColumns(Table& table) {
    for (int index = 0; index < table.columns.size(); ++index) {
        const auto saysSomething = [&](const QList<Cell>& row) {
            const auto* name = std::get_if<Name>(&row[index].amount.value);
            return name ? !name->id.isEmpty() || !name->label.isEmpty()
                        : row[index].amount.isKnown() || row[index].marks.incomplete();
        };
        if (std::ranges::none_of(std::as_const(table.rows), saysSomething)) table.columns[index].label = {};
    }
}

} // namespace

template <> const QList<Name>& namesOf<ReportKind>() {
    static const QList<Name> names{{"decision", Text::tr("Decision report")},
                                   {"plan", Text::tr("Plan report")},
                                   {"racks", Text::tr("Rack sheets")},
                                   {"request", Text::tr("Request for quotation")}};
    return names;
}

template <> const QList<Name>& namesOf<ReportTopic>() {
    static const QList<Name> names{{"summary", Text::tr("Summary")},
                                   {"comparison", Text::tr("Comparison")},
                                   {"cost", Text::tr("Cost")},
                                   {"sensitivity", Text::tr("Sensitivity")},
                                   {"offers", Text::tr("Offers and their gaps")},
                                   {"workloads", Text::tr("Workloads")},
                                   {"growth", Text::tr("Growth")},
                                   {"network", Text::tr("Network and storage")},
                                   {"power", Text::tr("Power and cooling")},
                                   {"racks", Text::tr("Rack elevations")},
                                   {"bill", Text::tr("Bill of materials")},
                                   {"findings", Text::tr("Findings and waivers")},
                                   {"assumptions", Text::tr("Assumptions and sources")},
                                   {"figures", Text::tr("All figures")},
                                   {"needs", Text::tr("What is needed")},
                                   {"sign-off", Text::tr("Sign-off")}};
    return names;
}

Dossier::Section& Dossier::Section::operator<<(const Block& block) {
    const bool isWords = block.kind <= Block::Kind::Callout;
    if (isWords ? !block.text.isEmpty() : !block.rows.isEmpty() || !block.drawing.shapes.isEmpty())
        blocks.append(block);
    return *this;
}

Dossier::Section sectionOn(ReportTopic topic) {
    return {topic, nameOf(topic).label.toString()};
}

Dossier::Block leadBlock(const Text& words) {
    return {.kind = Dossier::Block::Kind::Lead, .text = words.toString()};
}

Dossier::Block paragraphBlock(const Text& words) {
    return {.kind = Dossier::Block::Kind::Paragraph, .text = words.toString()};
}

Dossier::Block pictureBlock(const Text& title, Drawing drawing, const Text& note) {
    return {.kind = Dossier::Block::Kind::Picture,
            .title = title.toString(),
            .text = note.toString(),
            .drawing = std::move(drawing)};
}

Dossier::Block pairsBlock(const Text& title, const QList<Figure>& figures) {
    Dossier::Block block{Dossier::Block::Kind::Pairs, title.toString()};
    for (const Figure& figure : figures) {
        if (!figure->label.isEmpty()) block.rows.append({{{figure->label.toString()}, {formatFigure(figure)}}});
    }
    return block;
}

Dossier::Block numberedBlock(const Text& title, const std::vector<Text>& items) {
    Dossier::Block block{Dossier::Block::Kind::List, title.toString()};
    for (const Text& item : items)
        block.rows.append({{{QString::number(block.rows.size() + 1), {}, Answer::Status::Good}, {item.toString()}}});
    return block;
}

Dossier::Block tableBlock(Table table, const Text& note, int most) {
    Dossier::Block block{Dossier::Block::Kind::Table, table.title.toString()};
    const auto omitted = static_cast<int>(table.rows.size()) - most;
    if (omitted > 0) table.rows.resize(most);
    hideEmptyColumns(table);
    const WordedTable worded = wordTable(table);
    if (worded.numeric.isEmpty()) return block;
    const Text rest =
        omitted > 0 ? Text::tr("Not printed: %Ln more row(s). The CSV and the workbook hold all.", nullptr, omitted)
                    : Text();
    block.text = Text::joined({rest, note}, " ").toString();
    block.numeric = worded.numeric;
    for (const QStringList& words : worded.rows) {
        Dossier::Row& row = block.rows.emplace_back();
        for (const QString& text : words) row.entries.append({text});
    }
    block.rows.first().style = Dossier::Row::Style::Heading;
    if (!table.totals.isEmpty()) block.rows.last().style = Dossier::Row::Style::Total;
    return block;
}

Dossier::Block bandedBlock(Table table, const QString& columnKey, const Text& note) {
    const int index = columnOf(table, columnKey);
    if (index < 0) return tableBlock(table, note);
    table.columns[index].label = {};
    QStringList bands;
    QHash<QString, QList<QList<Cell>>> gathered;
    for (const QList<Cell>& row : std::exchange(table.rows, {})) {
        const QString band = formatAmount(row[index].amount);
        if (!gathered.contains(band)) bands.append(band);
        gathered[band].append(row);
    }
    for (const QString& band : std::as_const(bands)) table.rows += gathered[band];
    Dossier::Block block = tableBlock(table, note);
    qsizetype at = 1;
    for (const QString& band : std::as_const(bands)) {
        if (at >= block.rows.size() || block.rows[at].style == Dossier::Row::Style::Total) break;
        block.rows.insert(at, {{{band}}, Dossier::Row::Style::Band});
        at += 1 + gathered[band].size();
    }
    return block;
}

Dossier::Block findingsBlock(const Text& title, const QList<Finding>& findings, int mostOfACode) {
    struct Run {
        int count = 0;
        qsizetype lastRow = 0;
        QString detail{};
    };
    Dossier::Block block{Dossier::Block::Kind::List, title.toString()};
    std::map<std::pair<QString, std::optional<QString>>, Run> runs;
    for (const Finding& finding : findings) {
        Run& run = runs[{finding.code, finding.waiver}];
        if (++run.count > mostOfACode) continue;
        const Answer::Status status = finding.waiver || finding.severity == Severity::Note ? Answer::Status::Plain
                                      : finding.severity == Severity::Error                ? Answer::Status::Error
                                                                                           : Answer::Status::Warning;
        const Text severity = nameOf(finding.severity).label;
        if (finding.waiver) run.detail = Text::tr("%1, waived: %2").arg(severity).arg(*finding.waiver).toString();
        run.lastRow = block.rows.size();
        block.rows.append({{{(finding.waiver ? Text::tr("Waived") : severity).toString(), {}, status, true},
                            {finding.message.toString(), run.detail}}});
    }
    for (const auto& [key, run] : runs) {
        if (run.count <= mostOfACode) continue;
        const Text more = Text::tr("And %Ln more of this kind.", nullptr, run.count - mostOfACode);
        block.rows[run.lastRow].entries[1].detail = Text::joined({Text::plain(run.detail), more}, "\n").toString();
    }
    return block;
}

} // namespace rr
