#include "model/decide/growing.h"
#include "model/plan/edits.h"
#include "model/plan/siteassumptions.h"
#include "tests/bench/scale.h"
#include "tests/bench/timings.h"
#include "tests/bench/window.h"
#include "views/widgets/page.h"

#include <QAbstractButton>
#include <QApplication>
#include <QButtonGroup>
#include <QTimer>

namespace rr::bench {

namespace {

/// A pause that is noticed, but not yet taken for a hang.
constexpr double pauseBudget = 500;

/// The longest that the UI thread is busy at a stretch, from `act` until a little after its figures have come.
double longestPause(BenchWindow& bench, const std::function<void()>& act) {
    double longest = 0;
    QElapsedTimer sinceBeat;
    const auto beat = [&] {
        longest = std::max(longest, millisecondsOf(sinceBeat));
        sinceBeat.start();
    };
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, beat);
    pulse.start(2);
    sinceBeat.start();
    act();
    bench.settle();
    QTest::qWait(150);
    beat();
    return longest;
}

/// Shows the page, makes an edit and selects every rack there, then opens each of its tabs.
double longestPauseOn(BenchWindow& bench, Page& page) {
    Document& document = bench.document;
    const QList<RackId> racks = document.shownScenario().racks.keys();
    const auto edit = [&] {
        const double pue = 1.2 + 0.001 * document.undoStack().count();
        test::must(document.apply("Set", setAssumption(document.project(), {}, assume::pue, pue)));
    };
    double longest = std::max({longestPause(bench, [&] { emit page.wanted(); }), longestPause(bench, edit),
                               longestPause(bench, [&] { document.select({.racks = {racks.begin(), racks.end()}}); }),
                               longestPause(bench, [&] { document.select({}); })});
    for (const QButtonGroup* tabs : page.findChildren<QButtonGroup*>()) {
        if (tabs->buttons().isEmpty() || !tabs->buttons().first()->isVisible()) continue;
        for (QAbstractButton* tab : tabs->buttons().mid(1) + tabs->buttons().first(1))
            longest = std::max(longest, longestPause(bench, [&] { tab->click(); }));
    }
    return longest;
}

} // namespace

void measurePages(int accelerators) {
    BenchWindow bench(accelerators);
    Document& document = bench.document;
    const QList<Page*> pages = bench.window.findChildren<Page*>();
    QHash<const Page*, double> longest;
    for (const bool phased : {false, true}) {
        if (phased) {
            const AddedPhase added =
                test::must(addPhase(document.project(), document.scenarioId(),
                                    {.month = 13, .count = accelerators / 80}, document.catalog()));
            document.reset(added.edited.project);
        }
        for (Page* page : pages) longest[page] = std::max(longest[page], longestPauseOn(bench, *page));
    }
    for (const Page* page : pages) record("Longest pause on the page " + page->title(), longest[page], pauseBudget);
}

} // namespace rr::bench
