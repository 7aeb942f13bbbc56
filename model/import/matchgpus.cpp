#include "model/import/matchgpus.h"

#include "model/import/matchwords.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace rr {

namespace {

using Pattern = QRegularExpression;

// How far from a model's name its count and form factor are looked for.
constexpr int nearby = 70;
constexpr int onABaseboard = 8;

struct AcceleratorFamily {
    QList<std::pair<Pattern, PartId>> variants{};
    double usualPrice = 0;
    bool needsGpuWord = false;
};

struct InstanceType {
    Pattern pattern{};
    PartId model{};
    int count = 0;
};

struct AcceleratorNames {
    QList<AcceleratorFamily> families{};
    /// Its groups are the families, in order.
    Pattern anyFamily{};
    QHash<PartId, QJsonObject> variants{};
    QHash<PartId, double> prices{};
    QList<InstanceType> instances{};
    Pattern anyInstance{};
};

const AcceleratorNames& acceleratorNames() {
    static const AcceleratorNames names = [] {
        AcceleratorNames all;
        QStringList patterns;
        for (const auto& entry : matchData("accelerators").value("families").toArray()) {
            const QJsonObject family = entry.toObject();
            patterns.append(u'(' + family["pattern"].toString() + u')');
            all.families.append({{}, family["usual_usd"].toDouble(), family["needs_gpu_word"].toBool()});
            for (const auto& each : family["variants"].toArray()) {
                const QJsonObject variant = each.toObject();
                const PartId id{variant["id"].toString()};
                all.families.last().variants.append({Pattern(variant["when"].toString()), id});
                all.variants.insert(id, variant);
                all.prices.insert(id, family["usual_usd"].toDouble());
            }
        }
        // Cisco's UCS B200 is a blade, and Dell's PERC H200 a disk controller.
        all.anyFamily.setPattern(R"((?:(?<![a-z0-9])|(?<=\dx|gx|nv))(?<!ucs |perc )(?:)" + patterns.join(u'|') +
                                 R"()(?:(?![a-z0-9])|(?=nvl|sxm|x\d)))");
        patterns.clear();
        for (const auto& cloud : matchData("instances").value("clouds").toArray()) {
            for (const auto& each : cloud.toObject().value("types").toArray()) {
                const QJsonObject type = each.toObject();
                patterns.append(type["pattern"].toString());
                all.instances.append({Pattern(Pattern::anchoredPattern(patterns.last())),
                                      {type["accelerator"].toString()},
                                      type["count"].toInt()});
            }
        }
        all.anyInstance.setPattern(R"((?:(?<![a-z0-9])|(?<=\dx))(?:)" + patterns.join(u'|') + ")(?![0-9])");
        return all;
    }();
    return names;
}

std::optional<int> countIn(const QString& word) {
    static const QHash<QString, int> spelled{{"one", 1},  {"single", 1}, {"two", 2}, {"dual", 2},  {"three", 3},
                                             {"four", 4}, {"quad", 4},   {"six", 6}, {"eight", 8}, {"ten", 10}};
    const int count = spelled.value(word, word.toInt());
    return count > 0 && count <= mostNamedAccelerators ? std::optional(count) : std::nullopt;
}

std::optional<int> firstCount(const QRegularExpressionMatch& match) {
    for (int group = 1; group <= match.lastCapturedIndex(); ++group) {
        if (match.capturedLength(group) > 0) return countIn(match.captured(group));
    }
    return std::nullopt;
}

/// The words of the same clause before a position, and after another.
std::pair<QString, QString> clauseAround(const QString& text, qsizetype from, qsizetype to) {
    const auto ends = [&](qsizetype at) { return QStringView(u",;\n|").contains(text[at]); };
    qsizetype start = from;
    while (start > 0 && from - start < nearby && !ends(start - 1)) --start;
    qsizetype end = to;
    while (end < text.size() && end - to < nearby && !ends(end)) ++end;
    return {text.mid(start, from - start), text.mid(to, end - to)};
}

bool isCeiling(const QString& before, const QString& after) {
    static const Pattern firm(R"(\b(?:compatible with|up ?to|note|supports|bis zu|jusqu|hasta)\b(?!.*(?::\s*\d| - )))");
    static const Pattern merely(R"(^[ -]*(?:gpus?[ -])?(?:ready|capable|compatible|not included|sold separately)\b)");
    return before.contains(firm) || after.contains(merely);
}

bool isHedged(const QString& before, const QString& after) {
    static const Pattern hedge(
        R"(\b(?:up to|upto|supports|supporting|max|maximum|compatible|for|note|optional|upgrad\w+|without|no|replac\w+|)"
        R"(bis zu|fur|ohne|jusqu|pour|sans|hasta|para)\b(?!.*(?:\b(?:with|w/|mit|avec|con|incl\w*)\s|:\s*\d| - )))");
    return before.contains(hedge) || isCeiling(before, after);
}

std::optional<int> countBeside(const QString& before, const QString& after) {
    static const QString filler =
        R"((?:[ (-]*(?:nvidia|nv|amd|intel|instinct|tesla|hgx|gpus?|sxm\d?|pci-?e|nvl|oam|blackwell|hopper|geforce|quadro|)"
        R"(habana|tensor core|server edition|accelerators?|hbm\de?|gddr\d|\d+ ?g[bo]|\d+ ?w\b|gb\d00|vera|grace))*[ (-]*)";
    static const Pattern marked(
        R"((?:(?<![\w.])(\d{1,5})[ -]?(?:x|\*|pcs\.?|gpus?:?|way)|\((\d{1,3})x?\)|\bqty\.?:? ?(\d+)|)"
        R"(\b(one|single|two|dual|three|four|quad|six|eight|ten)\b))" +
        filler + "$");
    static const Pattern bare(R"((?:^ ?|[:(+] ?|\b(?:with|w/|of|for|and|mit|avec|con|med) )(\d{1,5}) )" + filler + "$");
    static const Pattern behind(
        "^" + filler +
        R"((?:(?<!pcie |pci-e )x ?(\d{1,3})\b(?! ?g[bo])|(\d{1,3})[ -]?(?:gpus?|way)\b|(\d{1,2}) ?x(?: ?\d+ ?g[bo]|\)|$)|qty\.?:? ?(\d+)))");
    for (const auto& match : {marked.match(before), behind.match(after), bare.match(before)}) {
        if (match.hasMatch()) return firstCount(match);
    }
    return std::nullopt;
}

/// "8-GPU" or "Number of GPUs: 8", away from the model's name.
std::optional<int> countOfAnyGpus(const QString& text) {
    static const Pattern counted(
        R"((?<![\w.])(\d{1,5}) ?x?[ -]?gpus?\b(?![ -](?:hours?|slots?|bays?))|(?:number of gpus|gpu count|gpus)\s*[:(=]\s*(\d+)\b(?! ?g))");
    for (const QRegularExpressionMatch& match : counted.globalMatch(text)) {
        const auto [before, after] = clauseAround(text, match.capturedStart(), match.capturedEnd());
        if (!isHedged(before, after)) return firstCount(match);
    }
    return std::nullopt;
}

std::optional<int> countOfRackScale(const QString& text) {
    static const Pattern domain(R"(nvl ?(72|36|4)\b)");
    static const Pattern tray(R"(^[^,;\n]*(?<!x )\bcompute (?:tray|node)\b)");
    constexpr int inATray = 4;
    const std::optional<int> count = firstCount(domain.match(text));
    return count && text.contains(tray) ? inATray : count;
}

/// Up to where a list goes on to the next component.
QString ownWords(const QString& fromModel) {
    static const Pattern next(R"([\n;]|, ?(?:\d+ ?x|[^,]*(?:slot|ram|ddr[45]|nvme|ssd)))");
    return fromModel.left(fromModel.indexOf(next));
}

PartId variantNamed(const AcceleratorFamily& family, const QString& around) {
    for (const auto& [when, id] : family.variants) {
        if (around.contains(when)) return id;
    }
    return family.variants.last().second;
}

std::optional<int> unitsBefore(const QString& before) {
    static const Pattern units(
        R"((?:(?<![\w.])(\d{1,5}) ?x|(?:^|[:(\-] ?| (?=\d+ (?:standard )?$))(\d{1,5})) ?(?:nvidia |standard |ml\.)?(?:dgx ?)?$)");
    return firstCount(units.match(before));
}

std::optional<NamedAccelerators> readInstanceType(const QString& text) {
    const AcceleratorNames& names = acceleratorNames();
    const QRegularExpressionMatch found = names.anyInstance.match(text);
    if (!found.hasMatch()) return std::nullopt;
    for (const InstanceType& type : names.instances) {
        const QRegularExpressionMatch match = type.pattern.match(found.captured());
        if (!match.hasMatch()) continue;
        static const Pattern times(R"(^\)? ?x ?(\d{1,4})\b(?! ?(?:h|month|day)))");
        const auto [before, after] = clauseAround(text, found.capturedStart(), found.capturedEnd());
        const std::optional<int> units = unitsBefore(before);
        return NamedAccelerators{.model = type.model,
                                 .count = type.count > 0 ? type.count : firstCount(match),
                                 .units = units ? units : firstCount(times.match(after)),
                                 .at = found.capturedStart(),
                                 .instanceType = found.captured(),
                                 .usualPrice = names.prices.value(type.model)};
    }
    return std::nullopt;
}

} // namespace

