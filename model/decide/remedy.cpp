#include "model/decide/remedy.h"

#include "model/decide/cooling.h"
#include "model/decide/fabricfixes.h"
#include "model/decide/filling.h"
#include "model/decide/rerack.h"
#include "model/plan/edits.h"

namespace rr {

namespace {

/// Carries out each kind of fix, and words what it did.
struct FixRunner {
    const Results& results;
    const Catalog& catalog;
    /// With what has been done for earlier phases.
    const Project& project;
    std::optional<Scope> scope{};

    template <class Steps> Result<Remedy> onRacks(Steps steps) const {
        Text label;
        return edit(
                   project, results.scenarioId, catalog,
                   [&](PlanEditor& editor) { return steps(editor).map([&](const Text& done) { label = done; }); },
                   scope)
            .map([&](const Edited& edited) { return Remedy{label, edited}; });
    }

    Result<Remedy> operator()(const RelieveRack& fix) const {
        return onRacks([&](PlanEditor& editor) -> Result<Text> {
            RackFiller filler(editor, {}, fix.rack);
            Text label;
            int moved = 0;
            while (const std::optional<Device> device = filler.bestToMove(editor.rack(fix.rack))) {
                const Result<RackId> target = filler.move(*device);
                if (!target) return fail(target.error());
                label = results.scenario().racks.contains(*target)
                            ? Text::tr("Move %1 to %2").arg(device->name).arg(editor.rack(*target).name)
                            : Text::tr("Move %1 to a new rack").arg(device->name);
                ++moved;
            }
            return moved == 1 ? label : Text::tr("Move %n device(s) to other racks", nullptr, moved);
        });
    }

    Result<Remedy> operator()(const Rerack& /*fix*/) const {
        return onRacks([](PlanEditor& editor) {
            return rerack(editor).map([](const Reracked& done) {
                return done.addedRacks == 0 ? Text::tr("Re-rack")
                                            : Text::tr("Re-rack, adding %n rack(s)", nullptr, done.addedRacks);
            });
        });
    }

    Result<Remedy> operator()(const SpreadRows& /*fix*/) const {
        return onRacks([](PlanEditor& editor) {
            return spreadRows(editor).map(
                [](int moved) { return Text::tr("Move %n rack(s) to other rows", nullptr, moved); });
        });
    }

    Result<Remedy> operator()(const AddFeeds& fix) const {
        return onRacks([&](PlanEditor& editor) {
            RackFiller filler(editor);
            return (fix.rack ? filler.feed(fix.rack) : filler.feedEverySupply()).map([](int added) {
                return Text::tr("Add %n PDU(s)", nullptr, added);
            });
        });
    }

    Result<Remedy> operator()(const CompleteNetwork& fix) const {
        return onRacks([&](PlanEditor& editor) { return carryOut(editor, fix); });
    }

    Result<Remedy> operator()(const ReplaceSwitches& fix) const {
        return onRacks([&](PlanEditor& editor) { return carryOut(editor, fix); });
    }

    Result<Remedy> operator()(const AddStorage& fix) const {
        return onRacks([&](PlanEditor& editor) { return carryOut(editor, fix); });
    }

    Result<Remedy> operator()(const AddCoolantUnits& /*fix*/) const {
        return onRacks([](PlanEditor& editor) {
            return addCoolantUnits(editor, Redundancy::OneSpare).map([](int added) {
                return Text::tr("Add %n CDU(s)", nullptr, added);
            });
        });
    }

    Result<Remedy> operator()(const SetAssumption& fix) const {
        const Parameter parameter = assumptionWithKey(fix.key).value().parameter;
        const ScenarioId owner = results.scenario().assumptions.contains(fix.key) ? results.scenarioId : ScenarioId();
        const Text label = Text::tr("Set “%1” to %2")
                               .arg(parameter.label)
                               .arg(parameter.amountOf(fix.value, results.project.currency));
        return setAssumption(project, owner, fix.key, fix.value).map([&](const Project& changed) {
            return Remedy{label, {changed}};
        });
    }

    Result<Remedy> operator()(const UnpinLayout& fix) const {
        Assignment assignment = results.scenario().assignments.value(fix.workload);
        assignment.pinnedLayout.clear();
        return assign(results.project, results.scenarioId, fix.workload, assignment).map([](const Project& changed) {
            return Remedy{Text::tr("Choose the layout automatically"), {changed}};
        });
    }
};

bool doesTheJob(const Results& before, const Results& after, const Finding& finding) {
    QSet<WaiverKey> earlierErrors;
    for (const Finding& each : before.findings) {
        if (each.severity == Severity::Error) earlierErrors.insert({each.code, each.subject});
    }
    return std::ranges::none_of(after.findings, [&](const Finding& each) {
        return each.isSameAs(finding) ||
               (each.severity == Severity::Error && !earlierErrors.contains({each.code, each.subject}));
    });
}

/// A fix for each phase that has the finding, in order of time, until it is gone from all.
std::optional<Remedy> remedyInPhases(const Results& results, const Finding& finding, qsizetype fixIndex,
                                     const Catalog& catalog, StageCache* cache) {
    Remedy all{.edited = {results.project}};
    std::vector<Text> labels;
    for (const auto& [period, phase] : results.phases) {
        const auto own =
            std::ranges::find_if(phase->findings, [&](const Finding& each) { return each.isSameAs(finding); });
        if (own == phase->findings.end() || fixIndex >= own->fixes.size()) continue;
        const Fix& fix = own->fixes[fixIndex];
        // A device that moves must keep its months.
        QList<Scope> scopes{{period}};
        const auto* relief = std::get_if<RelieveRack>(&fix);
        if (relief) scopes = {{results.scenario().racks[relief->rack].period, true}};
        if (std::holds_alternative<Rerack>(fix)) scopes = scopesOfEqualMonths(results.scenario());
        for (const Scope& scope : std::as_const(scopes)) {
            const Result<Remedy> step = std::visit(FixRunner{results, catalog, all.edited.project, scope}, fix);
            if (!step) return std::nullopt;
            if (step->edited.project == all.edited.project) continue;
            if (std::holds_alternative<SetAssumption>(fix)) labels.clear();
            labels.push_back(step->label);
            all = {Text::joined(labels, "; "), step->edited};
        }
        if (doesTheJob(results, evaluate(all.edited.project, results.scenarioId, results.whatIf, cache), finding))
            return all;
    }
    return std::nullopt;
}

} // namespace

std::optional<Remedy> remedyFor(const Results& results, const Finding& finding, const Catalog& catalog,
                                StageCache* cache) {
    for (qsizetype index = 0; const Fix& fix : finding.fixes) {
        if (!results.phases.isEmpty()) {
            if (auto remedy = remedyInPhases(results, finding, index++, catalog, cache)) return remedy;
            continue;
        }
        const Result<Remedy> remedy = std::visit(FixRunner{results, catalog, results.project}, fix);
        if (remedy &&
            doesTheJob(results, evaluate(remedy->edited.project, results.scenarioId, results.whatIf, cache), finding))
            return *remedy;
    }
    return std::nullopt;
}

} // namespace rr
