#pragma once

#include "model/report/study.h"
#include "views/document/document.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QVBoxLayout;

namespace rr {

class Breakdown;
class DerivationView;
class Headline;
class PlotView;
class TableView;

/// What one workload comes to in the current scenario, and its alternatives.
class JobView : public QWidget {
    Q_OBJECT

public:
    explicit JobView(Document& document, QWidget* parent = nullptr);

    /// The job's own figures show at once; the charts and tables follow when their searches end.
    void display(const JobResult& job);

signals:
    void studyShown();

private:
    struct PlotCard {
        QWidget* card;
        QLabel* title;
        PlotView* view;
    };

    QWidget* createOverview();
    QWidget* createLayouts();
    QWidget* createRanking();
    QWidget* createAudit();

    void showFindings(const JobResult& job);
    void requestStudy();
    void showStudy(const Study& study);
    void explain(const std::function<QList<Figure>(const JobAnswer&)>& figures);
    void pin(const Settings& layout);

    Document& m_document;
    WorkloadId m_id;
    QLabel* m_summary;
    QLabel* m_confidence;
    QVBoxLayout* m_findings;
    QList<Headline*> m_headlines;
    QButtonGroup* m_tabs = nullptr;
    QStackedWidget* m_pages;
    Breakdown* m_memory;
    Breakdown* m_time;
    QList<PlotCard> m_plots;
    TableView* m_layouts;
    QLabel* m_searched;
    QPushButton* m_pin = nullptr;
    QPushButton* m_unpin = nullptr;
    QList<Settings> m_pins;
    TableView* m_precisions;
    QComboBox* m_order;
    TableView* m_ranking;
    TableView* m_audit;
    DerivationView* m_figures;
    LatestOnly<Study> m_studies;
};

} // namespace rr
