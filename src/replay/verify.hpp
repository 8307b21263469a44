// Checks a replay by running its keys again. Anyone can, with no server.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "replay/replay.hpp"

namespace replay {

enum class Standing {
  kVerified,
  // From another version of the physics or of the track. It cannot be checked, but its paths and times can be shown.
  kOtherPhysics,
  kOtherTrack,
  // It claims something that its keys do not give.
  kRefused,
};

struct Verdict {
  Standing standing = Standing::kRefused;
  std::string message;  // why it is not verified
  // The race as far as it was run again, if at all.
  std::optional<sim::Race> race;

  bool verified() const { return standing == Standing::kVerified; }
};

// It stops at the first second that differs. `watch` sees the race at frame 0 and after each frame.
Verdict verify(const Replay& replay, std::shared_ptr<const track::Track> track,
               const std::function<void(const sim::Race&)>& watch = {});

}  // namespace replay
