#pragma once

#include "model/decide/growing.h"
#include "views/document/document.h"

#include <QDialog>

class QLabel;

namespace rr {

class Form;
class TableView;

/// Adds a phase to the current scenario, or makes a refresh of it as a new one. It shows the outcome beforehand.
class PhaseDialog : public QDialog {
    Q_OBJECT

public:
    PhaseDialog(Document& document, bool isRefresh, int month, WorkloadId workload, QWidget* parent);

private:
    struct Trial {
        Settings settings{};
        Result<AddedPhase> phase{};
        std::shared_ptr<const Results> results{};
    };

    using Trying = std::function<Trial(const LatestOnly<Trial>::IsWanted&)>;

    void addFields();
    /// Works out the present settings. It refers to nothing of the dialog's, so any thread can run it.
    Trying trial() const;
    void preview();
    void showTrial(const Trial& trial);
    Result<void> carryOut();

    Document& m_document;
    bool m_isRefresh;
    int m_suggestedMonth;
    WorkloadId m_workload;
    Settings m_settings;
    Form* m_form;
    QLabel* m_summary;
    QLabel* m_trouble;
    TableView* m_phases;
    std::optional<Trial> m_tried;
    LatestOnly<Trial> m_worker;
};

} // namespace rr
