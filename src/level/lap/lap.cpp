#include "level/lap/lap.hpp"

#include <numeric>

#include "core/sort.hpp"

namespace level {
namespace {

using core::Vec2;

// In road widths. Two roads that cross at 10 degrees share a stretch about this long.
constexpr float kLongestSharedStretch = 12;
constexpr float kTurnCost = 2;  // for each square radian
constexpr float kSharpestSharedTurn = 2;
// Where two roads cross, their ends on one side are a right angle or more from running on into each other.
// The longer the stretch that they share, the sharper that turn.
constexpr float kStraightOnTurn = 1;
constexpr float kStraightOnTurnPastLongStretch = 2;
constexpr float kHintWorth = 1e4F;
constexpr int kFirstStretches = 8;
constexpr int kStepsPerFirstStretch = 20000;

std::vector<bool> stretches_near(const Network& network, const std::vector<Vec2>& points) {
  std::vector<bool> near(network.stretches.size());
  for (const Vec2 point : points) near[network.stretch_near(point)] = true;
  return near;
}

// Leaves one way, the widest, past each small island.
Network without_islands(const Network& network, float width_px, const LapHints& hints) {
  const std::vector<bool> wanted = stretches_near(network, hints.waypoints);
  const std::vector<bool> unwanted = stretches_near(network, hints.forks);
  const auto worth = [&](int i) { return wanted[i] ? 1e9F : unwanted[i] ? 0 : network.stretches[i].least_room; };
  std::vector<int> order(network.stretches.size());
  std::iota(order.begin(), order.end(), 0);
  core::sort_stably(order, [&](int a, int b) { return worth(a) < worth(b); });
  float total = 0;
  for (const Stretch& stretch : network.stretches) total += stretch.length;
  const float longest_loop = std::min(kIslandLoopWidths * width_px, total / 3);
  const std::vector<std::vector<Leg>> exits = network.exits();
  std::vector<bool> kept(order.size(), true);
  for (const int i : order) {
    const Stretch& stretch = network.stretches[i];
    // A route point on a small loop says that the lap goes round it.
    if (stretch.length >= longest_loop || (wanted[i] && stretch.from == stretch.to)) continue;
    std::vector<bool> other_end(network.junctions);
    other_end[stretch.to] = true;
    kept[i] = false;
    kept[i] = !shortest_way(network, exits, kept, stretch.from, other_end, longest_loop - stretch.length).found;
  }
  return simplified(network, kept);
}

// Where a leg has got clear of the junction that it leaves, and its direction there.
struct Mouth {
  int index = 0;
  Vec2 point;
  Vec2 direction;
};

class Search {
 public:
  Search(const Network& network, const RoadGrid& grid, float width_px, const LapHints& hints)
      : network_(network), grid_(grid), width_px_(width_px), exits_(network.exits()), uses_(network.stretches.size()) {
    for (int i = 0; i < static_cast<int>(uses_.size()); ++i) {
      mouths_.push_back({find_mouth({i, false}), find_mouth({i, true})});
      // A stretch is worth less the more it pinches.
      const Stretch& stretch = network.stretches[i];
      worth_.push_back(stretch.length / width_px *
                       std::min(1.0F, core::square(stretch.least_room / (0.2F * width_px))));
    }
    for (int i = 0; i < static_cast<int>(uses_.size()); ++i) {
      is_link_.push_back(road_runs_past({i, false}) || road_runs_past({i, true}));
    }
    hint_worth_.resize(uses_.size());
    if (hints.start) hint_worth_[network.stretch_near(*hints.start)] += kHintWorth / 4;
    for (const Vec2 point : hints.forks) hint_worth_[network.stretch_near(point)] -= kHintWorth / 2;
    for (const Vec2 point : hints.waypoints) {
      const int stretch = network.stretch_near(point);
      waypoints_.emplace_back(stretch, nearest_index(network.stretches[stretch].line, point));
      hint_worth_[stretch] += kHintWorth;
    }
  }

