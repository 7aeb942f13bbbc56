#include "model/fabric/cabling.h"

#include "model/fabric/leaves.h"
#include "model/fabric/trunks.h"
#include "model/plan/fabricassumptions.h"

namespace rr {

namespace {

/// Twisted pair is the only medium of links this slow, so a wish for optics does not apply to them.
constexpr BitsPerSecond fastestTwistedPair{10 * giga};

using LinksByLength = std::array<int, stockLengths.size()>;

/// Finds the stock length of one link after another. Neighbours mostly take the same, so that is tried first.
class StockFinder {
public:
    explicit StockFinder(const TrayRoute& route) : m_route(route) {}

    int between(const Spot& a, const Spot& b) {
        const double metres = m_route.metresBetween(a, b);
        if (metres > stockLengths[m_stock] || m_stock == 0 || metres < stockLengths[m_stock - 1] + 1e-6)
            m_stock = stockFor(metres);
        return m_stock;
    }

private:
    TrayRoute m_route;
    int m_stock = 0;
};

/// A switch's cage for links of one rate.
Cage cageOf(const WiredSwitch& each, BitsPerSecond rate) {
    LinkCounts ends = each.down;
    for (const auto& [upRate, links] : each.up) ends[upRate] += links;
    const auto cagesAt = [&](int density) {
        int cages = 0;
        for (const auto& [endRate, links] : ends)
            cages += divideUp(links, std::min(density, linksPerCage(each.ports, endRate)));
        return cages;
    };
    const int most = linksPerCage(each.ports, rate);
    int least = 1;
    while (least < most && cagesAt(least) > each.ports.count / each.ports.portsPerCage) least *= 2;
    return {each.ports.rate * each.ports.portsPerCage, most, std::min(least, most)};
}

class Cabler {
public:
    /// The `scarce` optics are kept for the links that copper cannot make.
    Cabler(const Parts& parts, const CablingRules& rules, const QSet<PartId>& scarce)
        : m_parts(parts), m_rules(rules), m_scarce(scarce), m_quotedLeft(rules.preferences.quoted) {}

    void cableNetwork(const NetworkWiring& network) {
        m_network = &network;
        cableEndpoints();
        cableTrunks(Hop::LeafToSpine, leafTrunks(network), network.leaves, network.spines);
        cableTrunks(Hop::SpineToCore, spineTrunks(network), network.spines, network.cores);
    }

    Cabling finish() && {
        for (const auto& [key, links] : m_runs) {
            const auto& [network, hop, rate, stock, cable, upper, lower] = key;
            m_cabling.links.append({network, hop, rate, stockLengths.at(stock), cable, upper, lower, links});
        }
        return std::move(m_cabling);
    }

private:
    using RunKey = std::tuple<Network, Hop, BitsPerSecond, int, PartId, PartId, PartId>;

    /// Where a gap has settled on optics, only the copper that it names goes first.
    void putCopperBeforeScarceOptics(std::vector<Medium>& media) const {
        const auto first = std::ranges::find_if(media, [&](const Medium& medium) {
            return medium.fibre &&
                   (m_scarce.contains(medium.upper.part->id) || m_scarce.contains(medium.lower.part->id));
        });
        if (first == media.end()) return;
        const QSet<PartId>& priced = m_rules.preferences.priced;
        const bool isSettled = std::ranges::any_of(
            priced, [&](const PartId& id) { return partOf(m_parts, id).kind == PartKind::Transceiver; });
        std::stable_partition(first, media.end(), [&](const Medium& medium) {
            return medium.isCopper() && (!isSettled || priced.contains(medium.cord().id));
        });
    }

