#pragma once

#include "model/plan/assumptions.h"
#include "views/document/document.h"
#include "views/widgets/form.h"

namespace rr {

/// The registry's assumptions of some groups, for the whole project or for the current scenario.
class AssumptionsForm : public Form {
    Q_OBJECT

public:
    AssumptionsForm(Document& document, const QList<Assumption::Group>& groups, int labelWidth = 112,
                    QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void build();
    void addAssumption(const Assumption& assumption);
    void follow();

    Document& m_document;
    QList<Assumption::Group> m_groups;
    /// What the fields were made for: the currency, then the exchange rates.
    QStringList m_builtFor;
    QCheckBox* m_scenarioOnly = nullptr;
};

/// The assumptions in one dialog, with the focus on the field of `key` if one is given.
void editAssumptions(Document& document, QWidget* parent, const QString& key = {});
/// False for those that only their own page sets.
bool isInAssumptionsDialog(const Assumption& assumption);

} // namespace rr
