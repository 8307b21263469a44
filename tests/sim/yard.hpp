// Open ground for trying out one thing at a time.
#pragma once

#include "support/drawn_tracks.hpp"
#include "support/racing.hpp"

namespace yard {

// A 400 m square centred on (0, 0), with `islands` of wall in it. Its route is a circle of radius 190 m.
inline support::TrackPtr make(std::vector<track::Outline> islands = {}) {
  islands.push_back({{-200, -200}, {200, -200}, {200, 200}, {-200, 200}});
  std::vector<core::Vec2> circle(360);
  for (int degrees = 0; degrees < 360; ++degrees) circle[degrees] = core::direction(core::radians(degrees)) * 190;
  auto track = std::make_shared<track::Track>();
  track->decks.emplace_back(std::move(islands));
  track->route = track::make_route(circle, true, {}, track->walls());
  track::complete_track(*track);
  return track;
}

inline const support::TrackPtr& open() {
  static const support::TrackPtr track = make();
  return track;
}

// With a wall whose face is the line y = 0, and open ground above it.
inline const support::TrackPtr& walled() {
  static const support::TrackPtr track = make({{{-100, 0}, {-100, 20}, {100, 20}, {100, 0}}});
  return track;
}

// With one surface from x = 0 onwards.
inline support::TrackPtr covered(track::Surface surface) {
  return support::with_features(*open(), {{support::patch(surface, {0, -150}, {180, 150})}});
}

// That cart, alone.
inline sim::Race solo(const support::TrackPtr& track, const char* cart, core::Vec2 position, float heading_deg,
                      float speed_mps, const sim::Tuning& tuning = sim::default_tuning()) {
  sim::Entrant entrant = support::cart_at(position, heading_deg, speed_mps);
  entrant.spec = sim::cart_named(cart).value();
  return sim::Race({track, {entrant}, 0, tuning});
}

}  // namespace yard
