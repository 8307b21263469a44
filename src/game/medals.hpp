// The laps that a time trial asks for. They come from bots driving the same trial, so every track has them.
#pragma once

#include <array>
#include <optional>

#include "game/course.hpp"
#include "game/times.hpp"
#include "replay/replay.hpp"

namespace game {

enum class Medal { kNone, kBronze, kSilver, kGold, kAce };

// Bronze first. Each is quicker than the one before.
using MedalTimes = std::array<Hundredths, 4>;

// The cart that sets the medals for a driver of `cart`: the same under Rush rules, and the standard one under Classic.
sim::CartSpec medal_cart(const sim::CartSpec& cart);

// The best lap of an easy, a normal, a hard and an ace bot, each alone for up to three laps.
// Nothing where the ace cannot lap the course.
std::optional<MedalTimes> medal_times(const Course& course, const sim::CartSpec& cart = sim::default_cart());

struct MedalRuns {
  MedalTimes times = {};
  // The drives that set them. Where a medal allows more time than its bot took, its ghost is paced() to match.
  std::array<replay::Replay, 4> replays;
};

std::optional<MedalRuns> medal_runs(const Course& course, const sim::CartSpec& cart = sim::default_cart());
// A lap that equals a medal's time wins it.
Medal medal_for(const MedalTimes& times, Hundredths lap);

struct NextMedal {
  Medal medal = Medal::kBronze;
  Hundredths gap = 0;
};

// The next that a quicker lap would win. None after the ace's.
std::optional<NextMedal> next_medal(const MedalTimes& times, Hundredths lap);

}  // namespace game
