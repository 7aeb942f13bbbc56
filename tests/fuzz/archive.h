#pragma once

#include <QByteArray>
#include <QMap>

namespace rr::fuzz {

/// The files of a zip archive, by their paths.
using ArchiveParts = QMap<QByteArray, QByteArray>;

QByteArray zipped(const ArchiveParts& parts, bool compressed);
ArchiveParts unzipped(const QByteArray& archive);

} // namespace rr::fuzz
