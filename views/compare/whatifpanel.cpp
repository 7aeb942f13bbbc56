#include "views/compare/whatifpanel.h"

#include "model/decide/whatifwords.h"
#include "model/plan/costassumptions.h"
#include "model/plan/edits.h"
#include "views/compare/dialslider.h"
#include "views/compare/whatifstatus.h"
#include "views/widgets/basics.h"
#include "views/widgets/form.h"
#include "views/widgets/glossary.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QTimer>

namespace rr {

namespace {

/// A menu reads an ampersand as a mnemonic.
QString asMenuText(QString text) {
    return text.replace(u'&', "&&");
}

} // namespace

WhatIfPanel::WhatIfPanel(Document& document, Comparisons& comparisons, QWidget* parent)
    : QWidget(parent), m_document(document), m_comparisons(comparisons), m_criterion(new QComboBox),
      m_add(new QPushButton(tr("Add a slider"))) {
    m_criterion->setAccessibleName(tr("Rank by"));
    m_criterion->setToolTip(plainTip(tr(
        "What decides the winner. The cost of work allows for speed; TCO credits what the hardware is still worth; cash does not.")));
    m_criterion->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_criterion, &QComboBox::activated, this, &WhatIfPanel::rankBy);
    QHBoxLayout* criterion = row();
    criterion->addWidget(makeLabel(tr("Rank by"), TypeSize::Body, false, QPalette::PlaceholderText));
    criterion->addWidget(m_criterion, 1);

    m_add->setToolTip(plainTip(tr("Any assumption that is a number can have one.")));
    auto* menu = new QMenu(m_add);
    m_add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    QHBoxLayout* title = row();
    title->addWidget(makeLabel(tr("What if"), TypeSize::Title, true), 1);
    title->addWidget(m_add);

    auto* sliders = new QWidget;
    QVBoxLayout* scrolled = column(sliders, 0);
    m_column = column(nullptr, 8);
    scrolled->addLayout(m_column);
    scrolled->addStretch();
    QVBoxLayout* layout = column(this, 8);
    layout->addLayout(criterion);
    layout->addLayout(title);
    layout->addWidget(scrolling(sliders), 1);
    layout->addWidget(makeButtons());

    for (const auto signal : {&Comparisons::standingsChanged, &Comparisons::valueChosen})
        connect(&comparisons, signal, this, &WhatIfPanel::follow);
    connect(&comparisons, &Comparisons::outlookChanged, this, &WhatIfPanel::showMarks);
    connect(&document, &Document::opened, this, [this] {
        qDeleteAll(std::exchange(m_sliders, {}));
        m_offered.clear();
    });
    follow();
}

QWidget* WhatIfPanel::makeButtons() {
    QPushButton* apply = makeButton(tr("Apply everywhere"), this, [this] { applyWhatIf(m_document); });
    QPushButton* reset = makeButton(tr("Reset"), this, [this] { resetWhatIf(m_document); });
    QPushButton* copy = makeButton(tr("Keep as a scenario…"), this, [this] { keep(); });
    apply->setProperty("primary", true);
    apply->setToolTip(plainTip(tr("Makes the sliders’ values the project’s, on every page.")));
    reset->setToolTip(plainTip(tr("Puts every slider back to the project’s value.")));
    copy->setToolTip(plainTip(tr("Adds a named copy of one scenario with the sliders’ values, beside the original.")));
    m_needWhatIf = {apply, reset, copy};
    auto* buttons = new QWidget;
    QVBoxLayout* layout = column(buttons, 5);
    QHBoxLayout* first = row(nullptr, 5);
    first->addWidget(apply, 1);
    first->addWidget(reset);
    layout->addWidget(makeNote(tr("Other pages ignore the sliders until you apply them.")));
    layout->addLayout(first);
    layout->addWidget(copy);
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
    DialSlider* slider = sliderOf(lever);
    if (!slider) return;
    slider->setFocus();
    // Once the list has been laid out with it.
    constexpr int layoutMilliseconds = 50;
    QTimer::singleShot(layoutMilliseconds, slider,
                       [this, slider] { findChild<QScrollArea*>()->ensureWidgetVisible(slider); });
}

