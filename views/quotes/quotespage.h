#pragma once

#include "views/quotes/importer.h"
#include "views/widgets/page.h"

class QLabel;
class QScrollArea;
class QStackedWidget;
class QTabBar;

namespace rr {

class OfferPanel;
class QuoteForm;
class QuoteList;
class ReviewTable;
class VerdictCard;

/// The project's quotes: how each was read, and what it lacks.
class QuotesPage : public Page {
    Q_OBJECT

public:
    explicit QuotesPage(Document& document, QWidget* parent = nullptr);

    bool showsAnswers() const override { return false; }
    QList<QWidget*> panes() override;

    /// For the File menu; the first imports files.
    QList<QAction*> fileActions() const { return {m_import, m_paste}; }
    QStringList askForFiles(bool several);
    void importFiles(const QStringList& paths);
    /// Imports them, and asks for the comparison once all are in and add up.
    void compareFiles(const QStringList& paths);
    /// A file is being read, to be imported or shown.
    bool isBusy() const { return m_importer.isBusy() || m_awaited; }

signals:
    void comparisonWanted();

protected:
    void showResults() override;

private:
    QWidget* makeEmptyState();
    QWidget* makeReview();
    QWidget* makeSide();
    QWidget* makeProgress();
    QWidget* makeExampleNotice();
    void compareOnceRead();
    void paste();
    void choose(const ChoiceEntries& entries);
    void saveSource();
    void removeShown();
    void showReading(const QuoteReading& reading);

    QuoteImporter m_importer;
    LatestOnly<Result<QuoteReading>> m_rereader;
    /// The draft in view, or -1 for the current scenario's quote.
    qsizetype m_draft = -1;
    /// What is in view. A stored quote's file is read again for its cells.
    QuoteReading m_shown;
    std::optional<Quote> m_awaited;
    QStringList m_formShape;
    bool m_isAnswering = false;
    bool m_comparesOnceRead = false;

    QAction* m_import;
    QAction* m_paste;
    QuoteList* m_list;
    VerdictCard* m_verdict;
    ReviewTable* m_table;
    QStackedWidget* m_states;
    QTabBar* m_tabs;
    OfferPanel* m_offer;
    QWidget* m_compare;
    QLabel* m_invitation = nullptr;
    QLabel* m_fileName = nullptr;
    QWidget* m_progress = nullptr;
    QWidget* m_exampleNotice = nullptr;
    QWidget* m_revise = nullptr;
    QScrollArea* m_formArea = nullptr;
    QuoteForm* m_form = nullptr;
};

} // namespace rr
