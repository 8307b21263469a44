// Ways to take apart a picture that is in its author's own colours.
#pragma once

#include <vector>

#include "level/pixels/layers.hpp"

namespace level {

struct Layer {
  Region pixels;
  bool is_grey = false;  // or black, white or transparent, as most roads are
};

// A layer for each of the picture's main colours, with its noise and its shading, and one for the rest. Soft edges are
// shared out between the colours that they join. Empty if the picture is too busy.
std::vector<Layer> colour_layers(const Picture& picture, const Census& census);

// Paper and ink, for a drawing that was scanned or photographed in uneven light: ink is what is darker than the paper
// near it. Empty if the picture is too busy.
std::vector<Layer> ink_layers(const Picture& picture);

// With grain and fine texture averaged out.
Picture blurred(const Picture& picture);

}  // namespace level
