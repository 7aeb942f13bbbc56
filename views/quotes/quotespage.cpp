#include "views/quotes/quotespage.h"

#include "model/core/files.h"
#include "model/decide/examples.h"
#include "model/decide/offer.h"
#include "model/plan/edits.h"
#include "views/quotes/offerpanel.h"
#include "views/quotes/quoteform.h"
#include "views/quotes/quotelist.h"
#include "views/quotes/reviewtable.h"
#include "views/quotes/verdictcard.h"
#include "views/widgets/currencybutton.h"
#include "views/widgets/glossary.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QPainter>
#include <QProgressBar>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace rr {

namespace {

constexpr char quoteFolderKey[] = "quoteFolder";

/// A dashed outline that says files can be dropped.
class DropZone : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().outline, 1.5, Qt::DashLine));
        painter.setBrush(theme().canvas);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
    }
};

bool mixesQuotesWithTheExample(const Project& project) {
    const auto isQuoted = [](const Scenario& scenario) { return static_cast<bool>(scenario.offer); };
    return project.name == examples().first().label.toString() && !isQuoted(project.scenarios.first()) &&
           std::ranges::any_of(project.scenarios, isQuoted);
}

/// Without its plan, its name, and what is still its own of the site. The workload stays, to compare the quotes by.
Result<Project> withoutTheExample(Project project) {
    const Settings example = exampleProject(examples().first().id).value_or(Project()).assumptions;
    for (const auto& [key, value] : example.asKeyValueRange()) {
        if (project.assumptions.value(key) == value) project.assumptions.remove(key);
    }
    project.name = Text::tr("Quotes").toString();
    return removeScenario(project, project.scenarios.firstKey());
}

} // namespace

QuotesPage::QuotesPage(Document& document, QWidget* parent)
    : Page(document, tr("Quotes"), parent), m_importer(document), m_rereader([this](const Result<QuoteReading>& read) {
          QuoteReading reading = read.value_or(QuoteReading());
          // The project's lines are the ones that count, should the reader have changed since they were saved.
          reading.quote = *std::exchange(m_awaited, {});
          reading.questions.clear();
          if (!read) reading.findings.append({"quote.unreadable", Severity::Warning, read.error().message});
          showReading(reading);
      }),
      m_import(
          makeAction(this, tr("&Import quotes…"), {Qt::CTRL | Qt::Key_I}, [this] { importFiles(askForFiles(true)); })),
      m_paste(makeAction(this, tr("&Paste a quote’s rows"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}, [this] { paste(); })),
      m_list(new QuoteList), m_verdict(new VerdictCard), m_table(new ReviewTable), m_states(new QStackedWidget),
      m_tabs(new QTabBar), m_offer(new OfferPanel(document)),
      m_compare(makeButton(tr("Compare the offers"), this, [this] { emit comparisonWanted(); })) {
    m_states->addWidget(makeEmptyState());
    m_states->addWidget(makeReview());
    QVBoxLayout* layout = column(this, 10);
    layout->addWidget(makeExampleNotice());
    m_compare->setProperty("primary", true);
    m_compare->setToolTip(plainTip(tr("Sets them side by side, with what each leaves out and what it costs to run.")));
    QHBoxLayout* offers = row(nullptr, 4);
    offers->addWidget(m_list, 1);
    offers->addWidget(m_compare);
    layout->addLayout(offers);
    layout->addWidget(m_states, 1);
    layout->addWidget(makeProgress());

    connect(m_list, &QuoteList::scenarioChosen, this, [this, &document](ScenarioId scenario) {
        m_draft = -1;
        document.switchTo(scenario);
        showResults();
    });
    const auto showDraft = [this](qsizetype draft) {
        m_draft = draft;
        showResults();
    };
    connect(m_list, &QuoteList::draftChosen, this, showDraft);
    connect(&m_importer, &QuoteImporter::changed, this, showDraft);
    connect(&m_importer, &QuoteImporter::changed, this, &QuotesPage::compareOnceRead);
    connect(&m_importer, &QuoteImporter::revised, this, [this] { m_tabs->setCurrentIndex(1 + OfferPanel::Changes); });
    connect(&document, &Document::contextChanged, this, [this] { m_draft = -1; });
    connect(m_table, &ReviewTable::chosen, this, &QuotesPage::choose);
    connect(m_verdict, &VerdictCard::chosen, this, &QuotesPage::choose);
}

