#pragma once

#include "model/decide/sizing.h"
#include "views/widgets/page.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QVBoxLayout;

namespace rr {

class EmptyState;
class FrontView;
class LimitsForm;
class TableView;
class Tabs;

/// Proposes clusters for the workloads. The search runs behind the window, whenever what it reads has changed.
class SizePage : public Page {
    Q_OBJECT

public:
    explicit SizePage(Document& document, QWidget* parent = nullptr);
    ~SizePage() override;

    QList<QWidget*> panes() override;
    bool showsAnswers() const override { return false; }

    /// Brings the page to the front, for this workload.
    void sizeFor(WorkloadId workload);
    /// Null while a search runs, and after it was stopped.
    const Sizing* sizing() const { return m_running || m_stopped ? nullptr : m_sizing.get(); }

protected:
    void showResults() override;

private:
    QWidget* makeVerdict();
    QWidget* makeTables();
    void start();
    void stop();
    void receive(const std::shared_ptr<const Sizing>& sizing);
    void showState();
    void showRemarks(const Sizing& sizing);
    void showRelaxations();
    /// The design of the selected row, if it has one.
    TrialPtr selected() const;
    void showSelection();
    void adopt(const TrialPtr& trial);

    WorkloadId m_workload;
    /// What the last search was started for.
    std::optional<std::pair<Project, WorkloadId>> m_asked;
    std::shared_ptr<const Sizing> m_sizing;
    std::shared_ptr<SizingProgress> m_running;
    bool m_stopped = false;

    QWidget* m_content;
    EmptyState* m_noWorkload;
    QComboBox* m_workloads;
    LimitsForm* m_limits;
    QLabel* m_headline;
    QLabel* m_remarks;
    QPushButton* m_moreRemarks;
    bool m_showsAllRemarks = false;
    QProgressBar* m_bar;
    QPushButton* m_stop;
    QWidget* m_relaxations = nullptr;
    QVBoxLayout* m_verdict = nullptr;
    QWidget* m_found = nullptr;
    FrontView* m_front;
    Tabs* m_tabs;
    TableView* m_designs;
    TableView* m_systems;
    QList<QPushButton*> m_rowButtons;
    QTimer m_ticker;
    LatestOnly<std::shared_ptr<const Sizing>> m_searcher;
};

} // namespace rr
