// Where the scenery stands. The author's landmarks come first, as they were given. The rest is clear of the road, its
// verges and everything else, and depends on the walls and the theme alone.
#pragma once

#include <vector>

#include "track/track.hpp"
#include "view/scenery/models.hpp"

namespace view {

struct Piece {
  const Model* model = nullptr;
  core::Pose pose;
  float scale = 1;
  bool on_lawn = false;
  bool overhangs = false;

  core::Vec2 half() const { return model->half * scale; }
};

const Model& model_of(track::LandmarkKind kind);
std::vector<Piece> place_scenery(const track::Track& track);

}  // namespace view
