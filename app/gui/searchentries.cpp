#include "app/gui/searchentries.h"

#include "model/core/derivation.h"
#include "views/widgets/assumptionsform.h"
#include "views/widgets/explanations.h"
#include "views/widgets/glossary.h"
#include "views/widgets/tabs.h"

#include <QButtonGroup>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace rr {

namespace {

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic("&(.)");
    return text.replace(mnemonic, "\\1");
}

void addCommandsOf(QMenu& menu, const QString& path, const QString& whyOff, QList<SearchEntry>& entries) {
    // Some menus fill themselves as they open.
    emit menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible()) continue;
        if (action->menu()) {
            addCommandsOf(*action->menu(), path + " › " + nameOfCommand(*action), whyOff, entries);
            continue;
        }
        SearchEntry entry{nameOfCommand(*action), path, keysOfCommand(*action), action->toolTip()};
        if (whyOff.isEmpty() && action->isEnabled()) {
            entry.run = [command = QPointer(action)] {
                if (command) command->trigger();
            };
        } else {
            entry.place += " · " + (whyOff.isEmpty() ? Text::tr("Nothing for it to act on now").toString() : whyOff);
        }
        entries.append(entry);
    }
}

/// Brings the page to the front, and each tab within it that holds `widget`.
void bringIntoView(Page& page, QWidget& widget) {
    emit page.wanted();
    for (QWidget* each = &widget; each != &page; each = each->parentWidget()) {
        const auto* stack = qobject_cast<QStackedWidget*>(each->parentWidget());
        if (auto* tabs = stack ? qobject_cast<Tabs*>(stack->parentWidget()) : nullptr)
            tabs->showTab(stack->indexOf(each));
    }
    widget.setFocus(Qt::TabFocusReason);
}

/// So that a figure is found by its key, and by the term that explains it.
QString wordsForKey(const QString& key) {
    const GlossaryTerm* term = termWithKey(key);
    return term ? key + u' ' + term->name.toString() : key;
}

SearchEntry fieldEntry(const Parameter& parameter, const QString& place, const std::function<void()>& open) {
    return {
        parameter.label.toString(), place, {}, wordsForKey(parameter.key) + u' ' + parameter.help.toString(), open, 2};
}

/// The field may be in the page's side panel, and may not exist until the page is shown.
void focusField(Page& page, const QString& key) {
    emit page.wanted();
    // Once the page is laid out.
    QTimer::singleShot(0, &page, [&page, key] {
        const QList<QWidget*> fields = page.window()->findChildren<QWidget*>(key);
        const auto field = std::ranges::find_if(fields, &QWidget::isVisible);
        if (field == fields.end()) return;
        (*field)->setFocus(Qt::TabFocusReason);
        for (QWidget* outer = *field; outer; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(*field);
        }
    });
}

} // namespace

QString nameOfCommand(const QAction& action) {
    return withoutMnemonic(action.text().section(u'\t', 0, 0));
}

QString keysOfCommand(const QAction& action) {
    return action.shortcut().toString(QKeySequence::NativeText) + action.text().section(u'\t', 1);
}

QList<SearchEntry> commandEntries(const QMenuBar& bar, const QString& whyMenuIsOff) {
    QList<SearchEntry> entries;
    for (const QAction* title : bar.actions())
        addCommandsOf(*title->menu(), nameOfCommand(*title), title->isEnabled() ? QString() : whyMenuIsOff, entries);
    return entries;
}

QList<SearchEntry> tabEntries(Page& page) {
    QList<SearchEntry> entries;
    const auto add = [&](const QString& title, QWidget* widget, const std::function<void()>& choose) {
        entries.append({.title = withoutMnemonic(title),
                        .place = Text::tr("On the page %1").arg(page.title()).toString(),
                        .run =
                            [&page, shown = QPointer(widget), choose] {
                                if (shown) bringIntoView(page, *shown);
                                if (shown && shown->isVisible()) choose();
                            },
                        .rank = 1});
    };
    for (const QButtonGroup* group : page.findChildren<QButtonGroup*>()) {
        for (QAbstractButton* button : group->buttons()) {
            // A radio button sets a value; it does not change the view.
            if (page.isAncestorOf(button) && button->inherits("QPushButton") && !button->text().isEmpty())
                add(button->text(), button, [button] { button->click(); });
        }
    }
    for (QTabBar* bar : page.findChildren<QTabBar*>()) {
        for (int index = 0; index < bar->count(); ++index)
            add(bar->tabText(index), bar, [bar, index] { bar->setCurrentIndex(index); });
    }
    return entries;
}

QList<SearchEntry> projectEntries(Document& document, QWidget& window) {
    QList<SearchEntry> entries;
    for (const Scenario& scenario : document.project().scenarios) {
        entries.append({scenario.name,
                        Text::tr("Scenario").toString(),
                        {},
                        {},
                        [&document, id = scenario.id] { document.switchTo(id); },
                        2});
    }
    for (const Figure& figure : document.results().figures) {
        entries.append({figure->label.toString(),
                        Text::tr("Figure of %1: opens its derivation").arg(document.scenario().name).toString(),
                        formatFigure(figure), wordsForKey(figure->key),
                        [&document, key = figure->key] { emit document.explanationRequested(explanationOf(key)); }, 3});
    }
    const Assumptions inForce(document.project(), document.scenarioId());
    for (const Assumption& assumption : allAssumptions()) {
        if (!isInAssumptionsDialog(assumption)) continue;
        const QString& key = assumption.parameter.key;
        entries.append(
            fieldEntry(assumption.parameter,
                       Text::tr("Site and assumptions").toString() + " › " + nameOf(assumption.group).label.toString(),
                       [&document, &window, key] { editAssumptions(document, &window, key); }));
        entries.last().aside =
            inForce.has(key) ? formatFigure(inForce.figure(key)) : assumption.parameter.whenUnset.toString();
    }
    return entries;
}

QList<SearchEntry> fieldEntries(Page& page, Assumption::Group group) {
    QList<SearchEntry> entries;
    for (const Assumption& assumption : allAssumptions()) {
        if (assumption.group != group) continue;
        entries.append(fieldEntry(assumption.parameter, Text::tr("On the page %1").arg(page.title()).toString(),
                                  [&page, key = assumption.parameter.key] { focusField(page, key); }));
    }
    return entries;
}

} // namespace rr
