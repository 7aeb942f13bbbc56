#include "model/handover/schedule.h"

#include "model/fabric/leaves.h"
#include "model/fabric/trunks.h"

#include <QRegularExpression>

namespace rr {

namespace {

/// A link that has yet to get its cable.
struct WantedLink {
    /// The shortest stock length that reaches.
    double metres = 0;
    LinkEnd node{};
    const LinkRun* run = nullptr;
};

/// Links of one rate that may share cables: those from nodes into one leaf, or those between two switches.
struct LinkSheaf {
    const WiredSwitch* upper = nullptr;
    /// Null below a leaf.
    const WiredSwitch* lower = nullptr;
    BitsPerSecond rate{};
    /// Shortest first.
    std::vector<WantedLink> links{};
};

/// The links that one of these optics or cables carries in a cage of this switch.
int linksInModule(const Parts& parts, const PartId& module, const WiredSwitch& into, BitsPerSecond rate) {
    const int most = linksPerCage(into.ports, rate);
    if (!module) return most;
    const PortGroup& ports = *partOf(parts, module).portsOn(std::nullopt);
    return std::clamp(ports.count * static_cast<int>(ports.rate / rate), 1, most);
}

PartId upperModuleOf(const LinkRun& run) {
    return run.upperOptic ? run.upperOptic : run.cable;
}

/// The cable list says how many links have each medium and length, but not which. This deals them out again.
class RunDealer {
public:
    RunDealer(const Results& results, const Preferences& preferences, Network network, Hop hop)
        : m_parts(results.project.parts) {
        for (const LinkRun& run : results.cabling.links) {
            if (run.network == network && run.hop == hop) m_rows.push_back({&run, run.links});
        }
        std::ranges::stable_sort(m_rows, {}, [&](const Row& row) {
            return std::tuple(row.run->metres, !row.run->cable, bool(row.run->upperOptic),
                              !preferences.quoted.contains(row.run->cable));
        });
    }

    void deal(std::vector<LinkSheaf>& sheaves) {
        for (LinkSheaf& sheaf : sheaves) dealWholeModules(sheaf);
        if (dealRest(sheaves)) return;
        // Longest first, by length alone, always works out, though it may leave modules part empty.
        for (Row& row : m_rows) row.left = row.run->links;
        for (LinkSheaf& sheaf : sheaves) {
            for (WantedLink& link : sheaf.links) link.run = nullptr;
        }
        dealRest(sheaves);
    }

private:
    struct Row {
        const LinkRun* run;
        int left;
    };

    /// As the cable list was made: links that would leave a cage part empty go with the next longer ones.
    void dealWholeModules(LinkSheaf& sheaf) {
        std::vector<WantedLink>& links = sheaf.links;
        int dealt = 0;
        QHash<PartId, int> inOptics;
        for (int end = 1; end <= std::ssize(links); ++end) {
            const bool isLast = end == std::ssize(links);
            if (!isLast && links[end].metres == links[end - 1].metres) continue;
            for (Row& row : m_rows) {
                const LinkRun& run = *row.run;
                if (run.rate != sheaf.rate || run.metres != links[end - 1].metres) continue;
                const int inModule = run.cable ? linksInModule(m_parts, upperModuleOf(run), *sheaf.upper, run.rate) : 1;
                int count = std::min(end - dealt, row.left);
                if (sheaf.lower && !run.upperOptic && count % inModule != 0) continue;
                if (!isLast && !(run.upperOptic && goesOnTo(run, links[end].metres)))
                    count -= std::min(count, (inOptics.value(run.upperOptic) + count) % inModule);
                if (run.upperOptic) inOptics[run.upperOptic] += count;
                for (row.left -= count; count > 0; --count) links[dealt++].run = &run;
            }
        }
    }

    bool goesOnTo(const LinkRun& run, double metres) const {
        return std::ranges::any_of(m_rows, [&](const Row& row) {
            const LinkRun& next = *row.run;
            return next.metres == metres && next.rate == run.rate && next.cable == run.cable &&
                   next.upperOptic == run.upperOptic;
        });
    }

