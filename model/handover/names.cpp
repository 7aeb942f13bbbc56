#include "model/handover/names.h"

#include "model/plan/naming.h"

namespace rr {

namespace {

// Of the 63 characters of a host name, some are kept for a number that tells copies apart.
constexpr int longestSafeName = 56;
// Slurm holds a name's last digits as a number.
constexpr int mostTrailingDigits = 9;

} // namespace

QString safeName(const QString& name, const QString& stem) {
    // Letters that Unicode does not split into a base and an accent.
    static const QHash<QChar, QString> spelled{{u'ß', "ss"}, {u'æ', "ae"}, {u'œ', "oe"}, {u'ø', "o"},
                                               {u'ł', "l"},  {u'đ', "d"},  {u'ı', "i"}};
    QString safe;
    for (const QChar character : name.normalized(QString::NormalizationForm_KD)) {
        if (character.unicode() < 128 && character.isLetterOrNumber()) {
            safe += character;
        } else if (spelled.contains(character.toLower())) {
            safe += spelled[character.toLower()];
        } else if (!character.isMark() && !safe.isEmpty() && !safe.endsWith(u'-')) {
            safe += u'-';
        }
    }
    if (safe.isEmpty() || safe.front().isDigit()) safe.prepend(stem + u'-');
    safe.truncate(longestSafeName);
    if (safe.endsWith(u'-')) safe.chop(1);
    return safe.size() - stemOf(safe).size() > mostTrailingDigits ? safe + u'x' : safe;
}

bool UniqueNames::reserve(const QString& name) {
    const qsizetype before = m_taken.size();
    m_taken.insert(name.toLower());
    return m_taken.size() > before;
}

QString UniqueNames::claim(const QString& wanted) {
    QString name = wanted;
    while (!reserve(name)) name = wanted + u'-' + QString::number(++m_copies[wanted.toLower()] + 1);
    return name;
}

QString hostRanges(const QStringList& names) {
    // By stem, then the digits in the order of their width and value.
    QMap<QString, QList<std::pair<qsizetype, int>>> numbered;
    QStringList items;
    for (const QString& name : names) {
        const QString stem = stemOf(name);
        if (stem == name) {
            items.append(name);
        } else {
            numbered[stem].append({name.size() - stem.size(), name.sliced(stem.size()).toInt()});
        }
    }
    const auto digits = [](qsizetype width, int value) { return QString::number(value).rightJustified(width, u'0'); };
    for (auto entry = numbered.begin(); entry != numbered.end(); ++entry) {
        auto& numbers = *entry;
        std::ranges::sort(numbers);
        QStringList ranges;
        for (qsizetype next = 0; next < numbers.size();) {
            const auto [width, first] = numbers[next++];
            int last = first;
            while (next < numbers.size() &&
                   digits(numbers[next].first, numbers[next].second) == digits(width, last + 1))
                last = numbers[next++].second;
            ranges.append(last == first ? digits(width, first) : digits(width, first) + u'-' + digits(width, last));
        }
        items.append(entry.key() + (numbers.size() == 1 ? ranges.first() : u'[' + ranges.join(u',') + u']'));
    }
    return items.join(u',');
}

} // namespace rr
