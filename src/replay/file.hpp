// A replay as the bytes of a file. docs/formats/replay-file.md gives the layout.
#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"
#include "replay/replay.hpp"

namespace replay {

constexpr int kFormatVersion = 2;
constexpr size_t kMaxFileBytes = 80 << 20;  // a picture of the largest size, and a race
constexpr size_t kMaxNameBytes = 200;       // a longer name is cut short when it is written
constexpr std::string_view kFileEnding = ".apron";

std::string encode(const Replay& replay);
// Whatever the bytes, the result is within every limit and safe to play. `file` is the name used in messages.
core::Result<Replay> decode(std::string_view bytes, std::string_view file);
// Whether it can stand as LevelRef::id, which is looked for as a folder and in an address.
bool is_level_id(std::string_view id);
// Whether the bytes begin as a replay does.
bool looks_like_replay(std::string_view bytes);

}  // namespace replay
