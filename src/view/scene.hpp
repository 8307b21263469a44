// Everything that is seen of a race and is not in the race itself: the track's art, rubber, figures, particles and a
// camera for each cart. It only ever reads the race, and holds no texture.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ai/persona.hpp"
#include "sim/race.hpp"
#include "view/belts.hpp"
#include "view/camera.hpp"
#include "view/figure.hpp"
#include "view/overlays.hpp"
#include "view/particles.hpp"
#include "view/scenery.hpp"
#include "view/skidmarks.hpp"
#include "view/track_art.hpp"

namespace view {

// What a track looks like. One serves every race on it.
struct Look {
  track::PictureFrame frame;
  Theme theme = Theme::kApron;
  Belts belts;
  // One or the other: the generated art and its scenery, or the author's picture, premultiplied.
  std::optional<TrackArt> generated;
  std::vector<Piece> scenery;
  level::Picture painted;
};

// An empty picture asks for the generated art.
std::shared_ptr<Look> make_look(const track::Track& track, level::Picture painted = {});

struct Actor {
  ai::Persona livery;
  Figure figure_before;
  Figure figure;
  Camera camera_before;
  Camera camera;
  Tread tread;
};

class Scene {
 public:
  explicit Scene(const Tuning& tuning = default_tuning()) : tuning_(tuning), skidmarks_(tuning.skids) {}

  // A clean track, with a livery for each cart.
  void begin(std::shared_ptr<const Look> look, const sim::Race& race, const std::vector<ai::Persona>& liveries);
  // Call after every frame of the race.
  void follow(const sim::Race& race);

  void set_overlays(Overlays overlays) { overlays_ = overlays; }

  Overlays overlays() const { return overlays_; }
  const Tuning& tuning() const { return tuning_; }
  const std::shared_ptr<const Look>& look() const { return look_; }
  const std::vector<Actor>& actors() const { return actors_; }
  const Particles& particles() const { return particles_; }
  // Where that one of the race's props is, `share` of the way from the last frame but one to the last.
  core::Pose prop_pose(size_t prop, float share) const;
  Skidmarks& skidmarks() { return skidmarks_; }

 private:
  void settle(const sim::Race& race);
  void lay_rubber(Actor& actor, const sim::Cart& cart);

  Tuning tuning_;
  Overlays overlays_;
  std::shared_ptr<const Look> look_;
  std::vector<Actor> actors_;
  Skidmarks skidmarks_;
  Particles particles_;
  std::vector<sim::Prop> props_before_;
  std::vector<sim::Prop> props_;
  int frame_ = 0;
};

}  // namespace view
