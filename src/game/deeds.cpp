#include "game/deeds.hpp"

namespace game {
namespace {

// One knock is many touches, and one crossing many frames.
constexpr int kOnceFrames = 4 * sim::kFramesPerSecond;

bool ahead_of_a_jet(const sim::Race& race, core::Vec2 position) {
  constexpr float kOnPathM = 1.5F;
  for (size_t i = 0; i < race.traffic().size(); ++i) {
    const track::Traffic& jet = race.track().features.traffic[i];
    const track::TrafficState& state = race.traffic()[i];
    if (jet.kind != track::TrafficKind::kAirliner || !state.signal) continue;
    const bool in_front =
        state.presence == 0 || dot(position - state.pose.position, core::direction(state.pose.heading)) > 0;
    if (in_front && std::any_of(jet.path.begin(), jet.path.end(),
                                [&](core::Vec2 point) { return distance(point, position) < kOnPathM; }))
      return true;
  }
  return false;
}

}  // namespace

void Deeds::follow(const sim::Race& race, int cart) {
  const sim::Cart& own = race.carts()[cart];
  const auto count_once = [&](int& count, int& frame) {
    if (race.frame() > frame + kOnceFrames) ++count;
    frame = race.frame();
  };
  // The frame of the flag still counts.
  if (!own.racing() && (own.retired || race.time_s() > own.lap_ends_s.back() + sim::kFrameS)) return;
  for (const sim::Event& event : race.events()) {
    if (event.cart != cart) continue;
    throws += event.kind == sim::EventKind::kThrow;
    scoops += event.kind == sim::EventKind::kScoop;
    spills += event.kind == sim::EventKind::kSpill;
    jumps += event.kind == sim::EventKind::kLanding;
    if (event.kind == sim::EventKind::kLap || event.kind == sim::EventKind::kFinish) delivered += bags_;
    if (event.kind == sim::EventKind::kTrafficHit) count_once(knocks, knock_frame_);
  }
  if (ahead_of_a_jet(race, own.position)) count_once(jets, jet_frame_);
  walls = own.wall_hits;
  bags_ = own.rack.bags;
  tow_frames += own.tow > 0.5F;
  throttle_frames += (own.keys & sim::kUp) != 0;
  steer_frames += (own.keys & (sim::kLeft | sim::kRight)) != 0;
  brake_frames += (own.keys & sim::kDown) != 0 && own.speed_mps > 5;
}

float winning_margin_s(const sim::Race& race, int cart) {
  if (race.order().size() < 2 || race.order()[0] != cart || !race.carts()[cart].finished) return 0;
  const sim::Cart& second = race.carts()[race.order()[1]];
  // A cart that is out is a stopped one, not a slow one.
  if (second.retired) return 0;
  return static_cast<float>(second.total_s().value_or(race.time_s()) - race.carts()[cart].lap_ends_s.back());
}

}  // namespace game
