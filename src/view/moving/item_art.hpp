// What lies on the road. Each thing fills the shape that a cart has to touch, and no more.
#pragma once

#include "sim/bags.hpp"
#include "track/features.hpp"
#include "view/draw/pen.hpp"

namespace view {

constexpr std::array<Colour, 7> kLuggageColours = {rgb(0xD8513F), rgb(0xE8C48A), rgb(0x3F86D1), rgb(0xF2B632),
                                                   rgb(0x39A67C), rgb(0xA56B43), rgb(0xDADFE8)};

// Under Rush rules, whatever can be thrown for speed has this colour, and nothing else has.
constexpr Colour kBagColour = rgb(0x35D6F0);

Colour colour_of(track::ItemKind kind);
void draw_item(const Pen& pen, track::ItemKind kind, float time_s);
// From the atlas, so that it is noticed in time: a ring that spreads from a pickup, or a warning over a hazard.
void add_item_sign(Batch& batch, const Projection& projection, const track::Item& item, Colour colour, float time_s);
// `number` chooses the colour.
void draw_suitcase(const Pen& pen, size_t number);
// One that is `wanted` glows. The others are a cart's own, which it cannot take back.
void draw_bag(const Pen& pen, bool wanted, float time_s);
// As it is thrown, lies and runs out.
void draw_loose_bag(Sketch& sketch, const sim::Bag& bag, float share, bool wanted, float time_s);
// What stands in place of a can.
void draw_bag_pickup(const Pen& pen, int bags, float time_s);
void draw_cone(const Pen& pen);

}  // namespace view
