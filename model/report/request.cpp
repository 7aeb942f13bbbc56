#include "model/report/request.h"

#include "model/import/requested.h"
#include "model/plan/offer.h"
#include "model/plan/siteassumptions.h"

#include <QRegularExpression>

#include <numeric>

namespace rr {

namespace {

/// In the order of the request.
enum class RequestSection { Compute, Switches, Cabling, Storage, Racks, Rented, Services, Options };

Name requestSectionName(RequestSection section) {
    const QList<Name> names{{"compute", Text::tr("Servers")},
                            {"switches", Text::tr("Switches")},
                            {"cabling", Text::tr("Optics and cables")},
                            {"storage", Text::tr("Storage")},
                            {"racks", Text::tr("Racks, power and cooling")},
                            {"rented", Text::tr("Rented capacity")},
                            {"services", Text::tr("Support and services")},
                            {"options", Text::tr("Options")}};
    return names[static_cast<int>(section)];
}

RequestSection requestSectionOf(const Part& part) {
    if (part.isNode() || part.kind == PartKind::Adapter) return RequestSection::Compute;
    if (part.kind == PartKind::Switch) return RequestSection::Switches;
    if (part.kind == PartKind::Storage) return RequestSection::Storage;
    return part.isCabling() ? RequestSection::Cabling : RequestSection::Racks;
}

QString orderNumberOf(const Part& part) {
    static const QRegularExpression model(
        R"((?<![\w-])(?=[\w-]*\d)[A-Z][A-Z\d-]{5,}(?![\w-])|\b[A-Z]\d{3,}\w*$|\b\d{4}X[\w-]+)");
    if (!part.aliases.isEmpty()) return part.aliases.join(", ");
    if (part.vendor.isEmpty()) return {};
    const QString name = part.name.section(" (", 0, 0);
    const bool isNamedSystem = name.startsWith(u"DGX") || part.kind == PartKind::RackSystem;
    return isNamedSystem ? name : model.match(name).captured();
}

/// How many of something are needed, by the month from which they are.
struct StagedNeed {
    int quantity() const { return std::accumulate(byMonth.cbegin(), byMonth.cend(), 0); }

    /// For what is reused from phase to phase, in order of time. Returns whether more are needed than before.
    bool raiseTo(int count, int month) {
        const int more = count - quantity();
        if (more > 0) byMonth[month] += more;
        return more > 0;
    }

    Text notes() const {
        std::vector<Text> later;
        for (const auto& [month, count] : byMonth.asKeyValueRange()) {
            if (month > 1) later.push_back(Text::tr("%1 not before month %2").arg(count).arg(month));
        }
        return Text::joined(later);
    }

    QMap<int, int> byMonth{};
};

class RequestList {
public:
    explicit RequestList(const Results& results) : m_results(results), m_scenario(results.scenario()) {
        for (const Scenario& scenario : results.project.scenarios) {
            if (scenario.offer && !scenario.offer->quote.vendor.trimmed().isEmpty())
                m_bidders.append(scenario.offer->quote.vendor.simplified().section(u' ', 0, 0));
        }
    }

    Table table() {
        addEquipment();
        addCabling();
        addRentals();
        if (!m_scenario.racks.isEmpty()) addServices();
        std::ranges::stable_sort(m_lines, {}, &Line::section);
        Table table{"request_items",
                    Text::tr("What to quote"),
                    {{"position", Text::tr("No.")},
                     {"section"},
                     {"part_number", Text::tr("Part number")},
                     {"description", Text::tr("Description")},
                     {"specification", Text::tr("Specification")},
                     {"notes", Text::tr("Notes")},
                     {"quantity", Text::tr("Quantity"), Precision::Exact},
                     {"recurrence"},
                     {"currency"}}};
        for (const Line& line : std::as_const(m_lines)) {
            const auto recurrence = line.section == RequestSection::Rented ? Recurrence::Monthly : Recurrence::Once;
            table.rows.append({Amount(static_cast<double>(table.rows.size() + 1), Measure::Count),
                               requestSectionName(line.section), line.partNumber, line.words.description,
                               line.words.specification, line.notes, Amount(line.quantity, Measure::Count),
                               nameOf(recurrence), m_results.project.currency.code()});
        }
        return table;
    }

private:
    struct Line {
        RequestSection section = RequestSection::Services;
        RequestedPart words{};
        double quantity = 1;
        Text notes{};
        QString partNumber{};
    };

    const Part& part(const PartId& id) const { return partOf(m_results.project.parts, id); }
    const Part* acceleratorOf(const Part& node) const {
        return m_results.project.parts.contains(node.accelerator()) ? &part(node.accelerator()) : nullptr;
    }

    /// A part that was read from a quote goes by that vendor's words, so only its figures are passed on.
    bool mayBeNamed(const Part& asked) const {
        return !asked.id.value.startsWith(u"quoted-") && std::ranges::none_of(m_bidders, [&](const QString& bidder) {
            return fullNameOf(asked).split(u' ').contains(bidder, Qt::CaseInsensitive);
        });
    }

