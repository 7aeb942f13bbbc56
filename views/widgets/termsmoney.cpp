#include "views/widgets/glossary.h"

namespace rr {

GlossaryTopic moneyTerms() {
    return {
        Text::tr("Money and offers"),
        {{"cost.tco tco unit_tco", Text::tr("TCO"),
          Text::tr(
              "Total cost of ownership: all that you pay over the horizon, less what the hardware is still worth at its end.")},
         {"cost.cash cash cumulative", Text::tr("Cash"),
          Text::tr(
              "All that leaves your account up to the end of the horizon. Unlike TCO, it gives no credit for the hardware that you still own.")},
         {"horizon_months", Text::tr("Horizon"),
          Text::tr("The months over which costs are added up, counted from the day the cluster goes live.")},
         {"cost.capital capital", Text::tr("Capital cost"),
          Text::tr("What is bought up front: hardware, installation and prepaid support.")},
         {"cost.operating", Text::tr("Operating costs"),
          Text::tr("What is paid after the purchase, up to the horizon: electricity, space, support, staff and rent.")},
         {"cost.running running", Text::tr("Running costs"),
          Text::tr(
              "What it costs to keep the cluster going, beyond the quote: mainly electricity, space, support and staff.")},
         {"cost.quoted quoted", Text::tr("Quoted"),
          Text::tr(
              "What the vendor’s quote adds up to. A scenario with no quote shows its parts at their own prices.")},
         {"cost.missing missing gap gaps/description gaps/amount", Text::tr("Gap"),
          Text::tr(
              "Something that a working cluster needs and the quote leaves out, such as optics or support. It is priced so that offers compare like for like.")},
         {"cost.residual residual book_value cost.share_left resale_share hardware_life_months",
          Text::tr("Residual value"),
          Text::tr(
              "What the hardware is still worth at a given time. It loses value evenly over its life, unless you state a resale value.")},
         {"cost.npv npv discount_rate", Text::tr("Present value"),
          Text::tr("The TCO in today’s money: later payments count for less, by the discount rate.")},
         {"cost.per_accelerator_hour cost.cash_per_accelerator_hour per_accelerator_hour scorecard/hour",
          Text::tr("Cost of a GPU-hour"),
          Text::tr(
              "The cost divided by the hours in which GPUs do work. Idle hours make it dearer. Compare it with a cloud’s hourly price.")},
         {"work work_cost train.cost train.epoch_cost train.cost_per_million_tokens serve.cost_per_million_tokens general.cost general.cost_per_thousand_steps ranking/cost",
          Text::tr("Cost of work"),
          Text::tr(
              "What one unit of your workload costs, such as a training run or a million tokens. It puts fast, dear hardware and slow, cheap hardware on one scale.")},
         {"utilization demand.utilization", Text::tr("Utilization"),
          Text::tr("The share of the time in which the GPUs do work.")},
         {"cost.energy", Text::tr("Energy cost"),
          Text::tr("The electricity bill: average power, with cooling, at your price for a kWh.")},
         {"cost.prepaid_beyond_horizon prepaid", Text::tr("Prepaid"),
          Text::tr("Support and licences that you pay for now, but that cover months after the horizon.")},
         {"cost.estimated_share estimated", Text::tr("Estimate"),
          Text::tr(
              "A value that rests on a default or an indicative price, not on a quote or a datasheet. It is marked ≈.")},
         {"incomplete", Text::tr("Incomplete"),
          Text::tr(
              "A total that lacks a value, such as a part’s price. It is marked ≥, as the true total is at least this much.")},
         {"cost.later_phases later_phases phase", Text::tr("Phase"),
          Text::tr(
              "A stretch of months in which the same racks are in service. A new one starts when racks arrive or retire.")},
         {"lead_time lead_time_weeks growth.lead_time_weeks order_by growth.order_date growth.order_month",
          Text::tr("Lead time"),
          Text::tr("The weeks from order to delivery. Order at least this long before you need the capacity.")},
         {"break_even rent.break_even_month rent.break_even_utilization", Text::tr("Break-even"),
          Text::tr("The month, or the utilization, from which owning costs less than renting.")},
         {"mix.owned mix.rented mix.tco", Text::tr("Mix"),
          Text::tr("Owning enough for the steady load, and renting for the peaks.")},
         {"saving.autoscaling autoscaled", Text::tr("Autoscaling"),
          Text::tr("Renting GPUs only in the hours in which there is work for them.")},
         {"saving.right_sizing", Text::tr("Right-sizing"),
          Text::tr("Leaving out the nodes that even your busiest hour does not need.")},
         {"demand.idle_cost", Text::tr("Cost of idling"),
          Text::tr("What you pay for capacity in the hours in which nobody uses it.")},
         {"demand demand.average demand.peak growth.demand", Text::tr("Demand"),
          Text::tr(
              "How much work the cluster is asked to do. It is set against the capacity, which is how much it can do.")},
         {"pricing terms", Text::tr("Rental terms"),
          Text::tr(
              "On demand is paid by the hour. Reserved is cheaper, but paid whether used or not. Spot is cheapest, and can be taken away at any time.")},
         {"scenario scenarios/name", Text::tr("Scenario"),
          Text::tr("One way to meet the need: a vendor’s offer, a plan of your own, or a rental.")},
         {"feasible", Text::tr("Feasible"),
          Text::tr("No error is left open: the workload fits, and the site can house, power and cool the racks.")},
         {"finding findings/message severity", Text::tr("Finding"),
          Text::tr(
              "Something that is wrong or unknown. An error rules the scenario out until it is fixed or waived; a warning does not.")},
         {"waiver", Text::tr("Waiver"),
          Text::tr("Your decision to accept a finding. Its reason is printed in the report.")},
         {"compare.lead lead_low lead_high compare.tie", Text::tr("Lead and tie"),
          Text::tr(
              "The lead is how much less the first scenario costs than the second. One that is smaller than the model’s error is a tie.")},
         {"chance_cheapest", Text::tr("Chance of being cheapest"),
          Text::tr("How often the scenario wins when every uncertain value is drawn at random from its likely range.")},
         {"confidence matched matches/kind", Text::tr("Match"),
          Text::tr("The catalog part that a quote’s line was taken to mean. Check those of low confidence.")},
         {"scorecard/memory", Text::tr("Memory check"),
          Text::tr("What the workload needs of each GPU’s memory, against what the GPU has.")},
         {"scorecard/fabric", Text::tr("Fabric check"),
          Text::tr("Whether the switches and cables join all servers at full speed.")},
         {"scorecard/power", Text::tr("Power check"),
          Text::tr("Whether the site and each rack can supply the peak draw, also after a feed fails.")},
         {"scorecard/cooling", Text::tr("Cooling check"),
          Text::tr("Whether the site can take the heat away, by air or by water.")},
         {"scorecard/space", Text::tr("Space check"),
          Text::tr("Whether the racks fit the site’s positions and floor.")},
         {"scorecard/software", Text::tr("Software check"),
          Text::tr("Whether the workload’s software runs on these accelerators.")},
         {"ways/provider prices/provider", Text::tr("Provider"), Text::tr("The cloud that rents the capacity out.")},
         {"ways/price prices/price prices/item", Text::tr("List price"),
          Text::tr(
              "What a provider publishes for an hour of a GPU, or for storage or data transfer. Large buyers often pay less.")},
         {"ways/date prices/date bill_of_materials/price_date", Text::tr("Date of a price"),
          Text::tr("When the price was published. The older it is, the less it can be relied on.")},
         {"ways/rent rentals/rent", Text::tr("Rent over the horizon"),
          Text::tr("All the rent that is paid up to the end of the horizon.")},
         {"gaps/source gap/source bill_of_materials/origin", Text::tr("Source of a price"),
          Text::tr("Where a price comes from: this quote, a rival’s, the catalog, an assumption, or you.")},
         {"on_front", Text::tr("On the front"), Text::tr("No other design is both cheaper and faster.")},
         {"bill_of_materials", Text::tr("Bill of materials"),
          Text::tr("Every part that is to be bought, with its quantity and price.")}}};
}

} // namespace rr
