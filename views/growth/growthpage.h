#pragma once

#include "model/decide/timeline.h"
#include "views/widgets/page.h"

class QComboBox;
class QLabel;

namespace rr {

class Form;
class NoRacksState;
class TableView;
class TimelineView;

/// Capacity against growing demand, what runs out when, and the commands that add a phase or a refresh.
class GrowthPage : public Page {
    Q_OBJECT

public:
    explicit GrowthPage(Document& document, QWidget* parent = nullptr);

    QWidget* createSidePanel() override;
    QList<QWidget*> panes() override;

    /// Empty until the first has been worked out.
    const Timeline& timeline() const;

protected:
    void showResults() override;

private:
    enum class Tab { Milestones, Phases, Months };

    QWidget* makeChartCard();
    WorkloadId workload() const;
    void listWorkloads();
    void showTimeline(const Result<Timeline>& timeline);
    void showTable();
    void chooseRow(int row);
    void explainMonth(int month);
    int monthToSuggest() const;
    void addAssumptionField(const char* key);
    void addRateField();

    Tab m_tab = Tab::Milestones;
    QLabel* m_headline;
    QLabel* m_advice;
    QComboBox* m_workloads;
    TimelineView* m_chart;
    TableView* m_table;
    NoRacksState* m_noRacks = nullptr;
    Form* m_form = nullptr;
    LatestOnly<Result<Timeline>> m_planner;
};

} // namespace rr
