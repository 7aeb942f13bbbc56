#pragma once

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace rr {

/// What the window shows before a project is open: the ways to begin, the examples and the recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);
    /// Offers the way back to the project that is open; empty if none is.
    void setOpenProject(const QString& name);

signals:
    void comparisonWanted();
    void newPlanWanted();
    void openWanted();
    void exampleChosen(const QString& id);
    void fileChosen(const QString& path);
    /// A recent file that is no longer there.
    void missingFileChosen(const QString& path);
    void manualWanted();
    void left();

private:
    QLayout* makeTitle();
    QLayout* makeWaysToBegin();
    QWidget* makeExamples();

    QPushButton* m_back;
    QVBoxLayout* m_recent;
};

} // namespace rr
