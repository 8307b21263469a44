#include "client/replays.hpp"

#include "core/hash.hpp"
#include "game/packing.hpp"
#include "replay/fairness.hpp"
#include "replay/file.hpp"
#include "replay/link.hpp"

namespace client {
namespace {

std::string clock_text(int frame) {
  return game::format_time(game::to_hundredths(static_cast<double>(frame) / sim::kFramesPerSecond));
}

}  // namespace

std::string best_lap_text(const std::vector<double>& lap_ends_s) {
  const std::optional<game::Hundredths> best = game::best_lap(lap_ends_s);
  return best ? game::format_time(*best) : "";
}

std::string total_text(const std::vector<double>& lap_ends_s, bool finished) {
  return finished && !lap_ends_s.empty() ? game::format_time(game::to_hundredths(lap_ends_s.back())) : "";
}

core::Result<ReplaySummary> summarise(const core::Result<replay::Replay>& replay) {
  if (!replay) return replay.error();
  const replay::Run& run = replay->runs.back();
  const replay::LevelRef& level = replay->level;
  return ReplaySummary{{replay::encode(*replay)},
                       {level.id, read_options(*replay), {level.picture}, {level.ini}},
                       replay->track_name,
                       core::hex(replay->track_hash),
                       replay->rule_set(),
                       replay->laps,
                       replay->items,
                       static_cast<int>(replay->runs.size()),
                       run.name,
                       run.cart,
                       replay::why_unfair(*replay),
                       run.finished && !run.lap_ends_s.empty() ? game::to_hundredths(run.lap_ends_s.back()) : 0};
}

core::Result<ReplaySummary> recording_of(const game::Match& match, const LevelOrigin& origin, const std::string& name) {
  core::Result<replay::Replay> made = match.replay();
  if (!made) return made.error();
  made->level = {.id = origin.id, .picture = origin.picture.bytes, .ini = origin.ini.bytes};
  made->level.set_options(level_options(origin.options));
  for (replay::Run& run : made->runs) {
    if (run.persona < 0 && run.player == 0) run.name = name;
  }
  return summarise(made);
}

std::string link_of(const core::Blob& file) {
  const auto read = replay::decode(file.bytes, "");
  const auto link = read ? replay::encode_link(*read) : read.error();
  return link ? *link : "";
}

Verdict verify_replay(const core::Blob& file, const core::Blob& packed_course, const level::Progress& report) {
  const auto read = replay::decode(file.bytes, "The replay");
  if (!read) return {Standing::kRefused, read.error().message};
  const auto tell = [&](const sim::Race& race) {
    if (report && race.frame() % 1000 == 999) report("", static_cast<float>(race.frame()) / read->frames);
  };
  replay::GhostSet made = replay::make_ghosts(*read, game::unpack_course(packed_course.bytes).track, tell);
  if (made.standing == replay::Standing::kRefused) return {Standing::kRefused, made.message};
  const bool verified = made.standing == replay::Standing::kVerified;
  if (verified && made.ghosts.size() > 1) made.ghosts.clear();
  return {verified ? Standing::kVerified : Standing::kUnverified, made.message, {game::pack_ghosts(made)}};
}

PlaybackInfo info_of(const Playback& playback) {
  PlaybackInfo info = {{}, playback.verified(), playback.ghosts().message};
  for (const ai::Persona& livery : playback.liveries())
    info.drivers.push_back(driver_of(livery, playback.replay().runs[info.drivers.size()].player));
  return info;
}

PlaybackState state_of(const Playback& playback) {
  const replay::Replay& replay = playback.replay();
  PlaybackState state = {playback.frame(),          replay.frames,     clock_text(playback.frame()),
                         clock_text(replay.frames), playback.paused(), playback.speed(),
                         playback.followed(),       playback.keys(),   playback.can_take_over(),
                         playback.order()};
  for (const replay::Run& run : replay.runs) {
    const int cart = static_cast<int>(state.carts.size());
    const core::Vec2 at = playback.verified()
                              ? playback.match().race().carts()[cart].position
                              : playback.ghosts().ghosts[cart].trail.at(playback.playhead()).pose.position;
    const int lap = static_cast<int>(playback.laps_done(cart).size()) + 1;
    state.carts.push_back({at.x, at.y, run.retired_frame && *run.retired_frame <= playback.frame(),
                           replay.laps > 0 ? std::min(lap, replay.laps) : lap, best_lap_text(run.lap_ends_s),
                           total_text(run.lap_ends_s, run.finished)});
  }
  mark_traffic(playback.match().race(), state.traffic);
  return state;
}

}  // namespace client
