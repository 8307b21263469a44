// The things, and groups of things, that scenery is made of. Each is drawn about its own middle.
#pragma once

#include "core/random.hpp"
#include "view/draw/pen.hpp"
#include "view/ground/theme.hpp"

namespace view {

// What makes one drawing of a model differ from the next.
struct Variation {
  Theme theme = Theme::kApron;
  core::Random random{0};
  float time_s = 0;
  bool overhangs = false;  // part of it is over the road
  Colour accent = kSignalRed;
  int number = 1;    // from 1 to 99, and not that of a neighbour. Fittings count up along their wall.
  float span_m = 0;  // from the middle of the road to its walls, for what spans it

  Colour paintwork();
  // A place within that distance of the middle, in each axis.
  core::Vec2 scatter(float half_x, float half_y);
};

struct Model {
  core::Vec2 half;  // no solid part reaches beyond this
  void (*draw)(const Pen& pen, Variation& variation) = nullptr;
  bool paved = false;  // it brings a patch of concrete with it, onto grass or snow
  // Its parts that depend on the time. They are sent anew for every frame, so they are few and plain.
  void (*animate)(const Pen& pen, Variation& variation) = nullptr;
  float reach_m = 0;  // of its paint, light or shadow, where that goes well beyond its solid parts
};

// From a wall's face to the foot of what spans the road.
constexpr float kFootBackM = 1.9F;

constexpr Colour kAlloy = rgb(0xD9DFE9);
constexpr Colour kSteel = rgb(0x8C96AB);
constexpr Colour kChassis = rgb(0x343A4A);
constexpr Colour kGlass = rgb(0x24405E);
constexpr Colour kWood = rgb(0xC8975B);

// Parts that several models share.
void draw_person(const Pen& pen, Variation& variation);
// A suitcase in the fewest triangles, for a belt that moves.
void draw_plain_bag(const Pen& pen, Variation& variation);
void draw_container(const Pen& pen, Variation& variation, float half_length_m);
void draw_air_can(const Pen& pen, Colour colour);
// Of an airliner.
Shape airliner_outline();
// 36 m long, with 34 m of wing.
void draw_airliner(const Pen& pen, Variation& variation);
// Only in the snow.
void draw_snow_cap(const Pen& pen, Variation& variation, float half_x, float half_y);
// A cab with its front at x = 0, and the wheels of a vehicle of that length behind it.
void draw_cab(const Pen& pen, float length_m, float half_width_m, Colour colour);

namespace models {

// fittings.cpp: what walls are made of. Each faces the road along y.
extern const Model kWaterBarrier, kConeLine, kDolly, kBlastFence, kEdgeMarker, kQueueRope, kGlassPanel, kSeatRow,
    kCounter, kShopFront, kBagBelt, kAirCan, kNettedPallet, kRacking, kDockEdge, kLongContainer, kShortContainer,
    kPipes, kDrumRow, kSnowBank, kSafetyNet, kReeds, kFluidTank, kLowBarrier, kGlazedFront;
// overhead.cpp: what spans the road, which runs along x. Its `half` is of its foot, which stands beyond the wall at -y.
extern const Model kJetBridge, kWing, kSignGantry, kDepartureBoard, kXRayTunnel, kSkylight, kFreighterNose, kRoofBeams,
    kContainerGantry, kPipeBridge, kDeicingBoom, kChairlift, kApproachLights;
// The same file: a shadow that passes down a runway, and the dock under a jump with the bay to each side.
extern const Model kLandingShadow, kDockFloor, kLoadingBay;
// aircraft.cpp
extern const Model kAirliner, kStand, kGate, kLightPlanes, kHelipad;
// buildings.cpp
extern const Model kTerminal, kHangar, kTower, kWarehouse, kTankFarm, kRadar, kHut, kSolarPanels, kMast, kSign,
    kWindsock;
// vehicles.cpp
extern const Model kFuelTruck, kDollies, kBus, kFireEngine, kBeltLoader, kCarPark, kLorry, kForklift, kPlough;
// freight.cpp
extern const Model kContainers, kCrane, kPallets, kDrums, kCans, kCones, kBags, kCrew;
// nature.cpp
extern const Model kTree, kBushes, kGarden, kPond, kSnowman, kSnowHeap;
// indoors.cpp
extern const Model kCarousel, kSorter, kScanner, kCheckIn, kLounge, kCafe, kShop, kTrolleys, kPlanter, kTravellers;

}  // namespace models
}  // namespace view
