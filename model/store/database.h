#pragma once

#include "model/core/error.h"

#include <QDeadlineTimer>
#include <QVariant>

#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <utility>

struct sqlite3;
struct sqlite3_stmt;

namespace rr {

/// A SQLite database in memory. Project files are read and replaced whole, so SQLite never touches the disk and
/// leaves no journal. The first failure is kept, and later calls do nothing.
class Database {
public:
    /// Empty, for writing.
    Database();
    /// Read-only over the bytes of a file that may come from anyone. Its views, triggers, checks and virtual tables
    /// are off, and reading fails once it has taken more work or given more bytes than a file of that size can need.
    explicit Database(QByteArray contents);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database() = default;

    void execute(const char* statements);
    /// Runs one statement with its values bound. A null variant is NULL.
    void run(const char* statement, const QVariantList& values);
    /// Cells are qint64, double, QString, QByteArray or null.
    void eachRow(const QString& statement, const std::function<void(const QVariantList&)>& take);
    QList<QVariantList> query(const QString& statement);
    QByteArray serialized();

    /// SQLite's words for the first failure; empty if there was none.
    const QString& failure() const { return m_failure; }
    /// The same, after which calls work again.
    QString takeFailure() { return std::exchange(m_failure, {}); }

private:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    Statement compile(const char* statement);
    bool succeeded(int status);
    void allowSteps(qint64 steps, QDeadlineTimer deadline);

    QByteArray m_contents;
    qint64 m_stepsLeft = 0;
    QDeadlineTimer m_deadline;
    qint64 m_bytesLeft = std::numeric_limits<qint64>::max();
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
    std::map<QByteArray, Statement> m_statements;
    QString m_failure;
};

} // namespace rr
