#include "view/camera.hpp"

#include "sim/keys.hpp"

namespace view {
namespace {

using core::Vec2;

// A subject that moves further than this in a frame was put there.
constexpr float kJumpM = 2;

float span_for(Vec2 velocity, const CameraTuning& tuning) {
  return tuning.span_m + tuning.span_per_speed_s * length(velocity);
}

// The two promises, which hold however far the damping lags: the cart stays near the middle, and it sees ahead.
Camera constrained(Camera camera, Vec2 velocity, const CameraTuning& tuning) {
  const float limit_m = tuning.lead_limit * camera.span_m;
  if (length(camera.lead_m) > limit_m) camera.lead_m = normalized(camera.lead_m) * limit_m;
  const Vec2 must_see = velocity * tuning.sight_s - camera.lead_m;
  camera.span_m = std::max(camera.span_m, 2 * length(must_see));
  return camera;
}

}  // namespace

Camera camera_on(Vec2 subject, Vec2 velocity, const CameraTuning& tuning) {
  return constrained({subject, velocity * tuning.lead_s, span_for(velocity, tuning)}, velocity, tuning);
}

Camera followed(Camera camera, Vec2 subject, Vec2 velocity, const CameraTuning& tuning) {
  const auto share = [](float per_s) { return 1 - core::exp(-per_s * sim::kFrameS); };
  // After a reset the picture glides to the cart's new place.
  if (distance(camera.subject, subject) > kJumpM) camera.lead_m += camera.subject - subject;
  camera.subject = subject;
  camera.lead_m = lerp(camera.lead_m, velocity * tuning.lead_s, share(tuning.lead_per_s));
  camera.span_m = core::lerp(camera.span_m, span_for(velocity, tuning), share(tuning.zoom_per_s));
  return constrained(camera, velocity, tuning);
}

Camera between(const Camera& from, const Camera& to, float share) {
  return {lerp(from.subject, to.subject, share), lerp(from.lead_m, to.lead_m, share),
          core::lerp(from.span_m, to.span_m, share)};
}

Projection project(const Camera& camera, int width_px, int height_px) {
  const float pixels_per_metre = std::min(width_px, height_px) / camera.span_m;
  const Vec2 half = Vec2{static_cast<float>(width_px), static_cast<float>(height_px)} / (2 * pixels_per_metre);
  const Vec2 centre = camera.subject + camera.lead_m;
  return {{centre - half, centre + half}, pixels_per_metre};
}

}  // namespace view
