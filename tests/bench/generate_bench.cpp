// Generates 500 tracks, or those from one seed to another, and checks each. It times the median against checking a
// shipped track in the same run.
#include <cstdio>
#include <ctime>

#include "generate/generate.hpp"
#include "inspect/inspect.hpp"
#include "support/files.hpp"
#include "support/generated.hpp"

namespace {

template <typename Work>
double seconds_for(Work work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double quantile(std::vector<double> values, double share) {
  std::sort(values.begin(), values.end());
  return values[static_cast<size_t>(share * (values.size() - 1))];
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<double> checks_s;
  for (const auto& folder : std::filesystem::directory_iterator(support::project_root() / "levels")) {
    if (!folder.is_directory()) continue;
    const std::string png = support::read_file(folder.path() / "track.png");
    const std::string ini = support::read_file(folder.path() / "level.ini");
    checks_s.push_back(seconds_for([&] {
      inspect::inspect_track(level::build_level({png, "track.png", ini, ""}).track);
    }));
  }
  std::vector<double> made_s;
  int faults = 0;
  for (uint64_t seed = argc > 2 ? std::stoull(argv[1]) : 1; seed <= (argc > 2 ? std::stoull(argv[2]) : 500); ++seed) {
    editor::Draft draft;
    made_s.push_back(seconds_for([&] { draft = generate::generate_track(game::itinerary_of_seed(seed)); }));
    const std::string fault = support::fault_of(draft);
    if (!fault.empty()) std::printf("Seed %d: %s\n", static_cast<int>(seed), fault.c_str());
    faults += !fault.empty();
  }
  const double check_s = quantile(checks_s, 0.5);
  std::printf("%zu generated tracks, %d with a fault. In checks of a shipped track: median %.1f, worst %.1f\n",
              made_s.size(), faults, quantile(made_s, 0.5) / check_s, quantile(made_s, 1) / check_s);
  return faults > 0 ? 1 : 0;
}
