#include "cli/program.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "core/vec2.hpp"
#include "support/files.hpp"

namespace cli_test {

namespace fs = std::filesystem;

nlohmann::json Outcome::json() const { return nlohmann::json::parse(out); }

fs::path build_folder() { return APRON_BUILD; }

fs::path node_script() { return support::project_root() / "build/wasm/apron.js"; }

std::string shipped_level(const std::string& id) { return support::project_root() / "levels" / id; }

Words shipped_levels() {
  Words levels;
  for (const auto& entry : fs::directory_iterator(support::project_root() / "levels")) {
    if (entry.is_directory()) levels.push_back(entry.path());
  }
  std::sort(levels.begin(), levels.end());
  return levels;
}

void ProgramTest::SetUp() {
  std::string name = fs::temp_directory_path() / "apron-test-XXXXXX";
  ASSERT_NE(mkdtemp(name.data()), nullptr);
  folder_ = fs::path(name) / "work";
  fs::create_directory(folder_);
}

void ProgramTest::TearDown() { fs::remove_all(folder_.parent_path()); }

Outcome ProgramTest::run(Words command) const {
  std::vector<char*> argv;
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);
  const pid_t child = fork();
  if (child == 0) {
    if (chdir(folder_.c_str()) != 0) _exit(126);
    dup2(creat("../out", 0600), STDOUT_FILENO);
    dup2(creat("../err", 0600), STDERR_FILENO);
    execvp(argv[0], argv.data());
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err"), usage.ru_maxrss};
}

Outcome ProgramTest::apron(Words arguments) const {
  arguments.insert(arguments.begin(), build_folder() / "apron");
  return run(arguments);
}

Outcome ProgramTest::apron_under_node(Words arguments) const {
  const fs::path script = node_script();
  EXPECT_TRUE(fs::exists(script)) << script << " is missing: run make cli";
  arguments.insert(arguments.begin(), {"node", script});
  return run(arguments);
}

void ProgramTest::write(const std::string& name, std::string_view bytes) const {
  fs::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
}

std::string ProgramTest::read(const std::string& name) const { return support::read_file(folder_ / name); }

Words ProgramTest::files() const {
  Words names;
  for (const auto& entry : fs::recursive_directory_iterator(folder_)) {
    if (!entry.is_directory()) names.push_back(entry.path().lexically_relative(folder_));
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::string ring_csv() {
  std::string csv = "# x_m,y_m,w_tr_right_m,w_tr_left_m\n";
  for (int i = 0; i < 40; ++i) {
    const core::Vec2 point = core::direction(core::kTau * i / 40) * 50;
    csv += std::to_string(point.x) + "," + std::to_string(point.y) + ",5,5\n";
  }
  return csv;
}

}  // namespace cli_test
