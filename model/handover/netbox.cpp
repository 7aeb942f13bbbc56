#include "model/handover/formats.h"
#include "model/handover/schedule.h"
#include "model/plan/placement.h"

namespace rr {

namespace {

// NetBox's limits, less room for a number that tells copies apart.
constexpr int longestNetboxName = 90;
constexpr int longestPartNumber = 50;
constexpr int longestDescription = 200;

/// The same in YAML and in CSV, since one file refers to the other by it.
QString netboxText(const QString& text, int longest = longestNetboxName) {
    QString cut = inertInSpreadsheets(onOneLine(text).trimmed()).left(longest).trimmed();
    if (!cut.isEmpty() && cut.back().isHighSurrogate()) cut.chop(1);
    return cut;
}

/// The plan knows a port's rate but not its cage, so Ethernet gets the usual one for the rate.
QString interfaceTypeOf(Protocol protocol, BitsPerSecond rate) {
    static const QMap<int, QString> infiniBand{
        {100, "infiniband-edr"}, {200, "infiniband-hdr"}, {400, "infiniband-ndr"}, {800, "infiniband-xdr"}};
    static const QMap<int, QString> ethernet{
        {1, "1000base-t"},          {10, "10gbase-x-sfpp"},      {25, "25gbase-x-sfp28"},
        {40, "40gbase-x-qsfpp"},    {50, "50gbase-x-sfp56"},     {100, "100gbase-x-qsfp28"},
        {200, "200gbase-x-qsfp56"}, {400, "400gbase-x-qsfp112"}, {800, "800gbase-x-osfp"}};
    return (protocol == Protocol::InfiniBand ? infiniBand : ethernet).value(qRound(rate.value / giga), "other");
}

class NetboxWriter {
public:
    explicit NetboxWriter(const Inventory& inventory)
        : m_inventory(inventory), m_site(netboxText(inventory.results.project.name)) {
        if (m_site.isEmpty()) m_site = "Site";
    }

    Handover write() && {
        for (const Rack* rack : m_inventory.racks) addRack(*rack);
        const CableSchedule schedule = scheduleOf(m_inventory);
        addLinks(schedule);
        const QString about = m_inventory.months ? monthsOfPhase(*m_inventory.months).toString() : QString();
        addTable("1-sites.csv", "name,slug,status,description",
                 csvLine({m_site, safeName(m_site, "site").toLower(), "planned", about}));
        addTable("2-manufacturers.csv", "name,slug", m_makerRows);
        addTable("3-device-roles.csv", "name,slug,color", m_roleRows);
        addTypes();
        addTable("5-racks.csv", "site,name,status,width,u_height,desc_units,description", m_rackRows);
        addTable("6-devices.csv", "name,role,manufacturer,device_type,status,site,rack,position,face,description",
                 m_deviceRows);
        addTable("7-interfaces.csv", "device,name,type,speed", m_interfaceRows);
        addTable(
            "8-cables.csv",
            "side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name,type,status,label,length,length_unit",
            m_cableRows);
        m_handover.notes += {
            Text::tr(
                "Import the files in the order of their numbers, each on the Import page of its kind. Leave out rows that NetBox already has."),
            Text::tr(
                "Only cabled ports become interfaces, one for each link. An Ethernet port’s type is the usual one for its rate."),
            Text::tr("Cable lengths are estimates from the floor plan. Power cords are not listed.")};
        if (m_sharesUnits)
            m_handover.notes.append(
                Text::tr("NetBox has no half-width positions, so a device in a right half has only its rack."));
        m_handover.notes += schedule.notes;
        return std::move(m_handover);
    }

private:
    struct Type {
        const Part* part = nullptr;
        bool isTray = false;
        QString maker{};
        QString model{};
        int halfUnits = 0;
        bool isFullDepth = true;
    };

    void addTable(const QString& name, const QByteArray& heading, const QByteArray& rows) {
        if (rows.isEmpty()) return m_handover.unneeded.append(name);
        m_handover.files.append({name, heading + "\r\n" + rows});
    }

    QString makerOf(const Part& part) {
        const QString name = part.vendor.trimmed().isEmpty() ? "Generic" : netboxText(part.vendor);
        if (!m_makers.contains(name.toLower())) {
            m_makers.insert(name.toLower(), name);
            m_makerRows += csvLine({name, m_makerSlugs.claim(safeName(name, "maker").toLower())});
        }
        return m_makers[name.toLower()];
    }

    Type& typeOf(const Device& device, const Part& part) {
        Type& type = m_types[{part.id, device.tray}];
        if (type.part) return type;
        const bool isTray = device.tray != Tray::None;
        const QString model = isTray ? part.name + " - " + nameOf(device.tray).label.toString() : part.name;
        type = {&part, isTray, makerOf(part), m_models.claim(netboxText(model)), halfUnitsOf(device, part)};
        return type;
    }

