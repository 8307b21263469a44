#include "level/lap/route_lines.hpp"

#include "level/lap/centre_line.hpp"
#include "level/messages.hpp"
#include "track/route.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr float kPassableRoomM = 0.8F;
constexpr float kLeastSavingM = 15;
// A branch shares this much of the lap at each end, so that it leaves and rejoins smoothly.
constexpr int kLeadM = 6;
// In road widths.
constexpr float kFurthestPitLane = 2.4F;
constexpr int kGridLengthM = 21;
constexpr size_t kMostSideRoadsReported = 8;

Line scaled(Line line, float factor) {
  for (Vec2& point : line) point *= factor;
  return line;
}

void turn_round(Line& loop) { std::reverse(loop.begin() + 1, loop.end()); }

bool is_clockwise(const Line& loop) {
  double area = 0;
  for (size_t i = 1; i + 1 < loop.size(); ++i) area += cross(loop[i] - loop[0], loop[i + 1] - loop[0]);
  return area >= 0;
}

// A side road, pointing the way that the lap does, and the points of the lap that it goes round.
struct Bypass {
  Line line;
  int leaves = 0;
  int span = 0;

  bool covers(int index, int count, int margin) const {
    return core::wrap(index - leaves + margin, count) <= span + 2 * margin;
  }
};

class Planner {
 public:
  Planner(const Survey& survey, const Reading& reading, const LevelIni& ini, const track::Walls& walls,
          const track::Walls& tall_walls, float scale, Reader reader, std::vector<Problem>& problems)
      : survey_(survey),
        reading_(reading),
        ini_(ini),
        walls_(walls),
        tall_walls_(tall_walls),
        scale_(scale),
        reader_(reader),
        problems_(problems) {}

  RouteLines plan() {
    line_ = smooth_line(scaled(survey_.lap.line, scale_), survey_.closed, walls_);
    if (!survey_.closed) return {line_, {}};
    place_start();
    RouteLines lines = {line_, {}};
    const size_t most_problems = problems_.size() + kMostSideRoadsReported;
    for (const SideRoad& road : survey_.lap.side_roads) take_side_road(road, lines);
    if (problems_.size() > most_problems) problems_.resize(most_problems);
    check_hints();
    return lines;
  }

 private:
  int count() const { return static_cast<int>(line_.size()); }
  float width_m() const { return survey_.usual_width_px * scale_; }
  int index_of(Vec2 pixel) const { return index_for(line_, walls_, pixel * scale_); }
  void begin_at(int index) { std::rotate(line_.begin(), line_.begin() + index, line_.end()); }

  // From wall to wall, or far if the lap crosses another road there.
  float across_m(int index) const {
    const Vec2 side = right_of(direction_at(line_, index));
    return walls_.free_run(line_[index], side, 2 * width_m()) + walls_.free_run(line_[index], -side, 2 * width_m());
  }

  Bypass bypass_of(const SideRoad& road) const {
    Bypass bypass = {scaled(road.line, scale_), index_of(road.line.front())};
    const int rejoins = index_of(road.line.back());
    bypass.span = core::wrap(rejoins - bypass.leaves, count());
    if (2 * bypass.span <= count()) return bypass;
    std::reverse(bypass.line.begin(), bypass.line.end());
    return {bypass.line, rejoins, count() - bypass.span};
  }

  // Where all traffic passes once: not beside a side road, nor at a crossing or a junction.
  std::vector<bool> single_road() const {
    std::vector<bool> single(line_.size(), true);
    const int margin = whole(1.5F * width_m());
    for (const SideRoad& road : survey_.lap.side_roads) {
      const Bypass bypass = bypass_of(road);
      const bool is_arm = road.declared || length_of(bypass.line) > 0.5F * bypass.span;
      for (int k = -margin; k <= bypass.span + margin; ++k) {
        if (is_arm || k <= margin || k >= bypass.span - margin) single[core::wrap(bypass.leaves + k, count())] = false;
      }
    }
    for (int i = 0; i < count(); i += 2) {
      if (across_m(i) < 1.6F * width_m()) continue;
      for (int k = -2 * margin; k <= 2 * margin; ++k) single[core::wrap(i + k, count())] = false;
    }
    return single;
  }

