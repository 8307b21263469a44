// A canvas that fills its triangles into a picture in memory, for stills and the sprites.
#pragma once

#include "view/draw/canvas.hpp"

namespace view {

class PixelCanvas final : public Canvas {
 public:
  std::unique_ptr<Texture> make_texture(int width, int height) override;
  void begin_frame(int width, int height, Colour background) override;
  void begin_view(PixelRect viewport) override { viewport_ = viewport; }
  // A pixel belongs to the triangle that its centre is in, and to one only where two share an edge.
  void draw(const Texture* texture, std::span<const Vertex> vertices, std::span<const int> indices) override;
  void end_frame() override {}

  // Premultiplied.
  const level::Picture& picture() const { return picture_; }
  level::Picture take() { return std::move(picture_); }

 private:
  level::Picture picture_;
  PixelRect viewport_;
};

}  // namespace view
