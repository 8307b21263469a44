// The exports of server.wasm that its workers call: building tracks, and judging runs. See game/leaderboard.hpp.
#include <map>

#include "app/room_shapes.hpp"
#include "core/hash.hpp"
#include "editor/level_files.hpp"
#include "game/leaderboard.hpp"
#include "game/packing.hpp"
#include "generate/generate.hpp"
#include "replay/file.hpp"
#include "view/still_renderer.hpp"

namespace app {

using core::Blob;

// What a replay says of itself.
struct Claim {
  std::string level;
  std::string track_name;
  std::string track_hash;
  sim::RuleSet rules = sim::RuleSet::kClassic;
  bool reverse = false;
  bool mirror = false;
  int laps = 0;
  std::string cart;
};

struct Listing {
  double seconds = 0;
  int hundredths = 0;
  Blob ghost;
  std::vector<int> prints;
  int prints_of_a_copy = 0;
};

struct FlightFiles {
  Blob picture;
  Blob ini;
  std::string cart;
};

// A track that is kept built, with what its bots drive, by cart and laps.
struct Venue {
  game::Course course;
  std::map<std::pair<std::string, int>, std::vector<int>> bots;
};

APRON_CLASS(Venue, Venue);
APRON_SHAPE(Claim, Claim, level, trackName, trackHash, rules, reverse, mirror, laps, cart);
APRON_SHAPE(Listing, Listing, seconds, hundredths, ghost, prints, printsOfACopy);
APRON_SHAPE(FlightFiles, FlightFiles, picture, ini, cart);

namespace {

core::Result<Claim> read_claim(const Blob& file) {
  const core::Result<replay::Replay> read = replay::decode(file.bytes, "The upload");
  if (!read) return read.error();
  if (const std::optional<core::Error> refusal = game::refuse_run(*read)) return *refusal;
  return Claim{read->level.id,     read->track_name, core::hex(read->track_hash), read->rule_set(), read->level.reverse,
               read->level.mirror, read->laps,       read->runs[0].cart};
}

core::Result<Listing> judge(Venue& venue, const Blob& file) {
  const core::Result<replay::Replay> read = replay::decode(file.bytes, "The upload");
  const core::Result<game::ListedRun> listed = read ? game::list_run(*read, venue.course.track) : read.error();
  if (!listed) return listed.error();
  const replay::Run& run = read->runs[0];
  std::vector<int>& bots = venue.bots[{run.cart, read->laps}];
  if (bots.empty())
    bots = game::prints_of_bots(venue.course, sim::cart_named(run.cart, read->rule_set()).value(), read->laps);
  const std::vector<int> prints = game::prints_of(run.keys);
  if (game::is_a_bots(prints, bots)) return core::Error{"This is a bot's run."};
  return Listing{listed->time_s,
                 static_cast<int>(game::to_hundredths(listed->time_s)),
                 {listed->ghost},
                 prints,
                 static_cast<int>(game::prints_of_a_copy(prints.size()))};
}

FlightFiles flight_files(int day) {
  const editor::Draft draft = generate::generate_flight(day);
  editor::Canvas canvas;
  canvas.show(draft);
  return {
      {editor::picture_png(canvas.picture())}, {editor::level_ini(draft, canvas)}, game::itinerary_of_day(day).cart};
}

// A driver's view, a third of the way round.
Blob picture_of(Venue& venue, int width_px, int height_px) {
  const float along_m = venue.course.track->route.length_m / 3;
  view::StillRenderer stills;
  stills.show(venue.course.track, along_m);
  return {level::encode_png(stills.draw(view::frame_round(*venue.course.track, along_m, width_px, height_px)))};
}

}  // namespace

APRON_EXPORTS(runs) {
  Module("ServerEngine")
      .add<&client::build_course>("buildCourse(request, report)")
      .add<&read_claim>("readClaim(replay)")
      .add<&flight_files>("flightFiles(day)")
      .add("flightName(day)", [](int day) { return game::itinerary_of_day(day).name; })
      .add("formatTime(hundredths)", [](int time) { return game::format_time(time); });
  Class<Venue>("ServerEngine")
      .add("open(packed)", [](Venue& it, const Blob& packed) { it.course = game::unpack_course(packed.bytes); })
      .add<&judge>("judge(replay)")
      .add<&picture_of>("picture(width, height)");
}

}  // namespace app