  Line best_line() {
    std::vector<int> order(uses_.size());
    std::iota(order.begin(), order.end(), 0);
    core::sort_stably(order, [&](int a, int b) { return worth_[a] + hint_worth_[a] > worth_[b] + hint_worth_[b]; });
    order.resize(std::min<size_t>(order.size(), kFirstStretches));
    for (const int first : order) {
      steps_left_ = kStepsPerFirstStretch;
      extend({first, false});
    }
    return joined_up(best_);
  }

  const std::vector<Leg>& best_trail() const { return best_; }

 private:
  float room_at(Vec2 point) const { return grid_.room_px(grid_.cell_at(point)); }

  Mouth find_mouth(Leg leg) const {
    const Line line = network_.line_of(leg);
    const int half = static_cast<int>(line.size()) / 2;
    const float room = room_at(line[0]);
    int near = 0;
    while (near < half - 1 && distance(line[near], line[0]) < 1.5F * room) ++near;
    int far = near + 1;
    while (far < half && distance(line[far], line[near]) < 1.5F * room) ++far;
    return {near, line[near], normalized(line[far] - line[near])};
  }

  const Mouth& entry(Leg leg) const { return mouths_[leg.stretch][leg.backwards ? 1 : 0]; }
  const Mouth& exit(Leg leg) const { return mouths_[leg.stretch][leg.backwards ? 0 : 1]; }

  // Longer than the junctions at its ends.
  bool is_open(const Stretch& stretch) const {
    return stretch.length > 1.5F * (room_at(stretch.line.front()) + room_at(stretch.line.back()));
  }

  // Whether the leg ends in the side of a road.
  bool road_runs_past(Leg leg) const {
    std::vector<Leg> others = exits_[network_.end_of(leg)];
    std::erase_if(others, [&](Leg other) { return other.stretch == leg.stretch; });
    const float most = is_open(network_.stretches[leg.stretch]) ? kStraightOnTurnPastLongStretch : kStraightOnTurn;
    const auto open = [&](Leg other) { return is_open(network_.stretches[other.stretch]); };
    return others.size() == 2 && open(others[0]) && open(others[1]) &&
           turn_between({others[0].stretch, !others[0].backwards}, others[1]) < most;
  }

  // The legs that have a direction of their own; the others are only the inside of a crossing.
  std::vector<int> open_roads(const std::vector<Leg>& trail) const {
    std::vector<int> roads;
    for (int i = 0; i < static_cast<int>(trail.size()); ++i) {
      const Stretch& stretch = network_.stretches[trail[i].stretch];
      const auto same = [&](Leg leg) { return leg.stretch == trail[i].stretch; };
      const bool shared =
          stretch.length < kLongestSharedStretch * width_px_ && std::count_if(trail.begin(), trail.end(), same) > 1;
      if (!shared && is_open(stretch)) roads.push_back(i);
    }
    return roads;
  }

  float turn_between(Leg from, Leg to) const {
    const Vec2 across = normalized(entry(to).point - exit(from).point, entry(to).direction);
    return std::fabs(angle_between(-exit(from).direction, across)) +
           std::fabs(angle_between(across, entry(to).direction));
  }

  // How often the waypoints, taken in order, go round the trail. Once is right, in either direction.
  int waypoint_rounds() const {
    // The leg, and the place on it, which tells the way round a loop that is one stretch.
    std::vector<std::pair<int, int>> places;
    for (const std::pair<int, int>& waypoint : waypoints_) {
      const int stretch = waypoint.first;
      const auto found = std::find_if(trail_.begin(), trail_.end(), [&](Leg leg) { return leg.stretch == stretch; });
      if (found == trail_.end() || uses_[stretch] != 1) continue;
      places.emplace_back(static_cast<int>(found - trail_.begin()),
                          found->backwards ? -waypoint.second : waypoint.second);
    }
    int rises = 0;
    int falls = 0;
    for (size_t i = 0; i < places.size(); ++i) {
      rises += places[i] < places[(i + 1) % places.size()] ? 1 : 0;
      falls += places[i] > places[(i + 1) % places.size()] ? 1 : 0;
    }
    return std::max(1, std::min(rises, falls));
  }

