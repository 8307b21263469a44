// Text that a PNG carries in its chunks, and the level.ini that a picture from the editor carries there.
#pragma once

#include <string>
#include <string_view>

namespace level {

constexpr std::string_view kIniKeyword = "Apron Rush level.ini";

// From a tEXt, zTXt or iTXt chunk, since a paint program may write it back as any of them. Empty if there is none.
std::string carried_text(std::string_view picture, std::string_view keyword);

// The first line of a carried level.ini. Its positions would be wrong in a picture that has been cropped or scaled.
std::string carried_heading(int width, int height);

// `ini` unless it is blank, and then what the picture carries, if that was written for a picture of this size.
std::string ini_for(std::string_view picture, std::string_view ini);

}  // namespace level
