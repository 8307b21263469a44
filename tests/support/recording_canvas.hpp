// A Canvas that keeps what it is given, in place of a screen.
#pragma once

#include <vector>

#include "view/draw/canvas.hpp"

namespace view {

class RecordingTexture final : public Texture {
 public:
  RecordingTexture(int width, int height) : picture{width, height, std::vector<Colour>(width * height, {0, 0, 0, 0})} {}
  void write(PixelRect area, std::span<const Colour> pixels) override;

  level::Picture picture;
};

class RecordingCanvas final : public Canvas {
 public:
  struct Call {
    const RecordingTexture* texture = nullptr;
    PixelRect viewport;
    std::vector<Vertex> vertices;
    std::vector<int> indices;
  };

  std::unique_ptr<Texture> make_texture(int width, int height) override;
  void begin_frame(int width, int height, Colour background) override;
  void begin_view(PixelRect viewport) override { viewport_ = viewport; }
  void draw(const Texture* texture, std::span<const Vertex> vertices, std::span<const int> indices) override;
  void end_frame() override {}

  // What the last frame's triangles blend to at that place in the frame.
  Colour colour_at(core::Vec2 pixel) const;

  std::vector<Call> calls;  // of the last frame

 private:
  Colour background_;
  PixelRect viewport_;
};

}  // namespace view
