// This is part of the stored format, and must never change.
#include "editor/spacing.hpp"

#include "editor/spans.hpp"

namespace editor {
namespace {

constexpr int kMostRounds = 150;
constexpr int64_t kMostPairs = 6'000'000;
constexpr int kChunk = 8;

// Calls `visit(i, j)`, with i < j, for at least every two steps that come within their radii and `gap_px` of each
// other. A negative gap means only those that may touch. Gives the number of calls.
template <typename Visit>
int64_t for_each_near_pair(const Road& road, float gap_px, Visit visit) {
  std::vector<Box> boxes;
  for (int first = 0; first < road.count(); first += kChunk) {
    Box box;
    for (int i = first; i <= std::min(first + kChunk, road.count()); ++i) {
      const Station& station = road.station(i);
      box = joined(box, box_round(Disc{station.at, gap_px < 0 ? 0 : station.radius_px + gap_px / 2}));
    }
    boxes.push_back(box);
  }
  int64_t pairs = 0;
  for (int a = 0; a < std::ssize(boxes); ++a) {
    for (int b = a; b < std::ssize(boxes); ++b) {
      const Box one = boxes[a];
      const Box other = boxes[b];
      if (one.right <= other.left || other.right <= one.left || one.bottom <= other.top || other.bottom <= one.top)
        continue;
      pairs += kChunk * kChunk;
      for (int i = a * kChunk; i < (a + 1) * kChunk; ++i) {
        for (int j = std::max(i + 2, b * kChunk); j < std::min((b + 1) * kChunk, road.count()); ++j) visit(i, j);
      }
    }
  }
  return pairs;
}

// The stations from one pass through a crossing to the next pass through any.
struct Strand {
  int from_crossing = 0;
  int to_crossing = 0;
  int first = 0;
  int count = 0;
  float length_px = 0;
};

std::vector<Strand> strands_of(const Road& road) {
  std::vector<std::pair<float, int>> passes;
  for (int i = 0; i < std::ssize(road.crossings); ++i) {
    for (const Pass& pass : {road.crossings[i].first, road.crossings[i].second}) passes.emplace_back(pass.along_px, i);
  }
  std::sort(passes.begin(), passes.end());
  const auto station_after = [&](float along_px) {
    return static_cast<int>(std::upper_bound(road.along_px.begin(), road.along_px.end() - 1, along_px) -
                            road.along_px.begin());
  };
  std::vector<Strand> strands;
  for (size_t i = 0; i + (road.closed ? 0 : 1) < passes.size(); ++i) {
    const bool wraps = i + 1 == passes.size();
    const auto [from_px, from] = passes[i];
    const auto [to_px, to] = passes[wraps ? 0 : i + 1];
    const int first = station_after(from_px);
    strands.push_back({from, to, first, station_after(to_px) - first + (wraps ? road.count() : 0),
                       to_px - from_px + (wraps ? road.length_px() : 0)});
  }
  return strands;
}

// What one strand encloses if it comes back to its crossing, or two strands between the same two crossings.
struct Eye {
  Strand one;
  std::optional<Strand> other;

