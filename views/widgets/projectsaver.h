#pragma once

#include "model/store/projectondisk.h"

#include <QObject>

#include <memory>

class QLockFile;
class QWidget;

namespace rr {

class Document;

/// Ties a document to its file, and asks the user before anything in either is lost.
class ProjectSaver : public QObject {
    Q_OBJECT

public:
    /// A document has one, whichever window or dialog asks.
    static ProjectSaver& of(Document& document);
    ~ProjectSaver() override;

    const ProjectOnDisk& file() const { return m_file; }
    /// Whether another of the user's windows has the same file open.
    bool isOpenElsewhere();

    Result<void> open(const QString& path);
    /// Shows `project` as the unsaved state of `file`.
    void resume(const Project& project, const ProjectOnDisk& file);

    /// Each returns whether the project was saved. Failures go to Document::report().
    bool save(QWidget* parent);
    bool saveAs(QWidget* parent);
    /// Asks about unsaved changes. False if the user chose to stay, or the save failed.
    bool mayDiscard(QWidget* parent);

signals:
    /// After opening or saving a file.
    void fileUsed(const QString& path);

private:
    explicit ProjectSaver(Document& document);

    void attach(const ProjectOnDisk& file);
    bool write(ProjectOnDisk file);
    bool askForPath(QWidget* parent, const QString& subject);
    bool settleChange(ProjectOnDisk::Change change, QWidget* parent);

    Document& m_document;
    ProjectOnDisk m_file;
    std::unique_ptr<QLockFile> m_claim;
};

} // namespace rr
