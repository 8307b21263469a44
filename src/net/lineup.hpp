// Who races in a room, and on what terms. The server and every client make the same match from it.
#pragma once

#include <string>
#include <vector>

#include "game/course.hpp"
#include "game/match.hpp"

namespace net {

// Raise it whenever two versions could not race each other: a change to messages.hpp, the server's own messages, or how
// a lineup becomes a match.
constexpr int kProtocol = 1;

struct Person {
  std::string name;
  std::string cart;
  replay::Looks looks;
};

struct Lineup {
  game::Mode mode = game::Mode::kRace;  // a race or an elimination
  sim::RuleSet rules = sim::RuleSet::kRush;
  ai::Skill skill = ai::Skill::kNormal;
  int carts = 6;  // at least; bots make up the number
  int laps = 0;   // 0 for the track's own
  bool contact = true;
  uint32_t seed = 1;
  int races_before = 0;
  std::vector<Person> people;  // one or more, and no more than the grid holds
};

// The course must have its lines for those rules. Match::people() then gives each person's seat.
game::MatchSetup setup_for(game::Course course, const Lineup& lineup);

}  // namespace net
