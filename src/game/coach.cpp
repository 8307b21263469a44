#include "game/coach.hpp"

namespace game {
namespace {

// The sharpest of the road between two distances ahead, in 1/m.
float sharpest(const sim::Race& race, const sim::Cart& cart, int from_m, int to_m) {
  float most = 0;
  for (int ahead_m = from_m; ahead_m <= to_m; ahead_m += 3)
    most = std::max(
        most, std::fabs(point_ahead(race.track().route, cart.progress.fix, static_cast<float>(ahead_m)).curvature));
  return most;
}

bool jump_needs_boost(const Match& match, const sim::Cart& cart) {
  constexpr float kWarningM = 75;
  if (!match.setup().lines) return false;
  const std::vector<ai::Way>& detours = match.setup().lines->detours;
  return std::any_of(detours.begin(), detours.end(), [&](const ai::Way& way) {
    if (!way.jump || way.jump->needed_mps <= cart.spec.top_speed_mps) return false;
    const track::Path& branch = match.race().track().route.paths[way.path];
    const float to_fork_m =
        core::wrap(branch.front().progress_m - cart.progress.fix.progress_m, match.race().track().route.length_m);
    const core::Vec2 to_ramp = way.jump->take_off - cart.position;
    return length(to_ramp) < kWarningM && dot(to_ramp, cart.ahead) > 0 &&
           (to_fork_m < kWarningM || cart.progress.fix.path == way.path);
  });
}

bool bag_ahead(const sim::Race& race, int seat) {
  const sim::Cart& cart = race.carts()[seat];
  return std::any_of(race.bags().begin(), race.bags().end(), [&](const sim::Bag& bag) {
    const core::Vec2 to = bag.pose.position - cart.position;
    return bag.owner != seat && length(to) < 28 && dot(to, cart.ahead) > 0.7F * length(to);
  });
}

Prompt lesson_for(const sim::Race& race, int seat, const Deeds& deeds) {
  constexpr int kLearntFrames = 40;
  constexpr float kBend = 1 / 45.0F;
  // A bend can be taken on a wider line than the middle of the road.
  constexpr float kLineShare = 1.5F;
  const sim::Cart& cart = race.carts()[seat];
  if (deeds.throttle_frames < kLearntFrames) return Prompt::kAccelerate;
  const float bend = sharpest(race, cart, 3, 33);
  const bool too_fast = core::square(cart.speed_mps) * bend > kLineShare * cart.spec.grip_mps2;
  if (deeds.steer_frames < kLearntFrames && bend > kBend) return Prompt::kSteer;
  if (deeds.brake_frames < kLearntFrames / 2 && too_fast) return Prompt::kBrake;
  if (!race.setup().tuning.rush()) return Prompt::kNone;
  if (deeds.throws < 2 && cart.rack.bags > 0 && cart.speed_mps > 10 && sharpest(race, cart, 0, 42) < kBend)
    return Prompt::kThrow;
  if (deeds.scoops == 0 && cart.rack.bags < cart.spec.rack_size() && bag_ahead(race, seat)) return Prompt::kScoop;
  return cart.tow > 0 && deeds.tow_frames < 2 * kLearntFrames ? Prompt::kSlipstream : Prompt::kNone;
}

}  // namespace

Prompt prompt_for(const Match& match, int person, bool beginner) {
  const int seat = match.people()[person];
  const sim::Cart& cart = match.race().carts()[seat];
  if (!cart.racing()) return Prompt::kNone;
  if (jump_needs_boost(match, cart)) return Prompt::kJumpNeedsBoost;
  return beginner ? lesson_for(match.race(), seat, match.state().deeds[person]) : Prompt::kNone;
}

std::optional<ai::Skill> harder_rivals(const Match& match, int cart) {
  constexpr float kEasyS = 2.5F;
  const std::optional<ai::Skill> skill = match.setup().seats.front().bot;
  if (!skill || *skill == ai::kSkills.back() || winning_margin_s(match.race(), cart) < kEasyS) return std::nullopt;
  return ai::kSkills[static_cast<size_t>(*skill) + 1];
}

}  // namespace game
