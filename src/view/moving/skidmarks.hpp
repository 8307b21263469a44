// Rubber on the road, baked into sparse square tiles. The tiles share one fixed page of memory and one texture, so
// neither memory nor the cost of a frame grows with the laps. When the page is full, the tile that was marked longest
// ago is given up. The page is kept in memory, and the texture can be rebuilt from it at any time.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "sim/cart.hpp"
#include "view/draw/mesh.hpp"
#include "view/tuning.hpp"

namespace view {

// How hard one cart's tyres are marking the road.
struct Tread {
  float cornering_s = 0;
  float strength = 0;  // 0 to 1
};

// One frame later.
Tread worn(Tread tread, const sim::Cart& cart, const SkidTuning& tuning);

class Skidmarks {
 public:
  static constexpr int kPagePx = 2048;
  static constexpr int kTilePx = 64;
  static constexpr int kTiles = (kPagePx / kTilePx) * (kPagePx / kTilePx);

  explicit Skidmarks(const SkidTuning& tuning);

  // A tyre's mark, whose strength changes evenly along it.
  void mark(core::Vec2 from, core::Vec2 to, float from_strength, float to_strength);
  void clear();
  // 0 for clean road, 1 for the darkest rubber.
  float rubber_at(core::Vec2 point) const;
  int tiles_used() const { return static_cast<int>(slots_.size()); }

  // Brings a texture of kPagePx a side up to date, as far as it is in sight.
  void upload(Texture& texture, const Box& sight);
  // The texture is a new one: every tile is to be written again.
  void forget_uploads();
  void draw(Batch& batch, const Projection& projection) const;

 private:
  struct Tile {
    int column = 0;
    int row = 0;
    uint64_t last_mark = 0;
    Box stale;  // the pixels that the texture lacks, both ends included
  };

  using Slots = std::vector<std::pair<int64_t, int>>;

  Slots::const_iterator place_of(int column, int row) const;
  std::optional<int> slot_of(int column, int row) const;
  int claim(int column, int row);
  void make_stale(int slot, const Box& pixels);

  SkidTuning tuning_;
  std::vector<uint8_t> rubber_;  // tile after tile
  std::array<Colour, 256> shades_;
  std::vector<Tile> tiles_;
  Slots slots_;  // sorted by position; a map would allocate in mid-race
  std::vector<int> stale_;
  uint64_t marks_ = 0;
};

}  // namespace view
