#include "model/report/tablesheet.h"
#include "model/report/writers.h"

namespace rr {

namespace {

QString csvText(QString text) {
    if (text.isEmpty()) return text;
    // Some spreadsheets skip blanks before they look for a formula.
    const QString start = text.trimmed().left(1);
    if (text.front() == u'\t' || text.front() == u'\r' || (!start.isEmpty() && QStringView(u"=+-@").contains(start)))
        text.prepend(u'\'');
    const auto needsQuotes = [](QChar character) { return QStringView(u"\",;\n\r\t").contains(character); };
    return std::ranges::any_of(text, needsQuotes) ? u'"' + text.replace(u'"', "\"\"") + u'"' : text;
}

QString csvField(const Amount& amount) {
    const QString text = formatForMachines(amount);
    return std::holds_alternative<Name>(amount.value) ? csvText(text) : text;
}

/// The headings, then `rows`, of the columns that people see.
QString seenRows(const Table& table, const QList<QList<Cell>>& rows, QChar separator, const QString& decimalMark) {
    QList<QStringList> lines(rows.size() + 1);
    QList<Marks> marks(rows.size());
    Marks all;
    for (int column = 0; column < table.columns.size(); ++column) {
        if (table.columns[column].label.isEmpty()) continue;
        const bool unitsDiffer = !sharedUnitOf(table, column) && std::ranges::any_of(rows, [&](const QList<Cell>& row) {
            return row[column].amount.number().has_value();
        });
        lines[0].append(csvText(headingWithUnit(table, column).trimmed()));
        if (unitsDiffer) lines[0].append(Text::tr("Unit").toString());
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const auto& [amount, own] = rows[row][column];
            lines[row + 1].append(amount.number()    ? formatForMachines(amount).replace(u'.', decimalMark)
                                  : amount.isKnown() ? csvText(formatAmount(amount))
                                  : own.incomplete() ? unknownWord()
                                                     : QString());
            if (unitsDiffer) lines[row + 1].append(amount.number() ? amount.unit.symbol() : QString());
            marks[row].add(own);
            all.add(own);
        }
    }
    if (all.estimated) lines[0].append(Text::tr("Estimated").toString());
    if (all.incomplete()) lines[0].append(Text::tr("Lacks a value for").toString());
    for (qsizetype row = 0; row < rows.size(); ++row) {
        if (all.estimated) lines[row + 1].append(formatAmount({marks[row].estimated}));
        if (all.incomplete()) lines[row + 1].append(csvText(marks[row].blame.join(", ")));
    }
    QString text;
    for (const QStringList& line : std::as_const(lines))
        text += line.join(separator) + (separator == u',' ? "\r\n" : "\n");
    return text;
}

} // namespace

QList<Table> allTablesOf(const Report& report) {
    Table findings = findingsTable(report.findings);
    if (!report.findingScenarios.isEmpty()) findings.columns.append({"scenario", Text::tr("Scenario")});
    for (qsizetype row = 0; row < report.findingScenarios.size(); ++row)
        findings.rows[row].append(report.findingScenarios[row]);
    QList<Table> tables = QList{figuresTable(report.figures), findings} + report.tables;
    tables.removeIf([](const Table& table) { return table.rows.isEmpty(); });
    return tables;
}

QByteArray tableToCsv(const Table& table) {
    // Without the byte order mark, Excel takes the file for the system's code page.
    return "\xEF\xBB\xBF" + seenRows(table, table.rows, u',', ".").toUtf8();
}

QString tableToPaste(const Table& table, const QLocale& locale) {
    return seenRows(table, table.totals.isEmpty() ? table.rows : table.rows + QList<QList<Cell>>{table.totals}, u'\t',
                    locale.decimalPoint());
}

QByteArray toCsv(const Report& report) {
    const QList<Table> tables = allTablesOf(report);
    // The header does not depend on whether there are findings, so a script's columns stay where they are.
    QStringList header{"table"};
    const QList<Table> headed =
        (report.figures.isEmpty() ? tables : QList{figuresTable({})} + report.tables + QList{findingsTable({})});
    for (const Table& table : headed) {
        for (const Column& column : table.columns) header.append(column.key);
    }
    if (!report.findingScenarios.isEmpty()) header.append("scenario");
    header += {"estimated", "incomplete"};
    header.removeDuplicates();

    QString csv = header.join(u',') + "\r\n";
    for (const Table& table : tables) {
        for (const QList<Cell>& row : table.rows) {
            QStringList fields(header.size());
            Marks marks;
            for (const Cell& cell : row) marks.add(cell.marks);
            fields[0] = table.key;
            fields[header.indexOf("estimated")] = formatForMachines({marks.estimated});
            fields[header.indexOf("incomplete")] = formatForMachines({marks.incomplete()});
            for (int column = 0; column < row.size(); ++column)
                fields[header.indexOf(table.columns[column].key)] = csvField(row[column].amount);
            csv += fields.join(u',') + "\r\n";
        }
    }
    return csv.toUtf8();
}

} // namespace rr
