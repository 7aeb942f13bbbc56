#include "model/import/match.h"
#include "model/import/reader.h"
#include "model/report/writers.h"
#include "tests/bench/timings.h"

namespace rr::bench {

namespace {

/// Every line has words of its own, so that nothing is saved by meeting them twice.
Table longQuote(int lines) {
    const QStringList goods{"GPU server 8U, 8x NVIDIA H200 SXM 141GB, 2TB DDR5, max. 10.2 kW",
                            "InfiniBand switch, 64x 400Gb/s NDR, 1U",
                            "Twin-port OSFP transceiver, 2x 400Gb/s, multimode",
                            "MPO-12 multimode fibre cable, 30 m",
                            "64GB RDIMM 5600MT/s",
                            "3.84TB NVMe U.2 drive, read intensive",
                            "Metered 0U PDU, three-phase 415 V 60 A",
                            "Hardware support, next business day, 36 months"};
    Table table{"quote", Text::plain("Quote")};
    for (const QString heading : {"Part number", "Description", "Qty", "Unit price USD", "Amount USD"})
        table.columns.append({heading, Text::plain(heading), Precision::Exact});
    for (int line = 0; line < lines; ++line) {
        const double quantity = 1 + line % 4;
        // At the price of an accessory, a server would be taken for one.
        const double price = (line % goods.size() == 0 ? 250000 : 100) + line;
        table.rows.append({"P-" + QString::number(line), goods[line % goods.size()] + ", lot " + QString::number(line),
                           Amount(quantity), Amount(price), Amount(quantity * price)});
    }
    return table;
}

QByteArray csvOfQuote(const Table& table) {
    QString text;
    for (const Column& column : table.columns) text += column.key + u';';
    for (const QList<Cell>& row : table.rows) {
        text += u'\n';
        for (const Cell& cell : row) text += formatForMachines(cell.amount) + u';';
    }
    return text.toUtf8();
}

} // namespace

bool measureQuotes() {
    bool held = true;
    for (const QString format : {"CSV", "XLSX"}) {
        double budget = 1000;
        for (const int lines : {5000, 50000}) {
            const Table table = longQuote(lines);
            const QByteArray source = format == u"CSV" ? csvOfQuote(table) : toXlsx({.tables = {table}}).value();
            const QList<double> milliseconds = millisecondsOfRounds(3, [&](int) {
                const Quote quote = readQuote(source, "long", {}, [](double) { return true; }).value().quote;
                if (matchQuote(quote, Catalog::builtIn()).accelerators != lines || countedRows(quote) != lines)
                    qFatal("The long quote was misread");
            });
            held = printTimings(QStringLiteral("%1 lines of %2: read and matched").arg(lines).arg(format), milliseconds,
                                budget) &&
                   held;
            budget = std::round(15 * medianOf(milliseconds));
        }
    }
    return held;
}

} // namespace rr::bench