    /// Returns whether every link found a cable that reaches.
    bool dealRest(std::vector<LinkSheaf>& sheaves) {
        std::multimap<double, std::pair<BitsPerSecond, WantedLink*>, std::greater<>> rest;
        for (LinkSheaf& sheaf : sheaves) {
            for (WantedLink& link : sheaf.links) {
                if (!link.run) rest.insert({link.metres, {sheaf.rate, &link}});
            }
        }
        for (const auto& entry : rest) {
            const auto row = std::ranges::find_if(m_rows, [&](const Row& each) {
                return each.left > 0 && each.run->rate == entry.second.first && each.run->metres >= entry.first;
            });
            if (row == m_rows.end()) return false;
            --row->left;
            entry.second.second->run = row->run;
        }
        return true;
    }

    const Parts& m_parts;
    std::vector<Row> m_rows;
};

/// Hands out a switch's cages: from the first for links down, and from the last for links up.
class CagePanel {
public:
    struct Seat {
        int cage = 0;
        int leg = 0;
        int legs = 1;

        QString port() const {
            return "port" + QString::number(cage) + (legs > 1 ? u'/' + QString::number(leg) : QString());
        }
    };

    /// Links with one `module` share a cage until it is full.
    Seat take(const WiredSwitch& owner, const QString& module, int legs, bool upwards) {
        Seat& seat = m_open[{module, upwards}];
        if (seat.cage == 0 || seat.leg == seat.legs) {
            const int cages = owner.ports.count / owner.ports.portsPerCage;
            const int cage = m_down + m_up >= cages ? cages + ++m_beyond : upwards ? cages - m_up++ : ++m_down;
            seat = {cage, 0, legs};
        }
        ++seat.leg;
        return seat;
    }

    bool overflows() const { return m_beyond > 0; }

private:
    std::map<std::pair<QString, bool>, Seat> m_open;
    int m_down = 0;
    int m_up = 0;
    int m_beyond = 0;
};

class Scheduler {
public:
    explicit Scheduler(const Inventory& inventory)
        : m_inventory(inventory),
          m_rules(cablingRulesOf(inventory.parts(), inventory.results.scenario(), inventory.results.assumptions())) {}

    CableSchedule schedule() && {
        for (const NetworkWiring& network : m_inventory.results.wiring.networks) {
            m_cables = 0;
            list(network, Hop::NodeToLeaf, nodeSheaves(network));
            list(network, Hop::LeafToSpine, trunkSheaves(network, leafTrunks(network), network.leaves, network.spines));
            list(network, Hop::SpineToCore, trunkSheaves(network, spineTrunks(network), network.spines, network.cores));
            noteStranded(network);
        }
        QStringList overfull;
        for (const auto& [device, panel] : m_panels) {
            if (panel.overflows()) overfull.append(m_inventory.hostName(device));
        }
        if (!overfull.isEmpty()) {
            m_schedule.notes.append(
                Text::tr(
                    "With these cables, %1 would need more cages than there are; such ports are numbered past the last.")
                    .arg(hostRanges(overfull)));
        }
        if (const int bare = totalLinks(m_inventory.results.cabling.unmatched))
            m_schedule.notes.append(Text::tr(
                "No cable or optic of the project fits %n link(s), whose medium is left empty.", nullptr, bare));
        return std::move(m_schedule);
    }

private:
    double stockBetween(const Spot& a, const Spot& b) const {
        return stockLengths.at(stockFor(m_rules.route.metresBetween(a, b)));
    }

    std::vector<LinkSheaf> nodeSheaves(const NetworkWiring& network) const {
        const QString stem = network.network == Network::Management ? "mgmt" : nameOf(network.network).id;
        const int planes = network.policy.planes;
        std::map<std::tuple<int, BitsPerSecond, BitsPerSecond>, LinkSheaf> byLeaf;
        for (const Endpoint& node : network.endpoints) {
            for (int link = 0; node.group && link < node.links; ++link) {
                const int leaf = *node.group * network.leavesPerGroup + link % network.leavesPerGroup;
                LinkSheaf& sheaf = byLeaf[{leaf, node.linkRate, node.adapterRate}];
                sheaf.upper = &network.leaves[leaf];
                sheaf.rate = node.linkRate;
                QString port = stem + QString::number(link / planes + 1);
                if (planes > 1) port += u'/' + QString::number(link % planes + 1);
                sheaf.links.push_back({stockBetween(node.spot, sheaf.upper->spot), {node.device, port}});
            }
        }
        std::vector<LinkSheaf> sheaves;
        for (auto& [key, sheaf] : byLeaf) {
            std::ranges::stable_sort(sheaf.links, {}, &WantedLink::metres);
            sheaves.push_back(std::move(sheaf));
        }
        return sheaves;
    }

