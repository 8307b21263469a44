// The pictures that carts, signs and sparks are put together from. They are drawn once, at four sizes in one texture,
// and each is shown from the size that suits it, since the canvas has no mipmaps. White parts are tinted.
#pragma once

#include <memory>

#include "view/draw/pen.hpp"

namespace view {

enum class Sprite {
  // cart_parts.cpp
  kTugBody,
  kTugTrim,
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
  kSilhouette,
  kWheel,
  kSkirt,
  kFan,
  kRack,
  kDriver,
  kBeacon,
  kStripe,
  kTwin,
  kChevron,
  kDots,
  kCheck,
  kSuitcase,
  kTrunk,
  kHoldall,
  // symbols.cpp
  kZero,
  kMarker = kZero + 10,
  kMarkerFace,
  kArrow,
  kKey,
  kPass,
  kWarning,
  kFlag,
  kGlow,
  kBeam,
  kFlame,
  kPuff,
  kSpark,
  kStar,
  kTag,
  kRing,
  kCount
};

constexpr Sprite digit_sprite(int digit) { return static_cast<Sprite>(static_cast<int>(Sprite::kZero) + digit); }

// Each stays within 1.2 m of its middle in both axes. Carts face along x, and are 1.9 by 1.5 m.
void draw_cart_part(const Pen& pen, Sprite sprite);
void draw_symbol(const Pen& pen, Sprite sprite);

std::unique_ptr<Texture> make_atlas(Canvas& canvas);
void add_sprite(Batch& batch, const Projection& projection, Sprite sprite, const Placement& placement, Colour tint);
// As geometry, which needs no texture and is sharp at any size.
void add_sharp_sprite(Batch& batch, const Projection& projection, Sprite sprite, const Placement& placement,
                      Colour tint);

}  // namespace view
