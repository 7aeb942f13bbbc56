#include "model/plan/edits.h"

#include "model/plan/fabricassumptions.h"
#include "tests/bench/scale.h"
#include "tests/bench/timings.h"
#include "tests/bench/window.h"

#include <QFile>

namespace rr::bench {

namespace {

constexpr double editBudget = 100;
constexpr int editSamples = 8;

DeviceId topNodeOf(const Rack& rack) {
    return std::ranges::max(rack.devices, {}, [](const Device& each) { return each.pool ? each.position->bottom : -1; })
        .id;
}

/// Drops nodes into racks that lack their top one. Each drop brings a node count that no cache has seen, and the
/// release comes with no pause for a preview.
QList<double> timeDrops(BenchWindow& bench) {
    const QList<Rack> racks = bench.nodeRacks().first(editSamples);
    Selection tops;
    for (const Rack& rack : racks) tops.devices.insert(topNodeOf(rack));
    bench.document.reset(
        test::must(bench.document.edited([&](PlanEditor& editor) { return editor.remove(tops); })).project);
    QList<double> times;
    for (const Rack& rack : racks) {
        const QPoint part = bench.atPart("dgx-b300");
        const QPoint target = bench.atRack(rack.name, 39);
        bench.carry(part, part + QPoint(40, 0));
        times.append(bench.untilFiguresShown([&] { bench.release(target); }));
    }
    return times;
}

/// Every cable is measured and chosen again, which no other assumption asks for.
void changeRowPitch(Document& document, int step) {
    test::must(document.apply("Set", setAssumption(document.project(), {}, assume::rowPitch, 2.5 + 0.01 * step)));
}

} // namespace

void measureEdits(int accelerators) {
    BenchWindow bench(accelerators);
    Document& document = bench.document;
    record("Drop a node, to new figures", medianOf(timeDrops(bench)), editBudget);

    const auto pressing = [&](const Selection& selection, Qt::Key key) {
        document.select(selection);
        return bench.untilFiguresShown([&] { QTest::keyClick(&bench.canvas, key); });
    };
    const QList<WiredSwitch> spines = document.results().wiring.of(Network::Compute).spines;
    const QList<Rack> racks = bench.nodeRacks();
    QList<double> deletions;
    QList<double> undos;
    QList<double> moves;
    QList<double> settings;
    // Only the latest wiring is remembered, so each of these wires the site afresh.
    for (int step = 0; step < editSamples; ++step) {
        deletions.append(pressing({.devices = {spines[step % spines.size()].device}}, Qt::Key_Delete));
        undos.append(bench.untilFiguresShown([&] { document.undoStack().undo(); }));
        moves.append(pressing({.racks = {racks[step].id}}, Qt::Key_Right));
        settings.append(bench.untilFiguresShown([&] { changeRowPitch(document, step); }));
    }
    record("Delete a spine", medianOf(deletions), editBudget);
    record("Move a rack", medianOf(moves), editBudget);
    record("Change an assumption that moves every cable", medianOf(settings), editBudget);
    record("Undo", medianOf(undos), editBudget);
}

void measureMemory(int accelerators) {
    BenchWindow bench(accelerators);
    Document& document = bench.document;
    const QList<Rack> racks = bench.nodeRacks();
    for (int step = 0; step < 200; ++step) {
        Rack rack = document.scenario().racks[racks[step / 4 % racks.size()].id];
        ++rack.slot.column;
        if (step % 4 == 3) {
            changeRowPitch(document, step);
        } else {
            test::must(document.apply("Edit", document.edited([&](PlanEditor& editor) {
                if (step % 4 == 0) return editor.remove({.devices = {topNodeOf(rack)}});
                if (step % 4 == 1) return editor.addNear({.part = {"dgx-b300"}}, rack.id).map([](DeviceId) {});
                return editor.updateRack(rack);
            })));
        }
        bench.settle();
        QCoreApplication::processEvents();
    }
    if (document.undoStack().count() != 200) qFatal("An edit changed nothing");
    QTest::qWait(3000); // The search for fixes and the autosave count too.

    // Only Linux tells; elsewhere the row is left out.
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly)) return;
    for (const QByteArray& line : status.readAll().split('\n')) {
        if (line.startsWith("VmHWM:"))
            record("Peak memory, over 200 edits", line.simplified().split(' ')[1].toDouble() * 1024 / 1e6, 500, "MB");
    }
}

} // namespace rr::bench
