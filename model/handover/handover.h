#pragma once

#include "model/evaluate/results.h"

namespace rr {

enum class HandoverFormat { Slurm, Nccl, Kubernetes, Monitoring, Netbox, Cables };
template <> const QList<Name>& namesOf<HandoverFormat>();
/// What the format's files hold, in a few words.
Text purposeOf(HandoverFormat format);

/// Stands for what only the installed machine can tell. It is always in a comment, so that each file loads as it is.
inline constexpr char placeholderMark[] = "FILL_IN";

struct HandoverFile {
    QString name{};
    QByteArray contents{};
};

struct Placeholder {
    QString file{};
    /// As the file spells it.
    QString setting{};
    Text whereToFind{};
};

/// One format's files for those who build the cluster.
struct Handover {
    QList<HandoverFile> files{};
    QList<Placeholder> placeholders{};
    /// What the files leave out or assume.
    QList<Text> notes{};
    /// Files that this format has for other plans. One that an earlier export left behind would mislead.
    QStringList unneeded{};
};

/// The files for what is in service in `month`; by default, for the first phase that has racks. Refused where the
/// format has nothing to describe.
Result<Handover> handOver(const Results& results, HandoverFormat format, std::optional<int> month = {});

/// The phase that handOver() describes; null if the scenario has no phases.
Result<const Phase*> phaseToHandOver(const Results& results, std::optional<int> month);
/// "Months 1 to 6".
Text monthsOfPhase(const Period& period);

/// Writes every file or none, and makes the folders. A name may hold a subfolder.
Result<void> writeFolder(const QString& folder, const QList<HandoverFile>& files);
/// A warning for each of the unneeded files that is in the folder.
QList<Text> leftoversIn(const QString& folder, const Handover& handover);

} // namespace rr
