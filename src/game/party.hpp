// Several people in one race: how their carts look, who they race against, and how long they wait for each other.
// A person is counted from 0, and is called player 1 and so on.
#pragma once

#include <array>
#include <climits>
#include <optional>
#include <span>
#include <vector>

#include "ai/persona.hpp"
#include "replay/replay.hpp"

namespace game {

constexpr int kMostPeople = replay::kMaxPlayers;

// Each has its own number and look, and none has a name. The first four differ in lightness too. Someone alone has the
// first.
ai::Persona player_livery(int person = 0);

// Places in ai::personas(), passing over any whose number or colour could be taken for one of those people's.
std::vector<int> rivals_for(int people);

// From 0, among the people, who share the back of the grid. In as many races as there are people, each has every place.
constexpr int grid_turn(int person, int people, int race) { return (person + people - race % people) % people; }

// Once someone is done, the others have as long as they keep gaining ground. Thus a slow driver gets to finish, and a
// pad that was put down holds nobody up.
class Patience {
 public:
  static constexpr int kFrames = 20 * sim::kFramesPerSecond;
  static constexpr int kWarningFrames = 10 * sim::kFramesPerSecond;
  static constexpr float kGainM = 10;

  // Call after every frame, with each person's cart. Nobody has longer than `most_frames` after the first finishes.
  void follow(const sim::Race& race, std::span<const int> people, int most_frames = INT_MAX);

  bool waiting() const { return waiting_; }
  // Whether nobody is left to wait for.
  bool over() const { return over_; }
  // The whole seconds that the person has left, once it is time to warn of them.
  std::optional<int> seconds_left(int person) const;

 private:
  std::array<sim::Idling, kMostPeople> stragglers_;
  int since_finish_frames_ = 0;
  bool waiting_ = false;
  bool over_ = false;
};

}  // namespace game
