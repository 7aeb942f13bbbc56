#pragma once

#include "model/report/report.h"

namespace rr {

/// What a scenario needs, to be sent to vendors. It holds no price, and names no vendor, project or scenario. It has no
/// figures or findings, only the tables `request_items`, `request_site` and `request_terms`; the last column of the
/// terms is left for the vendor. `request_items` has no rows if the scenario is empty.
Report requestForQuotation(const Results& results);

/// That request as a workbook for a vendor to fill in, which readQuote() then reads.
Result<QByteArray> toRequestSheet(const Report& request);

} // namespace rr
