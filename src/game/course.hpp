// A track with its racing lines: all that is slow to work out before a race. It can be packed into bytes, so that one
// thread may build it and another race on it.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "ai/line.hpp"
#include "track/track.hpp"

namespace game {

struct Course {
  std::shared_ptr<const track::Track> track;
  // None where the track has errors: it can then only be driven alone.
  std::shared_ptr<const ai::Lines> lines;
};

// The bytes are for the same build of the same program. They are not a file format, and are trusted when unpacked.
std::string pack_course(const Course& course);
Course unpack_course(std::string_view bytes);

}  // namespace game
