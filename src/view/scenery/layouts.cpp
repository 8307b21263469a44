#include "view/scenery/layouts.hpp"

namespace view {
namespace {

using namespace models;

constexpr Terrain kAny = Terrain::kAny;
constexpr Terrain kPaved = Terrain::kPaved;
constexpr Terrain kLawn = Terrain::kLawn;
constexpr Stance kAlong = Stance::kAlong;
constexpr Stance kSquare = Stance::kSquare;
constexpr Stance kNoseIn = Stance::kNoseIn;
constexpr Stance kLoose = Stance::kLoose;

}  // namespace

const Layout& layout_of(const Style& style) {
  // clang-format off
  static const Layout layouts[] = {
      // The runway
      {{&kBlastFence, &kEdgeMarker, &kEdgeMarker, &kWaterBarrier},
       {&kSignGantry, &kApproachLights},
       {{&kRadar, 110, 5}, {&kWindsock, 70, 2}, {&kFireEngine, 90, 2, 2}, {&kSign, 55, 0.5F, 1, kAny, kAlong},
        {&kSolarPanels, 80, 12, 3}, {&kHut, 90, 8}, {&kStand, 150, 2, 1, kAny, kNoseIn},
        {&kTree, 6, 34, 1, kAny, kSquare, 1, true}, {&kBushes, 30, 14, 2}}},
      // The taxiways
      {{&kWaterBarrier, &kEdgeMarker, &kWaterBarrier, &kDolly, &kWaterBarrier},
       {&kSignGantry, &kWing, &kJetBridge, &kSignGantry},
       {{&kGate, 120, 2, 3, kPaved, kNoseIn}, {&kTower, 260, 4}, {&kHangar, 150, 3, 2, kPaved, kSquare, 0.58F},
        {&kSign, 45, 0.5F, 1, kAny, kAlong}, {&kHelipad, 200, 4}, {&kPond, 110, 8, 1, kLawn, kLoose},
        {&kCarPark, 100, 5, 2, kPaved}, {&kMast, 60, 0.5F}, {&kGarden, 60, 6, 1, kPaved},
        {&kFuelTruck, 70, 4, 1, kPaved}, {&kBus, 80, 4, 2, kPaved}, {&kDollies, 50, 12, 1, kPaved},
        {&kTree, 5, 30, 1, kLawn, kSquare, 1, true}, {&kBushes, 14, 5, 2, kLawn}, {&kCans, 35, 9, 1, kPaved},
        {&kCrew, 50, 2, 1, kPaved}}},
      // The flying club
      {{&kConeLine, &kConeLine, &kEdgeMarker, &kConeLine},
       {&kSignGantry},
       {{&kHangar, 80, 3, 3, kAny, kSquare, 0.45F}, {&kLightPlanes, 36, 3, 2}, {&kHelipad, 120, 4},
        {&kWindsock, 60, 2}, {&kHut, 45, 5, 2}, {&kDrums, 45, 4}, {&kTree, 9, 30, 1, kAny, kSquare, 0.8F, true},
        {&kCrew, 50, 2}}},
      // The stands
      {{&kWaterBarrier, &kDolly, &kDolly, &kConeLine},
       {&kJetBridge, &kWing, &kJetBridge, &kSignGantry},
       {{&kGate, 60, 2, 3, kAny, kNoseIn}, {&kStand, 50, 3, 2, kAny, kNoseIn}, {&kBus, 50, 2, 2}, {&kDollies, 30, 5},
        {&kFuelTruck, 45, 3}, {&kBeltLoader, 30, 4, 2}, {&kMast, 45, 0.5F}, {&kCans, 18, 12, 2}, {&kCrew, 30, 2},
        {&kBags, 30, 6, 1, kAny, kLoose}}},
      // The concourse
      {{&kGlassPanel, &kShopFront, &kGlassPanel, &kShopFront, &kGlassPanel},
       {&kSkylight, &kDepartureBoard, &kSkylight},
       {{&kShop, 30, 2, 3}, {&kCafe, 45, 3}, {&kLounge, 60, 14, 2}, {&kPlanter, 16, 2, 2},
        {&kTravellers, 12, 3, 1, kAny, kAlong}, {&kTravellers, 12, 20, 1, kAny, kLoose}}},
      // Baggage reclaim
      {{&kBagBelt, &kGlassPanel, &kBagBelt, &kSeatRow, &kBagBelt},
       {&kDepartureBoard, &kSkylight},
       {{&kCarousel, 34, 2, 2}, {&kSorter, 70, 4}, {&kLounge, 34, 22, 2}, {&kTrolleys, 16, 4, 2},
        {&kTravellers, 12, 3, 1, kAny, kAlong}, {&kBags, 16, 10, 1, kAny, kLoose}, {&kPlanter, 30, 3}}},
      // Customs
      {{&kCounter, &kGlassPanel, &kCounter, &kQueueRope},
       {&kXRayTunnel, &kXRayTunnel, &kDepartureBoard},
       {{&kCheckIn, 55, 2, 2}, {&kScanner, 18, 3, 2}, {&kSorter, 60, 20}, {&kScanner, 24, 20, 2},
        {&kTrolleys, 35, 4}, {&kBags, 12, 6, 1, kAny, kLoose}, {&kTravellers, 18, 3, 1, kAny, kAlong}}},
      // The gates
      {{&kQueueRope, &kSeatRow, &kSeatRow, &kQueueRope},
       {&kSignGantry, &kDepartureBoard, &kSignGantry},
       {{&kLounge, 20, 2, 3}, {&kCheckIn, 70, 3}, {&kCafe, 70, 10}, {&kLounge, 24, 22, 2}, {&kSign, 35, 0.5F},
        {&kPlanter, 18, 3}, {&kTravellers, 14, 6, 1, kAny, kAlong}}},
      // The freight ramp
      {{&kAirCan, &kNettedPallet, &kAirCan, &kNettedPallet},
       {&kFreighterNose, &kFreighterNose, &kSignGantry},
       {{&kStand, 70, 2, 2, kAny, kNoseIn}, {&kDollies, 40, 3}, {&kBeltLoader, 40, 3}, {&kCans, 13, 6, 2},
        {&kPallets, 18, 10, 2}, {&kMast, 50, 0.5F}, {&kForklift, 30, 5}, {&kCans, 16, 24, 3}, {&kCrew, 40, 3}}},
      // The docks
      {{&kDockEdge, &kRacking, &kDockEdge, &kRacking, &kNettedPallet},
       {&kRoofBeams},
       {{&kWarehouse, 45, 2, 2}, {&kLorry, 26, 2, 3, kAny, kNoseIn}, {&kPallets, 14, 6, 2}, {&kForklift, 18, 5},
        {&kWarehouse, 50, 24}, {&kPallets, 18, 22, 3}, {&kCrew, 40, 3}}},
      // The container yard
      {{&kLongContainer, &kLongContainer, &kShortContainer},
       {&kContainerGantry},
       {{&kCrane, 60, 2}, {&kContainers, 13, 3, 3}, {&kContainers, 14, 26, 3}, {&kLorry, 45, 3}, {&kMast, 45, 0.5F},
        {&kForklift, 35, 5}}},
      // The fuel farm
      {{&kDrumRow, &kPipes, &kDrumRow, &kPipes},
       {&kPipeBridge},
       {{&kTankFarm, 24, 2, 2}, {&kFuelTruck, 26, 3, 3, kAny, kNoseIn}, {&kTankFarm, 30, 24, 2},
        {&kFireEngine, 90, 3}, {&kHut, 70, 6}, {&kDrums, 14, 8, 2}, {&kCones, 35, 2}, {&kCrew, 45, 3}}},
      // The ploughed runway
      {{&kSnowBank},
       {&kDeicingBoom, &kSignGantry, &kSignGantry},
       {{&kPlough, 42, 2, 2, kAny, kAlong}, {&kHangar, 130, 3, 2, kAny, kSquare, 0.58F}, {&kRadar, 150, 6},
        {&kWindsock, 90, 3}, {&kSign, 40, 0.5F, 1, kAny, kAlong}, {&kSnowHeap, 12, 3, 1, kAny, kAlong},
        {&kHut, 80, 8}, {&kTree, 9, 30, 1, kAny, kSquare, 1, true}}},
      // The de-icing pad
      {{&kSnowBank, &kFluidTank, &kFluidTank},
       {&kDeicingBoom, &kWing, &kDeicingBoom},
       {{&kStand, 50, 2, 3, kAny, kNoseIn}, {&kTankFarm, 70, 3}, {&kFuelTruck, 30, 3, 3, kAny, kNoseIn},
        {&kMast, 40, 0.5F}, {&kHut, 60, 5}, {&kDrums, 25, 5, 2}, {&kCrew, 30, 2}, {&kSnowHeap, 22, 10}}},
      // The frozen lake
      {{&kSnowBank, &kReeds, &kReeds, &kReeds},
       {&kSignGantry},
       {{&kLightPlanes, 110, 5}, {&kPond, 34, 8, 1, kAny, kLoose, 0.7F}, {&kHut, 36, 9, 1, kAny, kSquare, 0.7F},
        {&kSnowman, 45, 3, 1, kAny, kAlong}, {&kCrew, 40, 8}, {&kTree, 22, 30, 1, kAny, kSquare, 0.7F, true},
        {&kSnowHeap, 30, 12, 1, kAny, kLoose}}},
      // The piste
      {{&kSafetyNet, &kSnowBank, &kSafetyNet},
       {&kChairlift},
       {{&kHut, 70, 3, 2}, {&kSnowman, 70, 1, 1, kAny, kAlong}, {&kPlough, 170, 3},
        {&kTree, 4, 1, 2, kAny, kSquare, 0.75F}, {&kTree, 4, 12, 2}, {&kTree, 4, 28, 1, kAny, kSquare, 1, true}}},
      // The taxiways by night
      {{&kLowBarrier},
       {&kSignGantry},
       {{&kStand, 110, 2, 2, kPaved, kNoseIn}, {&kCarPark, 45, 3, 2, kPaved}, {&kSign, 45, 0.5F, 1, kAny, kAlong},
        {&kMast, 26, 0.5F}, {&kBus, 50, 4, 1, kPaved}, {&kTree, 5, 26, 1, kLawn, kSquare, 1, true},
        {&kBushes, 16, 5, 2, kLawn}, {&kGarden, 50, 10, 1, kPaved}}},
      // Round the tower
      {{&kLowBarrier, &kEdgeMarker, &kLowBarrier},
       {&kApproachLights, &kSignGantry},
       {{&kTower, 110, 4}, {&kRadar, 30, 3, 2}, {&kHelipad, 55, 3}, {&kWindsock, 50, 2}, {&kSolarPanels, 45, 8, 2},
        {&kHut, 45, 5}, {&kMast, 60, 0.5F}, {&kTree, 8, 26, 1, kAny, kSquare, 0.8F, true}}},
      // The terminal's front
      {{&kLowBarrier, &kGlazedFront, &kGlazedFront, &kDolly, &kLowBarrier},
       {&kJetBridge, &kJetBridge, &kDepartureBoard},
       {{&kTerminal, 90, 3, 1, kAny, kSquare, 0.7F}, {&kGate, 55, 2, 3, kAny, kNoseIn}, {&kBus, 30, 2, 2},
        {&kMast, 24, 0.5F}, {&kDollies, 35, 4}, {&kCans, 25, 9, 2}, {&kCrew, 25, 2}}},
      // The approach
      {{&kBlastFence, &kLowBarrier, &kLowBarrier},
       {&kApproachLights, &kWing, &kApproachLights},
       {{&kStand, 60, 2, 2, kAny, kNoseIn, 1.3F}, {&kHangar, 70, 3, 2, kAny, kSquare, 0.7F},
        {&kFireEngine, 70, 3, 2}, {&kFuelTruck, 50, 3}, {&kMast, 35, 0.5F}, {&kSign, 40, 0.5F, 1, kAny, kAlong},
        {&kCans, 30, 9, 2}}},
  };
  // clang-format on
  return layouts[static_cast<int>(style.theme) * track::kDistricts + style.district - 1];
}

}  // namespace view
