#include "ai/driver.hpp"

#include "ai/pace.hpp"
#include "sim/driving.hpp"

namespace ai {
namespace {

using core::square;
using core::Vec2;

// Boost is spent when the path allows this much more speed.
constexpr float kBoostRoomMps = 5;

// Each seat has its own streams of random numbers.
core::Random stream(uint64_t seed, int seat, int purpose) { return core::Random(seed, 4 * seat + purpose); }

// Of the arc that leaves `from` along `ahead` and reaches `target`.
float pursuit_curvature(Vec2 from, Vec2 ahead, Vec2 target) {
  return 2 * cross(ahead, target - from) / std::max(length_squared(target - from), 0.25F);
}

// The furthest point of the route that the cart can drive straight to: its way back when its line is out of reach.
Vec2 route_target(const sim::Cart& cart, const track::Track& track, float lookahead_m) {
  const track::Walls& walls = track.tall_walls(cart.deck);
  for (float ahead_m = lookahead_m; ahead_m > 1; ahead_m -= 1.5F) {
    const Vec2 point = track::point_ahead(track.route, cart.progress.fix, ahead_m).position;
    if (walls.in_sight(cart.position, point, 0.4F * cart.spec.width_m)) return point;
  }
  return track::point_ahead(track.route, cart.progress.fix, 1).position;
}

// The way to steer, -1 or 1, away from the wall or stopped cart that this curvature leads to within `distance_m`; 0 for
// none.
float wall_warning(const sim::Cart& cart, Vec2 ahead, const track::Walls& walls, std::span<const Vec2> stopped_carts,
                   float curvature, float distance_m) {
  constexpr int kSteps = 5;
  const float step_m = distance_m / kSteps;
  const float clearance_m = cart.spec.width_m / 2 + tuning().wall_margin_m / 2;
  const Vec2 half_turn = core::normalized({1, curvature * step_m / 2});
  Vec2 position = cart.position;
  for (int step = 0; step < kSteps; ++step) {
    ahead = rotated(half_turn, ahead);
    position += ahead * step_m;
    ahead = rotated(half_turn, ahead);
    for (const Vec2 other : stopped_carts) {
      if (distance(position, other) < 2 * cart.spec.radius_m() + tuning().side_gap_m)
        return core::sign(cross(ahead, position - other));
    }
    if (walls.surely_clear(position, clearance_m) || walls.distance(position) > clearance_m) continue;
    const Vec2 normal = walls.normal(position);
    if (dot(ahead, normal) < 0.1F) return core::sign(cross(ahead, normal));
  }
  return 0;
}

}  // namespace

Driver::Driver(std::shared_ptr<const Lines> lines, int seat, Skill skill, const Persona& persona, uint64_t seed)
    : flaws_(&tuning(lines->rule_set).of(skill)),
      navigator_(std::move(lines), skill, persona.boldness, stream(seed, seat, 3)),
      seat_(seat),
      hands_(flaws_->key_hold_s),
      mistakes_(*flaws_, stream(seed, seat, 0)),
      racecraft_(persona, *flaws_, stream(seed, seat, 1)),
      thrower_(*flaws_, persona.boldness),
      throttle_wait_s_(flaws_->reaction_s * stream(seed, seat, 2).between(0.5F, 1.5F)) {}

void Driver::replan(std::shared_ptr<const Lines> lines) {
  navigator_.replan(std::move(lines));
  line_ = nullptr;
}

void Driver::find_self(const sim::Race& race) {
  constexpr float kDisagreementM = 12;
  const sim::Cart& cart = race.carts()[seat_];
  const float route_m = race.track().route.length_m;
  const float progress_m = cart.progress.fix.progress_m;
  const Line* line = &navigator_.update(cart, race.track(), race.setup().tuning);
  if (line == line_ && cart.frames_since_reset > 0) {
    along_m_ = follow_line(*line_, along_m_, cart.position);
    if (std::fabs(core::wrap_signed(point_along(*line_, along_m_).progress_m - progress_m, route_m)) < kDisagreementM)
      return;
  }
  line_ = line;
  along_m_ = follow_line(*line_, along_at_progress(*line_, progress_m, route_m), cart.position);
  const LinePoint point = point_along(*line_, along_m_);
  lane_m_ = cross(point.direction, cart.position - point.position);
}

[[gnu::always_inline]] inline Vec2 Driver::path_point(float ahead_m) const {
  const LinePoint point = point_along(*line_, along_m_ + ahead_m);
  return point.position +
         right_of(point.direction) * std::clamp(lane_m_ + mistakes_.drift_m(), -point.left_m, point.right_m);
}

// The highest speed from which the cart can brake for every bend ahead.
float Driver::path_speed(const sim::Cart& cart, const Handling& handling) const {
  constexpr float kStepM = 2;
  constexpr float kFurthestM = 120;
  const float lag_m = handling.speed_mps * (hands_.hold_s() / 2 + handling.travel_lag_s / 2);
  const float judgement = navigator_.run_up_m(cart) ? 1 : mistakes_.bend_judgement();
  const float share = tuning().lock_share * square(judgement);
  // It looks far enough to know whether there is room to go a good deal faster.
  float most_squared = square(handling.speed_mps + (boost_in_hand_s(cart) > 0 ? 2 * kBoostRoomMps : 2));
  // Curvature is taken over two steps each way, which rounds off the kinks where a lane meets the edge of the road.
  std::array<Vec2, 5> points = {
      {{}, path_point(lag_m - 2 * kStepM), path_point(lag_m - kStepM), path_point(lag_m), path_point(lag_m + kStepM)}};
  sim::CartSpec able = cart.spec;
  float shed_squared = 0;
  for (float ahead_m = lag_m; shed_squared < most_squared && ahead_m < kFurthestM; ahead_m += kStepM) {
    std::copy(points.begin() + 1, points.end(), points.begin());
    points[4] = path_point(ahead_m + 2 * kStepM);
    const LinePoint point = point_along(*line_, along_m_ + ahead_m);
    const bool sliding_here = ahead_m == lag_m && cart.slipping();
    able.grip_mps2 = sliding_here ? std::min(point.grip_mps2, handling.able.grip_mps2) : point.grip_mps2;
    most_squared = std::min(
        most_squared, square(bend_speed(able, curvature(points[0], points[2], points[4]) / share)) + shed_squared);
    shed_squared += 2 * point.braking_mps2 * kStepM;
  }
  return std::sqrt(most_squared);
}

sim::Keys Driver::pedal_for(const sim::Cart& cart, const Handling& handling, float wanted_mps) const {
  if (handling.speed_mps < wanted_mps) return sim::kUp;
  // Only the brake stops the push of a boost strip or a thrown bag.
  const float overdone_mps =
      cart.effects.strip_s > 0 || cart.effects.burst_s > 0 ? 0 : handling.able.braking_mps2 * hands_.hold_s() / 2;
  return handling.speed_mps - overdone_mps > wanted_mps ? sim::kDown : sim::Keys{0};
}

bool Driver::worth_boosting(const sim::Cart& cart, float free_mps) const {
  const float in_hand_s = boost_in_hand_s(cart);
  const bool bags = cart.spec.rule_set() == sim::RuleSet::kRush;
  if (in_hand_s == 0 || cart.slipping() != (cart.spec.gear() == sim::Gear::kLoose)) return false;
  if (const std::optional<float> run_up_m = navigator_.run_up_m(cart)) {
    return navigator_.reserve_s() > 0 && *run_up_m < cart.speed_mps * in_hand_s && (!bags || Thrower::ready(cart));
  }
  if (bags) return thrower_.throws(cart, free_mps, navigator_.reserve_s());
  const float room_mps = cart.effects.boosting ? kBoostRoomMps / 3 : kBoostRoomMps;
  return cart.effects.tank_s > navigator_.reserve_s() && free_mps > cart.speed_mps + room_mps;
}

Controls Driver::follow_path(const sim::Cart& cart, const track::Walls& walls, const Handling& handling,
                             float lookahead_m) const {
  const float full_lock = handling.tightest;
  // Keys take a moment to act, so it steers from where the cart will be by then.
  const float lag_m = handling.speed_mps * ((hands_.hold_s() + cart.spec.steer_in_s) / 3 + handling.travel_lag_s / 2);
  const Vec2 half_turn = core::normalized({1, handling.curvature * lag_m / 2});
  const Vec2 chord = rotated(half_turn, handling.travel);
  const float pursuit =
      pursuit_curvature(cart.position + chord * lag_m, rotated(half_turn, chord), path_point(lag_m + lookahead_m));
  // Pure pursuit turns in early. What it would get wrong for a cart that is exactly on the line is taken off.
  const LinePoint on_line = point_along(*line_, along_m_ + lag_m);
  const Vec2 line_target = point_along(*line_, along_m_ + lag_m + lookahead_m).position;
  float wanted = pursuit - (pursuit_curvature(on_line.position, on_line.direction, line_target) - on_line.curvature);
  float wanted_mps = path_speed(cart, handling);
  // Past the fork there is no backing out of a jump, and a push only helps the cart ahead to make it too.
  const bool committed = cart.progress.fix.path != 0 && navigator_.run_up_m(cart);
  if (!committed) wanted_mps = std::min(wanted_mps, racecraft_.speed_limit_mps());
  // Running a little wide is harmless unless there is a wall in the way.
  wanted_mps = std::min(wanted_mps, bend_speed(handling.able, 0.5F * wanted));

  // The line itself is clear. Off it, the bot feels ahead for walls: it steers away, and brakes if that is not enough.
  bool cornered = false;
  const float off_line_m = cross(on_line.direction, cart.position + chord * lag_m - on_line.position);
  if (std::fabs(off_line_m) > tuning().wall_margin_m / 3 || std::fabs(wanted) > full_lock) {
    const auto warning = [&](float bend) {
      return wall_warning(cart, handling.travel, walls, racecraft_.stopped_carts(), (2 * bend + handling.curvature) / 3,
                          (0.3F + handling.travel_lag_s / 2) * handling.speed_mps);
    };
    float bend = std::clamp(wanted, -full_lock, full_lock);
    const float away = warning(bend);
    while (away != 0 && bend * away < full_lock) {
      wanted = bend += away * full_lock / 3;
      if (warning(bend) != away) break;
    }
    cornered = away != 0 && bend * away >= full_lock;
    if (cornered) wanted_mps = std::min(wanted_mps, bend_speed(handling.able, 1.5F * full_lock));
  }
  sim::Keys pedal = pedal_for(cart, handling, wanted_mps);
  // Locked wheels would run wide, which calls for more brake still. In a bend on ice it lifts instead.
  const bool would_lock = cart.slipping() && handling.able.braking_mps2 < cart.spec.braking_mps2 / 2;
  const bool turning = std::fabs(wanted) > full_lock / 2;
  if (pedal == sim::kDown && would_lock && turning && !cornered && handling.speed_mps < 1.3F * wanted_mps) pedal = 0;
  return {handling.lock_for(wanted),
          static_cast<sim::Keys>(pedal == sim::kUp && worth_boosting(cart, wanted_mps) ? pedal | sim::kBoost : pedal)};
}

Controls Driver::head_for(const sim::Cart& cart, const Handling& handling, float most_mps) const {
  const float wanted = pursuit_curvature(cart.position, handling.travel, target_);
  return {handling.lock_for(wanted),
          pedal_for(cart, handling, std::min(most_mps, bend_speed(handling.able, 1.3F * wanted)))};
}

// The throttle comes late at the green light and after hard braking, and a weaker bot lifts now and then.
sim::Keys Driver::with_reactions(sim::Keys pedal, const sim::Cart& cart) {
  constexpr float kHardBrakingS = 0.2F;
  const float quickest_s = tuning().of(Skill::kAce).reaction_s;
  braking_s_ = pedal == sim::kDown ? braking_s_ + sim::kFrameS : 0;
  if (braking_s_ > kHardBrakingS) throttle_wait_s_ = flaws_->reaction_s - quickest_s;
  const bool waiting = throttle_wait_s_ > 0;
  throttle_wait_s_ = std::max(0.0F, throttle_wait_s_ - sim::kFrameS);
  const bool lifting =
      mistakes_.hesitating() && !navigator_.run_up_m(cart) && cart.speed_mps > cart.spec.top_speed_mps / 2;
  return (pedal & sim::kUp) != 0 && (waiting || lifting) ? sim::Keys{0} : pedal;
}

sim::Keys Driver::decide(const sim::Race& race) {
  const sim::Cart& cart = race.carts()[seat_];
  find_self(race);
  const Handling handling = handling_of(cart, race.setup().tuning);
  // A wall that it means to jump is no reason to turn away.
  const bool jumping = cart.flight.height_m > 0 || navigator_.run_up_m(cart);
  const track::Walls& walls = jumping ? race.track().tall_walls(cart.deck) : race.track().walls(cart.deck);
  mistakes_.update();
  if (race.setup().tuning.rush()) thrower_.update(race, seat_);
  racecraft_.update(race, seat_, *line_, along_m_);
  // It moves over more gently at low speed, where the same rate would be a swerve.
  const float pace = core::ramp(cart.speed_mps, -3, 0.7F * cart.spec.top_speed_mps);
  const float rate_mps = tuning().lane_change_mps * pace * (racecraft_.lane_m() == 0 ? 0.5F : 1);
  lane_m_ = core::approach(lane_m_, jumping ? 0 : racecraft_.lane_m(), rate_mps * sim::kFrameS);

  const float lookahead_m =
      tuning().lookahead_m + (tuning().lookahead_s + handling.travel_lag_s / 2) * handling.speed_mps;
  const bool on_line = walls.in_sight(cart.position, path_point(lookahead_m / 2), 0.2F) &&
                       length_squared(path_point(0) - cart.position) < square(15);
  // From further off the path it aims further along it, so that it rejoins at an angle and not head on.
  const float rejoin_m = std::max(lookahead_m, 1.3F * distance(path_point(0), cart.position));
  const float reach_m =
      rejoin_m > lookahead_m && walls.in_sight(cart.position, path_point(rejoin_m), 0.6F) ? rejoin_m : lookahead_m;
  if (!on_line) navigator_.line_is_out_of_reach(cart);
  target_ = on_line ? path_point(reach_m) : route_target(cart, race.track(), lookahead_m + 3);

  if (const std::optional<Controls> rescue = recovery_.update(cart, walls, target_)) {
    return hands_.press(cart, rescue->lock, rescue->pedal);
  }
  const Controls controls =
      on_line ? follow_path(cart, walls, handling, reach_m) : head_for(cart, handling, 0.65F * cart.spec.top_speed_mps);
  return hands_.press(cart, controls.lock, with_reactions(controls.pedal, cart));
}

std::vector<Vec2> Driver::intended_path(float length_m) const {
  std::vector<Vec2> points;
  for (int ahead_m = 0; line_ != nullptr && ahead_m <= length_m; ++ahead_m) points.push_back(path_point(ahead_m));
  return points;
}

}  // namespace ai
