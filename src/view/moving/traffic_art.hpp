// The airport's traffic, with its way over the ground and its signals. What is solid is drawn to fill its part exactly,
// and yellow always says where it is about to be.
#pragma once

#include "track/traffic.hpp"
#include "view/draw/pen.hpp"
#include "view/ground/theme.hpp"

namespace view {

struct TrafficMoment {
  track::TrafficState state;
  float race_s = 0;
  float time_s = 0;  // for what flashes
  Theme theme = Theme::kApron;
};

// Round all that the two functions below draw.
Box reach_of(const track::Traffic& traffic);
// All that goes under the carts, as far as it is in `sight`.
void draw_traffic(Sketch& sketch, const track::Traffic& traffic, const TrafficMoment& moment, const Box& sight);
// An airliner's body. It is see-through, the more so the nearer it is to `eye`, and its wheels show on top.
void draw_traffic_overhead(Sketch& sketch, const track::Traffic& traffic, const TrafficMoment& moment, core::Vec2 eye);

}  // namespace view
