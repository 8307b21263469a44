#include "sim/contact.hpp"

#include <gtest/gtest.h>

#include "sim/yard.hpp"

namespace {

using namespace sim;
using support::cart_at;
using support::hold;

const float kTouchingM = 2 * default_cart().radius_m();
const float kTopMps = default_cart().top_speed_mps;

Race pair(const Entrant& first, const Entrant& second) { return support::race_of(yard::open(), {first, second}); }

bool hit(const Race& race) { return !race.events().empty() && race.events()[0].kind == EventKind::kCartHit; }

struct SideHit {
  float victim_m = 0;
  float attacker_m = 0;
};

// How far each cart ends up from its own straight line after one blow on the victim's side.
SideHit side_hit(float angle_deg, float speed_mps, float attacker_kg = default_cart().mass_kg, float bearing_deg = 90) {
  Cart victim = {.spec = default_cart(), .speed_mps = speed_mps * core::cos(core::radians(angle_deg))};
  Cart attacker = {.spec = default_cart(), .speed_mps = speed_mps};
  attacker.spec.mass_kg = attacker_kg;
  victim.set_heading(0);
  attacker.set_heading(core::radians(angle_deg));
  attacker.position = core::direction(core::radians(bearing_deg)) * -kTouchingM;
  const ContactTuning& tuning = default_tuning().contact;
  resolve_contact(attacker, victim, tuning);
  const auto travel = [&](Cart& cart) {
    float across_m = 0;
    for (int tick = 0; tick < 2 * kTicksPerSecond; ++tick) {
      fade_pushes(cart, tuning);
      across_m += cross(cart.ahead, cart.knock_mps + shove_velocity(cart.shove, tuning)) * kTickS;
    }
    return across_m;
  };
  return {travel(victim), -travel(attacker)};
}

TEST(Contact, NoseToTailTheCartBehindPassesSpeedToTheCartAhead) {
  Race race = pair(cart_at({0, 0}, 0, 20), cart_at({kTouchingM + 0.05F, 0}, 0, 12));
  hold(race, {0, 0}, 2);
  EXPECT_GT(race.carts()[1].speed_mps, 16);
  EXPECT_LT(race.carts()[0].speed_mps, race.carts()[1].speed_mps);
}

TEST(Contact, TheLossOfSpeedGrowsWithTheImpact) {
  float last_mps = -1;
  for (int closing_mps = 1; closing_mps <= 12; ++closing_mps) {
    Race race = pair(cart_at({0, 0}, 0, 14 + closing_mps / 2.0F), cart_at({kTouchingM, 0}, 0, 14 - closing_mps / 2.0F));
    hold(race, {0, 0}, 1);
    const float loss_mps = 14 + closing_mps / 2.0F - race.carts()[0].speed_mps;
    EXPECT_GT(loss_mps, last_mps);
    EXPECT_LE(race.carts()[0].speed_mps + race.carts()[1].speed_mps, 28);
    last_mps = loss_mps;
  }
}

TEST(Contact, ANudgeCostsUnderThreePercentAndATouchIsHarmless) {
  for (const bool from_behind : {true, false}) {
    Race race = from_behind ? pair(cart_at({0, 0}, 0, kTopMps), cart_at({kTouchingM, 0}, 0, kTopMps - 1))
                            : pair(cart_at({0, 0}, 2.5F, kTopMps), cart_at({0, kTouchingM}, 0, kTopMps));
    for (int frame = 0; frame < 15; ++frame) {
      hold(race, {kUp, kUp}, 1);
      ASSERT_GT(race.carts()[0].speed_mps, 0.97F * kTopMps);
      ASSERT_GT(race.carts()[1].speed_mps, 0.97F * (from_behind ? kTopMps - 1 : kTopMps));
    }
    const float moved_m = race.carts()[1].position.y - (from_behind ? 0 : kTouchingM);
    EXPECT_LT(moved_m, 0.25F);
    EXPECT_TRUE(from_behind ? race.carts()[1].speed_mps > kTopMps - 0.5F : moved_m > 0) << "they never touched";
  }
}

TEST(Contact, ADeliberateShoveMovesARivalAboutACartsWidthAndCostsUnderTenPercent) {
  for (const float gap_m : {0.5F, 1.0F, 1.5F}) {
    Race race = pair(cart_at({0, 0}, 0, kTopMps), cart_at({0, kTouchingM + gap_m}, 0, kTopMps));
    while (!hit(race) && race.frame() < 100) hold(race, {kUp | kRight, kUp}, 1);
    float slowest_mps = kTopMps;
    for (int frame = 0; frame < 90; ++frame) {
      hold(race, {static_cast<Keys>(race.carts()[0].heading > 0.03F ? kUp | kLeft : kUp), kUp}, 1);
      slowest_mps = std::min(slowest_mps, race.carts()[0].speed_mps);
    }
    const float widths = (race.carts()[1].position.y - kTouchingM - gap_m) / default_cart().width_m;
    EXPECT_GT(widths, 0.7F) << gap_m;
    EXPECT_LT(widths, 1.5F) << gap_m;
    EXPECT_GT(slowest_mps, 0.9F * kTopMps) << gap_m;
  }
}

TEST(Contact, AShoveFadesInAndOut) {
  Race race = pair(cart_at({0, 0}, 20, 20), cart_at({0, kTouchingM}, 0, 19));
  std::vector<float> push_mps;
  for (int frame = 0; frame < 60; ++frame) {
    hold(race, {kUp | kLeft, kUp}, 1);
    push_mps.push_back(shove_velocity(race.carts()[1].shove, default_tuning().contact).y);
  }
  const auto peak = std::max_element(push_mps.begin(), push_mps.end());
  EXPECT_TRUE(std::is_sorted(push_mps.begin(), peak));
  EXPECT_TRUE(std::is_sorted(peak, push_mps.end(), std::greater()));
  EXPECT_LT(push_mps.front(), *peak / 2);
  EXPECT_LT(push_mps.back(), *peak / 100);
}

TEST(Contact, HeavierFasterAndSquarerHitsShoveHarder) {
  const float plain_m = side_hit(20, 14).victim_m;
  EXPECT_GT(side_hit(20, 14, 1000).victim_m, 1.15F * plain_m);
  EXPECT_GT(side_hit(20, 20).victim_m, 1.15F * plain_m);
  EXPECT_GT(side_hit(30, 14).victim_m, 1.15F * plain_m);
  EXPECT_LT(side_hit(20, 14, default_cart().mass_kg, 50).victim_m, 0.85F * plain_m);
}

TEST(Contact, BothCartsArePushedApartAndTheAttackerLess) {
  for (int angle_deg = 8; angle_deg <= 60; angle_deg += 4) {
    const SideHit moved = side_hit(angle_deg, 18);
    EXPECT_GT(moved.attacker_m, 0) << angle_deg;
    EXPECT_LT(moved.attacker_m, moved.victim_m) << angle_deg;
  }
}

// Two to eight carts on a ring, all driving at its middle.
Race pile_up(core::Random& random) {
  std::vector<Entrant> entrants(2 + random.below(7));
  for (size_t i = 0; i < entrants.size(); ++i) {
    const float bearing_deg = 360.0F * (i + random.between(0, 0.4F)) / entrants.size();
    const float aim_deg = bearing_deg + 180 + (random.chance(0.3F) ? 0 : random.between(-12, 12));
    entrants[i] = cart_at(core::direction(core::radians(bearing_deg)) * 5, aim_deg, random.between(0, 20));
  }
  return support::race_of(yard::open(), entrants);
}

TEST(Contact, ContactNeverTurnsACartAndNoCartPassesThroughAnother) {
  core::Random random(1);
  int hits = 0;
  for (int trial = 0; trial < 100; ++trial) {
    Race race = pile_up(random);
    const std::vector<Cart> before = race.carts();
    for (int frame = 0; frame < 90; ++frame) {
      hold(race, std::vector<Keys>(before.size(), kUp), 1);
      hits += hit(race) ? 1 : 0;
      for (size_t i = 0; i < before.size(); ++i) {
        ASSERT_EQ(race.carts()[i].heading, before[i].heading);
        for (size_t j = 0; j < i; ++j)
          ASSERT_GT(distance(race.carts()[i].position, race.carts()[j].position), kTouchingM - 0.25F);
      }
    }
  }
  EXPECT_GT(hits, 100);
}

TEST(Contact, SteeringWorksNormallyDuringAShove) {
  Race shoved = pair(cart_at({0, 0}, 20, kTopMps), cart_at({0, kTouchingM}, 0, kTopMps));
  Race free = pair(cart_at({0, -50}, 20, kTopMps), cart_at({0, kTouchingM}, 0, kTopMps));
  hold(shoved, {kUp, kUp | kLeft}, 12);
  hold(free, {kUp, kUp | kLeft}, 12);
  EXPECT_GT(shoved.carts()[1].position.y, free.carts()[1].position.y + 0.3F);
  EXPECT_NEAR(shoved.carts()[1].heading / free.carts()[1].heading, 1, 0.1F);
}

// One frame in which every cart but `escaper` drives into the cart after it.
void scrum(Race& race, int escaper = -1, Keys escape = 0) {
  std::vector<Keys> keys;
  for (const Cart& cart : race.carts()) {
    const bool escaping = static_cast<int>(keys.size()) == escaper;
    const Cart& prey = race.carts()[(keys.size() + 1) % race.carts().size()];
    keys.push_back(escaping ? escape : support::keys_towards(cart, prey.position, kTopMps));
  }
  race.step(keys);
}

// Whether some keys, simply held, get that cart clear of all others within 3 s while they go on pushing.
bool can_part(Race& race, int escaper) {
  const Race::Snapshot locked = race.save();
  for (const int escape : {+kDown, kDown | kLeft, kDown | kRight, kUp | kLeft, kUp | kRight, +kUp}) {
    bool clear = false;
    for (int frame = 0; frame < 3 * kFramesPerSecond && !clear; ++frame) {
      scrum(race, escaper, static_cast<Keys>(escape));
      const Cart& own = race.carts()[escaper];
      clear = std::all_of(race.carts().begin(), race.carts().end(), [&](const Cart& other) {
        return &other == &own || distance(other.position, own.position) > kTouchingM + 0.3F;
      });
    }
    race.restore(locked);
    if (clear) return true;
  }
  return false;
}

TEST(Contact, CartsThatSteerIntoEachOtherCanAlwaysPart) {
  core::Random random(2);
  int locked = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const float angle_deg = random.between(2, 90);
    const float speed_mps = random.between(0, 20);
    Race race = trial % 2 == 0 ? pile_up(random)
                               : pair(cart_at({0, 0}, angle_deg, speed_mps), cart_at({0, 2}, -angle_deg, speed_mps));
    for (int frame = 30 + random.below(120); frame > 0; --frame) scrum(race);
    locked += distance(race.carts()[0].position, race.carts()[1].position) < kTouchingM + 0.1F ? 1 : 0;
    for (int cart = 0; cart < static_cast<int>(race.carts().size()); ++cart) {
      ASSERT_TRUE(can_part(race, cart)) << "trial " << trial << ", cart " << cart;
    }
  }
  EXPECT_GT(locked, 100);
}

}  // namespace
