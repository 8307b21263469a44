// What a track looks like, with nothing on it that moves. One serves every race on that track.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "view/ground/belts.hpp"
#include "view/ground/track_art.hpp"
#include "view/scenery/placement.hpp"

namespace view {

struct TrackLook {
  track::PictureFrame frame;
  const Style* style = nullptr;
  Belts belts;
  // One or the other: the generated art and its scenery, or the author's picture, premultiplied.
  std::optional<TrackArt> generated;
  std::vector<Piece> scenery;
  level::Picture painted;
};

// An empty picture asks for the generated art.
std::shared_ptr<TrackLook> make_look(const track::Track& track, level::Picture painted = {});

}  // namespace view
