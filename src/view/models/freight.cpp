// Freight, and the small things that stand about an apron.
#include "view/moving/item_art.hpp"
#include "view/scenery/models.hpp"

namespace view {

void draw_container(const Pen& pen, Variation& variation, float half_length_m) {
  const Colour colour = mixed(variation.paintwork(), kSteel, 0.15F);
  pen.solid(box(0, 0, half_length_m, 1.22F), colour, variation.random.chance(0.4F) ? 3.4F : 1.8F);
  pen.ribs(0.5F - half_length_m, half_length_m - 0.5F, 1.0F, static_cast<int>(3.2F * half_length_m), 0.16F,
           mixed(colour, kInk, 0.25F));
}

// The metal container that goes in an aircraft's hold.
void draw_air_can(const Pen& pen, Colour colour) {
  pen.solid({{-0.95F, -1}, {0.95F, -1}, {0.95F, 0.55F}, {0.55F, 1}, {-0.55F, 1}, {-0.95F, 0.55F}}, kAlloy, 1.4F);
  pen.fill(box(0, -0.68F, 0.87F, 0.24F), colour);
  pen.at(0, 0.2F).ribs(-0.45F, 0.45F, 0.55F, 3, 0.07F, kSteel);
}

namespace {

void draw_containers(const Pen& pen, Variation& variation) {
  for (const float x : {-3.05F, 3.05F}) {
    for (const float y : {-2.7F, 0.0F, 2.7F}) {
      if (y == 0 || variation.random.chance(0.85F)) {
        draw_container(pen.at(x, y), variation, 2.9F);
      } else {
        pen.paving().path(box(x, y, 2.8F, 1.15F), 0.12F, kPaint, true);
      }
    }
  }
}

// A gantry that travels slowly over two blocks of containers.
void draw_crane(const Pen& pen, Variation& variation) {
  for (const float y : {-5.0F, 5.0F}) {
    pen.paving().line({-12.6F, y}, {12.6F, y}, 0.7F, rgb(0x8B8171));
    pen.paving().line({-12.6F, y}, {12.6F, y}, 0.16F, kChassis);
  }
  for (const float x : {-6.3F, 6.3F}) draw_containers(pen.at(x, 0), variation);
}

void move_gantry(const Pen& pen, Variation& variation) {
  const float phase = variation.random.between(0, core::kTau) + 0.25F * variation.time_s;
  const Pen gantry = pen.at(8 * core::sin(phase), 0);
  for (const float y : {-5.0F, 5.0F}) gantry.solid(box(0, y, 2.6F, 0.55F), kChassis, 1.5F);
  for (const float x : {-1.3F, 1.3F}) {
    gantry.shadow(box(x, 0, 0.4F, 5.5F), 6);
    gantry.solid(box(x, 0, 0.42F, 5.5F), kTaxiYellow);
  }
  const Pen trolley = gantry.at(0, 3 * core::sin(2 * phase));
  trolley.solid(box(0, 0, 1.9F, 1.1F, 0.2F), kPaint);
  trolley.fill(box(0, 0, 0.8F, 0.6F), kSignalRed);
}

void draw_pallets(const Pen& pen, Variation& variation) {
  pen.paving().path(box(0, 0, 3.1F, 2.1F), 0.12F, kTaxiYellow, true);
  for (int i = 0; i < 6; ++i) {
    const int row = i / 3;
    const Pen pallet = pen.at(1.95F * (i % 3 - 1), 1.95F * (row - 0.5F), variation.random.between(-0.08F, 0.08F));
    const int load = variation.random.below(4);
    const Colour colour = load == 0 ? mixed(variation.paintwork(), kWhite, 0.25F) : load == 1 ? rgb(0x9C7645) : kWood;
    pallet.solid(box(0, 0, 0.82F, 0.82F), colour, load == 1 ? 0.3F : 1.3F);
    if (load == 1) {
      pallet.ribs(-0.54F, 0.54F, 0.74F, 4, 0.22F, rgb(0xDDB67F));
    } else {
      for (const float turn : {0.0F, core::kPi / 2})
        pallet.at(0, 0, turn).ribs(-0.34F, 0.34F, 0.75F, load == 0 ? 2 : 1, 0.1F, load == 0 ? kChassis : rgb(0x7A5A35));
    }
  }
}

void draw_drums(const Pen& pen, Variation& variation) {
  const Colour colour = variation.paintwork();
  for (const core::Vec2 at : Shape{{-1, -0.45F}, {0, -0.45F}, {1, -0.45F}, {-0.5F, 0.45F}, {0.5F, 0.45F}}) {
    pen.solid(disc(at.x, at.y, 0.48F), colour, 0.9F);
    pen.fill(disc(at.x, at.y, 0.27F), mixed(colour, kWhite, variation.theme == Theme::kSnow ? 1 : 0.3F));
  }
}

void draw_cans(const Pen& pen, Variation& variation) {
  const Colour colour = variation.paintwork();
  for (const float x : {-2.2F, 0.0F, 2.2F}) draw_air_can(pen.at(x, 0), colour);
}

void draw_cones(const Pen& pen, Variation& variation) {
  for (const float x : {-1.8F, -0.6F, 0.6F, 1.8F})
    draw_cone(pen.at(x, variation.random.between(-0.15F, 0.15F)).scaled(1.2F));
}

void draw_bags(const Pen& pen, Variation& variation) {
  for (const core::Vec2 at : Shape{{-0.8F, -0.5F}, {0.3F, -0.55F}, {-0.3F, 0.5F}, {0.8F, 0.45F}}) {
    const Pen place = pen.at(at, variation.random.between(-0.7F, 0.7F));
    draw_suitcase(place, variation.random.next());
  }
}

void draw_crew(const Pen& pen, Variation& variation) {
  for (int i = 0; i < 3; ++i) draw_person(pen.at(0, 0, 2.1F * i + variation.random.unit() / 2).at(-0.8F, 0), variation);
}

}  // namespace

const Model models::kContainers = {{6, 4}, draw_containers};
const Model models::kCrane = {{12.6F, 5.6F}, draw_crane, true, move_gantry};
const Model models::kPallets = {{3.2F, 2.2F}, draw_pallets};
const Model models::kDrums = {{1.5F, 1}, draw_drums};
const Model models::kCans = {{3.3F, 1.1F}, draw_cans};
const Model models::kCones = {{2.2F, 0.5F}, draw_cones};
const Model models::kBags = {{1.4F, 1.1F}, draw_bags};
const Model models::kCrew = {{1.2F, 1.2F}, draw_crew};

}  // namespace view
