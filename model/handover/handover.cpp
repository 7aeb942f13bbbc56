#include "model/handover/handover.h"

#include "model/core/language.h"
#include "model/handover/formats.h"
#include "model/plan/phases.h"

namespace rr {

namespace {

/// The names that had to change, so that each can be found in the plan again.
void addRenamed(Handover& handover, const Inventory& inventory) {
    QByteArray rows;
    const auto add = [&](const char* kind, const QString& name, const QString& planned) {
        if (name != planned) rows += csvLine({kind, name, planned});
    };
    for (const Rack* rack : inventory.racks) {
        add("rack", inventory.rackNames[rack->id], rack->name);
        for (const Device& device : rack->devices) add("device", inventory.hostName(device.id), device.name);
    }
    if (rows.isEmpty()) return handover.unneeded.append("names.csv");
    handover.files.append({"names.csv", byteOrderMark + csvLine({"kind", "name", "name_in_plan"}) + rows});
    handover.notes.append(
        Text::tr("Some names of the plan are not valid or distinct as host names. names.csv gives what each became."));
}

HandoverFile readmeOf(const Handover& handover, HandoverFormat format, const Inventory& inventory) {
    QString text = nameOf(format).label.toString() + u'\n' + wrapped(inventory.heading, {}, {});
    const auto section = [&](const Text& title, const QList<Text>& items) {
        if (!items.isEmpty()) text += u'\n' + title.toString() + u'\n';
        for (const Text& item : items) text += wrapped(item, "- ", "  ");
    };
    QList<Text> files;
    QList<Text> blanks;
    for (const HandoverFile& file : handover.files) files.append(Text::plain(file.name));
    for (const Placeholder& each : handover.placeholders)
        blanks.append(Text::tr("%1 in %2: %3").arg(each.setting).arg(each.file).arg(each.whereToFind));
    section(Text::tr("Files"), files);
    section(Text::tr("To fill in: look for %1, replace it, and remove the line’s #").arg(QString(placeholderMark)),
            blanks);
    section(Text::tr("Notes"), handover.notes);
    return {"README-" + nameOf(format).id + ".txt", text.toUtf8()};
}

Result<Handover> filesOf(const Inventory& inventory, HandoverFormat format) {
    if (format < HandoverFormat::Netbox && inventory.hosts.isEmpty())
        return fail(Text::tr("The racks hold no compute nodes, so there is nothing to configure."));
    switch (format) {
    case HandoverFormat::Slurm: return slurmFiles(inventory);
    case HandoverFormat::Nccl: return ncclFiles(inventory);
    case HandoverFormat::Kubernetes: return kubernetesFiles(inventory);
    case HandoverFormat::Monitoring: return monitoringFiles(inventory);
    case HandoverFormat::Netbox: return netboxFiles(inventory);
    case HandoverFormat::Cables: return cableFiles(inventory);
    }
    return {};
}

} // namespace

template <> const QList<Name>& namesOf<HandoverFormat>() {
    static const QList<Name> names{{"slurm", Text::plain("Slurm")},           {"nccl", Text::tr("NCCL or RCCL")},
                                   {"kubernetes", Text::plain("Kubernetes")}, {"monitoring", Text::tr("Monitoring")},
                                   {"netbox", Text::plain("NetBox")},         {"cables", Text::tr("Cable schedule")}};
    return names;
}

Text purposeOf(HandoverFormat format) {
    switch (format) {
    case HandoverFormat::Slurm: return Text::tr("Nodes, GPUs, topology, fair shares");
    case HandoverFormat::Nccl: return Text::tr("Settings for the planned fabric");
    case HandoverFormat::Kubernetes: return Text::tr("GPU Operator values, node labels");
    case HandoverFormat::Monitoring: return Text::tr("Prometheus alerts at the plan’s limits");
    case HandoverFormat::Netbox: return Text::tr("Racks, devices and cables to import");
    case HandoverFormat::Cables: return Text::tr("Both ends, medium, length, label");
    }
    return {};
}

Text monthsOfPhase(const Period& period) {
    if (!period.last) return Text::tr("From month %1").arg(period.first);
    if (period.last == period.first) return Text::tr("Month %1").arg(period.first);
    return Text::tr("Months %1 to %2").arg(period.first).arg(*period.last);
}

Result<const Phase*> phaseToHandOver(const Results& results, std::optional<int> month) {
    if (results.phases.isEmpty()) return nullptr;
    std::vector<Text> known;
    for (const Phase& phase : results.phases) {
        const Period& period = phase.period;
        if (month ? covers(period, *month) : !phase.results->scenario().racks.isEmpty()) return &phase;
        known.push_back(monthsOfPhase(period));
    }
    if (!month) return &results.phases.first();
    return fail(Text::tr("Month %1 is in none of the phases: %2.").arg(*month).arg(Text::joined(known, "; ")));
}

Result<Handover> handOver(const Results& results, HandoverFormat format, std::optional<int> month) {
    const ForMachines inEveryLanguage;
    const Scenario& scenario = results.scenario();
    if (scenario.racks.isEmpty()) {
        const Text why =
            scenario.rentals.isEmpty()
                ? Text::tr("“%1” has no racks yet, so there is nothing to hand over.")
                : Text::tr("“%1” only rents capacity, which its provider builds. Choose a scenario with racks.");
        return fail(why.arg(scenario.name));
    }
    const Result<const Phase*> phase = phaseToHandOver(results, month);
    if (!phase) return fail(phase.error());
    if (*phase && (*phase)->results->scenario().racks.isEmpty()) {
        return fail(Text::tr("%1: no rack is in service, so there is nothing to hand over.")
                        .arg(monthsOfPhase((*phase)->period)));
    }
    const Inventory inventory = inventoryOf(results, *phase);
    return filesOf(inventory, format).map([&](Handover handover) {
        if (const int errors = inventory.results.open(Severity::Error)) {
            handover.notes.prepend(
                Text::tr("The plan has %n open error(s). These files describe it as it stands.", nullptr, errors));
        }
        if (!inventory.results.scenario().rentals.isEmpty())
            handover.notes.append(Text::tr("Rented capacity is left out."));
        addRenamed(handover, inventory);
        handover.files.append(readmeOf(handover, format, inventory));
        return handover;
    });
}

} // namespace rr
