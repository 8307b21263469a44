// What a front end is told about a session, ready to show. A time that does not exist yet is an empty string.
#pragma once

#include <string>
#include <vector>

#include "client/session.hpp"
#include "game/career.hpp"
#include "game/coach.hpp"

namespace client {

struct Driver {
  std::string name;
  int number = 0;
  uint32_t colour = 0;
  std::string pattern;
  int player = 0;  // from 1 for one of several people, and otherwise 0
  uint32_t beacon = 0;
  std::optional<ai::Temperament> temperament;  // of a rival
  std::string cart;                            // the shipped one that it looks like
};

Driver driver_of(const ai::Persona& livery, int player);

// What stays the same for the whole session.
struct Field {
  game::Mode mode = game::Mode::kRace;
  sim::RuleSet rules = sim::RuleSet::kClassic;
  int laps = 0;             // 0 for no limit
  std::vector<int> people;  // each person's cart
  int player = 0;           // the first of them
  bool boosts = false;      // whether the boost key can ever do anything
  bool taken_over = false;  // from a replay
  std::vector<Driver> drivers;
  std::string shift;
  bool in_room = false;
  bool watching = false;  // as one who came too late for the start
};

Field field_of(const Session& session);

struct PersonState {
  int place = 0;
  int lap = 0;
  int laps_done = 0;
  float boost = 0;  // the share of the tank or the rack that is full
  bool boosting = false;
  int bags = 0;
  int rack = 0;
  bool towed = false;  // in a slipstream
  bool wrong_way = false;
  bool missed_gate = false;
  bool finished = false;
  int seconds_left = -1;  // before the others stop waiting
  std::string time;
  std::string best_lap;
  std::string last_lap;
  std::string last_lap_gap;
  // Where the cart was last drawn, as shares of the canvas.
  float across = 0;
  float down = 0;
  game::Prompt prompt = game::Prompt::kNone;
  bool off_road = false;
};

struct CartState {
  float x = 0;
  float y = 0;
  float heading = 0;
  float speed_mps = 0;
  int keys = 0;
  bool out = false;
};

struct TrafficMark {
  float x = 0;
  float y = 0;
  bool present = false;
  bool signal = false;
};

// In a room, the last whole second that the server has sealed and that has been simulated here.
struct Confirmed {
  int frame = 0;
  std::string hash;
  int desyncs = 0;
};

// What changes from frame to frame.
struct Readout {
  game::Phase phase = game::Phase::kDriving;
  int frame = 0;
  int countdown = 0;
  bool counts = false;    // whether the times may be records
  bool recorded = false;  // whether there is a replay to be had
  int in_danger = -1;     // the cart that elimination would take next
  int final_call = -1;    // the same, once the leader has crossed the line that it must reach
  std::string split;      // the signed gap to the best lap, at the last mark passed
  std::vector<std::string> ghost_splits;
  std::vector<PersonState> people;
  std::vector<int> order;
  std::vector<CartState> carts;
  std::vector<TrafficMark> traffic;
  std::vector<game::StarState> stars;  // of a shift
  Confirmed confirmed;
};

// Fills in all but the ghosts' splits. It is given the last readout, whose lists it uses again.
void read_out(const Session& session, Readout& readout);
void mark_traffic(const sim::Race& race, std::vector<TrafficMark>& marks);

// The first person's time at each mark of the last lap, and since the green light at its end.
struct LastLap {
  game::LapTrace trace;
  game::Hundredths total = 0;
};

LastLap last_lap_of(const Session& session);

}  // namespace client
