#pragma once

#include "views/document/autosave.h"
#include "views/widgets/banner.h"

class QMenu;

namespace rr {

/// The File menu: new, open, save, recent files, and what to do about unsaved work.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, Banner& banner, QWidget* window);

    /// `imports` get a section of their own.
    void fill(QMenu& menu, const QList<QAction*>& imports);

    bool open(const QString& path);
    void openExample(const QString& id);
    /// Offers the newest work that a dead window left behind, if there is any.
    void offerRecovery();
    /// Asks about unsaved changes. False if the user chose to stay, or the save failed.
    bool mayDiscard();
    void closing() { m_autosave.discardOwn(); }

signals:
    void sizingExampleOpened();

private:
    void newPlan();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void remember(const QString& path);
    void fillRecent(QMenu& menu);

    Document& m_document;
    Banner& m_banner;
    QWidget* m_window;
    Autosave m_autosave;
};

} // namespace rr
