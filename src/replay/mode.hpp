// What kind of race a run was, and the part of each mode's rules that changes the race itself. Playing and verifying
// both call it, so a replay's retirements are never taken on trust.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sim/race.hpp"

namespace replay {

// A replay stores the number: add new modes at the end, here and in kModes.
enum class Mode { kRace, kPractice, kDemonstration, kTimeTrial, kElimination, kCup };

constexpr int kCupCarts = 6;

struct ModeRow {
  std::string_view name;
  bool flag = true;  // it has a countdown, a last lap, results and a replay
  bool bots = true;
  bool people = true;
  int carts = 0;  // the size of its field, where that is not the player's choice
  bool always_items = false;
  // On each lap, the last cart is out as soon as all the others have crossed the line.
  bool eliminates = false;
};

constexpr std::array<ModeRow, 6> kModes = {{
    {.name = "race"},
    {.name = "practice", .flag = false, .bots = false},
    {.name = "demonstration", .flag = false, .people = false},
    {.name = "trial", .bots = false, .carts = 1, .always_items = true},
    {.name = "elimination", .eliminates = true},
    {.name = "cup", .carts = kCupCarts},
}};

constexpr const ModeRow& row_of(Mode mode) { return kModes[static_cast<size_t>(mode)]; }
// Whether that mode can be a race of so many laps and carts.
bool mode_allows(Mode mode, int laps, int carts);

constexpr int elimination_laps(int carts) { return carts - 1; }
// The last of the carts that are still in an elimination. Nothing once the race is decided.
std::optional<int> cart_in_danger(const sim::Race& race);

// Takes out the carts that the mode's rules take out now. Call it after every Race::step, and after Recorder::note.
// It keeps no state of its own.
void retire_by_rule(Mode mode, sim::Race& race);

}  // namespace replay
