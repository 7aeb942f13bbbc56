#pragma once

#include "model/report/charts.h"
#include "model/report/costbreakdown.h"
#include "views/widgets/page.h"

namespace rr {

class RentTab;
class TableView;
class Tabs;

/// The whole cost of the current scenario, beside the assumptions that move it.
class CostPage : public Page {
    Q_OBJECT

public:
    explicit CostPage(Document& document, QWidget* parent = nullptr);

    QWidget* createSidePanel() override;
    QList<QWidget*> panes() override;

signals:
    void quotesWanted();

protected:
    void showResults() override;

private:
    using BreakdownOf = CostBreakdown (*)(const Results&);
    using ChartOf = Chart (*)(const Cost&);
    using Edit = std::function<void(int row)>;

    /// Shows what to do next in place of `content`, while the scenario is empty.
    QWidget* orInvitation(QWidget* content);
    QWidget* makeOverview();
    QWidget* makeMonths();
    /// A table whose prices can be changed, with the buttons that do it.
    void addLinesTab(const QString& title, BreakdownOf breakdownOf, int priceColumn, Recurrence usual,
                     const Edit& edit);
    TableView* makeTable(BreakdownOf breakdownOf, int priceColumn = -1, const Edit& edit = {});
    QWidget* makeChartCard(ChartOf chartOf);

    Tabs* m_tabs;
    RentTab* m_rent;
    /// Each refills one widget, and is run only while that is in view.
    QList<std::pair<QWidget*, std::function<void(const Results&)>>> m_followers;
};

} // namespace rr