NamedAccelerators readAccelerators(const QString& folded) {
    if (const auto instance = readInstanceType(folded)) return *instance;
    static const Pattern gpuWord(R"(nvidia|gpu|tesla)");
    static const Pattern slot(
        R"(\b(?:slot|bay|riser|steckplatz|emplacement|ranura) ?#?\d+\b(?! ?x\b)|\b(?:gpu|accelerator|card) ?#?\d+ ?[)=-]|)"
        R"(\d\)? ?:|^\W*(?:gpu|accelerator|graphics)[a-z ]*:)");
    static const Pattern board(R"([dh]gx[ -]?(?:[a-z]+ )?$)");
    const AcceleratorNames& names = acceleratorNames();
    NamedAccelerators named;
    int family = -1;
    int inSlots = 0;
    bool onBoard = false;
    QHash<QString, int> alike;
    QString around;
    std::optional<bool> saysGpu;
    for (const QRegularExpressionMatch& match : names.anyFamily.globalMatch(folded)) {
        const int index = match.lastCapturedIndex() - 1;
        if (names.families[index].needsGpuWord && !saysGpu) saysGpu = folded.contains(gpuWord);
        if (names.families[index].needsGpuWord && saysGpu == false) continue;
        const auto [before, after] = clauseAround(folded, match.capturedStart(), match.capturedEnd());
        const bool hedged = isHedged(before, after);
        if (family < 0 || (named.hedged && !hedged)) {
            named = {.at = match.capturedStart(),
                     .hedged = hedged,
                     .isCeiling = isCeiling(before, after),
                     .usualPrice = names.families[index].usualPrice};
            family = index;
            inSlots = 0;
            around.clear();
        }
        if (index != family || hedged != named.hedged) continue;
        around += before + match.captured() + after + u' ';
        const QRegularExpressionMatch label = slot.match(before);
        std::optional<int> count = countBeside(label.hasMatch() ? before.mid(label.capturedEnd()) : before, after);
        if (before.contains(board)) {
            onBoard = true;
            if (before.contains(u"dgx") && !named.units) named.units = unitsBefore(before);
            if (count == 1) count.reset(); // One board, not one accelerator.
        } else if (label.hasMatch()) {
            inSlots = std::min(inSlots + count.value_or(1), mostNamedAccelerators);
            count = inSlots;
        } else if (!count && ++alike[before + after] > 1) {
            count = alike[before + after]; // The same words again are one more card.
        }
        named.count = std::max(named.count, count);
    }
    if (family < 0) return named;
    named.model = variantNamed(names.families[family], around + ownWords(folded.mid(named.at, nearby)));
    if (const auto rackScale = countOfRackScale(folded)) named.count = rackScale;
    if (!named.count) named.count = countOfAnyGpus(folded);
    if (!named.count && onBoard) named.count = onABaseboard;
    return named;
}

