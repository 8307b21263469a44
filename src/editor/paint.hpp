// The paint that lies over the base and the curves. A cell of it holds two answers: what shows if there is road
// beneath, and what shows if there is wall. So ice that was painted on the road alone stays off the wall when the road
// is moved.
#pragma once

#include "editor/sheet.hpp"

namespace editor {

constexpr bool is_drivable(Paint paint) { return paint != Paint::kWall && paint < Paint::kLowWall; }

constexpr bool is_paved(Paint paint) { return is_drivable(paint) && paint != Paint::kGrass && paint != Paint::kGravel; }
// Each half of a cell is a paint plus one, or 0 for none. The high half is for road.
constexpr Paint shown(uint8_t cell, Paint beneath) {
  const int half = is_drivable(beneath) ? cell >> 4 : cell & 15;
  return half == 0 ? beneath : static_cast<Paint>(half - 1);
}
constexpr uint8_t cell_of(Paint paint) { return (static_cast<int>(paint) + 1) * 0x11; }

// Of the mark from its point number `first` on.
Box box_round(const Mark& mark, size_t first = 0);
void draw(const Mark& mark, size_t first, Box clip, Grid& cells);

// Marks are drawn again whenever a file is opened, so there is a limit to their work, which is about one for each
// pixel. Editing dries them into the coat before it is passed.
constexpr int64_t kMostWork = 128'000'000;
int64_t work_of(const Mark& mark);
int64_t work_of(const std::vector<SharedMark>& marks);

// With as few points as keep it within a pixel of where it was.
Mark simplified(Mark stroke);
// Over the pixels of one paint that are joined to `seed` by their sides.
Mark flood(const Grid& picture, Pixel seed, Ink ink);

}  // namespace editor
