#include "model/import/entries.h"

namespace rr::reading {

namespace {

/// Lines that may be those of one rack, pod or site among several.
struct RepeatedGroup {
    /// Indexes of entries: the lines are in [first, end), and `end` closes them.
    qsizetype first = 0;
    qsizetype end = 0;
    qint64 sum = 0;
    /// Of all its amounts, whatever their signs.
    double size = 0;
    /// The entry that says how many there are.
    qsizetype counter = -1;
    double times = 0;
};

bool isCountRow(const Entry& entry) {
    return entry.kind == Entry::Kind::Item && !entry.value && entry.line.quantity &&
           Folded(entry.line.description.left(40)).says(Word::Quantity);
}

/// "Number of racks | 8", "× 8" or "Total for 8 racks"; 0 if the row gives no count.
double repeatsSaid(const Entry& entry) {
    static const QRegularExpression said(
        R"((?:(?:number of|no\.? of|quantity|qty|anzahl|nombre de?|antal)[\p{L} ]{0,24}[:= ] ?|(?<!\w)[x×] ?)(\d{1,4})(?![\w.,]))"
        R"(|(?<![\w.,])(\d{1,4}) ?[x×]? (?:\p{L}+ )?(?:racks|cabinets|units|pods|clusters|sites|sets|blocks|nodes|servers|systems)\b)",
        QRegularExpression::CaseInsensitiveOption);
    if (entry.kind == Entry::Kind::Item) return entry.line.quantity.value_or(0);
    const QRegularExpressionMatch match = said.match(entry.line.description);
    return (match.captured(1) + match.captured(2)).toDouble();
}

/// Each group with every count that stands below or above it, the likeliest first.
QList<QList<RepeatedGroup>> groupsWithCounts(const Entries& entries) {
    constexpr qsizetype nearby = 12;
    QList<QList<RepeatedGroup>> groups;
    RepeatedGroup group;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const Entry& entry = entries[index];
        if (isMainLine(entry) && group.sum == 0) group.first = index;
        if (entry.counts() && !entry.isFooter) group.sum += millionths(*entry.value);
        if (entry.kind == Entry::Kind::Item) group.size += std::abs(entry.value.value_or(0));
        if (group.sum == 0 || (entry.kind != Entry::Kind::Total && !isCountRow(entry))) continue;
        group.end = index;
        QList<RepeatedGroup> ways;
        const auto consider = [&](qsizetype at) {
            const Entry& counter = entries[at];
            group.counter = at;
            group.times = repeatsSaid(counter);
            // A priced row is a count only if it is the group multiplied out.
            const bool fits =
                !counter.counts() || sameCents(millionths(*counter.value / std::max(1.0, group.times)), group.sum);
            if (group.times > 1 && group.times == std::round(group.times) && fits) ways.append(group);
            return !isMainLine(counter);
        };
        for (qsizetype at = index; at < std::min(entries.size(), index + nearby); ++at) {
            if (!consider(at)) break;
        }
        for (qsizetype at = group.first - 1; at >= std::max<qsizetype>(0, group.first - nearby); --at) {
            if (entries[at].value) break;
            consider(at);
        }
        if (!ways.isEmpty()) groups.append(ways);
        group = {};
    }
    return groups;
}

Entries multiplied(Entries entries, const QList<RepeatedGroup>& groups) {
    for (const RepeatedGroup& group : groups) {
        for (qsizetype index = group.first; index < group.end; ++index) {
            Entry& entry = entries[index];
            if (entry.kind != Entry::Kind::Item || entry.isFooter || entry.line.role == RowRole::Optional) continue;
            if (entry.value) *entry.value *= group.times;
            if (entry.product) *entry.product *= group.times;
            if (entry.line.quantity || (entry.value && !entry.line.purpose))
                entry.line.quantity = entry.line.quantity.value_or(1) * group.times;
        }
        if (Entry& last = entries[group.end]; last.value && sameCents(millionths(*last.value), group.sum))
            last.isAside = true;
        Entry& counter = entries[group.counter];
        if (counter.kind != Entry::Kind::Item) continue;
        counter.kind = counter.value ? Entry::Kind::Total : Entry::Kind::Note;
        counter.line.role = counter.value ? RowRole::Total : RowRole::Ignored;
        counter.line.parentRow = 0;
        counter.isSubtotal = true;
    }
    return entries;
}

bool meetsItsTotal(const Entries& entries) {
    const Recurrence main = mainRecurrence(entries);
    const std::optional<Closing> closing = totalToCheck(entries, main);
    return closing && sameCents(closing->value, countedSum(entries, main));
}

} // namespace

