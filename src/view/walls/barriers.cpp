// Everything that follows a wall: the barrier, whose road-side face is the outline itself, its shadow and verge, the
// edge line, kerbs on the inside of bends, hazard stripes on the outside, and the look of each material.
#include "view/draw/palette.hpp"
#include "view/ground/track_art.hpp"
#include "view/walls/edge.hpp"

namespace view {
namespace {

using core::Vec2;
using track::Material;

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

// A stretch of an outline that is all of one material, or all beneath a bridge.
struct Stretch {
  float from_m = 0;
  float to_m = 0;
  std::optional<Material> material;
};

std::vector<Stretch> stretches_of(const Edge& edge, const track::Track& track) {
  constexpr float kStepM = 0.15F;
  const int steps = std::max(1, static_cast<int>(edge.length_m() / kStepM));
  std::vector<Stretch> stretches;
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

void add_shadow(Layer& layer, const Edge& edge, const Stretch& stretch) {
  const float height_m = stretch.material == Material::kLow ? kHeightM / 3 : kHeightM;
  std::vector<Rib> ribs = edge.band(stretch.from_m, stretch.to_m, -kBarrierM, 0);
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
    const Vec2 cast = kShadowPerMetre * std::min(height_m, 2 * depth_m);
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

// Calls `draw` with the middle, start and end of each of the even pieces that a stretch divides into.
template <typename Draw>
void for_each_piece(const Edge& edge, const Stretch& stretch, float piece_m, Draw draw) {
  const int count = std::max(1, static_cast<int>(std::lround((stretch.to_m - stretch.from_m) / piece_m)));
  const auto along = [&](float pieces) { return core::lerp(stretch.from_m, stretch.to_m, pieces / count); };
  for (int i = 0; i < count; ++i) draw(edge.post_at(along(i + 0.5F)), i, along(i), along(i + 1));
}

// Rubber is a row of tyres, steel a bright rail on posts, and a low wall is slim, red and white.
void face_with_material(TrackArt& art, const Edge& edge, const Stretch& stretch) {
  const auto band = [&](float low_m, float high_m) { return edge.band(stretch.from_m, stretch.to_m, low_m, high_m); };
  Layer& top = art[TrackLayer::kBarrierTop];
  Layer& trim = art[TrackLayer::kBarrierTrim];
  if (stretch.material == Material::kRubber) {
    top.add_ribbon(band(kInkM - kBarrierM, -kInkM), rgb(0x23252E));
    for_each_piece(edge, stretch, kBarrierM, [&](const Post& post, int index, float, float) {
      const Vec2 centre = lerp(post.position, post.at(-kBarrierM), 0.5F);
      const Vec2 spoke = (post.position - centre) * 0.62F;
      std::array<Vec2, 8> tyre;
      for (size_t i = 0; i < tyre.size(); ++i) tyre[i] = centre + rotated(core::direction(core::kTau * i / 8), spoke);
      trim.at(centre).add_stroke(tyre, 0.75F * length(spoke), index % 4 < 2 ? rgb(0xE2584C) : rgb(0xC9CEDB), true);
    });
  } else if (stretch.material == Material::kSteel) {
    top.add_ribbon(band(kInkM - kBarrierM, -kInkM), rgb(0x1E7F88));
    trim.add_ribbon(band(-0.32F, -kInkM), rgb(0xDFF6F8));
    for_each_piece(edge, stretch, 1.6F, [&](const Post& post, int, float, float) {
      if (post.wall_reach_m > 0.4F) trim.at(post.position).add_bar(post.at(-0.3F), post.at(-kBarrierM), 0.26F, kInk);
    });
  } else {
    top.add_ribbon(band(-kBarrierM - kInkM, -kInkM), kSignalRed);
    for_each_piece(edge, stretch, 1.2F, [&](const Post& post, int, float from_m, float to_m) {
      const float quarter_m = (to_m - from_m) / 4;
      trim.at(post.position).add_ribbon(edge.band(from_m + quarter_m, to_m - quarter_m, -0.4F, -kInkM), kPaint);
    });
  }
}

// `sides` has one entry for each of the even blocks of the whole outline.
void face_with_blocks(TrackArt& art, const Edge& edge, const Stretch& stretch, const std::vector<Side>& sides) {
  const int blocks = static_cast<int>(sides.size());
  const auto start_of = [&](int block) {
    return std::clamp(edge.length_m() * block / blocks, stretch.from_m, stretch.to_m);
  };
  const Colour plain = style_of(art.theme()).barrier;
  for (int first = 0, end = 0; first < blocks; first = end) {
    const Side side = sides[first];
    while (end < blocks && sides[end] == side) ++end;
    if (start_of(first) == start_of(end)) continue;
    const auto band = [&](float low_m, float high_m) {
      return edge.band(start_of(first), start_of(end), low_m, high_m);
    };
    art[TrackLayer::kBarrierTop].add_ribbon(band(kInkM - kBarrierM, -kInkM),
                                            side == Side::kOutside ? kTaxiYellow : plain);
    if (side != Side::kOutside) art[TrackLayer::kBarrierTrim].add_ribbon(band(-0.27F, -kInkM), faded(kRoad, 0.2F));
    if (side != Side::kInside && art.theme() != Theme::kSnow)
      art[TrackLayer::kMarkings].add_ribbon(band(kKerbM - 0.16F, kKerbM), mixed(kRoad, kPaint, 0.8F));
  }
  for (int block = 0; block < blocks; ++block) {
    if (start_of(block) == start_of(block + 1)) continue;
    const bool hazard = sides[block] == Side::kOutside;
    if (hazard) add_hazard_stripes(art[TrackLayer::kBarrierTrim], edge, start_of(block), start_of(block + 1));
    if (sides[block] == Side::kInside) add_kerb(art[TrackLayer::kMarkings], edge, start_of(block), start_of(block + 1));
    const Post joint = edge.post_at(start_of(block));
    const bool within_hazard = hazard && sides[core::wrap(block - 1, blocks)] == Side::kOutside;
    if (within_hazard || joint.wall_reach_m < 2 * kInkM) continue;
    art[TrackLayer::kBarrierTrim].at(joint.position).add_line(joint.position, joint.at(-kBarrierM), 0.07F, kInk);
  }
}

void add_runway_lights(Layer& layer, const Edge& edge, const Stretch& stretch, const std::vector<Side>& sides) {
  for_each_piece(edge, stretch, 2 * kBlockM, [&](const Post& post, int, float, float) {
    const auto block = static_cast<size_t>(post.along_m / edge.length_m() * sides.size());
    const Colour colour = sides[block % sides.size()] == Side::kOutside ? rgb(0xFFA928) : rgb(0x3D8BFF);
    const Vec2 lamp = post.at(-1.2F);
    layer.at(lamp).add_glow(lamp, 1.95F, glowing(colour, 0.6F));
    layer.at(lamp).add_glow(lamp, 0.42F, mixed(colour, kWhite, 0.85F));
  });
}

// Snow that the ploughs left at the foot of a barrier.
void add_snow_bank(Layer& layer, const Edge& edge, const Stretch& stretch) {
  std::vector<Rib> ribs;
  for_each_piece(edge, stretch, 0.6F, [&](const Post& post, int, float, float) {
    const float depth_m = 0.5F + 0.14F * core::sin(0.7F * post.along_m) + 0.09F * core::sin(1.7F * post.along_m);
    ribs.push_back({post.at(-0.1F), post.at(depth_m), post.normal});
  });
  layer.add_ribbon(ribs, rgb(0xE3ECF7));
}

void build_barrier(TrackArt& art, const Edge& edge, const track::Track& track, const RouteIndex& route) {
  const Style& style = style_of(art.theme());
  const int blocks = std::max(1, static_cast<int>(std::lround(edge.length_m() / kBlockM)));
  const std::vector<Side> sides = sides_of(edge, blocks, route);
  for (const Stretch& stretch : stretches_of(edge, track)) {
    if (!stretch.material) continue;
    const auto band = [&](float low_m, float high_m) { return edge.band(stretch.from_m, stretch.to_m, low_m, high_m); };
    art[TrackLayer::kVerge].add_ribbon(band(-Edge::kReachM, -Edge::kReachM + 0.3F), style.verge_rim);
    art[TrackLayer::kVerge].add_ribbon(band(-Edge::kReachM + 0.14F, 0), style.verge);
    add_shadow(art[TrackLayer::kBarrierShadow], edge, stretch);
    art[TrackLayer::kBarrierBase].add_ribbon(band(-kBarrierM, 0), kInk);
    if (stretch.material == Material::kBarrier) {
      face_with_blocks(art, edge, stretch, sides);
    } else {
      face_with_material(art, edge, stretch);
    }
    if (art.theme() == Theme::kNight) add_runway_lights(art[TrackLayer::kLamps], edge, stretch, sides);
    if (art.theme() == Theme::kSnow) add_snow_bank(art[TrackLayer::kWear], edge, stretch);
  }
}

}  // namespace

void build_barriers(TrackArt& art, const track::Track& track) {
  const RouteIndex route(track.route);
  for (const track::Outline& outline : track.walls().outlines())
    build_barrier(art, Edge(outline, track.walls()), track, route);
}

}  // namespace view
