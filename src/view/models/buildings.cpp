// Buildings and the fixed furniture of an airfield. Their fronts face along y.
#include <string>

#include "view/scenery/models.hpp"

namespace view {
namespace {

constexpr Colour kPane = rgb(0xB2E3F2);
constexpr float kBeamM = 60;

void draw_window(const Pen& pen, const Shape& pane, const Variation& variation) {
  const bool night = variation.theme == Theme::kNight;
  pen.on(night ? Tier::kLight : Tier::kSolids).fill(pane, night ? kLamplight : kPane);
}

void draw_air_conditioner(const Pen& pen) {
  pen.solid(box(0, 0, 1.5F, 0.85F), kAlloy);
  for (const float x : {-0.68F, 0.68F}) {
    pen.fill(disc(x, 0, 0.55F), kChassis);
    pen.line({x - 0.45F, 0}, {x + 0.45F, 0}, 0.16F, kSteel);
  }
}

void draw_terminal(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 25, 9, 1.2F), rgb(0x587B9E), 5);
  for (int bay = 0; bay < 16; ++bay) {
    const float x = 3 * (bay - 7.5F);
    pen.fill(box(x, 0, 1.5F, 6.6F), bay % 2 == 0 ? rgb(0x7699BB) : rgb(0x6A8DB0));
    for (const float y : {-7.8F, 7.8F}) draw_window(pen, box(x, y, 1.35F, 0.65F), variation);
  }
  for (const float y : {-4.3F, 4.3F}) draw_snow_cap(pen.at(0, y), variation, 24, 2.4F);
  pen.solid(box(0, 0, 21, 1.9F, 1.9F), kAlloy);
  for (int pane = 0; pane < 18; ++pane) draw_window(pen, box(2.2F * (pane - 8.5F), 0, 0.98F, 1.35F), variation);
  for (const float x : {-18.0F, -9.0F, 9.0F, 18.0F}) draw_air_conditioner(pen.at(x, x * x > 100 ? 4.4F : -4.4F));
  pen.solid(disc(0, 0, 4.6F), kAlloy);
  draw_window(pen, disc(0, 0, 4.1F), variation);
  for (int rib = 0; rib < 4; ++rib)
    pen.at(0, 0, rib * core::kPi / 4)
        .on(variation.theme == Theme::kNight ? Tier::kLight : Tier::kSolids)
        .line({-4.1F, 0}, {4.1F, 0}, 0.18F, kSteel);
  for (const float x : {-16.0F, 0.0F, 16.0F}) pen.pool(x, 10, 9, 0.25F);
}

// A barrel roof in strips, which darken as they turn from the light.
void draw_hangar(const Pen& pen, Variation& variation) {
  const Colour roof = mixed(variation.paintwork(), kAlloy, 0.62F);
  const float sunward = -core::sign(cross(pen.right(), kShadowPerMetre));
  pen.solid(box(0, 0, 16, 13), roof, 5);
  for (int strip = 0; strip < 8; ++strip) {
    const float slope = sunward * (strip - 3.5F) / 3.5F;
    pen.fill(box(3.95F * (strip - 3.5F), -0.9F, 1.98F, 11.9F),
             mixed(roof, slope > 0 ? kGlass : kWhite, 0.3F * std::fabs(slope)));
  }
  pen.at(0, -0.9F, core::kPi / 2).ribs(-9.6F, 9.6F, 15.8F, 9, 0.14F, faded(kInk, 0.3F));
  draw_snow_cap(pen.at(0, -0.9F), variation, 12, 11.8F);
  for (const float x : {-6.0F, 6.0F}) {
    for (const float y : {-9.3F, -4.5F, 0.3F}) draw_window(pen, box(x, y, 2.6F, 0.8F), variation);
  }
  pen.solid(box(0, 12, 16, 1), kTaxiYellow);
  for (int i = 0; i < 13; ++i) pen.at(2.4F * (i - 6), 12).fill({{-1, 0.9F}, {0, -0.9F}, {1, -0.9F}, {0, 0.9F}}, kInk);
  pen.at(0, 6.2F).text(std::to_string(variation.number), 5, variation.theme == Theme::kSnow ? kSteel : kWhite);
  pen.pool(0, 15, 13, 0.35F);
}

void draw_tower(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 5, 5, 1.2F), rgb(0xE9E4D8));
  const auto octagon = [](float radius_m) {
    Shape shape;
    for (int i = 0; i < 8; ++i) shape.push_back(core::direction((i + 0.5F) * core::kPi / 4) * radius_m);
    return shape;
  };
  pen.solid(octagon(4.7F), kSignalRed, 13);
  pen.solid(octagon(4), kGlass);
  for (int i = 0; i < 8; ++i)
    draw_window(pen.at(0, 0, i * core::kPi / 4), symmetric({{3.5F, 1.3F}, {2.6F, 0.95F}}), variation);
  pen.solid(octagon(2.7F), kPaint);
  pen.pool(0, 0, 10, 0.25F);
}

