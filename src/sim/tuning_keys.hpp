// Which field takes each key of the tuning files. The lists are hashed in order (hashes.hpp), so a released one is
// never changed. A new key goes at the end of bind_added_keys, with a shipped value that leaves the race as it was.
#pragma once

#include <vector>

#include "sim/tuning.hpp"

namespace sim {

// The keys of physics 1.
std::vector<core::Binding> bind_first_cart_keys(CartSpec& cart);
std::vector<core::Binding> bind_first_keys(Tuning& tuning);
// Those that only Rush has.
std::vector<core::Binding> bind_rack_keys(CartSpec& cart);
std::vector<core::Binding> bind_rush_keys(Tuning& tuning);
// Each of these is hashed only when it differs from the shipped value.
std::vector<core::Binding> bind_added_keys(Tuning& tuning);

}  // namespace sim
