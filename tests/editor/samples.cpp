#include "editor/samples.hpp"

#include <cstdlib>

#include "support/level_checks.hpp"

namespace editor_test {

int seeds(int usual) {
  const char* given = std::getenv("APRON_SEEDS");
  return given != nullptr ? std::stoi(given) : usual;
}

Document lap_through(const std::vector<Vec2>& points, Draft draft, float width_m) {
  Document document(std::move(draft));
  document.begin();
  for (const Vec2 point : points) document.add_knot(0, point, width_m);
  document.set_closed(0, true);
  document.commit();
  return document;
}

Document figure_of_eight() {
  return lap_through({{100, 120}, {260, 130}, {540, 370}, {700, 380}, {700, 120}, {540, 130}, {260, 370}, {100, 380}},
                     {800, 500});
}

Document kitchen_sink() {
  Grid base(1200, 800);
  for (int y = 700; y < 760; ++y) std::fill_n(base.row(y) + y / 2, 200, static_cast<uint8_t>(Paint::kGravel));
  Grid coat(1200, 800);
  for (int y = 20; y < 60; ++y) std::fill_n(coat.row(y) + 900, y, cell_of(Paint::kSteel));
  Draft draft = {1200, 800, {"Gâte \"4\" 🧳", 3, 1, 5, 2, 4, 0.21F}, compress(base)};
  draft.coat = compress(coat);
  draft.things = {{1, Kind::kFirstLandmark, {600.25F, 90.5F}, 12.5F}};
  // A crossing, a hairpin whose legs would merge, and a stretch along the picture's edge.
  Document document = lap_through({{100, 120},
                                   {260, 130},
                                   {540, 370},
                                   {800, 400},
                                   {1050, 420},
                                   {1190, 250},
                                   {1000, 100},
                                   {540, 130},
                                   {260, 370},
                                   {300, 560},
                                   {700, 600},
                                   {300, 620},
                                   {90, 600}},
                                  draft);
  document.set_width(0, 4, 14.5F);
  document.set_handle(0, 6, Vec2{-120, -10});
  document.set_crossing(0, Over::kSecond);
  for (const Vec2 point : {Vec2{800, 400}, Vec2{850, 250}, Vec2{800, 90}}) document.add_knot(1, point, 7);
  document.begin_stroke({{Paint::kIce, On::kRoad}, 15, 4}, {1100, 120});
  for (const Vec2 point : {Vec2{1150, 170}, Vec2{1170, 250}, Vec2{1140, 330}}) document.extend_stroke(point);
  document.end_stroke();
  document.line({{Paint::kGrass, On::kWall}, 18}, {50, 200}, {60, 500});
  document.line({{}, 3}, {20, 300}, {100, 310});
  document.fill({Paint::kRubber}, {930, 50});
  document.add_thing(Kind::kRamp, {650, 400}, std::nullopt);
  document.add_thing(Kind::kBoost, {620, 100}, 170);
  document.add_thing(Kind::kFirstItem, {260, 130}, std::nullopt);
  document.add_thing(Kind::kFirstProp, {540, 370}, 30);
  return document;
}

Grid drawn_afresh(const Draft& draft) {
  Canvas canvas;
  canvas.show(draft);
  return canvas.picture();
}

Paint paint_at(Document& document, int x, int y) { return static_cast<Paint>(document.canvas().picture().row(y)[x]); }

level::Level built(Document& document) {
  return level::build_level(
      {picture_png(document.canvas().picture()), "track.png", level_ini(document.draft(), document.canvas()), ""});
}

std::vector<std::string> codes_of(const level::Level& level) { return support::codes_of(level.problems); }

uint32_t hash_of(const Grid& picture) {
  uint32_t hash = 0x811C9DC5;
  for (const uint8_t paint : picture.bytes) hash = (hash ^ paint) * 0x01000193;
  return hash;
}

}  // namespace editor_test
