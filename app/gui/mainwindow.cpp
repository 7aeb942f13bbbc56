#include "app/gui/mainwindow.h"

#include "app/gui/dialogfit.h"
#include "app/gui/filecommands.h"
#include "app/gui/header.h"
#include "app/gui/help.h"
#include "app/gui/layoutmemory.h"
#include "app/gui/preferences.h"
#include "app/gui/scenariochooser.h"
#include "app/gui/searchentries.h"
#include "app/gui/statusline.h"
#include "app/gui/workspace.h"
#include "model/core/language.h"
#include "views/compare/comparepage.h"
#include "views/cost/costpage.h"
#include "views/fabric/fabricpage.h"
#include "views/facility/facilitypage.h"
#include "views/growth/growthpage.h"
#include "views/handover/handoveractions.h"
#include "views/help/commandsearch.h"
#include "views/meeting/meetingactions.h"
#include "views/plan/planpage.h"
#include "views/quotes/quotespage.h"
#include "views/report/reportactions.h"
#include "views/size/sizepage.h"
#include "views/start/startpage.h"
#include "views/widgets/basics.h"
#include "views/widgets/filedialogs.h"
#include "views/widgets/nextsteps.h"
#include "views/workloads/workloadspage.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMimeData>
#include <QStatusBar>
#include <QTabBar>
#include <QTimer>

namespace rr {

namespace {

void addAll(QMenu& menu, const QList<QAction*>& actions) {
    for (QAction* action : actions) menu.addAction(action ? action : menu.addSeparator());
}

QStringList droppedFiles(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) paths.append(url.toLocalFile());
    }
    return paths;
}

QWidget* hairline() {
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

} // namespace

void prepareApplication() {
    QApplication::setOrganizationName("rackreckon");
    QApplication::setApplicationName("rackreckon");
    QApplication::setApplicationDisplayName("Rackreckon");
    QApplication::setApplicationVersion(RACKRECKON_VERSION);
    QApplication::setDesktopFileName("rackreckon");
    QApplication::setWindowIcon(QIcon(":/icons/rackreckon.svg"));
    installTranslations();
    applyChosenTheme();
    keepDialogsOnScreen();
}

MainWindow::MainWindow()
    : m_banner(new Banner(this)), m_files(new FileCommands(m_document, *m_banner, this)),
      m_help(new HelpCommands(*menuBar())), m_scenarios(new ScenarioChooser(m_document)),
      m_plan(new PlanPage(m_document)), m_quotes(new QuotesPage(m_document)),
      m_reportActions(reportActions(m_document, *m_banner, this)),
      m_header(new WindowHeader(m_scenarios, m_quotes->fileActions().first(), m_reportActions.first())),
      m_workspace(new Workspace(m_document)), m_start(new StartPage) {
    auto* central = new QWidget;
    QVBoxLayout* layout = column(central, 0);
    layout->addWidget(m_header);
    layout->addWidget(hairline());
    layout->addWidget(m_workspace, 1);
    layout->addWidget(m_start, 1);
    layout->addWidget(hairline());
    setCentralWidget(central);
    setStatusBar(makeStatusLine(m_document));
    addPages();
    makeMenus();
    connectStartPage();
    connectDocument();
    setAcceptDrops(true);
    resize(1600, 1000);
    m_layout = new LayoutMemory(*this, "main", true);
    m_workspace->showPage(0);
    showStartPage(true);
}

MainWindow::~MainWindow() {
    // Children go before the document that they refer to, which as a member would otherwise go first.
    m_document.disconnect();
    delete takeCentralWidget();
    delete statusBar();
    delete m_files;
}

void MainWindow::start(const QString& path, const QString& example) {
    if (path.isEmpty() && !example.isEmpty()) m_files->openExample(example);
    const bool opened = path.isEmpty() ? example.isEmpty() || m_example == example : m_files->open(path);
    if (opened && !path.isEmpty()) showPage(lastPageOf(m_document.path()));
    const Result<void> library = m_document.reloadCatalog();
    const bool isWell = opened && m_document.report(library);
    m_files->offerRecovery(isWell ? QString() : m_banner->message());
}

