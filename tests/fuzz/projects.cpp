// Changed bytes seldom pass SQLite's integrity check, so an input is a list of edits to a sound file. Its first line
// chooses the file. Each further line is an action, a table, a column and a row, one byte each, then a value.
// An input that is a database itself is read as it stands.

#include "model/evaluate/evaluate.h"
#include "model/store/store.h"
#include "tests/fuzz/target.h"

#include <sqlite3.h>

#include <cstring>
#include <string_view>

namespace rr::fuzz {

namespace {

/// Those that change one cell come more often: they reach furthest.
constexpr std::string_view editActions = "ttnnxxxX++**ccdDrlb";

/// Those that the tests keep.
const QByteArrayList& exampleFiles() {
    static const QByteArrayList files = filesIn("tests/safety/data", {"*.rackplan"});
    require(!files.isEmpty(), "the tests keep a project file");
    return files;
}

class EditedFile {
public:
    explicit EditedFile(const QByteArray& file) {
        sqlite3_open(":memory:", &m_database);
        void* copy = std::memcpy(sqlite3_malloc64(file.size()), file.constData(), file.size());
        sqlite3_deserialize(m_database, "main", static_cast<unsigned char*>(copy), file.size(), file.size(),
                            SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
        run("PRAGMA ignore_check_constraints = ON");
        m_tables = run("SELECT name FROM sqlite_schema WHERE type = 'table'");
    }
    ~EditedFile() { sqlite3_close(m_database); }
    Q_DISABLE_COPY_MOVE(EditedFile)

    void edit(const QByteArray& line) {
        static const QByteArrayList extremes{
            "NULL", "0",     "-1",  "1e999",   "1e300",      "1e-300",      "0.5",
            "''",   "x'00'", "'x'", "1000000", "2147483647", "-2147483648", "9223372036854775807"};
        const auto pick = [&](int at, const QByteArrayList& list) {
            return list.isEmpty() ? QByteArray() : list[static_cast<uchar>(line[at]) % list.size()];
        };
        if (line.size() < 5) return;
        const QByteArray name = pick(1, m_tables);
        const QByteArray table = '"' + name + '"';
        const QByteArrayList columns = run("SELECT name FROM pragma_table_info('" + name + "')");
        const QByteArray column = '"' + pick(2, columns) + '"';
        const auto inRow = [&](int at) {
            return " FROM " + table + " LIMIT 1 OFFSET " + QByteArray::number(static_cast<uchar>(line[at])) +
                   " % max(1, (SELECT count(*) FROM " + table + "))";
        };
        const QByteArray quoted = "quote(\"" + columns.join("\") || quote(\"") + "\")";
        const QByteArray row = " WHERE " + quoted + " = (SELECT " + quoted + inRow(3) + ')';
        const QByteArray set = "UPDATE OR REPLACE " + table + " SET " + column + " = ";
        const QByteArray value = line.mid(4);
        switch (editActions[static_cast<uchar>(line[0]) % editActions.size()]) {
        case 't': run(set + "CAST(x'" + value.toHex() + "' AS TEXT)" + row); break;
        case 'n': run(set + QByteArray::number(value.toLongLong()) + row); break;
        case 'x': run(set + pick(4, extremes) + row); break;
        case 'X': run(set + pick(4, extremes)); break;
        case '+': run(set + column + " + " + QByteArray::number(static_cast<signed char>(value[0])) + row); break;
        case '*': run(set + column + " * " + QByteArray::number(static_cast<uchar>(value[0]) * 37) + row); break;
        case 'c': run(set + "(SELECT " + column + inRow(4) + ')' + row); break;
        case 'd': run("DELETE FROM " + table + row); break;
        case 'D': run("DELETE FROM " + table); break;
        case 'r': run("INSERT INTO " + table + " SELECT *" + inRow(3)); break;
        // Without its types, keys and checks, the table takes anything.
        case 'l':
            run("CREATE TABLE loose AS SELECT * FROM " + table);
            run("DROP TABLE " + table);
            run("ALTER TABLE loose RENAME TO " + table);
            break;
        case 'b': m_flips.append({qHash(line.mid(1, 3), 0), value[0]}); break;
        default: break;
        }
    }

    QByteArray bytes() const {
        sqlite3_int64 size = 0;
        const unsigned char* image = sqlite3_serialize(m_database, "main", &size, SQLITE_SERIALIZE_NOCOPY);
        QByteArray file(reinterpret_cast<const char*>(image), size);
        for (const auto& [at, byte] : m_flips) file[static_cast<qsizetype>(at % file.size())] = byte;
        return file;
    }

private:
    /// The first column. An edit that SQLite refuses is simply not made.
    QByteArrayList run(const QByteArray& sql) {
        QByteArrayList values;
        const auto onRow = [](void* list, int, char** cells, char**) {
            static_cast<QByteArrayList*>(list)->append(cells[0]);
            return 0;
        };
        sqlite3_exec(m_database, sql.constData(), onRow, &values, nullptr);
        return values;
    }

    sqlite3* m_database = nullptr;
    QByteArrayList m_tables;
    QList<std::pair<size_t, char>> m_flips;
};

qsizetype exampleChosenBy(const QByteArray& input) {
    return input.isEmpty() ? 0 : static_cast<uchar>(input[0]) % exampleFiles().size();
}

QByteArray fileOfInput(const QByteArray& input) {
    if (input.startsWith("SQLite")) return input;
    EditedFile file(exampleFiles()[exampleChosenBy(input)]);
    for (const QByteArray& line : input.split('\n').mid(1)) file.edit(line);
    return file.bytes();
}

bool checkProjectFile(const QByteArray& input) {
    static QMap<qsizetype, Project> originals;
    const qsizetype chosen = exampleChosenBy(input);
    if (!originals.contains(chosen)) originals[chosen] = projectInFile(exampleFiles()[chosen], "project").value();
    const Project& original = originals[chosen];

    const QByteArray file = fileOfInput(input);
    if (file == exampleFiles()[chosen]) return true;
    const Result<Project> project = projectInFile(file, "project");
    if (!accepted(project)) return false;
    if (*project == original) return true;
    require(projectFileOf(*project, "project").has_value(), "a project that opens can be saved");
    // Evaluation is most of the time, so it is spent on one scenario: a changed one if there is any.
    QList<ScenarioId> changed = project->scenarios.keys();
    changed.removeIf([&](ScenarioId id) { return project->scenarios[id] == original.scenarios.value(id); });
    if (changed.isEmpty()) changed = project->scenarios.keys();
    evaluate(*project, changed[static_cast<qsizetype>(qHash(input, 0) % changed.size())]);
    return true;
}

QByteArrayList projectSeeds() {
    QByteArrayList seeds;
    for (char table = ' '; table < '`'; ++table)
        seeds.append(QByteArray::number(table % 2) + '\n' + table + table + "bc12");
    return seeds;
}

} // namespace

const bool hasProjects = addTarget("projects", {checkProjectFile, projectSeeds});

} // namespace rr::fuzz
