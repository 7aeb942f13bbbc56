#include "model/decide/gapneeds.h"
#include "model/facility/facility.h"
#include "model/plan/costassumptions.h"
#include "model/plan/siteassumptions.h"

#include <QRegularExpression>

namespace rr {

namespace {

// With no rival to go by: the middles of the usual ranges, as shares of the hardware's price.
constexpr double usualInstallationShare = 0.015;
constexpr double usualFreightShare = 0.008;
constexpr double usualLicenceDollarsANodeYear = 1000;
// Below one unit's share of accelerators, the least that would do is a plain NVMe shelf.
constexpr char usualSharedStorage[] = "ddn-ai400x2";
constexpr char smallSharedStorage[] = "wd-data24";
constexpr int acceleratorsOfOneStorageUnit = 64;

bool termsInclude(const Quote& quote, const QRegularExpression& what) {
    static const QRegularExpression stops(R"([.;\n]\s|\n)");
    static const QRegularExpression included(
        R"(includ|\binc?kl|\bincl|\bfree\b|no charge|enthalten|\bfrei\b|compris|offert|franco|ing[aå]r)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression excluded(
        R"(\b(?:not|nicht|non|no|ikke|inte|ej)\b(?! charge)|exclu|\bextra\b|ohne|zzgl|\bhors\b)",
        QRegularExpression::CaseInsensitiveOption);
    for (const QString& sentence : (quote.remarks + QStringList{quote.deliveryTerms}).join(u'\n').split(stops)) {
        if (sentence.contains(what) && sentence.contains(included) && !sentence.contains(excluded)) return true;
    }
    return false;
}

class ServiceGaps {
public:
    ServiceGaps(const Project& project, ScenarioId id, const Assumptions& assumptions, const GapPricer& pricer,
                DraftGaps& gaps)
        : m_parts(project.parts), m_scenario(project.scenario(id)), m_assumptions(assumptions), m_pricer(pricer),
          m_own(pricer.own()), m_quote(m_scenario.offer->quote), m_gaps(gaps) {}

