#include "views/compare/needdialogs.h"

#include "model/decide/newplan.h"
#include "model/plan/costassumptions.h"
#include "model/plan/edits.h"
#include "model/plan/siteassumptions.h"
#include "model/workload/models.h"
#include "views/widgets/basics.h"
#include "views/widgets/form.h"
#include "views/widgets/modelpicker.h"

#include <QDialog>

namespace rr {

namespace {

void askWithForm(QDialog& dialog, Form* form, const Text& note, const std::function<Result<void>()>& accept) {
    dialog.setMinimumWidth(460);
    QVBoxLayout* layout = column(&dialog, 12, 16);
    layout->addWidget(form);
    layout->addWidget(makeNote(note.toString()));
    finishDialog(dialog, Text::tr("Done").toString(), [&] { return form->flush().and_then(accept); });
    form->findChild<ParameterField*>()->editor()->setFocus(Qt::TabFocusReason);
    dialog.exec();
}

} // namespace

void askForWorkload(Document& document, QWidget* parent) {
    Workload workload{.model = loadModel(usualModel).value_or(Model())};
    Settings chosen{{"kind", nameOf(workload.kind).id}};
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Add a workload").toString());
    auto* form = new Form;
    form->add({.key = "kind",
               .label = Text::tr("Kind"),
               .help = Text::tr("Training makes a model. Serving answers requests with one."),
               .type = Parameter::Type::Choice,
               .choices = {nameOf(WorkloadKind::Training), nameOf(WorkloadKind::Serving)}},
              chosen);
    auto* picker = new ModelPicker([&](const Model& model) {
        workload.model = model;
        return Result<void>();
    });
    picker->display(workload.model);
    form->addRow(Text::tr("Model").toString(), picker);
    askWithForm(
        dialog, form,
        Text::tr(
            "Offers are then ranked by what this work costs on each. Precision, context length and the rest are on the Workloads page."),
        [&] {
            workload.kind = enumFrom<WorkloadKind>(chosen["kind"]);
            workload.name = usualNameOf(workload);
            return document.apply(dialog.windowTitle(), putWorkload(document.project(), workload));
        });
}

bool isSiteDescribed(const Project& project) {
    QStringList keys = project.assumptions.keys();
    for (const Scenario& scenario : project.scenarios) keys += scenario.assumptions.keys();
    return std::ranges::any_of(keys, [](const QString& key) { return key.startsWith(u"site."); });
}

void askForSite(Document& document, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Describe the site").toString());
    auto* form = new Form(document.project().currency, 150);
    // Accepting the form as it is also describes the site: it has no water, and no other limit.
    Settings limits{{assume::siteWater, 0.0}};
    for (const char* key :
         {assume::sitePower, assume::siteRackPower, assume::siteRackFeeds, assume::siteRacks, assume::siteWater})
        form->add(assumptionWithKey(key)->parameter, limits);
    form->addHeading(Text::tr("Running costs").toString());
    for (const char* key : {assume::horizon, assume::electricityPrice, assume::spacePrice}) {
        if (document.project().assumptions.contains(key)) limits.insert(key, document.project().assumptions[key]);
        form->add(assumptionWithKey(key)->parameter, limits);
    }
    askWithForm(dialog, form, Text::tr("These hold for every offer. The Facility and Cost pages have the rest."),
                [&] { return document.apply(dialog.windowTitle(), setAssumptions(document.project(), limits)); });
}

} // namespace rr
