#include "view/ground/painted_art.hpp"

namespace view {
namespace {

// With a pixel of its neighbours all round, a tile is at most 2048 px a side.
constexpr int kInnerPx = 2046;

}  // namespace

PaintedArt::PaintedArt(Canvas& canvas, const level::Picture& art, const track::PictureFrame& frame) {
  const auto to_world = [&](int x, int y) {
    return frame.to_world(
        {static_cast<float>(x) / art.width * frame.width_px, static_cast<float>(y) / art.height * frame.height_px});
  };
  std::vector<Colour> pixels;
  for (int top = 0; top < art.height; top += kInnerPx) {
    for (int left = 0; left < art.width; left += kInnerPx) {
      const int width = std::min(kInnerPx, art.width - left) + 2;
      const int height = std::min(kInnerPx, art.height - top) + 2;
      pixels.clear();
      for (int y = top - 1; y < top - 1 + height; ++y) {
        for (int x = left - 1; x < left - 1 + width; ++x) {
          pixels.push_back(art.at(std::clamp(x, 0, art.width - 1), std::clamp(y, 0, art.height - 1)));
        }
      }
      Tile& tile = tiles_.emplace_back();
      tile.texture = canvas.make_texture(width, height);
      tile.texture->write({0, 0, width, height}, pixels);
      tile.world.include(to_world(left, top));
      tile.world.include(to_world(left + width - 2, top + height - 2));
      tile.uv = {{1.0F / width, 1.0F / height}, {1 - 1.0F / width, 1 - 1.0F / height}};
      if (frame.mirrored) std::swap(tile.uv.low.x, tile.uv.high.x);
    }
  }
}

void PaintedArt::draw(Canvas& canvas, Batch& batch, const Projection& projection) const {
  for (const Tile& tile : tiles_) {
    if (!projection.shows(tile.world)) continue;
    batch.add_tile(tile.world, tile.uv, projection);
    batch.flush(canvas, tile.texture.get());
  }
}

}  // namespace view
