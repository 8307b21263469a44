// Runs the real programs, in a scratch folder of the test's own.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace cli_test {

using Words = std::vector<std::string>;

struct Outcome {
  int status = -1;
  std::string out;
  std::string err;
  long peak_kb = 0;

  // Throws unless standard output is one JSON value and nothing else.
  nlohmann::json json() const;
};

// The folder that the native programs and libraries are built in.
std::filesystem::path build_folder();
std::filesystem::path node_script();
std::string shipped_level(const std::string& id);
// The folder of each.
Words shipped_levels();

class ProgramTest : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  Outcome run(Words command) const;
  Outcome apron(Words arguments) const;
  Outcome apron_under_node(Words arguments) const;

  // Names are relative to the scratch folder.
  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;
  // Every file in it, sorted.
  Words files() const;

  std::filesystem::path folder_;
};

// A ring of 50 m radius.
std::string ring_csv();

}  // namespace cli_test
