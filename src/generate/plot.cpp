#include "generate/plot.hpp"

namespace generate {
namespace {

float tan_half(float turn) { return core::sin(std::fabs(turn) / 2) / std::max(0.05F, core::cos(turn / 2)); }

}  // namespace

float Plot::reach_m(int index) const {
  // Two bends share a short side in proportion to what they ask for.
  constexpr float kLeastStraightM = 1;
  const auto wanted_m = [&](int at) { return corner(at).radius_m * tan_half(turn(at)); };
  const auto share = [&](int side) {
    return (side_m(side) - kLeastStraightM) / (wanted_m(side) + wanted_m(side + 1) + 0.01F);
  };
  return wanted_m(index) * std::min({1.0F, share(index - 1), share(index)});
}

float Plot::radius_m(int index) const { return reach_m(index) / std::max(1e-3F, tan_half(turn(index))); }

Straight Plot::straight(int index) const {
  return {corner(index).at + way(index) * reach_m(index), way(index),
          side_m(index) - reach_m(index) - reach_m(index + 1)};
}

std::vector<Vec2> Plot::bend(int index, float outside_m) const {
  const float angle = turn(index);
  const Vec2 inwards = right_of(way(index - 1)) * core::sign(angle);
  const Vec2 centre = corner(index).at - way(index - 1) * reach_m(index) + inwards * radius_m(index);
  const int steps = 1 + static_cast<int>(std::fabs(angle) * radius_m(index) / 4);
  std::vector<Vec2> points;
  for (int step = 0; step <= steps; ++step)
    points.push_back(centre - rotated(core::direction(angle * step / steps), inwards) * (radius_m(index) + outside_m));
  return points;
}

bool Plot::is_sound() const {
  constexpr float kWallM = 5.5F;
  std::vector<Vec2> line;
  for (int i = 0; i < count(); ++i) {
    if (radius_m(i) < 0.78F * width_m || std::fabs(turn(i)) > 2.5F || std::fabs(turn(i)) < 0.12F) return false;
    for (const Vec2 point : bend(i)) line.push_back(point);
    for (float along_m = 4; along_m < straight(i).length_m - 1; along_m += 4) line.push_back(straight(i).at(along_m));
  }
  std::vector<float> along_m = {0};
  for (size_t i = 0; i < line.size(); ++i)
    along_m.push_back(along_m.back() + distance(line[i], line[(i + 1) % line.size()]));
  const float clear_m = width_m + kWallM;
  for (size_t a = 0; a < line.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      const float apart_m = std::min(along_m[a] - along_m[b], along_m.back() - along_m[a] + along_m[b]);
      const bool at_crossing =
          crossing && std::max(distance(line[a], *crossing), distance(line[b], *crossing)) < 1.3F * clear_m;
      if (apart_m > 2 * clear_m && !at_crossing && distance(line[a], line[b]) < clear_m) return false;
    }
    for (const Straight& side : side_roads) {
      if (distance(line[a], side.at(side.length_m / 2)) < clear_m) return false;
    }
  }
  return true;
}

}  // namespace generate
