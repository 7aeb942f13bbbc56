#include "model/handover/inventory.h"

#include "model/evaluate/teams.h"
#include "model/handover/handover.h"
#include "model/workload/terms.h"
#include "model/workload/workcost.h"

namespace rr {

namespace {

/// By id. A name that is fit as it is goes first, so that no other device takes it.
QHash<qint64, QString> distinctNames(const QMap<qint64, QString>& planned, const QString& stem, bool lowerCase,
                                     UniqueNames& taken) {
    QHash<qint64, QString> names;
    QList<std::pair<qint64, QString>> changed;
    for (const auto& [id, name] : planned.asKeyValueRange()) {
        const QString safe = lowerCase ? safeName(name, stem).toLower() : safeName(name, stem);
        if (safe == name && taken.reserve(safe)) {
            names.insert(id, safe);
        } else {
            changed.append({id, safe});
        }
    }
    for (const auto& [id, safe] : changed) names.insert(id, taken.claim(safe));
    return names;
}

void nameEverything(Inventory& inventory, const Scenario& whole) {
    QMap<qint64, QString> racks;
    QMap<qint64, QString> devices;
    QMap<qint64, QString> pools;
    for (const Rack& rack : whole.racks) {
        racks.insert(rack.id.value, rack.name);
        for (const Device& device : rack.devices) devices.insert(device.id.value, device.name);
    }
    for (const Pool& pool : whole.pools) pools.insert(pool.id.value, pool.name);
    UniqueNames takenByRacks;
    UniqueNames takenByPools;
    const auto rackNames = distinctNames(racks, "rack", false, takenByRacks);
    const auto deviceNames = distinctNames(devices, "host", true, inventory.taken);
    const auto poolNames = distinctNames(pools, "pool", true, takenByPools);
    for (const Rack* rack : std::as_const(inventory.racks)) {
        inventory.rackNames.insert(rack->id, rackNames[rack->id.value]);
        for (const Device& device : rack->devices) {
            inventory.devices.insert(device.id, {deviceNames[device.id.value], rack, &device});
            if (device.pool) inventory.poolNames.insert(device.pool, poolNames[device.pool.value]);
        }
    }
}

GpuSoftware softwareOf(const Part& accelerator) {
    const QString words = accelerator.word(Field::SoftwareStack) + u' ' + accelerator.vendor;
    const auto has = [&](const char* word) { return words.contains(word, Qt::CaseInsensitive); };
    if (has("ROCm") || has("AMD")) return GpuSoftware::Rocm;
    return has("CUDA") || has("NVIDIA") ? GpuSoftware::Cuda : GpuSoftware::Other;
}

int migSlicesOf(const Workload& workload) {
    if (workload.kind != WorkloadKind::Serving) return 0;
    return SettingsReader(workloadParameters(workload.kind), workload.settings).word("mig").left(1).toInt();
}

/// The nodes that the evaluation gave to a workload take its MIG slices and its power cap.
void applyWorkloads(const Results& results, QMap<DeviceId, Host>& hosts) {
    const auto setsUpNodes = [](const Workload& each) { return migSlicesOf(each) > 0 || powerCapOf(each); };
    if (std::ranges::none_of(results.project.workloads, setsUpNodes)) return;
    Results scratch = results;
    StageCache cache;
    for (const Team& team : teamsFor(scratch, cache)) {
        const int slices = migSlicesOf(team.job.workload);
        const std::optional<Watts> cap = powerCapOf(team.job.workload);
        for (const Endpoint& node : team.nodes) {
            hosts[node.device].migSlices = slices;
            hosts[node.device].powerCap = cap;
        }
    }
}

QList<Host> hostsOf(const Inventory& inventory) {
    QMap<DeviceId, Host> hosts;
    for (const PlacedDevice& placed : inventory.devices) {
        const Device& device = *placed.device;
        if (!device.pool) continue;
        Host host{placed.name, placed.rack->id, device.pool, &partOf(inventory.parts(), device.part)};
        host.accelerators = acceleratorsOf(device, *host.part);
        if (host.accelerators > 0) {
            host.accelerator = &partOf(inventory.parts(), host.part->accelerator());
            host.software = softwareOf(*host.accelerator);
        }
        hosts.insert(device.id, host);
    }
    for (const Endpoint& endpoint : inventory.results.wiring.of(Network::Compute).endpoints) {
        if (const auto host = hosts.find(endpoint.device); host != hosts.end()) host->group = endpoint.group;
    }
    applyWorkloads(inventory.results, hosts);
    return hosts.values();
}

void groupSwitches(Inventory& inventory) {
    const NetworkWiring& fabric = inventory.results.wiring.of(Network::Compute);
    QList<SwitchGroup>& groups = inventory.switchGroups;
    const auto add = [&](const QString& name) {
        groups.append({inventory.taken.claim(name)});
        return static_cast<int>(groups.size()) - 1;
    };
    for (int group = 0; group < fabric.groups; ++group) {
        QStringList leaves;
        for (int rail = 0; rail < fabric.leavesPerGroup; ++rail)
            leaves.append(inventory.hostName(fabric.leaves[group * fabric.leavesPerGroup + rail].device));
        const QString name = "leaf-group-" + QString::number(group + 1);
        groups.append({leaves.size() == 1 ? leaves.first() : inventory.taken.claim(name), {}, leaves});
    }
    QMap<int, int> pods;
    for (int group = 0; group < fabric.groups; ++group) {
        if (!fabric.reachesSpines(group)) continue;
        const int pod = group / fabric.groupsPerPod();
        if (!pods.contains(pod)) pods.insert(pod, add("spine-group-" + QString::number(pod + 1)));
        groups[group].parent = pods[pod];
    }
    if (pods.size() < 2) return;
    const int cores = add("core-group");
    for (const int pod : std::as_const(pods)) groups[pod].parent = cores;
}

} // namespace

int Host::schedulable() const {
    if (migSlices == 0) return accelerators;
    return accelerators * (static_cast<int>(accelerator->number(Field::MigSlices).value_or(0)) / migSlices);
}

QString Host::migProfile() const {
    // The gigabytes in the names of the 1g, 2g and 3g profiles follow no one rounding rule, so they are listed.
    static const QHash<QString, QList<int>> sizes{
        {"a100-40gb-sxm", {5, 10, 20}}, {"a100-80gb-sxm", {10, 20, 40}}, {"h100-sxm", {10, 20, 40}},
        {"h100-pcie", {10, 20, 40}},    {"h200-sxm", {18, 35, 71}},      {"h200-nvl", {18, 35, 71}},
        {"b200", {23, 45, 90}},         {"gb200", {23, 47, 93}},         {"b300", {34}},
        {"rtx-pro-6000", {24, 48}}};
    const int gigabytes = migSlices > 0 ? sizes.value(accelerator->id.value).value(migSlices - 1) : 0;
    return gigabytes > 0 ? QStringLiteral("%1g.%2gb").arg(migSlices).arg(gigabytes) : QString();
}

bool Inventory::uses(GpuSoftware software) const {
    return std::ranges::find(hosts, software, &Host::software) != hosts.end();
}

void Inventory::noteUnwired(QList<Text>& notes) const {
    QStringList names;
    for (const Host& host : hosts) {
        if (host.accelerator && !host.group) names.append(host.name);
    }
    if (!names.isEmpty() && hosts.size() > 1)
        notes.append(Text::tr("Not wired to a compute fabric: %1.").arg(hostRanges(names)));
}

Inventory inventoryOf(const Results& whole, const Phase* phase) {
    Inventory inventory{phase ? *phase->results : whole};
    inventory.heading =
        Text::tr("Written by Rackreckon for “%1”, scenario “%2”.").arg(whole.project.name).arg(whole.scenario().name);
    if (phase) {
        inventory.months = phase->period;
        inventory.heading = Text::tr("%1 %2: only the racks that are in service in this phase.")
                                .arg(inventory.heading)
                                .arg(monthsOfPhase(phase->period));
    }
    inventory.racks = inFloorOrder(inventory.results.scenario().racks);
    nameEverything(inventory, whole.scenario());
    inventory.hosts = hostsOf(inventory);
    groupSwitches(inventory);
    return inventory;
}

QList<QList<const Host*>> hostsBy(const Inventory& inventory, const std::function<QString(const Host&)>& keyOf) {
    QList<QList<const Host*>> sets;
    QHash<QString, qsizetype> places;
    for (const Host& host : inventory.hosts) {
        const QString key = keyOf(host);
        if (key.isEmpty()) continue;
        if (!places.contains(key)) {
            places.insert(key, sets.size());
            sets.emplaceBack();
        }
        sets[places[key]].append(&host);
    }
    return sets;
}

QStringList hostNames(const QList<const Host*>& hosts) {
    QStringList names;
    for (const Host* host : hosts) names.append(host->name);
    return names;
}

} // namespace rr
