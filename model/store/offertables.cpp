#include "model/plan/offer.h"
#include "model/store/quotetables.h"

namespace rr {

namespace {

constexpr qint64 mostOfALine = 1000000000;

void writeMatches(Database& database, const QVariant& id, const Offer& offer) {
    for (int line = 0; const LineMatch& match : offer.matches) {
        database.run("INSERT INTO offer_match VALUES (?,?,?,?,?,?,?,?,?)",
                     {id, line, cell(match.kind), cell(match.basis), match.confidence, cell(match.part),
                      match.accelerators, cell(match.months), match.forNodes});
        for (int position = 0; const Delivery& each : match.deliveries) {
            database.run("INSERT INTO offer_delivery VALUES (?,?,?,?,?,?,?)",
                         {id, line, position++, cell(each.part), each.count, cell(each.network), cell(each.role)});
        }
        ++line;
    }
    for (const auto& [key, each] : offer.corrections.asKeyValueRange()) {
        database.run("INSERT INTO offer_correction VALUES (?,?,?,?,?)",
                     {id, key, cell(each.kind), cell(each.part), cell(each.accelerators)});
    }
}

void writeGaps(Database& database, const QVariant& id, const Offer& offer) {
    for (int index = 0; const Gap& gap : offer.gaps) {
        database.run("INSERT INTO offer_gap VALUES (?,?,?,?,?)",
                     {id, index, cell(gap.kind), gap.quantity, cell(gap.fromMonth)});
        int position = 0;
        const char* item = "INSERT INTO offer_gap_item VALUES (?,?,?,?,?)";
        for (const LineId line : gap.lines) database.run(item, {id, index, position++, cell(line), QVariant()});
        for (const QString& name : gap.unpriced) database.run(item, {id, index, position++, QVariant(), name});
        ++index;
    }
    for (const auto& [kind, price] : offer.overrides.asKeyValueRange())
        database.run("INSERT INTO offer_override VALUES (?,?,?,?)",
                     {id, cell(kind), price.minorUnits, price.currency.code()});
    for (int position = 0; const Oddity& each : offer.oddities)
        database.run("INSERT INTO offer_oddity VALUES (?,?,?,?,?)",
                     {id, position++, cell(each.kind), each.line, each.quantity});
}

struct StoredOffer {
    Offer offer{};
    StoredPositions lines{};
    QSet<int> matched{};
    StoredPositions gaps{};
};

using StoredOffers = QMap<ScenarioId, StoredOffer>;

void readMatches(ProjectFile& file, StoredOffers& offers) {
    const Parts& parts = file.project.parts;
    file.each("offer_match", "scenario_id, line, kind, basis, confidence, part_id, accelerators, months, for_nodes",
              [&](RowReader& row) {
                  StoredOffer& stored = row.in(offers);
                  const int line = row.unusedIn(stored.matched, stored.lines.indexIn(row));
                  stored.offer.matches[line] = {
                      row.choice<ItemKind>(),    row.choice<MatchBasis>(), row.real(0, 1), row.optionalIdIn(parts),
                      row.count(0, mostOfALine), row.optionalCount(),      row.flag()};
                  stored.matched.insert(line);
              });
    for (auto stored = offers.cbegin(); stored != offers.cend(); ++stored) {
        if (stored->matched.size() == stored->offer.matches.size()) continue;
        file.mend(Text::tr("Not every line of the quote for “%1” has its match.")
                      .arg(file.project.scenario(stored.key()).name),
                  Text::tr("Some lines are now unmatched."));
    }
    file.each(
        "offer_delivery", "scenario_id, line, part_id, count, network, role",
        [&](RowReader& row) {
            StoredOffer& stored = row.in(offers);
            LineMatch& match = stored.offer.matches[stored.lines.indexIn(row)];
            if (!match.part) row.reject();
            match.deliveries.append({row.idIn(parts), row.count(0, mostOfALine), row.choice<Network>(),
                                     row.orNull([&] { return row.choice<SwitchRole>(); })});
        },
        "1, 2, position");
    file.each("offer_correction", "scenario_id, line_key, kind, part_id, accelerators", [&](RowReader& row) {
        Offer& offer = row.in(offers).offer;
        const QString key = row.key();
        offer.corrections.insert(key, {row.choice<ItemKind>(),
                                       row.orNull([&] { return row.id<PartId>(); }).value_or(PartId()),
                                       row.optionalCount()});
    });
}

void readGaps(ProjectFile& file, StoredOffers& offers) {
    file.each(
        "offer_gap", "scenario_id, position, kind, quantity, from_month",
        [&](RowReader& row) {
            StoredOffer& stored = row.in(offers);
            const int position = stored.gaps.next(row, file);
            stored.offer.gaps.append({.kind = row.choice<GapKind>(),
                                      .quantity = row.real(0, mostOfALine),
                                      .fromMonth = row.optionalCount()});
            stored.gaps.add(position);
        },
        "1, 2");
    file.each(
        "offer_gap_item", "scenario_id, gap, line_id, unpriced",
        [&](RowReader& row) {
            StoredOffer& stored = row.in(offers);
            Gap& gap = stored.offer.gaps[stored.gaps.indexIn(row)];
            if (const auto line = row.orNull([&] { return row.id<LineId>(); })) {
                gap.lines.append(*line);
            } else {
                gap.unpriced.append(row.text());
            }
        },
        "1, 2, position");
    file.each("offer_override", "scenario_id, kind, price, currency", [&](RowReader& row) {
        Offer& offer = row.in(offers).offer;
        const auto kind = row.choice<GapKind>();
        offer.overrides.insert(kind, row.money());
    });
    file.each(
        "offer_oddity", "scenario_id, kind, line, quantity",
        [&](RowReader& row) {
            StoredOffer& stored = row.in(offers);
            const auto kind = row.choice<Oddity::Kind>();
            const bool isRatio = kind == Oddity::Kind::Dear || kind == Oddity::Kind::Cheap;
            stored.offer.oddities.append(
                {kind, stored.lines.indexIn(row),
                 isRatio ? row.real(-largestQuantity, largestQuantity) : row.real(0, std::numeric_limits<int>::max())});
        },
        "1, position");
}

} // namespace

void writeOffer(Database& database, const Scenario& scenario) {
    if (!scenario.offer) return;
    const Offer& offer = *scenario.offer;
    const QVariant id = cell(scenario.id);
    writeQuote(database, scenario.id, 0, offer.quote);
    if (offer.previous) writeQuote(database, scenario.id, 1, *offer.previous);
    database.run("INSERT INTO offer VALUES (?,?,?)",
                 {id, cell(offer.missingAdapters.part), offer.missingAdapters.count});
    writeMatches(database, id, offer);
    writeGaps(database, id, offer);
}

void readOffers(ProjectFile& file) {
    StoredQuotes quotes = readQuotes(file);
    StoredOffers offers;
    file.each("offer", "scenario_id, missing_adapter_id, missing_adapters", [&](RowReader& row) {
        const ScenarioId id = row.unusedIn(offers, row.idIn(file.project.scenarios));
        if (!quotes.contains({id, 0})) row.rejectAsDangling();
        const Delivery adapters{row.optionalIdIn(file.project.parts), row.count(0, mostOfALine)};
        if (!adapters.part && adapters.count > 0) row.reject();
        const StoredQuote current = quotes.take({id, 0});
        Offer offer{.quote = current.quote, .missingAdapters = adapters};
        if (quotes.contains({id, 1})) offer.previous = quotes.take({id, 1}).quote;
        offer.matches.resize(offer.quote.lines.size());
        offers.insert(id, {offer, current.lines});
    });
    for (const StoredQuote& left : std::as_const(quotes)) {
        file.mend(Text::tr("The quote “%1” belongs to no offer.").arg(left.quote.fileName),
                  Text::tr("“%1” was dropped.").arg(left.quote.fileName));
    }
    readMatches(file, offers);
    readGaps(file, offers);
    for (auto stored = offers.cbegin(); stored != offers.cend(); ++stored)
        file.project.scenarios[stored.key()].offer = {std::make_shared<const Offer>(stored->offer)};
}

} // namespace rr
