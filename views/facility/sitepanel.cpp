#include "views/facility/sitepanel.h"

#include "model/plan/costassumptions.h"
#include "model/plan/edits.h"
#include "model/plan/siteassumptions.h"
#include "views/widgets/basics.h"

#include <QButtonGroup>
#include <QScrollArea>
#include <QSettings>

namespace rr {

namespace {

constexpr char usUnitsKey[] = "usUnits";

/// To one decimal, so that what was typed reads back as it was.
Setting inUsUnits(const Setting& setting, const UsUnit& unit) {
    return numberOf(setting) ? Setting(std::round(unit.fromBase(*numberOf(setting)) * 10) / 10) : setting;
}

} // namespace

SitePanel::SitePanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_area(scrolling(new QWidget)) {
    setUnitSystem(QSettings().value(usUnitsKey).toBool() ? UnitSystem::Us : UnitSystem::Metric);
    auto* systems = new QButtonGroup(this);
    QHBoxLayout* header = row(nullptr, 4);
    header->addWidget(makeLabel(tr("The site"), TypeSize::Title, true), 1);
    for (const auto& [system, text] : {std::pair(UnitSystem::Metric, tr("Metric")), {UnitSystem::Us, tr("US units")}}) {
        QPushButton* button = makeButton(text, this, [this, chosen = system] { chooseUnits(chosen); });
        button->setCheckable(true);
        button->setChecked(system == unitSystem());
        button->setToolTip(plainTip(tr("For lengths, weights, flows and temperatures, on every page and in the PDF.")));
        systems->addButton(button);
        header->addWidget(button);
    }
    QVBoxLayout* layout = column(this, 6);
    layout->addLayout(header);
    layout->addWidget(m_area, 1);
    buildForm();
    connect(&document, &Document::contextChanged, this, &SitePanel::buildForm, Qt::QueuedConnection);
    connect(&document, &Document::projectChanged, this, [this] {
        if (isVisible()) m_form->refresh();
    });
}

void SitePanel::chooseUnits(UnitSystem system) {
    setUnitSystem(system);
    QSettings().setValue(usUnitsKey, system == UnitSystem::Us);
    buildForm();
    // No figure has changed, but every view must word them anew.
    emit m_document.resultsChanged();
}

void SitePanel::buildForm() {
    using namespace assume;
    m_form = new Form(m_document.project().currency, 110);
    const std::pair<QString, QList<const char*>> topics[] = {
        {tr("Power", "the topic"), {sitePower, siteRowPower, siteRackPower, siteRackFeeds, powerFactor, siteVolts}},
        {tr("Space"), {siteRacks, siteFloorLoad}},
        {tr("Cooling"),
         {siteAir, siteRowAir, siteInlet, airRise, siteWater, siteAddsWater, retrofitPrice, siteCoolant, waterRise}},
        {tr("Energy"), {utilization, averagePowerShare, pue, carbonIntensity}}};
    for (const auto& [heading, keys] : topics) {
        m_form->addHeading(heading);
        for (const char* key : keys) addSiteField(key);
        if (&keys == &topics[0].second) addRedundancyField();
    }
    m_form->refresh();
    m_area->setWidget(m_form);
    m_form->setAutoFillBackground(false);
}

void SitePanel::addSiteField(const char* key) {
    Parameter parameter = assumptionWithKey(key)->parameter;
    const std::optional<UsUnit> us = unitSystem() == UnitSystem::Us ? usUnitOf(parameter.measure) : std::nullopt;
    if (us) {
        parameter.suffix = us->symbol;
        parameter.allowed = {std::ceil(us->fromBase(parameter.allowed.low)),
                             std::floor(us->fromBase(parameter.allowed.high))};
        parameter.fallback = inUsUnits(parameter.fallback, *us);
        parameter.measure = Measure::Number;
    }
    const auto ownScope = [this, key] {
        return m_document.scenario().assumptions.contains(key) ? m_document.scenarioId() : ScenarioId();
    };
    m_form->add(
        parameter,
        [this, key, us] {
            const Setting setting = Assumptions(m_document.project(), m_document.scenarioId()).setting(key);
            return us ? inUsUnits(setting, *us) : setting;
        },
        [this, key, us, ownScope, label = parameter.label](const Setting& typed) {
            const Setting value = us && numberOf(typed) ? Setting(us->toBase(*numberOf(typed))) : typed;
            return m_document.apply(tr("Set %1").arg(label.toString()),
                                    setAssumption(m_document.project(), ownScope(), key, value));
        },
        [ownScope] { return ownScope() ? tr("This scenario only; clear it to follow the project.") : QString(); });
}

void SitePanel::addRedundancyField() {
    const auto fedRacks = [this] {
        QList<Rack> racks = m_document.shownScenario().racks.values();
        racks.removeIf(
            [this](const Rack& rack) { return partOf(m_document.project().parts, rack.part).kind != PartKind::Rack; });
        return racks;
    };
    m_form->add(
        enumParameter<Redundancy>(
            "redundancy", Text::tr("Feeds"),
            Text::tr("The loss that every rack of this scenario must survive. One rack’s is set on the Plan page.")),
        [fedRacks]() -> std::optional<Setting> {
            const QList<Rack> racks = fedRacks();
            const Redundancy first = racks.value(0).redundancy;
            if (std::ranges::count(racks, first, &Rack::redundancy) < racks.size()) return std::nullopt;
            return nameOf(first).id;
        },
        [this, fedRacks](const Setting& chosen) {
            return m_document.apply(tr("Set the feeds’ redundancy"),
                                    m_document.edited([&](PlanEditor& editor) -> Result<void> {
                                        for (Rack& rack : fedRacks()) {
                                            rack.redundancy = enumFrom<Redundancy>(chosen);
                                            if (auto updated = editor.updateRack(rack); !updated) return updated;
                                        }
                                        return {};
                                    }));
        });
}

void SitePanel::showEvent(QShowEvent* event) {
    m_form->refresh();
    QWidget::showEvent(event);
}

} // namespace rr
