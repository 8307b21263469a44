// What a draft is to the rest of the game: a palette picture and a level.ini. The canvas must show the draft.
#pragma once

#include "editor/canvas.hpp"

namespace editor {

// The keyword of the text chunk that holds the draft, as in a link.
constexpr std::string_view kDraftKeyword = "Apron Rush document";

level::Picture to_picture(const Grid& paints);
std::string level_ini(const Draft& draft, const Canvas& canvas);
std::string picture_png(const Grid& paints);
// With level.ini and the draft in text chunks.
std::string export_png(const Draft& draft, const Canvas& canvas);

// The lap from its start, in driving order. Empty unless it is a closed curve.
std::vector<Station> lap_from_start(const Draft& draft, const Canvas& canvas);

}  // namespace editor
