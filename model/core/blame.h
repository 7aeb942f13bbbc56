#pragma once

#include "model/core/figure.h"

namespace rr {

/// The first few things that make a figure incomplete, for a sentence.
Text whatIsLacking(const Marks& marks);

} // namespace rr
