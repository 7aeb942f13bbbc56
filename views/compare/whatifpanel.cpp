#include "views/compare/whatifpanel.h"

#include "model/plan/costassumptions.h"
#include "model/plan/edits.h"
#include "views/compare/dialslider.h"
#include "views/widgets/basics.h"
#include "views/widgets/form.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

namespace rr {

namespace {

/// A menu reads an ampersand as a mnemonic.
QString asMenuText(QString text) {
    return text.replace(u'&', "&&");
}

} // namespace

WhatIfPanel::WhatIfPanel(Document& document, Comparisons& comparisons, QWidget* parent)
    : QWidget(parent), m_document(document), m_comparisons(comparisons), m_criterion(new QComboBox) {
    m_criterion->setAccessibleName(tr("Rank by"));
    m_criterion->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_criterion, &QComboBox::activated, this, &WhatIfPanel::rankBy);
    QHBoxLayout* criterion = row();
    criterion->addWidget(makeLabel(tr("Rank by"), TypeSize::Body, false, QPalette::PlaceholderText));
    criterion->addWidget(m_criterion, 1);

    auto* add = new QPushButton(tr("Add a slider"));
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    QHBoxLayout* title = row();
    title->addWidget(makeLabel(tr("What if"), TypeSize::Title, true), 1);
    title->addWidget(add);

    auto* sliders = new QWidget;
    QVBoxLayout* scrolled = column(sliders, 0);
    m_column = column(nullptr, 2);
    scrolled->addLayout(m_column);
    scrolled->addSpacing(6);
    scrolled->addWidget(makeButtons());
    scrolled->addStretch();
    QVBoxLayout* layout = column(this, 10);
    layout->addLayout(criterion);
    layout->addLayout(title);
    layout->addWidget(scrolling(sliders), 1);

    connect(&comparisons, &Comparisons::standingsChanged, this, &WhatIfPanel::follow);
    connect(&comparisons, &Comparisons::outlookChanged, this, &WhatIfPanel::showMarks);
    connect(&document, &Document::opened, this, [this] {
        qDeleteAll(std::exchange(m_sliders, {}));
        m_offered.clear();
    });
    follow();
}

QWidget* WhatIfPanel::makeButtons() {
    m_needWhatIf = {makeButton(tr("Keep as a scenario…"), this, [this] { keep(); }),
                    makeButton(tr("Reset"), this, [this] { m_document.setWhatIf(tr("Reset the what-if"), {}); }),
                    makeButton(tr("Apply to the project"), this, [this] {
                        m_document.report(m_document.settleWhatIf(
                            tr("Apply the what-if"), adoptWhatIf(m_document.project(), m_document.whatIf())));
                    })};
    auto* buttons = new QWidget;
    QVBoxLayout* layout = column(buttons, 6);
    QHBoxLayout* first = row(nullptr, 6);
    first->addWidget(m_needWhatIf[0], 1);
    first->addWidget(m_needWhatIf[1]);
    layout->addLayout(first);
    layout->addWidget(m_needWhatIf[2]);
    layout->addWidget(makeNote(tr("Sliders move this page only, and are not saved until you keep or apply them.")));
    return buttons;
}

DialSlider* WhatIfPanel::sliderOf(const Lever& lever) const {
    const auto found =
        std::ranges::find(m_sliders, lever, [](const DialSlider* slider) { return slider->dial().lever; });
    return found == m_sliders.end() ? nullptr : *found;
}

void WhatIfPanel::addSlider(const Lever& lever) {
    makeSlider(lever);
    follow();
    if (DialSlider* slider = sliderOf(lever)) slider->setFocus();
}

