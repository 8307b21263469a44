// The sprites of assets/art/sprites.svg at four sizes in one texture. Each is drawn from the size that suits it, since
// the canvas has no mipmaps.
#pragma once

#include <memory>

#include "view/draw/mesh.hpp"

namespace view {

// In the order of the sheet's cells.
enum class Sprite {
  kSilhouette,
  kWheel,
  kBody,
  kTrim,
  kDriver,
  kHelmet,
  kBeacon,
  kGlow,
  kStripe,
  kTwin,
  kChevron,
  kDots,
  kCheck,
  kSuitcase,
  kTrunk,
  kHoldall,
  kZero,
  kMarker = kZero + 10,
  kArrow,
  kKey,
  kPuff,
  kSpark,
  kMarkerFace,
  kScooterBody,
  kScooterTrim,
  kHaulerBody,
  kHaulerTrim,
  kShuttleBody,
  kShuttleTrim,
  kDrifterBody,
  kDrifterTrim,
  kHoverBody,
  kHoverTrim,
  kSkirt,
  kFan,
  kFlame,
  kBeam,
  kTag,
  kRing,
};

constexpr Sprite digit_sprite(int digit) { return static_cast<Sprite>(static_cast<int>(Sprite::kZero) + digit); }

// Where a sprite's own axes lie in the world. Axes of unit length draw it at its true size.
struct Placement {
  core::Vec2 origin;
  core::Vec2 ahead = {1, 0};
  core::Vec2 right = {0, 1};

  Placement moved(core::Vec2 local) const { return {origin + ahead * local.x + right * local.y, ahead, right}; }
  Placement scaled(float along, float across) const { return {origin, ahead * along, right * across}; }
  Placement turned(float angle) const {
    const core::Vec2 turn = core::direction(angle);
    return {origin, ahead * turn.x + right * turn.y, right * turn.x - ahead * turn.y};
  }
};

std::unique_ptr<Texture> make_atlas(Canvas& canvas);
void add_sprite(Batch& batch, const Projection& projection, Sprite sprite, const Placement& placement, Colour tint);

}  // namespace view
