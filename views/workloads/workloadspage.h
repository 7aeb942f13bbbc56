#pragma once

#include "views/widgets/page.h"

class QComboBox;
class QScrollArea;

namespace rr {

class EmptyState;
class JobView;
class WorkloadForm;

/// A workload's form, beside what it comes to in the current scenario.
class WorkloadsPage : public Page {
    Q_OBJECT

public:
    explicit WorkloadsPage(Document& document, QWidget* parent = nullptr);

    QList<QWidget*> panes() override;

signals:
    void sizingWanted(rr::WorkloadId workload);

protected:
    void showResults() override;

private:
    void showForm();

    WorkloadId m_current;
    QComboBox* m_workloads;
    QWidget* m_remove = nullptr;
    QWidget* m_left;
    QScrollArea* m_scroller;
    WorkloadForm* m_form = nullptr;
    /// What the form was built for.
    QStringList m_shape;
    EmptyState* m_noWorkload;
    EmptyState* m_noNodes;
    JobView* m_job;
};

} // namespace rr
