#pragma once

#include "views/document/document.h"
#include "views/widgets/form.h"

class QLabel;

namespace rr {

/// One workload's need, and the project's site and budget. What is missing or contradictory is said under its field.
class LimitsForm : public Form {
    Q_OBJECT

public:
    explicit LimitsForm(Document& document, QWidget* parent = nullptr);

    void follow(WorkloadId workload);

private:
    void build();
    void addSetting(const char* key);
    void addAssumption(const QString& key);
    void addProblemLine(const QString& key);

    Document& m_document;
    WorkloadId m_workload;
    /// What the fields were made for.
    QStringList m_builtFor;
    QMap<QString, QLabel*> m_problems;
};

} // namespace rr
