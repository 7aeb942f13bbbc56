#include "model/report/report.h"

#include "model/core/derivation.h"
#include "model/report/costtables.h"
#include "model/report/fabrictables.h"
#include "model/report/facilitytables.h"
#include "model/report/shownassumption.h"

namespace rr {

namespace {

Table workloadsTable(const Results& results) {
    Table table{"workloads",
                Text::tr("Workloads"),
                {{"name", Text::tr("Workload")},
                 {"kind"},
                 {"pool"},
                 {"nodes", Text::tr("Nodes")},
                 {"layout", Text::tr("Layout")},
                 {"fits", Text::tr("Fits")},
                 {"throughput", Text::tr("Speed")},
                 {"throughput_low", Text::tr("Low end")},
                 {"throughput_high"},
                 {"basis", Text::tr("Basis")},
                 {"duration", Text::tr("Takes")},
                 {"bottleneck"}}};
    for (const JobResult& job : results.jobs) {
        const JobAnswer& answer = job.answer;
        QList<Cell> row{job.workload.name, nameOf(job.workload.kind),
                        job.pool.name,     Amount{static_cast<double>(job.plan.nodesUsed), Measure::Count},
                        answer.layout,     answer.fits->amount};
        if (answer.fits.truth() != false) {
            const std::optional<Range>& range = answer.throughput->range;
            const auto end = [&](double Range::* which) {
                return range ? Amount{*range.*which, answer.throughput->amount.unit} : Amount();
            };
            row << answer.throughput << end(&Range::low) << end(&Range::high) << answer.figure("speed.basis")
                << answer.duration << answer.bottleneck->amount;
        }
        row.resize(table.columns.size());
        table.rows.append(row);
    }
    return table;
}

Table assumptionsTable(const Results& results) {
    const Assumptions assumptions = results.assumptions();
    Table table{"assumptions",
                Text::tr("Site and assumptions"),
                {{"key"},
                 {"label", Text::tr("Assumption")},
                 {"value"},
                 {"unit"},
                 {"shown", Text::tr("Value"), Precision::Exact},
                 {"source", Text::tr("Source")}}};
    for (const QString& key : assumptions.keys()) {
        const auto [figure, shown] = shownAssumption(results.scenario(), assumptions, key);
        table.rows.append({key, figure->label, figure, figure->amount.unit.symbol(), shown, figure->source.citation});
    }
    return table;
}

void addDerivationRows(Table& table, const Figure& figure, int depth, QSet<const Step*>& expanded) {
    table.rows.append({Amount{static_cast<double>(depth), Measure::Count}, figure->label, figure,
                       figure->amount.unit.symbol(), basisOf(figure), remarksOn(figure)});
    if (expanded.contains(&figure.step())) return;
    expanded.insert(&figure.step());
    for (const Figure& row : rowsUnder(figure)) addDerivationRows(table, row, depth + 1, expanded);
}

} // namespace

const Table* Report::table(const QString& key) const {
    const auto found = std::ranges::find(tables, key, &Table::key);
    return found == tables.end() ? nullptr : &*found;
}

Report reportOf(const Results& results) {
    const QString scenario = results.scenario().name;
    return {results.project.name,
            scenario,
            results.figures,
            results.findings,
            facilityTables(results) + costTables(results) + QList{assumptionsTable(results), workloadsTable(results)} +
                fabricTables(results),
            results.project.scenarios.size() > 1 ? scenario : QString()};
}

Table figuresTable(const QList<Figure>& figures) {
    Table table{"figures",
                Text::tr("Figures"),
                {{"key"}, {"label", Text::tr("Figure")}, {"value", Text::tr("Value")}, {"unit"}}};
    for (const Figure& figure : figures)
        table.rows.append({figure->key, figure->label, figure, figure->amount.unit.symbol()});
    return table;
}

Table findingsTable(const QList<Finding>& findings) {
    Table table{"findings",
                Text::tr("Findings"),
                {{"code"},
                 {"severity", Text::tr("Severity")},
                 {"message", Text::tr("Finding")},
                 {"waiver", Text::tr("Waived because")}}};
    for (const Finding& finding : findings)
        table.rows.append(
            {finding.code, nameOf(finding.severity), finding.message, finding.waiver.value_or(QString())});
    return table;
}

Table derivationTable(const Figure& figure) {
    Table table{"derivation",
                figure->label,
                {{"depth"},
                 {"label", Text::tr("Step")},
                 {"value", Text::tr("Value")},
                 {"unit"},
                 {"basis", Text::tr("From", "what a figure is worked out from")},
                 {"remarks"}}};
    QSet<const Step*> expanded;
    addDerivationRows(table, figure, 0, expanded);
    return table;
}

WordedTable wordTable(const Table& table) {
    WordedTable worded{QList<QStringList>(1 + table.rows.size() + (table.totals.isEmpty() ? 0 : 1))};
    for (int index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        if (column.label.isEmpty()) continue;
        worded.numeric.append(std::ranges::any_of(
            table.rows, [&](const QList<Cell>& row) { return row[index].amount.number().has_value(); }));
        worded.rows.first().append(column.label.toString());
        for (int row = 0; row < table.rows.size(); ++row)
            worded.rows[row + 1].append(wordCell(table.rows[row][index], column));
        if (!table.totals.isEmpty()) worded.rows.last().append(wordCell(table.totals[index], column));
    }
    return worded;
}

QString wordCell(const Cell& cell, const Column& column) {
    // Columns of exact amounts say in words which prices are indicative; a sign on each would only add noise.
    const Marks marks{cell.marks.estimated && column.precision == Precision::Short, cell.marks.blame};
    return formatMarked(cell.amount, marks, column.precision);
}

} // namespace rr
