#include "view/walls/wall_plan.hpp"

namespace view {
namespace {

using core::Vec2;
using track::Material;

constexpr float kBlockM = 2.4F;
// The route is a bend where it is tighter than this.
constexpr float kBendCurvature = 1 / 38.0F;
constexpr int kShortestRunBlocks = 3;
// An island that is less than this far round is an obstacle, and is striped all over.
constexpr float kObstacleM = 14;

// The route's points by square of ground, to find the stretch of road that a piece of wall belongs to.
class RouteIndex {
 public:
  explicit RouteIndex(const track::Route& route) {
    for (const track::Path& path : route.paths) {
      for (const track::RoutePoint& point : path) squares_[square(point.position)].push_back(&point);
    }
  }

  Side side_of(const Post& post) const {
    const track::RoutePoint* nearest = nullptr;
    float least_m = kSquareM;
    const auto [column, row] = square(post.position);
    for (int i = 0; i < 9; ++i) {
      const auto found = squares_.find({column + i % 3 - 1, row + i / 3 - 1});
      if (found == squares_.end()) continue;
      for (const track::RoutePoint* point : found->second) {
        const Vec2 gap = point->position - post.position;
        if (dot(gap, post.normal) < 0.7F * length(gap) || length(gap) >= least_m) continue;
        least_m = length(gap);
        nearest = point;
      }
    }
    if (nearest == nullptr || std::fabs(nearest->curvature) < kBendCurvature) return Side::kStraight;
    return cross(nearest->direction, post.position - nearest->position) * nearest->curvature > 0 ? Side::kInside
                                                                                                 : Side::kOutside;
  }

 private:
  static constexpr float kSquareM = 16;

  static std::pair<int, int> square(Vec2 point) {
    return {static_cast<int>(std::floor(point.x / kSquareM)), static_cast<int>(std::floor(point.y / kSquareM))};
  }

  std::map<std::pair<int, int>, std::vector<const track::RoutePoint*>> squares_;
};

// Each block's side, by a vote among its neighbours so that a wobbly line does not give scraps of kerb.
std::vector<Side> sides_of(const Edge& edge, int blocks, const RouteIndex& route) {
  const bool obstacle = edge.length_m() < kObstacleM;
  std::vector<Side> sides(blocks, obstacle ? Side::kOutside : Side::kStraight);
  if (obstacle) return sides;
  const auto post = [&](int block) {
    return edge.post_at(edge.length_m() * (core::wrap(block, blocks) + 0.5F) / blocks);
  };
  std::vector<Side> raw(blocks);
  for (int i = 0; i < blocks; ++i) {
    // The route also swerves round obstacles, beside walls that do not bend at all.
    const bool bends = std::fabs(angle_between(post(i - 3).normal, post(i + 3).normal)) > 0.15F;
    raw[i] = bends ? route.side_of(post(i)) : Side::kStraight;
  }
  for (int i = 0; i < blocks; ++i) {
    const auto votes = [&](Side side, int range) {
      int count = 0;
      for (int j = i - range; j <= i + range; ++j) count += raw[core::wrap(j, blocks)] == side ? 1 : 0;
      return count;
    };
    if (votes(Side::kOutside, kShortestRunBlocks) > kShortestRunBlocks) sides[i] = Side::kOutside;
    // The inside of a hairpin is short, so it takes fewer votes.
    if (votes(Side::kInside, 2) >= 2) sides[i] = Side::kInside;
  }
  return sides;
}

std::vector<WallStretch> stretches_of(const Edge& edge, const track::Track& track) {
  constexpr float kStepM = 0.15F;
  const int steps = std::max(1, static_cast<int>(edge.length_m() / kStepM));
  std::vector<WallStretch> stretches;
  for (int step = 0; step < steps; ++step) {
    const Post post = edge.post_at(edge.length_m() * (step + 0.5F) / steps);
    std::optional<Material> material;
    if (track.decks.size() == 1 || track.walls(1).distance(post.at(-0.2F)) < 0.02F)
      material = material_at(track.features, post.position);
    if (stretches.empty() || stretches.back().material != material)
      stretches.push_back({edge.length_m() * step / steps, 0, material});
    stretches.back().to_m = edge.length_m() * (step + 1) / steps;
  }
  return stretches;
}

}  // namespace

std::vector<WallPlan> plan_walls(const track::Track& track) {
  const RouteIndex route(track.route);
  std::vector<WallPlan> plans;
  for (const track::Outline& outline : track.walls().outlines()) {
    const Edge edge(outline, track.walls());
    const int blocks = std::max(1, core::nearest_int(edge.length_m() / kBlockM));
    plans.push_back({edge, stretches_of(edge, track), sides_of(edge, blocks, route)});
  }
  return plans;
}

}  // namespace view
