#include "level/assemble/outline.hpp"

#include <optional>

namespace level {
namespace {

using core::Vec2;

// How far the smooth line may pass beyond a pixel's centre, where the wall is thick enough to allow it.
constexpr float kSlackPx = 0.35F;
// What remains of a thin wall round each pixel's centre. It exceeds kChordErrorPx, so thinning cannot use it up.
constexpr float kCorePx = 0.1F;
constexpr float kChordErrorPx = 0.05F;
constexpr float kMostTurnPerSegment = 0.025F;

// The side shared by a pixel of road and a pixel of wall.
struct Crack {
  Vec2 middle;
  Vec2 to_road;
  bool is_tip = false;  // of a wall that is one pixel thick
};

bool is_tip(const Region& road, Vec2 centre) {
  int walls = 0;
  for (const float y : {-1, 0, 1}) {
    for (const float x : {-1, 0, 1}) walls += road.contains(centre + Vec2{x, y}) ? 0 : 1;
  }
  return walls <= 2;
}

// Walks from the left end of a run until it is back there, ticking off the left ends that it passes.
std::vector<Crack> follow_cracks(const Region& road, Run first, std::vector<bool>& passed) {
  const Vec2 start = {static_cast<float>(first.from), first.y + 1.0F};
  const Vec2 up = {0, -1};
  std::vector<Crack> cracks;
  Vec2 corner = start;
  Vec2 ahead = up;
  do {
    const Vec2 side = right_of(ahead);
    const Vec2 middle = corner + ahead * 0.5F;
    if (ahead == up) passed[road.run_at(whole(middle.x), whole(middle.y))] = true;
    cracks.push_back({middle, side});
    corner += ahead;
    if (!road.contains(corner + (ahead + side) * 0.5F)) {
      ahead = side;
    } else if (road.contains(corner + (ahead - side) * 0.5F)) {
      ahead = -side;
      cracks.back().is_tip = is_tip(road, middle - side * 0.5F);
    }
  } while (!(corner == start && ahead == up));
  return cracks;
}

// The mean of each value and `half` neighbours each way, round a loop.
std::vector<double> box_blur(const std::vector<double>& values, int half) {
  const int count = static_cast<int>(values.size());
  std::vector<double> means(values.size());
  double sum = 0;
  for (int i = -half; i <= half; ++i) sum += values[core::wrap(i, count)];
  const double share = 1.0 / (2 * half + 1);
  for (int i = 0; i < count; ++i) {
    means[i] = sum * share;
    sum += values[core::wrap(i + half + 1, count)] - values[core::wrap(i - half, count)];
  }
  return means;
}

// Blurs, then adds back the blur of what was lost, so that curves do not shrink.
std::vector<double> smooth(const std::vector<double>& values, int half) {
  const auto blur = [&](const std::vector<double>& what) {
    return box_blur(box_blur(box_blur(what, half), half), half);
  };
  std::vector<double> once = blur(values);
  const std::vector<double> twice = blur(once);
  for (size_t i = 0; i < once.size(); ++i) once[i] = 2 * once[i] - twice[i];
  return once;
}

Vec2 normal_at(const std::vector<Vec2>& line, int index, Vec2 if_zero) {
  const int count = static_cast<int>(line.size());
  return normalized(right_of(line[core::wrap(index + 1, count)] - line[core::wrap(index - 1, count)]), if_zero);
}

// 1 where `line` strays from its crack, else 0.
std::vector<double> strays(const std::vector<Crack>& cracks, const std::vector<Vec2>& line, int half) {
  std::vector<double> flags(cracks.size());
  for (int i = 0; i < static_cast<int>(cracks.size()); ++i) {
    const Vec2 normal = normal_at(line, i, cracks[i].to_road);
    const Vec2 moved = line[i] - cracks[i].middle;
    const float room = 0.5F * std::max(std::fabs(normal.x), std::fabs(normal.y)) + kSlackPx;
    const bool turned_over = dot(normal, cracks[i].to_road) < -0.5F;
    flags[i] =
        std::fabs(dot(moved, normal)) > room || length(moved) > 1 + 0.05F * half || turned_over || cracks[i].is_tip ? 1
                                                                                                                    : 0;
  }
  return flags;
}

// Whether what a pixel belongs to ends just behind it.
bool is_thin(const Region& road, Vec2 centre, Vec2 inwards) {
  const auto differs = [&](Vec2 point) { return road.contains(point) != road.contains(centre); };
  return differs(centre + inwards * 1.2F) || differs(centre + inwards * 1.7F);
}

void keep_thin_parts(const Region& road, const std::vector<Crack>& cracks, std::vector<Vec2>& line) {
  // A thin wall is widened gradually, so that no dent is left.
  constexpr float kTaper = 0.015F;
  const std::vector<Vec2> before = line;
  const int count = static_cast<int>(cracks.size());
  std::vector<float> widening(cracks.size());
  for (int i = 0; i < count; ++i) {
    const Crack& crack = cracks[i];
    const Vec2 normal = normal_at(before, i, crack.to_road);
    const float offset = dot(before[i] - crack.middle, normal);
    const float room = 0.5F * dot(crack.to_road, normal) - kCorePx;
    if (std::fabs(offset) <= room) continue;
    if (is_thin(road, crack.middle - crack.to_road * 0.5F, -normal)) {
      const float lacking = -room - offset;
      for (int k = -whole(lacking / kTaper); k <= whole(lacking / kTaper); ++k) {
        float& other = widening[core::wrap(i + k, count)];
        other = std::max(other, lacking - kTaper * std::abs(k));
      }
    } else if (is_thin(road, crack.middle + crack.to_road * 0.5F, normal)) {
      line[i] += normal * std::min(0.0F, room - offset);
    }
  }
  for (int i = 0; i < count; ++i) line[i] += normal_at(before, i, cracks[i].to_road) * widening[i];
}

std::vector<Vec2> smooth_cracks(const Region& road, const std::vector<Crack>& cracks) {
  std::vector<Vec2> line;
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Crack& crack : cracks) {
    line.push_back(crack.middle);
    xs.push_back(crack.middle.x);
    ys.push_back(crack.middle.y);
  }
  std::vector<Vec2> wider(line.size());
  for (const int half : {1, 2, 3, 5, 7, 10, 14, 20, 28}) {
    if ((half > 2 ? 20 : 12) * half > static_cast<int>(line.size())) break;
    const std::vector<double> smooth_xs = smooth(xs, half);
    const std::vector<double> smooth_ys = smooth(ys, half);
    for (size_t i = 0; i < line.size(); ++i) {
      wider[i] = {static_cast<float>(smooth_xs[i]), static_cast<float>(smooth_ys[i])};
    }
    // The narrower smoothing stays round every stray point, and gives way gradually.
    std::vector<double> stay = box_blur(strays(cracks, wider, half), 2 * half);
    for (double& share : stay) share = share > 1e-6 ? 1 : 0;
    stay = box_blur(box_blur(stay, half), half);
    for (size_t i = 0; i < line.size(); ++i) line[i] = lerp(wider[i], line[i], static_cast<float>(stay[i]));
  }
  keep_thin_parts(road, cracks, line);
  return line;
}

// A dab of a round brush has too few pixels for smoothing to make it round. If a circle parts its wall pixels from its
// road pixels, that circle is its outline.
std::optional<track::Outline> as_circle(const std::vector<Crack>& cracks) {
  constexpr size_t kFewestCracks = 24;
  constexpr size_t kMostCracks = 320;
  constexpr float kMisfitPx = 0.25F;
  constexpr int kSides = 120;
  if (cracks.size() < kFewestCracks || cracks.size() > kMostCracks) return std::nullopt;

  // The area and centroid of the pixels, summed along the rows. The area is negative for an island.
  const Vec2 origin = cracks[0].middle;
  float area = 0;
  Vec2 moment;
  for (const Crack& crack : cracks) {
    const Vec2 at = crack.middle - origin;
    area -= crack.to_road.x * at.x;
    moment -= Vec2{at.x / 2, at.y} * (crack.to_road.x * at.x);
  }
  const Vec2 centre = origin + moment / area;
  const float radius = std::sqrt(std::fabs(area) / core::kPi);
  const float way = core::sign(area);
  for (const Crack& crack : cracks) {
    const Vec2 inwards = crack.to_road * (way / 2);
    if (distance(crack.middle + inwards, centre) > radius + kMisfitPx) return std::nullopt;
    if (distance(crack.middle - inwards, centre) < radius - kMisfitPx) return std::nullopt;
  }
  track::Outline circle(kSides);
  for (int i = 0; i < kSides; ++i) circle[i] = centre + core::direction(way * core::kTau * i / kSides) * radius;
  return circle;
}

track::Outline thin_out(const std::vector<Vec2>& line, float longest_px) {
  const int count = static_cast<int>(line.size());
  const auto chord_serves = [&](int from, int to) {
    const Vec2 chord = line[to % count] - line[from];
    const float size = length(chord);
    // An arc that turns by a small angle bulges by an eighth of that angle times its length.
    const float most_error = std::min(kChordErrorPx, std::max(0.002F, size * kMostTurnPerSegment / 8));
    for (int i = from + 1; i < to; ++i) {
      if (std::fabs(cross(chord, line[i] - line[from])) >= most_error * size) return false;
    }
    return size <= longest_px;
  };
  track::Outline outline;
  for (int from = 0; from < count;) {
    outline.push_back(line[from]);
    int to = from + 1;
    while (to < count && to - from < count / 4 && chord_serves(from, to + 1)) ++to;
    from = to;
  }
  return outline;
}

}  // namespace

std::vector<track::Outline> trace_outlines(const Region& road, float longest_px) {
  std::vector<track::Outline> outlines;
  std::vector<bool> passed(road.run_count());
  for (int i = 0; i < road.run_count(); ++i) {
    if (passed[i]) continue;
    const std::vector<Crack> cracks = follow_cracks(road, road.run(i), passed);
    const std::optional<track::Outline> circle = as_circle(cracks);
    outlines.push_back(circle ? *circle : thin_out(smooth_cracks(road, cracks), longest_px));
  }
  return outlines;
}

}  // namespace level
