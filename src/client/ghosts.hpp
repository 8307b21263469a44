// The ghosts of the time trial in hand. Those of one track are remembered, so that a restart need not verify them
// again.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "client/ghost_race.hpp"
#include "core/blob.hpp"
#include "view/moving/ghost_cart.hpp"

namespace client {

struct GhostTimes {
  bool verified = false;
  std::string total;
  std::string best_lap;
};

// Where a ghost is: in the world, and just below it as shares of the picture.
struct GhostMark {
  float x = 0;
  float y = 0;
  float across = 0;
  float down = 0;
  bool present = false;
};

std::vector<GhostMark> marks_of(const std::vector<view::GhostCart>& ghosts, const view::Projection& projection);

struct Stretch {
  game::Hundredths lost = 0;  // a gain is negative
  std::string gap;
};

class Ghosts {
 public:
  void forget_track() { known_.clear(); }
  void begin();
  // `best_lap`, unless it is 0, is the pace to drive at. Nothing if the replay is refused. `packed` are a Verdict's
  // ghosts, or empty to make them here.
  std::optional<GhostTimes> add(const core::Blob& file, const std::shared_ptr<const track::Track>& track, int best_lap,
                                uint32_t colour, const core::Blob& packed = {});
  void follow(const sim::Race& race, int cart) { race_.follow(race, cart); }

  std::vector<view::GhostCart> carts(double frame) const;
  // The signed gap to each ghost, at the last sector.
  std::vector<std::string> splits() const;
  // Equal stretches of the lap, from the start line.
  std::vector<Stretch> time_lost(size_t ghost) const;

 private:
  std::map<std::pair<std::string, int>, std::shared_ptr<const replay::GhostSet>> known_;
  GhostRace race_;
  std::vector<uint32_t> colours_;
};

}  // namespace client
