#pragma once

#include "views/document/document.h"

class QWidget;

namespace rr {

// The least that a comparison must know of the buyer's need. Other pages have the rest.

/// Adds a workload that trains or serves a model.
void askForWorkload(Document& document, QWidget* parent);
/// Whether anything has been said of the site.
bool isSiteDescribed(const Project& project);
/// Asks for the limits that most often rule an offer out.
void askForSite(Document& document, QWidget* parent);

} // namespace rr
