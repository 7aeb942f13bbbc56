#include "model/plan/lineedits.h"

#include "model/plan/edits.h"
#include "model/plan/phases.h"

namespace rr {

namespace {

Result<void> checkLine(const Project& project, const CostLine& line) {
    if (line.part && !project.parts.contains(line.part)) return fail(Text::tr("That part is not in the plan."));
    if (!line.part && line.description.isEmpty()) return fail(Text::tr("A line needs a description."));
    const Parameter quantity{.label = Text::tr("Quantity"), .allowed = {0, 1e9}};
    if (const auto valid = quantity.checked(line.quantity.value_or(1)); !valid) return fail(valid.error());
    // A quote may credit anything, and is kept as it was printed.
    if (line.origin != LineOrigin::QuoteRow) {
        const qint64 price = line.amount.value_or(line.unitPrice).minorUnits;
        if (line.purpose == Purpose::Discount && price > 0)
            return fail(Text::tr("A discount must be zero or a negative amount."));
        if (line.purpose != Purpose::Discount && price < 0)
            return fail(Text::tr("A price must be 0 or more. Enter a credit as a discount."));
    }
    return checkPeriod(line.period);
}

tl::unexpected<Error> noSuchLine() {
    return fail(Text::tr("That line is no longer in the scenario."));
}

} // namespace

Result<void> checkPeriod(const Period& period) {
    const Parameter first{
        .label = Text::tr("The first month"), .type = Parameter::Type::Integer, .allowed = {0, latestMonth}};
    const Parameter last{.label = Text::tr("The last month"),
                         .type = Parameter::Type::Integer,
                         .allowed = {static_cast<double>(period.first), latestMonth}};
    return first.checked(static_cast<double>(period.first))
        .and_then([&](const Setting&) { return last.checked(static_cast<double>(period.last.value_or(period.first))); })
        .map([](const Setting&) {});
}

Result<Project> putLine(Project project, ScenarioId scenario, CostLine line) {
    line.description = line.description.trimmed();
    if (const auto valid = checkLine(project, line); !valid) return fail(valid.error());
    if (line.id && !project.scenario(scenario).lines.contains(line.id)) return noSuchLine();
    if (!line.id) line.id = project.newId<LineId>();
    project.scenarios[scenario].lines.insert(line.id, line);
    return project;
}

Result<Project> removeLine(Project project, ScenarioId scenario, LineId id) {
    if (project.scenarios[scenario].lines.remove(id) == 0) return noSuchLine();
    return withoutUnusedParts(std::move(project));
}

Result<Project> repriceLine(Project project, ScenarioId scenario, LineId id, Money unitPrice) {
    CostLine line = project.scenario(scenario).lines.value(id);
    if (!line.id) return noSuchLine();
    if (line.unitPrice == unitPrice) return project;
    if (unitPrice.minorUnits < 0 && line.unitPrice.minorUnits >= 0 && line.purpose != Purpose::Discount)
        return fail(Text::tr("A price must be 0 or more. Enter a credit as a discount."));
    line.unitPrice = unitPrice;
    line.amount.reset();
    // A quoted line stays one, so that a price agreed in the meeting does not turn into something missing.
    if (line.origin != LineOrigin::QuoteRow) line.origin = LineOrigin::TypedIn;
    line.source = Text::tr("changed by the buyer").toString();
    return putLine(std::move(project), scenario, line);
}

} // namespace rr
