// Flyovers. The deck is laid with the ground, so that surfaces and rubber show on it. Carts on the road below are then
// drawn, and dimmed by a see-through copy of the deck; so they pass under it and are never hidden.
#include "view/ground/track_art.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr Colour kGirder = rgb(0x3F86D1);
constexpr float kHeightM = 5;
constexpr float kParapetM = 0.85F;

struct Station {
  Vec2 middle;
  Vec2 across;
  std::array<float, 2> reach_m = {};  // left and right
  std::array<bool, 2> walled = {};
  float rise = 0;  // 0 at each foot, 1 at the top
  bool over_road = false;

  // Outwards from the deck's edge.
  Vec2 beside(int side, float out_m) const { return middle + across * ((2 * side - 1) * (reach_m[side] + out_m)); }
};

bool over_road(const track::Track& track, const Station& station) {
  for (size_t path = 0; path < track.route.paths.size(); ++path) {
    for (const track::RoutePoint& point : track.route.paths[path]) {
      if (distance(point.position, station.middle) > std::max(point.left_m, point.right_m) + 1) continue;
      if (std::fabs(dot(point.direction, station.across)) < 0.3F) continue;
      if (path > 0 || track.deck_at(point.progress_m) == 0) return true;
    }
  }
  return false;
}

std::vector<Station> survey(const track::Track& track, const track::Flyover& flyover) {
  const int count = std::max(2, static_cast<int>(flyover.length_m));
  std::vector<Station> stations;
  for (int i = 0; i <= count; ++i) {
    const track::RoutePoint point = point_at(track.route, flyover.from_m + flyover.length_m * i / count);
    Station station = {point.position, right_of(point.direction)};
    const float limit_m = point.left_m + point.right_m;
    for (const int side : {0, 1}) {
      const float run_m = track.walls(1).free_run(point.position, station.across * (2.0F * side - 1), limit_m);
      station.walled[side] = run_m < limit_m;
      station.reach_m[side] = station.walled[side] ? run_m : side == 0 ? point.left_m : point.right_m;
    }
    station.rise = core::smoothstep(std::min(i, count - i), 0, 0.35F * count);
    station.over_road = over_road(track, station);
    stations.push_back(station);
  }
  return stations;
}

void build_parapet(TrackArt& art, const Station& from, const Station& to, int side, bool post) {
  const auto band = [&](TrackLayer layer, float inner_m, float outer_m, Colour colour) {
    const auto rib = [&](const Station& station) {
      return Rib{station.beside(side, inner_m), station.beside(side, outer_m), station.across * (2.0F * side - 1)};
    };
    art[layer].at(from.middle).add_ribbon(std::array{rib(from), rib(to)}, colour);
  };
  band(TrackLayer::kParapetBase, 0, kParapetM, kInk);
  band(TrackLayer::kParapet, 0.09F, kParapetM - 0.09F, kGirder);
  band(TrackLayer::kParapet, 0.32F, 0.52F, kPaint);
  if (!post) return;
  art[TrackLayer::kParapetPosts]
      .at(from.middle)
      .add_bar(from.beside(side, 0), from.beside(side, kParapetM + 0.25F), 0.3F, kInk);
}

void build_bridge(TrackArt& art, const std::vector<Station>& stations) {
  const Colour colour = mixed(art.style().road, rgb(0xC9D2EA), 0.22F);
  std::vector<Rib> shadow;
  std::vector<Rib> base;
  std::vector<Rib> deck;
  std::vector<Rib> veil;
  for (const Station& station : stations) {
    const Vec2 cast = kShadowPerMetre * (kHeightM * station.rise);
    shadow.push_back({station.beside(0, kParapetM) + cast, station.beside(1, kParapetM) + cast, station.across});
    base.push_back({station.beside(0, 0.3F), station.beside(1, 0.3F), station.across});
    deck.push_back({base.back().from, base.back().to, station.across, station.rise});
    veil.push_back({base.back().from, base.back().to, station.across, station.over_road ? 1.0F : 0.0F});
  }
  art[TrackLayer::kBridgeShadow].add_ribbon(shadow, faded(kInk, 0.4F));
  art[TrackLayer::kBridgeBase].add_ribbon(base, art.style().road);
  art[TrackLayer::kBridgeDeck].add_ribbon(deck, colour);
  art[TrackLayer::kVeil].add_ribbon(veil, faded(colour, 0.42F));
  for (size_t i = 0; i + 1 < stations.size(); ++i) {
    const Station& from = stations[i];
    const Station& to = stations[i + 1];
    Mesh& paint = art[from.over_road ? TrackLayer::kParapetBase : TrackLayer::kBridgePaint].at(from.middle);
    if (i % 2 == 0) paint.add_line(from.beside(0, 0), from.beside(1, 0), 0.07F, faded(kInk, 0.3F));
    if (i % 5 < 3 && art.style().theme != Theme::kHall) paint.add_line(from.middle, to.middle, 0.2F, kTaxiYellow);
    for (const int side : {0, 1}) {
      if (from.walled[side] && to.walled[side]) build_parapet(art, from, to, side, i % 3 == 0);
    }
  }
}

}  // namespace

void build_bridges(TrackArt& art, const track::Track& track) {
  for (const track::Flyover& flyover : track.features.flyovers) build_bridge(art, survey(track, flyover));
}

}  // namespace view
