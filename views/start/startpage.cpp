#include "views/start/startpage.h"

#include "model/decide/examples.h"
#include "views/start/startchoice.h"
#include "views/widgets/basics.h"
#include "views/widgets/firstfocus.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QScrollArea>

namespace rr {

namespace {

constexpr int widestStartPage = 1240;

QWidget* listCard(const QString& title, QLayout* rows) {
    auto* card = new Card;
    QVBoxLayout* layout = column(card, 0, 6);
    QLabel* heading = makeLabel(title, TypeSize::Title, true);
    heading->setContentsMargins(10, 6, 10, 6);
    layout->addWidget(heading);
    layout->addLayout(rows);
    layout->addStretch();
    return card;
}

} // namespace

StartPage::StartPage(QWidget* parent)
    : QWidget(parent), m_back(makeButton(tr("Back to the project"), this, [this] { emit left(); })),
      m_recent(column(nullptr, 0)) {
    setAccessibleName(tr("Start page"));
    auto* middle = new QWidget;
    middle->setMaximumWidth(widestStartPage);
    QVBoxLayout* layout = column(middle, 12);
    layout->addStretch(1);
    layout->addLayout(makeTitle());
    layout->addLayout(makeWaysToBegin());
    QHBoxLayout* lists = row(nullptr, 12);
    lists->addWidget(makeExamples(), 203);
    lists->addWidget(listCard(tr("Recent projects"), m_recent), 100);
    layout->addLayout(lists);
    layout->addStretch(3);

    auto* whole = new QWidget;
    QHBoxLayout* centred = row(whole, 0, 14);
    centred->addStretch(1);
    centred->addWidget(middle, 1000);
    centred->addStretch(1);
    column(this)->addWidget(scrolling(whole));

    QAction* leave = makeAction(this, m_back->text(), {Qt::Key_Escape}, [this] {
        if (m_back->isVisible()) emit left();
    });
    leave->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(leave);
    setOpenProject({});
}

QLayout* StartPage::makeTitle() {
    auto* icon = new QLabel;
    icon->setPixmap(QGuiApplication::windowIcon().pixmap(QSize(44, 44), devicePixelRatioF()));
    QVBoxLayout* words = column(nullptr, 0);
    words->addWidget(makeLabel(QGuiApplication::applicationDisplayName(), TypeSize::Headline, true));
    QLabel* purpose = makeLabel(tr("Which offer runs your workload, fits your room and costs least?"), TypeSize::Body,
                                false, QPalette::PlaceholderText);
    purpose->setWordWrap(true);
    words->addWidget(purpose);
    QPushButton* manual = makeButton(tr("Manual"), this, [this] { emit manualWanted(); });
    manual->setToolTip(plainTip(tr("Opens the manual, which needs no network. F1 does so on every page.")));
    QHBoxLayout* layout = row(nullptr, 12);
    layout->addWidget(icon);
    layout->addLayout(words, 1);
    layout->addWidget(m_back);
    layout->addWidget(manual);
    return layout;
}

QLayout* StartPage::makeWaysToBegin() {
    QHBoxLayout* layout = row(nullptr, 12);
    const auto add = [&](const QString& title, const QString& sentence, void (StartPage::*signal)()) {
        const bool first = layout->count() == 0;
        auto* choice = new StartChoice(title, sentence, first ? StartChoice::Look::Primary : StartChoice::Look::Card);
        connect(choice, &StartChoice::clicked, this, signal);
        layout->addWidget(choice, 1);
        if (first) setFirstFocus(this, choice);
    };
    add(tr("Compare quotes…"), tr("Choose the vendors’ Excel, CSV or PDF files as they came, or drop them here."),
        &StartPage::comparisonWanted);
    add(tr("New plan…"), tr("Name a system or a workload, and get a cluster that is racked, wired and priced."),
        &StartPage::newPlanWanted);
    add(tr("Open a project…"), tr("Go on with a .rackplan file of your own or from a colleague."),
        &StartPage::openWanted);
    return layout;
}

QWidget* StartPage::makeExamples() {
    QVBoxLayout* rows = column(nullptr, 0);
    for (const Name& example : examples()) {
        auto* choice = new StartChoice(example.label.toString(), exampleDescription(example.id).toString(),
                                       StartChoice::Look::Row);
        connect(choice, &StartChoice::clicked, this, [this, id = example.id] { emit exampleChosen(id); });
        rows->addWidget(choice);
    }
    return listCard(tr("Examples"), rows);
}

void StartPage::setRecentFiles(const QStringList& paths) {
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        // A row may be in the middle of the click that brought this about.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString folder = QDir::toNativeSeparators(file.absolutePath());
        auto* choice =
            new StartChoice(file.completeBaseName(), file.exists() ? folder : tr("Not found in %1").arg(folder),
                            StartChoice::Look::Path);
        if (!file.exists()) choice->dim();
        connect(choice, &StartChoice::clicked, this, [this, path] {
            if (QFileInfo::exists(path)) return emit fileChosen(path);
            emit missingFileChosen(path);
        });
        m_recent->addWidget(choice);
    }
    if (!paths.isEmpty()) return;
    QLabel* none = makeLabel(tr("Projects that you save or open will be listed here."), TypeSize::Body, false,
                             QPalette::PlaceholderText);
    none->setWordWrap(true);
    none->setContentsMargins(10, 6, 10, 6);
    m_recent->addWidget(none);
}

void StartPage::setOpenProject(const QString& name) {
    m_back->setVisible(!name.isEmpty());
    m_back->setToolTip(plainTip(name));
}

} // namespace rr
