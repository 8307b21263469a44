#include "view/track_art.hpp"

namespace view {

TrackArt::TrackArt(const track::Track& track) {
  lay_ground(*this, track);
  build_barriers(*this, track);
  paint_markings(*this, track);
  for (Layer& layer : layers_) layer.finish();
}

void TrackArt::draw(Coat first, Coat last, Batch& batch, const Projection& projection) const {
  for (auto coat = static_cast<size_t>(first); coat <= static_cast<size_t>(last); ++coat) {
    layers_[coat].draw(batch, projection);
  }
}

}  // namespace view