void WhatIfPanel::makeSlider(const Lever& lever) {
    const Standings* standings = m_comparisons.standings();
    const std::optional<Dial> dial = standings ? dialOf(standings->comparison, lever) : std::nullopt;
    if (!dial || sliderOf(lever)) return;
    auto* slider = new DialSlider;
    slider->setDial(*dial, {}, false);
    connect(slider, &DialSlider::dragged, this,
            [this, lever](double value) { m_comparisons.drag(m_document.whatIf().with(lever, value)); });
    connect(slider, &DialSlider::chosen, this, [this, slider](double value) { choose(slider->dial(), value); });
    connect(slider, &DialSlider::dragCancelled, this, [this] { m_comparisons.drag({}); });
    connect(
        slider, &DialSlider::typingWanted, this, [this, slider] { askForValue(Dial(slider->dial())); },
        Qt::QueuedConnection);
    slider->setContextMenuPolicy(Qt::ActionsContextMenu);
    slider->addAction(
        makeAction(slider, tr("Back to the planned value"), {}, [this, slider] { choose(slider->dial(), {}); }));
    slider->addAction(makeAction(slider, tr("Remove this slider"), {}, [this, slider] {
        choose(slider->dial(), {});
        removeSlider(slider);
    }));
    m_sliders.append(slider);
    m_column->addWidget(slider);
}

void WhatIfPanel::removeSlider(DialSlider* slider) {
    m_sliders.removeOne(slider);
    slider->hide();
    slider->deleteLater();
}

void WhatIfPanel::follow() {
    for (QPushButton* button : std::as_const(m_needWhatIf)) button->setEnabled(!m_document.whatIf().isEmpty());
    const Standings* standings = m_comparisons.standings();
    if (!standings) return;
    const Ranking& comparison = standings->comparison;
    followCriterion(comparison);
    for (const Lever& lever : usualLevers(comparison)) {
        if (m_offered.contains(lever.key)) continue;
        m_offered.append(lever.key);
        makeSlider(lever);
    }
    // A value that is being tried always has a slider to show it.
    const WhatIf tried = m_comparisons.whatIf();
    for (const Lever& lever : tried.levers()) makeSlider(lever);

    QList<Lever> levers;
    for (DialSlider* slider : QList(m_sliders)) {
        std::optional<Dial> dial = dialOf(comparison, slider->dial().lever);
        if (!dial) {
            m_offered.removeOne(slider->dial().lever.key);
            removeSlider(slider);
            continue;
        }
        const std::optional<double> value = numberOf(tried.at(dial->lever));
        if (value) dial->inForce = Range{*value, *value};
        slider->setDial(*dial, describeValue(*dial, comparison.project.currency).toString(), value.has_value());
        levers.append(dial->lever);
    }
    m_comparisons.setLevers(levers);
    showMarks();
}

void WhatIfPanel::followCriterion(const Ranking& comparison) {
    const QMap<WorkloadId, Workload>& workloads = comparison.project.workloads;
    m_criterion->clear();
    const auto offer = [&](const QString& label, Criterion criterion, const QString& workload, bool chosen) {
        m_criterion->addItem(label, QStringList{nameOf(criterion).id, workload});
        if (chosen && criterion == comparison.criterion) m_criterion->setCurrentIndex(m_criterion->count() - 1);
    };
    for (const Workload& workload : workloads) {
        const bool alone = workloads.size() == 1;
        offer(alone ? nameOf(Criterion::Work).label.toString() : tr("Cost of “%1”").arg(workload.name), Criterion::Work,
              alone ? QString() : workload.name, workload.id == comparison.workload);
    }
    for (const Criterion criterion : {Criterion::Tco, Criterion::Cash, Criterion::AcceleratorHour})
        offer(nameOf(criterion).label.toString(), criterion, {}, true);
}

void WhatIfPanel::rankBy(int choice) {
    const QStringList chosen = m_criterion->itemData(choice).toStringList();
    Settings settings{{assume::rankBy, chosen[0]}};
    if (!chosen[1].isEmpty()) settings.insert(assume::rankedWorkload, chosen[1]);
    m_document.report(m_document.apply(tr("Choose the criterion"), setAssumptions(m_document.project(), settings)));
}

void WhatIfPanel::showMarks() {
    for (DialSlider* slider : std::as_const(m_sliders))
        slider->showSwitchOvers(m_comparisons.switchOvers(), m_document.project(),
                                !m_comparisons.areSwitchOversCurrent());
}

