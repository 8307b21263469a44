// The generated look of a track: geometry made once from its outlines and route.
#pragma once

#include <array>

#include "track/track.hpp"
#include "view/draw/mesh.hpp"
#include "view/ground/theme.hpp"
#include "view/walls/wall_plan.hpp"

namespace view {

// From the bottom up. The renderer puts other things in between.
enum class TrackLayer {
  kLawn,
  // Here: the scenery's paving.
  kFloor,
  // Here: the floor's squares.
  kWear,
  // Here: what the scenery lays on the road.
  kMarkings,
  kBridgeShadow,
  kBridgeBase,
  kBridgeDeck,
  kBridgePaint,
  kSurface,
  kPattern,
  kStart,
  // Here: the patterns that move, and skidmarks.
  kSurfaceRim,
  kVerge,
  kBarrierShadow,
  // Here: the scenery.
  kBarrierBase,
  kBarrierTop,
  kBarrierTrim,
  kLamps,
  // Here: what is on deck 0.
  kVeil,
  kParapetBase,
  kParapet,
  kParapetPosts,
  kCount
};

class TrackArt {
 public:
  TrackArt(const track::Track& track, const std::vector<WallPlan>& walls);
  explicit TrackArt(const track::Track& track) : TrackArt(track, plan_walls(track)) {}

  const Style& style() const { return *style_; }
  // The road's joints, grain and stains in one square of ground, already lit. They run on a little under the verge.
  Mesh floor_square(int column, int row) const;
  Layer& operator[](TrackLayer layer) { return layers_[static_cast<size_t>(layer)]; }
  // The layers from `first` to `last`, inclusive.
  std::span<const Layer> layers(TrackLayer first, TrackLayer last) const {
    return {&layers_[static_cast<size_t>(first)], &layers_[static_cast<size_t>(last)] + 1};
  }
  void draw(TrackLayer first, TrackLayer last, Batch& batch, const Projection& projection) const;

 private:
  const Style* style_;
  track::Walls walls_;
  std::array<Layer, static_cast<size_t>(TrackLayer::kCount)> layers_;
};

// How far into a wall its face reaches: a rail, or else tyres, steel or a low wall. Its fittings stand behind that.
constexpr float kRailM = 0.4F;
constexpr float kBarrierM = 0.72F;

// Whether that outline is of an island that is large enough for a lawn.
bool is_lawn(const track::Outline& outline);

void lay_ground(TrackArt& art, const track::Track& track);
void lay_surfaces(TrackArt& art, const track::Track& track);
void build_barriers(TrackArt& art, const std::vector<WallPlan>& walls);
void build_bridges(TrackArt& art, const track::Track& track);
void line_road(TrackArt& art, const track::Track& track);
void paint_markings(TrackArt& art, const track::Track& track);

// The ground has no end, so its slabs, tiles or drifts are made a square at a time, already lit.
constexpr float kGroundSquareM = 24;
Mesh ground_square(int column, int row, const Style& style);

template <typename Visit>
void for_each_square(const Box& box, Visit visit) {
  const auto square = [](float metres) { return static_cast<int>(std::floor(metres / kGroundSquareM)); };
  for (int row = square(box.low.y); row <= square(box.high.y); ++row) {
    for (int column = square(box.low.x); column <= square(box.high.x); ++column) visit(column, row);
  }
}

}  // namespace view
