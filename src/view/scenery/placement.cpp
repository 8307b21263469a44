#include "view/scenery/placement.hpp"

#include <unordered_map>

#include "track/route.hpp"
#include "view/draw/fill.hpp"
#include "view/ground/track_art.hpp"
#include "view/scenery/layouts.hpp"
#include "view/walls/edge.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr float kClearM = Edge::kReachM + 0.05F;
constexpr float kGapM = 0.9F;
constexpr float kSpotSpacingM = 3;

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

struct Footprint {
  Vec2 centre;
  Vec2 ahead;
  Vec2 half;

  float reach_along(Vec2 axis) const {
    return half.x * std::fabs(dot(ahead, axis)) + half.y * std::fabs(cross(ahead, axis));
  }
  Box bounds(float margin_m) const {
    const Vec2 reach = {reach_along({1, 0}) + margin_m, reach_along({0, 1}) + margin_m};
    return {centre - reach, centre + reach};
  }
  bool crowds(const Footprint& other) const {
    for (const Vec2 axis : {ahead, right_of(ahead), other.ahead, right_of(other.ahead)}) {
      if (std::fabs(dot(other.centre - centre, axis)) > reach_along(axis) + other.reach_along(axis) + kGapM)
        return false;
    }
    return true;
  }
};

// Footprints by square of ground.
class Register {
 public:
  explicit Register(float square_m) : square_m_(square_m) {}

  void add(const Footprint& footprint) {
    each_square(footprint.bounds(0), [&](int64_t key) { squares_[key].push_back(footprint); });
  }
  template <typename Test>
  bool any(const Box& box, Test test) const {
    bool found = false;
    each_square(box, [&](int64_t key) {
      const auto square = found ? squares_.end() : squares_.find(key);
      if (square != squares_.end()) found = std::any_of(square->second.begin(), square->second.end(), test);
    });
    return found;
  }

 private:
  template <typename Visit>
  void each_square(const Box& box, Visit visit) const {
    const auto square = [&](float metres) { return static_cast<int64_t>(std::floor(metres / square_m_)); };
    for (int64_t row = square(box.low.y); row <= square(box.high.y); ++row) {
      for (int64_t column = square(box.low.x); column <= square(box.high.x); ++column)
        visit(row * (int64_t{1} << 32) + column);
    }
  }

  float square_m_;
  std::unordered_map<int64_t, std::vector<Footprint>> squares_;
};

// The points that are tried lie so close together that no road can pass between them.
bool off_road(const track::Track& track, const Footprint& footprint, float clear_m) {
  constexpr float kStepM = 1.4F;
  const auto clear = [&](float x, float y) {
    const Vec2 point = footprint.centre + rotated({x * footprint.half.x, y * footprint.half.y}, footprint.ahead);
    for (size_t deck = 0; deck < track.decks.size(); ++deck) {
      if (track.tall_walls(static_cast<int>(deck)).distance(point) > -clear_m) return false;
    }
    return true;
  };
  if (!clear(0, 0) || !clear(1, 1) || !clear(-1, 1) || !clear(1, -1) || !clear(-1, -1)) return false;
  const int columns = static_cast<int>(2 * footprint.half.x / kStepM) + 1;
  const int rows = static_cast<int>(2 * footprint.half.y / kStepM) + 1;
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      if (!clear(2.0F * column / columns - 1, 2.0F * row / rows - 1)) return false;
    }
  }
  return true;
}

std::vector<Spot> find_spots(const track::Track& track, bool lawns) {
  std::vector<Spot> spots;
  for (const track::Outline& outline : track.tall_walls().outlines()) {
    if (std::fabs(signed_area(outline)) < core::square(2 * kClearM)) continue;
    const std::vector<Vec2> points = track::resample(outline, true, kSpotSpacingM);
    const int count = static_cast<int>(points.size());
    const bool lawn = lawns && is_lawn(outline);
    for (int i = 0; i < count; ++i)
      spots.push_back(
          {points[i], normalized(points[core::wrap(i + 2, count)] - points[core::wrap(i - 2, count)]), lawn});
  }
  return spots;
}

bool in_grove(Vec2 point) {
  return core::sin(0.11F * point.x + 2 * core::sin(0.05F * point.y)) * core::sin(0.13F * point.y + 1) > 0.12F;
}

class Planner {
 public:
  explicit Planner(const track::Track& track)
      : track_(track), lawns_(style_of(theme_named(track.theme)).lawn.has_value()), spots_(find_spots(track, lawns_)) {}

