#include "game/leaderboard.hpp"

#include "core/hash.hpp"
#include "core/random.hpp"
#include "game/match.hpp"
#include "replay/fairness.hpp"
#include "replay/file.hpp"
#include "replay/verify.hpp"

namespace game {
namespace {

constexpr size_t kSampledPrints = 32;
// A stretch has at least this much in it, so that two drivers do not give the same one by chance.
constexpr int kStretchFrames = 50;
constexpr size_t kStretchChanges = 5;
// An ace drives much the same with any seed, so these cover most of its runs. The medals and the command use seed 1.
constexpr uint64_t kAceSeeds = 16;
constexpr uint64_t kOtherSeeds = 3;

struct Hold {
  int way = 0;
  int frames = 0;
};

std::vector<Hold> steering_of(const std::vector<sim::Keys>& keys) {
  std::vector<Hold> holds;
  for (const sim::Keys held : keys) {
    const int way = ((held & sim::kRight) != 0 ? 1 : 0) - ((held & sim::kLeft) != 0 ? 1 : 0);
    if (holds.empty() || holds.back().way != way) holds.push_back({way});
    ++holds.back().frames;
  }
  return holds;
}

std::vector<int> in_order(std::vector<int> prints) {
  std::sort(prints.begin(), prints.end());
  prints.erase(std::unique(prints.begin(), prints.end()), prints.end());
  return prints;
}

std::vector<int> all_prints(const std::vector<sim::Keys>& keys) {
  const std::vector<Hold> holds = steering_of(keys);
  std::vector<int> prints;
  for (size_t first = 0; first < holds.size(); ++first) {
    core::Hasher hasher;
    for (size_t last = first, frames = 0; last < holds.size(); ++last) {
      hasher.add(holds[last].way, holds[last].frames);
      frames += holds[last].frames;
      if (frames < kStretchFrames || last + 1 - first < kStretchChanges) continue;
      prints.push_back(static_cast<int>(core::Random(hasher.value()).next() >> 33));
      break;
    }
  }
  return in_order(std::move(prints));
}

// It claims a physics that does not exist, so that it is shown by its path.
std::string ghost_of(replay::Replay replay) {
  replay.physics_version = 0;
  replay.second_hashes.clear();
  replay.final_hash = 0;
  replay.level = {replay.level.id, replay.level.reverse, replay.level.mirror};
  replay::Run& run = replay.runs[0];
  run.name.clear();
  run.keys.assign(replay.frames, 0);
  return replay::encode(replay);
}

}  // namespace

std::optional<core::Error> refuse_run(const replay::Replay& replay) {
  const replay::Run& run = replay.runs[0];
  if (replay.runs.size() > 1) return core::Error{"A board lists time trials, and this race has other carts in it."};
  if (run.persona >= 0) return core::Error{"This is a bot's run."};
  if (!run.finished) return core::Error{"The run does not reach the flag."};
  if (replay.laps > kMostListedLaps || replay.frames > kMostListedFrames)
    return core::Error{"A board lists runs of up to 10 laps and 10 minutes."};
  if (const std::vector<std::string> unfair = replay::why_unfair(replay); !unfair.empty())
    return core::Error{unfair[0]};
  if (replay.contact != sim::Contact::kAll) return core::Error{"The run was driven under a room's rules."};
  return std::nullopt;
}

core::Result<ListedRun> list_run(const replay::Replay& replay, std::shared_ptr<const track::Track> track) {
  if (const std::optional<core::Error> refusal = refuse_run(replay)) return *refusal;
  if (!replay.items &&
      !(track->features.items.empty() && track->features.props.empty() && replay.rule_set() == sim::RuleSet::kClassic))
    return core::Error{"The run was driven without the track's items."};
  const replay::Verdict verdict = replay::verify(replay, std::move(track));
  if (!verdict.verified()) return core::Error{verdict.message};
  return ListedRun{verdict.race.value().carts()[0].lap_ends_s.back(), ghost_of(replay)};
}

std::vector<int> prints_of(const std::vector<sim::Keys>& keys) {
  std::vector<int> prints = all_prints(keys);
  prints.resize(std::min(prints.size(), kSampledPrints));
  return prints;
}

size_t prints_of_a_copy(size_t prints) { return std::max<size_t>(1, (prints + 2) / 3); }

std::vector<int> prints_of_bots(const Course& course, const sim::CartSpec& cart, int laps) {
  std::vector<int> prints;
  std::shared_ptr<const ai::Lines> lines = course.lines;
  for (const ai::Skill skill : ai::kSkills) {
    for (uint64_t seed = 1; seed <= (skill == ai::Skill::kAce ? kAceSeeds : kOtherSeeds); ++seed) {
      Match match({.track = course.track,
                   .lines = lines,
                   .seats = bot_seats(1, skill, cart),
                   .laps = laps,
                   .seed = seed,
                   .tuning = sim::default_tuning(cart.rule_set())});
      lines = match.setup().lines;
      std::vector<sim::Keys> keys;
      while (match.bots_racing() && !match.timed_out()) {
        match.step();
        keys.push_back(match.race().carts()[0].keys);
      }
      const std::vector<int> own = all_prints(keys);
      prints.insert(prints.end(), own.begin(), own.end());
    }
  }
  return in_order(std::move(prints));
}

bool is_a_bots(const std::vector<int>& prints, const std::vector<int>& bots) {
  const auto is_known = [&](int print) { return std::binary_search(bots.begin(), bots.end(), print); };
  return static_cast<size_t>(std::count_if(prints.begin(), prints.end(), is_known)) >= prints_of_a_copy(prints.size());
}

}  // namespace game
