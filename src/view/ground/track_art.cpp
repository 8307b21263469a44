#include "view/ground/track_art.hpp"

namespace view {

TrackArt::TrackArt(const track::Track& track) : theme_(theme_named(track.theme)) {
  lay_ground(*this, track);
  build_barriers(*this, track);
  build_bridges(*this, track);
  paint_markings(*this, track);
  lay_surfaces(*this, track);
  const Style& style = style_of(theme_);
  for (size_t i = 0; i < layers_.size(); ++i) {
    const auto layer = static_cast<TrackLayer>(i);
    layers_[i].finish(layer == TrackLayer::kLamps    ? kWhite
                      : layer < TrackLayer::kAsphalt ? style.ambient
                                                     : style.road_light);
  }
}

void TrackArt::draw(TrackLayer first, TrackLayer last, Batch& batch, const Projection& projection) const {
  for (const Layer& layer : layers(first, last)) layer.draw(batch, projection);
}

}  // namespace view
