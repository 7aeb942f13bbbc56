#pragma once

#include "model/core/error.h"
#include "model/decide/uncertainty.h"

class QWidget;

namespace rr {

/// Runs `work` off the UI thread and returns when it ends. If it takes more than a moment, a dialog shows its
/// progress and can cancel it. Empty if it was cancelled.
std::optional<Result<void>> withProgress(QWidget* parent, const QString& title,
                                         const std::function<Result<void>(const Proceed&)>& work);

} // namespace rr
