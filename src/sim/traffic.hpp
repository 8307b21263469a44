// A cart against the traffic, under Rush rules. A solid part is a wall that moves: it stops and nudges a cart, but
// gives it no speed. Where it would press a cart against a wall, land on it or hold it up, the cart stops being solid
// instead.
#pragma once

#include <optional>
#include <span>

#include "sim/cart.hpp"
#include "sim/walls.hpp"
#include "track/track.hpp"

namespace sim {

struct TrafficTouch {
  int traffic = 0;
  WallTouch touch;
};

// `states` has one for each of the track's traffic, as it was `since_s` ago.
std::optional<TrafficTouch> resolve_traffic(Cart& cart, const track::Track& track,
                                            std::span<const track::TrafficState> states, float since_s,
                                            const Tuning& tuning);

// From a point of that deck to the nearest solid part.
float room_from_traffic(core::Vec2 point, int deck, const track::Track& track,
                        std::span<const track::TrafficState> states);

// How jet blast carries the cart. It dies away before a wall.
core::Vec2 blast_velocity(const Cart& cart, const track::Track& track, std::span<const track::TrafficState> states,
                          const TrafficTuning& tuning);

}  // namespace sim
