#pragma once

#include "model/catalog/library.h"
#include "model/decide/whatif.h"
#include "model/evaluate/evaluate.h"
#include "model/plan/editor.h"
#include "views/document/latest.h"

#include <QUndoStack>

namespace rr {

/// Something to open in the derivation panel. It is asked again after each edit, so the panel stays live.
struct Explanation {
    std::function<QString(const Results&)> title{};
    std::function<QList<Figure>(const Results&)> figures{};
};

/// The open project. It holds the only changeable copy; views read it, and change it by applying an edit's result.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    const Project& project() const { return m_state.project; }
    ScenarioId scenarioId() const { return m_state.scenario; }
    const Scenario& scenario() const { return project().scenario(scenarioId()); }
    const Selection& selection() const { return m_state.selection; }
    /// The month that the user has picked in a phased scenario. Empty: the whole plan, shown in its headline phase.
    std::optional<int> month() const { return m_month; }
    void setMonth(std::optional<int> month);
    /// All of the scenario's phases, and the one in view. That is empty if there is only one.
    const QList<Period>& phases() const { return m_phases; }
    const std::optional<Scope>& scope() const { return m_scope; }
    /// The scenario with only the racks of the phase in view.
    const Scenario& shownScenario() const { return m_scope ? m_shown : scenario(); }
    QUndoStack& undoStack() { return m_undo; }

    /// Empty until the project has been saved.
    const QString& path() const { return m_path; }
    /// A what-if is an undo step, but changes nothing that is saved.
    bool isModified() const { return !m_undo.isClean() && m_saved != project(); }
    /// Starts over with another project and no undo history.
    void reset(const Project& project, const QString& path = {}, bool modified = false);
    /// Notes that the project as it stands has been written to `path`.
    void markSaved(const QString& path);

    void switchTo(ScenarioId scenario);
    void select(const Selection& selection);

    /// Makes an edit's result the project, as one undo step named `text`, and selects what it added. An unchanged
    /// project pushes nothing. `show` switches scenario in the same step.
    Result<void> apply(const QString& text, const Result<Project>& edited, ScenarioId show = {});
    Result<void> apply(const QString& text, const Result<Edited>& edited);
    /// Runs steps on a PlanEditor for the current scenario and the phase in view, without applying them.
    template <class Steps> Result<Edited> edited(Steps&& steps) const {
        return edit(project(), scenarioId(), m_catalog, std::forward<Steps>(steps), m_scope);
    }
    /// What the Compare page is trying. It is not saved, and no other page shows it.
    const WhatIf& whatIf() const { return m_state.whatIf; }
    /// One undo step named `text`.
    void setWhatIf(const QString& text, const WhatIf& whatIf);
    /// As apply(), ending the what-if in the same step.
    Result<void> settleWhatIf(const QString& text, const Result<Project>& edited);
    /// What decision reports recommend until another project is opened. None: the best-ranked.
    ScenarioId recommended() const {
        return project().scenarios.contains(m_recommended) ? m_recommended : ScenarioId();
    }
    void recommend(ScenarioId scenario) { m_recommended = scenario; }
    /// Shows a refusal to the user. Returns whether there was none.
    bool report(const Result<void>& outcome);

    /// The latest figures. While isStale(), they are those of an earlier project.
    const Results& results() const { return *m_results; }
    /// Those of the picked month, or else the whole plan's.
    const Results& monthResults() const { return m_month ? m_results->inMonth(*m_month) : *m_results; }
    /// Those of the phase in view.
    const Results& shownResults() const { return m_scope ? m_results->inMonth(m_scope->period.first) : *m_results; }
    std::shared_ptr<const Results> sharedResults() const { return m_results; }
    bool isStale() const { return m_stale; }

    /// Evaluates a project that a drag would make, without applying it; empty ends the preview.
    void preview(const std::optional<Project>& project);
    const Results* previewResults() const { return m_preview.get(); }

    const Catalog& catalog() const { return m_catalog; }
    const PersonalLibrary& library() const { return m_library; }
    Result<void> reloadCatalog();

signals:
    /// Another project has taken the place of the last.
    void opened();
    void projectChanged();
    /// Another project or scenario is shown: views start afresh.
    void contextChanged();
    /// Another month or phase is in view.
    void monthChanged();
    void whatIfChanged();
    void selectionChanged();
    void resultsChanged();
    void previewChanged();
    void fileStateChanged();
    void catalogChanged();
    void refused(const QString& message);
    /// A command had nothing to do, and nothing is wrong.
    void remarked(const QString& message);
    void explanationRequested(const rr::Explanation& explanation);

private:
    struct State {
        Project project;
        ScenarioId scenario;
        Selection selection;
        WhatIf whatIf{};
    };
    class Replace;
    using Evaluated = std::pair<std::shared_ptr<const Results>, bool>; // With whether it is a preview.

    Result<void> push(const QString& text, State next);
    void setState(State state);
    /// Keeps the selection in view: by going to its months if `followSelection`, else by narrowing it.
    void choosePhase(bool followSelection);
    void announceMonth();
    void evaluateLater(const Project& project, bool isPreview);
    void receive(const Evaluated& evaluated);

    State m_state;
    std::optional<int> m_month;
    QList<Period> m_phases;
    std::optional<Scope> m_scope;
    Scenario m_shown;
    ScenarioId m_recommended;
    /// As it is in the file. Empty if it never was.
    std::optional<Project> m_saved;
    QString m_path;
    QUndoStack m_undo;
    PersonalLibrary m_library;
    Catalog m_catalog;
    std::shared_ptr<const Results> m_results;
    std::shared_ptr<const Results> m_preview;
    std::optional<Project> m_waitingPreview;
    bool m_stale = false;
    // Only the evaluator's thread touches these two.
    StageCache m_cache;
    std::shared_ptr<const Results> m_lastEvaluated;
    LatestOnly<Evaluated> m_evaluator;
};

} // namespace rr
