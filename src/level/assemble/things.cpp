#include "level/assemble/things.hpp"

#include "level/messages.hpp"

namespace level {
namespace {

using core::Vec2;

struct Site {
  core::Pose pose;
  int deck = 0;
};

// The deck of the road that a thing is on. Over a crossing it is on both, and its heading chooses.
int deck_under(const track::Track& track, core::Pose pose) {
  if (track.decks.size() == 1) return 0;
  const track::RouteFix upper = track::locate(track.route, track.tall_walls(1), pose);
  const track::RouteFix lower = track::locate(track.route, track.tall_walls(0), pose);
  if (track.deck_at(upper) == 0) return 0;
  if (track.deck_at(lower) == 1) return 1;
  const auto alignment = [&](const track::RouteFix& fix) {
    return std::fabs(dot(core::direction(pose.heading), track.route.point(fix).direction));
  };
  return alignment(upper) >= alignment(lower) ? 1 : 0;
}

// Without a heading, a thing lies along the nearest road.
Site site_of(const track::Track& track, const Placement& at) {
  core::Pose pose = {track.frame.to_world(at.pixel), track.frame.heading_to_world(at.heading_deg.value_or(0))};
  float least = 1e30F;
  for (const track::Path& path : track.route.paths) {
    for (const track::RoutePoint& point : path) {
      if (at.heading_deg || length_squared(point.position - pose.position) >= least) continue;
      least = length_squared(point.position - pose.position);
      pose.heading = angle_of(point.direction);
    }
  }
  return {pose, deck_under(track, pose)};
}

// False if there is no room nearby.
bool move_clear(Vec2& position, float radius_m, const track::Walls& walls) {
  constexpr float kSpareM = 0.02F;
  for (int tries = 0; tries < 8; ++tries) {
    const float room_m = walls.distance(position);
    if (room_m >= radius_m) return true;
    if (room_m <= 0) break;
    position += walls.normal(position) * (radius_m + kSpareM - room_m);
  }
  return false;
}

// Where a thing that needs `radius_m` of room stands, or none and a problem.
std::optional<Site> find_site(const track::Track& track, std::string_view key, const Placement& at, float radius_m,
                              std::vector<Problem>& problems) {
  const track::PictureFrame& frame = track.frame;
  if (at.pixel.x < 0 || at.pixel.y < 0 || at.pixel.x >= frame.width_px || at.pixel.y >= frame.height_px) {
    problems.push_back(thing_outside(key, at, frame.width_px, frame.height_px));
    return std::nullopt;
  }
  Site site = site_of(track, at);
  if (move_clear(site.pose.position, radius_m, track.walls(site.deck))) return site;
  problems.push_back(thing_in_wall(key, at));
  return std::nullopt;
}

void direct_belt(track::Track& track, const Placement& at, std::vector<Problem>& problems) {
  for (track::SurfacePatch& patch : track.features.surfaces) {
    const bool is_belt = patch.surface == track::Surface::kBelt || patch.surface == track::Surface::kCounterBelt;
    if (!is_belt || !patch.area.contains(track.frame.to_world(at.pixel))) continue;
    patch.belt_direction = core::direction(track.frame.heading_to_world(at.heading_deg.value_or(0)));
    return;
  }
  problems.push_back(belt_not_found(at));
}

}  // namespace

void add_things(track::Track& track, const LevelIni& ini, std::vector<Problem>& problems) {
  track::Features& features = track.features;
  for (const auto& [kind, at] : ini.items) {
    const std::optional<Site> site = find_site(track, kItemKeys[static_cast<size_t>(kind)], at, 0, problems);
    if (site) features.items.push_back({kind, site->pose, site->deck});
  }
  for (const auto& [kind, at] : ini.props) {
    const float radius_m = length(track::prop_half_size(kind));
    const std::optional<Site> site = find_site(track, kPropKeys[static_cast<size_t>(kind)], at, radius_m, problems);
    if (site) features.props.push_back({kind, site->pose, site->deck});
  }
  for (const auto& [kind, at] : ini.landmarks) {
    features.landmarks.push_back(
        {kind, {track.frame.to_world(at.pixel), track.frame.heading_to_world(at.heading_deg.value_or(0))}});
  }
  for (const Placement& at : ini.belts) direct_belt(track, at, problems);
}

void add_traffic(track::Track& track, const LevelIni& ini, bool reverse, std::vector<Problem>& problems) {
  constexpr float kShortestM = 2;
  constexpr float kLongestM = 2000;
  for (auto [plan, line] : ini.traffic) {
    const Placement first = {plan.points.front(), std::nullopt, line};
    const bool travels = is_vehicle(plan.kind) || plan.kind == track::TrafficKind::kBelt;
    if (!travels) plan.points = {plan.points.front(), plan.points.back()};
    // What drives along the road must not come head on when the lap is driven the other way.
    if (travels && reverse) std::reverse(plan.points.begin(), plan.points.end());
    for (Vec2& point : plan.points) point = track.frame.to_world(point);
    float length_m = 0;
    for (size_t i = 1; i < plan.points.size(); ++i) length_m += distance(plan.points[i - 1], plan.points[i]);
    if (length_m < kShortestM || length_m > kLongestM) {
      problems.push_back(traffic_out_of_size(first, length_m, kShortestM, kLongestM));
      continue;
    }
    const Vec2 from = plan.points[(plan.points.size() - 1) / 2];
    const Vec2 to = plan.points[plan.points.size() / 2];
    plan.deck = deck_under(track, {lerp(from, to, 0.5F), angle_of(plan.points.back() - plan.points.front())});
    track.features.traffic.push_back(make_traffic(plan, track));
  }
}

}  // namespace level
