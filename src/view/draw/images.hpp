// Pictures on their way to becoming textures.
#pragma once

#include "level/picture.hpp"

namespace view {

void premultiply(level::Picture& picture);
// Half the size, rounded up. The picture is premultiplied.
level::Picture halved(const level::Picture& picture);
// Halved until it has no more pixels than that.
level::Picture shrunk_to(level::Picture picture, int most_pixels);

}  // namespace view
