// What a bot does about other carts, and things on the road: which side of its line to drive on, and how fast it dare
// close up. It sees what a player sees, their positions and motion, and looks again once per reaction time.
#pragma once

#include <span>

#include "ai/lanes.hpp"
#include "ai/persona.hpp"
#include "ai/traffic_plan.hpp"
#include "ai/tuning.hpp"
#include "core/fixed_vector.hpp"
#include "core/random.hpp"
#include "sim/race.hpp"

namespace ai {

class Racecraft {
 public:
  Racecraft(const Persona& persona, const SkillTuning& skill, core::Random random);

  // Once a frame. `along_m` is the bot's own place on `line`.
  void update(const sim::Race& race, int seat, const Line& line, float along_m);

  // The offset to the right of the line to make for.
  float lane_m() const { return lane_m_; }
  // No faster than this, so as not to ram a cart that is in the way.
  float speed_limit_mps() const { return speed_limit_mps_; }
  // Where the carts are that had all but stopped at the last look.
  std::span<const core::Vec2> stopped_carts() const { return {stopped_carts_.begin(), stopped_carts_.size()}; }
  bool defending() const { return defending_s_ > 0; }
  bool leaning() const { return leaning_s_ > 0; }

 private:
  // Another cart, or a thing on the road, measured along and across the bot's own line.
  struct Rival {
    int seat = 0;
    float gap_m = 0;  // ahead
    float offset_m = 0;
    float speed_mps = 0;
    float sideways_mps = 0;
    float touching_m = 0;  // the distance between centres at which the two touch
    float weight = 1;      // how much a touch matters; negative for something worth touching
  };

  using Things = core::FixedVector<Rival, track::kMaxItems + track::kMaxProps + sim::kMaxBags>;

  static Rival measure(core::Vec2 position, core::Vec2 velocity, const Line& line, float own_along_m);
  static bool nearly_stopped(const Rival& rival);
  void look(const sim::Race& race, int seat, const Line& line, float along_m);
  Things look_at_road(const sim::Race& race, int seat, const Line& line, float along_m) const;
  void consider_defence(const Rival& self, const Line& line, float along_m);
  void consider_lean(const Rival& self);
  void choose_lane(const Things& things, const Rival& self, const Line& line, float along_m);
  void add_slipstreams(LaneCosts& costs, const Line& line, float along_m) const;
  void add_rivals(LaneCosts& costs, const Rival& self, const Line& line, float along_m) const;
  static void add_things(LaneCosts& costs, const Things& things, const Rival& self, const Line& line, float along_m);
  void limit_speed(const sim::Race& race, int seat);
  void slow_for_blockage(const Line& line, float along_m);

  float boldness_;
  float defence_;
  float reaction_s_;
  float foresight_s_;
  float greed_;
  float barging_mps_;
  float courtesy_;
  bool drafts_ = false;
  TrafficPlan traffic_;
  core::Random random_;
  core::FixedVector<Rival, track::kMaxCarts> rivals_;
  core::FixedVector<core::Vec2, track::kMaxCarts> stopped_carts_;
  float until_look_s_ = 0;
  float looked_at_m_ = 0;  // along the line
  float lane_m_ = 0;
  float speed_limit_mps_ = 0;
  float defended_lane_m_ = 0;
  float defending_s_ = 0;
  bool may_defend_ = false;
  float leaning_s_ = 0;
};

}  // namespace ai
