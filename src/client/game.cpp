#include "client/game.hpp"

#include "game/packing.hpp"
#include "replay/file.hpp"

namespace client {
namespace {

static_assert(kMostLocalPeople <= kHeardMotors);

// The carts of a replay that cannot be raced again; none for one that can.
std::vector<view::GhostCart> ghosts_of(const Playback& playback) {
  std::vector<view::GhostCart> ghosts;
  for (size_t i = 0; !playback.verified() && i < playback.liveries().size(); ++i)
    ghosts.push_back({&playback.ghosts().ghosts[i], playback.liveries()[i], playback.playhead()});
  return ghosts;
}

}  // namespace

void Game::set_canvas(std::unique_ptr<view::Canvas> canvas) {
  renderer_.reset();
  canvas_ = std::move(canvas);
  if (canvas_) renderer_.emplace(*canvas_, presenter_.scene());
}

void Game::set_course(game::Course course, level::Picture art) {
  course_ = std::move(course);
  ghosts_.forget_track();
  look_ = view::make_look(*course_.track, std::move(art));
}

void Game::start(game::RaceRequest request) {
  assert(course_.track && request.party.size() <= kMostLocalPeople);
  const bool shipped_tuning = !request.bench.changed();
  begin({course_, std::move(request)});
  // The next race in this cart need not plan again.
  if (const auto& lines = session_->match().setup().lines; lines && course_.lines && shipped_tuning)
    course_.lines = lines;
}

void Game::hold(size_t person, sim::Keys keys) {
  if (person < keys_.size()) keys_[person].hold(keys);
}

void Game::lean(size_t person, float share) {
  if (person < keys_.size()) keys_[person].stick().lean(share);
}

void Game::advance(double seconds) {
  if (playback_) {
    playback_->advance(seconds);
    catch_up();
    return;
  }
  if (!session_->clock().paused() || session_->predictor() != nullptr)
    time_s_ += std::clamp(seconds, 0.0, game::Clock::kLongestStepS);
  if (session_->predictor() == nullptr) return session_->advance(seconds, keys_, [this] { follow_session(); });
  const auto confirmed = [this] {
    const Listeners ears = listeners();
    presenter_.confirm(session_->race(), {ears.begin(), ears.size()});
  };
  session_->predict(
      seconds, keys_,
      {confirmed, [this] { presenter_.scene().correct(session_->race()); }, [this] { follow_session(); }});
}

void Game::go_on_alone() {
  session_->go_on_alone();
  presenter_.scene().end_prediction();
}

void Game::single_step() {
  session_->single_step(keys_, [this] { follow_session(); });
}

std::vector<GhostMark> Game::draw(int width_px, int height_px, bool show_rivals_driving, bool plain) {
  const int count = playback_ ? 1 : static_cast<int>(session_->people().size());
  split_ = view::split_screen(count, width_px, height_px);
  std::array<view::View, kMostLocalPeople> views;
  for (int i = 0; i < count; ++i) {
    views[i] = {.viewport = split_.cell(i, width_px, height_px),
                .cart = playback_ ? playback_->followed() : session_->people()[i],
                .heading_up = heading_up_ && (playback_ || row_of(session_->request().mode).people)};
  }
  view::DrawRequest request = {.width_px = width_px,
                               .height_px = height_px,
                               .views = std::span(views).first(count),
                               .share = playback_ ? playback_->frame_share() : session_->frame_share(),
                               .time_s = static_cast<float>(playback_ ? playback_->playhead() * sim::kFrameS : time_s_),
                               .show_rivals_driving = show_rivals_driving && !playback_,
                               .only_ghosts = playback_ && !playback_->verified(),
                               .calm = calm_,
                               .plain = plain};
  const std::vector<view::GhostCart> ghosts =
      playback_ ? ghosts_of(*playback_) : ghosts_.carts(session_->race().frame() - 1.0 + request.share);
  request.ghosts = ghosts;
  // During a long seek the last picture stays.
  if (renderer_ && !(playback_ && playback_->seeking()))
    renderer_->draw(playback_ ? playback_->match() : session_->match(), request);
  for (int i = 0; i < count && !playback_; ++i) {
    const core::Vec2 pixel = view::projection_of(presenter_.scene(), request, views[i])
                                 .to_screen(session_->race().carts()[views[i].cart].position);
    spots_[i] = {(views[i].viewport.x + pixel.x) / width_px, (views[i].viewport.y + pixel.y) / height_px};
  }
  return marks_of(ghosts, view::projection_of(presenter_.scene(), request, views[0]));
}

const Readout& Game::readout() {
  read_out(*session_, readout_);
  for (size_t i = 0; i < readout_.people.size(); ++i) {
    readout_.people[i].across = spots_[i].x;
    readout_.people[i].down = spots_[i].y;
  }
  readout_.ghost_splits = ghosts_.splits();
  return readout_;
}

std::optional<GhostTimes> Game::add_ghost(const core::Blob& file, int best_lap, uint32_t colour,
                                          const core::Blob& ghosts) {
  return ghosts_.add(file, session_->match().setup().track, best_lap, colour, ghosts);
}

core::Result<PlaybackInfo> Game::watch(const core::Blob& file, const std::string& unnamed, const core::Blob& ghosts) {
  replay::GhostSet made =
      ghosts.bytes.empty() ? replay::GhostSet{replay::Standing::kVerified} : game::unpack_ghosts(ghosts.bytes);
  auto read = replay::decode(file.bytes, "The replay");
  auto opened = read ? Playback::open(course_, std::move(*read), unnamed, std::move(made)) : read.error();
  if (!opened) return opened.error();
  playback_ = std::make_unique<Playback>(std::move(*opened));
  present_from_start();
  return info_of(*playback_);
}

void Game::stop_watching() {
  playback_.reset();
  present_from_start();
}

bool Game::take_over() {
  while (!catch_up()) continue;
  if (!playback_->can_take_over()) return false;
  // The scene goes on as it is, with its rubber.
  time_s_ = playback_->playhead() * sim::kFrameS;
  session_ = std::make_unique<Session>(std::move(*playback_).take_over());
  playback_.reset();
  ghosts_.begin();
  return true;
}

// Each person's sounds lean to their side of the screen.
Game::Listeners Game::listeners() const {
  constexpr float kLean = 0.9F;
  Listeners listeners;
  if (playback_) {
    listeners.push_back({playback_->verified() ? playback_->followed() : 0});
    return listeners;
  }
  const std::vector<int>& people = session_->people();
  for (size_t i = 0; i < people.size(); ++i)
    listeners.push_back({people[i], people.size() > 1 ? kLean * split_.across(static_cast<int>(i)) : 0});
  return listeners;
}

void Game::begin(Session session) {
  session_ = std::make_unique<Session>(std::move(session));
  playback_.reset();
  time_s_ = 0;
  spots_.fill({0.5F, 0.5F});
  ghosts_.begin();
  present_from_start();
  follow_session();
}

void Game::present_from_start() {
  const Listeners ears = listeners();
  if (!playback_) return presenter_.begin(look_, session_->race(), session_->liveries(), {ears.begin(), ears.size()});
  presenter_.begin(look_, playback_->match().race(),
                   playback_->verified() ? playback_->liveries() : std::vector{game::player_livery()},
                   {ears.begin(), ears.size()});
}

void Game::follow_session() {
  const Listeners ears = listeners();
  presenter_.follow(session_->race(), {ears.begin(), ears.size()});
  if (session_->request().mode == game::Mode::kTimeTrial) ghosts_.follow(session_->race(), session_->player());
}

bool Game::catch_up() {
  // Of a jump, only the end is heard.
  constexpr int kHeardFrames = 15;
  const sim::Race& race = playback_->match().race();
  const Listeners ears = listeners();
  return playback_->catch_up([this] { present_from_start(); },
                             [&] {
                               const bool heard = playback_->frame() - race.frame() < kHeardFrames;
                               presenter_.follow(race, {ears.begin(), heard ? ears.size() : 0});
                             });
}

}  // namespace client
