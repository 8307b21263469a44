// A track, complete and immutable: all that a race, a bot or a view needs to know. Everything is in world metres.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/vec2.hpp"
#include "track/features.hpp"
#include "track/route.hpp"
#include "track/walls.hpp"

namespace track {

// Relates the world to the picture as it was painted. Pixel (0, 0) covers 0 to 1 in both axes. Positions that users
// read or type always refer to that picture, on a mirrored track too.
struct PictureFrame {
  int width_px = 0;
  int height_px = 0;
  float metres_per_pixel = 1;
  bool mirrored = false;

  core::Vec2 to_world(core::Vec2 pixel) const { return flip(pixel) * metres_per_pixel; }
  core::Vec2 to_picture(core::Vec2 world) const { return flip(world / metres_per_pixel); }
  float heading_to_world(float picture_deg) const;
  // In [0, 360).
  float heading_to_picture_deg(float heading) const;

 private:
  core::Vec2 flip(core::Vec2 pixel) const { return {mirrored ? width_px - pixel.x : pixel.x, pixel.y}; }
};

// A line from wall to wall, its ends named as a driver sees them. It counts when crossed that way.
struct Gate {
  core::Vec2 left;
  core::Vec2 right;
  float progress_m = 0;
};

constexpr int kDistricts = 4;

struct Track {
  std::string name;
  std::string theme;
  int district = 1;  // which of the theme's looks it has
  int laps = 3;
  PictureFrame frame;
  // The walls of each deck. Deck 0 is the ground; deck 1, on a track with flyovers, is the same but for the crossings.
  std::vector<Walls> decks;
  // The same without the low walls: what a flying cart meets. Empty on a track that has none.
  std::vector<Walls> tall_decks;
  Features features;
  Route route;
  // In driving order. gates[0] is the start and finish line. An unclosed track has that one alone.
  std::vector<Gate> gates;
  // Starting places behind the line, pole first: as many as fit, up to kMaxCarts.
  std::vector<core::Pose> grid;
  // Covers what affects driving under Classic rules, and nothing else. Released values never change.
  uint64_t hash = 0;

  const Walls& walls(int deck = 0) const { return decks[deck]; }
  const Walls& tall_walls(int deck = 0) const { return tall_decks.empty() ? decks[deck] : tall_decks[deck]; }
  // The deck that the main line is on at that progress.
  int deck_at(float progress_m) const;
  int deck_at(const RouteFix& fix) const { return fix.path == 0 ? deck_at(fix.progress_m) : 0; }
};

constexpr int kMaxCarts = 64;

// The gate across the main line at that progress.
Gate gate_at(const Route& route, const Walls& walls, float progress_m);
uint64_t hash_track(const Track& track);

// Fills in the gates, grid and hash of a track that has its walls and route.
void complete_track(Track& track);

}  // namespace track
