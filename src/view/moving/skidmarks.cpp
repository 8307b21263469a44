#include "view/moving/skidmarks.hpp"

#include <array>
#include <utility>

#include "view/draw/palette.hpp"
#include "view/moving/cart_sprite.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr int kTilePx = Skidmarks::kTilePx;
constexpr int kTileArea = kTilePx * kTilePx;
// A tile repeats one pixel of each neighbour, so that filtering leaves no seam.
constexpr int kInnerPx = kTilePx - 2;
constexpr int kTilesAcross = Skidmarks::kPagePx / kTilePx;
constexpr Box kWholeTile = {{0, 0}, {kTilePx - 1, kTilePx - 1}};

int64_t key(int column, int row) { return row * (int64_t{1} << 32) + column; }
int tile_of(float pixel) { return static_cast<int>(std::floor(pixel / kInnerPx)); }
Vec2 pair(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }
// The top left of the tile's border, in the pixels of the whole ground.
Vec2 origin_of(int column, int row) { return pair(column * kInnerPx - 1, row * kInnerPx - 1); }

}  // namespace

Tread worn(Tread tread, const sim::Cart& cart, const SkidTuning& tuning) {
  if (cart.flight.height_m > 0 || cart.flying() || cart.spec.gear() == sim::Gear::kHover) return {};
  const bool fast = std::fabs(cart.speed_mps) >= tuning.least_speed_mps;
  const bool cornering = fast && (cart.keys & sim::kUp) != 0 && std::fabs(cart.steer) >= tuning.corner_steer;
  // A bend is taken in taps of the key, so a gap takes time off the count and does not end it.
  tread.cornering_s = core::approach(tread.cornering_s, cornering ? 1.5F * tuning.corner_s : 0, sim::kFrameS);
  float wanted = cornering && tread.cornering_s >= tuning.corner_s ? tuning.corner_strength : 0;
  wanted = std::max(wanted, core::ramp(std::fabs(cart.slide_mps), tuning.slide_mps / 4, tuning.slide_mps));
  if (fast && braking(cart)) wanted = 1;
  const float fade_s = wanted > tread.strength ? tuning.fade_in_s : tuning.fade_out_s;
  tread.strength = core::approach(tread.strength, wanted, sim::kFrameS / fade_s);
  return tread;
}

Skidmarks::Skidmarks(const SkidTuning& tuning) : tuning_(tuning), rubber_(kTiles * kTileArea) {
  tiles_.reserve(kTiles);
  slots_.reserve(kTiles);
  stale_.reserve(kTiles);
  for (size_t i = 0; i < shades_.size(); ++i) shades_[i] = faded(kInk, tuning_.darkest * i / 255);
}

void Skidmarks::mark(Vec2 from, Vec2 to, float from_strength, float to_strength) {
  from *= tuning_.pixels_per_metre;
  to *= tuning_.pixels_per_metre;
  const float length_px = distance(from, to);
  if (length_px < 1e-3F) return;
  const Vec2 along = (to - from) / length_px;
  const float reach_px = tuning_.width_m * tuning_.pixels_per_metre / 2 + 0.5F;
  const Vec2 low = {std::min(from.x, to.x) - reach_px, std::min(from.y, to.y) - reach_px};
  const Vec2 high = {std::max(from.x, to.x) + reach_px, std::max(from.y, to.y) + reach_px};
  const auto inside = [](float pixel) { return std::clamp(static_cast<int>(pixel), 0, kTilePx - 1); };
  for (int row = tile_of(low.y - 1); row <= tile_of(high.y + 1); ++row) {
    for (int column = tile_of(low.x - 1); column <= tile_of(high.x + 1); ++column) {
      const int slot = claim(column, row);
      const Vec2 origin = origin_of(column, row);
      make_stale(slot, {pair(inside(low.x - origin.x), inside(low.y - origin.y)),
                        pair(inside(high.x - origin.x), inside(high.y - origin.y))});
      for (int y = inside(low.y - origin.y); y <= inside(high.y - origin.y); ++y) {
        for (int x = inside(low.x - origin.x); x <= inside(high.x - origin.x); ++x) {
          const Vec2 offset = origin + pair(x, y) + Vec2{0.5F, 0.5F} - from;
          const float run_px = dot(offset, along);
          // The ends are soft by one pixel, and two marks that meet add up to one.
          const float cover = core::ramp(reach_px - std::fabs(cross(along, offset)), 0, 1) *
                              (core::ramp(run_px, -0.5F, 0.5F) - core::ramp(run_px - length_px, -0.5F, 0.5F));
          const float strength = core::lerp(from_strength, to_strength, core::ramp(run_px, 0, length_px));
          uint8_t& rubber = rubber_[slot * kTileArea + y * kTilePx + x];
          rubber += static_cast<uint8_t>((255 - rubber) * tuning_.deposit * strength * cover);
        }
      }
    }
  }
}

