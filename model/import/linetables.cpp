#include "model/import/linetables.h"

namespace rr::reading {

namespace {

Text columnName(const LineTable& table, qsizetype column) {
    const QString heading = table.block.headings.value(column).simplified();
    return heading.isEmpty() ? Text::tr("column %1").arg(column + 1)
                             : Text::tr("“%1” (column %2)").arg(heading).arg(column + 1);
}

ReadingQuestion placed(ReadingQuestion question, const LineTable& table) {
    if (table.row != 0)
        question.text = Text::tr("About the table that starts in row %1: %2").arg(table.row).arg(question.text);
    return question;
}

using EntriesByRow = QHash<int, const Entry*>;

EntriesByRow countedByRow(const SheetReading& reading, const ReadingChoices& choices) {
    EntriesByRow counted;
    for (const Entry& entry : reading.entries) {
        if (entry.value && choices.rows.value(entry.line.row, entry.line.role) == RowRole::Counted &&
            !counted.contains(entry.line.row))
            counted.insert(entry.line.row, &entry);
    }
    return counted;
}

QList<const Entry*> countedIn(const LineTable& table, const SheetReading& reading, const EntriesByRow& counted) {
    QList<const Entry*> entries;
    for (const qsizetype part : table.parts) {
        for (qsizetype index = reading.blocks[part].first; index < reading.blocks[part].end; ++index) {
            if (const Entry* entry = counted.value(reading.sheet->rows[index].number)) entries.append(entry);
        }
    }
    return entries;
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
        } else if (!block.isSummary) {
            if (tables.size() == 1 || tables.last().parts.last() != index - 1 ||
                tables.last().block.headings != block.headings)
                tables.append(named(block));
            tables.last().parts.append(index);
        }
    }
    return tables;
}

QList<LineTable> tablesInDoubt(const QList<LineTable>& tables, const SheetReading& reading,
                               const ReadingChoices& choices) {
    const auto isAboutMoney = [](ColumnRole role) { return isPriceRole(role) || isAmountRole(role); };
    const EntriesByRow counted = tables.size() > 1 ? countedByRow(reading, choices) : EntriesByRow();
    QList<LineTable> open;
    for (const LineTable& table : tables) {
        if (table.block.alternatives.isEmpty() && !table.block.isGuessed) continue;
        if (std::ranges::any_of(table.chosen, isAboutMoney)) continue;
        // A table of options changes no total.
        if (&table == &tables.first() || !countedIn(table, reading, counted).isEmpty()) open.append(table);
    }
    return open;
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
        return placed(question, table);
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
    return placed(question, table);
}

QList<ReadingQuestion> numberingQuestions(const SheetReading& reading, const ReadingChoices& choices) {
    constexpr qsizetype mostAskedAtOnce = 8;
    const EntriesByRow counted = countedByRow(reading, choices);
    QList<ReadingQuestion> questions;
    for (const LineTable& table : lineTablesOf(reading, choices)) {
        const qsizetype column = table.block.column(ColumnRole::Position);
        if (column < 0 || table.block.roles.contains(ColumnRole::Quantity) ||
            table.chosen.contains(static_cast<int>(column) + 1))
            continue;
        QList<int> numbers;
        for (const Entry* entry : countedIn(table, reading, counted)) {
            if (entry->position.toInt() > 0) numbers.append(entry->position.toInt());
        }
        if (std::ranges::is_sorted(numbers)) continue;
        const QString key = "column." + table.columnId(column);
        questions.append(placed({Text::tr("Does %1 hold quantities?").arg(columnName(table, column)),
                                 QStringLiteral("--column %1=quantity|ignored").arg(table.columnId(column)),
                                 {{Text::tr("Yes"), {{key, "quantity"}}}, {Text::tr("No"), {{key, "ignored"}}}}},
                                table));
        if (questions.size() == mostAskedAtOnce) break;
    }
    return questions;
}

} // namespace rr::reading
