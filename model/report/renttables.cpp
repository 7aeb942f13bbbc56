#include "model/report/renttables.h"

#include "model/cost/rentalcost.h"
#include "model/plan/demandprofile.h"

namespace rr {

namespace {

Cell countCell(double count) {
    return Amount(count, Measure::Count);
}

Text termsOf(const Rental& rental) {
    const Text& terms = nameOf(rental.pricing).label;
    return rental.isBilledByUse() && rental.pricing != Pricing::Serverless ? Text::tr("%1, autoscaled").arg(terms)
                                                                           : terms;
}

Text bestAtListPrices(const OwnOrRent& study) {
    const Amount tco = study.mixTco->amount;
    const int owned = study.cheapest.owned;
    if (owned == 0) return Text::tr("Renting is cheapest: about %1 over %n month(s).", nullptr, study.horizon).arg(tco);
    if (valueOf(study.mixRented) == 0)
        return Text::tr("Owning %1 accelerators beats renting on demand: about %2 over %n month(s).", nullptr,
                        study.horizon)
            .arg(owned)
            .arg(tco);
    return Text::tr("Own %1 accelerators and rent %2 more at the peak: about %3 over %n month(s).", nullptr,
                    study.horizon)
        .arg(owned)
        .arg(study.mixRented->amount)
        .arg(tco);
}

Table weekTable(const char* key, const Text& title, const Column& column, const QList<double>& hours, Measure measure) {
    Table table{key, title, {{"day", Text::tr("Day")}, {"hour", Text::tr("Hour")}, column}};
    for (int hour = 0; hour < hours.size(); ++hour) {
        const int day = hour / hoursInDay + 1;
        table.rows.append({countCell(day), countCell(hour % hoursInDay), Amount(hours[hour], measure)});
    }
    return table;
}

} // namespace

RentAdvice adviceOf(const Results& results, const OwnOrRent& study) {
    if (study.owned == 0 && !results.scenario().rentals.isEmpty()) {
        return {Text::tr("This scenario only rents: %1 over %n month(s).", nullptr, study.horizon)
                    .arg(results.cost.tco->amount),
                Text::tr("Choose a scenario with racks to see where owning wins and which mix is cheapest.")};
    }
    if (study.mixes.isEmpty()) return {Text::tr("Owning cannot be set against renting yet."), study.mixTco->note};
    const Text against =
        Text::tr(
            "Renting it all at %1 comes to %2, and owning for the peak to %3, net of what the hardware is still worth.")
            .arg(study.rate->amount)
            .arg(study.allRentedTco->amount)
            .arg(study.allOwnedTco->amount);
    std::vector<Text> sentences{against};
    if (study.cheapest.owned != study.owned && study.owned != study.ownedForPeak)
        sentences.push_back(Text::tr("Owning the %1 planned and renting the rest comes to %2.")
                                .arg(study.owned)
                                .arg(study.plannedTco->amount));
    if (!study.ways.isEmpty() && study.ways.first().rent.number() < study.mixTco.number()) {
        sentences.push_back(Text::tr("On other terms, %1 lists it for %2.")
                                .arg(study.ways.first().rental.name)
                                .arg(study.ways.first().rent->amount));
    }
    if (!study.rival.isEmpty())
        sentences.push_back(Text::tr("The month and the use at which owning wins are against %1.").arg(study.rival));
    if (study.rivalHasOtherAccelerators)
        sentences.push_back(
            Text::tr("It rents another kind of accelerator; only the Compare page weighs their speed."));
    if (!study.rivalTco.isKnown() || valueOf(study.rivalTco) >= valueOf(study.mixTco))
        return {bestAtListPrices(study), Text::joined(sentences, " ")};
    sentences.insert(sentences.begin(), Text::tr("Without that offer: %1").arg(bestAtListPrices(study)));
    return {Text::tr("%1 costs less: about %2 over %n month(s).", nullptr, study.horizon)
                .arg(study.rival)
                .arg(study.rivalTco->amount),
            Text::joined(sentences, " ")};
}

Plot mixPlot(const OwnOrRent& study) {
    Plot plot{Text::tr("TCO by the share that is owned"),
              {Text::tr("Owned, as a share of what the peak needs"), Measure::Share},
              {{}, study.mixTco->amount.unit}};
    if (study.mixes.isEmpty()) return plot;
    using Style = Plot::Series::Style;
    const auto at = [whole = static_cast<double>(study.ownedForPeak)](const OwnedMix& mix, double cost) {
        return QPointF(mix.owned / whole, cost);
    };
    Plot::Series both{Text::tr("Total"), Style::Line, {}, 0};
    Plot::Series rent{Text::tr("Rent"), Style::Guide};
    for (const OwnedMix& mix : study.mixes) {
        both.points.append(at(mix, mix.tco()));
        rent.points.append(at(mix, mix.renting));
    }
    plot.series = {both, rent, {Text::tr("Cheapest"), Style::Points, {at(study.cheapest, study.cheapest.tco())}, 0}};
    if (study.planned.owned != study.cheapest.owned)
        plot.series.append({Text::tr("Planned"), Style::Points, {at(study.planned, study.planned.tco())}, 5});
    return plot;
}

Text describeDemand(const Results& results) {
    const Demand& demand = results.project.demand;
    std::vector<Text> parts;
    if (demand.hasProfile()) {
        const DemandCurve curve(demand.hours, results.assumptions());
        const auto whole = [](double count) { return Amount(std::round(count), Measure::Count); };
        parts.push_back(Text::tr("Average %1, peak %2.")
                            .arg(whole(curve.busyIn(1, 0, allowedDemand.high)))
                            .arg(whole(curve.peakIn(1))));
        if (curve.growth != 0) parts.push_back(Text::tr("The outline is month %1.").arg(curve.months));
    }
    if (demand.measured && demand.measured->averagePower)
        parts.push_back(Text::tr("Measured: %1 an accelerator.").arg(Amount(*demand.measured->averagePower)));
    if (demand.measured && demand.measured->utilization && demand.measured->hoursSeen < hoursInWeek)
        parts.push_back(Text::tr("%1 of 168 hours were recorded.").arg(demand.measured->hoursSeen));
    return parts.empty() ? Text() : Text::joined(parts, " ");
}

Text describeWaiting(const Results& results) {
    const Figure rent = rentUntilDelivery(results.project.parts, results.scenario(), results.assumptions());
    if (rent->inputs.empty()) return {};
    return Text::tr("Renting until delivery adds %1 in month 0.").arg(rent->amount);
}

DemandWeek demandWeekOf(const Results& results) {
    const Project& project = results.project;
    DemandWeek week{project.demand.hours,
                    {},
                    fixedAccelerators(project.parts, results.scenario(), 1),
                    allAccelerators(project.parts, results.scenario())};
    const DemandCurve curve(week.hours, results.assumptions());
    if (curve.growth == 0) return week;
    for (const double hour : std::as_const(week.hours)) week.grown.append(hour * curve.factorIn(curve.months));
    return week;
}

bool isAboutRenting(const Finding& finding) {
    return finding.code.startsWith("demand.") || finding.code.startsWith("rent.");
}

Table rentalsTable(const Results& results) {
    Table table{"rentals",
                Text::tr("Rentals"),
                {{"name", Text::tr("Rental")},
                 {"part", Text::tr("Part")},
                 {"count", Text::tr("Count")},
                 {"pricing", Text::tr("Terms")},
                 {"autoscaled"},
                 {"price", Text::tr("Price"), Precision::Exact},
                 {"rent", Text::tr("Over the horizon")},
                 {"source"}}};
    const Project& project = results.project;
    const Scenario& scenario = results.scenario();
    const Assumptions assumptions = results.assumptions();
    const QMap<RentalId, Figure> rents =
        rentOverHorizon(project.parts, scenario, assumptions, demandAtUtilization(project, scenario, assumptions));
    for (const Rental& rental : scenario.rentals) {
        const Currency currency = rental.monthlyPrice.currency;
        const Amount price = rental.hourlyRate
                                 ? Amount(*rental.hourlyRate, {Measure::MoneyPerHour, currency})
                                 : Amount(rental.monthlyPrice.majorUnits(), {Measure::MoneyPerMonth, currency});
        table.rows.append({rental.name, Name{rental.part.value, Text::plain(project.parts.value(rental.part).name)},
                           countCell(rental.count), Name{nameOf(rental.pricing).id, termsOf(rental)},
                           Amount(rental.autoscaled), Cell(price, {rental.origin == LineOrigin::Catalog}),
                           rents[rental.id], rental.source});
    }
    return table;
}

Table waysTable(const OwnOrRent& study) {
    Table table{"ways",
                Text::tr("Ways to rent for this demand"),
                {{"id"},
                 {"provider", Text::tr("Provider")},
                 {"terms", Text::tr("Terms")},
                 {"accelerators", Text::tr("Up to")},
                 {"price", Text::tr("List price")},
                 {"date", Text::tr("Dated")},
                 {"rent", Text::tr("Over the horizon")}}};
    for (const RentalWay& way : study.ways) {
        const CloudPrice& price = way.price;
        const bool owesMore = price.months > study.horizon;
        const Text terms = way.rental.autoscaled ? Text::tr("%1, autoscaled").arg(price.terms.label)
                           : owesMore            ? Text::tr("%1: more is owed later").arg(price.terms.label)
                                                 : price.terms.label;
        table.rows.append({price.id, price.provider, Name{price.terms.id, terms}, countCell(way.rental.count),
                           price.amount(), price.date.isEmpty() ? Cell() : Cell(price.date), way.rent});
    }
    return table;
}

Table pricesTable(const QList<CloudPrice>& prices, const Catalog& catalog) {
    Table table{"prices",
                Text::tr("Cloud prices"),
                {{"id"},
                 {"item", Text::tr("Item")},
                 {"provider", Text::tr("Provider")},
                 {"terms", Text::tr("Terms")},
                 {"price", Text::tr("Price"), Precision::Exact},
                 {"date", Text::tr("Dated")},
                 {"sku"},
                 {"region"},
                 {"source"},
                 {"notes"}}};
    for (const CloudPrice& price : prices) {
        const Part* part = catalog.find(price.accelerator);
        const Name item = part ? Name{part->id.value, Text::plain(part->name)}
                          : price.item == CloudPrice::Item::Storage
                              ? Name{"storage", Text::tr("A TB in %1").arg(price.sku)}
                              : Name{"egress", Text::tr("A TB sent to the internet")};
        table.rows.append({price.id, item, price.provider, price.terms, price.amount(),
                           price.date.isEmpty() ? Cell() : Cell(price.date), price.sku, price.region, price.source,
                           price.notes});
    }
    return table;
}

Report rentReport(const Results& results, const OwnOrRent& study) {
    const RentAdvice advice = adviceOf(results, study);
    Report report{advice.headline.toString(), advice.detail.toString(), study.figures(), results.findings};
    report.figures.append(results.figure("cost.tco"));
    if (results.project.demand.measured) report.figures += measuredFigures(*results.project.demand.measured);
    report.findings.removeIf(std::not_fn(isAboutRenting));
    if (results.project.scenarios.size() > 1) report.scenario = results.scenario().name;

    Table mixes{"mixes",
                Text::tr("Mixes"),
                {{"owned", Text::tr("Owned")},
                 {"owning", Text::tr("Owning")},
                 {"renting", Text::tr("Renting")},
                 {"tco", Text::tr("TCO")}}};
    const auto money = [&](double amount) {
        const std::optional<Money> rounded = Money::rounded(amount, results.project.currency);
        return rounded ? Cell(*rounded, study.mixTco->marks) : Cell();
    };
    for (const OwnedMix& mix : study.mixes)
        mixes.rows.append({countCell(mix.owned), money(mix.owning), money(mix.renting), money(mix.tco())});
    report.tables = {rentalsTable(results), waysTable(study), mixes,
                     weekTable("demand", Text::tr("Demand"), {"accelerators", Text::tr("Busy accelerators")},
                               results.project.demand.hours, Measure::Number)};
    return report;
}

QList<Figure> measuredFigures(const Measured& measured) {
    const auto leaf = [&](const char* key, const Text& label, std::optional<double> value, Measure measure) {
        return Figure::leaf(label, {value ? Value(*value) : Value(), measure},
                            {Source::Kind::TypedIn, Text::plain(measured.files)})
            .keyed(key);
    };
    const auto watts = [](const std::optional<Watts>& power) {
        return power ? std::optional(power->value) : std::nullopt;
    };
    return {leaf("telemetry.accelerators", Text::tr("Accelerators measured"), measured.accelerators, Measure::Count),
            leaf("telemetry.hours_of_week", Text::tr("Hours of the week recorded"), measured.hoursSeen, Measure::Count),
            leaf("telemetry.utilization", Text::tr("Measured use"), measured.utilization, Measure::Share),
            leaf("telemetry.average_power", Text::tr("Average power of an accelerator"), watts(measured.averagePower),
                 Measure::Watts),
            leaf("telemetry.peak_power", Text::tr("Highest power of an accelerator"), watts(measured.peakPower),
                 Measure::Watts)};
}

Report telemetryReport(const Telemetry& telemetry) {
    Report report{Text::tr("Telemetry").toString(), telemetry.measured.model, measuredFigures(telemetry.measured)};
    for (const Text& note : telemetry.notes) report.findings.append({"telemetry.note", Severity::Note, note});
    report.tables = {weekTable("week", Text::tr("Use over the week"), {"utilization", Text::tr("Use")}, telemetry.use,
                               Measure::Share)};
    return report;
}

} // namespace rr
