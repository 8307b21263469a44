// What kind of race a run was, and the part of each mode's rules that changes the race itself. Playing and verifying
// both call it, so a replay's retirements are never taken on trust.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sim/race.hpp"

namespace replay {

// A replay stores the number: add new modes at the end.
// A demonstration is bots alone, for ever. Practice is people without bots, for ever. A time trial is one person
// alone over the track's laps. In an elimination, on each lap, the last cart is out as soon as all the others have
// crossed the line.
enum class Mode { kRace, kPractice, kDemonstration, kTimeTrial, kElimination, kCup };
constexpr std::array<std::string_view, 6> kModeNames = {"race",       "practice",    "demonstration",
                                                        "time_trial", "elimination", "cup"};

constexpr std::string_view mode_name(Mode mode) { return kModeNames[static_cast<size_t>(mode)]; }
// Whether that mode can be a race of so many laps and carts.
bool mode_allows(Mode mode, int laps, int carts);

constexpr int elimination_laps(int carts) { return carts - 1; }
// The last of the carts that are still in an elimination. Nothing once the race is decided.
std::optional<int> cart_in_danger(const sim::Race& race);

// Takes out the carts that the mode's rules take out now. Call it after every Race::step, and after Recorder::note.
// It keeps no state of its own.
void retire_by_rule(Mode mode, sim::Race& race);

}  // namespace replay
