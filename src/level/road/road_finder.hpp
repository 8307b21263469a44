// Finds the road in a picture that is in its author's own colours. Every large piece of every colour is mended into a
// candidate, and the one most like a track wins: a long band of even width that makes a loop and is not the ground.
// If none is convincing, other ways of seeing the picture are tried.
#pragma once

#include <optional>

#include "level/pixels/layers.hpp"
#include "level/road/reading.hpp"

namespace level {

Reading find_road(const Picture& picture, const Census& census, const std::optional<RoadHint>& hint);

}  // namespace level
