#include "model/decide/examples.h"

#include "model/core/files.h"
#include "model/decide/growing.h"
#include "model/decide/newplan.h"
#include "model/decide/offer.h"
#include "model/decide/sizing.h"
#include "model/import/reader.h"
#include "model/plan/editor.h"
#include "model/plan/edits.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/siteassumptions.h"
#include "model/plan/sizingassumptions.h"
#include "model/workload/models.h"

#include <QJsonArray>

namespace rr {

namespace {

Result<QByteArray> exampleFile(const QString& name) {
    return readFile(":/examples/" + name, largestQuoteFile);
}

Settings exampleSettings(const QJsonObject& owner) {
    const QJsonObject values = owner["assumptions"].toObject();
    Settings settings;
    for (auto entry = values.begin(); entry != values.end(); ++entry) settings.insert(entry.key(), entry->toDouble());
    return settings;
}

Result<Project> withExampleWorkload(const Project& project, WorkloadKind kind, const QString& modelId) {
    return loadModel(modelId).and_then([&](const Model& model) {
        Workload workload{.id = project.workloads.isEmpty() ? WorkloadId() : project.workloads.firstKey(),
                          .kind = kind,
                          .model = model};
        workload.name = usualNameOf(workload);
        return putWorkload(project, workload);
    });
}

/// Reads the quote as a buyer's own would be read.
Result<Project> withExampleOffer(const Project& project, const QJsonObject& offer) {
    const Catalog& catalog = Catalog::builtIn();
    const QString file = offer["file"].toString();
    const Result<AddedOffer> added = exampleFile(file)
                                         .and_then([&](const QByteArray& source) { return readQuote(source, file); })
                                         .and_then([&](const QuoteReading& reading) {
                                             return addOffer(project, reading.quote, catalog, offer["name"].toString());
                                         });
    if (!added) return fail(added.error());
    Project edited = added->project;
    Scenario& scenario = edited.scenarios[added->scenario];
    scenario.assumptions = exampleSettings(offer);
    const QJsonObject waived = offer["waived"].toObject();
    for (auto gap = waived.begin(); gap != waived.end(); ++gap)
        scenario.waivers.insert({findingCodeOf(enumWithId<GapKind>(gap.key()).value()), {}}, gap->toString());
    return edited;
}

Result<Project> meetingExample(const QString& title) {
    const QString name = "meeting.json";
    const auto meeting =
        exampleFile(name).and_then([&](const QByteArray& json) { return parseJsonObject(json, name); });
    if (!meeting) return fail(meeting.error());
    Result<Project> project =
        setAssumptions(emptyProject(title), exampleSettings(*meeting)).and_then([&](const Project& start) {
            return withExampleWorkload(start, WorkloadKind::Training, meeting->value("model").toString());
        });
    for (const auto& offer : meeting->value("offers").toArray())
        project = project.and_then([&](const Project& sofar) { return withExampleOffer(sofar, offer.toObject()); });
    return project.map([](const Project& whole) { return withGapsPriced(whole, Catalog::builtIn()); });
}

Result<Project> inOneRow(const Project& project) {
    const Scenario& scenario = project.scenarios.first();
    QMap<RackId, FloorSlot> floor;
    for (const Rack* rack : inFloorOrder(scenario.racks)) floor.insert(rack->id, {0, static_cast<int>(floor.size())});
    PlanEditor editor(project, scenario.id, Catalog::builtIn());
    editor.arrange(floor);
    return std::move(editor).finish().project;
}

Result<Project> plannedExample(PlanRequest request, const QString& modelId) {
    return loadModel(modelId).and_then([&](const Model& model) {
        request.model = model;
        return newPlan(request, Catalog::builtIn());
    });
}

/// The need and the limits, with the design that sizing proposes for them.
Result<Project> sizedExample(const QString& title, Workload workload, const QString& modelId, const Settings& limits) {
    const Catalog& catalog = Catalog::builtIn();
    return loadModel(modelId)
        .and_then([&](const Model& model) {
            workload.model = model;
            workload.name = usualNameOf(workload);
            return putWorkload(emptyProject(title), workload);
        })
        .and_then([&](const Project& project) { return setAssumptions(project, limits); })
        .and_then([&](const Project& project) -> Result<Project> {
            const TrialPtr best = cheapestDesign(project, catalog);
            if (!best) return fail(Text::tr("Nothing runs “%1” within these limits.").arg(workload.name));
            return withDesign(project, best->design, catalog);
        });
}

/// Bought for the first year, with a second phase for the year after.
Result<Project> growingExample(const QString& title) {
    const Workload workload{.kind = WorkloadKind::Serving,
                            .settings = {{"request_rate", 200.0}, {"tpot_target_ms", 50.0}}};
    return sizedExample(title, workload, "qwen3-32b",
                        {{assume::demandGrowth, 1.0},
                         {assume::sizedMonth, 12.0},
                         {assume::goLive, QString("2027-06-01")},
                         {assume::sitePower, 450.0}})
        .and_then([](const Project& project) {
            return addPhase(project, project.scenarios.firstKey(), {.month = 13}, Catalog::builtIn());
        })
        .and_then([](const AddedPhase& added) {
            const Project& project = added.edited.project;
            return renameScenario(project, project.scenarios.firstKey(), Text::tr("Two phases").toString());
        });
}

Result<Project> superPodExample(const QString& title) {
    return plannedExample({.name = title, .system = {"dgx-h100"}, .count = 32, .switchPart = {"qm9700"}}, usualModel);
}

Result<Project> liquidRowExample(const QString& title) {
    return plannedExample({.name = title, .system = {"gb200-nvl72"}, .count = 8}, "llama-3.1-405b").and_then(inOneRow);
}

Result<Project> servingExample(const QString& title) {
    return plannedExample({.name = title, .system = {"dell-r760xa-4xl40s"}, .count = 8, .protocol = Protocol::Ethernet},
                          usualModel)
        .and_then(
            [](const Project& project) { return withExampleWorkload(project, WorkloadKind::Serving, "qwen3-32b"); });
}

Result<Project> deadlineExample(const QString& title) {
    const Settings need{{"dataset_billion_tokens", 2000.0}, {"deadline_days", 60.0}, {"written_for", QString("cuda")}};
    return sizedExample(title, {.settings = need}, usualModel, {{assume::sitePower, 450.0}, {assume::siteWater, 0.0}});
}

struct Example {
    Name name;
    Text description;
    Result<Project> (*make)(const QString& title);
};

const QList<Example>& allExamples() {
    static const QList<Example> all{
        {{"superpod-h100", Text::tr("DGX SuperPOD H100, 256 GPUs")},
         Text::tr("NVIDIA's reference cluster of 32 servers, racked, wired and priced."),
         superPodExample},
        {{"meeting", Text::tr("Four offers for 256 GPUs")},
         Text::tr("Three invented quotes and a cloud rental, compared like for like."),
         meetingExample},
        {{"nvl72-row", Text::tr("Liquid-cooled row of eight GB200 NVL72")},
         Text::tr("Rack-scale systems with their coolant units, training Llama 3.1 405B."),
         liquidRowExample},
        {{"l40s-serving", Text::tr("RoCE serving cluster, 32 L40S")},
         Text::tr("Eight servers on Ethernet that answer requests to Qwen3-32B."),
         servingExample},
        {{"size-training", Text::tr("Train Llama 3.1 70B in 60 days within 450 kW")},
         Text::tr("The cheapest cluster that meets a deadline in a room without water."),
         deadlineExample},
        {{"size-serving", Text::tr("Serve Qwen3-32B while demand doubles in a year")},
         Text::tr("A purchase in two phases, with the dates by which to order."),
         growingExample},
        {{largestExample, Text::tr("DGX B300 campus, 100,000 GPUs")},
         Text::tr("A whole campus of 12,500 servers on three tiers of InfiniBand switches."),
         [](const QString& title) { return campusPlan(title, 12500); }}};
    return all;
}

const Example* exampleWithId(const QString& id) {
    const auto found = std::ranges::find(allExamples(), id, [](const Example& each) { return each.name.id; });
    return found == allExamples().end() ? nullptr : &*found;
}

} // namespace

Result<Project> campusPlan(const QString& title, int nodes) {
    // NVIDIA's reference rack holds four.
    constexpr Watts rackPower{60 * kilo};
    const PlanRequest request{
        .name = title, .system = {"dgx-b300"}, .count = nodes, .switchPart = {"q3400"}, .rackPower = rackPower};
    return plannedExample(request, "llama-3.1-405b").and_then([&](const Project& project) {
        // The model's published data set, in a batch that divides among all the nodes.
        Workload workload = project.workloads.first();
        workload.settings = {{"dataset_billion_tokens", 15600.0}, {"global_batch", 2.0 * nodes}};
        return putWorkload(project, workload);
    });
}

const QList<Name>& examples() {
    static const QList<Name> names = [] {
        QList<Name> listed;
        for (const Example& example : allExamples()) listed.append(example.name);
        return listed;
    }();
    return names;
}

Text exampleDescription(const QString& id) {
    const Example* example = exampleWithId(id);
    return example ? example->description : Text();
}

Result<Project> exampleProject(const QString& id) {
    if (const Example* example = exampleWithId(id)) return example->make(example->name.label.toString());
    std::vector<Text> ids;
    for (const Name& each : examples()) ids.push_back(Text::plain(each.id));
    return fail(Text::tr("“%1” is not one of %2.").arg(id).arg(Text::joined(ids)));
}

} // namespace rr
