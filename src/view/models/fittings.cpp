// What walls are made of: short lengths that stand side by side behind the rail, with the road towards +y.
#include "view/moving/item_art.hpp"
#include "view/scenery/models.hpp"

namespace view {
namespace {

constexpr Colour kPane = rgb(0x9FDCF5);

void draw_water_barrier(const Pen& pen, Variation& variation) {
  const Colour colour = variation.number % 2 == 0 ? kSignalRed : kWhite;
  pen.solid(box(0, 0, 0.98F, 0.45F, 0.14F), colour, 0.8F);
  pen.fill(box(0, 0, 0.82F, 0.13F), mixed(colour, kInk, 0.18F));
  pen.fill(disc(0.5F, 0, 0.17F), rgb(0x3583C9));
}

void draw_cone_line(const Pen& pen, Variation& /*variation*/) {
  pen.fill(box(0, 0, 0.42F, 0.42F), kChassis);
  draw_cone(pen.scaled(1.35F));
}

void draw_dolly(const Pen& pen, Variation& variation) {
  pen.line({-1.5F, 0}, {1.5F, 0}, 0.16F, kInk);
  pen.solid(box(0, 0, 1.25F, 0.82F, 0.12F), kChassis, 1.1F);
  if (variation.random.chance(0.4F)) return draw_air_can(pen.scaled(0.75F), variation.accent);
  for (const float x : {-0.72F, 0.0F, 0.72F}) {
    const float y = variation.random.between(-0.2F, 0.2F);
    draw_suitcase(pen.at(x, y, core::kPi / 2 + 0.5F * y), variation.random.next());
  }
}

void draw_blast_fence(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 1.5F, 0.8F), kAlloy, 2);
  pen.fill(box(0, -0.42F, 1.42F, 0.3F), variation.number % 2 == 0 ? kSignalRed : kWhite);
  pen.at(0, 0.3F).ribs(-1.2F, 1.2F, 0.42F, 7, 0.12F, kSteel);
}

// The edge of the grass.
void draw_edge_marker(const Pen& pen, Variation& variation) {
  pen.solid(disc(0, 0.2F, 0.28F), variation.number % 2 == 0 ? rgb(0x3583C9) : kWhite, 0.6F);
  for (const float x : {-1.3F, -0.7F, 0.8F, 1.35F})
    pen.at(x, variation.random.between(-0.2F, 0.3F))
        .upright()
        .path({{-0.22F, -0.25F}, {0, 0.2F}, {0.2F, -0.3F}}, 0.1F, rgb(0x3F8A45));
}

void draw_queue_rope(const Pen& pen, Variation& variation) {
  for (const float y : {0.55F, -0.65F}) {
    pen.path({{-1.1F, y}, {-0.4F, y - 0.14F}, {0.4F, y - 0.14F}, {1.1F, y}}, 0.15F, rgb(0xC4233F));
    pen.solid(disc(-0.95F, y, 0.22F), rgb(0xE8C45A), 0.9F);
  }
  if (variation.random.chance(0.45F)) draw_person(pen.at(0.1F, -0.1F).scaled(0.85F), variation);
}

void draw_glass_panel(const Pen& pen, Variation& /*variation*/) {
  pen.fill(box(0, 0, 1.2F, 0.45F), kPane);
  for (const float x : {-0.35F, 0.05F}) pen.line({x, 0.36F}, {x + 0.45F, -0.36F}, x < 0 ? 0.2F : 0.08F, kWhite);
  pen.line({-1.2F, -0.45F}, {1.2F, -0.45F}, 0.1F, kSteel);
  pen.solid(box(-1.1F, 0, 0.12F, 0.5F), kSteel, 1.6F);
}

void draw_seat_row(const Pen& pen, Variation& variation) {
  pen.solid(box(0, -0.3F, 1.15F, 0.2F), kChassis, 0.8F);
  for (const float x : {-0.58F, 0.58F}) {
    pen.solid(box(x, 0.1F, 0.48F, 0.42F, 0.14F), variation.accent);
    if (variation.random.chance(0.3F)) draw_person(pen.at(x, 0, core::kPi / 2), variation);
  }
}

void draw_counter(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0.42F, 1.45F, 0.48F), kAlloy, 1);
  pen.line({-1.38F, 0.74F}, {1.38F, 0.74F}, 0.18F, variation.accent);
  pen.fill(box(0.9F, 0.3F, 0.3F, 0.12F), kGlass);
  if (variation.random.chance(0.6F)) draw_suitcase(pen.at(-0.6F, 0.35F, 0.2F), variation.random.next());
  if (variation.number % 2 == 0) draw_person(pen.at(0, -0.5F, core::kPi / 2), variation);
}

