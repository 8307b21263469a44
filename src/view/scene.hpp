// Everything that is seen of a race and is not in the race itself: the track's art, rubber, sprites, particles and a
// camera for each cart. It only ever reads the race, and holds no texture.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/persona.hpp"
#include "sim/race.hpp"
#include "view/moving/camera.hpp"
#include "view/moving/cart_sprite.hpp"
#include "view/moving/overlays.hpp"
#include "view/moving/particles.hpp"
#include "view/moving/skidmarks.hpp"
#include "view/track_look.hpp"

namespace view {

struct ShownCart {
  ai::Persona livery;
  CartSprite sprite_before;
  CartSprite sprite;
  Camera camera_before;
  Camera camera;
  Tread tread;
  float top_speed_mps = 0;
  // A new place counts once it has been held for a moment, so that a duel is not a string of passes.
  int place = 0;
  int frames_out_of_place = 0;
  std::optional<int> pass_frame;          // of its last pass
  std::optional<track::RoutePoint> gate;  // that has shut on it
  core::Pose error;                       // what is left of a wrong prediction, which fades
  // In a room, a rival's rubber is laid where this has been, and that is only ever certain.
  std::optional<CartSprite> confirmed;
};

class Scene {
 public:
  explicit Scene(const Tuning& tuning = default_tuning()) : tuning_(tuning), skidmarks_(tuning.skids) {}

  // A clean track, with a livery for each cart.
  void begin(std::shared_ptr<const TrackLook> look, const sim::Race& race, const std::vector<ai::Persona>& liveries);
  // Call after every frame of the race.
  void follow(const sim::Race& race) { follow(race, race.events()); }
  void follow(const sim::Race& race, std::span<const sim::Event> events);

  // For a race that is predicted. The frame last followed has been simulated again, and the carts glide to their
  // places.
  void correct(const sim::Race& race);
  // Call for each rival after each frame that has been sealed.
  void confirm(const sim::Race& race, int rival);
  void end_prediction();
  // Sparks, squash and a jolt of the camera.
  void answer(const sim::Race& race, const sim::Event& event);

  void set_overlays(Overlays overlays) { overlays_ = overlays; }

  // A closer camera, which sees less far ahead.
  void set_small_screen(bool small) { small_screen_ = small; }

  const CameraTuning& camera_tuning() const { return small_screen_ ? tuning_.phone : tuning_.camera; }
  Overlays overlays() const { return overlays_; }
  const Tuning& tuning() const { return tuning_; }
  const std::shared_ptr<const TrackLook>& look() const { return look_; }
  const std::vector<ShownCart>& carts() const { return carts_; }
  const Particles& particles() const { return particles_; }
  // Where that one of the race's props is, `share` of the way from the last frame but one to the last.
  core::Pose prop_pose(size_t prop, float share) const;
  Skidmarks& skidmarks() { return skidmarks_; }

 private:
  void settle(const sim::Race& race);
  void watch_place(ShownCart& shown, const sim::Cart& cart) const;
  void take_hit(int cart, const sim::Event& event, core::Vec2 way);
  void lay_rubber(Tread& tread, const CartSprite& before, const CartSprite& now, const sim::Cart& cart);

  Tuning tuning_;
  Overlays overlays_;
  bool small_screen_ = false;
  std::shared_ptr<const TrackLook> look_;
  std::vector<ShownCart> carts_;
  Skidmarks skidmarks_;
  Particles particles_;
  std::vector<sim::Prop> props_before_;
  std::vector<sim::Prop> props_;
  int frame_ = 0;
};

}  // namespace view