void WhatIfPanel::makeSlider(const Lever& lever) {
    const Standings* standings = m_comparisons.standings();
    const std::optional<Dial> dial = standings ? dialOf(standings->comparison, lever) : std::nullopt;
    if (!dial || sliderOf(lever)) return;
    auto* slider = new DialSlider(m_comparisons);
    slider->setDial(*dial, m_document.project().currency);
    slider->setToolTip(termTip(
        lever.key, tr("%1\nA red mark shows where the winner changes. Click the value, or press Enter, to type one.")
                       .arg(dial->parameter.help.toString())));
    connect(
        slider, &DialSlider::typingWanted, this, [this, slider] { askForValue(Dial(slider->dial())); },
        Qt::QueuedConnection);
    slider->setContextMenuPolicy(Qt::ActionsContextMenu);
    slider->addAction(makeAction(slider, tr("Back to the planned value"), {},
                                 [this, slider] { m_comparisons.choose(Dial(slider->dial()), {}); }));
    slider->addAction(makeAction(slider, tr("Remove this slider"), {}, [this, slider] {
        m_comparisons.choose(Dial(slider->dial()), {});
        removeSlider(slider);
    }));
    m_column->addWidget(slider);
    setTabOrder(m_sliders.isEmpty() ? static_cast<QWidget*>(m_add) : m_sliders.last(), slider);
    m_sliders.append(slider);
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
    for (const Lever& lever : m_comparisons.whatIf().levers()) makeSlider(lever);

    QList<Lever> levers;
    for (DialSlider* slider : QList(m_sliders)) {
        const std::optional<Dial> dial = dialOf(comparison, slider->dial().lever);
        if (!dial) {
            m_offered.removeOne(slider->dial().lever.key);
            removeSlider(slider);
            continue;
        }
        slider->setDial(*dial, comparison.project.currency);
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
        QMenu* scenarios = menu.addMenu(assumptionWithKey(key)->parameter.label.toString());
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
    if (dialog.exec() == QDialog::Accepted) m_comparisons.choose(dial, typed[parameter.key]);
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
        constexpr int longest = 28;
        const QString tried = describeWhatIf(project, {whatIf.of(ids[original->currentIndex()])}).toString();
        const QString wanted = tried.isEmpty() || tried.size() > longest
                                   ? tr("%1, what if").arg(original->currentText())
                                   : tr("%1 (%2)").arg(original->currentText(), tried);
        if (!name->isModified()) name->setText(freeScenarioName(project, wanted));
    };
    original->setCurrentIndex(std::max(0, static_cast<int>(ids.indexOf(usual))));
    connect(original, &QComboBox::currentIndexChanged, &dialog, suggest);
    suggest();
    original->setAccessibleName(tr("Copy of"));
    original->setToolTip(plainTip(tr("The scenario that is copied. It stays as it is.")));
    name->setAccessibleName(tr("Name"));
    name->setToolTip(plainTip(tr("What the comparison and the reports call the copy.")));
    auto* form = new Form(project.currency, 70);
    form->addRow(original->accessibleName(), original);
    form->addRow(tr("Name"), name);
    form->addRow({},
                 makeNote(tr("The copy takes the sliders’ values as its own. The other scenarios go back to theirs.")));
    if (whatIf.shared.contains(assume::horizon)) {
        QLabel* warning = makeNote(tr(
            "Totals over different horizons do not compare, so no winner is named while this copy exists. To count every scenario over the new horizon, cancel and choose Apply everywhere."));
        warning->setForegroundRole(QPalette::BrightText);
        form->addRow({}, warning);
    }
    column(&dialog, 12, 16)->addWidget(form);
    finishDialog(dialog, tr("Keep"), [&] {
        return m_document.settleWhatIf(tr("Keep as a scenario"),
                                       keepAsScenario(project, ids[original->currentIndex()], name->text(), whatIf));
    });
    name->selectAll();
    name->setFocus();
    if (dialog.exec() == QDialog::Accepted)
        emit kept(ids[original->currentIndex()], m_document.project().scenarios.lastKey());
}

} // namespace rr