void draw_shop_front(const Pen& pen, Variation& variation) {
  constexpr std::array kNames = {"CAFE", "GIFTS", "BOOKS", "SUSHI", "TOYS"};
  const Colour brand = variation.paintwork();
  pen.solid(box(0, 0, 2.2F, 1), kWhite, 2.2F);
  pen.at(0, 0.5F).ribs(-1.85F, 1.85F, 0.42F, 5, 0.48F, brand);
  pen.fill(box(0, -0.42F, 2.12F, 0.5F), mixed(brand, kInk, 0.45F));
  pen.at(0, -0.42F).text(kNames[variation.number % kNames.size()], 0.6F, kWhite);
}

void draw_bag_belt(const Pen& pen, Variation& variation) {
  pen.fill(box(0, 0, 0.86F, 0.8F), kAlloy);
  pen.fill(box(0, 0, 0.86F, 0.6F), kChassis);
  pen.ribs(-0.53F, 0.53F, 0.6F, 3, 0.06F, kSteel);
  if (variation.random.chance(0.6F))
    draw_suitcase(pen.at(0, 0, variation.random.between(-0.6F, 0.6F)), variation.random.next());
}

void draw_air_can_fitting(const Pen& pen, Variation& variation) { draw_air_can(pen, variation.paintwork()); }

void draw_netted_pallet(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 1.05F, 0.95F), kAlloy, 1.3F);
  for (const float x : {-0.46F, 0.46F})
    pen.solid(box(x, 0, 0.44F, 0.8F), mixed(kWood, kWhite, variation.random.between(0, 0.4F)));
  for (const float turn : {-0.78F, 0.78F}) pen.at(0, 0, turn).ribs(-0.42F, 0.42F, 0.85F, 3, 0.07F, rgb(0x1F6F5C));
}

void draw_racking(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 1.5F, 0.8F), kChassis, 2.6F);
  for (const float x : {-0.9F, 0.0F, 0.9F}) {
    if (variation.random.chance(0.8F)) pen.solid(box(x, 0, 0.38F, variation.random.between(0.35F, 0.55F)), kWood);
  }
  for (const float y : {-0.68F, 0.68F}) pen.line({-1.5F, y}, {1.5F, y}, 0.2F, variation.accent);
  pen.ribs(-1.42F, 1.42F, 0.8F, 2, 0.16F, rgb(0x27598F));
}

// A drop to the lorries' level, with its bumpers.
void draw_dock_edge(const Pen& pen, Variation& variation) {
  pen.fill(box(0, 0, 1.62F, 0.95F), rgb(0x5A5F6B));
  pen.fill(box(0, 0.3F, 1.62F, 0.4F), rgb(0x2A2E38));
  pen.fill(box(0, 0.76F, 1.62F, 0.19F), kTaxiYellow);
  pen.at(0, 0.76F).ribs(-1.2F, 1.2F, 0.19F, 4, 0.4F, kInk);
  if (variation.number % 2 == 0) pen.solid(box(0, 0.1F, 0.9F, 0.5F), kSteel);
}

void draw_long_container(const Pen& pen, Variation& variation) { draw_container(pen, variation, 2.9F); }
void draw_short_container(const Pen& pen, Variation& variation) { draw_container(pen, variation, 1.3F); }

void draw_pipes(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 0.14F, 0.75F), kChassis, 0.7F);
  for (const auto& [y, colour] : {std::pair{0.45F, kTaxiYellow}, {0.0F, kAlloy}, {-0.45F, variation.accent}}) {
    pen.line({-0.98F, y}, {0.98F, y}, 0.4F, kInk);
    pen.line({-1, y}, {1, y}, 0.28F, colour);
  }
  if (variation.number % 4 == 0) pen.path(disc(0, 0, 0.32F), 0.12F, kSignalRed, true);
}

void draw_drum_row(const Pen& pen, Variation& variation) {
  for (const core::Vec2 at : Shape{{-0.5F, 0.42F}, {0.5F, 0.42F}, {0, -0.42F}}) {
    const Colour colour = variation.random.chance(0.7F) ? variation.accent : rgb(0x27598F);
    pen.solid(disc(at.x, at.y, 0.47F), colour, 0.9F);
    pen.fill(disc(at.x + 0.14F, at.y, 0.1F), kAlloy);
  }
}

void draw_snow_bank(const Pen& pen, Variation& variation) {
  for (const float x : {-0.5F, 0.5F}) {
    const Pen lump =
        pen.at(x, variation.random.between(-0.1F, 0.1F)).upright().scaled(variation.random.between(0.8F, 1));
    lump.fill(disc(0.05F, 0.06F, 0.8F), rgb(0x9DB4D4));
    lump.fill(disc(-0.08F, -0.1F, 0.7F), kWhite);
  }
  if (variation.number % 2 != 0) return;
  const Pen pole = pen.upright();
  pole.on(Tier::kShadows).line({0, 0}, kShadowPerMetre * 3, 0.12F, kShadow);
  pole.line({0, 0}, {-0.45F, -0.7F}, 0.17F, variation.accent);
  pole.line({-0.18F, -0.28F}, {-0.3F, -0.47F}, 0.17F, kInk);
}

