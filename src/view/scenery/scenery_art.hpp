// Scenery as geometry. A piece is drawn when it comes into sight and is kept for a while, so that memory does not grow
// with the track.
#pragma once

#include <map>
#include <span>

#include "view/scenery/placement.hpp"

namespace view {

// `number` chooses the piece's colours and details.
void draw_piece(Sketch& sketch, const Piece& piece, size_t number, Theme theme, float time_s);

class SceneryArt {
 public:
  // Call for each view, before draw().
  void look_at(std::span<const Piece> pieces, Theme theme, const Box& visible, float time_s);
  void draw(Tier tier, Batch& batch, const Projection& projection) const;

 private:
  struct Kept {
    Sketch sketch;
    std::array<Box, static_cast<size_t>(Tier::kCount)> bounds;
    uint64_t last_look = 0;
    float drawn_at_s = 0;
  };

  std::map<size_t, Kept> kept_;
  uint64_t looks_ = 0;
};

}  // namespace view
