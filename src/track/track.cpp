#include "track/track.hpp"

#include "core/hash.hpp"
#include "track/marshalling.hpp"

namespace track {

using core::Vec2;

float PictureFrame::heading_to_world(float picture_deg) const {
  return core::radians(core::wrap_signed(mirrored ? 180 - picture_deg : picture_deg, 360));
}

float PictureFrame::heading_to_picture_deg(float heading) const {
  return core::wrap(mirrored ? 180 - core::degrees(heading) : core::degrees(heading), 360.0F);
}

int Track::deck_at(float progress_m) const {
  for (const Flyover& flyover : features.flyovers) {
    if (core::wrap(progress_m - flyover.from_m, route.length_m) < flyover.length_m) return 1;
  }
  return 0;
}

uint64_t hash_track(const Track& track) {
  core::Hasher hasher;
  const auto add_all = [&](const auto& items, const auto& add_one) {
    hasher.add(static_cast<uint32_t>(items.size()));
    for (const auto& item : items) add_one(item);
  };
  const auto add_outlines = [&](const auto& field) {
    add_all(field.outlines(),
            [&](const Outline& outline) { add_all(outline, [&](Vec2 point) { hasher.add(point); }); });
  };
  const auto add_thing = [&](const auto& thing) {
    hasher.add(static_cast<int32_t>(thing.kind), thing.pose, thing.deck);
  };
  add_all(track.decks, add_outlines);
  add_all(track.tall_decks, add_outlines);
  add_all(track.features.surfaces, [&](const SurfacePatch& patch) {
    hasher.add(static_cast<int32_t>(patch.surface), patch.belt_direction.value_or(Vec2{}));
    add_outlines(patch.area);
  });
  add_all(track.features.materials, [&](const WallPatch& patch) {
    hasher.add(static_cast<int32_t>(patch.material));
    add_outlines(patch.area);
  });
  add_all(track.features.items, add_thing);
  add_all(track.features.props, add_thing);
  add_all(track.features.flyovers, [&](Flyover flyover) { hasher.add(flyover.from_m, flyover.length_m); });
  hasher.add(track.route.closed);
  add_all(track.route.paths,
          [&](const Path& path) { add_all(path, [&](const RoutePoint& point) { hasher.add(point.position); }); });
  add_all(track.gates, [&](const Gate& gate) { hasher.add(gate.left, gate.right); });
  add_all(track.grid, [&](core::Pose pose) { hasher.add(pose); });
  return hasher.value();
}

void complete_track(Track& track) {
  track.gates = place_gates(track);
  track.grid = place_grid(track);
  track.hash = hash_track(track);
}

}  // namespace track
