#include "model/plan/demandprofile.h"

#include "model/plan/costassumptions.h"
#include "model/plan/phases.h"
#include "model/plan/rentalassumptions.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

constexpr int workingDays = 5;

Result<void> checkMeasured(const Measured& measured) {
    const auto within = [](const Text& label, double value, Range allowed) {
        return Parameter{.label = label, .allowed = allowed}.checked(value).map([](const Setting&) {});
    };
    constexpr Range watts{0, 1e5};
    return within(Text::tr("The measured use"), measured.utilization.value_or(0), {0, 1})
        .and_then([&] {
            return within(Text::tr("The measured power"), measured.averagePower.value_or(Watts()).value, watts);
        })
        .and_then(
            [&] { return within(Text::tr("The measured power"), measured.peakPower.value_or(Watts()).value, watts); });
}

} // namespace

Result<Project> setDemand(Project project, const Demand& demand) {
    if (demand.hasProfile() && demand.hours.size() != hoursInWeek)
        return fail(Text::tr("A demand profile has %1 hours, not %2.").arg(hoursInWeek).arg(demand.hours.size()));
    const Parameter busy{.label = Text::tr("The demand in an hour"), .allowed = allowedDemand};
    for (const double hour : demand.hours) {
        if (const auto valid = busy.checked(hour); !valid) return fail(valid.error());
    }
    if (demand.hasProfile() && std::ranges::max(demand.hours) == 0)
        return fail(Text::tr("A demand profile needs some demand in at least one hour."));
    if (demand.measured) {
        if (const auto valid = checkMeasured(*demand.measured); !valid) return fail(valid.error());
    }
    project.demand = demand;
    return project;
}

const QList<Parameter>& weekParameters() {
    const auto level = [](const char* key, const Text& label, const Text& help, const Text& whenUnset) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .suffix = Text::tr("busy"),
                         .allowed = allowedDemand,
                         .whenUnset = whenUnset};
    };
    const auto hour = [](const char* key, const Text& label, const Text& help, double fallback) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .type = Parameter::Type::Integer,
                         .suffix = Text::tr("o’clock"),
                         .allowed = {0, hoursInDay},
                         .fallback = fallback};
    };
    static const QList<Parameter> parameters{
        level(weekly::day, Text::tr("Working day"), Text::tr("Busy accelerators by day, Monday to Friday."), {}),
        level(weekly::night, Text::tr("Night"), Text::tr("Busy accelerators in the other hours of those days."),
              Text::tr("as by day")),
        level(weekly::weekend, Text::tr("Weekend"), Text::tr("Busy accelerators on Saturday and Sunday."),
              Text::tr("as by night")),
        hour(weekly::from, Text::tr("Day starts"), Text::tr("The hour at which the working day starts."), 8),
        hour(weekly::until, Text::tr("Day ends"), Text::tr("The hour at which the working day ends."), 20)};
    return parameters;
}

Result<QList<double>> weekOf(const Settings& settings) {
    QMap<QString, double> given;
    for (const Parameter& parameter : weekParameters()) {
        const Setting chosen = settings.value(parameter.key);
        const Result<Setting> value = parameter.checked(isSet(chosen) ? chosen : parameter.fallback);
        if (!value) return fail(value.error());
        if (isSet(*value)) given.insert(parameter.key, std::get<double>(*value));
    }
    if (!given.contains(weekly::day)) return fail(Text::tr("A profile needs the busy accelerators of a working day."));
    const double day = given[weekly::day];
    const double night = given.value(weekly::night, day);
    const double from = given[weekly::from];
    const double until = given[weekly::until];
    if (from == until) return fail(Text::tr("The working day must not start and end at the same hour."));
    QList<double> week(hoursInWeek, given.value(weekly::weekend, night));
    for (int hour = 0; hour < workingDays * hoursInDay; ++hour) {
        const int clock = hour % hoursInDay;
        const bool working = from < until ? clock >= from && clock < until : clock >= from || clock < until;
        week[hour] = working ? day : night;
    }
    return week;
}

Settings settingsOfWeek(const QList<double>& hours) {
    if (hours.isEmpty()) return {};
    const QList<double> monday = hours.first(hoursInDay);
    const auto [night, day] = std::ranges::minmax(monday);
    Settings settings{{weekly::day, std::round(day)},
                      {weekly::night, std::round(night)},
                      {weekly::weekend, std::round(hours.last())}};
    const auto isDay = [&monday, middle = (day + night) / 2](int hour) { return monday[hour % hoursInDay] > middle; };
    for (int hour = 1; hour <= hoursInDay; ++hour) {
        if (isDay(hour) != isDay(hour - 1))
            settings[isDay(hour) ? weekly::from : weekly::until] = static_cast<double>(hour % hoursInDay);
    }
    return settings;
}

int acceleratorsInOne(const Part& part) {
    return part.kind == PartKind::Accelerator ? 1 : part.accelerators();
}

