// What stands in the baggage hall.
#include <string>

#include "view/moving/item_art.hpp"
#include "view/scenery/models.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr float kBeltMps = 0.9F;
constexpr float kLoopM = 14 + core::kTau * 2.45F;

// That far round a loop of two straights and two half circles.
Pen round_loop(const Pen& pen, float along_m, float half_straight_m, float radius_m) {
  const float half_m = 2 * half_straight_m + core::kPi * radius_m;
  const Pen half = pen.at(0, 0, core::wrap(along_m, 2 * half_m) < half_m ? 0 : core::kPi);
  const float run_m = core::wrap(along_m, half_m);
  const float turn = std::max(0.0F, run_m - 2 * half_straight_m) / radius_m;
  return half.at(std::min(run_m - half_straight_m, half_straight_m), 0, turn).at(0, -radius_m);
}

void draw_carousel(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 7, 3.5F, 3.5F), kAlloy, 0.8F);
  pen.fill(box(0, 0, 6.65F, 3.15F, 3.15F), kChassis);
  for (int i = 0; i < 36; ++i)
    round_loop(pen, kLoopM * i / 36, 3.5F, 2.45F).line({0, -0.68F}, {0, 0.68F}, 0.06F, kSteel);
  pen.solid(box(0, 0, 5.25F, 1.75F, 1.75F), rgb(0xB7C0D0));
  for (const float x : {-3.2F, 3.2F}) models::kPlanter.draw(pen.at(x, 0).scaled(0.8F), variation);
  pen.solid(box(0, 0, 1.15F, 1.15F, 0.25F), kInk);
  pen.upright().text(std::to_string(variation.number), 1.1F, kTaxiYellow);
}

void turn_carousel(const Pen& pen, Variation& variation) {
  constexpr int kPlaces = 5;
  for (int i = 0; i < kPlaces; ++i) {
    const Pen place = round_loop(pen, kBeltMps * variation.time_s + kLoopM * i / kPlaces, 3.5F, 2.45F);
    if (variation.random.chance(0.8F)) draw_plain_bag(place.at(0, 0, variation.random.between(-0.6F, 0.6F)), variation);
  }
}

// With a hood at each end.
void draw_conveyor(const Pen& pen, Variation& variation, float half_m) {
  pen.solid(box(0, 0, half_m, 0.85F), kAlloy, 0.8F);
  pen.fill(box(0, 0, half_m - 0.1F, 0.62F), kChassis);
  pen.ribs(1 - half_m, half_m - 1, 0.6F, static_cast<int>(2 * half_m), 0.06F, kSteel);
  for (int i = 1; i < half_m - 1; ++i) {
    const Pen place = pen.at(2 * i + 0.5F - half_m, 0, variation.random.between(-0.4F, 0.4F));
    if (variation.random.chance(0.75F)) draw_suitcase(place, variation.random.next());
  }
  for (const float end : {-1.0F, 1.0F}) pen.solid(box(end * (half_m - 0.75F), 0, 0.75F, 1), rgb(0xEDA72F));
}

void draw_sorter(const Pen& pen, Variation& variation) {
  pen.paving().fill(box(0, 0, 10, 4.2F), rgb(0xAAB2BF));
  pen.paving().path(box(0, 0, 9.85F, 4.05F), 0.25F, kTaxiYellow, true);
  for (int lane = -1; lane <= 1; ++lane)
    draw_conveyor(pen.at(0, 2.5F * lane, lane == 0 ? core::kPi : 0), variation, 9.3F);
  const Pen machine = pen.at(variation.random.between(-3, 3), 0);
  machine.solid(box(0, 0, 1.5F, 3.8F, 0.3F), rgb(0x3583C9), 2);
  machine.ribs(-0.8F, 0.8F, 1.6F, 5, 0.14F, kGlass);
  for (const float y : {-2.7F, 2.7F}) machine.solid(disc(0, y, 0.4F), y < 0 ? rgb(0x5FE0B0) : kSignalRed);
}

