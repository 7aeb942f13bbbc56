#include "model/import/charges.h"

#include "model/core/units.h"

namespace rr::reading {

namespace {

bool isAMonthOfHours(double hours) {
    return std::abs(hours - hoursPerMonth) < 15;
}

/// People are paid by the hour too, but once.
bool namesMachineTime(const QString& text) {
    static const QRegularExpression machine(
        R"(\b(?:v?[gc]pus?|nodes?|instances?|servers?|vms?|accelerators?|on demand|reserved|spot|(?:[ahbl]|g[bh]|mi)\d{2,3}[a-z]?)\b)");
    static const QRegularExpression labour(
        R"(\b(?:install\w*|engineer\w*|consult\w*|labou?r|technicians?|hands|professional|integration|deployment|setup|onboarding|support)\b)");
    const Folded words(text);
    return words.text().contains(machine) && !words.text().contains(labour);
}

} // namespace

void ChargeReader::takeColumns(const Block& block, bool isNewTable) {
    const QList<ColumnRole>& roles = block.roles;
    m_factors.clear();
    m_grossColumns.clear();
    for (qsizetype index = 0; index < std::min(roles.size(), block.headings.size()); ++index) {
        const Heading heading = headingOf(block.headings[index]);
        const bool isTime = countsTime(block.headings[index]);
        // "Gross price" alone may only mean before discount.
        const Folded words(block.headings[index]);
        if (heading.gross && !words.says(Word::BeforeTax) && words.find(Word::Gross).captured() != u"gross")
            m_grossColumns.append(index);
        if (roles[index] == ColumnRole::Quantity ||
            (roles[index] == ColumnRole::Ignored && (isTime || heading.role == ColumnRole::Quantity)))
            m_factors.insert(index, isTime);
    }
    m_totalsAreForTerm = m_totalsAreForTerm && !isNewTable;
    for (size_t role = 0; role < m_columns.size(); ++role)
        m_columns.at(role) = roles.indexOf(static_cast<ColumnRole>(role));
}

qsizetype ChargeReader::column(ColumnRole role) const {
    return m_columns.at(static_cast<size_t>(role));
}

const GridCell& ChargeReader::cell(const GridRow& row, ColumnRole role) const {
    return row.at(column(role));
}

std::optional<double> ChargeReader::number(const GridRow& row, ColumnRole role) const {
    const GridCell& source = cell(row, role);
    return source.numeral.percent ? std::nullopt : source.numeral.under(m_mark);
}

std::optional<double> ChargeReader::count(const GridRow& row, ColumnRole role) const {
    static const QRegularExpression counted(R"(^[x×]? ?([\d.,]+) ?(?:[×\p{L}][\p{L}.()]*)?$)");
    const GridCell& source = cell(row, role);
    if (source.numeral || source.text.isEmpty()) return number(row, role);
    return numeralOf(counted.match(source.text).captured(1)).under(m_mark);
}

std::optional<double> ChargeReader::unitPrice(const GridRow& row) const {
    using Role = ColumnRole;
    for (const Role role :
         {Role::UnitPrice, Role::MonthlyPrice, Role::YearlyPrice, Role::HourlyPrice, Role::ListPrice}) {
        if (const std::optional<double> price = number(row, role)) return price;
    }
    return std::nullopt;
}

QList<Charge> ChargeReader::chargesOf(const GridRow& row, Entry& item) {
    using Role = ColumnRole;
    const double quantity = item.line.quantity.value_or(1);
    const auto charge = [&](Role amountRole, Role priceRole,
                            std::optional<Recurrence> period) -> std::optional<Charge> {
        const GridCell& source = cell(row, amountRole);
        const std::optional<double> printed = number(row, amountRole);
        const bool isUncalculated =
            source.isFormula &&
            (printed ? *printed == 0 && number(row, priceRole).value_or(0) != 0 : number(row, priceRole).has_value());
        if (printed && !isUncalculated) return Charge{*printed, period, column(amountRole)};
        if (!source.text.isEmpty() && !isUncalculated) return std::nullopt;
        return extended(row, priceRole, quantity, period);
    };
    std::optional<Charge> monthly = charge(Role::MonthlyAmount, Role::MonthlyPrice, Recurrence::Monthly);
    std::optional<Charge> yearly = charge(Role::YearlyAmount, Role::YearlyPrice, Recurrence::Yearly);
    const std::optional<Charge> upfront = charge(Role::UpfrontAmount, Role::UpfrontAmount, Recurrence::Once);
    std::optional<Charge> amount =
        charge(Role::Amount, number(row, Role::UnitPrice) ? Role::UnitPrice : Role::ListPrice, std::nullopt);
    const auto valueOf = [](const std::optional<Charge>& each) { return each ? each->value : 0; };
    const auto isPrinted = [](const std::optional<Charge>& each) { return each && !each->computed; };
    if (amount && amount->computed && (upfront || isPrinted(monthly) || isPrinted(yearly))) amount.reset();

    if (isPrinted(monthly))
        joinFactors(row, item, *monthly);
    else if (isPrinted(amount))
        joinFactors(row, item, *amount);

    const std::optional<double> rate = monthly || yearly ? std::nullopt : hourlyPrice(row, item, amount);
    if (const double hourly = rate.value_or(0) * item.line.quantity.value_or(1); hourly != 0) {
        // The rate may be for each of a node's accelerators.
        const auto lasts = [&](int months) {
            return std::ranges::any_of(std::array{1, 2, 4, 8}, [&](int each) {
                return isAMonthOfHours(valueOf(amount) / hourly / each / months);
            });
        };
        const std::optional<int> term = item.line.months ? item.line.months : monthsIn(item.line.description);
        item.isFromHourlyPrice = !amount;
        if (!amount) {
            monthly = Charge{hourly * hoursPerMonth, Recurrence::Monthly,
                             column(number(row, Role::HourlyPrice) ? Role::HourlyPrice : Role::UnitPrice), true};
        } else if (term > 1 && lasts(*term)) {
            monthly = Charge{amount->value / *term, Recurrence::Monthly, amount->column, true};
            item.line.months = term;
        } else if (lasts(1)) {
            amount->period = Recurrence::Monthly;
            item.hasSeveralFactors = true;
        }
    }
    const double inAYear = valueOf(monthly) == 0 ? 0 : valueOf(yearly) / valueOf(monthly);
    if (yearly && (monthly || upfront) &&
        ((inAYear > 9 && inAYear < 13) || std::abs(valueOf(yearly) - 12 * valueOf(monthly) - valueOf(upfront)) < 1))
        yearly.reset();
    if (const double recurring = valueOf(monthly) + valueOf(yearly); isPrinted(amount) && recurring != 0) {
        const double periods = (amount->value - valueOf(upfront)) / recurring;
        if (periods > 0.99 && std::abs(periods - std::round(periods)) < 0.01) {
            m_totalsAreForTerm = true;
            amount.reset();
        }
    }
    if (upfront && amount && sameCents(millionths(amount->value), millionths(upfront->value))) amount.reset();
    if (amount && (column(Role::MonthlyAmount) >= 0 || column(Role::MonthlyPrice) >= 0))
        amount->period = Recurrence::Once;

    QList<Charge> charges;
    for (const std::optional<Charge>& each : {monthly, yearly, amount, upfront}) {
        if (each && !charges.isEmpty() && charges.last().value == 0) charges.removeLast();
        if (each && (each->value != 0 || charges.isEmpty())) charges.append(*each);
    }
    return charges;
}

void ChargeReader::joinFactors(const GridRow& row, Entry& item, Charge& charge) const {
    const double price = unitPrice(row).value_or(0);
    if (m_factors.size() < 2 || price == 0) return;
    double things = 1;
    double time = 1;
    for (auto factor = m_factors.cbegin(); factor != m_factors.cend(); ++factor)
        (*factor ? time : things) *= row.at(factor.key()).numeral.under(m_mark).value_or(1);
    // The slack of a rounded price grows with the quantity, so the plain product is tried first.
    const bool isPlain = isProduct(charge.value, item.line.quantity.value_or(1), price);
    if (isPlain || !isProduct(charge.value, things * time, price)) return;
    item.line.quantity = things;
    item.hasSeveralFactors = true;
    if (!charge.period && isAMonthOfHours(time)) charge.period = Recurrence::Monthly;
}

std::optional<double> ChargeReader::hourlyPrice(const GridRow& row, Entry& item, std::optional<Charge>& amount) const {
    using Role = ColumnRole;
    static const QRegularExpression perHour(R"((?:\bper |/ ?)(?:\p{L}+[ /-])?(?:hour|hr|h)\b|\bhourly\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString& description = item.line.description;
    if (const std::optional<double> price = number(row, Role::HourlyPrice)) {
        item.isRentedByTheHour = namesMachineTime(description);
        return price;
    }
    const std::optional<double> price = number(row, Role::UnitPrice);
    if (!price || !amount) return std::nullopt;
    const QString basis =
        item.line.unit + u' ' + cell(row, Role::Billing).text + u' ' + cell(row, Role::UnitPrice).text;
    const Folded words(basis);
    // A description may only quote the hourly equivalent of a price that is far larger.
    constexpr double dearestHour = 1000;
    const bool isRate = basis.contains(perHour) || (*price < dearestHour && item.line.unit.isEmpty() &&
                                                    !periodSaid(words) && description.contains(perHour));
    if ((!isRate && !words.says(Word::Hourly)) || !namesMachineTime(basis + u' ' + description)) return std::nullopt;
    item.isRentedByTheHour = true;
    const double quantity = item.line.quantity.value_or(1);
    const bool countsHours = std::ranges::any_of(std::array{hoursPerMonth, 744.0, 720.0}, [&](double month) {
        return quantity >= month && std::fmod(quantity, month) == 0;
    });
    if (!amount->computed) return price;
    if (!isRate || countsHours) return std::nullopt;
    const double net = quantity == 0 ? *price : amount->value / quantity;
    amount.reset();
    return net;
}

void ChargeReader::checkProduct(Entry& item, const GridRow& row) const {
    if (item.hasSeveralFactors) return;
    const std::optional<double> price = unitPrice(row);
    if (!item.line.quantity || price.value_or(0) == 0 || item.value == 0.0 || column(ColumnRole::HourlyPrice) >= 0)
        return;
    const double quantity = *item.line.quantity;
    const double net = quantity == 0 ? 0 : discounted(quantity * *price, row) / quantity;
    const double months = item.line.months.value_or(1);
    for (const double each :
         {*price, net, *price * months, net * months, *price * months / 12, discounted(*price, row)}) {
        if (isProduct(*item.value, quantity, each)) return;
    }
    item.product =
        column(ColumnRole::ListPrice) >= 0 && number(row, ColumnRole::UnitPrice) ? quantity * *price : quantity * net;
}

double ChargeReader::discounted(double amount, const GridRow& row) const {
    const Numeral& discount = cell(row, ColumnRole::Discount).numeral;
    const double off = std::abs(discount.under(m_mark).value_or(0));
    if (!discount.percent && (off > 100 || !discount.sign.isEmpty())) return amount - off;
    return amount * (1 - (discount.percent || off >= 1 ? off / 100 : off));
}

std::optional<Charge> ChargeReader::extended(const GridRow& row, ColumnRole priceRole, double quantity,
                                             std::optional<Recurrence> period) const {
    const std::optional<double> price = number(row, priceRole);
    if (!price) return std::nullopt;
    const bool isNet = priceRole != ColumnRole::ListPrice && column(ColumnRole::ListPrice) >= 0;
    return Charge{isNet ? quantity * *price : discounted(quantity * *price, row), period, column(priceRole), true};
}

} // namespace rr::reading
