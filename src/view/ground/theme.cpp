#include "view/ground/theme.hpp"

#include <array>

namespace view {

Theme theme_named(std::string_view name) {
  constexpr std::array<std::string_view, 5> kNames = {"apron", "hall", "cargo", "snow", "night"};
  const auto found = std::find(kNames.begin(), kNames.end(), name);
  return found == kNames.end() ? Theme::kApron : static_cast<Theme>(found - kNames.begin());
}

const Style& style_of(Theme theme) {
  constexpr Colour kMown = mixed(kGrass, rgb(0x2F6B3C), 0.13F);
  static constexpr std::array<Style, 5> kStyles = {{
      {kConcrete, 6, kGrass, kMown, rgb(0xD8D3C7), rgb(0xA7A296), kPaint},
      {rgb(0xE6DAC3), 3, rgb(0x5F97A8), rgb(0x588EA0), rgb(0xB98F62), rgb(0x86623F), rgb(0xE9EEF4)},
      {rgb(0xB3A590), 8, std::nullopt, {}, rgb(0xC7BBA6), rgb(0xE0B23A), rgb(0xE4DED0)},
      {rgb(0xE8EFF7), 6, std::nullopt, {}, rgb(0xFBFDFF), rgb(0xC3D3E6), rgb(0xF08A4B)},
      {kConcrete, 6, kGrass, kMown, rgb(0xD8D3C7), rgb(0xA7A296), kPaint, rgb(0x2F385C), rgb(0xC6CFF0)},
  }};
  return kStyles[static_cast<size_t>(theme)];
}

}  // namespace view
