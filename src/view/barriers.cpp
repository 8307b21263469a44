// Everything that follows a wall: the barrier, whose road-side face is the outline itself, its shadow and verge, the
// edge line, kerbs on the inside of bends and hazard stripes on the outside.
#include "view/edge.hpp"
#include "view/palette.hpp"
#include "view/track_art.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr float kBlockM = 2.4F;
constexpr float kInkM = 0.09F;
constexpr float kHeightM = 0.8F;
constexpr float kKerbM = 0.75F;
// The route is a bend where it is tighter than this.
constexpr float kBendCurvature = 1 / 38.0F;
constexpr int kShortestRunBlocks = 3;
// An island that is less than this far round is an obstacle, and is striped all over.
constexpr float kObstacleM = 14;

enum class Side { kStraight, kInside, kOutside };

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

void add_shadow(Layer& layer, const Edge& edge) {
  std::vector<Rib> ribs = edge.band(0, edge.length_m(), -kBarrierM, 0);
  // The shadow of a thin wall is shortened, so that it stays joined to it. A corner's mitre does not count as thin.
  const std::vector<Rib> barrier = ribs;
  const int count = static_cast<int>(ribs.size());
  for (int i = 0; i < count; ++i) {
    float depth_m = 0;
    for (const int way : {-1, 1}) {
      for (int step = 0; step < count; ++step) {
        const Rib& other = barrier[core::wrap(i + way * step, count)];
        if (distance(other.to, barrier[i].to) > kHeightM) break;
        depth_m = std::max(depth_m, distance(other.from, other.to));
      }
    }
    Rib& rib = ribs[i];
    const Vec2 cast = kShadowPerMetre * std::min(kHeightM, 2 * depth_m);
    rib.from += cast;
    rib.to += cast;
  }
  layer.add_ribbon(ribs, kShadow);
}

void add_hazard_stripes(Layer& layer, const Edge& edge, float from_m, float to_m) {
  constexpr int kStripes = 2;
  const float step_m = (to_m - from_m) / (2 * kStripes);
  for (int stripe = 0; stripe < kStripes; ++stripe) {
    const auto post = [&](int steps) { return edge.post_at(from_m + (2 * stripe + steps) * step_m); };
    if (post(1).wall_reach_m < 2 * kInkM) continue;
    const float front_m = -kInkM / 2;
    const float back_m = kInkM / 2 - kBarrierM;
    const std::array corners = {post(0).at(front_m), post(1).at(front_m), post(2).at(back_m), post(1).at(back_m)};
    layer.at(corners[0]).add_polygon(corners, kInk);
  }
}

void add_kerb(Layer& layer, const Edge& edge, float from_m, float to_m) {
  Mesh& mesh = layer.at(edge.post_at(from_m).position);
  const float quarter_m = (to_m - from_m) / 4;
  mesh.add_ribbon(edge.band(from_m, to_m, 0, kKerbM), kPaint);
  mesh.add_ribbon(edge.band(from_m + quarter_m, to_m - quarter_m, 0, kKerbM), kSignalRed);
  // A ribbon's ends are hard: a line of the same colour over each smooths it.
  for (const float end_m : {from_m + quarter_m, to_m - quarter_m}) {
    const Post post = edge.post_at(end_m);
    mesh.add_line(post.position, post.at(kKerbM), 0.08F, kSignalRed);
  }
}

void build_barrier(TrackArt& art, const Edge& edge, const RouteIndex& route) {
  const float length_m = edge.length_m();
  art[Coat::kVergeRim].add_ribbon(edge.band(0, length_m, -Edge::kReachM, -Edge::kReachM + 0.3F), rgb(0xA7A296));
  art[Coat::kVerge].add_ribbon(edge.band(0, length_m, -Edge::kReachM + 0.14F, 0), rgb(0xD8D3C7));
  add_shadow(art[Coat::kBarrierShadow], edge);
  art[Coat::kBarrierBase].add_ribbon(edge.band(0, length_m, -kBarrierM, 0), kInk);

  const int blocks = std::max(1, static_cast<int>(std::lround(length_m / kBlockM)));
  const std::vector<Side> sides = sides_of(edge, blocks, route);
  const auto start_of = [&](int block) { return length_m * block / blocks; };
  for (int first = 0, end = 0; first < blocks; first = end) {
    const Side side = sides[first];
    while (end < blocks && sides[end] == side) ++end;
    const auto band = [&](float low_m, float high_m) {
      return edge.band(start_of(first), start_of(end), low_m, high_m);
    };
    art[Coat::kBarrierTop].add_ribbon(band(kInkM - kBarrierM, -kInkM), side == Side::kOutside ? kTaxiYellow : kPaint);
    if (side != Side::kOutside) art[Coat::kBarrierTrim].add_ribbon(band(-0.27F, -kInkM), faded(kRoad, 0.2F));
    if (side != Side::kInside) art[Coat::kKerb].add_ribbon(band(kKerbM - 0.16F, kKerbM), mixed(kRoad, kPaint, 0.8F));
  }
  for (int block = 0; block < blocks; ++block) {
    const bool hazard = sides[block] == Side::kOutside;
    if (hazard) add_hazard_stripes(art[Coat::kBarrierTrim], edge, start_of(block), start_of(block + 1));
    if (sides[block] == Side::kInside) add_kerb(art[Coat::kKerb], edge, start_of(block), start_of(block + 1));
    const Post joint = edge.post_at(start_of(block));
    const bool within_hazard = hazard && sides[core::wrap(block - 1, blocks)] == Side::kOutside;
    if (within_hazard || joint.wall_reach_m < 2 * kInkM) continue;
    art[Coat::kBarrierTrim].at(joint.position).add_line(joint.position, joint.at(-kBarrierM), 0.07F, kInk);
  }
}

}  // namespace

void build_barriers(TrackArt& art, const track::Track& track) {
  const RouteIndex route(track.route);
  for (const track::Outline& outline : track.walls().outlines())
    build_barrier(art, Edge(outline, track.walls()), route);
}

}  // namespace view
