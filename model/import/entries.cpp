#include "model/core/bounds.h"
#include "model/import/charges.h"

namespace rr::reading {

namespace {

/// The count that a calculator writes into a configuration: "Quantity (4)", or "2 D8s v5 (8 vCPUs".
std::optional<double> countInText(const QString& description) {
    static const QRegularExpression count(
        R"((?:\b(?:quantity|qty|number of (?:instances|nodes)|instance count|anzahl der instanzen|menge|nombre d.instances|n.mero de instancias) ?[(:=] ?(\d{1,6})\b))"
        R"(|(?:^|; )(\d{1,5}) (?:x )?[a-z]+\d[^(;]{0,30}\(\d+ (?:vcpu|core|kern))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = count.match(description);
    return match.hasMatch() ? std::optional((match.captured(1) + match.captured(2)).toDouble()) : std::nullopt;
}

/// "Total: $1,200.00" in one cell, as two.
GridRow withTrailingAmount(GridRow row) {
    static const QRegularExpression labelled(
        R"(^(.{3,60}?)(?::\s*|\s+)((?:\D{1,3}\s?)?[-(]?\d[\d.,\s'’]{2,}.{0,14})$)");
    constexpr qsizetype longestTotal = 400;
    for (GridCell& cell : row.cells) {
        if (cell.text.size() > longestTotal) continue;
        const QRegularExpressionMatch match = labelled.match(cell.text);
        if (!match.hasMatch() || totalLabelled(Folded(match.captured(1))).kind == Entry::Kind::Note) continue;
        for (qsizetype at = match.capturedEnd(1); at < cell.text.size(); ++at) {
            const GridCell amount(cell.text.mid(at).trimmed());
            if (!QStringView(u" :").contains(cell.text[at - 1]) || !amount.numeral || amount.numeral.percent) continue;
            cell = GridCell(cell.text.left(at).trimmed());
            row.cells.append(amount);
            return row;
        }
    }
    return row;
}

class EntryReader : ChargeReader {
public:
    explicit EntryReader(DecimalMark mark) : ChargeReader(mark), m_mark(mark) {}

    Entries take() { return std::move(m_entries); }

    /// A row above or between the tables.
    void readOutside(const GridRow& source) {
        const GridRow row = source.hasNumber() ? source : withTrailingAmount(source);
        // A cover has "Date | ... | Total | 1,200.00" side by side, so the label is the cell before the number.
        for (qsizetype column = 0, label = -1; column < row.cells.size(); ++column) {
            if (!row.at(column).numeral && !row.at(column).text.isEmpty()) label = column;
            if (!row.at(column).numeral || row.at(column).numeral.percent || label < 0) continue;
            const Entry total = totalLabelled(Folded(row.at(std::exchange(label, -1)).text));
            if (total.kind == Entry::Kind::Note || !total.isPlain) continue;
            addTotal(total, row, column, std::nullopt);
            return;
        }
        addNote(source);
    }

    /// A small table of totals alone, whose headings are their labels.
    void readSummary(const GridRow& row, const Block& block) {
        const qsizetype before = m_entries.size();
        for (qsizetype column = 0; column < block.headings.size(); ++column) {
            if (!row.at(column).numeral || headingOf(block.headings[column]).kind != Heading::Kind::Price) continue;
            Entry total = totalLabelled(Folded(block.headings[column]));
            if (total.kind == Entry::Kind::Note && !total.periodStated) continue;
            if (total.kind == Entry::Kind::Note) total.kind = Entry::Kind::Total;
            addTotal(total, row, column, std::nullopt);
        }
        if (m_entries.size() == before) addNote(row);
    }

    void addNote(const GridRow& row) {
        m_entries.append({.line = {.row = row.number, .description = wordsOf(row, true)}});
    }

    void beginBlock(const Block& block) {
        takeColumns(block, !m_block || m_block->headings != block.headings);
        m_block = &block;
        m_isLowerCase = block.headings.join(u' ') == block.headings.join(u' ').toLower();
    }

    void readBody(const GridRow& source) {
        const GridRow row = source.hasNumber() ? source : withTrailingAmount(source);
        Entry item{.kind = Entry::Kind::Item, .line = lineOf(row), .position = cell(row, ColumnRole::Position).text};
        const bool hasQuantity = item.line.quantity.has_value();
        const std::optional<double> price = unitPrice(row);
        const bool isSolid = hasQuantity && price;
        const QString words = wordsOf(row, false);
        const QList<Charge> charges = chargesOf(row, item);
        constexpr qsizetype longestLabel = 70;
        if (words.size() <= longestLabel && row.hasNumber()) {
            const Entry total = totalLabelled(Folded(words));
            const bool isLabel =
                total.isPlain || (!hasQuantity && (item.position.isEmpty() || !looksLikePosition(item.position)));
            // Among the lines, "Savings plan" and "Storage lease" are things to pay for.
            const bool isGoods = total.isAside && !m_afterTotal &&
                                 !Folded(words).saysAny({Word::Total, Word::Subtotal, Word::Carried}) &&
                                 column(ColumnRole::Quantity) < 0;
            if (total.kind != Entry::Kind::Note && isLabel && !isGoods && (!isSolid || total.isPlain)) {
                readTotalRow(total, row);
                return;
            }
        }
        if (charges.isEmpty() && !readUnpriced(item, row, words)) {
            readText(source, words);
            return;
        }
        item.isBare = !hasQuantity && !price && column(ColumnRole::Quantity) >= 0;
        item.isFooter = m_afterTotal && !hasQuantity && !looksLikePosition(item.position) && !charges.isEmpty() &&
                        (column(ColumnRole::Quantity) >= 0 || Folded(words).wordCount() <= 4);
        if (item.line.description.isEmpty())
            item.line.description = item.line.partNumber.isEmpty() || item.isBare ? words : QString();
        if (item.isBare && item.line.description == item.line.partNumber) item.line.partNumber.clear();
        if (!hasQuantity) item.line.quantity = countInText(item.line.description);
        addItem(item, row, charges, price);
    }

private:
    static bool looksLikePosition(const QString& text) {
        return text.size() < 9 && std::ranges::any_of(text, [](QChar each) { return each.isDigit(); });
    }

    static QString wordsOf(const GridRow& row, bool withNumbers) {
        QStringList words;
        for (const GridCell& each : row.cells) {
            if (!each.text.isEmpty() && (withNumbers || !each.numeral)) words.append(each.text);
        }
        return words.join(u' ').left(longestCell);
    }

    QuoteLine lineOf(const GridRow& row) const {
        QStringList parts;
        for (qsizetype index = 0; index < m_block->roles.size(); ++index) {
            const GridCell& part = row.at(index);
            if (m_block->roles[index] == ColumnRole::Description && !part.text.isEmpty() && !part.numeral &&
                !parts.contains(part.text))
                parts.append(part.text);
        }
        QuoteLine line{.row = row.number,
                       .role = RowRole::Counted,
                       .partNumber = cell(row, ColumnRole::PartNumber).text,
                       .description = parts.join("; ").left(longestCell),
                       .quantity = count(row, ColumnRole::Quantity),
                       .unit = cell(row, ColumnRole::Unit).text,
                       .section = m_section};
        const double months = count(row, ColumnRole::Months).value_or(0) *
                              (Folded(cell(row, ColumnRole::Months).text).says(Word::Years) ? 12 : 1);
        if (months >= 1 && months <= 600) line.months = static_cast<int>(months);
        return line;
    }

    /// Whether a row without money is a line all the same: a component, or something still to be priced.
    bool readUnpriced(Entry& item, const GridRow& row, const QString& words) const {
        QString said;
        bool isUncalculated = false;
        for (qsizetype index = 0; index < m_block->roles.size(); ++index) {
            if (!isAmountRole(m_block->roles[index]) && !isPriceRole(m_block->roles[index])) continue;
            if (said.isEmpty() || (isAmountRole(m_block->roles[index]) && !row.at(index).text.isEmpty()))
                said = row.at(index).text;
            isUncalculated = isUncalculated || row.at(index).isFormula;
        }
        const Folded price(said);
        const bool hasParts = item.line.quantity ||
                              (looksLikePartNumber(item.line.partNumber.toUpper()) && !item.line.description.isEmpty());
        const bool saysPrice = price.wordCount() > 0 && price.wordCount() <= 4 && words != said;
        if (item.line.description.isEmpty() && item.line.partNumber.isEmpty() && !price.says(Word::Included))
            return false;
        if (!hasParts && (!saysPrice || (m_afterTotal && !Folded(words).saysAny({Word::Freight, Word::Fee}))))
            return false;
        if (price.saysAny({Word::Excluded, Word::Optional}))
            item.line.role = RowRole::Optional;
        else if (price.says(Word::Included) || (price.wordCount() == 0 && !isUncalculated && !said.contains(u'?')))
            item.line.role = RowRole::Included;
        return true;
    }

    /// A section's title, more of the description above, or a remark.
    void readText(const GridRow& row, const QString& words) {
        static const QRegularExpression detail(R"(^(?:[-–•·*+]|\p{Ll}|\d+ ?[x×] |[^:]{2,40}: ?\S))");
        static const QRegularExpression numbered(R"(^(?:section|group|part|phase|lot|los|titel|option) )",
                                                 QRegularExpression::CaseInsensitiveOption);
        const Folded folded(words);
        constexpr qsizetype longestTitle = 200;
        const bool isOptional = folded.says(Word::Optional);
        const bool isDescription = lineOf(row).description == words;
        // In a file that is all lower case, a small letter says nothing.
        const bool isDetail =
            words.contains(detail) && (!words[0].isLower() || folded.wordCount() > 3 || !m_isLowerCase);
        if (m_lastItem == m_entries.size() - 1 - m_detailRows && m_lastItem >= 0 && isDescription && !isOptional &&
            isDetail && !words.contains(numbered)) {
            // The row keeps its own words in any case.
            if (QString& above = m_entries[m_lastItem].line.description; above.size() < longestCell)
                above += u'\n' + words;
            m_entries.append(
                {.line = {.row = row.number, .description = words, .parentRow = m_entries[m_lastItem].line.row}});
            ++m_detailRows;
            return;
        }
        addNote(row);
        if (folded.wordCount() <= (isOptional ? 14 : 8)) {
            m_section = words.left(longestTitle);
            m_sectionIsOptional = isOptional;
            m_sectionPeriod = periodSaid(folded);
            m_sectionSum = 0;
        }
    }

    void addTotal(Entry total, const GridRow& row, qsizetype at, std::optional<Recurrence> columnPeriod) {
        const Numeral& amount = row.at(at).numeral;
        total.line.row = row.number;
        total.line.role = RowRole::Total;
        total.line.description = wordsOf(row, false);
        total.value = amount.under(m_mark);
        total.sign = amount.sign;
        if (amount.per) columnPeriod = amount.per;
        if (!total.periodStated && columnPeriod)
            std::tie(total.line.recurrence, total.periodStated) = std::pair(*columnPeriod, true);
        // A workbook that was never calculated has no total to check against.
        if (row.at(at).isFormula && total.value == 0.0) total.value.reset();
        m_entries.append(total);
    }

    void readTotalRow(const Entry& total, const GridRow& row) {
        using Role = ColumnRole;
        const qsizetype before = m_entries.size();
        const std::array<std::pair<Role, std::optional<Recurrence>>, 4> columns{
            {{Role::MonthlyAmount, Recurrence::Monthly},
             {Role::Amount, std::nullopt},
             {Role::UpfrontAmount, Recurrence::Once},
             {Role::YearlyAmount, Recurrence::Yearly}}};
        const bool hasSeveral =
            std::ranges::count_if(columns, [&](const auto& each) { return number(row, each.first).has_value(); }) > 1;
        for (const auto& [role, period] : columns) {
            if (!number(row, role)) continue;
            Entry each = total;
            if (hasSeveral) each.periodStated = each.isForTerm = false;
            each.isForTerm = each.isForTerm || (role == Role::Amount && totalsAreForTerm() && !each.periodStated);
            addTotal(each, row, column(role), period);
        }
        for (qsizetype at = row.cells.size() - 1; at >= 0 && m_entries.size() == before; --at) {
            if (!row.at(at).numeral || row.at(at).numeral.percent) continue;
            const Role role = m_block->roles.value(at);
            if ((role == Role::Quantity || role == Role::Position) && row.at(at).numeral.sign.isEmpty() &&
                row.at(at).text.size() < 6)
                continue;
            addTotal(total, row, at, role == Role::MonthlyPrice ? std::optional(Recurrence::Monthly) : std::nullopt);
        }
        if (m_entries.size() == before) {
            addNote(row);
            return;
        }
        Entry& added = m_entries[before];
        if (!added.periodStated && m_sectionPeriod)
            std::tie(added.line.recurrence, added.periodStated) = std::pair(*m_sectionPeriod, true);
        if (m_sectionIsOptional && m_anyCounted &&
            sameCents(millionths(added.value.value_or(0)), millionths(m_sectionSum)))
            added.isAside = true;
        m_afterTotal = m_afterTotal || (!added.isAside && m_anyCounted);
        if (added.isAside) return;
        m_sectionIsOptional = false;
        m_sectionPeriod.reset();
    }

    static std::optional<Purpose> purposeOf(const Entry& item, const Folded& words) {
        constexpr qsizetype nearTheStart = 14;
        const auto leads = [&](Word word) {
            const QRegularExpressionMatch match = words.find(word);
            return match.hasMatch() && (match.capturedStart() <= nearTheStart || words.wordCount() <= 5);
        };
        if (item.value.value_or(0) < 0 || (!item.line.quantity && (leads(Word::Discount) || leads(Word::Credit))))
            return Purpose::Discount;
        if (item.line.quantity.value_or(1) == 1 && words.wordCount() <= 10 && leads(Word::Freight) &&
            !words.says(Word::Support) && words.find(Word::Freight).captured() != u"port")
            return Purpose::Freight;
        return std::nullopt;
    }

    bool isMarkedOptional(const GridRow& row) const {
        static const QRegularExpression marked(R"(\(\s*(?:optional|option|opcional|en option|tillval|valgfri\w*)\b)",
                                               QRegularExpression::CaseInsensitiveOption);
        return std::ranges::any_of(row.cells, [](const GridCell& each) {
            if (each.numeral || each.text.size() < 5) return false;
            const QString first = each.text.section(u'\n', 0, 0);
            return Folded(first).says(Word::Optional) || (first.contains(u'(') && first.contains(marked));
        });
    }

    void addItem(Entry item, const GridRow& row, const QList<Charge>& charges, std::optional<double> price) {
        const Folded words(item.line.description.left(200));
        const Folded billing(cell(row, ColumnRole::Billing).text + u' ' + item.line.unit);
        std::optional<Recurrence> rowPeriod = billing.wordCount() > 0 ? periodSaid(billing) : std::nullopt;
        if (!rowPeriod) rowPeriod = m_sectionPeriod;
        const auto setCharge = [&](Entry& entry, const Charge& charge) {
            const Numeral& numeral = row.at(charge.column).numeral;
            std::optional<Recurrence> period = numeral.per ? numeral.per : charge.period ? charge.period : rowPeriod;
            const std::optional<Recurrence> pricePeriod = cell(row, ColumnRole::UnitPrice).numeral.per;
            if (!period && pricePeriod && isProduct(charge.value, item.line.quantity.value_or(1), price.value_or(0)))
                period = pricePeriod;
            entry.value = charge.value;
            entry.isGross = includesTax(charge.column);
            entry.sign =
                cell(row, ColumnRole::Currency).text.isEmpty() ? numeral.sign : cell(row, ColumnRole::Currency).text;
            entry.periodStated = period.has_value();
            entry.line.recurrence = period.value_or(Recurrence::Once);
        };
        if (!charges.isEmpty()) {
            const Charge& charge = charges.first();
            setCharge(item, charge);
            if (!item.periodStated) item.hintedPeriod = periodSaid(words);
            item.amountLeftEmpty = charge.computed && !charge.period && column(ColumnRole::Amount) >= 0 &&
                                   !cell(row, ColumnRole::Amount).isFormula;
            if (charge.value == 0)
                item.line.role =
                    item.line.quantity == 0.0 && price.value_or(0) != 0 ? RowRole::Optional : RowRole::Included;
            if (!charge.computed && charges.size() == 1) checkProduct(item, row);
        }
        item.line.purpose = purposeOf(item, words);
        if (item.line.role == RowRole::Counted && (m_sectionIsOptional || isMarkedOptional(row)))
            item.line.role = RowRole::Optional;
        if (item.line.role == RowRole::Included && m_sectionIsOptional) item.line.role = RowRole::Optional;
        m_sectionSum += item.value.value_or(0);
        m_anyCounted = m_anyCounted || item.counts();
        m_afterTotal = m_afterTotal && (item.isFooter || !item.value || item.value == 0.0);
        m_lastItem = m_entries.size();
        m_detailRows = 0;
        m_entries.append(item);
        for (const Charge& charge : charges.mid(1)) {
            Entry further{.kind = Entry::Kind::Item,
                          .line = {.row = row.number,
                                   .role = item.line.role,
                                   .description = m_block->headings.value(charge.column),
                                   .parentRow = row.number}};
            setCharge(further, charge);
            m_entries.append(further);
        }
    }

    DecimalMark m_mark;
    Entries m_entries;
    const Block* m_block = nullptr;
    QString m_section;
    std::optional<Recurrence> m_sectionPeriod;
    double m_sectionSum = 0;
    qsizetype m_lastItem = -1;
    qsizetype m_detailRows = 0;
    bool m_sectionIsOptional = false;
    bool m_isLowerCase = false;
    bool m_anyCounted = false;
    bool m_afterTotal = false;
};

} // namespace

Entries entriesOfSheet(const Sheet& sheet, const QList<Block>& blocks, DecimalMark mark, Pace& pace) {
    EntryReader reader(mark);
    qsizetype index = 0;
    for (const Block& block : blocks) {
        for (; index < block.top; ++index) reader.readOutside(sheet.rows[index]);
        index = block.first;
        if (!block.isSummary) reader.beginBlock(block);
        for (; index < block.end && pace.atRow(index, sheet.rows.size()); ++index) {
            const GridRow& row = sheet.rows[index];
            if (!block.isSummary)
                reader.readBody(row);
            else if (index == block.first)
                reader.readSummary(row, block);
            else
                reader.readOutside(row);
        }
    }
    for (; index < sheet.rows.size() && pace.atRow(index, sheet.rows.size()); ++index)
        reader.readOutside(sheet.rows[index]);
    return reader.take();
}

} // namespace rr::reading
