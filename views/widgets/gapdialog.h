#pragma once

#include "model/plan/offer.h"
#include "views/document/document.h"

class QWidget;

namespace rr {

/// Keeps the estimate of a gap in the current scenario's offer, takes the buyer's price for it, or waives it.
void askAboutGap(QWidget* parent, Document& document, const Gap& gap);

} // namespace rr
