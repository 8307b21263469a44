#include "support/racing.hpp"

#include <cassert>

#include "level/level.hpp"
#include "support/files.hpp"

namespace support {

std::vector<std::string> shipped_level_ids() {
  std::vector<std::string> ids;
  for (const auto& entry : std::filesystem::directory_iterator(project_root() / "levels")) {
    if (entry.is_directory()) ids.push_back(entry.path().filename());
  }
  std::sort(ids.begin(), ids.end());
  return ids;
}

TrackPtr shipped_track(const std::string& id, bool reverse, bool mirror) {
  const std::string picture = read_file(project_root() / "levels" / id / "track.png");
  const std::string ini = read_file(project_root() / "levels" / id / "level.ini");
  const level::Level level =
      level::build_level({picture, "track.png", ini, id}, {.reverse = reverse, .mirror = mirror});
  assert(level.races());
  return level.track;
}

sim::Entrant cart_at(core::Vec2 position, float heading_deg, float speed_mps) {
  return {.at = core::Pose{position, core::radians(heading_deg)}, .speed_mps = speed_mps};
}

sim::Race race_of(TrackPtr track, std::vector<sim::Entrant> entrants, int laps) {
  const sim::RuleSet rules = entrants.at(0).spec.rule_set();
  return sim::Race({std::move(track), std::move(entrants), laps, sim::default_tuning(rules)});
}

void hold(sim::Race& race, const std::vector<sim::Keys>& keys, int frames) {
  for (int frame = 0; frame < frames; ++frame) race.step(keys);
}

sim::Keys keys_towards(const sim::Cart& cart, core::Vec2 target, float speed_mps) {
  const float error = angle_between(cart.ahead, target - cart.position);
  const sim::Keys steering = error > 0.04F ? sim::kRight : error < -0.04F ? sim::kLeft : 0;
  return steering | (cart.speed_mps < speed_mps ? sim::kUp : cart.speed_mps > speed_mps + 1 ? sim::kDown : 0);
}

sim::Keys keys_along_route(const sim::Race& race, int cart, int way, float speed_mps) {
  const sim::Cart& driven = race.carts()[cart];
  const float ahead_m = static_cast<float>(way) * (2 + 0.3F * speed_mps);
  return keys_towards(driven, track::point_ahead(race.track().route, driven.progress.fix, ahead_m).position, speed_mps);
}

const std::vector<sim::Keys>& Monkey::next() {
  for (sim::Keys& keys : keys_) {
    if (random_.below(20) != 0) continue;
    keys = static_cast<sim::Keys>(random_.below(16));
    if (random_.chance(0.6F)) keys = (keys | sim::kUp) & ~sim::kDown;
    if (random_.chance(0.005F)) keys |= sim::kReset;
  }
  return keys_;
}

}  // namespace support
