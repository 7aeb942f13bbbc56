#include "model/decide/quotedlines.h"

namespace rr {

namespace {

Purpose purposeOf(ItemKind kind) {
    switch (kind) {
    case ItemKind::Unknown: return Purpose::Other;
    case ItemKind::CoolingPlant: return Purpose::Retrofit;
    case ItemKind::Spares: return Purpose::Spares;
    case ItemKind::Support: return Purpose::Support;
    case ItemKind::Licence: return Purpose::Licence;
    case ItemKind::Installation: return Purpose::Installation;
    case ItemKind::Freight: return Purpose::Freight;
    case ItemKind::Duty: return Purpose::Duty;
    case ItemKind::Tax: return Purpose::Tax;
    case ItemKind::Discount: return Purpose::Discount;
    case ItemKind::Instance:
    case ItemKind::Service: return Purpose::Rent;
    default: return Purpose::Hardware;
    }
}

/// Turns the lines of a scenario's quote into its cost lines and rentals.
class QuotedMoney {
public:
    QuotedMoney(Project& project, ScenarioId scenario)
        : m_project(project), m_scenario(project.scenarios[scenario]), m_offer(*m_scenario.offer) {
        for (qsizetype index = 0; index < m_offer.matches.size(); ++index) {
            const LineMatch& match = m_offer.matches[index];
            const QuoteLine& line = m_offer.quote.lines[index];
            if (match.kind == ItemKind::Instance && match.months && line.role == RowRole::Counted)
                m_rentalTerms.insert(line.row, *match.months);
        }
    }

    void write() {
        m_scenario.lines.removeIf(
            [](QMap<LineId, CostLine>::iterator each) { return each->origin == LineOrigin::QuoteRow; });
        m_scenario.rentals.removeIf(
            [](QMap<RentalId, Rental>::iterator each) { return each->origin == LineOrigin::QuoteRow; });
        const Quote& quote = m_offer.quote;
        Money added{0, quote.currency};
        for (qsizetype index = 0; index < quote.lines.size(); ++index) {
            const QuoteLine& line = quote.lines[index];
            if (line.role != RowRole::Counted && line.role != RowRole::Included) continue;
            writeLine(line, m_offer.matches[index]);
            if (line.role == RowRole::Counted && line.amount && line.recurrence == quote.recurrence &&
                line.amount->currency == quote.currency)
                added.minorUnits += line.amount->minorUnits;
        }
        // Lines with fractions of a cent are added before they are rounded.
        const qint64 rounding = quote.netTotal.minorUnits - added.minorUnits;
        if (rounding != 0 && std::abs(rounding) <= quote.lines.size()) {
            add({.description = Text::tr("Rounding of the quote’s lines").toString(),
                 .recurrence = quote.recurrence,
                 .purpose = quote.recurrence == Recurrence::Once ? Purpose::Other : Purpose::Rent,
                 .source = quote.fileName},
                {rounding, quote.currency});
        }
    }

private:
    /// The quote's commitment, or else the longest that a rental states for itself, in one row or in any.
    std::optional<int> termOf(std::optional<int> row = {}) const {
        if (m_offer.quote.termMonths) return m_offer.quote.termMonths;
        std::optional<int> term;
        for (const auto& [own, months] : m_rentalTerms.asKeyValueRange()) {
            if (own == row.value_or(own)) term = std::max(term, std::optional(months));
        }
        return term;
    }

    void add(CostLine line, Money amount) {
        line.id = m_project.newId<LineId>();
        line.origin = LineOrigin::QuoteRow;
        if (!(line.quantity > 0.0)) line.quantity = 1;
        line.unitPrice = Money::rounded(amount.majorUnits() / *line.quantity, amount.currency).value_or(amount);
        line.amount = amount;
        m_scenario.lines.insert(line.id, line);
    }

    void writeLine(const QuoteLine& line, const LineMatch& match) {
        const Quote& quote = m_offer.quote;
        const Money nothing{0, quote.currency};
        const Money amount = line.role == RowRole::Counted ? line.amount.value_or(nothing) : nothing;
        constexpr int longest = 200;
        CostLine cost{.description =
                          (line.description.isEmpty() ? line.partNumber : line.description).left(longest).simplified(),
                      .quantity = line.quantity,
                      .recurrence = line.recurrence,
                      .purpose = purposeOf(match.kind),
                      .source = Text::tr("row %1 of %2").arg(QString::number(line.row)).arg(quote.fileName).toString()};
        if (line.recurrence != Recurrence::Once && quote.recurrence != Recurrence::Once) cost.period.last = termOf();
        if (match.kind == ItemKind::Instance && rent(line, match, cost, amount)) return;
        // Goods whose price is left open are priced as a gap.
        if (line.role == RowRole::Counted && !line.amount) return;
        const bool coversMonths = match.kind == ItemKind::Support || match.kind == ItemKind::Licence;
        if (coversMonths && line.recurrence == Recurrence::Once)
            cost.period.last = match.months || match.kind == ItemKind::Licence ? match.months : quote.supportMonths;
        PartCounts delivered;
        for (const Delivery& delivery : match.kind == ItemKind::Instance ? QList<Delivery>() : match.deliveries)
            delivered[delivery.part] += delivery.count;
        if (delivered.contains(match.part) || match.kind == ItemKind::Accelerator) cost.part = match.part;
        if (delivered.contains(match.part)) cost.quantity = delivered[match.part];
        if (amount != nothing || delivered.contains(match.part)) add(cost, amount);
        delivered.remove(match.part);
        for (const auto& [part, count] : delivered.asKeyValueRange()) {
            cost.part = part;
            cost.quantity = count;
            add(cost, nothing);
        }
        if (line.parentRow != line.row || line.recurrence != Recurrence::Once || amount == nothing) return;
        if (const std::optional<int> term = termOf(line.row); term > 0) {
            add({.description = Text::tr("The upfront charge again, spread over the months after the term").toString(),
                 .recurrence = Recurrence::Monthly,
                 .period = {*term + 1},
                 .purpose = Purpose::Rent,
                 .source = cost.source},
                {amount.minorUnits / *term, amount.currency});
        }
    }

