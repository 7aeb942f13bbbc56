#include "model/decide/renting.h"
#include "model/plan/demandprofile.h"
#include "model/plan/edits.h"
#include "model/plan/rentalassumptions.h"
#include "model/plan/siteassumptions.h"
#include "views/cost/rentdialogs.h"
#include "views/cost/renttab.h"
#include "views/widgets/basics.h"
#include "views/widgets/form.h"

#include <QCheckBox>
#include <QDialog>

namespace rr {

namespace {

/// A week that is as busy as was planned, so that accepting it moves no cost: full by day, and the rest at other times.
Settings weekAsPlanned(double capacity, double utilization) {
    const QList<double> days = weekOf({{weekly::day, 1.0}, {weekly::night, 0.0}}).value();
    const auto dayHours = static_cast<double>(days.count(1.0));
    const double busyHours = capacity * utilization * hoursInWeek;
    const double day = std::min(capacity, busyHours / dayHours);
    const double night = std::max(0.0, (busyHours - day * dayHours) / (hoursInWeek - dayHours));
    const auto toHundredths = [](double value) { return std::round(value * 100) / 100; };
    return {{weekly::day, toHundredths(day)}, {weekly::night, toHundredths(night)}};
}

} // namespace

void editWeek(Document& document, QWidget* parent) {
    const Project& project = document.project();
    const int capacity = allAccelerators(project.parts, document.scenario());
    const double utilization = Assumptions(project, document.scenarioId()).number(assume::utilization).value_or(1);
    Settings settings = project.demand.hasProfile() || capacity == 0 ? settingsOfWeek(project.demand.hours)
                                                                     : weekAsPlanned(capacity, utilization);
    const bool replaces =
        project.demand.hasProfile() && weekOf(settings).value_or(QList<double>()) != project.demand.hours;
    settings[assume::demandGrowth] = project.assumptions.value(assume::demandGrowth);

    QDialog dialog(parent);
    dialog.setWindowTitle(RentTab::tr("Demand over the week"));
    dialog.setMinimumWidth(420);
    auto* form = new Form(project.currency, 160);
    for (const Parameter& parameter : weekParameters()) form->add(parameter, settings);
    form->add(assumptionWithKey(assume::demandGrowth)->parameter, settings);
    auto* plan = new QCheckBox(RentTab::tr("Set each scenario’s utilization from it"));
    plan->setChecked(true);
    plan->setToolTip(
        plainTip(RentTab::tr("The costs then rest on this week. Otherwise it only informs the advice on this tab.")));
    QVBoxLayout* layout = column(&dialog, 12, 16);
    layout->addWidget(makeNote(
        replaces
            ? RentTab::tr("This replaces the hours that were drawn or measured.")
            : RentTab::tr("How many accelerators are busy when. Single hours can be drawn on the chart afterwards.")));
    layout->addWidget(form);
    layout->addWidget(plan);
    finishDialog(dialog, RentTab::tr("Done"), [&] {
        return form->flush().and_then([&] {
            return document.apply(RentTab::tr("Set the demand"),
                                  weekOf(settings)
                                      .and_then([&](const QList<double>& hours) {
                                          return setDemand(project, {hours, project.demand.measured});
                                      })
                                      .and_then([&](const Project& set) {
                                          return setAssumption(set, {}, assume::demandGrowth,
                                                               settings[assume::demandGrowth]);
                                      })
                                      .and_then([&](const Project& grown) {
                                          return plan->isChecked() ? planWithProfile(grown) : grown;
                                      }));
        });
    });
    dialog.exec();
}

} // namespace rr