  // Those of the `allowed` starts whose grid, either way round, is on plain and empty road; all of them if none is.
  std::vector<bool> clear_of_features(const std::vector<bool>& allowed) const {
    std::vector<int> taken;
    taken.reserve(ini_.props.size() + ini_.items.size());
    for (const auto& prop : ini_.props) taken.push_back(index_of(prop.at.pixel));
    for (const auto& item : ini_.items) taken.push_back(index_of(item.at.pixel));
    for (const auto& coat : reading_.surfaces) {
      for (int i = 0; i < count(); ++i) {
        const Vec2 side = right_of(direction_at(line_, i)) * (0.15F * width_m());
        for (int lane = -2; lane <= 2; ++lane) {
          if (coat.region.contains((line_[i] + side * lane) / scale_)) taken.push_back(i);
        }
      }
    }
    for (const int reach_m : {kGridLengthM, kGridLengthM / 3}) {
      std::vector<bool> clear = allowed;
      for (const int index : taken) {
        for (int k = -reach_m; k <= reach_m; ++k) clear[core::wrap(index + k, count())] = false;
      }
      if (std::find(clear.begin(), clear.end(), true) != clear.end()) return clear;
    }
    return allowed;
  }

  // Positive if the route points come in the line's order, negative if against it, and 0 if they do not say.
  int waypoint_order(std::optional<Vec2> start) const {
    std::vector<int> places;
    if (start) places.push_back(index_of(*start));
    for (const Vec2 point : ini_.route) places.push_back(index_of(point));
    int forwards = 0;
    int backwards = 0;
    for (size_t i = 0; i < places.size(); ++i) {
      forwards += core::wrap(places[(i + 1) % places.size()] - places[i], count());
      backwards += core::wrap(places[i] - places[(i + 1) % places.size()], count());
    }
    return backwards - forwards;
  }

  // Of the painted lines that cross the lap, the one on the best straight.
  std::optional<Vec2> painted_start() const {
    std::vector<Vec2> lines = reading_.start_lines;
    std::erase_if(lines, [&](Vec2 middle) {
      return !passes(line_, middle) || (!reading_.is_palette && across_m(index_of(middle)) > 2.2F * width_m());
    });
    if (lines.empty()) return std::nullopt;
    std::vector<bool> painted(line_.size());
    for (const Vec2 middle : lines) painted[index_of(middle)] = true;
    return lines[nearest_index(lines, line_[best_start(line_, walls_, painted)] / scale_)];
  }

  void place_start() {
    if (ini_.start) {
      const Vec2 place = ini_.start->pixel * scale_;
      const Vec2 ahead = core::direction(core::radians(ini_.start->heading_deg));
      begin_at(index_for(line_, walls_, place, ahead));
      if (dot(direction_at(line_, 0), ahead) < 0) turn_round(line_);
      bend_through(line_, walls_, place, ahead);
      return;
    }
    if (!is_clockwise(line_)) turn_round(line_);
    const std::optional<Vec2> painted = painted_start();
    const int order = waypoint_order(painted);
    if (order < 0) turn_round(line_);
    if (!painted) {
      begin_at(best_start(line_, walls_, clear_of_features(single_road())));
      return;
    }
    begin_at(index_of(*painted));
    if (order == 0 && reading_.direction_mark && 2 * index_of(*reading_.direction_mark) > count()) turn_round(line_);
    slide_abreast(line_, *painted * scale_);
  }

  // Its narrowest point, or its middle if it is evenly wide.
  Vec2 landmark(const Line& road) const {
    size_t best = 0;
    float least = 1e30F;
    for (size_t i = 0; i < road.size(); ++i) {
      const float cost =
          walls_.distance(road[i]) + 0.5F * width_m() * std::fabs(0.5F - static_cast<float>(i) / road.size());
      if (cost >= least) continue;
      least = cost;
      best = i;
    }
    return road[best] / scale_;
  }

