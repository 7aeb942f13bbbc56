#pragma once

#include "views/help/manual.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace rr {

class ManualView;
class SearchList;

/// The manual in a window of its own: contents, search, and the way back.
class HelpWindow : public QWidget {
    Q_OBJECT

public:
    HelpWindow(QList<ManualSection> sections, QWidget* parent);

    /// Follows a link of the manual. A web address is copied, never fetched.
    void open(const QString& link);
    /// Of what was last opened.
    QString link() const { return m_visits.value(m_visit).link; }

private:
    struct Visit {
        QString link{};
        int scrolled = 0;
    };

    QWidget* makeSide();
    void search(const QString& query);
    void step(int by);
    void follow();

    QList<ManualSection> m_sections;
    QList<Visit> m_visits;
    qsizetype m_visit = -1;
    ManualView* m_view;
    QLineEdit* m_query;
    QTreeWidget* m_contents;
    SearchList* m_results;
    QLabel* m_note;
    QAction* m_back;
    QAction* m_forward;
};

} // namespace rr
