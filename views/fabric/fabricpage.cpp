#include "views/fabric/fabricpage.h"

#include "model/report/fabrictables.h"
#include "views/fabric/fabricdetails.h"
#include "views/fabric/policyform.h"
#include "views/fabric/topologyview.h"
#include "views/widgets/assumptionsform.h"
#include "views/widgets/explanations.h"
#include "views/widgets/fabriccommand.h"
#include "views/widgets/firstfocus.h"
#include "views/widgets/headline.h"
#include "views/widgets/monthbar.h"
#include "views/widgets/nextsteps.h"
#include "views/widgets/tabtips.h"

#include <QScrollArea>
#include <QSplitter>

namespace rr {

namespace {

constexpr int mostNetworkHeadlines = 4;
constexpr int networkHeadlineWidth = 206;
constexpr int policyLabelWidth = 118;

/// With nothing left on a network, or no storage in reach, its figures would pass for a gain.
bool stillServes(const Results& failed, const Results& working, Network network) {
    const auto reachesStorage = [](const Results& each) { return each.headline() && each.headline()->storage; };
    return std::ranges::any_of(failed.wiring.of(network).endpoints,
                               [](const Endpoint& each) { return each.group.has_value(); }) &&
           (network != Network::Storage || reachesStorage(failed) == reachesStorage(working));
}

} // namespace

FabricPage::FabricPage(Document& document, QWidget* parent)
    : Page(document, tr("Fabric", "the page"), parent), m_topology(new TopologyView(document)), m_fail(new QPushButton),
      m_failure(makeLabel({}, TypeSize::Small, true, QPalette::BrightText)), m_details(new FabricDetails(document)) {
    auto* top = new QWidget;
    QHBoxLayout* topLayout = row(top, 10);
    topLayout->addWidget(makeTopologyCard(), 1);
    QVBoxLayout* headlines = column(nullptr, 6);
    m_failure->setWordWrap(true);
    m_failure->setFixedWidth(networkHeadlineWidth);
    headlines->addWidget(m_failure);
    for (int index = 0; index < mostNetworkHeadlines; ++index) {
        Headline* headline = m_headlines.emplace_back(new Headline);
        headline->setFixedWidth(networkHeadlineWidth);
        connect(headline, &Headline::clicked, this, [this, headline] { explain(headline->figure()->key); });
        headlines->addWidget(headline);
    }
    headlines->addStretch();
    topLayout->addLayout(headlines);

    auto* splitter = new QSplitter(Qt::Vertical);
    for (QWidget* part : QList<QWidget*>{top, m_details}) splitter->addWidget(part);
    splitter->setSizes({320, 218});
    splitter->setStretchFactor(0, 1);
    splitter->setHandleWidth(10);
    splitter->setChildrenCollapsible(false);
    setFirstFocus(splitter, m_topology);
    m_noRacks = new NoRacksState(
        document, *this, splitter,
        tr("Once it has servers, this page shows the switches and cables that join them, how busy they are, and what other networks would cost."),
        tr("The network is the provider’s, so there is nothing to wire."));

    connect(&document, &Document::selectionChanged, this, [this] {
        if (isVisible()) followSelection();
    });
    connect(&document, &Document::contextChanged, m_fail, [this] { m_fail->setChecked(false); });
    connect(m_fail, &QPushButton::toggled, this, &FabricPage::toggleFailure);
}

QWidget* FabricPage::makeTopologyCard() {
    const auto nameFor = [](Network network) { return nameOf(network).label.toString(); };
    QHBoxLayout* tools = row(nullptr, 4);
    addExplainedTabs(
        *tools, this,
        {{nameFor(Network::Compute), tr("The fast network over which the GPUs of different nodes work together.")},
         {nameFor(Network::Storage), tr("The network over which nodes read data and write checkpoints.")},
         {nameFor(Network::Management), tr("The slow network for setting up and watching every device.")}},
        [this](int index) { showNetwork(static_cast<Network>(index)); });
    tools->addStretch();
    m_fail->setCheckable(true);
    tools->addWidget(m_fail);
    QPushButton* complete = makeButton(tr("Complete the fabric"), this, [this] { addMissingSwitches(document()); });
    complete->setToolTip(plainTip(tr("Adds the switches that are missing, and racks them.")));
    tools->addWidget(complete);
    Card* card = makeCard(tools, m_topology);
    card->layout()->addWidget(new MonthBar(document()));
    return card;
}

QWidget* FabricPage::createSidePanel() {
    auto* panel = new QWidget;
    QVBoxLayout* layout = column(panel, 0);
    for (const Network network : allValues<Network>()) {
        QWidget* forms = m_forms.emplace_back(new QWidget);
        QVBoxLayout* formsLayout = column(forms, 10);
        formsLayout->addWidget(new PolicyForm(document(), network, policyLabelWidth));
        formsLayout->addWidget(new AssumptionsForm(
            document(), {network == Network::Storage ? Assumption::Group::Storage : Assumption::Group::Fabric},
            policyLabelWidth));
        layout->addWidget(forms);
        forms->setVisible(network == m_network);
    }
    layout->addStretch();
    return scrolling(panel);
}

QList<QWidget*> FabricPage::panes() {
    return {m_topology, m_details, m_noRacks};
}

void FabricPage::showNetwork(Network network) {
    m_network = network;
    for (int index = 0; index < m_forms.size(); ++index) m_forms[index]->setVisible(index == static_cast<int>(network));
    m_fail->setChecked(false);
    showResults();
}

const WiredSwitch* FabricPage::chosenSwitch() const {
    const NetworkWiring& network = document().shownResults().wiring.of(m_network);
    for (const QList<WiredSwitch>* tier : {&network.leaves, &network.spines, &network.cores}) {
        const auto found = std::ranges::find_if(
            *tier, [&](const WiredSwitch& each) { return document().selection().devices.contains(each.device); });
        if (found != tier->end()) return &*found;
    }
    return nullptr;
}

void FabricPage::followSelection() {
    const WiredSwitch* chosen = chosenSwitch();
    if ((chosen && m_fail->isChecked() ? chosen->device : DeviceId()) != m_failed) return showResults();
    m_fail->setEnabled(document().shownResults().wiring.of(m_network).hasSwitches());
    m_fail->setText(chosen ? tr("What if this switch fails?") : tr("What if a switch fails?"));
    m_fail->setToolTip(plainTip(tr("Shows the network without the selected switch. The plan does not change.")));
    if (!chosen) m_fail->setChecked(false);
}

void FabricPage::toggleFailure(bool failing) {
    const NetworkWiring& network = document().shownResults().wiring.of(m_network);
    const QList<WiredSwitch>& tier = network.spines.isEmpty() ? network.leaves : network.spines;
    if (failing && !chosenSwitch() && !tier.isEmpty())
        document().select(stillPresent(document().scenario(), {.devices = {tier.first().device}}));
    followSelection();
}

void FabricPage::explain(const QString& key) {
    Explanation explanation = explanationOf(key);
    if (m_failed) {
        explanation.title = [title = explanation.title, failure = m_failure->text()](const Results& results) {
            return tr("%1: %2").arg(failure, title(results));
        };
        explanation.figures = [key, failed = m_failed](const Results& results) {
            return QList{withSwitchFailed(results, failed).figure(key)};
        };
    }
    emit document().explanationRequested(inShownPhase(document(), explanation));
}

void FabricPage::showResults() {
    m_noRacks->follow();
    const Results& working = document().shownResults();
    const WiredSwitch* chosen = chosenSwitch();
    m_failed = chosen && m_fail->isChecked() ? chosen->device : DeviceId();
    const std::optional<Results> failed = m_failed ? std::optional(withSwitchFailed(working, m_failed)) : std::nullopt;

    const LinkUse& use = (failed ? *failed : working).linkUse.at(static_cast<size_t>(m_network));
    m_topology->setDiagram(diagramOf(working.project.parts, working.scenario(), working.wiring.of(m_network), use),
                           m_failed);
    QList<Figure> figures = headlinesOf(failed ? *failed : working, m_network);
    if (failed && !stillServes(*failed, working, m_network)) figures.clear();
    m_failure->setVisible(failed && !figures.isEmpty());
    if (failed) m_failure->setText(tr("While %1 is down").arg(chosen->name));
    for (int index = 0; index < m_headlines.size(); ++index) {
        m_headlines[index]->setVisible(index < figures.size());
        m_headlines[index]->setFigure(figures.value(index));
    }
    m_details->display(m_network);
    m_details->setFailure(failed ? std::optional(failureTable(working, *failed, m_network, chosen->name))
                                 : std::nullopt);
    followSelection();
}

} // namespace rr
