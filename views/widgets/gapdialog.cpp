#include "views/widgets/gapdialog.h"

#include "model/decide/offer.h"
#include "views/widgets/basics.h"
#include "views/widgets/tableview.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace rr {

namespace {

Table gapLinesTable(const Gap& gap, const Scenario& scenario) {
    Table table{"gap",
                Text::tr("What the gap is made of"),
                {{"item", Text::tr("Item")},
                 {"quantity", Text::tr("Quantity")},
                 {"amount", gap.fromMonth ? Text::tr("A month") : Text::tr("Amount"), Precision::Exact},
                 {"source", Text::tr("Priced by")}}};
    for (const LineId id : gap.lines) {
        const CostLine line = scenario.lines.value(id);
        table.rows.append({line.description, Amount{line.quantity.value_or(1), Measure::Count},
                           Amount(line.amount.value_or(line.unitPrice)), line.source});
    }
    for (const QString& name : gap.unpriced)
        table.rows.append({name, Amount(), Amount(), Text::tr("No price is known")});
    return table;
}

Result<Money> typedPrice(const QString& text, Currency currency) {
    bool isNumber = false;
    const double amount = QLocale().toDouble(text.trimmed(), &isNumber);
    const std::optional<Money> price = isNumber ? Money::rounded(amount, currency) : std::nullopt;
    if (!price) return fail(Text::tr("“%1” is not an amount of money.").arg(text));
    return *price;
}

} // namespace

void askAboutGap(QWidget* parent, Document& document, const Gap& gap) {
    const Scenario scenario = document.scenario();
    const Currency currency = scenario.offer->overrides.value(gap.kind, {0, document.project().currency}).currency;
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Missing from the quote").toString());
    dialog.setMinimumWidth(720);
    auto* lines = new TableView;
    const Table table = gapLinesTable(gap, scenario);
    lines->setTable(table);
    lines->setAccessibleName(table.title.toString());
    lines->setFocusPolicy(Qt::NoFocus);
    lines->setFixedHeight(34 + 27 * std::min<int>(6, table.rows.size()));

    auto* estimate = new QRadioButton(Text::tr("Count the estimate").toString());
    auto* priced = new QRadioButton((gap.fromMonth ? Text::tr("Count my price, in %1 a month").arg(currency.code())
                                                   : Text::tr("Count my price, in %1").arg(currency.code()))
                                        .toString());
    auto* waived = new QRadioButton(Text::tr("Waive it, because").toString());
    waived->setToolTip(plainTip(Text::tr("It then costs nothing. The report prints your reason.").toString()));
    auto* price = new QLineEdit;
    auto* reason = new QLineEdit(scenario.waivers.value({findingCodeOf(gap.kind), {}}));
    price->setToolTip(plainTip(Text::tr("For the whole gap, before tax.").toString()));
    reason->setToolTip(waived->toolTip());
    price->setObjectName("price");
    price->setAccessibleName(priced->text());
    reason->setObjectName("reason");
    reason->setAccessibleName(waived->text());
    reason->setPlaceholderText(Text::tr("we own these already").toString());
    const auto own = scenario.offer->overrides.constFind(gap.kind);
    if (own != scenario.offer->overrides.cend())
        price->setText(QLocale().toString(own->majorUnits(), 'f', currency.decimals()));
    QObject::connect(price, &QLineEdit::textEdited, priced, [priced] { priced->setChecked(true); });
    QObject::connect(reason, &QLineEdit::textEdited, waived, [waived] { waived->setChecked(true); });

    auto* choices = new QFormLayout;
    choices->addRow(estimate);
    choices->addRow(priced, price);
    choices->addRow(waived, reason);
    QLabel* heading =
        makeLabel(describe(gap, Assumptions(document.project(), scenario.id)).toString(), TypeSize::Title, true);
    heading->setWordWrap(true);
    QVBoxLayout* layout = column(&dialog, 12, 16);
    layout->addWidget(heading);
    layout->addWidget(lines);
    layout->addLayout(choices);
    (!reason->text().isEmpty() ? waived : price->text().isEmpty() ? estimate : priced)->setChecked(true);
    finishDialog(dialog, Text::tr("Done").toString(), [&]() -> Result<void> {
        const Result<Money> typed = priced->isChecked() ? typedPrice(price->text(), currency) : Money();
        if (!typed) return fail(typed.error());
        const Catalog& catalog = document.catalog();
        const Result<Project> edited =
            overrideGap(document.project(), scenario.id, gap.kind,
                        priced->isChecked() ? std::optional(*typed) : std::nullopt, catalog)
                .and_then([&](const Project& project) {
                    return waiveGap(project, scenario.id, gap.kind,
                                    waived->isChecked() ? std::optional(reason->text()) : std::nullopt, catalog);
                });
        return document.apply((waived->isChecked() ? Text::tr("Waive a gap") : Text::tr("Price a gap")).toString(),
                              edited);
    });
    dialog.exec();
}

} // namespace rr
