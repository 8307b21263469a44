// Draws things as geometry, in their own frame: x ahead and y to the right, in metres. It applies the rules of the
// look, so that a solid always has its outline and its shadow from the one light, and flat paint has neither.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "view/draw/mesh.hpp"
#include "view/draw/palette.hpp"

namespace view {

// The corners of a polygon that does not cross itself.
using Shape = std::vector<core::Vec2>;

// By its centre and half its size, with corners of that radius.
Shape box(float x, float y, float half_x, float half_y, float radius = 0);
Shape oval(float x, float y, float radius_x, float radius_y);
inline Shape disc(float x, float y, float radius) { return oval(x, y, radius, radius); }
// One side of a shape, completed by its mirror image in the x axis.
Shape symmetric(Shape side);

// From the bottom up. Pools and lights are seen at night only. Carts go between kLight and kOverhead.
enum class Tier { kPaving, kRoadPaint, kPools, kShadows, kSolids, kLight, kOverhead, kCount };

struct Sketch {
  std::array<Mesh, static_cast<size_t>(Tier::kCount)> tiers;
  // What lies wholly outside it may be left out.
  Box sight = Box::round({}, 1e30F);

  Mesh& operator[](Tier tier) { return tiers[static_cast<size_t>(tier)]; }
  const Mesh& operator[](Tier tier) const { return tiers[static_cast<size_t>(tier)]; }
  void clear() {
    for (Mesh& mesh : tiers) mesh.clear();
  }
};

constexpr Colour kLamplight = rgb(0xFFD98A);

class Pen {
 public:
  Pen(Sketch& sketch, core::Pose pose);

  Pen at(float x, float y, float angle = 0) const;
  Pen at(core::Vec2 point, float angle = 0) const { return at(point.x, point.y, angle); }
  Pen scaled(float factor) const;
  // With y multiplied by 1 or -1.
  Pen side(float sign) const;
  // At the same place and size, with x to the east: for what the light shades.
  Pen upright() const;
  Pen on(Tier tier, float opacity = 1) const;
  // The way of its y axis in the world.
  core::Vec2 right() const { return frame_.right; }
  Pen paving() const { return on(Tier::kPaving); }

  void fill(const Shape& shape, Colour colour) const;
  // With an outline, inside the shape. A convex one with a height stands on the ground and casts a shadow.
  void solid(const Shape& shape, Colour colour, float height_m = 0) const;
  // Of a shape that is held at that height.
  void shadow(const Shape& shape, float height_m) const;
  void line(core::Vec2 from, core::Vec2 to, float width_m, Colour colour) const;
  void path(const Shape& points, float width_m, Colour colour, bool closed = false) const;
  // `count` lines across x, evenly spread from one x to the other.
  void ribs(float from_x, float to_x, float half_y, int count, float width_m, Colour colour) const;
  // Digits and capitals, centred, and never mirrored or upside down.
  void text(std::string_view characters, float height_m, Colour colour) const;
  // A disc that fades from its centre to nothing.
  void blur(float radius_m, Colour colour) const;
  // Light that is added in the pen's own tier, most at the centre.
  void halo(float radius_m, Colour colour, float strength) const;
  // A cone that fades along x and to its sides.
  void beam(float length_m, float half_width_m, Colour colour) const;
  // A halo at night only: a lamp's glare over what is round it, or a pool of light on the ground.
  void glow(float x, float y, float radius_m, Colour colour, float strength) const;
  void pool(float x, float y, float radius_m, float strength) const;

 private:
  Shape placed(Shape shape) const;
  bool unseen(std::span<const core::Vec2> points, float reach_m) const;
  float scale() const { return length(frame_.ahead); }

  Sketch* sketch_;
  Placement frame_;
  Tier tier_ = Tier::kSolids;
  float opacity_ = 1;
};

}  // namespace view
