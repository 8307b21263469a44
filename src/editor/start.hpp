// Where the start stands until its author places it.
#pragma once

#include "editor/canvas.hpp"

namespace editor {

// On a straight of plain, empty road, away from crossings and side roads. It stays at `present` while that is nearly
// as good as any. None if the lap is not a closed curve, or has been painted out. The canvas shows the draft.
std::optional<Thing> choose_start(const Draft& draft, const Canvas& canvas, const Thing* present);

// The base without its start lines and direction marks: each of their pixels becomes the nearest other paint.
SharedSheet without_start_marks(const SharedSheet& base);

}  // namespace editor
