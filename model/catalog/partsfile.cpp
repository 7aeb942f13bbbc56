#include "model/catalog/partsfile.h"

#include "model/catalog/fields.h"
#include "model/catalog/libraryfile.h"
#include "model/core/bounds.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rr {

namespace {

constexpr int partsFormatVersion = 1;

constexpr qsizetype mostLibraryValues = 4'000'000;

using JsonTypes = QHash<QString, QJsonValue::Type>;

/// Qt reads a value of another type as empty, false or zero, and a misspelt key would be lost at the next save.
Result<void> checkKeys(const QJsonValue& value, const QString& owner, const JsonTypes& types) {
    if (!value.isObject()) return fail(Text::tr("“%1” must be an object in braces.").arg(owner));
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = entry.key();
        if (!types.contains(key))
            return fail(Text::tr("The key “%1” in “%2” is not known.").arg(key.left(80)).arg(owner));
        const QJsonValue::Type wanted = types[key];
        if (entry->type() == wanted || entry->isNull() || wanted == QJsonValue::Undefined) continue;
        const Text refusal =
            wanted == QJsonValue::Bool     ? Text::tr("“%1” in “%2” must be true or false.")
            : wanted == QJsonValue::Double ? Text::tr("“%1” in “%2” must be a number without quotation marks.")
            : wanted == QJsonValue::String ? Text::tr("“%1” in “%2” must be a text in quotation marks.")
            : wanted == QJsonValue::Array  ? Text::tr("“%1” in “%2” must be a list in square brackets.")
                                           : Text::tr("“%1” in “%2” must be an object in braces.");
        return fail(refusal.arg(key).arg(owner));
    }
    return {};
}

Result<void> checkJsonOfPart(const QJsonValue& part) {
    using enum QJsonValue::Type;
    static const JsonTypes ofPart{{"id", String},     {"kind", String},    {"name", String},
                                  {"vendor", String}, {"announced", Bool}, {"notes", String},
                                  {"aliases", Array}, {"fields", Object},  {"ports", Array}};
    static const JsonTypes ofSpec{
        {"source", String}, {"date", String}, {"estimate", Bool}, {"value", Undefined}, {"range", Array}};
    static const JsonTypes ofPorts{{"source", String},   {"date", String},     {"estimate", Bool},
                                   {"network", String},  {"count", Double},    {"gbps", Double},
                                   {"protocol", String}, {"breakout", Double}, {"ports_per_cage", Double}};
    const QString id = part["id"].toString("parts").left(80);
    Result<void> checked = checkKeys(part, id, ofPart);
    const QJsonObject fields = part["fields"].toObject();
    for (auto field = fields.begin(); checked && field != fields.end(); ++field) {
        const QString owner = id + u'.' + field.key().left(80);
        checked = checkKeys(*field, owner, ofSpec);
        const QJsonArray range = field->toObject().value("range").toArray();
        if (checked && !range.isEmpty() &&
            (range.size() != 2 || !range[0].isDouble() || !range[1].isDouble() ||
             range[0].toDouble() > range[1].toDouble()))
            return fail(Text::tr("The range of “%1” must be two numbers, the lower first.").arg(owner));
    }
    for (const QJsonValue group : part["ports"].toArray()) {
        if (checked) checked = checkKeys(group, id + ".ports", ofPorts);
    }
    return checked;
}

Provenance provenanceFromJson(const QJsonObject& json) {
    return {json["source"].toString(), json["date"].toString(), json["estimate"].toBool()};
}

QJsonObject provenanceToJson(const Provenance& provenance) {
    return {{"source", provenance.source}, {"date", provenance.date}, {"estimate", provenance.estimate}};
}

Spec specFromJson(const QJsonObject& json) {
    Spec spec{.provenance = provenanceFromJson(json)};
    if (json["value"].isDouble()) spec.value = json["value"].toDouble();
    if (json["value"].isString()) spec.value = json["value"].toString();
    if (const QJsonArray range = json["range"].toArray(); range.size() == 2) {
        spec.range = Range{range[0].toDouble(), range[1].toDouble()};
    }
    return spec;
}

QJsonObject specToJson(const Spec& spec) {
    QJsonObject json = provenanceToJson(spec.provenance);
    if (const auto* number = std::get_if<double>(&spec.value)) json["value"] = *number;
    if (const auto* word = std::get_if<QString>(&spec.value)) json["value"] = *word;
    if (spec.range) json["range"] = QJsonArray{spec.range->low, spec.range->high};
    return json;
}

