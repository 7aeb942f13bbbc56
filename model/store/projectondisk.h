#pragma once

#include "model/plan/project.h"

namespace rr {

/// A project's file, remembered as it was last read or written, so that a save never undoes what another program or
/// window did to it. It goes by the contents, since a change can keep the size and the time.
class ProjectOnDisk {
public:
    enum class Change { None, Changed, Removed };

    /// With no fingerprint, it expects that there is no file yet, or an empty one.
    explicit ProjectOnDisk(QString path = {}, QByteArray fingerprint = {})
        : m_path(std::move(path)), m_fingerprint(std::move(fingerprint)) {}

    const QString& path() const { return m_path; }
    const QByteArray& fingerprint() const { return m_fingerprint; }

    Result<Project> load();
    Change change() const;
    /// Takes the file as it is now for known, so that save() may replace it.
    void acceptChange();
    /// As saveProject(), but refused after a change.
    Result<void> save(const Project& project);

    /// Where the user's programs keep a lock of this kind on the file, by whichever name they reach it.
    QString lockPath(const QString& kind) const;

private:
    QString m_path;
    QByteArray m_fingerprint;
};

} // namespace rr
