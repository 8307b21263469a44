// Replays and ghosts on their way to and from JavaScript, where a replay is always the bytes of its file.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/js.hpp"
#include "game/rivalry.hpp"
#include "game/theatre.hpp"
#include "view/moving/ghost_cart.hpp"

namespace app {

// {bytes} or {error}. `origin` is the page's LevelOrigin, and `name` is given to a person who raced alone.
val recorded(const game::Contest& contest, const val& origin, const std::string& name);
// `player` is from 1 for one of several people, and otherwise 0.
val to_driver(const ai::Persona& livery, int player);
val viewer_state(const game::Theatre& theatre);
// The carts of a replay that cannot be raced again; none for one that can.
std::vector<view::GhostCart> phantoms_of(const game::Theatre& theatre);
// Where each is, in the world and as shares of the picture.
val phantom_marks(const std::vector<view::GhostCart>& phantoms, const view::Projection& projection);

// The ghosts of the time trial in hand. It remembers those of one track, so that a restart need not verify them again.
class Ghosts {
 public:
  void forget_track() { known_.clear(); }
  void begin();
  // `best_lap`, unless it is 0, is the pace to drive at. Null if the replay is refused.
  val add(const std::string& bytes, const std::shared_ptr<const track::Track>& track, int best_lap, uint32_t colour);

  game::Rivalry& rivalry() { return rivalry_; }
  std::vector<view::GhostCart> phantoms(double frame) const;
  std::vector<std::string> splits() const;
  val time_lost(int ghost) const;

 private:
  std::map<std::pair<std::string, int>, std::shared_ptr<const replay::GhostSet>> known_;
  game::Rivalry rivalry_;
  std::vector<uint32_t> colours_;
};

}  // namespace app
