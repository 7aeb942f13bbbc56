#include "model/import/matchparts.h"

#include "model/catalog/fields.h"
#include "model/import/match.h"

namespace rr {

namespace {

/// What an item's description says of its part.
struct Described {
    QMap<Field, double> fields{};
    std::optional<PortGroup> ports{};
    QString medium{};
};

Described describeLink(const QuotedItem& item) {
    const Wording& wording = item.wording;
    Described described{.ports = item.match.kind == ItemKind::Fibre ? std::nullopt : statedPorts(item.text)};
    if (described.ports) described.ports->count = std::clamp(described.ports->count, 1, 8);
    // A module's reach is its standard's, whatever fibre the line mentions.
    if (const auto metres = statedMetres(item.text); metres && item.match.kind != ItemKind::Optic)
        described.fields[Field::Reach] = *metres;
    const bool isCopper = item.match.kind == ItemKind::Cable && !wording.has(Cue::Active) &&
                          (wording.has(Cue::Copper) || described.fields.value(Field::Reach, 0) <= 5);
    described.medium = isCopper ? "copper" : wording.has(Cue::SingleMode) ? "single-mode" : "multimode";
    return described;
}

Described describeItem(const QuotedItem& item) {
    Described described;
    const ItemKind kind = item.match.kind;
    switch (kind) {
    case ItemKind::Rack: return {statedRackFields(item.text)};
    case ItemKind::Pdu: return {statedPduFields(item.text)};
    case ItemKind::Optic:
    case ItemKind::Cable:
    case ItemKind::Fibre: return describeLink(item);
    case ItemKind::Adapter:
        if (const auto adapter = statedAdapter(item.text))
            described.ports = PortGroup{.count = adapter->portsEach, .rate = adapter->rate};
        return described;
    case ItemKind::Storage: described.fields = statedStorageFields(item.text); break;
    case ItemKind::Switch: described.ports = statedPorts(item.text); break;
    default: break;
    }
    const bool cools = kind == ItemKind::Cdu || kind == ItemKind::RearDoor;
    if (const auto height = statedHeight(item.text, kind == ItemKind::Storage);
        height > 0.0 && kind != ItemKind::RearDoor)
        described.fields[Field::RackUnits] = *height;
    if (const auto power = statedPower(item.text))
        described.fields[cools ? Field::Capacity : Field::MaxPower] = cools ? power->value / kilo : power->value;
    return described;
}

double distanceTo(const Part& part, const Described& described, const Wording& wording) {
    double distance = 0;
    for (const auto& [field, value] : described.fields.asKeyValueRange()) {
        const std::optional<double> known = part.number(field);
        const double weight = field == Field::Reach || field == Field::LoadLimit ? 0.1 : 1;
        distance += weight * sizeDistance(value, known ? std::optional(*known / parameterOf(field).scale) : known);
    }
    if (const PortGroup* ports = part.portsOn(std::nullopt)) {
        if (described.ports) distance += 4 * sizeDistance(described.ports->rate.value, ports->rate.value);
        if (described.ports && described.ports->count > 0)
            distance += sizeDistance(described.ports->count, ports->count);
        const bool isOpen = wording.protocol() == Protocol::Either || ports->protocol == Protocol::Either;
        if (!isOpen && wording.protocol() != ports->protocol) distance += part.kind == PartKind::Switch ? 10 : 0.5;
        if (wording.protocol() == Protocol::Either && ports->protocol != Protocol::Either) distance += 0.01;
        if (part.kind == PartKind::Switch && !wording.has(Cue::InfiniBand) && ports->protocol == Protocol::InfiniBand)
            distance += 10;
        if (part.kind == PartKind::Switch && !described.ports &&
            wording.has(Cue::Management) != (ports->rate.value <= 10 * giga))
            distance += 5;
    }
    if (!described.medium.isEmpty() && part.word(Field::FibreMode) != described.medium) distance += 10;
    if (part.kind == PartKind::Storage) {
        distance += wording.has(Cue::Object) != (part.word(Field::Tier) == u"cold") ? 10 : 0;
        distance += part.portsOn(Network::Storage) ? 0 : 10;
    }
    if (part.kind == PartKind::CpuNode && (part.computesOnCpus() || !part.portsOn(Network::Storage))) distance += 10;
    return distance + (part.drawsPower() && !part.number(Field::MaxPower) ? 5 : 0);
}

/// Whether the description gives all that matters of a part which is bought by its figures rather than its maker.
bool isFullyDescribed(const Part& part, const Described& described) {
    const auto agrees = [&](Field field) {
        return described.fields.contains(field) && part.specs.value(field).value == Setting(described.fields[field]);
    };
    if (part.kind == PartKind::Pdu) return agrees(Field::Volts) && agrees(Field::Amps);
    if (!part.isCabling() || part.word(Field::FibreMode) != described.medium) return false;
    const PortGroup& ports = *part.portsOn(std::nullopt);
    return part.kind == PartKind::Fibre ||
           (described.ports && described.ports->rate == ports.rate && described.ports->count == ports.count);
}

void statePorts(PartDraft& draft, const QuotedItem& item, const Described& described, bool isNamed) {
    const PortGroup* own = draft.part().portsOn(std::nullopt);
    if (!own || !described.ports) return;
    PortGroup ports = *own;
    // A known model's cages and breakouts are worded in too many ways to outrank the catalog.
    if (!isNamed || draft.part().kind == PartKind::Adapter) {
        ports.rate = described.ports->rate;
        if (described.ports->count > 0) ports.count = described.ports->count;
    }
    if (draft.part().kind != PartKind::Switch && ports.protocol != item.wording.protocol())
        ports.protocol = Protocol::Either;
    draft.setPorts(ports, true);
}

/// A storage system of another size than the nearest keeps its proportions.
void scaleStorage(PartDraft& draft, const Part& base, const QMap<Field, double>& stated) {
    const Text how = Text::tr("Scaled from %1").arg(base.name);
    if (stated.contains(Field::ReadRate) && base.number(Field::ReadRate) && base.number(Field::WriteRate))
        draft.estimate(Field::WriteRate,
                       stated[Field::ReadRate] * *base.number(Field::WriteRate) / *base.number(Field::ReadRate), how);
    const std::optional<double> usable = base.number(Field::UsableCapacity);
    constexpr double usableShare = 0.75;
    const double terabytes = stated.value(Field::UsableCapacity, stated.value(Field::RawCapacity) * usableShare);
    if (terabytes <= 0 || !usable) return;
    draft.forget(Field::RawCapacity);
    draft.estimate(Field::UsableCapacity, terabytes, how);
    if (stated.contains(Field::RackUnits) && !stated.contains(Field::MaxPower) && base.number(Field::MaxPower))
        draft.estimate(Field::MaxPower, *base.number(Field::MaxPower) * 2 * stated[Field::RackUnits] / base.halfUnits(),
                       how);
}

void suitFrontRate(PartDraft& draft, const QuotedItem& item, const FrontEnd& frontEnd, bool isNamed) {
    const PortGroup* own = draft.part().portsOn(Network::Storage);
    if (!own) return;
    const bool isStorage = draft.part().kind == PartKind::Storage;
    PortGroup ports = *own;
    const QList<StatedAdapters> stated = statedAdapters(item.text);
    if (!stated.isEmpty() && stated.first().rate.value >= 25 * giga) {
        ports.count = static_cast<int>(stated.first().adapters) * stated.first().portsEach;
        ports.rate = stated.first().rate;
        draft.setPorts(ports, true);
    } else if (frontEnd.rate && !(isStorage && isNamed)) {
        ports.rate = *frontEnd.rate;
        // Pairs of ports enough for its rate, or else those that there are cables for.
        constexpr double headroom = 1.1;
        if (const std::optional<double> read = draft.part().number(Field::ReadRate); isStorage && read)
            ports.count = 2 * static_cast<int>(std::ceil(headroom * *read / inBytes(ports.rate).value / 2));
        if (const qint64 cabled = frontEnd.freeLinks / std::max(1, item.units); isStorage && cabled >= 2)
            ports.count = static_cast<int>(std::min<qint64>(ports.count, cabled));
        draft.setPorts(ports, false);
    }
}

} // namespace

QList<PartKind> partKindsOf(ItemKind kind) {
    switch (kind) {
    case ItemKind::GpuServer: return {PartKind::Server, PartKind::RackSystem};
    case ItemKind::Instance: return {PartKind::Server, PartKind::Accelerator};
    case ItemKind::CpuServer: return {PartKind::CpuNode};
    case ItemKind::Accelerator: return {PartKind::Accelerator};
    case ItemKind::Switch: return {PartKind::Switch};
    case ItemKind::Storage: return {PartKind::Storage};
    case ItemKind::Rack: return {PartKind::Rack};
    case ItemKind::Pdu: return {PartKind::Pdu};
    case ItemKind::Cdu: return {PartKind::Cdu};
    case ItemKind::RearDoor: return {PartKind::RearDoor};
    case ItemKind::Adapter: return {PartKind::Adapter};
    case ItemKind::Optic: return {PartKind::Transceiver};
    case ItemKind::Cable: return {PartKind::Cable};
    case ItemKind::Fibre: return {PartKind::Fibre};
    default: return {};
    }
}

PartId describedPart(QuotedItem& item, const Catalog& catalog, Parts& parts, const FrontEnd& frontEnd) {
    LineMatch& match = item.match;
    const PartKind kind = partKindsOf(match.kind).first();
    Described described = describeItem(item);
    const auto named = std::ranges::find(item.named, kind, &Part::kind);
    const bool isNamed = named != item.named.end();
    const bool saysNothing = described.fields.isEmpty() && !described.ports;
    if (!isNamed && match.basis != MatchBasis::Corrected) {
        match.basis = saysNothing ? MatchBasis::Words : MatchBasis::Described;
        match.confidence = saysNothing ? 0.4 : 0.7;
    }
    // "Cables and optics" is a lump sum, not a part.
    const bool isLink = kind >= PartKind::Adapter && kind != PartKind::Fibre;
    if (!isNamed && isLink && !described.ports) return {};
    const Part* base = isNamed ? *named : nearestPart(catalog, kind, [&](const Part& part) {
        return distanceTo(part, described, item.wording);
    });
    if (!base) return {};

    const bool isSame = isNamed || isFullyDescribed(*base, described);
    if (isSame && !isNamed) match.confidence = std::max(match.confidence, 0.85);
    const QString length = base->isCabling() && described.fields.contains(Field::Reach)
                               ? QString::number(described.fields[Field::Reach]) + " m"
                               : QString();
    QString name = partNameOf(*item.line);
    if (!length.isEmpty() && !name.contains(length)) name += ", " + length;
    // Each length of cable is a part of its own, under its own name.
    PartDraft draft(*base, isSame && length.isEmpty(), name);
    if (kind == PartKind::Storage && !isNamed) scaleStorage(draft, *base, described.fields);
    if (kind == PartKind::Storage &&
        described.fields.value(Field::UsableCapacity) > base->number(Field::RawCapacity).value_or(0) / tera)
        draft.forget(Field::RawCapacity);
    if (kind == PartKind::Pdu && !isSame) draft.forget(Field::Capacity);
    if (!isNamed && !described.medium.isEmpty()) draft.state(Field::FibreMode, described.medium);
    draft.state(described.fields);
    statePorts(draft, item, described, isNamed);
    suitFrontRate(draft, item, frontEnd, isNamed);
    if (const PartId id = draft.finish(parts)) return id;
    match.confidence = std::min(match.confidence, 0.4);
    return PartDraft(*base, isSame, name).finish(parts);
}

} // namespace rr
