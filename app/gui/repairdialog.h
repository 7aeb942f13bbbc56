#pragma once

#include "model/store/repair.h"

class QWidget;

namespace rr {

/// Lists what a repair of the file `fileName` has dropped. Returns whether the user wants the copy.
bool confirmRepair(const Repaired& repaired, const QString& fileName, QWidget* parent);

} // namespace rr