void turn_beacon(const Pen& pen, Variation& variation) {
  const Pen lamp = pen.at(0, 0, 0.9F * variation.time_s);
  lamp.fill(box(0, 0, 1.8F, 0.3F), kSignalRed);
  if (variation.theme != Theme::kNight) return;
  for (const float turn : {0.0F, core::kPi})
    lamp.at(0, 0, turn).on(Tier::kLight).beam(kBeamM, 7, glowing(turn == 0 ? rgb(0xE8F0FF) : rgb(0x4DFFB0), 0.3F));
}

// A shed with lorries backed up to its docks.
void draw_warehouse(const Pen& pen, Variation& variation) {
  for (int dock = 0; dock < 5; ++dock) {
    const float x = 4.2F * (dock - 2);
    for (const float side : {-1.9F, 1.9F}) pen.paving().line({x + side, 0}, {x + side, 8.8F}, 0.14F, kTaxiYellow);
    if (variation.random.chance(0.65F)) {
      models::kLorry.draw(pen.at(x, 4.7F, core::kPi / 2).scaled(0.72F), variation);
    } else {
      pen.paving().at(x, 6).upright().text(std::to_string(dock + 1), 1.6F, kPaint);
    }
  }
  const Pen shed = pen.at(0, -4.4F);
  shed.solid(box(0, 0, 11.5F, 4.6F), rgb(0xAEB9C9), 4.5F);
  shed.fill(box(0, -2.25F, 11.4F, 2.25F), faded(kWhite, 0.25F));
  shed.ribs(-10.5F, 10.5F, 4.5F, 19, 0.08F, faded(kInk, 0.25F));
  draw_snow_cap(shed, variation, 11, 4);
  for (const float x : {-8.0F, -4.0F, 4.0F, 8.0F}) draw_window(shed, box(x, 0, 0.8F, 2.4F), variation);
  draw_air_conditioner(shed.at(0, -1));
  shed.solid(box(0, 4.5F, 11.5F, 0.7F), variation.paintwork());
}

void draw_tank_farm(const Pen& pen, Variation& variation) {
  pen.paving().fill(box(0, 0, 7.8F, 4.3F, 0.6F), rgb(0x9A9487));
  pen.path(box(0, 0, 7.6F, 4.1F, 0.6F), 0.3F, rgb(0x6E6A62), true);
  pen.path({{-3.7F, 0}, {0, 0}, {0, 3.3F}, {3.7F, 3.3F}, {3.7F, 0}}, 0.3F, kTaxiYellow);
  for (const float x : {-3.7F, 3.7F}) {
    const Pen tank = pen.at(x, -0.2F).upright();
    tank.solid(disc(0, 0, 3.1F), kAlloy, 3.4F);
    tank.path(disc(0, 0, 2.65F), 0.3F, kSignalRed, true);
    tank.fill(disc(-0.2F, -0.25F, 1.9F), variation.theme == Theme::kSnow ? kWhite : rgb(0xEEF2F7));
    tank.line({0, 0}, {2.2F, 2.1F}, 0.4F, kSteel);
    tank.solid(disc(0, 0, 0.55F), kSteel);
    tank.glow(0, 0, 1.5F, rgb(0xFF3322), 0.9F);
  }
}

void draw_radar(const Pen& pen, Variation& /*variation*/) {
  pen.paving().fill(disc(0, 0, 3), rgb(0xB9B4A8));
  pen.solid(box(0, 0, 1.5F, 1.5F), kPaint, 3);
  for (const float corner : {-0.72F, 0.72F}) pen.fill(box(corner, corner, 0.7F, 0.7F), kSignalRed);
  pen.glow(0, 0, 2, rgb(0xFF3322), 0.8F);
}

void turn_dish(const Pen& pen, Variation& variation) {
  const Pen dish = pen.at(0, 0, 1.6F * variation.time_s);
  dish.line({0, 0}, {1.9F, 0}, 0.2F, kInk);
  dish.solid(symmetric({{0.1F, 0}, {0.25F, 1.4F}, {0.8F, 2.7F}, {0.3F, 2.7F}, {-0.5F, 1.5F}, {-0.75F, 0}}),
             rgb(0xFF7A3D));
}

