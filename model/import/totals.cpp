#include "model/import/entries.h"

namespace rr::reading {

namespace {

/// The total before tax among a run of totals, taxes and footers.
std::optional<Closing> closingAmong(const QList<const Entry*>& rows, qint64 sum) {
    const Entry* net = nullptr;
    const Entry* gross = nullptr;
    int taxes = 0;
    qint64 allTax = 0;
    qint64 added = 0;
    bool anyAdded = false;
    for (const Entry* row : rows) {
        if (row->kind == Entry::Kind::Tax) {
            const qint64 tax = millionths(*row->value);
            // "Total tax" repeats the taxes above it.
            if (taxes > 1 && sameCents(tax, allTax)) continue;
            ++taxes;
            allTax += tax;
        } else if (row->kind == Entry::Kind::Item) {
            anyAdded = true;
            added += row->counts() ? millionths(*row->value) : 0;
        } else if (row->isGross || (taxes > 0 && !row->isBeforeTax)) {
            gross = row;
            if (taxes > 0 && (net || !row->isGross)) break;
        } else if (!net || anyAdded ||
                   !(sameCents(millionths(*net->value), sum) || (net->isBeforeTax && net->isPlain))) {
            net = row;
            added = 0;
            anyAdded = false;
        }
    }
    if (net && !anyAdded) return Closing{millionths(*net->value), net->line.row};
    if (gross && taxes > 0) return Closing{millionths(*gross->value) - allTax, gross->line.row};
    if (net) return Closing{millionths(*net->value) + added, net->line.row};
    if (gross) return Closing{millionths(*gross->value), gross->line.row, true};
    return std::nullopt;
}

bool isPrintedTotal(const Entry& entry) {
    return entry.kind == Entry::Kind::Total && entry.line.role == RowRole::Total && entry.value && !entry.isAside;
}

/// A total over a rental's term, as what it leaves for one month.
std::optional<Closing> monthOfTermTotal(const Entries& entries) {
    const auto total = std::find_if(entries.crbegin(), entries.crend(), [](const Entry& entry) {
        return isPrintedTotal(entry) && entry.isForTerm && !entry.isGross;
    });
    const qint64 monthly = countedSum(entries, Recurrence::Monthly);
    if (total == entries.crend() || monthly <= 0) return std::nullopt;
    std::optional<int> term = monthsIn(total->line.description);
    for (const Entry& entry : entries) {
        if (!term && entry.counts() && entry.line.recurrence == Recurrence::Monthly) term = entry.line.months;
        if (!term && entry.kind == Entry::Kind::Note && Folded(entry.line.description).says(Word::Commitment))
            term = monthsIn(entry.line.description);
    }
    if (!term) return std::nullopt;
    double recurring = 0;
    double once = 0;
    for (const Entry& entry : entries) {
        if (!entry.counts()) continue;
        if (entry.line.recurrence == Recurrence::Once)
            once += *entry.value;
        else
            recurring += *entry.value * entry.line.months.value_or(*term) /
                         (entry.line.recurrence == Recurrence::Yearly ? 12 : 1);
    }
    // One-off charges may be inside the contract's value or beside it, and a month may have been rounded.
    const double gap = *total->value - recurring;
    const double monthlyGap = (std::abs(gap) < std::abs(gap - once) ? gap : gap - once) / *term;
    return Closing{monthly + (std::abs(monthlyGap) < 0.01 ? 0 : millionths(monthlyGap)), total->line.row, false,
                   millionths(*total->value)};
}

/// A total below the closing one, or at the head, that neither tax nor other periods' charges explain.
std::optional<Closing> unexplainedTotal(const Entries& entries, Recurrence recurrence, const Closing& closing) {
    const auto closer = std::ranges::find(entries, closing.row, [](const Entry& entry) { return entry.line.row; });
    if (closer == entries.end()) return std::nullopt;
    const qint64 tax = printedTax(entries, recurrence);
    const qint64 once = countedSum(entries, Recurrence::Once);
    const qint64 everything = once + countedSum(entries, Recurrence::Monthly) + countedSum(entries, Recurrence::Yearly);
    constexpr qint64 rounding = 1000000;
    std::optional<Closing> found;
    bool isHead = true;
    qint64 taxAbove = 0;
    for (const Entry& entry : entries) {
        isHead = isHead && !entry.counts();
        if (entry.kind == Entry::Kind::Tax) taxAbove = tax;
        if (!isPrintedTotal(entry) || entry.line.recurrence != recurrence) continue;
        if (isHead ? !entry.isPlain || entry.isSubtotal : entry.line.row <= closing.row) continue;
        if (!entry.sign.isEmpty() && !closer->sign.isEmpty() && entry.sign != closer->sign) continue;
        const qint64 value = millionths(*entry.value);
        const bool mayHoldUnstatedTax = tax == 0 && (entry.isGross || closer->isBeforeTax);
        const qint64 allowance = mayHoldUnstatedTax ? closing.value / 10 * 3 : std::abs(tax);
        if (value <= std::max(closing.value, everything) + allowance + rounding) continue;
        if (recurrence != Recurrence::Once && !periodSaid(Folded(entry.line.description))) {
            const double periods = static_cast<double>(value - once) / static_cast<double>(closing.value);
            if (entry.isForTerm || std::abs(periods / 12 - std::round(periods / 12)) < 1e-4) continue;
        }
        found = Closing{value - (entry.isBeforeTax ? 0 : taxAbove), entry.line.row};
    }
    return found;
}

} // namespace

qint64 printedTax(const Entries& entries, Recurrence recurrence) {
    qint64 sum = 0;
    int taxes = 0;
    bool isClosed = false;
    for (const Entry& entry : entries) {
        // The taxes above the lines are repeated below them.
        isClosed = isClosed || isMainLine(entry);
        if (entry.kind != Entry::Kind::Tax || !entry.value || entry.line.recurrence != recurrence) continue;
        const qint64 tax = millionths(*entry.value);
        const bool repeats =
            sameCents(tax, sum) && (taxes > 1 || isClosed || Folded(entry.line.description).says(Word::Total));
        sum += repeats ? 0 : tax;
        ++taxes;
        isClosed = false;
    }
    return sum;
}

std::optional<Closing> totalToCheck(const Entries& entries, Recurrence recurrence) {
    const std::optional<Closing> closing = closingTotal(entries, recurrence);
    if (!closing) return recurrence == Recurrence::Monthly ? monthOfTermTotal(entries) : std::nullopt;
    if (closing->value <= 0 || std::abs(closing->value - countedSum(entries, recurrence)) > 1000000) return closing;
    const std::optional<Closing> larger = unexplainedTotal(entries, recurrence, *closing);
    return larger ? larger : closing;
}

std::optional<Recurrence> periodSaid(const Folded& words) {
    if (words.says(Word::Once)) return Recurrence::Once;
    if (words.says(Word::Monthly)) return Recurrence::Monthly;
    if (words.says(Word::Yearly)) return Recurrence::Yearly;
    return std::nullopt;
}

Entry totalLabelled(const Folded& label) {
    Entry entry;
    const bool isTotal = label.saysAny({Word::Total, Word::Subtotal});
    const bool isTax = label.says(Word::Tax);
    entry.isAside = label.saysAny({Word::AsideAmount, Word::Carried}) || (isTotal && label.says(Word::Optional));
    const std::optional<Recurrence> period = periodSaid(label);
    if (!isTotal && !isTax && !entry.isAside && !period && !label.says(Word::Term)) return entry;

    entry.isSubtotal = label.says(Word::Subtotal);
    entry.isBeforeTax = label.says(Word::BeforeTax);
    entry.isGross = label.says(Word::Gross) && !entry.isBeforeTax;
    entry.isForTerm = !period && label.says(Word::Term);
    entry.periodStated = period || entry.isForTerm;
    entry.line.recurrence = period.value_or(Recurrence::Once);
    entry.isPlain = label.saysOnly({Word::Total, Word::Subtotal, Word::Tax, Word::Gross, Word::BeforeTax, Word::Filler,
                                    Word::Monthly, Word::Yearly, Word::Once, Word::Term, Word::Price, Word::Sum,
                                    Word::Net, Word::Carried});
    const bool onlyTax = isTax && !entry.isGross && !entry.isBeforeTax &&
                         (entry.isPlain || (!isTotal && label.find(Word::Tax).capturedStart() < 12));
    if (onlyTax && !entry.isAside) {
        entry.kind = Entry::Kind::Tax;
        entry.line.purpose = Purpose::Tax;
    } else if (isTotal || entry.isAside ||
               (entry.isPlain && label.saysAny({Word::Price, Word::Term, Word::Sum}) && !label.says(Word::Fee))) {
        entry.kind = Entry::Kind::Total;
    }
    return entry;
}

bool isMainLine(const Entry& entry) {
    return entry.kind == Entry::Kind::Item && entry.counts() && !entry.isFooter;
}

std::optional<Closing> closingTotal(const Entries& entries, Recurrence recurrence) {
    const bool anyRecurs = std::ranges::any_of(
        entries, [](const Entry& entry) { return entry.counts() && entry.line.recurrence != Recurrence::Once; });
    QList<const Entry*> head;
    QList<const Entry*> tail;
    // Of the lines since the last total, and whether there were lines before those.
    qint64 section = 0;
    bool hasSections = false;
    bool anyLine = false;
    for (const Entry& entry : entries) {
        if (entry.line.recurrence != recurrence || !entry.value) continue;
        if (isMainLine(entry)) {
            if (!anyLine) head = tail;
            if (anyLine &&
                std::ranges::any_of(tail, [](const Entry* each) { return each->kind == Entry::Kind::Total; }))
                std::tie(hasSections, section) = std::pair(true, 0);
            section += millionths(*entry.value);
            anyLine = true;
            tail.clear();
        } else if (entry.isFooter && entry.kind == Entry::Kind::Item) {
            if (entry.line.role != RowRole::Optional) tail.append(&entry);
        } else if (entry.line.role == RowRole::Total && !entry.isAside && !(entry.isForTerm && anyRecurs)) {
            tail.append(&entry);
        }
    }
    const qint64 sum = countedSum(entries, recurrence);
    if (hasSections && !tail.isEmpty() && tail.first()->kind == Entry::Kind::Total &&
        sameCents(millionths(*tail.first()->value), section))
        tail.removeFirst();
    const std::optional<Closing> below = closingAmong(tail, sum);
    return below ? below : closingAmong(head, sum);
}

} // namespace rr::reading
