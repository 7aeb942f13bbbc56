#pragma once

#include "model/decide/offer.h"

namespace rr {

/// An offer of exactly the equipment of another scenario, as the answer to its request for quotation is, takes that
/// scenario's racks and networks. Racked afresh, it would need other cables and PDUs than those that were asked for.
AddedOffer laidOutAsPlanned(AddedOffer added, const Catalog& catalog);

} // namespace rr
