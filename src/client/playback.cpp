#include "client/playback.hpp"

#include <cassert>
#include <cmath>
#include <numeric>

#include "core/sort.hpp"
#include "game/rewards.hpp"

namespace client {

Playback::Playback(std::shared_ptr<const replay::Replay> replay, replay::GhostSet ghosts, game::MatchSetup setup)
    : replay_(std::move(replay)), ghosts_(std::move(ghosts)), match_(std::move(setup)) {}

core::Result<Playback> Playback::open(const game::Course& course, replay::Replay replay, const std::string& unnamed,
                                      replay::GhostSet ghosts) {
  const auto script = std::make_shared<const replay::Replay>(std::move(replay));
  if (ghosts.standing == replay::Standing::kRefused) return core::Error{ghosts.message};
  game::MatchSetup setup = {.track = course.track, .seats = {game::Seat{}}, .items = script->items};
  setup.seats[0].entrant.at = {course.track->route.main().front().position, 0};
  if (ghosts.standing == replay::Standing::kVerified) {
    core::Result<game::MatchSetup> scripted = game::script_setup(script, course.track);
    if (!scripted) return scripted.error();
    setup = std::move(*scripted);
    if (script->tuning_changes.empty()) setup.lines = course.lines;
  }
  Playback playback(script, std::move(ghosts), std::move(setup));
  for (const replay::Run& run : script->runs) {
    const bool person = run.persona < 0;
    if (person && run.player <= 1) playback.followed_ = static_cast<int>(playback.liveries_.size());
    playback.liveries_.push_back(person ? game::wearing(game::player_livery(std::max(0, run.player - 1)), run.looks)
                                        : ai::personas()[run.persona % ai::personas().size()]);
    // The page has its own words for a numbered player.
    playback.liveries_.back().name = run.name.empty() && run.player == 0 ? unnamed : run.name;
  }
  return playback;
}

void Playback::advance(double seconds) {
  if (paused_) return;
  const double frames = std::clamp(seconds, 0.0, game::Clock::kLongestStepS) * speed_ * sim::kFramesPerSecond;
  playhead_ = std::min<double>(playhead_ + frames, replay_->frames);
  paused_ = playhead_ == replay_->frames;
}

void Playback::seek(int frame) { playhead_ = std::clamp(frame, 0, replay_->frames); }

void Playback::set_paused(bool paused) {
  paused_ = paused;
  if (paused) playhead_ = frame();
  if (!paused && playhead_ == replay_->frames) playhead_ = 0;
}

void Playback::set_speed(double speed) { speed_ = speed > 0 ? std::min(speed, kFastest) : 1; }

void Playback::follow(int cart) { followed_ = std::clamp(cart, 0, static_cast<int>(liveries_.size()) - 1); }

int Playback::frame() const { return static_cast<int>(std::ceil(playhead_)); }

bool Playback::catch_up(const std::function<void()>& after_rewind, const std::function<void()>& after_frame) {
  if (!verified()) return true;
  if (match_.race().frame() > frame()) {
    match_.seek(0);
    after_rewind();
  }
  const int last = std::min(frame(), match_.race().frame() + kMostCartFrames / static_cast<int>(liveries_.size()));
  while (match_.race().frame() < last) {
    match_.step();
    after_frame();
  }
  return last == frame();
}

bool Playback::can_take_over() const { return verified() && match_.race().carts()[followed_].racing(); }

Session Playback::take_over() && {
  assert(can_take_over());
  match_.take_over(followed_);
  liveries_[followed_].name.clear();
  return {std::move(match_), row_of(replay_->mode).eliminates ? replay_->mode : game::Mode::kPractice,
          std::move(liveries_)};
}

sim::Keys Playback::keys() const { return frame() > 0 ? replay_->runs[followed_].keys[frame() - 1] : 0; }

std::vector<game::Hundredths> Playback::laps_done(int cart) const {
  std::vector<double> ends_s = replay_->runs[cart].lap_ends_s;
  const game::Hundredths now = game::to_hundredths(static_cast<double>(frame()) / sim::kFramesPerSecond);
  while (!ends_s.empty() && game::to_hundredths(ends_s.back()) > now) ends_s.pop_back();
  return game::shown_laps(ends_s);
}

std::vector<int> Playback::order() const {
  if (verified()) return match_.race().order();
  // Those who have finished by their place, and then the others by how far they have come.
  const auto rank = [&](int cart) {
    const replay::Run& run = replay_->runs[cart];
    const bool home = run.finished && laps_done(cart).size() == run.lap_ends_s.size();
    return std::pair(!home, home ? run.place : -ghosts_.ghosts[cart].trail.at(playhead_).distance_m);
  };
  std::vector<int> carts(liveries_.size());
  std::iota(carts.begin(), carts.end(), 0);
  core::sort_stably(carts, [&](int a, int b) { return rank(a) < rank(b); });
  return carts;
}

}  // namespace client