void MainWindow::addPages() {
    auto* workloads = new WorkloadsPage(m_document);
    auto* size = new SizePage(m_document);
    auto* cost = new CostPage(m_document);
    auto* compare = new ComparePage(m_document);
    addPage(m_plan, tr("The racks, and what is in them"), "window.md#plan");
    addPage(workloads, tr("Whether a model fits, and how fast it runs"), "workloads.md");
    addPage(size, tr("Which cluster to buy for a workload"), "sizing.md");
    addPage(new FabricPage(m_document), tr("The network: switches, cables and storage"), "fabric.md");
    addPage(new FacilityPage(m_document), tr("Whether the room can power, cool and carry it"), "facility.md");
    addPage(new GrowthPage(m_document), tr("What runs out, and when to order more"), "growth.md");
    addPage(cost, tr("What this scenario costs, and whether to rent instead"), "cost.md");
    addPage(m_quotes, tr("How each quote was read, and what it leaves out"), "quotes.md");
    addPage(compare, tr("All scenarios side by side, and which wins"), "cost.md#comparing");

    connect(m_header->tabs(), &QTabBar::currentChanged, this, &MainWindow::showPage);
    connect(m_plan, &PlanPage::inspectionWanted, m_workspace, &Workspace::closeDerivation);
    connect(workloads, &WorkloadsPage::sizingWanted, size, &SizePage::sizeFor);
    connect(m_quotes, &QuotesPage::comparisonWanted, compare, &Page::wanted);
    connect(compare, &ComparePage::quotesWanted, m_quotes->fileActions().first(), &QAction::trigger);
    connect(cost, &CostPage::quotesWanted, m_quotes->fileActions().first(), &QAction::trigger);
    for (const NoRacksState* state : m_workspace->findChildren<NoRacksState*>()) {
        connect(state, &NoRacksState::planPageWanted, m_plan, &Page::wanted);
        connect(state, &NoRacksState::sizingWanted, size, [size] { size->sizeFor({}); });
        connect(state, &NoRacksState::newPlanWanted, m_files, &FileCommands::newPlan);
    }
    connect(m_files, &FileCommands::exampleOpened, this, [this, size, compare](const QString& id) {
        m_example = id;
        if (id.startsWith("size-")) return size->sizeFor({});
        emit(id == u"meeting" ? static_cast<Page*>(compare) : m_plan)->wanted();
    });
}

void MainWindow::addPage(Page* page, const QString& summary, const QString& topic) {
    m_workspace->addPage(page);
    m_topics.append(topic);
    const int index = m_header->tabs()->addTab(page->title());
    m_header->tabs()->setTabToolTip(index, summary);
    connect(page, &Page::wanted, this, [this, index] {
        if (m_start->isVisibleTo(this) || m_header->tabs()->currentIndex() != index) showPage(index);
    });
}

void MainWindow::connectStartPage() {
    connect(m_start, &StartPage::comparisonWanted, this, [this] { compareQuotes(m_quotes->askForFiles(true)); });
    connect(m_start, &StartPage::newPlanWanted, m_files, &FileCommands::newPlan);
    connect(m_start, &StartPage::openWanted, m_files, &FileCommands::askToOpen);
    connect(m_start, &StartPage::manualWanted, this, [this] { m_help->showManual(); });
    connect(m_start, &StartPage::left, this, [this] { showStartPage(false); });
    connect(m_start, &StartPage::exampleChosen, this, [this](const QString& id) {
        if (!m_files->mayDiscard()) return;
        QApplication::setOverrideCursor(Qt::WaitCursor);
        m_files->openExample(id);
        QApplication::restoreOverrideCursor();
    });
    connect(m_start, &StartPage::fileChosen, this, [this](const QString& path) {
        if (path == m_document.path()) return showStartPage(false);
        if (m_files->mayDiscard() && m_files->open(path)) showPage(lastPageOf(path));
    });
    connect(m_start, &StartPage::missingFileChosen, this, [this](const QString& path) {
        const auto forget = [this, path] {
            FileCommands::forgetRecent(path);
            m_start->setRecentFiles(FileCommands::recentFiles());
        };
        m_banner->say(
            Answer::Status::Warning,
            tr("%1 has been moved or deleted, or its drive is not connected.").arg(QDir::toNativeSeparators(path)),
            {{tr("Remove from the list"), forget}});
    });
}

void MainWindow::connectDocument() {
    connect(&m_document, &Document::refused, this,
            [this](const QString& message) { m_banner->say(Answer::Status::Error, message); });
    connect(&m_document, &Document::remarked, this,
            [this](const QString& message) { m_banner->say(Answer::Status::Good, message); });
    for (const auto signal : {&Document::projectChanged, &Document::previewChanged})
        connect(&m_document, signal, m_banner, &Banner::clearError);
    for (const auto signal : {&Document::resultsChanged, &Document::fileStateChanged})
        connect(&m_document, signal, this, &MainWindow::showTitle);
    connect(&m_document, &Document::opened, this, [this] {
        m_example.clear();
        if (m_start->isVisibleTo(this)) m_header->tabs()->setCurrentIndex(0);
    });
    // Whatever happens to the project should be seen to happen.
    connect(&m_document, &Document::projectChanged, this, [this] { showStartPage(false); });
    connect(&m_document, &Document::explanationRequested, this, [this] { showStartPage(false); });
}

