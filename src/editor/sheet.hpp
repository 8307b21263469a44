// Rectangles of bytes, and their compression. Flat areas cost almost nothing, and an edge about half a bit a pixel.
#pragma once

#include "editor/draft.hpp"

namespace editor {

struct Grid {
  Grid() = default;
  Grid(int columns, int rows) : width(columns), height(rows), bytes(static_cast<size_t>(columns) * rows) {}

  uint8_t* row(int y) { return bytes.data() + static_cast<size_t>(y) * width; }
  const uint8_t* row(int y) const { return bytes.data() + static_cast<size_t>(y) * width; }
  Box box() const { return {0, 0, width, height}; }
  friend bool operator==(const Grid&, const Grid&) = default;

  int width = 0;
  int height = 0;
  std::vector<uint8_t> bytes;
};

// Null if every byte is zero.
SharedSheet compress(const Grid& grid);
// Any bytes give some grid, in a time that is bounded by its area.
Grid expand(const Sheet& sheet);
// What lies outside the grid is zero.
Grid cropped(const Grid& grid, Box box);

}  // namespace editor
