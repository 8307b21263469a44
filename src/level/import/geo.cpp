#include "level/import/geo.hpp"

#include "core/say.hpp"
#include "core/text.hpp"
#include "level/import/circuit_road.hpp"
#include "level/lap/road_grid.hpp"
#include "track/route.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr float kHalfWidthM = 5.5F;
constexpr size_t kMostLines = 2000;
constexpr float kLongestRecordingM = 300'000;
// Two places this near are the same, as far as a receiver can tell.
constexpr float kSamePlaceM = 14;
// Ends are joined across this, or a share of the lap if that is more.
constexpr float kWidestGapM = 60;
constexpr float kWidestGapShare = 0.12F;
constexpr float kShortestLapM = 150;
// A receiver's points are closer together than this, and a map maker's are not.
constexpr float kRecordedStepM = 9;

// On a plane that touches the WGS 84 ellipsoid at `origin`, with y running south.
Line projected(const std::vector<GeoPoint>& points, GeoPoint origin) {
  const auto cos = [&](int times) { return core::cos(core::radians(times * static_cast<float>(origin.latitude))); };
  const double east_m = 111'412.84 * cos(1) - 93.5 * cos(3), north_m = 111'132.92 - 559.82 * cos(2);
  Line line;
  for (const GeoPoint point : points) {
    const double east = point.longitude - origin.longitude;
    const Vec2 place = {static_cast<float>((east - 360 * std::floor(east / 360 + 0.5)) * east_m),
                        static_cast<float>((origin.latitude - point.latitude) * north_m)};
    if (line.empty() || distance(place, line.back()) > 0.05F) line.push_back(place);
  }
  return line;
}

float gap_of(const Line& line) { return distance(line.front(), line.back()); }

// From the longest, on by whichever line has an end nearest, until the loop is as good as closed. A pit lane or a
// second layout is left over.
Line joined(std::vector<Line> lines) {
  const auto longest = std::max_element(lines.begin(), lines.end(),
                                        [](const Line& a, const Line& b) { return length_of(a) < length_of(b); });
  Line whole = std::exchange(*longest, {});
  for (;;) {
    Line* next = nullptr;
    float least = gap_of(whole);
    for (Line& line : lines) {
      if (line.size() < 2) continue;
      // Where two begin at one place, the longer is taken.
      const float gap = std::min(distance(whole.back(), line.front()), distance(whole.back(), line.back())) +
                        1 / (1 + gap_of(line) / 1000);
      if (gap >= least) continue;
      least = gap;
      next = &line;
    }
    if (next == nullptr) return whole;
    if (distance(whole.back(), next->back()) < distance(whole.back(), next->front()))
      std::reverse(next->begin(), next->end());
    whole.insert(whole.end(), next->begin() + (next->front() == whole.back() ? 1 : 0), next->end());
    next->clear();
  }
}

// Without the single fixes that a receiver puts far off, and with its jitter averaged out.
Line steadied(const Line& line) {
  constexpr size_t kSpan = 10;
  if (line.size() < 5 * kSpan) return line;
  std::vector<float> steps;
  for (size_t i = kSpan; i < line.size(); ++i) steps.push_back(distance(line[i - kSpan], line[i]) / kSpan);
  std::sort(steps.begin(), steps.end());
  const float step_m = steps[steps.size() * 3 / 4];
  Line kept = {line[0]};
  for (size_t i = 1; i + 1 < line.size(); ++i) {
    const float detour_m = distance(kept.back(), line[i]) + distance(line[i], line[i + 1]);
    if (detour_m < 3 * distance(kept.back(), line[i + 1]) + 2 * kSamePlaceM + 2 * step_m) kept.push_back(line[i]);
  }
  kept.push_back(line.back());
  if (step_m > kRecordedStepM) return kept;
  return smoothed(kept, std::min(60, core::nearest_int(14 / std::max(step_m, 0.1F))), false);
}

