#pragma once

#include "model/handover/handover.h"
#include "views/document/document.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QScrollArea;
class QStackedWidget;

namespace rr {

class FilePreview;

/// Shows each format's files, with what is left to fill in, and writes them to a folder.
class HandoverDialog : public QDialog {
    Q_OBJECT

public:
    HandoverDialog(const Document& document, QWidget* parent);

    /// What was written, for the banner.
    const QString& outcome() const { return m_outcome; }
    bool foundLeftovers() const { return m_foundLeftovers; }

private:
    using Prepared = QMap<HandoverFormat, Result<Handover>>;

    QLayout* makeHeading();
    QLayout* makeChoosers();
    QWidget* makePreview();
    QLayout* makeFooter(const Document& document);
    HandoverFormat format() const;
    /// Makes whichever of these formats are not ready, off the UI thread, and then calls `next`.
    void prepare(const QList<HandoverFormat>& formats, std::function<void()> next);
    void chooseFormat();
    void showFormat();
    void showFile();
    void showAdvice(const Handover& handover);
    void write(const QList<HandoverFormat>& formats);
    bool mayReplace(const QString& folder, const QList<HandoverFile>& files);

    std::shared_ptr<const Results> m_results;
    Prepared m_prepared;
    QString m_outcome;
    bool m_foundLeftovers = false;
    QComboBox* m_phases = nullptr;
    QListWidget* m_formats = nullptr;
    QListWidget* m_files = nullptr;
    QStackedWidget* m_body = nullptr;
    QLabel* m_message = nullptr;
    QLabel* m_fileName = nullptr;
    QLabel* m_extent = nullptr;
    FilePreview* m_preview = nullptr;
    QScrollArea* m_advice = nullptr;
    QLineEdit* m_folder = nullptr;
    QLabel* m_error = nullptr;
    QPushButton* m_write = nullptr;
    std::function<void()> m_next;
    LatestOnly<Prepared> m_worker;
};

} // namespace rr
