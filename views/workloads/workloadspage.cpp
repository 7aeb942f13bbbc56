#include "views/workloads/workloadspage.h"

#include "model/plan/edits.h"
#include "views/widgets/basics.h"
#include "views/widgets/nextsteps.h"
#include "views/workloads/jobview.h"
#include "views/workloads/workloadform.h"

#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>

namespace rr {

namespace {

/// What is built later comes last in the tab order, wherever it stands.
void tabThroughAfter(QWidget& form, QWidget& before) {
    QList<QWidget*> stops{&before};
    for (QWidget* each = form.nextInFocusChain(); each != &form; each = each->nextInFocusChain()) {
        if (!form.isAncestorOf(each)) continue;
        // A field must move together with its editor, and only what takes the focus can be moved.
        if (const QWidget* editor = each->focusProxy()) each->setFocusPolicy(editor->focusPolicy());
        if ((each->focusPolicy() & Qt::TabFocus) && stops.last()->focusProxy() != each) stops.append(each);
    }
    for (qsizetype index = 1; index < stops.size(); ++index) QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace

WorkloadsPage::WorkloadsPage(Document& document, QWidget* parent)
    : Page(document, tr("Workloads"), parent), m_workloads(new QComboBox), m_left(new QWidget),
      m_scroller(scrolling(new QWidget)), m_noWorkload(makeNoWorkloadState(document)),
      m_noNodes(new EmptyState(
          tr("No nodes run this workload"),
          tr("Size a cluster for it, add GPU servers on the Plan page, or give it a larger share of its pool."))),
      m_job(new JobView(document)) {
    m_workloads->setAccessibleName(tr("Workload"));
    m_workloads->setToolTip(plainTip(tr("The workload in view. All scenarios of a project run the same workloads.")));
    m_workloads->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto size = [this] { emit sizingWanted(m_current); };
    m_noNodes->addButton(tr("Size a cluster for it"), size);
    QHBoxLayout* chooser = row(nullptr, 4);
    chooser->addWidget(m_workloads, 1);
    chooser->addWidget(makeButton(
        tr("Add"), this, [this, &document] { m_current = addUsualWorkload(document, WorkloadKind::Training); }));
    m_remove = makeButton(tr("Remove"), this, [this, &document] {
        document.report(document.apply(tr("Remove a workload"), removeWorkload(document.project(), m_current)));
    });
    chooser->addWidget(m_remove);
    m_left->setFixedWidth(370);
    QVBoxLayout* leftLayout = column(m_left, 10);
    leftLayout->addLayout(chooser);
    leftLayout->addWidget(m_scroller, 1);
    leftLayout->addWidget(makeButton(tr("Size a cluster for it"), this, size));

    QHBoxLayout* layout = row(this, 12);
    layout->addWidget(m_left);
    for (QWidget* main : QList<QWidget*>{m_noWorkload, m_noNodes, m_job}) layout->addWidget(main, 1);
    m_noWorkload->hide();
    m_noNodes->hide();

    connect(m_workloads, &QComboBox::activated, this, [this] {
        m_current = {m_workloads->currentData().toLongLong()};
        showResults();
    });
    connect(&document, &Document::contextChanged, this, [this] { m_shape.clear(); });
}

QList<QWidget*> WorkloadsPage::panes() {
    return {m_workloads, m_job, m_noWorkload, m_noNodes};
}

void WorkloadsPage::showForm() {
    const QMap<WorkloadId, Workload>& workloads = document().project().workloads;
    if (!workloads.contains(m_current)) m_current = workloads.isEmpty() ? WorkloadId() : workloads.firstKey();
    m_workloads->clear();
    for (const Workload& workload : workloads) m_workloads->addItem(workload.name, workload.id.value);
    m_workloads->setCurrentIndex(m_workloads->findData(m_current.value));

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
        tabThroughAfter(*m_form, *m_remove);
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
    m_left->setVisible(static_cast<bool>(m_current));
    m_noWorkload->setVisible(!m_current);
    m_noNodes->setVisible(m_current && !job);
    setFocusProxy(m_current ? static_cast<QWidget*>(m_workloads) : m_noWorkload);
    if (job) m_job->display(*job);
}

} // namespace rr
