#include "model/import/columns.h"

#include "model/core/units.h"

namespace rr::reading {

namespace {

using ColumnList = QList<qsizetype>;

/// Every pair or triple of them is tried on every row.
constexpr qsizetype mostNumericColumns = 14;

/// What the cells of a column are like.
struct ColumnProfile {
    int filled = 0;
    int numbers = 0;
    int formulas = 0;
    int codes = 0;
    int percents = 0;
    qsizetype letters = 0;

    bool isNumeric() const { return 2 * numbers > filled; }
};

class RoleFinder {
public:
    RoleFinder(Block& block, const Sheet& sheet, DecimalMark mark) : m_block(block), m_mark(mark) {
        constexpr qsizetype enoughRows = 400;
        qsizetype width = block.headings.size();
        for (qsizetype index = block.first; index < block.end && m_rows.size() < enoughRows; ++index) {
            if (!sheet.rows[index].hasNumber()) continue;
            m_rows.append(&sheet.rows[index]);
            width = std::max(width, sheet.rows[index].cells.size());
        }
        block.headings.resize(width);
        block.roles = QList<ColumnRole>(width, ColumnRole::Ignored);
        for (qsizetype column = 0; column < width; ++column) {
            m_headings.append(headingOf(block.headings[column]));
            m_profiles.append(profileOf(column));
        }
    }

    void run() {
        followMergedHeadings();
        takePlainColumns();
        m_counts = columnsWhere([this](qsizetype column) {
                       return m_headings[column].role == ColumnRole::Quantity;
                   }).mid(0, mostNumericColumns);
        findProduct();
        takeWhatThePriceIsFor();
        using Period = Heading::Period;
        for (const Period period : {Period::Monthly, Period::Yearly, Period::Hourly, Period::Upfront, Period::Unstated})
            takePrices(period);
        takeTextColumns();
        if (!m_asAmounts.first.isEmpty()) m_otherWays.append(m_asAmounts);
        for (const auto& [columns, roles] : m_otherWays) {
            QList<ColumnRole> other = m_block.roles;
            for (qsizetype index = 0; index < columns.size(); ++index) other[columns[index]] = roles[index];
            m_block.alternatives.append(other);
        }
    }

private:
    std::optional<double> value(const GridRow* row, qsizetype column) const {
        return row->at(column).numeral.under(m_mark);
    }
    ColumnRole& role(qsizetype column) { return m_block.roles[column]; }

    template <class Test> ColumnList columnsWhere(Test test) const {
        ColumnList columns;
        for (qsizetype column = 0; column < m_headings.size(); ++column) {
            if (test(column)) columns.append(column);
        }
        return columns;
    }

    ColumnProfile profileOf(qsizetype column) const {
        ColumnProfile profile;
        for (const GridRow* row : m_rows) {
            const GridCell& cell = row->at(column);
            profile.formulas += cell.isFormula ? 1 : 0;
            if (cell.text.isEmpty()) continue;
            ++profile.filled;
            profile.numbers += cell.numeral ? 1 : 0;
            profile.percents += cell.numeral.percent ? 1 : 0;
            profile.codes += !cell.numeral && looksLikePartNumber(cell.text.toUpper()) ? 1 : 0;
            profile.letters += cell.numeral ? 0 : cell.text.size();
        }
        return profile;
    }

    /// A heading that is merged over two columns stands in the first, though its numbers may be in the second.
    void followMergedHeadings() {
        for (qsizetype column = 0; column + 1 < m_headings.size(); ++column) {
            if (m_headings[column].kind == Heading::Kind::Price && m_profiles[column].numbers == 0 &&
                m_block.headings[column + 1].isEmpty() && m_profiles[column + 1].isNumeric())
                std::swap(m_headings[column], m_headings[column + 1]);
        }
    }

