// Our racing line against the published one of each real circuit in the corpus's outlines/ folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace support {

struct LineComparison {
  std::string circuit;
  // The least distance between each line and a wall. Ours is planned to keep at least the published line's.
  float published_clearance_m = 0;
  float our_clearance_m = 0;
  // Ideal flying laps of the standard cart.
  float published_lap_s = 0;
  float our_lap_s = 0;
};

std::vector<LineComparison> compare_published_lines(const std::filesystem::path& corpus);

}  // namespace support