  float perimeter_px() const { return one.length_px + (other ? other->length_px : 0); }
  bool same_way() const { return other && other->from_crossing == one.from_crossing; }
};

std::vector<Eye> eyes_of(const Road& road) {
  const std::vector<Strand> strands = strands_of(road);
  std::vector<Eye> eyes;
  for (size_t i = 0; i < strands.size(); ++i) {
    const Strand& one = strands[i];
    if (one.from_crossing == one.to_crossing) {
      eyes.push_back({one, std::nullopt});
      continue;
    }
    for (size_t j = i + 1; j < strands.size(); ++j) {
      if (std::minmax(one.from_crossing, one.to_crossing) ==
          std::minmax(strands[j].from_crossing, strands[j].to_crossing)) {
        eyes.push_back({one, strands[j]});
      }
    }
  }
  return eyes;
}

// With the crossings at its ends.
std::vector<Vec2> points_of(const Road& road, const Strand& strand, bool backwards) {
  std::vector<Vec2> points = {road.crossings[strand.from_crossing].at};
  for (int i = 0; i < strand.count; ++i) points.push_back(road.station(strand.first + i).at);
  points.push_back(road.crossings[strand.to_crossing].at);
  if (backwards) std::reverse(points.begin(), points.end());
  return points;
}

float area_of(const Road& road, const Eye& eye) {
  std::vector<Vec2> outline = points_of(road, eye.one, false);
  if (eye.other) {
    for (const Vec2 point : points_of(road, *eye.other, eye.same_way())) outline.push_back(point);
  }
  float twice = 0;
  for (size_t i = 2; i < outline.size(); ++i) twice += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
  return std::fabs(twice) / 2;
}

void lay_along(Road& road, const Strand& strand, const std::vector<Vec2>& points) {
  for (int i = 0; i < strand.count; ++i) {
    const float place = static_cast<float>((i + 1) * (std::ssize(points) - 1)) / (strand.count + 1);
    const int before = level::whole(place);
    road.line[(strand.first + i) % road.count()].at = lerp(points[before], points[before + 1], place - before);
  }
}

void round_off(Road& road, const Strand& strand) {
  for (int pass = 0; pass < 3; ++pass) {
    for (const int end : {strand.first, strand.first + strand.count}) {
      for (int i = end - 2; i <= end + 1; ++i) {
        if (!road.closed && (i < 1 || i >= road.count() - 1)) continue;
        Vec2& at = road.line[core::wrap(i, road.count())].at;
        at = (road.station(i - 1).at + at * 2 + road.station(i + 1).at) / 4;
      }
    }
  }
}

// An eye too small or thin to hold a wall is a slip of the hand: a twist in a hairpin, or one stretch straying over
// another. Its two sides change places, which takes the crossings away.
bool untwist(Road& road, const std::vector<Eye>& eyes, float wall_px) {
  for (const Eye& eye : eyes) {
    const float radius_px = road.station(eye.one.first).radius_px;
    const float mean_gap_px = 2 * area_of(road, eye) / std::max(1.0F, eye.perimeter_px());
    const float thinness = core::ramp(eye.perimeter_px(), 12 * radius_px, 30 * radius_px);
    if (mean_gap_px > core::lerp(radius_px, 1.5F * radius_px + wall_px, thinness)) continue;
    const std::vector<Vec2> one = points_of(road, eye.one, !eye.same_way());
    lay_along(road, eye.one, eye.other ? points_of(road, *eye.other, !eye.same_way()) : one);
    round_off(road, eye.one);
    if (eye.other) {
      lay_along(road, *eye.other, one);
      round_off(road, *eye.other);
    }
    return true;
  }
  return false;
}

// The pushes on each station, of which the hardest count most.
class Pushes {
 public:
  explicit Pushes(const Road& road) : road_(road), sums_(road.count()), weights_(road.count()) {}

  void add(int station, Vec2 way, float by_px) {
    sums_[station] += way * (by_px * by_px);
    weights_[station] += by_px;
    hardest_px_ = std::max(hardest_px_, by_px);
  }
  float hardest_px() const { return hardest_px_; }

  // Spread along the road, partly near and partly far, so that it bends and does not dent.
  std::vector<Vec2> moves() const {
    std::vector<Vec2> near = sums_;
    for (int i = 0; i < road_.count(); ++i) near[i] = weights_[i] > 0 ? sums_[i] / weights_[i] : Vec2{};
    near = blurred(blurred(near, 1), 1);
    const std::vector<Vec2> far = blurred(blurred(near, 5), 5);
    for (int i = 0; i < road_.count(); ++i) near[i] = near[i] * 0.35F + far[i] * 0.45F;
    return near;
  }

 private:
  std::vector<Vec2> blurred(const std::vector<Vec2>& values, int reach) const {
    const int count = road_.count();
    std::vector<Vec2> result(count);
    for (int i = 0; i < count; ++i) {
      for (int k = i - reach; k <= i + reach; ++k)
        result[i] += values[road_.closed ? core::wrap(k, count) : std::clamp(k, 0, count - 1)];
      result[i] = result[i] / (2.0F * reach + 1);
    }
    return result;
  }

