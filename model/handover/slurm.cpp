#include "model/catalog/catalog.h"
#include "model/evaluate/pools.h"
#include "model/handover/formats.h"

namespace rr {

namespace {

/// Writes the files of one cluster.
class SlurmWriter {
public:
    explicit SlurmWriter(const Inventory& inventory)
        : m_inventory(inventory),
          m_pools(hostsBy(inventory, [&](const Host& host) { return inventory.poolNames[host.pool]; })),
          m_alike(hostsBy(inventory, [&](const Host& host) {
              return inventory.poolNames[host.pool] + u' ' + QString::number(host.migSlices);
          })) {
        UniqueNames types;
        for (const Host& host : inventory.hosts) {
            if (!host.accelerator || m_types.contains(host.accelerator->id)) continue;
            // Underscores, as in the names that Slurm detects.
            const QString type = types.claim(safeName(shortNameOf(*host.accelerator), "gpu").toLower());
            m_types.insert(host.accelerator->id, QString(type).replace(u'-', u'_'));
        }
    }

    Handover write() && {
        m_handover.notes.append(Text::tr("slurm.conf holds only what the plan knows: add it to the site’s own file."));
        writeNodes();
        writeResources();
        writeTree();
        writeBlocks();
        writeShares();
        m_inventory.noteUnwired(m_handover.notes);
        return std::move(m_handover);
    }

private:
    QString typeOf(const Host& host) const {
        return host.migSlices > 0 ? host.migProfile() : m_types[host.accelerator->id];
    }

    bool hasTopology() const {
        return std::ranges::any_of(m_inventory.hosts, [](const Host& host) { return host.group || host.isTray(); });
    }

    void writeNodeLine(ConfigText& file, const QList<const Host*>& hosts) const {
        const Host& host = *hosts.first();
        const std::optional<double> memory = host.part->number(Field::HostMemory);
        const Text what = host.migSlices > 0 ? Text::tr("%1 × %2, divided by MIG") : Text::tr("%1 × %2");
        file.section(what.arg(hosts.size())
                         .arg(host.isTray() ? Text::tr("compute tray of %1").arg(host.part->name)
                                            : Text::plain(host.part->name)));
        file.placeholder("NodeName=DEFAULT Sockets=%1 CoresPerSocket=%1 ThreadsPerCore=%1",
                         "Sockets, CoresPerSocket, ThreadsPerCore",
                         Text::tr("“slurmd -C” on a node prints them. Until then Slurm counts one CPU a node."));
        if (!memory)
            file.placeholder("NodeName=DEFAULT RealMemory=%1", "RealMemory",
                             Text::tr("“slurmd -C” on a node prints it."));
        QString line = "NodeName=" + hostRanges(hostNames(hosts));
        if (memory) line += " RealMemory=" + decimalText(std::floor(*memory / host.part->nodes() / mebi));
        if (host.accelerator) {
            const QString type = typeOf(host);
            line += " Gres=gpu:" + (type.isEmpty() ? type : type + u':') + QString::number(host.schedulable());
        }
        file.line(line);
    }

    void writeNodes() {
        ConfigText file(m_handover, "slurm.conf", m_inventory.heading);
        file.line();
        if (!m_types.isEmpty()) file.line("GresTypes=gpu");
        file.line("SelectType=select/cons_tres");
        if (hasTopology()) file.line("TopologyPlugin=topology/tree");
        file.section(Text::tr("The shares in fairshare.sh take effect with these lines and a running slurmdbd."));
        file.placeholder("AccountingStorageHost=%1", "AccountingStorageHost",
                         Text::tr("The host that runs slurmdbd. Enable the lines below it too."));
        for (const char* setting : {"AccountingStorageType=accounting_storage/slurmdbd",
                                    "PriorityType=priority/multifactor", "PriorityWeightFairshare=10000"})
            file.line(QString("# ") + setting);
        if (!m_types.isEmpty()) file.line("# AccountingStorageTRES=gres/gpu");
        for (const QList<const Host*>& hosts : m_alike) writeNodeLine(file, hosts);
        file.section(Text::tr("A partition for each pool."));
        const auto largest = std::ranges::max_element(
            m_pools, {}, [](const QList<const Host*>& hosts) { return hosts.size() * hosts.first()->accelerators; });
        for (const QList<const Host*>& hosts : m_pools) {
            file.line("PartitionName=" + m_inventory.poolNames[hosts.first()->pool] + " Nodes=" +
                      hostRanges(hostNames(hosts)) + (&hosts == &*largest ? " Default=YES" : "") + " State=UP");
        }
        file.finish();
    }

