#include "model/plan/siteassumptions.h"

namespace rr {

bool hasWater(const Assumptions& assumptions) {
    return assumptions.figure(assume::siteWater).truth() == true ||
           assumptions.figure(assume::siteAddsWater).truth() == true;
}

QList<Assumption> siteAssumptions() {
    const auto powerLimit = [](const char* key, const Text& label, const Text& help) {
        return Assumption{{.key = key,
                           .label = label,
                           .help = help,
                           .measure = Measure::Watts,
                           .scale = kilo,
                           .suffix = Text::tr("kW"),
                           .allowed = {0.1, 1e7},
                           .whenUnset = Text::tr("no limit")},
                          Assumption::Group::Site};
    };
    const auto temperature = [](const char* key, const Text& label, const Text& help) {
        return Assumption{{.key = key,
                           .label = label,
                           .help = help,
                           .measure = Measure::Celsius,
                           .suffix = Text::tr("°C"),
                           .allowed = {0, 60},
                           .whenUnset = Text::tr("not checked")},
                          Assumption::Group::Site};
    };
    return {
        powerLimit(assume::sitePower, Text::tr("Site power"),
                   Text::tr("The most that all the equipment may draw, without cooling.")),
        powerLimit(assume::siteRackPower, Text::tr("Power a rack"),
                   Text::tr("The most that the site delivers to one rack.")),
        {{.key = assume::siteRackFeeds,
          .label = Text::tr("Feeds a rack"),
          .help = Text::tr("The circuits that reach one rack: 2 for A and B. Each PDU or power shelf takes one."),
          .type = Parameter::Type::Integer,
          .measure = Measure::Count,
          .allowed = {2, 64},
          .whenUnset = Text::tr("no limit")},
         Assumption::Group::Site},
        powerLimit(assume::siteRowPower, Text::tr("Power a row"),
                   Text::tr("The most that one row’s busway or panel delivers.")),
        {{.key = assume::siteVolts,
          .label = Text::tr("Shelf voltage"),
          .help = Text::tr(
              "The three-phase supply to power shelves, between lines. It gives their amps; a PDU has a voltage of its own."),
          .measure = Measure::Volts,
          .suffix = Text::tr("V"),
          .allowed = {100, 1000},
          .fallback = 415.0},
         Assumption::Group::Site,
         Text::tr("the supply that NVIDIA’s DGX SuperPOD guide prefers")},
        {{.key = assume::siteFloorLoad,
          .label = Text::tr("Floor load"),
          .help = Text::tr(
              "What the floor bears under a cabinet. Raised floors commonly take about 1,200 kg/m² (250 lb/ft²)."),
          .measure = Measure::KilogramsPerSquareMetre,
          .suffix = Text::tr("kg/m²"),
          .allowed = {10, 1e5},
          .whenUnset = Text::tr("no limit")},
         Assumption::Group::Site},
        {{.key = assume::siteRacks,
          .label = Text::tr("Rack positions"),
          .help = Text::tr("Floor positions for racks and floor-standing coolant units."),
          .type = Parameter::Type::Integer,
          .measure = Measure::Count,
          .allowed = {1, 1e6},
          .whenUnset = Text::tr("no limit")},
         Assumption::Group::Site},
        {{.key = assume::siteAir,
          .label = Text::tr("Air cooling"),
          .help = Text::tr("Open aisles remove about 30 kW from a rack, contained aisles about 41 kW."),
          .type = Parameter::Type::Choice,
          .choices = {{"room", Text::tr("Open aisles")}, {"contained", Text::tr("Contained aisles")}},
          .whenUnset = Text::tr("no limit")},
         Assumption::Group::Site},
        powerLimit(assume::siteRowAir, Text::tr("Air cooling a row"),
                   Text::tr("The heat that the air handlers remove from one row.")),
        temperature(assume::siteInlet, Text::tr("Inlet air"),
                    Text::tr("The warmest air that reaches the front of a rack. ASHRAE recommends 18 to 27 °C.")),
        temperature(
            assume::siteCoolant, Text::tr("Coolant"),
            Text::tr(
                "The warmest coolant that reaches the cold plates: the facility’s water plus the CDU’s approach, about 4 K.")),
        {{.key = assume::siteWater,
          .label = Text::tr("Facility water"),
          .help = Text::tr("Liquid-cooled nodes and rear doors need cooling water in the room."),
          .type = Parameter::Type::Flag,
          .fallback = 0.0},
         Assumption::Group::Site,
         Text::tr("none unless stated")},
        {{.key = assume::siteAddsWater,
          .label = Text::tr("Add water"),
          .help = Text::tr(
              "Water will be brought to a site that has none. The work stays in the bill, and the plan is no longer in error."),
          .type = Parameter::Type::Flag,
          .fallback = 0.0},
         Assumption::Group::Site,
         Text::tr("not unless stated")},
        {{.key = assume::retrofitPrice,
          .label = Text::tr("Retrofit price"),
          .help = Text::tr(
              "Heat rejection, pumps and pipework for a site with no water, for each kW of heat to water. CDUs and doors are priced as parts."),
          .measure = Measure::MoneyPerKilowatt,
          .suffix = Text::tr("%1 a kW"),
          .allowed = {0, 1e9},
          .fallback = 2000.0},
         Assumption::Group::Cost,
         Text::tr(
             "assumed, in US dollars; whole rear-door plants are reported at 1,800 to 3,200 a kW and direct-liquid plants at 3,500 to 5,000"),
         Range{700, 5000}},
    };
}

QList<Assumption> operationAssumptions() {
    return {
        {{.key = assume::utilization,
          .label = Text::tr("Utilization"),
          .help = Text::tr("The share of all hours in which the accelerators do useful work."),
          .measure = Measure::Share,
          .allowed = {0, 1},
          .fallback = 0.8},
         Assumption::Group::Operation,
         Text::tr("a planning figure for a busy cluster"),
         Range{0.5, 0.9}},
        {{.key = assume::averagePowerShare,
          .label = Text::tr("Average power"),
          .help = Text::tr(
              "Average draw as a share of the peak. If empty, it follows from utilization and each part’s idle and busy power."),
          .measure = Measure::Share,
          .allowed = {0, 1},
          .whenUnset = Text::tr("from utilization")},
         Assumption::Group::Operation},
        {{.key = assume::pue,
          .label = Text::tr("PUE"),
          .help = Text::tr(
              "Power usage effectiveness: the site’s whole draw, cooling included, over the equipment’s. If empty: 1.5 in air, 1.3 with rear doors, 1.2 with cold plates, 1.1 immersed."),
          .allowed = {1, 3},
          .whenUnset = Text::tr("by cooling type")},
         Assumption::Group::Operation},
        {{.key = assume::airRise,
          .label = Text::tr("Air warms by"),
          .help = Text::tr("From the front of a rack to its rear. It sets the airflow."),
          .measure = Measure::Kelvin,
          .suffix = Text::tr("K"),
          .allowed = {1, 50},
          .fallback = 11.1},
         Assumption::Group::Operation,
         Text::tr("20 °F, which gives the airflow that NVIDIA asks for")},
        {{.key = assume::waterRise,
          .label = Text::tr("Water warms by"),
          .help = Text::tr("From supply to return. It sets the water flow."),
          .measure = Measure::Kelvin,
          .suffix = Text::tr("K"),
          .allowed = {1, 50},
          .fallback = 10.0},
         Assumption::Group::Operation,
         Text::tr("a usual design figure"),
         Range{6, 15}},
        {{.key = assume::powerFactor,
          .label = Text::tr("Power factor"),
          .help = Text::tr("Watts for each volt-ampere that a feed carries."),
          .allowed = {0.5, 1},
          .fallback = 0.95},
         Assumption::Group::Operation,
         Text::tr("NVIDIA DGX H100 data-centre design guide")},
    };
}

} // namespace rr