  void add(const track::Landmark& landmark) {
    Piece piece = {&model_of(landmark.kind), landmark.pose};
    const std::vector<track::Outline>& outlines = track_.tall_walls().outlines();
    piece.on_lawn = lawns_ && std::any_of(outlines.begin(), outlines.end(), [&](const track::Outline& outline) {
                      return is_lawn(outline) && encloses(outline, piece.pose.position);
                    });
    piece.overhangs = !off_road(track_, footprint_of(piece), 0);
    keep(piece);
  }

  // Nothing stands where traffic runs, under either rule set.
  void keep_clear(const track::Traffic& traffic) {
    constexpr size_t kEveryPoints = 3;
    const float half_m = traffic.kind == track::TrafficKind::kAirliner ? 10 : 2.5F;
    for (size_t i = 0; i < traffic.path.size(); i += kEveryPoints)
      taken_.add({traffic.path[i], {1, 0}, {half_m, half_m}});
  }

  // Each spot is tried once, in a shuffled order; three times where the model may stand well back.
  void apply(const Rule& rule) {
    Register kin(rule.apart_m);
    for (const Piece& piece : pieces_) {
      if (piece.model == rule.model) kin.add({piece.pose.position});
    }
    for (size_t i = spots_.size(); i > 1; --i) std::swap(spots_[i - 1], spots_[random_.below(static_cast<int>(i))]);
    for (int round = 0; round < (rule.setback_m > 10 ? 3 : 1); ++round) {
      for (const Spot& spot : spots_) {
        if (rule.terrain == (spot.lawn ? Terrain::kPaved : Terrain::kLawn)) continue;
        const Piece piece = propose(rule, spot);
        const Vec2 centre = piece.pose.position;
        if (rule.in_groves && !in_grove(centre)) continue;
        const auto too_near = [&](const Footprint& other) { return distance(other.centre, centre) < rule.apart_m; };
        if (kin.any(Box::round(centre, rule.apart_m), too_near) || !fits(footprint_of(piece), spot)) continue;
        kin.add({centre});
        keep(piece);
      }
    }
  }

  std::vector<Piece> take() { return std::move(pieces_); }

 private:
  static Footprint footprint_of(const Piece& piece) {
    return {piece.pose.position, core::direction(piece.pose.heading), piece.half()};
  }

  Piece propose(const Rule& rule, const Spot& spot) {
    constexpr float kSnapRad = 0.45F;
    float heading = angle_of(spot.along);
    const float askew = core::wrap_signed(heading, core::kPi / 2);
    if (rule.stance == Stance::kSquare)
      heading -= std::fabs(askew) < kSnapRad ? askew : core::wrap_signed(heading, core::kPi / 4);
    if (rule.stance == Stance::kLoose) heading = random_.between(0, core::kTau);
    const float scale = rule.scale * (rule.in_groves ? random_.between(0.65F, 1.15F) : 1);
    Piece piece = {rule.model, {{}, heading}, scale, spot.lawn};
    const Vec2 away = -right_of(spot.along);
    const float setback_m = random_.between(0.2F, 0.4F + rule.setback_m);
    piece.pose.position = spot.position + away * (kClearM + setback_m + footprint_of(piece).reach_along(away));
    return piece;
  }

  bool fits(const Footprint& footprint, const Spot& spot) const {
    if (taken_.any(footprint.bounds(2 * kGapM), [&](const Footprint& other) { return footprint.crowds(other); }))
      return false;
    // With no road on the way to it, it stands on the spot's own kind of ground.
    const Vec2 behind = lerp(spot.position, footprint.centre, 0.5F) - right_of(spot.along) * 0.5F;
    const Footprint way = {behind, right_of(spot.along), {distance(spot.position, footprint.centre) / 2, 0}};
    return off_road(track_, footprint, kClearM) && off_road(track_, way, 0);
  }

  void keep(const Piece& piece) {
    taken_.add(footprint_of(piece));
    pieces_.push_back(piece);
  }

  const track::Track& track_;
  bool lawns_;
  std::vector<Spot> spots_;
  core::Random random_{1};
  Register taken_{16};
  std::vector<Piece> pieces_;
};

}  // namespace

const Model& model_of(track::LandmarkKind kind) { return *kLandmarks[static_cast<size_t>(kind)]; }

std::vector<Piece> place_scenery(const track::Track& track) {
  Planner planner(track);
  for (const track::Landmark& landmark : track.features.landmarks) planner.add(landmark);
  for (const track::Traffic& traffic : track.features.traffic) planner.keep_clear(traffic);
  for (const Rule& rule : layout_of(theme_named(track.theme))) planner.apply(rule);
  return planner.take();
}

}  // namespace view
