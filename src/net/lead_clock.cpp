#include "net/lead_clock.hpp"

#include "core/sort.hpp"

namespace net {
namespace {

constexpr double kSpareS = 0.004;
constexpr double kLongestPictureS = 0.1;
// Further from where it should be than this, it jumps ahead or goes at half speed.
constexpr double kFarSteps = 8;

}  // namespace

void LeadClock::hear(Pong pong) {
  offsets_s_[pongs_++ % offsets_s_.size()] = (static_cast<double>(pong.server_ms) - pong.ping_ms) / 1000;
  std::vector<double> sorted(offsets_s_.begin(), offsets_s_.begin() + std::min(pongs_, offsets_s_.size()));
  core::sort_stably(sorted, std::less<>());
  // The slowest quarter may have waited for a lost packet, which no lead would cover. The rest tell the jitter.
  const double slow_s = sorted[3 * sorted.size() / 4];
  offset_s_ = slow_s + std::min(slow_s - sorted[0], 0.04);
}

void LeadClock::pass(double seconds) {
  seconds = std::max(0.0, seconds);
  now_s_ += seconds;
  picture_s_ = std::clamp(seconds, picture_s_ * 0.99, kLongestPictureS);
  if (pongs_ == 0) return;
  // A step's keys are sent with the first picture after its time.
  const double wanted = (now_s_ + offset_s_ + picture_s_ + kSpareS) * sim::kFramesPerSecond;
  const double passed = seconds * sim::kFramesPerSecond;
  const double behind = wanted - (steps_ + passed);
  if (behind > kFarSteps || steps_ == 0) {
    steps_ = wanted;
  } else {
    steps_ += behind < -kFarSteps ? passed / 2 : passed + std::clamp(behind, -kMostDrift * passed, kMostDrift * passed);
  }
}

}  // namespace net
