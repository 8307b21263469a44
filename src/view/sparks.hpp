// Sparks and dust from hits: a fixed ring of specks, in which the newest replaces the oldest.
#pragma once

#include <array>

#include "core/random.hpp"
#include "sim/event.hpp"
#include "view/mesh.hpp"

namespace view {

class Sparks {
 public:
  void strike(const sim::Event& hit, core::Vec2 cart_velocity);
  // One frame.
  void advance();
  // From the atlas. `share` is how far the picture is between the last frame but one and the last.
  void draw(Batch& batch, const Projection& projection, float share) const;

 private:
  struct Speck {
    core::Vec2 position;
    core::Vec2 velocity;
    float life = 0;  // from 1 down to 0
    bool dust = false;
  };

  std::array<Speck, 128> specks_;
  size_t next_ = 0;
  core::Random random_{1};
};

}  // namespace view
