#include "model/plan/sizingassumptions.h"

namespace rr {

QList<Assumption> sizingAssumptions() {
    using enum Parameter::Type;
    const auto entry = [](const Parameter& parameter) {
        return Assumption{parameter, Assumption::Group::Sizing, Text::tr("unless stated")};
    };
    return {
        entry({.key = assume::budget,
               .label = Text::tr("Budget"),
               .help = Text::tr("The most that a proposed design may cost."),
               .measure = Measure::Money,
               .suffix = Text::tr("%1"),
               .allowed = {1, 1e13},
               .whenUnset = Text::tr("no limit")}),
        entry({.key = assume::budgetCovers,
               .label = Text::tr("Budget covers"),
               .help = Text::tr("All that is paid up to the horizon, or only what is bought up front."),
               .type = Choice,
               .choices = {{"cash", Text::tr("All cash")}, {"capital", Text::tr("The purchase")}},
               .fallback = QString("cash")}),
        entry({.key = assume::speedMargin,
               .label = Text::tr("Speed in hand"),
               .help = Text::tr("A design must be this much faster than needed, since its speed is a prediction."),
               .measure = Measure::Share,
               .allowed = {0, 4},
               .fallback = 0.0}),
        entry({.key = assume::sizedMonth,
               .label = Text::tr("Size for month"),
               .help = Text::tr("Where demand grows, a design must meet it up to this month."),
               .type = Integer,
               .measure = Measure::Count,
               .allowed = {1, 120},
               .fallback = 1.0}),
        entry({.key = assume::mostAccelerators,
               .label = Text::tr("Most GPUs"),
               .help = Text::tr("No design has more accelerators than this."),
               .type = Integer,
               .measure = Measure::Count,
               .allowed = {1, 72000},
               .fallback = 16384.0}),
        entry({.key = assume::sizedFabric,
               .label = Text::tr("Fabric"),
               .help = Text::tr("The compute fabrics that are tried."),
               .type = Choice,
               .choices = {{"infiniband", Text::plain("InfiniBand")}, {"ethernet", Text::tr("Ethernet (RoCE)")}},
               .whenUnset = Text::tr("Any")}),
        entry({.key = assume::mostOversubscription,
               .label = Text::tr("Oversubscribe to"),
               .help = Text::tr("Whole ratios up to this one are tried. 1 allows only non-blocking fabrics."),
               .type = Integer,
               .measure = Measure::Ratio,
               .suffix = Text::tr(": 1"),
               .allowed = {1, 4},
               .fallback = 2.0}),
        entry({.key = assume::sizesRentals,
               .label = Text::tr("Try renting"),
               .help = Text::tr("Also tries each accelerator of the cloud price list, rented up to the horizon."),
               .type = Flag,
               .allowed = {0, 1},
               .fallback = 1.0}),
    };
}

} // namespace rr