int ownedAcceleratorsIn(const Parts& parts, const Scenario& scenario, int month) {
    const PartCounts placed = countParts(hasPhasedRacks(scenario) ? racksIn(scenario.racks, month) : scenario.racks);
    int accelerators = 0;
    for (auto entry = placed.cbegin(); entry != placed.cend(); ++entry)
        accelerators += *entry * acceleratorsInOne(partOf(parts, entry.key()));
    return accelerators;
}

int ownedAccelerators(const Parts& parts, const Scenario& scenario) {
    QMap<int, int> atArrival;
    for (const Rack& rack : scenario.racks) {
        const int month = rack.period.first;
        if (!atArrival.contains(month)) atArrival.insert(month, ownedAcceleratorsIn(parts, scenario, month));
    }
    return atArrival.isEmpty() ? 0 : std::ranges::max(atArrival);
}

int rentedAccelerators(const Parts& parts, const Rental& rental) {
    return rental.part ? rental.count * acceleratorsInOne(partOf(parts, rental.part)) : 0;
}

int allAccelerators(const Parts& parts, const Scenario& scenario) {
    int accelerators = ownedAccelerators(parts, scenario);
    for (const Rental& rental : scenario.rentals) accelerators += rentedAccelerators(parts, rental);
    return accelerators;
}

DemandCurve::DemandCurve(QList<double> week, const Assumptions& assumptions)
    : week(std::move(week)), growth(valueOf(assumptions.figure(assume::demandGrowth))),
      months(static_cast<int>(valueOf(assumptions.figure(assume::horizon)))) {}

double DemandCurve::factorIn(int month) const {
    return std::pow(1 + growth, static_cast<double>(std::max(0, month - 1)) / monthsPerYear);
}

double DemandCurve::peakIn(int month) const {
    return std::ranges::max(week) * factorIn(month);
}

double DemandCurve::peak() const {
    return std::max(peakIn(1), peakIn(months));
}

double DemandCurve::busyIn(int month, double floor, double capacity) const {
    const double factor = factorIn(month);
    double sum = 0;
    for (const double hour : week) sum += std::clamp(hour * factor - floor, 0.0, capacity);
    return sum / hoursInWeek;
}

double DemandCurve::busy(double floor, double capacity) const {
    if (growth == 0) return busyIn(1, floor, capacity);
    double sum = 0;
    for (int month = 1; month <= months; ++month) sum += busyIn(month, floor, capacity);
    return sum / months;
}

double DemandCurve::heldIn(int month, double floor, double capacity, double headroom, int step) const {
    // Rounding error in 40 × 1.2 must not start one more node.
    constexpr double slack = 1e-9;
    const double factor = factorIn(month);
    double sum = 0;
    for (const double hour : week)
        sum += std::clamp(std::ceil((hour * factor - floor) * (1 + headroom) / step - slack) * step, 0.0, capacity);
    return sum / hoursInWeek;
}

QList<int> acceleratorsByMonth(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions) {
    QList<int> months;
    for (const Period& phase : phasesOf(scenario, assumptions))
        months.resize(*phase.last, allAccelerators(parts, aloneIn(scenario, assumptions, phase.first)));
    return months.first(static_cast<int>(valueOf(assumptions.figure(assume::horizon))));
}

double useOverMonths(const DemandCurve& curve, const QList<int>& accelerators, double scale) {
    // Scaling demand by k keeps as large a share busy as dividing the capacity by k does.
    if (accelerators.count(accelerators.first()) == accelerators.size())
        return curve.useOf(accelerators.first() / scale);
    double busy = 0;
    double paid = 0;
    for (int month = 1; const int capacity : accelerators) {
        busy += curve.busyIn(month++, 0, capacity / scale);
        paid += capacity / scale;
    }
    return busy / paid;
}

QList<double> demandAtUtilization(const Project& project, const Scenario& scenario, const Assumptions& assumptions) {
    if (!project.demand.hasProfile() || std::ranges::none_of(scenario.rentals, &Rental::isBilledByUse)) return {};
    const QList<int> capacity = acceleratorsByMonth(project.parts, scenario, assumptions);
    if (std::ranges::max(capacity) == 0) return {};
    const double wanted = valueOf(assumptions.figure(assume::utilization));
    DemandCurve curve(project.demand.hours, assumptions);
    if (std::abs(useOverMonths(curve, capacity) - wanted) <= sameUtilization) return curve.week;

    Range exponent{-40, 40};
    // Where the other hours cannot reach it, those with no demand fill last.
    if (useOverMonths(curve, capacity, std::exp(exponent.high)) < wanted - sameUtilization)
        std::ranges::replace(curve.week, 0.0, 1e-9);
    for (int step = 0; step < 48; ++step) {
        const double middle = (exponent.low + exponent.high) / 2;
        (useOverMonths(curve, capacity, std::exp(middle)) < wanted ? exponent.low : exponent.high) = middle;
    }
    for (double& hour : curve.week) hour *= std::exp(exponent.low);
    return curve.week;
}

} // namespace rr
