#pragma once

#include <QPlainTextEdit>

namespace rr {

/// The start of a generated file, with its comments muted, its placeholders marked, and a CSV file's columns aligned.
class FilePreview : public QPlainTextEdit {
public:
    FilePreview();

    /// Returns how many lines are shown, and how many there are.
    std::pair<qsizetype, qsizetype> display(const QString& name, const QByteArray& contents);
};

} // namespace rr
