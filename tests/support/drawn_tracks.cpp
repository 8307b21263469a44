#include "support/drawn_tracks.hpp"

namespace support {

using core::Vec2;

std::shared_ptr<const track::Track> ribbon_track(const std::vector<Vec2>& centre, float width_m) {
  const std::vector<Vec2> line = track::resample(centre, true, 0.5F);
  const int count = static_cast<int>(line.size());
  track::Outline left;
  track::Outline right;
  for (int i = 0; i < count; ++i) {
    const Vec2 side =
        right_of(normalized(line[core::wrap(i + 1, count)] - line[core::wrap(i - 1, count)])) * (width_m / 2);
    left.push_back(line[i] - side);
    right.push_back(line[i] + side);
  }
  std::reverse(right.begin(), right.end());
  auto track = std::make_shared<track::Track>();
  track->decks.emplace_back(std::vector{left, right});
  track->route = track::make_route(line, true, {}, track->walls());
  track::complete_track(*track);
  return track;
}

std::shared_ptr<const track::Track> oval_track(float straight_m, float radius_m, float width_m) {
  std::vector<Vec2> centre = {{0, 0}};
  for (const float side : {1.0F, -1.0F}) {
    for (int degrees = -90; degrees <= 90; ++degrees) {
      centre.push_back(Vec2{side * straight_m / 2, radius_m} +
                       core::direction(core::radians(degrees)) * (side * radius_m));
    }
  }
  return ribbon_track(centre, width_m);
}

track::Outline box(Vec2 low, Vec2 high) { return {low, {high.x, low.y}, high, {low.x, high.y}}; }
track::Outline hole(Vec2 low, Vec2 high) { return {low, {low.x, high.y}, high, {high.x, low.y}}; }
track::SurfacePatch patch(track::Surface surface, Vec2 low, Vec2 high) {
  return {surface, track::Area({box(low, high)})};
}

std::shared_ptr<const track::Track> with_features(const track::Track& plain, track::Features features) {
  auto track = std::make_shared<track::Track>(plain);
  track->features = std::move(features);
  track->hash = track::hash_track(*track);
  return track;
}

}  // namespace support
