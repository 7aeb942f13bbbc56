#pragma once

#include "views/document/document.h"

#include <QMainWindow>

namespace rr {

class Banner;
class FileCommands;
class HelpCommands;
class LayoutMemory;
class Page;
class PlanPage;
class QuotesPage;
class ScenarioChooser;
class StartPage;
class WindowHeader;
class Workspace;

/// Names the application and sets its language and theme. Call once, before the first window.
void prepareApplication();

/// Joins the start page, the pages and the menus to one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    /// Opens a project, or else an example, or else the start page, and offers any work that was left unsaved.
    void start(const QString& path, const QString& example = {});
    /// Set once the window has closed in order to be started again, with these arguments.
    const std::optional<QStringList>& restartArguments() const { return m_restartArguments; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    /// `topic` is its link in the manual.
    void addPage(Page* page, const QString& summary, const QString& topic);
    void connectStartPage();
    void connectDocument();
    void makeMenus();
    void fillViewMenu(QMenu& menu);
    void showPage(int index);
    void showStartPage(bool shown);
    void showTitle();
    void compareQuotes(const QStringList& paths);
    void searchCommands();
    void restart();

    Document m_document;
    Banner* m_banner;
    FileCommands* m_files;
    HelpCommands* m_help;
    ScenarioChooser* m_scenarios;
    PlanPage* m_plan;
    QuotesPage* m_quotes;
    QList<QAction*> m_reportActions;
    WindowHeader* m_header;
    Workspace* m_workspace;
    StartPage* m_start;
    LayoutMemory* m_layout = nullptr;
    QStringList m_topics;
    /// Disabled while the start page hides what they act on.
    QList<QAction*> m_projectMenus;
    bool m_hasProject = false;
    /// The id of the example that is open, if one is.
    QString m_example;
    std::optional<QStringList> m_restartArguments;
};

} // namespace rr
