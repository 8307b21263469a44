#include "ai/terrain.hpp"

#include "ai/tuning.hpp"
#include "sim/flight.hpp"
#include "sim/footing.hpp"

namespace ai {
namespace {

using core::Vec2;
using track::Surface;

// A slipping tyre shares its grip between turning and the pedals, and is seldom at its very peak.
constexpr float kUsableGrip = 0.8F;
constexpr float kLongestRunUpM = 60;

}  // namespace

sim::CartSpec with_grip(sim::CartSpec spec, float share) {
  if (share == 1 && spec.gear() != sim::Gear::kLoose) return spec;
  spec.grip_mps2 *= share * kUsableGrip;
  // Where the brake locks the wheels they hardly steer, so a bend is slowed for by little more than lifting.
  const bool locks = spec.braking_mps2 > spec.grip_mps2 / kUsableGrip;
  spec.braking_mps2 = locks ? std::min(0.45F * spec.grip_mps2, std::max(spec.coasting_mps2, 2.0F))
                            : std::min(spec.braking_mps2, spec.grip_mps2);
  spec.acceleration_mps2 = std::min(spec.acceleration_mps2, spec.grip_mps2);
  return spec;
}

Terrain::Terrain(const track::Track& track, const sim::CartSpec& spec, const sim::Tuning& tuning, int path)
    : track_(track), spec_(spec), tuning_(tuning), way_{{track.route.main()}, track.route.length_m} {
  if (path == 0) return;
  const track::Path& branch = track.route.paths[path];
  track::Path& points = way_.paths[0];
  const auto beyond = [&](float progress_m) {
    return std::find_if(points.begin(), points.end(),
                        [&](const auto& point) { return point.progress_m >= progress_m; });
  };
  const auto from = beyond(branch.front().progress_m - 1);
  const auto to = std::max(from, beyond(branch.back().progress_m + 1));
  branch_from_ = static_cast<int>(from - points.begin());
  branch_to_ = branch_from_ + static_cast<int>(branch.size());
  points.insert(points.erase(from, to), branch.begin(), branch.end());
  for (int i = branch_from_; i < branch_to_; ++i) {
    if (track.walls().distance(points[i].position) > spec.width_m / 2) continue;
    if (!walled()) wall_from_ = i;
    wall_length_m_ = i - wall_from_ + 1;
  }
}

std::optional<Jump> Terrain::jump() const {
  const track::Path& points = way_.main();
  const auto ramp_at = [&](const track::RoutePoint& point) {
    for (int across_m = -static_cast<int>(point.left_m); across_m <= point.right_m; ++across_m) {
      const Vec2 spot = point.position + right_of(point.direction) * across_m;
      if (track::surface_at(track_.features, spot) == Surface::kRamp) return true;
    }
    return false;
  };
  for (int i = wall_from_; walled() && i > std::max(0.0F, wall_from_ - kLongestRunUpM); --i) {
    if (!ramp_at(points[i])) continue;
    // The cart leaves as its front wheels do, and must be high enough from the wall's near side to its far one.
    const float near_m = static_cast<float>(wall_from_ - i);
    const float far_m = near_m + wall_length_m_ + spec_.length_m / 2;
    const sim::FlightTuning& flight = tuning_.flight;
    for (int tenths = 20; tenths < 700; ++tenths) {
      const float speed_mps = 0.1F * tenths;
      const float rise_m = flight.lift * near_m - flight.gravity_mps2 / 2 * core::square(near_m / speed_mps);
      if (rise_m >= flight.low_wall_m && sim::jump_length(speed_mps, flight.low_wall_m, flight) >= far_m) {
        return Jump{points[i].position, speed_mps};
      }
    }
    break;
  }
  return std::nullopt;
}

std::vector<track::RouteFix> Terrain::fixes(const std::vector<Vec2>& path) const {
  std::vector<track::RouteFix> all;
  all.reserve(path.size());
  track::RouteFix fix;
  for (const Vec2 point : path) all.push_back(fix = track::follow(way_, fix, point));
  return all;
}

bool Terrain::near_wall(const track::RouteFix& fix, float before_m) const {
  return walled() && fix.index >= wall_from_ - before_m && fix.index <= wall_from_ + wall_length_m_ + 3;
}

const track::Walls& Terrain::walls(const track::RouteFix& fix) const {
  const int deck = fix.index >= branch_from_ && fix.index < branch_to_ ? 0 : track_.deck_at(fix.progress_m);
  return near_wall(fix, 3) ? track_.tall_walls(deck) : track_.walls(deck);
}

float Terrain::slide_margin_m(Vec2 point) const {
  const bool slippery = sim::grip_share(spec_, track::surface_at(track_.features, point), tuning_.surfaces) < 1;
  return tuning().wall_margin_m * (slippery ? 1.5F : spec_.gear() == sim::Gear::kSticky ? 0 : 0.4F);
}

std::vector<sim::CartSpec> Terrain::abilities(const std::vector<Vec2>& path) const {
  std::vector<sim::CartSpec> all(path.size(), with_grip(spec_, 1));
  if (!varied()) return all;
  const int count = static_cast<int>(path.size());
  float boost_m = 0;
  float flight_m = 0;
  // Twice round, because a boost or a flight may run on over the start line.
  for (int step = 0; step < 2 * count; ++step) {
    const int i = step % count;
    const Vec2 ahead = path[(i + 1) % count] - path[i];
    const track::SurfacePatch* patch = track::patch_at(track_.features, path[i]);
    const Surface surface = patch != nullptr ? patch->surface : Surface::kRoad;
    if (surface == Surface::kBoost) boost_m = tuning_.boost.strip_s * spec_.top_speed_mps;

    sim::CartSpec able = with_grip(boost_m > 0 ? sim::boosted(spec_, tuning_.boost) : spec_,
                                   sim::grip_share(spec_, surface, tuning_.surfaces));
    able.top_speed_mps *= sim::speed_share(spec_, surface, tuning_.surfaces);
    if (patch != nullptr) {
      const float carry_mps =
          dot(sim::belt_velocity(spec_, *patch, normalized(ahead), tuning_.surfaces), normalized(ahead));
      const float own_mps = able.top_speed_mps;
      able.top_speed_mps = std::max(own_mps + carry_mps, 2.0F);
      // A belt that follows the road takes its own share of the speed round the bend.
      if (!patch->belt_direction) able.grip_mps2 *= able.top_speed_mps / own_mps;
    }
    if (surface == Surface::kRamp) {
      flight_m = sim::jump_length(able.top_speed_mps, 0, tuning_.flight);
    } else if (flight_m > 0) {
      able.grip_mps2 = spec_.grip_mps2 * std::max(0.1F, tuning_.flight.air_steering);
      able.braking_mps2 = able.acceleration_mps2 = 0.1F;
    }
    all[i] = able;
    boost_m -= length(ahead);
    flight_m -= length(ahead);
  }
  return all;
}

float Terrain::wheel_cost(Vec2 point, const track::RouteFix& fix) const {
  const track::SurfacePatch* patch = track::patch_at(track_.features, point);
  if (patch == nullptr) return 1;
  // A strip is short, but what it gives lasts. A ramp takes the brakes away, unless it is the only way on.
  if (patch->surface == Surface::kBoost) return 1 - 3 * (tuning_.boost.speed - 1);
  if (patch->surface == Surface::kRamp) return near_wall(fix, kLongestRunUpM) ? -5 : 1.3F;
  const Vec2 ahead = way_.point(fix).direction;
  const float speed_mps = spec_.top_speed_mps * sim::speed_share(spec_, patch->surface, tuning_.surfaces) +
                          dot(sim::belt_velocity(spec_, *patch, ahead, tuning_.surfaces), ahead);
  return spec_.top_speed_mps / std::max(speed_mps, 2.0F) /
         std::sqrt(sim::grip_share(spec_, patch->surface, tuning_.surfaces));
}

float Terrain::cost(Vec2 point, const track::RouteFix& fix) const {
  // The worse side counts, a little outside the wheels, so that the line keeps a margin.
  const Vec2 side = right_of(way_.point(fix).direction) * (spec_.width_m / 2 + 0.15F);
  return std::max(wheel_cost(point - side, fix), wheel_cost(point + side, fix));
}

}  // namespace ai
