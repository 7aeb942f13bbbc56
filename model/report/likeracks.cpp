#include "model/report/likeracks.h"

#include "model/plan/placement.h"

#include <QRegularExpression>

namespace rr {

namespace {

QString likenessOf(const Rack& rack, const RackLoad& load, QStringList traits) {
    for (const Device& device : rack.devices) {
        const Position at = device.position.value_or(Position{-1});
        QString trait = device.part.value;
        for (const int number :
             {at.bottom + 1, static_cast<int>(at.face), static_cast<int>(at.depth), static_cast<int>(at.width),
              static_cast<int>(device.tray), static_cast<int>(device.network), static_cast<int>(device.role)})
            trait += QChar(u'0' + number);
        traits.append(trait);
    }
    traits.sort();
    traits.append(rack.part.value);
    for (const double number : {load.peak.value, load.toAir.value, load.grossWeight.value})
        traits.append(QString::number(number, 'f', 0));
    for (const int number : {int{rack.numberedFromTop}, static_cast<int>(rack.redundancy), rack.period.first,
                             rack.period.last.value_or(0)})
        traits.append(QString::number(number));
    return traits.join(u'\n');
}

/// Whether the names differ only in a last number that goes up by one.
bool followsInName(const QString& before, const QString& after) {
    static const QRegularExpression number(QStringLiteral("[0-9]{1,9}\\z"));
    const QRegularExpressionMatch first = number.match(before);
    const QRegularExpressionMatch second = number.match(after);
    return first.hasMatch() && second.hasMatch() && second.captured().toInt() == first.captured().toInt() + 1 &&
           before.left(first.capturedStart()) == after.left(second.capturedStart());
}

QString namesOfRuns(const QList<const Rack*>& racks) {
    constexpr size_t mostRuns = 6;
    std::vector<Text> runs;
    for (qsizetype first = 0, last = 0; first < racks.size(); first = ++last) {
        if (runs.size() == mostRuns) {
            runs.push_back(Text::tr("and %Ln more", nullptr, static_cast<int>(racks.size() - first)));
            break;
        }
        while (last + 1 < racks.size() && followsInName(racks[last]->name, racks[last + 1]->name)) ++last;
        if (last == first + 1) last = first;
        const QString& name = racks[first]->name;
        runs.push_back(last == first ? Text::plain(name) : Text::tr("%1 to %2").arg(name).arg(racks[last]->name));
    }
    return Text::joined(runs).toString();
}

} // namespace

QList<LikeRacks> likeRacksOf(const Results& results) {
    QHash<RackId, QStringList> codes;
    for (const Finding& finding : results.findings) {
        if (finding.waiver || finding.severity == Severity::Note) continue;
        for (const RackId rack : finding.racks) codes[rack].append(finding.code);
    }
    QHash<QString, qsizetype> seen;
    QList<LikeRacks> groups;
    for (const Rack* rack : inFloorOrder(results.scenario().racks)) {
        const QString likeness = likenessOf(*rack, results.facility.racks.value(rack->id), codes.value(rack->id));
        const qsizetype group = seen.value(likeness, groups.size());
        if (group == groups.size()) groups.emplace_back();
        seen.insert(likeness, group);
        groups[group].racks.append(rack);
    }
    for (LikeRacks& group : groups) group.names = namesOfRuns(group.racks);
    return groups;
}

Table byLikeRacks(const Table& perRack, const Results& results, const QList<LikeRacks>& groups) {
    if (groups.size() == perRack.rows.size()) return perRack;
    QHash<RackId, qsizetype> rows;
    for (const Rack* rack : inFloorOrder(results.scenario().racks)) rows.insert(rack->id, rows.size());
    Table table{perRack.key, perRack.title, perRack.columns, {}, perRack.totals};
    table.columns.insert(1, {"count", Text::tr("Count")});
    if (!table.totals.isEmpty()) table.totals.insert(1, results.figure("racks"));
    for (const LikeRacks& group : groups) {
        QList<Cell>& row = table.rows.emplace_back(perRack.rows[rows[group.racks.first()->id]]);
        row[0] = group.names;
        row.insert(1, Amount{static_cast<double>(group.racks.size()), Measure::Count});
    }
    return table;
}

Table rackContentsTable(const Results& results, const Rack& rack) {
    Table table{"rack_contents",
                Text::tr("Equipment"),
                {{"part", Text::tr("Item")},
                 {"count", Text::tr("Count")},
                 {"units", Text::tr("Units")},
                 {"peak", Text::tr("Peak of one")},
                 {"weight", Text::tr("Weight of one")}}};
    const Parts& parts = results.poweredParts;
    QList<Device> devices = rack.devices.values();
    std::ranges::stable_sort(devices, std::greater(),
                             [](const Device& each) { return each.position ? each.position->bottom : -1; });
    QList<std::pair<PartId, Tray>> kinds;
    for (const Device& device : std::as_const(devices)) {
        if (!kinds.contains(std::pair(device.part, device.tray))) kinds.append({device.part, device.tray});
    }
    for (const auto& [id, tray] : std::as_const(kinds)) {
        std::vector<Text> units;
        int count = 0;
        for (const Device& device : std::as_const(devices)) {
            if (device.part != id || device.tray != tray) continue;
            ++count;
            if (device.position) units.push_back(unitsLabel(parts, rack, device));
        }
        const Part& part = partOf(parts, id);
        // A tray is powered and weighed as part of its system.
        const auto ofOne = [&, isTray = tray != Tray::None](Field field) {
            return isTray || !part.figure(field).isKnown() ? Cell() : Cell(part.figure(field));
        };
        table.rows.append({tray == Tray::None ? Text::plain(part.name) : nameOf(tray).label,
                           Amount{static_cast<double>(count), Measure::Count},
                           units.empty() ? Text::tr("Beside the rails") : Text::joined(units), ofOne(Field::MaxPower),
                           ofOne(Field::Weight)});
    }
    return table;
}

} // namespace rr
