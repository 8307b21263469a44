// Lines the walls with what they are made of. A run of one kind begins wherever a wall enters another square of ground.
#include "view/ground/track_art.hpp"
#include "view/scenery/layouts.hpp"
#include "view/scenery/site.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr float kSquareM = 22;

// As close behind the face as its corners allow.
bool fit(Site& site, const Model& model, const Edge& edge, float along_m, float face_m, int number) {
  const Vec2 from = edge.post_at(along_m - model.half.x).position;
  const Vec2 to = edge.post_at(along_m + model.half.x).position;
  const Vec2 along = normalized(to - from);
  for (const float slack_m : {0.03F, 0.2F, 0.45F}) {
    const Vec2 centre = lerp(from, to, 0.5F) - right_of(along) * (face_m + slack_m + model.half.y);
    const Footprint footprint = {centre, along, model.half};
    if (!site.off_road(footprint, face_m - 0.05F)) continue;
    // On a bend, neighbours overlap at their corners.
    if (!site.is_free(footprint, -0.4F)) return false;
    site.reserve(footprint);
    site.add({.model = &model, .pose = {centre, angle_of(along)}, .number = number});
    return true;
  }
  return false;
}

// What does not fit gives way to the layout's smallest fitting.
void fit_run(Site& site, const Model& model, const WallPlan& wall, const WallStretch& run) {
  const Layout& layout = layout_of(style_of(site.track()));
  const float face_m = run.material == track::Material::kBarrier ? kRailM : kBarrierM;
  const int count = static_cast<int>((run.to_m - run.from_m) / (2 * model.half.x) + 0.25F);
  const auto at = [&](float pieces) { return core::lerp(run.from_m, run.to_m, pieces / count); };
  const Model& small = *layout.fittings.back();
  if (count == 0 && &model != &small) fit_run(site, small, wall, run);
  for (int i = 0; i < count; ++i) {
    if (!fit(site, model, wall.edge, at(i + 0.5F), face_m, i + 1) && &model != &small)
      fit_run(site, small, wall, {at(i), at(i + 1), run.material});
  }
}

// Where the wall leaves the square that it is in at `from_m`.
float run_end(const Edge& edge, float from_m, float limit_m) {
  const auto square = [&](float along_m) {
    const Vec2 at = edge.post_at(along_m).position / kSquareM;
    return Vec2{std::floor(at.x), std::floor(at.y)};
  };
  // A wall that runs along a square's edge must not be cut into scraps.
  constexpr float kShortestM = 3;
  const Vec2 first = square(from_m + kShortestM);
  float end_m = from_m + kShortestM;
  for (const float step_m : {1.0F, 0.2F, 0.04F}) {
    while (end_m < limit_m && square(end_m + step_m) == first) end_m += step_m;
  }
  return std::min(end_m, limit_m);
}

}  // namespace

void fit_walls(Site& site, const std::vector<WallPlan>& walls) {
  const std::vector<const Model*>& fittings = layout_of(style_of(site.track())).fittings;
  for (const WallPlan& wall : walls) {
    for (const WallStretch& stretch : wall.stretches) {
      if (!stretch.material || stretch.material == track::Material::kLow) continue;
      for (WallStretch run = stretch; run.from_m < stretch.to_m; run.from_m = run.to_m) {
        run.to_m = run_end(wall.edge, run.from_m, stretch.to_m);
        const Post middle = wall.edge.post_at((run.from_m + run.to_m) / 2);
        const int choice = chance_at(middle.position, kSquareM, middle.normal.x + middle.normal.y > 0 ? 1 : 2)
                               .below(static_cast<int>(fittings.size()));
        fit_run(site, *fittings[wall.side_at(middle.along_m) == Side::kOutside ? 0 : choice], wall, run);
      }
    }
  }
}

}  // namespace view
