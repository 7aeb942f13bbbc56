#include "model/handover/formats.h"

namespace rr {

namespace {

void writeCrossNic(ConfigText& file, const NetworkWiring& fabric) {
    const int rails = fabric.leavesPerGroup / fabric.planes;
    const bool railsAreApart = std::ranges::any_of(
        fabric.leaves, [](const WiredSwitch& leaf) { return totalRate(leaf.up) < totalRate(leaf.down); });
    if (rails <= 1) {
        file.section(Text::tr("A node’s adapters share their switch, so a ring may use any of them."));
        file.line("NCCL_CROSS_NIC=1");
    } else if (railsAreApart || fabric.coreOversubscription() > 1) {
        file.section(
            Text::tr("%1 rails with slower links between them, or none: a ring stays on its rail.").arg(rails));
        file.line("NCCL_CROSS_NIC=0");
    } else {
        file.section(
            Text::tr("%1 rails, joined at full rate: a ring leaves its rail only where that is faster.").arg(rails));
        file.line("NCCL_CROSS_NIC=2");
    }
}

void writeFabricSettings(ConfigText& file, const NetworkWiring& fabric) {
    const bool isRoce = fabric.protocol == Protocol::Ethernet;
    file.section(isRoce ? Text::tr("RoCE uses the InfiniBand transport; disabling that would leave only sockets.")
                        : Text::tr("The compute fabric is %1.").arg(nameOf(fabric.protocol).label));
    file.line("NCCL_IB_DISABLE=0");
    file.section(Text::tr("The compute adapters, without the storage ones. The second = asks for exact names."));
    file.placeholder("NCCL_IB_HCA==%1", "NCCL_IB_HCA",
                     Text::tr("The compute adapters as “ibv_devices” names them, separated by commas."));
    writeCrossNic(file, fabric);
    if (fabric.protocol != Protocol::Ethernet) {
        file.section(Text::tr("The InfiniBand service level; 0 if unset. Adaptive routing is used by default."));
        file.placeholder("NCCL_IB_SL=%1", "NCCL_IB_SL",
                         Text::tr("Optional. The service level on which the subnet manager enables adaptive routing."));
    }
    if (fabric.protocol != Protocol::InfiniBand) {
        file.section(Text::tr("The traffic class of RoCE. Leave NCCL_IB_GID_INDEX unset from version 2.21 on."));
        file.placeholder("NCCL_IB_TC=%1", "NCCL_IB_TC",
                         Text::tr("The class that the switches keep lossless; ask the network’s vendor."));
        file.section(Text::tr("To try if flows collide: more queue pairs spread them over more paths."));
        file.line("# NCCL_IB_QPS_PER_CONNECTION=4");
    }
}

} // namespace

Result<Handover> ncclFiles(const Inventory& inventory) {
    Handover handover;
    for (const auto& [software, name] : {std::pair(GpuSoftware::Cuda, "nccl.conf"), {GpuSoftware::Rocm, "rccl.conf"}}) {
        if (!inventory.uses(software)) {
            handover.unneeded.append(name);
            continue;
        }
        bool isWired = false;
        bool hasTrays = false;
        QStringList nodes;
        for (const Host& host : inventory.hosts) {
            if (host.software != software) continue;
            nodes.append(host.name);
            isWired = isWired || host.group;
            hasTrays = hasTrays || host.isTray();
        }
        ConfigText file(handover, name, inventory.heading);
        file.comment(Text::tr("Install as /etc/%1 on %2.").arg(QString(name)).arg(hostRanges(nodes)));
        file.section(
            Text::tr("The IP interface over which ranks find one another. The second = asks for an exact name."));
        file.placeholder("NCCL_SOCKET_IFNAME==%1", "NCCL_SOCKET_IFNAME",
                         Text::tr("The interface that reaches the other nodes, as “ip link” names it."));
        if (isWired) {
            writeFabricSettings(file, inventory.results.wiring.of(Network::Compute));
        } else {
            file.section(Text::tr("No compute fabric joins these nodes, so there is nothing to set for one."));
        }
        if (hasTrays && software == GpuSoftware::Cuda)
            file.section(
                Text::tr("NVLink between a rack’s trays needs no setting, but the IMEX service must run on each."));
        file.finish();
    }
    if (handover.files.isEmpty())
        return fail(Text::tr("NCCL is for NVIDIA’s GPUs and RCCL for AMD’s, and the racks hold neither."));
    if (inventory.uses(GpuSoftware::Other))
        handover.notes.append(Text::tr("Accelerators that are neither NVIDIA’s nor AMD’s are left out."));
    inventory.noteUnwired(handover.notes);
    return handover;
}

} // namespace rr
