// Reads seeded drawings of every shape and style, 500 unless two seeds are given, and counts the misreads. With a third
// argument, it writes a preview of each picture that was not read rightly and surely to that folder.
#include <cstdio>
#include <ctime>
#include <fstream>

#include "inspect/preview.hpp"
#include "support/drawings.hpp"

int main(int argc, char** argv) {
  // By whether the lap is right, and whether there is doubt.
  int counts[2][2] = {};
  // Of the pictures that the first reader read rightly, without a word.
  std::vector<double> slowdowns;
  int hashes_kept = 0;
  constexpr const char* kOutcomes[2][2] = {{"SILENT MISREAD", "wrong, and said so"}, {"right", "right, with doubt"}};
  for (uint64_t seed = argc > 2 ? std::stoull(argv[1]) : 1; seed <= (argc > 2 ? std::stoull(argv[2]) : 500); ++seed) {
    const support::Drawing drawing = support::make_drawing(seed);
    const std::string png = level::encode_png(drawing.picture);
    const auto read = [&](level::Reader reader, double& seconds) {
      const std::clock_t start = std::clock();
      level::Level level = level::build_level({png, "track.png", "", ""}, {.reader = reader});
      seconds = static_cast<double>(std::clock() - start);
      return level;
    };
    double now_s = 0, first_s = 0;
    const level::Level level = read(level::Reader::kLatest, now_s), first = read(level::Reader::kFirst, first_s);
    if (has_lap(first, drawing) && first.problems.empty() && first.track->route.length_m < 3000 &&
        10 / first.track->frame.metres_per_pixel > 0.6F * drawing.width) {
      slowdowns.push_back(now_s / first_s);
      const bool kept = level.track && level.track->hash == first.track->hash;
      hashes_kept += kept;
      if (!kept || now_s > 1.3 * first_s)
        std::printf("%s: %s, %.1f times as long, %.0f -> %.0f m\n", drawing.name.c_str(),
                    kept ? "the same track" : "ANOTHER TRACK", now_s / first_s, first.track->route.length_m,
                    level.track ? level.track->route.length_m : 0);
    }
    const bool right = has_lap(level, drawing), doubt = support::has_doubt(level);
    ++counts[right][doubt];
    if (right && !doubt) continue;
    std::printf("%s: %s. %.60s\n", drawing.name.c_str(), kOutcomes[right][doubt],
                level.problems.empty() ? "" : level.problems[0].message.c_str());
    if (argc > 3) {
      std::ofstream(std::string(argv[3]) + "/" + drawing.name + ".png", std::ios::binary)
          << level::encode_png(inspect::draw_preview(drawing.picture, level.track.get(), level.problems));
    }
  }
  for (const int right : {1, 0}) {
    for (const int doubt : {0, 1}) std::printf("%d %s\n", counts[right][doubt], kOutcomes[right][doubt]);
  }
  std::sort(slowdowns.begin(), slowdowns.end());
  if (!slowdowns.empty()) {
    std::printf("The first reader was right on %zu. %d keep their hash, and the median takes %.2f times as long.\n",
                slowdowns.size(), hashes_kept, slowdowns[slowdowns.size() / 2]);
  }
  return counts[0][0] > 0 ? 1 : 0;
}