    std::vector<LinkSheaf> trunkSheaves(const NetworkWiring& network, const std::vector<Trunk>& trunks,
                                        const QList<WiredSwitch>& lower, const QList<WiredSwitch>& upper) const {
        std::vector<LinkSheaf> sheaves;
        sheaves.reserve(trunks.size());
        for (const Trunk& trunk : trunks) {
            const WantedLink link{stockBetween(lower[trunk.lower].spot, upper[trunk.upper].spot)};
            sheaves.push_back(
                {&upper[trunk.upper], &lower[trunk.lower], network.trunkRate, std::vector(trunk.links, link)});
        }
        return sheaves;
    }

    void list(const NetworkWiring& network, Hop hop, std::vector<LinkSheaf> sheaves) {
        RunDealer(m_inventory.results, m_rules.preferences, network.network, hop).deal(sheaves);
        const QString prefix = nameOf(network.network).id.left(1).toUpper() + u'-';
        for (const LinkSheaf& sheaf : sheaves) {
            QHash<int, int> cableInCage;
            for (const WantedLink& link : sheaf.links) {
                Q_ASSERT(link.run);
                const LinkRun& run = *link.run;
                const bool isAttached = run.cable && !run.upperOptic;
                const auto seatIn = [&](const WiredSwitch& owner, const PartId& module, bool upwards) {
                    QString key = module.value + u' ' + QString::number(run.rate.value);
                    // The legs of one cable have one length, and between switches one far end.
                    if (isAttached)
                        key += u' ' + QString::number(run.metres) + u' ' + QString::number(&sheaf - sheaves.data());
                    return m_panels[owner.device].take(
                        owner, key, linksInModule(m_inventory.parts(), module, owner, run.rate), upwards);
                };
                const CagePanel::Seat seat = seatIn(*sheaf.upper, upperModuleOf(run), false);
                const bool isLeg = isAttached && seat.legs > 1;
                if (!isLeg || seat.leg == 1) cableInCage[seat.cage] = ++m_cables;
                QString label = prefix + QString::number(cableInCage[seat.cage]).rightJustified(4, u'0');
                if (isLeg) label += u'.' + QString::number(seat.leg);
                LinkEnd lower = link.node;
                if (sheaf.lower)
                    lower = {sheaf.lower->device,
                             seatIn(*sheaf.lower, isAttached ? run.cable : run.lowerOptic, true).port()};
                m_schedule.links.append({&run, label, lower, {sheaf.upper->device, seat.port()}});
            }
        }
    }

    void noteStranded(const NetworkWiring& network) {
        QStringList names;
        for (const Endpoint& endpoint : network.endpoints) {
            if (!endpoint.group) names.append(m_inventory.hostName(endpoint.device));
        }
        if (!names.isEmpty())
            m_schedule.notes.append(Text::tr("%1: no switch port is planned for %2.")
                                        .arg(nameOf(network.network).label)
                                        .arg(hostRanges(names)));
    }

    const Inventory& m_inventory;
    const CablingRules m_rules;
    std::map<DeviceId, CagePanel> m_panels;
    int m_cables = 0;
    CableSchedule m_schedule;
};

} // namespace

CableSchedule scheduleOf(const Inventory& inventory) {
    return Scheduler(inventory).schedule();
}

QString mediumOf(const Parts& parts, const LinkRun& run) {
    if (!run.cable) return {};
    const Part& cord = partOf(parts, run.cable);
    const QString mode = cord.word(Field::FibreMode);
    if (mode == u"single-mode") return "smf";
    if (mode == u"multimode") return cord.kind == PartKind::Fibre ? "mmf" : "aoc";
    // A part says of copper only that it is copper, so its name has to tell the rest.
    static const QRegularExpression active("\\b(active|acc|aec)\\b", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression attached("\\b(passive|dac|sfp)", QRegularExpression::CaseInsensitiveOption);
    if (cord.name.contains(active)) return "dac-active";
    return run.rate.value <= 10 * giga && !cord.name.contains(attached) ? "cat6" : "dac-passive";
}

} // namespace rr
