#include "app/gui/mainwindow.h"

#include "app/gui/filecommands.h"
#include "app/gui/help.h"
#include "app/gui/scenariochooser.h"
#include "model/core/language.h"
#include "model/decide/examples.h"
#include "views/compare/comparepage.h"
#include "views/cost/costpage.h"
#include "views/fabric/fabricpage.h"
#include "views/facility/facilitypage.h"
#include "views/growth/growthpage.h"
#include "views/handover/handoveractions.h"
#include "views/meeting/meetingactions.h"
#include "views/plan/planpage.h"
#include "views/quotes/quotespage.h"
#include "views/report/reportactions.h"
#include "views/size/sizepage.h"
#include "views/widgets/derivationview.h"
#include "views/widgets/tiles.h"
#include "views/workloads/workloadspage.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>

namespace rr {

namespace {

constexpr char darkThemeKey[] = "darkTheme";
constexpr char windowGeometryKey[] = "windowGeometry";
constexpr int pageMargin = 14;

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
    QApplication::setWindowIcon(QIcon(":/icons/rackreckon.svg"));
    installTranslations();
    applyTheme(QSettings().value(darkThemeKey).toBool() ? Theme::dark() : Theme::light());
}

MainWindow::MainWindow()
    : m_banner(new Banner(this)), m_files(new FileCommands(m_document, *m_banner, this)),
      m_scenarios(new ScenarioChooser(m_document)), m_tabs(new QTabBar), m_answers(new AnswerStrip(m_document)),
      m_pages(new QStackedWidget), m_sides(new QStackedWidget), m_derivation(new DerivationPanel(m_document)),
      m_plan(new PlanPage(m_document)), m_quotes(new QuotesPage(m_document)),
      m_summary(makeLabel({}, TypeSize::Body, false, QPalette::PlaceholderText)),
      m_saveState(makeLabel({}, TypeSize::Body, false, QPalette::PlaceholderText)) {
    m_reportActions = reportActions(m_document, *m_banner, this);
    m_sides->addWidget(m_derivation);
    addPage(m_plan);
    auto* workloads = new WorkloadsPage(m_document);
    auto* size = new SizePage(m_document);
    addPage(workloads);
    addPage(size);
    addPage(new FabricPage(m_document));
    addPage(new FacilityPage(m_document));
    addPage(new GrowthPage(m_document));
    addPage(new CostPage(m_document));
    addPage(m_quotes);
    addPage(new ComparePage(m_document));

    auto* central = new QWidget;
    QVBoxLayout* layout = column(central, 0);
    layout->addWidget(makeHeader());
    layout->addWidget(hairline());
    layout->addWidget(makeBody(), 1);
    layout->addWidget(hairline());
    setCentralWidget(central);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(pageMargin - 2, 0, pageMargin, 0);
    statusBar()->addWidget(m_summary, 1);
    statusBar()->addPermanentWidget(m_saveState);
    makeMenus();
    setAcceptDrops(true);

    connect(workloads, &WorkloadsPage::sizingWanted, size, &SizePage::sizeFor);
    connect(m_files, &FileCommands::sizingExampleOpened, size, [size] { size->sizeFor({}); });
    connect(m_tabs, &QTabBar::currentChanged, this, &MainWindow::showPage);
    connect(&m_document, &Document::refused, this,
            [this](const QString& message) { m_banner->say(Answer::Status::Error, message); });
    connect(&m_document, &Document::remarked, this,
            [this](const QString& message) { m_banner->say(Answer::Status::Good, message); });
    for (const auto signal : {&Document::projectChanged, &Document::previewChanged})
        connect(&m_document, signal, m_banner, &Banner::clearError);
    connect(&m_document, &Document::resultsChanged, this, &MainWindow::showStatus);
    connect(&m_document, &Document::fileStateChanged, this, &MainWindow::showStatus);
    connect(&m_document, &Document::explanationRequested, this, [this](const Explanation& explanation) {
        showSide(m_derivation);
        m_derivation->open(explanation);
        m_derivation->setFocus();
    });
    const auto closeDerivation = [this] { showSide(m_sideOfPage[m_pages->currentIndex()]); };
    connect(m_derivation, &DerivationPanel::closed, this, [this, closeDerivation] {
        closeDerivation();
        m_pages->currentWidget()->setFocus();
    });
    connect(m_plan, &PlanPage::inspectionWanted, this, closeDerivation);

    if (!restoreGeometry(QSettings().value(windowGeometryKey).toByteArray())) {
        resize(screen()->availableSize().boundedTo({1920, 1080}));
        setWindowState(Qt::WindowMaximized);
    }
    showPage(0);
    showStatus();
}

MainWindow::~MainWindow() {
    // Children go before the document that they refer to, which as a member would otherwise go first.
    m_document.disconnect();
    delete takeCentralWidget();
    delete m_files;
}

void MainWindow::start(const QString& path) {
    if (path.isEmpty()) m_files->openExample(examples().first().id);
    const bool opened = path.isEmpty() || m_files->open(path);
    const Result<void> library = m_document.reloadCatalog();
    if (opened && m_document.report(library)) m_files->offerRecovery();
}

QWidget* MainWindow::makeHeader() {
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setFont(fontOf(TypeSize::Title));
    QPushButton* exporting = makeButton(m_reportActions.first(), tr("Export report"));
    exporting->setProperty("primary", true);
    auto* header = new QWidget;
    QHBoxLayout* layout = row(header);
    layout->setContentsMargins(pageMargin, 0, pageMargin, 0);
    layout->addWidget(m_tabs);
    layout->addStretch();
    layout->addWidget(makeLabel(tr("Scenario"), TypeSize::Body, false, QPalette::PlaceholderText));
    layout->addWidget(m_scenarios);
    layout->addWidget(makeButton(m_quotes->fileActions().first(), tr("Import quote…")));
    layout->addWidget(exporting);
    return header;
}

QWidget* MainWindow::makeBody() {
    auto* splitter = new QSplitter;
    splitter->addWidget(m_pages);
    splitter->addWidget(m_sides);
    splitter->setHandleWidth(12);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    m_sides->setMinimumWidth(250);
    const int side = screen()->availableSize().width() > 1500 ? 340 : 272;
    splitter->setSizes({1000, side});
    auto* body = new QWidget;
    QVBoxLayout* layout = column(body, 10);
    layout->setContentsMargins(pageMargin, 10, pageMargin, 8);
    layout->addWidget(m_answers);
    layout->addWidget(splitter, 1);
    return body;
}

void MainWindow::addPage(Page* page) {
    m_pages->addWidget(page);
    m_tabs->addTab(page->title());
    connect(page, &Page::wanted, this, [this, page] { m_tabs->setCurrentIndex(m_pages->indexOf(page)); });
    m_sideOfPage.append(page->createSidePanel());
    if (m_sideOfPage.last()) m_sides->addWidget(m_sideOfPage.last());
}

void MainWindow::makeMenus() {
    m_files->fill(*menuBar()->addMenu(tr("&File")), m_quotes->fileActions());

    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    addAll(*edit, QList<QAction*>{undo, redo, nullptr} + m_plan->editActions());
    // A command on the plan should be seen to happen.
    connect(edit, &QMenu::triggered, this, [this, undo, redo](const QAction* action) {
        if (action != undo && action != redo) m_tabs->setCurrentIndex(m_pages->indexOf(m_plan));
    });

    fillViewMenu(*menuBar()->addMenu(tr("&View")));
    m_scenarios->fill(*menuBar()->addMenu(tr("&Scenario")));
    addAll(*menuBar()->addMenu(tr("&Report")),
           m_reportActions + QList<QAction*>{nullptr} + handoverActions(m_document, *m_banner, this));
    fillHelpMenu(*menuBar()->addMenu(tr("&Help")), *menuBar());
}

void MainWindow::fillViewMenu(QMenu& menu) {
    for (int index = 0; index < m_tabs->count(); ++index) {
        menu.addAction(makeAction(this, m_tabs->tabText(index), {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)},
                                  [this, index] { m_tabs->setCurrentIndex(index); }));
    }
    menu.addAction(makeAction(this, tr("&Next pane"), {Qt::Key_F6}, [this] { focusNextPane(); }));
    menu.addSeparator();
    addAll(menu, m_plan->viewActions());
    menu.addSeparator();
    addAll(menu, meetingActions(m_document, *m_banner, this));
    menu.addSeparator();
    auto* themes = new QActionGroup(this);
    for (const bool dark : {false, true}) {
        QAction* action = makeAction(this, dark ? tr("&Dark") : tr("Li&ght"), {}, [dark] {
            QSettings().setValue(darkThemeKey, dark);
            applyTheme(dark ? Theme::dark() : Theme::light());
        });
        action->setCheckable(true);
        action->setChecked(dark == (&theme() == &Theme::dark()));
        menu.addAction(themes->addAction(action));
    }
}

