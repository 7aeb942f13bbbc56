#include "model/report/finance.h"

#include "model/core/derivation.h"
#include "model/report/comparisontables.h"
#include "model/report/offertables.h"
#include "model/report/renttables.h"

namespace rr {

namespace {

/// By the columns' keys, since scenarios need not have the same columns.
void joinScenarioRows(QList<Table>& joined, const Table& table, const QString& scenario) {
    if (std::ranges::count(joined, table.key, &Table::key) == 0)
        joined.append({table.key, table.title, {{"scenario", Text::tr("Scenario")}}});
    Table& whole = *std::ranges::find(joined, table.key, &Table::key);
    QList<qsizetype> places;
    for (const Column& column : table.columns) {
        places.append(std::ranges::find(whole.columns, column.key, &Column::key) - whole.columns.begin());
        if (places.last() == whole.columns.size()) whole.columns.append(column);
        if (Text& label = whole.columns[places.last()].label; label.isEmpty()) label = column.label;
    }
    for (QList<Cell>& row : whole.rows) row.resize(whole.columns.size());
    for (const QList<Cell>& row : table.rows) {
        QList<Cell>& cells = whole.rows.emplace_back(whole.columns.size());
        cells[0] = scenario;
        for (qsizetype column = 0; column < row.size(); ++column) cells[places[column]] = row[column];
    }
}

} // namespace

Table scenarioFiguresTable(const QList<Figure>& figures) {
    QList<Figure> all = figures;
    for (const Figure& figure : figures) {
        if (figure->key != u"cost.residual") continue;
        for (const Figure& factor : rowsUnder(figure)) {
            if (factor->amount.unit.measure == Measure::Share) all.append(factor.keyed("cost.share_left"));
        }
    }
    Table table = figuresTable(all);
    table.key = "scenario_figures";
    table.title = Text::tr("Figures by scenario");
    return table;
}

Report financeReportOf(const Ranking& comparison) {
    const BreakEvens breakEvens = breakEvensOf(comparison);
    Comparer comparer;
    Report report = comparisonReport(comparison, verdictOf(comparison), breakEvens,
                                     breakEvenUtilizations(comparer, comparison, breakEvens.rental));
    QList<Table> joined;
    for (const Contender& entry : comparison.entries) {
        const Results& results = *entry.results;
        QList<Table> tables = QList{scenarioFiguresTable(results.figures)} + reportOf(results).tables;
        const auto addOnce = [&](const Table& table) {
            if (std::ranges::count(tables, table.key, &Table::key) == 0) tables.append(table);
        };
        addOnce(rentalsTable(results));
        if (const HeldOffer& offer = results.scenario().offer) {
            addOnce(gapsTable(results));
            addOnce(matchesTable(offer->quote, offer->matches, results.project.parts));
        }
        for (const Table& table : std::as_const(tables)) joinScenarioRows(joined, table, entry.name());
    }
    report.tables += joined;
    return report;
}

} // namespace rr