void draw_safety_net(const Pen& pen, Variation& variation) {
  pen.fill(box(0, 0, 1.2F, 0.45F), faded(variation.accent, 0.45F));
  for (const float x : {-0.8F, 0.0F, 0.8F}) {
    for (const float way : {-0.4F, 0.4F}) pen.line({x - way, -0.45F}, {x + way, 0.45F}, 0.08F, variation.accent);
  }
  pen.line({-1.2F, -0.45F}, {1.2F, -0.45F}, 0.1F, variation.accent);
  pen.solid(disc(-1.05F, -0.3F, 0.18F), kInk, 1.8F);
}

void draw_reeds(const Pen& pen, Variation& variation) {
  pen.fill(oval(0, 0.1F, 0.95F, 0.6F), kWhite);
  for (int i = 0; i < 9; ++i) {
    const Pen reed = pen.at(variation.scatter(0.7F, 0.25F)).upright().at(0, 0, -1.9F + 0.09F * i);
    reed.line({0, 0}, {0.6F, 0}, 0.08F, rgb(0xB8964F));
    if (i % 2 == 0) reed.line({0.42F, 0}, {0.7F, 0}, 0.16F, rgb(0x6B4423));
  }
}

void draw_fluid_tank(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 0.75F, 0.75F, 0.14F), variation.number % 3 == 0 ? rgb(0xFF9A3D) : variation.accent, 1.2F);
  for (const float turn : {0.0F, core::kPi / 2}) pen.at(0, 0, turn).ribs(-0.35F, 0.35F, 0.68F, 2, 0.07F, kAlloy);
  pen.fill(disc(0, 0, 0.18F), kInk);
}

void draw_low_barrier(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 1.15F, 0.36F), kAlloy, 0.5F);
  pen.ribs(-0.7F, 0.7F, 0.28F, 2, 0.45F, variation.accent);
}

// The lit windows of a terminal.
void draw_glazed_front(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 1.5F, 0.9F), rgb(0x587B9E), 2.5F);
  for (const float x : {-0.95F, 0.0F, 0.95F}) {
    pen.on(Tier::kLight).fill(box(x, 0.05F, 0.38F, 0.55F), faded(kLamplight, variation.random.between(0.45F, 0.8F)));
    if (variation.random.chance(0.3F)) pen.on(Tier::kLight).fill(disc(x, 0.1F, 0.2F), kChassis);
  }
}

}  // namespace

const Model models::kWaterBarrier = {{1, 0.45F}, draw_water_barrier};
const Model models::kConeLine = {{0.7F, 0.45F}, draw_cone_line};
const Model models::kDolly = {{1.5F, 0.85F}, draw_dolly};
const Model models::kBlastFence = {{1.5F, 0.8F}, draw_blast_fence};
const Model models::kEdgeMarker = {{1.7F, 0.6F}, draw_edge_marker};
const Model models::kQueueRope = {{1.1F, 0.85F}, draw_queue_rope};
const Model models::kGlassPanel = {{1.2F, 0.5F}, draw_glass_panel};
const Model models::kSeatRow = {{1.2F, 0.55F}, draw_seat_row};
const Model models::kCounter = {{1.5F, 0.9F}, draw_counter};
const Model models::kShopFront = {{2.2F, 1}, draw_shop_front};
const Model models::kBagBelt = {{0.75F, 0.8F}, draw_bag_belt};
const Model models::kAirCan = {{1, 1}, draw_air_can_fitting};
const Model models::kNettedPallet = {{1.1F, 0.95F}, draw_netted_pallet};
const Model models::kRacking = {{1.5F, 0.8F}, draw_racking};
const Model models::kDockEdge = {{1.5F, 0.95F}, draw_dock_edge};
const Model models::kLongContainer = {{2.95F, 1.22F}, draw_long_container};
const Model models::kShortContainer = {{1.35F, 1.22F}, draw_short_container};
const Model models::kPipes = {{0.9F, 0.75F}, draw_pipes};
const Model models::kDrumRow = {{1, 0.9F}, draw_drum_row};
const Model models::kSnowBank = {{1, 0.75F}, draw_snow_bank};
const Model models::kSafetyNet = {{1.2F, 0.5F}, draw_safety_net};
const Model models::kReeds = {{0.9F, 0.7F}, draw_reeds};
const Model models::kFluidTank = {{0.85F, 0.75F}, draw_fluid_tank};
const Model models::kLowBarrier = {{1.2F, 0.36F}, draw_low_barrier};
const Model models::kGlazedFront = {{1.5F, 0.9F}, draw_glazed_front};

}  // namespace view
