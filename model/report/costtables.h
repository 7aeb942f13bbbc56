#pragma once

#include "model/core/table.h"
#include "model/evaluate/results.h"

namespace rr {

/// Whether the buyer has typed over the vendor's price.
bool isQuotedButChanged(const BillLine& line);

Table billTable(const Results& results);
Table cashFlowTable(const Cost& cost);
/// Those two, then the rest.
QList<Table> costTables(const Results& results);

} // namespace rr
