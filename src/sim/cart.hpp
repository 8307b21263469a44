// One cart's state. Plain data: a copy is a complete record of it.
#pragma once

#include <optional>
#include <vector>

#include "core/vec2.hpp"
#include "sim/keys.hpp"
#include "sim/tuning.hpp"
#include "track/route.hpp"

namespace sim {

// A push from a side hit. Distance waits in `stored_m`, flows into `flowing_m` and from there moves the cart, so that
// the push fades in and out and any number of hits simply add up.
struct Shove {
  core::Vec2 stored_m;
  core::Vec2 flowing_m;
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

  // Velocity is speed_mps along the heading, plus a knock and a shove that the tyres ignore.
  float speed_mps = 0;
  core::Vec2 knock_mps;
  Shove shove;
  float steer = 0;     // -1 at full left lock, 1 at full right
  float ease_rad = 0;  // the turn that the nose has yet to make after a bounce
  Keys keys = 0;       // held during the last frame

  int ticks_since_wall = kTicksPerSecond;
  int wall_hits = 0;
  int resets = 0;
  int frames_since_reset = 1 << 20;
  // False after a reset until clear of traffic, and after the flag: other carts pass through.
  bool solid = true;

  Progress progress;
  int place = 0;  // from 1
  // The race clock at the end of each lap, including the fraction of the tick.
  std::vector<double> lap_ends_s;
  bool finished = false;

  core::Pose pose() const { return {position, heading}; }
  core::Vec2 velocity() const { return ahead * speed_mps + knock_mps; }
  double lap_s(size_t lap) const { return lap_ends_s[lap] - (lap > 0 ? lap_ends_s[lap - 1] : 0); }
  std::optional<double> total_s() const { return finished ? std::optional(lap_ends_s.back()) : std::nullopt; }

  void set_heading(float angle) {
    heading = core::wrap_angle(angle);
    ahead = core::direction(heading);
  }

  // Splits a velocity into speed along the heading and a knock across it.
  void set_velocity(core::Vec2 velocity) {
    speed_mps = dot(velocity, ahead);
    knock_mps = velocity - ahead * speed_mps;
  }
};

}  // namespace sim