void MainWindow::showPage(int index) {
    m_answers->setVisible(static_cast<Page*>(m_pages->widget(index))->showsAnswers());
    m_pages->setCurrentIndex(index);
    showSide(m_sideOfPage[index]);
    if (!m_tabs->hasFocus()) m_pages->currentWidget()->setFocus();
}

void MainWindow::showSide(QWidget* panel) {
    if (panel) m_sides->setCurrentWidget(panel);
    m_sides->setVisible(panel);
}

void MainWindow::focusNextPane() {
    QList<QWidget*> panes = QList<QWidget*>{m_answers} + static_cast<Page*>(m_pages->currentWidget())->panes() +
                            QList{m_sides->currentWidget()};
    panes.removeIf([](const QWidget* pane) { return !pane->isVisible(); });
    const auto current =
        std::ranges::find_if(panes, [&](const QWidget* pane) { return pane->isAncestorOf(focusWidget()); });
    QWidget* next = current == panes.end() ? panes.first() : panes[(current - panes.begin() + 1) % panes.size()];
    const auto takesFocus = [](const QWidget* widget) {
        return widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus);
    };
    const QList<QWidget*> inside = next->findChildren<QWidget*>();
    const auto first = std::ranges::find_if(inside, takesFocus);
    (next->focusProxy() || takesFocus(next) || first == inside.end() ? next : *first)->setFocus(Qt::TabFocusReason);
}

