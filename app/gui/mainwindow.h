#pragma once

#include "views/document/document.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace rr {

class AnswerStrip;
class Banner;
class DerivationPanel;
class FileCommands;
class Page;
class PlanPage;
class QuotesPage;
class ScenarioChooser;

/// Names the application and sets its language and theme. Call once, before the first window.
void prepareApplication();

/// Joins the pages, the four answers and the menus to one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    /// Opens a project, or the example if `path` is empty, and offers any work that was left unsaved.
    void start(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makeBody();
    void addPage(Page* page);
    void makeMenus();
    void fillViewMenu(QMenu& menu);
    void showPage(int index);
    void showSide(QWidget* panel);
    void showStatus();
    void focusNextPane();

    Document m_document;
    Banner* m_banner;
    FileCommands* m_files;
    ScenarioChooser* m_scenarios;
    QTabBar* m_tabs;
    AnswerStrip* m_answers;
    QStackedWidget* m_pages;
    QStackedWidget* m_sides;
    DerivationPanel* m_derivation;
    PlanPage* m_plan;
    QuotesPage* m_quotes;
    QList<QWidget*> m_sideOfPage;
    QLabel* m_summary;
    QLabel* m_saveState;
    QList<QAction*> m_reportActions;
};

} // namespace rr
