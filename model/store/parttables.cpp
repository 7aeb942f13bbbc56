#include "model/catalog/catalog.h"
#include "model/catalog/fields.h"
#include "model/store/tables.h"

namespace rr {

namespace {

void writePart(Database& database, const Part& part) {
    const QVariant id = cell(part.id);
    database.run("INSERT INTO part VALUES (?,?,?,?,?,?)",
                 {id, cell(part.kind), part.name, part.vendor, part.announced, part.notes});
    for (auto spec = part.specs.cbegin(); spec != part.specs.cend(); ++spec) {
        const Provenance& from = spec->provenance;
        database.run("INSERT INTO part_field VALUES (?,?,?,?,?,?,?,?)",
                     {id, parameterOf(spec.key()).key, cell(spec->value), spec->range ? spec->range->low : QVariant(),
                      spec->range ? spec->range->high : QVariant(), from.source, from.date, from.estimate});
    }
    for (int ordinal = 0; const PortGroup& group : part.ports) {
        const Provenance& from = group.provenance;
        database.run("INSERT INTO part_port_group VALUES (?,?,?,?,?,?,?,?,?,?,?)",
                     {id, ordinal++, cell(group.network), group.count, group.rate.value, cell(group.protocol),
                      group.portsPerCage, group.breakout, from.source, from.date, from.estimate});
    }
    for (int ordinal = 0; const QString& alias : part.aliases)
        database.run("INSERT INTO part_alias VALUES (?,?,?)", {id, ordinal++, alias});
}

/// Without its part, every device of that part would be dropped too.
void mendPart(ProjectFile& file, const PartId& id, const Text& cause) {
    if (const Part* listed = Catalog::builtIn().find(id)) {
        file.mend(cause, Text::tr("“%1” now has the catalog’s values.").arg(listed->name));
        file.project.parts.insert(id, *listed);
    } else {
        file.mend(cause, Text::tr("“%1” was dropped.").arg(id.value));
        file.project.parts.remove(id);
    }
}

void checkParts(ProjectFile& file) {
    const Parts& parts = file.project.parts;
    for (const Part& part : Parts(parts)) {
        if (const Result<void> valid = checkPart(part); !valid) mendPart(file, part.id, valid.error().message);
    }
    for (const Part& part : Parts(parts)) {
        const PartId accelerator = part.accelerator();
        const bool needsOne = accelerator || part.accelerators() > 0;
        if (!needsOne || parts.value(accelerator).kind == PartKind::Accelerator) continue;
        const Text cause = Text::tr("It lacks the accelerator of %1.").arg(part.name);
        const Part* listed = Catalog::builtIn().find(accelerator);
        if (listed && listed->kind == PartKind::Accelerator) {
            mendPart(file, accelerator, cause);
        } else {
            file.mend(cause, Text::tr("“%1” was dropped.").arg(part.name));
            file.project.parts.remove(part.id);
        }
    }
}

} // namespace

void writeParts(Database& database, const Parts& parts) {
    for (const Part& part : parts) writePart(database, part);
}

void readParts(ProjectFile& file) {
    Parts& parts = file.project.parts;
    file.each("part", "id, kind, name, vendor, announced, notes", [&](RowReader& row) {
        const Part part{row.newIdIn(parts), row.choice<PartKind>(), row.text(), row.text(), row.flag(), row.text()};
        parts.insert(part.id, part);
    });
    file.each("part_field", "part_id, key, value, low, high, source, date, estimate", [&](RowReader& row) {
        Part& part = row.in(parts);
        const std::optional<Field> field = fieldWithKey(row.key());
        if (!field) row.reject();
        row.unusedIn(part.specs, *field);
        const Setting value = required(parameterOf(*field).checked(row.setting()));
        const std::optional<double> low = row.optionalReal(0);
        const std::optional<double> high = row.optionalReal(low.value_or(0));
        if (low.has_value() != high.has_value()) row.reject();
        part.specs.insert(*field, {value, row.provenance(), low ? std::optional(Range{*low, *high}) : std::nullopt});
    });
    file.each(
        "part_port_group",
        "part_id, network, count, bits_per_second, protocol, ports_per_cage, breakout, source, date, estimate",
        [&](RowReader& row) {
            constexpr int mostGroups = 100;
            Part& part = row.in(parts);
            if (part.ports.size() == mostGroups) row.reject();
            part.ports.append({row.orNull([&] { return row.choice<Network>(); }),
                               row.count(),
                               {row.real()},
                               row.choice<Protocol>(),
                               row.count(),
                               row.count(),
                               row.provenance()});
        },
        "ordinal");
    file.each(
        "part_alias", "part_id, alias",
        [&](RowReader& row) {
            Part& part = row.in(parts);
            part.aliases.append(row.key());
        },
        "ordinal");
    checkParts(file);
}

} // namespace rr
