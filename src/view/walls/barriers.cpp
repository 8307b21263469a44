// The face of every wall, which is the outline itself: one unbroken bright rail, striped on the outside of bends, or
// the look of its material. Also its shadow, its verge and its lamps. What stands behind it is in scenery/fittings.cpp.
#include "view/draw/palette.hpp"
#include "view/ground/track_art.hpp"

namespace view {
namespace {

using core::Vec2;
using track::Material;

constexpr float kInkM = 0.08F;
constexpr float kHeightM = 0.8F;

float face_depth(const WallStretch& stretch) { return stretch.material == Material::kBarrier ? kRailM : kBarrierM; }

void add_shadow(Layer& layer, const Edge& edge, const WallStretch& stretch) {
  const float height_m = stretch.material == Material::kLow ? kHeightM / 3 : kHeightM;
  std::vector<Rib> ribs = edge.band(stretch.from_m, stretch.to_m, -face_depth(stretch), 0);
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

// Calls `draw` with the middle, start and end of each of the even pieces that a stretch divides into.
template <typename Draw>
void for_each_piece(const Edge& edge, const WallStretch& stretch, float piece_m, Draw draw) {
  const int count = std::max(1, static_cast<int>(std::lround((stretch.to_m - stretch.from_m) / piece_m)));
  const auto along = [&](float pieces) { return core::lerp(stretch.from_m, stretch.to_m, pieces / count); };
  for (int i = 0; i < count; ++i) draw(edge.post_at(along(i + 0.5F)), i, along(i), along(i + 1));
}

// Rubber is a row of tyres, steel a bright rail on posts, and a low wall is slim, red and white.
void face_with_material(TrackArt& art, const Edge& edge, const WallStretch& stretch) {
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
    top.add_ribbon(band(-kRailM, -kInkM), kSignalRed);
    for_each_piece(edge, stretch, 1.2F, [&](const Post& post, int, float from_m, float to_m) {
      const float quarter_m = (to_m - from_m) / 4;
      trim.at(post.position).add_ribbon(edge.band(from_m + quarter_m, to_m - quarter_m, -0.4F, -kInkM), kPaint);
    });
  }
}

void face_with_rail(TrackArt& art, const WallPlan& wall, const WallStretch& stretch) {
  constexpr float kStripeM = 1.1F;
  const auto band = [&](float from_m, float to_m) { return wall.edge.band(from_m, to_m, kInkM - kRailM, -kInkM); };
  art[TrackLayer::kBarrierTop].add_ribbon(band(stretch.from_m, stretch.to_m), kWhite);
  for_each_piece(wall.edge, stretch, kStripeM, [&](const Post& post, int index, float from_m, float to_m) {
    if (wall.side_at(post.along_m) != Side::kOutside) return;
    art[TrackLayer::kBarrierTrim]
        .at(post.position)
        .add_ribbon(band(from_m, to_m), index % 2 == 0 ? kTaxiYellow : rgb(0xFFA03A));
  });
}

// Each lamp is mirrored in the wet road.
void add_edge_lights(TrackArt& art, const WallPlan& wall, const WallStretch& stretch) {
  for_each_piece(wall.edge, stretch, 3.6F, [&](const Post& post, int, float, float) {
    const Colour colour = wall.side_at(post.along_m) == Side::kOutside ? mixed(art.style().accent, rgb(0xFFA928), 0.8F)
                                                                       : art.style().accent;
    const Vec2 lamp = post.at(-0.75F);
    Mesh& lamps = art[TrackLayer::kLamps].at(lamp);
    lamps.add_glow(lamp, 1.7F, glowing(colour, 0.55F));
    lamps.add_glow(lamp, 0.42F, mixed(colour, kWhite, 0.85F));
    Mesh mirrored;
    mirrored.add_glow({}, 0.9F, glowing(colour, 0.45F));
    const Placement streak =
        Placement{post.at(1.2F), post.normal, right_of(post.normal)}.scaled(1.3F * post.road_reach_m, 0.55F);
    for (MeshVertex& vertex : mirrored.vertices) vertex.position = streak.moved(vertex.position).origin;
    art[TrackLayer::kMarkings].at(lamp).add(mirrored);
  });
}

}  // namespace

void build_barriers(TrackArt& art, const std::vector<WallPlan>& walls) {
  const Style& style = art.style();
  for (const WallPlan& wall : walls) {
    for (const WallStretch& stretch : wall.stretches) {
      if (!stretch.material) continue;
      const auto band = [&](float low_m) { return wall.edge.band(stretch.from_m, stretch.to_m, low_m, 0); };
      if (stretch.material != Material::kLow) art[TrackLayer::kVerge].add_ribbon(band(-Edge::kReachM), style.verge);
      add_shadow(art[TrackLayer::kBarrierShadow], wall.edge, stretch);
      art[TrackLayer::kBarrierBase].add_ribbon(
          band(stretch.material == Material::kLow ? -kRailM : -face_depth(stretch)), kInk);
      if (stretch.material == Material::kBarrier) {
        face_with_rail(art, wall, stretch);
      } else {
        face_with_material(art, wall.edge, stretch);
      }
      if (style.night()) add_edge_lights(art, wall, stretch);
    }
  }
}

}  // namespace view
