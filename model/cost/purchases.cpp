#include "model/cost/purchases.h"

#include "model/cost/assumed.h"
#include "model/plan/phases.h"

#include <QSet>

#include <numeric>

namespace rr {

namespace {

QList<Lot> lotsOf(const CostInputs& inputs, const QList<Stage>& stages) {
    constexpr int kept = std::numeric_limits<int>::max();
    std::map<std::pair<int, int>, PartCounts> byMonths;
    QSet<int> retirements;
    for (const Rack& rack : inputs.scenario.racks) {
        if (rack.period.first > inputs.horizon) continue;
        const int last = rack.period.last.value_or(kept) < inputs.horizon ? *rack.period.last : kept;
        retirements.insert(last);
        const PartCounts counts = countParts(rack);
        for (const auto& [part, count] : counts.asKeyValueRange()) byMonths[{rack.period.first, last}][part] += count;
    }
    // Optics and cables are reused. What a retirement frees is sold with it, oldest first; other spares are kept.
    QMap<PartId, QMap<int, int>> held;
    for (const Stage& stage : stages) {
        const int first = stage.period.first;
        for (const PartId& part : stage.cabling.keys()) held[part].insert(first, 0);
        for (auto [part, byArrival] : held.asKeyValueRange()) {
            int spare = std::accumulate(byArrival.cbegin(), byArrival.cend(), 0) - stage.cabling.value(part);
            if (spare < 0) byArrival[first] = -spare;
            if (!retirements.contains(first - 1)) continue;
            for (auto [arrival, count] : byArrival.asKeyValueRange()) {
                const int sold = std::min(spare, count);
                if (sold <= 0) continue;
                byMonths[{arrival, first - 1}][part] += sold;
                count -= sold;
                spare -= sold;
            }
        }
    }
    for (const auto& [part, byArrival] : std::as_const(held).asKeyValueRange()) {
        for (const auto& [arrival, count] : byArrival.asKeyValueRange()) {
            if (count > 0) byMonths[{arrival, kept}][part] += count;
        }
    }
    QList<Lot> lots;
    for (const auto& [months, parts] : byMonths)
        lots.append({{months.first, months.second == kept ? std::nullopt : std::optional(months.second)}, parts});
    return lots.isEmpty() ? QList{Lot()} : lots;
}

/// Shares an amount out by weights, so that the shares add up to it exactly.
QList<Figure> sharedOut(const Figure& amount, const QList<Figure>& weights, const Figure& whole,
                        const CostInputs& inputs) {
    QList<Figure> shares;
    Figure left = amount;
    for (const Figure& weight : weights.first(weights.size() - 1)) {
        shares.append(inputs.rounded(amount * weight / whole, amount->label));
        left = left - shares.last();
    }
    return shares << (weights.size() == 1 ? amount : inputs.rounded(left, amount->label));
}

/// What arrives in one month.
struct Arrival {
    QList<BillLine> lines{};
    /// Whether some of its hardware, such as a lump discount, belongs to no one lot.
    bool hasLumps = false;
};

class StagedBuyer {
public:
    StagedBuyer(const CostInputs& inputs, const QList<Stage>& stages)
        : m_inputs(inputs), m_stages(stages), m_lots(lotsOf(inputs, stages)), m_open(m_lots), m_pieces(m_lots.size()) {}

    QList<Lot> buy(QList<BillLine>& bill) {
        keepGapsInTheFirstPurchase();
        PartCounts needed;
        for (const Lot& lot : std::as_const(m_open)) {
            for (const auto& [part, count] : lot.parts.asKeyValueRange()) needed[part] += count;
        }
        for (const BillLine& line :
             billOfMaterials(m_inputs.parts, m_inputs.scenario, needed, {}, m_inputs.assumptions))
            distribute(line);
        for (const Stage& stage : m_stages) bill += completed(stage);
        return m_lots;
    }

private:
    /// A gap may count racks and PDUs that are not placed yet. The first purchase needs them; no later one may take
    /// them.
    void keepGapsInTheFirstPurchase() {
        QMap<PartId, double> unplaced;
        QSet<PartId> lacking;
        for (const CostLine& line : m_inputs.scenario.lines) {
            if (!line.part || line.purpose != Purpose::Hardware) continue;
            if (line.origin == LineOrigin::Gap) lacking.insert(line.part);
            if (line.origin == LineOrigin::Gap || line.origin == LineOrigin::QuoteRow)
                unplaced[line.part] += line.quantity.value_or(0);
        }
        for (const PartId& part : std::as_const(lacking)) {
            for (const Lot& lot : std::as_const(m_lots)) {
                if (lot.period.first == m_lots.first().period.first) unplaced[part] -= lot.parts.value(part);
            }
            if (unplaced[part] >= 1) m_open.first().parts[part] += static_cast<int>(unplaced[part]);
        }
    }

