#include "model/handover/devicetypes.h"

#include "model/catalog/fields.h"
#include "model/catalog/libraryfile.h"
#include "model/core/files.h"
#include "model/handover/yaml.h"

#include <QCryptographicHash>
#include <QDate>
#include <QFileInfo>
#include <QRegularExpression>

namespace rr {

namespace {

constexpr int longestTypeName = 200;
constexpr int mostDeviceTypes = 2000;
constexpr int leastPortsOfASwitch = 12;

/// Reads the values of one mapping, and keeps the first thing that is wrong with them.
class EntryReader {
public:
    EntryReader(const QVariant& entry, Text& problem) : m_map(entry.toMap()), m_problem(problem) {}

    void complain(const Text& problem) const {
        if (m_problem.isEmpty()) m_problem = problem;
    }

    QString word(const QString& key, bool isNeeded = false) const {
        const QVariant value = m_map.value(key);
        const QString text = value.toString().trimmed();
        if (value.isValid() && (value.typeId() != QMetaType::QString || text.size() > longestTypeName))
            complain(Text::tr("“%1” must be one short value").arg(key));
        if (isNeeded && text.isEmpty()) complain(Text::tr("it has no “%1”").arg(key));
        return text;
    }

    std::optional<double> number(const QString& key, bool isNeeded = false) const {
        const QString text = word(key, isNeeded);
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        if (isNumber && std::isfinite(value) && value >= 0) return value;
        if (!text.isEmpty())
            complain(Text::tr("“%1” is “%2”, not a plain number such as 2 or 17.5").arg(key).arg(text));
        return std::nullopt;
    }

    bool flag(const QString& key) const {
        const QString text = word(key).toLower();
        if (QStringList{"true", "yes", "on", "1"}.contains(text)) return true;
        if (!QStringList{"", "false", "no", "off", "0"}.contains(text))
            complain(Text::tr("“%1” is “%2”, not true or false").arg(key).arg(text));
        return false;
    }

