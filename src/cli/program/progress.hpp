// Progress on standard error, for work that turns out to be long. Quick work prints nothing.
#pragma once

#include <chrono>
#include <cstdio>
#include <string_view>

#include "level/level.hpp"

namespace cli {

// At most a line a second, and none in the first.
inline level::Progress progress_printer() {
  using Clock = std::chrono::steady_clock;
  return [last = Clock::now()](std::string_view stage, float done) mutable {
    if (Clock::now() - last < std::chrono::seconds(1)) return;
    last = Clock::now();
    std::fprintf(stderr, "%3d%% %.*s\n", static_cast<int>(done * 100), static_cast<int>(stage.size()), stage.data());
  };
}

}  // namespace cli