    /// The best medium that reaches and that `accept` takes, or null. A quoted cable or fibre yields once it is used
    /// up.
    template <class Accept> const Medium* choose(const LinkKind& kind, int stock, Accept accept) {
        const auto [entry, isNew] = m_media.try_emplace(kind);
        if (isNew) {
            entry->second = mediaFor(m_parts, kind, m_rules.preferences);
            std::erase_if(entry->second, [&](const Medium& medium) {
                return !m_rules.copper && medium.isCopper() && kind.rate > fastestTwistedPair &&
                       !m_quotedLeft.contains(medium.upper.part->id);
            });
            putCopperBeforeScarceOptics(entry->second);
        }
        const Medium* usedUp = nullptr;
        for (const Medium& medium : entry->second) {
            if (medium.reach < stockLengths.at(stock) || !accept(medium)) continue;
            if (m_quotedLeft.value(medium.cord().id, 1) <= 0) {
                usedUp = usedUp ? usedUp : &medium;
            } else {
                return usedUp && !m_quotedLeft.contains(medium.cord().id) ? usedUp : &medium;
            }
        }
        return usedUp;
    }

    void buy(const Part& part, int count) {
        m_cabling.counts[part.id] += count;
        m_cabling.byNetwork.at(static_cast<size_t>(m_network->network))[part.id] += count;
        if (m_quotedLeft.contains(part.id)) m_quotedLeft[part.id] -= count;
    }

    void plug(const Part& part, int count, const WiredSwitch& into) {
        if (part.number(Field::MaxPower) || part.number(Field::TypicalPower))
            m_cabling.inSwitches[into.rack][part.id] += count;
    }

    /// Lists links, and buys their fibres.
    void list(Hop hop, BitsPerSecond rate, int stock, const Medium* medium, int links) {
        RunKey key{m_network->network, hop, rate, stock, {}, {}, {}};
        if (!medium) {
            m_cabling.unmatched[rate] += links;
        } else if (medium->fibre) {
            key = {m_network->network,    hop, rate, stock, medium->fibre->id, medium->upper.part->id,
                   medium->lower.part->id};
            buy(*medium->fibre, links);
        } else {
            std::get<4>(key) = medium->upper.part->id;
        }
        m_runs[key] += links;
    }

    void cableEndpoints() {
        const NetworkWiring& network = *m_network;
        // For each leaf, its links by their own rate and by that of their adapter.
        std::vector<std::map<std::pair<BitsPerSecond, BitsPerSecond>, LinksByLength>> links(network.leaves.size());
        StockFinder finder(m_rules.route);
        for (const Endpoint& endpoint : network.endpoints) {
            for (int rail = 0; endpoint.group && rail < std::min(network.leavesPerGroup, endpoint.links); ++rail) {
                const int leaf = *endpoint.group * network.leavesPerGroup + rail;
                const int stock = finder.between(endpoint.spot, network.leaves[leaf].spot);
                links[leaf][{endpoint.linkRate, endpoint.adapterRate}].at(stock) +=
                    linksToLeaf(endpoint.links, network.leavesPerGroup, rail);
            }
        }
        const int planes = network.policy.planes;
        // An adapter's optic may serve two planes, so these are rounded up only once.
        std::map<std::pair<PartId, int>, int> adapterLinks;
        for (int index = 0; const WiredSwitch& leaf : network.leaves) {
            for (const auto& [rates, byLength] : links[index++]) {
                const LinkKind kind{rates.first,
                                    network.protocol,
                                    cageOf(leaf, rates.first),
                                    {rates.second * planes, planes, planes},
                                    true};
                for (const auto& [medium, count] : cableLeaf(kind, byLength)) {
                    const int modules = divideUp(count, medium->upper.links);
                    buy(*medium->upper.part, modules);
                    plug(*medium->upper.part, modules, leaf);
                    if (medium->fibre) adapterLinks[{medium->lower.part->id, medium->lower.links}] += count;
                }
            }
        }
        for (const auto& [optic, count] : adapterLinks)
            buy(partOf(m_parts, optic.first), divideUp(count, optic.second));
    }

