// One cart's state. Plain data: a copy is a complete record of it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/vec2.hpp"
#include "sim/keys.hpp"
#include "sim/tuning.hpp"
#include "track/features.hpp"
#include "track/route.hpp"

namespace sim {

// A push from a side hit. Distance waits in `stored_m`, flows into `flowing_m` and from there moves the cart, so that
// the push fades in and out and any number of hits simply add up.
struct Shove {
  core::Vec2 stored_m;
  core::Vec2 flowing_m;
};

// Each axle is this share of the cart's length from its centre.
constexpr float kAxleShare = 0.33F;

// What the ground does to a cart during this frame.
struct Footing {
  std::array<track::Surface, 4> surfaces = {};  // front left, front right, rear left, rear right
  float speed_share = 1;
  std::array<float, 2> axle_grip = {1, 1};  // front and rear, as shares of the road's
  core::Vec2 belt_mps;

  bool touches(track::Surface surface) const {
    return std::find(surfaces.begin(), surfaces.end(), surface) != surfaces.end();
  }
};

struct Flight {
  bool airborne = false;
  float height_m = 0;  // above the cart's deck; also above 0 on top of a low wall
  float climb_mps = 0;
  bool touching_ramp = false;
  bool mounted = false;  // both sides are on a ramp
  float tilt_s = 0;      // left of a tilt
  float tilt_side = 0;
  float tilt_rad = 0;  // positive with the left side lifted
};

// Times that are left.
struct Effects {
  float tank_s = 0;   // of boost, to be spent with the key
  float burst_s = 0;  // of boost from thrown bags, which runs by itself
  float strip_s = 0;
  float gum_s = 0;
  float banana_s = 0;
  bool boosting = false;
};

struct Rack {
  int bags = 0;
  float guard_s = 0;   // until another can be spilt
  float scrape_s = 0;  // spent against a wall lately
};

// How long traffic has been in a cart's way.
struct HoldUp {
  float held_s = 0;
  float clear_s = 1e9F;  // since the last touch
};

// How long a cart has gone without gaining ground.
struct Idling {
  float mark_m = 0;
  int frames = 0;

  // The mark follows a cart that goes back, so that one which has turned round need not make up all that it lost.
  void follow(float distance_m, float gain_m) {
    mark_m = std::min(mark_m, distance_m);
    *this = distance_m >= mark_m + gain_m ? Idling{distance_m} : Idling{mark_m, frames + 1};
  }
};

// Where a cart is in the race.
struct Progress {
  track::RouteFix fix;
  bool on_route = true;
  // False until the cart first crosses the start line; gate 0 is then the next one.
  bool started = false;
  int next_gate = 0;
  int laps_done = 0;
  // Along the route since the start line, laps included; negative on the grid. It never passes a gate not yet crossed.
  float distance_m = 0;
  // The cart is beyond next_gate without having crossed it, and has to go back.
  bool missed_gate = false;
  bool wrong_way = false;
  int losing_frames = 0;
  float lost_m = 0;
  // Where a reset leads: the last place on the route that the cart reached fairly.
  track::RouteFix last_fair;
};

struct Cart {
  CartSpec spec;
  core::Vec2 position;
  float heading = 0;  // in [-pi, pi]
  core::Vec2 ahead;   // the unit vector of heading
  int deck = 0;

  // Velocity is speed_mps along the heading and any slide across it, plus a knock and a shove that the tyres ignore,
  // and the carry of a belt.
  float speed_mps = 0;
  float slide_mps = 0;  // to the right
  float spin_radps = 0;
  core::Vec2 carry_mps;
  core::Vec2 knock_mps;
  Shove shove;
  float steer = 0;     // -1 at full left lock, 1 at full right
  float ease_rad = 0;  // the turn that the nose has yet to make after a bounce
  Keys keys = 0;       // held during the last frame

  Footing footing;
  Flight flight;
  Effects effects;
  Rack rack;
  HoldUp hold_up;
  float tow = 0;  // 0 to 1: how much of a slipstream it has
  // What the front and rear tyres exerted in the last tick: x ahead and y to the right. For display only.
  std::array<core::Vec2, 2> axle_force_mps2;

  int ticks_since_wall = kTicksPerSecond;
  int wall_hits = 0;
  int resets = 0;
  int frames_since_reset = 1 << 20;
  // False after a reset or a squeeze by traffic, until it is clear, and after the flag: all but walls pass through.
  bool solid = true;
  Idling idling;  // only where a cart that blocks the road is not solid

  Progress progress;
  int place = 0;  // from 1
  // The race clock at the end of each lap, including the fraction of the tick.
  std::vector<double> lap_ends_s;
  bool finished = false;
  // Out of the race: it brakes to a stop whatever is pressed, and is not solid.
  bool retired = false;
  int retired_frame = 0;

  bool racing() const { return !finished && !retired; }
  core::Pose pose() const { return {position, heading}; }
  core::Vec2 velocity() const { return rotated(core::Vec2{speed_mps, slide_mps}, ahead) + knock_mps + carry_mps; }
  bool flying() const { return flight.airborne; }
  // Whether the tyre model is in charge, and not sticky tyres or a hover cart's glide.
  bool slipping() const {
    return !flying() && (spec.gear() == Gear::kLoose || footing.axle_grip[0] < 1 || footing.axle_grip[1] < 1);
  }
  double lap_s(size_t lap) const { return lap_ends_s[lap] - (lap > 0 ? lap_ends_s[lap - 1] : 0); }
  std::optional<double> total_s() const { return finished ? std::optional(lap_ends_s.back()) : std::nullopt; }

  void set_heading(float angle) {
    heading = core::wrap_angle(angle);
    ahead = core::direction(heading);
  }

  // Turns the cart while its speed and slide together go on as they were.
  void turn_on_the_spot(float angle) {
    const core::Vec2 motion = rotated(core::Vec2{speed_mps, slide_mps}, ahead);
    set_heading(heading + angle);
    speed_mps = dot(motion, ahead);
    slide_mps = cross(ahead, motion);
  }

  // Splits a velocity into the belt's carry, speed along the heading and a knock across it.
  void set_velocity(core::Vec2 velocity) {
    speed_mps = dot(velocity - carry_mps, ahead);
    slide_mps = 0;
    knock_mps = velocity - carry_mps - ahead * speed_mps;
  }

  void stop() {
    speed_mps = slide_mps = spin_radps = 0;
    knock_mps = carry_mps = {};
    shove = {};
  }
};

}  // namespace sim
