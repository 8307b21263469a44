// Races of twelve carts over a simulated network. An argument is the number of races with faults, which is else 1,000.
#include <cstdio>
#include <ctime>

#include "support/network.hpp"

namespace {

using support::NetworkRace;

const std::vector<support::NamedCourse>& courses() { return support::shipped_courses(sim::RuleSet::kRush); }

void print_corrections(double round_trip_s) {
  std::vector<float> rivals, own = {0};
  double up = 0, down = 0, late = 0, frames = 0;
  for (uint32_t seed = 0; seed < courses().size(); ++seed) {
    NetworkRace race(courses()[seed], std::vector<support::Link>(4, {.round_trip_s = round_trip_s}), seed);
    race.run();
    for (const support::Screen& screen : race.screens) {
      rivals.insert(rivals.end(), screen.rival_errors_m.begin(), screen.rival_errors_m.end());
      own.insert(own.end(), screen.own_errors_m.begin(), screen.own_errors_m.end());
      up = std::max(up, static_cast<double>(screen.up.bytes) / race.now_s);
      down = std::max(down, static_cast<double>(screen.down.bytes) / race.now_s);
      late += screen.late_frames;
      frames += static_cast<double>(screen.pressed.size());
    }
  }
  std::printf(
      "%3.0f ms: a rival is out by %.2f m at the 95th percentile; the own cart, when clear, by %.3f m at most (%zu "
      "frames); "
      "keys late on %.0f of %.0f frames; %.1f KB/s up, %.1f down\n",
      1000 * round_trip_s, support::percentile(rivals, 0.95F), support::percentile(own, 1), own.size(), late, frames,
      up / 1000, down / 1000);
}

// In mid-race, the quickest of many turns.
void print_rollback() {
  constexpr int kFrames = 30;
  NetworkRace race(courses()[0], {{}}, 1);
  race.run_until(10);
  game::Match& match = *race.screens[0].match;
  game::Match::Snapshot snapshot, scratch;
  match.save(snapshot);
  net::Row row;
  row.fill(sim::kUp);
  std::clock_t plain = CLOCKS_PER_SEC, rolled = CLOCKS_PER_SEC;
  for (int turn = 0; turn < 500; ++turn) {
    const std::clock_t start = std::clock();
    match.restore(snapshot);
    match.save(scratch);
    const std::clock_t restored = std::clock();
    for (int frame = 0; frame < kFrames; ++frame) match.step_as_told(row);
    const std::clock_t end = std::clock();
    plain = std::min(plain, end - restored);
    rolled = std::min(rolled, end - start);
  }
  std::printf("Rolling back 30 frames takes %.2f times as long as simulating them\n",
              static_cast<double>(rolled) / static_cast<double>(plain));
}

}  // namespace

int main(int argc, char** argv) {
  for (const double round_trip_s : {0.1, 0.15, 0.2}) print_corrections(round_trip_s);
  print_rollback();
  const uint32_t races = argc > 1 ? std::stoul(argv[1]) : 1000;
  uint32_t agreed = 0;
  for (uint32_t seed = 0; seed < races; ++seed) {
    NetworkRace race(courses()[seed % courses().size()], support::faulty_links(seed), seed);
    race.run();
    agreed += race.agrees();
  }
  std::printf("In %u of %u races with faults, every screen has the server's result and no hash differs\n", agreed,
              races);
  return agreed == races ? 0 : 1;
}