std::optional<Part> acceleratorPart(const PartId& model, const Catalog& catalog) {
    if (const Part* part = catalog.find(model)) return *part;
    const QJsonObject variant = acceleratorNames().variants.value(model);
    if (!variant.contains("name")) return std::nullopt;
    Part part{.id = model, .kind = PartKind::Accelerator, .name = variant["name"].toString()};
    part.aliases = QStringList{part.name};
    const Provenance recalled{Text::tr("Recalled from the maker’s datasheet").toString(), {}, true};
    if (const Part* like = catalog.find({variant["like"].toString()})) {
        part.vendor = like->vendor;
        part.specs = like->specs;
        for (Spec& spec : part.specs)
            spec.provenance = {Text::tr("Borrowed from %1").arg(like->name).toString(), {}, true};
        for (const Field own : {Field::MemoryReported, Field::RentalRate, Field::ScaleUpLink, Field::ScaleUpRate})
            part.specs.remove(own);
        // Each of these is a PCIe card.
        if (const Part* card = catalog.find({"h100-pcie"})) {
            for (const Field link : {Field::ScaleUpLink, Field::ScaleUpRate, Field::ScaleUpDomain}) {
                if (card->specs.contains(link)) part.specs.insert(link, {card->specs[link].value, recalled});
            }
        }
    }
    part.specs.insert(Field::MemoryNameplate, {variant["memory_gb"].toDouble(), recalled});
    part.specs.insert(Field::MaxPower, {variant["max_w"].toDouble(), recalled});
    return part;
}

} // namespace rr
