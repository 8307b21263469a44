// Which way a bot takes at a fork. It chooses afresh on every lap, and goes for a jump only with the speed or the boost
// to make it.
#pragma once

#include <memory>
#include <optional>

#include "ai/line.hpp"
#include "ai/tuning.hpp"
#include "core/random.hpp"
#include "sim/cart.hpp"

namespace ai {

class Navigator {
 public:
  Navigator(std::shared_ptr<const Lines> lines, Skill skill, float boldness, core::Random random);
  void replan(std::shared_ptr<const Lines> lines);

  // Once a frame. The line to follow.
  const Line& update(const sim::Cart& cart, const track::Track& track, const sim::Tuning& physics);
  // Accepts the way that the cart has ended up on.
  void line_is_out_of_reach(const sim::Cart& cart);

  // The distance to the ramp, while the cart is on its run-up to a jump.
  std::optional<float> run_up_m(const sim::Cart& cart) const;
  // Boost to keep for a jump that cannot be made without.
  float reserve_s() const { return reserve_s_; }

 private:
  const SkillTuning& flaws() const { return tuning(lines_->rule_set).of(skill_); }
  // The boost that the way's jump takes: 0 for none, and more than the cart can hold if nothing would do.
  float boost_needed_s(const Way& way, const sim::Tuning& physics) const;
  bool can_still_jump(const sim::Cart& cart, const sim::Tuning& physics) const;
  bool chooses(const Way& way, const sim::Cart& cart, const sim::Tuning& physics);

  std::shared_ptr<const Lines> lines_;
  Skill skill_;
  float boldness_;
  core::Random random_;
  const Way* way_;
  std::optional<float> last_progress_m_;
  float reserve_s_ = 0;
};

}  // namespace ai