  const Road& road_;
  std::vector<Vec2> sums_;
  std::vector<float> weights_;
  float hardest_px_ = 0;
};

// How near two stations may be that are on the two roads of a crossing: as near as if those were straight, and met at
// 60 degrees. Round a small eye it is up to 90, which opens the eye.
float allowed_by_crossing(const Road& road, const Crossing& crossing, float eye_px, int i, int j, float clear_px) {
  const float cosine = 0.45F * core::ramp(eye_px, 4 * clear_px, 8 * clear_px);
  float least = 1e30F;
  for (const auto& [one, other] : {std::pair(i, j), std::pair(j, i)}) {
    const float a = road.apart_px(road.along_px[one], crossing.first.along_px);
    const float b = road.apart_px(road.along_px[other], crossing.second.along_px);
    least = std::min(least, a * a + b * b - 2 * a * b * cosine);
  }
  return 0.92F * std::sqrt(std::max(0.0F, least));
}

// Gives the work that it took.
int64_t push_apart(const Road& road, const std::vector<Eye>& eyes, float wall_px, Pushes& pushes) {
  std::vector<float> eye_px(road.crossings.size(), 1e30F);
  for (const Eye& eye : eyes) {
    for (const int end : {eye.one.from_crossing, eye.one.to_crossing})
      eye_px[end] = std::min(eye_px[end], eye.perimeter_px());
  }
  // The ends of an open road may meet, as they will when it is closed.
  const float round_px = road.length_px() + (road.closed ? 0 : distance(road.line[0].at, road.line.back().at));
  int64_t work = 0;
  const int64_t pairs = for_each_near_pair(road, wall_px, [&](int i, int j) {
    const Vec2 offset = road.line[j].at - road.line[i].at;
    const float clear_px = road.line[i].radius_px + road.line[j].radius_px + wall_px;
    if (length_squared(offset) >= clear_px * clear_px || work > kMostPairs) return;
    // Near neighbours need only be as far apart as on the tightest bend: its chord, with a series for the sine.
    const float along_px = road.along_px[j] - road.along_px[i];
    const float angle = std::min(1.57F, std::min(along_px, round_px - along_px) / clear_px);
    float wanted_px = clear_px * angle * (1 - angle * angle * (0.166F - 0.0076F * angle * angle));
    const float apart_px = length(offset);
    for (size_t k = 0; k < road.crossings.size() && wanted_px > apart_px; ++k, ++work) {
      wanted_px = std::min(wanted_px, allowed_by_crossing(road, road.crossings[k], eye_px[k], i, j, clear_px));
    }
    if (wanted_px <= apart_px) return;
    const Vec2 way = normalized(offset, right_of(road.direction(i)));
    pushes.add(i, -way, wanted_px - apart_px);
    pushes.add(j, way, wanted_px - apart_px);
  });
  return pairs + work;
}

Vec2 kept_inside(const Station& station, Box picture, float wall_px) {
  const auto inside = [&](float at, int size) {
    const float margin = std::min(station.radius_px + wall_px / 2, size / 2.0F);
    return std::clamp(at, margin, size - margin);
  };
  return {inside(station.at.x, picture.right), inside(station.at.y, picture.bottom)};
}

int64_t measure_and_cross(Road& road) {
  road.along_px = {0};
  for (int i = 0; i < road.count(); ++i) {
    road.along_px.push_back(road.along_px.back() + distance(road.line[i].at, road.station(i + 1).at));
  }
  road.crossings.clear();
  const int64_t pairs = for_each_near_pair(road, -1, [&](int i, int j) {
    if (j >= road.steps() || j - i == road.count() - 1 || road.crossings.size() == kMostCrossings) return;
    const Vec2 a = road.line[i].at;
    const Vec2 b = road.line[i + 1].at;
    const Vec2 c = road.line[j].at;
    const Vec2 d = road.station(j + 1).at;
    // Each station is put on one side or the other, so that a crossing exactly at a station is found once.
    const std::array<float, 4> sides = {cross(d - c, a - c), cross(d - c, b - c), cross(b - a, c - a),
                                        cross(b - a, d - a)};
    const auto right = [](float side, Vec2 way, float nudge) {
      return side != 0 ? side > 0 : nudge * (way.y != 0 ? way.y : -way.x) > 0;
    };
    if (right(sides[0], d - c, 1) == right(sides[1], d - c, 1) ||
        right(sides[2], b - a, -1) == right(sides[3], b - a, -1))
      return;
    const auto pass = [&](int step, float share) {
      return Pass{core::lerp(road.along_px[step], road.along_px[step + 1], share), road.line[step].knots,
                  normalized(road.station(step + 1).at - road.line[step].at)};
    };
    const float share = sides[0] / (sides[0] - sides[1]);
    road.crossings.push_back({lerp(a, b, share), pass(i, share), pass(j, sides[2] / (sides[2] - sides[3]))});
  });
  std::stable_sort(road.crossings.begin(), road.crossings.end(),
                   [](const Crossing& a, const Crossing& b) { return a.first.along_px < b.first.along_px; });
  return pairs;
}

}  // namespace

void survey(Road& road) { measure_and_cross(road); }

void make_room(Road& road, Box picture, float wall_px) {
  int64_t work = 0;
  for (int round = 0; round < kMostRounds && work < kMostPairs; ++round) {
    work += measure_and_cross(road);
    const std::vector<Eye> eyes = eyes_of(road);
    if (round % 8 < 6 && untwist(road, eyes, wall_px)) continue;
    Pushes pushes(road);
    work += push_apart(road, eyes, wall_px, pushes);
    for (int i = 0; i < road.count(); ++i) {
      const Vec2 back = kept_inside(road.line[i], picture, wall_px) - road.line[i].at;
      pushes.add(i, normalized(back), length(back));
    }
    if (pushes.hardest_px() < wall_px / 5) break;
    const std::vector<Vec2> moves = pushes.moves();
    for (int i = 0; i < road.count(); ++i) road.line[i].at += moves[i];
  }
  for (Station& station : road.line) station.at = kept_inside(station, picture, 0);
}

}  // namespace editor
