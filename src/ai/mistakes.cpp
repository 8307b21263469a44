#include "ai/mistakes.hpp"

#include "core/math.hpp"
#include "sim/keys.hpp"

namespace ai {

void Mistakes::update() {
  until_change_s_ -= sim::kFrameS;
  if (until_change_s_ <= 0) {
    // About as long as a bend lasts.
    until_change_s_ = random_.between(1.5F, 3);
    const bool overshoots = random_.chance(skill_.overshooting);
    bend_judgement_ = overshoots ? random_.between(1.05F, 1.2F) : 1 - skill_.misjudging * random_.between(0.4F, 1);
    drift_goal_m_ = skill_.drift_m * random_.between(-1, 1);
  }
  drift_m_ = core::approach(drift_m_, drift_goal_m_, skill_.drift_m * sim::kFrameS);

  hesitating_s_ = std::max(0.0F, hesitating_s_ - sim::kFrameS);
  if (!hesitating() && random_.chance(skill_.hesitating_per_s * sim::kFrameS)) {
    hesitating_s_ = skill_.reaction_s * random_.between(1, 2.5F);
  }
}

}  // namespace ai
