#include "views/widgets/currencybutton.h"

#include "model/decide/dials.h"
#include "model/decide/reportingcurrency.h"
#include "model/plan/costassumptions.h"
#include "views/widgets/basics.h"
#include "views/widgets/form.h"

#include <QComboBox>
#include <QDialog>

namespace rr {

namespace {

/// One field for each rate that the chosen currency needs, and one for their date.
class RatesForm : public Form {
public:
    RatesForm() : Form({}, 120) {}

    void offer(const Project& project, Currency currency) {
        clear(currency);
        rates.clear();
        const Settings known = ratesIn(project, currency);
        QWidget* first = nullptr;
        for (const QString& key : rateKeysIn(project, currency)) {
            rates.insert(key, known.value(key));
            Parameter parameter = assumptionWithKey(key)->parameter;
            parameter.suffix = Text::tr("%1", "a currency");
            QWidget* editor = add(parameter, rates)->editor();
            if (!first && !isSet(rates[key])) first = editor;
        }
        if (!rates.isEmpty()) {
            rates.insert(assume::ratesDate, project.assumptions.value(assume::ratesDate));
            add(assumptionWithKey(assume::ratesDate)->parameter, rates,
                [] { return Text::tr("Such as 2027-03-01.").toString(); });
        }
        if (first && !isVisible()) first->setFocus();
    }

    Settings rates;
};

} // namespace

void askAboutCurrency(Document& document, QWidget* parent) {
    const Project project = document.project();
    QStringList codes{project.currency.code()};
    for (const QString& key : rateKeys(project)) codes.append(key.section(u'.', 1));
    codes += QString("USD EUR GBP CHF JPY AED AUD BRL CAD CNY CZK DKK HKD ILS INR KRW NOK NZD PLN SAR SEK SGD TWD ZAR")
                 .split(u' ');
    codes.removeDuplicates();

    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Currency and rates").toString());
    dialog.setFixedWidth(420);
    auto* currencies = new QComboBox;
    currencies->setObjectName("currency");
    currencies->setAccessibleName(Text::tr("Report in").toString());
    currencies->setToolTip(plainTip(Text::tr("The currency of every total, on the screen and in reports.").toString()));
    currencies->addItems(codes);
    auto* choice = new Form({}, 120);
    choice->addRow(currencies->accessibleName(), currencies);
    auto* form = new RatesForm;
    QVBoxLayout* layout = column(&dialog, 8, 16);
    layout->addWidget(choice);
    layout->addWidget(form);
    layout->addWidget(makeNote(
        Text::tr(
            "Each quote keeps its own currency. Catalog prices are in US dollars. A total that lacks a rate is marked as incomplete.")
            .toString()));
    const auto chosen = [currencies] { return Currency::fromCode(currencies->currentText()).value_or(Currency()); };
    form->offer(project, chosen());
    finishDialog(dialog, Text::tr("Done").toString(), [&] {
        return form->flush().and_then([&] {
            const Result<Project> edited = reportedIn(project, chosen(), form->rates);
            // A price that is being tried would change its meaning with the currency.
            return chosen() == project.currency ? document.apply(dialog.windowTitle(), edited)
                                                : document.settleWhatIf(dialog.windowTitle(), edited);
        });
    });
    QObject::connect(currencies, &QComboBox::currentIndexChanged, &dialog, [&] { form->offer(project, chosen()); });
    dialog.exec();
}

QString currencyWithoutRate(const Project& project) {
    for (const QString& key : rateKeys(project)) {
        const auto lacks = [&](const Scenario& scenario) { return !Assumptions(project, scenario.id).has(key); };
        if (std::ranges::all_of(project.scenarios, lacks)) return key.section(u'.', 1);
    }
    return {};
}

QPushButton* makeCurrencyButton(Document& document, QWidget* page) {
    QPushButton* button = makeButton(QString(), page, [&document, page] { askAboutCurrency(document, page); });
    button->setToolTip(plainTip(Text::tr("Chooses the currency of the totals, and sets exchange rates.").toString()));
    const auto follow = [&document, button] {
        const QString lacking = currencyWithoutRate(document.project());
        button->setText((lacking.isEmpty() ? Text::tr("Totals in %1…").arg(document.project().currency.code())
                                           : Text::tr("Set the rate of %1…").arg(lacking))
                            .toString());
        button->setProperty("primary", !lacking.isEmpty());
    };
    QObject::connect(&document, &Document::projectChanged, button, follow);
    follow();
    return button;
}

} // namespace rr
