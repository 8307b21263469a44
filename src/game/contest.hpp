// A race with its seats filled: each by a bot, or by a person whose keys come from outside.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/line.hpp"
#include "ai/persona.hpp"
#include "ai/skill.hpp"
#include "core/result.hpp"
#include "replay/player.hpp"
#include "replay/recorder.hpp"
#include "sim/race.hpp"

namespace ai {
class Driver;
}

namespace game {

struct Seat {
  std::optional<ai::Skill> bot;  // none for a person
  int persona = 0;               // a bot's place in ai::personas()
  sim::Entrant entrant;
  int player = 0;  // from 1, for one of several people
};

struct ContestSetup {
  std::shared_ptr<const track::Track> track;
  // The plan for the first bot's cart, made with the contest unless this is it. Pass it in to use one for many races.
  std::shared_ptr<const ai::Lines> lines;
  std::vector<Seat> seats;  // in grid order
  int laps = 0;             // 0 for no limit
  uint64_t seed = 1;
  sim::Tuning tuning = sim::default_tuning();
  bool items = true;
  bool record = false;
  // Where the keys of every seat come from, until take_over(). See script_setup.
  std::shared_ptr<const replay::Replay> script;
  replay::Mode mode = replay::Mode::kRace;
};

// The setup that plays a replay, which has been verified on that track. Its seats are bots of that skill for after a
// take-over.
core::Result<ContestSetup> script_setup(std::shared_ptr<const replay::Replay> script,
                                        std::shared_ptr<const track::Track> track,
                                        ai::Skill skill = ai::Skill::kNormal);

// `count` bots of one skill, taking the personas in turn.
std::vector<Seat> bot_seats(int count, ai::Skill skill, const sim::CartSpec& spec = sim::default_cart());

class Contest {
 public:
  explicit Contest(ContestSetup setup);
  Contest(Contest&&) noexcept;
  Contest& operator=(Contest&&) noexcept;
  ~Contest();

  // One frame. `people` has the keys of the people's seats, in grid order; a missing one holds none. A person who has
  // finished is driven on by a bot.
  void step(std::span<const sim::Keys> people = {});
  bool bots_racing() const;
  // Steps until every bot has finished or the race has timed out.
  void run_to_flag();
  // Whether the race has gone on several times as long as its slowest bot should need. Never without a lap limit.
  bool timed_out() const;

  // The race so far, with the bots' names and looks. The caller adds the LevelRef and the people's names. An error
  // unless the setup asked for `record`.
  core::Result<replay::Replay> replay() const;

  // Whether step() is playing the script. It then does nothing at the script's end.
  bool scripted() const { return player_.has_value(); }
  // To any frame of the script, forwards or back.
  void seek(int frame) { player_->seek(race_, frame); }
  // Leaves the script at this frame. A person drives that seat from here, and bots the others.
  void take_over(int seat);

  // Changes the numbers in mid-race, and gives every seat that cart. The bots plan again.
  void retune(const sim::Tuning& tuning, const sim::CartSpec& spec);

  const ContestSetup& setup() const { return setup_; }
  const sim::Race& race() const { return race_; }
  // The next stretch of the path that a bot means to take, from its cart onwards. Empty for a person.
  std::vector<core::Vec2> intended_path(int seat, float length_m) const;
  // The point that a bot is steering for. Nothing for a person.
  std::optional<core::Vec2> target(int seat) const;

 private:
  void seat_drivers();
  std::vector<std::shared_ptr<const ai::Lines>> plan_bots();
  ai::Driver& driver_of(int seat);

  ContestSetup setup_;
  sim::Race race_;
  std::vector<std::unique_ptr<ai::Driver>> drivers_;  // a person's seat has none before the flag
  std::vector<sim::Keys> keys_;
  std::optional<replay::Recorder> recorder_;
  std::optional<replay::Player> player_;
};

}  // namespace game
