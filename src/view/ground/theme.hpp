// The five themes that Track::theme can name, and the colours and materials of each one's districts. By day the road is
// always darker than what lies round it, and by night lighter.
#pragma once

#include <optional>
#include <string_view>

#include "track/track.hpp"
#include "view/draw/palette.hpp"

namespace view {

enum class Theme { kApron, kHall, kCargo, kSnow, kNight };

// The apron, for a name that is none of the five.
Theme theme_named(std::string_view name);

// What the road is made of, and the ground beyond its walls.
enum class Floor { kSlabs, kTerrazzo, kCarpet, kPlates, kPacked, kWet };
enum class Cover { kSlabs, kMeadow, kTiles, kDrifts, kIce };
// What runs along the road.
enum class Lining { kTaxiLine, kDashes, kStands, kInlay, kChannels, kRollers, kLanes, kRuts, kLights };

struct Style {
  Theme theme = Theme::kApron;
  int district = 1;
  Floor floor = Floor::kSlabs;
  Colour road;
  Lining lining = Lining::kTaxiLine;
  Cover cover = Cover::kSlabs;
  Colour ground;
  Colour verge;
  Colour accent;  // of its signs, lamps and furniture
  Colour debris;  // that a hit knocks off its walls
  // What covers a large island. Without it an island is plain ground.
  std::optional<Colour> lawn;
  float runway_m = 0;  // a straight of that length is a runway; 0 for none

  bool night() const { return theme == Theme::kNight; }
  // Every colour is multiplied by the light that falls on it.
  Colour ambient() const { return night() ? rgb(0x2F385C) : kWhite; }
  Colour road_light() const { return night() ? rgb(0xC6CFF0) : kWhite; }
};

const Style& style_of(Theme theme, int district = 1);
inline const Style& style_of(const track::Track& track) { return style_of(theme_named(track.theme), track.district); }

}  // namespace view
