#include "replay/verify.hpp"

#include "core/hash.hpp"
#include "core/say.hpp"
#include "replay/player.hpp"
#include "replay/recorder.hpp"
#include "replay/setup.hpp"
#include "sim/hashes.hpp"

namespace replay {
namespace {

using core::say;

// What a run claims that the same keys do not give.
std::optional<std::string> false_claim(size_t cart, const Run& claimed, const Run& actual) {
  if (claimed.lap_ends_s.size() != actual.lap_ends_s.size() || claimed.finished != actual.finished) {
    const std::string flag = say("verdict.and_flag", " and the flag");
    return say("verdict.laps", "Cart {0} claims {1} laps{2}, but its keys give {3}{4}.",
               {cart, claimed.lap_ends_s.size(), claimed.finished ? flag : "", actual.lap_ends_s.size(),
                actual.finished ? flag : ""});
  }
  for (size_t lap = 0; lap < claimed.lap_ends_s.size(); ++lap) {
    if (claimed.lap_ends_s[lap] == actual.lap_ends_s[lap]) continue;
    return say("verdict.time", "Cart {0} claims a time of {1} s after lap {2}, but its keys give {3} s.",
               {cart, claimed.lap_ends_s[lap], lap + 1, actual.lap_ends_s[lap]});
  }
  if (claimed.retired_frame != actual.retired_frame)
    return say("verdict.retirement", "Cart {0} does not retire as the rules say.", {cart});
  if (claimed.place != actual.place) {
    return say("verdict.place", "Cart {0} claims place {1}, but its keys give {2}.",
               {cart, claimed.place, actual.place});
  }
  if (claimed.path != actual.path) return say("verdict.path", "Cart {0} has a path that its keys do not give.", {cart});
  return std::nullopt;
}

}  // namespace

Verdict verify(const Replay& replay, std::shared_ptr<const track::Track> track,
               const std::function<void(const sim::Race&)>& watch) {
  if (!sim::rule_set_of_physics(replay.physics_version)) {
    constexpr int kLatest = sim::physics_version(sim::kRuleSets.back());
    const auto why =
        replay.physics_version < kLatest
            ? core::Phrase{"verdict.earlier",
                           "It is from an earlier version of the physics ({0}; this is {1}), so it cannot be verified."}
            : core::Phrase{"verdict.later",
                           "It is from a later version of the physics ({0}; this is {1}), so it cannot be verified."};
    return {Standing::kOtherPhysics, say(why, {replay.physics_version, kLatest})};
  }
  const uint64_t track_hash = sim::hash_track(*track, replay.rule_set());
  if (replay.track_hash != track_hash) {
    return {Standing::kOtherTrack, say("verdict.track",
                                       "It was recorded on another track, or another version of this one (hash {0}; "
                                       "this is {1}), so it cannot be verified.",
                                       {core::hex(replay.track_hash), core::hex(track_hash)})};
  }
  if (!mode_allows(replay.mode, replay.laps, static_cast<int>(replay.runs.size())))
    return {Standing::kRefused, say("verdict.mode", "Its laps and carts do not fit its mode.")};
  const core::Result<sim::RaceSetup> setup = restore_setup(replay, std::move(track));
  if (!setup) return {Standing::kRefused, setup.error().message};
  if (sim::hash_tuning(*setup) != replay.tuning_hash) {
    return {Standing::kOtherPhysics,
            say("verdict.tuning", "It was recorded by a version with other tuning values, so it cannot be verified.")};
  }

  Verdict verdict = {.race = sim::Race(*setup)};
  const auto refuse = [&](std::string message) {
    verdict.message = std::move(message);
    return std::move(verdict);
  };
  sim::Race& race = *verdict.race;
  Recorder recorder(race, replay.mode);
  std::vector<sim::Keys> keys;
  for (;;) {
    retire_by_rule(replay.mode, race);
    if (watch) watch(race);
    if (race.frame() == replay.frames) break;
    recorded_keys(replay, race.frame(), keys);
    race.step(keys);
    recorder.note(race);
    const size_t second = race.frame() / sim::kFramesPerSecond;
    const bool checked = race.frame() % sim::kFramesPerSecond == 0 && second <= replay.second_hashes.size();
    if (checked && replay.second_hashes[second - 1] != static_cast<uint32_t>(race.hash())) {
      return refuse(
          say("verdict.parts", "Its keys do not give the recorded race: the two part in second {0}.", {second}));
    }
  }
  if (race.hash() != replay.final_hash)
    return refuse(say("verdict.end", "Its keys do not give the recorded race: the two end differently."));
  const core::Result<Replay> actual = recorder.replay(race);
  if (!actual) return refuse(actual.error().message);
  for (size_t i = 0; i < replay.runs.size(); ++i) {
    if (const auto claim = false_claim(i, replay.runs[i], actual->runs[i])) return refuse(*claim);
  }
  verdict.standing = Standing::kVerified;
  return verdict;
}

}  // namespace replay
