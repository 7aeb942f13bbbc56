#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace rr {

/// Letters, digits and dashes, starting with a letter: what a host name, Slurm, a Kubernetes label, a regular
/// expression and a shell all take as one plain word. `stem` goes before a name that starts with no letter.
QString safeName(const QString& name, const QString& stem);

/// Hands out names that differ in more than their case.
class UniqueNames {
public:
    /// Takes the name if it is free.
    bool reserve(const QString& name);
    /// `wanted`, or it with "-2", "-3" and so on.
    QString claim(const QString& wanted);

private:
    // Slurm gives these a meaning of its own.
    QSet<QString> m_taken{"all", "default", "localhost", "root"};
    QHash<QString, int> m_copies;
};

/// As Slurm abbreviates: "gpu-[01-16,20],login".
QString hostRanges(const QStringList& names);

} // namespace rr
