#include "model/facility/checks.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

Finding siteError(const char* code, const Text& message, const QList<Fix>& fixes, const QList<RackId>& racks = {},
                  const QString& subject = {}) {
    return {.code = code,
            .severity = Severity::Error,
            .message = message,
            .subject = subject,
            .racks = racks,
            .fixes = fixes};
}

void checkSiteTotals(const Room& room, const Facility& facility, QList<Finding>& findings) {
    const Watts peak{facility.power.peak.number().value_or(0)};
    if (const Figure limit = room.assumptions.figure(assume::sitePower); Use{peak.value, limit.number()}.isOver()) {
        findings.append(
            siteError("site.power.over-budget",
                      Text::tr("The equipment draws %1; the site has %2.").arg(Amount(peak)).arg(limit->amount),
                      {SetAssumption{assume::sitePower, wholeKilowattsAbove(peak)}}));
    }
    const auto racks = static_cast<double>(room.racks.size());
    if (const Figure limit = room.assumptions.figure(assume::siteRacks); Use{racks, limit.number()}.isOver()) {
        findings.append(siteError(
            "site.space.over-budget",
            Text::tr("The plan needs %1 rack positions; the site has %2.").arg(Amount{racks}).arg(limit->amount),
            {SetAssumption{assume::siteRacks, racks}}));
    }
}

void checkRows(const Room& room, const Facility& facility, QList<Finding>& findings) {
    const Figure power = room.assumptions.figure(assume::siteRowPower);
    const Figure air = room.assumptions.figure(assume::siteRowAir);
    for (auto row = facility.rows.cbegin(); row != facility.rows.cend(); ++row) {
        const auto check = [&](const char* code, const Text& pattern, Watts load, const Figure& limit) {
            if (!Use{load.value, limit.number()}.isOver()) return;
            findings.append(siteError(code, pattern.arg(row.key() + 1).arg(Amount(load)).arg(limit->amount),
                                      {SpreadRows{}}, row->racks, "row:" + QString::number(row.key() + 1)));
        };
        check("site.power.row-over-budget", Text::tr("Row %1 draws %2; the site allows %3 a row."), row->peak, power);
        check("cooling.hot-spot", Text::tr("Row %1 is a hot spot: it gives %2 of heat to air, and %3 can be removed."),
              row->toAir, air);
    }
}

void checkWater(const Room& room, const Facility& facility, QList<Finding>& findings) {
    const QList<RackId> wet = wetRacks(room);
    if (!wet.isEmpty() && !hasWater(room.assumptions)) {
        const Text message =
            facility.power.toLiquid.number() > 0.0
                ? Text::tr("%1 of heat must go to water, but the site has none.").arg(facility.power.toLiquid->amount)
                : Text::tr("%1 needs facility water, but the site has none.")
                      .arg(room.scenario.racks[wet.first()].name);
        findings.append(siteError("site.cooling.no-water", message, {SetAssumption{assume::siteAddsWater, 1}}, wet));
    }
    const CoolantLoop& loop = facility.loop;
    if (facility.uncooled.value > 0) {
        findings.append(siteError("cooling.cdu.short",
                                  Text::tr("%1 of heat from cold plates has no coolant unit (CDU) to take it.")
                                      .arg(Amount(facility.uncooled)),
                                  {AddCoolantUnits{}}, wet));
    } else if (Use{loop.heat.value, loop.withOneLost().value}.isOver()) {
        findings.append(
            {.code = "cooling.cdu.no-spare",
             .message = Text::tr("Cold plates give the floor’s CDUs %1 of heat; with one CDU lost, %2 remain.")
                            .arg(Amount(loop.heat))
                            .arg(Amount(loop.withOneLost())),
             .fixes = {AddCoolantUnits{}}});
    }
    QList<RackId> alone;
    for (const auto& [rack, load] : room.racks) {
        if (load->ownCoolantUnits.value > 0 && load->toCoolant > load->ownCoolantUnits - load->largestOwnCoolantUnit)
            alone.append(rack->id);
    }
    if (!alone.isEmpty()) {
        findings.append({.code = "cooling.cdu.in-rack-no-spare",
                         .severity = Severity::Note,
                         .message = Text::tr("%n rack(s) would be short of cooling with an in-rack CDU lost.", nullptr,
                                             static_cast<int>(alone.size())),
                         .racks = alone});
    }
}

