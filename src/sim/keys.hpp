// The keys that one seat holds during one frame: the only way to move a cart.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sim {

using Keys = uint8_t;

constexpr Keys kUp = 1;
constexpr Keys kDown = 2;
constexpr Keys kLeft = 4;
constexpr Keys kRight = 8;
constexpr Keys kReset = 16;
constexpr Keys kBoost = 32;

constexpr int kFramesPerSecond = 60;
constexpr int kTicksPerFrame = 4;
constexpr int kTicksPerSecond = kFramesPerSecond * kTicksPerFrame;
constexpr float kFrameS = 1.0F / kFramesPerSecond;
constexpr float kTickS = 1.0F / kTicksPerSecond;

// Letters from "UDLRXB", in that order, or "-" for none.
std::string key_letters(Keys keys);
// The same letters in any order and case; nothing if there is any other.
std::optional<Keys> parse_key_letters(std::string_view letters);

}  // namespace sim
