// What a track has besides road and walls: painted surfaces, things that lie on it, and flyovers.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/vec2.hpp"
#include "track/traffic.hpp"
#include "track/walls.hpp"

namespace track {

enum class Surface : uint8_t { kRoad, kGrass, kGravel, kIce, kOil, kBoost, kRamp, kBelt, kCounterBelt };
constexpr size_t kSurfaceCount = 9;

// A low wall is a barrier that a flying cart clears.
enum class Material : uint8_t { kBarrier, kRubber, kSteel, kLow };

// One connected piece of paint. Its outlines have the paint on their right-hand side; they are both drawn and felt.
class Area {
 public:
  Area() = default;
  explicit Area(std::vector<Outline> outlines);

  const std::vector<Outline>& outlines() const { return field_.outlines(); }
  // With `margin_m`, whether the point is that near to the paint. The margin is at most Walls::kExactRangeM.
  bool contains(core::Vec2 point, float margin_m = 0) const;

 private:
  Walls field_;
  core::Vec2 low_;
  core::Vec2 high_;
};

struct SurfacePatch {
  Surface surface = Surface::kRoad;
  Area area;
  // The fixed way that a belt runs, as a unit vector. Without it, a belt follows the route and a counter-belt opposes
  // it.
  std::optional<core::Vec2> belt_direction;
};

struct WallPatch {
  Material material = Material::kBarrier;
  Area area;
};

enum class ItemKind : uint8_t { kSmallCan, kLargeCan, kBanana, kSmallGum, kLargeGum };
enum class PropKind : uint8_t { kSuitcase, kCone };

// An item is drawn to fill this shape exactly: all that is within `radius_m` of a line along its heading.
struct ItemShape {
  float half_line_m = 0;
  float radius_m = 0;
};

constexpr ItemShape item_shape(ItemKind kind) {
  constexpr std::array<ItemShape, 5> kShapes = {{{0.2F, 0.3F}, {0.3F, 0.45F}, {0.35F, 0.25F}, {0, 0.5F}, {0, 1}}};
  return kShapes[static_cast<size_t>(kind)];
}

// Half the length and width of a prop. A suitcase is a box and a cone is round.
constexpr core::Vec2 prop_half_size(PropKind kind) {
  return kind == PropKind::kSuitcase ? core::Vec2{0.45F, 0.32F} : core::Vec2{0.28F, 0.28F};
}

struct Item {
  ItemKind kind = ItemKind::kSmallCan;
  core::Pose pose;
  int deck = 0;
};

struct Prop {
  PropKind kind = PropKind::kSuitcase;
  core::Pose pose;
  int deck = 0;
};

// The stretch of the main line, from `from_m` for `length_m`, that is on deck 1. Both ends are well clear of the road
// beneath, where the two decks' walls are the same. It may span the start line.
struct Flyover {
  float from_m = 0;
  float length_m = 0;
};

// Scenery that the author has placed. It is only drawn, and is no part of the track's hash.
enum class LandmarkKind : uint8_t {
  kAirliner,
  kTerminal,
  kHangar,
  kTower,
  kFuelTruck,
  kDollies,
  kCarousel,
  kContainers,
  kTree
};

struct Landmark {
  LandmarkKind kind = LandmarkKind::kAirliner;
  core::Pose pose;
};

constexpr size_t kMaxPatches = 256;
constexpr size_t kMaxItems = 200;
constexpr size_t kMaxProps = 100;

struct Features {
  // Neighbours overlap a little, and the earlier lies on top. Patches also run on under walls.
  std::vector<SurfacePatch> surfaces;
  std::vector<WallPatch> materials;
  std::vector<Item> items;
  std::vector<Prop> props;
  std::vector<Flyover> flyovers;
  std::vector<Landmark> landmarks;
  // Only Rush rules have it, so it is no part of Track::hash: see sim/hashes.hpp.
  std::vector<Traffic> traffic;
};

// The patch under a point, or null for plain road.
const SurfacePatch* patch_at(const Features& features, core::Vec2 point);
Surface surface_at(const Features& features, core::Vec2 point);
// Of the wall whose face is at that point.
Material material_at(const Features& features, core::Vec2 point);

}  // namespace track