void WhatIfPanel::fillMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const auto offer = [this](QMenu& into, const Lever& lever, const QString& text) {
        into.addAction(asMenuText(text), this, [this, lever] { addSlider(lever); })->setEnabled(!sliderOf(lever));
    };
    for (const char* key : {assume::throughputFactor, assume::furtherDiscount}) {
        QMenu* scenarios = menu.addMenu(tr("%1 of").arg(assumptionWithKey(key)->parameter.label.toString()));
        for (const Scenario& scenario : m_document.project().scenarios)
            offer(*scenarios, {key, scenario.id}, scenario.name);
    }
    menu.addSeparator();
    for (const Assumption::Group group : allValues<Assumption::Group>()) {
        QMenu* members = menu.addMenu(nameOf(group).label.toString());
        for (const QString& key : leverKeys(m_document.project())) {
            if (const Assumption assumption = *assumptionWithKey(key); assumption.group == group)
                offer(*members, {key}, assumption.parameter.label.toString());
        }
        members->menuAction()->setVisible(!members->isEmpty());
    }
}

void WhatIfPanel::choose(const Dial& dial, const Setting& value) {
    m_document.setWhatIf(tr("Try %1").arg(dial.label.toString()), m_document.whatIf().with(dial.lever, value));
    m_comparisons.drag({});
    follow();
}

void WhatIfPanel::askForValue(const Dial& dial) {
    Parameter parameter = dial.parameter;
    parameter.fallback = {};
    parameter.whenUnset = Text::tr("as planned");
    Settings typed{{parameter.key, m_document.whatIf().at(dial.lever)}};
    QDialog dialog(this);
    dialog.setWindowTitle(tr("What if"));
    dialog.setMinimumWidth(400);
    auto* form = new Form(m_document.project().currency);
    QWidget* editor = form->add(parameter, typed, [&] { return parameter.help.toString(); })->editor();
    column(&dialog, 12, 16)->addWidget(form);
    finishDialog(dialog, tr("Try"), [form] { return form->flush(); });
    editor->setFocus(Qt::TabFocusReason);
    if (dialog.exec() == QDialog::Accepted) choose(dial, typed[parameter.key]);
}

void WhatIfPanel::keep() {
    const Project project = m_document.project();
    const WhatIf whatIf = m_document.whatIf();
    const Standings* standings = m_comparisons.standings();
    const ScenarioId usual = !whatIf.own.isEmpty() ? whatIf.own.firstKey()
                             : standings           ? standings->comparison.leader().id()
                                                   : ScenarioId();
    const QList<ScenarioId> ids = project.scenarios.keys();

    QDialog dialog(this);
    dialog.setWindowTitle(tr("Keep as a scenario"));
    dialog.setMinimumWidth(440);
    auto* original = new QComboBox;
    auto* name = new QLineEdit;
    for (const Scenario& scenario : project.scenarios) original->addItem(scenario.name);
    const auto suggest = [&] {
        if (!name->isModified())
            name->setText(freeScenarioName(project, tr("%1, what if").arg(original->currentText())));
    };
    original->setCurrentIndex(std::max(0, static_cast<int>(ids.indexOf(usual))));
    connect(original, &QComboBox::currentIndexChanged, &dialog, suggest);
    suggest();
    auto* form = new Form(project.currency, 70);
    form->addRow(tr("Copy"), original);
    form->addRow(tr("Name"), name);
    form->addRow({},
                 makeNote(tr("The copy takes the sliders’ values as its own. The other scenarios go back to theirs.")));
    column(&dialog, 12, 16)->addWidget(form);
    finishDialog(dialog, tr("Keep"), [&] {
        return m_document.settleWhatIf(tr("Keep as a scenario"),
                                       keepAsScenario(project, ids[original->currentIndex()], name->text(), whatIf));
    });
    name->selectAll();
    name->setFocus();
    dialog.exec();
}

} // namespace rr
