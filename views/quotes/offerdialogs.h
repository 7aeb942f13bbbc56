#pragma once

#include "views/document/document.h"

namespace rr {

// Each is about the current scenario's offer.

/// Corrects what a line is, and remembers that for later quotes.
void askAboutMatch(QWidget* parent, Document& document, qsizetype line);
/// Shows the questions, to be edited, copied or saved.
void showVendorQuestions(QWidget* parent, const Document& document);

} // namespace rr
