#pragma once

#include "views/document/autosave.h"
#include "views/widgets/banner.h"
#include "views/widgets/projectsaver.h"

class QMenu;

namespace rr {

/// The File menu: new, open, save, recent files, and what to do about unsaved work.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, Banner& banner, QWidget* window);

    /// `imports` get a section of their own.
    void fill(QMenu& menu, const QList<QAction*>& imports);

    /// These two ask about unsaved changes themselves.
    void newPlan();
    void askToOpen();
    /// If the file is damaged, it offers to repair a copy.
    bool open(const QString& path);
    void openExample(const QString& id);
    /// Offers the newest work that a dead window left behind, if there is any.
    void offerRecovery(const QString& trouble = {});
    /// Asks about unsaved changes. False if the user chose to stay, or the save failed.
    bool mayDiscard() { return m_saver.mayDiscard(m_window); }
    void closing() { m_autosave.discardOwn(); }

    /// Newest first.
    static QStringList recentFiles();
    static void forgetRecent(const QString& path);

signals:
    void exampleOpened(const QString& id);

private:
    void noteUse(const QString& path);
    void fillRecent(QMenu& menu);
    /// Says why `path` did not open.
    void offerRepair(const Error& error, const QString& path, const std::function<void()>& afterwards = {});
    void recover(const Autosave::Orphan& orphan);
    QString sharingNotice() const;
    /// The warning goes once a file is opened or saved.
    void warnOfFile(const QString& message, const Banner::Choice& choice);
    void noticeChange();

    Document& m_document;
    Banner& m_banner;
    QWidget* m_window;
    ProjectSaver& m_saver;
    Autosave m_autosave;
    /// When the file was written, as last seen.
    QDateTime m_seen;
    QString m_notice;
};

} // namespace rr