  Line branch_along(const Bypass& bypass, const track::Walls& walls) const {
    Line branch;
    for (int k = std::max(0, bypass.leaves - kLeadM); k < bypass.leaves; ++k) branch.push_back(line_[k]);
    branch.insert(branch.end(), bypass.line.begin(), bypass.line.end());
    const int rejoins = (bypass.leaves + bypass.span) % count();
    for (int k = rejoins + 1; k <= std::min(count() - 1, rejoins + kLeadM); ++k) branch.push_back(line_[k]);
    return smooth_line(branch, false, walls);
  }

  // Whether it passes so close beside the start that the line can reach across both.
  bool is_pit_lane(const Bypass& bypass) const {
    const Vec2 ahead = direction_at(line_, 0);
    const std::optional<int> level = track::index_abreast(bypass.line, line_[0], ahead);
    return level && distance(bypass.line[*level], line_[0]) < kFurthestPitLane * width_m();
  }

  void take_side_road(const SideRoad& road, RouteLines& lines) {
    if (road.least_room * scale_ < kPassableRoomM) return;
    const Bypass bypass = bypass_of(road);
    const float length_m = length_of(bypass.line);
    const float saved_m = bypass.span - length_m;
    const bool cuts = saved_m > std::max(kLeastSavingM, 0.25F * bypass.span);
    const bool round_island = !cuts && length_m + bypass.span < kIslandLoopWidths * width_m();
    const bool lap_is_set = !ini_.route.empty();
    if (round_island && bypass.span < 2) return;
    // Route points leave every other road out of the race, but it is still there to tempt a driver.
    if (!road.declared && (cuts || (lap_is_set && !round_island))) {
      if (saved_m > kLeastSavingM) problems_.push_back(shortcut(landmark(bypass.line), saved_m));
      return;
    }
    if (bypass.covers(0, count(), 0)) {
      if (reader_ != Reader::kFirst && !road.jumps && is_pit_lane(bypass)) {
        lines.branches.push_back(branch_along(bypass, walls_));
      } else {
        problems_.push_back(start_bypassed(landmark(bypass.line)));
      }
      return;
    }
    if (!road.declared && !round_island) problems_.push_back(ambiguous_lap(landmark(bypass.line)));
    if (bypass.span >= 2)
      (road.jumps ? lines.jumps : lines.branches).push_back(branch_along(bypass, road.jumps ? tall_walls_ : walls_));
  }

  bool passes(const Line& line, Vec2 pixel) const {
    const Vec2 nearest = line[index_for(line, walls_, pixel * scale_)];
    return distance(nearest, pixel * scale_) < walls_.distance(nearest) + 0.5F * width_m() &&
           walls_.in_sight(nearest, pixel * scale_);
  }

  void check_hints() {
    for (const Vec2 point : ini_.route) {
      if (!passes(line_, point)) problems_.push_back(waypoint_missed(point));
    }
    for (const Vec2 point : ini_.forks) {
      const auto has_point = [&](const SideRoad& road) {
        return road.declared && passes(scaled(road.line, scale_), point);
      };
      const std::vector<SideRoad>& roads = survey_.lap.side_roads;
      if (std::none_of(roads.begin(), roads.end(), has_point)) problems_.push_back(fork_not_found(point));
    }
  }

  const Survey& survey_;
  const Reading& reading_;
  const LevelIni& ini_;
  const track::Walls& walls_;
  const track::Walls& tall_walls_;
  float scale_;
  Reader reader_;
  std::vector<Problem>& problems_;
  Line line_;
};

}  // namespace

RouteLines plan_route_lines(const Survey& survey, const Reading& reading, const LevelIni& ini,
                            const track::Walls& walls, const track::Walls& tall_walls, float metres_per_pixel,
                            Reader reader, std::vector<Problem>& problems) {
  return Planner(survey, reading, ini, walls, tall_walls, metres_per_pixel, reader, problems).plan();
}

void reverse_route_lines(RouteLines& lines, bool closed) {
  std::reverse(lines.line.begin() + (closed ? 1 : 0), lines.line.end());
  for (Line& branch : lines.branches) std::reverse(branch.begin(), branch.end());
  for (Line& jump : lines.jumps) std::reverse(jump.begin(), jump.end());
}

}  // namespace level
