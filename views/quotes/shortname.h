#pragma once

#include <QString>

namespace rr {

/// What people call a vendor, which is also what fits a chart: "Acme" for "Acme Systems, Inc.".
QString shortNameOfVendor(const QString& vendor);

} // namespace rr