    /// The rows in which quantity × price = amount, less those in which it does not. A quantity of 1 shows nothing.
    int support(qsizetype quantity, qsizetype price, qsizetype amount) const {
        const qsizetype discount = m_block.column(ColumnRole::Discount);
        const qsizetype term = m_block.column(ColumnRole::Months);
        int balance = 0;
        for (const GridRow* row : m_rows) {
            const double count = value(row, quantity).value_or(1);
            const double each = value(row, price).value_or(0);
            const double all = value(row, amount).value_or(0);
            if (count == 1 || each == 0 || all == 0) continue;
            const double off = std::abs(value(row, discount).value_or(0));
            const double months = value(row, term).value_or(1);
            const double hours = m_headings[price].period == Heading::Period::Hourly ? hoursPerMonth : 1;
            double others = 1;
            for (const qsizetype column : m_counts) others *= column == quantity ? 1 : value(row, column).value_or(1);
            const bool holds =
                std::ranges::any_of(std::array{1.0, 1 - off / 100, 1 - off, months, hours * months, others},
                                    [&](double share) { return isProduct(all, count, each * share); });
            balance += holds ? 2 : -1;
        }
        return balance;
    }

    void takePlainColumns() {
        for (qsizetype column = 0; column < m_headings.size(); ++column) {
            Heading& heading = m_headings[column];
            if (heading.role == ColumnRole::Unit && m_profiles[column].isNumeric())
                heading = {.kind = Heading::Kind::Price, .each = true};
            if (heading.kind == Heading::Kind::Unknown && 2 * m_profiles[column].percents > m_profiles[column].filled)
                heading = {Heading::Kind::Plain, ColumnRole::Discount};
            if (heading.kind != Heading::Kind::Plain) continue;
            const qsizetype rival = heading.role == ColumnRole::Description ? -1 : m_block.column(heading.role);
            if (rival >= 0 && !heading.sum && m_profiles[rival].filled >= m_profiles[column].filled) continue;
            if (rival >= 0) role(rival) = ColumnRole::Ignored;
            role(column) = heading.role;
        }
    }

    /// Finds the quantity, price and amount by their arithmetic where the headings do not name all three.
    void findProduct() {
        const ColumnList numeric = columnsWhere([this](qsizetype column) {
                                       return m_profiles[column].isNumeric() && role(column) != ColumnRole::Discount &&
                                              role(column) != ColumnRole::Months;
                                   }).mid(0, mostNumericColumns);
        const auto mayBeMoney = [this](qsizetype column) {
            return m_headings[column].kind == Heading::Kind::Price || m_headings[column].kind == Heading::Kind::Unknown;
        };
        const qsizetype named = m_block.column(ColumnRole::Quantity);
        std::array<qsizetype, 3> best{};
        double bestScore = 0;
        for (const qsizetype quantity : numeric) {
            if (named >= 0 ? m_headings[quantity].role != ColumnRole::Quantity
                           : m_headings[quantity].each || m_headings[quantity].period != Heading::Period::Unstated)
                continue;
            for (const qsizetype price : numeric) {
                for (const qsizetype amount : numeric) {
                    if (quantity == price || quantity == amount || price == amount || !mayBeMoney(price) ||
                        !mayBeMoney(amount))
                        continue;
                    // Quantity and price could change places; the quantity is the one with the smaller numbers.
                    const int balance = support(quantity, price, amount);
                    const double score = balance + (sumOf(quantity) < sumOf(price) ? 0.5 : 0);
                    if (balance > 0 && score > bestScore)
                        std::tie(bestScore, best) = std::pair(score, std::array{quantity, price, amount});
                }
            }
        }
        const bool anyPrice = std::ranges::count(m_headings, Heading::Kind::Price, &Heading::kind) > 0;
        if (bestScore > 0) {
            if (named >= 0) role(named) = ColumnRole::Ignored;
            role(best[0]) = ColumnRole::Quantity;
            m_headings[best[0]].kind = Heading::Kind::Plain;
            m_headings[best[1]].kind = m_headings[best[2]].kind = Heading::Kind::Price;
            if (!anyPrice) m_headings[best[1]].each = m_headings[best[2]].sum = true;
        } else if (!anyPrice && !numeric.isEmpty()) {
            const qsizetype largest = std::ranges::max(numeric, {}, [this](qsizetype column) { return sumOf(column); });
            m_headings[largest] = {.kind = Heading::Kind::Price, .sum = true};
            m_block.isGuessed = true;
        }
    }

