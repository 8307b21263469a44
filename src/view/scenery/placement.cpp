#include "view/scenery/placement.hpp"

#include <unordered_set>

#include "view/draw/fill.hpp"
#include "view/ground/track_art.hpp"
#include "view/scenery/layouts.hpp"
#include "view/scenery/site.hpp"

namespace view {
namespace {

using core::Vec2;

// From the face of a wall, past its fittings.
constexpr float kBackM = 3;
constexpr float kGapM = 0.6F;
constexpr float kSpotSpacingM = 4;

// In the order of track::LandmarkKind.
constexpr std::array kLandmarks = {&models::kAirliner, &models::kTerminal,   &models::kHangar,
                                   &models::kTower,    &models::kFuelTruck,  &models::kDollies,
                                   &models::kCarousel, &models::kContainers, &models::kTree};

// A place on a wall's face, from which the ground behind it is tried.
struct Spot {
  Vec2 position;
  Vec2 along;  // with the road on its right
  bool lawn = false;
};

bool grassy(const Style& style, bool island) { return style.cover == Cover::kMeadow || (island && style.lawn); }

// Where the walls cross a grid that is fixed to the ground.
std::vector<Spot> find_spots(const track::Track& track) {
  std::vector<Spot> spots;
  for (const track::Outline& outline : track.tall_walls().outlines()) {
    if (std::fabs(signed_area(outline)) < core::square(2 * kBackM)) continue;
    const bool lawn = grassy(style_of(track), is_lawn(outline));
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}}) {
      for (const auto& [line, runs] : runs_inside({&outline, 1}, way, kSpotSpacingM)) {
        for (const Run run : runs) {
          for (const float end_m : {run.from, run.to}) {
            const Vec2 position = rotated({end_m, line * kSpotSpacingM}, way);
            spots.push_back({position, -right_of(track.tall_walls().normal(position)), lawn});
          }
        }
      }
    }
  }
  return spots;
}

bool in_grove(Vec2 point) {
  return core::sin(0.11F * point.x + 2 * core::sin(0.05F * point.y)) * core::sin(0.13F * point.y + 1) > 0.05F;
}

Piece propose(const Rule& rule, const Spot& spot, core::Random& random) {
  float heading = angle_of(spot.along);
  if (rule.stance != Stance::kAlong) heading -= core::wrap_signed(heading, core::kPi / 2);
  if (rule.stance == Stance::kNoseIn) heading -= core::kPi / 2;
  if (rule.stance == Stance::kLoose) heading = random.between(0, core::kTau);
  const float scale = rule.scale * (rule.in_groves ? random.between(0.65F, 1.15F) : 1);
  Piece piece = {rule.model, {{}, heading}, scale, spot.lawn};
  const Vec2 away = -right_of(spot.along);
  const float setback_m = random.between(0.2F, 0.4F + rule.setback_m);
  piece.pose.position = spot.position + away * (kBackM + setback_m + footprint_of(piece).reach_along(away));
  return piece;
}

// With its way out, if it is parked nose in.
bool put(Site& site, const Rule& rule, const Piece& piece) {
  constexpr float kWayOutM = 7;
  const Footprint footprint = footprint_of(piece);
  if (!site.is_free(footprint, kGapM) || !site.off_road(footprint, Edge::kReachM)) return false;
  site.reserve(footprint);
  if (rule.stance == Stance::kNoseIn)
    site.reserve(
        {footprint.centre - footprint.ahead * (footprint.half.x + kWayOutM / 2), footprint.ahead, {kWayOutM / 2, 5}});
  site.add(piece);
  return true;
}

// More of the same, shoulder to shoulder, as far as there is room.
void extend_row(Site& site, const Rule& rule, const Piece& first) {
  const Vec2 ahead = core::direction(first.pose.heading);
  const Vec2 step = rule.stance == Stance::kNoseIn ? right_of(ahead) * (2 * first.half().y + kGapM + 0.05F)
                                                   : ahead * (2 * first.half().x + kGapM + 0.05F);
  int count = 1;
  for (const float way : {1.0F, -1.0F}) {
    Piece next = first;
    for (next.pose.position += step * way; count < rule.in_a_row && put(site, rule, next); ++count)
      next.pose.position += step * way;
  }
}

