#include "view/moving/closing_gate.hpp"

namespace view {

track::RoutePoint gate_for(const sim::Cart& cart, const track::Track& track) {
  constexpr float kSpareM = 2.5F;
  return point_ahead(track.route, cart.progress.fix,
                     kSpareM + core::square(cart.speed_mps) / (2 * cart.spec.braking_mps2));
}

void draw_closing_gate(Sketch& sketch, const track::RoutePoint& place, float age_s) {
  const float shut = core::smoothstep(age_s, 0, 0.5F) * core::smoothstep(age_s, 4.5F, 4);
  if (shut == 0) return;
  const Pen across(sketch, {place.position, angle_of(place.direction) + core::kPi / 2});
  for (const float wall_m : {-place.left_m, place.right_m}) {
    const float half_m = std::fabs(wall_m) * shut / 2;
    const Pen leaf = across.at(wall_m - core::sign(wall_m) * half_m, 0);
    leaf.solid(box(0, 0, half_m, 0.7F), kSignalRed, 2.2F);
    if (half_m > 1.7F) leaf.text((wall_m < 0) == (place.direction.y < 0) ? "GATE" : "SHUT", 0.85F, kWhite);
    const Pen post = across.at(wall_m, 0);
    post.solid(box(0, 0, 0.5F, 1), kInk, 2.4F);
    post.on(Tier::kLight).halo(3, rgb(0xFF3322), 0.8F * shut);
  }
}

}  // namespace view
