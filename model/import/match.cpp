#include "model/import/match.h"

#include "model/import/matchingwatch.h"
#include "model/import/matchservers.h"
#include "model/import/requested.h"

#include <QRegularExpression>

namespace rr {

namespace {

constexpr double mostUnits = 1e6;
constexpr double cheapestServer = 700;
// Shares of an accelerator's usual price: below the first a line is an accessory, above the second it holds the
// accelerators that it names, and below the third a month's rent cannot be for all of them.
constexpr double accessoryShare = 0.15;
constexpr double systemShare = 0.55;
constexpr double leastRentShare = 0.04;
constexpr int inASmallServer = 4;

ItemKind itemKindOf(PartKind kind) {
    for (const ItemKind each : allValues<ItemKind>()) {
        if (partKindsOf(each).contains(kind)) return each;
    }
    return ItemKind::Component;
}

std::optional<ItemKind> itemKindOf(std::optional<Purpose> purpose) {
    if (purpose == Purpose::Discount) return ItemKind::Discount;
    if (purpose == Purpose::Tax) return ItemKind::Tax;
    if (purpose == Purpose::Freight) return ItemKind::Freight;
    return purpose == Purpose::Duty ? std::optional(ItemKind::Duty) : std::nullopt;
}

bool isItemRow(const QuoteLine& line) {
    return line.role != RowRole::Total && line.role != RowRole::Ignored;
}

/// Calculators count instance-hours or GPU-hours in the quantity column.
std::optional<int> unitsFromHours(const QuoteLine& line) {
    constexpr double dearestHour = 200;
    const double hours = line.quantity.value_or(0) / (line.recurrence == Recurrence::Yearly ? monthsPerYear : 1);
    if (hours < 28 * 24 || !line.amount || line.amount->majorUnits() / *line.quantity > dearestHour)
        return std::nullopt;
    for (const double month : {hoursPerMonth, 744.0, 720.0}) {
        if (std::abs(hours / month - std::round(hours / month)) < 1e-3)
            return static_cast<int>(std::min(mostUnits, std::round(hours / month)));
    }
    return static_cast<int>(std::min(mostUnits, std::ceil(hours / hoursPerMonth)));
}

int unitsOf(const QuotedItem& item, bool isRented) {
    const QuoteLine& line = *item.line;
    if (const auto units = isRented ? unitsFromHours(line) : std::nullopt) return *units;
    const int printed = static_cast<int>(std::clamp(std::round(line.quantity.value_or(1)), 0.0, mostUnits));
    const NamedAccelerators& named = item.accelerators;
    if (line.quantity && (printed != 1 || named.instanceType.isEmpty()))
        return printed == 1 ? named.units.value_or(1) : printed;
    const std::optional<int> stated = named.units ? named.units : statedUnits(item.text);
    // The 8 of "8x H100" is not a count of such lines as well.
    const bool isOfAccelerators = !named.units && named.instanceType.isEmpty() && stated == named.count &&
                                  item.text.trimmed().startsWith(QString::number(stated.value_or(0)));
    return isOfAccelerators ? 1 : stated.value_or(1);
}

/// A year's rent can be as much as the hardware's price, so these words outrank the price.
bool isPlainlyRented(const QuotedItem& item) {
    static const QRegularExpression rented(
        R"(\b(?:(?:cloud|reserved|on.demand|spot) (?:gpu )?instances?|reserved (?:cloud|capacity)|)"
        R"(capacity blocks?|rental|miete|gpu.hours?|as.a.service)\b)");
    static const QRegularExpression hosted(R"(\b(?:cloud|reserved|(?<!multi.)instances?|hosted)\b)");
    static const QRegularExpression committed(R"(\b(?:commit\w*|reservation)\b)");
    return item.text.contains(rented) || (item.text.contains(hosted) && item.text.contains(committed));
}

/// The kind of a line that names accelerators, by its words and by what its price could pay for.
ItemKind kindWithAccelerators(QuotedItem& item, ItemKind kind) {
    NamedAccelerators& named = item.accelerators;
    const bool recurs = item.line->recurrence != Recurrence::Once;
    const bool isEquipment =
        kind == ItemKind::CpuServer || kind == ItemKind::GpuServer || kind == ItemKind::Accelerator;
    const bool isBought = !recurs && pricePaysFor(item, named.count.value_or(1), systemShare) == true;
    const bool isRented =
        recurs ? isEquipment || kind == ItemKind::Unknown || !named.instanceType.isEmpty() ||
                     (named.count > 1 && !named.hedged && pricePaysFor(item, *named.count, leastRentShare) == true)
               : !named.instanceType.isEmpty() ||
                     (isEquipment && ((item.wording.has(Cue::Rented) && !isBought) || isPlainlyRented(item)));
    // Calculators repeat the instance's name on the lines for its cores, memory, disks and traffic.
    if (recurs && item.wording.has(Cue::HostShare) &&
        (!named.count || unitsFromHours(*item.line) || pricePaysFor(item, *named.count, leastRentShare) == false))
        return ItemKind::Service;
    if (isRented) {
        item.units = unitsOf(item, true);
        const bool isMonthly = item.line->recurrence == Recurrence::Monthly;
        if (isMonthly && item.line->quantity && named.count > 1 && item.units % *named.count == 0 &&
            pricePaysFor(item, *named.count, leastRentShare) == false)
            named.count = 1;
        return ItemKind::Instance;
    }
    if (named.hedged && (named.isCeiling || !isBought || !(named.count > 1)))
        return kind == ItemKind::Accelerator ? ItemKind::Component : kind;
    if (kind == ItemKind::Accelerator) {
        if (named.count > 1 && item.wording.has(Cue::Processor)) return ItemKind::GpuServer;
        if (pricePaysFor(item, 1, accessoryShare) == false) return ItemKind::Component;
        // "8x L40S" at a quantity of 8 and the price of one card.
        if (named.count > 1 && item.units % *named.count == 0 && pricePaysFor(item, *named.count, 0.3) == false)
            named.count = 1;
        return kind;
    }
    if (isEquipment || (named.count > 1 && isBought)) return ItemKind::GpuServer;
    // No cabinet costs as much as several accelerators: "rack" is then the server's form.
    if (kind == ItemKind::Rack && !recurs && pricePaysFor(item, inASmallServer, systemShare) == true)
        return ItemKind::GpuServer;
    // A card may be sold with its licence, or as an "adapter".
    static const QRegularExpression memory(R"(^[^,;\n]{0,30}\b\d+ ?gb\b(?!/))");
    return isBought && item.text.mid(named.at).contains(memory) ? ItemKind::Accelerator : kind;
}

ItemKind kindOf(QuotedItem& item) {
    const QuoteLine& line = *item.line;
    if (line.amount && line.amount->minorUnits < 0) return ItemKind::Discount;
    ItemKind kind = item.wording.kind;
    const bool isPriced = !item.isFree();
    // A price is never a discount, whatever its line says of one.
    if (kind == ItemKind::Discount && isPriced)
        kind = pricePaysFor(item, item.accelerators.count.value_or(1), systemShare) == true ? ItemKind::Accelerator
                                                                                            : ItemKind::Unknown;
    // A service contract may be named only by its hours and response, and by the equipment that it covers.
    static const QRegularExpression coverage(R"(^[^,;\n]{0,24}\b(?:8|9|10|12|24)x[57]x(?:\d|nbd|ncd))");
    if ((kind == ItemKind::Unknown || line.months) && item.text.contains(coverage)) return ItemKind::Support;
    static const QRegularExpression innards(R"(\b(?:cpus?|mem|memory|xeon|epyc|r?dimms?)\b)");
    if (kind == ItemKind::Rack && item.named.isEmpty() && statedHeight(item.text).value_or(0) < 12 &&
        item.text.contains(innards))
        kind = ItemKind::CpuServer;
    // Some makers name a server after its warranty, and every small part after the server.
    static const QRegularExpression namedAfterWarranty(
        R"(^[^,\n]*(?:thinksystem|server) [^,\n]*- ?\d ?yr (?:base )?warranty)");
    if (kind == ItemKind::Support && isPriced && item.text.contains(namedAfterWarranty)) kind = ItemKind::CpuServer;
    if (kind == ItemKind::CpuServer && isPriced && line.recurrence == Recurrence::Once &&
        !item.wording.has(Cue::Rented) && line.amount->majorUnits() < cheapestServer * item.units)
        return ItemKind::Component;
    if (const auto known = itemKindOf(line.purpose); known && !item.accelerators.count && known != ItemKind::Discount)
        return *known;
    const bool isVague =
        kind == ItemKind::Unknown || kind == ItemKind::Rack ||
        (kind == ItemKind::Component && isPriced && !item.named.isEmpty() && !item.named.first()->isPlaceable());
    const bool isLink = kind == ItemKind::Cable || kind == ItemKind::Fibre || kind == ItemKind::Optic;
    if (!item.named.isEmpty() && (isVague || (isLink && item.named.first()->isCabling())))
        kind = itemKindOf(item.named.first()->kind);
    // A chassis that the catalog knows with several accelerators says nothing of which are in it.
    if (kind == ItemKind::GpuServer && !item.accelerators.model) kind = ItemKind::CpuServer;
    if (item.accelerators.model) kind = kindWithAccelerators(item, kind);
    if (kind == ItemKind::Storage) {
        constexpr double largestDrive = 35;
        const QList<double> sizes = statedStorageFields(item.text).values();
        const bool isSmall = sizes.isEmpty() ? !isPriced : std::ranges::max(sizes) < largestDrive;
        if (isSmall && line.recurrence == Recurrence::Once) kind = ItemKind::Component;
    }
    if (kind == ItemKind::Rack && item.named.isEmpty() && statedHeight(item.text).value_or(isPriced ? 42 : 0) < 12)
        kind = ItemKind::Component;
    const bool isKept =
        kind == ItemKind::Instance || kind == ItemKind::Support || kind == ItemKind::Licence || kind == ItemKind::Tax;
    return line.recurrence != Recurrence::Once && !isKept ? ItemKind::Service : kind;
}

/// Its words name a GPU server or a board of accelerators, and only its price says that it is a small part.
bool isTooCheapForItsWords(const QuotedItem& item) {
    if (item.match.kind != ItemKind::Component || item.isFree() || item.accelerators.hedged) return false;
    if (item.wording.kind == ItemKind::Accelerator) return item.accelerators.count > 1;
    return item.wording.kind == ItemKind::CpuServer &&
           (item.accelerators.model ||
            std::ranges::any_of(item.named, [](const Part* part) { return part->accelerators() > 0; }));
}

/// A request's line in which the vendor has changed the accelerator of the specification, but not that of the name.
bool contradictsItsName(const QuotedItem& item) {
    if (item.match.kind != ItemKind::GpuServer || !item.text.section(u';', 0, 0).contains(u"server: ")) return false;
    const PartId specified = readAccelerators(item.text.section(u';', 1)).model;
    return specified && specified != item.accelerators.model;
}

/// "2-node server, 1x GH200 per node" holds two.
void multiplyByNodes(QuotedItem& item) {
    static const QRegularExpression several(
        R"((?:(?<![\w.])(\d{1,2}|two|dual|twin|four|quad)[ -]?(?:nodes?|knoten)|\b\du ?(\d)n)\b( (?:gpu )?(?:server|chassis|system|enclosure))?)");
    static const QRegularExpression forEach(R"((?:\b(?:per|each|every|je|pro) |/ ?)(?:node|knoten)\b|\beach with\b)");
    if (item.match.kind != ItemKind::GpuServer || !item.accelerators.count || !item.text.contains(forEach)) return;
    const QRegularExpressionMatch found = several.match(item.text);
    static const QHash<QString, int> spelled{{"two", 2}, {"dual", 2}, {"twin", 2}, {"four", 4}, {"quad", 4}};
    const QString word = found.captured(1) + found.captured(2);
    const int nodes = spelled.value(word, word.toInt());
    const int each = *item.accelerators.count;
    // The quantity may count the nodes already.
    const bool isOfChassis = item.line->quantity && found.lastCapturedIndex() > 1;
    if (nodes < 2 || (item.units == nodes && !isOfChassis) || pricePaysFor(item, each * nodes, systemShare) == false)
        return;
    if (each < inASmallServer) {
        item.accelerators.count = each * nodes;
    } else {
        item.units = static_cast<int>(std::min(mostUnits, 1.0 * item.units * nodes));
    }
}

void applyCorrection(QuotedItem& item, const Correction& correction, const Catalog& catalog) {
    item.match = {.kind = correction.kind, .basis = MatchBasis::Corrected, .confidence = 1};
    NamedAccelerators& named = item.accelerators;
    if (const Part* part = catalog.find(correction.part); part && partKindsOf(correction.kind).contains(part->kind)) {
        item.named = {part};
        // Choosing a server never changes the accelerator that the line names; choosing an accelerator does.
        if (part->kind == PartKind::Accelerator) named.model = part->id;
        if (!named.model) named.model = part->accelerator();
        if (!named.count && part->accelerators() > 0) named.count = part->accelerators();
    }
    if (correction.accelerators > 0) named.count = std::min(*correction.accelerators, mostNamedAccelerators);
}

/// Unless the vendor has put another part's number beside the words that were asked for.
void takeAsRequested(QuotedItem& item, const Part& part) {
    const bool isRenumbered = item.match.basis == MatchBasis::PartNumber && !item.named.contains(&part);
    if (isRenumbered || item.match.kind == ItemKind::Discount) return;
    item.requested = &part;
    item.named = {&part};
    item.units = static_cast<int>(std::clamp(std::round(item.line->quantity.value_or(1)), 0.0, mostUnits));
    item.accelerators = {.model = part.accelerator(), .count = part.accelerators()};
    // A power shelf feeds a rack as a PDU does.
    item.match = {
        .kind = part.isFeed() ? ItemKind::Pdu : itemKindOf(part.kind), .basis = MatchBasis::Model, .confidence = 0.98};
}

QuotedItem readItem(const QuoteLine& line, const ModelIndex& index, const RequestIndex& requests,
                    const Catalog& catalog, const Corrections& corrections) {
    QuotedItem item{.line = &line};
    if (!isItemRow(line)) return item;
    // The upfront charge of a row that is also paid by the month names no goods of its own.
    if (line.row > 0 && line.parentRow == line.row) {
        item.match = {.kind = ItemKind::Service, .basis = MatchBasis::Words, .confidence = 1};
        return item;
    }
    const QString number = foldDescription(line.partNumber);
    item.text = line.description.trimmed().isEmpty() ? number : foldDescription(line.description);
    item.accelerators = readAccelerators(item.text);
    item.wording = readWording(item.text, item.accelerators.hedged ? -1 : item.accelerators.at);
    const bool mayHoldGpus = item.wording.kind == ItemKind::Unknown || item.wording.kind == ItemKind::CpuServer;
    if (!item.accelerators.model && !number.isEmpty() && mayHoldGpus) {
        item.accelerators = readAccelerators(number + u'\n' + item.text);
        if (item.accelerators.model && item.wording.kind == ItemKind::Unknown)
            item.wording.kind = readWording(number, item.accelerators.at).kind;
    }
    std::tie(item.named, item.match.basis) = index.find(number, item.text);
    item.units = unitsOf(item, false);
    item.match.kind = kindOf(item);
    multiplyByNodes(item);
    // What is sold under another line for a term is most often its support.
    const bool isGuessed = item.match.kind == ItemKind::Unknown && line.months && line.parentRow > 0;
    if (isGuessed) item.match.kind = ItemKind::Support;
    const bool isDoubtful = isGuessed || isTooCheapForItsWords(item) || contradictsItsName(item);
    const QList<PartKind> kinds =
        partKindsOf(item.match.kind == ItemKind::CpuServer ? ItemKind::GpuServer : item.match.kind) +
        partKindsOf(item.match.kind);
    item.named.removeIf([&](const Part* part) { return !kinds.contains(part->kind); });
    if (item.named.isEmpty())
        item.match.basis = item.match.kind == ItemKind::Unknown ? MatchBasis::None : MatchBasis::Words;
    static constexpr std::array confidences{0.0, 0.8, 0.7, 0.9, 0.98};
    item.match.confidence = isDoubtful ? 0.3 : confidences.at(static_cast<size_t>(item.match.basis));
    if (const auto correction = corrections.isEmpty() ? corrections.cend() : corrections.constFind(lineKey(line));
        correction != corrections.cend()) {
        applyCorrection(item, *correction, catalog);
    } else if (const Part* part = line.recurrence == Recurrence::Once ? requests.find(item.text) : nullptr) {
        takeAsRequested(item, *part);
    }
    return item;
}

bool isAnyServer(ItemKind kind) {
    return kind == ItemKind::GpuServer || kind == ItemKind::CpuServer;
}

void findParents(QList<QuotedItem>& items) {
    QHash<int, qsizetype> byRow;
    qsizetype priced = -1;
    for (qsizetype index = 0; index < items.size(); ++index) {
        QuotedItem& item = items[index];
        if (!item.isDelivered()) continue;
        item.parent = byRow.value(item.line->parentRow, item.isFree() && !item.awaitsPrice() ? priced : -1);
        if (item.line->row > 0 && !byRow.contains(item.line->row)) byRow.insert(item.line->row, index);
        if (!item.isFree()) priced = index;
    }
}

/// Some vendors list a configuration once, for one unit; then some component is fewer than the units.
void multiplyComponents(QList<QuotedItem>& items) {
    QSet<qsizetype> listedForOne;
    for (const QuotedItem& item : std::as_const(items)) {
        const bool isInside = item.match.kind == ItemKind::Component || item.match.kind == ItemKind::Accelerator;
        if (item.parent >= 0 && item.isFree() && isInside && item.units > 0 && item.units < items[item.parent].units)
            listedForOne.insert(item.parent);
    }
    for (QuotedItem& item : items) {
        if (item.isFree() && listedForOne.contains(item.parent) && isAnyServer(items[item.parent].match.kind))
            item.units = static_cast<int>(std::min(mostUnits, 1.0 * item.units * items[item.parent].units));
    }
}

/// A child that only repeats its parent is a component of it; a parent of many servers is only their price.
void dropRepeats(QList<QuotedItem>& items) {
    const bool namesTypes =
        std::ranges::any_of(items, [](const QuotedItem& item) { return !item.accelerators.instanceType.isEmpty(); });
    for (QuotedItem& item : items) {
        ItemKind& kind = item.match.kind;
        // Beside named instance types, "H100 cluster" with no count is the estimate's title on another service.
        if (namesTypes && kind == ItemKind::Instance && item.accelerators.instanceType.isEmpty() &&
            !item.line->quantity && item.match.basis != MatchBasis::Corrected &&
            (!item.accelerators.count || pricePaysFor(item, *item.accelerators.count, leastRentShare) == false))
            kind = ItemKind::Service;
        if (item.parent < 0 || item.requested || item.match.basis == MatchBasis::Corrected) continue;
        QuotedItem& parent = items[item.parent];
        ItemKind& parentKind = parent.match.kind;
        const bool isWithin = item.isFree() && (item.line->parentRow > 0 || item.units == parent.units);
        if (kind == ItemKind::GpuServer && (isAnyServer(parentKind) || parentKind == ItemKind::Accelerator) &&
            item.units > parent.units && !parent.wording.has(Cue::BuiltInAdapters)) {
            parentKind = ItemKind::Component;
        } else if (isWithin && (kind == parentKind || (isAnyServer(kind) && isAnyServer(parentKind)))) {
            if (kind == ItemKind::GpuServer && parentKind == ItemKind::CpuServer) {
                parent.accelerators = item.accelerators;
                parentKind = kind;
            }
            parent.text += u'\n' + (parent.text.size() < 2000 ? item.text : QString());
            kind = ItemKind::Component;
        } else if (isWithin && isAnyServer(parentKind) &&
                   (kind == ItemKind::Storage || kind == ItemKind::Rack ||
                    (kind == ItemKind::Switch && !statedPorts(item.text)))) {
            kind = ItemKind::Component;
        } else if (item.isFree() && parentKind == ItemKind::Instance && kind == ItemKind::Accelerator) {
            kind = ItemKind::Service;
        }
        if (isAnyServer(parentKind) && kind == ItemKind::Component && item.wording.has(Cue::Liquid))
            parent.wording.cues |= 1U << static_cast<int>(Cue::Liquid);
    }
}

/// Says which network each switch is for, and in which tier.
void assignSwitches(QList<QuotedItem>& items, const Parts& parts) {
    const auto portsOf = [&](const QuotedItem& item) { return *partOf(parts, item.match.part).portsOn(std::nullopt); };
    const auto labelled = [&](const QuotedItem& item) -> std::optional<Network> {
        const Wording& words = item.wording;
        if (const auto use = RequestIndex::useIn(item.text)) return use->first;
        if (portsOf(item).rate.value <= 10 * giga) return Network::Management;
        if (words.has(Cue::FrontEnd) && !words.has(Cue::Compute)) return Network::Storage;
        if (words.has(Cue::Compute) || portsOf(item).protocol == Protocol::InfiniBand) return Network::Compute;
        if (words.has(Cue::Management) && portsOf(item).rate.value < 100 * giga) return Network::Management;
        const Wording title = readWording(foldDescription(item.line->section));
        if (title.has(Cue::FrontEnd) && !title.has(Cue::Compute)) return Network::Storage;
        return std::nullopt;
    };
    QList<QuotedItem*> switches;
    std::optional<PortGroup> compute;
    for (QuotedItem& item : items) {
        if (item.match.kind != ItemKind::Switch || item.match.deliveries.isEmpty()) continue;
        switches.append(&item);
        const auto rank = [](const PortGroup& ports) {
            return std::pair(ports.protocol == Protocol::InfiniBand, ports.rate);
        };
        if (labelled(item).value_or(Network::Compute) == Network::Compute &&
            (!compute || rank(*compute) < rank(portsOf(item))))
            compute = portsOf(item);
    }
    for (QuotedItem* item : std::as_const(switches)) {
        const bool isLike = compute && portsOf(*item).protocol == compute->protocol;
        const bool isTiered = item->wording.has(Cue::Leaf) || item->wording.has(Cue::Spine);
        Delivery delivery = item->match.deliveries.first();
        delivery.network = labelled(*item).value_or(
            isLike && (isTiered || portsOf(*item).rate == compute->rate) ? Network::Compute : Network::Storage);
        if (delivery.network == Network::Compute && !isLike) delivery.network = Network::Storage;
        const std::optional<int> spines = statedBefore(item->text, "spine");
        if (const auto use = RequestIndex::useIn(item->text)) {
            std::tie(delivery.network, delivery.role) = *use;
        } else if (item->wording.has(Cue::Leaf) != item->wording.has(Cue::Spine)) {
            delivery.role = item->wording.has(Cue::Leaf) ? SwitchRole::Leaf : SwitchRole::Spine;
        } else if (spines && statedBefore(item->text, "lea") == delivery.count - *spines) {
            item->match.deliveries.append({delivery.part, *spines, delivery.network, SwitchRole::Spine});
            delivery.count -= *spines;
            delivery.role = SwitchRole::Leaf;
        }
        item->match.deliveries.first() = delivery;
    }
}

void givePart(QuotedItem& item, const Catalog& catalog, Parts& parts, const FrontEnd& frontEnd) {
    if (item.requested) parts.insert(item.requested->id, *item.requested);
    item.match.part = item.requested ? item.requested->id : describedPart(item, catalog, parts, frontEnd);
    if (!item.match.part || !item.isDelivered() || item.units == 0) return;
    item.match.deliveries = {{item.match.part, item.units}};
    const auto bundled = item.match.kind == ItemKind::Switch ? statedCables(item.text) : std::nullopt;
    if (!bundled) return;
    const QuoteLine line{.description =
                             item.line->description.right(item.text.size() - item.text.indexOf(bundled->second))};
    QuotedItem cables{
        .line = &line, .text = bundled->second, .wording = readWording(bundled->second), .match = {ItemKind::Cable}};
    if (const PartId part = describedPart(cables, catalog, parts))
        item.match.deliveries.append({part, static_cast<int>(std::min(mostUnits, 1.0 * bundled->first * item.units))});
}

FrontEnd frontEndOf(const QList<QuotedItem>& items, const Parts& parts) {
    FrontEnd frontEnd;
    for (const QuotedItem& item : items) {
        if (item.match.kind != ItemKind::GpuServer || item.match.deliveries.isEmpty()) continue;
        if (const PortGroup* ports = partOf(parts, item.match.part).portsOn(Network::Storage))
            frontEnd.rate = ports->rate;
    }
    for (const QuotedItem& item : items) {
        for (const Delivery& delivery : item.match.deliveries) {
            const Part& part = partOf(parts, delivery.part);
            const bool isCable = part.kind == PartKind::Cable;
            const PortGroup* ports = part.portsOn(isCable ? std::nullopt : std::optional(Network::Storage));
            if (ports && ports->rate == frontEnd.rate)
                frontEnd.freeLinks += qint64{isCable ? 1 : -1} * delivery.count * ports->count;
        }
    }
    return frontEnd;
}

void readTerms(QuotedItem& item, const QList<QuotedItem>& items) {
    const ItemKind kind = item.match.kind;
    if (kind == ItemKind::GpuServer) item.match.months = statedWarranty(item.text);
    if (kind != ItemKind::Support && kind != ItemKind::Licence && kind != ItemKind::Instance) return;
    item.match.months = item.line->months ? item.line->months : statedMonths(item.text);
    const ItemKind parent = item.parent < 0 ? ItemKind::Unknown : items[item.parent].match.kind;
    const bool isOfOthers =
        !partKindsOf(parent).isEmpty() && parent != ItemKind::GpuServer && parent != ItemKind::Accelerator;
    item.match.forNodes = !isOfOthers && (!item.wording.has(Cue::OtherEquipment) || item.text.contains(u"server"));
}

const MatchingWatch*& currentMatchingWatch() {
    thread_local const MatchingWatch* watch = nullptr;
    return watch;
}

} // namespace

MatchingWatch::MatchingWatch(std::function<bool()> goOn)
    : m_goOn(std::move(goOn)), m_outer(std::exchange(currentMatchingWatch(), this)) {}

MatchingWatch::~MatchingWatch() {
    currentMatchingWatch() = m_outer;
}

bool MatchingWatch::isCancelled() {
    return currentMatchingWatch() && !currentMatchingWatch()->m_goOn();
}

Matched matchQuote(const Quote& quote, const Catalog& catalog, const Corrections& corrections) {
    const ModelIndex index(catalog);
    const RequestIndex requests(catalog);
    QList<QuotedItem> items;
    items.reserve(quote.lines.size());
    const auto abandoned = [&] { return Matched{QList<LineMatch>(quote.lines.size())}; };
    for (const QuoteLine& line : quote.lines) {
        if (MatchingWatch::isCancelled()) return abandoned();
        items.append(readItem(line, index, requests, catalog, corrections));
    }
    findParents(items);
    multiplyComponents(items);
    dropRepeats(items);
    fitAccelerators(items);

    // Switches tell which adapters are for which network, and the servers' ports then those of the storage.
    Matched matched;
    for (QuotedItem& item : items) {
        if (MatchingWatch::isCancelled()) return abandoned();
        if (item.match.kind == ItemKind::Switch) givePart(item, catalog, matched.parts, {});
    }
    assignSwitches(items, matched.parts);
    buildServers(items, catalog, matched);
    using enum ItemKind;
    for (const QList<ItemKind>& kinds :
         {QList{CpuServer, Rack, Pdu, Cdu, RearDoor, Adapter, Optic, Cable, Fibre}, QList{Storage}}) {
        const FrontEnd frontEnd = frontEndOf(items, matched.parts);
        for (QuotedItem& item : items) {
            if (MatchingWatch::isCancelled()) return abandoned();
            if (kinds.contains(item.match.kind)) givePart(item, catalog, matched.parts, frontEnd);
        }
    }
    for (QuotedItem& item : items) {
        readTerms(item, items);
        // Work whose price is left open must not count as covered: it is a gap, and is estimated as one.
        if (item.awaitsPrice() && item.match.basis != MatchBasis::Corrected &&
            QList{Support, Licence, Installation, Freight, CoolingPlant}.contains(item.match.kind))
            item.match = {.kind = Service, .basis = MatchBasis::Words, .confidence = item.match.confidence};
        matched.lines.append(item.match);
    }
    matched.accelerators = acceleratorsIn(matched.lines);
    return matched;
}

} // namespace rr
