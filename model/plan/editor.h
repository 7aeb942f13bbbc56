#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/naming.h"
#include "model/plan/selection.h"

namespace rr {

/// New racks go on to the next row after this many, or after as many as the longest row has.
inline constexpr int usualRowLength = 12;

/// The outcome of an edit to racks and devices.
struct Edited {
    Project project{};
    Selection added{};
};

/// The racks of a phased scenario that an edit sees. The others are set aside, and come back unchanged.
struct Scope {
    /// The racks in service in its first month. New racks start then.
    Period period{};
    /// Only the racks that have just these months, which new racks get too.
    bool exactly = false;
};

/// Edits the racks of one scenario in its own copy of a project. After a refusal the copy is dropped, so an edit of
/// many steps happens whole or not at all. Use it through edit(), below.
class PlanEditor {
public:
    PlanEditor(Project project, ScenarioId scenario, const Catalog& catalog, std::optional<Scope> scope = {});

    const Project& project() const { return m_project; }
    const Scenario& scenario() const { return m_project.scenario(m_scenario); }
    const Catalog& catalog() const { return m_catalog; }
    const Rack& rack(RackId id) const { return *scenario().racks.constFind(id); }

    /// The project's own copy of a part, taken from the catalog on first use.
    Result<Part> adopt(const PartId& id);
    /// Brings the project's copy up to date. Refused if a placed device would no longer fit.
    Result<void> replacePart(const Part& part);

    /// Puts a rack, rack-scale system or CDU on the floor. Racks at and right of a taken slot move over.
    Result<RackId> addRack(const PartId& part, std::optional<FloorSlot> slot = {}, const QString& nameStem = {});
    /// A copy with new ids and names.
    Result<RackId> addCopyOf(const Rack& original, std::optional<FloorSlot> slot = {});
    /// Changes a rack's name, slot, numbering, redundancy or period.
    Result<void> updateRack(const Rack& rack);

    /// Puts every rack in the slot given for it.
    void arrange(const QMap<RackId, FloorSlot>& floor);

    /// A device that is not yet placed. A switch takes the network and role that the plan most lacks.
    Result<Device> newDevice(const PartId& part);
    /// Adds at exactly the device's position. It gets a new id, name and pool.
    Result<DeviceId> add(const Device& device, RackId rack);
    /// As add(), at the nearest free position; without one of its own, switches go high and the rest low.
    Result<DeviceId> addNear(Device device, RackId rack);
    /// Changes a placed device, and moves it to `rack` if it is elsewhere.
    Result<void> update(Device device, RackId rack);
    /// Gives these racks these devices, which keep their ids and names. Between them they must be the devices that
    /// the same racks held before.
    Result<void> rehouse(const QMap<RackId, QList<Device>>& contents);
    /// Moves devices together by whole floor slots and half units.
    Result<void> shift(const Selection& selection, FloorSlot floorOffset, int halfUnits);
    Result<void> remove(const Selection& selection);

    /// Takes the clip's parts, where the project has none of their id.
    void adoptFrom(const Clip& clip);
    /// Into the pool of this name, which is made if there is none.
    Result<void> moveToPool(const Selection& nodes, const QString& name);

    Edited finish() &&;

private:
    Scenario& draft() { return m_project.scenarios[m_scenario]; }
    Racks allRacks() const;
    QString nextName(const QString& stem);
    PoolId addPool(const QString& name, const PartId& part);
    PoolId poolFor(const Device& device, const Part& part);
    QList<FloorSlot> slotsVacatedFor(const Period& period) const;
    FloorSlot nextSlot(const Period& period);
    void forgetFreeSlots();
    void clearSlot(FloorSlot slot, RackId except);
    Result<DeviceId> insert(Device device, RackId rack);
    Result<void> fillWithTrays(RackId rack);

    Project m_project;
    ScenarioId m_scenario;
    const Catalog& m_catalog;
    std::optional<Scope> m_scope;
    Racks m_setAside;
    std::optional<NameCounter> m_names;
    std::optional<QList<FloorSlot>> m_vacated;
    std::optional<FloorSlot> m_lastSlot;
    int m_rowLength = usualRowLength;
    Selection m_added;
};

/// Runs `steps`, which takes a PlanEditor& and returns any Result, as one pure edit.
template <class Steps>
Result<Edited> edit(const Project& project, ScenarioId scenario, const Catalog& catalog, Steps&& steps,
                    std::optional<Scope> scope = {}) {
    PlanEditor editor(project, scenario, catalog, scope);
    if (const auto outcome = steps(editor); !outcome) return fail(outcome.error());
    return std::move(editor).finish();
}

/// Checks every rack of a project as if each device were placed anew.
Result<void> checkRacks(const Project& project);

} // namespace rr
