#include "model/store/untrusted.h"

#include "model/store/reading.h"
#include "model/store/store.h"

#include <QtEndian>

namespace rr {

namespace {

// From "Database File Format", sqlite.org/fileformat2.html.
constexpr int sqliteHeaderSize = 100;
constexpr int pageSizeOffset = 16;
constexpr int pageCountOffset = 28;
constexpr int userVersionOffset = 60;
constexpr int applicationIdOffset = 68;

QString quotedName(const QVariant& name) {
    return u'"' + name.toString().replace(u'"', "\"\"") + u'"';
}

struct StoredTable {
    QString name{};
    /// Quoted, and without those that are generated.
    QStringList columns{};
    bool computes = false;
};

QList<StoredTable> storedTables(Database& database) {
    QList<StoredTable> tables;
    for (const QVariantList& entry : database.query("SELECT name FROM sqlite_master WHERE type LIKE 'table'")) {
        StoredTable& table = tables.emplace_back(StoredTable{entry[0].toString()});
        for (const QVariantList& column : database.query("PRAGMA table_xinfo(" + quotedName(table.name) + u')')) {
            constexpr int hidden = 6;
            if (column[hidden].toInt() == 0) {
                table.columns.append(quotedName(column[1]));
            } else {
                table.computes = true;
            }
        }
        for (const QVariantList& index : database.query("PRAGMA index_list(" + quotedName(table.name) + u')')) {
            constexpr int partial = 4;
            constexpr int anExpression = -2;
            table.computes |= index[partial].toInt() != 0;
            for (const QVariantList& column : database.query("PRAGMA index_xinfo(" + quotedName(index[1]) + u')'))
                table.computes |= column[1].toInt() == anExpression;
        }
        // A virtual table fails here, since no module is loaded.
        table.computes |= !database.takeFailure().isEmpty() || table.columns.isEmpty();
    }
    return tables;
}

} // namespace

Result<int> formatOf(const QByteArray& contents, const QString& name, int newest) {
    if (contents.isEmpty()) return fail(Text::tr("“%1” is empty, not a Rackreckon project.").arg(name));
    if (!contents.startsWith("SQLite format 3"))
        return fail(Text::tr("“%1” is not a Rackreckon project: it is not a SQLite file.").arg(name));
    if (contents.size() < sqliteHeaderSize) return fail(Text::tr("“%1” is damaged: it is cut short.").arg(name));
    if (qFromBigEndian<qint32>(contents.constData() + applicationIdOffset) != projectApplicationId) {
        return fail(Text::tr("“%1” is not a Rackreckon project: it is another program’s database.").arg(name));
    }
    const auto version = qFromBigEndian<qint32>(contents.constData() + userVersionOffset);
    if (version > newest) {
        return fail(
            Text::tr("“%1” was saved by a newer version of Rackreckon, in format %2; this one reads up to format %3.")
                .arg(name)
                .arg(version)
                .arg(newest));
    }
    if (version < 1) return fail(Text::tr("“%1” is damaged: it has no format version.").arg(name));
    return version;
}

Result<void> checkSound(Database& database) {
    // Before the check of integrity, which would evaluate their expressions.
    for (const StoredTable& table : storedTables(database)) {
        if (table.computes) {
            return fail(
                Text::tr("Its table “%1” computes values, which no table of a project does.").arg(table.name.left(80)));
        }
    }
    const QString verdict = database.query("PRAGMA integrity_check(1)").value(0).value(0).toString();
    if (verdict == u"ok") return {};
    return fail(sqliteReports(verdict.isEmpty() ? database.failure() : verdict.simplified().left(200)));
}

QMap<QString, QString> copyPlainly(Database& database, Database& plain) {
    QMap<QString, QString> unread;
    for (const StoredTable& table : storedTables(database)) {
        if (table.columns.isEmpty() || table.name.startsWith("sqlite_", Qt::CaseInsensitive)) continue;
        const QString name = quotedName(table.name);
        const QString columns = table.columns.join(u',');
        const QString marks = QStringList(table.columns.size(), QStringLiteral("?")).join(u',');
        const QByteArray insert = ("INSERT INTO " + name + " VALUES (" + marks + u')').toUtf8();
        plain.execute(qUtf8Printable("CREATE TABLE " + name + " (" + columns + u')'));
        database.eachRow("SELECT " + columns + " FROM " + name + " NOT INDEXED",
                         [&](const QVariantList& cells) { plain.run(insert.constData(), cells); });
        if (const QString failure = database.takeFailure() + plain.takeFailure(); !failure.isEmpty())
            unread.insert(table.name, failure);
    }
    return unread;
}

QByteArray withHeaderFitted(QByteArray contents) {
    const auto stated = qFromBigEndian<quint16>(contents.constData() + pageSizeOffset);
    const qsizetype pageSize = stated == 1 ? 1 << 16 : stated;
    if (pageSize < sqliteHeaderSize || contents.size() < pageSize) return contents;
    const qsizetype pages = contents.size() / pageSize;
    if (qFromBigEndian<quint32>(contents.constData() + pageCountOffset) == pages) return contents;
    // Blank pages stand in for the first pages of tables, without which SQLite would refuse the schema.
    constexpr qsizetype blankPages = 100;
    contents.truncate(pages * pageSize);
    contents.append(blankPages * pageSize, '\0');
    qToBigEndian(static_cast<quint32>(pages + blankPages), contents.data() + pageCountOffset);
    return contents;
}

} // namespace rr
