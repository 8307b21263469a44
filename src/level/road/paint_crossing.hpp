// Whether the road carries on beyond something that cuts it. Paint is told from a wall by its colour and by the shape
// of the road, which comes up to paint end on and goes on beyond it just as wide. Everything is in pixels.
#pragma once

#include <optional>

#include "level/pixels/bitmap.hpp"

namespace level {

// The pixels, anywhere in the picture, whose colours are those found beside a road.
struct Roadside {
  Region ground;  // of the land further out
  Region lining;  // of its very edge: outlines, kerbs and edge lines, or else the ground again
};

// A line across the road, from edge to edge.
struct Chord {
  core::Vec2 left;
  core::Vec2 right;

  float size() const { return distance(left, right); }
  core::Vec2 middle() const { return lerp(left, right, 0.5F); }
};

// What lies between two ends of road, in pixels along the way.
struct Gap {
  int size = 0;
  int lining = 0;
  int longest_ground = 0;
  bool at_end = false;  // the road is known to end here, so its shape need not prove it
};

struct PaintCrossing {
  Region deck;
  core::Vec2 landing;
  bool doubtful = false;  // what it crosses has the ground's own colour, and may have been meant as a gap
  float misfit = 0;       // how far the edges of the road jump across it, as a share of its width
};

class Prober {
 public:
  // `land` is what may be road, and `colour` every pixel of the road's colour.
  Prober(const Region& land, const Region& colour, const Roadside& roadside, float width_px)
      : land_(land), colour_(colour), roadside_(roadside), width_(width_px) {}

  // The crossing, if there is one, that leaves the road at a pixel of its edge in that direction.
  std::optional<PaintCrossing> crossing_from(core::Vec2 edge, core::Vec2 ahead, bool at_end) const;

 private:
  Gap colours_along(core::Vec2 first, int size, core::Vec2 ahead, bool at_end) const;
  std::optional<PaintCrossing> span(core::Vec2 edge, core::Vec2 shore, core::Vec2 ahead, const Gap& gap) const;
  bool carries_on(core::Vec2 from, core::Vec2 ahead) const;
  std::optional<Chord> chord_at(core::Vec2 point, core::Vec2 ahead) const;
  bool is_end_of_road(const Chord& chord, core::Vec2 away, float slack) const;
  bool blocks(const Chord& near, const Chord& far, std::initializer_list<float> lanes) const;
  bool is_chequered(const Region& deck) const;
  std::optional<PaintCrossing> judge(const Chord& near, const Chord& far, core::Vec2 ahead, const Gap& gap) const;

  Bitmap land_;
  const Region& colour_;
  const Roadside& roadside_;
  float width_;
};

}  // namespace level
