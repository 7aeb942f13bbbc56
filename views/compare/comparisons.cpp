#include "views/compare/comparisons.h"

namespace rr {

namespace {
constexpr int restMilliseconds = 120;
constexpr double shareBeforeSwitchOvers = 0.4;
} // namespace

Comparisons::Comparisons(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_worker([this](const auto& standings) { receive(standings); }),
      m_outlookWorker([](const std::function<void()>& keep) { keep(); }) {
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, &Comparisons::lookAhead);
    const auto takeCatalog = [this] {
        m_comparer = std::make_shared<Comparer>(m_document.catalog());
        m_outlookComparer = std::make_shared<Comparer>(m_document.catalog());
    };
    takeCatalog();
    connect(&document, &Document::catalogChanged, this, takeCatalog);
    for (const auto signal : {&Document::projectChanged, &Document::whatIfChanged})
        connect(&document, signal, this, &Comparisons::refresh);
    connect(&document, &Document::opened, this, [this] {
        // Another project's figures must never show.
        m_worker.cancel();
        m_busy = false;
        m_standings.reset();
        m_outlook.reset();
        m_switchOvers.clear();
        m_dragged.reset();
        emit standingsChanged();
    });
}

Comparisons::~Comparisons() {
    abandonOutlook();
}

void Comparisons::setActive(bool active) {
    m_active = active;
    if (!active) return abandonOutlook();
    if (m_waiting) return refresh();
    if (!m_switchOversCurrent && !m_busy) m_rest.start();
}

void Comparisons::drag(const std::optional<WhatIf>& whatIf) {
    m_dragged = whatIf;
    refresh();
}

void Comparisons::choose(const Dial& dial, const Setting& value) {
    m_document.setWhatIf(tr("Try %1").arg(dial.label.toString()), m_document.whatIf().with(dial.lever, value));
    drag({});
    emit valueChosen();
}

void Comparisons::setLevers(const QList<Lever>& levers) {
    if (std::exchange(m_levers, levers) == levers) return;
    m_switchOversCurrent = false;
    if (isCurrent()) m_rest.start();
}

void Comparisons::refresh() {
    if (isCurrent() && m_standings->comparison.whatIf == whatIf() &&
        m_standings->comparison.project == m_document.project())
        return;
    abandonOutlook();
    m_outlookCurrent = m_switchOversCurrent = false;
    // An answer that is a step behind is still shown, or a steady drag would show none until it ended.
    m_waiting = m_busy || !m_active;
    if (m_waiting) return;
    m_busy = true;
    m_worker.request([comparer = m_comparer, project = m_document.project(), whatIf = whatIf()] {
        const Ranking comparison = comparer->compare(project, whatIf);
        return std::make_shared<const Standings>(
            Standings{comparison, verdictOf(comparison), breakEvensOf(comparison)});
    });
}

void Comparisons::receive(const std::shared_ptr<const Standings>& standings) {
    m_standings = standings;
    m_busy = false;
    if (m_waiting) {
        refresh();
    } else if (m_active) {
        m_rest.start();
    }
    emit standingsChanged();
}

Proceed Comparisons::proceedWithin(Range part) {
    return [this, part, round = m_round.load(), shown = std::make_shared<int>(-1)](double share) {
        const double whole = std::lerp(part.low, part.high, share);
        if (const auto percent = static_cast<int>(whole * 100); std::exchange(*shown, percent) != percent) {
            QMetaObject::invokeMethod(
                this,
                [this, round, whole] {
                    if (round == m_round) emit progressed(whole);
                },
                Qt::QueuedConnection);
        }
        return round == m_round;
    };
}

void Comparisons::lookAhead() {
    if (!isCurrent()) return;
    abandonOutlook();
    if (m_outlookCurrent) return lookForSwitchOvers();
    m_outlookWorker.request([this, comparer = m_outlookComparer, standings = m_standings,
                             swinging = proceedWithin({0, 0.25}),
                             sampling = proceedWithin({0.25, shareBeforeSwitchOvers})]() -> std::function<void()> {
        const Ranking& comparison = standings->comparison;
        const auto outlook = std::make_shared<const Outlook>(
            Outlook{comparison, breakEvenUtilizations(*comparer, comparison, standings->breakEvens.rental),
                    tornadoOf(*comparer, comparison, swinging), oddsOf(comparison, usualSamples, 1, sampling)});
        return [this, outlook] {
            m_outlook = outlook;
            m_outlookCurrent = true;
            lookForSwitchOvers();
            emit outlookChanged();
        };
    });
}

void Comparisons::lookForSwitchOvers() {
    m_outlookWorker.request([this, comparer = m_outlookComparer, standings = m_standings, levers = m_levers,
                             proceed = proceedWithin({shareBeforeSwitchOvers, 1})]() -> std::function<void()> {
        QList<SwitchOver> found;
        for (qsizetype index = 0; index < levers.size(); ++index) {
            const auto within = [&](double share) {
                return proceed((static_cast<double>(index) + share) / static_cast<double>(levers.size()));
            };
            const std::optional<Dial> dial = dialOf(standings->comparison, levers[index]);
            if (dial && within(0)) found += switchOversOf(*comparer, standings->comparison, *dial, within);
        }
        return [this, found] {
            m_switchOvers = found;
            m_switchOversCurrent = true;
            emit progressed(1);
            emit outlookChanged();
        };
    });
}

void Comparisons::abandonOutlook() {
    m_rest.stop();
    ++m_round;
    m_outlookWorker.cancel();
}

void Comparisons::stopLookingAhead() {
    abandonOutlook();
    emit stopped();
}

} // namespace rr
