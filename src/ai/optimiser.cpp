#include "ai/optimiser.hpp"

#include "ai/pace.hpp"
#include "ai/ring_system.hpp"

namespace ai {
namespace {

using core::Vec2;

// The lap time bends this many times more sharply in curvature than a square of the same slope, because a bend's speed
// is set by its tightest point. Too low a value makes the steps overshoot.
constexpr double kLapStiffness = 12;
// The barrier that keeps sliders off their limits starts at this height and shrinks after each whole step.
constexpr double kFirstBarrier = 1e-4;
constexpr double kLastBarrier = 1e-7;
constexpr double kBarrierShrink = 0.45;
// A step goes at most this share of the way to a limit.
constexpr double kToLimit = 0.97;

class Optimiser {
 public:
  Optimiser(const Corridor& corridor, const Goal& goal)
      : corridor_(corridor),
        goal_(goal),
        count_(static_cast<int>(corridor.size())),
        states_(count_),
        chord_(count_),
        curvature_(count_),
        step_m_(count_),
        system_(count_) {
    for (int i = 0; i < count_; ++i) {
      const Slider& slider = corridor_[i];
      const float inset = std::min(0.05F, (slider.high_m - slider.low_m) / 3);
      const double offset = std::clamp(0.0F, slider.low_m + inset, slider.high_m - inset);
      states_[i] = {offset, barrier_ / (offset - slider.low_m), barrier_ / (slider.high_m - offset)};
    }
  }

  void step() {
    measure();
    system_.clear();
    const bool timed = !goal_.racer.empty();
    const Sensitivity lap = timed ? lap_sensitivity(curvature_, step_m_, goal_.racer) : Sensitivity{};
    for (int i = 0; i < count_; ++i) {
      const double smooth = 2.0 * goal_.smoothness * step_m_[i];
      const double racing = timed ? lap.per_curvature[i] / std::max(std::fabs(curvature_[i]), 1e-3F) : 0;
      add_bend(i, (smooth + racing) * curvature_[i], smooth + kLapStiffness * racing);
      add_length(i, goal_.smoothness * core::square(curvature_[i]) + (timed ? lap.per_metre[i] : 0));
      add_slider(i);
    }
    system_.solve();
    advance();
  }

  std::vector<Vec2> path() const {
    std::vector<Vec2> points;
    points.reserve(count_);
    for (int i = 0; i < count_; ++i) points.push_back(corridor_[i].origin + slid(i));
    return points;
  }

 private:
  // A slider's offset, and the forces with which its two limits hold it.
  struct State {
    double offset;
    double low_force;
    double high_force;
  };

  int next(int i) const { return i + 1 < count_ ? i + 1 : 0; }
  int previous(int i) const { return i > 0 ? i - 1 : count_ - 1; }
  Vec2 slid(int i) const { return corridor_[i].right * static_cast<float>(states_[i].offset); }

  void measure() {
    for (int i = 0; i < count_; ++i) {
      // Differences first: far from the picture's corner, whole positions are too coarse to give curvature.
      const Vec2 chord = (corridor_[next(i)].origin - corridor_[i].origin) + (slid(next(i)) - slid(i));
      step_m_[i] = std::max(length(chord), 0.01F);
      chord_[i] = chord / step_m_[i];
    }
    for (int i = 0; i < count_; ++i) {
      const Vec2 before = chord_[previous(i)];
      const float turn = core::sign(cross(before, chord_[i])) * distance(before, chord_[i]);
      curvature_[i] = 2 * turn / (step_m_[previous(i)] + step_m_[i]);
    }
  }

  // A cost of the curvature at point i, given its first and second derivatives.
  void add_bend(int i, double slope, double stiffness) {
    const int points[] = {previous(i), i, next(i)};
    const float span = step_m_[points[0]] + step_m_[i];
    // How the curvature answers to each end of the chords before and after the point.
    const Vec2 in =
        (right_of(chord_[points[0]]) * (-2 / step_m_[points[0]]) - chord_[points[0]] * curvature_[i]) / span;
    const Vec2 out = (right_of(chord_[i]) * (2 / step_m_[i]) - chord_[i] * curvature_[i]) / span;
    const double change[] = {-dot(in, corridor_[points[0]].right), dot(in - out, corridor_[i].right),
                             dot(out, corridor_[points[2]].right)};
    for (int a = 0; a < 3; ++a) {
      system_.value(points[a]) -= slope * change[a];
      for (int b = 0; b <= a; ++b) system_.add(points[a], points[b], stiffness * change[a] * change[b]);
    }
  }

  // A cost for each metre from point i to the next.
  void add_length(int i, double cost) {
    const int j = next(i);
    system_.value(i) += cost * dot(chord_[i], corridor_[i].right);
    system_.value(j) -= cost * dot(chord_[i], corridor_[j].right);
    const double tension = cost / step_m_[i];
    system_.add(i, i, tension);
    system_.add(j, j, tension);
    system_.add(i, j, -tension);
  }

  void add_slider(int i) {
    const State& state = states_[i];
    const double above = state.offset - corridor_[i].low_m;
    const double below = corridor_[i].high_m - state.offset;
    const double pull = 2.0 * goal_.pull * step_m_[i];
    system_.value(i) +=
        barrier_ / above - barrier_ / below + (pull > 0 ? pull * (goal_.target_m[i] - state.offset) : 0);
    system_.add(i, i, state.low_force / above + state.high_force / below + pull);
  }

  void advance() {
    double share = 1;
    for (int i = 0; i < count_; ++i) {
      const double move = system_.value(i);
      const double room = move < 0 ? states_[i].offset - corridor_[i].low_m : corridor_[i].high_m - states_[i].offset;
      if (share * std::fabs(move) > kToLimit * room) share = kToLimit * room / std::fabs(move);
    }
    for (int i = 0; i < count_; ++i) {
      State& state = states_[i];
      const double move = system_.value(i);
      // The forces take the whole step, so that every limit in the way is felt next time, and not only the first.
      const auto update = [&](double& force, double gap, double closing) {
        force = std::max(0.1 * force, (barrier_ + force * closing) / gap);
      };
      update(state.low_force, state.offset - corridor_[i].low_m, -move);
      update(state.high_force, corridor_[i].high_m - state.offset, move);
      state.offset += share * move;
    }
    barrier_ = std::max(kLastBarrier, barrier_ * (1 - share * (1 - kBarrierShrink)));
  }

  const Corridor& corridor_;
  const Goal& goal_;
  int count_;
  double barrier_ = kFirstBarrier;
  std::vector<State> states_;
  std::vector<Vec2> chord_;  // unit, to the next point
  std::vector<float> curvature_;
  std::vector<float> step_m_;
  RingSystem system_;
};

}  // namespace

std::vector<Vec2> best_path(const Corridor& corridor, const Goal& goal, int steps) {
  Optimiser optimiser(corridor, goal);
  for (int i = 0; i < steps; ++i) optimiser.step();
  return optimiser.path();
}

}  // namespace ai
