// Any picture that the game can read, as a draft.
#pragma once

#include "editor/draft.hpp"
#include "level/level.hpp"

namespace editor {

// An exported PNG gives its draft back, and pixels that a paint program has changed become paint over it. Any other
// picture becomes the base, in the palette, and gives the same track as before if it was in the palette already.
core::Result<Draft> remix(const level::Source& source, const level::Options& corrections = {});

}  // namespace editor