void draw_scanner(const Pen& pen, Variation& variation) {
  draw_conveyor(pen.at(0, -0.6F), variation, 5);
  pen.solid(box(0, -0.6F, 1.4F, 1.25F, 0.3F), kPaint, 1.6F);
  pen.solid(symmetric({{0.7F, 0}, {-0.5F, 0.65F}}), kTaxiYellow);
  draw_person(pen.at(2.2F, 1.2F, -2), variation);
}

void draw_traveller(const Pen& pen, Variation& variation) {
  if (variation.random.chance(0.6F)) draw_suitcase(pen.at(-0.55F, 0.4F, 0.2F).scaled(0.75F), variation.random.next());
  draw_person(pen, variation);
}

void draw_check_in(const Pen& pen, Variation& variation) {
  const Colour brand = variation.paintwork();
  pen.paving().fill(box(0, 1.2F, 7.5F, 3.8F), mixed(brand, kPaint, 0.6F));
  draw_conveyor(pen.at(0, -4), variation, 7.5F);
  for (int desk = 0; desk < 4; ++desk) {
    const Pen place = pen.at(3.6F * (desk - 1.5F), 0);
    draw_person(place.at(0, -2.4F, core::kPi / 2), variation);
    place.solid(box(0, -1.3F, 1.3F, 0.55F, 0.14F), kPaint, 1);
    place.line({-1.2F, -1}, {1.2F, -1}, 0.3F, brand);
    place.fill(box(0.5F, -1.5F, 0.32F, 0.12F), kGlass);
    for (int i = variation.random.below(4); i >= 0; --i)
      draw_traveller(place.at(0.2F * (i % 2), 1.25F * i, -core::kPi / 2), variation);
    if (desk == 3) break;
    place.line({1.8F, 0.2F}, {1.8F, 4.4F}, 0.1F, kSignalRed);
    for (const float y : {0.2F, 2.3F, 4.4F}) place.fill(disc(1.8F, y, 0.16F), kChassis);
  }
}

void draw_lounge(const Pen& pen, Variation& variation) {
  const Colour cloth = variation.paintwork();
  pen.paving().fill(box(0, 0, 5, 3.6F, 0.6F), rgb(0xC5B79C));
  for (const float y : {-1.8F, 1.8F}) {
    pen.solid(box(0, y, 4.2F, 1.05F), kChassis, 0.7F);
    for (int seat = 0; seat < 14; ++seat) {
      const int column = seat / 2;
      const float side = seat % 2 - 0.5F;
      const Pen place = pen.at(1.17F * (column - 3), y + 1.1F * side, side * core::kPi);
      place.fill(box(0, 0, 0.4F, 0.48F, 0.12F), mixed(cloth, kWhite, 0.2F));
      if (variation.random.chance(0.25F)) draw_person(place, variation);
    }
  }
}

void draw_cafe(const Pen& pen, Variation& variation) {
  pen.paving().fill(box(0, 0, 6, 4.4F), rgb(0xCE9F68));
  pen.paving().ribs(-5.2F, 5.2F, 4.4F, 14, 0.06F, rgb(0xA87A48));
  pen.solid(box(0, -2.7F, 4.6F, 0.6F, 0.3F), rgb(0x6B4423), 1.1F);
  pen.solid(box(-3, -2.7F, 0.7F, 0.4F), kAlloy);
  for (const float x : {0.6F, 1.6F, 2.6F}) pen.fill(disc(x, -2.7F, 0.3F), x > 1 && x < 2 ? rgb(0xF7B6D2) : kPaint);
  draw_person(pen.at(-1, -3.8F, core::kPi / 2), variation);
  const Colour chairs = variation.paintwork();
  for (const Vec2 at : Shape{{-4, 0.2F}, {-1.4F, 2.4F}, {1.3F, 0}, {4, 2.3F}}) {
    for (int i = 0; i < 3; ++i) {
      const Pen chair = pen.at(at, 2.1F * i + at.x).at(-1.15F, 0);
      chair.solid(box(0, 0, 0.33F, 0.36F, 0.12F), chairs, 0.5F);
      if (variation.random.chance(0.35F)) draw_person(chair, variation);
    }
    pen.solid(disc(at.x, at.y, 0.8F), kWhite, 0.8F);
    pen.fill(disc(at.x + 0.25F, at.y, 0.15F), rgb(0x6B4423));
  }
}

