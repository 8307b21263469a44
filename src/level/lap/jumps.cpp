#include "level/lap/jumps.hpp"

#include "level/messages.hpp"
#include "track/route.hpp"

namespace level {
namespace {

using core::Vec2;

// In road widths.
constexpr float kLongestFlight = 8;
constexpr float kLeastLanding = 0.4F;
// A flight may be this many degrees off the line of the road that leads to the ramp.
constexpr int kMostSwerveDeg = 20;

class JumpFinder {
 public:
  JumpFinder(const Reading& reading, const Survey& survey)
      : reading_(reading),
        width_px_(survey.usual_width_px),
        grid_(grid_for(reading.road, width_px_)),
        lap_(track::resample(survey.lap.line, true, width_px_ / kStepsPerWidth)) {}

  std::optional<SideRoad> jump_from(Vec2 ramp) {
    const int joins = nearest_by_road(ramp);
    if (joins < 0) return std::nullopt;
    std::vector<Vec2> ways;
    if (distance(on_lap(joins), ramp) < width_px_ / 2) {
      ways = {normalized(on_lap(joins + 3) - on_lap(joins - 3)), normalized(on_lap(joins - 3) - on_lap(joins + 3))};
    }
    if (distance(on_lap(joins), ramp) > width_px_ / 4) ways.push_back(way_of_road(ramp, on_lap(joins)));
    for (int swerve_deg = 0; swerve_deg <= kMostSwerveDeg; swerve_deg = swerve_deg > 0 ? -swerve_deg : 5 - swerve_deg) {
      for (const Vec2 way : ways) {
        const std::optional<Vec2> landing =
            landing_from(ramp, rotated(core::direction(core::radians(swerve_deg)), way));
        if (landing) return side_road(joins, ramp, *landing);
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr int kStepsPerWidth = 10;

  int count() const { return static_cast<int>(lap_.size()); }
  Vec2 on_lap(int index) const { return lap_[core::wrap(index, count())]; }
  Line middle_way(Vec2 from, Vec2 to) const {
    return grid_.middle_way(grid_.nearest_road(from), grid_.nearest_road(to));
  }

  // The point of the lap that is the shortest drive away, or -1.
  int nearest_by_road(Vec2 place) const {
    const std::vector<int> steps = grid_.steps_from({grid_.nearest_road(place)});
    int best = -1;
    for (int i = 0; i < count(); ++i) {
      const int here = steps[grid_.cell_at(lap_[i])];
      if (here >= 0 && (best < 0 || here < steps[grid_.cell_at(lap_[best])])) best = i;
    }
    return best;
  }

  // The way that a cart is going when it comes to `place` from `from`.
  Vec2 way_of_road(Vec2 place, Vec2 from) const {
    const Line back = middle_way(place, from);
    const auto behind = [&](float widths) {
      return *std::find_if(back.begin(), back.end() - 1,
                           [&](Vec2 point) { return distance(point, place) > widths * width_px_; });
    };
    // The last of the way only leaves the middle of the road, for a ramp that is to one side.
    const Vec2 run_up = behind(0.5F) - behind(1.5F);
    return normalized(length(run_up) > width_px_ / 2 ? run_up : place - back.back());
  }

  // A point of the road beyond a low wall, if a straight flight comes to one before it meets a tall wall.
  std::optional<Vec2> landing_from(Vec2 ramp, Vec2 way) const {
    bool over = false;
    float landed_px = 0;
    for (int step = 0; step < 2 * kLongestFlight * width_px_; ++step) {
      const Vec2 point = ramp + way * (0.5F * step);
      if (reading_.low_walls.contains(point)) {
        over = true;
        landed_px = 0;
      } else if (reading_.road.contains(point)) {
        landed_px += over ? 0.5F : 0;
        if (landed_px > kLeastLanding * width_px_) return point;
      } else if (!reading_.beyond.contains(point)) {
        break;
      }
    }
    return std::nullopt;
  }

  std::optional<SideRoad> side_road(int leaves, Vec2 ramp, Vec2 landing) {
    const int rejoins = nearest_by_road(landing);
    if (rejoins < 0) return std::nullopt;
    // A wall may have a ramp on each side, for races either way round, or several abreast.
    const auto same = [&](const Line& known) {
      const auto near = [&](Vec2 point) {
        return distance(known[nearest_index(known, point)], point) < 0.7F * width_px_;
      };
      return near(ramp) && near(landing);
    };
    if (std::any_of(found_.begin(), found_.end(), same)) return std::nullopt;
    // It parts from the lap a little early and meets it a little late, so that neither is a sharp turn.
    const int lead = 2 * core::wrap(rejoins - leaves, count()) <= count() ? kStepsPerWidth : -kStepsPerWidth;
    Line line = middle_way(on_lap(leaves - lead), ramp);
    for (const Line& part :
         {track::resample({ramp, landing}, false, grid_.cell_px()), middle_way(landing, on_lap(rejoins + lead))}) {
      line.insert(line.end(), part.begin() + 1, part.end());
    }
    found_.push_back(line);
    return SideRoad{std::move(line), width_px_ / 2, true, true};
  }

  const Reading& reading_;
  float width_px_;
  RoadGrid grid_;
  Line lap_;
  std::vector<Line> found_;
};

void add_jumps(const Reading& reading, Survey& survey) {
  constexpr size_t kMostRamps = 64;
  std::vector<Region> ramps = pieces(reading.painted(track::Surface::kRamp) & reading.road, Touch::kCornersToo, 4);
  if (ramps.empty()) return;
  ramps.resize(std::min(ramps.size(), kMostRamps));
  JumpFinder finder(reading, survey);
  std::vector<SideRoad>& roads = survey.lap.side_roads;
  for (const Region& ramp : ramps) {
    const Vec2 middle = ramp.contains(ramp.centre()) ? ramp.centre() : ramp.inner_point();
    if (std::optional<SideRoad> road = finder.jump_from(middle)) roads.push_back(std::move(*road));
  }
  if (survey.problems.empty() || roads.empty() || !roads.back().jumps) return;

  Line everywhere = survey.lap.line;
  for (const SideRoad& road : roads) everywhere.insert(everywhere.end(), road.line.begin(), road.line.end());
  const RoadGrid grid = grid_for(reading.road - reading.rough(), survey.usual_width_px);
  const RoadGrid::Farthest end = grid.farthest_from(cells_of(grid, everywhere), survey.usual_width_px / 4);
  survey.problems.clear();
  if (end.distance_px > kLongestBay * survey.usual_width_px) survey.problems.push_back(dead_end(grid.centre(end.cell)));
}

void blame_low_wall(const Reading& reading, const LapHints& hints, Survey& survey) {
  const std::optional<Survey> flown = survey_road(reading.ground() | reading.low_walls, hints, std::nullopt);
  if (!flown || !flown->closed) return;
  const Line line = track::resample(flown->lap.line, true, 0.25F);
  const auto wall =
      std::find_if(line.begin(), line.end(), [&](Vec2 point) { return reading.low_walls.contains(point); });
  if (wall != line.end()) survey.problems = {lap_barred(*wall)};
}

}  // namespace

void survey_low_walls(const Reading& reading, const LapHints& hints, Survey& survey) {
  if (reading.low_walls.empty()) return;
  if (survey.closed) {
    add_jumps(reading, survey);
  } else {
    blame_low_wall(reading, hints, survey);
  }
}

}  // namespace level