void draw_hut(const Pen& pen, Variation& variation) {
  pen.solid(box(0, 0, 3.2F, 2), mixed(variation.paintwork(), kSteel, 0.3F), 2.4F);
  pen.side(core::sign(dot(pen.right(), kShadowPerMetre))).fill(box(0, 0.96F, 3.12F, 0.96F), faded(kInk, 0.18F));
  pen.ribs(-2.4F, 2.4F, 1.9F, 7, 0.07F, faded(kInk, 0.3F));
  draw_snow_cap(pen, variation, 2.9F, 1.7F);
  pen.solid(box(1.8F, -0.8F, 0.42F, 0.42F), kAlloy);
  draw_window(pen, box(-1.2F, 0.9F, 0.6F, 0.42F), variation);
  pen.pool(0, 3, 5, 0.35F);
}

void draw_solar_panels(const Pen& pen, Variation& /*variation*/) {
  for (const float y : {-2.5F, 0.0F, 2.5F}) {
    const Pen row = pen.at(0, y);
    row.solid(box(0, 0, 5.5F, 0.85F), rgb(0x2E4F8F), 0.9F);
    row.ribs(-4.4F, 4.4F, 0.78F, 9, 0.07F, kPane);
    row.line({-5.4F, 0}, {5.4F, 0}, 0.05F, kPane);
  }
}

void draw_mast(const Pen& pen, Variation& /*variation*/) {
  const Pen mast = pen.upright();
  mast.on(Tier::kShadows).line({0, 0}, kShadowPerMetre * 7, 0.25F, kShadow);
  pen.shadow(box(0, 0, 1.1F, 0.3F), 7.6F);
  pen.solid(disc(0, 0, 0.6F), rgb(0xB9B4A8));
  pen.solid(box(0, 0, 1.2F, 0.34F), kChassis);
  for (const float x : {-0.72F, 0.0F, 0.72F}) pen.fill(box(x, 0, 0.25F, 0.18F), rgb(0xFFF6D6));
  pen.pool(0, 2, 12, 0.36F);
  pen.glow(0, 0, 1.5F, kLamplight, 0.6F);
}

void draw_sign(const Pen& pen, Variation& variation) {
  const std::string letter(1, static_cast<char>('A' + variation.random.below(6)));
  const std::string number = std::to_string(variation.number);
  pen.solid(box(0, 0, 1.7F, 0.7F), kInk, 0.9F);
  const Pen face = pen.on(variation.theme == Theme::kNight ? Tier::kLight : Tier::kSolids);
  face.fill(box(0.55F, 0, 1.04F, 0.58F), kTaxiYellow);
  face.at(-1.08F, 0).text(letter, 0.75F, kTaxiYellow);
  face.at(0.55F, 0).text(number, 0.75F, kInk);
}

void draw_windsock(const Pen& pen, Variation& variation) {
  pen.paving().path(disc(0, 0, 2.4F), 0.3F, variation.theme == Theme::kSnow ? rgb(0xB7C9E0) : kPaint, true);
  pen.pool(0, 0, 4, 0.4F);
}

void sway_windsock(const Pen& pen, Variation& variation) {
  const Pen sock = pen.upright().at(0, 0, 2.2F + 0.14F * core::sin(2.6F * variation.time_s));
  const Shape cloth = symmetric({{0.2F, 0.48F}, {2.5F, 0.22F}});
  sock.shadow(cloth, 2.4F);
  sock.solid(cloth, rgb(0xFF6A1F));
  for (const float x : {0.9F, 1.8F}) sock.line({x, 0.11F * x - 0.43F}, {x, 0.43F - 0.11F * x}, 0.42F, kWhite);
  sock.solid(disc(0, 0, 0.24F), kAlloy);
}

}  // namespace

const Model models::kTerminal = {{25, 9}, draw_terminal, true};
const Model models::kHangar = {{16, 13}, draw_hangar, true};
const Model models::kTower = {{5, 5}, draw_tower, true, turn_beacon, kBeamM};
const Model models::kWarehouse = {{11.5F, 9}, draw_warehouse, true};
const Model models::kTankFarm = {{7.8F, 4.3F}, draw_tank_farm};
const Model models::kRadar = {{3, 3}, draw_radar, false, turn_dish};
const Model models::kHut = {{3.2F, 2}, draw_hut};
const Model models::kSolarPanels = {{5.5F, 3.4F}, draw_solar_panels};
const Model models::kMast = {{1.2F, 0.6F}, draw_mast};
const Model models::kSign = {{1.7F, 0.7F}, draw_sign};
const Model models::kWindsock = {{2.6F, 2.6F}, draw_windsock, false, sway_windsock};

}  // namespace view
