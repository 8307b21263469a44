#include "view/ground/runways.hpp"

#include <string>

#include "core/random.hpp"

namespace view {
namespace {

using core::Vec2;

// How many points from `first` onwards keep close to a straight line.
int straight_length(const track::Path& path, int first, int most) {
  constexpr float kStrayM = 0.8F;
  constexpr int kChecks = 8;
  const auto at = [&](int offset) { return path[(first + offset) % path.size()].position; };
  for (int length = kChecks; length < most; ++length) {
    const Vec2 way = normalized(at(length) - at(0));
    for (int check = 1; check < kChecks; ++check) {
      if (std::fabs(cross(way, at(length * check / kChecks) - at(0))) > kStrayM) return length - 1;
    }
  }
  return most;
}

// The bars of a threshold, and the runway's number: its bearing in tens of degrees.
void paint_threshold(Layer& layer, core::Pose end, float half_m, Colour colour) {
  Sketch sketch;
  const Pen pen(sketch, end);
  for (const float share : {-0.8F, -0.58F, -0.36F, -0.14F, 0.14F, 0.36F, 0.58F, 0.8F})
    pen.fill(box(4.5F, share * half_m, 3.2F, 0.06F * half_m), colour);
  const int tens = 1 + core::wrap(core::nearest_int(core::degrees(end.heading) / 10) + 8, 36);
  pen.at(12.8F, 0, core::kPi / 2)
      .text((tens < 10 ? "0" : "") + std::to_string(tens), std::min(6.0F, 1.1F * half_m), colour);
  layer.at(end.position).add(sketch[Tier::kSolids]);
}

}  // namespace

std::vector<Runway> runways_of(const track::Track& track) {
  // A straight begins and ends in a bend.
  constexpr int kTrimM = 5;
  const track::Path& path = track.route.main();
  const int count = static_cast<int>(path.size());
  const float least_m = style_of(track).runway_m;
  std::vector<Runway> runways;
  if (least_m == 0 || !track.route.closed) return runways;
  const auto gentler = [](const auto& a, const auto& b) { return std::fabs(a.curvature) < std::fabs(b.curvature); };
  const int bend = static_cast<int>(std::max_element(path.begin(), path.end(), gentler) - path.begin());
  for (int i = bend; i < bend + count;) {
    const auto length_from = [&](int first) { return straight_length(path, first, bend + count - first); };
    const int length = length_from(i);
    if (length < least_m + 2 * kTrimM || length_from(i + kTrimM) > length) {
      i += 2;
      continue;
    }
    const Vec2 from = path[(i + kTrimM) % count].position;
    const Vec2 to = path[(i + length - kTrimM) % count].position;
    float half_m = 12;
    for (int step = kTrimM; step < length - kTrimM; ++step)
      half_m = std::min(half_m, (path[(i + step) % count].left_m + path[(i + step) % count].right_m) / 2);
    runways.push_back({(i + kTrimM) % count, length - 2 * kTrimM, {from, angle_of(to - from)}, half_m});
    i += length;
  }
  return runways;
}

void lay_runway(Layer& wear, Layer& paint, const Runway& runway, const Style& style) {
  constexpr int kStretchM = 8;
  const Vec2 way = core::direction(runway.start.heading);
  const auto at = [&](float along_m, float right_m = 0) {
    return runway.start.position + rotated({along_m, right_m}, way);
  };
  const float length_m = static_cast<float>(runway.length_m);
  const float half_m = runway.half_width_m;
  const Colour white = faded(kPaint, style.floor == Floor::kPacked ? 0.5F : 0.72F);
  core::Random random(runway.length_m);
  for (int metre = 0; metre < runway.length_m; metre += kStretchM) {
    const float from_m = static_cast<float>(metre);
    const float to_m = std::min(from_m + kStretchM, length_m);
    wear.at(at(from_m)).add_line(at(from_m), at(to_m), 2 * half_m + 1.6F, faded(rgb(0x2A2E3A), 0.5F));
    Mesh& mesh = paint.at(at(from_m));
    for (const float side : {0.45F - half_m, half_m - 0.45F})
      mesh.add_line(at(from_m, side), at(to_m, side), 0.2F, white);
    if (from_m < kThresholdM || to_m > length_m - (length_m > 70 ? kThresholdM : 0)) continue;
    mesh.add_bar(at(from_m + 2), at(to_m - 1.5F), 0.4F, white);
    const int stretch = (metre - kThresholdM) / kStretchM;
    // The touchdown zone, and the rubber that landings leave in it.
    for (const float side : {-0.55F * half_m, 0.55F * half_m}) {
      if (stretch % 3 == 1) mesh.add_bar(at(from_m + 1, side), at(to_m - 1, side), stretch == 1 ? 1.3F : 0.6F, white);
    }
    for (int streak = 0; streak < 7 - stretch % 9; ++streak) {
      const float right_m = (streak % 2 - 0.5F) * half_m * random.between(0.3F, 1);
      const Vec2 middle = at(from_m + kStretchM * random.unit(), right_m);
      const Vec2 side = right_of(way) * 0.2F;
      mesh.add_polygon(std::array{middle - way * 2, middle + side, middle + way * 5, middle - side}, faded(kInk, 0.3F));
    }
  }
  paint_threshold(paint, runway.start, half_m, white);
  if (length_m > 70) paint_threshold(paint, {at(length_m), runway.start.heading + core::kPi}, half_m, white);
}

}  // namespace view
