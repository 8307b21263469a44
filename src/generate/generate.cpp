#include "generate/generate.hpp"

#include "core/say.hpp"
#include "editor/level_files.hpp"
#include "game/match.hpp"
#include "generate/plot.hpp"
#include "inspect/inspect.hpp"

namespace generate {
namespace {

struct Edition {
  int first_day;
  editor::Draft (*generate)(const game::Itinerary&, const level::Progress&);
};

// The latest first.
constexpr Edition kEditions[] = {{0, generate_track}};

bool promising(const Plot& plot) {
  constexpr float kEachWayRad = 2.6F;
  float length_m = 0;
  std::array<float, 2> turned = {};
  for (int i = 0; i < plot.count(); ++i) {
    length_m += plot.straight(i).length_m + std::fabs(plot.turn(i)) * plot.radius_m(i);
    turned[plot.turn(i) > 0] += std::fabs(plot.turn(i));
  }
  return length_m > 480 && length_m < 800 && std::min(turned[0], turned[1]) > kEachWayRad;
}

// An ace starts behind a normal bot. It must have to brake, and it must get by within the lap.
bool lively(const std::shared_ptr<const track::Track>& track, const std::shared_ptr<const ai::Lines>& lines) {
  constexpr int kBrakeFrames = 20;
  game::MatchSetup setup = {.track = track, .lines = lines, .seats = game::bot_seats(2, ai::Skill::kNormal), .laps = 1};
  setup.seats[1].bot = ai::Skill::kAce;
  game::Match match(std::move(setup));
  game::Deeds ace;
  while (match.bots_racing() && !match.timed_out()) {
    match.step();
    ace.follow(match.race(), 1);
  }
  return !match.bots_racing() && ace.brake_frames >= kBrakeFrames && match.race().order()[0] == 1;
}

bool passes(const editor::Draft& draft) {
  editor::Canvas canvas;
  canvas.show(draft);
  std::vector<level::Problem> problems;
  const level::LevelIni ini = level::read_level_ini(editor::level_ini(draft, canvas), problems);
  const level::Level level = level::build_level(editor::to_picture(canvas.picture()), ini);
  if (!problems.empty() || !level.problems.empty()) return false;
  const auto lines = ai::plan_lines(*level.track);
  return lively(level.track, lines) && inspect::inspect_track(level.track, lines).empty();
}

}  // namespace

editor::Draft generate_track(const game::Itinerary& itinerary, const level::Progress& progress) {
  core::Random random(itinerary.seed);
  // Half of the tracks wait for a plot with room for two ideas.
  const int ideas = 1 + random.below(2);
  for (int raced = 0;;) {
    Plot plot = draw_outline(random);
    if (!plot.is_sound() || add_shapes(plot, itinerary.theme, random) < ideas || !promising(plot) ||
        !dress(plot, itinerary.theme, random))
      continue;
    if (progress) progress(core::say("stage.generating", "Racing bots on a new track"), 1 - 1.0F / (++raced + 0.5F));
    editor::Draft draft = draft_of(plot);
    draft.settings = {
        .name = itinerary.name, .theme = itinerary.theme, .district = itinerary.district, .laps = itinerary.laps};
    if (passes(draft)) return draft;
  }
}

editor::Draft generate_flight(int day, const level::Progress& progress) {
  const Edition* edition = kEditions;
  while (edition->first_day > day) ++edition;
  return edition->generate(game::itinerary_of_day(day), progress);
}

}  // namespace generate
