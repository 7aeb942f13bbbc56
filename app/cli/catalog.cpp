#include "app/cli/command.h"
#include "model/catalog/fields.h"
#include "model/handover/devicetypes.h"
#include "model/workload/models.h"

#include <QDate>

namespace rr::cli {

namespace {

/// Each kind by its id, singular or plural, and a few wider groups.
QMap<QString, QList<PartKind>> kindsByWord() {
    using enum PartKind;
    QMap<QString, QList<PartKind>> kinds{{"system", {Server, RackSystem, CpuNode}},
                                         {"network", {Switch, Adapter, Transceiver, Cable, Fibre}},
                                         {"optic", {Transceiver, Cable, Fibre}},
                                         {"cooling", {RearDoor, Cdu}},
                                         {"facility", {Rack, Pdu, PowerShelf, RearDoor, Cdu}}};
    for (const PartKind kind : allValues<PartKind>()) kinds.insert(nameOf(kind).id, {kind});
    return kinds;
}

Table partsTable(const Catalog& catalog, const QList<Part>& parts) {
    Table table{"parts",
                Text::tr("Parts"),
                {{"id", Text::tr("Id")},
                 {"kind", Text::tr("Kind")},
                 {"name", Text::tr("Name")},
                 {"vendor"},
                 {"summary", Text::tr("Summary")},
                 {"max_w"},
                 {"price_usd", Text::tr("Indicative price")},
                 {"price_date", Text::tr("Dated")},
                 {"source"}}};
    for (const Part& part : parts) {
        const auto cell = [&](Field field) { return part.specs.contains(field) ? Cell(part.figure(field)) : Cell(); };
        QStringList sources;
        for (const Spec& spec : part.specs) sources += spec.provenance.source.split("; ");
        sources.removeDuplicates();
        table.rows.append({part.id.value, nameOf(part.kind), part.name, part.vendor, summaryOf(part, catalog),
                           cell(Field::MaxPower), cell(Field::Price), part.specs.value(Field::Price).provenance.date,
                           sources.join("; ")});
    }
    return table;
}

Outcome listOfKinds(const Catalog& catalog, const QList<PartKind>& kinds) {
    QList<Part> parts;
    for (const PartKind kind : kinds) parts += catalog.ofKind(kind);
    return {{.tables = {partsTable(catalog, parts)}}};
}

Report partReport(const Part& part) {
    Table table{"fields",
                Text::plain(part.name),
                {{"key"},
                 {"label", Text::tr("Field")},
                 {"value", Text::tr("Value")},
                 {"unit"},
                 {"source", Text::tr("Source")},
                 {"date", Text::tr("Dated")}}};
    for (const Field field : fieldsOf(part.kind)) {
        const Figure figure = part.figure(field);
        const Provenance from = part.specs.value(field).provenance;
        table.rows.append({parameterOf(field).key, parameterOf(field).label, Cell(figure->amount, {from.estimate}),
                           figure->amount.unit.symbol(), from.source, from.date});
    }
    for (const PortGroup& group : part.ports) {
        const Name network = group.network ? nameOf(*group.network) : Name{"main", Text::tr("Main")};
        const Text label = Text::tr("%1 ports at %2").arg(network.label).arg(Amount(group.rate));
        table.rows.append({network.id + "_ports", label,
                           Cell(Amount{static_cast<double>(group.count), Measure::Count}, {group.provenance.estimate}),
                           QString(), group.provenance.source, group.provenance.date});
    }
    return {.tables = {table}};
}

/// Every --field KEY=VALUE, checked against what this kind of part can have.
Result<Settings> fieldValues(const QCommandLineParser& parser, PartKind kind) {
    const QList<Parameter> parameters = answerParameters(kind);
    Settings answers;
    for (const QString& assignment : parser.values("field")) {
        const Parameter* parameter = findParameter(parameters, assignment.section(u'=', 0, 0).trimmed());
        if (!parameter || assignment.section(u'=', 1).trimmed().isEmpty()) {
            QStringList keys;
            for (const Parameter& each : parameters) keys.append(each.key);
            return fail(Text::tr("--field takes KEY=VALUE, not “%1”. The keys of a %2 are %3.")
                            .arg(assignment)
                            .arg(nameOf(kind).id)
                            .arg(keys.join(", ")));
        }
        const Result<Setting> value = parameter->parse(assignment.section(u'=', 1).trimmed());
        if (!value) return fail(value.error());
        answers.insert(parameter->key, *value);
    }
    return answers;
}

Result<Part> importedPart(const QCommandLineParser& parser, const DeviceType& type, PartKind kind,
                          const Catalog& catalog) {
    const Result<Settings> answers = fieldValues(parser, kind);
    if (!answers) return fail(answers.error());
    QStringList needed;
    for (const Field field : requiredFieldsOf(kind)) {
        const QString key = parameterOf(field).key;
        if (!answers->contains(key) && !answersIn(type, kind).contains(key)) needed.append("--field " + key + "=…");
    }
    if (kind == PartKind::Switch && type.ports.isEmpty() && !answers->contains("ports"))
        needed.append("--field ports=… --field port_gbps=…");
    if (needed.isEmpty()) return partFrom(type, kind, *answers, catalog, QDate::currentDate());
    return fail(Text::tr("As a %1, %2 needs what its file does not say: add %3.")
                    .arg(nameOf(kind).id)
                    .arg(type.model)
                    .arg(needed.join(u' ')));
}

Result<Outcome> importDeviceTypes(const QCommandLineParser& parser, const Catalog& catalog) {
    Parameter kinds{.key = "kind", .type = Parameter::Type::Choice};
    for (const PartKind kind : importableKinds()) kinds.choices.append(nameOf(kind));
    const Result<Setting> stated = flagValue(parser, kinds);
    if (!stated) return fail(stated.error());
    QList<DeviceType> types;
    for (const QString& path : parser.values("import") + parser.positionalArguments()) {
        const Result<QList<DeviceType>> read = readDeviceTypeFile(path);
        if (!read) return fail(read.error());
        types += *read;
    }
    if (types.size() > 1 && parser.isSet("field"))
        return fail(Text::tr("--field describes one device type, but there are %1.").arg(types.size()));

    Report report;
    QList<Part> parts;
    Catalog imported = catalog;
    for (const DeviceType& type : std::as_const(types)) {
        const PartKind kind = isSet(*stated) ? *enumWithId<PartKind>(std::get<QString>(*stated)) : type.likelyKind();
        const Result<Part> part = importedPart(parser, type, kind, catalog);
        if (!part) return fail(part.error());
        parts.append(*part);
        imported.put(*part);
        if (!isSet(*stated)) {
            report.findings.append(
                {"part.kind-assumed", Severity::Note,
                 Text::tr("%1 is taken for a %2; --kind says otherwise.").arg(part->name).arg(nameOf(kind).id)});
        }
        if (part->drawsPower() && !part->number(Field::MaxPower)) {
            report.findings.append(
                {"part.power-unknown", Severity::Warning,
                 Text::tr("The power of %1 is unknown. %2 Give the datasheet’s with --field max_w=….")
                     .arg(part->name)
                     .arg(type.powerNote())});
        }
    }
    report.tables = {partsTable(imported, parts)};
    report.tables.first().title = Text::tr("Added to your parts");
    if (parts.size() == 1) report.tables += partReport(parts.first()).tables;
    return addToLibrary(PersonalLibrary(), parts, parser.isSet("replace")).map([&] { return Outcome{report}; });
}

Result<Outcome> runCatalog(const QCommandLineParser& parser) {
    const Result<Catalog> catalog = fullCatalog();
    if (!catalog) return fail(catalog.error());
    if (parser.isSet("import")) return importDeviceTypes(parser, *catalog);
    if (parser.isSet("kind") || parser.isSet("field") || parser.isSet("replace"))
        return fail(Text::tr("--kind, --field and --replace go with --import."));
    if (parser.positionalArguments().size() > 1)
        return fail(Text::tr("“%1” is one argument too many.").arg(parser.positionalArguments().last()));
    const QString word = parser.positionalArguments().value(0).toLower();
    if (word.isEmpty()) return listOfKinds(*catalog, allValues<PartKind>());
    if (const Part* part = catalog->find({word})) return Outcome{partReport(*part)};
    if (word == u"models" || word == u"model") {
        Table models{"models", Text::tr("Models"), {{"id", Text::tr("Id")}, {"name", Text::tr("Name")}}};
        for (const Name& model : builtInModels()) models.rows.append({model.id, model.label});
        return Outcome{{.tables = {models}}};
    }
    const auto kinds = kindsByWord();
    for (auto entry = kinds.cbegin(); entry != kinds.cend(); ++entry) {
        if (QStringList{entry.key(), entry.key() + "s", entry.key() + "es"}.contains(word))
            return listOfKinds(*catalog, *entry);
    }
    return fail(Text::tr("“%1” is neither a part’s id nor one of %2, model.").arg(word).arg(kinds.keys().join(", ")));
}

} // namespace

Command catalogCommand() {
    return {
        "catalog",
        "[KIND | ID] | --import FILE.yaml... [options]",
        Text::tr("Lists parts, all or of one kind, gives one part’s values with their sources, or imports parts."),
        0,
        std::numeric_limits<int>::max(),
        {option({"import"}, Text::tr("Adds the device types of NetBox YAML files to your own parts."), "FILE"),
         option({"kind"}, Text::tr("What they are: server, cpu-node, switch, storage, pdu, power-shelf or cdu."),
                "KIND"),
         option({"field"}, Text::tr("What the file does not say, such as max_w=10200; may be repeated."), "KEY=VALUE"),
         option({"replace"}, Text::tr("Overwrites parts that were imported before."))},
        runCatalog};
}

} // namespace rr::cli
