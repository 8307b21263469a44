// Documents that the editor's tests share, and questions to ask of them.
#pragma once

#include "editor/document.hpp"
#include "editor/level_files.hpp"
#include "editor/things.hpp"
#include "level/level.hpp"

namespace editor_test {

using namespace editor;

// APRON_SEEDS tries more.
int seeds(int usual);

Document lap_through(const std::vector<Vec2>& points, Draft draft = {}, float width_m = 10);
// Its one crossing is at 400, 250.
Document figure_of_eight();
// With every part of the format in it.
Document kitchen_sink();

Grid drawn_afresh(const Draft& draft);
Paint paint_at(Document& document, int x, int y);
level::Level built(Document& document);
std::vector<std::string> codes_of(const level::Level& level);
// 32-bit FNV-1a.
uint32_t hash_of(const Grid& picture);

}  // namespace editor_test
