#pragma once

#include "model/handover/configtext.h"
#include "model/handover/inventory.h"

namespace rr {

Handover slurmFiles(const Inventory& inventory);
Result<Handover> ncclFiles(const Inventory& inventory);
Handover kubernetesFiles(const Inventory& inventory);
Result<Handover> monitoringFiles(const Inventory& inventory);
Handover netboxFiles(const Inventory& inventory);
Result<Handover> cableFiles(const Inventory& inventory);

} // namespace rr
