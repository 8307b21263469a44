// What a phone makes of a sheet of paper.
#pragma once

#include "core/random.hpp"
#include "support/painting.hpp"

namespace support {

// Adds perspective, perhaps a table, uneven light, glare, a shadow and grain. `marks` are points of the sheet, and
// move with it. Returns how much smaller things have become.
float photograph(level::Picture& sheet, Curve& marks, core::Random& random);

}  // namespace support
