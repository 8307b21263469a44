// What is seen, heard and felt of a race. Each frame is presented once: one that is simulated again after a rewind adds
// no rubber, spark or sound.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "client/hearing.hpp"
#include "view/scene.hpp"

namespace client {

class Presenter {
 public:
  // A clean track.
  void begin(std::shared_ptr<const view::TrackLook> look, const sim::Race& race,
             const std::vector<ai::Persona>& liveries, std::span<const Listener> listeners);
  // Call after every frame of the race. Without listeners it is only seen.
  void follow(const sim::Race& race, std::span<const Listener> listeners);
  // For a race that is predicted: call after each frame that has been sealed. What happened in it and was not foreseen
  // is presented now, and from here on an event that a correction moves by a few frames is presented once.
  void confirm(const sim::Race& race, std::span<const Listener> listeners);

  // The hardest hit or landing of that listener's cart since the last call, in m/s.
  float take_jolt(size_t listener) { return listener < jolts_mps_.size() ? std::exchange(jolts_mps_[listener], 0) : 0; }
  view::Scene& scene() { return scene_; }
  Hearing& hearing() { return hearing_; }

 private:
  std::span<const sim::Event> unpresented(const sim::Race& race);
  void feel(const sim::Event& event, std::span<const Listener> listeners);

  view::Scene scene_;
  Hearing hearing_;
  std::array<float, kHeardMotors> jolts_mps_ = {};
  int frame_ = 0;
  bool predicted_ = false;
  std::vector<sim::Event> presented_;  // lately
};

}  // namespace client