  void judge_trail() {
    double score = -kHintWorth / 8 * (waypoint_rounds() - 1);
    for (const Leg leg : trail_) {
      score += (hint_worth_[leg.stretch] + (uses_[leg.stretch] == 1 ? worth_[leg.stretch] : 0)) / uses_[leg.stretch];
      if (uses_[leg.stretch] > 1 && is_link_[leg.stretch]) score -= kHintWorth / 100;
    }
    if (score <= best_score_) return;
    const std::vector<int> roads = open_roads(trail_);
    for (size_t i = 0; i < roads.size(); ++i) {
      const float turn = turn_between(trail_[roads[i]], trail_[roads[(i + 1) % roads.size()]]);
      // A stretch may be shared by roads that cross or brush, but not be a link that is turned into twice.
      const bool shares = uses_[trail_[(roads[i] + 1) % trail_.size()].stretch] > 1;
      score -= kTurnCost * turn * turn + (shares && turn > kSharpestSharedTurn ? kHintWorth / 100 : 0);
    }
    if (score <= best_score_) return;
    best_score_ = score;
    best_ = trail_;
  }

  bool may_take(Leg leg) const {
    const Stretch& stretch = network_.stretches[leg.stretch];
    if (uses_[leg.stretch] == 0) return true;
    return uses_[leg.stretch] == 1 && leg.stretch != trail_.back().stretch && stretch.from != stretch.to &&
           stretch.length < kLongestSharedStretch * width_px_ && stretch.least_room > 0.3F * width_px_;
  }

  void extend(Leg leg) {
    --steps_left_;
    trail_.push_back(leg);
    ++uses_[leg.stretch];
    const int junction = network_.end_of(leg);
    const bool turns_back = trail_.size() > 1 && leg.stretch == trail_[0].stretch;
    if (junction == network_.start_of(trail_[0]) && !turns_back) judge_trail();
    // Straightest first, so that a search that runs out of steps has seen the likeliest trails.
    std::vector<Leg> onward = exits_[junction];
    core::sort_stably(onward, [&](Leg a, Leg b) {
      return dot(exit(leg).direction, entry(a).direction) < dot(exit(leg).direction, entry(b).direction);
    });
    for (const Leg next : onward) {
      if (steps_left_ > 0 && may_take(next)) extend(next);
    }
    --uses_[leg.stretch];
    trail_.pop_back();
  }

  // A smooth curve through a junction, or nothing if it would pass too near a wall.
  Line sweep(const Mouth& from, const Mouth& to) const {
    const float span = distance(from.point, to.point);
    const float least_room = 0.6F * std::min(room_at(from.point), room_at(to.point));
    const Vec2 pull_out = from.point - from.direction * std::min(span / 3, width_px_);
    const Vec2 pull_in = to.point - to.direction * std::min(span / 3, width_px_);
    const int steps = 2 + whole(span / grid_.cell_px());
    Line curve;
    for (int i = 1; i < steps; ++i) {
      const float t = static_cast<float>(i) / steps;
      const Vec2 middle = lerp(pull_out, pull_in, t);
      curve.push_back(
          lerp(lerp(lerp(from.point, pull_out, t), middle, t), lerp(middle, lerp(pull_in, to.point, t), t), t));
      if (room_at(curve.back()) < least_room) return {};
    }
    return curve;
  }

  // The middle of a junction pulls the line towards every road that meets there, so junctions are swept through.
  Line joined_up(const std::vector<Leg>& trail) const {
    const std::vector<int> roads = open_roads(trail);
    if (roads.empty() || network_.stretches.size() == 1) return network_.line_of(trail);
    Line line;
    for (size_t i = 0; i < roads.size(); ++i) {
      const int next_road = roads[(i + 1) % roads.size()];
      const Leg leg = trail[roads[i]];
      const Line own = network_.line_of(leg);
      line.insert(line.end(), own.begin() + entry(leg).index, own.end() - exit(leg).index);
      Line through = sweep(exit(leg), entry(trail[next_road]));
      if (through.empty()) {
        through.assign(own.end() - exit(leg).index, own.end());
        for (size_t k = (roads[i] + 1) % trail.size();; k = (k + 1) % trail.size()) {
          const Line part = network_.line_of(trail[k]);
          const bool last = static_cast<int>(k) == next_road;
          through.insert(through.end(), part.begin(), last ? part.begin() + entry(trail[k]).index : part.end());
          if (last) break;
        }
      }
      line.insert(line.end(), through.begin(), through.end());
    }
    return line;
  }

