#include "view/scenery/scenery_art.hpp"

namespace view {

void draw_piece(Sketch& sketch, const Piece& piece, size_t number, Theme theme, float time_s) {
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
  Variation variation = {theme, core::Random(number), time_s, piece.overhangs};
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

void SceneryArt::look_at(std::span<const Piece> pieces, Theme theme, const Box& visible, float time_s) {
  constexpr uint64_t kLooksKept = 240;
  // Shadows and pools of light reach beyond a piece.
  const float spill_m = theme == Theme::kNight ? 13 : 5;
  ++looks_;
  for (size_t i = 0; i < pieces.size(); ++i) {
    const Piece& piece = pieces[i];
    if (!visible.meets(Box::round(piece.pose.position, length(piece.half()) + spill_m))) continue;
    const auto [entry, is_new] = kept_.try_emplace(i);
    entry->second.last_look = looks_;
    // A piece that moves is drawn once for all the views of a request.
    if (!is_new && (!piece.model->moves || entry->second.drawn_at_s == time_s)) continue;
    entry->second.drawn_at_s = time_s;
    Sketch& sketch = entry->second.sketch;
    sketch.clear();
    draw_piece(sketch, piece, i, theme, time_s);
    for (size_t tier = 0; tier < sketch.tiers.size(); ++tier) entry->second.bounds[tier] = sketch.tiers[tier].bounds();
  }
  std::erase_if(kept_, [&](const auto& entry) { return entry.second.last_look + kLooksKept < looks_; });
}

void SceneryArt::draw(Tier tier, Batch& batch, const Projection& projection) const {
  for (const auto& [number, kept] : kept_) {
    if (kept.last_look == looks_ && projection.shows(kept.bounds[static_cast<size_t>(tier)]))
      batch.add(kept.sketch[tier], projection);
  }
}

}  // namespace view
