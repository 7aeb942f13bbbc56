#pragma once

#include "views/report/pagesview.h"
#include "views/report/reportdesk.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace rr {

/// A report's pages beside the choices that shape it. What is typed goes into the project as the dialog closes.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    /// `frozen` is shown as it is, but for its sections and paper.
    PreviewDialog(const ReportDesk& desk, ReportKind kind, std::optional<FrozenReport> frozen, QWidget* parent);
    ~PreviewDialog() override;

    bool isBusy() const;
    const Printout& printout() const { return m_pages->printout(); }
    /// Shows the dialog with Freeze as its main button.
    int execToFreeze();
    void done(int result) override;

private:
    struct Preview {
        std::optional<Dossier> dossier{};
        Result<Printout> printout{};
    };

    QWidget* makeChoices();
    QLayout* makeFoot();
    ReportKind kind() const;
    ReportOrder order() const;
    Letterhead letterhead() const;
    void fillScenarios();
    void fillSections();
    void chooseLogo();
    /// Works the report out again, or with its words and pictures in hand only lays it out.
    void refresh();
    void receive(const Preview& preview);
    void say(const QString& message, bool isError);
    void keepLetterhead();
    void exportFile();

    ReportDesk m_desk;
    std::optional<FrozenReport> m_frozen;
    std::optional<Dossier> m_dossier;
    PrintChoices m_choices;
    QByteArray m_logo;
    QComboBox* m_kind;
    QCheckBox* m_whatIf;
    QLabel* m_tried = nullptr;
    QComboBox* m_scenario;
    QLabel* m_scenarioLabel;
    QLineEdit* m_title;
    QLineEdit* m_author;
    QPlainTextEdit* m_notes;
    QPushButton* m_logoButton = nullptr;
    QPushButton* m_freeze = nullptr;
    QListWidget* m_sections;
    PagesView* m_pages;
    QProgressBar* m_progress;
    QLabel* m_status;
    QTimer m_typing;
    /// Work that belongs to an earlier round ends itself.
    std::atomic<int> m_round = 0;
    LatestOnly<Preview> m_worker;
};

} // namespace rr
