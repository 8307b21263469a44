#include "client/hearing.hpp"

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

#include "sim/items.hpp"

namespace client {
namespace {

using core::ramp;
using core::Vec2;
using track::Surface;

// The closing speeds at which a hit is as loud as it gets.
constexpr float kHardestHitMps = 14;
constexpr float kHardestLandingMps = 9;
// One bump is often several contacts. Within this time only a much harder one is heard as another.
constexpr int kOneHitFrames = 8;
// Likewise, boost that is tapped on and off is one rush.
constexpr int kOneBoostFrames = 40;
// A rival takes over a motor only when it is this much nearer, so that two do not keep swapping.
constexpr float kSwapMarginM = 3;
// For each further listener their motors are this much further off, so that together they are about as loud as one.
constexpr float kCompanyM = 2;

// The camera is north up, so the screen's right is the world's. Nothing is wholly in one ear.
float pan_of(Vec2 offset) { return 0.85F * offset.x / (length(offset) + 5); }

MotorKind motor_kind(const sim::CartSpec& spec) {
  if (spec.gear() == sim::Gear::kHover) return MotorKind::kHover;
  const float weight = spec.mass_kg / sim::default_cart().mass_kg;
  return weight > 1.5F ? MotorKind::kHeavy : weight < 0.67F ? MotorKind::kLight : MotorKind::kStandard;
}

bool reversing(const sim::Cart& cart) { return (cart.keys & sim::kDown) != 0 && cart.speed_mps < -0.3F; }

HeardMotor motor_of(const sim::Cart& cart, const sim::Cart& listener) {
  const Vec2 offset = cart.position - listener.position;
  const bool pulling = (cart.keys & (sim::kUp | sim::kDown)) == sim::kUp || reversing(cart);
  // Wheels spin up when they leave the ground.
  const float free_spin = cart.flying() && pulling ? 1.2F : 1;
  return {1,
          static_cast<float>(motor_kind(cart.spec)),
          length(offset),
          pan_of(offset),
          std::fabs(cart.speed_mps) * free_spin,
          dot(listener.velocity() - cart.velocity(), normalized(offset, {})),
          static_cast<float>(pulling),
          static_cast<float>(cart.effects.boosting)};
}

HeardOwn own_of(const sim::Cart& cart) {
  HeardOwn own;
  own.speed_mps = length(cart.velocity() - cart.carry_mps);
  own.reversing = static_cast<float>(reversing(cart));
  own.tow = cart.tow;
  own.flying = static_cast<float>(cart.flying());
  if (cart.ticks_since_wall < 2 * sim::kTicksPerFrame) own.scrape = ramp(own.speed_mps, 0.5F, 12);
  if (cart.flying()) return own;

  const auto share = [&](Surface surface) {
    return static_cast<float>(std::count(cart.footing.surfaces.begin(), cart.footing.surfaces.end(), surface)) / 4;
  };
  own.strip = share(Surface::kBoost);
  own.ramp = share(Surface::kRamp);
  own.belt = share(Surface::kBelt) + share(Surface::kCounterBelt);
  own.grass = share(Surface::kGrass);
  own.gravel = share(Surface::kGravel);
  own.ice = share(Surface::kIce);
  own.oil = share(Surface::kOil);
  if (cart.spec.gear() == sim::Gear::kHover) return own;

  own.slide = ramp(std::fabs(cart.slide_mps + cross(cart.ahead, cart.knock_mps)), 1.5F, 8);
  const Vec2 force_mps2 = cart.axle_force_mps2[0] + cart.axle_force_mps2[1];
  const float cornering = 0.6F * ramp(std::fabs(force_mps2.y) / cart.spec.grip_mps2, 0.8F, 1);
  const float braking = (cart.keys & sim::kDown) != 0 && cart.speed_mps > 0 ? 0.8F : 0;
  const float hard_ground = 1 - own.grass - own.gravel - own.ice - own.oil;
  own.squeal = std::max({cornering, braking, own.slide}) * ramp(own.speed_mps, 4, 14) * hard_ground;
  return own;
}

NoiseKind wall_noise(track::Material material) {
  if (material == track::Material::kRubber) return NoiseKind::kRubber;
  return material == track::Material::kSteel ? NoiseKind::kSteel : NoiseKind::kWall;
}

// A rival's can is not heard, or it would be taken for the listener's.
std::optional<NoiseKind> item_noise(track::ItemKind kind, bool own) {
  if (kind == track::ItemKind::kBanana) return NoiseKind::kBanana;
  if (kind == track::ItemKind::kSmallGum || kind == track::ItemKind::kLargeGum) return NoiseKind::kGum;
  if (!own) return std::nullopt;
  return kind == track::ItemKind::kSmallCan ? NoiseKind::kSmallCan : NoiseKind::kLargeCan;
}

std::optional<NoiseKind> noise_of(const sim::Race& race, const sim::Event& event, bool own) {
  const track::Features& features = race.track().features;
  switch (event.kind) {
    case sim::EventKind::kWallHit:
      return wall_noise(track::material_at(features, event.position));
    case sim::EventKind::kCartHit:
      return NoiseKind::kCart;
    case sim::EventKind::kRescue:
      return NoiseKind::kRescue;
    case sim::EventKind::kTakeOff:
      return NoiseKind::kTakeOff;
    case sim::EventKind::kLanding:
      return NoiseKind::kLanding;
    case sim::EventKind::kItem:
      if (race.setup().tuning.rush() && sim::is_pickup(features.items[event.other].kind))
        return own ? std::optional(NoiseKind::kScoop) : std::nullopt;
      return item_noise(features.items[event.other].kind, own);
    case sim::EventKind::kPropHit:
      return race.props()[event.other].kind == track::PropKind::kCone ? NoiseKind::kCone : NoiseKind::kSuitcase;
    case sim::EventKind::kThrow:
      return NoiseKind::kThrow;
    case sim::EventKind::kSpill:
      return NoiseKind::kSpill;
    case sim::EventKind::kScoop:
      return own ? std::optional(NoiseKind::kScoop) : std::nullopt;
    case sim::EventKind::kLoad:
      return own ? std::optional(NoiseKind::kLoad) : std::nullopt;
    case sim::EventKind::kTrafficHit:
      return NoiseKind::kSteel;
    default:
      return std::nullopt;
  }
}

NoiseKind signal_of(track::TrafficKind kind) {
  if (kind == track::TrafficKind::kAirliner || kind == track::TrafficKind::kBlast) return NoiseKind::kSiren;
  return is_vehicle(kind) ? NoiseKind::kHorn : NoiseKind::kBell;
}

HeardOwn most_of(HeardOwn a, const HeardOwn& b) {
  for (float HeardOwn::*value :
       {&HeardOwn::speed_mps, &HeardOwn::squeal, &HeardOwn::slide, &HeardOwn::scrape, &HeardOwn::reversing,
        &HeardOwn::flying, &HeardOwn::grass, &HeardOwn::gravel, &HeardOwn::ice, &HeardOwn::oil, &HeardOwn::strip,
        &HeardOwn::ramp, &HeardOwn::belt, &HeardOwn::tow})
    a.*value = std::max(a.*value, b.*value);
  return a;
}

// Only for comparing two events.
float prominence(const HeardEvent& event) { return (0.1F + event.strength) / (5 + event.distance_m); }

template <typename Floats>
void append(std::vector<float>& floats, const Floats& values) {
  static_assert(sizeof(Floats) % sizeof(float) == 0);
  const size_t end = floats.size();
  floats.resize(end + sizeof(Floats) / sizeof(float));
  std::memcpy(&floats[end], &values, sizeof(Floats));
}

}  // namespace

void Hearing::follow(const sim::Race& race, std::span<const Listener> listeners, std::span<const sim::Event> events) {
  const std::vector<sim::Cart>& carts = race.carts();
  const bool same = std::equal(listeners.begin(), listeners.end(), listeners_.begin(), listeners_.end());
  if (race.frame() != frame_ + 1 || !same || memories_.size() != carts.size()) {
    listeners_.assign(listeners.begin(), listeners.end());
    memories_.assign(carts.size(), {});
    rivals_.assign(kHeardMotors - listeners.size(), -1);
    warned_ = present_ = {};
    heard_.events.clear();
    heard_.events.reserve(kMostEvents + 1);
    floats_.reserve((sizeof heard_.own + sizeof heard_.motors + kMostEvents * sizeof(HeardEvent)) / sizeof(float));
  }
  frame_ = race.frame();

  heard_.own = {};
  auto motor = heard_.motors.begin();
  for (const Listener& listener : listeners) {
    const sim::Cart& own = carts[listener.cart];
    heard_.own = most_of(heard_.own, own_of(own));
    *motor = motor_of(own, own);
    motor->distance_m = kCompanyM * static_cast<float>(listeners.size() - 1);
    motor->pan = listener.pan;
    ++motor;
  }
  choose_rivals(race);
  for (const int rival : rivals_)
    *motor++ = rival < 0 ? HeardMotor{} : motor_of(carts[rival], nearest_listener(race, carts[rival].position));

  for (const sim::Event& event : events) notice(race, event);
  notice_traffic(race);
  for (int i = 0; i < static_cast<int>(carts.size()); ++i) {
    if (!carts[i].effects.boosting) continue;
    if (frame_ >= memories_[i].fresh_boost_frame)
      add(event_at(race, NoiseKind::kBoost, 1, carts[i].position, listener_in(i)));
    memories_[i].fresh_boost_frame = frame_ + kOneBoostFrames;
  }
}

std::span<const float> Hearing::take() {
  floats_.clear();
  append(floats_, heard_.own);
  append(floats_, heard_.motors);
  for (const HeardEvent& event : heard_.events) append(floats_, event);
  heard_.events.clear();
  return floats_;
}

const Listener* Hearing::listener_in(int cart) const {
  const auto found =
      std::find_if(listeners_.begin(), listeners_.end(), [&](Listener each) { return each.cart == cart; });
  return found != listeners_.end() ? &*found : nullptr;
}

const sim::Cart& Hearing::nearest_listener(const sim::Race& race, Vec2 point) const {
  const auto away = [&](Listener listener) { return length_squared(race.carts()[listener.cart].position - point); };
  const auto nearer = [&](Listener a, Listener b) { return away(a) < away(b); };
  return race.carts()[std::min_element(listeners_.begin(), listeners_.end(), nearer)->cart];
}

HeardEvent Hearing::event_at(const sim::Race& race, NoiseKind kind, float strength, Vec2 point,
                             const Listener* own) const {
  const Vec2 offset = point - (own != nullptr ? race.carts()[own->cart] : nearest_listener(race, point)).position;
  if (own == nullptr) return {static_cast<float>(kind), strength, length(offset), pan_of(offset)};
  return {static_cast<float>(kind), strength, 0, std::clamp(own->pan + pan_of(offset), -1.0F, 1.0F)};
}

void Hearing::choose_rivals(const sim::Race& race) {
  if (rivals_.empty()) return;
  const std::vector<sim::Cart>& carts = race.carts();
  const auto away_m = [&](int cart) {
    const bool silent = cart < 0 || carts[cart].retired;
    return silent ? kEarshotM : distance(carts[cart].position, nearest_listener(race, carts[cart].position).position);
  };
  for (int& rival : rivals_) {
    if (away_m(rival) >= kEarshotM) rival = -1;
  }
  for (int cart = 0; cart < static_cast<int>(carts.size()); ++cart) {
    if (listener_in(cart) != nullptr || std::find(rivals_.begin(), rivals_.end(), cart) != rivals_.end()) continue;
    int& farthest =
        *std::max_element(rivals_.begin(), rivals_.end(), [&](int a, int b) { return away_m(a) < away_m(b); });
    if (away_m(cart) + kSwapMarginM < away_m(farthest)) farthest = cart;
  }
}

void Hearing::notice(const sim::Race& race, const sim::Event& event) {
  using sim::EventKind;
  const Listener* own = listener_in(event.cart);
  if (own == nullptr && event.kind == EventKind::kCartHit) own = listener_in(event.other);
  const std::optional<NoiseKind> kind = noise_of(race, event, own != nullptr);
  if (!kind) return;

  float strength = 1;
  if (event.kind == EventKind::kLanding) strength = ramp(event.impact_mps, 0, kHardestLandingMps);
  if (event.kind == EventKind::kWallHit || event.kind == EventKind::kTrafficHit || event.kind == EventKind::kCartHit ||
      event.kind == EventKind::kPropHit) {
    strength = ramp(event.impact_mps, 0, kHardestHitMps);
    Memory& memory = memories_[own != nullptr ? own->cart : event.cart];
    if (frame_ < memory.hit_frame + kOneHitFrames && strength < 1.5F * memory.hit_strength) return;
    memory.hit_frame = frame_;
    memory.hit_strength = std::max(strength, 0.05F);
  }
  add(event_at(race, *kind, strength, event.position, own));
}

// A signal is a warning, so it carries further than other sounds. It is heard once, by whoever is coming towards it.
void Hearing::notice_traffic(const sim::Race& race) {
  constexpr float kCarry = 8;
  for (size_t i = 0; i < race.traffic().size(); ++i) {
    const track::Traffic& traffic = race.track().features.traffic[i];
    const track::TrafficState& state = race.traffic()[i];
    const bool was_present = std::exchange(present_[i], state.presence > 0);
    warned_[i] = warned_[i] && state.signal;
    if (!state.signal) continue;
    const Vec2 point =
        is_vehicle(traffic.kind) && state.presence > 0 ? state.pose.position : traffic.path[traffic.path.size() / 2];
    if (traffic.kind == track::TrafficKind::kBlast && state.presence > 0 && !was_present)
      add(event_at(race, NoiseKind::kJet, 1, point, nullptr));
    const sim::Cart& listener = nearest_listener(race, point);
    const Vec2 to = point - listener.position;
    if (warned_[i] || length(to) > kEarshotM || dot(to, listener.ahead) < -10) continue;
    warned_[i] = true;
    HeardEvent signal = event_at(race, signal_of(traffic.kind), 1, point, nullptr);
    signal.distance_m /= kCarry;
    add(signal);
  }
}

void Hearing::add(const HeardEvent& event) {
  if (event.distance_m >= kEarshotM) return;
  std::vector<HeardEvent>& events = heard_.events;
  const auto louder = [](const HeardEvent& a, const HeardEvent& b) { return prominence(a) > prominence(b); };
  events.insert(std::upper_bound(events.begin(), events.end(), event, louder), event);
  if (events.size() > kMostEvents) events.pop_back();
}

}  // namespace client
