// Parked vehicles, facing along x.
#include "view/moving/item_art.hpp"
#include "view/scenery/models.hpp"

namespace view {
namespace {

void draw_fuel_truck(const Pen& pen, Variation& variation) {
  const Colour colour = variation.paintwork();
  draw_cab(pen.at(4, 0), 8, 1.2F, colour);
  pen.solid(box(-1, 0, 3, 1.2F, 0.7F), kAlloy);
  pen.line({-3.6F, 0}, {1.6F, 0}, 0.8F, kWhite);
  pen.ribs(-2.8F, 0.8F, 1.12F, 2, 0.4F, colour);
  for (const float x : {-1.7F, -0.3F}) pen.solid(disc(x, 0, 0.36F), kSteel);
}

void draw_dollies(const Pen& pen, Variation& variation) {
  pen.line({-6, 0}, {5, 0}, 0.16F, kInk);
  draw_cab(pen.at(7, 0), 2.6F, 0.8F, kPaint);
  for (int i = 0; i < 4; ++i) {
    const Pen dolly = pen.at(2.8F - 2.82F * i, 0, variation.random.between(-0.06F, 0.06F));
    dolly.solid(box(0, 0, 1.2F, 0.9F, 0.12F), kChassis, 1.1F);
    if (variation.random.chance(0.5F)) {
      dolly.fill(box(0, 0, 1.02F, 0.72F), kAlloy);
      dolly.fill(box(0.76F, 0, 0.26F, 0.72F), variation.paintwork());
      dolly.ribs(-0.65F, 0.15F, 0.72F, 3, 0.06F, kSteel);
      continue;
    }
    for (const float x : {-0.7F, 0.0F, 0.7F}) {
      const float y = variation.random.between(-0.25F, 0.25F);
      draw_suitcase(dolly.at(x, y, core::kPi / 2 + 0.5F * y), variation.random.next());
    }
  }
}

void draw_bus(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 5, 1.4F, 0.5F), variation.paintwork(), 2.2F);
  pen.fill(box(0.1F, 0, 4.6F, 1.15F, 0.3F), kGlass);
  pen.ribs(-3.4F, 3, 1.2F, 6, 0.14F, kPaint);
  pen.fill(box(-0.25F, 0, 4.35F, 0.85F), kPaint);
  for (const float x : {-2.6F, 1.8F}) pen.solid(box(x, 0, 0.8F, 0.52F), kAlloy);
  pen.pool(0, 0, 5, 0.3F);
}

void draw_fire_engine(const Pen& pen, Variation& /*variation*/) {
  draw_cab(pen.at(3.8F, 0), 7.6F, 1.25F, kSignalRed);
  pen.solid(box(-1, 0, 2.8F, 1.25F), kSignalRed);
  for (const float y : {-0.42F, 0.42F}) pen.line({-3.4F, y}, {1.9F, y}, 0.14F, kWhite);
  pen.ribs(-3.1F, 1.6F, 0.42F, 9, 0.1F, kWhite);
  pen.glow(2.6F, 0, 3, rgb(0x3D8BFF), 0.7F);
}

void draw_belt_loader(const Pen& pen, Variation& variation) {
  for (const float x : {-1.7F, 0.9F}) pen.fill(box(x, 0, 0.38F, 1.1F), kInk);
  pen.solid(box(-0.4F, 0, 2, 0.98F, 0.2F), kTaxiYellow, 1);
  pen.solid(box(0, 0.15F, 3.2F, 0.55F), kChassis);
  pen.at(0, 0.15F).ribs(-2.8F, 2.8F, 0.45F, 9, 0.07F, kSteel);
  for (const float x : {-2.0F, 0.1F, 1.9F}) draw_suitcase(pen.at(x, 0.15F, 0.1F * x), variation.random.next());
}

