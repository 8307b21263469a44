// Pickups and hazards. One acts when a cart's outline touches its shape, which is the shape that is drawn.
#pragma once

#include "sim/cart.hpp"
#include "track/features.hpp"

namespace sim {

// Whether the two shapes meet, seen from above.
bool touches(const CartSpec& spec, core::Pose pose, const track::Item& item);

// Whether the item acts on the cart now: it is touched, on the same deck, and not flown over. Gum needs a wheel on the
// ground, and bags need room on the rack.
bool triggers(const Cart& cart, const track::Item& item, const Tuning& tuning);

// A can, which under Rush rules is one or two bags. The rest are hazards.
constexpr bool is_pickup(track::ItemKind kind) {
  return kind == track::ItemKind::kSmallCan || kind == track::ItemKind::kLargeCan;
}

// Gum stays where it is; the others go until they respawn.
constexpr bool used_up(track::ItemKind kind) {
  return kind != track::ItemKind::kSmallGum && kind != track::ItemKind::kLargeGum;
}

void apply_item(Cart& cart, const track::Item& item, const Tuning& tuning);

}  // namespace sim
