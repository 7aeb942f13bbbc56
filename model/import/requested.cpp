#include "model/import/requested.h"

#include "model/catalog/fields.h"
#include "model/core/language.h"
#include "model/import/matchwords.h"

namespace rr {

namespace {

QString requestedNumber(double value) {
    QString digits = QString::number(value, 'g', 7);
    return isForMachines(QLocale()) ? digits : digits.replace(u'.', QLocale().decimalPoint());
}

Text requestedKind(const Part& part) {
    const PortGroup* ports = part.portsOn(std::nullopt);
    switch (part.kind) {
    case PartKind::Server: return Text::tr("GPU server");
    case PartKind::RackSystem: return Text::tr("Rack-scale GPU server");
    case PartKind::CpuNode: return Text::tr("CPU server");
    case PartKind::Switch:
        return ports && ports->protocol == Protocol::InfiniBand ? Text::tr("InfiniBand switch")
                                                                : Text::tr("Ethernet switch");
    case PartKind::Storage: return Text::tr("Storage system");
    case PartKind::Rack: return Text::tr("Rack cabinet");
    case PartKind::Pdu: return Text::tr("Power distribution unit");
    case PartKind::Cdu: return Text::tr("Coolant distribution unit");
    case PartKind::RearDoor: return Text::tr("Rear-door heat exchanger");
    case PartKind::Adapter: return Text::tr("Network adapter");
    case PartKind::Transceiver: return Text::tr("Transceiver");
    case PartKind::Fibre: return Text::tr("Fibre cable");
    case PartKind::Cable:
        return part.word(Field::FibreMode) == u"copper" ? Text::tr("Copper cable") : Text::tr("Active optical cable");
    default: return nameOf(part.kind).label;
    }
}

Text requestedPorts(const Part& part, const PortGroup& ports) {
    const Text links =
        Text::tr("%1x %2G").arg(QString::number(ports.count)).arg(requestedNumber(ports.rate.value / giga));
    if (ports.network == Network::Compute) return Text::tr("%1 compute adapter ports").arg(links);
    if (ports.network == Network::Storage) return Text::tr("%1 storage adapter ports").arg(links);
    if (ports.network || part.kind == PartKind::Fibre) return {};
    if (!part.isCabling()) return Text::tr("%1 ports").arg(links);
    return Text::joined({links, ports.protocol == Protocol::Either ? Text() : nameOf(ports.protocol).label}, " ");
}

std::vector<Text> requestedFigures(const Part& part, const Part* accelerator) {
    // What is only guessed of a part is not something to ask for, but the plan counts on its height and its capacity.
    const auto stated = [&](Field field) {
        const bool isCountedOn =
            field == Field::RackUnits || field == Field::UsableCapacity || field == Field::Capacity;
        return part.specs.value(field).provenance.estimate && !isCountedOn ? std::nullopt : part.number(field);
    };
    std::vector<Text> figures;
    const auto add = [&](Field field, const Text& pattern, double unit = 1) {
        if (stated(field) > 0.0) figures.push_back(pattern.arg(requestedNumber(*stated(field) / unit)));
    };
    if (accelerator)
        figures.push_back(Text::tr("%1x %2").arg(QString::number(part.accelerators())).arg(accelerator->name));
    add(Field::UsableCapacity, Text::tr("%1 TB usable"), tera);
    add(Field::ReadRate, Text::tr("%1 GB/s read"), giga);
    add(Field::WriteRate, Text::tr("%1 GB/s write"), giga);
    add(Field::HostMemory, Text::tr("%1 GB of host memory"), parameterOf(Field::HostMemory).scale);
    add(Field::LocalCapacity, Text::tr("%1 TB of local NVMe"), tera);
    for (const PortGroup& ports : part.ports) figures.push_back(requestedPorts(part, ports));
    add(Field::RackUnits, Text::tr("%1U"));
    if (part.kind == PartKind::Rack && stated(Field::Width) && stated(Field::Depth)) {
        figures.push_back(Text::tr("%1 x %2 mm")
                              .arg(requestedNumber(*stated(Field::Width) * kilo))
                              .arg(requestedNumber(*stated(Field::Depth) * kilo)));
    }
    add(Field::LoadLimit, Text::tr("%1 kg static load"));
    add(Field::Volts, Text::tr("%1 V"));
    add(Field::Amps, Text::tr("%1 A"));
    if (const std::optional<double> phases = part.number(Field::Phases))
        figures.push_back(*phases > 1 ? Text::tr("three-phase") : Text::tr("single-phase"));
    add(Field::Capacity, Text::tr("%1 kW"), kilo);
    if (part.isNode() || part.kind == PartKind::Switch || part.kind == PartKind::Storage)
        add(Field::MaxPower, Text::tr("%1 kW maximum"), kilo);
    if (accelerator)
        figures.push_back(part.number(Field::LiquidShare) > 0.0 ? Text::tr("liquid-cooled") : Text::tr("air-cooled"));
    if (const QString medium = part.word(Field::FibreMode); !medium.isEmpty() && medium != u"copper")
        figures.push_back(medium == u"multimode" ? Text::tr("multimode") : Text::tr("single-mode"));
    // A quoted cable's reach is its length; the catalog's is that of the longest that is made.
    if (part.kind != PartKind::Transceiver && !Catalog::builtIn().find(part.id)) add(Field::Reach, Text::tr("%1 m"));
    return figures;
}

} // namespace

QString fullNameOf(const Part& part) {
    return part.vendor.isEmpty() || part.name.contains(part.vendor) ? part.name : part.vendor + u' ' + part.name;
}

RequestedPart requestedPart(const Part& part, const Part* accelerator, const QString& name) {
    return {
        Text::joined({requestedKind(part), name.isEmpty() ? Text() : Text::plain(name.simplified())}, ": ").toString(),
        Text::joined(requestedFigures(part, accelerator)).toString()};
}

QString requestedUse(Network network, SwitchRole role) {
    return Text::tr("; %1 network, %2")
        .arg(inMidSentence(nameOf(network).label.toString()))
        .arg(inMidSentence(nameOf(role).label.toString()))
        .toString();
}

QString openPriceWords() {
    return Text::tr("To be quoted").toString();
}

const Part* RequestIndex::find(const QString& text) const {
    if (!text.contains(u": ")) return nullptr;
    if (m_parts.isEmpty()) {
        const ForMachines asWritten;
        for (const Part& part : m_catalog.parts()) {
            const auto [description, specification] =
                requestedPart(part, m_catalog.find(part.accelerator()), fullNameOf(part));
            m_parts.insert(foldDescription(specification.isEmpty() ? description : description + "; " + specification),
                           &part);
        }
    }
    return m_parts.value(useIn(text) ? text.left(text.lastIndexOf(u';')) : text);
}

std::optional<std::pair<Network, SwitchRole>> RequestIndex::useIn(const QString& text) {
    static const auto uses = [] {
        const ForMachines asWritten;
        QHash<QString, std::pair<Network, SwitchRole>> all;
        for (const Network network : allValues<Network>()) {
            for (const SwitchRole role : allValues<SwitchRole>())
                all.insert(foldDescription(requestedUse(network, role)), {network, role});
        }
        return all;
    }();
    const auto use = uses.constFind(text.mid(text.lastIndexOf(u';')));
    return use == uses.cend() ? std::nullopt : std::optional(*use);
}

} // namespace rr
