#include "model/plan/phases.h"

#include "model/plan/costassumptions.h"
#include "model/plan/growthassumptions.h"

#include <set>

namespace rr {

Text describeMonths(const Period& period) {
    if (!period.last) return Text::tr("from month %1").arg(period.first);
    return period.last == period.first ? Text::tr("month %1").arg(period.first)
                                       : Text::tr("months %1 to %2").arg(period.first).arg(*period.last);
}

Result<void> checkServiceMonths(const Period& period) {
    if (period.first < 1 || std::max(period.first, period.last.value_or(1)) > latestMonth)
        return fail(Text::tr("A month must be from 1 to %1.").arg(latestMonth));
    if (period.last.value_or(period.first) >= period.first) return {};
    return fail(Text::tr("The last month, %1, is before the first, %2.").arg(*period.last).arg(period.first));
}

Period serviceOf(const Rental& rental, const Assumptions& assumptions) {
    const bool ends = rental.period.last && assumptions.setting(assume::rentalsEnd) == Setting(1.0);
    return {rental.period.first, ends ? rental.period.last : std::nullopt};
}

bool hasPhasedRacks(const Scenario& scenario) {
    return std::ranges::any_of(scenario.racks, [](const Rack& rack) { return rack.period != Period(); });
}

QList<Period> phasesOf(const Scenario& scenario, const Assumptions& assumptions) {
    int end = static_cast<int>(std::get<double>(assumptions.setting(assume::horizon)));
    std::set<int> starts{1};
    const auto note = [&](const Period& period) {
        end = std::max(end, period.first);
        if (period.first > 1) starts.insert(period.first);
        if (period.last) starts.insert(*period.last + 1);
    };
    for (const Rack& rack : scenario.racks) note(rack.period);
    for (const Rental& rental : scenario.rentals) note(serviceOf(rental, assumptions));
    QList<Period> phases;
    for (const int first : starts) {
        if (first > end) break;
        if (!phases.isEmpty()) phases.last().last = first - 1;
        phases.append({first, end});
    }
    return phases;
}

Racks racksIn(Racks racks, int month) {
    racks.removeIf([month](Racks::iterator rack) { return !covers(rack->period, month); });
    return racks;
}

Scenario aloneIn(Scenario scenario, const Assumptions& assumptions, int month) {
    scenario.racks = racksIn(scenario.racks, month);
    scenario.rentals.removeIf(
        [&](QMap<RentalId, Rental>::iterator rental) { return !covers(serviceOf(*rental, assumptions), month); });
    for (Rack& rack : scenario.racks) rack.period = {};
    for (Rental& rental : scenario.rentals) rental.period = {};
    return scenario;
}

std::optional<std::pair<RackId, RackId>> floorClashIn(const Racks& racks) {
    std::map<FloorSlot, std::vector<const Rack*>> standing;
    for (const Rack& rack : racks) {
        std::vector<const Rack*>& here = standing[rack.slot];
        for (const Rack* other : here) {
            if (overlap(other->period, rack.period)) return std::pair(other->id, rack.id);
        }
        here.push_back(&rack);
    }
    return std::nullopt;
}

} // namespace rr
