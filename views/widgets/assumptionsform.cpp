#include "views/widgets/assumptionsform.h"

#include "model/decide/dials.h"
#include "model/plan/costassumptions.h"
#include "model/plan/edits.h"
#include "views/widgets/basics.h"

#include <QCheckBox>
#include <QDialog>
#include <QScrollArea>
#include <QTimer>

namespace rr {

namespace {

QList<QList<Assumption::Group>> assumptionColumns() {
    using enum Assumption::Group;
    return {{Site}, {Operation, Fabric, Storage}, {Cost, Rent}};
}

/// The Compare page chooses these, for the whole project.
bool setsTheRanking(const QString& key) {
    return key == assume::rankBy || key == assume::rankedWorkload;
}

} // namespace

AssumptionsForm::AssumptionsForm(Document& document, const QList<Assumption::Group>& groups, int labelWidth,
                                 QWidget* parent)
    : Form(document.project().currency, labelWidth, parent), m_document(document), m_groups(groups) {
    connect(&document, &Document::projectChanged, this, [this] {
        if (isVisible()) follow();
    });
    follow();
}

void AssumptionsForm::build() {
    const QMap<QString, Text> topics{{assume::furtherDiscount, Text::tr("Extras when buying")},
                                     {assume::demandCharge, Text::tr("Extras when running")},
                                     {assume::discountRate, Text::tr("Comparing")}};
    QList<Assumption> listed = allAssumptions();
    // The horizon comes before the prices that it multiplies.
    std::ranges::stable_partition(listed, [](const Assumption& each) { return each.parameter.key == assume::horizon; });
    // Rates come first, since one that is missing leaves every total incomplete.
    for (const QString& key : m_builtFor.mid(1)) listed.prepend(*assumptionWithKey(key));
    QList<Assumption> extras;

    clear(m_document.project().currency);
    m_scenarioOnly = new QCheckBox(tr("Change this scenario only"));
    m_scenarioOnly->setToolTip(
        plainTip(tr("What you enter then overrides the project’s value for this scenario alone.")));
    for (const Assumption::Group group : std::as_const(m_groups)) {
        addHeading(nameOf(group).label.toString());
        if (group == m_groups.first()) addRow({}, m_scenarioOnly);
        bool amongExtras = false;
        for (const Assumption& assumption : std::as_const(listed)) {
            if (assumption.group != group) continue;
            const QString& key = assumption.parameter.key;
            amongExtras = amongExtras || topics.contains(key);
            if (amongExtras) {
                extras.append(assumption);
            } else {
                addAssumption(assumption);
            }
        }
    }
    for (const Assumption& extra : std::as_const(extras)) {
        const QString& key = extra.parameter.key;
        if (topics.contains(key)) addHeading(topics[key].toString());
        if (!setsTheRanking(key)) addAssumption(extra);
    }
}

void AssumptionsForm::addAssumption(const Assumption& assumption) {
    const QString key = assumption.parameter.key;
    const auto isOverridden = [this, key] { return m_document.scenario().assumptions.contains(key); };
    const auto read = [this, key] { return Assumptions(m_document.project(), m_document.scenarioId()).setting(key); };
    const auto write = [this, key, isOverridden, label = assumption.parameter.label](const Setting& value) {
        const ScenarioId scope = isOverridden() || m_scenarioOnly->isChecked() ? m_document.scenarioId() : ScenarioId();
        return m_document.apply(tr("Set %1").arg(label.toString()),
                                setAssumption(m_document.project(), scope, key, value));
    };
    Parameter parameter = assumption.parameter;
    if (!assumption.source.isEmpty()) {
        parameter.help = Text::tr("%1\nDefault: %2 (%3). Clear the field to go back to it.")
                             .arg(parameter.help)
                             .arg(parameter.amountOf(parameter.fallback, m_document.project().currency))
                             .arg(assumption.source);
    }
    add(parameter, read, write, [isOverridden] {
        return isOverridden() ? tr("This scenario only; clear it to follow the project.") : QString();
    });
}

void AssumptionsForm::follow() {
    QStringList needed = QStringList{m_document.project().currency.code()} + rateKeys(m_document.project());
    needed += Assumptions(m_document.project(), m_document.scenarioId()).keys().mid(allAssumptions().size());
    needed.removeDuplicates();
    if (std::exchange(m_builtFor, needed) != needed) build();
    const bool several = m_document.project().scenarios.size() > 1;
    m_scenarioOnly->setVisible(several);
    if (!several) m_scenarioOnly->setChecked(false);
    refresh();
}

void AssumptionsForm::showEvent(QShowEvent* event) {
    follow();
    Form::showEvent(event);
}

bool isInAssumptionsDialog(const Assumption& assumption) {
    return !setsTheRanking(assumption.parameter.key) &&
           std::ranges::any_of(assumptionColumns(),
                               [&](const auto& groups) { return groups.contains(assumption.group); });
}

void editAssumptions(Document& document, QWidget* parent, const QString& key) {
    QDialog dialog(parent);
    dialog.setWindowTitle(AssumptionsForm::tr("Site and assumptions"));
    dialog.resize(1040, 640);
    QVBoxLayout* layout = column(&dialog, 16, 16);
    QHBoxLayout* forms = row(nullptr, 20);
    for (const QList<Assumption::Group>& groups : assumptionColumns()) {
        auto* form = new AssumptionsForm(document, groups);
        form->setContentsMargins(0, 0, 8, 0);
        QScrollArea* area = scrolling(form);
        forms->addWidget(area, 1);
        if (auto* field = key.isEmpty() ? nullptr : form->findChild<QWidget*>(key)) {
            // Once the dialog is laid out.
            QTimer::singleShot(0, field, [area, field] {
                field->setFocus(Qt::TabFocusReason);
                area->ensureWidgetVisible(field, 0, 120);
            });
        }
    }
    layout->addLayout(forms, 1);
    QHBoxLayout* footer = row();
    footer->addWidget(makeNote(AssumptionsForm::tr(
                          "Changes apply at once and can be undone. Point at a field for its meaning and source.")),
                      1);
    footer->addWidget(makeButton(AssumptionsForm::tr("Close"), &dialog, [&dialog] { dialog.accept(); }));
    layout->addLayout(footer);
    dialog.exec();
}

} // namespace rr
