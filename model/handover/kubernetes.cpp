#include "model/handover/formats.h"

namespace rr {

namespace {

constexpr char unsharedConfig[] = "no-time-slicing";
// Keeps a command well within the limit on its arguments.
constexpr int nodesInACommand = 64;

void writeOperatorValues(Handover& handover, const Inventory& inventory) {
    QSet<int> layouts;
    for (const Host& host : inventory.hosts) {
        if (host.software == GpuSoftware::Cuda) layouts.insert(host.migSlices);
    }
    const QString strategy = layouts.size() > 1 ? "mixed" : "single";
    ConfigText file(handover, "gpu-operator-values.yaml", inventory.heading);
    file.comment(Text::tr("Values for the Helm chart of NVIDIA’s GPU Operator."));
    file.section(
        layouts.size() > 1
            ? Text::tr(
                  "Nodes differ, so a pod asks for a MIG instance by its profile, and nvidia.com/gpu is a whole GPU.")
        : layouts.contains(0) ? Text::tr("No workload uses MIG.")
                              : Text::tr("Every GPU is divided alike, so nvidia.com/gpu is one MIG instance."));
    file.line("mig:\n  strategy: " + strategy);
    file.line("migManager:\n  enabled: true");
    file.section(Text::tr("With no “sharing” entry, time slicing is off: a training job has its GPUs to itself."));
    file.line(QStringLiteral(R"(devicePlugin:
  config:
    create: true
    name: device-plugin-config
    default: %1
    data:
      %1: |-
        version: v1
        flags:
          migStrategy: %2)")
                  .arg(unsharedConfig, strategy));
    file.section(Text::tr("The alerts of the monitoring files read its metrics."));
    file.line("dcgmExporter:\n  enabled: true");
    file.finish();
}

QString labelsOf(const Inventory& inventory, const Host& host) {
    QStringList labels{"rackreckon/pool=" + inventory.poolNames[host.pool],
                       "rackreckon/rack=" + inventory.rackNames[host.rack]};
    int tier = 0;
    for (std::optional<int> group = host.group; group; group = inventory.switchGroups[*group].parent)
        labels.append(QStringLiteral("fabric.topograph.run/tier-%1=").arg(tier++) +
                      inventory.switchGroups[*group].name);
    if (host.isTray()) labels.append("accelerator.topograph.run/domain=" + inventory.rackNames[host.rack]);
    if (host.software == GpuSoftware::Cuda) {
        labels.append(QString("nvidia.com/device-plugin.config=") + unsharedConfig);
        if (!host.migProfile().isEmpty()) {
            labels.append("nvidia.com/mig.config=all-" + host.migProfile());
        } else if (host.migSlices == 0 && host.accelerator->number(Field::MigSlices) > 0.0) {
            labels.append("nvidia.com/mig.config=all-disabled");
        }
    }
    return labels.join(" \\\n    ");
}

void writeNodeLabels(Handover& handover, const Inventory& inventory) {
    ConfigText file(handover, "label-nodes.sh", inventory.heading, "#!/bin/sh");
    file.comment(Text::tr(
        "Labels each node with its pool, rack and switches: tier-0 is its group of leaves. A change of nvidia.com/mig.config stops the node’s GPU pods."));
    file.line("set -eu");
    const auto keyOf = [&](const Host& host) { return labelsOf(inventory, host) + QString::number(host.migSlices); };
    for (const QList<const Host*>& hosts : hostsBy(inventory, keyOf)) {
        const Host& host = *hosts.first();
        for (qsizetype first = 0; first < hosts.size(); first += nodesInACommand) {
            const QString command =
                "kubectl label --overwrite node " + hostNames(hosts.mid(first, nodesInACommand)).join(u' ');
            file.line(u'\n' + command + " \\\n    " + labelsOf(inventory, host));
            if (host.migSlices > 0 && host.migProfile().isEmpty()) {
                file.placeholder(command + " nvidia.com/mig.config=all-" + QString::number(host.migSlices) + "g.%1gb",
                                 "nvidia.com/mig.config",
                                 Text::tr("“nvidia-smi mig -lgip” lists the profiles’ names."));
            }
        }
    }
    file.finish();
}

} // namespace

Handover kubernetesFiles(const Inventory& inventory) {
    Handover handover;
    if (inventory.uses(GpuSoftware::Cuda)) {
        writeOperatorValues(handover, inventory);
    } else {
        handover.unneeded.append("gpu-operator-values.yaml");
    }
    writeNodeLabels(handover, inventory);
    handover.notes.append(Text::tr("Each node must have joined the cluster under the name that it has here."));
    if (inventory.uses(GpuSoftware::Rocm) || inventory.uses(GpuSoftware::Other))
        handover.notes.append(
            Text::tr("Accelerators other than NVIDIA’s get labels only; install their maker’s operator."));
    inventory.noteUnwired(handover.notes);
    return handover;
}

} // namespace rr
