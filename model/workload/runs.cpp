#include "model/workload/runs.h"

#include "model/core/csvtable.h"
#include "model/core/files.h"
#include "model/workload/answer.h"
#include "model/workload/models.h"
#include "model/workload/stack.h"
#include "model/workload/terms.h"
#include "model/workload/typedshape.h"

#include <QDir>
#include <QFileInfo>

#include <numeric>

namespace rr {

namespace {

constexpr qint64 largestRunTable = qint64{64} * 1024 * 1024;
constexpr int mostRuns = 100'000;
constexpr QLatin1String measuredPrefix("measured_");

const QList<Parameter>& clusterParameters() {
    const auto whole = [](const char* key, const Text& label, const Text& help, double most, const Text& whenUnset) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .type = Parameter::Type::Integer,
                         .measure = Measure::Count,
                         .allowed = {1, most},
                         .whenUnset = whenUnset};
    };
    static const QList<Parameter> parameters{
        {.key = "model",
         .label = Text::tr("Model"),
         .help = Text::tr("A built-in model’s id, or the path of a config.json."),
         .type = Parameter::Type::Words},
        {.key = "accelerator",
         .label = Text::tr("Accelerator"),
         .help = Text::tr("Its catalog id, such as h100-sxm."),
         .type = Parameter::Type::Words},
        whole("accelerators", Text::tr("Accelerators"), Text::tr("How many the job runs on."), 1e7,
              Text::tr("what the layout needs, or one node")),
        whole("per_node", Text::tr("Accelerators in a node"), {}, 1024, Text::tr("8; 4 in larger domains")),
        whole("scale_up_domain", Text::tr("Scale-up domain"),
              Text::tr("Accelerators that reach one another without an adapter."), 1e5, Text::tr("the catalog’s")),
        {.key = "nic_gbps_per_accelerator",
         .label = Text::tr("Adapter rate"),
         .help = Text::tr("Scale-out rate for each accelerator."),
         .measure = Measure::BitsPerSecond,
         .scale = giga,
         .suffix = Text::tr("Gb/s"),
         .allowed = {0.1, 1e5},
         .whenUnset = Text::tr("400; 50 on TPU")},
    };
    return parameters;
}

bool isDescriptive(const QString& column) {
    return column.isEmpty() || QStringList{"id", "name", "source", "notes"}.contains(column);
}

Finding runFinding(const char* code, const Text& message) {
    Finding finding;
    finding.code = code;
    finding.message = message;
    return finding;
}

Result<Settings> parseCells(const QList<Parameter>& parameters, const QMap<QString, QString>& cells) {
    Settings settings;
    for (const Parameter& parameter : parameters) {
        const Result<Setting> value = parameter.parse(cells.value(parameter.key));
        if (!value) return fail(Text::tr("%1: %2").arg(parameter.key).arg(value.error().message));
        if (isSet(*value)) settings.insert(parameter.key, *value);
    }
    return settings;
}

Result<Model> modelOfRun(const QMap<QString, QString>& cells, const QString& folder) {
    const Result<Settings> dimensions = parseCells(shapeParameters(), cells);
    if (!dimensions) return fail(dimensions.error());
    const QString model = cells.value("model");
    if (model.isEmpty() && dimensions->isEmpty()) {
        return fail(Text::tr("model: name a model, or give its layers, hidden, heads and vocab."));
    }
    if (model.isEmpty()) return modelFromShape(cells.value("name", Text::tr("The model").toString()), *dimensions);
    if (!dimensions->isEmpty()) {
        return fail(
            Text::tr("%1: a dimension cannot be given beside model, which has its own.").arg(dimensions->firstKey()));
    }
    const bool isBuiltIn = builtInModels().contains(Name{model.toLower()});
    const QString nearTable = QDir(folder).filePath(model);
    return loadModel(isBuiltIn                      ? model.toLower()
                     : QFileInfo::exists(nearTable) ? nearTable
                                                    : model)
        .map_error(
            [](const Error& error) { return Error{Text::tr("%1: %2").arg(QString("model")).arg(error.message)}; });
}

Result<Cluster> clusterOfRun(const Run& run, const Settings& settings, const Catalog& catalog) {
    const SettingsReader given(clusterParameters(), settings);
    const QString id = given.word("accelerator");
    if (id.isEmpty())
        return fail(Text::tr("accelerator: name one by its id, such as h100-sxm. “catalog accelerator” lists them."));
    const Result<Part> part = catalog.require(catalog.find({id}) ? id : id.toLower(), {PartKind::Accelerator});
    if (!part) return fail(Text::tr("%1: %2").arg(QString("accelerator")).arg(part.error().message));

    const int catalogDomain = static_cast<int>(part->number(Field::ScaleUpDomain).value_or(1));
    const int domain = static_cast<int>(given.number("scale_up_domain").value_or(catalogDomain));
    const int node = static_cast<int>(given.number("per_node").value_or(domain > 8 ? 4 : 8));
    const SettingsReader layout(layoutParameters(run.workload.kind), run.pinned);
    const double ranks =
        layout.number("tp").value_or(1) * layout.number("pp").value_or(1) * layout.number("cp").value_or(1);
    const bool isOneReplica = run.workload.kind == WorkloadKind::Serving && layout.number("tp");
    const int count = static_cast<int>(
        given.number("accelerators").value_or(std::min(1e7, isOneReplica ? ranks : std::max<double>(ranks, node))));
    if (given.number("per_node") && count > node && count % node != 0) {
        return fail(Text::tr("accelerators: %1 do not fill whole nodes of %2 (per_node).").arg(count).arg(node));
    }
    const int perNode = count <= node ? count : std::gcd(count, node);
    const double adapter =
        given.number("nic_gbps_per_accelerator").value_or((stackOf(*part) == "XLA" ? 50 : 400) * giga);
    return Cluster{*part, count / perNode, perNode, std::max(domain, perNode), inBytes(BitsPerSecond{adapter})};
}

