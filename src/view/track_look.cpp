#include "view/track_look.hpp"

namespace view {

std::shared_ptr<TrackLook> make_look(const track::Track& track, level::Picture painted) {
  auto look = std::make_shared<TrackLook>(TrackLook{track.frame, &style_of(track), Belts(track)});
  if (painted.pixels.empty()) {
    const std::vector<WallPlan> walls = plan_walls(track);
    look->generated.emplace(track, walls);
    look->scenery = place_scenery(track, walls);
  }
  look->painted = std::move(painted);
  return look;
}

}  // namespace view
