#include "model/report/facilitytables.h"

#include "model/facility/heat.h"
#include "model/plan/phases.h"
#include "model/plan/siteassumptions.h"
#include "model/report/facilitysummary.h"

namespace rr {

Table racksTable(const Results& results) {
    Table table{"racks",
                Text::tr("Racks"),
                {{"name", Text::tr("Rack")},
                 {"cabinet", results.phases.isEmpty() ? Text::tr("Cabinet") : Text()},
                 {"units_used", Text::tr("Used")},
                 {"it_peak", Text::tr("Peak")},
                 {"feed_limit", Text::tr("Feed limit")},
                 {"it_average", Text::tr("Average")},
                 {"to_air", Text::tr("To air")},
                 {"to_liquid", Text::tr("To water")},
                 {"tightest_limit", Text::tr("Tightest limit")},
                 {"tightest_share", Text::tr("Of it")},
                 {"months", results.phases.isEmpty() ? Text() : Text::tr("In service")}}};
    for (const Rack* rack : inFloorOrder(results.scenario().racks)) {
        const RackLoad load = results.facility.racks[rack->id];
        const std::optional<RackLimit> tightest = load.tightest();
        const Marks averageMarks{results.facility.power.average->marks.estimated, load.marks.blame};
        table.rows.append({rack->name, partOf(results.project.parts, rack->part).name,
                           Amount{load.usedHalfUnits / 2.0, Measure::RackUnits}, Cell(load.peak, load.marks),
                           load.feedLimit ? Cell(*load.feedLimit) : Cell(), Cell(load.average, averageMarks),
                           Cell(load.toAir, load.marks), Cell(load.toCoolant + load.toDoor, load.marks),
                           tightest ? Cell(nameOf(*tightest)) : Cell(),
                           tightest ? Cell(Amount{load.use(*tightest).share(), Measure::Share}, load.marks) : Cell(),
                           describeMonths(rack->period)});
    }
    const PowerFigures& power = results.facility.power;
    const Text site = results.phases.isEmpty()
                          ? Text::tr("Site")
                          : Text::tr("Site, %1").arg(describeMonths(results.phases[results.headlinePhase].period));
    table.totals = {site,        QString(),      QString(), power.peak, QString(), power.average,
                    power.toAir, power.toLiquid, QString(), QString(),  QString()};
    return table;
}

Table rackServicesTable(const Results& results) {
    Table table{"rack_services",
                Text::tr("What each rack needs"),
                {{"name", Text::tr("Rack")},
                 {"row"},
                 {"position"},
                 {"feeds", Text::tr("Feeds")},
                 {"redundancy"},
                 {"amps", Text::tr("A phase")},
                 {"amps_after_loss", Text::tr("After a loss")},
                 {"cords", Text::tr("Cords")},
                 {"outlets", Text::tr("Outlets")},
                 {"cooling"},
                 {"airflow", Text::tr("Airflow")},
                 {"water_flow", Text::tr("Water")},
                 {"weight", Text::tr("Weight")},
                 {"floor_load", Text::tr("Floor load")}}};
    const Assumptions assumptions = results.assumptions();
    const double airRise = valueOf(assumptions.figure(assume::airRise));
    const Figure waterRise = assumptions.figure(assume::waterRise);
    const auto cellOf = [](std::optional<double> value, Measure measure, const Marks& marks = {}) {
        return value ? Cell(Amount{*value, measure}, marks) : Cell();
    };
    const Marks weightMarks = results.figure("space.weight")->marks;
    for (const Rack* rack : inFloorOrder(results.scenario().racks)) {
        const RackLoad load = results.facility.racks[rack->id];
        const Use& outlets = load.use(RackLimit::Outlets);
        const Marks ofWeight{weightMarks.estimated, load.weightIsComplete ? QStringList() : weightMarks.blame};
        const Marks ofWater{load.toWater().value > 0 && (load.marks.estimated || waterRise->marks.estimated),
                            load.marks.blame};
        const auto where = [](bool applies, double value) { return applies ? std::optional(value) : std::nullopt; };
        const bool hasPdus = partOf(results.project.parts, rack->part).kind == PartKind::Rack;
        table.rows.append(
            {rack->name, Amount{rack->slot.row + 1.0}, Amount{rack->slot.column + 1.0},
             cellOf(where(hasPdus, load.feeds), Measure::Count), hasPdus ? Cell(nameOf(rack->redundancy)) : Cell(),
             cellOf(load.amps, Measure::Amperes, load.marks), cellOf(load.ampsAfterLoss, Measure::Amperes, load.marks),
             cellOf(where(outlets.used > 0, outlets.used), Measure::Count),
             cellOf(outlets.most, Measure::Count, {load.outletsAreEstimated}), nameOf(load.cooling),
             cellOf(airflowFor(load.toAir.value, airRise), Measure::CubicFeetPerMinute, load.marks),
             cellOf(waterFlowFor(load.toWater().value, valueOf(waterRise)), Measure::LitresPerMinute, ofWater),
             Cell(load.grossWeight, ofWeight),
             cellOf(where(load.footprint.has_value(), load.use(RackLimit::Floor).used),
                    Measure::KilogramsPerSquareMetre, ofWeight)});
    }
    return table;
}

Table rowsTable(const Results& results) {
    Table table{"rows",
                Text::tr("Rows"),
                {{"row", Text::tr("Row", "of racks")},
                 {"racks", Text::tr("Positions")},
                 {"it_peak", Text::tr("Peak")},
                 {"power_limit", Text::tr("Power a row")},
                 {"to_air", Text::tr("Heat to air")},
                 {"air_limit", Text::tr("Air cooling a row")}}};
    const Figure power = results.assumptions().figure(assume::siteRowPower);
    const Figure air = results.assumptions().figure(assume::siteRowAir);
    for (auto row = results.facility.rows.cbegin(); row != results.facility.rows.cend(); ++row) {
        Marks marks;
        for (const RackId rack : row->racks) marks.add(results.facility.racks.constFind(rack)->marks);
        table.rows.append({QString::number(row.key() + 1),
                           Amount{static_cast<double>(row->racks.size()), Measure::Count}, Cell(row->peak, marks),
                           power, Cell(row->toAir, marks), air});
    }
    return table;
}

Table rerackTable(const Results& before, const Results& after) {
    Table table{"rerack",
                Text::tr("What a re-rack changes"),
                {{"item", Text::tr("Item")},
                 {"before", Text::tr("Now")},
                 {"after", Text::tr("Re-racked")},
                 {"change", Text::tr("Change")}}};
    const auto add = [&](const Text& label, const auto& figureOf) {
        const Figure was = figureOf(before);
        const Figure now = figureOf(after);
        table.rows.append({label, was, now, now - was});
    };
    const auto countOf = [](const Results& results, const PartCounts& counts, const QList<PartKind>& kinds) {
        int count = 0;
        for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry)
            count += kinds.contains(partOf(results.project.parts, entry.key()).kind) ? *entry : 0;
        return Figure::counted({}, count);
    };
    add(Text::tr("Fullest rack"), [](const Results& results) {
        Watts most;
        for (const RackLoad& load : results.facility.racks) most = std::max(most, load.peak);
        return Figure::counted({}, most.value, Measure::Watts);
    });
    add(Text::tr("Racks"), [](const Results& results) { return results.figure("racks"); });
    add(Text::tr("PDUs"), [&](const Results& results) {
        return countOf(results, countParts(results.scenario().racks), {PartKind::Pdu});
    });
    add(Text::tr("Optics"),
        [&](const Results& results) { return countOf(results, results.cabling.counts, {PartKind::Transceiver}); });
    add(Text::tr("Fibres"),
        [&](const Results& results) { return countOf(results, results.cabling.counts, {PartKind::Fibre}); });
    add(Text::tr("Cables"),
        [&](const Results& results) { return countOf(results, results.cabling.counts, {PartKind::Cable}); });
    add(Text::tr("Length laid"), cableLengthOf);
    for (const char* key : {"cost.capital", "cost.tco"})
        add(after.figure(key)->label, [key](const Results& results) { return results.figure(key); });
    return table;
}

QList<Table> facilityTables(const Results& results) {
    return {racksTable(results), rackServicesTable(results), rowsTable(results)};
}

} // namespace rr
