// Tracks made from exact geometry, without a picture.
#pragma once

#include <memory>
#include <vector>

#include "track/track.hpp"

namespace support {

// A road of even width along a closed centre line that does not cross itself. It starts at the first point.
std::shared_ptr<const track::Track> ribbon_track(const std::vector<core::Vec2>& centre, float width_m);

// Two straights joined by half circles, driven clockwise. The start is at (0, 0), in the middle of the top straight,
// heading right, so that straight's walls are at y = -width / 2 and y = width / 2.
std::shared_ptr<const track::Track> oval_track(float straight_m = 100, float radius_m = 14, float width_m = 10);

// A rectangle with its inside on the right, and the same as a hole in something.
track::Outline box(core::Vec2 low, core::Vec2 high);
track::Outline hole(core::Vec2 low, core::Vec2 high);
track::SurfacePatch patch(track::Surface surface, core::Vec2 low, core::Vec2 high);

std::shared_ptr<const track::Track> with_features(const track::Track& plain, track::Features features);

}  // namespace support
