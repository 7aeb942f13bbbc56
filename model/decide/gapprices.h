#pragma once

#include "model/plan/offer.h"

namespace rr {

/// A price before it is rounded, with where it comes from.
struct GapPrice {
    double amount = 0;
    Currency currency{};
    QString source{};
    /// Of a sum that pays for a term: its months, and what each month after them costs.
    int months = 0;
    double renewal = 0;
};

/// An offer, summed up for pricing its own gaps and its rivals'.
struct OfferDigest {
    OfferDigest(const Scenario& scenario, const Parts& parts, const Assumptions& assumptions);

    /// What the counted lines of a kind cost: up front, or with `monthly` for a month of their term. Empty if nothing.
    std::optional<GapPrice> paidFor(ItemKind kind, bool monthly = false) const;
    /// The first optional line of a kind that has a price.
    std::optional<GapPrice> optionFor(ItemKind kind) const;
    bool delivers(ItemKind kind) const;
    QString cite(qsizetype line) const;

    QString name;
    HeldOffer offer;
    /// What each line asks. These and all other amounts are in the quote's currency; 0 where no rate converts them.
    QList<double> amounts;
    /// Its GPU nodes and their accelerators, and what its hardware costs.
    int nodes = 0;
    int accelerators = 0;
    double hardware = 0;
    /// For each part that it prices, the line that does and the price of one.
    QMap<PartId, std::pair<qsizetype, double>> unitPrices;
};

/// Prices what one offer lacks: by its own lines and options, then by a rival's, then by the catalog.
class GapPricer {
public:
    /// Alike are those whose nodes cost about what this offer's do.
    enum class Rivals { All, Alike };

    GapPricer(const OfferDigest& own, const QList<OfferDigest>& all, const Parts& parts,
              const Assumptions& assumptions);

    const OfferDigest& own() const { return m_own; }
    /// Empty if there is no exchange rate.
    std::optional<double> inQuotesCurrency(Money money) const;
    /// Of one.
    std::optional<GapPrice> ofPart(const Part& part) const;
    /// The cheapest rival's lines of a kind, scaled to this cluster.
    std::optional<GapPrice> likeARival(ItemKind kind, bool monthly = false, Rivals among = Rivals::All) const;
    /// The same for what comes in whole units: never scaled below `unit`, or below the rival's own if that is less.
    std::optional<GapPrice> wholeLikeARival(ItemKind kind, const GapPrice& unit) const;
    /// The optics and cables of the rival whose medium this offer's bare links take.
    QList<PartId> rivalMedia() const;
    /// This offer's price for a part as a share of the nearest that rivals ask, if they ask for the same thing.
    std::optional<double> shareOfRivalPrice(const PartId& part) const;

private:
    /// In the reporting currency; empty if there is no exchange rate.
    std::optional<double> converted(double amount, Currency currency) const;
    double scaleByValueFrom(const OfferDigest& rival) const;
    bool isAlike(const OfferDigest& rival) const;
    /// What a rival's lines of a kind are multiplied by for this cluster.
    double scaleFrom(const OfferDigest& rival, ItemKind kind) const;
    /// Prices that can be converted come first, then the lower.
    void keepBetter(std::optional<GapPrice>& best, const GapPrice& other) const;

    const OfferDigest& m_own;
    QList<const OfferDigest*> m_rivals;
    const Parts& m_parts;
    const Assumptions& m_assumptions;
};

} // namespace rr
