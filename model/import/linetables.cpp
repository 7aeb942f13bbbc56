#include "model/import/linetables.h"

namespace rr::reading {

namespace {

Text columnName(const LineTable& table, qsizetype column) {
    const QString heading = table.block.headings.value(column).simplified();
    return heading.isEmpty() ? Text::tr("column %1").arg(column + 1)
                             : Text::tr("“%1” (column %2)").arg(heading).arg(column + 1);
}

ReadingQuestion priceQuestion(const LineTable& table) {
    const Block& block = table.block;
    QList<qsizetype> open;
    for (qsizetype column = 0; column < block.roles.size(); ++column) {
        const auto differs = [&](const QList<ColumnRole>& other) { return other[column] != block.roles[column]; };
        if (std::ranges::any_of(block.alternatives, differs) || (block.isGuessed && isAmountRole(block.roles[column])))
            open.append(column);
    }
    std::vector<Text> names;
    ReadingQuestion question{{}, "--column " + table.prefix() + "NUMBER=amount|unit-price"};
    for (const qsizetype column : open) names.push_back(columnName(table, column));
    if (open.size() > 1 && block.alternatives.size() == 1 &&
        std::ranges::all_of(open, [&](qsizetype column) { return isPriceRole(block.roles[column]); })) {
        question.text = Text::tr("Are %1 prices of one, or amounts of the whole line? No total in the file settles it.")
                            .arg(Text::joined(names));
        question.answers = {{Text::tr("Of one")}, {Text::tr("Of the whole line")}};
        QStringList flags;
        for (const qsizetype column : open) {
            const QString key = "column." + table.columnId(column);
            question.answers[0].entries[key] = nameOf(block.roles[column]).id;
            question.answers[1].entries[key] = nameOf(block.alternatives.first()[column]).id;
            flags.append(QStringLiteral("--column %1=%2|%3")
                             .arg(table.columnId(column))
                             .arg(question.answers[0].entries[key], question.answers[1].entries[key]));
        }
        question.flag = flags.join(u' ');
        return question;
    }
    for (const qsizetype column : open) {
        QList<ColumnRole> roles;
        for (const QList<ColumnRole>& way : QList<QList<ColumnRole>>{block.roles} + block.alternatives) {
            if (way[column] != ColumnRole::Ignored && !roles.contains(way[column])) roles.append(way[column]);
        }
        // Without a known quantity, a price may be for one or for all.
        if (roles == QList{ColumnRole::Amount} && !block.roles.contains(ColumnRole::UnitPrice))
            roles.append(ColumnRole::UnitPrice);
        for (const ColumnRole role : roles) {
            ChoiceEntries entries;
            for (const qsizetype other : open)
                entries["column." + table.columnId(other)] = nameOf(other == column ? role : ColumnRole::Ignored).id;
            question.answers.append(
                {Text::tr("%1: %2").arg(nameOf(role).label).arg(columnName(table, column)), entries});
        }
    }
    if (open.size() == 1 && isPriceRole(block.roles[open.first()]) && !block.alternatives.isEmpty()) {
        question.flag =
            QStringLiteral("--column %1=%2|%3")
                .arg(table.columnId(open.first()))
                .arg(nameOf(block.roles[open.first()]).id, nameOf(block.alternatives.first()[open.first()]).id);
    }
    question.text =
        open.size() == 1
            ? Text::tr("Is %1 the price of one, or the amount of the whole line? No total in the file settles it.")
                  .arg(names.front())
            : Text::tr(
                  "Which of %1 is the price to pay, and is it for one or for the whole line? No total in the file settles it.")
                  .arg(Text::joined(names));
    return question;
}

ReadingQuestion numberingQuestion(const LineTable& table, qsizetype column) {
    const QString key = "column." + table.columnId(column);
    return {Text::tr("Does %1 hold quantities?").arg(columnName(table, column)),
            QStringLiteral("--column %1=quantity|ignored").arg(table.columnId(column)),
            {{Text::tr("Yes"), {{key, "quantity"}}}, {Text::tr("No"), {{key, "ignored"}}}}};
}

bool hasOpenPrices(const Block& block) {
    return !block.alternatives.isEmpty() || block.isGuessed;
}

using EntryList = QList<const Entry*>;

/// Entries are in the order of their rows.
EntryList entriesIn(const LineTable& table, const SheetReading& reading) {
    EntryList entries;
    const QList<GridRow>& rows = reading.sheet->rows;
    const auto rowOf = [](const Entry& entry) { return entry.line.row; };
    for (const qsizetype part : table.parts) {
        const Block& block = reading.blocks[part];
        if (block.first >= block.end) continue;
        for (auto entry = std::ranges::lower_bound(reading.entries, rows[block.first].number, {}, rowOf);
             entry != reading.entries.end() && entry->line.row <= rows[block.end - 1].number; ++entry)
            entries.append(&*entry);
    }
    return entries;
}

/// "No." numbers the lines if it counts up by ones, or from 1, 10 or 100 with few gaps.
bool isNumbering(const EntryList& lines) {
    QList<qint64> numbers;
    for (const Entry* entry : lines) {
        if (entry->position.toInt() > 0 && entry->line.parentRow != entry->line.row)
            numbers.append(entry->position.toInt());
    }
    if (std::ranges::all_of(numbers, [](qint64 number) { return number == 1; })) return true;
    if (std::ranges::adjacent_find(numbers, std::greater_equal{}) != numbers.end()) return false;
    const qint64 first = numbers.first();
    if (numbers.size() > 1 && numbers.last() - first == numbers.size() - 1) return true;
    return (first == 1 || first == 10 || first == 100) && numbers.last() <= first * (2 * numbers.size() + 1);
}

} // namespace

void LineTable::takeRoles(SheetReading& reading, QList<ColumnRole> roles) const {
    for (auto choice = chosen.cbegin(); choice != chosen.cend(); ++choice) {
        if (choice.key() > roles.size()) continue;
        if (*choice != ColumnRole::Description) std::ranges::replace(roles, *choice, ColumnRole::Ignored);
        roles[choice.key() - 1] = *choice;
    }
    for (const qsizetype part : parts) reading.blocks[part].roles = roles;
}

QList<LineTable> lineTablesOf(const SheetReading& reading, const ReadingChoices& choices) {
    const Block* main = reading.mainBlock();
    if (!main) return {};
    const auto named = [&](const Block& block) {
        const int row = reading.sheet->rows[block.top].number;
        return LineTable{block, {}, row, choices.otherColumns.value(row)};
    };
    QList<LineTable> tables{reading.sheet->rowsBefore == 0 ? LineTable{*main, {}, 0, choices.columns} : named(*main)};
    for (qsizetype index = 0; index < reading.blocks.size(); ++index) {
        const Block& block = reading.blocks[index];
        if (block.headings == main->headings) {
            tables.first().parts.append(index);
            // Quantities of 1 raise no doubt, but those further down may.
            if (!hasOpenPrices(tables.first().block) && hasOpenPrices(block)) tables.first().block = block;
        } else if (!block.isSummary) {
            if (tables.size() == 1 || tables.last().parts.last() != index - 1 ||
                tables.last().block.headings != block.headings)
                tables.append(named(block));
            tables.last().parts.append(index);
        }
    }
    return tables;
}

QSet<QString> descriptionsIn(const LineTable& table, const SheetReading& reading) {
    QSet<QString> descriptions;
    for (const Entry* entry : entriesIn(table, reading)) {
        if (entry->kind == Entry::Kind::Item) descriptions.insert(entry->line.description);
    }
    return descriptions;
}

bool meetsOwnTotal(const LineTable& table, const SheetReading& reading) {
    const EntryList entries = entriesIn(table, reading);
    qint64 sum = 0;
    for (const Entry* entry : entries) sum += entry->counts() ? millionths(*entry->value) : 0;
    return sum != 0 && std::ranges::any_of(entries, [&](const Entry* entry) {
               return entry->kind == Entry::Kind::Total && entry->value && sameCents(millionths(*entry->value), sum);
           });
}

QList<Doubt> doubtsAbout(const SheetReading& reading, const ReadingChoices& choices) {
    const auto isAboutMoney = [](ColumnRole role) { return isPriceRole(role) || isAmountRole(role); };
    const QList<LineTable> tables = lineTablesOf(reading, choices);
    QList<Doubt> doubts;
    for (const LineTable& table : tables) {
        EntryList lines = entriesIn(table, reading);
        lines.removeIf([&](const Entry* entry) {
            return !entry->value || choices.rows.value(entry->line.row, entry->line.role) != RowRole::Counted;
        });
        // A table of options changes no total.
        if ((lines.isEmpty() && &table != &tables.first()) || meetsOwnTotal(table, reading)) continue;
        const auto add = [&](const QList<QList<ColumnRole>>& ways, ReadingQuestion question) {
            if (table.row != 0 && !lines.isEmpty()) {
                constexpr qsizetype longestName = 40;
                question.text = Text::tr("About the table with “%1” in row %2: %3")
                                    .arg(lines.first()->line.description.simplified().left(longestName))
                                    .arg(lines.first()->line.row)
                                    .arg(question.text);
            }
            doubts.append({table, ways, question});
        };
        if (hasOpenPrices(table.block) && std::ranges::none_of(table.chosen, isAboutMoney))
            add(table.block.alternatives, priceQuestion(table));
        QList<ColumnRole> roles = reading.blocks[table.parts.first()].roles;
        const qsizetype column = roles.indexOf(ColumnRole::Position);
        if (column < 0 || roles.contains(ColumnRole::Quantity) || table.chosen.contains(static_cast<int>(column) + 1) ||
            isNumbering(lines))
            continue;
        roles[column] = ColumnRole::Quantity;
        add({roles}, numberingQuestion(table, column));
    }
    return doubts;
}

bool isAboutColumns(const ReadingQuestion& question) {
    return question.flag.startsWith("--column") && !question.answers.isEmpty();
}

} // namespace rr::reading