    void writeResources() {
        if (m_types.isEmpty()) return m_handover.unneeded.append("gres.conf");
        ConfigText file(m_handover, "gres.conf", m_inventory.heading);
        for (const QList<const Host*>& hosts : m_alike) {
            const Host& host = *hosts.first();
            if (!host.accelerator) continue;
            const QString nodes = "NodeName=" + hostRanges(hostNames(hosts));
            const QString gpus = nodes + " Name=gpu Type=" + typeOf(host);
            const QString count = " Count=" + QString::number(host.accelerators);
            if (host.migSlices > 0) {
                const QString profile =
                    host.migProfile().isEmpty() ? QString::number(host.migSlices) + u'g' : host.migProfile();
                file.section(Text::tr("Before slurmd starts, divide each GPU into %1 MIG instances of %2.")
                                 .arg(host.schedulable() / host.accelerators)
                                 .arg(profile));
                file.line(nodes + " AutoDetect=nvml");
            } else if (host.software == GpuSoftware::Cuda) {
                file.section(Text::plain(host.accelerator->name));
                file.line(
                    gpus + " File=/dev/nvidia" +
                    (host.accelerators == 1 ? QString("0") : QStringLiteral("[0-%1]").arg(host.accelerators - 1)));
                file.comment(
                    Text::tr("To bind jobs to the nearest cores, replace it with a line like this for each GPU:"));
                file.placeholder(gpus + " File=/dev/nvidia0 Cores=%1", "Cores",
                                 Text::tr("Optional. “nvidia-smi topo -m” gives the cores nearest to each GPU."));
            } else {
                file.section(Text::plain(host.accelerator->name));
                if (host.software == GpuSoftware::Rocm) {
                    file.line(nodes + " AutoDetect=rsmi");
                    file.comment(Text::tr("Where Slurm was built without ROCm SMI, replace it with:"));
                }
                file.placeholder(gpus + count + " File=%1", "File",
                                 Text::tr("The accelerators’ device files, where Slurm cannot detect them."));
            }
        }
        file.finish();
    }

    void writeTree() {
        if (!hasTopology()) return m_handover.unneeded.append("topology.conf");
        ConfigText file(m_handover, "topology.conf", m_inventory.heading);
        const QList<SwitchGroup>& groups = m_inventory.switchGroups;
        QList<QStringList> below(groups.size());
        for (const Host& host : m_inventory.hosts) {
            if (host.group) below[*host.group].append(host.name);
        }
        file.line();
        for (qsizetype index = 0; index < groups.size(); ++index) {
            const SwitchGroup& group = groups[index];
            if (below[index].isEmpty()) continue;
            if (group.leaves.size() > 1) file.comment(Text::tr("Rail leaves %1").arg(hostRanges(group.leaves)));
            file.line("SwitchName=" + group.name + (group.leaves.isEmpty() ? " Switches=" : " Nodes=") +
                      hostRanges(below[index]));
            if (group.parent) below[*group.parent].append(group.name);
        }
        // Trays share their rack's scale-up links, and CPU nodes the storage network.
        const auto apart = hostsBy(m_inventory, [&](const Host& host) {
            if (host.group) return QString();
            return host.isTray()      ? "rack " + m_inventory.rackNames[host.rack]
                   : host.accelerator ? host.name
                                      : "pool " + m_inventory.poolNames[host.pool];
        });
        if (!apart.isEmpty())
            file.section(Text::tr(
                "Not on the compute fabric. These are no real switches: they keep each job to nodes that can work together."));
        UniqueNames taken = m_inventory.taken;
        for (int number = 0; const QList<const Host*>& hosts : apart) {
            file.line("SwitchName=" + taken.claim("unwired-" + QString::number(++number)) +
                      " Nodes=" + hostRanges(hostNames(hosts)));
        }
        file.finish();
    }

