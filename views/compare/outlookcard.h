#pragma once

#include "views/compare/comparisons.h"
#include "views/widgets/basics.h"

namespace rr {

class Painted;

/// The tornado and the odds, with the progress of the work behind them and a way to stop it.
class OutlookCard : public Card {
    Q_OBJECT

public:
    explicit OutlookCard(Comparisons& comparisons, QWidget* parent = nullptr);

private:
    QString chartTitle() const;
    void paintChart(QPainter& painter, const QRectF& box) const;
    void showProgress(double share);

    Comparisons& m_comparisons;
    QPushButton* m_odds;
    QPushButton* m_stop;
    QPushButton* m_resume;
    Painted* m_bar;
    double m_progress = 1;
};

} // namespace rr
