// The generated look of a track: geometry made once from its outlines and route.
#pragma once

#include <array>

#include "track/track.hpp"
#include "view/mesh.hpp"

namespace view {

// From the bottom up. Skidmarks go between kMarkings and kBarrierShadow.
enum class Coat {
  kLawn,
  kVergeRim,
  kVerge,
  kAsphalt,
  kWear,
  kKerb,
  kMarkings,
  kBarrierShadow,
  kBarrierBase,
  kBarrierTop,
  kBarrierTrim,
  kCount
};

class TrackArt {
 public:
  explicit TrackArt(const track::Track& track);

  Layer& operator[](Coat coat) { return layers_[static_cast<size_t>(coat)]; }
  // The coats from `first` to `last`, inclusive.
  void draw(Coat first, Coat last, Batch& batch, const Projection& projection) const;

 private:
  std::array<Layer, static_cast<size_t>(Coat::kCount)> layers_;
};

// How far a barrier reaches into a wall that is thick enough. It hides the rough edges of the road and the grass.
constexpr float kBarrierM = 0.72F;

void lay_ground(TrackArt& art, const track::Track& track);
void build_barriers(TrackArt& art, const track::Track& track);
void paint_markings(TrackArt& art, const track::Track& track);

// The concrete has no end, so its slabs are made for each view.
void add_slabs(Mesh& mesh, const Box& visible);

}  // namespace view
