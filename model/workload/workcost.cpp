#include "model/workload/workcost.h"

#include "model/workload/terms.h"

namespace rr {

namespace {

constexpr double secondsInAnHour = 3600;

/// Memory and idle circuits take about this much whatever the clock, and drivers accept little less.
Watts lowestPowerCap(const Part& accelerator) {
    return {accelerator.number(Field::MaxPower).value_or(0) / 4};
}

} // namespace

Figure hoursForAUnitOfWork(WorkloadKind kind, const JobAnswer& answer) {
    Figure rate = answer.throughput;
    if (kind == WorkloadKind::Training) rate = answer.figure("train.tokens") / answer.duration; // Failures included.
    return (answer.accelerators * (kind == WorkloadKind::General ? 1e3 : 1e6) / rate / secondsInAnHour)
        .named(Text::tr("Accelerator-hours"), Measure::Hours);
}

QList<Figure> costOfWork(WorkloadKind kind, const JobAnswer& answer, const Figure& perAcceleratorHour,
                         Currency currency) {
    // The price of a unit is a rate, often under a cent, so it is not rounded to money.
    const auto unit = [&](const char* key, const Text& label) {
        const Figure cost = (hoursForAUnitOfWork(kind, answer) * perAcceleratorHour)
                                .named(label, {Measure::Money, currency})
                                .keyed(key);
        const std::optional<Range>& speeds = answer.throughput->range;
        const double product = valueOf(cost) * valueOf(answer.throughput);
        return speeds && cost.isKnown() ? cost.ranged({product / speeds->high, product / speeds->low}) : cost;
    };
    const auto lasting = [&](const char* key, const Text& label, const Figure& time) {
        const Figure hours =
            (answer.accelerators * time / secondsInAnHour).named(Text::tr("Accelerator-hours"), Measure::Hours);
        const Figure cost = roundedToMoney(hours * perAcceleratorHour, label, currency).keyed(key);
        if (!time->range || !cost.isKnown()) return cost;
        return cost.ranged(
            {valueOf(cost) * time->range->low / valueOf(time), valueOf(cost) * time->range->high / valueOf(time)});
    };
    switch (kind) {
    case WorkloadKind::Training:
        return {unit("train.cost_per_million_tokens", Text::tr("Cost of a million tokens")),
                lasting("train.cost", Text::tr("Cost of the run"), answer.duration),
                lasting("train.epoch_cost", Text::tr("Cost of an epoch"), answer.figure("train.epoch_time"))};
    case WorkloadKind::Serving:
        return {unit("serve.cost_per_million_tokens", Text::tr("Cost of a million output tokens at full load"))};
    case WorkloadKind::General: break;
    }
    return {unit("general.cost_per_thousand_steps", Text::tr("Cost of a thousand steps")),
            lasting("general.cost", Text::tr("Cost of the run"), answer.duration)};
}

std::optional<Watts> powerCapOf(const Workload& workload) {
    const std::optional<double> cap =
        SettingsReader(workloadParameters(workload.kind), workload.settings).number("power_cap_w");
    return cap ? std::optional(Watts{*cap}) : std::nullopt;
}

Result<void> checkPowerCap(const Workload& workload, const Part& accelerator) {
    const std::optional<Watts> cap = powerCapOf(workload);
    const Watts lowest = lowestPowerCap(accelerator);
    if (!cap || accelerator.kind == PartKind::CpuNode || cap->value >= lowest.value) return {};
    return fail(Text::tr("A power cap of %1 is too low for %2. It must be at least %3, a quarter of the rated power.")
                    .arg(*cap)
                    .arg(accelerator.name)
                    .arg(lowest));
}

Part underPowerCap(Part system, const Part& accelerator, Watts cap) {
    const std::optional<double> rated = accelerator.number(Field::MaxPower), most = system.number(Field::MaxPower);
    if (!rated || !most || cap.value < lowestPowerCap(accelerator).value) return system;
    for (const Field field : {Field::MaxPower, Field::TypicalPower}) {
        const std::optional<double> watts = system.number(field);
        // The accelerators are taken to draw the same share of their rating as the system does of its own.
        const double saved = watts ? system.accelerators() * (*rated * *watts / *most - cap.value) : 0;
        if (saved <= 0) continue;
        Spec& spec = system.specs[field];
        spec.value = std::max(*watts - saved, system.number(Field::IdlePower).value_or(0));
        spec.range.reset();
        spec.provenance.estimate = true;
        spec.provenance.source = Text::tr("%1, %2 less %3 for a power cap of %4")
                                     .arg(spec.provenance.source)
                                     .arg(Watts{*watts})
                                     .arg(Watts{std::round(saved)})
                                     .arg(cap)
                                     .toString();
    }
    return system;
}

} // namespace rr
