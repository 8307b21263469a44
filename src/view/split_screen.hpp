// How a picture is shared between several people's views.
#pragma once

#include "view/draw/canvas.hpp"

namespace view {

// Equal cells, filled row by row. With three views in four cells, the last is spare.
struct Split {
  int columns = 1;
  int rows = 1;

  // The cells cover the picture exactly.
  PixelRect cell(int index, int width_px, int height_px) const;
  // Of the cell's middle, from -1 at the picture's left edge to 1 at its right.
  float across(int index) const { return (2.0F * (index % columns) + 1) / columns - 1; }
};

// A camera spans the shorter side of its view, so this is the split that makes that side longest.
Split split_screen(int views, int width_px, int height_px);

}  // namespace view