// Cut where it first runs on over its own track, as a second lap does and a crossing does not.
Line first_lap(const Line& line) {
  constexpr float kStepM = 5;
  constexpr int kAlongside = 12;
  const Line even = track::resample(line, false, kStepM);
  const int count = static_cast<int>(even.size());
  for (int i = static_cast<int>(kShortestLapM / kStepM); i + 2 < count; ++i) {
    for (int j = 0; (i - j) * kStepM >= kShortestLapM; ++j) {
      const float apart_m = distance(even[i], even[j]);
      j += static_cast<int>(std::max(0.0F, apart_m - kSamePlaceM) / kStepM);
      if (apart_m > kSamePlaceM / 2) continue;
      const int on = std::min(kAlongside, count - 1 - i);
      const bool alongside = distance(even[i + on], even[j + on]) < std::min(kSamePlaceM, 0.7F * on * kStepM);
      if (alongside) return {even.begin() + j, even.begin() + i};
    }
  }
  return line;
}

// Without the way from the door to the loop and back.
Line without_stem(const Line& line) {
  constexpr float kStepM = 5;
  constexpr int kLeastSteps = 8;
  const Line even = track::resample(line, false, kStepM);
  int out = 0, back = static_cast<int>(even.size()) - 1;
  while (back - out > 4) {
    // The two ways are never quite as long as each other.
    const auto apart = [&](int a, int b) { return distance(even[out + a], even[back - b]); };
    if (std::min({apart(1, 1), apart(1, 2), apart(2, 1)}) > kSamePlaceM) break;
    const bool more_out = apart(2, 1) < apart(1, 1), more_back = !more_out && apart(1, 2) < apart(1, 1);
    out += more_out ? 2 : 1;
    back -= more_back ? 2 : 1;
  }
  return out < kLeastSteps ? line : Line(even.begin() + out, even.begin() + back + 1);
}

}  // namespace

std::string at_byte(std::string_view file, std::string_view text, size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return core::at_line(file, 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')));
}

core::Error not_on_earth(const std::string& place) {
  return {place + core::say("geo.not_on_earth",
                            "a position is missing, or is not a latitude and longitude. Export the track in WGS 84.")};
}

core::Result<Circuit> lap_of(GeoLines read, std::string_view file) {
  std::erase_if(read.lines, [](const auto& line) { return line.size() < 2; });
  if (read.lines.empty() && read.waypoints.size() >= 3) read.lines = {std::move(read.waypoints)};
  const core::Error no_line = {
      core::say("geo.no_line", "{0} has no track, route or line. Export one that goes round a loop.", {file})};
  if (read.lines.empty()) return no_line;
  std::vector<Line> lines;
  size_t points = 0;
  for (const auto& line : read.lines) points += lines.emplace_back(projected(line, read.lines[0][0])).size();
  const core::Error too_much = {core::say(
      "geo.too_much", "{0} is over the limit of 2,000 lines, 200,000 points or 300 km. Export one lap.", {file})};
  if (lines.size() > kMostLines || points > kMaxCircuitPoints) return too_much;

  Line lap = steadied(joined(std::move(lines)));
  if (lap.size() < 3) return no_line;
  if (length_of(lap) > kLongestRecordingM) return too_much;
  const Line once = first_lap(lap);
  lap = once.size() == lap.size() && once[0] == lap[0] ? without_stem(lap) : once;
  const float gap_m = gap_of(lap), length_m = length_of(lap);
  if (length_m < kShortestLapM / 3) {
    return core::Error{core::say("geo.no_loop", "{0} does not go round anything. Export a lap of a loop.", {file})};
  }
  if (gap_m > std::max(std::min(kWidestGapM, length_m / 4), kWidestGapShare * length_m)) return not_a_loop(file, gap_m);

  Circuit circuit;
  const auto add = [&](Vec2 place) { circuit.push_back({place - lap[0], kHalfWidthM, kHalfWidthM}); };
  // The last few metres would only make a kink where the ends meet.
  while (lap.size() > 3 && gap_of(lap) < std::min(kSamePlaceM / 2, 0.5F * distance(lap[0], lap[1]) + 4)) lap.pop_back();
  for (const Vec2 place : lap) {
    if (circuit.empty() || distance(place - lap[0], circuit.back().position) > 1) add(place);
  }
  const int steps = static_cast<int>(gap_of(lap) / kSamePlaceM);
  for (int step = 1; step < steps; ++step) add(lerp(lap.back(), lap[0], 1.0F * step / steps));
  if (circuit.size() < 3) return no_line;
  return circuit;
}

}  // namespace level
