#include "model/cost/bill.h"

#include "model/plan/offer.h"

namespace rr {

namespace {

Category categoryOf(const Part& part) {
    if (part.isNode() || part.kind == PartKind::Accelerator) return Category::Compute;
    if (part.kind == PartKind::Storage) return Category::Storage;
    if (part.kind == PartKind::Switch || part.kind == PartKind::Adapter || part.isCabling()) return Category::Network;
    return Category::Racks;
}

BillLine withAmount(BillLine line, const Assumptions& assumptions) {
    const Figure amount = assumptions.converted(line.quantity * line.unitPrice, line.unitPrice->amount.unit.currency);
    line.amount = roundedToMoney(amount, line.description, assumptions.currency());
    return line;
}

BillLine catalogLine(const Part& part, double quantity, const Assumptions& assumptions) {
    Step price = part.figure(Field::Price).estimated().step();
    if (const std::optional<double> dollars = price.amount.number())
        price.amount = *Money::rounded(*dollars, Currency());
    return withAmount({part.id, Text::plain(part.name), categoryOf(part), LineOrigin::Catalog,
                       Figure::counted(Text::tr("Quantity"), quantity), Figure(price)},
                      assumptions);
}

/// More of a part that an offer prices and the catalog does not. A server's line may lack its cards, so it is no guide.
BillLine beyondTheOffer(const Part& part, double quantity, const QList<BillLine>& bill,
                        const Assumptions& assumptions) {
    BillLine more = catalogLine(part, quantity, assumptions);
    more.origin = LineOrigin::Gap;
    const auto priced = std::ranges::find_if(bill, [&](const BillLine& line) {
        return line.part == part.id && line.quantity.number() > 0.0 && line.amount.number() > 0.0;
    });
    if (more.unitPrice.isKnown() || part.isNode() || priced == bill.end()) return more;
    more.unitPrice =
        roundedToMoney(priced->amount / priced->quantity, Text::tr("Unit price"), assumptions.currency()).estimated();
    return withAmount(more, assumptions);
}

Category upFrontCategory(const CostLine& line) {
    switch (line.purpose) {
    case Purpose::Hardware: return Category::OtherHardware;
    case Purpose::Discount: return Category::Discounts;
    case Purpose::Support:
    case Purpose::Licence: return Category::Prepaid;
    default: return Category::Services;
    }
}

/// A gap that nothing prices has no line of the scenario, and must still leave the totals incomplete. Bare links and
/// placed parts do so by themselves.
void addUnpricedGaps(QList<BillLine>& bill, const Offer& offer, const Assumptions& assumptions) {
    for (const Gap& gap : gapsWithin(offer, assumptions)) {
        if (gap.kind == GapKind::Optics || gap.kind == GapKind::Cables) continue;
        for (const QString& name : gap.unpriced) {
            const auto blames = [&](const BillLine& line) { return line.amount->marks.blame.contains(name); };
            if (std::ranges::any_of(bill, blames)) continue;
            bill.append(withAmount(
                {.description = Text::plain(name),
                 .origin = LineOrigin::Gap,
                 .quantity = Figure::counted(Text::tr("Quantity"), 1),
                 .unitPrice = Figure::missing(Text::tr("Unit price"), {Measure::Money, assumptions.currency()}, name,
                                              {Source::Kind::Quote})},
                assumptions));
        }
    }
}

/// Support or a spare may name a part too, but puts none in a rack.
bool suppliesPart(const CostLine& line) {
    return line.part && (line.purpose == Purpose::Hardware || line.purpose == Purpose::Retrofit);
}

} // namespace

template <> const QList<Name>& namesOf<Category>() {
    static const QList<Name> names{{"compute", Text::tr("Compute")},
                                   {"network", Text::tr("Network")},
                                   {"storage", Text::tr("Storage")},
                                   {"infrastructure", Text::tr("Racks, power, cooling")},
                                   {"other_hardware", Text::tr("Other hardware")},
                                   {"discounts", Text::tr("Discounts")},
                                   {"services", Text::tr("Other one-off costs")},
                                   {"prepaid", Text::tr("Prepaid support, licences")},
                                   {"resale", Text::tr("Resale")},
                                   {"deferred", Text::tr("Instalments")},
                                   {"energy", Text::tr("Energy")},
                                   {"demand", Text::tr("Demand charges")},
                                   {"space", Text::tr("Space")},
                                   {"support", Text::tr("Support and spares")},
                                   {"licences", Text::tr("Licences")},
                                   {"staff", Text::tr("Staff")},
                                   {"rent", Text::tr("Rent")},
                                   {"recurring", Text::tr("Other running costs")}};
    return names;
}

Figure priceFigure(const Text& label, Money price, LineOrigin origin, const QString& source) {
    const bool estimated = origin == LineOrigin::Gap || origin == LineOrigin::Catalog;
    const Source::Kind kind = origin == LineOrigin::QuoteRow  ? Source::Kind::Quote
                              : origin == LineOrigin::TypedIn ? Source::Kind::TypedIn
                              : origin == LineOrigin::Gap     ? Source::Kind::Assumption
                                                              : Source::Kind::Catalog;
    return Figure::leaf(label, price, {kind, source.isEmpty() ? Text() : Text::plain(source)}, estimated);
}

bool isPaidUpFront(const CostLine& line) {
    if (line.recurrence != Recurrence::Once) return false;
    return line.period.first <= 1 || line.origin == LineOrigin::QuoteRow || isHardware(upFrontCategory(line)) ||
           suppliesPart(line);
}

bool hasLineFor(const Scenario& scenario, Purpose purpose) {
    return std::ranges::count(scenario.lines, purpose, &CostLine::purpose) > 0;
}

BillLine priceLine(const Parts& parts, const CostLine& line, double needed, const Assumptions& assumptions) {
    const bool namedByPart = line.part && (line.description.isEmpty() || suppliesPart(line));
    // A quoted line has its printed amount until the buyer changes its price.
    const LineOrigin pricedBy = line.origin == LineOrigin::QuoteRow && !line.amount ? LineOrigin::TypedIn : line.origin;
    BillLine priced{.description = Text::plain(namedByPart ? partOf(parts, line.part).name : line.description),
                    .category = upFrontCategory(line),
                    .origin = line.origin,
                    .quantity = Figure::counted(Text::tr("Quantity"), line.quantity.value_or(line.part ? needed : 1)),
                    .unitPrice = priceFigure(Text::tr("Unit price"), line.unitPrice, pricedBy, line.source),
                    .line = line.id};
    if (suppliesPart(line)) priced.part = line.part;
    if (line.part && line.purpose == Purpose::Hardware) priced.category = categoryOf(partOf(parts, line.part));
    if (!line.amount) return withAmount(priced, assumptions);

    const Figure net = priceFigure(Text::tr("Net amount"), *line.amount, line.origin, line.source);
    priced.amount =
        roundedToMoney(assumptions.converted(net, line.amount->currency), priced.description, assumptions.currency());
    return priced;
}

QList<BillLine> billOfMaterials(const Parts& parts, const Scenario& scenario, const PartCounts& needed,
                                const QList<UnpricedNeed>& unpriced, const Assumptions& assumptions) {
    QList<BillLine> bill;
    QMap<PartId, double> open;
    for (auto entry = needed.cbegin(); entry != needed.cend(); ++entry) open.insert(entry.key(), *entry);

    // Stated quantities are used up first; a line without one then takes whatever is still needed.
    for (const bool stated : {true, false}) {
        for (CostLine line : scenario.lines) {
            if (line.quantity.has_value() != stated) continue;
            if (!suppliesPart(line)) {
                if (isPaidUpFront(line)) bill.append(priceLine(parts, line, needed.value(line.part), assumptions));
                continue;
            }
            const double quantity = line.quantity.value_or(std::max(0.0, open[line.part]));
            if (quantity == 0 && !line.amount) continue;
            open[line.part] -= quantity;
            if (!isPaidUpFront(line)) {
                // Leased hardware is paid among the running costs; nothing of it is bought.
                line.amount = Money{0, assumptions.currency()};
            }
            bill.append(priceLine(parts, line, quantity, assumptions));
        }
    }
    for (auto entry = open.cbegin(); entry != open.cend(); ++entry) {
        if (*entry <= 0) continue;
        const Part& part = partOf(parts, entry.key());
        bill.append(scenario.offer ? beyondTheOffer(part, *entry, bill, assumptions)
                                   : catalogLine(part, *entry, assumptions));
    }
    for (const UnpricedNeed& need : unpriced) {
        const Figure price = Figure::missing(Text::tr("Unit price"), {Measure::Money, assumptions.currency()},
                                             need.blame, {Source::Kind::Catalog, Text::tr("no part matches")});
        bill.append(withAmount({{},
                                need.description,
                                Category::Network,
                                LineOrigin::Catalog,
                                Figure::counted(Text::tr("Quantity"), need.quantity),
                                price},
                               assumptions));
    }
    if (scenario.offer) addUnpricedGaps(bill, *scenario.offer, assumptions);
    // By kind and id rather than by amount, so that a row stays put while its price is edited.
    std::ranges::stable_sort(bill, {}, [&](const BillLine& line) {
        return std::tuple(line.category, line.part ? partOf(parts, line.part).kind : PartKind::Fibre, line.part.value);
    });
    return bill;
}

} // namespace rr
