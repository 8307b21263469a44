// Which paint each pixel of a palette picture is. With fifteen colours, the soft edge between two often looks like a
// third, so a pixel that is not in a solid patch of one colour is read as a mix of the patches near it if it can be.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "level/palette.hpp"

namespace level {

class PaintLayers {
 public:
  Region& operator[](Paint paint) { return regions_[static_cast<size_t>(paint)]; }
  const Region& operator[](Paint paint) const { return regions_[static_cast<size_t>(paint)]; }

 private:
  std::array<Region, kPalette.size()> regions_;
};

struct Separation {
  PaintLayers paints;              // every pixel is in one of these
  PaintLayers exact;               // the pixels that have a paint's very colour
  std::vector<core::Vec2> strays;  // a point of each blob whose colour is not in the palette, largest first
};

// The paint that a bin of colours is, give or take JPEG noise and colour management.
std::optional<Paint> exact_paint(int bin);

// None if the picture is too busy.
std::optional<Separation> separate_paints(const Picture& picture);

}  // namespace level
