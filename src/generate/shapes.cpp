// The ideas that change the road's own line. Each is tried at a few places, and kept where the plot stays sound.
#include "editor/things.hpp"
#include "generate/plot.hpp"

namespace generate {
namespace {

using level::Paint;

// Corners for the middle of the side that begins at `side`, given from that middle, ahead and to one hand.
Straight insert(Plot& plot, int side, float hand, std::initializer_list<Vec2> places, float radius_m) {
  const Straight whole = plot.straight(side);
  const Straight middle = {whole.at(whole.length_m / 2), whole.way};
  plot.corner(side).taken = true;
  auto where = plot.corners.begin() + side;
  for (const Vec2 place : places)
    where = plot.corners.insert(where + 1, {middle.at(place.x, hand * place.y), radius_m, true});
  return middle;
}

float either_hand(core::Random& random) { return random.chance(0.5F) ? 1 : -1; }

bool hairpin(Plot& plot, int side, int /*theme*/, core::Random& random) {
  if (plot.straight(side).length_m < 48) return false;
  const float deep_m = random.between(30, 52);
  const float lean_m = random.between(-12, 12);
  const float half_m = 0.85F * plot.width_m + 1.5F;
  insert(plot, side, either_hand(random),
         {{-half_m - 3, 0}, {lean_m - half_m, deep_m}, {lean_m + half_m, deep_m}, {half_m + 3, 0}}, 11);
  return true;
}

bool esses(Plot& plot, int side, int /*theme*/, core::Random& random) {
  const float length_m = plot.straight(side).length_m;
  const float hand = either_hand(random);
  if (length_m > 85) {
    insert(plot, side, hand, {{-42, 0}, {-23, 10}, {0, -8}, {23, 10}, {42, 0}}, 15);
  } else if (length_m > 50) {
    insert(plot, side, hand, {{-26, 0}, {-10, 8}, {10, -8}, {26, 0}}, 12);
  }
  return length_m > 50;
}

// In place of a corner, three the other way that cross their own way in.
bool loop(Plot& plot, int index, int /*theme*/, core::Random& random) {
  const float turn = std::fabs(plot.turn(index));
  if (plot.crossing || turn < 1.2F || turn > 1.95F || plot.corner(index - 1).taken) return false;
  if (std::min(plot.side_m(index - 1), plot.side_m(index)) < 42) return false;
  const Vec2 at = plot.corner(index).at;
  const Vec2 on = plot.way(index - 1) * random.between(38, 54);
  const Vec2 back = plot.way(index) * -random.between(38, 54);
  const float radius_m = random.between(13, 22);
  plot.corner(index - 1).taken = true;
  plot.corner(index) = {at + on, radius_m, true};
  plot.corners.insert(plot.corners.begin() + index + 1,
                      {{at + on + back, radius_m, true}, {at + back, radius_m, true}});
  plot.crossing = at;
  plot.over = random.chance(0.75F) ? editor::Over::kSecond : editor::Over::kFlat;
  return true;
}

// The lap goes round a bulge, and a narrow road goes straight on.
std::optional<Straight> bypass(Plot& plot, int side, core::Random& random) {
  constexpr float kHalfM = 40;
  if (plot.straight(side).length_m < 2 * kHalfM || !plot.side_roads.empty()) return std::nullopt;
  const float lean_m = random.between(-7, 7);
  const float deep_m = random.between(20, 27);
  const Straight middle =
      insert(plot, side, either_hand(random), {{-31, 0}, {lean_m - 12, deep_m}, {lean_m + 12, deep_m}, {31, 0}}, 16);
  plot.side_roads.push_back({middle.at(-kHalfM), middle.way, 2 * kHalfM});
  return middle;
}

bool fork(Plot& plot, int side, int theme, core::Random& random) {
  // In the order of level::kThemes.
  constexpr std::array kRough = {Paint::kGrass, Paint::kCounterBelt, Paint::kGravel, Paint::kGravel, Paint::kGrass};
  const std::optional<Straight> middle = bypass(plot, side, random);
  if (middle)
    plot.strokes.push_back({{kRough[theme], editor::On::kRoad}, Plot::kSideRoadM + 1, {middle->at(-5), middle->at(5)}});
  return middle.has_value();
}

// With a ramp on each side, for a lap in either direction.
bool jump(Plot& plot, int side, int /*theme*/, core::Random& random) {
  const std::optional<Straight> middle = bypass(plot, side, random);
  if (!middle) return false;
  plot.strokes.push_back({{Paint::kLowWall, editor::On::kRoad}, 1.2F, {middle->at(0, -5), middle->at(0, 5)}});
  for (const float along_m : {-6.5F, 6.5F})
    plot.things.push_back({.kind = editor::Kind::kRamp,
                           .at = middle->at(along_m),
                           .degrees = editor::degrees_of(middle->way),
                           .length_halves = 5,
                           .width_halves = 16});
  return true;
}

bool has_room_to_start(const Plot& plot) {
  for (int side = 0; side < plot.count(); ++side) {
    if (!plot.corner(side).taken && plot.straight(side).length_m > Plot::kStartStraightM) return true;
  }
  return false;
}

}  // namespace

int add_shapes(Plot& plot, int theme, core::Random& random) {
  // The two that need the most room have the first pick.
  constexpr std::array kIdeas = {jump, fork, loop, esses, hairpin};
  constexpr std::array kChances = {0.25F, 0.2F, 0.36F, 0.6F, 0.45F};
  int added = 0;
  for (size_t idea = 0; idea < kIdeas.size() && added < 3; ++idea) {
    if (!random.chance(kChances[idea])) continue;
    const int first = random.below(plot.count());
    for (int step = 0; step < 2 * plot.count(); ++step) {
      const int index = (first + step) % plot.count();
      Plot tried = plot;
      if (plot.corner(index).taken || !kIdeas[idea](tried, index, theme, random) || !has_room_to_start(tried) ||
          !tried.is_sound())
        continue;
      plot = std::move(tried);
      ++added;
      break;
    }
  }
  return added;
}

}  // namespace generate
