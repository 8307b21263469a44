#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <iterator>

namespace support {

std::filesystem::path project_root() { return APRON_ROOT; }

std::optional<std::filesystem::path> corpus() {
  const char* folder = std::getenv("APRON_CORPUS");
  if (folder == nullptr || *folder == 0) return std::nullopt;
  return project_root() / folder;
}

std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()};
}

}  // namespace support
