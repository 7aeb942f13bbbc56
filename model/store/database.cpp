#include "model/store/database.h"

#include <sqlite3.h>

namespace rr {

namespace {

int bindValue(sqlite3_stmt* statement, int index, const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::UnknownType: return sqlite3_bind_null(statement, index);
    case QMetaType::Double: return sqlite3_bind_double(statement, index, value.toDouble());
    case QMetaType::QString: {
        const QByteArray text = value.toString().toUtf8();
        return sqlite3_bind_text64(statement, index, text.constData(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    case QMetaType::QByteArray: {
        const QByteArray bytes = value.toByteArray();
        return sqlite3_bind_blob64(statement, index, bytes.constData(), bytes.size(), SQLITE_TRANSIENT);
    }
    default: return sqlite3_bind_int64(statement, index, value.toLongLong());
    }
}

QVariant columnValue(sqlite3_stmt* statement, int column, qint64& bytesLeft) {
    const auto counted = [&](const void* data) {
        const int size = sqlite3_column_bytes(statement, column);
        bytesLeft -= size;
        return QByteArrayView(static_cast<const char*>(data), data ? size : 0);
    };
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_INTEGER: return qint64{sqlite3_column_int64(statement, column)};
    case SQLITE_FLOAT: return sqlite3_column_double(statement, column);
    case SQLITE_TEXT: return QString::fromUtf8(counted(sqlite3_column_text(statement, column)));
    case SQLITE_BLOB: return counted(sqlite3_column_blob(statement, column)).toByteArray();
    default: return {};
    }
}

} // namespace

Database::Database() : m_handle(nullptr, sqlite3_close) {
    // For the whole process: room to write the largest file while another is being repaired.
    constexpr qint64 largestHeap = 2LL << 30;
    sqlite3_hard_heap_limit64(largestHeap);
    sqlite3* handle = nullptr;
    const int status =
        sqlite3_open_v2(":memory:", &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(handle);
    if (!succeeded(status)) return;
    // Otherwise a quoted column that is missing would read as its own name.
    succeeded(sqlite3_db_config(handle, SQLITE_DBCONFIG_DQS_DML, 0, nullptr));
    execute("PRAGMA temp_store = MEMORY");
}

Database::Database(QByteArray contents) : Database() {
    if (!m_failure.isEmpty()) return;
    sqlite3* handle = m_handle.get();
    m_contents = std::move(contents);
    // A tool that switched the file to WAL marks it so in two header bytes, and a database in memory refuses that.
    constexpr int versionBytes = 18;
    if (m_contents.size() > versionBytes + 1 && m_contents.at(versionBytes) == 2)
        m_contents.replace(versionBytes, 2, "\1\1");
    // A recursive view named like one of our tables would pass every check and then never return.
    for (const int option :
         {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        succeeded(sqlite3_db_config(handle, option, 0, nullptr));
    }
    succeeded(sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    succeeded(sqlite3_drop_modules(handle, nullptr));
    execute("PRAGMA ignore_check_constraints = ON; PRAGMA cell_size_check = ON");
    // SQLite does not write to what it is told is read-only, so the bytes need no copy.
    succeeded(sqlite3_deserialize(handle, "main",
                                  reinterpret_cast<unsigned char*>(const_cast<char*>(m_contents.constData())),
                                  m_contents.size(), m_contents.size(), SQLITE_DESERIALIZE_READONLY));
    constexpr int mostColumns = 200;
    constexpr int longestDefinition = 16 << 10;
    sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_limit(handle, SQLITE_LIMIT_COLUMN, mostColumns);
    sqlite3_limit(handle, SQLITE_LIMIT_SQL_LENGTH, longestDefinition);

    // The schema is read before anything in it can be vetted, and SQLite queries the file's sqlite_stat1 as it does.
    constexpr qint64 schemaSteps = 10000; // About a thousand tables.
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, longestDefinition);
    allowSteps(schemaSteps, QDeadlineTimer(std::chrono::seconds(5)));
    query("SELECT 1 FROM sqlite_master LIMIT 1");

    const qint64 size = m_contents.size() + longestDefinition;
    constexpr qint64 stepsPerByte = 50;
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, static_cast<int>(size));
    allowSteps(stepsPerByte * size, QDeadlineTimer::Forever);
    // Pages that point at one another, or a long default value, could give the same bytes without end.
    m_bytesLeft = 2 * size;
}

void Database::allowSteps(qint64 steps, QDeadlineTimer deadline) {
    static constexpr int stride = 10;
    m_stepsLeft = steps;
    m_deadline = deadline;
    const auto isSpent = [](void* self) -> int {
        Database& database = *static_cast<Database*>(self);
        database.m_stepsLeft -= stride;
        return database.m_stepsLeft < 0 || database.m_deadline.hasExpired();
    };
    sqlite3_progress_handler(m_handle.get(), stride, isSpent, this);
}

bool Database::succeeded(int status) {
    const bool fine = status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE;
    if (!fine && m_failure.isEmpty()) {
        constexpr int longest = 200;
        const bool isLatest = sqlite3_errcode(m_handle.get()) == status;
        m_failure = QString::fromUtf8(isLatest ? sqlite3_errmsg(m_handle.get()) : sqlite3_errstr(status)).left(longest);
    }
    return m_failure.isEmpty();
}

Database::Statement Database::compile(const char* statement) {
    sqlite3_stmt* compiled = nullptr;
    if (m_failure.isEmpty()) succeeded(sqlite3_prepare_v2(m_handle.get(), statement, -1, &compiled, nullptr));
    return {compiled, sqlite3_finalize};
}

void Database::execute(const char* statements) {
    if (m_failure.isEmpty()) succeeded(sqlite3_exec(m_handle.get(), statements, nullptr, nullptr, nullptr));
}

void Database::run(const char* statement, const QVariantList& values) {
    if (!m_failure.isEmpty()) return;
    auto known = m_statements.find(QByteArray::fromRawData(statement, static_cast<qsizetype>(qstrlen(statement))));
    if (known == m_statements.end()) {
        Statement compiled = compile(statement);
        if (!compiled) return;
        known = m_statements.emplace(statement, std::move(compiled)).first;
    }
    sqlite3_stmt* compiled = known->second.get();
    for (int index = 0; index < values.size(); ++index) succeeded(bindValue(compiled, index + 1, values[index]));
    succeeded(sqlite3_step(compiled));
    sqlite3_reset(compiled);
}

void Database::eachRow(const QString& statement, const std::function<void(const QVariantList&)>& take) {
    const Statement compiled = compile(qUtf8Printable(statement));
    if (!compiled) return;
    constexpr int smallestRow = 4;
    QVariantList cells(sqlite3_column_count(compiled.get()));
    int status = SQLITE_OK;
    while ((status = sqlite3_step(compiled.get())) == SQLITE_ROW) {
        m_bytesLeft -= smallestRow;
        for (int column = 0; column < cells.size() && m_bytesLeft >= 0; ++column)
            cells[column] = columnValue(compiled.get(), column, m_bytesLeft);
        if (m_bytesLeft < 0) {
            status = SQLITE_TOOBIG;
            break;
        }
        take(cells);
    }
    succeeded(status);
}

QList<QVariantList> Database::query(const QString& statement) {
    QList<QVariantList> rows;
    eachRow(statement, [&](const QVariantList& cells) { rows.append(cells); });
    return rows;
}

QByteArray Database::serialized() {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes(sqlite3_serialize(m_handle.get(), "main", &size, 0),
                                                                sqlite3_free);
    if (!bytes) succeeded(SQLITE_NOMEM);
    return {reinterpret_cast<const char*>(bytes.get()), bytes ? size : 0};
}

} // namespace rr
