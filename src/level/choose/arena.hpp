// An arena is one wide floor with islands of the ground in it, where a road is a band.
#pragma once

#include "level/picture.hpp"
#include "level/region.hpp"

namespace level {

// The floor, with whatever is painted on it. Empty if the picture shows none.
Region find_arena(const Picture& picture);

}  // namespace level