void MainWindow::showStatus() {
    const Results& results = m_document.results();
    const auto counted = [](int count, const Text& text) { return count > 0 ? text : Text(); };
    const int errors = results.open(Severity::Error);
    const int warnings = results.open(Severity::Warning);
    m_summary->setText(
        Text::joined({Text::tr("%Ln GPU(s)", nullptr, static_cast<int>(valueOf(results.figure("accelerators")))),
                      Text::tr("%Ln rack(s)", nullptr, static_cast<int>(valueOf(results.figure("racks")))),
                      counted(errors, Text::tr("%n error(s)", nullptr, errors)),
                      counted(warnings, Text::tr("%n warning(s)", nullptr, warnings))},
                     " · ")
            .toString());
    const QString file = QFileInfo(m_document.path()).fileName();
    m_saveState->setText(m_document.isModified() ? tr("Unsaved changes")
                         : file.isEmpty()        ? tr("Not saved to a file")
                                                 : tr("Saved as %1").arg(file));
    setWindowTitle(m_document.project().name.simplified() + "[*]");
    setWindowModified(m_document.isModified());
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
    if (paths.size() != 1 || !paths.first().endsWith(".rackplan", Qt::CaseInsensitive))
        return m_quotes->importFiles(paths);
    // A question about unsaved work must not keep the program that the file was dragged from waiting.
    QTimer::singleShot(0, this, [this, path = paths.first()] {
        if (m_files->mayDiscard()) m_files->open(path);
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files->mayDiscard()) return event->ignore();
    m_files->closing();
    QSettings().setValue(windowGeometryKey, saveGeometry());
}

} // namespace rr
