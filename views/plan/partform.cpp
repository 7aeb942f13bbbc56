#include "views/plan/partform.h"

#include "model/catalog/fields.h"
#include "views/widgets/basics.h"
#include "views/widgets/firstfocus.h"

#include <QDate>

namespace rr {

namespace {

using Type = Parameter::Type;

QString portKey(std::optional<Network> network, const char* what) {
    return (network ? nameOf(*network).id : "main") + u'_' + what;
}

Parameter helped(Parameter parameter, const Text& help) {
    if (parameter.help.isEmpty()) parameter.help = help;
    return parameter;
}

Parameter fromDatasheet(const Parameter& parameter) {
    return helped(
        parameter,
        Text::tr("As the maker’s datasheet states it. Leave it empty if it is unknown: it is never taken as zero."));
}

QString describeProvenance(const Provenance& from) {
    const Text source =
        from.date.isEmpty() ? Text::plain(from.source) : Text::tr("%1 (%2)").arg(from.source).arg(from.date);
    return (from.estimate ? Text::tr("Estimate: %1").arg(source) : source).toString();
}

} // namespace

PartForm::PartForm(Part part, Mode mode, const Catalog& catalog, QWidget* parent)
    : QWidget(parent), m_original(std::move(part)), m_mode(mode), m_catalog(catalog), m_kind(m_original.kind) {
    m_values = {{"name", m_original.name},
                {"vendor", m_original.vendor},
                {"aliases", m_original.aliases.join(", ")},
                {"notes", m_original.notes}};
    for (auto spec = m_original.specs.cbegin(); spec != m_original.specs.cend(); ++spec)
        m_values[parameterOf(spec.key()).key] = spec->value;
    for (const PortGroup& group : std::as_const(m_original.ports)) {
        m_values.insert({{portKey(group.network, "count"), static_cast<double>(group.count)},
                         {portKey(group.network, "rate"), group.rate.value / giga},
                         {portKey(group.network, "protocol"), nameOf(group.protocol).id},
                         {portKey(group.network, "cage"), static_cast<double>(group.portsPerCage)},
                         {portKey(group.network, "breakout"), static_cast<double>(group.breakout)}});
    }
    column(this);
    build();
}

QList<std::optional<Network>> PartForm::portGroups() const {
    const Part blank{.kind = m_kind};
    if (blank.isNode()) return {Network::Compute, Network::Storage};
    if (m_kind == PartKind::Storage) return {Network::Storage};
    return m_kind == PartKind::Switch || m_kind >= PartKind::Adapter ? QList<std::optional<Network>>{std::nullopt}
                                                                     : QList<std::optional<Network>>();
}

void PartForm::build() {
    if (m_body) {
        m_body->hide();
        m_body->deleteLater();
    }
    m_body = new QWidget;
    QHBoxLayout* columns = row(m_body, 28);
    m_forms = {new Form({}, 132), new Form({}, 132)};
    for (Form* form : std::as_const(m_forms)) columns->addWidget(form, 1, Qt::AlignTop);
    addIdentity(*m_forms[0]);
    for (const std::optional<Network> network : portGroups()) addPorts(*m_forms[0], network);
    m_forms[1]->addHeading(tr("Specification"));
    for (const Field field : fieldsOf(m_kind)) addField(*m_forms[1], field);
    if (m_mode == Mode::View) {
        for (ParameterField* field : m_body->findChildren<ParameterField*>()) field->setReadOnly();
    }
    layout()->addWidget(m_body);
}

void PartForm::addIdentity(Form& form) {
    const auto words = [](const char* key, const Text& label, const Text& help, const Text& whenUnset = {}) {
        return Parameter{.key = key, .label = label, .help = help, .type = Type::Words, .whenUnset = whenUnset};
    };
    form.addHeading(m_mode == Mode::New ? tr("Part") : nameOf(m_kind).label.toString());
    if (m_mode == Mode::New) {
        form.add(
            enumParameter<PartKind>("kind", Text::tr("Kind"), Text::tr("It decides which values the part has.")),
            [this] { return nameOf(m_kind).id; },
            [this](const Setting& kind) -> Result<void> {
                m_kind = enumFrom<PartKind>(kind);
                QMetaObject::invokeMethod(this, &PartForm::build, Qt::QueuedConnection);
                return {};
            });
    }
    setFirstFocus(
        this, form.add(words("name", Text::tr("Name"), Text::tr("As it is to appear in the catalog and in reports.")),
                       m_values));
    form.add(words("vendor", Text::tr("Vendor"), Text::tr("Who makes the part.")), m_values);
    form.add(words("aliases", Text::tr("Part numbers"),
                   Text::tr("Quotes that list one of these are matched to this part."),
                   Text::tr("separated by commas")),
             m_values);
    if (m_mode == Mode::View) return form.addRow({}, makeNote(m_original.notes));
    form.add(words("notes", Text::tr("Notes"), Text::tr("Anything that a reader of these values should know.")),
             m_values);
    form.addHeading(tr("The values that you enter"));
    form.add(words("source", Text::tr("Come from"), Text::tr("Derivations cite this as the source."),
                   Text::tr("such as a vendor’s datasheet")),
             m_values);
    form.add({.key = "estimate",
              .label = Text::tr("Are estimates"),
              .help = Text::tr("Every figure that rests on an estimate is marked ≈."),
              .type = Type::Flag,
              .fallback = 0.0},
             m_values);
}

void PartForm::addField(Form& form, Field field) {
    Parameter parameter = parameterOf(field);
    if (field == Field::Accelerator) {
        parameter.type = Type::Choice;
        for (const Part& part : m_catalog.ofKind(PartKind::Accelerator))
            parameter.choices.append({part.id.value, Text::plain(part.name)});
        if (m_original.accelerator() && !m_catalog.find(m_original.accelerator()))
            parameter.choices.append({m_original.accelerator().value});
    }
    if (requiredFieldsOf(m_kind).contains(field)) parameter.whenUnset = Text::tr("needed");
    if (field == Field::LiquidShare) parameter.whenUnset = Text::tr("none: air-cooled");
    form.add(fromDatasheet(parameter), m_values, [this, field] {
        const Spec spec = m_original.specs.value(field);
        return isSet(spec.value) && spec.value == m_values.value(parameterOf(field).key)
                   ? describeProvenance(spec.provenance)
                   : QString();
    });
}

void PartForm::addPorts(Form& form, std::optional<Network> network) {
    const auto whole = [&](const char* key, const Text& label, double most, const Setting& fallback = {}) {
        return Parameter{.key = portKey(network, key),
                         .label = label,
                         .type = Type::Integer,
                         .allowed = {1, most},
                         .fallback = fallback,
                         .whenUnset = network ? Text::tr("none") : Text::tr("needed")};
    };
    form.addHeading(!network                       ? tr("Ports")
                    : *network == Network::Compute ? tr("Compute adapters")
                                                   : tr("Storage ports"));
    const PortGroup* original = m_original.portsOn(network);
    form.add(helped(whole("count", Text::tr("Ports"), 4096), Text::tr("How many ports one such part has.")), m_values,
             [this, original] {
                 return original && m_mode == Mode::View ? describeProvenance(original->provenance) : QString();
             });
    form.add({.key = portKey(network, "rate"),
              .label = Text::tr("Rate of each"),
              .help = Text::tr("The speed of one port, in one direction."),
              .suffix = Text::tr("Gb/s"),
              .allowed = {1, 1e5}},
             m_values);
    Parameter protocol = enumParameter<Protocol>("", Text::tr("Protocol"),
                                                 Text::tr("Only ports that speak the same protocol can be joined."));
    protocol.key = portKey(network, "protocol");
    protocol.fallback = nameOf(Protocol::Either).id;
    form.add(protocol, m_values);
    if (m_kind != PartKind::Switch) return;
    Parameter cage = whole("cage", Text::tr("Ports in a cage"), 8, 1.0);
    cage.help = Text::tr("A cage is the socket for one optic or cable. A twin-port cage has two ports.");
    form.add(cage, m_values);
    Parameter breakout = whole("breakout", Text::tr("Links that a port splits into"), 16, 1.0);
    breakout.help = Text::tr("2 if an 800 Gb/s port can serve as two of 400 Gb/s.");
    form.add(breakout, m_values);
}

Provenance PartForm::ownProvenance() const {
    const QString source = wordsOf(m_values.value("source"));
    return {source.isEmpty() ? tr("Entered by the planner") : source, QDate::currentDate().toString(Qt::ISODate),
            numberOf(m_values.value("estimate")) == 1.0};
}

Result<Part> PartForm::part() {
    for (Form* form : std::as_const(m_forms)) {
        if (const auto typed = form->flush(); !typed) return fail(typed.error());
    }
    const auto words = [this](const char* key) { return wordsOf(m_values.value(key)); };
    Part part{m_original.id, m_kind, words("name"), words("vendor"), m_original.announced, words("notes")};
    for (const QString& alias : words("aliases").split(u',')) {
        if (!alias.trimmed().isEmpty()) part.aliases.append(alias.trimmed());
    }
    if (!part.id) part.id = m_catalog.freeIdFor(part.name);
    for (const Field field : fieldsOf(m_kind)) {
        const Setting value = m_values.value(parameterOf(field).key);
        const Spec before = m_original.specs.value(field);
        if (isSet(value)) part.specs.insert(field, value == before.value ? before : Spec{value, ownProvenance()});
    }
    // A rating that was published for other volts or amps would silently cap the new feed.
    const auto changed = [&](Field field) {
        return part.specs.value(field).value != m_original.specs.value(field).value;
    };
    if (m_kind == PartKind::Pdu && !changed(Field::Capacity) && std::ranges::any_of(requiredFieldsOf(m_kind), changed))
        part.specs.remove(Field::Capacity);

    for (const std::optional<Network> network : portGroups()) {
        const auto number = [&](const char* key, double otherwise) {
            return numberOf(m_values.value(portKey(network, key))).value_or(otherwise);
        };
        if (number("count", 0) == 0) continue;
        const PortGroup* before = m_original.portsOn(network);
        PortGroup group{
            network,
            static_cast<int>(number("count", 0)),
            {number("rate", 0) * giga},
            enumWithId<Protocol>(wordsOf(m_values.value(portKey(network, "protocol")))).value_or(Protocol::Either),
            static_cast<int>(number("cage", 1)),
            static_cast<int>(number("breakout", 1)),
            before ? before->provenance : Provenance()};
        if (!before || group != *before) group.provenance = ownProvenance();
        part.ports.append(group);
    }
    return checkPart(part).map([&] { return part; });
}

} // namespace rr
