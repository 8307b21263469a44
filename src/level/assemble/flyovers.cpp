#include "level/assemble/flyovers.hpp"

#include "level/assemble/shapes.hpp"
#include "level/messages.hpp"

namespace level {
namespace {

using core::Vec2;
using track::Flyover;

constexpr float kParapetM = 0.5F;
// Thinner than this, a slanting parapet would have holes.
constexpr float kLeastParapetPx = 2.2F;
// The upper deck goes on this far beyond the corners of the crossing.
constexpr float kApproachM = 10;
// From the middle of a crossing, along a road and to its side.
constexpr int kFurthestCornerM = 80;
constexpr float kWidestSideM = 30;

// The progress of each road where their lines cross.
struct Crossing {
  float upper_m = 0;
  float lower_m = 0;
};

// The crossing that the point is in.
std::optional<Crossing> crossing_at(const track::Route& route, Vec2 place, Vec2 upper_way) {
  const track::Path& path = route.main();
  std::vector<size_t> near;
  for (size_t i = 0; i < path.size() - (route.closed ? 0 : 1); ++i) {
    if (distance(path[i].position, place) < std::max(8.0F, path[i].left_m + path[i].right_m)) near.push_back(i);
  }
  const auto step = [&](size_t i) { return path[(i + 1) % path.size()].position - path[i].position; };
  const auto alignment = [&](size_t i) { return std::fabs(dot(upper_way, path[i].direction)); };
  std::optional<Crossing> best;
  float least = 1e30F;
  for (const size_t a : near) {
    for (const size_t b : near) {
      const float turn = cross(step(a), step(b));
      const bool same_pass = std::fabs(core::wrap_signed(path[a].progress_m - path[b].progress_m, route.length_m)) < 5;
      if (same_pass || turn == 0 || alignment(a) < alignment(b)) continue;
      const float along_a = cross(path[b].position - path[a].position, step(b)) / turn;
      const float along_b = cross(path[b].position - path[a].position, step(a)) / turn;
      const bool meet = std::fabs(along_a - 0.5F) < 0.51F && std::fabs(along_b - 0.5F) < 0.51F;
      if (!meet || distance(path[a].position, place) >= least) continue;
      least = distance(path[a].position, place);
      best = {path[a].progress_m + along_a, path[b].progress_m + along_b};
    }
  }
  return best;
}

// One road of a crossing. Places on it are metres from the middle of the crossing, and a side is -1 left or 1 right.
class Road {
 public:
  Road(const track::Track& track, float middle_m, float other_m)
      : track_(track), middle_m_(middle_m), other_m_(other_m) {}

  // Adds both parapets to `walls`, and gives the stretch that they line.
  std::optional<Flyover> line_with_parapets(Region& walls) const {
    int first = 0;
    int last = 0;
    for (const float side : {-1.0F, 1.0F}) {
      const std::optional<int> from = corner(side, -1);
      const std::optional<int> to = corner(side, 1);
      if (!from || !to) return std::nullopt;
      walls = walls | parapet(side, *from, *to);
      first = std::min(first, *from);
      last = std::max(last, *to);
    }
    return Flyover{middle_m_ + first, static_cast<float>(last - first)};
  }

 private:
  Vec2 beside(int along_m, float offset_m) const {
    const track::RoutePoint point = track::point_at(track_.route, middle_m_ + along_m);
    return point.position + right_of(point.direction) * offset_m;
  }

  float room_m(int along_m, float side) const {
    return track_.walls().free_run(beside(along_m, 0), normalized(beside(along_m, side) - beside(along_m, 0)),
                                   kWidestSideM);
  }

  bool looks_across_other_road(int along_m, float side) const {
    const Vec2 from = beside(along_m, 0);
    const Vec2 sight = beside(along_m, side * room_m(along_m, side)) - from;
    Vec2 before = track::point_at(track_.route, other_m_ - kFurthestCornerM).position - from;
    for (int k = 1 - kFurthestCornerM; k <= kFurthestCornerM; ++k) {
      const Vec2 here = track::point_at(track_.route, other_m_ + k).position - from;
      const bool level = (cross(sight, before) < 0) != (cross(sight, here) < 0);
      // On a small loop, the other road soon becomes this one.
      const bool is_other = std::fabs(core::wrap_signed(other_m_ + k - middle_m_ - along_m, track_.route.length_m)) > 3;
      if (level && is_other && dot(sight, here) > 0 && dot(sight, here) < length_squared(sight)) return true;
      before = here;
    }
    return false;
  }

  // The first place, going that `way` from the middle, where the road has a wall of its own that has stopped closing
  // in.
  std::optional<int> corner(float side, int way) const {
    constexpr int kLookAheadM = 8;
    for (int k = 2; k <= kFurthestCornerM; ++k) {
      const float here_m = room_m(way * k, side);
      bool settled = here_m < kWidestSideM;
      for (int j = 1; settled && j <= kLookAheadM; ++j)
        settled = room_m(way * (k + j), side) > here_m - 0.15F - 0.08F * j;
      if (settled && !looks_across_other_road(way * k, side)) return way * k;
    }
    return std::nullopt;
  }

