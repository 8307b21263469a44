// Flat shapes in world metres whose edges are smooth at any zoom. An edge is two rows of vertices at the same place,
// one coloured and one clear, that are moved half a pixel apart when drawn.
#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "view/draw/canvas.hpp"
#include "view/draw/projection.hpp"

namespace view {

// One cross-section of a ribbon. `across` is the unit vector that leads from `from` to `to`.
struct Rib {
  core::Vec2 from;
  core::Vec2 to;
  core::Vec2 across;
  float opacity = 1;
};

// Of a line of even width through the points, with mitred corners.
std::vector<Rib> stroke_ribs(std::span<const core::Vec2> points, float width_m, bool closed);
// Positive for corners that run clockwise on screen.
float signed_area(std::span<const core::Vec2> corners);

struct Mesh {
  std::vector<MeshVertex> vertices;
  std::vector<int> indices;

  void add(const Mesh& other);
  // With hard edges, for shapes whose edges something else covers.
  void add_patch(std::span<const core::Vec2> convex, Colour colour);
  void add_rectangle(core::Vec2 low, core::Vec2 size, Colour colour);
  // With smooth edges. The corners may run either way round, and it may be concave.
  void add_polygon(std::span<const core::Vec2> corners, Colour colour);
  // The same with an outline, which lies inside the corners.
  void add_outlined(std::span<const core::Vec2> corners, Colour fill, Colour outline, float outline_m);
  void add_stroke(std::span<const core::Vec2> points, float width_m, Colour colour, bool closed = false);
  // A disc that fades from its centre to nothing.
  void add_glow(core::Vec2 centre, float radius_m, Colour colour);
  // Smooth along its two sides.
  void add_ribbon(std::span<const Rib> ribs, Colour colour);
  // A rectangle, smooth all round.
  void add_bar(core::Vec2 from, core::Vec2 to, float width_m, Colour colour);
  // Smooth along its two sides only, which suits a long or a thin line.
  void add_line(core::Vec2 from, core::Vec2 to, float width_m, Colour colour);
  Box bounds() const;
  // Multiplies every colour.
  void light(Colour colour);
  // Takes that share of the colour out of it, and the extremes of light and dark.
  void mute(float share);
  void fade(float opacity);
  void clear();
};

// Triangles in a view's pixels, gathered for one draw call.
class Batch {
 public:
  void add(const Mesh& mesh, const Projection& projection);
  // The corners go round the quadrilateral.
  void add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
  // The part `uv` of a texture over the part `world` of the ground.
  void add_tile(const Box& world, const Box& uv, const Projection& projection);
  // Draws what was gathered, if anything, and starts again.
  void flush(Canvas& canvas, const Texture* texture);

 private:
  void make_room(size_t vertices, size_t indices);

  // These only grow, so that nothing is cleared just to be written over.
  std::vector<Vertex> vertices_;
  std::vector<int> indices_;
  size_t vertex_count_ = 0;
  size_t index_count_ = 0;
  bool only_quads_ = true;
};

// Shapes that never change, sorted into squares of ground so that a view pays only for what it shows. The squares
// are drawn row by row from the top, whatever order they were filled in.
class Layer {
 public:
  static constexpr float kChunkM = 12;

  struct Chunk {
    Box bounds;
    Mesh mesh;
  };

  // The mesh that takes shapes round that point.
  Mesh& at(core::Vec2 point);
  // A ribbon of any length.
  void add_ribbon(std::span<const Rib> ribs, Colour colour);
  // Call once, after the last shape, with the light that falls on them.
  void finish(Colour light);

  const std::vector<Chunk>& chunks() const { return chunks_; }
  void draw(Batch& batch, const Projection& projection) const;

 private:
  std::map<std::pair<int, int>, Mesh> unfinished_;
  std::vector<Chunk> chunks_;
};

}  // namespace view