    std::vector<EntryReader> list(const QString& key) const {
        const QVariant value = m_map.value(key);
        if (value.isValid() && value.typeId() != QMetaType::QVariantList)
            complain(Text::tr("“%1” must be a list").arg(key));
        std::vector<EntryReader> entries;
        for (const QVariant& entry : value.toList()) entries.emplace_back(entry, m_problem);
        return entries;
    }

private:
    QVariantMap m_map;
    Text& m_problem;
};

/// Empty for what is no Ethernet or InfiniBand port of 1 Gb/s or more, such as a LAG or a console.
std::optional<PortGroup> portOfType(const QString& type) {
    static const QRegularExpression ethernet(R"(^(\d{1,4}(?:\.\d)?)([gt]?)base)");
    static const QHash<QString, double> infiniBand{{"sdr", 10},  {"ddr", 20},  {"qdr", 40},  {"fdr10", 40}, {"fdr", 56},
                                                   {"edr", 100}, {"hdr", 200}, {"ndr", 400}, {"xdr", 800}};
    if (type.startsWith("infiniband-") && infiniBand.contains(type.section(u'-', 1)))
        return PortGroup{.rate = {infiniBand[type.section(u'-', 1)] * giga}, .protocol = Protocol::InfiniBand};
    const QRegularExpressionMatch match = ethernet.match(type);
    const double rate = match.captured(1).toDouble() * (match.captured(2) == u"t"   ? tera
                                                        : match.captured(2) == u"g" ? giga
                                                                                    : 1e6);
    if (rate < giga) return std::nullopt;
    return PortGroup{.rate = {rate}, .protocol = Protocol::Ethernet};
}

DeviceType typeFrom(const EntryReader& entry) {
    DeviceType type{.manufacturer = entry.word("manufacturer", true),
                    .model = entry.word("model", true),
                    .partNumber = entry.word("part_number"),
                    .units = entry.number("u_height", true).value_or(0),
                    .hasOutlets = !entry.list("power-outlets").empty()};
    if (std::fmod(type.units, 0.5) != 0) entry.complain(Text::tr("“u_height” must be in steps of 0.5"));
    if (const std::optional<double> weight = entry.number("weight"); weight > 0.0) {
        static const QHash<QString, double> kilograms{
            {"kg", 1}, {"g", 1e-3}, {"lb", 0.45359237}, {"oz", 0.45359237 / 16}};
        const QString unit = entry.word("weight_unit", true).toLower();
        if (!kilograms.contains(unit)) entry.complain(Text::tr("“weight_unit” is “%1”, not kg, g, lb or oz").arg(unit));
        type.weight = Kilograms{std::round(*weight * kilograms.value(unit) * 1000) / 1000};
    }
    std::map<std::pair<BitsPerSecond, Protocol>, int, std::greater<>> counts;
    for (const EntryReader& interface : entry.list("interfaces")) {
        const std::optional<PortGroup> port = portOfType(interface.word("type", true).toLower());
        if (port && !interface.flag("mgmt_only")) ++counts[{port->rate, port->protocol}];
    }
    for (const auto& [key, count] : counts)
        type.ports.append({.count = count, .rate = key.first, .protocol = key.second});
    for (const EntryReader& port : entry.list("power-ports")) {
        ++type.powerPorts;
        if (const std::optional<double> watts = port.number("maximum_draw"))
            type.statedPerPort = std::max(Watts{*watts}, type.statedPerPort.value_or(Watts()));
    }
    return type;
}

/// A switch is known by the ports that it has most of, and anything else by its fastest.
const PortGroup* mainPortsOf(const DeviceType& type, PartKind kind) {
    if (type.ports.isEmpty()) return nullptr;
    return kind == PartKind::Switch ? &*std::ranges::max_element(type.ports, {}, &PortGroup::count)
                                    : &type.ports.first();
}

bool hasPorts(PartKind kind) {
    return kind <= PartKind::Storage;
}

Result<void> addPorts(Part& part, const DeviceType& type, const Settings& values, const Provenance& main,
                      const Provenance& file) {
    const auto* count = std::get_if<double>(&*values.constFind("ports"));
    const auto* rate = std::get_if<double>(&*values.constFind("port_gbps"));
    if (!count && !rate) return {};
    if (!count || !rate) return fail(Text::tr("%1: its ports need both a count and a rate.").arg(part.name));
    const Setting protocol = values["port_protocol"];
    std::optional<Network> network;
    if (part.kind != PartKind::Switch) network = part.kind == PartKind::Server ? Network::Compute : Network::Storage;
    part.ports.append(
        {.network = network,
         .count = static_cast<int>(*count),
         .rate = {*rate * giga},
         .protocol = isSet(protocol) ? *enumWithId<Protocol>(std::get<QString>(protocol)) : Protocol::Either,
         .provenance = main});
    if (part.kind == PartKind::Server && type.ports.size() > 1) {
        part.ports.append(type.ports[1]);
        part.ports.last().network = Network::Storage;
        part.ports.last().provenance = file;
    }
    return {};
}

} // namespace

PartKind DeviceType::likelyKind() const {
    if (hasOutlets) return PartKind::Pdu;
    const PortGroup* most = mainPortsOf(*this, PartKind::Switch);
    return most && most->count >= leastPortsOfASwitch ? PartKind::Switch : PartKind::CpuNode;
}

Text DeviceType::powerNote() const {
    if (!statedPerPort) return Text::tr("The file gives no watts.");
    return Text::tr(
               "The file gives up to %1 for each of %n power port(s). That is often a supply’s rating, not the draw.",
               nullptr, powerPorts)
        .arg(Amount(*statedPerPort));
}

Result<QList<DeviceType>> readDeviceTypes(const QByteArray& contents, const QString& fileName) {
    const Result<QVariantList> documents = readYaml(contents, fileName);
    if (!documents) return fail(documents.error());
    QVariantList entries;
    for (const QVariant& document : *documents) {
        if (document.isValid())
            entries += document.typeId() == QMetaType::QVariantList ? document.toList() : QVariantList{document};
    }
    if (entries.isEmpty()) return fail(Text::tr("“%1” holds no device type.").arg(fileName));
    if (entries.size() > mostDeviceTypes)
        return fail(Text::tr("“%1” holds more than %2 device types.").arg(fileName).arg(mostDeviceTypes));
    QList<DeviceType> types;
    for (const QVariant& entry : std::as_const(entries)) {
        Text problem;
        types.append(typeFrom(EntryReader(entry, problem)));
        types.last().source = fileName;
        if (problem.isEmpty()) continue;
        const Text which = entries.size() == 1 ? Text::tr("“%1”").arg(fileName)
                                               : Text::tr("Entry %1 of “%2”").arg(types.size()).arg(fileName);
        return fail(Text::tr("%1 is not a NetBox device type that can be used: %2.").arg(which).arg(problem));
    }
    return types;
}

Result<QList<DeviceType>> readDeviceTypeFile(const QString& path) {
    return readFile(path, largestYamlFile).and_then([&](const QByteArray& contents) {
        return readDeviceTypes(contents, QFileInfo(path).fileName());
    });
}

QList<PartKind> importableKinds() {
    using enum PartKind;
    return {Server, CpuNode, Switch, Storage, Pdu, PowerShelf, Cdu};
}

QList<Parameter> answerParameters(PartKind kind) {
    QList<Parameter> parameters;
    for (const Field field : fieldsOf(kind)) parameters.append(parameterOf(field));
    if (!hasPorts(kind)) return parameters;
    const Text ports = kind == PartKind::Switch   ? Text::tr("Ports")
                       : kind == PartKind::Server ? Text::tr("Compute adapters")
                                                  : Text::tr("Storage ports");
    const Text none = kind == PartKind::Switch ? Text::tr("needed") : Text::tr("none");
    return parameters + QList<Parameter>{{.key = "ports",
                                          .label = ports,
                                          .type = Parameter::Type::Integer,
                                          .allowed = {1, 4096},
                                          .whenUnset = none},
                                         {.key = "port_gbps",
                                          .label = Text::tr("Rate of each"),
                                          .suffix = Text::tr("Gb/s"),
                                          .allowed = {1, 1e5},
                                          .whenUnset = none},
                                         {.key = "port_protocol",
                                          .label = Text::tr("Protocol"),
                                          .type = Parameter::Type::Choice,
                                          .choices = namesOf<Protocol>(),
                                          .fallback = nameOf(Protocol::Either).id}};
}

Settings answersIn(const DeviceType& type, PartKind kind) {
    Settings answers;
    const auto answer = [&](Field field, double value) {
        if (fieldsOf(kind).contains(field)) answers.insert(parameterOf(field).key, value);
    };
    answer(Field::RackUnits, type.units);
    if (type.weight) answer(Field::Weight, type.weight->value);
    if (type.powerPorts > 0) answer(Field::SupplyCount, type.powerPorts);
    if (const PortGroup* ports = mainPortsOf(type, kind); ports && hasPorts(kind)) {
        answers.insert({{"ports", static_cast<double>(ports->count)},
                        {"port_gbps", ports->rate.value / giga},
                        {"port_protocol", nameOf(ports->protocol).id}});
    }
    return answers;
}

PartId partIdOf(const DeviceType& type) {
    const QString name = (type.manufacturer + u' ' + type.model).normalized(QString::NormalizationForm_KC);
    PartId id = Catalog().freeIdFor(name);
    // An id drops such characters as the plus of "X10+", which may be all that tells two models apart.
    static const QRegularExpression dropped("[^A-Za-z0-9 ._/-]");
    if (name.contains(dropped))
        id.value += u'-' + QString::fromLatin1(
                               QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).toHex().left(6));
    return id;
}