    void writeBlocks() {
        const auto domains = hostsBy(m_inventory, [&](const Host& host) {
            return host.isTray() ? m_inventory.rackNames[host.rack] : QString();
        });
        if (domains.isEmpty()) return m_handover.unneeded.append("topology-block.conf");
        ConfigText file(m_handover, "topology-block.conf", m_inventory.heading);
        const Text use = Text::tr(
            "To keep jobs inside a rack’s scale-up domain, use topology-block.conf as topology.conf, with TopologyPlugin=topology/block (Slurm 23.11 or later). It lists only the rack-scale systems.");
        file.section(use);
        m_handover.notes.append(use);
        qsizetype smallest = domains.first().size();
        for (const QList<const Host*>& hosts : domains) {
            file.line("BlockName=" + m_inventory.rackNames[hosts.first()->rack] +
                      " Nodes=" + hostRanges(hostNames(hosts)));
            smallest = std::min(smallest, hosts.size());
        }
        file.line("BlockSizes=" + QString::number(smallest));
        file.finish();
    }

    void writeShares() {
        const Scenario& scenario = m_inventory.results.scenario();
        const auto byPool = workloadsByPool(m_inventory.results.project, scenario);
        ConfigText file(m_handover, "fairshare.sh", m_inventory.heading, "#!/bin/sh");
        file.comment(Text::tr(
            "An account for each pool, weighted by its accelerators, and under it one for each workload, with its share of the pool in percent."));
        file.line("set -eu");
        UniqueNames accounts;
        for (const QString& pool : m_inventory.poolNames) accounts.reserve(pool);
        const auto add = [&](const QString& account, double weight) {
            file.line("sacctmgr -i add account " + account + " Fairshare=" + decimalText(std::max(1.0, weight), 0));
        };
        for (const QList<const Host*>& hosts : m_pools) {
            const PoolId pool = hosts.first()->pool;
            file.section(Text::tr("Pool “%1”").arg(scenario.pools[pool].name));
            add(m_inventory.poolNames[pool],
                static_cast<double>(hosts.size() * std::max(1, hosts.first()->accelerators)));
            double rest = 1;
            int sharingTheRest = 0;
            for (const Workload& workload : byPool.value(pool)) {
                const std::optional<double> share = scenario.assignments.value(workload.id).share;
                rest -= share.value_or(0);
                sharingTheRest += share ? 0 : 1;
            }
            for (const Workload& workload : byPool.value(pool)) {
                const std::optional<double> share = scenario.assignments.value(workload.id).share;
                const QString account = accounts.claim(safeName(workload.name, "workload").toLower());
                file.comment(Text::tr("Workload “%1”").arg(workload.name));
                add(account + " Parent=" + m_inventory.poolNames[pool], 100 * (share ? *share : rest / sharingTheRest));
                file.placeholder("sacctmgr -i add user %1 Account=" + account, "user",
                                 Text::tr("The logins of each workload’s team, separated by commas."));
            }
        }
        file.finish();
    }

    const Inventory& m_inventory;
    const QList<QList<const Host*>> m_pools;
    /// Nodes that one line can describe.
    const QList<QList<const Host*>> m_alike;
    QHash<PartId, QString> m_types;
    Handover m_handover;
};

} // namespace

Handover slurmFiles(const Inventory& inventory) {
    return SlurmWriter(inventory).write();
}

} // namespace rr
