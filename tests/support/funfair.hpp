// An oval with one of everything on it: each surface, a jump over a low wall, wall materials, items and props.
#pragma once

#include "support/racing.hpp"

namespace support {

TrackPtr funfair();
// The same, with one of each kind of traffic too.
TrackPtr funfair_with_traffic();

}  // namespace support
