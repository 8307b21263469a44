#include "support/shifts.hpp"

#include <map>

#include "support/files.hpp"

namespace support {
namespace {

std::shared_ptr<const ai::Lines> lines_for(const std::shared_ptr<const track::Track>& track, const std::string& cart) {
  static std::map<std::pair<const track::Track*, std::string>, std::shared_ptr<const ai::Lines>> known;
  constexpr sim::RuleSet kRules = sim::RuleSet::kRush;
  auto& lines = known[{track.get(), cart}];
  if (!lines) lines = ai::plan_lines(*track, *sim::cart_named(cart, kRules), sim::default_tuning(kRules));
  return lines;
}

}  // namespace

const game::Course& course_of(const game::Shift& shift) {
  static std::map<std::tuple<std::string, bool, bool>, game::Course> known;
  game::Course& course = known[{shift.track, shift.reverse, shift.mirror}];
  if (!course.track) {
    const auto folder = project_root() / "levels" / shift.track;
    const std::string png = read_file(folder / "track.png");
    const std::string ini = read_file(folder / "level.ini");
    course.track =
        level::build_level({png, "track.png", ini, shift.track}, {.reverse = shift.reverse, .mirror = shift.mirror})
            .track;
  }
  course.lines = lines_for(course.track, shift.rivals_cart.empty() ? shift.cart : shift.rivals_cart);
  return course;
}

game::Match drive_shift(const game::Shift& shift, const std::function<sim::Keys(const sim::Race&)>& keys) {
  const game::Course& course = course_of(shift);
  game::MatchSetup setup = setup_for(course, possible_request(course, request_for(shift)));
  setup.countdown = setup.record = false;
  game::Match match(std::move(setup));
  std::vector<sim::Keys> by_seat(match.setup().seats.size());
  while (match.race().carts().back().racing() && !match.timed_out()) {
    by_seat.back() = keys(match.race());
    match.step(by_seat);
  }
  match.run_to_flag();
  return match;
}

game::Match drive_shift(const game::Shift& shift, ai::Skill skill, uint64_t seed, bool hoards) {
  std::optional<ai::Driver> driver;
  return drive_shift(shift, [&](const sim::Race& race) {
    const int seat = static_cast<int>(race.carts().size()) - 1;
    if (!driver)
      driver.emplace(lines_for(race.setup().track, shift.cart), seat, skill,
                     ai::personas()[seed % ai::personas().size()], seed);
    const sim::Keys keys = driver->decide(race);
    return hoards ? static_cast<sim::Keys>(keys & ~sim::kBoost) : keys;
  });
}

}  // namespace support
