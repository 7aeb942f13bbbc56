#pragma once

#include "model/fabric/wiring.h"

namespace rr {

/// The parallel links between two switches, which are given by their places in their tiers.
struct Trunk {
    int lower = 0;
    int upper = 0;
    int links = 0;
};

/// Which leaf is cabled to which spine. With three tiers, the leaves of one rail in one pod share their spines.
std::vector<Trunk> leafTrunks(const NetworkWiring& network);
std::vector<Trunk> spineTrunks(const NetworkWiring& network);

/// The wiring once a switch has failed: its links carry nothing, and no cable is moved.
void failSwitch(NetworkWiring& network, DeviceId device);

} // namespace rr
