// A race with its seats filled, each by a bot or by a person, from the countdown to the results. It knows no clock: a
// step is a frame. It can be saved and restored at any frame, and then runs on as it did the first time.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/driver.hpp"
#include "core/result.hpp"
#include "game/deeds.hpp"
#include "game/party.hpp"
#include "game/splits.hpp"
#include "replay/player.hpp"
#include "replay/recorder.hpp"
#include "sim/race.hpp"

namespace game {

using replay::Mode;

enum class Phase { kCountdown, kDriving, kFlag, kResults };

struct Seat {
  std::optional<ai::Skill> bot;  // none for a person
  int persona = 0;               // a bot's place in ai::personas()
  sim::Entrant entrant;
  int player = 0;       // from 1, for one of several people
  replay::Looks looks;  // a person's
  std::string name;     // of a person in a room
};

struct MatchSetup {
  std::shared_ptr<const track::Track> track;
  // The plan for the first bot's cart, made with the match unless this is it. Pass it in to use one for many races.
  std::shared_ptr<const ai::Lines> lines;
  std::vector<Seat> seats;  // in grid order, with up to kMostPeople people anywhere among them
  int laps = 0;             // 0 for no limit
  uint64_t seed = 1;
  sim::Tuning tuning = sim::default_tuning();
  bool items = true;
  bool record = false;
  // Where the keys of every seat come from, until take_over(). See script_setup.
  std::shared_ptr<const replay::Replay> script;
  Mode mode = Mode::kRace;
  bool countdown = false;
  LapTrace lap_to_beat;
  sim::Contact contact = sim::Contact::kAll;
  int last_call_frames = INT_MAX;  // see Patience::follow
};

// The setup that plays a replay, which has been verified on that track. Its seats are bots of that skill for after a
// take-over.
core::Result<MatchSetup> script_setup(std::shared_ptr<const replay::Replay> script,
                                      std::shared_ptr<const track::Track> track, ai::Skill skill = ai::Skill::kNormal);

// `count` bots of one skill, taking the personas in turn.
std::vector<Seat> bot_seats(int count, ai::Skill skill, const sim::CartSpec& spec = sim::default_cart());

class Match {
 public:
  static constexpr int kCountdownFrames = 3 * sim::kFramesPerSecond;
  // How long the last person's cart is seen driving on before the results.
  static constexpr int kFlagFrames = 2 * sim::kFramesPerSecond;

  // All that a step changes, besides the race and its recording.
  struct State {
    Phase phase = Phase::kDriving;
    int frames_in_phase = 0;
    std::vector<std::optional<ai::Driver>> drivers;  // for each seat; a person's has none before the flag
    std::vector<Splits> splits;                      // for each person
    std::vector<Deeds> deeds;                        // likewise
    Patience patience;
  };

  // For the Match that made it, until that is retuned or taken over.
  struct Snapshot {
    sim::Race::Snapshot race;
    State state;
  };

  explicit Match(MatchSetup setup);

  // One frame. `keys` are by seat; a missing one holds none. Those of a bot's seat are not read, nor those of a person
  // who has finished, whom a bot drives on.
  void step(std::span<const sim::Keys> keys = {});
  // One frame of a race whose bots run elsewhere: every seat's keys are given.
  void step_as_told(std::span<const sim::Keys> keys);
  // While a person is away, a bot drives their cart.
  void set_away(int seat, bool away);
  bool bots_racing() const;
  // Steps until every bot has finished or the race has timed out.
  void run_to_flag();
  // Whether the race has gone on several times as long as its slowest bot should need. Never without a lap limit.
  bool timed_out() const;

  // Allocates nothing when `snapshot` has been saved into before.
  void save(Snapshot& snapshot) const;
  // Back to an earlier frame. What was recorded after it is forgotten.
  void restore(const Snapshot& snapshot);

  // The race so far, with the bots' names and looks. The caller adds the LevelRef and the people's names. An error
  // unless the setup asked for `record`.
  core::Result<replay::Replay> replay() const;

  // Whether step() is playing the script. It then does nothing at the script's end.
  bool scripted() const { return player_.has_value(); }
  // To any frame of the script, forwards or back.
  void seek(int frame) { player_->seek(race_, frame); }
  // Leaves the script at this frame. After a countdown a person drives that seat, and bots the others.
  void take_over(int seat);

  // Changes the numbers in mid-race, and gives every seat that cart. The bots plan again.
  void retune(const sim::Tuning& tuning, const sim::CartSpec& spec);

  const MatchSetup& setup() const { return setup_; }
  const sim::Race& race() const { return race_; }
  const State& state() const { return state_; }
  // The people's seats, in the order of their numbers.
  const std::vector<int>& people() const { return people_; }
  // 3, 2, 1, then 0.
  int countdown() const;
  // The next stretch of the path that a bot means to take, from its cart onwards. Empty for a person.
  std::vector<core::Vec2> intended_path(int seat, float length_m) const;
  // The point that a bot is steering for. Nothing for a person.
  std::optional<core::Vec2> target(int seat) const;

 private:
  void fill_seats(std::vector<int> people);
  std::vector<std::shared_ptr<const ai::Lines>> plan_bots();
  ai::Driver& driver_of(int seat);
  void advance(std::span<const sim::Keys> keys, bool told);
  void race_frame(std::span<const sim::Keys> keys, bool told);
  void enter(Phase phase);

  MatchSetup setup_;
  sim::Race race_;
  State state_;
  std::vector<int> people_;
  std::vector<sim::Keys> keys_;
  std::vector<bool> away_;
  std::optional<replay::Recorder> recorder_;
  std::optional<replay::Player> player_;
};

}  // namespace game
