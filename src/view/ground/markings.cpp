// The paint that every district has: chevrons before bends, the chequered line and the grid's boxes.
#include "view/ground/runways.hpp"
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

void paint_chevron(Layer& layer, const track::RoutePoint& point, Colour colour) {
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
    layer.at(point.position).add_polygon(arm, colour);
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

void paint_grid_box(Layer& layer, core::Pose pose) {
  constexpr Colour kColour = rgb(0xD2D2D0);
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
  const std::vector<Runway> runways = runways_of(track);
  for (const track::Path& path : track.route.paths) {
    const bool main = &path == &track.route.main();
    const int count = static_cast<int>(path.size());
    const int grid_m = main && track.route.closed ? 30 : kClearOfLineM;
    for (const int place : chevron_places(path, kClearOfLineM + kChevronsM, count - grid_m)) {
      // A threshold shows the way by itself.
      const auto covers = [&](const Runway& runway) {
        return runway.holds(place + kChevronsM, count, kThresholdM + 2 * kChevronsM);
      };
      if (main && std::any_of(runways.begin(), runways.end(), covers)) continue;
      for (int i = -1; i <= 1; ++i)
        paint_chevron(art[TrackLayer::kMarkings], path[place + 2 * i],
                      mixed(art.style().road, kWhite, 0.76F + 0.18F * i));
    }
  }
  if (!track.route.closed) return;
  paint_start_line(paint, track.gates[0]);
  for (size_t i = 0; i < track.grid.size() && i < kBoxesPainted; ++i) paint_grid_box(paint, track.grid[i]);
}

}  // namespace view
