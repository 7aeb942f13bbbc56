#include "model/import/entries.h"

namespace rr::reading {

namespace {

constexpr std::array allRecurrences{Recurrence::Once, Recurrence::Monthly, Recurrence::Yearly};

void makeSubtotal(Entry& entry, bool isPlain) {
    entry.kind = Entry::Kind::Total;
    entry.line.role = RowRole::Total;
    entry.line.purpose.reset();
    entry.isSubtotal = !isPlain;
}

/// An amount without a quantity that equals the lines above or below it is their sum, whatever its label.
void findUnlabelledSums(Entries& entries) {
    constexpr qsizetype longestSection = 400;
    qint64 all = 0;
    qint64 section = 0;
    int lines = 0;
    int sectionLines = 0;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        Entry& entry = entries[index];
        const qint64 value = millionths(entry.value.value_or(0));
        if (entry.counts() && entry.isBare && entry.line.purpose != Purpose::Discount) {
            qint64 below = 0;
            int count = 0;
            for (qsizetype next = index + 1; next < std::min(entries.size(), index + longestSection); ++next) {
                if (entries[next].isBare || entries[next].kind == Entry::Kind::Total) break;
                if (!entries[next].counts()) continue;
                below += millionths(*entries[next].value);
                ++count;
            }
            const bool sumsAll = lines > 1 && sameCents(value, all);
            const bool titlesSection = count > 0 && sameCents(value, below) && !entry.line.purpose;
            if (sumsAll || titlesSection || (sectionLines > 1 && sameCents(value, section)))
                makeSubtotal(entry, sumsAll);
            entry.isAside = titlesSection && !sumsAll;
        }
        if (entry.kind == Entry::Kind::Total) section = sectionLines = 0;
        if (!entry.counts()) continue;
        all += value;
        section += value;
        ++lines;
        ++sectionLines;
    }
}

/// "1.2" belongs to "1" or "1.0"; a line without a price or a number of its own, to the priced line above it.
void findParents(Entries& entries) {
    Entry* parent = nullptr;
    QString prefix;
    for (Entry& entry : entries) {
        if (entry.kind == Entry::Kind::Total ||
            (parent && entry.line.section != parent->line.section && entry.kind == Entry::Kind::Item))
            parent = nullptr;
        if (entry.kind != Entry::Kind::Item || entry.line.parentRow != 0) continue;
        const bool isNumberedUnder = prefix.size() > 1 && entry.position.startsWith(prefix);
        const bool isUnpriced = entry.value.value_or(0) == 0 && entry.line.role != RowRole::Counted;
        if (parent && (isNumberedUnder ||
                       (isUnpriced && entry.position.isEmpty() && !entry.line.purpose && entry.line.quantity))) {
            entry.line.parentRow = parent->line.row;
            if (parent->line.role == RowRole::Optional) entry.line.role = RowRole::Optional;
        } else if (!isUnpriced || !entry.position.isEmpty()) {
            parent = entry.line.quantity ? &entry : nullptr;
            prefix = entry.position.endsWith(".0")   ? entry.position.chopped(1)
                     : entry.position.endsWith(u'.') ? entry.position
                                                     : entry.position + u'.';
        }
    }
}

/// Components whose prices add up to their parent's only break it down.
void findBreakdowns(Entries& entries) {
    QHash<int, qint64> components;
    for (const Entry& entry : std::as_const(entries)) {
        if (entry.counts() && entry.line.parentRow != 0 && entry.line.parentRow != entry.line.row)
            components[entry.line.parentRow] += millionths(*entry.value);
    }
    int brokenDown = 0;
    for (Entry& entry : entries) {
        if (!entry.counts()) continue;
        if (entry.line.parentRow == brokenDown && brokenDown != 0 && entry.line.row != brokenDown) {
            entry.line.role = RowRole::Included;
        } else if (components.contains(entry.line.row)) {
            const qint64 sum = components[entry.line.row];
            const double quantity = entry.line.quantity.value_or(1);
            if (sameCents(sum, millionths(*entry.value)) ||
                (quantity > 1 && sameCents(sum, millionths(*entry.value / quantity))))
                brokenDown = entry.line.row;
        }
    }
}

/// Lines take their period from a total such as "Total per month" that is their sum.
void takePeriodsFromTotals(Entries& entries) {
    QList<Entry*> run;
    QList<Entry*> all;
    const auto adopt = [](const QList<Entry*>& lines, const Entry& total, double tolerance) {
        qint64 sum = 0;
        for (const Entry* line : lines) sum += line->counts() && !line->periodStated ? millionths(*line->value) : 0;
        if (!sameCents(sum, millionths(*total.value)) &&
            std::abs(static_cast<double>(sum) / 1e6 - *total.value) > tolerance * *total.value)
            return;
        for (Entry* line : lines) {
            if (!line->periodStated)
                std::tie(line->line.recurrence, line->periodStated) = std::pair(total.line.recurrence, true);
        }
    };
    QList<const Entry*> totals;
    for (Entry& entry : entries) {
        if (entry.kind == Entry::Kind::Item) {
            run.append(&entry);
            all.append(&entry);
        }
        if (entry.kind != Entry::Kind::Total || !entry.value || entry.isAside || entry.isForTerm) continue;
        if (entry.periodStated) adopt(run, entry, 0);
        totals.append(&entry);
        run.clear();
    }
    for (const Entry* total : totals.mid(std::max<qsizetype>(0, totals.size() - 8))) {
        // A lone monthly total that is somewhat off is a mismatch to report, not a sign of one-off lines.
        if (total->periodStated) adopt(all, *total, totals.size() == 1 ? 0.3 : 0);
    }
}

} // namespace

