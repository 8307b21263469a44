#include "ai/driver.hpp"

#include "ai/pace.hpp"
#include "sim/driving.hpp"

namespace ai {
namespace {

using core::square;
using core::Vec2;

// Each seat has its own streams of random numbers.
core::Random stream(uint64_t seed, int seat, int purpose) { return core::Random(seed, 4 * seat + purpose); }

// Of the arc that leaves `from` along `ahead` and reaches `target`.
float pursuit_curvature(Vec2 from, Vec2 ahead, Vec2 target) {
  return 2 * cross(ahead, target - from) / std::max(length_squared(target - from), 0.25F);
}

// The furthest point of the route that the cart can drive straight to: its way back when its line is out of reach.
Vec2 route_target(const sim::Cart& cart, const track::Track& track, float lookahead_m) {
  const track::Walls& walls = track.walls(cart.deck);
  for (float ahead_m = lookahead_m; ahead_m > 1; ahead_m -= 1.5F) {
    const Vec2 point = track::point_ahead(track.route, cart.progress.fix, ahead_m).position;
    if (walls.in_sight(cart.position, point, 0.4F * cart.spec.width_m)) return point;
  }
  return track::point_ahead(track.route, cart.progress.fix, 1).position;
}

// The way to steer, -1 or 1, away from the wall that holding this curvature for `distance_m` would touch; 0 for none.
float wall_warning(const sim::Cart& cart, const track::Walls& walls, float curvature, float distance_m) {
  constexpr int kSteps = 5;
  const float step_m = distance_m / kSteps;
  const float clearance_m = cart.spec.width_m / 2 + tuning().wall_margin_m / 2;
  const Vec2 half_turn = core::normalized({1, curvature * step_m / 2});
  Vec2 position = cart.position;
  Vec2 ahead = cart.ahead;
  for (int step = 0; step < kSteps; ++step) {
    ahead = rotated(half_turn, ahead);
    position += ahead * step_m;
    ahead = rotated(half_turn, ahead);
    if (walls.surely_clear(position, clearance_m) || walls.distance(position) > clearance_m) continue;
    const Vec2 normal = walls.normal(position);
    if (dot(ahead, normal) < 0.1F) return core::sign(cross(ahead, normal));
  }
  return 0;
}

}  // namespace

Driver::Driver(std::shared_ptr<const Lines> lines, int seat, Skill skill, const Persona& persona, uint64_t seed)
    : lines_(std::move(lines)),
      line_(&lines_->of(skill)),
      seat_(seat),
      reaction_s_(tuning().of(skill).reaction_s),
      hands_(tuning().of(skill).key_hold_s),
      mistakes_(tuning().of(skill), stream(seed, seat, 0)),
      racecraft_(persona, reaction_s_, stream(seed, seat, 1)),
      throttle_wait_s_(reaction_s_ * stream(seed, seat, 2).between(0.5F, 1.5F)) {}

void Driver::find_self(const sim::Race& race) {
  constexpr float kDisagreementM = 12;
  const sim::Cart& cart = race.carts()[seat_];
  const float route_m = race.track().route.length_m;
  const float progress_m = cart.progress.fix.progress_m;
  along_m_ = follow_line(*line_, along_m_, cart.position);
  const bool lost =
      std::fabs(core::wrap_signed(point_along(*line_, along_m_).progress_m - progress_m, route_m)) > kDisagreementM;
  if (placed_ && !lost && cart.frames_since_reset > 0) return;
  along_m_ = follow_line(*line_, along_at_progress(*line_, progress_m, route_m), cart.position);
  const LinePoint point = point_along(*line_, along_m_);
  lane_m_ = cross(point.direction, cart.position - point.position);
  placed_ = true;
}

Vec2 Driver::path_point(float ahead_m) const {
  const LinePoint point = point_along(*line_, along_m_ + ahead_m);
  return point.position +
         right_of(point.direction) * std::clamp(lane_m_ + mistakes_.drift_m(), -point.left_m, point.right_m);
}

// The highest speed from which the cart can brake for every bend ahead.
float Driver::path_speed(const sim::Cart& cart) const {
  constexpr float kStepM = 2;
  const sim::CartSpec& spec = cart.spec;
  const float speed_mps = std::max(cart.speed_mps, 0.0F);
  const float lag_m = speed_mps * hands_.hold_s() / 2;
  const float share = tuning().lock_share * square(mistakes_.bend_judgement());
  float most_squared = square(spec.top_speed_mps);
  // Curvature is taken over two steps each way, which rounds off the kinks where a lane meets the edge of the road.
  std::array<Vec2, 5> points = {
      {{}, path_point(lag_m - 2 * kStepM), path_point(lag_m - kStepM), path_point(lag_m), path_point(lag_m + kStepM)}};
  for (float ahead_m = 0; 2 * spec.braking_mps2 * ahead_m < square(speed_mps); ahead_m += kStepM) {
    std::copy(points.begin() + 1, points.end(), points.begin());
    points[4] = path_point(lag_m + ahead_m + 2 * kStepM);
    const float bend_mps = bend_speed(spec, curvature(points[0], points[2], points[4]) / share);
    most_squared = std::min(most_squared, square(bend_mps) + 2 * spec.braking_mps2 * ahead_m);
  }
  return std::sqrt(most_squared);
}

sim::Keys Driver::pedal_for(const sim::Cart& cart, float wanted_mps) const {
  const float half_hold_s = hands_.hold_s() / 2;
  if (wanted_mps >= cart.spec.top_speed_mps || cart.speed_mps < wanted_mps) return sim::kUp;
  return sim::next_speed(cart.spec, cart.speed_mps, sim::kDown, half_hold_s) > wanted_mps ? sim::kDown : sim::Keys{0};
}

Controls Driver::follow_path(const sim::Cart& cart, const track::Walls& walls, float lookahead_m) const {
  const float speed_mps = std::max(cart.speed_mps, 0.0F);
  const float full_lock = sim::tightest_curvature(cart.spec, speed_mps);
  // Keys take a moment to act, so it steers from where the cart will be by then.
  const float lag_m = speed_mps * (hands_.hold_s() + cart.spec.steer_in_s) / 3;
  const Vec2 half_turn = core::normalized({1, cart.steer * full_lock * lag_m / 2});
  const Vec2 chord = rotated(half_turn, cart.ahead);
  const float pursuit =
      pursuit_curvature(cart.position + chord * lag_m, rotated(half_turn, chord), path_point(lag_m + lookahead_m));
  // Pure pursuit turns in early. What it would get wrong for a cart that is exactly on the line is taken off.
  const LinePoint on_line = point_along(*line_, along_m_ + lag_m);
  const Vec2 line_target = point_along(*line_, along_m_ + lag_m + lookahead_m).position;
  const float early = pursuit_curvature(on_line.position, on_line.direction, line_target) - on_line.curvature;
  float wanted = pursuit - early;
  float wanted_mps = std::min(path_speed(cart), racecraft_.speed_limit_mps());
  // Running a little wide is harmless unless there is a wall in the way.
  wanted_mps = std::min(wanted_mps, bend_speed(cart.spec, 0.5F * wanted));

  // The line itself is clear. Off it, the bot feels ahead for walls: it steers away, and brakes if that is not enough.
  const float off_line_m = cross(on_line.direction, cart.position + chord * lag_m - on_line.position);
  if (std::fabs(off_line_m) > tuning().wall_margin_m / 3 || std::fabs(wanted) > full_lock) {
    const float feel_m = 0.3F * speed_mps;
    float bend = std::clamp(wanted, -full_lock, full_lock);
    const float away = wall_warning(cart, walls, (2 * bend + cart.steer * full_lock) / 3, feel_m);
    while (away != 0 && bend * away < full_lock) {
      wanted = bend += away * full_lock / 3;
      if (wall_warning(cart, walls, (2 * bend + cart.steer * full_lock) / 3, feel_m) != away) break;
    }
    if (away != 0 && bend * away >= full_lock)
      wanted_mps = std::min(wanted_mps, bend_speed(cart.spec, 1.5F * full_lock));
  }
  return {wanted / full_lock, pedal_for(cart, wanted_mps)};
}

Controls Driver::head_for(const sim::Cart& cart, Vec2 target, float most_mps) const {
  const float wanted = pursuit_curvature(cart.position, cart.ahead, target);
  return {wanted / sim::tightest_curvature(cart.spec, cart.speed_mps),
          pedal_for(cart, std::min(most_mps, bend_speed(cart.spec, 1.3F * wanted)))};
}

// The throttle comes late at the green light and after hard braking, and a weaker bot lifts now and then.
sim::Keys Driver::with_reactions(sim::Keys pedal, const sim::Cart& cart) {
  constexpr float kHardBrakingS = 0.2F;
  const float quickest_s = tuning().of(Skill::kAce).reaction_s;
  braking_s_ = pedal == sim::kDown ? braking_s_ + sim::kFrameS : 0;
  if (braking_s_ > kHardBrakingS) throttle_wait_s_ = reaction_s_ - quickest_s;
  const bool waiting = throttle_wait_s_ > 0;
  throttle_wait_s_ = std::max(0.0F, throttle_wait_s_ - sim::kFrameS);
  const bool lifting = mistakes_.hesitating() && cart.speed_mps > cart.spec.top_speed_mps / 2;
  return pedal == sim::kUp && (waiting || lifting) ? sim::Keys{0} : pedal;
}

sim::Keys Driver::decide(const sim::Race& race) {
  const sim::Cart& cart = race.carts()[seat_];
  const track::Walls& walls = race.track().walls(cart.deck);
  find_self(race);
  mistakes_.update();
  racecraft_.update(race, seat_, *line_, along_m_);
  // It moves over more gently at low speed, where the same rate would be a swerve.
  const float pace = core::ramp(cart.speed_mps, -3, 0.7F * cart.spec.top_speed_mps);
  const float rate_mps = tuning().lane_change_mps * pace * (racecraft_.lane_m() == 0 ? 0.5F : 1);
  lane_m_ = core::approach(lane_m_, racecraft_.lane_m(), rate_mps * sim::kFrameS);

  const float lookahead_m = tuning().lookahead_m + tuning().lookahead_s * std::max(cart.speed_mps, 0.0F);
  const bool on_line = walls.in_sight(cart.position, path_point(lookahead_m / 2), 0.2F) &&
                       length_squared(path_point(0) - cart.position) < square(15);
  // From further off the path it aims further along it, so that it rejoins at an angle and not head on.
  const float rejoin_m = std::max(lookahead_m, 1.3F * distance(path_point(0), cart.position));
  const float reach_m =
      rejoin_m > lookahead_m && walls.in_sight(cart.position, path_point(rejoin_m), 0.6F) ? rejoin_m : lookahead_m;
  const Vec2 target = on_line ? path_point(reach_m) : route_target(cart, race.track(), lookahead_m + 3);

  if (const std::optional<Controls> rescue = recovery_.update(cart, walls, target)) {
    return hands_.press(cart, rescue->lock, rescue->pedal);
  }
  const Controls controls =
      on_line ? follow_path(cart, walls, reach_m) : head_for(cart, target, 0.65F * cart.spec.top_speed_mps);
  return hands_.press(cart, controls.lock, with_reactions(controls.pedal, cart));
}

std::vector<Vec2> Driver::intended_path(float length_m) const {
  std::vector<Vec2> points;
  for (int ahead_m = 0; placed_ && ahead_m <= length_m; ++ahead_m) points.push_back(path_point(ahead_m));
  return points;
}

}  // namespace ai
