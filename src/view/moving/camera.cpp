#include "view/moving/camera.hpp"

#include "sim/keys.hpp"

namespace view {
namespace {

using core::Vec2;

// A subject that moves further than this in a frame was put there.
constexpr float kJumpM = 2;
// In one frame.
constexpr float kHurryM = 0.15F;
constexpr float kKickKept = 0.78F;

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

// Towards the nose; but in a spin or a rebound towards the course, and not at all if that leads back.
float turn_wanted(float bearing, float heading, Vec2 velocity) {
  constexpr float kReversingMps = 7;
  constexpr float kGrippingMps = 2;
  constexpr float kSlidingMps = 6;
  const Vec2 nose = core::direction(heading);
  const float slide_mps = distance(velocity, nose * std::max(dot(velocity, nose), -kReversingMps));
  const Vec2 up = core::direction(bearing);
  const Vec2 course = normalized(velocity);
  return core::lerp(core::wrap_angle(heading - bearing), cross(up, course) * std::max(0.0F, dot(up, course)),
                    core::ramp(slide_mps, kGrippingMps, kSlidingMps));
}

}  // namespace

Camera camera_on(core::Pose subject, Vec2 velocity, const CameraTuning& tuning) {
  return constrained({subject.position, velocity * tuning.lead_s, span_for(velocity, tuning), subject.heading},
                     velocity, tuning);
}

Camera followed(Camera camera, core::Pose subject, Vec2 velocity, const CameraTuning& tuning) {
  // The turning speed follows four times as quickly as the bearing, which just avoids overshoot.
  constexpr float kCritical = 4;
  const auto share = [](float per_s) { return 1 - core::exp(-per_s * sim::kFrameS); };
  const float wanted_radps = std::clamp(tuning.turn_per_s * turn_wanted(camera.bearing, subject.heading, velocity),
                                        -tuning.turn_limit_radps, tuning.turn_limit_radps);
  camera.turn_radps = core::lerp(camera.turn_radps, wanted_radps, share(kCritical * tuning.turn_per_s));
  camera.bearing = core::wrap_angle(camera.bearing + camera.turn_radps * sim::kFrameS);
  // After a reset the picture glides to the cart's new place.
  if (distance(camera.subject, subject.position) > kJumpM) camera.lead_m += camera.subject - subject.position;
  camera.subject = subject.position;
  camera.lead_m = lerp(camera.lead_m, velocity * tuning.lead_s, share(tuning.lead_per_s));
  // In a bend the lead lags. It is hurried along, which is less of an upset than the zoom that would else be needed.
  const Vec2 must_see = velocity * tuning.sight_s - camera.lead_m;
  camera.lead_m += normalized(must_see) * std::clamp(length(must_see) - span_for(velocity, tuning) / 2, 0.0F, kHurryM);
  camera.kick_m *= kKickKept;
  camera.span_m = core::lerp(camera.span_m, span_for(velocity, tuning), share(tuning.zoom_per_s));
  return constrained(camera, velocity, tuning);
}

void kick(Camera& camera, Vec2 way, float impact_mps, const CameraTuning& tuning) {
  const float size_m = tuning.kick_m * core::ramp(impact_mps, 2, 14);
  if (size_m > length(camera.kick_m)) camera.kick_m = way * -size_m;
}

Camera calmed(Camera camera, float top_speed_mps, const CameraTuning& tuning) {
  camera.kick_m = {};
  camera.span_m = camera_on({}, {top_speed_mps, 0}, tuning).span_m;
  return constrained(camera, {}, tuning);
}

Camera between(const Camera& from, const Camera& to, float share) {
  return {lerp(from.subject, to.subject, share),
          lerp(from.lead_m, to.lead_m, share),
          core::lerp(from.span_m, to.span_m, share),
          from.bearing + share * core::wrap_angle(to.bearing - from.bearing),
          0,
          lerp(from.kick_m, to.kick_m, share)};
}

Projection project(const Camera& camera, int width_px, int height_px, bool heading_up) {
  const float pixels_per_metre = std::min(width_px, height_px) / camera.span_m;
  const Vec2 half = Vec2{static_cast<float>(width_px), static_cast<float>(height_px)} / (2 * pixels_per_metre);
  const Vec2 centre = camera.subject + camera.lead_m + camera.kick_m;
  const Vec2 right = heading_up ? right_of(core::direction(camera.bearing)) : Vec2{1, 0};
  const Vec2 slant = {std::fabs(right.x), std::fabs(right.y)};
  const Vec2 reach = {dot(half, slant), dot(half, {slant.y, slant.x})};
  return {{centre - reach, centre + reach}, pixels_per_metre, half * 2, centre - rotated(half, right), right};
}

}  // namespace view
