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
#include <QMenuBar>
#include <QPointer>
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

/// Opens whatever a command or a button that ends in an ellipsis leads to, and meeting mode, each for a moment.
void recordDialogs(BenchWindow& bench, const QList<Page*>& pages) {
    double longest = 0;
    const auto visit = [&](const QString& name, const std::function<void()>& open) {
        const auto closeOthers = [&] {
            for (QWidget* window : QApplication::topLevelWidgets()) {
                if (window != &bench.window && window->isVisible()) window->close();
            }
        };
        QTimer closer;
        QObject::connect(&closer, &QTimer::timeout, closeOthers);
        closer.start(600);
        const double pause = longestPause(bench, open);
        closeOthers();
        longest = std::max(longest, pause);
        if (pause > pauseBudget) record("Longest pause in " + name, pause, pauseBudget);
    };
    for (const QMenu* menu : bench.window.menuBar()->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text().endsWith(u'…') || action->shortcut() == Qt::Key_F11)
                visit(action->text().remove(u'&'), [action] { action->trigger(); });
        }
    }
    for (Page* page : pages) {
        longestPause(bench, [page] { emit page->wanted(); });
        const QList<QAbstractButton*> buttons = page->findChildren<QAbstractButton*>();
        for (const auto& found : QList<QPointer<QAbstractButton>>(buttons.begin(), buttons.end())) {
            if (found && found->isVisible() && found->text().endsWith(u'…'))
                visit(found->text(), [found] { found->click(); });
        }
    }
    record("Longest pause in any dialog, or in meeting mode", longest, pauseBudget);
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
    recordDialogs(bench, pages);
}

} // namespace rr::bench
