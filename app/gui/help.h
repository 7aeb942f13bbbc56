#pragma once

#include "views/help/manual.h"
#include "views/help/searchlist.h"

class QMenu;
class QMenuBar;

namespace rr {

class HelpWindow;

/// The Help menu: the manual, the glossary, the keys of every command, and what the program is.
class HelpCommands : public QObject {
public:
    explicit HelpCommands(QMenuBar& bar);

    /// `topic` gives the manual's link for what is in view.
    void fill(QMenu& menu, QAction* search, const std::function<QString()>& topic);
    /// An empty link is the first page.
    void showManual(const QString& link = {});
    /// One for each section of the manual and each term.
    QList<SearchEntry> searchEntries();

private:
    /// Read when first needed, to keep the start short.
    const QList<ManualSection>& sections();

    QMenuBar& m_bar;
    QList<ManualSection> m_sections;
    HelpWindow* m_window = nullptr;
};

} // namespace rr
