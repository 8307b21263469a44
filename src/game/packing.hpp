// What one thread works out and another uses, as bytes. They are for the same build of the same program: they are not a
// file format, and are trusted when unpacked.
#pragma once

#include <string>
#include <string_view>

#include "game/course.hpp"
#include "replay/ghost.hpp"

namespace game {

std::string pack_course(const Course& course);
Course unpack_course(std::string_view bytes);
std::string pack_ghosts(const replay::GhostSet& ghosts);
replay::GhostSet unpack_ghosts(std::string_view bytes);

}  // namespace game
