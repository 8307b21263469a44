// A small copy of a picture, with how clearly an edge runs through each cell at each slant. Grain, light that changes
// slowly and the ruling of paper are not edges. Positions are in cells.
#pragma once

#include <array>
#include <vector>

#include "core/vec2.hpp"
#include "level/picture.hpp"

namespace level {

// Directions of an edge, evenly over half a turn.
constexpr int kSlants = 12;
int slant_of(core::Vec2 direction);
core::Vec2 direction_of(int slant);

// Premultiplied, so that all transparent pixels are alike, and unlike any other.
Rgba as_seen(Rgba pixel);
// The largest difference in one channel, alpha included.
int contrast(Rgba a, Rgba b);

class EdgeMap {
 public:
  struct Cell {
    std::array<uint8_t, kSlants> clarity = {};
    uint8_t slant = 0;     // the clearest
    uint8_t strength = 0;  // the step in colour at that slant
  };

  explicit EdgeMap(const Picture& picture);

  int width() const { return small_.width; }
  int height() const { return small_.height; }
  int extent() const { return std::max(width(), height()); }
  float cell_px() const { return cell_px_; }
  bool holds(core::Vec2 at) const { return at.x >= 0 && at.y >= 0 && at.x < width() && at.y < height(); }
  int index_of(core::Vec2 at) const { return static_cast<int>(at.y) * width() + static_cast<int>(at.x); }

  // As seen. The picture's border goes on for ever.
  Rgba colour(core::Vec2 at) const;
  // There are no edges outside the picture.
  const Cell& cell(core::Vec2 at) const { return holds(at) ? cells_[index_of(at)] : cells_.back(); }
  // How clearly an edge runs at that slant, and how clearly one runs across it: 0 to 1.
  float along(core::Vec2 at, int slant) const { return cell(at).clarity[slant] * (1.0F / 255); }
  float across(core::Vec2 at, int slant) const;

 private:
  void turn_steps_into_clarity();

  float cell_px_ = 1;
  Picture small_;
  std::vector<Cell> cells_;  // and a blank one
};

}  // namespace level
