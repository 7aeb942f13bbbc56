#include "tests/bench/scale.h"

#include "model/decide/examples.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTextStream>

namespace rr::bench {

namespace {

constexpr double mostForTenTimesTheSize = 15;

struct ScaleRow {
    QString what{};
    QString budget{};
    QString unit{};
    QMap<int, double> bySize{};
};

bool collect(QList<ScaleRow>& rows, const QString& section, int size) {
    QProcess child;
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    child.start(QCoreApplication::applicationFilePath(), {"--cells", "--gpus", QString::number(size), section});
    child.waitForFinished(-1);
    for (const QString& line : QString::fromUtf8(child.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList cells = line.split(u'\t');
        auto row = std::ranges::find(rows, cells[0], &ScaleRow::what);
        if (row == rows.end()) row = rows.insert(row, {cells[0], cells.value(2), cells.value(3)});
        row->bySize.insert(size, cells.value(1).toDouble());
    }
    return child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0;
}

/// The greatest ratio between two sizes of which one is ten times the other.
std::optional<double> tenfoldRatio(const ScaleRow& row) {
    std::optional<double> worst;
    for (const auto& [size, value] : row.bySize.asKeyValueRange()) {
        if (row.bySize.contains(10 * size)) worst = std::max(worst.value_or(0), row.bySize[10 * size] / value);
    }
    return worst;
}

} // namespace

Project clusterOf(int accelerators) {
    return test::must(campusPlan("Benchmark", accelerators / 8));
}

void record(const QString& what, double value, double budget, const char* unit) {
    QTextStream(stdout) << what << '\t' << value << '\t' << budget << '\t' << unit << '\n';
}

bool printScaleTable(const QStringList& sections, const QList<int>& sizes) {
    const QLocale english(QLocale::English);
    QTextStream out(stdout);
    const auto print = [&](const QString& what, const QStringList& cells) {
        out << "| " << what.leftJustified(50);
        for (const QString& cell : cells) out << " | " << cell.rightJustified(8);
        out << " |" << Qt::endl;
    };
    QStringList headings;
    for (const int size : sizes) headings.append(english.toString(size));
    print("GPUs", headings + QStringList{"Budget", "10x size"});
    print("---", QStringList(sizes.size() + 2, "---:"));

    QStringList missed;
    for (const QString& section : sections) {
        QList<ScaleRow> rows;
        for (const int size : sizes) {
            if (!collect(rows, section, size)) missed.append(QStringLiteral("%1 failed at %2").arg(section).arg(size));
        }
        for (const ScaleRow& row : std::as_const(rows)) {
            QStringList cells;
            for (const int size : sizes) {
                const double value = row.bySize.value(size);
                cells.append(row.bySize.contains(size) ? english.toString(value, 'f', value < 10 ? 1 : 0) : QString());
                if (value > row.budget.toDouble()) missed.append(QStringLiteral("%1, at %2").arg(row.what).arg(size));
            }
            const std::optional<double> ratio = tenfoldRatio(row);
            if (ratio > mostForTenTimesTheSize) missed.append(row.what + ", for ten times the size");
            print(row.what, cells + QStringList{row.budget + u' ' + row.unit,
                                                ratio ? english.toString(*ratio, 'f', 1) : QString()});
        }
    }
    out << "Ten times the size may cost " << mostForTenTimesTheSize << " times as much.\n";
    for (const QString& each : std::as_const(missed)) out << "MISSED: " << each << '\n';
    return missed.isEmpty();
}

} // namespace rr::bench