    Line& addPart(const PartId& id, int quantity, const Text& notes) {
        const Part& asked = part(id);
        const bool isNamed = mayBeNamed(asked);
        return m_lines.emplace_back(
            Line{requestSectionOf(asked),
                 requestedPart(asked, acceleratorOf(asked), isNamed ? fullNameOf(asked) : QString()),
                 static_cast<double>(quantity), notes, isNamed ? orderNumberOf(asked) : QString()});
    }

    void addEquipment() {
        // By kind, part, and for a switch its place.
        std::map<std::tuple<PartKind, Network, SwitchRole, PartId>, StagedNeed> needed;
        for (const Rack& rack : m_scenario.racks) {
            for (const auto& [id, count] : countParts(rack).asKeyValueRange()) {
                if (part(id).kind != PartKind::Switch)
                    needed[{part(id).kind, {}, {}, id}].byMonth[rack.period.first] += count;
            }
            for (const Device& device : rack.devices) {
                if (part(device.part).kind == PartKind::Switch)
                    ++needed[{PartKind::Switch, device.network, device.role, device.part}].byMonth[rack.period.first];
            }
        }
        for (const auto& [key, need] : needed) {
            const auto& [kind, network, role, id] = key;
            Line& line = addPart(id, need.quantity(), need.notes());
            if (kind == PartKind::Switch) line.words.specification += requestedUse(network, role);
        }
    }

    void addCabling() {
        QMap<PartId, StagedNeed> needed;
        std::map<LinkCounts::key_type, StagedNeed> unmatched;
        // Lengths are those of the phase that needs the most of a part.
        QMap<PartId, const Cabling*> fullest;
        const auto take = [&](const Cabling& cabling, int month) {
            for (const auto& [id, count] : cabling.counts.asKeyValueRange()) {
                if (needed[id].raiseTo(count, month)) fullest[id] = &cabling;
            }
            for (const auto& [rate, links] : cabling.unmatched) unmatched[rate].raiseTo(links, month);
        };
        if (m_results.phases.isEmpty()) take(m_results.cabling, 1);
        for (const Phase& phase : m_results.phases) take(phase.results->cabling, phase.period.first);

        for (const auto& [id, cabling] : fullest.asKeyValueRange()) {
            QMap<double, int> lengths;
            for (const LinkRun& run : cabling->links) {
                if (run.cable == id) lengths[run.metres] += run.links;
            }
            std::vector<Text> runs;
            for (const auto& [metres, links] : lengths.asKeyValueRange())
                runs.push_back(Text::tr("%1 at %2").arg(links).arg(Amount(metres, Measure::Metres)));
            const Text byLength = runs.empty() ? Text() : Text::tr("Links by length: %1").arg(Text::joined(runs));
            addPart(id, needed[id].quantity(), Text::joined({needed[id].notes(), byLength}, ". "));
        }
        for (const auto& [rate, need] : unmatched) {
            const Text asked = Text::tr("For each link of %1. Please propose the parts.").arg(Amount(rate));
            add(RequestSection::Cabling, Text::tr("Optics and cables for further links"), {}, need.quantity(),
                Text::joined({need.notes(), asked}, ". "));
        }
    }

    void addRentals() {
        for (const Rental& rental : m_scenario.rentals) {
            const Part& rented = part(rental.part);
            const Part* accelerator = acceleratorOf(rented);
            const int months = rental.period.last.value_or(m_results.cost.horizon) - rental.period.first + 1;
            add(RequestSection::Rented, Text::tr("Cloud GPU instance"),
                Text::tr("%1x %2, %n-month commitment", nullptr, std::max(1, months))
                    .arg(accelerator ? rented.accelerators() : 1)
                    .arg((accelerator ? *accelerator : rented).name),
                rental.count, Text::tr("From month %1, running all month").arg(rental.period.first));
        }
    }

