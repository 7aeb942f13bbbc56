#include "model/decide/renting.h"

#include "model/evaluate/evaluate.h"
#include "model/plan/costassumptions.h"
#include "model/plan/demandprofile.h"
#include "model/plan/edits.h"
#include "model/plan/rentalassumptions.h"
#include "model/plan/rentaledits.h"
#include "model/plan/siteassumptions.h"

#include <QRegularExpression>

namespace rr {

namespace {

double toFourPlaces(double share) {
    return std::round(share * 1e4) / 1e4;
}

int wholeAccelerators(double needed) {
    return static_cast<int>(std::clamp(std::ceil(needed - 1e-9), 1.0, 1e9));
}

/// Whether every model that the driver named, such as "NVIDIA H100 80GB HBM3", is of this accelerator's family.
bool isMeasuredModel(const Measured& measured, const Part& accelerator) {
    const QRegularExpression family("\\b" + QRegularExpression::escape(shortNameOf(accelerator)) + "\\b",
                                    QRegularExpression::CaseInsensitiveOption);
    // The card versions of a chip have a much lower power limit.
    static const QRegularExpression card("pcie|nvl\\b", QRegularExpression::CaseInsensitiveOption);
    return std::ranges::all_of(measured.model.split(", ", Qt::SkipEmptyParts), [&](const QString& model) {
        return model.contains(family) && (!model.contains(card) || accelerator.name.contains(card));
    });
}

/// Over all months, each with the accelerators that serve then. Empty if none ever does.
std::optional<double> useUnderProfile(const Project& project, ScenarioId id) {
    const Assumptions assumptions(project, id);
    const QList<int> capacity = acceleratorsByMonth(project.parts, project.scenario(id), assumptions);
    if (std::ranges::max(capacity) == 0) return std::nullopt;
    return useOverMonths(DemandCurve(project.demand.hours, assumptions), capacity);
}

/// Where peaks are rented, the owned racks are busier than the whole, and their electricity must follow that.
Result<Project> powerOwnedBase(const Project& project, ScenarioId id, const DemandCurve& curve) {
    const Scenario& scenario = project.scenario(id);
    const int owned = ownedAccelerators(project.parts, scenario);
    const bool stated = project.assumptions.contains(assume::averagePowerShare);
    if (owned == 0 || stated || std::ranges::none_of(scenario.rentals, &Rental::isBilledByUse)) return project;
    Project bare = project;
    bare.workloads.clear();
    const PowerFigures power =
        evaluate(bare, id, {{assume::utilization, curve.useOf(owned)}, {assume::averagePowerShare, Setting()}})
            .facility.power;
    const Figure share = power.average / power.peak;
    if (!share.isKnown() || share->marks.incomplete()) return project;
    return setAssumption(project, id, assume::averagePowerShare, std::min(1.0, toFourPlaces(valueOf(share))));
}

} // namespace

PartId mainComputePart(const Parts& parts, const Scenario& scenario) {
    PartCounts counts = countParts(scenario.racks);
    if (ownedAccelerators(parts, scenario) == 0) {
        for (const Rental& rental : scenario.rentals) {
            if (rental.part) counts[rental.part] += rental.count;
        }
    }
    PartId main;
    int most = 0;
    for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry) {
        const int accelerators = *entry * acceleratorsInOne(partOf(parts, entry.key()));
        if (accelerators > most) std::tie(main, most) = std::pair(entry.key(), accelerators);
    }
    return main;
}

PartId mainAccelerator(const Parts& parts, const Scenario& scenario) {
    const PartId main = mainComputePart(parts, scenario);
    return !main || partOf(parts, main).kind == PartKind::Accelerator ? main : partOf(parts, main).accelerator();
}

