// The command's reading and writing of files.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace cli {

using Path = std::filesystem::path;

// A file of more than `max_bytes`, a whole number of megabytes, is refused without being read. Pipes work too.
core::Result<std::string> read_file(const Path& path, size_t max_bytes);
// The first `count` bytes of an ordinary file that has more than that; otherwise nothing.
std::string read_head(const Path& path, size_t count);

// A file that appears whole or not at all: it is written beside its place, and moved there by commit().
class OutputFile {
 public:
  // Refuses to replace any of `inputs`.
  static core::Result<std::unique_ptr<OutputFile>> create(const Path& path, const std::vector<Path>& inputs);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  // A failure is reported by commit().
  void write(std::string_view bytes);
  std::optional<core::Error> commit();

 private:
  OutputFile() = default;

  Path path_;
  Path draft_;  // empty for a device or pipe, which is written directly
  std::FILE* stream_ = nullptr;
  int failure_ = 0;  // the first errno
};

}  // namespace cli
