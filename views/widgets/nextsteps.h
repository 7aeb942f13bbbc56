#pragma once

#include "views/document/document.h"
#include "views/widgets/emptystate.h"

namespace rr {

/// Takes the place of a page's content while the scenario has no racks, and offers the ways to get some.
class NoRacksState : public EmptyState {
    Q_OBJECT

public:
    /// Lays out `page` with both. `purpose` says what the page will show; `whenRented` why it shows nothing of a
    /// rental, and is empty if it does.
    NoRacksState(Document& document, QWidget& page, QWidget* content, QString purpose, QString whenRented = {});

    void follow();

signals:
    void newPlanWanted();
    void planPageWanted();
    void sizingWanted();

private:
    Document& m_document;
    QWidget& m_page;
    QWidget* m_content;
    QString m_purpose;
    QString m_whenRented;
    QPushButton* m_sizing = nullptr;
    QPushButton* m_newPlan = nullptr;
};

/// Adds a workload of the usual model, as one undo step. Returns its id, or none.
WorkloadId addUsualWorkload(Document& document, WorkloadKind kind);

/// For a project with no workload: adds one of either kind.
EmptyState* makeNoWorkloadState(Document& document);

} // namespace rr
