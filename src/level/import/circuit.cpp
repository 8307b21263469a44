#include "level/import/circuit.hpp"

#include <algorithm>
#include <cmath>

#include "core/say.hpp"
#include "core/text.hpp"
#include "level/import/circuit_road.hpp"
#include "level/import/geo.hpp"
#include "level/palette.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr Rgba kRoadColour = swatch(Paint::kRoad).colour;
constexpr Rgba kWallColour = swatch(Paint::kWall).colour;
constexpr Rgba kStartColour = swatch(Paint::kStartLine).colour;
constexpr Rgba kDirectionColour = swatch(Paint::kDirectionMark).colour;

// A road that is typically narrower than kModelWidthM is enlarged to about kGoodWidthM.
constexpr float kModelWidthM = 4;
constexpr float kGoodWidthM = 11;
constexpr float kLeastWidthM = 6.5F;
constexpr float kMostWidthM = 100;
constexpr float kShortestLapM = 60;
constexpr float kLongestLapM = 30000;
constexpr float kMarginM = 15;
// Scales are multiples of the step, as fine as keeps the picture within kUsualSidePx. A very large circuit gets a
// larger picture rather than a road of only a few pixels.
constexpr float kScaleStep = 0.05F;
constexpr float kFinestScale = 0.2F;
constexpr float kCoarsestScale = 0.8F;
constexpr float kUsualSidePx = 4000;

std::string metres(float length_m) { return core::Word(std::floor(length_m * 10 + 0.5F) / 10).text + " m"; }

float typical_width(const Circuit& circuit) {
  std::vector<float> widths;
  for (const CircuitPoint& point : circuit) widths.push_back(point.left_m + point.right_m);
  std::sort(widths.begin(), widths.end());
  return widths[widths.size() / 2];
}

// What is wrong with a circuit at its final size.
std::optional<core::Error> shape_fault(const Circuit& circuit, std::string_view file) {
  float open_m = 0;
  float longest_step_m = 0;
  for (size_t i = 0; i < circuit.size(); ++i) {
    if (circuit[i].left_m + circuit[i].right_m > kMostWidthM) {
      return core::Error{core::say(
          "import.too_wide", "{0} has a road of more than 100 m wide at point {1}. Check its units.", {file, i + 1})};
    }
    const float step_m = i > 0 ? distance(circuit[i - 1].position, circuit[i].position) : 0;
    open_m += step_m;
    longest_step_m = std::max(longest_step_m, step_m);
  }
  const float gap_m = distance(circuit.back().position, circuit.front().position);
  if (gap_m > 3 * longest_step_m && gap_m > 0.05F * open_m) return not_a_loop(file, gap_m);
  if (open_m + gap_m < kShortestLapM || open_m + gap_m > kLongestLapM) {
    return core::Error{
        core::say("import.lap_length",
                  "{0} has a lap of {1}, but it must be from 60 m to 30 km. Check its units, or ask for racing size.",
                  {file, metres(open_m + gap_m)})};
  }
  return std::nullopt;
}

struct Extent {
  Vec2 low;
  Vec2 high;
};

Extent bounds_of(const Circuit& road) {
  Extent box;
  for (const CircuitPoint& point : road) {
    const float reach_m = std::max(point.left_m, point.right_m) + kMarginM;
    box.low = {std::min(box.low.x, point.position.x - reach_m), std::min(box.low.y, point.position.y - reach_m)};
    box.high = {std::max(box.high.x, point.position.x + reach_m), std::max(box.high.y, point.position.y + reach_m)};
  }
  return box;
}

// In pixels.
struct Disc {
  Vec2 centre;
  float radius = 0;
};

// Everything that a disc covers while it moves and grows from one to the other.
void paint_sweep(Picture& picture, Disc from, Disc to, Rgba colour, std::optional<Rgba> only_over = std::nullopt) {
  const float reach = std::max(from.radius, to.radius) + 1;
  const auto span = [&](float a, float b, int size) {
    return std::pair(std::max(0, static_cast<int>(std::min(a, b) - reach)),
                     std::min(size, static_cast<int>(std::max(a, b) + reach)));
  };
  const auto [left, right] = span(from.centre.x, to.centre.x, picture.width);
  const auto [top, bottom] = span(from.centre.y, to.centre.y, picture.height);
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) {
      if (picture.at(x, y) == colour || (only_over && picture.at(x, y) != *only_over)) continue;
      const Vec2 pixel{x + 0.5F, y + 0.5F};
      const float t = nearest_fraction(pixel, from.centre, to.centre);
      const float radius = core::lerp(from.radius, to.radius, t);
      if (length_squared(pixel - lerp(from.centre, to.centre, t)) <= radius * radius) picture.at(x, y) = colour;
    }
  }
}

void paint_start(Picture& picture, Disc road, Vec2 ahead, float scale) {
  const Vec2 across = right_of(ahead) * road.radius;
  const float half_thickness = std::max(0.5F / scale, 1.2F);
  paint_sweep(picture, {road.centre - across, half_thickness}, {road.centre + across, half_thickness}, kStartColour,
              kRoadColour);
  paint_sweep(picture, {road.centre + ahead * (4 / scale), 1.4F / scale}, {road.centre + ahead * (6.5F / scale), 0.5F},
              kDirectionColour, kRoadColour);
}