// Each square of the rule's size gets one row at most. The spots take their turns by lot, and have three where the
// model may stand well back.
void apply(Site& site, const Rule& rule, uint64_t stream, const std::vector<Spot>& spots) {
  constexpr int kTurns = 8;
  std::array<std::vector<std::pair<const Spot*, core::Random>>, kTurns> turns;
  for (const Spot& spot : spots) {
    if (rule.terrain == (spot.lawn ? Terrain::kPaved : Terrain::kLawn)) continue;
    core::Random random = chance_at(spot.position + Vec2{0.5F, 0.5F}, 1, stream);
    const int turn = random.below(kTurns);
    turns[turn].emplace_back(&spot, random);
  }
  const Vec2 shift = core::direction(static_cast<float>(stream)) * rule.every_m;
  std::unordered_set<uint64_t> served;
  for (int turn = 0; turn < kTurns * (rule.setback_m > 10 ? 3 : 1); ++turn) {
    for (auto& [spot, random] : turns[turn % kTurns]) {
      const Piece piece = propose(rule, *spot, random);
      const Vec2 centre = piece.pose.position;
      const uint64_t square = chance_at(centre + shift, rule.every_m).next();
      if (served.contains(square) || (rule.in_groves && !in_grove(centre))) continue;
      // With no road on the way to it, it stands on the spot's own kind of ground.
      const Vec2 away = -right_of(spot->along);
      const Footprint way = {
          lerp(spot->position, centre, 0.5F) + away * 0.5F, away, {distance(spot->position, centre) / 2, 0}};
      if (!site.is_free({centre}, 0) || !site.off_road(way, 0) || !put(site, rule, piece)) continue;
      served.insert(square);
      extend_row(site, rule, piece);
    }
  }
}

Piece piece_for(const Site& site, const track::Landmark& landmark) {
  const std::vector<track::Outline>& outlines = site.track().tall_walls().outlines();
  const bool island = std::any_of(outlines.begin(), outlines.end(), [&](const track::Outline& outline) {
    return is_lawn(outline) && encloses(outline, landmark.pose.position);
  });
  Piece piece = {&model_of(landmark.kind), landmark.pose, 1, grassy(style_of(site.track()), island)};
  piece.overhangs = !site.off_road(footprint_of(piece), 0);
  return piece;
}

// Nothing stands where traffic runs, under either rule set.
void keep_clear(Site& site, const track::Traffic& traffic, float half_m) {
  constexpr size_t kEveryPoints = 2;
  for (size_t i = 0; i < traffic.path.size(); i += kEveryPoints)
    site.reserve({traffic.path[i], {1, 0}, {half_m, half_m}});
}

}  // namespace

const Model& model_of(track::LandmarkKind kind) { return *kLandmarks[static_cast<size_t>(kind)]; }

std::vector<Piece> place_scenery(const track::Track& track, const std::vector<WallPlan>& walls) {
  Site site(track);
  // A wall's fittings go on under a wing, whether it is parked or passing.
  std::vector<Footprint> overhanging;
  for (const track::Landmark& landmark : track.features.landmarks) {
    const Piece piece = piece_for(site, landmark);
    site.add(piece);
    piece.overhangs ? overhanging.push_back(footprint_of(piece)) : site.reserve(footprint_of(piece));
  }
  const auto is_airliner = [](const track::Traffic& traffic) { return traffic.kind == track::TrafficKind::kAirliner; };
  for (const track::Traffic& traffic : track.features.traffic)
    keep_clear(site, traffic, is_airliner(traffic) ? 3.5F : 2);
  fit_walls(site, walls);
  for (const Footprint& footprint : overhanging) site.reserve(footprint);
  for (const track::Traffic& traffic : track.features.traffic) {
    if (is_airliner(traffic)) keep_clear(site, traffic, 10);
  }
  span_road(site);
  const std::vector<Spot> spots = find_spots(track);
  uint64_t stream = 0;
  for (const Rule& rule : layout_of(style_of(track)).rules) apply(site, rule, ++stream, spots);
  return site.take();
}

}  // namespace view
