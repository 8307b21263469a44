// Keeps a client just far enough ahead of the server for its keys to come in time.
#pragma once

#include <array>

#include "net/messages.hpp"

namespace net {

class LeadClock {
 public:
  // The most that it runs fast or slow to keep its lead.
  static constexpr double kMostDrift = 0.05;

  void pass(double seconds);
  void hear(Pong pong);

  uint32_t now_ms() const { return static_cast<uint32_t>(1000 * now_s_); }
  // How many steps should have been simulated, with the share of the next. 0 until the server has answered.
  double steps() const { return steps_; }

 private:
  double now_s_ = 0;
  double steps_ = 0;
  // The server's time when a message comes, less ours when it was sent, for the last few seconds' pings.
  std::array<double, 32> offsets_s_ = {};
  size_t pongs_ = 0;
  double offset_s_ = 0;
  double picture_s_ = 0;  // the longest that pictures have lately been apart
};

}  // namespace net
