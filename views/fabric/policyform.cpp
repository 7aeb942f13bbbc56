#include "views/fabric/policyform.h"

#include "model/decide/fabricoptions.h"
#include "model/fabric/leaves.h"
#include "model/plan/edits.h"
#include "views/widgets/basics.h"

#include <QMenu>

namespace rr {

PolicyForm::PolicyForm(Document& document, Network network, int labelWidth, QWidget* parent)
    : Form({}, labelWidth, parent), m_document(document), m_network(network) {
    using Type = Parameter::Type;
    addHeading(tr("Policy"));
    addPolicy(
        {.key = "protocol",
         .label = Text::tr("Protocol"),
         .help = Text::tr("Switches and adapters that speak another one cannot join the network."),
         .type = Type::Choice,
         .choices = {{nameOf(Protocol::Either).id, Text::tr("As the switches")},
                     nameOf(Protocol::InfiniBand),
                     {nameOf(Protocol::Ethernet).id, Text::tr("Ethernet (RoCE)")}}},
        [](const FabricPolicy& each) { return nameOf(each.protocol).id; },
        [](FabricPolicy& each, const Setting& id) { each.protocol = enumFrom<Protocol>(id); });
    addPolicy(
        {.key = "rails",
         .label = Text::tr("Wiring"),
         .help = Text::tr(
             "Rail-optimised sends each adapter of a node to a leaf of its own rail; top-of-rack sends all to one leaf."),
         .type = Type::Choice,
         .choices = {{"rails", Text::tr("Rail-optimised")}, {"top-of-rack", Text::tr("Top-of-rack")}}},
        [](const FabricPolicy& each) { return QString(each.railOptimised ? "rails" : "top-of-rack"); },
        [](FabricPolicy& each, const Setting& id) { each.railOptimised = wordsOf(id) == u"rails"; });
    addPolicy(
        {.key = "planes",
         .label = Text::tr("Planes"),
         .help = Text::tr(
             "Each adapter splits into this many slower links, each into a fabric of its own. Two planes join four times the nodes in two tiers."),
         .type = Type::Integer,
         .allowed = {1, mostPlanes},
         .fallback = 1.0},
        [](const FabricPolicy& each) { return static_cast<double>(each.planes); },
        [](FabricPolicy& each, const Setting& count) { each.planes = static_cast<int>(numberOf(count).value_or(1)); });
    addPolicy(
        {.key = "oversubscription",
         .label = Text::tr("Target ratio"),
         .help = Text::tr("The oversubscription to wire for: a leaf’s rate from nodes over its rate to spines."),
         .suffix = Text::tr(": 1"),
         .allowed = allowedOversubscription,
         .fallback = 1.0},
        [](const FabricPolicy& each) { return each.oversubscription; },
        [](FabricPolicy& each, const Setting& ratio) { each.oversubscription = numberOf(ratio).value_or(1); });

    auto* rebuild = new QPushButton(tr("Rebuild to this policy"));
    rebuild->setToolTip(plainTip(tr("Replaces this network’s switches with as many as the policy needs.")));
    auto* models = new QMenu(rebuild);
    rebuild->setMenu(models);
    connect(models, &QMenu::aboutToShow, this, [this, models] {
        models->clear();
        const auto offer = [&](const QString& text, const PartId& part) {
            models->addAction(QString(text).replace(u'&', "&&"), this,
                              [this, part] { m_document.report(redesign(part)); });
        };
        const Parts& parts = m_document.shownResults().project.parts;
        const auto suits = [&](const Part& part) {
            return speaks(part.portsOn(std::nullopt)->protocol, policy().protocol);
        };
        if (const PartId own = leafPart(); own && suits(partOf(parts, own)))
            offer(tr("With the same model, %1").arg(partOf(parts, own).name), own);
        offer(tr("With the switch that suits best"), {});
        models->addSeparator();
        for (const Part& part : m_document.catalog().ofKind(PartKind::Switch)) {
            if (suits(part)) offer(part.name + u'\t' + summaryOf(part, m_document.catalog()).toString(), part.id);
        }
    });
    addRow({}, rebuild);
    connect(&document, &Document::projectChanged, this, [this] {
        if (isVisible()) refresh();
    });
}

void PolicyForm::showEvent(QShowEvent* event) {
    refresh();
    Form::showEvent(event);
}

PartId PolicyForm::leafPart() const {
    const QList<WiredSwitch>& leaves = m_document.shownResults().wiring.of(m_network).leaves;
    return leaves.isEmpty() ? PartId() : leaves.first().part;
}

void PolicyForm::addPolicy(const Parameter& parameter, const std::function<Setting(const FabricPolicy&)>& read,
                           const std::function<void(FabricPolicy&, const Setting&)>& write) {
    add(
        parameter, [this, read] { return read(policy()); },
        [this, write](const Setting& value) {
            FabricPolicy changed = policy();
            write(changed, value);
            return m_document.apply(tr("Set the network’s policy"),
                                    setPolicy(m_document.project(), m_document.scenarioId(), m_network, changed));
        });
}

Result<void> PolicyForm::redesign(const PartId& part) {
    return flush().and_then([&] {
        return m_document.apply(tr("Rebuild the network"),
                                redesigned(m_document.project(), m_document.scenarioId(), m_document.catalog(),
                                           m_network, policy(), part, m_document.scope()));
    });
}

} // namespace rr
