#pragma once

#include <QCoreApplication>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace rr {

/// What becomes of the piece that is running when its owner goes.
enum class LastPiece {
    Awaited,
    /// It ends unwatched, so that a dialog closes at once. It must refer to nothing of its owner's.
    Abandoned
};

/// Runs work off the UI thread, one piece at a time. The latest request wins: fifty quick edits leave one waiting,
/// and an answer that is already out of date is never delivered.
template <class Answer> class LatestOnly {
public:
    using IsWanted = std::function<bool()>;

    explicit LatestOnly(std::function<void(const Answer&)> deliver, LastPiece last = LastPiece::Awaited)
        : m_deliver(std::move(deliver)), m_last(last) {
        m_pool->setMaxThreadCount(1);
        m_pool->setExpiryTimeout(-1);
    }
    Q_DISABLE_COPY_MOVE(LatestOnly)
    ~LatestOnly() {
        cancel();
        if (m_last == LastPiece::Awaited || m_pool->activeThreadCount() == 0) {
            waitForDone();
            return;
        }
        // The program still waits for it before it ends.
        QThreadPool* pool = m_pool.release();
        pool->setParent(QCoreApplication::instance());
        QObject::connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, pool,
                         [pool] { pool->waitForDone(); });
        pool->start([pool] { pool->deleteLater(); });
    }

    void request(std::function<Answer()> work) {
        requestStoppable([work = std::move(work)](const IsWanted&) { return work(); });
    }

    /// For long work, which asks now and then whether to go on.
    void requestStoppable(std::function<Answer(const IsWanted&)> work) {
        cancel();
        const IsWanted isWanted = [latest = m_ticket, ticket = m_ticket->load()] { return *latest == ticket; };
        m_pool->start([this, pool = m_pool.get(), work = std::move(work), isWanted] {
            const auto deliver = [this, answer = work(isWanted), isWanted] {
                if (isWanted()) m_deliver(answer);
            };
            QMetaObject::invokeMethod(pool, deliver, Qt::QueuedConnection);
        });
    }

    void cancel() {
        ++*m_ticket;
        m_pool->clear();
    }

    void waitForDone() { m_pool->waitForDone(); }

private:
    std::function<void(const Answer&)> m_deliver;
    LastPiece m_last;
    std::shared_ptr<std::atomic<quint64>> m_ticket = std::make_shared<std::atomic<quint64>>(0);
    std::unique_ptr<QThreadPool> m_pool = std::make_unique<QThreadPool>();
};

} // namespace rr
