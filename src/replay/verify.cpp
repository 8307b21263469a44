#include "replay/verify.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "replay/player.hpp"
#include "replay/recorder.hpp"
#include "replay/setup.hpp"

namespace replay {
namespace {

std::string seconds(double time_s) { return core::format_number(time_s) + " s"; }

// What a run claims that the same keys do not give.
std::optional<std::string> false_claim(const Run& claimed, const Run& actual) {
  if (claimed.lap_ends_s.size() != actual.lap_ends_s.size() || claimed.finished != actual.finished) {
    return "claims " + std::to_string(claimed.lap_ends_s.size()) + " laps" + (claimed.finished ? " and the flag" : "") +
           ", but its keys give " + std::to_string(actual.lap_ends_s.size()) + (actual.finished ? " and the flag" : "");
  }
  for (size_t lap = 0; lap < claimed.lap_ends_s.size(); ++lap) {
    if (claimed.lap_ends_s[lap] == actual.lap_ends_s[lap]) continue;
    return "claims a time of " + seconds(claimed.lap_ends_s[lap]) + " after lap " + std::to_string(lap + 1) +
           ", but its keys give " + seconds(actual.lap_ends_s[lap]);
  }
  if (claimed.place != actual.place) {
    return "claims place " + std::to_string(claimed.place) + ", but its keys give " + std::to_string(actual.place);
  }
  if (claimed.path != actual.path) return "has a path that its keys do not give";
  return std::nullopt;
}

}  // namespace

Verdict verify(const Replay& replay, std::shared_ptr<const track::Track> track,
               const std::function<void(const sim::Race&)>& watch) {
  if (replay.physics_version != sim::kPhysicsVersion) {
    return {Standing::kOtherPhysics,
            std::string("It is from ") + (replay.physics_version < sim::kPhysicsVersion ? "an earlier" : "a later") +
                " version of the physics (" + std::to_string(replay.physics_version) + "; this is " +
                std::to_string(sim::kPhysicsVersion) + "), so it cannot be verified."};
  }
  if (replay.track_hash != track->hash) {
    return {Standing::kOtherTrack, "It was recorded on another track, or another version of this one (hash " +
                                       core::hex(replay.track_hash) + "; this is " + core::hex(track->hash) +
                                       "), so it cannot be verified."};
  }
  const core::Result<sim::RaceSetup> setup = restore_setup(replay, std::move(track));
  if (!setup) return {Standing::kRefused, setup.error().message};
  if (hash_tuning(*setup) != replay.tuning_hash) {
    return {Standing::kOtherPhysics,
            "It was recorded by a version with other tuning values, so it cannot be verified."};
  }

  Verdict verdict = {.race = sim::Race(*setup)};
  const auto refuse = [&](std::string message) {
    verdict.message = std::move(message);
    return std::move(verdict);
  };
  sim::Race& race = *verdict.race;
  Recorder recorder(race);
  std::vector<sim::Keys> keys;
  for (;;) {
    apply_retirements(replay, race);
    if (watch) watch(race);
    if (race.frame() == replay.frames) break;
    recorded_keys(replay, race.frame(), keys);
    race.step(keys);
    recorder.note(race);
    const size_t second = race.frame() / sim::kFramesPerSecond;
    const bool checked = race.frame() % sim::kFramesPerSecond == 0 && second <= replay.second_hashes.size();
    if (checked && replay.second_hashes[second - 1] != static_cast<uint32_t>(race.hash())) {
      return refuse("Its keys do not give the recorded race: the two part in second " + std::to_string(second) + ".");
    }
  }
  if (race.hash() != replay.final_hash)
    return refuse("Its keys do not give the recorded race: the two end differently.");
  const core::Result<Replay> actual = recorder.replay(race);
  if (!actual) return refuse(actual.error().message);
  for (size_t i = 0; i < replay.runs.size(); ++i) {
    if (const auto claim = false_claim(replay.runs[i], actual->runs[i]))
      return refuse("Cart " + std::to_string(i) + " " + *claim + ".");
  }
  verdict.standing = Standing::kVerified;
  return verdict;
}

}  // namespace replay
