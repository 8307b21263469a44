// What is put on a finished line: the start, and the surfaces, bags and traffic that suit the theme.
#include "editor/things.hpp"
#include "generate/plot.hpp"

namespace generate {
namespace {

using editor::Kind;
using editor::On;
using level::Paint;
using track::TrafficKind;

enum class Run { kBoost, kBelts, kOil };

struct Wardrobe {
  Paint outside;  // of bends
  Run run;        // on straights
  std::array<TrafficKind, 2> traffic;
};

// In the order of level::kThemes.
constexpr Wardrobe kWardrobes[] = {{Paint::kGrass, Run::kBoost, {TrafficKind::kAirliner, TrafficKind::kTrain}},
                                   {Paint::kBelt, Run::kBelts, {TrafficKind::kDoors, TrafficKind::kTrain}},
                                   {Paint::kGravel, Run::kOil, {TrafficKind::kShutter, TrafficKind::kTrain}},
                                   {Paint::kIce, Run::kBoost, {TrafficKind::kPlough, TrafficKind::kBlast}},
                                   {Paint::kGrass, Run::kBoost, {TrafficKind::kBus, TrafficKind::kBlast}}};

// One of the sides that no idea has, which then has one.
std::optional<Straight> take_straight(Plot& plot, float least_m, core::Random& random) {
  const int first = random.below(plot.count());
  for (int side = first; side < first + plot.count(); ++side) {
    if (plot.corner(side).taken || plot.straight(side).length_m < least_m) continue;
    plot.corner(side).taken = true;
    return plot.straight(side);
  }
  return std::nullopt;
}

void add_run(Plot& plot, const Straight& road, Run run, core::Random& random) {
  const float aside_m = plot.width_m * (random.chance(0.5F) ? 0.24F : -0.24F);
  const float middle_m = road.length_m / 2;
  if (run == Run::kBoost) {
    plot.things.push_back({.kind = Kind::kBoost,
                           .at = road.at(5, aside_m),
                           .degrees = editor::degrees_of(road.way),
                           .length_halves = 10,
                           .width_halves = 6});
  } else if (run == Run::kOil) {
    plot.strokes.push_back(
        {{Paint::kOil, On::kRoad}, 3.4F, {road.at(middle_m - 4, aside_m), road.at(middle_m, aside_m)}});
  } else {
    for (const float side_m : {aside_m, -aside_m})
      plot.strokes.push_back({{side_m == aside_m ? Paint::kBelt : Paint::kCounterBelt, On::kRoad},
                              3,
                              {road.at(3, side_m), road.at(road.length_m - 6, side_m)}});
  }
}

void add_traffic(Plot& plot, const Straight& road, TrafficKind kind, core::Random& random) {
  const float hand = random.chance(0.5F) ? 1 : -1;
  const float half_m = plot.width_m / 2;
  const auto across = [&](float from_m, float to_m) {
    plot.traffic.push_back(
        {kind, {road.at(road.length_m / 2, hand * from_m), road.at(road.length_m / 2, hand * to_m)}});
  };
  if (kind == TrafficKind::kShutter) return across(-half_m, 0.1F * half_m);
  if (kind == TrafficKind::kDoors) return across(-half_m, half_m);
  if (kind == TrafficKind::kBlast) return across(-half_m - 3, half_m + 2);
  const float run_up_m = half_m + (kind == TrafficKind::kAirliner ? 16 : 10);
  across(-run_up_m, run_up_m);
}

// A strip round the outside of some bends. Ice has tyres behind it.
void edge_bends(Plot& plot, Paint paint, core::Random& random) {
  for (int i = 0; i < plot.count(); ++i) {
    const bool by_a_fork = !plot.side_roads.empty() &&
                           distance(plot.corner(i).at, plot.side_roads[0].at(plot.side_roads[0].length_m / 2)) < 45;
    if (by_a_fork || std::fabs(plot.turn(i)) < 1.1F || !random.chance(paint == Paint::kIce ? 0.55F : 0.3F)) continue;
    const float half_m = plot.width_m / 2;
    const bool narrow = paint == Paint::kGrass || paint == Paint::kGravel;
    plot.strokes.push_back({{paint, On::kRoad}, narrow ? 4 : plot.width_m, plot.bend(i, half_m)});
    if (paint == Paint::kIce) plot.strokes.push_back({{Paint::kRubber, On::kWall}, 3, plot.bend(i, half_m + 0.5F)});
  }
}

}  // namespace

bool dress(Plot& plot, int theme, core::Random& random) {
  const Wardrobe& wardrobe = kWardrobes[theme];
  const std::optional<Straight> start = take_straight(plot, Plot::kStartStraightM, random);
  if (!start) return false;
  plot.things.push_back(
      {.kind = Kind::kStart, .at = start->at(0.55F * start->length_m), .degrees = editor::degrees_of(start->way)});
  const int first = random.below(2);
  for (int turn = 0; turn < 2; ++turn) {
    if (const auto road = take_straight(plot, 20, random))
      add_traffic(plot, *road, wardrobe.traffic[(first + turn) % 2], random);
    if (const auto road = take_straight(plot, 28, random)) add_run(plot, *road, wardrobe.run, random);
  }
  edge_bends(plot, wardrobe.outside, random);
  // Bags lie off the quickest line.
  for (const int third : {0, 1}) {
    const int index = (1 + third) * plot.count() / 3;
    const std::vector<Vec2> bend = plot.bend(index, 0.2F * plot.width_m);
    plot.things.push_back({.kind = Kind::kFirstItem, .at = bend[bend.size() / 2]});
  }
  return true;
}

}  // namespace generate
