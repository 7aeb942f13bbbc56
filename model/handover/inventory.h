#pragma once

#include "model/evaluate/results.h"
#include "model/handover/names.h"

namespace rr {

/// Whose drivers and libraries an accelerator needs.
enum class GpuSoftware { None, Cuda, Rocm, Other };

/// A node that runs workloads.
struct Host {
    QString name{};
    RackId rack{};
    PoolId pool{};
    const Part* part = nullptr;
    /// Null for a CPU node.
    const Part* accelerator = nullptr;
    int accelerators = 0;
    GpuSoftware software = GpuSoftware::None;
    /// The compute slices in each MIG instance. Zero: its accelerators stay whole.
    int migSlices = 0;
    std::optional<Watts> powerCap{};
    /// Its group of leaves on the compute fabric. Empty: not wired.
    std::optional<int> group{};

    bool isTray() const { return part->kind == PartKind::RackSystem; }
    /// What a scheduler hands out: accelerators, or MIG instances.
    int schedulable() const;
    /// "1g.18gb". Empty without MIG, or where the accelerator's profiles are not known.
    QString migProfile() const;
};

/// Switches that a scheduler sees as one, since a node's rails reach them all alike.
struct SwitchGroup {
    QString name{};
    /// The index of the group above it.
    std::optional<int> parent{};
    /// Of a group of leaves.
    QStringList leaves{};
};

struct PlacedDevice {
    QString name{};
    const Rack* rack = nullptr;
    const Device* device = nullptr;
};

/// A plan under the names that every hand-over file uses. It points into the results, which must outlive it.
struct Inventory {
    /// Of the phase that is described.
    const Results& results;
    std::optional<Period> months{};
    /// Says which project, scenario and phase.
    Text heading{};
    /// In floor order.
    QList<const Rack*> racks{};
    QHash<RackId, QString> rackNames{};
    QHash<DeviceId, PlacedDevice> devices{};
    QMap<PoolId, QString> poolNames{};
    /// In the order in which they were placed.
    QList<Host> hosts{};
    /// Of the compute fabric: the groups of leaves, by their number, and then the tiers above.
    QList<SwitchGroup> switchGroups{};
    /// Holds the names of devices and switch groups, so that a format can make more.
    UniqueNames taken{};

    const Parts& parts() const { return results.project.parts; }
    QString hostName(DeviceId device) const { return devices.constFind(device)->name; }
    bool uses(GpuSoftware software) const;
    /// Adds a note if nodes with accelerators have no link to the compute fabric.
    void noteUnwired(QList<Text>& notes) const;
};

/// Names come from the whole scenario, so a device keeps its name from one phase to the next.
Inventory inventoryOf(const Results& whole, const Phase* phase);

/// The hosts with each key, in the order of their first. Those with an empty key are left out.
QList<QList<const Host*>> hostsBy(const Inventory& inventory, const std::function<QString(const Host&)>& keyOf);
QStringList hostNames(const QList<const Host*>& hosts);

} // namespace rr