QList<Finding> multiplyOutGroups(Entries& entries) {
    constexpr qsizetype mostTries = 12;
    constexpr double mostRepeats = 1e6;
    constexpr double largestProduct = 1e12;
    // All groups by the counts below them, all by those above, then each alone.
    QList<QList<RepeatedGroup>> tries(2);
    for (const QList<RepeatedGroup>& ways : groupsWithCounts(entries)) {
        for (const RepeatedGroup& way : ways) {
            if (way.times > mostRepeats || way.size * way.times > largestProduct / mostTries) continue;
            if (&way == &ways.first() && tries[0].size() < mostTries) tries[0].append(way);
            if (&way == &ways.last() && tries[1].size() < mostTries) tries[1].append(way);
            if (tries.size() < mostTries) tries.emplace_back(1, way);
        }
    }
    if (tries.size() == 2) return {};
    const bool isMet = meetsItsTotal(entries);
    for (const QList<RepeatedGroup>& groups : std::as_const(tries)) {
        if (groups.isEmpty()) continue;
        const Entries tried = multiplied(entries, groups);
        const bool isBorneOut = !isMet && meetsItsTotal(tried);
        // "Subtotal per rack" and "Number of racks" say so even without a total of all.
        const bool isSaid =
            !totalToCheck(tried, mainRecurrence(tried)) && std::ranges::all_of(groups, [&](const RepeatedGroup& group) {
                return isCountRow(entries[group.counter]) &&
                       Folded(entries[group.end].line.description).text().contains(" per ");
            });
        if (!isBorneOut && !isSaid) continue;
        entries = tried;
        QList<Finding> findings;
        for (const RepeatedGroup& group : groups) {
            findings.append(
                {"quote.multiplied", isBorneOut ? Severity::Note : Severity::Warning,
                 Text::tr("The quantities and amounts of rows %1 to %2 are multiplied by %3, the count in row %4.")
                     .arg(entries[group.first].line.row)
                     .arg(entries[group.end - 1].line.row)
                     .arg(static_cast<int>(group.times))
                     .arg(entries[group.counter].line.row),
                 QString::number(entries[group.first].line.row)});
        }
        return findings;
    }
    return {};
}

QList<Finding> takeOutTax(Entries& entries) {
    static const QRegularExpression contained(R"(\b(?:of which|includ\w*|davon|enthalten\w*|dont|varav|hera[vf])\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    const Recurrence main = mainRecurrence(entries);
    const qint64 sum = countedSum(entries, main);
    const qint64 tax = printedTax(entries, main);
    if (tax <= 0 || tax > sum / 10 * 3) return {};
    const auto totals = [main](const Entry& entry, qint64 amount) {
        return entry.kind == Entry::Kind::Total && !entry.isAside && entry.value && entry.line.recurrence == main &&
               sameCents(millionths(*entry.value), amount);
    };
    const auto any = [&](auto test) { return std::ranges::any_of(std::as_const(entries), test); };
    const bool isSaid = any([&](const Entry& entry) {
        return (entry.isGross && (entry.counts() || totals(entry, sum))) ||
               (entry.kind == Entry::Kind::Tax && entry.line.description.contains(contained));
    });
    const bool isBorneOut = any([&](const Entry& entry) { return totals(entry, sum) && !entry.isBeforeTax; }) &&
                            !any([&](const Entry& entry) { return totals(entry, sum + tax); });
    if (!isSaid || !isBorneOut) return {};
    const double share = static_cast<double>(sum - tax) / static_cast<double>(sum);
    for (Entry& entry : entries) {
        if (totals(entry, sum)) entry.isGross = true;
        if (entry.kind != Entry::Kind::Item || !entry.value || entry.line.recurrence != main) continue;
        *entry.value *= share;
        if (entry.product) *entry.product *= share;
        entry.isGross = false;
    }
    return {{"quote.tax-taken-out", Severity::Note,
             Text::tr("The prices include tax. The printed tax is taken out of every line in proportion.")}};
}

} // namespace rr::reading
