#pragma once

#include "model/plan/project.h"

namespace rr {

/// The id of the example with 100,000 GPUs.
inline constexpr char largestExample[] = "b300-100k";

/// The plans that ship with the product, by id and title.
const QList<Name>& examples();
/// One sentence on what an example shows. Empty for an unknown id.
Text exampleDescription(const QString& id);
Result<Project> exampleProject(const QString& id);

/// The largest example with any number of its DGX B300.
Result<Project> campusPlan(const QString& title, int nodes);

} // namespace rr
