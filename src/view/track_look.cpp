#include "view/track_look.hpp"

namespace view {

std::shared_ptr<TrackLook> make_look(const track::Track& track, level::Picture painted) {
  auto look = std::make_shared<TrackLook>(TrackLook{track.frame, theme_named(track.theme), Belts(track)});
  if (painted.pixels.empty()) {
    look->generated.emplace(track);
    look->scenery = place_scenery(track);
  }
  look->painted = std::move(painted);
  return look;
}

}  // namespace view
