#include "sim/flight.hpp"

#include "sim/walls.hpp"

namespace sim {

bool ride_ramps(Cart& cart, const FlightTuning& tuning) {
  const auto on_ramp = [&](int wheel) { return cart.footing.surfaces[wheel] == track::Surface::kRamp; };
  Flight& flight = cart.flight;
  const bool left = on_ramp(0) || on_ramp(2);
  const bool right = on_ramp(1) || on_ramp(3);
  if (left != right && !flight.touching_ramp && flight.tilt_s == 0) {
    flight.tilt_s = tuning.tilt_s;
    flight.tilt_side = left ? 1 : -1;
  }
  flight.touching_ramp = left || right;

  // It leaves as its front wheels do, provided that both sides were on the ramp.
  const bool leaving = flight.mounted && !on_ramp(0) && !on_ramp(1);
  flight.mounted = !leaving && (flight.mounted || (left && right));
  if (!leaving || cart.speed_mps < tuning.take_off_mps) return false;
  flight = {.airborne = true, .height_m = flight.height_m, .climb_mps = tuning.lift * cart.speed_mps};
  cart.footing = {};
  return true;
}

float fly(Cart& cart, const track::Track& track, const FlightTuning& tuning) {
  Flight& flight = cart.flight;
  if (flight.tilt_s > 0) {
    flight.tilt_s = std::max(0.0F, flight.tilt_s - kTickS);
    flight.tilt_rad = flight.tilt_s > 0
                          ? flight.tilt_side * tuning.tilt_rad * core::sin(core::kPi * flight.tilt_s / tuning.tilt_s)
                          : 0;
  }
  if (!flight.airborne && flight.height_m == 0) return 0;

  const bool over_wall = !clear_of_walls(track.walls(cart.deck), cart.spec, cart.pose());
  const float floor_m = over_wall ? tuning.low_wall_m : 0;
  flight.climb_mps = std::max(flight.climb_mps - tuning.gravity_mps2 * kTickS, -tuning.fall_limit_mps);
  flight.height_m += flight.climb_mps * kTickS;
  const bool was_airborne = flight.airborne;
  flight.airborne = flight.height_m > floor_m;
  if (flight.airborne) return 0;
  const float landing_mps = was_airborne ? -flight.climb_mps : 0;
  flight.height_m = floor_m;
  flight.climb_mps = 0;
  return landing_mps;
}

const track::Walls& walls_for(const Cart& cart, const track::Track& track, const FlightTuning& tuning) {
  return cart.flight.height_m >= tuning.low_wall_m ? track.tall_walls(cart.deck) : track.walls(cart.deck);
}

float jump_length(float speed_mps, float height_m, const FlightTuning& tuning) {
  const float climb_mps = tuning.lift * speed_mps;
  const float drop_m = core::square(climb_mps) / (2 * tuning.gravity_mps2) - height_m;
  if (speed_mps < tuning.take_off_mps || drop_m < 0) return 0;
  const float free_fall_m = std::min(drop_m, core::square(tuning.fall_limit_mps) / (2 * tuning.gravity_mps2));
  const float seconds = climb_mps / tuning.gravity_mps2 + std::sqrt(2 * free_fall_m / tuning.gravity_mps2) +
                        (drop_m - free_fall_m) / tuning.fall_limit_mps;
  return speed_mps * seconds;
}

}  // namespace sim
