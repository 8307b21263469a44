// A piece of scenery as geometry, in its theme's light.
#pragma once

#include "view/scenery/placement.hpp"

namespace view {

// Round all that it draws, with its shadows and its light.
Box reach_of(const Piece& piece, const Style& style);
// What stands still, into an empty sketch. Its place chooses its colours and details.
void draw_piece(Sketch& sketch, const Piece& piece, const Style& style);
// What moves, if anything does, likewise.
void animate_piece(Sketch& sketch, const Piece& piece, const Style& style, float time_s);

}  // namespace view
