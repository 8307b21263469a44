#include "view/ground/track_art.hpp"

namespace view {

TrackArt::TrackArt(const track::Track& track, const std::vector<WallPlan>& walls)
    : style_(&style_of(track)), walls_(track.walls()) {
  lay_ground(*this, track);
  build_barriers(*this, walls);
  build_bridges(*this, track);
  line_road(*this, track);
  paint_markings(*this, track);
  lay_surfaces(*this, track);
  const Style& style = *style_;
  for (size_t i = 0; i < layers_.size(); ++i) {
    const auto layer = static_cast<TrackLayer>(i);
    layers_[i].finish(layer == TrackLayer::kLamps                                 ? kWhite
                      : layer < TrackLayer::kFloor || layer == TrackLayer::kVerge ? style.ambient()
                                                                                  : style.road_light());
  }
}

void TrackArt::draw(TrackLayer first, TrackLayer last, Batch& batch, const Projection& projection) const {
  for (const Layer& layer : layers(first, last)) layer.draw(batch, projection);
}

}  // namespace view
