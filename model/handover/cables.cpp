#include "model/handover/formats.h"
#include "model/handover/schedule.h"
#include "model/plan/placement.h"

namespace rr {

Result<Handover> cableFiles(const Inventory& inventory) {
    const CableSchedule schedule = scheduleOf(inventory);
    if (schedule.links.isEmpty())
        return fail(Text::tr("Nothing in the racks is wired to a switch, so there are no cables to list."));
    const Parts& parts = inventory.parts();
    QHash<DeviceId, QStringList> places;
    for (const PlacedDevice& placed : inventory.devices) {
        const QString unit = decimalText(firstUnitOf(parts, *placed.rack, *placed.device));
        places.insert(placed.device->id, {placed.name, inventory.rackNames[placed.rack->id], unit});
    }
    const QStringList phase =
        inventory.months ? QStringList{monthsOfPhase(*inventory.months).toString()} : QStringList();
    QHash<const LinkRun*, QStringList> media;
    for (const LinkRun& run : inventory.results.cabling.links) {
        const auto nameOfPart = [&](const PartId& id) { return id ? partOf(parts, id).name : QString(); };
        media.insert(&run, QStringList{mediumOf(parts, run), decimalText(run.metres),
                                       decimalText(run.rate.value / giga), nameOf(run.network).id, nameOf(run.hop).id,
                                       nameOfPart(run.cable), nameOfPart(run.lowerOptic), nameOfPart(run.upperOptic)} +
                               phase);
    }
    QStringList columns{"label",  "a_device", "a_rack", "a_unit",  "a_port", "b_device", "b_rack",  "b_unit", "b_port",
                        "medium", "length_m", "gbps",   "network", "hop",    "cable",    "a_optic", "b_optic"};
    if (inventory.months) columns.append("phase");
    QByteArray csv = byteOrderMark + csvLine(columns);
    for (const ScheduledLink& link : schedule.links) {
        QStringList cells{link.label};
        cells << places[link.lower.device] << link.lower.port << places[link.upper.device] << link.upper.port
              << media[link.run];
        csv += csvLine(cells);
    }
    const QList<Text> notes{
        Text::tr("A row is one link. Labels that differ only after the dot are the legs of one cable."),
        Text::tr(
            "On a switch, port12/2 is the second link in cage 12. A node’s ports are numbered by network and rail."),
        Text::tr(
            "Lengths are estimates from the floor plan, rounded up to stock lengths. Measure the trays before ordering."),
        Text::tr("Power cords, and the links inside a rack-scale system, are not listed.")};
    return Handover{.files = {{"cables.csv", csv}}, .notes = schedule.notes + notes};
}

} // namespace rr