Result<Part> partFrom(const DeviceType& type, PartKind kind, const Settings& answers, const Catalog& catalog,
                      const QDate& today) {
    const Provenance file{Text::tr("NetBox device type, %1").arg(type.source).toString(), today.toString(Qt::ISODate)};
    const Provenance planner{Text::tr("Entered by the planner").toString(), file.date};
    const Settings stated = answersIn(type, kind);
    Settings values{{"ports", {}}, {"port_gbps", {}}, {"port_protocol", {}}};
    values.insert(stated);
    values.insert(answers);
    const auto isStated = [&](const QString& key) { return values.value(key) == stated.value(key); };

    Part part{.id = partIdOf(type), .kind = kind, .name = type.model, .vendor = type.manufacturer};
    if (!type.partNumber.isEmpty()) part.aliases = {type.partNumber};
    if (type.statedPerPort && part.drawsPower()) part.notes = type.powerNote().toString();
    for (const Field field : fieldsOf(kind)) {
        const QString key = parameterOf(field).key;
        if (isSet(values.value(key))) part.specs.insert(field, {values[key], isStated(key) ? file : planner});
    }
    if (hasPorts(kind)) {
        const bool areStated = isStated("ports") && isStated("port_gbps") && isStated("port_protocol");
        if (const auto added = addPorts(part, type, values, areStated ? file : planner, file); !added)
            return fail(added.error());
    }
    if (part.accelerator()) {
        if (const auto known = catalog.require(part.accelerator().value, {PartKind::Accelerator}); !known) return known;
    }
    return checkPart(part).map([&] { return part; });
}

Result<void> addToLibrary(const PersonalLibrary& library, const QList<Part>& parts, bool replace) {
    return library.parts().and_then([&](QList<Part> own) -> Result<void> {
        QSet<PartId> added;
        for (const Part& part : parts) {
            if (added.contains(part.id)) return fail(Text::tr("%1 is among the device types twice.").arg(part.name));
            added.insert(part.id);
        }
        const auto isAdded = [&](const Part& part) { return added.contains(part.id); };
        if (const auto earlier = std::ranges::find_if(own, isAdded); earlier != own.end() && !replace)
            return fail(Text::tr("%1 is already one of your parts. Nothing was imported; --replace overwrites it.")
                            .arg(earlier->name));
        own.removeIf(isAdded);
        return writeLibrary(library.path(), own + parts);
    });
}

} // namespace rr
