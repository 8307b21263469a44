#include "view/scenery/layouts.hpp"

namespace view {
namespace {

using namespace models;

constexpr Terrain kAny = Terrain::kAny;
constexpr Terrain kPaved = Terrain::kPaved;
constexpr Terrain kLawn = Terrain::kLawn;
constexpr Stance kAlong = Stance::kAlong;
constexpr Stance kSquare = Stance::kSquare;
constexpr Stance kLoose = Stance::kLoose;

std::vector<Rule> airfield(bool night) {
  return {{&kGate, 85, 2},
          {&kTower, 260, 4},
          {&kTerminal, 230, 3, kPaved, kSquare, 0.7F},
          {&kStand, 60, 2},
          {&kHangar, 150, 3, kAny, kSquare, 0.58F},
          {&kHelipad, 210, 4},
          {&kLightPlanes, 120, 3},
          {&kTankFarm, 190, 5},
          {&kMast, night ? 24.0F : 60.0F, 0.5F, kAny, kAlong},
          {&kDollies, 55, 1, kPaved, kAlong},
          {&kPond, 110, 8, kLawn, kLoose},
          {&kCarPark, 110, 6, kPaved},
          {&kRadar, 170, 6, kLawn},
          {&kWindsock, 130, 4, kLawn},
          {&kStand, 27, 20, kPaved},
          {&kHangar, 70, 26, kPaved, kSquare, 0.58F},
          {&kStand, 45, 22, kLawn},
          {&kLightPlanes, 60, 24, kLawn},
          {&kSolarPanels, 70, 20, kLawn},
          {&kGarden, 48, 14, kPaved},
          {&kBus, 80, 5, kPaved},
          {&kFuelTruck, 65, 5, kPaved},
          {&kFireEngine, 170, 4, kPaved},
          {&kCarPark, 55, 26, kPaved},
          {&kHut, 75, 10},
          {&kSign, 50, 0.5F, kAny, kAlong},
          {&kCans, 40, 9, kPaved},
          {&kBeltLoader, 70, 5, kPaved},
          {&kDollies, 35, 22, kPaved},
          {&kTree, 4, 34, kLawn, kSquare, 1, true},
          {&kTree, 12, 30, kLawn, kSquare, 0.75F},
          {&kBushes, 13, 6, kLawn, kAlong},
          {&kCones, 30, 2, kPaved, kAlong},
          {&kCrew, 50, 2, kPaved},
          {&kBags, 40, 4, kPaved, kLoose}};
}

std::vector<Rule> hall() {
  return {{&kCarousel, 52, 2, kAny, kSquare, 1.15F},
          {&kCheckIn, 75, 2},
          {&kSorter, 75, 3, kPaved},
          {&kCafe, 75, 3},
          {&kShop, 55, 4},
          {&kLounge, 36, 4},
          {&kScanner, 50, 3},
          {&kCarousel, 28, 24},
          {&kSorter, 45, 26},
          {&kShop, 32, 26},
          {&kLounge, 22, 22},
          {&kSign, 45, 0.5F, kAny, kAlong},
          {&kDollies, 80, 4, kPaved, kAlong},
          {&kTrolleys, 32, 5},
          {&kPlanter, 14, 3},
          {&kTravellers, 14, 3, kAny, kAlong},
          {&kBags, 24, 10, kAny, kLoose},
          {&kTravellers, 13, 22, kAny, kLoose}};
}

std::vector<Rule> cargo_yard() {
  return {{&kStand, 120, 2, kAny, kSquare, 1.1F},
          {&kWarehouse, 95, 2},
          {&kCrane, 90, 2},
          {&kTankFarm, 150, 4},
          {&kHangar, 190, 6, kAny, kSquare, 0.58F},
          {&kContainers, 30, 3},
          {&kLorry, 50, 2, kAny, kAlong},
          {&kMast, 50, 0.5F, kAny, kAlong},
          {&kWarehouse, 60, 26},
          {&kContainers, 15, 28},
          {&kDollies, 70, 4},
          {&kPallets, 19, 8},
          {&kHut, 75, 8},
          {&kForklift, 28, 6, kAny, kLoose},
          {&kCans, 28, 10},
          {&kLorry, 35, 24},
          {&kSign, 70, 0.5F, kAny, kAlong},
          {&kDrums, 22, 10},
          {&kCones, 40, 2, kAny, kAlong},
          {&kCrew, 45, 3}};
}

std::vector<Rule> snowfield() {
  return {{&kGate, 170, 2},
          {&kStand, 95, 2},
          {&kTower, 300, 4},
          {&kHangar, 150, 3, kAny, kSquare, 0.58F},
          {&kPlough, 55, 2, kAny, kAlong},
          {&kLightPlanes, 170, 4},
          {&kTankFarm, 220, 5},
          {&kPond, 120, 8, kAny, kLoose},
          {&kRadar, 190, 6},
          {&kHut, 60, 8},
          {&kWindsock, 140, 3},
          {&kFuelTruck, 130, 3},
          {&kDollies, 130, 2, kAny, kAlong},
          {&kSign, 55, 0.5F, kAny, kAlong},
          {&kSnowman, 60, 2, kAny, kAlong},
          {&kMast, 70, 0.5F, kAny, kAlong},
          {&kTree, 4, 28, kAny, kSquare, 1, true},
          {&kSnowHeap, 20, 1, kAny, kAlong},
          {&kTree, 12, 32, kAny, kSquare, 0.7F},
          {&kCones, 55, 1, kAny, kAlong}};
}

}  // namespace

std::vector<Rule> layout_of(Theme theme) {
  switch (theme) {
    case Theme::kHall:
      return hall();
    case Theme::kCargo:
      return cargo_yard();
    case Theme::kSnow:
      return snowfield();
    default:
      return airfield(theme == Theme::kNight);
  }
}

}  // namespace view
