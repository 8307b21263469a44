#include "ai/navigator.hpp"

#include "sim/bags.hpp"
#include "sim/driving.hpp"
#include "sim/footing.hpp"

namespace ai {
namespace {

// The ways part well before the fork, as each sets up for its own first bend.
constexpr float kChooseBeforeM = 30;
constexpr float kRejoinAfterM = 20;
constexpr float kRunUpM = 40;
constexpr float kSpeedInHand = 1.05F;

}  // namespace

Navigator::Navigator(std::shared_ptr<const Lines> lines, Skill skill, float boldness, core::Random random)
    : lines_(std::move(lines)), skill_(skill), boldness_(boldness), random_(random), way_(lines_.get()) {}

void Navigator::replan(std::shared_ptr<const Lines> lines) {
  *this = Navigator(std::move(lines), skill_, boldness_, random_);
}

float Navigator::boost_needed_s(const Way& way, const sim::Tuning& physics) const {
  if (!way.jump) return 0;
  const core::Vec2 ramp = way.jump->take_off;
  const std::vector<LinePoint>& points = way.of(skill_).points;
  float speed_mps = std::min_element(points.begin(), points.end(), [&](const LinePoint& a, const LinePoint& b) {
                      return length_squared(a.position - ramp) < length_squared(b.position - ramp);
                    })->speed_mps;
  const sim::CartSpec boosted = sim::boosted(lines_->spec, physics.boost);
  float seconds = 0;
  for (; speed_mps < kSpeedInHand * way.jump->needed_mps; seconds += sim::kFrameS) {
    if (seconds * speed_mps > kRunUpM) return most_boost_s(lines_->spec, physics) + 1;
    speed_mps = sim::next_speed(boosted, speed_mps, sim::kUp, sim::kFrameS);
  }
  return seconds > 0 ? seconds + 0.2F : 0;
}

// Traffic may have spoilt the run-up. Until the fork, there is still the other way.
bool Navigator::can_still_jump(const sim::Cart& cart, const sim::Tuning& physics) const {
  constexpr float kStepS = 0.05F;
  const sim::CartSpec boosted = sim::boosted(cart.spec, physics.boost);
  float speed_mps = std::max(cart.speed_mps, 1.0F);
  float left_m = distance(cart.position, way_->jump->take_off);
  while (left_m > 0) {
    const bool boosting = reserve_s_ > 0 && left_m < speed_mps * boost_in_hand_s(cart);
    speed_mps = sim::next_speed(boosting ? boosted : cart.spec, speed_mps, sim::kUp, kStepS);
    left_m -= speed_mps * kStepS;
  }
  return speed_mps >= way_->jump->needed_mps;
}

bool Navigator::chooses(const Way& way, const sim::Cart& cart, const sim::Tuning& physics) {
  if (boost_in_hand_s(cart) < boost_needed_s(way, physics)) return false;
  if (way.jump && cart.speed_mps < 0.5F * cart.spec.top_speed_mps) return false;
  // The weaker the bot, the less sure it is which way is quicker, and the meek have no taste for a jump.
  const float doubt_s = flaws().fork_doubt_s * random_.between(-1, 1);
  const float fear_s = way.jump ? flaws().fork_doubt_s * (1 - boldness_) : 0;
  return way.of(skill_).ideal_lap_s + doubt_s + fear_s < lines_->of(skill_).ideal_lap_s;
}

const Line& Navigator::update(const sim::Cart& cart, const track::Track& track, const sim::Tuning& physics) {
  const float progress_m = cart.progress.fix.progress_m;
  const float route_m = track.route.length_m;
  if (!last_progress_m_) {
    for (const Way& way : lines_->detours) {
      const float needed_s = boost_needed_s(way, physics);
      const bool pays = needed_s <= most_boost_s(lines_->spec, physics) &&
                        way.of(skill_).ideal_lap_s < lines_->of(skill_).ideal_lap_s;
      // With a little over, because a key cannot be let go at once.
      if (pays && needed_s > 0) reserve_s_ = std::max(reserve_s_, needed_s + 2 * flaws().key_hold_s);
    }
  }
  const float moved_m = core::wrap_signed(progress_m - last_progress_m_.value_or(progress_m), route_m);
  last_progress_m_ = progress_m;
  const auto past_choice_m = [&](const Way& way) {
    return core::wrap(progress_m - track.route.paths[way.path].front().progress_m + kChooseBeforeM, route_m);
  };

  if (way_->path != 0) {
    const track::Path& branch = track.route.paths[way_->path];
    const float span_m =
        kChooseBeforeM + core::wrap(branch.back().progress_m - branch.front().progress_m, route_m) + kRejoinAfterM;
    if (past_choice_m(*way_) > span_m || (cart.frames_since_reset == 0 && cart.progress.fix.path == 0))
      way_ = lines_.get();
  }
  if (cart.progress.fix.path == 0 && run_up_m(cart) && !can_still_jump(cart, physics)) way_ = lines_.get();
  for (const Way& way : lines_->detours) {
    // Once the last branch is behind it, the next fork may be chosen.
    const bool free = way_->path == 0 || (cart.progress.fix.path == 0 && past_choice_m(*way_) > 2 * kChooseBeforeM);
    if (free && past_choice_m(way) < moved_m && chooses(way, cart, physics)) way_ = &way;
  }
  return way_->of(skill_);
}

void Navigator::line_is_out_of_reach(const sim::Cart& cart) {
  if (cart.progress.fix.path == 0) way_ = lines_.get();
  for (const Way& way : lines_->detours) {
    if (way.path == cart.progress.fix.path) way_ = &way;
  }
}

std::optional<float> Navigator::run_up_m(const sim::Cart& cart) const {
  if (!way_->jump) return std::nullopt;
  const core::Vec2 to = way_->jump->take_off - cart.position;
  return dot(to, cart.ahead) > -2 && length(to) < kRunUpM ? std::optional(length(to)) : std::nullopt;
}

}  // namespace ai
