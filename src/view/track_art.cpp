#include "view/track_art.hpp"

namespace view {

TrackArt::TrackArt(const track::Track& track) : theme_(theme_named(track.theme)) {
  lay_ground(*this, track);
  build_barriers(*this, track);
  build_bridges(*this, track);
  paint_markings(*this, track);
  lay_surfaces(*this, track);
  const Style& style = style_of(theme_);
  for (size_t i = 0; i < layers_.size(); ++i) {
    const auto coat = static_cast<Coat>(i);
    layers_[i].finish(coat == Coat::kLamps ? kWhite : coat < Coat::kAsphalt ? style.ambient : style.road_light);
  }
}

void TrackArt::draw(Coat first, Coat last, Batch& batch, const Projection& projection) const {
  for (auto coat = static_cast<size_t>(first); coat <= static_cast<size_t>(last); ++coat) {
    layers_[coat].draw(batch, projection);
  }
}

}  // namespace view
