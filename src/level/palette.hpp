// The game's own colours. In a picture that is painted in them, each pixel is what the nearest colour says.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "level/layers.hpp"
#include "level/reading.hpp"

namespace level {

enum class Paint { kWall, kRoad, kStartLine, kDirectionMark };

enum class Role {
  kSolid,
  kSurface,  // is driven on
  kMark,     // is whatever it was painted over
};

struct Swatch {
  Paint paint;
  Role role;
  std::string_view name;
  Rgba colour;
};

// In the order of Paint.
constexpr std::array<Swatch, 4> kPalette = {{
    {Paint::kWall, Role::kSolid, "Wall", {0xC9, 0xC4, 0xB8}},
    {Paint::kRoad, Role::kSurface, "Road", {0x45, 0x4B, 0x5E}},
    {Paint::kStartLine, Role::kMark, "Start line", {0xFF, 0xFF, 0xFF}},
    {Paint::kDirectionMark, Role::kMark, "Direction mark", {0xFF, 0xC9, 0x33}},
}};

constexpr const Swatch& swatch(Paint paint) { return kPalette[static_cast<size_t>(paint)]; }

// Whether most of the picture is the palette's wall and surfaces, and it has some of each.
bool uses_palette(const Census& census);

Reading read_palette_picture(const Picture& picture, const std::optional<RoadHint>& hint);

}  // namespace level
