#include "replay/ghost.hpp"

namespace replay {
namespace {

using core::Vec2;

// The coarse path, smoothed by a B-spline, and scaled as the track has been since.
Vec2 coarse_position(const Run& run, float frame, float scale) {
  const float place = frame / kFramesPerPathPoint;
  const int index = static_cast<int>(place);
  const float t = place - index;
  const int last = static_cast<int>(run.path.size()) - 1;
  const auto stored = [&](int i) { return Vec2{static_cast<float>(run.path[i].x), static_cast<float>(run.path[i].y)}; };
  // Beyond its end the path carries straight on, to cover the frames after the last point.
  const auto point = [&](int i) {
    return i <= last ? stored(std::max(i, 0))
                     : stored(last) + (stored(last) - stored(std::max(last - 1, 0))) * (i - last);
  };
  const Vec2 a = lerp(point(index - 1), point(index), (t + 2) / 3);
  const Vec2 b = lerp(point(index), point(index + 1), (t + 1) / 3);
  const Vec2 c = lerp(point(index + 1), point(index + 2), t / 3);
  return lerp(lerp(a, b, (t + 1) / 2), lerp(b, c, t / 2), t) * (kPathStepM * scale);
}

Trail coarse_trail(const Replay& replay, const Run& run, const track::Track& track) {
  constexpr float kMovingMps = 2;
  const float scale = track.frame.metres_per_pixel / replay.track_metres_per_pixel;
  const track::Route& route = track.route;
  Vec2 position = coarse_position(run, 0, scale);
  const Vec2 soon = coarse_position(run, sim::kFramesPerSecond, scale);
  track::RouteFix fix = track::locate(route, track.tall_walls(), {position, angle_of(soon - position)});
  fix = track::follow(route, track::fix_at(route, fix.progress_m), position);
  float heading = angle_of(route.point(fix).direction);
  float come_m = core::wrap_signed(fix.progress_m, route.length_m);

  Trail trail;
  trail.frames.push_back({{position, heading}, 0, track.deck_at(fix), come_m});
  for (int frame = 1; frame <= replay.frames; ++frame) {
    const Vec2 next = coarse_position(run, frame, scale);
    if (distance(position, next) > kMovingMps * sim::kFrameS) heading = angle_of(next - position);
    position = next;
    const float last_m = fix.progress_m;
    fix = track::follow(route, fix, position);
    come_m += core::wrap_signed(fix.progress_m - last_m, route.length_m);
    trail.frames.push_back(
        {{position, heading}, 0, track.deck_at(fix), std::max(come_m, trail.frames.back().distance_m)});
  }
  return trail;
}

}  // namespace

void Trail::follow(const sim::Cart& cart) {
  const float distance_m = cart.progress.distance_m;
  frames.push_back({cart.pose(), cart.flight.height_m, cart.deck,
                    frames.empty() ? distance_m : std::max(distance_m, frames.back().distance_m)});
}

GhostFrame Trail::at(double frame) const {
  const double place = std::clamp(frame, 0.0, static_cast<double>(frames.size() - 1));
  const auto index = static_cast<size_t>(place);
  const GhostFrame& a = frames[index];
  const GhostFrame& b = frames[std::min(index + 1, frames.size() - 1)];
  const auto t = static_cast<float>(place - index);
  return {{lerp(a.pose.position, b.pose.position, t),
           a.pose.heading + core::wrap_angle(b.pose.heading - a.pose.heading) * t},
          core::lerp(a.height_m, b.height_m, t),
          a.deck,
          core::lerp(a.distance_m, b.distance_m, t)};
}

std::optional<double> Trail::time_at(float distance_m) const {
  const auto reached = std::partition_point(frames.begin(), frames.end(),
                                            [&](const GhostFrame& frame) { return frame.distance_m < distance_m; });
  if (reached == frames.end()) return std::nullopt;
  if (reached == frames.begin()) return 0;
  const float early = (reached->distance_m - distance_m) / (reached->distance_m - (reached - 1)->distance_m);
  return (static_cast<double>(reached - frames.begin()) - early) / sim::kFramesPerSecond;
}

GhostSet make_ghosts(const Replay& replay, const std::shared_ptr<const track::Track>& track,
                     const std::function<void(const sim::Race&)>& watch) {
  std::vector<Ghost> ghosts;
  ghosts.reserve(replay.runs.size());
  for (const Run& run : replay.runs) {
    ghosts.push_back({run.name,
                      run.persona,
                      sim::cart_named(run.cart, replay.rule_set()).value_or(sim::default_cart()),
                      run.lap_ends_s,
                      run.finished,
                      {},
                      run.looks});
  }
  Verdict verdict = verify(replay, track, [&](const sim::Race& race) {
    for (size_t i = 0; i < ghosts.size(); ++i) ghosts[i].trail.follow(race.carts()[i]);
    if (watch) watch(race);
  });
  if (verdict.standing == Standing::kRefused) ghosts.clear();
  for (size_t i = 0; i < ghosts.size(); ++i) {
    if (verdict.verified()) {
      ghosts[i].spec = verdict.race->carts()[i].spec;
    } else {
      ghosts[i].trail = coarse_trail(replay, replay.runs[i], *track);
    }
  }
  return {verdict.standing, std::move(verdict.message), std::move(ghosts)};
}

std::optional<double> split_s(const Trail& other, float distance_m, double time_s) {
  const std::optional<double> theirs_s = other.time_at(distance_m);
  return theirs_s ? std::optional(time_s - *theirs_s) : std::nullopt;
}

std::vector<float> time_lost_by_stretch(const Trail& own, const Trail& other, float route_m, int stretches) {
  std::vector<float> lost_s(stretches);
  double last_s = 0;
  for (int mark = 1;; ++mark) {
    // A hair short, so that the last stretch counts for a cart that stopped on the line.
    const float distance_m = route_m * mark / stretches - 0.01F;
    const std::optional<double> own_s = own.time_at(distance_m);
    const std::optional<double> behind_s = own_s ? split_s(other, distance_m, *own_s) : std::nullopt;
    if (!behind_s) return lost_s;
    lost_s[(mark - 1) % stretches] += static_cast<float>(*behind_s - last_s);
    last_s = *behind_s;
  }
}

}  // namespace replay