    /// The links of each medium. Those that would leave a cage part empty go with the next longer links instead.
    std::vector<std::pair<const Medium*, int>> cableLeaf(const LinkKind& kind, const LinksByLength& byLength) {
        std::vector<std::pair<int, const Medium*>> lengths;
        for (int stock = 0; stock < std::ssize(byLength); ++stock) {
            if (byLength.at(stock) > 0)
                lengths.emplace_back(stock, choose(kind, stock, [](const Medium&) { return true; }));
        }
        std::vector<std::pair<const Medium*, int>> used;
        int carried = 0;
        for (size_t index = 0; index < lengths.size(); ++index) {
            const auto [stock, medium] = lengths[index];
            int links = byLength.at(stock) + std::exchange(carried, 0);
            if (medium) {
                if (used.empty() || used.back().first != medium) used.emplace_back(medium, 0);
                // A breakout cable has one length; an optic's fibres may each have their own.
                const Medium* next = index + 1 < lengths.size() ? lengths[index + 1].second : nullptr;
                if (next && (next != medium || !medium->fibre))
                    carried = (used.back().second + links) % medium->upper.links;
                carried = std::min(carried, links);
                links -= carried;
                used.back().second += links;
            }
            if (links > 0) list(Hop::NodeToLeaf, kind.rate, stock, medium, links);
        }
        std::erase_if(used, [](const auto& each) { return each.second == 0; });
        return used;
    }

    void cableTrunks(Hop hop, const std::vector<Trunk>& trunks, const QList<WiredSwitch>& lower,
                     const QList<WiredSwitch>& upper) {
        if (trunks.empty()) return;
        const BitsPerSecond rate = m_network->trunkRate;
        const auto tightestCage = [&](const QList<WiredSwitch>& tier) {
            Cage tightest = cageOf(tier.first(), rate);
            for (const WiredSwitch& each : tier) {
                const Cage cage = cageOf(each, rate);
                tightest = {std::min(tightest.rate, cage.rate), std::min(tightest.mostLinks, cage.mostLinks),
                            std::max(tightest.leastLinks, cage.leastLinks)};
            }
            tightest.leastLinks = std::min(tightest.leastLinks, tightest.mostLinks);
            return tightest;
        };
        const LinkKind kind{rate, m_network->protocol, tightestCage(upper), tightestCage(lower)};
        std::vector<int> stocks;
        stocks.reserve(trunks.size());
        StockFinder finder(m_rules.route);
        for (const Trunk& trunk : trunks)
            stocks.push_back(finder.between(lower[trunk.lower].spot, upper[trunk.upper].spot));

        // The two ports of an optic may lead to different switches, so one kind of fibre serves the whole tier.
        const auto isOptical = [](const Medium& medium) { return medium.fibre != nullptr; };
        const Medium* optical = choose(kind, std::ranges::max(stocks), isOptical);
        std::map<std::pair<int, int>, const Medium*> chosen;
        LinksByLength fibres{};
        std::vector<int> lowerEnds(lower.size());
        std::vector<int> upperEnds(upper.size());
        auto entry = chosen.end();
        for (size_t index = 0; index < trunks.size(); ++index) {
            const Trunk& trunk = trunks[index];
            const std::pair key(stocks[index], trunk.links);
            bool isNew = false;
            if (chosen.empty() || entry->first != key) std::tie(entry, isNew) = chosen.try_emplace(key);
            if (isNew)
                entry->second = choose(kind, stocks[index], [&](const Medium& medium) {
                    return medium.fibre || trunk.links % medium.upper.links == 0;
                });
            const Medium* medium = entry->second;
            if (!medium || medium->fibre) {
                fibres.at(stocks[index]) += trunk.links;
                lowerEnds[trunk.lower] += trunk.links;
                upperEnds[trunk.upper] += trunk.links;
                continue;
            }
            const int cables = trunk.links / medium->upper.links;
            buy(*medium->upper.part, cables);
            for (const WiredSwitch* end : {&lower[trunk.lower], &upper[trunk.upper]})
                plug(*medium->upper.part, cables, *end);
            list(hop, rate, stocks[index], medium, trunk.links);
            if (m_quotedLeft.contains(medium->upper.part->id)) chosen.clear();
        }
        for (int stock = 0; stock < std::ssize(fibres); ++stock) {
            for (int links = fibres.at(stock); links > 0;) {
                const auto hasItsOptics = [&](const Medium& medium) {
                    return medium.upper.part == optical->upper.part && medium.lower.part == optical->lower.part;
                };
                const Medium* medium = optical ? choose(kind, stock, hasItsOptics) : nullptr;
                const double quoted = medium ? m_quotedLeft.value(medium->cord().id) : 0;
                const int taken = quoted >= 1 && quoted < links ? static_cast<int>(quoted) : links;
                list(hop, rate, stock, medium, taken);
                links -= taken;
            }
        }
        if (!optical) return;
        const auto fit = [&](const Module& optic, const QList<WiredSwitch>& tier, const std::vector<int>& ends) {
            int optics = 0;
            for (int index = 0; index < tier.size(); ++index) {
                if (ends[index] == 0) continue;
                optics += divideUp(ends[index], optic.links);
                plug(*optic.part, divideUp(ends[index], optic.links), tier[index]);
            }
            if (optics > 0) buy(*optic.part, optics);
        };
        fit(optical->lower, lower, lowerEnds);
        fit(optical->upper, upper, upperEnds);
    }