void checkFeeds(const Room& room, QList<Finding>& findings) {
    const Figure limit = room.assumptions.figure(assume::siteRackFeeds);
    if (!limit.isKnown()) return;
    QList<RackId> over;
    double most = 0;
    for (const auto& [rack, load] : room.racks) {
        const Part& cabinet = room.model.drawOf(rack->part).part;
        const double feeds = cabinet.number(Field::PowerShelves).value_or(load->feeds);
        if (feeds > valueOf(limit)) over.append(rack->id);
        most = std::max(most, feeds);
    }
    if (over.isEmpty()) return;
    const Text message = Text::tr("%n rack(s) would take up to %1 feeds; the site brings %2 to a rack.", nullptr,
                                  static_cast<int>(over.size()));
    findings.append(siteError("site.power.too-many-feeds", message.arg(Amount{most}).arg(limit->amount),
                              {Rerack{}, SetAssumption{assume::siteRackFeeds, most}}, over));
}

void checkTemperature(const Room& room, Field field, QList<Finding>& findings) {
    const bool ofAir = field == Field::MaxInlet;
    const char* key = ofAir ? assume::siteInlet : assume::siteCoolant;
    const Figure supplied = room.assumptions.figure(key);
    if (!supplied.isKnown()) return;
    // The warmest air that ASHRAE recommends for any equipment.
    constexpr double safeForAll = 27;
    std::vector<Text> unrated;
    for (const PartId& id : room.placed.keys()) {
        const Part& part = partOf(room.parts, id);
        const bool applies =
            ofAir ? part.drawsPower() && !part.servesRack() && !part.isTank() : part.number(Field::LiquidShare) > 0.0;
        const Figure limit = part.figure(field);
        if (!applies || (limit.isKnown() && valueOf(supplied) <= valueOf(limit))) continue;
        QList<RackId> racks;
        for (const auto& [rack, load] : room.racks) {
            const bool holds = rack->part == id || std::ranges::count(rack->devices, id, &Device::part) > 0;
            if (holds && (!ofAir || load->cooling != Cooling::Immersion)) racks.append(rack->id);
        }
        if (racks.isEmpty()) continue;
        if (!limit.isKnown()) {
            if (valueOf(supplied) > safeForAll) unrated.push_back(Text::plain(part.name));
            continue;
        }
        const Text pattern = ofAir ? Text::tr("The inlet air is %1; a %2 takes at most %3.")
                                   : Text::tr("The coolant is %1; a %2 takes at most %3.");
        findings.append(siteError(ofAir ? "cooling.inlet.too-warm" : "cooling.coolant.too-warm",
                                  pattern.arg(supplied->amount).arg(part.name).arg(limit->amount),
                                  {SetAssumption{key, valueOf(limit)}}, racks, "part:" + id.value));
    }
    if (unrated.empty()) return;
    findings.append({.code = "cooling.inlet.unknown",
                     .message = Text::tr("No temperature limit is known for %1, so %2 cannot be checked.")
                                    .arg(Text::joined(unrated))
                                    .arg(supplied->amount),
                     .subject = key});
}

} // namespace

QList<RackId> wetRacks(const Room& room) {
    QList<RackId> wet;
    for (const auto& [rack, load] : room.racks) {
        if ((load->toWater() + load->ownCoolantUnits).value > 0 ||
            room.model.drawOf(rack->part).part.kind == PartKind::Cdu)
            wet.append(rack->id);
    }
    return wet;
}

QList<Finding> checkSite(const Room& room, const Facility& facility) {
    QList<Finding> findings;
    checkSiteTotals(room, facility, findings);
    checkRows(room, facility, findings);
    checkWater(room, facility, findings);
    checkFeeds(room, findings);
    checkTemperature(room, Field::MaxInlet, findings);
    checkTemperature(room, Field::MaxWaterInlet, findings);
    return findings;
}

} // namespace rr