void MainWindow::makeMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(makeAction(this, tr("S&tart page"), {Qt::ALT | Qt::Key_Home}, [this] { showStartPage(true); }));
    file->addAction(
        makeAction(this, tr("&Compare quotes in a new project…"), {}, [this] { emit m_start->comparisonWanted(); }));
    file->addSeparator();
    m_files->fill(*file, m_quotes->fileActions());

    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    addAll(*edit, QList<QAction*>{undo, redo, nullptr} + m_plan->editActions());
    // A command on the plan should be seen to happen.
    connect(edit, &QMenu::triggered, this, [this, undo, redo](const QAction* action) {
        if (action != undo && action != redo) emit m_plan->wanted();
    });

    fillViewMenu(*menuBar()->addMenu(tr("&View")));
    QMenu* scenario = menuBar()->addMenu(tr("&Scenario"));
    m_scenarios->fill(*scenario);
    QMenu* report = menuBar()->addMenu(tr("&Report"));
    addAll(*report, m_reportActions + QList<QAction*>{nullptr} + handoverActions(m_document, *m_banner, this));
    m_projectMenus = {edit->menuAction(), scenario->menuAction(), report->menuAction()};

    m_help->fill(*menuBar()->addMenu(tr("&Help")),
                 makeAction(this, tr("&Search commands…"), {Qt::CTRL | Qt::Key_K}, [this] { searchCommands(); }),
                 [this] { return m_start->isVisible() ? QString() : m_topics[m_header->tabs()->currentIndex()]; });
}

void MainWindow::fillViewMenu(QMenu& menu) {
    for (int index = 0; Page * page : m_workspace->pages()) {
        QAction* action = makeAction(this, page->title(), {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)},
                                     [page] { emit page->wanted(); });
        action->setToolTip(m_header->tabs()->tabToolTip(index++));
        menu.addAction(action);
    }
    menu.addAction(makeAction(this, tr("&Next pane"), {Qt::Key_F6}, [this] { m_workspace->focusNextPane(m_banner); }));
    menu.addSeparator();
    addAll(menu, m_plan->viewActions());
    menu.addSeparator();
    addAll(menu, meetingActions(m_document, *m_banner, this));
    menu.addSeparator();
    addThemeChoices(menu);
    addLanguageChoices(menu, *m_banner, [this] { restart(); });
    menu.addAction(makeAction(this, tr("Reset la&yout"), {}, [this] { m_layout->reset(); }));
}

void MainWindow::showPage(int index) {
    QTabBar* tabs = m_header->tabs();
    if (index < 0 || index >= tabs->count()) return;
    // Which comes back here.
    if (tabs->currentIndex() != index) return tabs->setCurrentIndex(index);
    m_workspace->showPage(index);
    showStartPage(false);
    if (!tabs->hasFocus()) m_workspace->currentPage()->setFocus();
}

void MainWindow::showStartPage(bool shown) {
    if (!shown && m_start->isHidden()) return;
    commitTyping();
    m_hasProject = m_hasProject || !shown;
    if (shown) {
        m_start->setRecentFiles(FileCommands::recentFiles());
        m_start->setOpenProject(m_hasProject ? m_document.project().name : QString());
    }
    m_start->setVisible(shown);
    for (QWidget* part : QList<QWidget*>{m_header, m_workspace, statusBar()}) part->setVisible(!shown);
    for (QAction* menu : std::as_const(m_projectMenus)) menu->setEnabled(!shown);
    (shown ? static_cast<QWidget*>(m_start) : m_workspace->currentPage())->setFocus();
    showTitle();
}

void MainWindow::showTitle() {
    setWindowTitle(m_hasProject ? m_document.project().name.simplified().replace("[*]", "[*][*]") + "[*]" : QString());
    setWindowModified(m_hasProject && m_document.isModified());
}

void MainWindow::compareQuotes(const QStringList& paths) {
    if (paths.isEmpty() || !m_files->mayDiscard()) return;
    m_document.reset(emptyProject(tr("Comparison of quotes")));
    m_quotes->compareFiles(paths);
}

void MainWindow::searchCommands() {
    commitTyping();
    QList<SearchEntry> entries = commandEntries(*menuBar(), tr("Not on the start page"));
    if (m_hasProject) {
        for (Page* page : m_workspace->pages()) entries += tabEntries(*page);
        entries += projectEntries(m_document, *this);
        entries += fieldEntries(*m_workspace->findChild<SizePage*>(), Assumption::Group::Sizing);
        entries += fieldEntries(*m_workspace->findChild<GrowthPage*>(), Assumption::Group::Growth);
    }
    openCommandSearch(entries + m_help->searchEntries(), *this);
}

void MainWindow::restart() {
    // Closing may save the project, and so give it a path.
    if (!close()) return;
    m_restartArguments = !m_document.path().isEmpty() ? QStringList{m_document.path()}
                         : !m_example.isEmpty()       ? QStringList{"--example", m_example}
                                                      : QStringList();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedFiles(*event).isEmpty()) return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList paths = droppedFiles(*event);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const bool isProject = paths.size() == 1 && paths.first().endsWith(".rackplan", Qt::CaseInsensitive);
    if (!isProject && !m_start->isVisible()) return m_quotes->importFiles(paths);
    // A question about unsaved work must not keep the program that the files were dragged from waiting.
    QTimer::singleShot(0, this, [this, paths, isProject] {
        if (!isProject) return compareQuotes(paths);
        if (m_files->mayDiscard()) m_files->open(paths.first());
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files->mayDiscard()) return event->ignore();
    m_files->closing();
    if (!m_document.path().isEmpty()) rememberLastPage(m_document.path(), m_header->tabs()->currentIndex());
}

} // namespace rr
