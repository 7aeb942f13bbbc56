#include "views/workloads/workloadspage.h"

#include "model/decide/newplan.h"
#include "model/plan/edits.h"
#include "model/workload/models.h"
#include "views/widgets/basics.h"
#include "views/workloads/jobview.h"
#include "views/workloads/workloadform.h"

#include <QComboBox>
#include <QScrollArea>

namespace rr {

WorkloadsPage::WorkloadsPage(Document& document, QWidget* parent)
    : Page(document, tr("Workloads"), parent), m_workloads(new QComboBox),
      m_remove(makeButton(tr("Remove"), this,
                          [this, &document] {
                              document.report(document.apply(tr("Remove a workload"),
                                                             removeWorkload(document.project(), m_current)));
                          })),
      m_scroller(scrolling(new QWidget)), m_empty(makeLabel()), m_job(new JobView(document)) {
    m_workloads->setAccessibleName(tr("Workload"));
    m_workloads->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_empty->setWordWrap(true);
    m_empty->setAlignment(Qt::AlignCenter);
    QHBoxLayout* chooser = row(nullptr, 4);
    chooser->addWidget(m_workloads, 1);
    chooser->addWidget(makeButton(tr("Add"), this, [this] { addWorkload(); }));
    chooser->addWidget(m_remove);
    auto* left = new QWidget;
    left->setFixedWidth(370);
    QVBoxLayout* leftLayout = column(left, 10);
    leftLayout->addLayout(chooser);
    leftLayout->addWidget(m_scroller, 1);
    leftLayout->addWidget(makeButton(tr("Size a cluster for it"), this, [this] { emit sizingWanted(m_current); }));

    QHBoxLayout* layout = row(this, 12);
    layout->addWidget(left);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_job, 1);

    connect(m_workloads, &QComboBox::activated, this, [this] {
        m_current = {m_workloads->currentData().toLongLong()};
        showResults();
    });
    connect(&document, &Document::contextChanged, this, [this] { m_shape.clear(); });
}

QList<QWidget*> WorkloadsPage::panes() {
    return {m_workloads, m_job};
}

void WorkloadsPage::addWorkload() {
    Workload workload{.model = loadModel(usualModel).value()};
    const QMap<WorkloadId, Workload>& others = document().project().workloads;
    workload.name = usualNameOf(workload);
    for (int number = 2; std::ranges::count(others, workload.name, &Workload::name) > 0; ++number)
        workload.name = usualNameOf(workload) + u' ' + QString::number(number);
    if (document().report(document().apply(tr("Add a workload"), putWorkload(document().project(), workload)))) {
        m_current = document().project().workloads.lastKey();
    }
}

void WorkloadsPage::showForm() {
    const QMap<WorkloadId, Workload>& workloads = document().project().workloads;
    if (!workloads.contains(m_current)) m_current = workloads.isEmpty() ? WorkloadId() : workloads.firstKey();
    m_workloads->clear();
    for (const Workload& workload : workloads) m_workloads->addItem(workload.name, workload.id.value);
    m_workloads->setCurrentIndex(m_workloads->findData(m_current.value));
    m_remove->setEnabled(!workloads.isEmpty());

    QStringList shape{QString::number(m_current.value), nameOf(workloads.value(m_current).kind).id};
    for (const Pool& pool : document().scenario().pools) shape += {QString::number(pool.id.value), pool.name};
    for (const Rental& rental : document().scenario().rentals) shape += {QString::number(rental.id.value), rental.name};
    if (std::exchange(m_shape, shape) != shape) {
        const QWidget* focused = focusWidget();
        const QString focusedField = focused && m_scroller->isAncestorOf(focused) ? focused->objectName() : QString();
        if (QWidget* old = m_scroller->takeWidget()) old->deleteLater();
        m_form = m_current ? new WorkloadForm(document(), m_current) : nullptr;
        if (!m_form) return;
        m_form->setContentsMargins(0, 0, 4, 0);
        m_scroller->setWidget(m_form);
        m_form->setAutoFillBackground(false);
        if (auto* field = focusedField.isEmpty() ? nullptr : m_form->findChild<QWidget*>(focusedField))
            field->setFocus();
    } else if (m_form) {
        m_form->follow();
    }
}

void WorkloadsPage::showResults() {
    showForm();
    const JobResult* job = document().results().jobOf(m_current);
    m_job->setVisible(job);
    m_empty->setVisible(!job);
    if (job) return m_job->display(*job);
    m_empty->setText(
        m_current
            ? tr("No nodes run this workload. Size a cluster for it, add GPU servers on the Plan page, or give it a larger share of its pool.")
            : tr("The project has no workload. Choose Add to make one."));
}

} // namespace rr
