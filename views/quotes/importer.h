#pragma once

#include "model/import/reader.h"
#include "views/document/document.h"

#include <atomic>

namespace rr {

/// A file on its way into the project.
struct QuoteRequest {
    enum class Kind { Add, Revise, Reread };

    Kind kind = Kind::Add;
    /// Whose quote is revised or read again.
    ScenarioId scenario{};
    /// Read from `path` if it is set.
    QString path{};
    QString fileName{};
    QByteArray source{};
    /// On top of the choices that a quote which is read again already has.
    ChoiceEntries entries{};
    /// The scenarios that were there before the file was given. Files that come together do not revise each other.
    QList<ScenarioId> mayRevise{};
};

/// Reads quotes off the UI thread, one after another, and makes each one undo step. One that raises a question waits
/// as a draft, outside the project.
class QuoteImporter : public QObject {
    Q_OBJECT

public:
    struct Draft {
        QuoteRequest request{};
        QuoteReading reading{};
    };

    explicit QuoteImporter(Document& document, QObject* parent = nullptr);
    ~QuoteImporter() override;

    void start(QuoteRequest request);
    /// Stops the file in hand, and drops those that wait.
    void cancel();
    bool isBusy() const { return !m_queue.isEmpty(); }

    const QList<Draft>& drafts() const { return m_drafts; }
    void answer(qsizetype draft, const ChoiceEntries& entries);
    void discard(qsizetype draft);

signals:
    void progressed(const QString& fileName, int percent);
    /// A file is done, or the drafts changed. `draft` is the one to show, or -1.
    void changed(qsizetype draft);
    void revised();

private:
    struct Job {
        QuoteRequest request{};
        /// The draft that it answers, which stays if the answer is refused.
        std::optional<Draft> answered{};
    };
    struct Done;

    void enqueue(const Job& job);
    void runNext();
    void finish(const Done& done);

    Document& m_document;
    QList<Job> m_queue;
    QList<Draft> m_drafts;
    /// Those of the files that were given together, so that none hides another.
    QStringList m_refusals;
    std::shared_ptr<std::atomic_bool> m_cancelled;
    QThreadPool m_pool;
};

} // namespace rr
