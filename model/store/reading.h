#pragma once

#include "model/plan/project.h"
#include "model/store/database.h"

#include <functional>

namespace rr {

inline constexpr qint64 largestId = 1LL << 53;
inline constexpr qint64 largestCount = 1000000;
/// A quote is kept as it was read, however odd.
inline constexpr double largestQuantity = 1e100;

/// Ends the reading of a row. Unless the file is being repaired, it ends the reading of the file too, and
/// readProject() turns it into a refusal.
struct Damage {
    Text cause;
};

template <class T> T required(Result<T> result) {
    if (!result) throw Damage{result.error().message};
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

class ProjectFile;

/// Takes the cells of a row in order, checking each. A reader changes the project only after its last check, so that
/// a repair drops a row whole.
class RowReader {
public:
    RowReader(ProjectFile& file, const char* columns, const QVariantList& cells)
        : m_file(file), m_columns(columns), m_cells(cells) {}

    bool atNull() const { return !m_cells[m_next].isValid(); }
    void skip(int cells = 1) { m_next += cells; }

    /// Text that something depends on.
    QString key();
    /// Text that is only shown, which a repair replaces rather than drop its row.
    QString text();
    QString name();
    QByteArray bytes();
    qint64 integer(qint64 least, qint64 most);
    double real(double least = -largestId, double most = largestId);
    bool flag() { return integer(0, 1) != 0; }
    int count(int least = 0, qint64 most = largestCount) { return static_cast<int>(integer(least, most)); }
    std::optional<int> optionalCount(int least = 0);
    std::optional<double> optionalReal(double least = -largestId, double most = largestId);
    Setting setting() { return m_cells[m_next].typeId() == QMetaType::QString ? Setting(key()) : Setting(real()); }
    Currency currency();
    Money money() { return {integer(-largestId, largestId), currency()}; }
    /// Null if the cell is empty text.
    QDate date();
    Provenance provenance() { return {text(), text(), flag()}; }
    Period period() { return {count(), optionalCount()}; }

    template <class Enum> Enum choice() {
        const std::optional<Enum> value = enumWithId<Enum>(key());
        if (!value) reject();
        return *value;
    }

    template <class Read> auto orNull(Read read) -> std::optional<decltype(read())> {
        if (!atNull()) return read();
        skip();
        return std::nullopt;
    }

    template <class IdType> IdType id() {
        if constexpr (std::is_same_v<IdType, PartId>) {
            return {key()};
        } else {
            return {integer(1, largestId)};
        }
    }

    template <class Key, class Item> Key newIdIn(const QMap<Key, Item>& items) { return unusedIn(items, id<Key>()); }

    /// For the value that has just been taken.
    template <class Items, class Key> Key unusedIn(const Items& items, Key value) {
        if (items.contains(value)) rejectAsRepeated();
        return value;
    }

    template <class Key, class Item> Key idIn(const QMap<Key, Item>& owners) {
        const auto owner = owners.constFind(id<Key>());
        if (owner == owners.cend()) rejectAsDangling();
        // The owner's own key, so that thousands of devices share one copy of their part's id.
        return owner.key();
    }

    template <class Key, class Item> Item& in(QMap<Key, Item>& owners) { return owners[idIn(owners)]; }

    template <class Key, class Item> Key optionalIdIn(const QMap<Key, Item>& owners) {
        return orNull([&] { return idIn(owners); }).value_or(Key());
    }

    /// Each blames the cell that has just been taken.
    [[noreturn]] void reject() const;
    [[noreturn]] void rejectAsDangling() const;
    [[noreturn]] void rejectAsRepeated() const;

    /// Its name or description, if it has one.
    QString label() const;

private:
    const QVariant& take(int type, int otherType = QMetaType::Void);
    QString words(qsizetype longest);
    Text blame(const Text& message) const;

    ProjectFile& m_file;
    const char* m_columns;
    const QVariantList& m_cells;
    int m_next = 0;
};

/// A project while it is read from a file.
class ProjectFile {
public:
    /// With `losses`, what is damaged is dropped and listed there.
    ProjectFile(Database& database, std::vector<Text>* losses) : m_database(database), m_losses(losses) {}

    void each(const char* table, const char* columns, const std::function<void(RowReader&)>& read,
              const char* order = nullptr);
    /// Refuses the file for `cause`. A repair goes on, and lists `remedy` with it, under the table that was read last.
    void mend(const Text& cause, const Text& remedy);
    const char* table() const { return m_table; }

    Project project{};

private:
    Database& m_database;
    std::vector<Text>* m_losses;
    const char* m_table = nullptr;
    int m_mended = 0;
};

/// Reads a database of the current format.
Result<Project> readProject(Database& database, std::vector<Text>* losses = nullptr);

Text sqliteReports(const QString& failure);

} // namespace rr
