#include "support/funfair.hpp"

#include "support/drawn_tracks.hpp"

namespace support {

TrackPtr funfair() {
  using track::Surface;
  auto track = std::make_shared<track::Track>(*oval_track(100, 14, 12));
  track->tall_decks = track->decks;
  std::vector<track::Outline> outlines = track->walls().outlines();
  outlines.push_back(hole({24, -5.9F}, {25, -3}));
  track->decks = {track::Walls(outlines)};

  track::Features& features = track->features;
  features.surfaces = {patch(Surface::kBoost, {3, -2}, {6, 2}),         patch(Surface::kRamp, {10, -6}, {14, -2.5F}),
                       patch(Surface::kGrass, {28, 2}, {45, 6}),        patch(Surface::kIce, {50, -7}, {72, 35}),
                       patch(Surface::kOil, {30, 24}, {36, 28}),        patch(Surface::kBelt, {0, 22}, {25, 27}),
                       patch(Surface::kCounterBelt, {0, 28}, {25, 34}), patch(Surface::kGravel, {-72, 5}, {-66, 25})};
  features.materials = {{track::Material::kRubber, track::Area({box({30, -8}, {50, -6})})},
                        {track::Material::kSteel, track::Area({box({0, 34}, {50, 36})})}};
  for (int i = 0; i < 5; ++i)
    features.items.push_back({static_cast<track::ItemKind>(i), {{-8.0F * i - 5, 25.0F + 3 * (i % 3)}, 1}});
  for (int i = 0; i < 8; ++i)
    features.props.push_back({static_cast<track::PropKind>(i % 2), {{17 + 0.7F * i, i - 3.0F}, 1}});
  track->hash = track::hash_track(*track);
  return track;
}

TrackPtr funfair_with_traffic() {
  using Kind = track::TrafficKind;
  auto track = std::make_shared<track::Track>(*funfair());
  const std::vector<track::TrafficPlan> plans = {
      {Kind::kAirliner, {{-35, -30}, {-35, 14}}}, {Kind::kTrain, {{40, -15}, {40, 42}}},
      {Kind::kBus, {{75, 14}, {52, 14}}},         {Kind::kPlough, {{45, 40}, {35, 30}, {-20, 30}, {-30, 40}}},
      {Kind::kBlast, {{-20, -8}, {-20, 8}}},      {Kind::kShutter, {{-45, 35}, {-45, 28}}},
      {Kind::kDoors, {{-10, 21}, {-10, 35}}},     {Kind::kBelt, {{-40, 2}, {0, 2}}}};
  for (const track::TrafficPlan& plan : plans) track->features.traffic.push_back(make_traffic(plan, *track));
  track->hash = track::hash_track(*track);
  return track;
}

}  // namespace support