// Quoted, so that no part of it is taken for a comment, and short enough for level.ini.
std::string ini_name(std::string_view name) {
  std::string plain = core::decode_text(name);
  std::replace(plain.begin(), plain.end(), '"', '\'');
  std::replace(plain.begin(), plain.end(), '\n', ' ');
  return core::quoted(plain);
}

std::string write_ini(std::string_view name, float lap_m, float scale, Vec2 start, Vec2 ahead) {
  const auto tenths = [](float number) { return core::format_number(std::floor(number * 10 + 0.5F) / 10); };
  const int laps = std::clamp(static_cast<int>(3000 / lap_m), 1, 3);
  return "format = 1\nname = " + ini_name(name) + "\nlaps = " + std::to_string(laps) +
         "\nscale = " + core::format_number(scale) + "\nstart = " + tenths(start.x) + ", " + tenths(start.y) + ", " +
         tenths(core::wrap(core::degrees(angle_of(ahead)), 360.0F)) + "\n";
}

}  // namespace

core::Error not_a_loop(std::string_view file, float gap_m) {
  return {core::say("import.not_a_loop",
                    "{0} is not a loop: its last point is {1} from its first. Add the rest of the lap.",
                    {file, metres(gap_m)})};
}

core::Result<Circuit> read_circuit(std::string_view bytes, std::string_view file) {
  if (bytes.size() > kMaxCircuitBytes)
    return core::Error{core::say("import.too_many_bytes", "{0} is larger than the limit of 16 MB.", {file})};
  const std::string text = core::decode_text(bytes);
  const std::string_view start = core::trim(text);
  const bool is_xml = start.starts_with('<') || file.ends_with(".gpx");
  const bool is_json = (start.starts_with('{') && !start.starts_with("{\\rtf")) || file.ends_with("json");
  if (!is_xml && !is_json) {
    if (auto error = core::refuse_non_text(bytes, file)) return *error;
    return read_circuit_csv(text, file);
  }
  core::Result<GeoLines> read = is_xml && !start.starts_with('{') ? read_gpx(text, file) : read_geojson(text, file);
  return read ? lap_of(std::move(*read), file) : read.error();
}

core::Result<ImportedLevel> import_circuit(const Circuit& circuit, std::string_view name, std::optional<float> enlarge,
                                           std::string_view file) {
  ImportedLevel level;
  const float width_m = typical_width(circuit);
  if (width_m < 0.01F)
    return core::Error{core::say("import.no_width", "{0} has a road of no width. Give widths in metres.", {file})};
  if (!enlarge && width_m < kModelWidthM) {
    enlarge = std::floor(kGoodWidthM / width_m + 0.5F);
    level.notes.push_back(core::say(
        "import.enlarged", "The road is only {0} m wide, so the circuit was taken for a model and enlarged {1} times.",
        {width_m, *enlarge}));
  }
  Circuit sized = circuit;
  const float factor = enlarge.value_or(1);
  for (CircuitPoint& point : sized) point = {point.position * factor, point.right_m * factor, point.left_m * factor};
  if (const auto fault = shape_fault(sized, file)) return *fault;

  Circuit road = smooth_evenly(sized);
  const Extent box = bounds_of(road);
  const Vec2 size_m = box.high - box.low;
  const float side_m = std::max(size_m.x, size_m.y);
  const float scale =
      std::clamp(std::ceil(side_m / kUsualSidePx / kScaleStep) * kScaleStep, kFinestScale, kCoarsestScale);
  if (side_m / scale > kMaxPictureSide) {
    return core::Error{core::say(
        "import.too_large",
        "{0} is {1} across, and the most that a picture holds is {2}. Scale the circuit down, or ask for racing size.",
        {file, metres(side_m), metres(kMaxPictureSide * kCoarsestScale)})};
  }

  float widened_m = widen_to(road, kLeastWidthM);
  if (const float narrowed_m = keep_legs_apart(road, std::max(2.0F, 4 * scale)); narrowed_m > 0) {
    level.notes.push_back(core::say("import.narrowed",
                                    "{0} of road were narrowed to keep a wall between legs that run close.",
                                    {metres(narrowed_m)}));
    widened_m = std::max(widened_m, widen_to(road, kLeastWidthM));
  }
  if (widened_m > 0)
    level.notes.push_back(
        core::say("import.widened", "{0} of road were widened to {1}.", {metres(widened_m), metres(kLeastWidthM)}));

  const auto disc_at = [&](size_t i) {
    const CircuitPoint& point = road[i];
    const Vec2 middle = point.position + right_of(ahead_at(road, i)) * ((point.right_m - point.left_m) / 2);
    return Disc{(middle - box.low) / scale, (point.right_m + point.left_m) / 2 / scale};
  };
  Picture& picture = level.picture;
  picture.width = static_cast<int>(size_m.x / scale);
  picture.height = static_cast<int>(size_m.y / scale);
  picture.pixels.assign(static_cast<size_t>(picture.width) * picture.height, kWallColour);
  for (size_t i = 0; i < road.size(); ++i)
    paint_sweep(picture, disc_at(i), disc_at((i + 1) % road.size()), kRoadColour);
  paint_start(picture, disc_at(0), ahead_at(road, 0), scale);
  level.ini = write_ini(name, road.size() * kRoadStepM, scale, disc_at(0).centre, ahead_at(road, 0));
  return level;
}

}  // namespace level
