// An author's art.png, stretched over the track picture's extent and cut into textures of a size that every device has.
#pragma once

#include <memory>
#include <vector>

#include "track/track.hpp"
#include "view/draw/mesh.hpp"

namespace view {

class PaintedArt {
 public:
  // Larger art is halved until it fits, which keeps its textures within 64 MB.
  static constexpr int kMostPixels = 4096 * 4096;

  // The picture is premultiplied.
  PaintedArt(Canvas& canvas, const level::Picture& art, const track::PictureFrame& frame);

  void draw(Canvas& canvas, Batch& batch, const Projection& projection) const;

 private:
  struct Tile {
    Box world;
    Box uv;
    std::unique_ptr<Texture> texture;
  };

  std::vector<Tile> tiles_;
};

}  // namespace view