    /// A line without a lot comes with the latest arrival that is not after its own first month.
    int arrivalOf(const BillLine& line) const {
        if (!isHardware(line.category) && line.origin == LineOrigin::TypedIn) return 1;
        const int wanted = m_inputs.scenario.lines.value(line.line).period.first;
        int first = m_lots.first().period.first;
        for (const Lot& lot : m_lots) {
            if (lot.period.first <= wanted) first = lot.period.first;
        }
        return first;
    }

    /// Lots use up a part's lines in order of time, so a quote's quantities go to the earliest.
    void distribute(const BillLine& line) {
        double left = valueOf(line.quantity);
        QList<qsizetype> takers;
        QList<Figure> quantities;
        for (qsizetype index = 0; index < m_open.size() && line.part; ++index) {
            const int taken = static_cast<int>(std::min<double>(left, m_open[index].parts.value(line.part)));
            if (taken <= 0) continue;
            m_open[index].parts[line.part] -= taken;
            left -= taken;
            takers.append(index);
            quantities.append(Figure::counted(line.quantity->label, taken));
        }
        if (left > 0 || takers.isEmpty()) quantities.append(Figure::counted(line.quantity->label, left));
        const QList<Figure> amounts = sharedOut(line.amount, quantities, line.quantity, m_inputs);
        QMap<int, BillLine> byArrival;
        for (qsizetype index = 0; index < amounts.size(); ++index) {
            BillLine piece = line;
            piece.quantity = quantities[index];
            piece.amount = amounts[index];
            const bool inLot = index < takers.size();
            const int first = inLot ? m_lots[takers[index]].period.first : arrivalOf(line);
            if (first > m_lots.first().period.first && !line.line) piece.origin = LineOrigin::Catalog;
            if (inLot && isHardware(line.category)) m_pieces[takers[index]].push_back(piece.amount);
            Arrival& arrival = m_arrivals[first];
            arrival.hasLumps = arrival.hasLumps || (!inLot && isHardware(line.category));
            if (const auto other = byArrival.constFind(first); other != byArrival.cend()) {
                piece.quantity =
                    Figure::counted(line.quantity->label, valueOf(other->quantity) + valueOf(piece.quantity));
                piece.amount = total({other->amount, piece.amount}, line.amount->label, m_inputs.money());
            }
            byArrival.insert(first, piece);
        }
        for (const auto& [first, piece] : byArrival.asKeyValueRange())
            m_arrivals[first].lines.append(byArrival.size() == 1 && piece.origin == line.origin ? line : piece);
    }

    /// What the stage needs that no part prices, beyond what earlier stages have paid for.
    QList<BillLine> unpricedOf(const Stage& stage) {
        QList<UnpricedNeed> added;
        for (UnpricedNeed need : stage.usage.unpriced) {
            int& before = m_unpriced[need.blame];
            need.quantity -= std::exchange(before, std::max(before, need.quantity));
            if (need.quantity > 0) added.append(need);
        }
        return billOfMaterials(m_inputs.parts, {}, {}, added, m_inputs.assumptions);
    }

