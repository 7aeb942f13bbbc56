#pragma once

#include "model/store/projectondisk.h"
#include "views/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace rr {

/// Keeps a copy of unsaved work in the user's data folder, and removes it once the work is saved or given up. A copy
/// whose window has died is found by its stale lock.
class Autosave : public QObject {
    Q_OBJECT

public:
    struct Orphan {
        QString copy{};
        /// As the dead window knew it. It has no path if the project had never been saved.
        ProjectOnDisk original{};
        QDateTime time{};
    };

    /// `file` follows the document's.
    Autosave(Document& document, const ProjectOnDisk& file);

    /// Newest first.
    static QList<Orphan> orphans();
    /// Once the document holds the orphan's project. The orphan goes only when this window has a copy of its own.
    void takeOver(const Orphan& orphan);
    static void discard(const Orphan& orphan);
    /// For a window that closes on purpose.
    void discardOwn();

signals:
    /// Sent when the first of a run of copies fails.
    void failed(const QString& message);

private:
    void write();
    void claim();

    Document& m_document;
    const ProjectOnDisk& m_file;
    QString m_copy;
    QLockFile m_lock;
    QTimer m_timer;
    bool m_warned = false;
    LatestOnly<Result<void>> m_writer;
};

} // namespace rr
