#include "model/import/sheetchoice.h"

namespace rr::reading {

namespace {

/// A sheet whose lines bear the names or the sums of other sheets, though its sum is not theirs. Unless the buyer has
/// asked for all sheets, every line must do so and meet its total: it might list alternatives.
std::optional<qsizetype> summaryByItsLines(const QList<SheetReading>& readings, const QList<qsizetype>& priced,
                                           bool allAreWanted) {
    QHash<QString, qsizetype> byName;
    QHash<qint64, qsizetype> bySum;
    for (const qsizetype index : priced) {
        byName.insert(readings[index].sheet->name.simplified().toCaseFolded(), index);
        bySum.insert(readings[index].sum(), index);
    }
    for (const qsizetype index : priced) {
        const SheetReading& reading = readings[index];
        if (reading.mainBlock() && reading.mainBlock()->roles.contains(ColumnRole::Quantity)) continue;
        QSet<qsizetype> listed;
        for (const Entry& entry : reading.entries) {
            if (!entry.counts()) continue;
            listed.insert(byName.value(entry.line.description.simplified().toCaseFolded(),
                                       bySum.value(millionths(*entry.value), index)));
        }
        listed.remove(index);
        const bool listsOnlyAll = listed.size() == reading.pricedLines() && listed.size() == priced.size() - 1;
        if (listed.size() > 1 && (allAreWanted || (listsOnlyAll && reading.reconciles()))) return index;
    }
    return std::nullopt;
}

} // namespace

bool holdsOptions(const SheetReading& reading) {
    return Folded(reading.sheet->name).says(Word::Optional) ||
           (!reading.sheet->rows.isEmpty() &&
            Folded(reading.sheet->rows.first().texts().join(u' ')).says(Word::Optional));
}

qint64 sumOfSheets(const QList<SheetReading>& readings, const QList<qsizetype>& counted) {
    qint64 sum = 0;
    for (const qsizetype index : counted) sum += readings[index].sum();
    return sum;
}

std::optional<Closing> totalOfSheets(const QList<SheetReading>& readings, const QList<qsizetype>& counted) {
    const qint64 all = sumOfSheets(readings, counted);
    for (const SheetReading& reading : readings) {
        for (const Entry& entry : reading.entries) {
            if (entry.kind == Entry::Kind::Total && entry.value && sameCents(millionths(*entry.value), all))
                return Closing{all, entry.line.row};
        }
    }
    return std::nullopt;
}

SheetChoice chooseSheets(const QList<SheetReading>& readings, const QString& chosen) {
    QList<qsizetype> priced;
    for (qsizetype index = 0; index < readings.size(); ++index) {
        if (readings[index].sheet->name.compare(chosen, Qt::CaseInsensitive) == 0) return {{index}};
        if (readings[index].pricedLines() > 0) priced.append(index);
    }
    const auto isOptions = [&](qsizetype index) { return holdsOptions(readings[index]); };
    if (!std::ranges::all_of(priced, isOptions)) priced.removeIf(isOptions);
    if (priced.size() < 2)
        return {{priced.value(0, std::ranges::max_element(readings, {}, [](const SheetReading& each) {
                                     return each.mainBlock() != nullptr;
                                 }) - readings.begin())}};

    if (const std::optional<Closing> total = totalOfSheets(readings, priced)) return {priced, total};
    if (const std::optional<qsizetype> summary = summaryByItsLines(readings, priced, chosen == everySheet)) {
        priced.removeOne(*summary);
        return {priced, Closing{readings[*summary].sum()}};
    }
    if (chosen == everySheet) return {priced};
    const qint64 all = sumOfSheets(readings, priced);
    const qsizetype summary = std::ranges::min(priced, {}, [&](qsizetype index) {
        return std::pair(!sameCents(2 * readings[index].sum(), all), readings[index].pricedLines());
    });
    if (sameCents(2 * readings[summary].sum(), all)) {
        priced.removeOne(summary);
        return {priced, priced.size() > 1 ? std::optional(Closing{readings[summary].sum()}) : std::nullopt};
    }
    ReadingQuestion question{{}, "--sheet NAME|*"};
    QStringList names;
    for (const qsizetype index : priced) {
        names.append(readings[index].sheet->name);
        question.answers.append({Text::plain(names.last()), {{"sheet", names.last()}}});
    }
    question.answers.append({Text::tr("All of them"), {{"sheet", everySheet.toString()}}});
    question.text = Text::tr("Several sheets have prices: %1. Which holds the offer?").arg(names.join(", "));
    return {{priced.first()}, std::nullopt, question};
}

} // namespace rr::reading
