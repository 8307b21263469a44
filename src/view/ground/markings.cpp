// Paint that follows the route: the taxi line and its lights, chevrons, the chequered line, the grid boxes
// and a runway's threshold.
#include "view/draw/pen.hpp"
#include "view/ground/track_art.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr int kBoxesPainted = 12;
constexpr float kBendCurvature = 1 / 32.0F;
// Chevrons stand about a second's drive before a bend, and no stretch goes longer than this without a set.
constexpr int kWarningM = 16;
constexpr int kLongestGapM = 70;
constexpr int kShortestGapM = 24;
constexpr int kChevronsM = 3;  // half the length of a set
constexpr int kClearOfLineM = 6;
constexpr int kThresholdM = 16;

// A path's points are a metre apart, so its indices serve as metres.
std::vector<int> chevron_places(const track::Path& path, int first, int end) {
  const int count = static_cast<int>(path.size());
  const auto turn = [&](int index) {
    const float curvature = path[core::wrap(index, count)].curvature;
    return std::fabs(curvature) < kBendCurvature ? 0 : core::sign(curvature);
  };
  std::vector<int> places;
  for (int i = first; i < end; ++i) {
    const bool bend_begins = turn(i + kWarningM) != 0 && turn(i + kWarningM) != turn(i + kWarningM - 1);
    const int since = places.empty() ? kLongestGapM : i - places.back();
    // In a tight bend the chevrons of a set would run into each other.
    const bool room = std::fabs(path[i].curvature) < 2 * kBendCurvature;
    if (room && since >= (bend_begins ? kShortestGapM : kLongestGapM)) places.push_back(i);
  }
  return places;
}

void paint_chevron(Layer& layer, const track::RoutePoint& point, float opacity) {
  constexpr float kThickM = 0.62F;
  const float half_m = std::min(1.7F, 0.5F * std::min(point.left_m, point.right_m));
  const auto at = [&](float ahead_m, float right_m) {
    return point.position + rotated({ahead_m, right_m}, point.direction);
  };
  for (const float side : {-1.0F, 1.0F}) {
    // Each arm reaches a little over the middle, so that no seam shows.
    const float over_m = -0.03F * side;
    const std::array arm = {at(0.8F, over_m), at(0.8F - 0.75F * half_m, side * half_m),
                            at(0.8F - 0.75F * half_m - kThickM, side * half_m), at(0.8F - kThickM, over_m)};
    layer.at(point.position).add_polygon(arm, mixed(kRoad, kPaint, opacity));
  }
}

void paint_dash(Layer& layer, std::span<const track::RoutePoint> points) {
  constexpr float kHalfM = 0.1F;
  std::vector<Rib> ribs;
  for (const track::RoutePoint& point : points) {
    const Vec2 across = right_of(point.direction);
    ribs.push_back({point.position - across * kHalfM, point.position + across * kHalfM, across});
  }
  layer.add_ribbon(ribs, mixed(kRoad, kTaxiYellow, 0.9F));
}

void add_disc(Mesh& mesh, Vec2 centre, float radius_m, Colour colour) {
  std::array<Vec2, 10> corners;
  for (size_t i = 0; i < corners.size(); ++i)
    corners[i] = centre + core::direction(core::kTau * i / corners.size()) * radius_m;
  mesh.add_polygon(corners, colour);
}

void paint_path(TrackArt& art, const track::Track& track, const track::Path& path, int first, int last_chevron) {
  Layer& layer = art[TrackLayer::kMarkings];
  constexpr int kPeriodM = 5;
  constexpr int kDashM = 3;
  const std::vector<int> places = chevron_places(path, first + kChevronsM, last_chevron);
  for (const int place : places) {
    for (int i = -1; i <= 1; ++i) paint_chevron(layer, path[place + 2 * i], 0.62F + 0.2F * i);
  }
  for (int i = first; i + kPeriodM < static_cast<int>(path.size());) {
    const auto in_the_way = [&](int place) { return i + kPeriodM > place - kChevronsM && i <= place + kChevronsM; };
    if (std::any_of(places.begin(), places.end(), in_the_way)) {
      ++i;
      continue;
    }
    paint_dash(layer, std::span(path).subspan(i, kDashM + 1));
    const Vec2 lamp = path[i + kDashM + 1].position;
    add_disc(layer.at(lamp), lamp, 0.2F, mixed(kRoad, kInk, 0.6F));
    add_disc(layer.at(lamp), lamp, 0.11F, rgb(0x5FE0B0));
    if (art.theme() == Theme::kNight && patch_at(track.features, lamp) == nullptr)
      art[TrackLayer::kLamps].at(lamp).add_glow(lamp, 0.9F, glowing(rgb(0x4DFFB0), 0.7F));
    i += kPeriodM;
  }
}

void add_drain(Mesh& mesh, Vec2 centre, Vec2 along) {
  mesh.add_bar(centre - along * 0.75F, centre + along * 0.75F, 0.7F, mixed(kRoad, kPaint, 0.12F));
  for (int slot = -2; slot <= 2; ++slot) {
    const Vec2 middle = centre + along * (0.26F * slot);
    mesh.add_bar(middle - right_of(along) * 0.23F, middle + right_of(along) * 0.23F, 0.13F, mixed(kRoad, kInk, 0.6F));
  }
}

