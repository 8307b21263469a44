// level.ini: optional overrides of what is otherwise derived from the picture. Positions are picture pixels.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/vec2.hpp"
#include "level/problem.hpp"
#include "track/features.hpp"

namespace level {

constexpr int kMaxLaps = 999;
constexpr float kMinMetresPerPixel = 0.001F;
constexpr float kMaxMetresPerPixel = 10;

// A point of the start line and the way to go: 0 degrees points right and 90 down.
struct Start {
  core::Vec2 pixel;
  float heading_deg = 0;
};

constexpr std::array<std::string_view, 5> kThemes = {"apron", "hall", "cargo", "snow", "night"};
// As they are written in level.ini, in the order of track::ItemKind, PropKind and LandmarkKind.
constexpr std::array<std::string_view, 5> kItemKeys = {"small_can", "large_can", "banana", "small_gum", "large_gum"};
constexpr std::array<std::string_view, 2> kPropKeys = {"suitcase", "cone"};
constexpr std::array<std::string_view, 9> kLandmarkNames = {"airliner", "terminal", "hangar",     "tower", "fuel_truck",
                                                            "dollies",  "carousel", "containers", "tree"};
// In the order of track::TrafficKind.
constexpr std::array<std::string_view, 8> kTrafficNames = {"airliner", "train",   "bus",   "plough",
                                                           "blast",    "shutter", "doors", "belt"};
constexpr size_t kMaxPoints = 1000;
constexpr size_t kMaxTrafficPoints = 50;
constexpr float kMaxTrafficSpeedMps = 20;
constexpr float kMaxTrafficTimeS = 600;
constexpr size_t kMaxLandmarks = 500;
constexpr size_t kMaxFlyovers = 16;

// Where a line of level.ini puts something.
struct Placement {
  core::Vec2 pixel;
  std::optional<float> heading_deg;  // in [0, 360)
  int line = 0;
};

template <typename Kind>
struct Placed {
  Kind kind;
  Placement at;
};

struct PlannedTraffic {
  track::TrafficPlan plan;  // with its points in picture pixels
  int line = 0;
};

struct LevelIni {
  std::optional<std::string> name;
  std::optional<std::string> theme;
  std::optional<int> district;  // 1 to track::kDistricts
  std::optional<int> laps;
  std::optional<int> cup;         // 1 to 5
  std::optional<int> difficulty;  // 1 to 5; it orders the tracks of a cup
  std::optional<float> metres_per_pixel;
  std::optional<Start> start;
  // Points that the lap passes, in driving order.
  std::vector<core::Vec2> route;
  // A point on each other road that may be taken instead of a stretch of the lap.
  std::vector<core::Vec2> forks;
  std::vector<Placed<track::ItemKind>> items;
  std::vector<Placed<track::PropKind>> props;
  std::vector<Placed<track::LandmarkKind>> landmarks;
  // These two always have a heading.
  std::vector<Placement> belts;
  std::vector<Placement> flyovers;
  std::vector<PlannedTraffic> traffic;
};

// "X,Y,DEG", with the heading brought into [0, 360). Whether the point is in the picture is not checked.
std::optional<Start> parse_start(std::string_view text);

// "X,Y;X,Y;...", with at most kMaxPoints.
std::optional<std::vector<core::Vec2>> parse_points(std::string_view text);

// Appends what is wrong to `problems`. A bad value is left unset, and the rest of the file is still read.
LevelIni read_level_ini(std::string_view bytes, std::vector<Problem>& problems);

}  // namespace level