Result<Part> partFromJson(const QJsonObject& json) {
    Part part{.id = {json["id"].toString()},
              .name = json["name"].toString(),
              .vendor = json["vendor"].toString(),
              .announced = json["announced"].toBool(),
              .notes = json["notes"].toString(),
              .aliases = json["aliases"].toVariant().toStringList()};
    const auto unknown = [&](const QString& what, const QString& value) {
        return fail(
            Text::tr("%1: “%3” is not known under “%2”.").arg(part.id.value.left(80)).arg(what).arg(value.left(80)));
    };
    const auto kind = enumWithId<PartKind>(json["kind"].toString());
    if (!kind) return unknown("kind", json["kind"].toString());
    part.kind = *kind;

    const QJsonObject fields = json["fields"].toObject();
    for (const QString& key : fields.keys()) {
        const std::optional<Field> field = fieldWithKey(key);
        if (!field) return unknown("fields", key);
        part.specs.insert(*field, specFromJson(fields[key].toObject()));
    }
    for (const auto& entry : json["ports"].toArray()) {
        const QJsonObject group = entry.toObject();
        const auto network = enumWithId<Network>(group["network"].toString());
        const auto protocol = enumWithId<Protocol>(group["protocol"].toString("either"));
        if (!network && group["network"].isString()) return unknown("network", group["network"].toString());
        if (!protocol) return unknown("protocol", group["protocol"].toString());
        // A fraction becomes 0, which is refused.
        const auto oneUnlessGiven = [&](const char* key) { return group[key].isDouble() ? group[key].toInt() : 1; };
        part.ports.append({network,
                           group["count"].toInt(),
                           {group["gbps"].toDouble() * giga},
                           *protocol,
                           oneUnlessGiven("ports_per_cage"),
                           oneUnlessGiven("breakout"),
                           provenanceFromJson(group)});
    }
    return checkPart(part).map([&] { return part; });
}

QJsonObject partToJson(const Part& part) {
    QJsonObject fields;
    for (const auto& [field, spec] : part.specs.asKeyValueRange()) fields[parameterOf(field).key] = specToJson(spec);
    QJsonArray ports;
    for (const PortGroup& group : part.ports) {
        QJsonObject json = provenanceToJson(group.provenance);
        if (group.network) json["network"] = nameOf(*group.network).id;
        json["count"] = group.count;
        json["gbps"] = group.rate.value / giga;
        json["protocol"] = nameOf(group.protocol).id;
        json["ports_per_cage"] = group.portsPerCage;
        json["breakout"] = group.breakout;
        ports.append(json);
    }
    return {{"id", part.id.value},
            {"kind", nameOf(part.kind).id},
            {"name", part.name},
            {"vendor", part.vendor},
            {"announced", part.announced},
            {"notes", part.notes},
            {"aliases", QJsonArray::fromStringList(part.aliases)},
            {"fields", fields},
            {"ports", ports}};
}

} // namespace

Result<QList<Part>> readParts(const QByteArray& contents, const QString& fileName) {
    const Result<QJsonObject> json = parseJsonWithin(contents, fileName, mostLibraryValues);
    if (!json) return fail(json.error());
    const double version = json->value("rackreckon_parts").toDouble();
    if (version > partsFormatVersion) {
        return fail(
            Text::tr(
                "“%1” was saved by a newer version of Rackreckon: it is a part library of format %2, and this version reads format %3. Update Rackreckon.")
                .arg(fileName)
                .arg(QString::number(version))
                .arg(partsFormatVersion));
    }
    if (version != partsFormatVersion || !json->value("parts").isArray()) {
        return fail(
            Text::tr("“%1” is not a Rackreckon part library, which has \"rackreckon_parts\": 1 and a list \"parts\".")
                .arg(fileName));
    }
    const QJsonArray entries = json->value("parts").toArray();
    if (entries.size() > mostLibraryParts)
        return fail(Text::tr("“%1” holds more than %2 parts.").arg(fileName).arg(mostLibraryParts));
    QList<Part> parts;
    QSet<PartId> ids;
    for (const QJsonValue entry : entries) {
        const Result<Part> part = checkJsonOfPart(entry).and_then([&] { return partFromJson(entry.toObject()); });
        if (!part)
            return fail(Text::tr("“%1” has a part that cannot be used. %2").arg(fileName).arg(part.error().message));
        if (ids.contains(part->id))
            return fail(Text::tr("“%1” has two parts with the id “%2”.").arg(fileName).arg(part->id.value));
        ids.insert(part->id);
        parts.append(*part);
    }
    return parts;
}

QByteArray writeParts(const QList<Part>& parts) {
    QJsonArray list;
    for (const Part& part : parts) list.append(partToJson(part));
    return QJsonDocument(QJsonObject{{"rackreckon_parts", partsFormatVersion}, {"parts", list}}).toJson();
}

} // namespace rr
