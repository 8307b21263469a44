#include "view/moving/overlay_art.hpp"

#include "sim/flight.hpp"
#include "sim/walls.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr float kLineM = 0.06F;
constexpr Colour kCyan = rgb(0x3DF2FF);
constexpr Colour kLime = rgb(0x8CFF3D);
constexpr Colour kMagenta = rgb(0xFF4DE1);

void draw_arrow(const Pen& pen, Vec2 from, Vec2 reach, Colour colour) {
  if (length(reach) < 0.05F) return;
  pen.line(from, from + reach, 1.6F * kLineM, colour);
  pen.at(from + reach, angle_of(reach)).fill({{0.25F, 0}, {-0.1F, 0.17F}, {-0.1F, -0.17F}}, colour);
}

void draw_wall_samples(const Pen& world, const sim::Race& race, const sim::Cart& cart) {
  constexpr float kNearM = 1;
  const track::Walls& walls = sim::walls_for(cart, race.track(), race.setup().tuning.flight);
  const sim::WallProbes probes = sim::wall_probes(cart);
  for (const Vec2 centre : probes.centres) {
    const float gap_m = walls.distance(centre);
    const bool near = gap_m - probes.radius_m < kNearM;
    world.path(disc(centre.x, centre.y, probes.radius_m), kLineM / 2, near ? kSignalRed : kLime, true);
    if (near) draw_arrow(world, centre - walls.normal(centre) * gap_m, walls.normal(centre), kMagenta);
  }
}

void draw_tyre_forces(const Pen& own, const sim::Cart& cart) {
  constexpr float kMetresPerMps2 = 0.2F;
  for (const int axle : {0, 1}) {
    const Vec2 at = {(1 - 2 * axle) * sim::kAxleShare * cart.spec.length_m, 0};
    own.fill(disc(at.x, 0, 0.12F), axle == 0 ? kTaxiYellow : kCyan);
    draw_arrow(own, at, cart.axle_force_mps2[axle] * kMetresPerMps2, axle == 0 ? kTaxiYellow : kCyan);
  }
}

void draw_gates(const Pen& world, const track::Track& track, const Box& visible) {
  for (size_t i = 0; i < track.gates.size(); ++i) {
    const track::Gate& gate = track.gates[i];
    if (!visible.meets(Box::round(gate.left, distance(gate.left, gate.right)))) continue;
    const Vec2 middle = lerp(gate.left, gate.right, 0.5F);
    const Vec2 ahead = right_of(normalized(gate.left - gate.right));
    world.line(gate.left, gate.right, 2.5F * kLineM, kLime);
    draw_arrow(world, middle, ahead * 1.5F, kLime);
    world.at(middle - ahead * 1.1F).text(std::to_string(i), 0.9F, kLime);
  }
}

}  // namespace

void draw_overlays(Sketch& sketch, const game::Match& match, Overlays overlays, const Box& visible) {
  const sim::Race& race = match.race();
  const Pen world(sketch, {});
  if (overlays.gates) draw_gates(world, race.track(), visible);
  for (size_t i = 0; i < race.carts().size(); ++i) {
    const sim::Cart& cart = race.carts()[i];
    if (const auto target = match.target(static_cast<int>(i)); target && overlays.bot_targets) {
      world.line(cart.position, *target, kLineM, kMagenta);
      world.path(disc(target->x, target->y, 0.35F), 2 * kLineM, kMagenta, true);
    }
    if (!visible.meets(Box::round(cart.position, 5))) continue;
    const Pen own(sketch, cart.pose());
    if (overlays.bodies) {
      own.path(disc(0, 0, cart.spec.radius_m()), kLineM, kCyan, true);
      own.path(box(0, 0, cart.spec.length_m / 2, cart.spec.width_m / 2, sim::kCornerRadiusM), kLineM, kWhite, true);
    }
    if (overlays.wall_samples) draw_wall_samples(world, race, cart);
    if (overlays.tyre_forces) draw_tyre_forces(own, cart);
  }
  if (!overlays.bodies) return;
  for (const sim::Prop& prop : race.props()) {
    const Vec2 half = track::prop_half_size(prop.kind);
    const Shape body = prop.kind == track::PropKind::kCone ? disc(0, 0, half.x) : box(0, 0, half.x, half.y);
    Pen(sketch, prop.pose).path(body, kLineM, kCyan, true);
  }
}

}  // namespace view
