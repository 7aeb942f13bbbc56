#pragma once

#include "views/help/searchlist.h"

namespace rr {

/// Opens a box over the top of `window` in which any of the entries is found by typing, and run by Enter.
void openCommandSearch(const QList<SearchEntry>& entries, QWidget& window);

} // namespace rr
