#include "sim/tuning.hpp"

#include "core/settings.hpp"

namespace sim {

const Tuning& default_tuning() {
  static const Tuning tuning = [] {
    Tuning t;
    core::load_settings("tuning.ini", {{"walls", "bounce", &t.walls.bounce},
                                       {"walls", "rebound_limit", &t.walls.rebound_limit_mps},
                                       {"walls", "friction", &t.walls.friction},
                                       {"walls", "scrape_friction", &t.walls.scrape_friction},
                                       {"walls", "ease_rate", &t.walls.ease_per_s},
                                       {"walls", "ease_limit", &t.walls.ease_limit_radps},
                                       {"walls", "ease_out", &t.walls.ease_out_rad},
                                       {"walls", "ease_full", &t.walls.ease_full_rad},
                                       {"walls", "pivot", &t.walls.pivot_radps},
                                       {"contact", "knock_decay", &t.contact.knock_decay_per_s},
                                       {"contact", "touch", &t.contact.touch_mps},
                                       {"contact", "hard_hit", &t.contact.hard_hit_mps},
                                       {"contact", "hard_hit_loss", &t.contact.hard_hit_loss},
                                       {"contact", "side_braking", &t.contact.side_braking},
                                       {"contact", "separation", &t.contact.separation_per_s},
                                       {"contact", "shove", &t.contact.shove_m},
                                       {"contact", "shove_peak", &t.contact.shove_peak_s},
                                       {"contact", "attacker_share", &t.contact.attacker_share},
                                       {"rules", "wrong_way_time", &t.rules.wrong_way_s},
                                       {"rules", "wrong_way_distance", &t.rules.wrong_way_m},
                                       {"rules", "reset_wait", &t.rules.reset_wait_s},
                                       {"rules", "ghost_time", &t.rules.ghost_s}});
    return t;
  }();
  return tuning;
}

const CartSpec& default_cart() {
  static const CartSpec cart = [] {
    CartSpec c;
    core::load_settings("carts/tug.ini", {{"body", "length", &c.length_m},
                                          {"body", "width", &c.width_m},
                                          {"body", "mass", &c.mass_kg},
                                          {"body", "bounciness", &c.bounciness},
                                          {"motor", "top_speed", &c.top_speed_mps},
                                          {"motor", "acceleration", &c.acceleration_mps2},
                                          {"motor", "braking", &c.braking_mps2},
                                          {"motor", "coasting", &c.coasting_mps2},
                                          {"motor", "reverse_speed", &c.reverse_speed_mps},
                                          {"motor", "reverse_acceleration", &c.reverse_acceleration_mps2},
                                          {"steering", "tightest_radius", &c.tightest_radius_m},
                                          {"steering", "grip", &c.grip_mps2},
                                          {"steering", "steer_in", &c.steer_in_s},
                                          {"steering", "steer_out", &c.steer_out_s}});
    return c;
  }();
  return cart;
}

}  // namespace sim