    void addServices() {
        // Both are sold by the year.
        const int months = (m_results.cost.horizon + monthsPerYear - 1) / monthsPerYear * monthsPerYear;
        const Text term = Text::tr("%n month(s)", nullptr, months);
        StagedNeed servers;
        QSet<PartKind> kinds;
        for (const Rack& rack : m_scenario.racks) {
            const PartCounts counts = countParts(rack);
            for (const auto& [id, count] : counts.asKeyValueRange()) {
                if (part(id).accelerators() > 0) servers.byMonth[rack.period.first] += count;
                kinds.insert(part(id).kind);
            }
        }
        const int nodes = servers.quantity();
        using enum RequestSection;
        const Text cover = Text::joined({term, Text::tr("on site, next business day")});
        if (nodes > 0) add(Services, Text::tr("Hardware support for each GPU server"), cover, nodes, servers.notes());
        if (kinds.contains(PartKind::Switch) || kinds.contains(PartKind::Storage))
            add(Services, Text::tr("Hardware support for the network, storage and other equipment"), cover);
        if (nodes > 1)
            add(Services, Text::tr("Cluster management software licence for each GPU server"), term, nodes,
                Text::joined({servers.notes(), Text::tr("Provisioning, monitoring and a scheduler")}, ". "));
        add(Services, Text::tr("Installation"), Text::tr("racking, cabling, labelling, burn-in and acceptance test"));
        add(Services, Text::tr("Freight"), Text::tr("insured, to the room"));
        if (!m_results.facility.works.isEmpty() ||
            (m_results.facility.power.toLiquid.number() > 0.0 &&
             m_results.assumptions().figure(assume::siteWater).truth() != true)) {
            add(Options, Text::tr("Dry cooler or chiller, with pumps and pipework"), {}, 1,
                Text::tr("The room has no cooling water. Heat to water: %1")
                    .arg(m_results.facility.power.toLiquid->amount));
        }
        if (nodes > 1 && !kinds.contains(PartKind::Storage))
            add(Options, Text::tr("Shared storage system"), {}, 1, Text::tr("Please propose a size"));
        add(Options, Text::tr("Spares kit, kept on site"), {}, 1, Text::tr("Please list its contents"));
    }

    void add(RequestSection section, const Text& description, const Text& specification, int quantity = 1,
             const Text& notes = {}) {
        m_lines.append(
            {section, {description.toString(), specification.toString()}, static_cast<double>(quantity), notes});
    }

    const Results& m_results;
    const Scenario& m_scenario;
    /// The first word of each vendor that has quoted.
    QStringList m_bidders;
    QList<Line> m_lines;
};

Table requestSiteTable(const Results& results) {
    Table table{"request_site",
                Text::tr("The site"),
                {{"key"}, {"label", Text::tr("Condition")}, {"value", Text::tr("Value"), Precision::Exact}}};
    if (results.scenario().racks.isEmpty()) return table;
    const Assumptions assumptions = results.assumptions();
    const auto add = [&](const QString& key, const Figure& figure) {
        if (figure.isKnown()) table.rows.append({key, figure->label, figure});
    };
    for (const Assumption& assumption : allAssumptions()) {
        const QString& key = assumption.parameter.key;
        const bool isStated = assumptions.setting(key) != assumption.parameter.fallback || key == assume::siteWater;
        if (assumption.group == Assumption::Group::Site && isStated && !Unit(assumption.parameter.measure).isMoney())
            add(key, assumptions.figure(key));
    }
    for (const char* key : {"racks", "power.it_peak", "cooling.to_air", "cooling.to_liquid"}) {
        const Figure figure = results.figure(key);
        add(key, figure.named(Text::tr("%1, as planned").arg(figure->label), figure->amount.unit));
    }
    return table;
}

Table requestTermsTable(const Results& results) {
    Table table{"request_terms",
                Text::tr("Terms to state"),
                {{"term", Text::tr("Term", "of a contract, such as payment")},
                 {"asked", Text::tr("Please state")},
                 {"answer", Text::tr("Your answer")}}};
    const auto add = [&](const Text& term, const Text& asked) { table.rows.append({term, asked, QString()}); };
    add(Text::tr("Prices"), Text::tr("That they are in %1, net of discounts and before tax, and how long they hold.")
                                .arg(results.project.currency.code()));
    add(Text::tr("Payment"), Text::tr("What is due when."));
    add(Text::tr("Substitutes"), Text::tr("Each line for which you offer an equivalent, and how it differs."));
    if (!results.scenario().racks.isEmpty()) {
        add(Text::tr("Delivery"),
            Text::tr("The weeks from order to acceptance, where the risk passes to us, and who pays any duty."));
        add(Text::tr("Power and cooling"),
            Text::tr("The peak draw and weight of each rack, and the air or water that it needs."));
        add(Text::tr("Cabling"), Text::tr("That the optics and cables are qualified for these switches and adapters."));
        add(Text::tr("Acceptance"), Text::tr("The tests that the cluster must pass, and what happens if it does not."));
        add(Text::tr("Service"), Text::tr("The response time, where spares are kept, and what a further year costs."));
    }
    if (!results.scenario().rentals.isEmpty()) {
        add(Text::tr("Rented capacity"),
            Text::tr(
                "The region, the start date, the fabric between instances and the availability that you guarantee."));
        add(Text::tr("Further charges"),
            Text::tr("Those for storage, data transfer and support, and for leaving early."));
    }
    add(Text::tr("Anything missing"), Text::tr("Whatever else the cluster needs in order to work, as further lines."));
    return table;
}

} // namespace

Report requestForQuotation(const Results& results) {
    const auto accelerators = static_cast<int>(results.accelerators.number().value_or(0));
    return {.title = Text::tr("Request for quotation").toString(),
            .subtitle =
                accelerators > 0 ? Text::tr("A cluster of %Ln GPU(s)", nullptr, accelerators).toString() : QString(),
            .tables = {RequestList(results).table(), requestSiteTable(results), requestTermsTable(results)}};
}

} // namespace rr