    /// Work on the room is paid as far as it exceeds what was done before.
    QList<BillLine> worksOf(const Stage& stage) {
        if (stage.usage.works.isEmpty() || hasLineFor(m_inputs.scenario, Purpose::Retrofit)) return {};
        BillLine work = stage.usage.works.first();
        if (m_works && !(work.amount.number() > m_works->number())) return {};
        if (const std::optional<Figure> before = std::exchange(m_works, work.amount)) {
            work.description = Text::tr("%1, beyond the earlier work").arg(work.description);
            work.unitPrice = work.amount = m_inputs.rounded(work.amount - *before, work.description);
        }
        return {work};
    }

    QList<BillLine> servicesOf(const Stage& stage) {
        QList<BillLine> added;
        for (const BillLine& line : stage.usage.services) {
            const QString words = line.description.toString(QLocale::c());
            if (!m_services.contains(words)) added.append(line);
            m_services.insert(words);
        }
        return added;
    }

    void priceLots(int first, const Figure& hardware, bool hasLumps) {
        const Text label = Text::tr("Hardware that serves %1");
        QList<qsizetype> indices;
        QList<Figure> prices;
        for (qsizetype index = 0; index < m_lots.size(); ++index) {
            if (m_lots[index].period.first != first) continue;
            indices.append(index);
            prices.append(total(m_pieces[index], Text::tr("Its parts"), m_inputs.money()));
        }
        if (indices.isEmpty()) return;
        if (hasLumps) {
            const Figure gross = total({prices.begin(), prices.end()}, Text::tr("All parts"), m_inputs.money());
            if (gross.number() > 0.0 && std::ranges::all_of(prices, &Figure::isKnown)) {
                prices = sharedOut(hardware, prices, gross, m_inputs);
            } else {
                prices.fill(total({}, {}, m_inputs.money())).last() = hardware;
            }
        }
        for (qsizetype index = 0; index < indices.size(); ++index) {
            Lot& lot = m_lots[indices[index]];
            lot.price = prices[index].named(label.arg(describeMonths(lot.period)), m_inputs.money());
        }
    }

    QList<BillLine> completed(const Stage& stage) {
        const int first = stage.period.first;
        auto [lines, hasLumps] = m_arrivals.value(first);
        const QList<BillLine> lumps = unpricedOf(stage) + furtherDiscount(m_inputs, lines);
        lines += lumps;
        const Figure hardware = netHardwareOf(lines, m_inputs);
        priceLots(first, hardware, hasLumps || !lumps.isEmpty());
        lines += worksOf(stage);
        // The scenario's own lines for installation, freight and tax are those of the first purchase.
        const Scenario withoutLines{.offer = m_inputs.scenario.offer};
        const CostInputs later{m_inputs.parts, withoutLines, m_inputs.assumptions, stage.usage, m_inputs.horizon};
        lines += landingCosts(first > m_lots.first().period.first ? later : m_inputs, lines, hardware);
        lines += servicesOf(stage);
        std::ranges::stable_sort(lines, {}, &BillLine::category);
        for (BillLine& line : lines) line.month = monthOfPaying(first);
        return lines;
    }

    const CostInputs& m_inputs;
    const QList<Stage>& m_stages;
    QList<Lot> m_lots;
    /// The lots again, with the parts that no line has priced yet.
    QList<Lot> m_open;
    QList<std::vector<Figure>> m_pieces;
    QMap<int, Arrival> m_arrivals;
    QHash<QString, int> m_unpriced;
    std::optional<Figure> m_works;
    QSet<QString> m_services;
};

} // namespace

Figure netHardwareOf(const QList<BillLine>& bill, const CostInputs& inputs) {
    std::vector<Figure> terms;
    for (const BillLine& line : bill) {
        if (isHardware(line.category)) terms.push_back(line.amount);
    }
    const Figure hardware = total(terms, Text::tr("Hardware, net of discounts"), inputs.money());
    // A credit larger than the hardware leaves nothing to insure, maintain or sell.
    return valueOf(hardware) < 0 ? inputs.rounded(maxOf(hardware, 0), hardware->label) : hardware;
}

QList<Lot> buyInStages(QList<BillLine>& bill, const CostInputs& inputs, const QList<Stage>& stages) {
    return StagedBuyer(inputs, stages).buy(bill);
}

} // namespace rr