// Seen from above its walls: shelves of goods, and an awning in front.
void draw_shop(const Pen& pen, Variation& variation) {
  const Colour brand = variation.paintwork();
  pen.solid(box(0, -0.5F, 5.5F, 3.5F), mixed(brand, kInk, 0.35F), 2.6F);
  pen.fill(box(0, -0.4F, 5.1F, 3.2F), rgb(0xF6EFE0));
  for (const float y : {-3.0F, -0.9F, 1.2F}) {
    pen.solid(box(-0.9F, y, 3.8F, 0.5F), kWood);
    for (int i = 0; i < 10; ++i) pen.line({0.72F * i - 4.4F, y}, {0.72F * i - 3.9F, y}, 0.55F, variation.paintwork());
  }
  draw_person(pen.at(4, variation.random.between(-2, 1), core::kPi), variation);
  pen.solid(box(0, 3.2F, 5.5F, 0.8F), kWhite, 2);
  pen.at(0, 3.2F).ribs(-4.95F, 4.95F, 0.72F, 8, 0.72F, brand);
}

void draw_trolleys(const Pen& pen, Variation& /*variation*/) {
  for (int i = 0; i < 6; ++i) {
    const Pen trolley = pen.at(0.62F * (2.5F - i), 0);
    trolley.solid(symmetric({{0.7F, 0.4F}, {-0.7F, 0.55F}}), kAlloy, i % 2 == 0 ? 0.6F : 0);
    trolley.line({-0.55F, -0.55F}, {-0.55F, 0.55F}, 0.16F, kSignalRed);
  }
}

void draw_planter(const Pen& pen, Variation& variation) {
  pen.solid(disc(0, 0, 1.05F), rgb(0xC9714A), 1.2F);
  pen.fill(disc(0, 0, 0.78F), rgb(0x5A3D28));
  const float phase = variation.random.unit();
  for (int i = 0; i < 7; ++i) {
    pen.at(0, 0, phase + core::kTau * 2 * i / 7)
        .fill(symmetric({{0, 0}, {0.55F, 0.27F}, {1, 0.22F}, {1.5F, 0}}), i < 3 ? rgb(0x2F7A47) : rgb(0x4FA85C));
  }
}

void draw_travellers(const Pen& pen, Variation& variation) {
  for (const Vec2 at : Shape{{-1.1F, -0.2F}, {0.1F, 0.4F}, {1.2F, -0.3F}}) {
    draw_traveller(pen.at(at, core::kPi / 2 + variation.random.between(-0.6F, 0.6F)), variation);
  }
}

}  // namespace

const Model models::kCarousel = {{7, 3.5F}, draw_carousel, false, turn_carousel};
const Model models::kSorter = {{10, 4.2F}, draw_sorter};
const Model models::kScanner = {{5, 1.9F}, draw_scanner};
const Model models::kCheckIn = {{7.5F, 5}, draw_check_in};
const Model models::kLounge = {{5, 3.6F}, draw_lounge};
const Model models::kCafe = {{6, 4.4F}, draw_cafe};
const Model models::kShop = {{5.5F, 4}, draw_shop};
const Model models::kTrolleys = {{2.3F, 0.6F}, draw_trolleys};
const Model models::kPlanter = {{1.5F, 1.5F}, draw_planter};
const Model models::kTravellers = {{2.1F, 1.4F}, draw_travellers};

}  // namespace view
