#pragma once

#include <QtGlobal>

#include <functional>

namespace rr {

/// While one exists, matchQuote() on this thread asks `goOn` as it works. Once that says no, it returns at once with
/// every line unmatched, for a caller that will throw the result away.
class MatchingWatch {
public:
    explicit MatchingWatch(std::function<bool()> goOn);
    ~MatchingWatch();
    Q_DISABLE_COPY_MOVE(MatchingWatch)

    static bool isCancelled();

private:
    std::function<bool()> m_goOn;
    const MatchingWatch* m_outer;
};

} // namespace rr
