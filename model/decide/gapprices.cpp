#include "model/decide/gapprices.h"

#include "model/import/match.h"

namespace rr {

namespace {

// Nodes whose prices differ by more than this factor are too unlike to cost the same to install, ship or support.
constexpr double likeNodeFactor = 2;

/// Whether the price of one says much about that of the other.
bool isPricedAlike(const Part& a, const Part& b) {
    if (a.kind != b.kind) return false;
    if (a.id == b.id || a.kind == PartKind::Rack) return true;
    if (a.kind == PartKind::Pdu)
        return a.number(Field::Phases) == b.number(Field::Phases) &&
               std::abs(a.number(Field::Amps).value_or(0) - b.number(Field::Amps).value_or(0)) < 5;
    if (a.kind == PartKind::Cdu || a.kind == PartKind::RearDoor)
        return a.number(Field::Capacity) == b.number(Field::Capacity);
    if (a.kind == PartKind::Server) return a.accelerator() == b.accelerator() && a.accelerators() == b.accelerators();
    const PortGroup* own = a.portsOn(std::nullopt);
    const PortGroup* other = b.portsOn(std::nullopt);
    return own && other && own->rate == other->rate && own->count == other->count &&
           a.word(Field::FibreMode) == b.word(Field::FibreMode) &&
           (a.kind != PartKind::Switch || own->protocol == other->protocol);
}

std::optional<double> exchanged(Money money, Currency to, const Assumptions& assumptions) {
    if (money.currency == to || money.minorUnits == 0) return money.majorUnits();
    return (assumptions.converted(money.majorUnits(), money.currency) / assumptions.converted(1, to)).number();
}

} // namespace

OfferDigest::OfferDigest(const Scenario& scenario, const Parts& parts, const Assumptions& assumptions)
    : name(scenario.name), offer(scenario.offer) {
    double cards = 0;
    int servers = 0;
    for (qsizetype index = 0; index < offer->matches.size(); ++index) {
        const LineMatch& match = offer->matches[index];
        const QuoteLine& line = offer->quote.lines[index];
        const double amount = exchanged(line.amount.value_or(Money()), offer->quote.currency, assumptions).value_or(0);
        amounts.append(amount);
        if (line.recurrence != Recurrence::Once || match.kind == ItemKind::Instance) continue;
        int units = 0;
        for (const Delivery& delivery : match.deliveries) units += delivery.part == match.part ? delivery.count : 0;
        if (match.kind == ItemKind::GpuServer && match.part) {
            servers += units;
            nodes += units * partOf(parts, match.part).nodes();
            accelerators += match.accelerators;
        }
        if (amount <= 0) continue;
        if (line.role == RowRole::Optional && match.part && line.quantity > 0.0 && !unitPrices.contains(match.part))
            unitPrices.insert(match.part, {index, amount / *line.quantity});
        if (line.role != RowRole::Counted) continue;
        if (!partKindsOf(match.kind).isEmpty() || match.kind == ItemKind::Component) hardware += amount;
        if (match.kind == ItemKind::Accelerator) cards += amount;
        if (units > 0) unitPrices.insert(match.part, {index, amount / units});
    }
    // A chassis is no server without its cards.
    for (auto price = unitPrices.begin(); price != unitPrices.end() && servers > 0; ++price) {
        if (offer->matches[price->first].kind == ItemKind::GpuServer) price->second += cards / servers;
    }
}

QString OfferDigest::cite(qsizetype line) const {
    return Text::tr("%1, row %2").arg(name).arg(QString::number(offer->quote.lines[line].row)).toString();
}

bool OfferDigest::delivers(ItemKind kind) const {
    for (qsizetype index = 0; index < offer->matches.size(); ++index) {
        const RowRole role = offer->quote.lines[index].role;
        if (offer->matches[index].kind == kind && (role == RowRole::Counted || role == RowRole::Included)) return true;
    }
    return false;
}

std::optional<GapPrice> OfferDigest::paidFor(ItemKind kind, bool monthly) const {
    std::optional<GapPrice> paid;
    for (qsizetype index = 0; index < offer->matches.size(); ++index) {
        const LineMatch& match = offer->matches[index];
        const QuoteLine& line = offer->quote.lines[index];
        if (match.kind != kind || line.role != RowRole::Counted || amounts[index] <= 0 ||
            line.recurrence != Recurrence::Once)
            continue;
        const std::optional<int> months =
            match.months || kind != ItemKind::Support ? match.months : offer->quote.supportMonths;
        if ((monthly && !(months > 0)) || (kind == ItemKind::Licence && !match.forNodes)) continue;
        if (!paid) paid = GapPrice{0, offer->quote.currency, cite(index)};
        paid->amount += amounts[index] / (monthly ? *months : 1);
        if (monthly || !(months > 0)) continue;
        paid->months = std::max(paid->months, *months);
        paid->renewal += amounts[index] / *months;
    }
    return paid;
}

std::optional<GapPrice> OfferDigest::optionFor(ItemKind kind) const {
    for (qsizetype index = 0; index < offer->matches.size(); ++index) {
        const QuoteLine& line = offer->quote.lines[index];
        if (offer->matches[index].kind != kind || line.role != RowRole::Optional || amounts[index] <= 0 ||
            line.recurrence != Recurrence::Once)
            continue;
        return GapPrice{amounts[index], offer->quote.currency,
                        Text::tr("Its own option, row %1").arg(QString::number(line.row)).toString()};
    }
    return std::nullopt;
}

GapPricer::GapPricer(const OfferDigest& own, const QList<OfferDigest>& all, const Parts& parts,
                     const Assumptions& assumptions)
    : m_own(own), m_parts(parts), m_assumptions(assumptions) {
    for (const OfferDigest& other : all) {
        // A copy of a scenario is no rival of it.
        const Quote& quote = other.offer->quote;
        const bool isSame = quote.fileName == own.offer->quote.fileName && quote.netTotal == own.offer->quote.netTotal;
        if (!isSame && other.nodes > 0) m_rivals.append(&other);
    }
    // Whatever the order in which they were added.
    std::ranges::stable_sort(m_rivals, {}, [&](const OfferDigest* rival) {
        const Currency currency = rival->offer->quote.currency;
        const std::optional<double> rate = converted(1, currency);
        return std::tuple(!rate, currency != own.offer->quote.currency,
                          rate.value_or(1) * rival->hardware / rival->nodes);
    });
}

std::optional<double> GapPricer::inQuotesCurrency(Money money) const {
    return exchanged(money, m_own.offer->quote.currency, m_assumptions);
}

std::optional<double> GapPricer::converted(double amount, Currency currency) const {
    return m_assumptions.converted(amount, currency).number();
}

void GapPricer::keepBetter(std::optional<GapPrice>& best, const GapPrice& other) const {
    const auto rank = [&](const GapPrice& price) {
        const std::optional<double> amount = converted(price.amount, price.currency);
        return std::pair(!amount, amount.value_or(price.amount));
    };
    if (!best || rank(other) < rank(*best)) best = other;
}

std::optional<GapPrice> GapPricer::ofPart(const Part& part) const {
    if (const auto own = m_own.unitPrices.constFind(part.id); own != m_own.unitPrices.cend()) {
        return GapPrice{
            own->second, m_own.offer->quote.currency,
            Text::tr("Its own row %1").arg(QString::number(m_own.offer->quote.lines[own->first].row)).toString()};
    }
    std::optional<GapPrice> best;
    for (const bool exactly : {true, false}) {
        for (const OfferDigest* rival : m_rivals) {
            for (const auto& [id, price] : rival->unitPrices.asKeyValueRange()) {
                if (exactly ? id == part.id : isPricedAlike(part, partOf(m_parts, id)))
                    keepBetter(best, {price.second, rival->offer->quote.currency, rival->cite(price.first)});
            }
        }
        if (best && converted(1, best->currency)) return best;
    }
    const auto listed = [](const Part& each) {
        return GapPrice{*each.number(Field::Price), Currency(), Text::tr("Catalog: %1").arg(each.name).toString()};
    };
    if (part.number(Field::Price)) return best && !converted(1, Currency()) ? best : listed(part);
    for (const Part& other : Catalog::builtIn().parts()) {
        if (other.number(Field::Price) && isPricedAlike(part, other)) keepBetter(best, listed(other));
    }
    return best;
}

double GapPricer::scaleByValueFrom(const OfferDigest& rival) const {
    const std::optional<double> own = converted(m_own.hardware, m_own.offer->quote.currency);
    const std::optional<double> theirs = converted(rival.hardware, rival.offer->quote.currency);
    return own > 0.0 && theirs > 0.0 ? *own / *theirs : 1.0 * m_own.nodes / rival.nodes;
}

bool GapPricer::isAlike(const OfferDigest& rival) const {
    const double byNodes = 1.0 * m_own.nodes / rival.nodes;
    const double byValue = scaleByValueFrom(rival);
    return byValue < byNodes * likeNodeFactor && byNodes < byValue * likeNodeFactor;
}

double GapPricer::scaleFrom(const OfferDigest& rival, ItemKind kind) const {
    return isAlike(rival) || kind == ItemKind::Licence ? 1.0 * m_own.nodes / rival.nodes : scaleByValueFrom(rival);
}

std::optional<GapPrice> GapPricer::likeARival(ItemKind kind, bool monthly, Rivals among) const {
    std::optional<GapPrice> best;
    for (const OfferDigest* rival : m_rivals) {
        std::optional<GapPrice> price = rival->paidFor(kind, monthly);
        if (!price || (among == Rivals::Alike && !isAlike(*rival))) continue;
        const double scale = scaleFrom(*rival, kind);
        price->amount *= scale;
        price->renewal *= scale;
        keepBetter(best, *price);
    }
    return best;
}

std::optional<GapPrice> GapPricer::wholeLikeARival(ItemKind kind, const GapPrice& unit) const {
    std::optional<GapPrice> best;
    for (const OfferDigest* rival : m_rivals) {
        std::optional<GapPrice> least = rival->paidFor(kind);
        if (!least) continue;
        GapPrice scaled = *least;
        scaled.amount *= scaleFrom(*rival, kind);
        keepBetter(least, unit);
        const bool isTooLittle = least->currency == scaled.currency ? scaled.amount < least->amount
                                                                    : converted(scaled.amount, scaled.currency) <
                                                                          converted(least->amount, least->currency);
        keepBetter(best, isTooLittle ? *least : scaled);
    }
    return best;
}

QList<PartId> GapPricer::rivalMedia() const {
    for (const OfferDigest* rival : m_rivals) {
        QList<PartId> media = rival->unitPrices.keys();
        media.removeIf([&](const PartId& id) { return !partOf(m_parts, id).isCabling(); });
        // Cables alone are usually those of a front-end network.
        const auto isOptic = [&](const PartId& id) { return partOf(m_parts, id).kind == PartKind::Transceiver; };
        if (std::ranges::any_of(media, isOptic)) return media;
    }
    QList<PartId> media;
    for (const OfferDigest* rival : m_rivals) media += rival->unitPrices.keys();
    media.removeIf([&](const PartId& id) { return !partOf(m_parts, id).isCabling(); });
    return media;
}

std::optional<double> GapPricer::shareOfRivalPrice(const PartId& part) const {
    const std::optional<double> own = converted(m_own.unitPrices.value(part).second, m_own.offer->quote.currency);
    std::optional<double> nearest;
    for (const OfferDigest* rival : own > 0.0 ? m_rivals : QList<const OfferDigest*>()) {
        for (const auto& [id, price] : rival->unitPrices.asKeyValueRange()) {
            // A cable's price goes with its length.
            const Part& theirs = partOf(m_parts, id);
            if (!isPricedAlike(partOf(m_parts, part), theirs) ||
                theirs.number(Field::Reach) != partOf(m_parts, part).number(Field::Reach))
                continue;
            const std::optional<double> asked = converted(price.second, rival->offer->quote.currency);
            if (asked > 0.0 && (!nearest || std::abs(std::log(*own / *asked)) < std::abs(std::log(*nearest))))
                nearest = *own / *asked;
        }
    }
    return nearest;
}

} // namespace rr
