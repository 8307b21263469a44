// Ways to set up and drive races in tests and benchmarks.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "sim/race.hpp"

namespace support {

using TrackPtr = std::shared_ptr<const track::Track>;

// The names of the folders of levels/, sorted.
std::vector<std::string> shipped_level_ids();
TrackPtr shipped_track(const std::string& id, bool reverse = false, bool mirror = false);

sim::Entrant cart_at(core::Vec2 position, float heading_deg, float speed_mps = 0);
// Under the rules of its carts.
sim::Race race_of(TrackPtr track, std::vector<sim::Entrant> entrants, int laps = 0);

// Holds one Keys for each cart.
void hold(sim::Race& race, const std::vector<sim::Keys>& keys, int frames);

// Steers for a point at about that speed.
sim::Keys keys_towards(const sim::Cart& cart, core::Vec2 target, float speed_mps);
// Follows the middle of the road, forwards (`way` 1) or backwards (-1), slowly enough for any bend.
sim::Keys keys_along_route(const sim::Race& race, int cart, int way = 1, float speed_mps = 10);

// Random keys for every cart, each set held for a random time, with a leaning towards the throttle.
class Monkey {
 public:
  Monkey(size_t carts, uint64_t seed) : random_(seed), keys_(carts) {}
  const std::vector<sim::Keys>& next();

 private:
  core::Random random_;
  std::vector<sim::Keys> keys_;
};

}  // namespace support
