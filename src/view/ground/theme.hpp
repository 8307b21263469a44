// The five looks that Track::theme can name. The road keeps its colour in all of them, so that it is always the road.
#pragma once

#include <optional>
#include <string_view>

#include "view/draw/palette.hpp"

namespace view {

enum class Theme { kApron, kHall, kCargo, kSnow, kNight };

// The apron, for a name that is none of the five.
Theme theme_named(std::string_view name);

struct Style {
  Colour ground;
  float slab_m = 6;
  // What covers an island, in two stripes. Without it an island is plain ground.
  std::optional<Colour> lawn;
  Colour lawn_stripe;
  Colour verge;
  Colour verge_rim;
  Colour barrier;
  // Every colour is multiplied by the light that falls on it.
  Colour ambient = kWhite;
  Colour road_light = kWhite;
};

const Style& style_of(Theme theme);

}  // namespace view
