#include "fuzz.hpp"
#include "level/picture_formats.hpp"

void fuzz(std::string_view bytes) {
  const int orientation = level::exif_orientation(bytes);
  require(orientation >= 1 && orientation <= 8);
  require(level::upright({3, 2, std::vector<level::Rgba>(6)}, orientation).width == (orientation >= 5 ? 2 : 3));
}
