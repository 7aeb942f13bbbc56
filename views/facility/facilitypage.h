#pragma once

#include "model/report/facilitysummary.h"
#include "views/widgets/page.h"

class QComboBox;
class QLabel;
class QMenu;
class QStackedWidget;

namespace rr {

class AnswerTile;
class FindingsPanel;
class FloorView;
class HeadroomChart;
class NoRacksState;
class TableView;

/// The floor, each rack's headroom and the figures of power, cooling and space, beside the site's limits.
class FacilityPage : public Page {
    Q_OBJECT

public:
    explicit FacilityPage(Document& document, QWidget* parent = nullptr);

    QWidget* createSidePanel() override;
    QList<QWidget*> panes() override;

protected:
    void showResults() override;

private:
    QWidget* makeFloorCard();
    QWidget* makeRacksCard();
    QWidget* makeFiguresCard();
    void fillAddMenu(QMenu& menu);
    void showRacks();
    void showFigures();
    /// The one selected rack, or none.
    RackId shownRack() const;
    void explainRackAt(RackId rack);
    void explainFigure(int row);
    void chooseTableRow(int row);

    FloorView* m_floor;
    HeadroomChart* m_headroom;
    TableView* m_racks;
    QStackedWidget* m_rackViews;
    QComboBox* m_limits;
    AnswerTile* m_growth;
    QLabel* m_subject;
    QWidget* m_backToSite = nullptr;
    TableView* m_figures;
    FindingsPanel* m_findings;
    NoRacksState* m_noRacks = nullptr;
    /// Empty: all of them.
    std::optional<FacilityTopic> m_topic;
    /// 0 for the chart, then the tables.
    int m_rackView = 0;
};

} // namespace rr
