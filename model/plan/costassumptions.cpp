#include "model/plan/costassumptions.h"

namespace rr {

namespace {

ExtraAssumption extraShare(const char* key, const Text& label, const Text& help, double usualMost) {
    return {{{.key = key, .label = label, .help = help, .measure = Measure::Share, .allowed = {0, 1}, .fallback = 0.0},
             Assumption::Group::Cost,
             Text::tr("none unless stated")},
            {0, usualMost}};
}

ExtraAssumption extraAmount(const char* key, const Text& label, const Text& help, Measure measure, const Text& suffix,
                            double usualMost, double fallback = 0,
                            const Text& source = Text::tr("none unless stated")) {
    return {{{.key = key,
              .label = label,
              .help = help,
              .measure = measure,
              .suffix = suffix,
              .allowed = {0, 1e14},
              .fallback = fallback},
             Assumption::Group::Cost,
             source},
            {0, usualMost}};
}

QList<ExtraAssumption> purchaseExtras() {
    return {
        extraShare(assume::furtherDiscount, Text::tr("Further discount"),
                   Text::tr("Off the quoted hardware and rent, beyond any discount in the quote. Usually up to 15%."),
                   0.3),
        extraShare(assume::installationShare, Text::tr("Installation"),
                   Text::tr("A share of the hardware’s price, where no line prices it. Usually 0.5 to 3%."), 0.05),
        extraShare(assume::freightShare, Text::tr("Freight"),
                   Text::tr("A share of the hardware’s price, where no line prices it. Usually 0.3 to 1.5%."), 0.03),
        extraShare(assume::dutyShare, Text::tr("Duty"),
                   Text::tr("A share of the hardware’s price, where no line prices it. Usually 0 to 25%."), 0.25),
        extraShare(
            assume::taxShare, Text::tr("Tax"),
            Text::tr(
                "Sales tax or VAT that you cannot reclaim, on purchases, recurring lines and rent, where no line prices it. Usually 0 to 25%."),
            0.25),
        extraShare(
            assume::deferredShare, Text::tr("Paid in instalments"),
            Text::tr(
                "The share of the capital cost that is paid after going live. Usually 10 to 30% with a vendor, and all of it with a lender."),
            1),
        {{{.key = assume::instalments,
           .label = Text::tr("Instalments"),
           .help = Text::tr("Equal monthly payments of that share. What is still owed is paid at the horizon."),
           .type = Parameter::Type::Integer,
           .measure = Measure::Months,
           .suffix = Text::tr("months"),
           .allowed = {1, 240},
           .fallback = 12.0},
          Assumption::Group::Cost,
          Text::tr("a year unless stated")},
         {1, 60}},
        extraShare(assume::interestRate, Text::tr("Interest a year"),
                   Text::tr("On what is still owed in instalments. Usually 6 to 14%."), 0.2),
    };
}

QList<ExtraAssumption> runningExtras() {
    const Text yearly = Text::tr("%1/year");
    const Text cloudList = Text::tr("an estimate of the large clouds’ list price");
    return {
        extraAmount(
            assume::demandCharge, Text::tr("Demand charge"),
            Text::tr("The utility’s charge for each kW of the site’s peak, cooling included. Usually $5 to $25."),
            Measure::MoneyPerKilowattMonth, Text::tr("%1/kW-mo"), 30),
        extraAmount(assume::rackPrice, Text::tr("Space by the rack"),
                    Text::tr("Colocation rent for each rack, on top of any rent by the kW. Usually $1,000 to $8,000."),
                    Measure::MoneyPerMonth, Text::tr("%1/month"), 10000),
        extraAmount(
            assume::acceleratorLicence, Text::tr("Licence an accelerator"),
            Text::tr("Software for each owned accelerator, where no line prices licences. Usually $150 to $4,500."),
            Measure::MoneyPerYear, yearly, 5000),
        extraAmount(assume::nodeLicence, Text::tr("Licence a node"),
                    Text::tr("Software for each owned node, where no line prices licences. Usually $300 to $3,000."),
                    Measure::MoneyPerYear, yearly, 5000),
        extraAmount(assume::securityCost, Text::tr("Security, compliance"),
                    Text::tr("Audits, certification and security tools. Usually $30,000 to $300,000."),
                    Measure::MoneyPerYear, yearly, 500000),
        extraAmount(
            assume::cloudStorage, Text::tr("Cloud storage"),
            Text::tr("Data kept with a provider, beyond what the scenario’s lines cover. Often hundreds of TB."),
            Measure::Number, Text::tr("TB"), 5000),
        extraAmount(assume::cloudStoragePrice, Text::tr("Storage, a TB"),
                    Text::tr("Usually $6 to $25 for objects, and $60 to $200 for a parallel file system."),
                    Measure::MoneyPerMonth, Text::tr("%1/month"), 200, 23, cloudList),
        extraAmount(assume::egress, Text::tr("Egress a month"),
                    Text::tr("Data taken out of a provider, beyond what the scenario’s lines cover. Often tens of TB."),
                    Measure::Number, Text::tr("TB"), 1000),
        extraAmount(assume::egressPrice, Text::tr("Egress, a TB"), Text::tr("Usually nothing to $90."), Measure::Money,
                    Text::tr("%1/TB"), 120, 90, cloudList),
        extraShare(assume::electricityEscalation, Text::tr("Electricity rises by"),
                   Text::tr("Energy and demand charges rise by this after each year. Usually 2 to 6%."), 0.15),
        extraShare(
            assume::priceEscalation, Text::tr("Other prices rise by"),
            Text::tr(
                "Other assumed running costs rise by this after each year; lines and rent keep their price. Usually 2 to 5%."),
            0.15),
    };
}

QList<ExtraAssumption> appraisalExtras() {
    ExtraAssumption throughput = extraAmount(
        assume::throughputFactor, Text::tr("Throughput"),
        Text::tr(
            "What a scenario delivers, as a share of the prediction. It scales the cost of work where scenarios are compared."),
        Measure::Share, {}, 1.5, 1, Text::tr("as predicted"));
    throughput.assumption.parameter.allowed = {0.05, 10};
    throughput.usual.low = 0.5;
    ExtraAssumption spread =
        extraShare(assume::estimateSpread, Text::tr("Error of a price"),
                   Text::tr("How far an estimated price that has no range of its own may be off, either way."), 0.5);
    spread.assumption.parameter.fallback = 0.25;
    spread.assumption.source = Text::tr("an estimate");
    return {
        extraShare(assume::discountRate, Text::tr("Cost of capital"),
                   Text::tr("The yearly rate at which the present value discounts later payments. Usually 6 to 12%."),
                   0.2),
        extraAmount(assume::carbonIntensity, Text::tr("Carbon"),
                    Text::tr("Grams of CO₂e for a kWh: 35 in Sweden, 41 in France, 330 in Germany, 384 in the USA."),
                    Measure::GramsPerKilowattHour, Text::tr("g/kWh"), 800, 458,
                    Text::tr("the world’s average, from an untraced list")),
        throughput, spread};
}

} // namespace

const QList<ExtraAssumption>& extraCostAssumptions() {
    static const QList<ExtraAssumption> all = purchaseExtras() + runningExtras() + appraisalExtras();
    return all;
}

QList<Assumption> costAssumptions() {
    const auto months = [](const char* key, const Text& label, const Text& help, Range allowed, double fallback) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .type = Parameter::Type::Integer,
                         .measure = Measure::Months,
                         .suffix = Text::tr("months"),
                         .allowed = allowed,
                         .fallback = fallback};
    };
    const auto share = [](const char* key, const Text& label, const Text& help, const Setting& fallback) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .measure = Measure::Share,
                         .allowed = {0, 1},
                         .fallback = fallback};
    };
    Parameter resale =
        share(assume::resaleShare, Text::tr("Resale value"),
              Text::tr("What the hardware fetches at the end of the horizon, as a share of its price."), {});
    resale.whenUnset = Text::tr("depreciated");
    QList<Assumption> all{
        {months(assume::horizon, Text::tr("Horizon"),
                Text::tr("Costs are counted for this long from the day the cluster goes live."), {1, 240}, 24),
         Assumption::Group::Cost, Text::tr("the default period of comparison")},
        {{.key = assume::electricityPrice,
          .label = Text::tr("Electricity"),
          .help = Text::tr("The price of energy, billed on top of space."),
          .measure = Measure::MoneyPerKilowattHour,
          .suffix = Text::tr("%1/kWh"),
          .allowed = {0, 1e5},
          .fallback = 0.11},
         Assumption::Group::Cost,
         Text::tr("midway between 2025 US industrial and commercial rates (EIA)"),
         Range{0.0862, 0.1341}},
        {{.key = assume::spacePrice,
          .label = Text::tr("Space"),
          .help = Text::tr("Colocation rent for each kW of peak load. Zero for a room that you own."),
          .measure = Measure::MoneyPerKilowattMonth,
          .suffix = Text::tr("%1/kW-mo"),
          .allowed = {0, 1e8},
          .fallback = 196.0},
         Assumption::Group::Cost,
         Text::tr("wholesale colocation in late 2025, from an untraced price list"),
         Range{100, 250}},
        {{.key = assume::staffCost,
          .label = Text::tr("Staff"),
          .help = Text::tr("What the people who run the cluster cost in a year, all together."),
          .measure = Measure::MoneyPerYear,
          .suffix = Text::tr("%1/year"),
          .allowed = {0, 1e14},
          .fallback = 250000.0},
         Assumption::Group::Cost,
         Text::tr("one cluster engineer with overheads; 1,024 accelerators need four or more"),
         Range{185000, 750000}},
        {{.key = assume::engineerWeek,
          .label = Text::tr("An engineer-week"),
          .help = Text::tr("Prices the porting of a workload to another software stack."),
          .measure = Measure::Money,
          .suffix = Text::tr("%1/week"),
          .allowed = {0, 1e9},
          .fallback = 5000.0},
         Assumption::Group::Cost,
         Text::tr("a fiftieth of an engineer’s year with overheads"),
         Range{3500, 10000}},
        {share(assume::sparesShare, Text::tr("Spares a year"),
               Text::tr("Spare parts each year, as a share of the hardware’s price."), 0.04),
         Assumption::Group::Cost, Text::tr("an untraced price list"), Range{0, 0.06}},
        {months(assume::warranty, Text::tr("Warranty"), Text::tr("Support is in the hardware’s price for this long."),
                {0, 240}, 36),
         Assumption::Group::Cost, Text::tr("three years usually come with a server"), Range{12, 60}},
        {share(assume::supportShare, Text::tr("Support a year"),
               Text::tr("Support each year after the warranty, as a share of the hardware’s price."), 0.10),
         Assumption::Group::Cost, Text::tr("an untraced price list"), Range{0.05, 0.12}},
        {months(assume::hardwareLife, Text::tr("Hardware life"),
                Text::tr("The hardware loses its value evenly over this time."), {1, 240}, 48),
         Assumption::Group::Cost,
         Text::tr("GPU clouds depreciate over four to six years; H100 resale prices go as low as three"),
         Range{32, 72}},
        {resale, Assumption::Group::Cost},
    };
    for (const ExtraAssumption& extra : extraCostAssumptions()) all.append(extra.assumption);
    all.append(
        {{.key = assume::rankBy,
          .label = Text::tr("Rank by"),
          .help = Text::tr("What scenarios are ranked by. Without a workload, the cost of work gives way to the TCO."),
          .type = Parameter::Type::Choice,
          .choices = {{"work", Text::tr("Cost of work")},
                      {"tco", Text::tr("TCO")},
                      {"cash", Text::tr("Cash")},
                      {"hour", Text::tr("Cost an hour")}},
          .fallback = QString("work")},
         Assumption::Group::Cost,
         Text::tr("what the work costs is what differs between accelerators")});
    all.append({{.key = assume::rankedWorkload,
                 .label = Text::tr("Workload to rank by"),
                 .help = Text::tr("The name of the workload whose cost is compared."),
                 .type = Parameter::Type::Words,
                 .whenUnset = Text::tr("the first")},
                Assumption::Group::Cost});
    all.append({{.key = assume::ratesDate,
                 .label = Text::tr("Date of the rates"),
                 .help = Text::tr("The day of the exchange rates, as year-month-day: 2027-03-01. Reports state it."),
                 .type = Parameter::Type::Words,
                 .whenUnset = Text::tr("not set")},
                Assumption::Group::Cost});
    return all;
}

} // namespace rr
