#include "replay/recorder.hpp"

#include "core/say.hpp"
#include "replay/setup.hpp"

namespace replay {
namespace {

PathPoint path_point(core::Vec2 position) {
  return {core::nearest_int(position.x / kPathStepM), core::nearest_int(position.y / kPathStepM)};
}

}  // namespace

Recorder::Recorder(const sim::Race& race, Mode mode) : replay_(describe_setup(race.setup())) {
  replay_.mode = mode;
  // Room for the longest replay, 12 MB at most, so that a frame never allocates.
  const auto frames = static_cast<size_t>(most_frames(replay_.runs.size()));
  replay_.second_hashes.reserve(frames / sim::kFramesPerSecond);
  for (size_t i = 0; i < replay_.runs.size(); ++i) {
    Run& run = replay_.runs[i];
    run.keys.reserve(frames);
    run.path.reserve(frames / kFramesPerPathPoint + 1);
    run.path.push_back(path_point(race.carts()[i].position));
  }
}

void Recorder::note(const sim::Race& race) {
  const int frame = race.frame();
  if (frame > most_frames(replay_.runs.size())) return;
  replay_.frames = frame;
  for (size_t i = 0; i < replay_.runs.size(); ++i) {
    replay_.runs[i].keys.push_back(race.carts()[i].keys);
    if (frame % kFramesPerPathPoint == 0) replay_.runs[i].path.push_back(path_point(race.carts()[i].position));
  }
  if (frame % sim::kFramesPerSecond == 0) replay_.second_hashes.push_back(static_cast<uint32_t>(race.hash()));
}

void Recorder::rewind(int frame) {
  replay_.frames = std::min(frame, replay_.frames);
  for (Run& run : replay_.runs) {
    run.keys.resize(replay_.frames);
    run.path.resize(replay_.frames / kFramesPerPathPoint + 1);
  }
  replay_.second_hashes.resize(replay_.frames / sim::kFramesPerSecond);
}

core::Result<Replay> Recorder::replay(const sim::Race& race) const {
  if (race.frame() != replay_.frames) {
    return core::Error{
        core::say("replay.too_long",
                  "The race is too long to record. A replay holds two hours, and 37 hours of all its carts together.")};
  }
  if (race.retuned())
    return core::Error{core::say("replay.retuned", "The tuning was changed during the race, so it has no replay.")};
  Replay replay = replay_;
  replay.final_hash = race.hash();
  for (size_t i = 0; i < replay.runs.size(); ++i) {
    const sim::Cart& cart = race.carts()[i];
    Run& run = replay.runs[i];
    if (cart.retired) run.retired_frame = cart.retired_frame;
    run.lap_ends_s = cart.lap_ends_s;
    run.finished = cart.finished;
    run.place = cart.place;
  }
  return replay;
}

}  // namespace replay
