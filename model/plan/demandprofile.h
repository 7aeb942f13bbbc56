#pragma once

#include "model/plan/assumptions.h"

namespace rr {

inline constexpr Range allowedDemand{0, 1e7};

/// Replaces the project's demand. A profile has a value for every hour of the week, and is not all zero.
Result<Project> setDemand(Project project, const Demand& demand);

/// The keys of a simple week: so many busy accelerators by day, by night and at weekends.
namespace weekly {
inline constexpr char day[] = "day";
inline constexpr char night[] = "night";
inline constexpr char weekend[] = "weekend";
inline constexpr char from[] = "day-from";
inline constexpr char until[] = "day-until";
} // namespace weekly

const QList<Parameter>& weekParameters();
/// Unless they are set, nights are like days and weekends like nights. A day may run past midnight.
Result<QList<double>> weekOf(const Settings& settings);
/// The simple week that comes closest to a profile. Empty if there is none.
Settings settingsOfWeek(const QList<double>& hours);

/// 1 for a bare accelerator.
int acceleratorsInOne(const Part& part);
int ownedAcceleratorsIn(const Parts& parts, const Scenario& scenario, int month);
/// The most that are in service at one time.
int ownedAccelerators(const Parts& parts, const Scenario& scenario);
int rentedAccelerators(const Parts& parts, const Rental& rental);
/// Owned and rented.
int allAccelerators(const Parts& parts, const Scenario& scenario);

/// A profile, month by month up to the horizon. The profile must not be empty.
struct DemandCurve {
    DemandCurve(QList<double> week, const Assumptions& assumptions);

    QList<double> week{};
    /// A year.
    double growth = 0;
    int months = 0;

    /// Month 1 is the profile itself.
    double factorIn(int month) const;
    double peakIn(int month) const;
    double peak() const;
    /// How many of `capacity` accelerators are busy on average, if they take only what exceeds `floor`.
    double busyIn(int month, double floor, double capacity) const;
    double busy(double floor, double capacity) const;
    /// How many an autoscaler holds for that on average: with headroom, in whole units of `step`.
    double heldIn(int month, double floor, double capacity, double headroom, int step) const;
    double useOf(double capacity) const { return busy(0, capacity) / capacity; }
};

/// For each month from 1 to the horizon, the owned and rented accelerators in service.
QList<int> acceleratorsByMonth(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions);
/// The share of those accelerators' hours that a profile keeps busy, if it is `scale` times as large.
double useOverMonths(const DemandCurve& curve, const QList<int>& accelerators, double scale = 1);

/// A utilization this close to the profile's counts as the same.
inline constexpr double sameUtilization = 0.001;

/// The profile, scaled so that it keeps the scenario as busy as `utilization` says. What is billed by use then agrees
/// with the used hours that unit costs are divided by. Empty if there is no profile, or nothing is billed by use.
QList<double> demandAtUtilization(const Project& project, const Scenario& scenario, const Assumptions& assumptions);

} // namespace rr
