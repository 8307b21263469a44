// The shapes that the page's engine and the server's both have.
#pragma once

#include "app/shapes.hpp"
#include "net/lineup.hpp"

namespace app {

APRON_WORDS(ai::Skill, Skill, words_of(ai::kSkills, ai::skill_name));
APRON_WORDS(game::Mode, Mode, words_of(replay::kModes, [](const replay::ModeRow& row) { return row.name; }));
APRON_SHAPE(replay::Looks, Looks, livery, beacon, horn);
APRON_SHAPE(net::Person, Person, name, cart, looks);
APRON_SHAPE(net::Lineup, Lineup, mode, rules, skill, carts, laps, contact, seed, racesBefore, people);

}  // namespace app
