#include "level/choose/plain.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr int kStations = 120;
constexpr int kScans = 32;
constexpr int kSharp = 32;
constexpr int kAlike = 24;

Rgba seen_at(const Picture& picture, Vec2 at) {
  return as_seen(
      picture.at(std::clamp(whole(at.x), 0, picture.width - 1), std::clamp(whole(at.y), 0, picture.height - 1)));
}

struct Edges {
  int blurred = 0;   // stations with an edge that is not sharp
  int lopsided = 0;  // with other land on the left than on the right
  int filled = 0;    // with a colour of their own
  Rgba colour;       // of one of those
};

Edges look_at_edges(const Picture& picture, const Ribbon& ribbon) {
  Edges edges;
  std::vector<Rgba> colours;
  for (int i = 0; i < kStations; ++i) {
    const Station& station = ribbon[i];
    const Vec2 right = right_of(ahead_on(ribbon, i));
    const auto at = [&](float offset) { return seen_at(picture, station.at + right * offset); };
    const Rgba road = at(0.4F * station.half);
    const auto is_sharp = [&](float side) {
      const float slack = 2.5F + 0.15F * station.half;
      for (float offset = station.half - slack; offset < station.half + slack; ++offset) {
        if (contrast(at(side * offset), at(side * (offset + 2))) > kSharp) return true;
      }
      return false;
    };
    const Rgba left_land = at(-1.5F * station.half - 4), right_land = at(1.5F * station.half + 4);
    edges.blurred += !is_sharp(-1) || !is_sharp(1);
    edges.lopsided += contrast(left_land, right_land) > kSharp;
    if (std::min(contrast(road, left_land), contrast(road, right_land)) > kAlike) colours.push_back(road);
  }
  edges.filled = static_cast<int>(colours.size());
  std::ptrdiff_t most = 0;
  for (const Rgba colour : colours) {
    const auto alike =
        std::count_if(colours.begin(), colours.end(), [&](Rgba other) { return contrast(colour, other) < kAlike; });
    if (alike <= most) continue;
    most = alike;
    edges.colour = colour;
  }
  return edges;
}

// Of the pixels on some rows that pass a test, whether few are further than `reach` from the road.
bool is_mostly_on(const Region& road, float reach, const Picture& picture, const std::function<bool(int, int)>& test) {
  int on = 0, off = 0;
  for (int scan = 0; scan < kScans; ++scan) {
    const int y = (2 * scan + 1) * picture.height / (2 * kScans);
    for (int x = 2; x < picture.width; x += 2) {
      if (!test(x, y)) continue;
      bool near = road.contains(x, y);
      for (const Vec2 way : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
        near = near || road.contains(Vec2{1.0F * x, 1.0F * y} + way * reach);
      ++(near ? on : off);
    }
  }
  return 6 * off < on;
}

}  // namespace

bool is_tidy(const SurveyedRoad& road) {
  if (!road.closed()) return false;
  const Survey& survey = road.lane->survey;
  // Two legs that touch may be meant to cross.
  const auto is_link = [&](const SideRoad& side) {
    return length_of(side.line) < 2 * survey.usual_width_px && side.least_room > 0.15F * survey.usual_width_px;
  };
  return survey.least_width_px > kPinched * survey.usual_width_px && road.share_lapped() > 0.75F &&
         std::none_of(survey.lap.side_roads.begin(), survey.lap.side_roads.end(), is_link);
}

bool looks_plain(const Picture& picture, const SurveyedRoad& road) {
  if (!is_tidy(road)) return false;
  const Survey& survey = road.lane->survey;
  const float width = survey.usual_width_px, length = length_of(survey.lap.line);
  if (length < std::max(picture.width, picture.height)) return false;
  const Edges edges = look_at_edges(picture, ribbon_of(road, kStations));
  // A casing has other land on each side, but is narrow.
  const bool is_broad = 2 * edges.filled > kStations && length < 60 * width;
  if (8 * edges.blurred > kStations || (3 * edges.lopsided > kStations && !is_broad)) return false;

  const auto seen = [&](int x, int y) { return as_seen(picture.at(x, y)); };
  const auto is_ink = [&](int x, int y) { return contrast(seen(x, y), seen(x - 2, y)) > kSharp; };
  const auto is_road = [&](int x, int y) { return contrast(seen(x, y), edges.colour) < kAlike; };
  // A thin band may be one of two outlines, and the paper between outlines is the same as the rest.
  const bool by_colour = 2 * edges.filled > kStations && length < 100 * width;
  return by_colour ? is_mostly_on(road.reading.road, 3, picture, is_road)
                   : is_mostly_on(road.reading.road, 0.4F * width + 4, picture, is_ink);
}

}  // namespace level
