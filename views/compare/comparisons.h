#pragma once

#include "model/decide/breakeven.h"
#include "model/decide/sweep.h"
#include "model/decide/verdict.h"
#include "views/document/document.h"

#include <QTimer>

#include <atomic>

namespace rr {

/// What must follow a slider frame by frame.
struct Standings {
    Ranking comparison{};
    Verdict verdict{};
    BreakEvens breakEvens{};
};

/// What takes hundreds of evaluations, and so follows once a slider rests.
struct Outlook {
    /// Of what.
    Ranking comparison{};
    QMap<ScenarioId, double> utilizations{};
    QList<Swing> swings{};
    QList<Odds> odds{};
};

/// Keeps the comparison of the open project up to date, off the UI thread, while it is wanted.
class Comparisons : public QObject {
    Q_OBJECT

public:
    explicit Comparisons(Document& document, QObject* parent = nullptr);
    ~Comparisons() override;

    void setActive(bool active);
    /// Null until the first has been worked out.
    const Standings* standings() const { return m_standings.get(); }
    const Outlook* outlook() const { return m_outlook.get(); }
    const QList<SwitchOver>& switchOvers() const { return m_switchOvers; }
    /// Whether the standings, or the outlook and the switch-overs, are those of the project and what-if as they are.
    bool isCurrent() const { return m_standings && !m_busy && !m_waiting; }
    bool isOutlookCurrent() const { return m_outlookCurrent; }
    bool areSwitchOversCurrent() const { return m_switchOversCurrent; }

    /// The document's, or that of the drag under way.
    WhatIf whatIf() const { return m_dragged.value_or(m_document.whatIf()); }
    /// Shows a value that is not yet an undo step; empty ends the drag.
    void drag(const std::optional<WhatIf>& whatIf);
    /// Ends the drag, and tries the value as one undo step. An unset one lets the lever go.
    void choose(const Dial& dial, const Setting& value);
    /// Those whose switch-over values are looked for.
    void setLevers(const QList<Lever>& levers);
    void lookAhead();
    void stopLookingAhead();

signals:
    void standingsChanged();
    void outlookChanged();
    void valueChosen();
    /// From 0 to 1 while the outlook is being worked out.
    void progressed(double share);
    void stopped();

private:
    void refresh();
    void receive(const std::shared_ptr<const Standings>& standings);
    void lookForSwitchOvers();
    void abandonOutlook();
    /// Maps a piece of work's progress into `part` of the whole, and ends it once it is abandoned.
    Proceed proceedWithin(Range part);

    Document& m_document;
    bool m_active = false;
    bool m_busy = false;
    bool m_waiting = true;
    bool m_outlookCurrent = false;
    bool m_switchOversCurrent = false;
    std::optional<WhatIf> m_dragged;
    QList<Lever> m_levers;
    std::shared_ptr<const Standings> m_standings;
    std::shared_ptr<const Outlook> m_outlook;
    QList<SwitchOver> m_switchOvers;
    std::atomic<quint64> m_round = 0;
    QTimer m_rest;
    // Each is touched only by its own worker's thread.
    std::shared_ptr<Comparer> m_comparer;
    std::shared_ptr<Comparer> m_outlookComparer;
    LatestOnly<std::shared_ptr<const Standings>> m_worker;
    LatestOnly<std::function<void()>> m_outlookWorker;
};

} // namespace rr
