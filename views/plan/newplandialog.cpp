#include "views/plan/newplandialog.h"

#include "model/decide/newplan.h"
#include "model/decide/sizinglimits.h"
#include "model/plan/edits.h"
#include "model/plan/siteassumptions.h"
#include "model/plan/sizingassumptions.h"
#include "model/workload/models.h"
#include "views/widgets/form.h"
#include "views/widgets/modelpicker.h"
#include "views/widgets/tabs.h"

#include <QDialog>

namespace rr {

namespace {

QList<Name> choicesOf(const Catalog& catalog, const QList<PartKind>& kinds) {
    QList<Name> choices;
    for (const PartKind kind : kinds) {
        for (const Part& part : catalog.ofKind(kind)) choices.append({part.id.value, Text::plain(part.name)});
    }
    return choices;
}

Form* formUnder(const Text& note) {
    auto* form = new Form({}, 130);
    form->addRow({}, makeNote(note.toString()));
    return form;
}

ModelPicker* pickerOf(Model& model) {
    auto* picker = new ModelPicker([&model](const Model& chosen) -> Result<void> {
        model = chosen;
        return {};
    });
    picker->display(model);
    return picker;
}

Form* systemForm(const Catalog& catalog, Settings& answers, Model& model) {
    using Type = Parameter::Type;
    const auto system = [&] { return catalog.find({wordsOf(answers["system"])}); };
    Form* form = formUnder(Text::tr(
        "Racks, feeds, switches and storage are laid out for you, on a site that can take them. All of it can be changed afterwards."));
    form->add({.key = "system",
               .label = Text::tr("System"),
               .help = Text::tr("The server or rack-scale system to buy."),
               .type = Type::Choice,
               .choices = choicesOf(catalog, {PartKind::Server, PartKind::RackSystem, PartKind::CpuNode})},
              answers, [=, &catalog] { return summaryOf(*system(), catalog).toString(); });
    form->add(
        {.key = "count",
         .label = Text::tr("How many"),
         .help = Text::tr("The number of such systems, not of their GPUs."),
         .type = Type::Integer,
         .allowed = {1, mostNodesInNewPlan},
         .whenUnset = Text::tr("needed")},
        answers, [=] {
            return (system()->kind == PartKind::RackSystem ? Text::tr("Whole racks") : Text::tr("Servers")).toString();
        });
    form->add({.key = "rack_kw",
               .label = Text::tr("Power a rack"),
               .help = Text::tr("The most that the site delivers to one rack."),
               .suffix = Text::tr("kW"),
               .allowed = {0.1, 1000},
               .whenUnset = Text::tr("what the system usually needs")},
              answers);
    form->addRow(Text::tr("Model to train").toString(), pickerOf(model));
    form->add({.key = "switch",
               .label = Text::tr("Compute switch"),
               .help = Text::tr("The switch model that joins the nodes’ accelerators."),
               .type = Type::Choice,
               .choices = choicesOf(catalog, {PartKind::Switch}),
               .whenUnset = Text::tr("The one that suits the system")},
              answers);
    form->add({.key = "oversubscription",
               .label = Text::tr("Oversubscription"),
               .help = Text::tr("A leaf’s ports to nodes over its ports to spines. 1 is non-blocking."),
               .suffix = Text::tr(": 1"),
               .allowed = allowedOversubscription,
               .fallback = 1.0},
              answers);

    return form;
}

Result<Project> planOfSystem(const Catalog& catalog, const Settings& answers, const Model& model) {
    PlanRequest request{.system = {wordsOf(answers["system"])},
                        .count = static_cast<int>(numberOf(answers["count"]).value_or(0)),
                        .switchPart = {wordsOf(answers["switch"])},
                        .oversubscription = numberOf(answers["oversubscription"]).value_or(1),
                        .model = model};
    if (const std::optional<double> kilowatts = numberOf(answers["rack_kw"]))
        request.rackPower = Watts{*kilowatts * kilo};
    return newPlan(request, catalog);
}

/// A project with the workload and limits and no hardware, which the Size page takes up.
Result<Project> projectToSize(Workload workload, const Settings& limits) {
    workload.name = usualNameOf(workload);
    return setAssumptions(emptyProject(workload.name), limits).and_then([&](const Project& project) {
        return putWorkload(project, workload);
    });
}

Form* needForm(Workload& workload, Settings& limits) {
    const bool serves = workload.kind == WorkloadKind::Serving;
    const auto contradictionAt = [&](const char* key) {
        return [&, key] {
            const Result<Project> project = projectToSize(workload, limits);
            for (const Finding& finding :
                 project ? checkSizingLimits(*project, project->workloads.firstKey()) : QList<Finding>()) {
                if (finding.subject == key && finding.code == u"size.limit.contradictory")
                    return finding.message.toString();
            }
            return QString();
        };
    };
    Form* form = formUnder(Text::tr(
        "The catalog and the cloud price list are searched for the cheapest cluster that will do. Leave a limit empty if there is none."));
    form->addRow(Text::tr("Model").toString(), pickerOf(workload.model));
    for (const char* key :
         serves ? std::array{"request_rate", "tpot_target_ms"} : std::array{"dataset_billion_tokens", "deadline_days"})
        form->add(*findParameter(workloadParameters(workload.kind), key), workload.settings, contradictionAt(key))
            ->setObjectName(key);
    for (const char* key :
         {assume::sitePower, assume::siteRackPower, assume::siteRacks, assume::siteWater, assume::budget})
        form->add(assumptionWithKey(key)->parameter, limits, contradictionAt(key))->setObjectName(key);
    return form;
}

} // namespace

std::optional<Project> askForNewPlan(const Catalog& catalog, QWidget* parent) {
    Settings answers{{"system", QString("dgx-h100")}, {"count", 32.0}};
    Model model = loadModel(usualModel).value();
    std::array workloads{Workload{.model = model}, Workload{.kind = WorkloadKind::Serving, .model = model}};
    Settings limits;

    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("New plan").toString());
    dialog.setMinimumSize(540, 470); // With room for a refusal under a field.
    const QList<Form*> forms{systemForm(catalog, answers, model), needForm(workloads[0], limits),
                             needForm(workloads[1], limits)};
    auto* tabs = new Tabs;
    tabs->addTab(Text::tr("I know the system").toString(), forms[0]);
    tabs->addTab(Text::tr("Size it for training").toString(), forms[1]);
    tabs->addTab(Text::tr("Size it for serving").toString(), forms[2]);
    column(&dialog, 14, 16)->addWidget(tabs, 1);
    const auto shown = [&] { return forms.indexOf(static_cast<Form*>(tabs->current())); };
    QObject::connect(tabs, &Tabs::tabChanged, &dialog, [&] { forms[shown()]->refresh(); });
    std::optional<Project> plan;
    finishDialog(dialog, Text::tr("Make the plan").toString(), [&] {
        return forms[shown()]->flush().and_then([&] {
            return (shown() == 0 ? planOfSystem(catalog, answers, model)
                                 : projectToSize(workloads.at(shown() - 1), limits))
                .map([&](const Project& project) { plan = project; });
        });
    });
    forms[0]->findChild<ParameterField*>()->editor()->setFocus();
    dialog.exec();
    return plan;
}

} // namespace rr