Figure rentToCompare(const Results& results) {
    const Assumptions assumptions = results.assumptions();
    const Figure stated = assumptions.figure(assume::rentPrice);
    if (stated.isKnown()) return stated;
    const auto priced = [&](double rate, Currency currency, Source::Kind kind, const QString& source, bool estimated) {
        const Figure price =
            Figure::leaf(Text::tr("Price of an accelerator-hour"), {rate, {Measure::MoneyPerHour, currency}},
                         {kind, Text::plain(source)}, estimated);
        return assumptions.converted(price, currency).named(stated->label, stated->amount.unit);
    };
    for (const Rental& rental : results.scenario().rentals) {
        if (rental.pricing != Pricing::OnDemand || !rental.autoscaled || !rental.hourlyRate) continue;
        return priced(*rental.hourlyRate, rental.monthlyPrice.currency, Source::Kind::Plan, rental.name,
                      rental.origin == LineOrigin::Catalog);
    }
    const std::optional<CloudPrice> usual = usualCloudPrice(mainAccelerator(results.project.parts, results.scenario()));
    if (!usual)
        return stated.noted(
            Text::tr("The price list has no on-demand price for this accelerator. Enter a rent to compare."));
    const Figure listed =
        priced(usual->dollars, {}, Source::Kind::Catalog, usual->provider + ". " + usual->citation(), true);
    return listed.noted(listed.isKnown()
                            ? Text::tr("The median on-demand list price, which is that of %1.").arg(usual->provider)
                            : Text::tr("The price list is in US dollars. Set fx.USD, or enter a rent to compare."));
}

Rental rentalForDemand(const Results& results, const CloudPrice& price) {
    Rental rental = rentalAt(price, std::max(1, allAccelerators(results.project.parts, results.scenario())));
    rental.autoscaled = price.pricing == Pricing::OnDemand || price.pricing == Pricing::Spot;
    if (!results.project.demand.hasProfile()) return rental;
    const Assumptions assumptions = results.assumptions();
    const double headroom = rental.autoscaled ? valueOf(assumptions.figure(assume::autoscaleHeadroom)) : 0;
    rental.count = wholeAccelerators(DemandCurve(results.project.demand.hours, assumptions).peak() * (1 + headroom));
    return rental;
}

Result<Rental> rentalForPeaks(const Results& results) {
    const Project& project = results.project;
    if (!project.demand.hasProfile())
        return fail(Text::tr("Peaks follow from a demand profile, and the project has none."));
    const Assumptions assumptions = results.assumptions();
    const int capacity = allAccelerators(project.parts, results.scenario());
    if (capacity == 0) return fail(Text::tr("The scenario has no accelerators to add peaks to."));
    const double excess = DemandCurve(project.demand.hours, assumptions).peak() - capacity;
    if (excess <= 0)
        return fail(Text::tr("The scenario’s %n accelerator(s) already cover the peak.", nullptr, capacity));
    const Figure rate = rentToCompare(results);
    if (!rate.isKnown()) return fail(rate->note.isEmpty() ? Text::tr("Enter a rent to compare.") : rate->note);

    const PartId accelerator = mainAccelerator(project.parts, results.scenario());
    const std::optional<CloudPrice> listed = rate->marks.estimated ? usualCloudPrice(accelerator) : std::nullopt;
    Rental rental = listed ? rentalAt(*listed, 0)
                           : Rental{.part = accelerator,
                                    .monthlyPrice = {0, project.currency},
                                    .pricing = Pricing::OnDemand,
                                    .hourlyRate = valueOf(rate)};
    rental.name = Text::tr("Rented peaks").toString();
    rental.count = wholeAccelerators(excess * (1 + valueOf(assumptions.figure(assume::autoscaleHeadroom))));
    rental.autoscaled = true;
    return rental;
}

Result<Project> addRentedScenario(const Project& project, const Rental& rental, const Catalog& catalog) {
    const QString name = rental.name.trimmed().isEmpty() ? Text::tr("Rented").toString() : rental.name;
    return addScenario(project, freeScenarioName(project, name))
        .and_then([&](const Project& added) { return putRental(added, added.scenarios.lastKey(), rental, catalog); })
        .and_then([](const Project& rented) { return planWithProfile(rented, rented.scenarios.lastKey()); });
}

Result<Project> planWithProfile(Project project, ScenarioId scenario) {
    if (!project.demand.hasProfile()) return project;
    for (const ScenarioId id : scenario ? QList{scenario} : project.scenarios.keys()) {
        const std::optional<double> use = useUnderProfile(project, id);
        if (!use) continue;
        const DemandCurve curve(project.demand.hours, {project, id});
        const Result<Project> planned =
            setAssumption(project, id, assume::utilization, toFourPlaces(*use)).and_then([&](const Project& used) {
                return powerOwnedBase(used, id, curve);
            });
        if (!planned) return planned;
        project = *planned;
    }
    return project;
}

