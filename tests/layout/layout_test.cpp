#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "support/files.hpp"

namespace {

namespace fs = std::filesystem;

const std::vector<std::string> kLayers = {"core",    "track", "sim",    "level",    "ai",     "replay", "game", "net",
                                          "inspect", "view",  "editor", "generate", "client", "app",    "cli"};

size_t layer(std::string_view folder) { return std::find(kLayers.begin(), kLayers.end(), folder) - kLayers.begin(); }

struct Include {
  fs::path file;
  std::string folder;
  std::string header;  // with its opening quote or bracket
};

std::vector<Include> includes() {
  std::vector<Include> found;
  const fs::path source = support::project_root() / "src";
  for (const auto& entry : fs::recursive_directory_iterator(source)) {
    if (!entry.is_regular_file()) continue;
    const std::string text = support::read_file(entry.path());
    for (const std::string_view line : core::split(text, '\n')) {
      if (!line.starts_with("#include ")) continue;
      found.push_back({entry.path(), *fs::relative(entry.path(), source).begin(), std::string(line.substr(9))});
    }
  }
  return found;
}

TEST(Layout, AFolderIncludesOnlyFoldersBeforeIt) {
  ASSERT_FALSE(includes().empty());
  for (const Include& include : includes()) {
    ASSERT_LT(layer(include.folder), kLayers.size()) << include.file;
    const size_t slash = include.header.find('/');
    if (include.header[0] != '"' || slash == std::string::npos) continue;
    EXPECT_LE(layer(include.header.substr(1, slash - 1)), layer(include.folder)) << include.file << include.header;
  }
}

TEST(Layout, EachPlatformLibraryHasOneUser) {
  const std::map<std::string, std::string> users = {{"<emscripten", "app"}, {"<box2d", "sim"}, {"<SDL", "view"}};
  for (const Include& include : includes()) {
    for (const auto& [prefix, folder] : users) {
      EXPECT_TRUE(!include.header.starts_with(prefix) || include.folder == folder) << include.file << include.header;
    }
  }
}

}  // namespace
