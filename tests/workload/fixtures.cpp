#include "tests/workload/fixtures.h"

#include "model/workload/ranking.h"

namespace rr::test {

Cluster clusterOf(const QString& system, int nodes) {
    const Part& part = *Catalog::builtIn().find({system});
    return clusterOfSystem(part, part.accelerators() > 0 ? *Catalog::builtIn().find(part.accelerator()) : part, nodes);
}

Cluster nodeOf(const QString& accelerator, int count) {
    return {*Catalog::builtIn().find({accelerator}), 1, count, count, {50 * giga}};
}

Workload training(const QString& model, const Settings& settings) {
    return {{7}, "Job", WorkloadKind::Training, must(loadModel(model)), settings};
}

Workload serving(const QString& model, const Settings& settings) {
    return {{7}, "Job", WorkloadKind::Serving, must(loadModel(model)), settings};
}

Workload general(const Settings& settings) {
    return {{7}, "Job", WorkloadKind::General, {}, settings};
}

Cell cellAt(const Table& table, qsizetype row, const QString& column) {
    return table.rows.at(row).at(std::ranges::find(table.columns, column, &Column::key) - table.columns.begin());
}

JobAnswer answerFor(const Workload& workload, const Cluster& cluster, const Settings& pinned) {
    return answerAlone(workload, pinned, cluster);
}

QList<Figure> allFiguresOf(const JobAnswer& answer) {
    return QList{answer.fits, answer.required, answer.available, answer.stepTime, answer.bottleneck} +
           answer.memoryParts + answer.timeParts + answer.figures + answer.inTableUnits;
}

double numberAt(const QList<Figure>& figures, const QString& key) {
    const auto found = std::ranges::find_if(figures, [&](const Figure& figure) { return figure->key == key; });
    return found == figures.end() ? std::nan("") : valueOf(*found);
}

double numberAt(const JobAnswer& answer, const QString& key) {
    return numberAt(allFiguresOf(answer), key);
}

QString findingIn(const JobAnswer& answer, const QString& code) {
    const auto found = std::ranges::find(answer.findings, code, &Finding::code);
    return found == answer.findings.end() ? QString() : found->message.toString();
}

QString bottleneckOf(const JobAnswer& answer) {
    return formatForMachines(answer.bottleneck->amount);
}

} // namespace rr::test
