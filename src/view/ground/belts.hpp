// The patterns that move: the slats and arrows of belts, and the arrows of boost strips. Each patch is cut once into
// slices across the way that it runs, and a mark is drawn in whichever slice it has reached.
#pragma once

#include <vector>

#include "track/track.hpp"
#include "view/draw/mesh.hpp"

namespace view {

class Belts {
 public:
  explicit Belts(const track::Track& track);

  // `travel_m` is how far a belt has run.
  void draw(Mesh& mesh, const Box& visible, float travel_m) const;

 private:
  // From left to right, as seen along the way that the pattern moves.
  struct Cut {
    core::Vec2 left;
    core::Vec2 right;
  };
  // A metre of a strip.
  struct Slice {
    Cut near;
    Cut far;
    int index = 0;
    bool room_for_arrow = false;
  };
  struct Strip {
    track::Surface surface = track::Surface::kBelt;
    Box bounds;
    std::vector<Slice> slices;
  };

  static std::vector<Cut> cuts_at(const track::Area& area, const track::RoutePoint& station);
  // The stations are a metre apart, in the way that the pattern moves.
  static void slice(Strip& strip, const track::Area& area, const track::Path& stations);

  std::vector<Strip> strips_;
};

}  // namespace view
