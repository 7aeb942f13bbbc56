#include "views/document/document.h"

#include "model/decide/offer.h"
#include "model/plan/phases.h"

namespace rr {

namespace {
constexpr int undoDepth = 500;
} // namespace

class Document::Replace final : public QUndoCommand {
public:
    Replace(Document& document, State after, const QString& text)
        : QUndoCommand(text), m_document(document), m_before(document.m_state), m_after(std::move(after)) {}

    void redo() override { m_document.setState(m_after); }
    void undo() override { m_document.setState(m_before); }

private:
    Document& m_document;
    State m_before;
    State m_after;
};

Document::Document(QObject* parent)
    : QObject(parent), m_catalog(Catalog::builtIn()),
      m_evaluator([this](const Evaluated& evaluated) { receive(evaluated); }) {
    m_undo.setUndoLimit(undoDepth);
    connect(&m_undo, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    reset(emptyProject(tr("Untitled")));
}

Document::~Document() {
    // The stack signals as it empties itself, when the views are already gone.
    m_undo.disconnect();
}

void Document::reset(const Project& project, const QString& path, bool modified) {
    m_recommended = {};
    m_evaluator.cancel();
    m_state = {project, project.scenarios.firstKey(), {}};
    m_saved = modified ? std::nullopt : std::optional(project);
    m_path = path;
    // Another project's figures must never show, even dimmed, so this first evaluation is not left to the background.
    m_results = std::make_shared<const Results>(evaluate(project, m_state.scenario));
    m_stale = false;
    m_preview.reset();
    m_waitingPreview.reset();
    m_month.reset();
    choosePhase(false);
    m_undo.clear();
    if (modified) m_undo.resetClean();
    emit opened();
    emit contextChanged();
    emit projectChanged();
    emit selectionChanged();
    emit resultsChanged();
    emit fileStateChanged();
}

void Document::markSaved(const QString& path) {
    m_path = path;
    m_saved = project();
    m_undo.setClean();
    emit fileStateChanged();
}

void Document::switchTo(ScenarioId scenario) {
    if (scenario != scenarioId() && project().scenarios.contains(scenario))
        setState({project(), scenario, {}, whatIf()});
}

void Document::select(const Selection& selection) {
    if (selection == m_state.selection) return;
    m_state.selection = selection;
    const std::optional<int> before = m_month;
    choosePhase(true);
    if (m_month != before) announceMonth();
    emit selectionChanged();
}

void Document::setMonth(std::optional<int> month) {
    if (std::exchange(m_month, month) == month) return;
    const Selection before = selection();
    choosePhase(false);
    announceMonth();
    if (selection() != before) emit selectionChanged();
}

void Document::announceMonth() {
    emit monthChanged();
    if (!m_stale) emit resultsChanged();
}

void Document::choosePhase(bool followSelection) {
    m_phases = phasesOf(scenario(), {project(), scenarioId()});
    if (m_phases.size() == 1) {
        m_month.reset();
        m_scope.reset();
        m_shown = {};
        return;
    }
    const int last = *m_phases.last().last;
    if (m_month) m_month = std::clamp(*m_month, 1, last);
    const bool hasHeadline = m_results->scenarioId == scenarioId() && !m_results->phases.isEmpty();
    int month =
        m_month.value_or(hasHeadline ? std::min(last, m_results->phases[m_results->headlinePhase].period.first) : 1);

    m_shown = scenario();
    m_shown.racks = racksIn(scenario().racks, month);
    if (followSelection && !selection().isEmpty() && stillPresent(m_shown, selection()).isEmpty()) {
        for (const Rack& rack : scenario().racks) {
            const auto isSelected = [&](const Device& device) { return selection().devices.contains(device.id); };
            if (selection().racks.contains(rack.id) || std::ranges::any_of(rack.devices, isSelected))
                month = rack.period.first;
        }
        m_month = month;
        m_shown.racks = racksIn(scenario().racks, month);
    }
    m_state.selection = stillPresent(m_shown, selection());
    m_scope = Scope{*std::ranges::find_if(m_phases, [month](const Period& phase) { return covers(phase, month); })};
}

Result<void> Document::apply(const QString& text, const Result<Project>& edited, ScenarioId show) {
    if (!edited) return fail(edited.error());
    ScenarioId scenario = show ? show : scenarioId();
    if (!edited->scenarios.contains(scenario)) scenario = edited->scenarios.firstKey();
    return push(text, {*edited, scenario, scenario == scenarioId() ? selection() : Selection(), whatIf()});
}

Result<void> Document::apply(const QString& text, const Result<Edited>& edited) {
    if (!edited) return fail(edited.error());
    return push(text, {edited->project, scenarioId(), edited->added.isEmpty() ? selection() : edited->added, whatIf()});
}

void Document::setWhatIf(const QString& text, const WhatIf& whatIf) {
    report(push(text, {project(), scenarioId(), selection(), whatIf}));
}

Result<void> Document::settleWhatIf(const QString& text, const Result<Project>& edited) {
    if (!edited) return fail(edited.error());
    return push(text, {*edited, scenarioId(), selection(), {}});
}

Result<void> Document::push(const QString& text, State next) {
    if (next.project != project()) next.project = withGapsPriced(std::move(next.project), m_catalog);
    for (const ScenarioId scenario : next.whatIf.own.keys()) {
        if (!next.project.scenarios.contains(scenario)) next.whatIf.own.remove(scenario);
    }
    if (next.project == project() && next.whatIf == whatIf()) return {};
    next.selection = stillPresent(next.project.scenario(next.scenario), next.selection);
    // The text goes into a menu, where an ampersand in a name would become a mnemonic.
    m_undo.push(new Replace(*this, std::move(next), text.simplified().replace(u'&', "&&")));
    return {};
}

bool Document::report(const Result<void>& outcome) {
    if (!outcome) emit refused(outcome.error().message.toString());
    return outcome.has_value();
}

void Document::setState(State state) {
    const State before = std::exchange(m_state, std::move(state));
    if (before.whatIf != whatIf()) {
        emit whatIfChanged();
        if (before.scenario == scenarioId() && before.project == project())
            return select(std::exchange(m_state.selection, before.selection));
    }
    if ((before.project == m_saved) != (project() == m_saved)) emit fileStateChanged();
    const std::shared_ptr<const Results> previewed = std::exchange(m_preview, nullptr);
    m_waitingPreview.reset();
    // A drop makes the very project that its preview has already evaluated.
    m_stale = !previewed || previewed->scenarioId != scenarioId() || previewed->project != project();
    if (m_stale) {
        evaluateLater(project(), false);
    } else {
        m_evaluator.cancel();
        m_results = previewed;
    }
    if (before.scenario != scenarioId()) m_month.reset();
    choosePhase(true);
    if (before.scenario != scenarioId()) emit contextChanged();
    emit projectChanged();
    if (before.selection != selection()) emit selectionChanged();
    if (previewed) emit previewChanged();
    if (!m_stale) emit resultsChanged();
}

void Document::preview(const std::optional<Project>& project) {
    // The real project's figures come first; a preview waits for them.
    m_waitingPreview = m_stale ? project : std::nullopt;
    if (!m_stale && project) return evaluateLater(*project, true);
    if (!m_stale) m_evaluator.cancel();
    if (std::exchange(m_preview, nullptr)) emit previewChanged();
}

void Document::evaluateLater(const Project& project, bool isPreview) {
    m_evaluator.request([this, project, isPreview, scenario = scenarioId(), catalog = m_catalog] {
        // A preview shows what push() would make of it.
        const Project priced = isPreview ? withGapsPriced(project, catalog) : project;
        // A drop may come while its own preview is still being evaluated.
        if (!m_lastEvaluated || m_lastEvaluated->scenarioId != scenario || m_lastEvaluated->project != priced)
            m_lastEvaluated = std::make_shared<const Results>(evaluate(priced, scenario, {}, &m_cache));
        return Evaluated{m_lastEvaluated, isPreview};
    });
}

void Document::receive(const Evaluated& evaluated) {
    if (evaluated.second) {
        m_preview = evaluated.first;
        emit previewChanged();
        return;
    }
    m_results = evaluated.first;
    m_stale = false;
    if (m_scope) {
        const Selection before = selection();
        choosePhase(true);
        emit monthChanged();
        if (selection() != before) emit selectionChanged();
    }
    emit resultsChanged();
    if (m_waitingPreview) preview(std::exchange(m_waitingPreview, std::nullopt));
}

Result<void> Document::reloadCatalog() {
    return m_library.catalog().map([&](const Catalog& catalog) {
        m_catalog = catalog;
        emit catalogChanged();
    });
}

} // namespace rr
