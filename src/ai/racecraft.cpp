#include "ai/racecraft.hpp"

#include <limits>

#include "sim/items.hpp"

namespace ai {
namespace {

constexpr float kSightM = 36;
constexpr float kBehindM = 12;
// Nose and tail gaps below this count as alongside.
constexpr float kOverlapM = 2.6F;
// A line bends when its radius is below 45 m.
constexpr float kBendCurvature = 1.0F / 45;
// Everyone gives room until the field has spread out.
constexpr float kTruceS = 7;
constexpr float kGetawayS = 2.5F;
constexpr float kDefenceS = 1.8F;
constexpr float kLeanS = 0.6F;
// Enough speed to steer round, or push, a cart that has stopped.
constexpr float kCreepMps = 4;

}  // namespace

Racecraft::Racecraft(const Persona& persona, const SkillTuning& skill, core::Random random)
    : boldness_(persona.boldness),
      defence_(persona.defence),
      reaction_s_(skill.reaction_s),
      foresight_s_(skill.foresight_s),
      greed_(skill.greed),
      barging_mps_(skill.barging_mps),
      courtesy_(skill.courtesy),
      random_(random) {}

Racecraft::Rival Racecraft::measure(core::Vec2 position, core::Vec2 velocity, const Line& line, float own_along_m) {
  const float along_m = follow_line(line, own_along_m, position);
  const LinePoint point = point_along(line, along_m);
  return {.gap_m = core::wrap_signed(along_m - own_along_m, line.length_m()),
          .offset_m = cross(point.direction, position - point.position),
          .speed_mps = dot(velocity, point.direction),
          .sideways_mps = cross(point.direction, velocity)};
}

bool Racecraft::nearly_stopped(const Rival& rival) { return rival.speed_mps < 1.5F * kCreepMps; }

void Racecraft::update(const sim::Race& race, int seat, const Line& line, float along_m) {
  defending_s_ = std::max(0.0F, defending_s_ - sim::kFrameS);
  leaning_s_ = std::max(0.0F, leaning_s_ - sim::kFrameS);
  until_look_s_ -= sim::kFrameS;
  if (until_look_s_ <= 0) {
    until_look_s_ += reaction_s_;
    looked_at_m_ = along_m;
    look(race, seat, line, along_m);
    const Rival self = measure(race.carts()[seat].position, race.carts()[seat].velocity(), line, along_m);
    if (race.time_s() > kTruceS) {
      consider_defence(self, line, along_m);
      consider_lean(self);
    }
    drafts_ = race.setup().tuning.rush();
    if (!race.traffic().empty())
      traffic_ = plan_for_traffic(race, race.carts()[seat], line, along_m, self.offset_m, foresight_s_);
    choose_lane(look_at_road(race, seat, line, along_m), self, line, along_m);
  }
  limit_speed(race, seat);
  speed_limit_mps_ = std::min(speed_limit_mps_, traffic_.speed_limit_mps);
  // On the grid everyone is slow, and nobody is in the way.
  if (race.time_s() > kGetawayS) slow_for_blockage(line, along_m);
}

void Racecraft::look(const sim::Race& race, int seat, const Line& line, float along_m) {
  const sim::Cart& own = race.carts()[seat];
  rivals_.clear();
  stopped_carts_.clear();
  for (int other = 0; other < static_cast<int>(race.carts().size()); ++other) {
    const sim::Cart& cart = race.carts()[other];
    if (other == seat || !cart.racing() || !own.racing()) continue;
    if (length_squared(cart.position - own.position) > core::square(kSightM)) continue;
    const float route_gap_m =
        core::wrap_signed(cart.progress.fix.progress_m - own.progress.fix.progress_m, race.track().route.length_m);
    const bool same_road = route_gap_m > -kBehindM && route_gap_m < kSightM;
    // A cart on another part of the lap is behind a wall, unless it is stopped where the two roads cross.
    if (!same_road && (std::fabs(cart.speed_mps) > 3 || cart.deck != own.deck)) continue;
    Rival rival = measure(cart.position, cart.velocity(), line, along_m + (same_road ? route_gap_m : 0));
    rival.gap_m += same_road ? route_gap_m : 0;
    rival.seat = other;
    rival.touching_m = own.spec.radius_m() + cart.spec.radius_m();
    const LinePoint point = point_along(line, along_m + rival.gap_m);
    if (std::fabs(rival.offset_m - within_road(rival.offset_m, point)) >= rival.touching_m) continue;
    rivals_.push_back(rival);
    if (length(cart.velocity()) < kCreepMps / 2 && own.speed_mps > 2 * kCreepMps)
      stopped_carts_.push_back(cart.position);
  }
}

Racecraft::Things Racecraft::look_at_road(const sim::Race& race, int seat, const Line& line, float along_m) const {
  const sim::Cart& own = race.carts()[seat];
  Things things;
  const auto note = [&](core::Vec2 position, int deck, float radius_m, float weight) {
    if (length_squared(position - own.position) > core::square(kSightM)) return;
    Rival thing = measure(position, {}, line, along_m);
    thing.touching_m = own.spec.width_m / 2 + radius_m;
    thing.weight = weight;
    const LinePoint point = point_along(line, along_m + thing.gap_m);
    const bool reachable = std::fabs(thing.offset_m - within_road(thing.offset_m, point)) < thing.touching_m;
    if (thing.gap_m > -1 && reachable && deck == race.track().deck_at(point.progress_m)) things.push_back(thing);
  };
  const std::vector<track::Item>& items = race.track().features.items;
  const sim::Tuning& physics = race.setup().tuning;
  const float bag_worth = own.rack.bags < own.spec.rack_size() ? greed_ : 0;
  const float empty_share = physics.rush() ? 2 * bag_worth : 1 - own.effects.tank_s / physics.boost.tank_s;
  for (const sim::Bag& bag : race.bags()) {
    if (bag.owner != seat && bag_worth > 0)
      note(bag.pose.position, bag.deck, own.spec.reach_m - own.spec.width_m / 2, -0.7F * bag_worth);
  }
  for (size_t i = 0; i < items.size(); ++i) {
    const track::ItemKind kind = items[i].kind;
    if (!race.item_present(i) || (!sim::used_up(kind) && own.spec.gear() == sim::Gear::kHover)) continue;
    const float worth = kind == track::ItemKind::kLargeCan ? 0.6F : kind == track::ItemKind::kSmallCan ? 0.35F : 0;
    const track::ItemShape shape = track::item_shape(kind);
    note(items[i].pose.position, items[i].deck, shape.radius_m + (worth > 0 ? 0 : shape.half_line_m),
         worth > 0 ? -worth * empty_share : 1);
  }
  for (const sim::Prop& prop : race.props()) {
    note(prop.pose.position, prop.deck, track::prop_half_size(prop.kind).x,
         prop.kind == track::PropKind::kSuitcase ? 0.12F : 0.06F);
  }
  return things;
}

// One move to cover an attack, on a straight. The right to another is earned by passing a bend.
void Racecraft::consider_defence(const Rival& self, const Line& line, float along_m) {
  const LinePoint here = point_along(line, along_m);
  if (std::fabs(here.curvature) > kBendCurvature) {
    may_defend_ = !defending();
    return;
  }
  if (!may_defend_) return;
  for (const Rival& rival : rivals_) {
    const bool attacking = rival.gap_m < -kOverlapM - 1 && rival.gap_m > -tuning().attack_range_m &&
                           rival.speed_mps > self.speed_mps && std::fabs(rival.offset_m - self.offset_m) > 1;
    if (!attacking) continue;
    may_defend_ = false;
    if (!random_.chance(defence_)) return;
    defended_lane_m_ = self.offset_m + std::clamp(rival.offset_m - self.offset_m, -2.0F, 2.0F);
    defending_s_ = kDefenceS;
    return;
  }
}

void Racecraft::consider_lean(const Rival& self) {
  if (leaning()) return;
  for (const Rival& rival : rivals_) {
    const bool beside = std::fabs(rival.gap_m) < kOverlapM / 2 && rival.speed_mps > 0.7F * self.speed_mps &&
                        std::fabs(rival.offset_m - self.offset_m) < 2 * rival.touching_m;
    if (!beside || !random_.chance(core::square(boldness_) * reaction_s_ / tuning().lean_interval_s)) continue;
    lane_m_ = rival.offset_m;
    leaning_s_ = kLeanS;
    return;
  }
}

// On a straight, the place behind a cart that is not yet being caught is worth moving over for.
void Racecraft::add_slipstreams(LaneCosts& costs, const Line& line, float along_m) const {
  constexpr float kNearestM = 5;
  constexpr float kFurthestM = 18;
  if (!drafts_ || std::fabs(point_along(line, along_m + kNearestM).curvature) > kBendCurvature) return;
  for (size_t i = 0; i < costs.size(); ++i) {
    float tow = 0;
    for (const Rival& rival : rivals_) {
      if (rival.gap_m > kNearestM && rival.gap_m < kFurthestM && !nearly_stopped(rival))
        tow = std::max(tow, core::ramp(std::fabs(lane_at(i) - rival.offset_m), 2, 0.6F));
    }
    costs[i] -= 0.4F * greed_ * tow;
  }
}

void Racecraft::add_rivals(LaneCosts& costs, const Rival& self, const Line& line, float along_m) const {
  const Tuning& t = tuning();
  // A bot that is held up would be going faster than it is.
  const float free_speed_mps =
      std::max(self.speed_mps, std::min(point_along(line, along_m).speed_mps, self.speed_mps + 3));
  for (const Rival& rival : rivals_) {
    if (rival.gap_m < -kOverlapM) continue;
    const bool alongside = rival.gap_m < kOverlapM;
    const float until_s = alongside ? 0 : (rival.gap_m - kOverlapM) / std::max(free_speed_mps - rival.speed_mps, 0.3F);
    if (until_s > t.horizon_s) continue;
    const float room_m = rival.touching_m + t.side_gap_m * (nearly_stopped(rival) && self.speed_mps > 2 * kCreepMps
                                                                ? 3
                                                                : courtesy_ * (1.2F - 0.5F * boldness_));
    const float urgency = 1.3F - until_s / t.horizon_s;
    // Where the two will meet, and a little further on, since a pass takes time. A stopped cart stays where it is.
    for (const float later_s : {0.15F, 0.7F}) {
      const float meeting_m = rival.gap_m + std::max(0.0F, rival.speed_mps) * (until_s + later_s);
      const LinePoint there = point_along(line, along_m + meeting_m);
      const float drifted_m = rival.offset_m + rival.sideways_mps * 0.25F;
      const float theirs_m = rival.speed_mps > 3 ? within_road(drifted_m, there) : drifted_m;
      // Too near to change sides, the far side of a rival is as bad as its middle.
      const float side = core::sign(self.offset_m - rival.offset_m);
      const bool committed = until_s < 0.25F && std::fabs(self.offset_m - rival.offset_m) > rival.touching_m / 2;
      for (size_t i = 0; i < costs.size(); ++i) {
        const float apart_m = within_road(lane_at(i), there) - theirs_m;
        costs[i] += urgency * std::max(0.0F, 1 - (committed ? apart_m * side : std::fabs(apart_m)) / room_m);
      }
    }
  }
}

void Racecraft::add_things(LaneCosts& costs, const Things& things, const Rival& self, const Line& line, float along_m) {
  const Tuning& t = tuning();
  for (const Rival& thing : things) {
    const float until_s = thing.gap_m / std::max(self.speed_mps, 5.0F);
    if (until_s > t.horizon_s) continue;
    // The lane is not reached at once.
    const float reach_m = 0.5F + t.lane_change_mps * std::max(0.0F, until_s - 0.15F);
    const LinePoint there = point_along(line, along_m + thing.gap_m);
    for (size_t i = 0; i < costs.size(); ++i) {
      const float then_m = within_road(core::approach(self.offset_m, lane_at(i), reach_m), there);
      const float miss_m = std::fabs(then_m - thing.offset_m) - thing.touching_m;
      const float touch = thing.weight > 0 ? core::ramp(miss_m, t.side_gap_m, -0.3F) : core::ramp(miss_m, 0, -0.6F);
      costs[i] += thing.weight * touch * (1.5F - until_s / t.horizon_s);
    }
  }
}

void Racecraft::choose_lane(const Things& things, const Rival& self, const Line& line, float along_m) {
  if (leaning() && !traffic_.in_sight) return;
  if (rivals_.empty() && things.empty() && !traffic_.in_sight) {
    lane_m_ = 0;
    return;
  }
  const float wished_m = defending() ? defended_lane_m_ : 0;
  LaneCosts costs = traffic_.costs;
  for (size_t i = 0; i < costs.size(); ++i)
    costs[i] += 0.06F * std::fabs(lane_at(i) - wished_m) + 0.04F * std::fabs(lane_at(i) - lane_m_);
  add_rivals(costs, self, line, along_m);
  add_things(costs, things, self, line, along_m);
  add_slipstreams(costs, line, along_m);
  lane_m_ = lane_at(std::min_element(costs.begin(), costs.end()) - costs.begin());
}

// Keeps an eye on the carts seen at the last look, and brakes for one that is straight ahead.
void Racecraft::limit_speed(const sim::Race& race, int seat) {
  const sim::Cart& own = race.carts()[seat];
  // The bold arrive with a nudge.
  const float nudge_mps = 0.5F + 1.5F * boldness_ + barging_mps_;
  const float braking_mps2 =
      std::min(own.spec.braking_mps2, own.spec.grip_mps2 * (own.slipping() ? own.footing.axle_grip[0] : 2));
  speed_limit_mps_ = std::numeric_limits<float>::max();
  const float own_speed_mps = dot(own.velocity(), own.ahead);
  for (const Rival& rival : rivals_) {
    const sim::Cart& cart = race.carts()[rival.seat];
    const core::Vec2 to = cart.position - own.position;
    const float ahead_m = dot(to, own.ahead);
    if (!cart.solid || ahead_m < rival.touching_m / 2) continue;
    const core::Vec2 velocity = cart.velocity();
    const float their_speed_mps = dot(velocity, own.ahead);
    const float closing_mps = own_speed_mps - their_speed_mps;
    if (closing_mps <= 0) continue;
    const float free_m = std::max(0.0F, ahead_m - rival.touching_m - 0.1F * closing_mps - 0.2F);
    const float until_s = std::min(free_m / closing_mps, 0.5F);
    const float beside_m = cross(own.ahead, to + velocity * until_s);
    if (std::fabs(beside_m) > 0.85F * rival.touching_m) continue;
    const float safe_mps = their_speed_mps + std::sqrt(core::square(nudge_mps) + 1.2F * braking_mps2 * free_m);
    speed_limit_mps_ = std::min(speed_limit_mps_, std::max(safe_mps, kCreepMps));
  }
}

// A cart that has all but stopped may be round a bend, with no lane past it, or on ground where a swerve will not do.
void Racecraft::slow_for_blockage(const Line& line, float along_m) {
  const LinePoint here = point_along(line, along_m);
  const float since_look_m = core::wrap_signed(along_m - looked_at_m_, line.length_m());
  for (const Rival& rival : rivals_) {
    const float gap_m = rival.gap_m - since_look_m;
    if (gap_m < rival.touching_m || !nearly_stopped(rival)) continue;
    const LinePoint there = point_along(line, along_m + gap_m);
    const float braking_mps2 = std::min(here.braking_mps2, there.braking_mps2);
    const bool slippery = braking_mps2 < there.grip_mps2 / 2;
    // The less room it will have, the slower it goes by.
    const float spare_m = slippery ? 0 : std::fabs(within_road(lane_m_, there) - rival.offset_m) - rival.touching_m;
    const float arrival_mps = std::max(0.0F, rival.speed_mps) + (slippery ? 1.5F : 1) * kCreepMps +
                              there.speed_mps * core::ramp(spare_m, tuning().side_gap_m / 2, 3 * tuning().side_gap_m);
    const float free_m = std::max(0.0F, gap_m - 2 * rival.touching_m);
    speed_limit_mps_ = std::min(speed_limit_mps_, std::sqrt(core::square(arrival_mps) + 1.4F * braking_mps2 * free_m));
  }
}

}  // namespace ai
