#pragma once

#include "model/plan/quote.h"
#include "model/store/tables.h"

namespace rr {

/// The positions that the rows of a list have in the file. Other tables refer to them, and a repair may leave holes.
class StoredPositions {
public:
    /// Takes the next cell, which must be the next position.
    int next(RowReader& row, ProjectFile& file) const;
    void add(int position) { m_positions.append(position); }
    /// Takes the next cell, and returns its place in the list.
    int indexIn(RowReader& row) const;

private:
    QList<int> m_positions;
};

struct StoredQuote {
    Quote quote{};
    StoredPositions lines{};
};

/// By scenario and revision: 0 is the current one, and 1 the one before.
using StoredQuotes = QMap<std::pair<ScenarioId, int>, StoredQuote>;

void writeQuote(Database& database, ScenarioId scenario, int revision, const Quote& quote);
StoredQuotes readQuotes(ProjectFile& file);

} // namespace rr
