// Aircraft, with their noses along x, and the stands that they park on.
#include <string>

#include "view/moving/item_art.hpp"
#include "view/scenery/models.hpp"

namespace view {
namespace {

constexpr Colour kHull = rgb(0xFBFBF8);
constexpr std::array<core::Vec2, 7> kNose = {
    {{18, 0}, {17.85F, 0.45F}, {17.4F, 0.95F}, {16.6F, 1.42F}, {15.5F, 1.8F}, {14.2F, 2.02F}, {12.8F, 2.1F}}};

}  // namespace

static void draw_wing(const Pen& pen, Colour livery, Variation& variation) {
  pen.solid(box(3.9F, 6, 1.9F, 1.15F, 0.5F), livery);
  pen.line({5.2F, 5.05F}, {5.2F, 6.95F}, 0.4F, kAlloy);
  pen.solid({{4.6F, 2}, {-4.7F, 17}, {-6.7F, 17}, {-3.3F, 7}, {-3.3F, 2}}, kAlloy);
  pen.solid({{-3.65F, 15.3F}, {-4.7F, 17}, {-6.7F, 17}, {-6.12F, 15.3F}}, livery);
  pen.path({{-2, 2.2F}, {-2, 7}, {-5.2F, 14.8F}}, 0.14F, kSteel);
  pen.line({3.7F, 2.3F}, {-4, 14.9F}, 0.14F, mixed(kAlloy, kSteel, 0.5F));
  for (const float y : {7.0F, 9.8F, 12.4F})
    pen.line({-2 - 0.41F * (y - 7), y}, {-3.2F - 0.34F * (y - 7), y}, 0.14F, kSteel);
  pen.solid({{-12.2F, 1.6F}, {-16.4F, 6.6F}, {-17.9F, 6.6F}, {-16.5F, 0.7F}}, kAlloy);
  if (!variation.overhangs) draw_snow_cap(pen.at(-1, 8, 2.02F), variation, 4, 0.9F);
}

Shape airliner_outline() {
  Shape side(kNose.begin(), kNose.end());
  side.insert(side.end(), {{4.6F, 2.1F},
                           {-4.7F, 17},
                           {-6.7F, 17},
                           {-3.3F, 7},
                           {-3.3F, 2.1F},
                           {-8, 2.1F},
                           {-12.2F, 1.6F},
                           {-16.4F, 6.6F},
                           {-17.9F, 6.6F},
                           {-16.5F, 0.7F},
                           {-18, 0.3F}});
  return symmetric(side);
}

void draw_airliner(const Pen& pen, Variation& variation) {
  const Colour livery = variation.paintwork();
  pen.shadow(airliner_outline(), 3.6F);
  for (const float side : {-1.0F, 1.0F}) {
    // An overhanging wing is drawn solid beneath the road as well, so it is see-through only where the road is.
    draw_wing(pen.side(side).on(variation.overhangs ? Tier::kPaving : Tier::kSolids), livery, variation);
    if (variation.overhangs) draw_wing(pen.side(side).on(Tier::kOverhead), livery, variation);
    pen.glow(-5.6F, 16.6F * side, 2.6F, side < 0 ? rgb(0xFF3322) : rgb(0x22FF77), 0.9F);
  }
  Shape fuselage(kNose.begin(), kNose.end());
  fuselage.insert(fuselage.end(), {{-8, 2.1F}, {-12.2F, 1.68F}, {-16.5F, 0.76F}, {-18, 0.3F}});
  pen.solid(symmetric(fuselage), variation.theme == Theme::kCargo ? rgb(0xF5D36B) : kHull);
  const float shaded = core::sign(dot(pen.right(), kShadowPerMetre));
  pen.side(shaded).fill({{16.6F, 1.25F}, {12.8F, 1.95F}, {-8, 1.95F}, {-16, 0.75F}, {-8, 1.05F}, {12.8F, 1.05F}},
                        faded(kGlass, 0.14F));
  pen.fill(symmetric({{16.5F, 0}, {16.2F, 0.7F}, {15, 1.4F}, {14.6F, 1.15F}, {15.3F, 0.55F}, {15.45F, 0}}), kGlass);
  for (int row = 0; row < 17 && variation.theme != Theme::kCargo; ++row) {
    const float x = 11.6F - 1.2F * row;
    const bool night = variation.theme == Theme::kNight;
    for (const float y : {-1.55F, 1.55F})
      pen.on(night ? Tier::kLight : Tier::kSolids).line({x, y}, {x - 0.6F, y}, 0.34F, night ? kLamplight : kGlass);
  }
  pen.fill(symmetric({{10, 0}, {7, 0.3F}, {-9, 0.42F}}), livery);
  pen.solid(symmetric({{-8.5F, 0}, {-12, 0.5F}, {-16, 0.45F}, {-17.9F, 0}}), livery);
}

namespace {

void draw_parked_airliner(const Pen& pen, Variation& variation) {
  pen.paving().line({-18, 0}, {18, 0}, 0.3F, kTaxiYellow);
  pen.paving().line({13, -4}, {13, 4}, 0.3F, kTaxiYellow);
  draw_airliner(pen, variation);
  if (variation.overhangs) return;
  models::kFuelTruck.draw(pen.at(7.5F, 13), variation);
  pen.path({{4.5F, 11.8F}, {3.4F, 10.4F}, {1.4F, 10.6F}, {-0.2F, 9.8F}}, 0.14F, kInk);
  models::kBeltLoader.draw(pen.at(10, 5.4F, -core::kPi / 2), variation);
  models::kDollies.draw(pen.at(10, -12), variation);
  models::kBus.draw(pen.at(12, -6), variation);
  models::kCans.draw(pen.at(-10, 9, core::kPi / 2), variation);
  models::kCrew.draw(pen.at(14, 7), variation);
  models::kCones.draw(pen.at(-11, -12), variation);
  pen.pool(0, 0, 22, 0.25F);
}

// A regional jet of 18 m in its painted box, being turned round. Its way out is behind it.
void draw_stand(const Pen& pen, Variation& variation) {
  const Pen paint = pen.paving();
  const Colour yellow = variation.theme == Theme::kCargo ? kPaint : rgb(0xF2B91F);
  for (const float side : {-1.0F, 1.0F})
    paint.side(side).path({{10.3F, 9.4F}, {-6.5F, 9.4F}, {-10.3F, 5.6F}}, 0.2F, rgb(0xD2604C));
  paint.line({-16, 0}, {10.3F, 0}, 0.26F, yellow);
  paint.line({6.2F, -2.4F}, {6.2F, 2.4F}, 0.26F, yellow);
  paint.at(-6.4F, 6).upright().text(std::to_string(variation.number), 1.7F, yellow);
  for (int i = 0; i < 5; ++i) paint.line({-7.6F + 0.7F * i, -5.4F}, {-6.6F + 0.7F * i, -7.6F}, 0.14F, rgb(0xD2604C));
  draw_airliner(pen.at(0.4F, 0).scaled(0.5F), variation);
  for (const core::Vec2 at : Shape{{-0.8F, 8.7F}, {-0.8F, -8.7F}, {4.2F, -3.2F}, {-9.5F, 2}}) draw_cone(pen.at(at));
  if (variation.random.chance(0.5F)) {
    models::kFuelTruck.draw(pen.at(5.6F, 7.2F).scaled(0.8F), variation);
    pen.path({{3.4F, 6.2F}, {2.6F, 5.3F}, {1.6F, 5.4F}, {0.2F, 4.8F}}, 0.12F, kInk);
  } else {
    models::kBeltLoader.draw(pen.at(5.6F, 3.9F, -core::kPi / 2).scaled(0.85F), variation);
    models::kBags.draw(pen.at(8, 7), variation);
  }
  draw_person(pen.at(8.6F, 3.2F, 2.5F), variation);
  pen.pool(2, 0, 15, 0.3F);
}

void draw_remote_stand(const Pen& pen, Variation& variation) {
  draw_stand(pen, variation);
  const Pen steps = pen.at(6.9F, -3.1F, core::kPi / 2);
  steps.solid(box(0, 0, 2, 0.75F), kAlloy, 1.4F);
  steps.ribs(-1.6F, 1, 0.62F, 7, 0.1F, kSteel);
  models::kCans.draw(pen.at(5.4F, -7.4F).scaled(0.8F), variation);
}

// A stand at a pier of the terminal, with its jet bridge.
void draw_gate(const Pen& pen, Variation& variation) {
  draw_stand(pen.at(-4, 0), variation);
  const Pen bridge = pen.at(2.9F, -1.9F, -0.85F);
  bridge.shadow(box(3.4F, 0, 3.4F, 0.85F), 2.2F);
  bridge.solid(box(3.4F, 0, 3.4F, 0.85F), mixed(kSteel, kWhite, 0.3F));
  bridge.ribs(1.6F, 5.2F, 0.78F, 5, 0.08F, kChassis);
  pen.solid(box(2.9F, -1.8F, 0.95F, 0.85F, 0.2F), kChassis);
  pen.solid(disc(7, -6.6F, 1.35F), kAlloy, 2.5F);
  const Pen pier = pen.at(11, 0, core::kPi / 2);
  pier.solid(box(0, 0, 9.8F, 3.8F, 0.5F), rgb(0x6488AB), 4.5F);
  for (int bay = 0; bay < 8; ++bay) {
    const float x = 2.35F * (bay - 3.5F);
    if (bay % 2 == 0) pier.fill(box(x, -0.6F, 1.17F, 2.9F), rgb(0x7699BB));
    pier.fill(box(x, 3, 1.05F, 0.5F), rgb(0xB2E3F2));
    if (variation.theme == Theme::kNight) pier.on(Tier::kLight).fill(box(x, 3, 1.05F, 0.5F), kLamplight);
  }
  draw_snow_cap(pier.at(0, -0.7F), variation, 9.4F, 2.9F);
  for (const float x : {-5.8F, 5.8F}) {
    pier.solid(box(x, -0.8F, 1.3F, 0.9F), kAlloy);
    pier.fill(disc(x, -0.8F, 0.6F), kChassis);
  }
  pier.solid(box(0, -0.6F, 1.5F, 1.5F, 0.3F), kTaxiYellow);
  pier.at(0, -0.6F).upright().text(std::to_string(variation.number), 1.4F, kInk);
}

void draw_light_plane(const Pen& pen, Variation& variation) {
  const Colour livery = variation.paintwork();
  pen.shadow(symmetric({{3, 0.4F},
                        {1.6F, 0.55F},
                        {1.5F, 3.9F},
                        {0.3F, 3.9F},
                        {0.1F, 0.5F},
                        {-2.3F, 0.2F},
                        {-2.5F, 1.4F},
                        {-3.2F, 1.4F}}),
             1.3F);
  pen.solid(symmetric({{-2.2F, 0}, {-2.5F, 1.4F}, {-3.2F, 1.4F}}), kHull);
  pen.solid(symmetric({{3.1F, 0.2F}, {2.7F, 0.5F}, {1.2F, 0.62F}, {-0.4F, 0.55F}, {-3.3F, 0.12F}}), livery);
  pen.fill(symmetric({{2.1F, 0.35F}, {1.5F, 0.5F}}), kGlass);
  pen.solid(box(0.85F, 0, 0.68F, 3.9F, 0.3F), kHull);
  for (const float y : {-3.1F, 3.1F}) pen.line({0.25F, y}, {1.45F, y}, 0.5F, livery);
  pen.line({3.2F, -0.95F}, {3.2F, 0.95F}, 0.14F, kInk);
}

void draw_light_planes(const Pen& pen, Variation& variation) {
  for (const float x : {-4.4F, 4.4F}) {
    pen.paving().path({{x - 4.1F, 3.8F}, {x - 4.1F, -3.8F}, {x + 4.1F, -3.8F}, {x + 4.1F, 3.8F}}, 0.14F, kPaint);
    draw_light_plane(pen.at(x, 0, core::kPi / 2 + variation.random.between(-0.08F, 0.08F)), variation);
  }
  pen.pool(0, 0, 9, 0.25F);
}

void draw_helipad(const Pen& pen, Variation& variation) {
  const Pen paint = pen.paving();
  paint.fill(disc(0, 0, 5.8F), rgb(0x77808F));
  paint.path(disc(0, 0, 5), 0.35F, kTaxiYellow, true);
  for (const float x : {-1.9F, 1.9F}) paint.line({x, -2.8F}, {x, 2.8F}, 0.7F, kPaint);
  paint.line({-1.9F, 0}, {1.9F, 0}, 0.7F, kPaint);
  for (int i = 0; i < 8; ++i) pen.at(0, 0, i * core::kPi / 4).glow(5.5F, 0, 1.1F, rgb(0x4DFFB0), 0.9F);
  const Pen craft = pen.at(0, 0, variation.random.between(0.5F, 1.1F));
  const Shape hull = symmetric(
      {{2.7F, 0}, {2.4F, 0.6F}, {1.5F, 1}, {-0.4F, 1}, {-1.5F, 0.3F}, {-4.4F, 0.15F}, {-4.5F, 0.85F}, {-5, 0.85F}});
  craft.shadow(hull, 1.6F);
  for (const float y : {-1.25F, 1.25F}) craft.line({-1, y}, {2, y}, 0.16F, kInk);
  craft.solid(hull, variation.paintwork());
  craft.fill(symmetric({{2.45F, 0}, {2.2F, 0.5F}, {1.3F, 0.8F}}), rgb(0xB2E3F2));
}

void turn_rotor(const Pen& pen, Variation& variation) {
  for (int blade = 0; blade < 2; ++blade)
    pen.at(0, 0, 2.2F * variation.time_s + blade * core::kPi / 2).fill(box(0, 0, 4.3F, 0.13F), kChassis);
}

}  // namespace

const Model models::kAirliner = {{18, 17}, draw_parked_airliner, true};
const Model models::kStand = {{10.7F, 9.8F}, draw_remote_stand, true};
const Model models::kGate = {{14.8F, 9.8F}, draw_gate, true};
const Model models::kLightPlanes = {{8.8F, 4.1F}, draw_light_planes, true};
const Model models::kHelipad = {{5.8F, 5.8F}, draw_helipad, false, turn_rotor};

}  // namespace view
