#include "views/cost/pricedialogs.h"

#include "model/plan/lineedits.h"
#include "model/plan/offer.h"
#include "views/widgets/basics.h"
#include "views/widgets/gapdialog.h"
#include "views/widgets/pricefield.h"

#include <QDialog>

namespace rr {

namespace {

constexpr double largestPrice = 1e11;

Parameter priceParameter(const Text& label, double least = 0) {
    return {.key = "price",
            .label = label,
            .help = Text::tr("For one unit, before tax."),
            .measure = Measure::Money,
            .suffix = Text::tr("%1", "a currency"),
            .allowed = {least, largestPrice}};
}

/// A dialog around one form.
class FormDialog : public QDialog {
public:
    FormDialog(const Text& title, Currency currency, QWidget* parent)
        : QDialog(parent), m_form(new Form(currency, 96)) {
        setWindowTitle(title.toString());
        setMinimumWidth(460);
        column(this, 12, 16)->addWidget(m_form);
    }

    Form& form() { return *m_form; }
    bool ask(const std::function<Result<void>()>& accept) {
        finishDialog(*this, Text::tr("Done").toString(), [&] { return m_form->flush().and_then(accept); });
        if (auto* first = m_form->findChild<ParameterField*>()) first->setFocus(Qt::TabFocusReason);
        return exec() == QDialog::Accepted;
    }

private:
    Form* m_form;
};

void askForPartPrice(Document& document, const PartId& part, QWidget* parent) {
    FormDialog dialog(Text::tr("Price"), document.project().currency, parent);
    dialog.form().addHeading(document.project().parts.value(part).name);
    addPriceField(dialog.form(), document, part);
    // The field commits as it loses focus, so Cancel must take that back.
    const int before = document.undoStack().index();
    if (!dialog.ask([] { return Result<void>(); })) document.undoStack().setIndex(before);
}

void askForQuotedPrice(Document& document, const CostLine& line, QWidget* parent) {
    const Currency currency = line.amount.value_or(line.unitPrice).currency;
    Settings typed{{"price", line.unitPrice.majorUnits()}};
    FormDialog dialog(Text::tr("Price"), currency, parent);
    dialog.form().addHeading(line.description.simplified().left(160));
    dialog.form().add(
        priceParameter(Text::tr("Unit price"),
                       line.unitPrice.minorUnits < 0 || line.purpose == Purpose::Discount ? -largestPrice : 0),
        typed, [&] { return Text::tr("Source: %1. The quote itself stays as it is.").arg(line.source).toString(); });
    dialog.ask([&]() -> Result<void> {
        const std::optional<Money> price = Money::rounded(numberOf(typed["price"]).value_or(std::nan("")), currency);
        if (!price) return fail(Text::tr("Enter a price."));
        return document.apply(Text::tr("Set a price").toString(),
                              repriceLine(document.project(), document.scenarioId(), line.id, *price));
    });
}

QList<Parameter> lineParameters(Currency currency) {
    const auto month = [](const char* key, const Text& label, const Text& help) {
        return Parameter{
            .key = key, .label = label, .help = help, .type = Parameter::Type::Integer, .allowed = {1, 1200}};
    };
    Parameter first =
        month("first", Text::tr("From month"),
              Text::tr("Month 1 is the first live month. What is paid once for month 1 is paid up front."));
    first.fallback = 1.0;
    Parameter last = month("last", Text::tr("To month"),
                           Text::tr("The last payment, or the last month that prepaid support or a licence covers."));
    last.whenUnset = Text::tr("no end");
    Parameter price = priceParameter(Text::tr("Unit price"));
    price.suffix = {};
    price.help = Text::tr("A discount is entered as a positive amount too.");
    return {{.key = "description",
             .label = Text::tr("Description"),
             .help = Text::tr("What the bill and the reports call it."),
             .type = Parameter::Type::Words},
            enumParameter<Purpose>(
                "purpose", Text::tr("Pays for"),
                Text::tr("A line replaces the assumption for the same purpose. Only hardware keeps a value.")),
            {.key = "quantity",
             .label = Text::tr("Quantity"),
             .help = Text::tr("The unit price is paid so many times."),
             .allowed = {0, 1e9},
             .fallback = 1.0},
            price,
            {.key = "currency",
             .label = Text::tr("Currency"),
             .help = Text::tr("A code such as USD or EUR."),
             .type = Parameter::Type::Words,
             .fallback = currency.code()},
            enumParameter<Recurrence>("recurrence", Text::tr("Paid", "how often"),
                                      Text::tr("Once, or again every month or year.")),
            first,
            last};
}

Result<CostLine> lineFrom(CostLine line, const Settings& typed, Currency usual) {
    const QString code = wordsOf(typed["currency"]).toUpper();
    const std::optional<Currency> currency = code.isEmpty() ? usual : Currency::fromCode(code);
    if (!currency) return fail(Text::tr("A currency is three letters, such as EUR, not “%1”.").arg(code));
    line.purpose = enumFrom<Purpose>(typed["purpose"]);
    const double entered = numberOf(typed["price"]).value_or(std::nan(""));
    const std::optional<Money> price =
        Money::rounded(line.purpose == Purpose::Discount ? -entered : entered, *currency);
    if (!price) return fail(Text::tr("Enter a price."));
    line.description = wordsOf(typed["description"]);
    line.quantity = numberOf(typed["quantity"]).value_or(1);
    line.unitPrice = *price;
    line.amount.reset();
    line.recurrence = enumFrom<Recurrence>(typed["recurrence"]);
    line.period = {static_cast<int>(numberOf(typed["first"]).value_or(1))};
    if (const std::optional<double> last = numberOf(typed["last"])) line.period.last = static_cast<int>(*last);
    return line;
}

} // namespace

void editLine(Document& document, const CostLine& line, QWidget* parent) {
    const Currency currency = line.id ? line.unitPrice.currency : document.project().currency;
    Settings typed{{"description", line.description},
                   {"purpose", nameOf(line.purpose).id},
                   {"quantity", line.quantity.value_or(1)},
                   {"recurrence", nameOf(line.recurrence).id},
                   {"first", static_cast<double>(line.period.first)}};
    if (line.id) typed.insert("price", std::abs(line.unitPrice.majorUnits()));
    if (line.period.last) typed.insert("last", static_cast<double>(*line.period.last));
    FormDialog dialog(line.id ? Text::tr("Edit a line") : Text::tr("Add a line"), currency, parent);
    for (const Parameter& parameter : lineParameters(currency)) dialog.form().add(parameter, typed);
    if (line.id) {
        dialog.form().addRow({}, makeButton(Text::tr("Remove this line").toString(), &dialog, [&] {
                                 document.report(
                                     document.apply(Text::tr("Remove a line").toString(),
                                                    removeLine(document.project(), document.scenarioId(), line.id)));
                                 dialog.reject();
                             }));
    }
    dialog.ask([&] {
        return document.apply(dialog.windowTitle(), lineFrom(line, typed, currency).and_then([&](const CostLine& made) {
            return putLine(document.project(), document.scenarioId(), made);
        }));
    });
}

void editPrice(Document& document, LineId id, const PartId& part, QWidget* parent) {
    const Scenario scenario = document.scenario();
    const CostLine line = scenario.lines.value(id);
    for (const Gap& gap : scenario.offer ? scenario.offer->gaps : QList<Gap>()) {
        if (gap.lines.contains(id)) return askAboutGap(parent, document, gap);
    }
    if (line.id && line.origin != LineOrigin::TypedIn) return askForQuotedPrice(document, line, parent);
    if (line.id && (!line.part || line.quantity)) return editLine(document, line, parent);
    if (document.project().parts.contains(part)) return askForPartPrice(document, part, parent);
    document.report(fail(Text::tr(
        "This amount has no price of its own. Click it to see the assumption, rental or part that it follows from.")));
}

} // namespace rr