Result<Project> followingProfile(const Project& before, const Project& after) {
    Result<Project> project = after;
    if (!before.demand.hasProfile()) return project;
    for (const Scenario& scenario : before.scenarios) {
        const std::optional<double> use = useUnderProfile(before, scenario.id);
        if (!use || !after.scenarios.contains(scenario.id)) continue;
        const Assumptions assumptions(before, scenario.id);
        if (std::abs(*use - valueOf(assumptions.figure(assume::utilization))) <= sameUtilization)
            project = project.and_then([&](const Project& next) { return planWithProfile(next, scenario.id); });
    }
    return project;
}

Result<Project> adoptServicePrice(const Project& project, ScenarioId scenario, const CloudPrice& price) {
    const Figure converted = Assumptions(project, scenario).converted(price.dollars, Currency());
    if (!converted.isKnown()) return fail(Text::tr("The price list is in US dollars. Set fx.USD first."));
    return setAssumption(project, scenario,
                         price.item == CloudPrice::Item::Storage ? assume::cloudStoragePrice : assume::egressPrice,
                         valueOf(converted));
}

Figure measuredPowerShareOf(const Results& results) {
    const Text label = Text::tr("Average power that telemetry implies");
    const auto unknown = [&](const Text& why) { return Figure().named(label, Measure::Share).noted(why); };
    const Project& project = results.project;
    const std::optional<Measured>& measured = project.demand.measured;
    if (!measured || !measured->averagePower) return unknown(Text::tr("No power has been measured."));
    const int owned = ownedAccelerators(project.parts, results.scenario());
    if (owned == 0) return unknown(Text::tr("The scenario owns no accelerators."));
    const Part& accelerator = partOf(project.parts, mainAccelerator(project.parts, results.scenario()));
    if (!isMeasuredModel(*measured, accelerator))
        return unknown(Text::tr("The power was measured on %1, not on %2.").arg(measured->model).arg(accelerator.name));
    const Figure planned = results.assumptions().figure(assume::utilization);
    constexpr double similarUse = 0.05;
    if (measured->utilization && std::abs(*measured->utilization - valueOf(planned)) > similarUse)
        return unknown(Text::tr("The power was measured at %1 use, and the scenario plans for %2.")
                           .arg(Amount(*measured->utilization, Measure::Share))
                           .arg(planned->amount));

    Settings onCurve = results.whatIf;
    onCurve.insert(assume::averagePowerShare, Setting());
    const PowerFigures power = assessFacility(results.poweredParts, results.scenario(),
                                              {project, results.scenarioId, onCurve}, results.cabling.inSwitches)
                                   .power;
    const Figure count = Figure::counted(Text::tr("Owned accelerators"), owned);
    const Figure each = Figure::leaf(Text::tr("Measured power of an accelerator"), *measured->averagePower,
                                     {Source::Kind::TypedIn, Text::plain(measured->files)});
    const Figure rest =
        (maxOf(power.peak - count * accelerator.figure(Field::MaxPower), 0) * power.average / power.peak)
            .named(Text::tr("All but the accelerators, which is not measured"), Measure::Watts)
            .estimated();
    return minOf((count * each + rest) / power.peak, 1).named(label, Measure::Share);
}

Result<Project> adoptTelemetry(const Project& project, ScenarioId scenario, const Telemetry& telemetry,
                               int accelerators, bool plan) {
    Demand demand{telemetry.use.isEmpty() ? project.demand.hours : QList<double>(), telemetry.measured};
    for (const double share : telemetry.use) demand.hours.append(share * accelerators);
    Result<Project> adopted = setDemand(project, demand);
    if (!plan) return adopted;
    return adopted.and_then([](const Project& measured) { return planWithProfile(measured); })
        .and_then([&](const Project& planned) -> Result<Project> {
            const Figure share = measuredPowerShareOf(evaluate(planned, scenario));
            if (!share.isKnown() || share->marks.incomplete()) return planned;
            return setAssumption(planned, scenario, assume::averagePowerShare, toFourPlaces(valueOf(share)));
        });
}

} // namespace rr
