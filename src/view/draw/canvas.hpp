// All that the view asks of the platform: textures and coloured triangles. Colours are premultiplied by their alpha
// throughout, so a colour with no alpha adds light.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/result.hpp"
#include "core/vec2.hpp"
#include "level/picture.hpp"
#include "view/draw/projection.hpp"

namespace view {

using Colour = level::Rgba;

struct PixelRect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

// A place in a texture, from 0 to 1 each way, in half the bytes.
struct Uv {
  static constexpr float kOne = 65535;

  Uv() = default;
  Uv(core::Vec2 share) : x(core::nearest_int(share.x * kOne)), y(core::nearest_int(share.y * kOne)) {}
  core::Vec2 share() const { return {x / kOne, y / kOne}; }

  uint16_t x = 0;
  uint16_t y = 0;
};

struct Vertex {
  core::Vec2 position;  // pixels from the view's top left
  Colour colour;
  Uv uv;
};

// A corner of a shape on the ground.
struct MeshVertex {
  core::Vec2 position;   // metres
  core::Vec2 spread_px;  // how far it is moved when drawn, at any zoom
  Colour colour;

  core::Vec2 on_screen(const Projection& projection) const {
    return projection.turned((position - projection.corner) * projection.pixels_per_metre + spread_px);
  }
};

// A stretch of one of the lists of KeptTriangles.
struct IndexRange {
  size_t list = 0;
  size_t first = 0;
  size_t count = 0;
};

// Triangles on the ground that the canvas keeps from frame to frame: one store of vertices, and numbered lists of
// indices into it.
class KeptTriangles {
 public:
  virtual ~KeptTriangles() = default;
  // Forgets the vertices, and makes room for that many.
  virtual void reserve(size_t vertices) = 0;
  virtual void write_vertices(size_t first, std::span<const MeshVertex> vertices) = 0;
  // Replaces the whole list.
  virtual void write_indices(size_t list, std::span<const int> indices) = 0;
  // One draw call, in the canvas's present view.
  virtual void draw(IndexRange range, const Projection& projection, float opacity) = 0;
};

class Texture {
 public:
  virtual ~Texture() = default;
  // `pixels` holds the rows of `area`, and nothing else.
  virtual void write(PixelRect area, std::span<const Colour> pixels) = 0;
};

class Canvas {
 public:
  virtual ~Canvas() = default;
  // Up to 2048 px a side, clear at first, filtered linearly. It must not outlive the canvas.
  virtual std::unique_ptr<Texture> make_texture(int width, int height) = 0;
  // They must not outlive the canvas. Without a graphics card they are kept in memory, and go through draw().
  virtual std::unique_ptr<KeptTriangles> make_kept_triangles();
  virtual void begin_frame(int width, int height, Colour background) = 0;
  // What follows is placed in, and cut to, this part of the frame.
  virtual void begin_view(PixelRect viewport) = 0;
  // One draw call. The texture may be null.
  virtual void draw(const Texture* texture, std::span<const Vertex> vertices, std::span<const int> indices) = 0;
  // The same for separate quadrilaterals, whose indices a graphics card need not be sent again.
  virtual void draw_quads(const Texture* texture, std::span<const Vertex> vertices, std::span<const int> indices) {
    draw(texture, vertices, indices);
  }
  virtual void end_frame() = 0;
};

// The page's #canvas element. In the browser build only.
core::Result<std::unique_ptr<Canvas>> open_sdl_canvas();

}  // namespace view
