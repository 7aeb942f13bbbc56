#include "model/import/matchfacts.h"

#include <QRegularExpression>

namespace rr {

namespace {

using Expression = QRegularExpression;

/// The first group that took part in the first match.
std::optional<double> numberMatching(const Expression& expression, const QString& text) {
    const QRegularExpressionMatch match = expression.match(text);
    for (int group = 1; group <= match.lastCapturedIndex(); ++group) {
        if (match.captured(group).toDouble() > 0) return match.captured(group).toDouble();
    }
    return std::nullopt;
}

std::optional<int> wholeMatching(const Expression& expression, const QString& text) {
    const std::optional<double> number = numberMatching(expression, text);
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

QStringList clausesOf(const QString& text) {
    static const Expression stops(R"([,;\n|+]| (?=\d+ ?x ))");
    return text.split(stops, Qt::SkipEmptyParts);
}

const QString& ratePattern() {
    static const QString pattern =
        R"((?<![\d.])(1600|800|400|200|100|50|40|25|10|1)[ -]?(?:gbe|gb/s|gbps|gbit|gigabit|gbase|ge\b|g\b|gb(?= (?:[2-4]-port|[oq]?sfp|eth|ib\b|inf|dual|single))))";
    return pattern;
}

std::optional<BitsPerSecond> rateIn(const QString& text) {
    static const Expression stated(ratePattern());
    static const Expression generation(
        R"(\b(?:(xdr|1\.6 ?t)|(ndr200|hdr\b|qsfp56\b(?!-dd))|(ndr|qsfp-?dd)|(hdr100|edr|qsfp28)|(sfp28)|(cat ?[56])))");
    static constexpr std::array gigabits{800.0, 200.0, 400.0, 100.0, 25.0, 1.0};
    double fastest = 0;
    for (const QRegularExpressionMatch& match : stated.globalMatch(text))
        fastest = std::max(fastest, match.captured(1).toDouble());
    if (fastest > 0) return BitsPerSecond{fastest * giga};
    const QRegularExpressionMatch named = generation.match(text);
    if (!named.hasMatch()) return std::nullopt;
    return BitsPerSecond{gigabits.at(static_cast<size_t>(named.lastCapturedIndex() - 1)) * giga};
}

int portsOfOne(const QString& text) {
    static const Expression two(R"(\b(?:dual|double|twin|doble|2|two)[ -]?(?:ports?|p|puertos?)\b|\bdp\b)");
    static const Expression four(R"(\b(?:quad|4|four)[ -]?(?:ports?|p)\b)");
    return text.contains(four) ? 4 : text.contains(two) ? 2 : 1;
}

} // namespace

std::optional<int> statedUnits(const QString& text) {
    static const Expression labelled(
        R"((?:\bquantity|\bqty\.?|(?:number|no\.?) of (?:instances|nodes|servers|vms)[a-z ()]{0,24}?|\b(?:instance|node|vm) (?:count|qty)|\binstances|\bnodes)\s*[:(=]\s*(\d{1,6})\b|)"
        R"((?<![\w.])(\d{1,6}) ?x? (?:instances?|nodes?|servers?|vms?|virtual machines?)\b)");
    static const Expression leading(R"(^\W*(\d{1,6}) ?x )");
    const std::optional<int> units = wholeMatching(labelled, text);
    return units ? units : wholeMatching(leading, text);
}

std::optional<int> statedMonths(const QString& text) {
    static const Expression term(
        R"((?<![\w.])(\d{1,3}|one|two|three|four|five)[ -]?(?:(months?|mos?|mths?|monate?n?|mois|meses|man[ae]der|kk)|years?|yrs?|y|jahre?n?|ans?|anos?|ar|vuo\w+)\b)");
    static const QStringList spelled{"one", "two", "three", "four", "five"};
    constexpr int longestTerm = 120;
    std::optional<int> longest;
    for (const QRegularExpressionMatch& match : term.globalMatch(text)) {
        const int count = std::max(match.captured(1).toInt(), static_cast<int>(spelled.indexOf(match.captured(1))) + 1);
        const int months = match.capturedLength(2) > 0 ? count : count * monthsPerYear;
        if (months > 0 && months <= longestTerm) longest = std::max(longest, std::optional(months));
    }
    return longest;
}

std::optional<int> statedWarranty(const QString& text) {
    static const Expression warranty(R"((?<![^,;\n])[^,;\n]*(?:warranty|support|garant|gewahrleistung)[^;\n]*)");
    static const Expression anyWord(R"(warranty|support|garant|gewahrleistung)");
    return text.contains(anyWord) ? statedMonths(warranty.match(text).captured()) : std::nullopt;
}

std::optional<double> statedHeight(const QString& text, bool stacked) {
    static const Expression height(R"((?<![\w.])(?:(\d{1,2}) ?x ?)?(\d{1,2})[ -]?(?:u|ru|he)\b(?!\.\d))");
    const QRegularExpressionMatch match = height.match(text);
    if (!match.hasMatch()) return std::nullopt;
    return match.captured(2).toDouble() * (stacked ? std::max(1.0, match.captured(1).toDouble()) : 1);
}

std::optional<Watts> statedPower(const QString& text) {
    static const Expression kilowatts(R"((?<![\w.])(\d{1,4}(?:\.\d+)?) ?kw\b)");
    static const Expression watts(R"((?:max\w*|consumption|draw|aufnahme)[a-z .:]{0,14}(\d{2,6}) ?w\b)");
    static const Expression ofOthers(
        R"(psu|suppl|netzteil|aliment|titanium|platinum|redundant|shel[fv]|typ|idle|tdp|\d ?x ?[\d.]+ ?k?w)");
    if (!text.contains(u'w')) return std::nullopt;
    for (const QString& clause : clausesOf(text)) {
        const std::optional<double> large = numberMatching(kilowatts, clause);
        const std::optional<double> small = large ? std::nullopt : numberMatching(watts, clause);
        if ((large || small) && !clause.contains(ofOthers)) return Watts{large ? *large * kilo : *small};
    }
    return std::nullopt;
}

std::optional<double> statedMetres(const QString& text) {
    static const Expression metres(R"((?<![\w.])(\d{1,4}(?:\.\d+)?) ?(?:m|meters?|metres?|metros?)\b(?!\.\d))");
    return numberMatching(metres, text);
}

std::optional<int> statedBefore(const QString& text, const char* word) {
    const qsizetype at = text.indexOf(QLatin1StringView(word));
    static const Expression count(R"((?<![\w.])(\d{1,4}) ?x? ?$)");
    return at < 0 ? std::nullopt : wholeMatching(count, text.left(at));
}

QMap<Field, double> statedRackFields(const QString& text) {
    static const Expression footprint(R"((\d{3,4}) ?(?:mm)? ?w? ?x ?(\d{3,4}) ?(?:mm|d\b))");
    static const Expression load(R"((\d{3,4}) ?kg (?:static|load|trag))");
    QMap<Field, double> fields;
    if (const auto height = statedHeight(text)) fields[Field::RackUnits] = *height;
    if (const QRegularExpressionMatch match = footprint.match(text); match.hasMatch()) {
        fields[Field::Width] = std::min(match.captured(1).toDouble(), match.captured(2).toDouble());
        fields[Field::Depth] = std::max(match.captured(1).toDouble(), match.captured(2).toDouble());
    }
    if (const auto kilograms = numberMatching(load, text)) fields[Field::LoadLimit] = *kilograms;
    return fields;
}

QMap<Field, double> statedPduFields(const QString& text) {
    static const Expression volts(R"((?<![\d.])(\d{3}) ?v(?:ac)?\b)");
    static const Expression amps(R"((?<![\d.])(\d{2,3}) ?a(?:mps?)?\b)");
    static const Expression three(R"((?:three|3|drei|tri|tre)[ -]?(?:ph|fas))");
    static const Expression one(R"((?:single|1|ein|mono|en)[ -]?(?:ph|fas))");
    QMap<Field, double> fields;
    if (const auto value = numberMatching(volts, text)) fields[Field::Volts] = *value;
    if (const auto value = numberMatching(amps, text)) fields[Field::Amps] = *value;
    if (text.contains(three) || text.contains(one)) fields[Field::Phases] = text.contains(three) ? 3 : 1;
    return fields;
}

QMap<Field, double> statedStorageFields(const QString& text) {
    static const Expression capacity(
        R"((?:(usable|raw|nutzbar)[a-z]*[ :]+(?:capacity[ :]+)?)?(?:(\d{1,3}) ?x ?)?(?<![\d.])(\d+(?:\.\d+)?) ?([tp])(?:i?b|o)\b(?!/)[ (]*(usable|nutzbar|utile|util|net|raw|brut)?)");
    static const Expression rate(
        R"((?<![\d.]|x |x)(\d+(?:\.\d+)?) ?g[bo]/s ?(write|schreib|en ecri|ecri|read|lese|en lect|lect)|(read|write)[a-z :]{0,14}(\d+(?:\.\d+)?) ?gb/s)");
    QMap<Field, double> fields;
    for (const QRegularExpressionMatch& match : capacity.globalMatch(text)) {
        const QString label = match.capturedLength(5) > 0 ? match.captured(5) : match.captured(1);
        const bool isRaw = label == u"raw" || label == u"brut" || (label.isEmpty() && match.capturedLength(2) > 0);
        const double terabytes = match.captured(3).toDouble() * std::max(1.0, match.captured(2).toDouble()) *
                                 (match.captured(4) == u"p" ? kilo : 1);
        double& field = fields[isRaw ? Field::RawCapacity : Field::UsableCapacity];
        field = std::max(field, terabytes);
    }
    for (const QRegularExpressionMatch& match : rate.globalMatch(text)) {
        const QString way = match.captured(2) + match.captured(3);
        const bool reads = way == u"read" || way == u"lese" || way.endsWith(u"lect");
        fields[reads ? Field::ReadRate : Field::WriteRate] = (match.captured(1) + match.captured(4)).toDouble();
    }
    return fields;
}

std::optional<PortGroup> statedPorts(const QString& text) {
    static const Expression counted(R"((?<![\w.])(\d{1,3})(?: ?x ?|[ -]?(?:ports?|p|puertos|portar|porte)\b))");
    std::optional<PortGroup> best;
    constexpr int reach = 32;
    const std::optional<BitsPerSecond> rate = rateIn(text);
    for (const QRegularExpressionMatch& match : counted.globalMatch(text)) {
        const QString rest = text.mid(match.capturedEnd(), reach).section(u',', 0, 0);
        const qsizetype next = rest.indexOf(counted);
        const std::optional<BitsPerSecond> own = rateIn(next > 0 ? rest.left(next) : rest);
        const int count = match.captured(1).toInt();
        const bool saysPorts = match.captured().contains(u'p');
        if ((own || saysPorts) && (!best || count > best->count))
            best = PortGroup{.count = count, .rate = own.value_or(rate.value_or(BitsPerSecond()))};
    }
    if (best && best->rate.value > 0) return best;
    if (!rate) return std::nullopt;
    // A twin-port module is sold by the sum of its two links.
    if (text.contains(u"twin")) return PortGroup{.count = 2, .rate = rate->value >= 800 * giga ? *rate / 2 : *rate};
    return PortGroup{.rate = *rate};
}

std::optional<StatedAdapters> statedAdapter(const QString& text) {
    static const Expression model(R"((?:connectx|\bcx)[ -]?([5-8])|(bluefield))");
    static const Expression times(R"((?<![\w.])([24]) ?x ?\d+ ?g)");
    StatedAdapters stated{.portsEach = wholeMatching(times, text).value_or(portsOfOne(text)),
                          .wording = readWording(text)};
    const QRegularExpressionMatch named = model.match(text);
    const std::optional<BitsPerSecond> rate = rateIn(text);
    if (!rate && !named.hasMatch()) return std::nullopt;
    // ConnectX-5 carries 100 Gb/s over all its ports, and each generation doubles that.
    const int generation = named.capturedLength(1) > 0 ? named.captured(1).toInt() : 7;
    stated.rate = rate.value_or(BitsPerSecond{100 * giga * (1 << (generation - 5)) / stated.portsEach});
    return stated;
}

QList<StatedAdapters> statedAdapters(const QString& text) {
    static const Expression networking(
        R"(connectx|\bcx-?\d|bluefield|gbe\b|infiniband|\b[nhx]dr|\bnics?\b|adapter|ethernet|[oq]sfp|\d00g\b|\bhca)");
    static const Expression leading(R"((?:^|:|\bwith|\band)\W*(\d{1,2}) ?x ?(?!\d+ ?g[bo]\b(?!/)))");
    static const Expression excluded(R"(cable|\bdac\b|switch|transceiver|up to|optional|slots? for)");
    QStringList clauses;
    bool isOpen = false;
    for (const QString& clause : clausesOf(text)) {
        const bool isAdapter = clause.contains(networking) && !clause.contains(excluded);
        // "ConnectX-7 adapter, dual-port 200GbE" is one adapter.
        if (isAdapter && isOpen && !clause.contains(leading)) {
            clauses.last() += clause;
        } else if (isAdapter) {
            clauses.append(clause);
        }
        isOpen = isAdapter && !rateIn(clause);
    }
    QList<StatedAdapters> all;
    for (const QString& clause : std::as_const(clauses)) {
        const QRegularExpressionMatch count = leading.match(clause);
        std::optional<StatedAdapters> stated =
            statedAdapter(count.hasMatch() ? clause.mid(count.capturedEnd()) : clause);
        if (!stated) continue;
        stated->adapters = std::max(1.0, count.captured(1).toDouble());
        all.append(*stated);
    }
    return all;
}

std::optional<std::pair<int, QString>> statedCables(const QString& text) {
    static const Expression cables(
        R"(cables?: ?(\d{1,4}) ?x ?([^\n;]+)|(?<![\w.])(\d{1,4}) ?x ?([^\n;,]{0,200}\b(?:dac|aoc)\b[^\n;]*))");
    const QRegularExpressionMatch match = cables.match(text);
    if (!match.hasMatch()) return std::nullopt;
    return std::pair((match.captured(1) + match.captured(3)).toInt(), match.captured(2) + match.captured(4));
}

} // namespace rr
