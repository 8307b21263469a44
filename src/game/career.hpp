// The shifts of assets/career.ini, and the judging of their stars. All are under Rush rules, with items.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "game/race_request.hpp"

namespace game {

constexpr int kStarsInAShift = 3;

// The first six are upper limits, and the rest lower ones. Times are seconds.
enum class Measure {
  kPlace,
  kTime,
  kLap,
  kWalls,
  kSpills,
  kKnocks,
  kFinish,
  kMargin,
  kThrows,
  kScoops,
  kDelivered,
  kTow,
  kJumps,
  kJets
};
constexpr std::array<std::string_view, 14> kMeasureNames = {"place",     "time",   "lap",    "walls",  "spills",
                                                            "knocks",    "finish", "margin", "throws", "scoops",
                                                            "delivered", "tow",    "jumps",  "jets"};

struct Goal {
  Measure measure = Measure::kFinish;
  float amount = 0;
};

struct Shift {
  std::string id;
  std::string title;  // what kind of shift it is, as a word that the page translates
  int rank = 0;
  std::string track;  // the folder of a shipped level; for a cup, of its first race
  int cup = 0;
  Mode mode = Mode::kRace;
  ai::Skill skill = ai::Skill::kNormal;
  int carts = 6;
  int laps = 2;
  bool reverse = false;
  bool mirror = false;
  std::string cart = "tug";
  std::string rivals_cart;  // if it is not the player's
  int rival = -1;           // the persona on pole
  // A star needs all of its goals in one finished race. Each can be won in a race of its own.
  std::array<std::vector<Goal>, kStarsInAShift> stars;
};

struct Rank {
  std::string name;
  int stars = 0;  // that open its shifts
};

struct Career {
  std::vector<Rank> ranks;
  std::vector<Shift> shifts;
};

core::Result<Career> read_career(std::string_view bytes, std::string_view file);
const Career& career();
// Null for an unknown id.
const Shift* shift_named(std::string_view id);
// The highest that is open with so many stars.
int rank_for(int stars);

// Its rivals have the same seed every time.
RaceRequest request_for(const Shift& shift);

struct StarState {
  bool won = false;
  bool lost = false;  // in this race
  int count = 0;      // so far, for its first goal
};

std::array<StarState, kStarsInAShift> judge(const Shift& shift, const Match& match);
// For a shift that is a cup, by the place in its standings. Bit n is star n.
int cup_stars(const Shift& shift, int place);

}  // namespace game
