#include "sim/laps.hpp"

#include "sim/walls.hpp"

namespace sim {
namespace {

using core::Vec2;

// The route's progress and a gate's line disagree by up to this much away from the middle of a bend.
constexpr float kGateSlackM = 4;

// Along the route to the next gate, negative when just past it.
float to_next_gate(const Progress& progress, const track::Track& track, float progress_m) {
  const float gap = track.gates[progress.next_gate].progress_m - progress_m;
  return core::wrap(gap + kGateSlackM, track.route.length_m) - kGateSlackM;
}

float next_gate_distance(const Progress& progress, const track::Track& track) {
  const int whole_laps = progress.laps_done + (progress.started && progress.next_gate == 0 ? 1 : 0);
  return whole_laps * track.route.length_m + track.gates[progress.next_gate].progress_m;
}

float fair_distance(const Progress& progress, const track::Track& track) {
  if (!track.route.closed) return progress.fix.progress_m;
  return next_gate_distance(progress, track) - std::max(0.0F, to_next_gate(progress, track, progress.fix.progress_m));
}

void pass_gate(Progress& progress, const track::Track& track) {
  progress.started = true;
  progress.next_gate = (progress.next_gate + 1) % static_cast<int>(track.gates.size());
  progress.missed_gate = false;
}

void find_on_route(Cart& cart, const track::Track& track) {
  Progress& progress = cart.progress;
  const track::RouteFix followed = track::follow(track.route, progress.fix, cart.position);
  progress.fix = followed;
  progress.on_route = track::on_path(track.route, followed, cart.position);
  if (progress.on_route) return;
  const track::Walls& walls = track.tall_walls(cart.deck);
  const track::RouteFix found = track::locate(track.route, walls, cart.pose());
  // A cart that runs wide where two roads cross is still on its own, until it leaves the crossing along the other.
  const Vec2 own = track.route.point(followed).position;
  const bool running_wide = found.path == followed.path && walls.in_sight(cart.position, own) &&
                            std::fabs(dot(cart.ahead, track.route.point(found).direction)) <
                                std::fabs(dot(cart.ahead, track.route.point(followed).direction));
  if (running_wide || !track::on_path(track.route, found, cart.position)) return;
  progress.fix = found;
  progress.on_route = true;
}

// The gate is missed when the cart is beyond it, having come there by any way but driving back along the route:
// that moves `last_fair` back with it.
void update_missed_gate(Progress& progress, const track::Track& track) {
  constexpr float kLongestStepM = 10;
  const float gap_m = to_next_gate(progress, track, progress.fix.progress_m);
  const float fair_gap_m = to_next_gate(progress, track, progress.last_fair.progress_m);
  const bool later_in_lap =
      progress.next_gate != 0 && progress.fix.progress_m > track.gates[progress.next_gate].progress_m;
  progress.missed_gate = gap_m > fair_gap_m + kLongestStepM && (later_in_lap || gap_m > track.route.length_m / 2);
}

void update_wrong_way(Cart& cart, const track::Track& track, float moved_m, const RuleTuning& tuning) {
  constexpr float kCreepM = 0.5F * kFrameS;
  Progress& progress = cart.progress;
  const bool facing_forward = dot(cart.ahead, track.route.point(progress.fix).direction) > 0;
  if (progress.missed_gate || (moved_m > kCreepM && facing_forward)) {
    progress.losing_frames = 0;
    progress.lost_m = 0;
  } else if (moved_m < -kCreepM) {
    ++progress.losing_frames;
    progress.lost_m -= moved_m;
  }
  progress.wrong_way = progress.losing_frames >= tuning.wrong_way_s * kFramesPerSecond &&
                       (!facing_forward || progress.lost_m >= tuning.wrong_way_m);
}

}  // namespace

Progress starting_progress(const track::Track& track, core::Pose pose) {
  Progress progress;
  progress.fix = progress.last_fair = track::locate(track.route, track.tall_walls(), pose);
  // A start that is typed in whole pixels may be just past the line and still be meant as on it.
  const track::Gate& line = track.gates[0];
  const bool at_line = std::fabs(core::wrap_signed(progress.fix.progress_m, track.route.length_m)) <= kGateSlackM;
  if (track.route.closed && at_line && cross(pose.position - line.left, line.right - line.left) > 0) {
    pass_gate(progress, track);
  }
  progress.distance_m = fair_distance(progress, track);
  return progress;
}

std::optional<float> cross_gate(Progress& progress, const track::Track& track, Vec2 from, Vec2 to) {
  if (!track.route.closed) return std::nullopt;
  const track::Gate& gate = track.gates[progress.next_gate];
  const Vec2 across = gate.right - gate.left;
  const float before = cross(from - gate.left, across);
  const float after = cross(to - gate.left, across);
  if (before > 0 || after <= 0) return std::nullopt;
  const float fraction = before / (before - after);
  const float along = dot(lerp(from, to, fraction) - gate.left, across);
  if (along < 0 || along > length_squared(across)) return std::nullopt;

  const bool ends_lap = progress.started && progress.next_gate == 0;
  pass_gate(progress, track);
  // Whatever way the cart came, it is now at this gate.
  progress.fix = progress.last_fair = track::follow(track.route, track::fix_at(track.route, gate.progress_m), to);
  if (!ends_lap) return std::nullopt;
  ++progress.laps_done;
  return fraction;
}

void update_progress(Cart& cart, const track::Track& track, const RuleTuning& tuning) {
  Progress& progress = cart.progress;
  const float before_m = progress.fix.progress_m;
  find_on_route(cart, track);
  const float moved_m = core::wrap_signed(progress.fix.progress_m - before_m, track.route.length_m);
  if (track.route.closed) update_missed_gate(progress, track);
  if (!progress.missed_gate) {
    progress.distance_m = fair_distance(progress, track);
    progress.last_fair = progress.fix;
  }
  update_wrong_way(cart, track, moved_m, tuning);
  const int deck = track.deck_at(progress.fix);
  if (deck != cart.deck && clear_of_walls(track.tall_walls(deck), cart.spec, cart.pose())) cart.deck = deck;
}

void reset_cart(Cart& cart, const track::Track& track, const std::function<bool(core::Pose, int deck)>& suits) {
  constexpr float kStepM = 1;
  constexpr float kFurthestM = 30;
  constexpr std::array<float, 3> kSidesM = {0, 2.5F, -2.5F};
  Progress& progress = cart.progress;
  const track::Route& route = track.route;
  // A way with a jump still to come cannot be driven from rest, so the cart goes back to where it left the main line.
  const track::Path& path = route.paths[progress.last_fair.path];
  const auto walled = [&](const track::RoutePoint& point) {
    return track.walls().distance(point.position) < cart.spec.width_m / 2;
  };
  if (progress.last_fair.path != 0 && std::any_of(path.begin() + progress.last_fair.index, path.end(), walled)) {
    progress.last_fair = track::fix_at(route, path.front().progress_m);
  }
  const track::Gate& gate = track.gates[progress.next_gate];
  const float to_gate_m = route.closed ? to_next_gate(progress, track, progress.last_fair.progress_m) : kStepM;
  // Short of the next gate, so that the cart still has to cross it.
  const float first_m = std::max(0.01F, kStepM - to_gate_m);
  const auto place_at = [&](float back_m, float side_m, bool choosy) {
    const track::RoutePoint point = track::point_ahead(route, progress.last_fair, -back_m);
    const core::Pose pose = {point.position + right_of(point.direction) * side_m, angle_of(point.direction)};
    const bool over_gate = route.closed && to_gate_m < kGateSlackM && back_m < 2 * kGateSlackM &&
                           cross(pose.position - gate.left, gate.right - gate.left) > 0;
    const int deck = track.deck_at(point.progress_m);
    if (over_gate || !clear_of_walls(track.walls(deck), cart.spec, pose)) return false;
    if (choosy && !(track.walls(deck).in_sight(point.position, pose.position) && suits(pose, deck))) return false;
    cart.deck = deck;
    cart.position = pose.position;
    cart.set_heading(pose.heading);
    const track::RouteFix on_branch = track::follow(route, progress.last_fair, pose.position);
    const bool still_on_branch = on_branch.path != 0 && on_branch.index > 0;
    progress.fix = still_on_branch ? on_branch : track::fix_at(route, point.progress_m);
    return true;
  };
  bool placed = false;
  for (float back_m = first_m; suits && !placed && back_m < kFurthestM; back_m += kStepM) {
    placed = std::any_of(kSidesM.begin(), kSidesM.end(), [&](float side_m) { return place_at(back_m, side_m, true); });
  }
  for (float back_m = first_m; !placed && back_m < route.length_m; back_m += kStepM)
    placed = place_at(back_m, 0, false);
  progress.last_fair = progress.fix;
  progress.on_route = true;
  progress.missed_gate = progress.wrong_way = false;
  progress.losing_frames = 0;
  progress.lost_m = 0;
  progress.distance_m = fair_distance(progress, track);

  cart.stop();
  cart.flight = {};
  cart.effects = {.tank_s = cart.effects.tank_s};
  cart.steer = cart.ease_rad = 0;
  cart.solid = false;
  cart.frames_since_reset = 0;
  ++cart.resets;
}

}  // namespace sim
