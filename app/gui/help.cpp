#include "app/gui/help.h"

#include "app/gui/layoutmemory.h"
#include "app/gui/searchentries.h"
#include "views/help/helpwindow.h"
#include "views/widgets/basics.h"
#include "views/widgets/tableview.h"

#include <QDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolButton>

namespace rr {

namespace {

void listKeys(const QList<QAction*>& actions, Table& table) {
    for (const QAction* action : actions) {
        if (action->menu()) listKeys(action->menu()->actions(), table);
        const QString keys = keysOfCommand(*action);
        if (!keys.isEmpty()) table.rows.append({nameOfCommand(*action).remove(u'…'), keys});
    }
}

void showKeys(QMenuBar& bar) {
    Table table{"keys", Text::tr("Keyboard and mouse"), {{"command", Text::tr("Command")}, {"keys", Text::tr("Keys")}}};
    table.rows = {{Text::tr("Add the part chosen in the catalog"), Text::tr("Enter, or drag it onto a rack")},
                  {Text::tr("Add several of it"), Text::tr("Ctrl+Enter")},
                  {Text::tr("Cancel a drag"), Text::tr("Esc")},
                  {Text::tr("Select several"), Text::tr("Ctrl+click, or drag over empty space")},
                  {Text::tr("Move a rack"), Text::tr("Drag its name")},
                  {Text::tr("Zoom and pan"), Text::tr("Ctrl+wheel; drag with the middle button")}};
    listKeys(bar.actions(), table);
    QDialog dialog(bar.window());
    dialog.setWindowTitle(table.title.toString());
    dialog.resize(620, 600);
    auto* view = new TableView;
    view->setTable(table);
    column(&dialog, 0, 12)->addWidget(view);
    dialog.exec();
}

QWidget* makeSearchButton(QAction* search) {
    auto* button = new QToolButton;
    button->setText(Text::tr("Search commands (%1)").arg(keysOfCommand(*search)).toString());
    button->setToolTip(plainTip(Text::tr("Type a command, page, figure, assumption or term").toString()));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, search, &QAction::trigger);
    return button;
}

} // namespace

HelpCommands::HelpCommands(QMenuBar& bar) : QObject(&bar), m_bar(bar) {}

void HelpCommands::fill(QMenu& menu, QAction* search, const std::function<QString()>& topic) {
    menu.addAction(search);
    m_bar.setCornerWidget(makeSearchButton(search));
    menu.addSeparator();
    menu.addAction(makeAction(&menu, Text::tr("Help on this &page").toString(), {Qt::Key_F1},
                              [this, topic] { showManual(topic()); }));
    menu.addAction(makeAction(&menu, Text::tr("&Manual").toString(), {}, [this] { showManual(); }));
    menu.addAction(makeAction(&menu, Text::tr("&Glossary").toString(), {}, [this] { showManual(glossaryPage); }));
    menu.addAction(makeAction(&menu, Text::tr("&Keyboard and mouse").toString(), {Qt::SHIFT | Qt::Key_F1},
                              [this] { showKeys(m_bar); }));
    menu.addSeparator();
    menu.addAction(makeAction(&menu, Text::tr("&About Rackreckon").toString(), {}, [this] {
        QMessageBox::about(
            m_bar.window(), Text::tr("About Rackreckon").toString(),
            Text::tr(
                "Rackreckon %1 plans AI clusters. It works offline, and every figure shows where it comes from.\n\nIt is free software under the GNU General Public License, version 3, and comes with no warranty.")
                .arg(QString(RACKRECKON_VERSION))
                .toString());
    }));
}

const QList<ManualSection>& HelpCommands::sections() {
    if (m_sections.isEmpty()) m_sections = manualSections();
    return m_sections;
}

void HelpCommands::showManual(const QString& link) {
    if (!m_window) {
        m_window = new HelpWindow(sections(), m_bar.window());
        new LayoutMemory(*m_window, "manual", false);
    }
    m_window->show();
    m_window->open(link.isEmpty() ? manualPages().first() : link);
    m_window->raise();
    m_window->activateWindow();
}

QList<SearchEntry> HelpCommands::searchEntries() {
    QList<SearchEntry> entries;
    for (const ManualSection& section : sections()) {
        // A term is explained on the spot.
        const bool isTerm = section.link.startsWith(glossaryPage) && section.level > 2;
        entries.append({.title = section.title,
                        .place = isTerm               ? section.text
                                 : section.level == 1 ? section.text.section(". ", 0, 0)
                                                      : section.pageTitle,
                        .aside = (isTerm ? Text::tr("Glossary") : Text::tr("Manual")).toString(),
                        .run = [this, link = section.link] { showManual(link); },
                        .rank = isTerm ? 4 : 5});
    }
    return entries;
}

} // namespace rr
