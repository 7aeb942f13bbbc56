#pragma once

#include "views/document/document.h"

namespace rr {

/// Reads NetBox device types and asks, for each, what its file does not say. Returns how many went into the personal
/// library.
Result<int> importDeviceTypes(Document& document, const QStringList& paths, QWidget* parent);

} // namespace rr
