#include "track/features.hpp"

namespace track {

using core::Vec2;

Area::Area(std::vector<Outline> outlines) : field_(std::move(outlines)), low_{1e9F, 1e9F}, high_{-1e9F, -1e9F} {
  for (const Outline& outline : field_.outlines()) {
    for (const Vec2 point : outline) {
      low_ = {std::min(low_.x, point.x), std::min(low_.y, point.y)};
      high_ = {std::max(high_.x, point.x), std::max(high_.y, point.y)};
    }
  }
}

bool Area::contains(Vec2 point, float margin_m) const {
  const bool near = point.x > low_.x - margin_m && point.x < high_.x + margin_m && point.y > low_.y - margin_m &&
                    point.y < high_.y + margin_m;
  return near && (field_.surely_clear(point, 0) || field_.distance(point) > -margin_m);
}

const SurfacePatch* patch_at(const Features& features, Vec2 point) {
  for (const SurfacePatch& patch : features.surfaces) {
    if (patch.area.contains(point)) return &patch;
  }
  return nullptr;
}

Surface surface_at(const Features& features, Vec2 point) {
  const SurfacePatch* patch = patch_at(features, point);
  return patch != nullptr ? patch->surface : Surface::kRoad;
}

Material material_at(const Features& features, Vec2 point) {
  // The paint's outline and the wall's are smoothed separately, so they differ a little.
  constexpr float kMarginM = 0.3F;
  for (const WallPatch& patch : features.materials) {
    if (patch.area.contains(point, kMarginM)) return patch.material;
  }
  return Material::kBarrier;
}

}  // namespace track
