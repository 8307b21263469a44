#include "view/scenery/scenery_art.hpp"

namespace view {

// Nothing that is parked is as bright or as vivid as a racer.
constexpr float kMuted = 0.3F;

static Variation variation_of(const Piece& piece, const Style& style, float time_s) {
  const core::Vec2 at = piece.pose.position;
  return {style.theme,  core::Random(core::nearest_int(at.x), core::nearest_int(at.y)),
          time_s,       piece.overhangs,
          style.accent, piece.number,
          piece.span_m};
}

Box reach_of(const Piece& piece, const Style& style) {
  const float solid_m =
      piece.span_m > 0 ? piece.span_m + kFootBackM + 2 * length(piece.half()) + 5 : length(piece.half());
  // A small thing has no pool of light.
  return Box::round(piece.pose.position, solid_m + (style.night() && solid_m > 1.3F ? 13 : 5));
}

void draw_piece(Sketch& sketch, const Piece& piece, const Style& style) {
  const Theme theme = style.theme;
  const Pen pen = Pen(sketch, piece.pose).scaled(piece.scale);
  if (piece.model->paved && (piece.on_lawn || theme == Theme::kSnow || theme == Theme::kNight)) {
    const core::Vec2 half = piece.model->half;
    const bool snow = theme == Theme::kSnow;
    // Where it goes under the road, it may come out on plain concrete.
    if (!piece.overhangs)
      pen.paving().fill(box(0, 0, half.x + 0.7F, half.y + 0.7F, 1.6F), snow ? kWhite : rgb(0xA7A296));
    pen.paving().fill(box(0, 0, half.x + 0.4F, half.y + 0.4F, 1.3F), snow                            ? rgb(0xAEB8C8)
                                                                     : style.cover == Cover::kMeadow ? kConcrete
                                                                                                     : style.ground);
  }
  const bool floodlit = theme == Theme::kNight && piece.model->paved;
  // A floodlit piece's markings are brighter than the ground that they are on.
  if (floodlit) sketch[Tier::kPaving].light(rgb(0x5A6390));
  Variation variation = variation_of(piece, style, 0);
  piece.model->draw(pen, variation);
  for (const Tier tier : {Tier::kSolids, Tier::kOverhead}) sketch[tier].mute(kMuted);
  if (theme != Theme::kNight) {
    sketch[Tier::kPools].clear();
    sketch[Tier::kLight].clear();
    return;
  }
  sketch[Tier::kLight].light(rgb(0xB8B4AE));
  sketch[Tier::kPools].fade(0.6F);
  const Colour light = floodlit ? rgb(0xB6B8CC) : mixed(style.ambient(), style.road_light(), 0.58F);
  sketch[Tier::kPaving].light(floodlit ? light : style.ambient());
  for (const Tier tier : {Tier::kSolids, Tier::kOverhead}) sketch[tier].light(light);
}

void animate_piece(Sketch& sketch, const Piece& piece, const Style& style, float time_s) {
  if (piece.model->animate == nullptr) return;
  Variation variation = variation_of(piece, style, time_s);
  piece.model->animate(Pen(sketch, piece.pose).scaled(piece.scale), variation);
  sketch[Tier::kSolids].mute(kMuted);
  if (style.night()) sketch[Tier::kSolids].light(rgb(0xB6B8CC));
}

}  // namespace view
