#include "view/ground/theme.hpp"

#include <array>

namespace view {

Theme theme_named(std::string_view name) {
  constexpr std::array<std::string_view, 5> kNames = {"apron", "hall", "cargo", "snow", "night"};
  const auto found = std::find(kNames.begin(), kNames.end(), name);
  return found == kNames.end() ? Theme::kApron : static_cast<Theme>(found - kNames.begin());
}

const Style& style_of(Theme theme, int district) {
  static constexpr Style kStyles[] = {
      // The runway
      {Theme::kApron,
       1,
       Floor::kSlabs,
       rgb(0x686C76),
       Lining::kDashes,
       Cover::kMeadow,
       rgb(0x8FBA79),
       rgb(0xB9CF9C),
       rgb(0xE2483D),
       rgb(0xBFE6FF),
       {},
       60},
      // The taxiways
      {Theme::kApron, 2, Floor::kSlabs, rgb(0x676C78), Lining::kTaxiLine, Cover::kSlabs, rgb(0xD3CFC4), rgb(0xDEDAD0),
       rgb(0xE2483D), rgb(0xBFE6FF), rgb(0x8FBA79)},
      // The flying club
      {Theme::kApron,
       3,
       Floor::kSlabs,
       rgb(0x706C68),
       Lining::kDashes,
       Cover::kMeadow,
       rgb(0xCBC588),
       rgb(0xDCD6A4),
       rgb(0xFF7A2B),
       rgb(0xFF9A55),
       {},
       42},
      // The stands
      {Theme::kApron, 4, Floor::kSlabs, rgb(0x5F6B7B), Lining::kStands, Cover::kSlabs, rgb(0xCBD0D6), rgb(0xDCE0E5),
       rgb(0x3583C9), rgb(0xE8C48A)},
      // The concourse
      {Theme::kHall, 1, Floor::kTerrazzo, rgb(0x55718A), Lining::kInlay, Cover::kTiles, rgb(0xE0E3E4), rgb(0xC7D8E2),
       rgb(0x35A7C9), rgb(0xD8F4FF)},
      // Baggage reclaim
      {Theme::kHall, 2, Floor::kTerrazzo, rgb(0x7A6A5C), Lining::kInlay, Cover::kTiles, rgb(0xE6DAC3), rgb(0xD9C8A8),
       rgb(0xF2B632), rgb(0xE8C48A)},
      // Customs
      {Theme::kHall, 3, Floor::kTerrazzo, rgb(0x60656C), Lining::kChannels, Cover::kTiles, rgb(0xDDE0D6), rgb(0xCBD1C4),
       rgb(0x2FA565), rgb(0xF4F1E8)},
      // The gates
      {Theme::kHall, 4, Floor::kCarpet, rgb(0x5C4F86), Lining::kInlay, Cover::kTiles, rgb(0xDFD9DF), rgb(0xCFC5D6),
       rgb(0xE0608A), rgb(0xF4F1E8)},
      // The freight ramp
      {Theme::kCargo, 1, Floor::kSlabs, rgb(0x6F665C), Lining::kRollers, Cover::kSlabs, rgb(0xC9BCA6), rgb(0xD6CBB8),
       rgb(0xE0B23A), rgb(0xC8975B)},
      // The docks
      {Theme::kCargo, 2, Floor::kPlates, rgb(0x5A6672), Lining::kLanes, Cover::kSlabs, rgb(0xC4C3BC), rgb(0xD2D0C8),
       rgb(0xF08A2B), rgb(0xC8975B)},
      // The container yard
      {Theme::kCargo, 3, Floor::kSlabs, rgb(0x5B5B60), Lining::kLanes, Cover::kSlabs, rgb(0xC2B7AB), rgb(0xB0A598),
       rgb(0xF4F1E8), rgb(0xC9714A)},
      // The fuel farm
      {Theme::kCargo, 4, Floor::kSlabs, rgb(0x5F6658), Lining::kDashes, Cover::kSlabs, rgb(0xCBC3A4), rgb(0xB9B08E),
       rgb(0xD8513F), rgb(0x3A3350)},
      // The ploughed runway
      {Theme::kSnow,
       1,
       Floor::kPacked,
       rgb(0x566070),
       Lining::kRuts,
       Cover::kDrifts,
       rgb(0xDFE8F2),
       rgb(0xEDF3FA),
       rgb(0xFF7A1F),
       rgb(0xFFFFFF),
       {},
       45},
      // The de-icing pad
      {Theme::kSnow, 2, Floor::kSlabs, rgb(0x56696C), Lining::kTaxiLine, Cover::kDrifts, rgb(0xDDE8EC), rgb(0xEBF3F5),
       rgb(0x4FD69A), rgb(0xFFFFFF)},
      // The frozen lake
      {Theme::kSnow, 3, Floor::kPacked, rgb(0x6B6560), Lining::kRuts, Cover::kIce, rgb(0xBFDAEB), rgb(0xE6F0F8),
       rgb(0xD8513F), rgb(0xFFFFFF)},
      // The piste
      {Theme::kSnow, 4, Floor::kPacked, rgb(0x5D6E92), Lining::kRuts, Cover::kDrifts, rgb(0xE4EBF6), rgb(0xF1F5FB),
       rgb(0xE2483D), rgb(0xFFFFFF)},
      // The taxiways by night
      {Theme::kNight, 1, Floor::kWet, rgb(0x4A5168), Lining::kLights, Cover::kSlabs, rgb(0xC9C4B8), rgb(0xD8D3C7),
       rgb(0x3D8BFF), rgb(0xFFE9A8), rgb(0x7FB069)},
      // Round the tower
      {Theme::kNight, 2, Floor::kWet, rgb(0x475A5E), Lining::kLights, Cover::kMeadow, rgb(0x7FB069), rgb(0x9CBF88),
       rgb(0x38E89A), rgb(0xFFE9A8)},
      // The terminal's front
      {Theme::kNight, 3, Floor::kWet, rgb(0x625563), Lining::kStands, Cover::kSlabs, rgb(0xD9C4B0), rgb(0xE8D3BC),
       rgb(0xFFA928), rgb(0xFFE9A8)},
      // The approach
      {Theme::kNight,
       4,
       Floor::kWet,
       rgb(0x4E4E5A),
       Lining::kDashes,
       Cover::kMeadow,
       rgb(0x8A9A88),
       rgb(0xA8B0A0),
       rgb(0xF2EEFF),
       rgb(0xFFE9A8),
       {},
       40},
  };
  return kStyles[static_cast<int>(theme) * track::kDistricts + district - 1];
}

}  // namespace view
