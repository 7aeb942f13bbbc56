#include "views/widgets/glossary.h"

namespace rr {

GlossaryTopic facilityTerms() {
    return {
        Text::tr("Power, cooling and space"),
        {{"power.it_peak it_peak power", Text::tr("Peak power"),
          Text::tr(
              "What the equipment draws with every part at its maximum, without the building’s cooling. Circuits are sized on it.")},
         {"power.it_average it_average", Text::tr("Average power"),
          Text::tr("What the equipment draws at the planned utilization. The electricity bill follows it.")},
         {"pue power.pue power.facility_peak", Text::tr("PUE"),
          Text::tr(
              "Power usage effectiveness: the building’s power divided by the equipment’s. At 1.4, cooling and losses add 40%.")},
         {"feed feeds feed_limit", Text::tr("Feed"),
          Text::tr(
              "One power circuit into a rack. With a spare (N+1) or two full sets (2N), the rack keeps running when one fails.")},
         {"pdu outlets cords", Text::tr("PDU"),
          Text::tr(
              "Power distribution unit: the strip of outlets in a rack. Each power supply’s cord takes one outlet.")},
         {"amps amps_after_loss power.rack_amps power.rack_amps_after_loss", Text::tr("Current a phase"),
          Text::tr(
              "The amps on each wire of the busiest feed. They rise when another feed fails, and must stay under the breaker’s rating.")},
         {"power.stranded", Text::tr("Stranded power"),
          Text::tr("Power that reaches the racks but cannot be used, because no further whole node fits.")},
         {"to_air cooling.to_air cooling.to_air_btu_h cooling.to_air_tons airflow cooling.airflow",
          Text::tr("Heat to air"),
          Text::tr("The heat that the room’s air must carry away. All the power that equipment draws becomes heat.")},
         {"to_liquid cooling.to_liquid cooling.to_liquid_btu_h cooling.to_liquid_tons water_flow cooling.water_flow",
          Text::tr("Heat to water"),
          Text::tr("The heat that liquid cooling hands to the building’s water. A site with no water cannot take it.")},
         {"cdu cooling.cdu_capacity cooling.cdu_capacity_one_lost", Text::tr("CDU"),
          Text::tr(
              "Coolant distribution unit: it pumps coolant through the servers, and passes their heat to the building’s water.")},
         {"cooling cooling.type", Text::tr("Cooling type"),
          Text::tr(
              "How heat leaves the servers: by air, through a water-cooled rear door, through plates on the chips, or in a bath of fluid.")},
         {"cooling.water_retrofit", Text::tr("Water retrofit"),
          Text::tr("The building work that brings cooling water to a room that has none.")},
         {"units units_used unit", Text::tr("Rack unit (U)"),
          Text::tr("The measure of height in a rack, 44.45 mm. A cabinet usually has 42 to 48.")},
         {"floor_load space.floor_load", Text::tr("Floor load"),
          Text::tr("A full rack’s weight divided by the area that it stands on.")},
         {"headroom tightest_limit tightest_share facility.first_limit facility.rack_limit facility.more_nodes facility.more_nodes_in_racks",
          Text::tr("Headroom"),
          Text::tr("How much more fits before the first limit is met, be it power, cooling, space or weight.")},
         {"carbon_kg carbon.total carbon.per_accelerator_hour power.carbon_per_year", Text::tr("Carbon (CO₂e)"),
          Text::tr("The greenhouse gases from generating the electricity used. Making the hardware is not counted.")}}};
}

} // namespace rr
