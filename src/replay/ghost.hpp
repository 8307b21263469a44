// A recorded run as something to race against. It is only positions and times: it never touches the simulation.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "replay/replay.hpp"
#include "replay/verify.hpp"

namespace replay {

struct GhostFrame {
  core::Pose pose;
  float height_m = 0;
  int deck = 0;
  // The furthest that it has come along the route since the start line, laps included.
  float distance_m = 0;
};

// Where a cart was at frame 0 and after each frame.
struct Trail {
  std::vector<GhostFrame> frames;

  // Adds a cart as it is now.
  void follow(const sim::Cart& cart);
  // Between frames, and standing still after the last. There is at least one frame.
  GhostFrame at(double frame) const;
  // When it first came that far, if it did.
  std::optional<double> time_at(float distance_m) const;
};

struct Ghost {
  std::string name;
  int persona = -1;
  sim::CartSpec spec;
  std::vector<double> lap_ends_s;
  bool finished = false;
  Trail trail;
  Looks looks;
};

// A replay's runs, in grid order.
struct GhostSet {
  Standing standing = Standing::kRefused;
  std::string message;  // why it is not verified
  // Exact if it is verified, from the coarse paths if it is of another version, and none if it is refused.
  std::vector<Ghost> ghosts;
};

// `watch` is verify()'s.
GhostSet make_ghosts(const Replay& replay, const std::shared_ptr<const track::Track>& track,
                     const std::function<void(const sim::Race&)>& watch = {});

// How far behind `other` a cart is that has come `distance_m` in `time_s`; negative when it is ahead.
std::optional<double> split_s(const Trail& other, float distance_m, double time_s);

// The time that `own` lost to `other` on each of `stretches` equal parts of the route, summed over the laps that both
// drove. A gain is negative.
std::vector<float> time_lost_by_stretch(const Trail& own, const Trail& other, float route_m, int stretches);

}  // namespace replay
