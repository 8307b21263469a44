// What lies on the road. Each thing fills the shape that a cart has to touch, and no more.
#pragma once

#include "track/features.hpp"
#include "view/draw/pen.hpp"

namespace view {

constexpr std::array<Colour, 7> kLuggageColours = {rgb(0xD8513F), rgb(0xE8C48A), rgb(0x3F86D1), rgb(0xF2B632),
                                                   rgb(0x39A67C), rgb(0xA56B43), rgb(0xDADFE8)};

Colour colour_of(track::ItemKind kind);
void draw_item(const Pen& pen, track::ItemKind kind, float time_s);
// `number` chooses the colour.
void draw_suitcase(const Pen& pen, size_t number);
void draw_cone(const Pen& pen);

}  // namespace view
