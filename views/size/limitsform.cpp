#include "views/size/limitsform.h"

#include "model/decide/sizinglimits.h"
#include "model/plan/edits.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/siteassumptions.h"
#include "model/plan/sizingassumptions.h"
#include "views/widgets/basics.h"

namespace rr {

LimitsForm::LimitsForm(Document& document, QWidget* parent) : Form({}, 122, parent), m_document(document) {}

void LimitsForm::addProblemLine(const QString& key) {
    QLabel* line = makeNote();
    line->setObjectName("problem:" + key);
    line->setForegroundRole(QPalette::BrightText);
    addRow({}, line);
    m_problems.insert(key, line);
}

void LimitsForm::addSetting(const char* key) {
    const auto workload = [this] { return m_document.project().workloads.value(m_workload); };
    const Parameter* parameter = findParameter(workloadParameters(workload().kind), key);
    if (!parameter) return;
    const auto write = [=, this](const Setting& value) {
        Workload edited = workload();
        edited.settings[key] = value;
        return m_document.apply(tr("Set %1").arg(parameter->label.toString()),
                                putWorkload(m_document.project(), edited));
    };
    add(*parameter, [=] { return workload().settings.value(key); }, write)->setObjectName(key);
    addProblemLine(key);
}

void LimitsForm::addAssumption(const QString& key) {
    const Parameter parameter = assumptionWithKey(key)->parameter;
    const auto write = [=, this](const Setting& value) {
        return m_document.apply(tr("Set %1").arg(parameter.label.toString()),
                                setAssumption(m_document.project(), {}, key, value));
    };
    add(
        parameter, [=, this] { return m_document.project().assumptions.value(key, parameter.fallback); }, write)
        ->setObjectName(key);
    addProblemLine(key);
}

void LimitsForm::build() {
    const Project& project = m_document.project();
    clear(project.currency);
    m_problems.clear();
    addHeading(tr("The need"));
    if (m_workload) {
        for (const char* key :
             {"dataset_billion_tokens", "steps", "deadline_days", "request_rate", "tpot_target_ms", "ttft_target_ms"})
            addSetting(key);
    }
    for (const char* key : {assume::speedMargin, assume::demandGrowth, assume::sizedMonth}) addAssumption(key);
    addHeading(tr("The room"));
    for (const char* key :
         {assume::sitePower, assume::siteRackPower, assume::siteRackFeeds, assume::siteRacks, assume::siteWater})
        addAssumption(key);
    if (project.assumptions.contains(assume::siteAddsWater)) addAssumption(assume::siteAddsWater);
    addHeading(tr("The money"));
    for (const char* key : {assume::budget, assume::budgetCovers}) addAssumption(key);
    if (project.currency != Currency()) addAssumption("fx." + Currency().code());
    if (m_workload) addSetting("written_for");
    addHeading(tr("What to try"));
    for (const char* key :
         {assume::sizesRentals, assume::sizedFabric, assume::mostOversubscription, assume::mostAccelerators})
        addAssumption(key);
}

void LimitsForm::follow(WorkloadId workload) {
    const Project& project = m_document.project();
    m_workload = workload;
    const QStringList shape{QString::number(workload.value), nameOf(project.workloads.value(workload).kind).id,
                            project.currency.code(), QString::number(project.assumptions.count(assume::siteAddsWater))};
    if (std::exchange(m_builtFor, shape) != shape) build();
    refresh();
    const QList<Finding> problems = checkSizingLimits(project, workload);
    for (auto line = m_problems.cbegin(); line != m_problems.cend(); ++line) {
        const auto problem = std::ranges::find(problems, line.key(), &Finding::subject);
        (*line)->setText(problem == problems.end() ? QString() : problem->message.toString());
        (*line)->setVisible(problem != problems.end());
    }
}

} // namespace rr
