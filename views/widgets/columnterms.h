#pragma once

#include "views/widgets/glossary.h"

namespace rr {

/// Tooltips for the headings that are everyday words, and so have no place in the glossary.
const QList<GlossaryTerm>& columnTerms();

} // namespace rr
