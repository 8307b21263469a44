// Turns the time that passes into whole frames: pacing, pause and slow motion.
#pragma once

#include <algorithm>

#include "sim/keys.hpp"

namespace game {

class Clock {
 public:
  // A longer stall than this slows the race down, and does not make it jump.
  static constexpr double kLongestStepS = 0.25;

  // How many frames are due after that much more real time. None while paused.
  int frames_due(double seconds) {
    if (paused_) return 0;
    owed_frames_ += std::clamp(seconds, 0.0, kLongestStepS) * speed_ * sim::kFramesPerSecond;
    const int frames = static_cast<int>(owed_frames_);
    owed_frames_ -= frames;
    return frames;
  }
  // After a frame that was stepped by hand, so that the picture shows it and not the one before.
  void skip_to_next_frame() { owed_frames_ = 1; }
  void set_paused(bool paused) { paused_ = paused; }
  // The share of real time that passes, up to 1.
  void set_speed(double share) { speed_ = std::clamp(share, 0.0, 1.0); }

  bool paused() const { return paused_; }
  bool slowed() const { return speed_ < 1; }
  // How far the time is from the last frame to the next, 0 to 1.
  float frame_share() const { return static_cast<float>(owed_frames_); }

 private:
  double owed_frames_ = 0;
  double speed_ = 1;
  bool paused_ = false;
};

}  // namespace game