    /// "GPUs" is the quantity beside "Rate per GPU-hour", though beside "Price per hour" it only describes a machine.
    void takeWhatThePriceIsFor() {
        static const QRegularExpression counted(R"(^\W*(?:total )?(\p{L}{2,20}?)(?:s| count)\W*$)");
        for (qsizetype column = 0, tried = 0; column < m_headings.size() && tried < mostNumericColumns; ++column) {
            const QString thing = counted.match(m_block.headings[column].toLower()).captured(1);
            if (thing.isEmpty() || !m_profiles[column].isNumeric() || role(column) != ColumnRole::Ignored) continue;
            ++tried;
            const QRegularExpression per("(?:per |/ ?)" + thing + "\\b", QRegularExpression::CaseInsensitiveOption);
            const qsizetype price =
                columnsWhere([&](qsizetype other) { return m_block.headings[other].contains(per); }).value(0, -1);
            if (price < 0) continue;
            // Beside a count of nodes it may be those of one node, unless an amount shows otherwise.
            if (const qsizetype named = m_block.column(ColumnRole::Quantity); named >= 0) {
                const auto showsIt = [&](qsizetype amount) {
                    return support(column, price, amount) > 0 && support(named, price, amount) <= 0;
                };
                if (columnsWhere(showsIt).isEmpty()) continue;
                role(named) = ColumnRole::Ignored;
            }
            role(column) = ColumnRole::Quantity;
            m_headings[column] = {Heading::Kind::Plain, ColumnRole::Quantity};
        }
    }

    double sumOf(qsizetype column) const {
        double sum = 0;
        for (const GridRow* row : m_rows) sum += std::abs(value(row, column).value_or(0));
        return sum;
    }

    /// Whether `test` holds for every row that has both numbers.
    template <class Test> bool always(qsizetype first, qsizetype second, Test test) const {
        return std::ranges::all_of(m_rows, [&](const GridRow* row) {
            return !value(row, first) || !value(row, second) || test(*value(row, first), *value(row, second));
        });
    }

    ColumnList priceColumns(Heading::Period period) const {
        const auto isPrice = [this](qsizetype column) {
            return m_headings[column].kind == Heading::Kind::Price &&
                   m_profiles[column].numbers + m_profiles[column].formulas > 0;
        };
        ColumnList columns =
            columnsWhere([&](qsizetype column) { return isPrice(column) && m_headings[column].period == period; });
        const auto dropUnlessAll = [&](bool Heading::* flag) {
            const auto flagged = [&](qsizetype column) { return m_headings[column].*flag; };
            if (!std::ranges::all_of(columns, flagged)) columns.removeIf(flagged);
        };
        dropUnlessAll(&Heading::gross);
        if (m_block.roles.contains(ColumnRole::MonthlyAmount))
            columns.removeIf([this](qsizetype column) { return m_headings[column].term; });
        return columns;
    }

    /// Gives the role to the net one among rivals. Where that leaves several that differ, each is another way to read.
    qsizetype chooseRival(ColumnList rivals, ColumnRole given, bool decides) {
        if (rivals.isEmpty()) return -1;
        const auto rank = [this](qsizetype column) {
            return m_headings[column].net ? 0 : m_headings[column].list ? 2 : 1;
        };
        const int best = rank(std::ranges::min(rivals, {}, rank));
        rivals.removeIf([&](qsizetype column) { return rank(column) != best; });
        const qsizetype chosen = std::ranges::min(rivals, {}, [this](qsizetype column) { return sumOf(column); });
        role(chosen) = given;
        for (const qsizetype other : rivals) {
            if (decides && !always(chosen, other, std::equal_to{}))
                m_otherWays.append({{chosen, other}, {ColumnRole::Ignored, given}});
        }
        return chosen;
    }

