// Things that move on a timetable. Where each one is follows from the race clock alone, so none has any state.
//
// Time is cut into slots of `every_s`, and each slot has one run. A run starts a little late, by an amount that differs
// from slot to slot, so that no pace of lap meets it the same way twice.
#pragma once

#include <cstdint>
#include <vector>

#include "core/fixed_vector.hpp"
#include "core/vec2.hpp"

namespace track {

struct Track;

enum class TrafficKind : uint8_t {
  // Vehicles, which drive the path once in each run. Of an airliner only the wheels are solid.
  kAirliner,
  kTrain,
  kBus,
  kPlough,
  kBlast,    // blows from the path's first point to its last
  kShutter,  // rolls out from the first point to the last, and back
  kDoors,    // a leaf half as long as the path, which slides to the other half in each run
  kBelt,     // each run is a bag that rides the path, and can be scooped
};

constexpr size_t kMaxTraffic = 16;
// The signal comes this long before anything is on the road.
constexpr float kTrafficWarningS = 2;
// A blast reaches this far to each side of its path.
constexpr float kBlastHalfWidthM = 4.5F;

constexpr bool is_vehicle(TrafficKind kind) { return kind <= TrafficKind::kPlough; }

struct Traffic {
  TrafficKind kind = TrafficKind::kBus;
  // Evenly spaced points, at least two.
  std::vector<core::Vec2> path;
  float length_m = 0;
  int deck = 0;
  float speed_mps = 0;  // of a vehicle or a belt
  float every_s = 0;
  float after_s = 0;  // when slot 0 begins
  // The part of a run, from its start, in which some of it is on the road. Equal if it never is.
  float enters_s = 0;
  float leaves_s = 0;
  // Where the path passes through a wall's face, heading onto the road. Signals stand there.
  std::vector<core::Pose> crossings;
};

// What an author gives. A zero takes the kind's usual value.
struct TrafficPlan {
  TrafficKind kind = TrafficKind::kBus;
  std::vector<core::Vec2> points;  // at least two that differ; a vehicle or belt rounds off the corners
  int deck = 0;
  float speed_mps = 0;
  float every_s = 0;  // raised to what one run takes
  float after_s = 0;

  friend bool operator==(const TrafficPlan&, const TrafficPlan&) = default;
};

Traffic make_traffic(const TrafficPlan& plan, const Track& track);

// Solid: all that is within `radius_m` of a line.
struct TrafficPart {
  core::Vec2 from;  // the rear
  core::Vec2 to;
  float radius_m = 0;
  core::Vec2 velocity_mps;

  core::Vec2 nearest(core::Vec2 point) const { return lerp(from, to, nearest_fraction(point, from, to)); }
  float distance_m(core::Vec2 point) const { return distance(point, nearest(point)) - radius_m; }
};

struct TrafficState {
  // From kTrafficWarningS before it is on the road until it has left. A belt, being harmless, has none.
  bool signal = false;
  // 0 to 1: how far a vehicle has faded in at the ends of its path, how hard a blast blows, or how far a shutter is
  // out.
  float presence = 0;
  // A vehicle's middle, or else the path's first point and direction.
  core::Pose pose;
  // An airliner's nose wheel, then its left and right gear; a train's tug, then its dollies; a plough's body, then its
  // blade.
  core::FixedVector<TrafficPart, 3> parts;
};

TrafficState traffic_at(const Traffic& traffic, float time_s);

// Beyond its ends the path runs straight on.
core::Pose pose_along(const Traffic& traffic, float along_m);
float run_length_s(const Traffic& traffic);
int slot_at(const Traffic& traffic, float time_s);
float run_start_s(const Traffic& traffic, int slot);

// The share of a blast's full strength at a point, as a vector the way that it blows.
core::Vec2 blast_at(const Traffic& traffic, const TrafficState& state, core::Vec2 point);

}  // namespace track