Skidmarks::Slots::const_iterator Skidmarks::place_of(int column, int row) const {
  return std::lower_bound(slots_.begin(), slots_.end(), std::pair(key(column, row), 0));
}

std::optional<int> Skidmarks::slot_of(int column, int row) const {
  const auto entry = place_of(column, row);
  return entry != slots_.end() && entry->first == key(column, row) ? std::optional(entry->second) : std::nullopt;
}

int Skidmarks::claim(int column, int row) {
  const std::optional<int> known = slot_of(column, row);
  int slot = known.value_or(static_cast<int>(tiles_.size()));
  if (!known) {
    if (tiles_.size() < kTiles) {
      tiles_.emplace_back();
    } else {
      const auto oldest = std::min_element(tiles_.begin(), tiles_.end(),
                                           [](const Tile& a, const Tile& b) { return a.last_mark < b.last_mark; });
      slots_.erase(place_of(oldest->column, oldest->row));
      slot = static_cast<int>(oldest - tiles_.begin());
    }
    slots_.insert(place_of(column, row), {key(column, row), slot});
    tiles_[slot].column = column;
    tiles_[slot].row = row;
    std::fill_n(rubber_.begin() + slot * kTileArea, kTileArea, 0);
    make_stale(slot, kWholeTile);
  }
  tiles_[slot].last_mark = ++marks_;
  return slot;
}

void Skidmarks::make_stale(int slot, const Box& pixels) {
  Box& stale = tiles_[slot].stale;
  if (stale.low.x > stale.high.x) stale_.push_back(slot);
  stale.include(pixels.low);
  stale.include(pixels.high);
}

void Skidmarks::clear() {
  tiles_.clear();
  slots_.clear();
  stale_.clear();
}

float Skidmarks::rubber_at(Vec2 point) const {
  const Vec2 pixel = point * tuning_.pixels_per_metre;
  const std::optional<int> slot = slot_of(tile_of(pixel.x), tile_of(pixel.y));
  if (!slot) return 0;
  const Vec2 local = pixel - origin_of(tile_of(pixel.x), tile_of(pixel.y));
  return rubber_[*slot * kTileArea + static_cast<int>(local.y) * kTilePx + static_cast<int>(local.x)] / 255.0F;
}

void Skidmarks::upload(Texture& texture, const Box& sight) {
  const Vec2 low = sight.low * tuning_.pixels_per_metre;
  const Vec2 high = sight.high * tuning_.pixels_per_metre;
  std::array<Colour, kTileArea> pixels;
  std::erase_if(stale_, [&](int slot) {
    Tile& tile = tiles_[slot];
    if (tile.column < tile_of(low.x) || tile.column > tile_of(high.x)) return false;
    if (tile.row < tile_of(low.y) || tile.row > tile_of(high.y)) return false;
    const auto [first, last] = std::exchange(tile.stale, {});
    const PixelRect area = {static_cast<int>(first.x), static_cast<int>(first.y),
                            static_cast<int>(last.x - first.x) + 1, static_cast<int>(last.y - first.y) + 1};
    size_t count = 0;
    for (int y = area.y; y < area.y + area.height; ++y) {
      for (int x = area.x; x < area.x + area.width; ++x)
        pixels[count++] = shades_[rubber_[slot * kTileArea + y * kTilePx + x]];
    }
    texture.write(
        {slot % kTilesAcross * kTilePx + area.x, slot / kTilesAcross * kTilePx + area.y, area.width, area.height},
        std::span(pixels).first(count));
    return true;
  });
}

void Skidmarks::forget_uploads() {
  for (size_t slot = 0; slot < tiles_.size(); ++slot) make_stale(static_cast<int>(slot), kWholeTile);
}

void Skidmarks::draw(Batch& batch, const Projection& projection) const {
  const Vec2 low = projection.world.low * tuning_.pixels_per_metre;
  const Vec2 high = projection.world.high * tuning_.pixels_per_metre;
  const float tile_m = kInnerPx / tuning_.pixels_per_metre;
  for (int row = tile_of(low.y); row <= tile_of(high.y); ++row) {
    for (int column = tile_of(low.x); column <= tile_of(high.x); ++column) {
      const std::optional<int> slot = slot_of(column, row);
      if (!slot) continue;
      const Vec2 corner = pair(*slot % kTilesAcross * kTilePx + 1, *slot / kTilesAcross * kTilePx + 1);
      batch.add_tile({pair(column, row) * tile_m, pair(column + 1, row + 1) * tile_m},
                     {corner / kPagePx, (corner + pair(kInnerPx, kInnerPx)) / kPagePx}, projection);
    }
  }
}

}  // namespace view