  // In pixels. Both ends go on a little into the corners.
  Region parapet(float side, int from, int to) const {
    const track::PictureFrame& frame = track_.frame;
    const float thickness_m = std::max(kParapetM, kLeastParapetPx * frame.metres_per_pixel);
    const float from_m = room_m(from, side);
    const float to_m = room_m(to, side);
    std::vector<Region> lengths;
    for (int k = from - 1; k < to; ++k) {
      std::vector<Vec2> corners;
      for (const int along_m : {k, k + 1, k + 2}) {
        const float edge_m = along_m < from || along_m > to
                                 ? std::min(room_m(along_m, side), std::max(from_m, to_m) + 1)
                                 : core::lerp(from_m, to_m, core::ramp(along_m, from, to));
        for (const float offset_m : {edge_m, edge_m + thickness_m})
          corners.push_back(frame.to_picture(beside(along_m, side * offset_m)));
      }
      lengths.push_back(convex_hull(std::move(corners)));
    }
    return unite(lengths);
  }

  const track::Track& track_;
  float middle_m_;
  float other_m_;
};

bool overlap(Flyover a, Flyover b, float lap_m) {
  return core::wrap(b.from_m - a.from_m, lap_m) <= a.length_m || core::wrap(a.from_m - b.from_m, lap_m) <= b.length_m;
}

Flyover lengthened(Flyover stretch, float by_m, float lap_m) {
  return {core::wrap(stretch.from_m - by_m, lap_m), stretch.length_m + 2 * by_m};
}

// A road that goes over two crossings in quick succession stays up between them.
void add_joined(std::vector<Flyover>& all, Flyover added, float lap_m) {
  for (auto other = all.begin(); other != all.end();) {
    if (!overlap(*other, added, lap_m)) {
      ++other;
      continue;
    }
    const bool other_first = core::wrap(added.from_m - other->from_m, lap_m) <= other->length_m;
    const Flyover first = other_first ? *other : added;
    const Flyover second = other_first ? added : *other;
    added = {first.from_m, std::max(first.length_m, core::wrap(second.from_m - first.from_m, lap_m) + second.length_m)};
    other = all.erase(other);
  }
  all.push_back(added);
}

struct DeckPair {
  int line = 0;
  Flyover upper;
  Flyover lower;
};

}  // namespace

void add_flyovers(track::Track& track, const Reading& reading, const std::vector<Placement>& wanted,
                  std::vector<Problem>& problems) {
  const float lap_m = track.route.length_m;
  std::vector<DeckPair> pairs;
  std::array<Region, 2> parapets;
  for (const Placement& at : wanted) {
    const Vec2 way = core::direction(track.frame.heading_to_world(at.heading_deg.value_or(0)));
    const std::optional<Crossing> crossing = crossing_at(track.route, track.frame.to_world(at.pixel), way);
    if (!crossing) {
      problems.push_back(flyover_not_at_crossing(at));
      continue;
    }
    std::array<Region, 2> with_these = parapets;
    const auto lower = Road(track, crossing->lower_m, crossing->upper_m).line_with_parapets(with_these[0]);
    const auto upper = Road(track, crossing->upper_m, crossing->lower_m).line_with_parapets(with_these[1]);
    if (!lower || !upper) {
      problems.push_back(flyover_without_corners(at));
      continue;
    }
    const DeckPair pair = {at.line, lengthened(*upper, kApproachM, lap_m), lengthened(*lower, 3, lap_m)};
    const auto clash = std::find_if(pairs.begin(), pairs.end(), [&](const DeckPair& other) {
      return overlap(other.upper, pair.lower, lap_m) || overlap(other.lower, pair.upper, lap_m);
    });
    if (clash != pairs.end()) {
      problems.push_back(flyovers_clash(at, clash->line));
      continue;
    }
    pairs.push_back(pair);
    parapets = std::move(with_these);
    add_joined(track.features.flyovers, pair.upper, lap_m);
  }
  if (pairs.empty()) return;
  track.decks.clear();
  track.tall_decks.clear();
  for (const Region& walls : parapets) add_deck(track, deck_of(reading, walls, track.frame));
  // The start line is the one gate that may stand in a crossing, and there it ends at the parapets.
  const auto spans_start = [&](const DeckPair& pair) {
    return overlap(pair.upper, {}, lap_m) || overlap(pair.lower, {}, lap_m);
  };
  if (std::any_of(pairs.begin(), pairs.end(), spans_start)) {
    track.gates[0] = track::gate_at(track.route, track.tall_walls(track.deck_at(0.0F)), 0);
  }
}

}  // namespace level