qint64 millionths(double amount) {
    // Beyond this the reader refuses the file; until then, sums must not overflow.
    constexpr double largest = 4e12;
    return std::isnan(amount) ? 0 : std::llround(std::clamp(amount, -largest, largest) * 1e6);
}

bool sameCents(qint64 first, qint64 second) {
    return std::abs(first - second) <= 5000;
}

qint64 countedSum(const Entries& entries, Recurrence recurrence) {
    qint64 sum = 0;
    for (const Entry& entry : entries)
        sum += entry.counts() && entry.line.recurrence == recurrence ? millionths(*entry.value) : 0;
    return sum;
}

Recurrence mainRecurrence(const Entries& entries) {
    // A reservation that is partly paid upfront is still a rental.
    const bool onlyUpfront = std::ranges::all_of(entries, [](const Entry& entry) {
        return !entry.counts() || entry.line.recurrence != Recurrence::Once || entry.line.parentRow == entry.line.row;
    });
    return std::ranges::max(allRecurrences, {}, [&](Recurrence recurrence) {
        const double inTwoYears = recurrence == Recurrence::Monthly  ? 24
                                  : recurrence == Recurrence::Yearly ? 2
                                  : onlyUpfront                      ? 0
                                                                     : 1;
        return inTwoYears * std::abs(static_cast<double>(countedSum(entries, recurrence)));
    });
}

void settleStructure(Entries& entries, std::optional<Recurrence> chosen, bool saidToBeMonthly) {
    findUnlabelledSums(entries);
    findParents(entries);
    findBreakdowns(entries);
    if (!chosen) takePeriodsFromTotals(entries);
    const bool anyStated =
        std::ranges::any_of(entries, [](const Entry& entry) { return entry.counts() && entry.periodStated; });
    const Recurrence otherwise =
        chosen.value_or(saidToBeMonthly && !anyStated ? Recurrence::Monthly : Recurrence::Once);
    for (Entry& entry : entries) {
        if (entry.kind == Entry::Kind::Item && !entry.periodStated) entry.line.recurrence = otherwise;
        if (chosen) entry.hintedPeriod.reset();
    }
    // A footer and a total that name no period go with the lines above them.
    Recurrence above = mainRecurrence(entries);
    const Recurrence main = above;
    for (Entry& entry : entries) {
        if (entry.counts() && !entry.isFooter) above = entry.line.recurrence;
        if (entry.periodStated || (entry.kind == Entry::Kind::Item && !entry.isFooter)) continue;
        entry.line.recurrence = entry.isSubtotal ? above : main;
    }
}

} // namespace rr::reading