    void takePrices(Heading::Period period) {
        using Role = ColumnRole;
        constexpr std::array priceRoles{Role::UnitPrice, Role::UnitPrice, Role::HourlyPrice, Role::MonthlyPrice,
                                        Role::YearlyPrice};
        constexpr std::array amountRoles{Role::Amount, Role::UpfrontAmount, Role::HourlyPrice, Role::MonthlyAmount,
                                         Role::YearlyAmount};
        const Role priceRole = priceRoles.at(static_cast<size_t>(period));
        const Role amountRole = amountRoles.at(static_cast<size_t>(period));
        const qsizetype quantity = m_block.column(Role::Quantity);
        const ColumnList columns = priceColumns(period);
        const ColumnList money = columnsWhere([this](qsizetype column) {
                                     return m_headings[column].kind == Heading::Kind::Price;
                                 }).mid(0, 2 * mostNumericColumns);

        ColumnList prices;
        ColumnList amounts;
        ColumnList open;
        for (const qsizetype column : columns) {
            const bool isFactor = std::ranges::any_of(
                money, [&](qsizetype other) { return other != column && support(quantity, column, other) > 0; });
            const bool isResult = std::ranges::any_of(
                money, [&](qsizetype other) { return other != column && support(quantity, other, column) > 0; });
            const Heading& heading = m_headings[column];
            if (period == Heading::Period::Hourly || (isFactor && !isResult && !heading.sum) ||
                (heading.each && !isResult))
                prices.append(column);
            else if (isResult || heading.sum)
                amounts.append(column);
            else
                open.append(column);
        }
        const bool countsMany =
            quantity >= 0 && !always(quantity, quantity, [](double count, double) { return count == 1; });
        const auto isList = [this](qsizetype column) { return m_headings[column].list; };
        const bool hasAmount =
            !std::ranges::all_of(amounts, isList) ||
            (period == Heading::Period::Unstated && std::ranges::any_of(m_block.roles, isAmountRole) &&
             !m_block.roles.contains(Role::MonthlyAmount));
        const bool underListPrice = countsMany && std::ranges::any_of(prices + open, [&](qsizetype list) {
                                        return isList(list) && std::ranges::all_of(open, [&](qsizetype column) {
                                                   return always(column, list, std::less_equal{});
                                               });
                                    });
        if (hasAmount || underListPrice) {
            prices += std::exchange(open, {});
        } else if (!countsMany || !prices.isEmpty()) {
            amounts += std::exchange(open, {});
        }
        // An extended list price is no amount to pay where there is a net price.
        if (!std::ranges::all_of(prices + open, isList) || m_block.roles.contains(Role::Discount)) {
            if (!prices.isEmpty() || !open.isEmpty()) amounts.removeIf(isList);
        }
        const qsizetype amount = chooseRival(amounts, amountRole, true);
        const qsizetype price = chooseRival(prices + open, priceRole, amount < 0);
        if (open.contains(price)) {
            m_asAmounts.first.append(price);
            m_asAmounts.second.append(amountRole);
        }
        for (const qsizetype column : prices) {
            if (column != price && isList(column) && priceRole == Role::UnitPrice &&
                !m_block.roles.contains(Role::ListPrice))
                role(column) = Role::ListPrice;
        }
        if (period == Heading::Period::Unstated) settleUnstatedPrices(price, amount);
    }

