#include "model/import/matchwords.h"

#include "model/core/bounds.h"
#include "model/core/files.h"

#include <QJsonArray>

namespace rr {

namespace {

constexpr std::array cueIds{"front-end",         "management",      "compute",    "leaf",   "spine",
                            "infiniband",        "ethernet",        "liquid",     "air",    "processor",
                            "built-in-adapters", "rented",          "fibre",      "active", "copper",
                            "single-mode",       "other-equipment", "host-share", "object"};
constexpr int longestPhrase = 3;
constexpr int noRank = std::numeric_limits<int>::max();

struct Meaning {
    int rank = noRank;
    quint32 cues = 0;
    bool startsClause = false;
    /// A longer phrase begins with this one.
    bool goesOn = false;
};

struct ItemVocabulary {
    QHash<QString, Meaning> phrases{};
    QList<std::pair<QString, int>> endings{};
    QList<ItemKind> kinds{};

    Meaning& entry(const QString& phrase) {
        for (qsizetype at = phrase.indexOf(u' '); at > 0; at = phrase.indexOf(u' ', at + 1))
            phrases[phrase.left(at)].goesOn = true;
        return phrases[phrase];
    }
};

const ItemVocabulary& itemVocabulary() {
    static const ItemVocabulary vocabulary = [] {
        const QJsonObject data = matchData("words");
        ItemVocabulary all;
        for (const auto& group : data["kinds"].toArray()) {
            const int rank = static_cast<int>(all.kinds.size());
            all.kinds.append(enumWithId<ItemKind>(group.toObject().value("kind").toString()).value());
            for (const auto& each : group.toObject().value("words").toArray()) {
                const QString word = each.toString();
                if (word.startsWith(u'*')) {
                    all.endings.append({word.mid(1), rank});
                } else {
                    all.entry(word).rank = rank;
                }
            }
        }
        for (const auto& word : data["clause_starts"].toArray()) all.entry(word.toString()).startsClause = true;
        for (size_t cue = 0; cue < cueIds.size(); ++cue) {
            for (const auto& word : data["cues"][cueIds.at(cue)].toArray())
                all.entry(word.toString()).cues |= 1U << cue;
        }
        return all;
    }();
    return vocabulary;
}

struct ItemWord {
    QString text{};
    qsizetype at = 0;
    bool afterStop = false;
};

QList<ItemWord> itemWordsOf(const QString& text) {
    QList<ItemWord> words;
    bool stop = false;
    for (qsizetype at = 0; at < text.size();) {
        qsizetype end = at;
        while (end < text.size() && text[end].isLetterOrNumber()) ++end;
        if (end > at) {
            words.append({text.mid(at, end - at), at, std::exchange(stop, false)});
            at = end;
        } else {
            stop = stop || QStringView(u",;:(|+\n").contains(text[at]);
            ++at;
        }
    }
    return words;
}

} // namespace

Protocol Wording::protocol() const {
    if (has(Cue::InfiniBand) == has(Cue::Ethernet)) return Protocol::Either;
    return has(Cue::InfiniBand) ? Protocol::InfiniBand : Protocol::Ethernet;
}

QJsonObject matchData(const char* name) {
    const QString path = QStringLiteral(":/quotes/match%1.json").arg(name);
    const auto data =
        readFile(path, 1 << 20).and_then([&](const QByteArray& json) { return parseJsonObject(json, path); });
    if (!data) qFatal("%s", qUtf8Printable(data.error().message.toString()));
    return *data;
}

QString foldDescription(const QString& text) {
    // No description is longer, and the readers below need not be ready for one that is.
    constexpr int longest = 20000;
    const QString plain =
        normalizedText(text.left(longest).remove(u'™'), QString::NormalizationForm_KD).left(longest).toLower();
    const auto digitsFrom = [&](qsizetype at) {
        int digits = 0;
        while (at + digits < plain.size() && plain[at + digits].isDigit()) ++digits;
        return digits;
    };
    QString folded;
    folded.reserve(plain.size());
    for (qsizetype at = 0; at < plain.size(); ++at) {
        QChar each = plain[at];
        if (each.isMark() || each == u'®' || each == u'\r') continue;
        if (each == u',' && at > 0 && plain[at - 1].isDigit()) {
            if (digitsFrom(at + 1) == 3) continue;
            if (digitsFrom(at + 1) > 0 && !QStringView(plain).mid(at + 1 + digitsFrom(at + 1)).startsWith(u'x'))
                each = u'.';
        }
        if (each == u'×') each = u'x';
        if (each == u'ø') each = u'o';
        if (each.category() == QChar::Punctuation_Dash) each = u'-';
        if (each == u'_' || (each.isSpace() && each != u'\n')) each = u' ';
        if (each != u' ' || !folded.endsWith(u' ')) folded += each;
    }
    return folded;
}

Wording readWording(const QString& folded, qsizetype acceleratorAt) {
    const ItemVocabulary& vocabulary = itemVocabulary();
    const QList<ItemWord> words = itemWordsOf(folded);
    Wording wording;
    int best = noRank;
    bool decided = false;
    qsizetype hiddenUntil = 0;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const ItemWord& word = words[index];
        const Meaning own = vocabulary.phrases.value(word.text);
        int rank = own.rank;
        qsizetype length = 1;
        wording.cues |= own.cues;
        if (word.text.endsWith(u"gbe")) wording.cues |= 1U << static_cast<int>(Cue::Ethernet);
        QString phrase = word.text;
        Meaning longer = own;
        for (int more = 1; longer.goesOn && more < longestPhrase && index + more < words.size(); ++more) {
            phrase += u' ' + words[index + more].text;
            longer = vocabulary.phrases.value(phrase);
            wording.cues |= longer.cues;
            if (longer.rank == noRank) continue;
            rank = longer.rank;
            length = more + 1;
        }
        // What follows a comma, "with", "for" or a count describes the item; it does not name it.
        const bool isCount = word.text == u"x" || (word.text.front().isDigit() && word.text.endsWith(u'x'));
        if (index >= hiddenUntil && best != noRank && (word.afterStop || own.startsClause || isCount)) decided = true;
        if (decided || index < hiddenUntil) continue;
        hiddenUntil = index + length;
        for (const auto& [ending, endingRank] : vocabulary.endings) {
            if (rank == noRank && word.text.size() > ending.size() + 2 && word.text.endsWith(ending)) rank = endingRank;
        }
        if (acceleratorAt >= word.at && acceleratorAt < word.at + word.text.size())
            rank = std::min(rank, static_cast<int>(vocabulary.kinds.indexOf(ItemKind::Accelerator)));
        if (rank != noRank && vocabulary.kinds[rank] != ItemKind::Unknown) best = std::min(best, rank);
    }
    if (best != noRank) wording.kind = vocabulary.kinds[best];
    const bool isLoose = wording.kind == ItemKind::Cable || wording.kind == ItemKind::Unknown;
    if (isLoose && wording.has(Cue::Fibre) && !wording.has(Cue::Active)) wording.kind = ItemKind::Fibre;
    return wording;
}

} // namespace rr
