#include "model/report/fabrictables.h"

#include "model/fabric/metrics.h"

namespace rr {

namespace {

Amount countOf(qsizetype count) {
    return {static_cast<double>(count), Measure::Count};
}

Text protocolName(Protocol protocol) {
    return protocol == Protocol::Ethernet ? Text::tr("RoCE") : nameOf(protocol).label;
}

int wiredEndpoints(const NetworkWiring& network) {
    return static_cast<int>(
        std::ranges::count_if(network.endpoints, [](const Endpoint& each) { return each.group.has_value(); }));
}

/// The headline job's throughput, where it runs.
Figure speedOf(const Results& results) {
    const JobResult* job = results.headline();
    return job && job->answer.fits.truth() != false ? job->answer.throughput : Figure();
}

Figure durationOf(const Results& results) {
    return speedOf(results).isKnown() ? results.headline()->answer.duration : Figure();
}

Cell changeOf(const Figure& before, const Figure& after) {
    const std::optional<double> ratio = (after / before).number();
    if (!ratio) return {};
    const double change = std::round((*ratio - 1) * 1000) / 1000;
    return change == 0 ? Cell(Text::tr("same")) : Cell(formatChange({change, Measure::Share}));
}

} // namespace

Table switchesTable(const Parts& parts, const QList<const NetworkWiring*>& networks) {
    Table table{"switches",
                Text::tr("Switches"),
                {{"network", networks.size() > 1 ? Text::tr("Network") : Text()},
                 {"role", Text::tr("Tier")},
                 {"part"},
                 {"model", Text::tr("Model")},
                 {"count", Text::tr("Count")},
                 {"links_down", Text::tr("Links down")},
                 {"links_up", Text::tr("Links up")},
                 {"ports_used", Text::tr("Ports in use")}}};
    for (const NetworkWiring* network : networks) {
        for (const auto& [role, tier] : {std::pair(SwitchRole::Leaf, &network->leaves),
                                         {SwitchRole::Spine, &network->spines},
                                         {SwitchRole::Core, &network->cores}}) {
            struct Sum {
                int count = 0;
                int down = 0;
                int up = 0;
                double used = 0;
            };
            QMap<PartId, Sum> byPart;
            for (const WiredSwitch& each : *tier) {
                Sum& sum = byPart[each.part];
                sum = {sum.count + 1, sum.down + totalLinks(each.down), sum.up + totalLinks(each.up),
                       sum.used + shareOfPortsUsed(each)};
            }
            for (const auto& [id, sum] : byPart.asKeyValueRange()) {
                table.rows.append({nameOf(network->network), nameOf(role), id.value, partOf(parts, id).name,
                                   countOf(sum.count), countOf(sum.down), countOf(sum.up),
                                   Amount{sum.used / sum.count, Measure::Share}});
            }
        }
    }
    return table;
}

Table linksTable(const Results& results, std::optional<Network> only) {
    Table table{"links",
                Text::tr("Links"),
                {{"network", only ? Text() : Text::tr("Network")},
                 {"hop", Text::tr("From")},
                 {"rate", Text::tr("Rate")},
                 {"length", Text::tr("Length")},
                 {"links", Text::tr("Links")},
                 {"medium", Text::tr("Medium")},
                 {"cable"},
                 {"upper_optic"},
                 {"lower_optic"},
                 {"made_of", Text::tr("Made of")}}};
    const Parts& parts = results.project.parts;
    for (const LinkRun& run : results.cabling.links) {
        if (only && run.network != *only) continue;
        std::vector<Text> pieces;
        for (const PartId& id :
             {run.upperOptic, run.lowerOptic == run.upperOptic ? PartId() : run.lowerOptic, run.cable}) {
            if (id) pieces.push_back(Text::plain(partOf(parts, id).name));
        }
        table.rows.append({nameOf(run.network), nameOf(run.hop), Amount(run.rate), Amount{run.metres, Measure::Metres},
                           countOf(run.links),
                           run.cable ? Cell(partOf(parts, run.cable).figure(Field::FibreMode)->amount) : Cell(),
                           run.cable.value, run.upperOptic.value, run.lowerOptic.value,
                           run.cable ? Text::joined(pieces, "; ") : Text::tr("Nothing in the project fits")});
    }
    return table;
}

Table storageTable(const Results& results) {
    Table table{"storage",
                Text::tr("Storage"),
                {{"tier", Text::tr("Tier")},
                 {"part"},
                 {"model", Text::tr("Model")},
                 {"count", Text::tr("Count")},
                 {"raw", Text::tr("Raw")},
                 {"usable", Text::tr("Usable")},
                 {"read", Text::tr("Reads")},
                 {"write", Text::tr("Writes")}}};
    const Results& inService = results.phases.isEmpty() ? results : *results.phases[results.headlinePhase].results;
    const PartCounts placed = countParts(inService.scenario().racks);
    const auto add = [&](const Cell& tier, const Part& part, const QList<std::optional<Field>>& fields) {
        QList<Cell> row{tier, part.id.value, part.name, countOf(placed[part.id])};
        for (const std::optional<Field> field : fields) {
            const Figure one = field ? part.figure(*field) : Figure();
            row.append(one.isKnown() ? Cell((one * placed[part.id]).named({}, one->amount.unit)) : Cell());
        }
        table.rows.append(row);
    };
    for (const char* tier : {"hot", "warm", "cold"}) {
        for (const PartId& id : placed.keys()) {
            const Part& part = partOf(results.project.parts, id);
            if (part.word(Field::Tier) == QLatin1StringView(tier))
                add(part.figure(Field::Tier)->amount, part,
                    {Field::RawCapacity, Field::UsableCapacity, Field::ReadRate, Field::WriteRate});
        }
    }
    for (const PartId& id : placed.keys()) {
        const Part& part = partOf(results.project.parts, id);
        if (part.accelerators() > 0)
            add(Name{"local", Text::tr("Local")}, part,
                {Field::LocalCapacity, Field::LocalCapacity, Field::LocalReadRate, {}});
    }
    return table;
}

QList<Table> fabricTables(const Results& results) {
    QList<const NetworkWiring*> networks;
    for (const NetworkWiring& network : results.wiring.networks) networks.append(&network);
    return {switchesTable(results.project.parts, networks), linksTable(results), storageTable(results)};
}

QList<Figure> storageFiguresOf(const Results& results) {
    QList<Figure> figures;
    for (const char* start : {"storage.", "train.checkpoint", "train.lost"}) {
        for (const Figure& figure : results.figures) {
            if (figure->key.startsWith(QLatin1StringView(start))) figures.append(figure);
        }
    }
    return figures;
}

QList<Figure> headlinesOf(const Results& results, Network network) {
    const QStringList keys =
        network == Network::Compute
            ? QStringList{"fabric.oversubscription", "fabric.bisection", "fabric.scale_up_ratio", "fabric.optics_power"}
        : network == Network::Storage ? QStringList{"storage.working_capacity", "storage.read_per_node",
                                                    "train.checkpoint_time", "storage.staging_time"}
                                      : QStringList();
    QList<Figure> figures;
    for (const QString& key : keys) {
        if (const Figure figure = results.figure(key); figure->key == key) figures.append(figure);
    }
    return figures;
}

Table fabricOptionsTable(const Results& current, const QList<FabricOption>& options) {
    Table table{"fabric_options",
                Text::tr("Other fabrics"),
                {{"name", Text::tr("Fabric")},
                 {"switches", Text::tr("Switches")},
                 {"network_cost", Text::tr("All networks")},
                 {"tco", Text::tr("TCO")},
                 {"speed_change", Text::tr("Speed")},
                 {"duration", Text::tr("Takes")},
                 {"work_cost", Text::tr("Cost of work")}}};
    const auto add = [&](const Text& name, const Results& results) {
        const NetworkWiring& compute = results.wiring.of(Network::Compute);
        const qsizetype count = compute.leaves.size() + compute.spines.size() + compute.cores.size();
        const Text switches = compute.leaves.isEmpty()
                                  ? Text::tr("none")
                                  : Text::tr("%1 × %2")
                                        .arg(static_cast<int>(count))
                                        .arg(partOf(results.project.parts, compute.leaves.first().part).name);
        Figure work;
        for (const char* key : {"train.cost", "serve.cost_per_million_tokens", "general.cost"}) {
            if (results.figure(key).isKnown()) work = results.figure(key);
        }
        if (work.isKnown()) table.columns.last().label = work->label;
        table.rows.append({name, switches, results.cost.of(Category::Network), results.cost.tco,
                           &results == &current ? Cell(speedOf(current)) : changeOf(speedOf(current), speedOf(results)),
                           durationOf(results), work});
    };
    add(Text::tr("As planned"), current);
    for (const FabricOption& option : options) {
        // A quote's words seldom say whether its adapters speak both protocols.
        const bool isInDoubt =
            current.scenario().offer && option.policy.protocol != current.wiring.of(Network::Compute).protocol;
        const Text name = (isInDoubt ? Text::tr("%1 %2, if the adapters allow") : Text::tr("%1 %2"))
                              .arg(protocolName(option.policy.protocol))
                              .arg(Amount{option.policy.oversubscription, Measure::Ratio});
        if (option.results) {
            add(name, *option.results);
        } else {
            table.rows.append(QList<Cell>{name, option.results.error().message} +
                              QList<Cell>(table.columns.size() - 2));
        }
    }
    return table;
}

Table failureTable(const Results& working, const Results& failed, Network network, const QString& switchName) {
    Table table{"failure",
                Text::tr("While %1 is down").arg(switchName),
                {{"label", Text::tr("Figure")},
                 {"change", Text::tr("Change")},
                 {"before", Text::tr("Working")},
                 {"after", Text::tr("With %1 down").arg(switchName)}}};
    const auto add = [&](const Text& label, auto figureOf) {
        const Figure before = figureOf(working);
        const Figure after = figureOf(failed);
        if (before.isKnown()) table.rows.append({label, changeOf(before, after), before, after});
    };
    const Text speed = Text::tr("Speed of the job, once restarted");
    // With no storage in reach the step leaves storage out, which would pass for a gain.
    const bool losesStorage =
        working.headline() && working.headline()->storage && failed.headline() && !failed.headline()->storage;
    if (speedOf(working).isKnown() && (losesStorage || !speedOf(failed).isKnown())) {
        table.rows.append({speed,
                           losesStorage ? Text::tr("It stops: no storage is in reach")
                                        : Text::tr("It stops: too few nodes are joined"),
                           speedOf(working), Cell()});
    } else if (network != Network::Management) {
        add(speed, speedOf);
    }
    add(Text::tr("Devices that keep a link"),
        [&](const Results& each) { return Figure::counted({}, wiredEndpoints(each.wiring.of(network))); });
    add(Text::tr("Devices that keep every link"), [&](const Results& each) {
        const QList<Endpoint>& whole = working.wiring.of(network).endpoints;
        int intact = 0;
        for (qsizetype index = 0; const Endpoint& endpoint : each.wiring.of(network).endpoints)
            intact += endpoint.links == whole[index++].links && endpoint.group ? 1 : 0;
        return Figure::counted({}, intact);
    });
    if (network == Network::Management || wiredEndpoints(failed.wiring.of(network)) == 0) return table;
    add(Text::tr("Bisection bandwidth"), [&](const Results& each) { return bisectionOf(each.wiring.of(network)); });
    add(Text::tr("Oversubscription"), [&](const Results& each) { return oversubscriptionOf(each.wiring.of(network)); });
    if (network == Network::Storage)
        add(Text::tr("Read rate of a node"), [](const Results& each) { return each.figure("storage.read_per_node"); });
    return table;
}

} // namespace rr