QList<QWidget*> QuotesPage::panes() {
    return {m_list, m_verdict, m_tabs, m_table, m_offer, m_formArea};
}

QWidget* QuotesPage::makeEmptyState() {
    m_invitation = makeLabel({}, TypeSize::Headline, true);
    QLabel* detail =
        makeLabel(tr("XLSX, CSV or PDF, as the vendor sent it, or a cloud calculator’s export.\n"
                     "Each is checked against its printed total, racked, and searched for what it leaves out."),
                  TypeSize::Title, false, QPalette::PlaceholderText);
    detail->setAlignment(Qt::AlignCenter);
    QPushButton* choosing = makeButton(m_import, tr("Choose files…"));
    choosing->setProperty("primary", true);
    QHBoxLayout* buttons = row();
    buttons->addStretch();
    buttons->addWidget(choosing);
    buttons->addWidget(makeButton(m_paste, tr("Paste rows")));
    buttons->addStretch();
    auto* zone = new DropZone;
    QVBoxLayout* layout = column(zone, 16, 16);
    layout->addStretch();
    layout->addWidget(m_invitation, 0, Qt::AlignHCenter);
    layout->addWidget(detail);
    layout->addLayout(buttons);
    layout->addWidget(makeLabel(tr("Nothing leaves this computer."), TypeSize::Body, false, QPalette::PlaceholderText),
                      0, Qt::AlignHCenter);
    layout->addStretch();
    return zone;
}