    const Parts& m_parts;
    const CablingRules& m_rules;
    const QSet<PartId>& m_scarce;
    QMap<PartId, double> m_quotedLeft;
    const NetworkWiring* m_network = nullptr;
    std::map<LinkKind, std::vector<Medium>> m_media;
    std::map<RunKey, int> m_runs;
    Cabling m_cabling;
};

/// What the pieces beyond the quoted ones cost. One without a price counts as the dearest of its kind and rate.
double priceBeyondQuote(const Cabling& cabling, const Parts& parts, const Preferences& preferences) {
    const auto rateOf = [](const Part& part) {
        const PortGroup* ports = part.portsOn(std::nullopt);
        return ports ? ports->rate * ports->count : BitsPerSecond();
    };
    double sum = 0;
    for (const auto& [id, count] : cabling.counts.asKeyValueRange()) {
        const Part& part = partOf(parts, id);
        double dearest = 0;
        for (const Part& other : parts) {
            if (other.kind == part.kind && rateOf(other) == rateOf(part))
                dearest = std::max(dearest, other.number(Field::Price).value_or(0));
        }
        sum += std::max(0.0, count - preferences.quoted.value(id)) * part.number(Field::Price).value_or(dearest);
    }
    return sum;
}

} // namespace

template <> const QList<Name>& namesOf<Hop>() {
    static const QList<Name> names{{"node-leaf", Text::tr("Node to leaf")},
                                   {"leaf-spine", Text::tr("Leaf to spine")},
                                   {"spine-core", Text::tr("Spine to core")}};
    return names;
}

CablingRules cablingRulesOf(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions) {
    const auto given = [&](const char* key) { return std::get<double>(assumptions.setting(key)); };
    return {{given(assume::rackPitch), given(assume::rowPitch), given(assume::trayHeight), given(assume::cableSlack)},
            given(assume::copper) != 0,
            preferencesOf(parts, scenario)};
}

Cabling cable(const Parts& parts, const Wiring& wiring, const CablingRules& rules) {
    QSet<PartId> scarce;
    const auto cableAll = [&] {
        Cabler cabler(parts, rules, scarce);
        for (const NetworkWiring& network : wiring.networks) cabler.cableNetwork(network);
        return std::move(cabler).finish();
    };
    Cabling cabling = cableAll();
    for (const auto& [id, quoted] : rules.preferences.quoted.asKeyValueRange()) {
        if (partOf(parts, id).kind == PartKind::Transceiver && cabling.counts.value(id) > quoted) scarce.insert(id);
    }
    if (scarce.isEmpty()) return cabling;
    // A few quoted optics must not commit every link to optics.
    Cabling sparing = cableAll();
    if (priceBeyondQuote(sparing, parts, rules.preferences) < priceBeyondQuote(cabling, parts, rules.preferences))
        return sparing;
    return cabling;
}

} // namespace rr
