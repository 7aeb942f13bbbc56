#include "model/plan/growthassumptions.h"

namespace rr {

QList<Assumption> growthAssumptions() {
    return {
        {{.key = assume::demandGrowth,
          .label = Text::tr("Demand growth, a year"),
          .help = Text::tr(
              "The workloads’ demand and the demand profile grow by this much in a year, month by month. 100% doubles them."),
          .measure = Measure::Share,
          .allowed = {-0.9, 10},
          .fallback = 0.0},
         Assumption::Group::Rent,
         Text::tr("none unless stated")},
        {{.key = assume::leadTime,
          .label = Text::tr("Lead time"),
          .help = Text::tr(
              "From an order until its racks are in service. Unless it is set, a quote’s own lead time is used."),
          .type = Parameter::Type::Integer,
          .suffix = Text::tr("weeks"),
          .allowed = {0, 260},
          .fallback = 16.0},
         Assumption::Group::Growth,
         Text::tr("a planning figure; ask the vendor"),
         Range{6, 40}},
        {{.key = assume::goLive,
          .label = Text::tr("Go-live date"),
          .help = Text::tr("The first day of month 1, as year-month-day: 2027-03-01. It turns months into dates."),
          .type = Parameter::Type::Words,
          .whenUnset = Text::tr("not set")},
         Assumption::Group::Growth},
        {{.key = assume::rentalsEnd,
          .label = Text::tr("Rentals end"),
          .help = Text::tr("Each rental is given back after its last month. Otherwise it goes on at its rate."),
          .type = Parameter::Type::Flag,
          .fallback = 0.0},
         Assumption::Group::Growth,
         Text::tr("a rental goes on unless stated")},
    };
}

double demandFactor(const Assumptions& assumptions, int month) {
    return std::pow(1 + valueOf(assumptions.figure(assume::demandGrowth)),
                    static_cast<double>(std::max(0, month - 1)) / monthsPerYear);
}

Result<QDate> goLiveDate(const Setting& setting) {
    const auto* words = std::get_if<QString>(&setting);
    if (!words) return QDate();
    const QDate date = QDate::fromString(words->trimmed(), QStringLiteral("yyyy-M-d"));
    if (date.isValid()) return date;
    return fail(Text::tr("The go-live date must be a year, month and day, such as 2027-03-01, not “%1”.").arg(*words));
}

} // namespace rr