  const Network& network_;
  const RoadGrid& grid_;
  float width_px_;
  std::vector<std::vector<Leg>> exits_;
  std::vector<std::array<Mouth, 2>> mouths_;
  std::vector<bool> is_link_;
  std::vector<float> worth_;
  std::vector<float> hint_worth_;
  std::vector<std::pair<int, int>> waypoints_;  // a stretch, and a point of its line
  std::vector<int> uses_;
  std::vector<Leg> trail_;
  std::vector<Leg> best_;
  double best_score_ = -1e30;
  int steps_left_ = 0;
};

// Ways from the lap back to the lap that between them take in every stretch that has one.
std::vector<SideRoad> side_roads(const Network& network, Line lap, const LapHints& hints) {
  const auto before = [](Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); };
  core::sort_stably(lap, before);
  const auto on_lap = [&](Vec2 point) { return std::binary_search(lap.begin(), lap.end(), point, before); };
  std::vector<bool> junction_on_lap(network.junctions);
  std::vector<bool> aside(network.stretches.size());
  std::vector<int> order;
  for (int i = 0; i < static_cast<int>(aside.size()); ++i) {
    const Stretch& stretch = network.stretches[i];
    junction_on_lap[stretch.from] = on_lap(stretch.line.front());
    junction_on_lap[stretch.to] = on_lap(stretch.line.back());
    aside[i] = !on_lap(stretch.line[stretch.line.size() / 2]) || !on_lap(stretch.line[0]);
    if (aside[i]) order.push_back(i);
  }
  const std::vector<bool> declared = stretches_near(network, hints.forks);
  std::stable_partition(order.begin(), order.end(), [&](int i) { return declared[i]; });
  const std::vector<std::vector<Leg>> exits = network.exits();
  std::vector<bool> covered(aside.size());
  std::vector<SideRoad> roads;
  for (const int i : order) {
    if (covered[i]) continue;
    std::vector<bool> usable = aside;
    usable[i] = false;
    const Way back = shortest_way(network, exits, usable, network.stretches[i].from, junction_on_lap, 1e30F);
    for (const Leg leg : back.legs) usable[leg.stretch] = false;
    const Way on = shortest_way(network, exits, usable, network.stretches[i].to, junction_on_lap, 1e30F);
    if (!back.found || !on.found) continue;
    std::vector<Leg> legs;
    for (auto leg = back.legs.rbegin(); leg != back.legs.rend(); ++leg) legs.push_back({leg->stretch, !leg->backwards});
    legs.push_back({i, false});
    legs.insert(legs.end(), on.legs.begin(), on.legs.end());
    SideRoad road = {network.line_of(legs), 1e9F, false};
    for (const Leg leg : legs) {
      covered[leg.stretch] = true;
      road.least_room = std::min(road.least_room, network.stretches[leg.stretch].least_room);
      road.declared = road.declared || declared[leg.stretch];
    }
    roads.push_back(std::move(road));
  }
  return roads;
}

}  // namespace

std::optional<Lap> choose_lap(const Network& network, const RoadGrid& grid, float width_px, const LapHints& hints) {
  if (network.stretches.empty()) return std::nullopt;
  const Network roads = without_islands(network, width_px, hints);
  if (roads.stretches.empty()) return std::nullopt;
  Search search(roads, grid, width_px, hints);
  Line line = search.best_line();
  if (line.size() < 4) return std::nullopt;
  return Lap{std::move(line), side_roads(network, roads.line_of(search.best_trail()), hints)};
}

}  // namespace level
