// Bags, under Rush rules. One is thrown for a burst of speed or spilt by a knock, and then lies on the road for anyone
// but its last owner to scoop up. A loose bag is not solid.
#pragma once

#include <span>
#include <vector>

#include "sim/cart.hpp"
#include "sim/event.hpp"
#include "track/track.hpp"

namespace sim {

// With more on the road, the oldest goes.
constexpr size_t kMaxBags = 128;

struct Bag {
  core::Pose pose;
  core::Vec2 velocity_mps;
  int deck = 0;
  int id = 0;      // no two of a race share one
  int owner = -1;  // the cart that lost it, or -1
  int belt = -1;   // the traffic that it rides, or -1
  float age_s = 0;
  float life_s = 0;
};

struct LooseBags {
  std::vector<Bag> all;  // oldest first, with room for kMaxBags
  int next_id = 0;
};

// Puts up to `count` bags on the rack, and returns how many fitted.
int load_bags(Cart& cart, float count);
// Starts a burst, if the cart has a bag and is not braking.
bool throw_bag(Cart& cart, int index, LooseBags& loose, const BagTuning& tuning);
// Tosses a bag off the rack, away from a knock along `push`, unless one was spilt a moment ago.
bool spill_bag(Cart& cart, int index, core::Vec2 push, LooseBags& loose, const BagTuning& tuning);
// Once a frame: whether the cart has now scraped along a wall for long enough to spill.
bool scraped_too_long(Cart& cart, const BagTuning& tuning);

// Adds the bags that the timetable puts on belts during that frame.
void feed_belts(LooseBags& loose, const track::Track& track, int frame);
// One frame of sliding, bouncing off walls, riding belts and growing old.
void move_bags(LooseBags& loose, const track::Track& track, const BagTuning& tuning);
// Gives each bag to the nearest cart that has it within reach and room on its rack.
void scoop_bags(LooseBags& loose, std::span<Cart> carts, const ItemTuning& tuning, std::vector<Event>& events);

// The boost that a cart could spend from now, under either rule set.
float boost_in_hand_s(const Cart& cart);
// The most that it could ever hold.
float most_boost_s(const CartSpec& spec, const Tuning& tuning);

}  // namespace sim