    void find() {
        findWater();
        if (m_own.nodes > 1) findStorage();
        static const QRegularExpression installing("install|aufbau|inbetriebnahme",
                                                   QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression shipping(
            "shipping|freight|delivery|versand|fracht|lieferung|livraison|\\bport\\b|transport|env[ií]o|frakt",
            QRegularExpression::CaseInsensitiveOption);
        if (!termsInclude(m_quote, installing))
            findOneOff(GapKind::Installation, ItemKind::Installation, Purpose::Installation, assume::installationShare,
                       usualInstallationShare);
        if (!termsInclude(m_quote, shipping))
            findOneOff(GapKind::Freight, ItemKind::Freight, Purpose::Freight, assume::freightShare, usualFreightShare);
        if (m_own.nodes > 1) findLicences();
        findSupport();
    }

private:
    bool isTypedIn(Purpose purpose) const {
        return std::ranges::any_of(m_scenario.lines, [&](const CostLine& line) {
            return line.purpose == purpose && line.origin == LineOrigin::TypedIn;
        });
    }

    /// The first that is known and can be converted, or else the first that is known.
    std::optional<GapPrice> firstOf(std::initializer_list<std::optional<GapPrice>> prices) const {
        std::optional<GapPrice> first;
        for (const std::optional<GapPrice>& price : prices) {
            if (price && (price->currency == m_quote.currency || m_assumptions.converted(1, price->currency).isKnown()))
                return price;
            if (!first) first = price;
        }
        return first;
    }

    std::optional<GapPrice> shareOfHardware(double share, int months = 1) const {
        if (m_own.hardware <= 0 && share > 0) return std::nullopt;
        const Text how = months == 1 ? Text::tr("Assumed: %1 of the hardware’s price")
                                     : Text::tr("Assumed: %1 of the hardware’s price a year");
        return GapPrice{m_own.hardware * share / months, m_quote.currency,
                        how.arg(Amount{share, Measure::Share}).toString()};
    }

    void add(GapKind kind, Purpose purpose, double quantity, const std::optional<GapPrice>& price,
             std::optional<int> fromMonth = {}) {
        DraftGap& draft = m_gaps[kind];
        draft.gap.quantity = quantity;
        draft.gap.fromMonth = fromMonth;
        draft.add({.description = Text::tr("%1, missing from the quote").arg(nameOf(kind).label).toString(),
                   .quantity = 1,
                   .recurrence = fromMonth ? Recurrence::Monthly : Recurrence::Once,
                   .period = {fromMonth.value_or(1)},
                   .purpose = purpose},
                  price);
    }

    void findWater() {
        if (m_assumptions.figure(assume::siteWater).truth() == true || m_own.delivers(ItemKind::CoolingPlant) ||
            isTypedIn(Purpose::Retrofit))
            return;
        const auto wantsWater = [&](const PartId& id) {
            const Part& part = partOf(m_parts, id);
            return part.number(Field::LiquidShare) > 0.0 || part.kind == PartKind::RearDoor;
        };
        if (std::ranges::none_of(countParts(m_scenario.racks).keys(), wantsWater)) return;
        const double kilowatts =
            assessFacility(m_parts, m_scenario, m_assumptions, {}).power.toLiquid.number().value_or(0) / kilo;
        const Figure stated = m_assumptions.figure(assume::retrofitPrice);
        // Only the default is an estimate, and it is in dollars whatever the project's currency.
        const Currency currency = stated->marks.estimated ? Currency() : m_assumptions.currency();
        const Amount rate{valueOf(stated), {Measure::MoneyPerKilowatt, currency}};
        add(GapKind::Water, Purpose::Retrofit, std::ceil(kilowatts),
            firstOf({m_own.optionFor(ItemKind::CoolingPlant), m_pricer.likeARival(ItemKind::CoolingPlant),
                     GapPrice{kilowatts * valueOf(stated), currency, Text::tr("Assumed: %1").arg(rate).toString()}}));
    }

    void findStorage() {
        const auto isStorage = [&](const PartId& id) { return partOf(m_parts, id).kind == PartKind::Storage; };
        if (m_own.delivers(ItemKind::Storage) || std::ranges::any_of(countParts(m_scenario.racks).keys(), isStorage))
            return;
        const bool isSmall = m_own.accelerators < acceleratorsOfOneStorageUnit;
        const Part* usual = Catalog::builtIn().find({isSmall ? smallSharedStorage : usualSharedStorage});
        const int units = (m_own.accelerators + acceleratorsOfOneStorageUnit - 1) / acceleratorsOfOneStorageUnit;
        const auto listed = [&](int count) {
            return GapPrice{count * usual->number(Field::Price).value_or(0), Currency(),
                            Text::tr("Catalog: %1 × %2").arg(count).arg(usual->name).toString()};
        };
        add(GapKind::Storage, Purpose::Hardware, 1,
            firstOf({m_own.optionFor(ItemKind::Storage), m_pricer.wholeLikeARival(ItemKind::Storage, listed(1)),
                     listed(units)}));
    }

    void findOneOff(GapKind kind, ItemKind item, Purpose purpose, const char* key, double usualShare) {
        if (m_own.delivers(item) || isTypedIn(purpose)) return;
        const double stated = m_assumptions.number(key).value_or(0);
        add(kind, purpose, m_own.nodes,
            firstOf(
                {m_own.optionFor(item), m_pricer.likeARival(item), shareOfHardware(stated > 0 ? stated : usualShare)}));
    }

    /// The months for which the nodes have it: none, a number, or for ever.
    std::optional<int> monthsCovered(ItemKind kind, int ifUnstated) const {
        std::optional<int> covered;
        for (qsizetype index = 0; index < m_quote.lines.size(); ++index) {
            const QuoteLine& line = m_quote.lines[index];
            const LineMatch& match = m_scenario.offer->matches[index];
            if (line.role != RowRole::Counted && line.role != RowRole::Included) continue;
            if (kind == ItemKind::Support && match.kind == ItemKind::GpuServer)
                covered = std::max(covered, match.months);
            // What comes free with a server is its firmware's licence, not the cluster's.
            if (match.kind != kind || !match.forNodes ||
                (kind == ItemKind::Licence && line.parentRow > 0 && line.role == RowRole::Included))
                continue;
            const bool isVague = !match.months && line.role == RowRole::Included && kind == ItemKind::Support;
            if (!isVague)
                covered = std::max(
                    covered,
                    std::optional(line.recurrence != Recurrence::Once ? forEver : match.months.value_or(ifUnstated)));
        }
        return covered;
    }

    void findLicences() {
        const std::optional<int> covered = monthsCovered(ItemKind::Licence, forEver);
        if (covered == forEver || isTypedIn(Purpose::Licence)) return;
        if (covered) {
            if (const auto rate = m_own.paidFor(ItemKind::Licence, true))
                add(GapKind::Licences, Purpose::Licence, m_own.nodes, rate, *covered + 1);
        } else if (const auto rival = m_pricer.likeARival(ItemKind::Licence);
                   rival && m_assumptions.converted(1, rival->currency).isKnown()) {
            add(GapKind::Licences, Purpose::Licence, m_own.nodes, rival);
            if (rival->months == 0) return;
            m_gaps[GapKind::Licences].add(
                {.description = Text::tr("Licences, each month after month %1").arg(rival->months).toString(),
                 .quantity = 1,
                 .recurrence = Recurrence::Monthly,
                 .period = {rival->months + 1},
                 .purpose = Purpose::Licence},
                GapPrice{rival->renewal, rival->currency, rival->source});
        } else {
            const double stated = m_assumptions.number(assume::nodeLicence).value_or(0) * m_own.nodes +
                                  m_assumptions.number(assume::acceleratorLicence).value_or(0) * m_own.accelerators;
            const Money usual = *Money::rounded(usualLicenceDollarsANodeYear, Currency());
            add(GapKind::Licences, Purpose::Licence, m_own.nodes,
                stated > 0 ? GapPrice{stated / monthsPerYear, m_assumptions.currency(),
                                      Text::tr("Your assumption for licences").toString()}
                           : GapPrice{usual.majorUnits() * m_own.nodes / monthsPerYear, Currency(),
                                      Text::tr("Assumed: %1 a node a year").arg(Amount(usual)).toString()},
                1);
        }
    }

    void findSupport() {
        const int usual = static_cast<int>(m_assumptions.number(assume::warranty).value_or(0));
        std::optional<int> covered = monthsCovered(ItemKind::Support, m_quote.supportMonths.value_or(usual));
        // The terms may state it, unless what they state is a line for the switches.
        const bool isOfOthers = std::ranges::any_of(m_scenario.offer->matches, [&](const LineMatch& match) {
            return !match.forNodes && match.months == m_quote.supportMonths;
        });
        // What the buyer has entered outranks the lines.
        const bool isCorrected = m_quote.supportMonths && m_quote.choices.facts.contains("support_months");
        if (isCorrected || (!covered && !isOfOthers)) covered = m_quote.supportMonths;
        if (covered == forEver || isTypedIn(Purpose::Support)) return;
        const std::optional<GapPrice> own = covered ? m_own.paidFor(ItemKind::Support, true) : std::nullopt;
        add(GapKind::Support, Purpose::Support, m_own.nodes,
            firstOf({m_pricer.likeARival(ItemKind::Support, true, GapPricer::Rivals::Alike), own,
                     m_pricer.likeARival(ItemKind::Support, true),
                     shareOfHardware(m_assumptions.number(assume::supportShare).value_or(0), monthsPerYear)}),
            covered.value_or(0) + 1);
    }

    static constexpr int forEver = std::numeric_limits<int>::max();

    const Parts& m_parts;
    const Scenario& m_scenario;
    const Assumptions& m_assumptions;
    const GapPricer& m_pricer;
    const OfferDigest& m_own;
    const Quote& m_quote;
    DraftGaps& m_gaps;
};

} // namespace

void findServiceGaps(const Project& project, ScenarioId scenario, const Assumptions& assumptions,
                     const GapPricer& pricer, DraftGaps& gaps) {
    if (pricer.own().nodes > 0) ServiceGaps(project, scenario, assumptions, pricer, gaps).find();
}

} // namespace rr
