#pragma once

#include "views/document/document.h"

class QWidget;

namespace rr {

/// Each ends the what-if, as one undo step.
void applyWhatIf(Document& document);
void resetWhatIf(Document& document);

/// For the status bar. While a what-if is being tried it says so, whichever page is in view.
QWidget* makeWhatIfStatus(Document& document);

} // namespace rr