bool isNumeric(WorkloadKind kind, const QString& column) {
    const Parameter* parameter = findParameter(runParameters(kind), column);
    return parameter ? parameter->type == Parameter::Type::Number || parameter->type == Parameter::Type::Integer
                     : column.startsWith(measuredPrefix);
}

bool isMeasurement(WorkloadKind kind, const QString& column) {
    return std::ranges::any_of(predictionsOf(kind),
                               [&](const Column& each) { return measuredPrefix + each.key == column; });
}

Result<WorkloadKind> kindOfColumns(const QStringList& columns, const QString& path) {
    const auto has = [&](WorkloadKind kind) {
        return std::ranges::any_of(columns, [&](const QString& column) { return isMeasurement(kind, column); });
    };
    if (has(WorkloadKind::Training) != has(WorkloadKind::Serving)) {
        return has(WorkloadKind::Training) ? WorkloadKind::Training : WorkloadKind::Serving;
    }
    return fail(
        Text::tr(
            "“%1” must have measurements of either training (measured_tokens_per_s_per_accelerator) or serving (measured_output_tokens_per_s, measured_ttft_ms, measured_tpot_ms).")
            .arg(path));
}

DecimalMark decimalMarkIn(const CsvTable& table, WorkloadKind kind) {
    QStringList numbers;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        if (!isNumeric(kind, table.columns[column])) continue;
        for (const CsvRow& row : table.rows) numbers.append(row.cells[column]);
    }
    return decimalMarkOf(numbers);
}

Result<QMap<QString, QString>> cellsOf(const CsvTable& table, const CsvRow& row, WorkloadKind kind, DecimalMark mark) {
    static const QStringList blanks{"", "-", "–", "—", "n/a", "na", "null", "#n/a"};
    QMap<QString, QString> cells;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        const QString& key = table.columns[column];
        const QString& cell = row.cells[column];
        if (blanks.contains(cell, Qt::CaseInsensitive)) continue;
        // A file separated by commas is written with decimal points unless it shows otherwise.
        const bool pointIsPlain = mark == DecimalMark::Unknown && table.separator == u',' && !cell.contains(u',');
        const Result<QString> text =
            isNumeric(kind, key) ? plainNumber(cell, pointIsPlain ? DecimalMark::Point : mark) : cell;
        if (!text) return fail(Text::tr("%1: %2").arg(key).arg(text.error().message));
        cells.insert(key, *text);
    }
    return cells;
}

} // namespace

const QList<Parameter>& runParameters(WorkloadKind kind) {
    const auto of = [](WorkloadKind each) {
        QList<Parameter> all = clusterParameters() + layoutParameters(each);
        for (const ParameterGroup& group : workloadParameterGroups(each)) all += group.parameters;
        return all + shapeParameters();
    };
    static const QList<Parameter> training = of(WorkloadKind::Training), serving = of(WorkloadKind::Serving);
    return kind == WorkloadKind::Training ? training : serving;
}

const QList<Column>& predictionsOf(WorkloadKind kind) {
    static const QList<Column> training{{"tokens_per_s_per_accelerator", Text::tr("Throughput of an accelerator")},
                                        {"peak_memory_gib", Text::tr("Peak memory, GiB")}};
    static const QList<Column> serving{{"output_tokens_per_s", Text::tr("Output of a replica")},
                                       {"ttft_ms", Text::tr("First token, ms")},
                                       {"tpot_ms", Text::tr("Next token, ms")},
                                       {"weights_gib_per_accelerator", Text::tr("Weights, GiB")},
                                       {"kv_tokens", Text::tr("KV tokens")}};
    return kind == WorkloadKind::Training ? training : serving;
}

