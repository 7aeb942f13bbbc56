#pragma once

#include "model/report/scorecard.h"
#include "views/widgets/tablesource.h"

#include <QTableView>

namespace rr {

/// The scenarios side by side. The labels stay in view while many scenarios scroll.
class ScorecardView : public QTableView, public TableSource {
    Q_OBJECT

public:
    explicit ScorecardView(QWidget* parent = nullptr);

    const Scorecard& scorecard() const;
    /// Fits the rows into `room` pixels of height, leaving out spare ones first.
    void setScorecard(const Scorecard& scorecard, int room);
    /// With the rows for which there is no room.
    Table typedTable() const override;

signals:
    void boxChosen(const QString& row, rr::ScenarioId scenario);
    void scenarioChosen(rr::ScenarioId scenario);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    class Header;
    class Delegate;

    void fitColumns();

    Scorecard m_whole;
    Model* m_model;
};

} // namespace rr
