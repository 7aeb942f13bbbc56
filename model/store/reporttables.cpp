#include "model/store/tables.h"

namespace rr {

void writeReports(Database& database, const Project& project) {
    const Letterhead& head = project.letterhead;
    database.run("INSERT INTO letterhead VALUES (1,?,?,?,?)", {head.title, head.author, head.notes, head.logo});
    for (int ordinal = 0; const FrozenDecision& each : project.frozen) {
        database.run("INSERT INTO frozen_decision VALUES (?,?,?,?,?)",
                     {ordinal++, each.name, each.date.toString(Qt::ISODate), each.report, each.project});
    }
}

void readReports(ProjectFile& file) {
    file.each("letterhead", "title, author, notes, logo",
              [&](RowReader& row) { file.project.letterhead = {row.text(), row.text(), row.text(), row.bytes()}; });
    // The two blobs are checked when they are used, so that a damaged snapshot does not cost the project.
    file.each(
        "frozen_decision", "name, date, report, project",
        [&](RowReader& row) {
            const QString name = row.text();
            const QDate date = row.date();
            if (date.isNull()) row.reject();
            file.project.frozen.append({name, date, row.bytes(), row.bytes()});
        },
        "ordinal");
}

} // namespace rr
