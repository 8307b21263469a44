#include "view/split_screen.hpp"

#include <algorithm>

namespace view {

PixelRect Split::cell(int index, int width_px, int height_px) const {
  const int column = index % columns;
  const int row = index / columns;
  const int left = width_px * column / columns;
  const int top = height_px * row / rows;
  return {left, top, width_px * (column + 1) / columns - left, height_px * (row + 1) / rows - top};
}

Split split_screen(int views, int width_px, int height_px) {
  // Quarters have more room for a HUD than strips, and a spare one holds the map.
  constexpr float kQuartersWorth = 1.25F;
  const auto shorter_px = [&](Split split) {
    return std::min(static_cast<float>(width_px) / split.columns, static_cast<float>(height_px) / split.rows);
  };
  const Split strips = width_px >= height_px ? Split{views, 1} : Split{1, views};
  const Split quarters = {2, 2};
  return views > 2 && kQuartersWorth * shorter_px(quarters) >= shorter_px(strips) ? quarters : strips;
}

}  // namespace view