    QString roleOf(const Device& device, const Part& part) {
        const bool isSwitch = part.kind == PartKind::Switch;
        const QString slug = isSwitch                    ? nameOf(device.network).id + u'-' + nameOf(device.role).id
                             : device.tray != Tray::None ? nameOf(device.tray).id + "-tray"
                                                         : nameOf(part.kind).id;
        if (m_roles.contains(slug)) return m_roles[slug];
        const Text label = isSwitch
                               ? Text::tr("%1, %2").arg(nameOf(device.network).label).arg(nameOf(device.role).label)
                           : device.tray != Tray::None ? nameOf(device.tray).label
                                                       : nameOf(part.kind).label;
        // A power shelf has one role, whether it is a tray or a part of its own.
        const QString name = label.toString();
        const char* colour = device.pool                      ? "2196f3"
                             : isSwitch                       ? "4caf50"
                             : part.kind == PartKind::Storage ? "ff9800"
                                                              : "9e9e9e";
        if (m_roles.key(name).isEmpty()) m_roleRows += csvLine({name, slug, colour});
        return m_roles[slug] = name;
    }

    static QString plannedAs(const QString& planned, const QString& name) {
        return planned == name ? QString()
                               : netboxText(Text::tr("Planned as “%1”").arg(planned).toString(), longestDescription);
    }

    void addDevice(const Device& device, const QString& name, const Rack* rack) {
        const Part& part = partOf(m_inventory.parts(), device.part);
        Type& type = typeOf(device, part);
        QString position;
        QString face;
        if (device.position && device.position->width == Width::Right) {
            m_sharesUnits = true;
        } else if (device.position && rack) {
            position = decimalText(firstUnitOf(m_inventory.parts(), *rack, device));
            face = nameOf(device.position->face).id;
            // Depth belongs to the type in NetBox, and it would refuse two of full depth back to back.
            if (device.position->depth == Depth::Half) type.isFullDepth = false;
        }
        m_deviceRows +=
            csvLine({name, roleOf(device, part), type.maker, type.model, "planned", m_site,
                     rack ? m_inventory.rackNames[rack->id] : QString(), position, face, plannedAs(device.name, name)});
    }

    void addRack(const Rack& rack) {
        const Part& part = partOf(m_inventory.parts(), rack.part);
        const QString name = m_inventory.rackNames[rack.id];
        if (part.kind == PartKind::Cdu)
            return addDevice({.part = rack.part, .name = rack.name}, m_taken.claim(name), nullptr);
        const QString about = name == rack.name ? netboxText(part.name) : plannedAs(rack.name, name);
        m_rackRows += csvLine({m_site, name, "planned", "19", QString::number((part.halfUnits() + 1) / 2),
                               rack.numberedFromTop ? "true" : "false", about});
        for (const Device& device : rack.devices) addDevice(device, m_inventory.hostName(device.id), &rack);
    }

    void addLinks(const CableSchedule& schedule) {
        struct Wording {
            QString type, speed, medium, metres;
        };
        QHash<const LinkRun*, Wording> wordings;
        for (const LinkRun& run : m_inventory.results.cabling.links) {
            wordings.insert(&run, {interfaceTypeOf(m_inventory.results.wiring.of(run.network).protocol, run.rate),
                                   decimalText(run.rate.value / kilo, 0), mediumOf(m_inventory.parts(), run),
                                   decimalText(run.metres)});
        }
        const QString side = "dcim.interface";
        for (const ScheduledLink& link : schedule.links) {
            const Wording& words = wordings[link.run];
            const QString lower = m_inventory.hostName(link.lower.device);
            const QString upper = m_inventory.hostName(link.upper.device);
            m_interfaceRows += csvLine({lower, link.lower.port, words.type, words.speed});
            m_interfaceRows += csvLine({upper, link.upper.port, words.type, words.speed});
            m_cableRows += csvLine({lower, side, link.lower.port, upper, side, link.upper.port, words.medium, "planned",
                                    link.label, words.metres, "m"});
        }
    }

    void addTypes() {
        if (m_types.empty()) return m_handover.unneeded.append("4-device-types.yaml");
        // NetBox tells YAML from CSV by the first three characters.
        ConfigText file(m_handover, "4-device-types.yaml", m_inventory.heading, "---");
        UniqueNames slugs;
        for (const auto& [key, type] : m_types) {
            file.line("- manufacturer: " + yamlString(type.maker));
            file.line("  model: " + yamlString(type.model));
            file.line("  slug: " + yamlString(slugs.claim(safeName(type.maker + u' ' + type.model, "type").toLower())));
            file.line("  u_height: " + decimalText(type.halfUnits / 2.0));
            file.line(QString("  is_full_depth: ") + (type.isFullDepth && type.halfUnits > 0 ? "true" : "false"));
            if (type.isTray) continue;
            if (!type.part->aliases.isEmpty())
                file.line("  part_number: " + yamlString(netboxText(type.part->aliases.first(), longestPartNumber)));
            if (const std::optional<double> weight = type.part->number(Field::Weight))
                file.line("  weight: " + decimalText(*weight) + "\n  weight_unit: kg");
        }
        file.finish();
    }

    const Inventory& m_inventory;
    QString m_site;
    UniqueNames m_taken = m_inventory.taken;
    UniqueNames m_makerSlugs;
    UniqueNames m_models;
    QHash<QString, QString> m_makers;
    QHash<QString, QString> m_roles;
    std::map<std::pair<PartId, Tray>, Type> m_types;
    QByteArray m_makerRows;
    QByteArray m_roleRows;
    QByteArray m_rackRows;
    QByteArray m_deviceRows;
    QByteArray m_interfaceRows;
    QByteArray m_cableRows;
    bool m_sharesUnits = false;
    Handover m_handover;
};

} // namespace

Handover netboxFiles(const Inventory& inventory) {
    return NetboxWriter(inventory).write();
}

} // namespace rr