Result<Run> runFrom(WorkloadKind kind, QMap<QString, QString> cells, const Catalog& catalog, const QString& folder) {
    Run run;
    run.id = cells.value("id");
    const QString software = cells.value("software");
    if (!findParameter(workloadParameters(kind), "software")->parse(software)) {
        cells["software"] = "other";
        run.findings.append(
            runFinding("workload.software-unknown",
                       Text::tr("No run behind the fit used “%1”, so the generic constants and a wider range apply.")
                           .arg(software)));
    }
    const Result<Model> model = modelOfRun(cells, folder);
    if (!model) return fail(model.error());
    const Result<Settings> settings = parseCells(workloadParameters(kind), cells);
    if (!settings) return fail(settings.error());
    const Result<Settings> pinned = parseCells(layoutParameters(kind), cells);
    if (!pinned) return fail(pinned.error());
    run.workload = {{}, run.id, kind, *model, *settings};
    run.pinned = *pinned;
    // Whoever states the tensor ranks of a replica, or tensor and pipeline ranks of a run, has described its mesh.
    const auto assume = [&](const char* key, double value) { run.pinned.insert(key, run.pinned.value(key, value)); };
    if (kind == WorkloadKind::Training && pinned->contains("tp") && pinned->contains("pp")) assume("cp", 1);
    if (kind == WorkloadKind::Serving && pinned->contains("tp")) {
        assume("pp", 1);
        assume("attention_dp", 0);
    }

    const Result<Cluster> cluster = parseCells(clusterParameters(), cells).and_then([&](const Settings& given) {
        return clusterOfRun(run, given, catalog);
    });
    if (!cluster) return fail(cluster.error());
    run.cluster = *cluster;
    for (const Column& prediction : predictionsOf(kind)) {
        const QString key = measuredPrefix + prediction.key;
        const Result<Setting> value =
            Parameter{.key = key, .label = Text::plain(key), .allowed = {1e-6, 1e12}}.parse(cells.value(key));
        if (!value) return fail(value.error());
        if (isSet(*value)) run.measured.insert(prediction.key, std::get<double>(*value));
    }
    return run;
}

Result<RunTable> readRuns(const QString& path, std::optional<WorkloadKind> kind, const Catalog& catalog,
                          const QMap<QString, QString>& common) {
    const Result<CsvTable> csv = readFile(path, largestRunTable).and_then([&](const QByteArray& contents) {
        return readCsvTable(contents, path, [](const QString& column) {
            return column == "id" || findParameter(runParameters(WorkloadKind::Training), column) ||
                   findParameter(runParameters(WorkloadKind::Serving), column);
        });
    });
    if (!csv) return fail(csv.error());
    if (csv->rows.isEmpty()) return fail(Text::tr("“%1” has a heading but no runs.").arg(path));
    if (csv->rows.size() > mostRuns)
        return fail(Text::tr("“%1” has more than %2 runs. Split it into several files.").arg(path).arg(mostRuns));
    const Result<WorkloadKind> known = kind ? *kind : kindOfColumns(csv->columns, path);
    if (!known) return fail(known.error());

    RunTable table{*known, {}, {}};
    for (const QString& column : csv->columns) {
        if (isDescriptive(column) || isMeasurement(*known, column) || findParameter(runParameters(*known), column))
            continue;
        table.findings.append(runFinding("runs.column-unknown",
                                         Text::tr("The column “%1” is not an input, and was left out.").arg(column)));
    }
    const DecimalMark mark = decimalMarkIn(*csv, *known);
    for (const CsvRow& row : csv->rows) {
        Result<Run> run = cellsOf(*csv, row, *known, mark).and_then([&](const QMap<QString, QString>& own) {
            QMap<QString, QString> cells = common;
            cells.insert("id", QString::number(row.number));
            cells.insert(own);
            return runFrom(*known, cells, catalog, QFileInfo(path).path());
        });
        const Result<JobPlan> plan =
            run.and_then([](const Run& each) { return planExactly(each.workload, each.pinned, each.cluster); });
        if (!plan) {
            const QString id = row.cells.value(csv->columns.indexOf("id"));
            const Text where =
                id.isEmpty() ? Text::tr("row %1").arg(row.number) : Text::tr("row %1 (%2)").arg(row.number).arg(id);
            return fail(Text::tr("“%1”, %2: %3").arg(path).arg(where).arg(plan.error().message));
        }
        table.runs.append(std::move(*run));
    }
    return table;
}

Result<JobAnswer> answerRun(const Run& run) {
    return planExactly(run.workload, run.pinned, run.cluster).map([&](const JobPlan& plan) {
        JobAnswer answer = explainJob(run.workload, run.pinned, run.cluster, plan, idealConditions(run.cluster));
        answer.findings += run.findings;
        return answer;
    });
}

Result<Table> predictRuns(const RunTable& runs, QList<Finding>& findings) {
    Table table{"runs", Text::tr("Runs"), {{"id", Text::tr("Run")}, {"fits", Text::tr("Fits")}}, {}, {}};
    table.columns += predictionsOf(runs.kind);
    findings += runs.findings;
    for (const Run& run : runs.runs) {
        const Result<JobAnswer> answer = answerRun(run);
        if (!answer) return fail(answer.error());
        QList<Cell> row{run.id, answer->fits};
        for (const Column& prediction : predictionsOf(runs.kind)) {
            row.append(answer->figure((runs.kind == WorkloadKind::Training ? "train." : "serve.") + prediction.key));
        }
        table.rows.append(row);
        for (Finding finding : answer->findings) {
            if (finding.severity == Severity::Note) continue;
            finding.subject = "run:" + run.id;
            findings.append(finding);
        }
    }
    return table;
}

} // namespace rr
