#include "model/plan/rentalassumptions.h"

namespace rr {

QList<Assumption> rentalAssumptions() {
    constexpr Assumption::Group group = Assumption::Group::Rent;
    constexpr double secondsInMinute = 60;
    const Text unmeasured = Text::tr("a planning figure; measure your own");
    return {
        {{.key = assume::rentPrice,
          .label = Text::tr("Rent to compare"),
          .help = Text::tr(
              "The on-demand price of an accelerator-hour that owning is set against. If empty: that of the scenario’s own autoscaled rental, or else the middle of the price list."),
          .measure = Measure::MoneyPerHour,
          .suffix = Text::tr("%1/h"),
          .allowed = allowedHourlyRate,
          .whenUnset = Text::tr("automatic")},
         group},
        {{.key = assume::autoscaleHeadroom,
          .label = Text::tr("Autoscaling headroom"),
          .help = Text::tr(
              "What an autoscaler holds above each hour’s demand, for bursts within the hour and for starting up."),
          .measure = Measure::Share,
          .allowed = {0, 2},
          .fallback = 0.15},
         group,
         unmeasured,
         Range{0.05, 0.3}},
        {{.key = assume::spotPreemptions,
          .label = Text::tr("Spot preemptions"),
          .help = Text::tr("How often a job on spot capacity is stopped. Losing any one of its nodes stops all of it."),
          .suffix = Text::tr("a day"),
          .allowed = {0, 48},
          .fallback = 2.0},
         group,
         unmeasured,
         Range{0.2, 6}},
        {{.key = assume::spotCheckpoint,
          .label = Text::tr("Spot checkpoint every"),
          .help = Text::tr("A preemption loses half of this on average."),
          .measure = Measure::Seconds,
          .scale = secondsInMinute,
          .suffix = Text::tr("min"),
          .allowed = {0, 1440},
          .fallback = 60.0},
         group,
         Text::tr("hourly checkpoints")},
        {{.key = assume::spotRestart,
          .label = Text::tr("Spot restart takes"),
          .help = Text::tr("Paid time from a preemption until the job computes again."),
          .measure = Measure::Seconds,
          .scale = secondsInMinute,
          .suffix = Text::tr("min"),
          .allowed = {0, 1440},
          .fallback = 15.0},
         group,
         Text::tr("a new node, its image and the last checkpoint")},
        {{.key = assume::waitPrice,
          .label = Text::tr("Rent until delivery"),
          .help = Text::tr(
              "The price of an accelerator-hour that is rented until the owned racks go live. It is paid in month 0."),
          .measure = Measure::MoneyPerHour,
          .suffix = Text::tr("%1/h"),
          .allowed = allowedHourlyRate,
          .fallback = 0.0},
         group,
         Text::tr("none unless stated")},
        {{.key = assume::waitWeeks,
          .label = Text::tr("Wait for delivery"),
          .help =
              Text::tr("How long capacity is rented before the owned racks go live. If empty: the quote’s lead time."),
          .suffix = Text::tr("weeks"),
          .allowed = {0, 260},
          .whenUnset = Text::tr("as quoted")},
         group},
        {{.key = assume::waitShare,
          .label = Text::tr("Rented meanwhile"),
          .help = Text::tr("The share of the owned accelerators that is rented, around the clock, until they go live."),
          .measure = Measure::Share,
          .allowed = {0, 1},
          .fallback = 1.0},
         group,
         Text::tr("as many as are on order")},
    };
}

} // namespace rr
