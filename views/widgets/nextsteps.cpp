#include "views/widgets/nextsteps.h"

#include "model/decide/newplan.h"
#include "model/plan/edits.h"
#include "model/workload/models.h"
#include "views/widgets/firstfocus.h"

namespace rr {

NoRacksState::NoRacksState(Document& document, QWidget& page, QWidget* content, QString purpose, QString whenRented)
    : m_document(document), m_page(page), m_content(content), m_purpose(std::move(purpose)),
      m_whenRented(std::move(whenRented)) {
    addButton(tr("Add servers on the Plan page"), [this] { emit planPageWanted(); });
    m_sizing = addButton(tr("Size a cluster"), [this] { emit sizingWanted(); });
    m_newPlan = addButton(tr("New plan…"), [this] { emit newPlanWanted(); });
    QHBoxLayout* layout = row(&page);
    layout->addWidget(content);
    layout->addWidget(this);
    follow();
}

void NoRacksState::follow() {
    const Project& project = m_document.project();
    const bool rents = !m_document.scenario().rentals.isEmpty();
    const bool standsIn = m_document.scenario().racks.isEmpty() && !(rents && m_whenRented.isEmpty());
    setWords(rents ? tr("This scenario rents its capacity") : tr("This scenario has no racks yet"),
             rents ? m_whenRented : m_purpose);
    m_sizing->setVisible(!rents);
    // A new plan replaces the project, which is no next step for one that holds something.
    m_newPlan->setVisible(!rents && project.scenarios.size() == 1 && project.workloads.isEmpty());
    // The one that goes, first, so that the page is never as wide as both.
    (standsIn ? m_content : this)->hide();
    (standsIn ? this : m_content)->show();
    setFirstFocus(&m_page, standsIn ? this : m_content);
}

WorkloadId addUsualWorkload(Document& document, WorkloadKind kind) {
    Workload workload{.kind = kind, .model = loadModel(usualModel).value()};
    const QMap<WorkloadId, Workload>& others = document.project().workloads;
    workload.name = usualNameOf(workload);
    for (int number = 2; std::ranges::count(others, workload.name, &Workload::name) > 0; ++number)
        workload.name = usualNameOf(workload) + u' ' + QString::number(number);
    const Result<void> added =
        document.apply(NoRacksState::tr("Add a workload"), putWorkload(document.project(), workload));
    return document.report(added) ? document.project().workloads.lastKey() : WorkloadId();
}

EmptyState* makeNoWorkloadState(Document& document) {
    auto* state = new EmptyState(
        NoRacksState::tr("What is the cluster to run?"),
        NoRacksState::tr(
            "A workload is a model to train or to serve. With one, you see whether it fits, how fast it runs and which cluster it needs. You can change the model afterwards."));
    state->addButton(NoRacksState::tr("Train a model"),
                     [&document] { addUsualWorkload(document, WorkloadKind::Training); });
    state->addButton(NoRacksState::tr("Serve a model"),
                     [&document] { addUsualWorkload(document, WorkloadKind::Serving); });
    return state;
}

} // namespace rr