// Seams and drains in the asphalt, which give the eye something to measure speed by.
void weather_path(Layer& layer, const track::Path& path, const track::Walls& walls) {
  constexpr int kSeamM = 10;
  for (size_t i = kSeamM / 2; i < path.size(); i += kSeamM) {
    const track::RoutePoint& point = path[i];
    const Vec2 across = right_of(point.direction);
    const Vec2 left = point.position - across * point.left_m;
    const Vec2 right = point.position + across * point.right_m;
    Mesh& mesh = layer.at(point.position);
    const bool wall_to_wall = walls.distance(left) < 0.2F && walls.distance(right) < 0.2F;
    if (wall_to_wall) mesh.add_line(left, right, 0.08F, faded(kInk, 0.16F));
    const float side = i / kSeamM % 2 == 0 ? 1 : -1;
    const Vec2 drain = (side > 0 ? right : left) - across * (side * 1.4F) + point.direction * 2;
    const bool straight = std::fabs(point.curvature) < kBendCurvature / 3;
    if (wall_to_wall && straight && i / kSeamM % 3 == 0) add_drain(mesh, drain, point.direction);
  }
}

void paint_start_line(Layer& layer, const track::Gate& line) {
  constexpr int kRows = 3;
  const int columns = std::max(2, static_cast<int>(distance(line.left, line.right) / 0.8F));
  const Vec2 across = (line.right - line.left) / columns;
  const Vec2 back = right_of(across);
  Mesh& mesh = layer.at(line.left);
  mesh.add_bar(line.left, line.right, kRows * length(back), mixed(kRoad, kInk, 0.75F));
  for (int row = 0; row < kRows; ++row) {
    for (int column = row % 2; column < columns; column += 2) {
      const Vec2 corner = line.left + across * column + back * (row - kRows / 2.0F);
      mesh.add_polygon(std::array{corner, corner + across, corner + across + back, corner + back}, kPaint);
    }
  }
}

// The bars of a runway's threshold, and its number: its bearing in tens of degrees.
void paint_threshold(Layer& layer, const track::Path& path) {
  constexpr Colour kColour = mixed(kRoad, kPaint, 0.55F);
  const auto beside = [&](size_t metre, float share) {
    const track::RoutePoint& point = path[metre];
    return point.position + right_of(point.direction) * (share * std::min(point.left_m, point.right_m));
  };
  Mesh& mesh = layer.at(path[0].position);
  for (const float share : {-0.7F, -0.46F, -0.22F, 0.22F, 0.46F, 0.7F})
    mesh.add_bar(beside(3, share), beside(8, share), 0.55F, kColour);
  const track::RoutePoint& point = path[kThresholdM - 4];
  const int tens = 1 + core::wrap(static_cast<int>(std::lround(core::degrees(angle_of(point.direction)) / 10)) + 8, 36);
  Sketch sketch;
  Pen(sketch, {point.position, angle_of(point.direction) + core::kPi / 2})
      .text((tens < 10 ? "0" : "") + std::to_string(tens), std::min({3.2F, point.left_m, point.right_m}), kColour);
  mesh.add(sketch[Tier::kSolids]);
}

void paint_grid_box(Layer& layer, core::Pose pose) {
  constexpr Colour kColour = mixed(kRoad, kPaint, 0.75F);
  constexpr float kLineM = 0.14F;
  const auto at = [&](float ahead_m, float right_m) {
    return pose.position + rotated({ahead_m, right_m}, core::direction(pose.heading));
  };
  Mesh& mesh = layer.at(pose.position);
  mesh.add_bar(at(1.3F, -1.1F - kLineM / 2), at(1.3F, 1.1F + kLineM / 2), kLineM, kColour);
  for (const float side : {-1.1F, 1.1F}) mesh.add_bar(at(1.3F, side), at(0.1F, side), kLineM, kColour);
}

}  // namespace

void paint_markings(TrackArt& art, const track::Track& track) {
  Layer& paint = art[TrackLayer::kStart];
  for (const track::Path& path : track.route.paths) {
    const bool main = &path == &track.route.main();
    const int grid_m = main && track.route.closed ? 30 : kClearOfLineM;
    const bool runway =
        main && path.size() > 4 * kThresholdM && (art.theme() == Theme::kSnow || art.theme() == Theme::kNight);
    if (runway) paint_threshold(art[TrackLayer::kMarkings], path);
    paint_path(art, track, path, (runway ? kThresholdM : 0) + kClearOfLineM, static_cast<int>(path.size()) - grid_m);
    weather_path(art[TrackLayer::kWear], path, track.walls());
  }
  if (!track.route.closed) return;
  paint_start_line(paint, track.gates[0]);
  for (size_t i = 0; i < track.grid.size() && i < kBoxesPainted; ++i) paint_grid_box(paint, track.grid[i]);
}

}  // namespace view