void draw_car_park(const Pen& pen, Variation& variation) {
  pen.paving().fill(box(0, 0, 7.4F, 2.9F, 0.4F), rgb(0x858B99));
  pen.paving().ribs(-6.9F, 6.9F, 2.4F, 7, 0.12F, kPaint);
  for (int bay = 0; bay < 6; ++bay) {
    if (variation.random.chance(0.22F)) continue;
    const Pen car = pen.at(2.3F * (bay - 2.5F), 0, core::kPi * (variation.random.below(2) - 0.5F));
    const Colour colour = variation.random.chance(0.3F) ? kPaint : variation.paintwork();
    car.solid(box(0, 0, 1.85F, 0.85F, 0.4F), colour, 1);
    car.fill(box(-0.2F, 0, 1.1F, 0.66F, 0.14F), kGlass);
    car.fill(box(-0.3F, 0, 0.62F, 0.6F), variation.theme == Theme::kSnow ? kWhite : mixed(colour, kWhite, 0.2F));
  }
  pen.pool(0, 0, 9, 0.25F);
}

void draw_lorry(const Pen& pen, Variation& variation) {
  const Colour colour = variation.paintwork();
  draw_cab(pen.at(5.6F, 0), 11.2F, 1.25F, colour);
  pen.solid(box(-1.1F, 0, 4.5F, 1.35F), kPaint);
  pen.ribs(-4.8F, 2.6F, 1.27F, 7, 0.06F, kSteel);
  for (const float x : {-1.9F, -0.5F})
    pen.at(x, 0).fill(symmetric({{1, 0}, {0, 0.95F}, {-0.7F, 0.95F}, {0.3F, 0}}), colour);
}

void draw_forklift(const Pen& pen, Variation& variation) {
  for (const float x : {-1.6F, -0.3F}) pen.fill(box(x, 0, 0.3F, 0.85F), kInk);
  pen.solid(box(-1.05F, 0, 1.1F, 0.7F, 0.3F), rgb(0xF2A41F), 1.5F);
  pen.solid(box(-0.8F, 0, 0.55F, 0.55F), kChassis);
  pen.ribs(-1.05F, -0.55F, 0.48F, 3, 0.08F, kAlloy);
  for (const float y : {-0.36F, 0.36F}) pen.line({0, y}, {1.9F, y}, 0.15F, kInk);
  if (!variation.random.chance(0.7F)) return;
  pen.solid(box(1.15F, 0, 0.8F, 0.8F), kWood, 1.2F);
  pen.line({0.43F, 0}, {1.87F, 0}, 0.22F, rgb(0xEBD2A4));
}

// With the lane that it has cleared behind it, and the heap that it pushes.
void draw_plough(const Pen& pen, Variation& variation) {
  pen.paving().fill(box(-0.8F, 0, 6.2F, 1.75F, 1.2F), rgb(0xA3ADBD));
  for (const float y : {-1.0F, 1.0F}) pen.paving().line({-6.6F, y}, {0, y}, 0.3F, rgb(0x8792A6));
  draw_cab(pen.at(4, 0), 5.8F, 1.15F, rgb(0xFF7A1F));
  pen.solid(box(0.1F, 0, 1.9F, 1.15F), rgb(0xFF7A1F));
  pen.fill(box(0.1F, 0, 1.6F, 0.85F, 0.4F), rgb(0xB08A5A));
  models::kSnowHeap.draw(pen.at(5.6F, 0.1F, 1.8F).scaled(0.62F), variation);
  const Pen blade = pen.at(4.5F, 0, 0.22F);
  blade.solid(box(0, 0, 0.3F, 1.85F), kTaxiYellow, 0.8F);
  blade.at(0, 0, core::kPi / 2).ribs(-1.4F, 1.4F, 0.24F, 5, 0.3F, kInk);
}

}  // namespace

const Model models::kFuelTruck = {{4, 1.3F}, draw_fuel_truck};
const Model models::kDollies = {{7, 1}, draw_dollies};
const Model models::kBus = {{5, 1.4F}, draw_bus};
const Model models::kFireEngine = {{3.8F, 1.4F}, draw_fire_engine};
const Model models::kBeltLoader = {{3.2F, 1.1F}, draw_belt_loader};
const Model models::kCarPark = {{7.4F, 2.9F}, draw_car_park};
const Model models::kLorry = {{5.6F, 1.4F}, draw_lorry};
const Model models::kForklift = {{2.2F, 0.9F}, draw_forklift};
const Model models::kPlough = {{7, 2.1F}, draw_plough};

}  // namespace view
