#include "model/decide/design.h"

#include "model/decide/fabricfixes.h"
#include "model/decide/filling.h"
#include "model/decide/newplan.h"
#include "model/evaluate/evaluate.h"
#include "model/plan/costassumptions.h"
#include "model/plan/edits.h"
#include "model/plan/rentaledits.h"
#include "model/plan/rentalprices.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

constexpr int roundsOfMoreStorage = 3;
constexpr int longestDesignName = 100;

/// Runs steps on the scenario as if the site allowed just what the packing asks for.
template <class Steps>
Result<Project> packedAs(const Packing& packing, Project project, ScenarioId id, const Catalog& catalog, Steps steps) {
    const Settings own = project.scenario(id).assumptions;
    Settings& site = project.scenarios[id].assumptions;
    site.insert({{assume::siteRackPower, packing.rackPower.value / kilo},
                 {assume::siteWater, packing.rearDoors ? 1.0 : 0.0},
                 {assume::siteAddsWater, 0.0}});
    if (!project.assumptions.contains(assume::siteAir)) site.insert(assume::siteAir, QString("contained"));
    return edit(project, id, catalog, steps).map([&](Edited edited) {
        edited.project.scenarios[id].assumptions = own;
        return std::move(edited.project);
    });
}

Result<Project> withOwnedNodes(Project project, ScenarioId id, const Design& design, const Catalog& catalog) {
    PartCounts bought;
    int accelerators = 0;
    for (const Allotment& each : design.allotments) {
        if (each.isRented()) continue;
        bought[each.part] += each.count;
        accelerators += each.count * catalog.find(each.part)->accelerators();
    }
    if (bought.isEmpty()) return project;
    Scenario& scenario = project.scenarios[id];
    scenario.policy(Network::Compute) = {true, static_cast<double>(design.fabric.oversubscription), 1,
                                         design.fabric.protocol};
    if (const std::optional<double> staff = usualStaffCost(accelerators);
        staff && !project.assumptions.contains(assume::staffCost)) {
        const double engineers = *staff / std::get<double>(assumptionWithKey(assume::staffCost)->parameter.fallback);
        scenario.assumptions.insert(assume::staffCost,
                                    engineers * valueOf(Assumptions(project, id).figure(assume::staffCost)));
    }

    const auto layOut = [&](PlanEditor& editor) -> Result<void> {
        for (auto entry = bought.cbegin(); entry != bought.cend(); ++entry) {
            if (auto added = addMany(editor, entry.key(), *entry); !added) return added;
        }
        return equipNodes(editor, accelerators, design.fabric.exists());
    };
    return packedAs(design.packing, project, id, catalog, layOut).map([&](Project racked) {
        Scenario& made = racked.scenarios[id];
        for (const Allotment& each : design.allotments) {
            if (each.isRented() || design.allotments.size() == 1) continue;
            made.assignments[each.workload] = {std::ranges::find(std::as_const(made.pools), each.part, &Pool::part)->id,
                                               1.0 * each.count / bought[each.part]};
        }
        return racked;
    });
}

Result<Project> withRentedNodes(const Project& project, ScenarioId id, const Allotment& rented,
                                const Catalog& catalog) {
    return cloudPriceWithId(rented.cloudPrice)
        .and_then([&](const CloudPrice& price) {
            Rental rental = rentalAt(price, rented.count);
            // A demand profile would bill by its own hours, which say nothing of the workload that is being sized.
            rental.autoscaled = price.pricing == Pricing::OnDemand && !project.demand.hasProfile();
            return putRental(project, id, rental, catalog);
        })
        .map([&](Project edited) {
            Scenario& scenario = edited.scenarios[id];
            scenario.assignments[rented.workload].pool = {scenario.rentals.lastKey().value};
            return edited;
        });
}

/// Billing by use would pay for fewer hours than a run takes that lasts nearly the whole horizon. Says whether any
/// rental had to be changed.
bool holdRentalsForLongRuns(Project& project, const Results& results) {
    const Assumptions assumptions = results.assumptions();
    const double billedHours =
        valueOf(assumptions.figure(assume::horizon) * assumptions.figure(assume::utilization)) * hoursPerMonth;
    bool changed = false;
    for (const JobResult& job : results.jobs) {
        if (!job.isRented || !(valueOf(job.answer.duration) / 3600 > billedHours)) continue;
        changed = std::exchange(project.scenarios[results.scenarioId].rentals[{job.pool.id.value}].autoscaled, false) ||
                  changed;
    }
    return changed;
}

/// The first way to add storage that a finding asks for.
std::optional<AddStorage> storageLacking(const Results& results) {
    for (const Finding& finding : results.findings) {
        const auto* more = finding.fixes.isEmpty() ? nullptr : std::get_if<AddStorage>(&finding.fixes.first());
        if (more && more->part) return *more;
    }
    return std::nullopt;
}

} // namespace

Text FabricChoice::describe() const {
    if (!exists()) return Text::tr("none", "fabric");
    return Text::tr("%1 %2")
        .arg(Text::plain(protocol == Protocol::InfiniBand ? "InfiniBand" : "RoCE"))
        .arg(Amount{static_cast<double>(oversubscription), Measure::Ratio});
}

Catalog withOwnParts(Catalog catalog, const Project& project) {
    for (const Part& part : project.parts) catalog.put(part);
    return catalog;
}

Text describeHardware(const Design& design, const Catalog& catalog) {
    std::vector<Text> each;
    for (const Allotment& allotment : design.allotments) {
        const Part& part = *catalog.find(allotment.part);
        each.push_back(allotment.isRented() ? Text::tr("%1 × %2 rented from %3")
                                                  .arg(allotment.count)
                                                  .arg(part.name)
                                                  .arg(cloudPriceWithId(allotment.cloudPrice)->provider)
                                            : Text::tr("%1 × %2").arg(allotment.count).arg(part.name));
    }
    return Text::joined(each, " + ");
}

Result<Results> evaluateDesign(const Project& project, const Design& design, const Catalog& catalog) {
    const QString name = describeHardware(design, catalog).toString().left(longestDesignName);
    Result<Project> built = addScenario(project, freeScenarioName(project, name));
    if (!built) return fail(built.error());
    const ScenarioId id = built->scenarios.lastKey();
    built = withOwnedNodes(*built, id, design, catalog);
    for (const Allotment& each : design.allotments) {
        if (built && each.isRented()) built = withRentedNodes(*built, id, each, catalog);
    }
    for (int round = 0; built; ++round) {
        Results results = evaluate(*built, id);
        if (holdRentalsForLongRuns(*built, results)) results = evaluate(*built, id);
        const std::optional<AddStorage> more = storageLacking(results);
        if (!more || round == roundsOfMoreStorage) return results;
        built =
            packedAs(design.packing, *built, id, catalog, [&](PlanEditor& editor) { return carryOut(editor, *more); });
    }
    return fail(built.error());
}

Result<Project> withDesign(const Project& project, const Design& design, const Catalog& catalog) {
    return evaluateDesign(project, design, withOwnParts(catalog, project)).map([&](const Results& results) {
        Project made = results.project;
        for (const Finding& finding : results.findings) {
            if (!design.fabric.exists() && finding.code == u"fabric.stranded") {
                made.scenarios[results.scenarioId].waivers.insert(
                    {finding.code, finding.subject},
                    Text::tr("Sized without a compute fabric: no job spans two nodes.").toString());
            }
        }
        const Scenario& first = project.scenarios.first();
        if (project.scenarios.size() == 1 && first == Scenario{.id = first.id, .name = first.name})
            made.scenarios.remove(first.id);
        return made;
    });
}

} // namespace rr
