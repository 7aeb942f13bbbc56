#include "model/plan/rentaledits.h"

#include "model/plan/edits.h"
#include "model/plan/lineedits.h"
#include "model/plan/planchecks.h"
#include "model/plan/rentalassumptions.h"

namespace rr {

Result<Project> putRental(Project project, ScenarioId scenario, Rental rental, const Catalog& catalog) {
    const Parameter count{
        .label = Text::tr("The number rented"), .type = Parameter::Type::Integer, .allowed = {1, 1e6}};
    if (const auto valid = count.checked(static_cast<double>(rental.count)); !valid) return fail(valid.error());
    if (const auto valid = checkPeriod(rental.period); !valid) return fail(valid.error());
    if (rental.monthlyPrice.minorUnits < 0) return fail(Text::tr("A price must be 0 or more."));
    if (rental.hourlyRate) {
        const Parameter rate{.label = Text::tr("The price of an accelerator-hour"), .allowed = allowedHourlyRate};
        if (const auto valid = rate.checked(*rental.hourlyRate); !valid) return fail(valid.error());
    }
    if (rental.id && !project.scenario(scenario).rentals.contains(rental.id))
        return fail(Text::tr("That rental is no longer in the scenario."));

    const auto adopt = [&](const PartId& id) {
        if (const Part* listed = catalog.find(id); listed && !project.parts.contains(id))
            project.parts.insert(id, *listed);
        return project.parts.contains(id);
    };
    if (!adopt(rental.part)) return fail(Text::tr("The catalog has no part “%1”.").arg(rental.part.value));
    const Part part = partOf(project.parts, rental.part);
    if (const auto valid = checkRentedPart(rental, part); !valid) return fail(valid.error());
    if (part.accelerator() && !adopt(part.accelerator()))
        return fail(Text::tr("The catalog has no part “%1”.").arg(part.accelerator().value));

    rental.name = rental.name.trimmed().isEmpty() ? part.name : rental.name.trimmed();
    if (!rental.id) rental.id = project.newId<RentalId>();
    project.scenarios[scenario].rentals.insert(rental.id, rental);
    return withoutUnusedParts(std::move(project));
}

Result<Project> removeRental(Project project, ScenarioId scenario, RentalId id) {
    if (project.scenarios[scenario].rentals.remove(id) == 0)
        return fail(Text::tr("That rental is no longer in the scenario."));
    for (Assignment& assignment : project.scenarios[scenario].assignments) {
        if (assignment.pool.value == id.value) assignment.pool = {};
    }
    return withoutUnusedParts(std::move(project));
}

} // namespace rr
