#include "model/import/matchservers.h"

#include "model/import/matchingwatch.h"

namespace rr {

namespace {

// The most cards that one chassis takes, and the least share of their usual price that a server holding them costs.
constexpr int mostCards = 16;
constexpr int onABoard = 8;
constexpr double leastShareOfCards = 0.4;
// Below this share, not even a bare chassis is that cheap.
constexpr double leastShareOfAChassis = 0.1;
constexpr BitsPerSecond slowestFabric{25 * giga};

bool isServer(const QuotedItem& item) {
    return item.match.kind == ItemKind::GpuServer || item.match.kind == ItemKind::CpuServer;
}

/// Small enough that a few can be added or multiplied by a count of ports.
int asCount(double number) {
    constexpr double most = 1e8;
    return static_cast<int>(std::lround(std::min(number, most)));
}

int timesUnits(const QuotedItem& item, int each) {
    return asCount(1.0 * item.units * each);
}

int cardsOf(const QuotedItem& item) {
    return timesUnits(item, item.accelerators.count.value_or(1));
}

/// Whether these cards are what the server's own line speaks of or leaves room for.
bool takesCards(const QuotedItem& server, const QuotedItem& cards) {
    if (!isServer(server) || !server.isDelivered() || server.units == 0) return false;
    if (server.match.kind == ItemKind::CpuServer)
        return server.match.basis != MatchBasis::Corrected && !server.wording.has(Cue::Management);
    const std::optional<int> own = server.accelerators.count;
    if (cards.isFree() || !own || server.accelerators.hedged) return true;
    return cardsOf(cards) == timesUnits(server, *own) || pricePaysFor(server, *own, leastShareOfCards) == false;
}

/// The servers for a line of cards: its parent, else the nearest server above it, else every bare chassis.
QList<qsizetype> hostsOf(const QList<QuotedItem>& items, qsizetype index, qsizetype above, const QList<qsizetype>& bare,
                         const QList<qsizetype>& bareForGpus) {
    const QuotedItem& cards = items[index];
    for (const qsizetype host : {cards.parent, above}) {
        if (host < 0 || !takesCards(items[host], cards)) continue;
        const bool fits = cardsOf(cards) % items[host].units == 0 && cardsOf(cards) / items[host].units <= mostCards;
        if (cards.isFree() || fits || bare.size() < 2) return {host};
    }
    // Of several, a chassis that says it is for GPUs comes before one that does not.
    return bareForGpus.isEmpty() ? bare : bareForGpus;
}

const Part* baseServerFor(const QuotedItem& item, const Part& accelerator, const Catalog& catalog, bool& isNamed) {
    const int count = *item.accelerators.count;
    const auto distance = [&](const Part& part) {
        const Part* own = catalog.find(part.accelerator());
        const bool isLiquid = part.number(Field::LiquidShare) > 0.0;
        const auto isCard = [](const Part& each) { return each.number(Field::ScaleUpDomain).value_or(1) <= 1; };
        return (part.accelerator() == accelerator.id ? 0 : 2) + (own && isCard(*own) != isCard(accelerator) ? 6 : 0) +
               (own ? sizeDistance(accelerator.number(Field::MaxPower), own->number(Field::MaxPower)) : 0) +
               2 * sizeDistance(count, part.accelerators()) + (isLiquid != item.wording.has(Cue::Liquid) ? 4 : 0) +
               0.5 * sizeDistance(statedHeight(item.text), part.number(Field::RackUnits)) +
               (part.name.startsWith(u"DGX") != item.wording.has(Cue::BuiltInAdapters) ? 0.2 : 0);
    };
    QList<const Part*> named = item.named;
    named.removeIf([&](const Part* part) {
        return part->kind != PartKind::Server && (part->kind != PartKind::RackSystem || part->accelerators() != count);
    });
    if (!named.isEmpty()) {
        isNamed = true;
        return *std::ranges::min_element(named, {}, [&](const Part* part) { return distance(*part); });
    }
    for (const Part& part : catalog.parts()) {
        isNamed =
            part.kind == PartKind::RackSystem && part.accelerator() == accelerator.id && part.accelerators() == count;
        if (isNamed) return &part;
    }
    return nearestPart(catalog, PartKind::Server, distance);
}

void stateAccelerators(PartDraft& draft, const QuotedItem& item, const Part& base, const Part& accelerator,
                       const Catalog& catalog) {
    const int count = *item.accelerators.count;
    const double chips = count * accelerator.number(Field::MaxPower).value_or(0);
    if (base.accelerator() != accelerator.id || base.accelerators() != count) {
        const Part* own = catalog.find(base.accelerator());
        const double ownChips = own ? base.accelerators() * own->number(Field::MaxPower).value_or(0) : 0;
        if (const std::optional<double> peak = base.number(Field::MaxPower); peak && chips > 0 && ownChips > 0) {
            draft.estimate(Field::MaxPower, *peak - ownChips + chips,
                           Text::tr("%1, with the quoted accelerators in place of its own").arg(base.name));
        }
        draft.forget(Field::Price);
        // Fewer accelerators need fewer ports.
        if (const PortGroup* usual = base.portsOn(Network::Compute); usual && count < base.accelerators()) {
            PortGroup ports = *usual;
            ports.count = (ports.count * count + base.accelerators() - 1) / base.accelerators();
            draft.setPorts(ports, false);
        }
    }
    draft.state(Field::Accelerator, accelerator.id.value);
    draft.state(Field::AcceleratorCount, static_cast<double>(count));
    // A smaller figure is that of one chip or one supply.
    if (const auto power = statedPower(item.text); power && power->value > chips)
        draft.state(Field::MaxPower, power->value);
    if (base.kind == PartKind::RackSystem) return;
    constexpr double tallestServer = 16;
    if (const auto height = statedHeight(item.text); height > 0.0 && height <= tallestServer)
        draft.state(Field::RackUnits, *height);
    constexpr double usualLiquidShare = 0.8;
    if (item.wording.has(Cue::Liquid) && !item.wording.has(Cue::Air) && !(base.number(Field::LiquidShare) > 0.0))
        draft.estimate(Field::LiquidShare, usualLiquidShare, Text::tr("As in other servers with cold plates"));
    if (item.wording.has(Cue::Air) && !item.wording.has(Cue::Liquid)) draft.state(Field::LiquidShare, 0.0);
}

/// What the quote's switches say of the networks that its servers join.
struct QuotedNetworks {
    std::optional<Protocol> compute{};
    bool hasFrontEnd = false;
    qint64 nodes = 0;
};

QuotedNetworks networksOf(const QList<QuotedItem>& items, const Parts& parts) {
    QuotedNetworks networks;
    for (const QuotedItem& item : items) {
        if (item.match.kind == ItemKind::GpuServer && item.isDelivered()) networks.nodes += item.units;
        if (item.match.kind != ItemKind::Switch || item.match.deliveries.isEmpty()) continue;
        const Network network = item.match.deliveries.first().network;
        if (network == Network::Compute)
            networks.compute = partOf(parts, item.match.part).portsOn(std::nullopt)->protocol;
        networks.hasFrontEnd = networks.hasFrontEnd || network == Network::Storage;
    }
    return networks;
}

/// The adapter lines, as so many for each GPU server: by the index of their own server, or -1 for all servers.
QMap<qsizetype, QList<StatedAdapters>> adapterLinesOf(const QList<QuotedItem>& items, qint64 nodes) {
    QMap<qsizetype, QList<StatedAdapters>> all;
    QList<std::pair<qsizetype, const QuotedItem*>> lines;
    qsizetype above = -1;
    QSet<qsizetype> served;
    int servers = 0;
    for (qsizetype index = 0; index < items.size(); ++index) {
        const QuotedItem& item = items[index];
        if (!item.isDelivered()) continue;
        if (item.match.kind == ItemKind::GpuServer) above = index;
        servers += item.match.kind == ItemKind::GpuServer ? 1 : 0;
        if (item.match.kind != ItemKind::Adapter ||
            (item.parent >= 0 && items[item.parent].match.kind != ItemKind::GpuServer))
            continue;
        lines.append({item.parent >= 0 ? item.parent : above, &item});
        served.insert(lines.last().first);
    }
    // Where every server is followed by adapters, each has its own.
    const bool eachHasItsOwn = served.size() == servers && !served.contains(-1);
    for (const auto& [server, item] : std::as_const(lines)) {
        std::optional<StatedAdapters> stated = statedAdapter(item->text);
        if (const PortGroup* ports = item->named.isEmpty() ? nullptr : item->named.first()->portsOn(std::nullopt);
            ports && !stated)
            stated = StatedAdapters{1, ports->count, ports->rate, item->wording};
        if (!stated) continue;
        const bool isOwn = eachHasItsOwn || item->parent >= 0;
        stated->adapters = static_cast<double>(item->units) /
                           static_cast<double>(std::max<qint64>(1, isOwn ? items[server].units : nodes));
        QList<StatedAdapters>& list = all[isOwn ? server : -1];
        const auto same = std::ranges::find_if(list, [&](const StatedAdapters& each) {
            return each.rate == stated->rate && each.portsEach == stated->portsEach &&
                   each.wording.has(Cue::FrontEnd) == stated->wording.has(Cue::FrontEnd);
        });
        if (same == list.end()) {
            list.append(*stated);
        } else {
            same->adapters += stated->adapters;
        }
    }
    return all;
}

/// Gives a server its ports, and says how many compute adapters each one lacks.
double stateAdapters(PartDraft& draft, const QuotedItem& item, QList<StatedAdapters> adapters,
                     const QuotedNetworks& networks, bool onBaseboard) {
    const PortGroup* usual = draft.part().portsOn(Network::Compute);
    if (!usual || item.wording.has(Cue::BuiltInAdapters) || draft.part().kind == PartKind::RackSystem) return 0;
    PortGroup ports = *usual;
    // A line of its own repeats what the description lists.
    for (const StatedAdapters& listed : statedAdapters(item.text)) {
        if (std::ranges::count(adapters, listed.rate, &StatedAdapters::rate) == 0) adapters.append(listed);
    }
    adapters.removeIf([](const StatedAdapters& each) { return each.rate < slowestFabric || each.adapters < 0.5; });
    const auto linksOf = [](const StatedAdapters& each) { return asCount(each.adapters) * each.portsEach; };
    std::ranges::stable_sort(adapters, std::greater(),
                             [&](const StatedAdapters& each) { return each.rate * linksOf(each); });
    const auto compute = std::ranges::find_if(adapters, [&](const StatedAdapters& each) {
        const bool cannotJoin =
            networks.compute == Protocol::InfiniBand && each.wording.protocol() == Protocol::Ethernet;
        const bool isSlight = onBaseboard && networks.hasFrontEnd && linksOf(each) <= 2 && each.rate < ports.rate;
        return !each.wording.has(Cue::FrontEnd) && !cannotJoin && !isSlight;
    });
    double lacking = networks.nodes > 1 ? ports.count : 0;
    const bool hasCompute = compute != adapters.end();
    if (hasCompute) {
        lacking = std::max(0.0, std::round(compute->adapters) - compute->adapters);
        ports.count = linksOf(*compute);
        ports.rate = compute->rate;
        draft.setPorts(ports, true);
        adapters.erase(compute);
    }
    if (!adapters.isEmpty()) {
        draft.setPorts({Network::Storage, linksOf(adapters.first()), adapters.first().rate}, true);
    } else if (hasCompute && !networks.hasFrontEnd && !onBaseboard) {
        draft.dropPorts(Network::Storage);
    }
    return lacking;
}

} // namespace

std::optional<bool> pricePaysFor(const QuotedItem& item, int count, double share) {
    if (item.isFree() || item.units == 0 || item.accelerators.usualPrice <= 0) return std::nullopt;
    const bool pays = item.line->amount->majorUnits() / item.units >= share * count * item.accelerators.usualPrice;
    // In a currency of smaller units, only a price that is too low says anything.
    static const QStringList nearTheDollar{"USD", "EUR", "GBP", "CHF", "CAD", "AUD", "SGD"};
    return pays && !nearTheDollar.contains(item.line->amount->currency.code()) ? std::nullopt : std::optional(pays);
}

void fitAccelerators(QList<QuotedItem>& items) {
    // Every line of cards without a server of its own looks at them all.
    constexpr qsizetype mostBareLines = 1000;
    QList<qsizetype> bare;
    QList<qsizetype> bareForGpus;
    for (qsizetype index = 0; index < items.size() && bare.size() < mostBareLines; ++index) {
        const QuotedItem& item = items[index];
        const bool isCheap =
            item.match.kind == ItemKind::GpuServer &&
            pricePaysFor(item, item.accelerators.count.value_or(mostCards), leastShareOfCards) == false;
        if ((item.match.kind != ItemKind::CpuServer && !isCheap) || !takesCards(item, item)) continue;
        bare.append(index);
        if (item.text.contains(u"gpu") || item.accelerators.model) bareForGpus.append(index);
    }
    QSet<qsizetype> fitted;
    qsizetype above = -1;
    for (qsizetype index = 0; index < items.size(); ++index) {
        QuotedItem& cards = items[index];
        if (isServer(cards) && cards.isDelivered()) above = index;
        if (cards.match.kind != ItemKind::Accelerator || !cards.isDelivered() || !cards.accelerators.model) continue;
        const QList<qsizetype> hosts = hostsOf(items, index, above, bare, bareForGpus);
        qint64 chassis = 0;
        for (const qsizetype host : hosts) chassis += items[host].units;
        const int each = chassis > 0 ? static_cast<int>(cardsOf(cards) / chassis) : 0;
        if (cards.isFree() && hosts.size() == 1 && items[hosts.first()].match.kind == ItemKind::GpuServer) {
            // It repeats what its server's line says, or what the baseboard above it holds.
            const NamedAccelerators& own = items[hosts.first()].accelerators;
            const bool isSaid = !fitted.contains(hosts.first()) && !own.hedged;
            if (own.count && (isSaid || (own.count == each && (each >= onABoard || cards.accelerators.count > 1))))
                continue;
        }
        if (hosts.isEmpty() && cards.accelerators.count > 1 && cards.match.basis != MatchBasis::Corrected) {
            cards.match.kind = ItemKind::GpuServer;
            cards.match.confidence = 0.45;
            continue;
        }
        cards.match.accelerators = cardsOf(cards);
        if (each < 1 || each > mostCards) continue;
        cards.match.accelerators -= each * static_cast<int>(chassis);
        for (const qsizetype host : hosts) {
            NamedAccelerators& own = items[host].accelerators;
            own.count = each + (fitted.contains(host) ? *own.count : 0);
            own.model = cards.accelerators.model;
            own.usualPrice = 0;
            own.hedged = false;
            items[host].match.kind = ItemKind::GpuServer;
            fitted.insert(host);
        }
        const auto isTaken = [&](qsizetype host) { return std::ranges::binary_search(hosts, host); };
        bare.removeIf(isTaken);
        bareForGpus.removeIf(isTaken);
    }
}

void buildServers(QList<QuotedItem>& items, const Catalog& catalog, Matched& matched) {
    const QuotedNetworks networks = networksOf(items, matched.parts);
    const QMap<qsizetype, QList<StatedAdapters>> adapters = adapterLinesOf(items, networks.nodes);
    for (qsizetype index = 0; index < items.size() && !MatchingWatch::isCancelled(); ++index) {
        QuotedItem& item = items[index];
        LineMatch& match = item.match;
        const bool isRented = match.kind == ItemKind::Instance;
        if (match.kind != ItemKind::GpuServer && match.kind != ItemKind::Accelerator && !isRented) continue;
        const std::optional<Part> accelerator = acceleratorPart(item.accelerators.model, catalog);
        if (!accelerator) continue;
        matched.parts.insert(accelerator->id, *accelerator);
        match.part = accelerator->id;
        if (match.kind == ItemKind::Accelerator) continue;

        const bool isCounted = item.accelerators.count.has_value();
        const auto named = std::ranges::find(item.named, accelerator->id, &Part::accelerator);
        if (!isCounted) item.accelerators.count = named != item.named.end() && !isRented ? (*named)->accelerators() : 1;
        const int count = *item.accelerators.count;
        if (item.isDelivered()) match.accelerators = timesUnits(item, count);
        if (item.requested) {
            match.part = item.requested->id;
            matched.parts.insert(match.part, *item.requested);
            if (item.isDelivered()) match.deliveries = {{match.part, item.units}};
            continue;
        }
        bool isNamed = false;
        const Part* base = baseServerFor(item, *accelerator, catalog, isNamed);
        if (!isNamed && match.basis != MatchBasis::Corrected) {
            match.basis = MatchBasis::Described;
            match.confidence = !item.accelerators.instanceType.isEmpty() ? 0.95 : isCounted || isRented ? 0.75 : 0.3;
        }
        if (!isRented && match.basis != MatchBasis::Corrected &&
            pricePaysFor(item, count, leastShareOfAChassis) == false)
            match.confidence = 0.3;
        // A line for a whole cluster, or for accelerators by the piece, is so many of the usual server.
        const bool isPooled =
            base && base->kind != PartKind::RackSystem && (count > mostCards || (isRented && count == 1));
        if (isPooled) {
            const int total = timesUnits(item, count);
            const bool sharesServers = item.accelerators.instanceType.isEmpty() && total % onABoard == 0;
            item.accelerators.count = sharesServers ? onABoard : 1;
            item.units = total / *item.accelerators.count;
            if (!isRented) match.confidence = 0.4;
            base = baseServerFor(item, *accelerator, catalog, isNamed);
        }
        if (!base) continue;
        const QString summary = QString::number(*item.accelerators.count) + " × " + shortNameOf(*accelerator);
        const QString own =
            item.accelerators.instanceType.isEmpty() ? partNameOf(*item.line) : item.accelerators.instanceType;
        const bool isAsListed =
            isNamed && base->accelerator() == accelerator->id && base->accelerators() == *item.accelerators.count;
        PartDraft draft(*base, isAsListed, own.contains(shortNameOf(*accelerator)) ? own : own + " (" + summary + u')');
        stateAccelerators(draft, item, *base, *accelerator, catalog);
        const double lacking = isRented ? 0
                                        : stateAdapters(draft, item, adapters.value(index) + adapters.value(-1),
                                                        networks, accelerator->number(Field::ScaleUpDomain) > 1.0);
        const PortGroup* ports = draft.part().portsOn(Network::Compute);
        const Part* adapter = lacking > 0 && item.isDelivered()
                                  ? nearestPart(catalog, PartKind::Adapter,
                                                [&](const Part& part) {
                                                    const PortGroup* its = part.portsOn(std::nullopt);
                                                    return its && part.number(Field::Price)
                                                               ? sizeDistance(ports->rate.value, its->rate.value)
                                                               : 100;
                                                })
                                  : nullptr;
        if (adapter) {
            matched.parts.insert(adapter->id, *adapter);
            matched.missingAdapters = {adapter->id, asCount(matched.missingAdapters.count + lacking * item.units)};
        }
        match.part = draft.finish(matched.parts);
        if (match.part && item.isDelivered()) match.deliveries = {{match.part, item.units}};
    }
}

} // namespace rr