    /// "Total" beside "Monthly price" is monthly if it is that price times the quantity; so is "Unit price" beside
    /// "Monthly total".
    void settleUnstatedPrices(qsizetype price, qsizetype amount) {
        using Role = ColumnRole;
        const qsizetype quantity = m_block.column(Role::Quantity);
        const auto multiplies = [&](qsizetype each, qsizetype all) {
            int balance = 0;
            for (const GridRow* row : m_rows) {
                if (value(row, all).value_or(0) == 0 || row->at(quantity).text.isEmpty()) continue;
                balance += isProduct(*value(row, all), value(row, quantity).value_or(1), value(row, each).value_or(0))
                               ? 1
                               : -2;
            }
            return each >= 0 && all >= 0 && balance > 0;
        };
        for (const auto& [priceRole, amountRole] :
             {std::pair(Role::MonthlyPrice, Role::MonthlyAmount), std::pair(Role::YearlyPrice, Role::YearlyAmount)}) {
            const qsizetype recurringPrice = m_block.column(priceRole);
            const qsizetype recurringAmount = m_block.column(amountRole);
            if (recurringAmount < 0 && price < 0 && multiplies(recurringPrice, amount)) role(amount) = amountRole;
            if (recurringPrice < 0 && amount < 0 && multiplies(price, recurringAmount)) role(price) = priceRole;
        }
        const auto everyAmountIs = [&](auto expected) {
            int rows = 0;
            for (const GridRow* row : m_rows) {
                if (value(row, price).value_or(0) == 0 || !value(row, amount)) continue;
                const double product = value(row, quantity).value_or(1) * *value(row, price);
                if (!isProduct(*value(row, amount), 1, expected(row, product))) return false;
                rows += isProduct(*value(row, amount), 1, product) ? 0 : 1;
            }
            return rows > 0;
        };
        // Where every line runs for so many months, the offer is a rental.
        if (everyAmountIs([&](const GridRow* row, double product) {
                return product * value(row, m_block.column(Role::Months)).value_or(0);
            }))
            role(price) = Role::MonthlyPrice;
        for (qsizetype tax = 0; tax < m_headings.size(); ++tax) {
            if (Folded(m_block.headings[tax]).says(Word::Tax) && everyAmountIs([&](const GridRow* row, double product) {
                    return product + value(row, tax).value_or(0);
                }))
                role(amount) = Role::Ignored;
        }
        // A price that is called net has had its discount.
        if (amount < 0 && price >= 0 && m_headings[price].net && Folded(m_block.headings[price]).says(Word::Net) &&
            !Folded(m_block.headings[price]).says(Word::BeforeTax) && m_block.column(Role::Discount) >= 0)
            role(m_block.column(Role::Discount)) = Role::Ignored;
    }

    void takeTextColumns() {
        const ColumnList loose = columnsWhere([this](qsizetype column) {
            const Heading::Kind kind = m_headings[column].kind;
            return role(column) == ColumnRole::Ignored && m_profiles[column].filled > 0 &&
                   (kind == Heading::Kind::Item || kind == Heading::Kind::Unknown);
        });
        const auto letters = [this](qsizetype column) { return m_profiles[column].letters; };
        if (!m_block.roles.contains(ColumnRole::Description) && !loose.isEmpty()) {
            const qsizetype longest = std::ranges::max(loose, {}, letters);
            if (letters(longest) > 0) role(longest) = ColumnRole::Description;
        }
        for (const qsizetype column : loose) {
            const ColumnProfile& profile = m_profiles[column];
            const bool isItem = m_headings[column].kind == Heading::Kind::Item;
            if (role(column) != ColumnRole::Ignored) continue;
            if (profile.isNumeric()) {
                if (isItem && !m_block.roles.contains(ColumnRole::Position)) role(column) = ColumnRole::Position;
            } else if (2 * profile.codes > profile.filled && !m_block.roles.contains(ColumnRole::PartNumber)) {
                role(column) = ColumnRole::PartNumber;
            } else if (isItem) {
                role(column) = ColumnRole::Description;
            }
        }
    }

    Block& m_block;
    DecimalMark m_mark;
    QList<const GridRow*> m_rows;
    QList<Heading> m_headings;
    QList<ColumnProfile> m_profiles;
    /// All whose headings name a quantity.
    ColumnList m_counts;
    QList<std::pair<ColumnList, QList<ColumnRole>>> m_otherWays;
    /// The prices that may be for the whole line. Side by side, either all of them are or none is.
    std::pair<ColumnList, QList<ColumnRole>> m_asAmounts;
};

} // namespace

void assignRoles(Block& block, const Sheet& sheet, DecimalMark mark) {
    RoleFinder(block, sheet, mark).run();
}

} // namespace rr::reading
