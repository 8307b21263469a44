// The files that tests read.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace support {

std::filesystem::path project_root();
// The folder of other people's pictures and circuits named by APRON_CORPUS. Tests that need it skip without it.
std::optional<std::filesystem::path> corpus();
// Empty if there is no such file.
std::string read_file(const std::filesystem::path& path);

}  // namespace support
