// What spans the road. Each is drawn from the road's middle, with x along it and its foot beyond the wall at -y.
#include <string>

#include "view/scenery/models.hpp"

namespace view {
namespace {

constexpr float kGlideM = 130;
constexpr float kDockM = 4;

Pen above(const Pen& pen) { return pen.on(Tier::kOverhead); }

// Of the model's foot.
Pen at_foot(const Pen& pen, const Variation& variation, const Model& model) {
  return pen.at(0, -variation.span_m - kFootBackM - model.half.y);
}

// A beam from wall to wall, on two legs. It returns a pen on top of it, with x along it.
Pen draw_beam(const Pen& pen, const Variation& variation, float half_width_m, Colour colour, float height_m) {
  const float half_m = variation.span_m + kFootBackM + 0.4F;
  const Pen across = pen.at(0, 0, core::kPi / 2);
  for (const float x : {-half_m, half_m}) across.solid(box(x, 0, 0.5F, half_width_m + 0.25F), kChassis, height_m);
  across.shadow(box(0, 0, half_m, half_width_m), height_m);
  above(across).solid(box(0, 0, half_m, half_width_m), colour);
  return above(across);
}

void draw_truss(const Pen& beam, float half_m, float half_width_m, Colour colour) {
  Shape zigzag;
  for (int i = 0; i <= 2 * half_m; ++i) zigzag.push_back({i - half_m, i % 2 == 0 ? -half_width_m : half_width_m});
  for (size_t i = 1; i < zigzag.size(); ++i) beam.line(zigzag[i - 1], zigzag[i], 0.1F, colour);
}

void draw_jet_bridge(const Pen& pen, Variation& variation) {
  const Pen foot = at_foot(pen, variation, models::kJetBridge);
  foot.solid(box(0, -1, 5, 2.6F, 0.5F), rgb(0x6488AB), 4.5F);
  foot.solid(disc(0, 1.6F, 2), kAlloy);
  foot.at(0, -1.9F).text(std::to_string(variation.number), 1.5F, kTaxiYellow);
  const Pen tunnel = draw_beam(pen, variation, 1.4F, kAlloy, 4);
  const float half_m = variation.span_m + 1;
  const Colour pane = variation.theme == Theme::kNight ? kLamplight : kGlass;
  for (const float y : {-1.0F, 1.0F})
    tunnel.at(0, y).ribs(-half_m, half_m, 0.2F, static_cast<int>(1.6F * half_m), 0.95F, pane);
  tunnel.line({-half_m, 0}, {half_m, 0}, 0.5F, variation.accent);
  tunnel.solid(box(half_m + 1.4F, 0, 0.9F, 1.7F, 0.3F), kChassis);
}

// A jet that is parked so close that one wing is over the road.
void draw_wing_over(const Pen& pen, Variation& variation) {
  variation.overhangs = true;
  draw_airliner(at_foot(pen, variation, models::kWing).at(0, 5.2F).scaled(0.72F), variation);
}

void draw_sign_gantry(const Pen& pen, Variation& variation) {
  const Pen beam = draw_beam(pen, variation, 0.45F, kSteel, 4.5F);
  draw_truss(beam, variation.span_m + 1.5F, 0.35F, kChassis);
  constexpr std::array kWords = {"TAXI ", "GATE ", "BAY ", "ICE ", "TAXI "};  // in the order of Theme
  beam.solid(box(0, 0, 3.3F, 0.95F, 0.14F), kInk);
  beam.fill(box(0, 0, 3.1F, 0.75F), kTaxiYellow);
  beam.text(kWords[static_cast<size_t>(variation.theme)] + std::to_string(variation.number), 0.95F, kInk);
}

void draw_departure_board(const Pen& pen, Variation& variation) {
  constexpr std::array kPlaces = {"OSLO", "LIMA", "ROME", "BALI", "DOHA", "NICE", "RIGA"};
  const Pen beam = draw_beam(pen, variation, 0.2F, kSteel, 4);
  beam.shadow(box(0, 0, 3.8F, 1.6F), 4);
  beam.solid(box(0, 0, 3.8F, 1.6F, 0.14F), kInk);
  for (int row = 0; row < 3; ++row) {
    const Pen line = beam.at(0, row - 1.0F);
    line.fill(box(0, 0, 3.55F, 0.42F), kChassis);
    line.text(std::to_string(10 + (variation.number + 17 * row) % 90) + " " +
                  kPlaces[(variation.number + row) % kPlaces.size()],
              0.58F, row == 1 ? kWhite : kTaxiYellow);
    line.fill(disc(3.1F, 0, 0.17F), row == 2 ? kSignalRed : rgb(0x5FE0B0));
  }
}

void draw_x_ray_tunnel(const Pen& pen, Variation& variation) {
  pen.on(Tier::kRoadPaint).fill(box(0, 0, 2.2F, variation.span_m), faded(rgb(0x4DE0FF), 0.3F));
  const Pen hood = draw_beam(pen, variation, 2.2F, kAlloy, 2.4F);
  const float half_m = variation.span_m;
  for (const float y : {-2.45F, 2.45F})
    hood.at(0, y).ribs(-half_m, half_m, 0.3F, static_cast<int>(3 * half_m), 0.5F, kChassis);
  hood.fill(box(0, 0, half_m, 0.9F), rgb(0x3583C9));
  hood.text("X RAY", 1.1F, kWhite);
  for (const float x : {-half_m - 1, half_m + 1}) hood.solid(disc(x, 0, 0.7F), kTaxiYellow);
}

// Only its light is seen, in panes on the floor.
void draw_skylight(const Pen& pen, Variation& variation) {
  for (int pane = 0; pane < 12; ++pane) {
    const int row = pane / 4;
    const float y = 0.62F * variation.span_m * (row - 1);
    const float half_m = 0.28F * variation.span_m;
    pen.on(Tier::kRoadPaint)
        .at(2.5F * (pane % 4 - 1.5F) + 0.4F * y, y)
        .fill({{-1.1F - 0.4F * half_m, -half_m},
               {1.1F - 0.4F * half_m, -half_m},
               {1.1F + 0.4F * half_m, half_m},
               {-1.1F + 0.4F * half_m, half_m}},
              glowing(rgb(0xFFF2C8), 0.17F));
  }
}

// A freighter with its nose raised over the road, and a loader at its side.
void draw_freighter_nose(const Pen& pen, Variation& variation) {
  constexpr Colour kLivery = rgb(0xF5D36B);
  const Pen craft = at_foot(pen, variation, models::kFreighterNose).at(0, 0, core::kPi / 2);
  draw_airliner(craft.at(-0.5F, 0).scaled(0.58F), variation);
  craft.solid(symmetric({{11, 2.8F}, {2, 2.8F}, {-3, 2.1F}, {-7, 0.6F}}), kLivery, 4);
  craft.fill(symmetric({{8, 0.4F}, {-6, 0.15F}}), kSignalRed);
  craft.fill(box(10.1F, 0, 0.8F, 2.4F), kChassis);
  craft.solid(box(8, 5.2F, 2.6F, 1.5F), kChassis, 2);
  for (const float x : {6.8F, 9.1F}) draw_air_can(craft.at(x, 5.2F), variation.accent);
  const Pen nose = craft.at(11, 0);
  const Shape cone = symmetric({{7.4F, 0}, {7, 0.8F}, {5.6F, 1.7F}, {3, 2.5F}, {0, 2.8F}});
  nose.shadow(cone, 6);
  above(nose).solid(cone, kLivery);
  above(nose).fill(symmetric({{7.3F, 0}, {6.9F, 0.75F}, {6, 1.35F}}), kChassis);
  above(nose).fill(symmetric({{3.6F, 0}, {3.2F, 1}, {2, 1.8F}, {1.5F, 1.5F}, {2.3F, 0.7F}, {2.5F, 0}}), kGlass);
}

void draw_roof_beams(const Pen& pen, Variation& variation) {
  for (const float x : {-4.5F, 0.0F, 4.5F})
    draw_truss(draw_beam(pen.at(x, 0), variation, 0.5F, rgb(0xB5533C), 6), variation.span_m + 1.5F, 0.4F, kInk);
  for (const float y : {-0.6F, 0.6F})
    above(pen).line({-4.5F, y * variation.span_m}, {4.5F, y * variation.span_m}, 0.2F, kSteel);
}

void draw_container_gantry(const Pen& pen, Variation& variation) {
  const Pen load = pen.at(0, variation.random.between(-0.4F, 0.4F) * variation.span_m);
  load.shadow(box(0, 0, 2.9F, 1.22F), 5);
  above(load).solid(box(0, 0, 2.9F, 1.22F), variation.paintwork());
  above(load).ribs(-2.4F, 2.4F, 1, 9, 0.16F, faded(kInk, 0.25F));
  for (const float x : {-1.7F, 1.7F}) draw_beam(pen.at(x, 0), variation, 0.4F, kTaxiYellow, 7);
}

void draw_pipe_bridge(const Pen& pen, Variation& variation) {
  for (const auto& [x, colour] : {std::pair{-0.8F, kTaxiYellow}, {0.0F, kAlloy}, {0.8F, variation.accent}})
    draw_beam(pen.at(x, 0), variation, 0.3F, colour, 4)
        .ribs(-variation.span_m, variation.span_m, 0.36F, 4, 0.2F, kChassis);
}

void draw_deicing_boom(const Pen& pen, Variation& variation) {
  const Pen lorry = at_foot(pen, variation, models::kDeicingBoom);
  models::kFuelTruck.draw(lorry, variation);
  pen.on(Tier::kRoadPaint).halo(0.9F * variation.span_m, rgb(0x4FD69A), 0.16F);
  const float back_m = variation.span_m + kFootBackM + 1.3F;
  const Shape arm = {{-2, -back_m}, {-1.2F, -back_m}, {0.25F, -1}, {-0.25F, -1}};
  pen.shadow(arm, 5);
  above(pen).solid(arm, rgb(0xFF7A1F));
  above(pen).solid(box(0, -1, 0.8F, 0.8F, 0.2F), kAlloy);
  draw_person(above(pen).at(0, -1, core::kPi / 2), variation);
}

void spray_fluid(const Pen& pen, Variation& variation) {
  for (int drop = 0; drop < 10; ++drop) {
    const float share = core::wrap(variation.random.unit() + 0.8F * variation.time_s, 1.0F);
    pen.at(variation.random.between(-2.2F, 2.2F) * share, 4.5F * share - 0.3F)
        .on(Tier::kLight)
        .halo(0.5F + 1.4F * share, rgb(0xB8FFE0), 0.5F * (1 - share));
  }
}

void draw_chairlift(const Pen& pen, Variation& variation) {
  const float half_m = variation.span_m + kFootBackM + 0.6F;
  for (const float y : {-half_m, half_m}) pen.solid(box(0, y, 1.9F, 0.3F), kSteel, 6);
  for (const float side : {-1.0F, 1.0F}) {
    const Pen cable = pen.at(1.6F * side, 0, side * core::kPi / 2);
    above(cable).line({-half_m, 0}, {half_m, 0}, 0.09F, kInk);
    for (const float x : {-0.55F * half_m, 0.3F * half_m}) {
      cable.shadow(box(x, 0, 0.5F, 1.1F), 5);
      above(cable).solid(box(x, 0, 0.5F, 1.1F, 0.14F), variation.accent);
      for (const float y : {-0.5F, 0.5F}) {
        above(cable).at(x + 0.7F, y, core::kPi / 2).ribs(-0.13F, 0.13F, 0.75F, 2, 0.11F, variation.paintwork());
        draw_person(above(cable).at(x, y).scaled(0.9F), variation);
      }
    }
  }
}

void draw_approach_lights(const Pen& pen, Variation& variation) {
  for (const float x : {-3.5F, 3.5F}) {
    const Pen beam = draw_beam(pen.at(x, 0), variation, 0.28F, kSteel, 4);
    for (int lamp = -3; lamp <= 3; ++lamp) {
      const Pen place = beam.at(lamp * variation.span_m / 3, 0);
      place.halo(1.3F, std::abs(lamp) == 3 ? rgb(0xFF3322) : rgb(0xFFF2D8), 0.8F);
      place.fill(disc(0, 0, 0.26F), kWhite);
    }
  }
}

// Now and then, low and fast.
void pass_shadow(const Pen& pen, Variation& variation) {
  const float along_m = 55 * core::wrap(variation.time_s + variation.random.between(5, 11), 11.0F) - kGlideM;
  if (along_m < kGlideM)
    pen.at(along_m, 0)
        .scaled(0.8F)
        .on(Tier::kShadows, core::ramp(std::fabs(along_m), kGlideM, 80))
        .fill(airliner_outline(), kShadow);
}

// Under a jump the road dips into a dock, between two lips.
void draw_dock_floor(const Pen& pen, Variation& variation) {
  const Pen floor = pen.on(Tier::kRoadPaint);
  for (const float half_m : {kDockM, 3.0F, 2.0F})
    floor.fill(box(0, 0, half_m, variation.span_m + 1), faded(kInk, 0.3F));
  floor.ribs(-kDockM, kDockM, variation.span_m + 1, 2, 0.3F, kTaxiYellow);
}

// The dock goes on to the side, a storey down, and a lorry is backed up to it.
void draw_loading_bay(const Pen& pen, Variation& variation) {
  const Pen bay = at_foot(pen, variation, models::kLoadingBay);
  bay.paving().fill(box(0, 1, kDockM + 0.15F, 7.6F), kTaxiYellow);
  bay.paving().fill(box(0, 1, kDockM - 0.15F, 7.6F), rgb(0x454B58));
  bay.paving().fill(box((kDockM - 0.9F) * core::sign(cross(pen.right(), kShadowPerMetre)), 1, 0.75F, 7.6F),
                    rgb(0x22262F));
  models::kLorry.draw(bay.at(0, 0.5F, -core::kPi / 2).scaled(0.85F), variation);
}

}  // namespace

const Model models::kJetBridge = {{5, 3.6F}, draw_jet_bridge};
const Model models::kWing = {{13, 7}, draw_wing_over};
const Model models::kSignGantry = {{0.7F, 0.5F}, draw_sign_gantry};
const Model models::kDepartureBoard = {{0.5F, 0.5F}, draw_departure_board};
const Model models::kXRayTunnel = {{2.4F, 0.5F}, draw_x_ray_tunnel};
const Model models::kSkylight = {{}, draw_skylight};
const Model models::kFreighterNose = {{10, 11}, draw_freighter_nose};
const Model models::kRoofBeams = {{5.2F, 0.5F}, draw_roof_beams};
const Model models::kContainerGantry = {{2.4F, 0.5F}, draw_container_gantry};
const Model models::kPipeBridge = {{1.4F, 0.5F}, draw_pipe_bridge};
const Model models::kDeicingBoom = {{4, 1.3F}, draw_deicing_boom, false, spray_fluid};
const Model models::kChairlift = {{1.9F, 0.6F}, draw_chairlift};
const Model models::kApproachLights = {{4, 0.5F}, draw_approach_lights};
const Model models::kLandingShadow = {{}, [](const Pen&, Variation&) {}, false, pass_shadow, kGlideM + 15};
const Model models::kLoadingBay = {{kDockM, 6.6F}, draw_loading_bay};
const Model models::kDockFloor = {{}, draw_dock_floor};

}  // namespace view