QWidget* QuotesPage::makeReview() {
    m_tabs->setObjectName("quoteTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setAccessibleName(tr("Views of the quote"));
    m_tabs->addTab(tr("Rows as read"));
    for (const QString& title : m_offer->titles()) m_tabs->addTab(title);
    for (int tab = 0;
         const QString& tip :
         {plainTip(tr("Every row of the file, and whether it counts towards the total.")), termTip("gap"),
          termTip("matched"), plainTip(tr("What is surplus, prepaid, oddly priced or doubtfully matched.")),
          plainTip(tr("The lines that differ from the vendor’s previous revision."))})
        m_tabs->setTabToolTip(tab++, tip);
    m_fileName = makeLabel({}, TypeSize::Small, false, QPalette::PlaceholderText);
    m_fileName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_fileName->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout* bar = row();
    bar->addWidget(m_tabs);
    bar->addWidget(m_fileName, 1);
    bar->addWidget(makeCurrencyButton(document(), this));

    auto* rows = new Card;
    column(rows, 0, 8)->addWidget(m_table);
    auto* views = new QStackedWidget;
    views->addWidget(rows);
    views->addWidget(m_offer);
    connect(m_tabs, &QTabBar::currentChanged, views, [this, views](int tab) {
        if (tab > 0) m_offer->showTab(static_cast<OfferPanel::Tab>(tab - 1));
        views->setCurrentIndex(std::min(tab, 1));
    });

    QVBoxLayout* main = column(nullptr, 6);
    main->addWidget(m_verdict);
    main->addLayout(bar);
    main->addWidget(views, 1);
    auto* review = new QWidget;
    QHBoxLayout* layout = row(review, 12);
    layout->addLayout(main, 1);
    layout->addWidget(makeSide());
    return review;
}

QWidget* QuotesPage::makeSide() {
    m_formArea = scrolling(new QWidget);
    m_revise = makeButton(tr("Import a revision…"), this, [this] {
        for (const QString& path : askForFiles(false))
            m_importer.start({QuoteRequest::Kind::Revise, document().scenarioId(), path, QFileInfo(path).fileName()});
    });
    m_revise->setToolTip(plainTip(tr("Replaces this quote by the vendor’s next one, and keeps your corrections.")));
    QPushButton* save = makeButton(tr("Save the file…"), this, [this] { saveSource(); });
    save->setToolTip(plainTip(tr("The project holds the file as it was received. This writes a copy.")));
    QPushButton* remove = makeButton(tr("Remove"), this, [this] { removeShown(); });
    remove->setToolTip(plainTip(tr("Takes this quote and its scenario out of the project.")));
    QHBoxLayout* buttons = row();
    buttons->addWidget(save);
    buttons->addWidget(remove);
    auto* side = new QWidget;
    side->setFixedWidth(272);
    QVBoxLayout* layout = column(side);
    layout->addWidget(m_formArea, 1);
    layout->addWidget(m_revise);
    layout->addLayout(buttons);
    return side;
}

QWidget* QuotesPage::makeExampleNotice() {
    m_exampleNotice = new Card;
    QLabel* words = makeLabel(
        tr("This is still the example project. Your quotes are ranked with its plan, and checked against its site."));
    words->setWordWrap(true);
    QHBoxLayout* layout = row(m_exampleNotice, 12, 8);
    layout->addWidget(words, 1);
    layout->addWidget(makeButton(tr("Keep only my quotes"), this, [this] {
        const auto priced = [this](const Project& project) { return withGapsPriced(project, document().catalog()); };
        document().report(
            document().apply(tr("Remove the example"), withoutTheExample(document().project()).map(priced)));
    }));
    m_exampleNotice->hide();
    return m_exampleNotice;
}

QWidget* QuotesPage::makeProgress() {
    m_progress = new Card;
    QLabel* label = makeLabel();
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    QHBoxLayout* layout = row(m_progress, 12, 8);
    layout->addWidget(label);
    layout->addWidget(bar, 1);
    layout->addWidget(makeButton(tr("Cancel"), this, [this] { m_importer.cancel(); }));
    m_progress->hide();
    // Most files are done before a bar could be noticed, and it would only make the page jump.
    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->setInterval(250);
    connect(delay, &QTimer::timeout, this, [this] { m_progress->setVisible(m_importer.isBusy()); });
    connect(&m_importer, &QuoteImporter::progressed, this, [label, bar, delay](const QString& fileName, int percent) {
        label->setText(tr("Reading %1").arg(fileName));
        bar->setValue(percent);
        if (!delay->isActive()) delay->start();
    });
    return m_progress;
}

QStringList QuotesPage::askForFiles(bool several) {
    const QString folder = QSettings().value(quoteFolderKey).toString();
    const QString filter = tr("Quotes (*.xlsx *.xlsm *.csv *.tsv *.txt *.pdf);;All files (*)");
    QStringList paths = several
                            ? QFileDialog::getOpenFileNames(this, tr("Import quotes"), folder, filter)
                            : QStringList{QFileDialog::getOpenFileName(this, tr("Import a revision"), folder, filter)};
    paths.removeAll(QString());
    if (!paths.isEmpty()) QSettings().setValue(quoteFolderKey, QFileInfo(paths.first()).absolutePath());
    return paths;
}

void QuotesPage::importFiles(const QStringList& paths) {
    if (!paths.isEmpty()) emit wanted();
    for (const QString& path : paths) m_importer.start({.path = path, .fileName = QFileInfo(path).fileName()});
}

void QuotesPage::compareFiles(const QStringList& paths) {
    m_comparesOnceRead = !paths.isEmpty();
    importFiles(paths);
}

void QuotesPage::compareOnceRead() {
    if (m_importer.isBusy() || !m_importer.drafts().isEmpty() || !std::exchange(m_comparesOnceRead, false)) return;
    bool anyCame = false;
    for (const Scenario& scenario : document().project().scenarios) {
        if (!scenario.offer) continue;
        anyCame = true;
        // A quote that does not add up may have been misread, and is looked at before it is ranked.
        const Quote& quote = scenario.offer->quote;
        if (quote.statedTotal && quote.statedTotal != quote.netTotal) return document().switchTo(scenario.id);
    }
    if (anyCame) emit comparisonWanted();
}

void QuotesPage::paste() {
    const QMimeData* copied = QApplication::clipboard()->mimeData();
    QStringList paths;
    for (const QUrl& url : copied ? copied->urls() : QList<QUrl>()) {
        if (url.isLocalFile()) paths.append(url.toLocalFile());
    }
    if (!paths.isEmpty()) return importFiles(paths);
    if (!copied || copied->text().trimmed().isEmpty()) {
        document().report(fail(Text::tr("The clipboard holds no rows. Copy them from a spreadsheet or a PDF first.")));
        return;
    }
    emit wanted();
    m_importer.start({.fileName = tr("Pasted rows") + ".txt", .source = copied->text().toUtf8()});
}

void QuotesPage::choose(const ChoiceEntries& entries) {
    if (m_draft >= 0) {
        // Until it comes back it is no longer among the drafts, so a second answer has nowhere to go.
        m_isAnswering = m_verdict->isAncestorOf(window()->focusWidget());
        m_states->setEnabled(false);
        m_importer.answer(m_draft, entries);
    } else {
        m_importer.start({.kind = QuoteRequest::Kind::Reread,
                          .scenario = document().scenarioId(),
                          .fileName = m_shown.quote.fileName,
                          .entries = entries});
    }
}

void QuotesPage::saveSource() {
    const QDir folder(QSettings().value(quoteFolderKey).toString());
    const QString path = QFileDialog::getSaveFileName(this, tr("Save the file as it was received"),
                                                      folder.filePath(QFileInfo(m_shown.quote.fileName).fileName()));
    if (!path.isEmpty()) document().report(writeFile(path, m_shown.quote.source));
}

void QuotesPage::removeShown() {
    if (m_draft >= 0) return m_importer.discard(m_draft);
    Result<Project> project = document().project();
    // A project is never without a scenario.
    if (project->scenarios.size() == 1) project = addScenario(*project, freeScenarioName(*project, tr("Plan")));
    document().report(document().apply(
        tr("Remove a quote"),
        project.and_then([this](const Project& each) { return removeScenario(each, document().scenarioId()); })
            .map([this](const Project& each) { return withGapsPriced(each, document().catalog()); })));
}

void QuotesPage::showResults() {
    const bool awaitsAnswer = !m_states->isEnabled() && m_importer.isBusy();
    if (awaitsAnswer) return;
    m_states->setEnabled(true);
    if (!m_importer.isBusy()) m_progress->hide();
    const QList<QuoteImporter::Draft>& drafts = m_importer.drafts();
    const HeldOffer offer = document().scenario().offer;
    if (m_draft >= drafts.size() || (m_draft < 0 && !offer)) m_draft = drafts.size() - 1;
    m_list->display(document().project(), document().scenarioId(), drafts, m_draft);
    m_list->setVisible(m_list->count() > 0);
    m_exampleNotice->setVisible(document().path().isEmpty() && mixesQuotesWithTheExample(document().project()));
    m_invitation->setText(m_list->count() > 0 ? tr("Choose a quote above, or drop another here")
                                              : tr("Drop your vendors’ quotes here"));
    m_states->setCurrentIndex(m_draft >= 0 || offer ? 1 : 0);
    m_compare->setVisible(m_list->count() > 0 && document().project().scenarios.size() > 1);
    if (m_draft >= 0) m_tabs->setCurrentIndex(0);
    for (int tab = 1; const QString& title : m_offer->titles()) {
        m_tabs->setTabText(tab, title);
        m_tabs->setTabVisible(tab++, m_draft < 0);
    }
    m_revise->setVisible(m_draft < 0);

    if (m_draft < 0 && offer && m_awaited == offer->quote) return;
    m_rereader.cancel();
    m_awaited.reset();
    if (m_draft >= 0) return showReading(drafts[m_draft].reading);
    if (!offer || (m_shown.quote == offer->quote && m_shown.questions.isEmpty() && !m_shown.table.rows.isEmpty()))
        return;
    if (m_shown.quote.source != offer->quote.source) showReading({offer->quote});
    m_awaited = offer->quote;
    m_rereader.request([offer] { return readQuote(offer->quote.source, offer->quote.fileName, offer->quote.choices); });
}

void QuotesPage::showReading(const QuoteReading& reading) {
    m_shown = reading;
    m_verdict->display(m_shown);
    // Someone who answers by keyboard goes on to the next question.
    if (auto* next = m_verdict->findChild<QPushButton*>(); std::exchange(m_isAnswering, false) && next)
        next->setFocus();
    m_table->display(m_shown.quote, m_shown.table, !m_shown.questions.isEmpty());
    m_fileName->setText(m_shown.quote.fileName);
    m_fileName->setToolTip(plainTip(m_shown.quote.fileName));
    if (std::exchange(m_formShape, QuoteForm::shapeOf(m_shown)) == QuoteForm::shapeOf(m_shown))
        return m_form->refresh();
    if (QWidget* old = m_formArea->takeWidget()) old->deleteLater();
    m_form = new QuoteForm(m_shown, [this](const ChoiceEntries& entries) { choose(entries); });
    m_formArea->setWidget(m_form);
    m_form->setAutoFillBackground(false);
}

} // namespace rr
