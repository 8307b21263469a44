// Sparks, dust, spray and luggage tags: a fixed ring of specks, in which the newest replaces the oldest.
#pragma once

#include <array>

#include "core/random.hpp"
#include "sim/race.hpp"
#include "view/sprites/atlas.hpp"

namespace view {

class Particles {
 public:
  // What that event of the race's last frame throws up. `debris` is what the walls shed.
  void answer(const sim::Event& event, const sim::Race& race, Colour debris);
  // What a cart's wheels throw up in one frame. Any road gives a little powder in the snow.
  void trail(const sim::Cart& cart, bool snowy);
  // One frame.
  void advance();
  // From the atlas. `share` is how far the picture is between the last frame but one and the last. Puffs and wakes go
  // under the carts of their deck, and the rest over them.
  void draw(Batch& batch, const Projection& projection, float share, int deck, bool puffs) const;

 private:
  enum class Kind : uint8_t { kSpark, kPuff, kCrumb, kTag, kRing, kStreak, kStar, kWake, kConfetti };

  struct Speck {
    Kind kind = Kind::kSpark;
    Colour colour;
    int deck = 0;
    core::Vec2 position;
    core::Vec2 velocity;
    float size = 1;
    float life = 0;  // from 1 down to 0
  };

  // Each flies off at up to `scatter_mps` from the model's velocity.
  void emit(Speck model, int count, float scatter_mps);

  std::array<Speck, 768> specks_;
  size_t next_ = 0;
  int frame_ = 0;
  core::Random random_{1};
};

// Air that rushes past both sides of a view, for a cart of that velocity. `strength` is from 0 to 1.
void add_wind(Batch& batch, const Projection& projection, core::Vec2 velocity, float strength, float time_s);
// Flakes that drift over a view. They depend on the time alone, and are fixed to the ground, not to the camera.
void add_snowfall(Batch& batch, const Projection& projection, float time_s);

}  // namespace view
