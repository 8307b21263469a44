// The game's own colours. In a picture that is painted in them, each pixel is what the nearest colour says.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "level/pixels/layers.hpp"
#include "level/road/reading.hpp"

namespace level {

enum class Paint {
  kWall,
  kRoad,
  kStartLine,
  kDirectionMark,
  kGrass,
  kGravel,
  kIce,
  kOil,
  kBoost,
  kRamp,
  kBelt,
  kCounterBelt,
  kLowWall,
  kRubber,
  kSteel
};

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
constexpr std::array<Swatch, 15> kPalette = {{
    {Paint::kWall, Role::kSolid, "Wall", {0xC9, 0xC4, 0xB8}},
    {Paint::kRoad, Role::kSurface, "Road", {0x45, 0x4B, 0x5E}},
    {Paint::kStartLine, Role::kMark, "Start line", {0xFF, 0xFF, 0xFF}},
    {Paint::kDirectionMark, Role::kMark, "Direction mark", {0xFF, 0xC9, 0x33}},
    {Paint::kGrass, Role::kSurface, "Grass", {0x3F, 0xA3, 0x4D}},
    {Paint::kGravel, Role::kSurface, "Gravel", {0xB5, 0x79, 0x3A}},
    {Paint::kIce, Role::kSurface, "Ice", {0x9F, 0xE8, 0xF5}},
    {Paint::kOil, Role::kSurface, "Oil", {0x00, 0x00, 0x00}},
    {Paint::kBoost, Role::kSurface, "Boost strip", {0xFF, 0x3D, 0xCB}},
    {Paint::kRamp, Role::kSurface, "Ramp", {0xFF, 0x7A, 0x00}},
    {Paint::kBelt, Role::kSurface, "Belt", {0x1F, 0x5F, 0xFF}},
    {Paint::kCounterBelt, Role::kSurface, "Counter-belt", {0x8A, 0x2B, 0xE2}},
    {Paint::kLowWall, Role::kSolid, "Low wall", {0xD6, 0x28, 0x28}},
    {Paint::kRubber, Role::kSolid, "Rubber wall", {0x6B, 0x1F, 0x1F}},
    {Paint::kSteel, Role::kSolid, "Steel rail", {0x00, 0xA3, 0xA3}},
}};

constexpr const Swatch& swatch(Paint paint) { return kPalette[static_cast<size_t>(paint)]; }

// Whether most of the picture is the palette's walls and surfaces, and it has some plain road beside wall or grass.
bool uses_palette(const Census& census, Reader reader = Reader::kLatest);

Reading read_palette_picture(const Picture& picture, const std::optional<RoadHint>& hint, Reader reader);

}  // namespace level