    /// False if the line does not say what a month costs.
    bool rent(const QuoteLine& line, const LineMatch& match, CostLine cost, Money amount) {
        const std::optional<int> term = m_offer.quote.termMonths ? m_offer.quote.termMonths : match.months;
        const int months = line.recurrence == Recurrence::Monthly  ? 1
                           : line.recurrence == Recurrence::Yearly ? monthsPerYear
                                                                   : match.months.value_or(term.value_or(0));
        if (match.deliveries.isEmpty() || match.deliveries.first().count == 0 || months == 0) return false;
        const int count = match.deliveries.first().count;
        const qint64 monthly = amount.minorUnits / months;
        const auto id = m_project.newId<RentalId>();
        m_scenario.rentals.insert(id, {.id = id,
                                       .name = partOf(m_project.parts, match.part).name,
                                       .part = match.part,
                                       .count = count,
                                       .monthlyPrice = {monthly / count, amount.currency},
                                       .period = {1, term},
                                       .origin = LineOrigin::QuoteRow,
                                       .source = cost.source});
        cost.quantity = 1;
        if (line.recurrence == Recurrence::Once) {
            cost.description = Text::tr("Cents of the rent that do not divide among its months").toString();
            if (amount.minorUnits % months != 0) add(cost, {amount.minorUnits % months, amount.currency});
            cost.period.last = term;
        }
        if (monthly % count == 0) return true;
        cost.description = Text::tr("Cents of the rent that do not divide among its nodes").toString();
        cost.recurrence = Recurrence::Monthly;
        add(cost, {monthly % count, amount.currency});
        return true;
    }

    Project& m_project;
    Scenario& m_scenario;
    const Offer& m_offer;
    /// By row.
    QMap<int, int> m_rentalTerms;
};

/// A quoted line as its vendor priced it, and as the buyer did.
struct ChangedPrice {
    CostLine quoted;
    CostLine changed;
};

bool isSameItem(const CostLine& a, const CostLine& b) {
    return a.origin == b.origin && a.description == b.description && a.quantity == b.quantity &&
           a.recurrence == b.recurrence;
}

QList<ChangedPrice> changedPricesIn(Project project, ScenarioId id) {
    const auto isChanged = [](const CostLine& line) { return line.origin == LineOrigin::QuoteRow && !line.amount; };
    const QMap<LineId, CostLine> lines = project.scenario(id).lines;
    if (!project.scenario(id).offer || std::ranges::none_of(lines, isChanged)) return {};
    QuotedMoney(project, id).write();
    QList<CostLine> quoted = project.scenario(id).lines.values();
    QList<ChangedPrice> prices;
    for (const CostLine& line : lines) {
        const auto own = std::ranges::find_if(quoted, [&](const CostLine& each) { return isSameItem(each, line); });
        if (own == quoted.end()) continue;
        if (isChanged(line)) prices.append({*own, line});
        quoted.erase(own);
    }
    return prices;
}

/// The buyer's price holds as long as the vendor's is the one that it replaced.
void restore(const QList<ChangedPrice>& prices, Scenario& scenario) {
    for (const auto& [quoted, changed] : prices) {
        for (CostLine& line : scenario.lines) {
            if (!isSameItem(line, quoted) || line.amount != quoted.amount) continue;
            std::tie(line.unitPrice, line.amount, line.source) =
                std::tie(changed.unitPrice, changed.amount, changed.source);
            break;
        }
    }
}

} // namespace

void holdOffer(Project& project, ScenarioId scenario, Offer offer) {
    const QList<ChangedPrice> changed = changedPricesIn(project, scenario);
    project.scenarios[scenario].offer = {std::make_shared<const Offer>(std::move(offer))};
    QuotedMoney(project, scenario).write();
    restore(changed, project.scenarios[scenario]);
}

} // namespace rr
