#include "view/scenery/scenery_art.hpp"

namespace view {

static Variation variation_of(const Piece& piece, Theme theme, float time_s) {
  const core::Vec2 at = piece.pose.position;
  return {theme, core::Random(core::nearest_int(at.x), core::nearest_int(at.y)), time_s, piece.overhangs};
}

Box reach_of(const Piece& piece, Theme theme) {
  return Box::round(piece.pose.position, length(piece.half()) + (theme == Theme::kNight ? 13 : 5));
}

void draw_piece(Sketch& sketch, const Piece& piece, Theme theme) {
  const Pen pen = Pen(sketch, piece.pose).scaled(piece.scale);
  if (piece.model->paved && (piece.on_lawn || theme == Theme::kSnow || theme == Theme::kNight)) {
    const core::Vec2 half = piece.model->half;
    const bool snow = theme == Theme::kSnow;
    // Where it goes under the road, it may come out on plain concrete.
    if (!piece.overhangs)
      pen.paving().fill(box(0, 0, half.x + 0.7F, half.y + 0.7F, 1.6F), snow ? kWhite : rgb(0xA7A296));
    pen.paving().fill(box(0, 0, half.x + 0.4F, half.y + 0.4F, 1.3F), snow ? rgb(0xAEB8C8) : style_of(theme).ground);
  }
  const Style& style = style_of(theme);
  const bool floodlit = theme == Theme::kNight && piece.model->paved;
  // A floodlit piece's markings are brighter than the ground that they are on.
  if (floodlit) sketch[Tier::kPaving].light(rgb(0x5A6390));
  Variation variation = variation_of(piece, theme, 0);
  piece.model->draw(pen, variation);
  if (theme != Theme::kNight) {
    sketch[Tier::kPools].clear();
    sketch[Tier::kLight].clear();
    return;
  }
  const Colour light = floodlit ? rgb(0xB6B8CC) : mixed(style.ambient, style.road_light, 0.58F);
  sketch[Tier::kPaving].light(floodlit ? light : style.ambient);
  for (const Tier tier : {Tier::kSolids, Tier::kOverhead}) sketch[tier].light(light);
}

void animate_piece(Sketch& sketch, const Piece& piece, Theme theme, float time_s) {
  if (piece.model->animate == nullptr) return;
  Variation variation = variation_of(piece, theme, time_s);
  piece.model->animate(Pen(sketch, piece.pose).scaled(piece.scale), variation);
  if (theme == Theme::kNight) sketch[Tier::kSolids].light(rgb(0xB6B8CC));
}

}  // namespace view
