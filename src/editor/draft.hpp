// A track as its author made it: plain data, from which the picture and level.ini follow. Positions are picture pixels.
// From the bottom up, the picture is the base, the curves' road, the paint, and the things that are drawn.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/vec2.hpp"
#include "level/palette.hpp"
#include "level/region.hpp"
#include "track/track.hpp"

namespace editor {

using core::Vec2;
using level::Box;
using level::Paint;

constexpr int kLeastSide = 64;
constexpr int kMostSide = 4096;
// Points of curves and strokes may lie outside the picture, up to this far from its top left corner.
constexpr int kFurthest = 2 * kMostSide;
// Widths and sizes are whole half metres.
constexpr int kLeastRoadHalves = 10;
constexpr int kMostRoadHalves = 60;
constexpr int kMostPadHalves = 80;
constexpr int kMostBrushPx = 600;
constexpr size_t kMostNameBytes = 200;
constexpr int kMostCurves = 16;
constexpr int kMostKnots = 500;
constexpr int kMostCrossings = 64;

struct Pixel {
  int x = 0;
  int y = 0;

  Vec2 vec() const { return {static_cast<float>(x), static_cast<float>(y)}; }
  friend bool operator==(Pixel, Pixel) = default;
};

// The nearest that is within reach. What is not a number becomes 0.
Pixel rounded(Vec2 point);
int rounded(float number, int least, int most);

struct Knot {
  Pixel at;
  int width_halves = 20;
  std::optional<Pixel> handle;  // from the knot, forwards

  friend bool operator==(const Knot&, const Knot&) = default;
};

// It has a knot, and at least three if it is closed.
struct Curve {
  bool closed = false;
  std::vector<Knot> knots;

  friend bool operator==(const Curve&, const Curve&) = default;
};

// Which of the lap's two passes through a crossing is on top.
enum class Over { kFlat, kFirst, kSecond };

// A rectangle of bytes, compressed. See sheet.hpp.
struct Sheet {
  int width = 0;
  int height = 0;
  std::string coded;
};
using SharedSheet = std::shared_ptr<const Sheet>;

enum class On { kAll, kRoad, kWall };

struct Ink {
  std::optional<Paint> paint;  // none erases
  On on = On::kAll;

  friend bool operator==(const Ink&, const Ink&) = default;
};

// One use of a paint tool: a round brush drawn through the points, or else a mask whose corner is the only point.
struct Mark {
  Ink ink;
  int diameter_px = 1;
  std::vector<Pixel> points;
  SharedSheet mask;
};
using SharedMark = std::shared_ptr<const Mark>;

// A start, a ramp and a boost pad are drawn into the picture, on the road only. A belt fixes the direction of the
// painted belt under it. A fork allows a painted second road. A flyover and a waypoint do for a painted lap what
// `overs` and the order of the knots do for a curve. The numbers are stored. Items, props and landmarks are in the
// order of their kinds in track/features.hpp.
enum class Kind {
  kStart,
  kRamp,
  kBoost,
  kBelt,
  kFork,
  kFlyover,
  kWaypoint,
  kFirstItem,
  kFirstProp = kFirstItem + 5,
  kFirstLandmark = kFirstProp + 2,
  kLast = kFirstLandmark + 8
};

struct Thing {
  int id = 0;  // not stored
  Kind kind = Kind::kStart;
  // Whole numbers, unless they came from a level.ini.
  Vec2 at;
  std::optional<float> degrees;
  // Of a ramp or a boost pad.
  int length_halves = 1;
  int width_halves = 1;
  // A start that the editor moves as it sees fit.
  bool automatic = false;
  // A start that came with the base, which must keep its pixels.
  bool undrawn = false;

  friend bool operator==(const Thing&, const Thing&) = default;
};

struct Settings {
  std::string name;
  int theme = 0;  // in level::kThemes
  int district = 1;
  int laps = 3;
  int cup = 0;  // 0 for none
  int difficulty = 0;
  float metres_per_pixel = 0.2F;

  friend bool operator==(const Settings&, const Settings&) = default;
};

struct Draft {
  int width = 1600;
  int height = 1000;
  Settings settings;
  SharedSheet base;           // of Paint, if there is one; it has the picture's size
  std::vector<Curve> curves;  // the first is the lap
  std::vector<Over> overs;    // for the lap's crossings, in order; any beyond its end are flat
  SharedSheet coat;           // of cells (see paint.hpp): older marks, dried; it has the picture's size
  std::vector<SharedMark> marks;
  std::vector<Thing> things;
  std::vector<track::TrafficPlan> traffic;  // as level.ini would give them

  Box box() const { return {0, 0, width, height}; }
  bool has_lap() const { return !curves.empty() && curves[0].closed; }
  friend bool operator==(const Draft&, const Draft&) = default;
};

struct Refusal {
  std::string_view limit;  // what there would be too much of
  int most = 0;
};

// Editing and reading a file are both held to this, so whatever can be made can be opened.
std::optional<Refusal> limit_passed(const Draft& draft);

// Valid UTF-8 on one line, cut between letters to the limit.
std::string clean_name(std::string_view name);

constexpr bool is_empty(Box box) { return box.right <= box.left || box.bottom <= box.top; }
Box joined(Box a, Box b);
Box shared(Box a, Box b);

}  // namespace editor
