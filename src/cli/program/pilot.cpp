// `apron pilot`. docs/authors/pilot.md describes what is said.
#include <cstdio>

#include "cli/keys_file.hpp"
#include "cli/program/commands.hpp"
#include "cli/program/run.hpp"
#include "core/text.hpp"

namespace cli {
namespace {

constexpr size_t kLongestLine = 4096;

bool say(const std::string& line) { return std::fputs(line.c_str(), stdout) >= 0 && std::fflush(stdout) == 0; }

// Nothing at the end of the input. It stops reading a line that has passed the limit.
std::optional<std::string> next_line() {
  std::string line;
  for (int letter = 0; line.size() <= kLongestLine && (letter = std::getchar()) != '\n';) {
    if (letter == EOF) return line.empty() ? std::nullopt : std::optional(line);
    line += static_cast<char>(letter);
  }
  return line;
}

// The other program, asked for more keys whenever its last have been used.
class Pilot {
 public:
  // Nothing once it has no more, or has given a bad line.
  std::optional<sim::Keys> keys_for(const sim::Race& race) {
    if (lines_ == 0 && !say(route_as_json(race.track()))) return std::nullopt;
    while (used_ == frames_.size()) {
      const std::optional<std::string> line = say(state_as_json(race)) ? next_line() : std::nullopt;
      if (!line) return std::nullopt;
      ++lines_;
      auto frames = line->size() > kLongestLine ? core::Error{"it is longer than the limit of 4096 bytes."}
                                                : read_keys_line(*line);
      if (!frames) {
        error = core::Error{core::at_line("The input", lines_) + frames.error().message};
        return std::nullopt;
      }
      frames_ = std::move(*frames);
      used_ = 0;
    }
    return frames_[used_++];
  }

  std::optional<core::Error> error;

 private:
  std::vector<sim::Keys> frames_;
  size_t used_ = 0;
  int lines_ = 0;
};

}  // namespace

Report pilot(const Request& request) {
  Report report;
  std::optional<RacePlan> plan = plan_race(request, 1, report);
  if (!plan) return report;
  Pilot pilot;
  std::vector<sim::Keys> by_seat(plan->setup.seats.size());
  bool timed_out = false;
  report = run_race(request, std::move(*plan), report, [&](game::Match& match) {
    if (match.race().carts().back().finished) return false;
    timed_out = match.timed_out();
    const std::optional<sim::Keys> keys = timed_out ? std::nullopt : pilot.keys_for(match.race());
    if (!keys) return false;
    by_seat.back() = *keys;
    match.step(by_seat);
    return true;
  });
  if (timed_out) report.notes.emplace_back("The race timed out before the piloted cart had finished.");
  return pilot.error ? report.fail("bad_keys", *pilot.error) : report;
}

}  // namespace cli
