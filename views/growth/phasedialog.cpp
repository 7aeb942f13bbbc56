#include "views/growth/phasedialog.h"

#include "model/core/derivation.h"
#include "model/decide/offer.h"
#include "model/evaluate/capacity.h"
#include "model/plan/edits.h"
#include "model/plan/phases.h"
#include "model/report/growthtables.h"
#include "views/widgets/basics.h"
#include "views/widgets/form.h"
#include "views/widgets/progress.h"
#include "views/widgets/tableview.h"

namespace rr {

namespace {

QList<Part> systemsOnOffer(const Document& document) {
    Parts parts = document.project().parts;
    for (const Part& part : document.catalog().parts()) {
        if (!parts.contains(part.id)) parts.insert(part.id, part);
    }
    QList<Part> systems = parts.values();
    systems.removeIf([](const Part& part) { return part.accelerators() == 0 && !part.computesOnCpus(); });
    std::ranges::sort(systems, {}, &Part::name);
    return systems;
}

/// The dearest system of the same maker, kind and cooling that ships and has a price and a power: usually the newest.
PartId likelySuccessor(const QList<Part>& systems, const Part& present) {
    const Part* best = &present;
    for (const Part& part : systems) {
        const bool alike = part.vendor == present.vendor && part.kind == present.kind &&
                           (part.number(Field::LiquidShare) > 0.0) == (present.number(Field::LiquidShare) > 0.0);
        if (alike && !part.announced && part.number(Field::MaxPower) &&
            part.number(Field::Price) > best->number(Field::Price))
            best = &part;
    }
    return best->id;
}

std::optional<int> wholeSetting(const Settings& settings, const char* key) {
    const std::optional<double> number = numberOf(settings.value(key));
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

} // namespace

PhaseDialog::PhaseDialog(Document& document, bool isRefresh, int month, WorkloadId workload, QWidget* parent)
    : QDialog(parent), m_document(document), m_isRefresh(isRefresh), m_suggestedMonth(month), m_workload(workload),
      m_settings{{"month", static_cast<double>(month)}, {"retire", QString("nodes")}}, m_form(new Form({}, 130)),
      m_summary(makeLabel({}, TypeSize::Body, true)), m_trouble(makeNote()), m_phases(new TableView),
      m_worker([this](const Trial& tried) { showTrial(tried); }, LastPiece::Abandoned) {
    setWindowTitle(isRefresh ? tr("Refresh") : tr("Add a phase"));
    resize(720, isRefresh ? 540 : 460);
    const Results& before = document.results().inMonth(month - 1);
    const JobResult* job = before.jobOf(workload);
    const Part present =
        document.project().parts.value(job && !job->isRented ? job->pool.part : before.facility.growth.node);
    const QList<Part> systems = systemsOnOffer(document);
    const PartId system = !present.id ? systems.value(0).id
                          : isRefresh ? likelySuccessor(systems, present)
                                      : present.id;
    m_settings.insert("system", system.value);
    // With no shortage to size by, a quarter more is a start.
    const int horizon = document.results().cost.horizon;
    if (!isRefresh && !fallsShort(capacityOf(document.results().inMonth(horizon), workload),
                                  valueOf(demandIn(document.results(), workload, horizon))))
        m_settings.insert("count", std::max(1.0, std::ceil(countParts(before.scenario().racks).value(system) / 4.0)));
    addFields();

    m_summary->setWordWrap(true);
    m_phases->setAccessibleName(tr("The phases that result"));
    QVBoxLayout* layout = column(this, 10, 16);
    layout->addWidget(makeNote(
        isRefresh
            ? tr("A copy of this scenario sells racks at their resale value and adds others. The Compare page then sets it against keeping them.")
            : tr("The nodes go into new racks, with the feeds, switches and CDUs that they need, and are paid for in their first month.")));
    layout->addWidget(m_form);
    layout->addWidget(m_summary);
    layout->addWidget(m_trouble);
    layout->addWidget(m_phases, 1);
    finishDialog(*this, isRefresh ? tr("Add the scenario") : tr("Add the phase"),
                 [this] { return m_form->flush().and_then([this] { return carryOut(); }); });
    preview();
}

void PhaseDialog::addFields() {
    using Type = Parameter::Type;
    const auto add = [this](const Parameter& parameter) {
        m_form->add(
            parameter, [this, key = parameter.key] { return m_settings.value(key); },
            [this, key = parameter.key](const Setting& value) -> Result<void> {
                m_settings[key] = value;
                preview();
                return {};
            });
    };
    add({.key = "month",
         .label = Text::tr("From month"),
         .help = Text::tr("The first month in which the new racks serve."),
         .type = Type::Integer,
         .allowed = {2, latestMonth},
         .fallback = m_settings["month"]});
    if (m_isRefresh) {
        QList<Name> choices{{"nodes", Text::tr("The racks that hold nodes")},
                            {"all", Text::tr("All racks, with network and storage")}};
        if (!m_document.selection().racks.isEmpty())
            choices.append({"selected", Text::tr("The %n selected rack(s)", nullptr,
                                                 static_cast<int>(m_document.selection().racks.size()))});
        add({.key = "retire",
             .label = Text::tr("Retire"),
             .help = Text::tr("The racks that leave service and are sold."),
             .type = Type::Choice,
             .choices = choices});
    }
    QList<Name> systems;
    for (const Part& part : systemsOnOffer(m_document))
        systems.append(
            {part.id.value, part.announced ? Text::tr("%1 (announced)").arg(part.name) : Text::plain(part.name)});
    add({.key = "system",
         .label = Text::tr("System"),
         .help = Text::tr("A workload runs on one kind of node at a time."),
         .type = Type::Choice,
         .choices = systems});
    add({.key = "count",
         .label = Text::tr("How many"),
         .help = Text::tr("Servers, or whole rack-scale systems."),
         .type = Type::Integer,
         .allowed = {1, 20000},
         .whenUnset = Text::tr("just enough for the demand")});
    add({.key = "until",
         .label = Text::tr("Enough until month"),
         .help = Text::tr("The last month whose demand they are to meet."),
         .type = Type::Integer,
         .allowed = {2, latestMonth},
         .whenUnset = Text::tr("the horizon")});
    if (m_isRefresh)
        add({.key = "name",
             .label = Text::tr("Scenario’s name"),
             .help = Text::tr("What the Compare page and the reports call it."),
             .type = Type::Words,
             .whenUnset = Text::tr("automatic")});
}

PhaseDialog::Trying PhaseDialog::trial() const {
    PhaseRequest request{wholeSetting(m_settings, "month").value_or(m_suggestedMonth),
                         wholeSetting(m_settings, "until"),
                         wholeSetting(m_settings, "count"),
                         {wordsOf(m_settings["system"])},
                         m_workload};
    QString name = wordsOf(m_settings["name"]);
    if (m_isRefresh) {
        const QString retire = wordsOf(m_settings["retire"]);
        request.retired = retire == u"selected"
                              ? m_document.selection().racks
                              : racksToRetire(m_document.scenario(), request.month, retire == u"nodes");
        if (name.trimmed().isEmpty())
            name = freeScenarioName(m_document.project(), tr("Refresh in month %1").arg(request.month));
    }
    return [request, name, settings = m_settings, isRefresh = m_isRefresh, project = m_document.project(),
            id = m_document.scenarioId(),
            catalog = m_document.catalog()](const LatestOnly<Trial>::IsWanted& isWanted) mutable {
        request.isWanted = isWanted;
        Trial tried{settings, isRefresh ? addRefresh(project, id, name, request, catalog)
                                        : addPhase(project, id, request, catalog)};
        if (!tried.phase) return tried;
        const Project after = withGapsPriced(tried.phase->edited.project, catalog);
        tried.results = std::make_shared<const Results>(evaluate(after, isRefresh ? after.scenarios.lastKey() : id));
        return tried;
    };
}

void PhaseDialog::preview() {
    m_summary->setText(tr("Racking and wiring…"));
    m_worker.requestStoppable(trial());
}

void PhaseDialog::showTrial(const Trial& trial) {
    m_tried = trial;
    m_phases->setTable(trial.phase ? phasesTable(*trial.results) : Table{.title = Text::tr("The phases that result")});
    m_trouble->clear();
    if (!trial.phase) return m_summary->setText(trial.phase.error().message.toString());
    const Results& after = *trial.results;
    const AddedPhase& phase = *trial.phase;
    m_summary->setText(tr("Adds %1 × %2 in %n new rack(s). %3: from %4 to %5.", nullptr,
                          static_cast<int>(phase.edited.added.racks.size()))
                           .arg(QLocale().toString(phase.count), partOf(after.project.parts, phase.system).name,
                                after.cost.tco->label.toString(), formatFigure(m_document.results().cost.tco),
                                formatFigure(after.cost.tco)));
    constexpr int mostListed = 3;
    QStringList messages;
    for (const Finding& finding : after.findings) {
        if (!finding.waiver && finding.severity != Severity::Note)
            messages.append(tr("%1. %2").arg(nameOf(finding.severity).label.toString(), finding.message.toString()));
    }
    if (const int more = static_cast<int>(messages.size()) - mostListed; more > 0)
        messages = messages.first(mostListed) << tr("The Plan page will list %n more.", nullptr, more);
    m_trouble->setText(messages.isEmpty() ? tr("Every phase passes its checks.") : messages.join(u'\n'));
}

Result<void> PhaseDialog::carryOut() {
    if (!m_tried || m_tried->settings != m_settings) {
        m_worker.cancel();
        Trial found;
        const auto search = [&, work = trial()](const Proceed& proceed) {
            found = work([&] { return proceed(0); });
            return proceed(1) ? Result<void>() : fail(Text());
        };
        if (!withProgress(this, tr("Racking and wiring…"), search)) {
            preview();
            return fail(Text::tr("Nothing was added."));
        }
        showTrial(found);
    }
    const Trial tried = m_tried.value_or(Trial());
    if (!tried.phase) return fail(tried.phase.error());
    return m_document.apply(m_isRefresh ? tr("Add a refresh") : tr("Add a phase"), tried.phase->edited.project,
                            tried.results->scenarioId);
}

} // namespace rr
