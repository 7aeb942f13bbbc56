#pragma once

#include "model/decide/sizing.h"

namespace rr {

/// Each limit whose relaxing alone would let something be bought, with the least change that does. Where no single
/// one would, the limits that the cheapest cluster breaks, together.
QList<Relaxation> relaxationsFor(DesignSearch& search, const Catalog& catalog, const QList<Companions>& companions,
                                 SizingProgress& progress);

} // namespace rr
