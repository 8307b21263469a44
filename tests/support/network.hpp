// A room's race over a simulated network: seeded delay, jitter, loss as TCP shows it, and clocks that drift.
#pragma once

#include <deque>
#include <memory>

#include "core/random.hpp"
#include "net/predictor.hpp"
#include "net/sealer.hpp"
#include "support/trials.hpp"

namespace support {

struct Link {
  double round_trip_s = 0.1;
  double jitter_s = 0.005;  // each way, on top
  float loss = 0;           // a lost packet comes a retransmission later, and holds up those behind it
  double drift = 0;         // of the client's clock
  double picture_s = 1.0 / 60;
  // No pictures in between, as in a hidden tab.
  double hidden_from_s = 0;
  double hidden_to_s = 0;
  double reload_s = 1e9;  // when the page forgets the race, and is sent it again
};

class Pipe {
 public:
  void send(std::string bytes, double now_s, const Link& link, core::Random& random);
  std::optional<std::string> take(double now_s);
  size_t bytes = 0;  // with the headers of Colyseus, WebSocket, TCP and IP

 private:
  std::deque<std::pair<double, std::string>> on_the_way_;
};

// One person's page. A bot is at the keys, and sees the race as it is predicted.
struct Screen {
  Link link;
  std::unique_ptr<game::Match> match;
  std::unique_ptr<net::Predictor> predictor;
  std::optional<ai::Driver> driver;
  Pipe up;
  Pipe down;
  double last_picture_s = 0;
  double next_picture_s = 0;
  std::vector<std::vector<core::Vec2>> shown;  // by frame and cart; empty for a frame that was not
  std::vector<sim::Keys> pressed;              // by frame

  // Between where a cart was shown and where it turned out to be, for each frame.
  std::vector<float> rival_errors_m;
  std::vector<float> own_errors_m;  // while no other cart had been near for a while
  int clear_frames = 0;
  int late_frames = 0;  // on which the server sealed other keys than were pressed
  int stalled_pictures = 0;
};

class NetworkRace {
 public:
  NetworkRace(const NamedCourse& course, const std::vector<Link>& links, uint32_t seed, int laps = 1, int carts = 12);

  void run_until(double until_s);
  // Until every screen has the end.
  void run();
  // Whether every screen has the server's result, and no hash ever differed.
  bool agrees() const;

  game::Course course;
  net::Lineup lineup;
  net::Sealer sealer;
  std::vector<Screen> screens;
  double now_s = 0;

 private:
  void load(int person);
  void draw(int person);

  core::Random random_;
};

// Two to four people, each with their own troubles.
std::vector<Link> faulty_links(uint64_t seed);
float percentile(std::vector<float> values, float share);

}  // namespace support
