#include "sim/contact.hpp"

namespace sim {
namespace {

using core::Vec2;

// 1 for a push square on the cart's side, 0 for one on its nose or tail.
float sideways(const Cart& cart, Vec2 push) { return std::fabs(cross(cart.ahead, push)); }

// The part of a change of velocity along the heading becomes speed, and the rest a knock. In a side hit most of the
// former is a knock too: it passes, so that leaning on a rival is worth it.
void kick(Cart& cart, Vec2 push, float change_mps, const ContactTuning& tuning) {
  const float lasting =
      core::lerp(1, tuning.side_braking, core::smoothstep(sideways(cart, push), tuning.side_from, tuning.side_full));
  const float speed_change = change_mps * dot(push, cart.ahead) * lasting;
  cart.speed_mps += speed_change;
  cart.knock_mps += push * change_mps - cart.ahead * speed_change;
}

// Straight across the cart, so that a shove costs no speed.
void shove(Cart& cart, Vec2 push, float distance_m) {
  cart.shove.stored_m += right_of(cart.ahead) * (cross(cart.ahead, push) * sideways(cart, push) * distance_m);
}

void flush(Vec2& vector) {
  if (length_squared(vector) < 1e-8F) vector = {};
}

}  // namespace

float resolve_contact(Cart& a, Cart& b, const ContactTuning& tuning) {
  const Vec2 normal = normalized(b.position - a.position, right_of(a.ahead));
  // Each cart's share of every change: the lighter takes more.
  const float a_share = b.spec.mass_kg / (a.spec.mass_kg + b.spec.mass_kg);
  const float b_share = 1 - a_share;

  const float overlap_m = a.spec.radius_m() + b.spec.radius_m() - distance(a.position, b.position);
  const float parting_m = std::max(0.0F, overlap_m) * tuning.separation_per_s * kTickS;
  a.position -= normal * (parting_m * a_share);
  b.position += normal * (parting_m * b_share);

  const float a_closing = dot(a.velocity(), normal);
  const float b_closing = -dot(b.velocity(), normal);
  const float closing = a_closing + b_closing;
  if (closing <= 0) return 0;

  const float firmness = 1 - tuning.softness;
  const float hardness = firmness * core::ramp(closing, tuning.touch_mps, tuning.hard_hit_mps);
  const float change = firmness * closing * (1 + hardness * (a.spec.bounciness + b.spec.bounciness) / 2);
  const Vec2 tangent = right_of(normal);
  const float rubbing =
      std::clamp(dot(a.velocity() - b.velocity(), tangent), -tuning.friction * change, tuning.friction * change);
  kick(a, tangent, -rubbing * a_share, tuning);
  kick(b, tangent, rubbing * b_share, tuning);
  kick(a, -normal, change * a_share, tuning);
  kick(b, normal, change * b_share, tuning);
  a.speed_mps *= 1 - tuning.hard_hit_loss * hardness;
  b.speed_mps *= 1 - tuning.hard_hit_loss * hardness;

  // The attacker is the one whose own motion closed the gap.
  const float a_blame = std::clamp(a_closing / closing, 0.0F, 1.0F);
  const float shove_m = 2 * tuning.shove_m * hardness;
  shove(a, -normal, shove_m * a_share * core::lerp(1, tuning.attacker_share, a_blame));
  shove(b, normal, shove_m * b_share * core::lerp(tuning.attacker_share, 1, a_blame));
  return closing;
}

void fade_pushes(Cart& cart, const ContactTuning& tuning) {
  cart.knock_mps *= 1 - tuning.knock_decay_per_s * kTickS;
  const float flow = kTickS / tuning.shove_peak_s;
  cart.shove.flowing_m += (cart.shove.stored_m - cart.shove.flowing_m) * flow;
  cart.shove.stored_m *= 1 - flow;
  flush(cart.knock_mps);
  flush(cart.shove.stored_m);
  if (cart.shove.stored_m == Vec2{}) flush(cart.shove.flowing_m);
}

}  // namespace sim
