#include "views/fabric/fabricdetails.h"

#include "model/report/fabrictables.h"
#include "model/report/report.h"
#include "views/widgets/explanations.h"
#include "views/widgets/findingspanel.h"
#include "views/widgets/monthbar.h"
#include "views/widgets/tableview.h"
#include "views/widgets/tabtips.h"

#include <QButtonGroup>

namespace rr {

FabricDetails::FabricDetails(Document& document, QWidget* parent)
    : Card(parent), m_document(document), m_hint(makeNote()),
      m_use(makeButton(tr("Use this fabric"), this,
                       [this] {
                           if (const FabricOption* option = chosenOption())
                               m_document.report(m_document.apply(tr("Change the fabric"),
                                                                  Result<Project>(option->results->project)));
                       })),
      m_table(new TableView), m_findings(new FindingsPanel(document, {"fabric.", "storage."})),
      m_designer([this](const Options& options) {
          m_options = options;
          showTab();
      }) {
    QHBoxLayout* tools = row(nullptr, 4);
    m_tabs = addExplainedTabs(
        *tools, this,
        {{tr("Other fabrics"), tr("What InfiniBand and RoCE would cost, and how fast the job would run on each.")},
         {tr("Tiers", "of storage"), tr("The fast and the cold storage: how much each holds, and how fast it is.")},
         {tr("Needs"), tr("What the job asks of the storage, and how long reading and checkpoints take.")},
         {tr("Switches"), tr("Each kind of switch, and how many of its ports are in use.")},
         {tr("Links"), tr("The links between the tiers, and how busy they are.")},
         {{}, tr("What is wrong with the networks and the storage, and how to fix it.")},
         {tr("Failure"), tr("What changes while the selected switch is down.")}},
        [this](int index) {
            m_tab = static_cast<Tab>(index);
            showTab();
        });
    m_use->setToolTip(plainTip(tr("Replaces the compute switches with those of the selected row.")));
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    tools->addWidget(m_hint, 1);
    tools->addSpacing(6);
    tools->addWidget(m_use);
    QVBoxLayout* layout = column(this, 2, 8);
    layout->addLayout(tools);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_findings, 1);
    connect(m_table, &TableView::rowChosen, this, &FabricDetails::chooseRow);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_use->setEnabled(chosenOption()); });
    connect(&document, &Document::contextChanged, this, [this] { m_options = {}; });
}

bool FabricDetails::offers(Tab tab) const {
    switch (tab) {
    case Tab::Options:
        // The options are designed for the headline phase.
        if (const Results& whole = m_document.results();
            !whole.phases.isEmpty() && whole.phases[whole.headlinePhase].results.get() != &m_document.shownResults())
            return false;
        return m_network == Network::Compute && m_document.results().wiring.of(Network::Compute).endpoints.size() > 1;
    case Tab::Tiers:
    case Tab::Needs: return m_network == Network::Storage;
    case Tab::Failure: return m_failure.has_value();
    case Tab::Switches:
    case Tab::Links:
    case Tab::Findings: break;
    }
    return true;
}

void FabricDetails::display(Network network) {
    if (std::exchange(m_network, network) != network) m_tab = Tab::Options;
    const auto open = std::ranges::count_if(m_document.monthResults().findings, [](const Finding& each) {
        return !each.waiver && each.severity != Severity::Note &&
               (each.code.startsWith("fabric.") || each.code.startsWith("storage."));
    });
    // A finding that an edit brings should be seen.
    if (std::exchange(m_openFindings, open) < open) m_tab = Tab::Findings;
    m_tabs->button(static_cast<int>(Tab::Findings))
        ->setText(open > 0 ? tr("Findings (%L1)").arg(open) : tr("Findings"));
    showTab();
}

void FabricDetails::setFailure(const std::optional<Table>& table) {
    if (table && !m_failure) m_tab = Tab::Failure;
    m_failure = table;
    showTab();
}

void FabricDetails::showTab() {
    std::optional<Tab> first;
    for (QAbstractButton* button : m_tabs->buttons()) {
        const auto tab = static_cast<Tab>(m_tabs->id(button));
        button->setVisible(offers(tab));
        if (!first && offers(tab)) first = tab;
    }
    if (!offers(m_tab)) m_tab = *first;
    m_tabs->button(static_cast<int>(m_tab))->setChecked(true);
    m_use->setVisible(m_tab == Tab::Options);
    m_findings->setVisible(m_tab == Tab::Findings);
    m_table->setVisible(m_tab != Tab::Findings);
    m_hint->setText(m_tab == Tab::Needs ? tr("Click a figure to see where it comes from.") : QString());

    const Results& results = m_document.shownResults();
    switch (m_tab) {
    case Tab::Options: return showOptions();
    case Tab::Tiers: return m_table->setTable(storageTable(results));
    case Tab::Needs: return m_table->setTable(figuresTable(storageFiguresOf(results)));
    case Tab::Switches: return m_table->setTable(switchesTable(results.project.parts, {&results.wiring.of(m_network)}));
    case Tab::Links: return m_table->setTable(linksTable(results, m_network));
    case Tab::Failure: return m_table->setTable(*m_failure);
    case Tab::Findings: break;
    }
}

void FabricDetails::showOptions() {
    const std::shared_ptr<const Results> current = m_document.sharedResults();
    const bool isFresh = m_options.first == current;
    if (!isFresh)
        m_designer.request(
            [current, catalog = m_document.catalog()] { return Options{current, fabricOptions(*current, catalog)}; });
    const QString prices = current->scenario().offer ? tr("Quoted parts stay paid for; new ones count as missing.")
                                                     : tr("The same nodes and job, at catalog prices for what is new.");
    m_hint->setText(isFresh ? prices : tr("Designing four fabrics…"));
    m_table->setTable(fabricOptionsTable(*current, isFresh ? m_options.second : QList<FabricOption>()));
    m_use->setEnabled(chosenOption());
}

const FabricOption* FabricDetails::chosenOption() const {
    // The first row is the plan as it is.
    const int index = m_table->currentIndex().row() - 1;
    const bool isCurrent =
        m_tab == Tab::Options && m_options.first == m_document.sharedResults() && !m_document.isStale();
    return isCurrent && index >= 0 && index < m_options.second.size() && m_options.second[index].results
               ? &m_options.second[index]
               : nullptr;
}

void FabricDetails::chooseRow(int row) {
    if (m_tab == Tab::Needs)
        emit m_document.explanationRequested(
            inShownPhase(m_document, explanationOf(storageFiguresOf(m_document.shownResults()).value(row)->key)));
}

} // namespace rr
