#include "core/text.hpp"
#include "fuzz.hpp"
#include "level/level_ini.hpp"

void fuzz(std::string_view bytes) {
  std::vector<level::Problem> problems;
  const level::LevelIni ini = level::read_level_ini(bytes, problems);
  require(ini.laps.value_or(1) >= 1 && ini.laps.value_or(1) <= level::kMaxLaps);
  require(ini.metres_per_pixel.value_or(1) >= level::kMinMetresPerPixel);
  require(!ini.start || (ini.start->heading_deg >= 0 && ini.start->heading_deg < 360));
  // Only valid UTF-8 comes through decode_text unchanged.
  require(!ini.name || core::decode_text(*ini.name) == *ini.name);
  for (const level::Problem& problem : problems) require(core::decode_text(problem.message) == problem.message);
}
