// Where the scenery stands. The author's landmarks come first, as they were given; then what spans the road, what its
// walls are made of, and what stands beyond them. Every choice depends on the walls near it, and on nothing further
// off.
#pragma once

#include <vector>

#include "track/track.hpp"
#include "view/scenery/models.hpp"
#include "view/walls/wall_plan.hpp"

namespace view {

struct Piece {
  const Model* model = nullptr;
  core::Pose pose;
  float scale = 1;
  bool on_lawn = false;
  bool overhangs = false;
  int number = 0;
  float span_m = 0;  // as in Variation

  core::Vec2 half() const { return model->half * scale; }
};

// Pieces that are nearer than this have different numbers.
constexpr float kNeighbourM = 50;

const Model& model_of(track::LandmarkKind kind);
std::vector<Piece> place_scenery(const track::Track& track, const std::vector<WallPlan>& walls);

}  // namespace view
