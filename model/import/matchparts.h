#pragma once

#include "model/import/matchfacts.h"
#include "model/import/matchgpus.h"

namespace rr {

/// A line of a quote while it is being matched.
struct QuotedItem {
    const QuoteLine* line = nullptr;
    /// Its description, folded.
    QString text{};
    Wording wording{};
    NamedAccelerators accelerators{};
    /// How many of it there are.
    int units = 1;
    /// The catalog's parts that it names, or the one that the buyer chose.
    QList<const Part*> named{};
    /// The part of a request for quotation whose line came back word for word.
    const Part* requested = nullptr;
    /// The index of the item that it is a part of, or -1.
    qsizetype parent = -1;
    LineMatch match{};

    bool isDelivered() const { return line->role == RowRole::Counted || line->role == RowRole::Included; }
    bool awaitsPrice() const { return line->role == RowRole::Counted && !line->amount; }
    bool isFree() const { return line->role == RowRole::Included || !line->amount || line->amount->minorUnits == 0; }
};

/// Finds the catalog's parts by the model numbers in a text.
class ModelIndex {
public:
    explicit ModelIndex(const Catalog& catalog);

    /// Those that share the longest model number found. Both texts are folded.
    std::pair<QList<const Part*>, MatchBasis> find(const QString& partNumber, const QString& description) const;

private:
    QList<const Part*> longestIn(const QString& text) const;

    QHash<QString, QList<const Part*>> m_parts;
    /// The first letters of every key, which spare most look-ups.
    QSet<QString> m_starts;
    qsizetype m_longest = 0;
};

/// A part in the making: a catalog part, with what the quote states put over it.
class PartDraft {
public:
    /// Unless `isSame`, the base is only the nearest part, and all that is taken from it is an estimate.
    PartDraft(const Part& base, bool isSame, const QString& name);

    const Part& part() const { return m_part; }
    /// In the unit of the field's key. A value outside the field's range is left out.
    void state(Field field, const Setting& value);
    void state(const QMap<Field, double>& fields);
    void estimate(Field field, const Setting& value, const Text& how);
    void forget(Field field) { m_part.specs.remove(field); }
    void setPorts(PortGroup ports, bool isStated);
    void dropPorts(Network network);
    /// Adds it to `parts`: the base itself if nothing differs. None if its figures contradict one another.
    PartId finish(Parts& parts);

private:
    void set(Field field, const Setting& value, const Provenance& provenance);

    Part m_base;
    Part m_part;
    Text m_name;
};

/// The storage network as the quote has it, which ports that the quote does not state are taken to suit.
struct FrontEnd {
    /// That of the GPU servers' ports.
    std::optional<BitsPerSecond> rate{};
    /// The links of its quoted cables that the servers leave.
    qint64 freeLinks = 0;
};

/// The first words of a line, as the name of its part.
QString partNameOf(const QuoteLine& line);

/// The part for an item that is not a GPU server, added to `parts`. It sets the item's basis and confidence.
PartId describedPart(QuotedItem& item, const Catalog& catalog, Parts& parts, const FrontEnd& frontEnd = {});

/// Of the catalog's parts of a kind, the one for which `distance` is least.
template <class Distance> const Part* nearestPart(const Catalog& catalog, PartKind kind, Distance distance) {
    const Part* nearest = nullptr;
    double least = 0;
    for (const Part& part : catalog.parts()) {
        if (part.kind != kind || part.announced) continue;
        const double away = distance(part);
        if (nearest && away >= least) continue;
        nearest = &part;
        least = away;
    }
    return nearest;
}

/// How far apart two sizes are, as a ratio. Nothing stated is no distance; nothing known is a great one.
double sizeDistance(std::optional<double> stated, std::optional<double> known);

} // namespace rr
