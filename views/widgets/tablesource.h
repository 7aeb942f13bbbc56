#pragma once

#include "model/core/table.h"

namespace rr {

/// A view that can give what it shows as typed values, so that it is copied and saved with its exact numbers. Any
/// other table is copied as the words that it shows.
class TableSource {
public:
    virtual ~TableSource() = default;
    virtual Table typedTable() const = 0;
};

} // namespace rr
