#include "app/replays.hpp"

#include <emscripten/bind.h>

#include "core/hash.hpp"
#include "replay/file.hpp"
#include "replay/link.hpp"

namespace app {
namespace {

val refusal(const core::Error& error) { return object({{"bytes", val::null()}, {"error", error.message}}); }
val to_bytes(const std::string& bytes) { return copy_of(bytes.data(), bytes.size()); }

std::string standing_name(replay::Standing standing) {
  if (standing == replay::Standing::kVerified) return "verified";
  return standing == replay::Standing::kRefused ? "refused" : "unverified";
}

game::Hundredths total_of(const std::vector<double>& lap_ends_s) {
  return lap_ends_s.empty() ? 0 : game::to_hundredths(lap_ends_s.back());
}

std::string best_of(const std::vector<game::Hundredths>& laps) {
  return laps.empty() ? "" : game::format_time(*std::min_element(laps.begin(), laps.end()));
}

val to_origin(const replay::LevelRef& level) {
  const auto point = [](core::Vec2 at) { return object({{"x", at.x}, {"y", at.y}}); };
  val start = level.start ? point(level.start->pixel) : val::null();
  if (level.start) start.set("degrees", level.start->heading_deg);
  return object({{"id", level.id},
                 {"reverse", level.reverse},
                 {"mirror", level.mirror},
                 {"start", start},
                 {"roadPixel", level.road_pixel ? point(*level.road_pixel) : val::null()},
                 {"metresPerPixel", level.metres_per_pixel ? val(*level.metres_per_pixel) : val::null()},
                 {"picture", to_bytes(level.picture)},
                 {"ini", to_bytes(level.ini)}});
}

val describe(const core::Result<replay::Replay>& read) {
  if (!read) return refusal(read.error());
  const replay::Run& run = read->runs.back();
  const bool standard = read->tuning_changes.empty() && run.cart_changes.empty() && !run.at && run.speed_mps == 0;
  return object({{"bytes", to_bytes(replay::encode(*read))},
                 {"origin", to_origin(read->level)},
                 {"trackName", read->track_name},
                 {"trackHash", core::hex(read->track_hash)},
                 {"laps", read->laps},
                 {"items", read->items},
                 {"carts", read->runs.size()},
                 {"name", run.name},
                 {"cart", run.cart},
                 {"standard", standard},
                 {"total", static_cast<int>(run.finished ? total_of(run.lap_ends_s) : 0)}});
}

val read_replay(const std::string& bytes, const std::string& file) { return describe(replay::decode(bytes, file)); }
val read_link(const std::string& text) { return describe(replay::decode_link(text)); }
bool is_link(const std::string& text) { return replay::looks_like_link(text); }

std::string link_of(const std::string& bytes) {
  const auto read = replay::decode(bytes, "");
  const auto link = read ? replay::encode_link(*read) : read.error();
  return link ? *link : "";
}

val verify_replay(const std::string& bytes, const std::string& packed) {
  const auto read = replay::decode(bytes, "The replay");
  const replay::Verdict verdict = read ? replay::verify(*read, game::unpack_course(packed).track)
                                       : replay::Verdict{.message = read.error().message};
  return object({{"standing", standing_name(verdict.standing)}, {"message", verdict.message}});
}

val replay_limits() {
  return object({{"fileBytes", replay::kMaxFileBytes}, {"chatCharacters", replay::kChatMessageChars}});
}

}  // namespace

val recorded(const game::Contest& contest, const val& origin, const std::string& name) {
  core::Result<replay::Replay> made = contest.replay();
  if (!made) return refusal(made.error());
  const level::Options options = to_options(origin);
  made->level = {origin["id"].as<std::string>(),
                 options.reverse,
                 options.mirror,
                 options.start,
                 options.road_pixel,
                 options.metres_per_pixel,
                 origin["picture"].as<std::string>(),
                 origin["ini"].as<std::string>()};
  for (replay::Run& run : made->runs) {
    if (run.persona < 0 && run.player == 0) run.name = name;
  }
  return describe(made);
}

val to_driver(const ai::Persona& livery, int player) {
  return object({{"name", livery.name},
                 {"number", livery.number},
                 {"colour", livery.colour},
                 {"pattern", livery.pattern},
                 {"player", player}});
}

val viewer_state(const game::Theatre& theatre) {
  const replay::Replay& replay = theatre.replay();
  const auto clock = [](int frame) {
    return game::format_time(game::to_hundredths(static_cast<double>(frame) / sim::kFramesPerSecond));
  };
  int cart = 0;
  const val carts = array(replay.runs, [&](const replay::Run& run) {
    const core::Vec2 at = theatre.ghosts().ghosts[cart].trail.at(theatre.playhead()).pose.position;
    const int laps = static_cast<int>(theatre.laps_done(cart++).size());
    return object({{"x", at.x},
                   {"y", at.y},
                   {"out", run.retired_frame && *run.retired_frame <= theatre.frame()},
                   {"lap", replay.laps > 0 ? std::min(laps + 1, replay.laps) : laps + 1},
                   {"bestLap", best_of(game::shown_laps(run.lap_ends_s))},
                   {"total", run.finished ? game::format_time(total_of(run.lap_ends_s)) : ""}});
  });
  return object({{"frame", theatre.frame()},
                 {"frames", replay.frames},
                 {"time", clock(theatre.frame())},
                 {"length", clock(replay.frames)},
                 {"paused", theatre.paused()},
                 {"speed", theatre.speed()},
                 {"followed", theatre.followed()},
                 {"keys", theatre.keys()},
                 {"canTakeOver", theatre.can_take_over()},
                 {"order", array(theatre.order(), [](int each) { return each; })},
                 {"carts", carts}});
}

std::vector<view::GhostCart> phantoms_of(const game::Theatre& theatre) {
  std::vector<view::GhostCart> phantoms;
  for (size_t i = 0; !theatre.verified() && i < theatre.liveries().size(); ++i)
    phantoms.push_back({&theatre.ghosts().ghosts[i], theatre.liveries()[i], theatre.playhead()});
  return phantoms;
}

val phantom_marks(const std::vector<view::GhostCart>& phantoms, const view::Projection& projection) {
  constexpr float kClearM = 1.2F;
  const core::Vec2 size_px = projection.size_m * projection.pixels_per_metre;
  return array(phantoms, [&](const view::GhostCart& phantom) {
    const core::Vec2 at = phantom.place().pose.position;
    const core::Vec2 tag_px = projection.to_screen(at + projection.down() * kClearM);
    return object({{"x", at.x},
                   {"y", at.y},
                   {"across", tag_px.x / size_px.x},
                   {"down", tag_px.y / size_px.y},
                   {"present", phantom.presence() > 0}});
  });
}

void Ghosts::begin() {
  constexpr size_t kMostKnown = 16;
  rivalry_ = {};
  colours_.clear();
  if (known_.size() > kMostKnown) known_.clear();
}

val Ghosts::add(const std::string& bytes, const std::shared_ptr<const track::Track>& track, int best_lap,
                uint32_t colour) {
  std::shared_ptr<const replay::GhostSet>& known = known_[{bytes, best_lap}];
  if (!known) {
    const auto read = replay::decode(bytes, "");
    replay::GhostSet made = read ? replay::make_ghosts(*read, track) : replay::GhostSet{};
    for (replay::Ghost& ghost : made.ghosts) ghost = game::paced(ghost, best_lap);
    known = std::make_shared<const replay::GhostSet>(std::move(made));
  }
  if (known->ghosts.empty()) return val::null();
  const replay::Ghost& ghost = known->ghosts.back();
  rivalry_.add({known, &ghost});
  colours_.push_back(colour);
  return object({{"verified", known->standing == replay::Standing::kVerified},
                 {"total", ghost.finished ? game::format_time(total_of(ghost.lap_ends_s)) : ""},
                 {"bestLap", best_of(game::shown_laps(ghost.lap_ends_s))}});
}

std::vector<view::GhostCart> Ghosts::phantoms(double frame) const {
  std::vector<view::GhostCart> phantoms;
  phantoms.reserve(colours_.size());
  for (size_t i = 0; i < colours_.size(); ++i)
    phantoms.push_back({rivalry_.ghosts()[i].get(), {"", 0, colours_[i], "plain"}, frame});
  return phantoms;
}

std::vector<std::string> Ghosts::splits() const {
  std::vector<std::string> gaps(colours_.size());
  for (size_t ghost = 0; ghost < gaps.size(); ++ghost) {
    if (const std::optional<game::Hundredths> split = rivalry_.split(ghost)) gaps[ghost] = game::format_gap(*split);
  }
  return gaps;
}

val Ghosts::time_lost(int ghost) const {
  if (ghost < 0 || ghost >= static_cast<int>(colours_.size())) return val::array();
  return array(rivalry_.time_lost(ghost), [](game::Hundredths lost) {
    return object({{"lost", static_cast<int>(lost)}, {"gap", game::format_gap(lost)}});
  });
}

EMSCRIPTEN_BINDINGS(replays) {
  emscripten::function("readReplay", &read_replay);
  emscripten::function("readLink", &read_link);
  emscripten::function("isLink", &is_link);
  emscripten::function("linkOf", &link_of);
  emscripten::function("verifyReplay", &verify_replay);
  emscripten::function("replayLimits", &replay_limits);
}

}  // namespace app
