#pragma once

#include "views/document/document.h"

class QStatusBar;

namespace rr {

/// The scenario's size and open findings, any what-if that is being tried, and whether the project is saved.
QStatusBar* makeStatusLine(Document& document);

} // namespace rr
