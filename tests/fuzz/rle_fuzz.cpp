// BMP's run lengths, behind a valid header so that every input reaches them.
#include <string>

#include "fuzz.hpp"
#include "level/picture.hpp"
#include "support/picture_files.hpp"

void fuzz(std::string_view bytes) {
  for (const int bits : {4, 8}) {
    const auto picture = level::decode_picture(support::bmp_from_pixels(21, 9, {bits, true}, "red.blu.", bytes), "a");
    require(picture ? picture->pixels.size() == size_t{21} * 9 : !picture.error().message.empty());
  }
}
