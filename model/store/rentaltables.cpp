#include "model/plan/demandprofile.h"
#include "model/plan/planchecks.h"
#include "model/plan/rentalassumptions.h"
#include "model/store/tables.h"

namespace rr {

void writeRentals(Database& database, const Scenario& scenario) {
    for (const Rental& rental : scenario.rentals) {
        database.run("INSERT INTO rental VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                     {cell(scenario.id), cell(rental.id), rental.name, cell(rental.part), rental.count,
                      rental.monthlyPrice.minorUnits, rental.monthlyPrice.currency.code(), rental.period.first,
                      cell(rental.period.last), cell(rental.origin), rental.source, cell(rental.pricing),
                      cell(rental.hourlyRate), rental.autoscaled});
    }
}

void readRentals(ProjectFile& file) {
    file.each(
        "rental",
        "scenario_id, id, name, part_id, count, monthly_price, currency, first_month, last_month, origin, source, "
        "pricing, hourly_rate, autoscaled",
        [&](RowReader& row) {
            Scenario& scenario = row.in(file.project.scenarios);
            const RentalId id = row.newIdIn(scenario.rentals);
            // A workload names a rental as it does a pool.
            row.unusedIn(scenario.pools, PoolId{id.value});
            Rental rental{id,          row.text(),   row.idIn(file.project.parts), row.count(1),
                          row.money(), row.period(), row.choice<LineOrigin>(),     row.text()};
            rental.pricing = row.choice<Pricing>();
            rental.hourlyRate = row.optionalReal(allowedHourlyRate.low, allowedHourlyRate.high);
            rental.autoscaled = row.flag();
            required(checkRentedPart(rental, partOf(file.project.parts, rental.part)));
            scenario.rentals.insert(rental.id, rental);
        });
}

void writeDemand(Database& database, const Demand& demand) {
    for (int hour = 0; const double busy : demand.hours)
        database.run("INSERT INTO demand VALUES (?,?)", {hour++, busy});
    if (!demand.measured) return;
    const Measured& measured = *demand.measured;
    const auto watts = [](const std::optional<Watts>& power) { return power ? QVariant(power->value) : QVariant(); };
    database.run("INSERT INTO telemetry VALUES (1,?,?,?,?,?,?,?)",
                 {measured.files, measured.model, cell(measured.accelerators), measured.hoursSeen,
                  cell(measured.utilization), watts(measured.averagePower), watts(measured.peakPower)});
}

void readDemand(ProjectFile& file) {
    Demand demand;
    file.each(
        "demand", "hour, busy_accelerators",
        [&](RowReader& row) {
            row.integer(demand.hours.size(), demand.hours.size());
            demand.hours.append(row.real());
        },
        "hour");
    if (Result<Project> profiled = setDemand(file.project, demand)) {
        file.project = std::move(*profiled);
    } else {
        file.mend(profiled.error().message, Text::tr("The demand profile was dropped."));
    }
    file.each("telemetry", "files, model, accelerators, hours_seen, utilization, average_watts, peak_watts",
              [&](RowReader& row) {
                  const auto watts = [&] { return Watts{row.real()}; };
                  const Measured measured{
                      row.text(),         row.text(),        row.optionalCount(1), row.count(0, hoursInWeek),
                      row.optionalReal(), row.orNull(watts), row.orNull(watts)};
                  file.project = required(setDemand(file.project, {file.project.demand.hours, measured}));
              });
}

} // namespace rr
