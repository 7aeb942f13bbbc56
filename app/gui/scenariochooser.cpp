#include "app/gui/scenariochooser.h"

#include "model/plan/edits.h"
#include "views/widgets/assumptionsform.h"
#include "views/widgets/basics.h"
#include "views/widgets/currencybutton.h"
#include "views/widgets/glossary.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QStylePainter>

namespace rr {

ScenarioChooser::ScenarioChooser(Document& document, QWidget* parent) : QComboBox(parent), m_document(document) {
    setAccessibleName(tr("Scenario"));
    setMinimumWidth(170);
    setMaxVisibleItems(24);
    connect(this, &QComboBox::activated, this, &ScenarioChooser::choose);
    connect(&document, &Document::projectChanged, this, &ScenarioChooser::follow);
    follow();
}

void ScenarioChooser::follow() {
    QList<std::pair<ScenarioId, QString>> scenarios;
    for (const Scenario& scenario : m_document.project().scenarios) scenarios.append({scenario.id, scenario.name});
    if (std::exchange(m_listed, scenarios) != scenarios) {
        clear();
        for (const auto& [id, name] : std::as_const(m_listed)) addItem(name, id.value);
        insertSeparator(count());
        addItem(tr("Copy this scenario…"));
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 800));
        updateGeometry();
    }
    setCurrentIndex(findData(m_document.scenarioId().value));
    setToolTip(termTip("scenario", currentText()));
}

QSize ScenarioChooser::sizeHint() const {
    constexpr int frameAndArrow = 44;
    int widest = 0;
    for (const auto& [id, name] : m_listed) widest = std::max(widest, fontMetrics().horizontalAdvance(name));
    return {std::clamp(widest + frameAndArrow, 200, 420), QComboBox::sizeHint().height()};
}

void ScenarioChooser::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    // Offers often differ only at the end of their names.
    const QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideMiddle, room.width() - 2);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void ScenarioChooser::choose(int index) {
    if (index < m_listed.size()) return m_document.switchTo(m_listed[index].first);
    follow();
    add(true);
}

void ScenarioChooser::add(bool asCopy) {
    const QString suggested = freeScenarioName(
        m_document.project(), asCopy ? tr("%1 (copy)").arg(m_document.scenario().name) : tr("Scenario"));
    const QString title = asCopy ? tr("Copy the scenario") : tr("Add a scenario");
    askForText(this, title, tr("Name of the new scenario"), suggested, asCopy ? tr("Copy") : tr("Add"),
               [&](const QString& name) {
                   const Result<Project> added =
                       addScenario(m_document.project(), name, asCopy ? m_document.scenarioId() : ScenarioId());
                   return m_document.apply(title, added, added ? added->scenarios.lastKey() : ScenarioId());
               });
}

void ScenarioChooser::step(int by) {
    m_document.switchTo(m_listed[(currentIndex() + by + m_listed.size()) % m_listed.size()].first);
}

void ScenarioChooser::fill(QMenu& menu) {
    menu.addAction(makeAction(this, tr("&Add an empty scenario…"), {}, [this] { add(false); }));
    menu.addAction(
        makeAction(this, tr("&Copy this scenario…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}, [this] { add(true); }));
    menu.addAction(makeAction(this, tr("&Rename this scenario…"), {}, [this] {
        askForText(this, tr("Rename the scenario"), tr("New name"), m_document.scenario().name, tr("Rename"),
                   [&](const QString& name) {
                       return m_document.apply(tr("Rename the scenario"),
                                               renameScenario(m_document.project(), m_document.scenarioId(), name));
                   });
    }));
    menu.addAction(makeAction(this, tr("&Delete this scenario"), {}, [this] {
        m_document.report(
            m_document.apply(tr("Delete the scenario"), removeScenario(m_document.project(), m_document.scenarioId())));
    }));
    menu.addSeparator();
    menu.addAction(makeAction(this, tr("&Next scenario"), {Qt::CTRL | Qt::Key_PageDown}, [this] { step(1); }));
    menu.addAction(makeAction(this, tr("&Previous scenario"), {Qt::CTRL | Qt::Key_PageUp}, [this] { step(-1); }));
    menu.addSeparator();
    menu.addAction(makeAction(this, tr("&Site and assumptions…"), {Qt::CTRL | Qt::Key_Comma},
                              [this] { editAssumptions(m_document, this); }));
    QAction* currency =
        makeAction(this, tr("C&urrency and rates…"), {}, [this] { askAboutCurrency(m_document, this); });
    currency->setToolTip(Text::tr("Chooses the currency of the totals, and sets exchange rates.").toString());
    menu.addAction(currency);
    menu.addAction(makeAction(this, tr("Rename the pro&ject…"), {}, [this] {
        askForText(this, tr("Rename the project"), tr("The title of its reports"), m_document.project().name,
                   tr("Rename"), [&](const QString& name) {
                       return m_document.apply(tr("Rename the project"), renameProject(m_document.project(), name));
                   });
    }));
}

} // namespace rr
