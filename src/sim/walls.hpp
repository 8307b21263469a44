// A cart against the walls. The cart's outline, a rounded rectangle, is covered by overlapping discs along its corners
// and sides, and each is tested against the distance field. A disc is several times wider than a tick's travel, so no
// wall is too thin and no wall's end too sharp. Invariant: after resolve_walls no disc overlaps a wall.
#pragma once

#include <optional>

#include "sim/cart.hpp"
#include "track/walls.hpp"

namespace sim {

// The radius of the corners of a cart's outline.
constexpr float kCornerRadiusM = 0.3F;

struct WallTouch {
  core::Vec2 point;
  core::Vec2 normal;
  float impact_mps = 0;
};

// The speed away from a wall after hitting it at `impact_mps`. It rises with the impact and levels off.
float rebound_speed(float impact_mps, const WallTuning& tuning);

// Reflects only the motion that points into a wall, and returns its speed.
float bounce(Cart& cart, core::Vec2 normal, const WallTuning& tuning);

bool clear_of_walls(const track::Walls& walls, const CartSpec& spec, core::Pose pose);
// The nearest position that is clear with the same heading, if pushing out finds one.
std::optional<core::Vec2> pushed_clear(const track::Walls& walls, const CartSpec& spec, core::Pose pose);

// The rebound and friction of that material.
WallTuning tuning_for(track::Material material, WallTuning tuning);

// Pushes the cart out of any wall and bounces it. `before` is where it began the tick, which was clear. `features` says
// what each wall is made of.
std::optional<WallTouch> resolve_walls(Cart& cart, core::Pose before, const track::Walls& walls,
                                       const track::Features& features, const WallTuning& tuning);

// The centres of the discs that are tested against the walls, and their radius.
struct WallProbes {
  std::array<core::Vec2, 14> centres;
  float radius_m = 0;
};
WallProbes wall_probes(const Cart& cart);

// One tick of the nose following the last rebound.
void ease_nose(Cart& cart, const WallTuning& tuning);

// Now or within the last few ticks, which bridges the tiny rebounds of a cart that leans on a wall.
inline bool touching_wall(const Cart& cart) { return cart.ticks_since_wall <= 2 * kTicksPerFrame; }

}  // namespace sim
