#pragma once

#include "model/report/scorecard.h"
#include "views/compare/comparisons.h"
#include "views/widgets/page.h"

class QLabel;
class QPushButton;
class QStackedWidget;

namespace rr {

class RemarksView;
class ScorecardView;

/// Every scenario side by side, with who wins, why, and what could change that.
class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(Document& document, QWidget* parent = nullptr);

    QWidget* createSidePanel() override;
    QList<QWidget*> panes() override;
    bool showsAnswers() const override { return false; }

    Comparisons& comparisons() { return m_comparisons; }
    /// Every row, also those for which the window has no room.
    const Scorecard& scorecard() const { return m_scorecard; }
    QString headline() const;

signals:
    void quotesWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Something that the comparison still lacks, and the button that supplies it.
    struct Step {
        QPushButton* button = nullptr;
        bool (*isOpen)(const Project&) = nullptr;
        Text why{};
    };

    QWidget* makeVerdictCard();
    void makeSteps();
    /// Returns why those that are open matter.
    std::vector<Text> showSteps();
    QWidget* makeRaceCard();
    void showStandings();
    /// The best-ranked scenario that a re-rack would make feasible, or null.
    const Contender* toRerack() const;
    void rerack();
    void fitToHeight();
    void explain(const QString& row, ScenarioId scenario);

    Comparisons m_comparisons;
    Scorecard m_scorecard;
    QLabel* m_headline;
    RemarksView* m_remarks;
    QPushButton* m_difference;
    QPushButton* m_rerack;
    QStackedWidget* m_states;
    QList<Step> m_steps;
    QWidget* m_stepRow;
    QWidget* m_verdictCard;
    ScorecardView* m_scorecardView;
    QWidget* m_raceCard;
    QWidget* m_outlookCard;
    QWidget* m_panel = nullptr;
    /// The original and the copy of the what-if that was kept last.
    QList<ScenarioId> m_kept;
    /// The row and scenario whose derivation was opened last.
    std::pair<QString, ScenarioId> m_explained;
};

} // namespace rr
